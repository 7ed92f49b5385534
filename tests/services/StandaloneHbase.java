import java.io.File;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.LocalHBaseCluster;
import org.apache.hadoop.hbase.rest.RESTServer;
import org.apache.hadoop.hbase.zookeeper.MiniZooKeeperCluster;

/** ZooKeeper, a master, a region server and the REST gateway in one process. */
public class StandaloneHbase {
    public static void main(String[] arguments) {
        try {
            start();
            new File("ready").createNewFile();
        } catch (Throwable failure) {
            failure.printStackTrace();
            System.exit(1); // The threads that did start would keep the process alive.
        }
    }

    private static void start() throws Exception {
        Configuration settings = HBaseConfiguration.create();
        MiniZooKeeperCluster zooKeeper = new MiniZooKeeperCluster(settings);
        zooKeeper.addClientPort(settings.getInt(HConstants.ZOOKEEPER_CLIENT_PORT, 0));
        zooKeeper.startup(new File("zookeeper"));
        new LocalHBaseCluster(settings).startup();
        new RESTServer(settings).run();
    }
}
