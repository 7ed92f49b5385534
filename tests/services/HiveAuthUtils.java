package org.apache.hadoop.hive.common.auth;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import org.apache.thrift.transport.TSSLTransportFactory;
import org.apache.thrift.transport.TSSLTransportFactory.TSSLTransportParameters;
import org.apache.thrift.transport.TServerSocket;
import org.apache.thrift.transport.TTransportException;

/** Shadows Hive's socket helper, because Hive 2.3 has no setting that keeps it on loopback. */
public class HiveAuthUtils {
    public static TServerSocket getServerSocket(String ignoredHost, int port) throws TTransportException {
        return new TServerSocket(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }

    public static TServerSocket getServerSSLSocket(
            String ignoredHost, int port, String keyStore, String password, List<String> ignoredOldProtocols)
            throws TTransportException {
        TSSLTransportParameters parameters = new TSSLTransportParameters();
        parameters.setKeyStore(keyStore, password);
        return TSSLTransportFactory.getServerSocket(port, 0, InetAddress.getLoopbackAddress(), parameters);
    }
}
