import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Keeps any bucket in ./buckets, because Hive makes the folder of each location and has no S3 or GCS driver. */
public class LocalBuckets extends RawLocalFileSystem {
    private URI bucket;

    @Override
    public void initialize(URI uri, Configuration settings) throws IOException {
        super.initialize(uri, settings);
        bucket = URI.create(uri.getScheme() + "://" + uri.getAuthority());
        pathToFile(new Path("/")).mkdirs();
    }

    @Override
    public URI getUri() {
        return bucket == null ? super.getUri() : bucket; // The base class asks while it is being constructed.
    }

    @Override
    public Path getWorkingDirectory() {
        return new Path("/");
    }

    @Override
    public File pathToFile(Path path) {
        return new File("buckets/" + bucket.getAuthority(), path.toUri().getPath()).getAbsoluteFile();
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        File file = pathToFile(path);
        if (!file.exists()) {
            throw new FileNotFoundException(path.toString());
        }
        return new FileStatus(file.length(), file.isDirectory(), 1, 1 << 25, file.lastModified(), makeQualified(path));
    }
}
