import java.nio.file.Files;
import java.nio.file.Paths;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Changes three last values in the Sqoop metastore at args[0], commits only one, and dies without closing it. */
public class CrashMetastore {
    public static void main(String[] args) throws Exception {
        Class.forName("org.hsqldb.jdbcDriver");
        Connection first = connect(args[0]);
        Connection second = connect(args[0]);

        setLastValue(first, "customers_merge", "2022-02-02 02:02:02.0");
        first.rollback();

        // The other connection commits while this change is open, so a reader must keep the two apart.
        setLastValue(second, "events_append", "999");
        setLastValue(first, "orders_append", "6000000000000500");
        first.commit();

        // HSQLDB flushes its log on a timer.
        while (!new String(Files.readAllBytes(Paths.get(args[0] + ".log")), "US-ASCII").endsWith("COMMIT\n")) {
            Thread.sleep(200);
        }
        Runtime.getRuntime().halt(137);
    }

    private static Connection connect(String path) throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:hsqldb:file:" + path, "SA", "");
        connection.setAutoCommit(false);
        return connection;
    }

    private static void setLastValue(Connection connection, String job, String value) throws SQLException {
        try (PreparedStatement update = connection.prepareStatement(
                "UPDATE SQOOP_SESSIONS SET propval = ? WHERE job_name = ? AND propname = 'incremental.last.value'")) {
            update.setString(1, value);
            update.setString(2, job);
            if (update.executeUpdate() != 1) {
                throw new SQLException("The job " + job + " has no last value");
            }
        }
    }
}
