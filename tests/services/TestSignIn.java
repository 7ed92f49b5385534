import javax.security.sasl.AuthenticationException;
import org.apache.hive.service.auth.PasswdAuthenticationProvider;

/** Admits only test/test. Without an authenticator, HiveServer2 takes any password. */
public class TestSignIn implements PasswdAuthenticationProvider {
    // Spark's copy of the interface spells the method with a capital, and Hive 4 without.
    public void Authenticate(String user, String password) throws AuthenticationException {
        authenticate(user, password);
    }

    public void authenticate(String user, String password) throws AuthenticationException {
        if (!"test".equals(user) || !"test".equals(password)) {
            throw new AuthenticationException("Wrong user or password");
        }
    }
}
