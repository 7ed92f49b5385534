import java.io.File;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.server.datanode.DataNode;
import org.apache.hadoop.hdfs.server.namenode.NameNode;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;

/** A NameNode and a DataNode in one process. */
public class OneNodeHdfs {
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
        DefaultMetricsSystem.setMiniClusterMode(true);
        Configuration settings = new HdfsConfiguration();
        if (!new File("data/dfs/name").exists()) {
            NameNode.format(settings);
        }
        NameNode nameNode = new NameNode(settings);
        FileSystem.setDefaultUri(settings, "hdfs://127.0.0.1:" + nameNode.getNameNodeAddress().getPort());
        DataNode dataNode = DataNode.createDataNode(new String[0], settings);
        while (!dataNode.isDatanodeFullyStarted() || nameNode.isInSafeMode()
                || nameNode.getNamesystem().getCapacityRemaining() == 0) {
            Thread.sleep(50);
        }
        nameNode.getRpcServer().setPermission("/", new FsPermission("777"));
    }
}
