package org.apache.hadoop.hive.common.auth;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.apache.thrift.transport.TServerSocket;
import org.apache.thrift.transport.TTransportException;

/** Shadows Hive's socket helper, because Hive 2.3 has no setting that keeps it on loopback. */
public class HiveAuthUtils {
    public static TServerSocket getServerSocket(String ignoredHost, int port) throws TTransportException {
        return new TServerSocket(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }
}
