"""A tablespace of each kind for one test, with a way to read it that Lakehand did not write."""

import json
import urllib.parse
import urllib.request
import uuid

import pyarrow.fs
from harness import server_port


class S3:
    def __init__(self, port=None):
        self.endpoint = f"http://127.0.0.1:{port or server_port('s3')}"
        self.uri = f"s3://lake/{uuid.uuid4().hex}"
        self.options = ["--option", f"endpoint={self.endpoint}"]

    def filesystem(self):
        return pyarrow.fs.S3FileSystem(endpoint_override=self.endpoint)

    def download(self, uri, folder):
        """Copies every file under a URI to a local folder, and gives that."""
        source, path = self.filesystem(), uri.split("://")[1]
        folder.mkdir(parents=True)
        for info in source.get_file_info(pyarrow.fs.FileSelector(path, recursive=True, allow_not_found=True)):
            if info.is_file:
                target = folder / info.path[len(path) + 1 :]
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(source.open_input_file(info.path).read())
        return folder


class Gcs(S3):
    def __init__(self):
        self.endpoint = f"127.0.0.1:{server_port('gcs')}"
        self.uri = f"gs://lake/{uuid.uuid4().hex}"
        self.options = ["--option", f"endpoint=http://{self.endpoint}", "--option", "anonymous=true"]

    def filesystem(self):
        return pyarrow.fs.GcsFileSystem(anonymous=True, scheme="http", endpoint_override=self.endpoint)


class Hdfs:
    def __init__(self, port=None):
        self.endpoint = f"http://127.0.0.1:{port or server_port('hdfs')}"
        self.uri = f"hdfs://cluster/{uuid.uuid4().hex}"
        self.options = ["--option", f"webhdfs={self.endpoint}"]

    def get(self, path, operation):
        url = f"{self.endpoint}/webhdfs/v1{urllib.parse.quote(path)}?op={operation}&user.name=hdfs"
        with urllib.request.urlopen(url) as reply:
            return reply.read()

    def download(self, uri, folder):
        path = uri.removeprefix("hdfs://cluster")
        folder.mkdir(parents=True)
        for entry in json.loads(self.get(path, "LISTSTATUS"))["FileStatuses"]["FileStatus"]:
            name = entry["pathSuffix"]
            if entry["type"] == "DIRECTORY":
                self.download(f"{uri}/{name}", folder / name)
            else:
                (folder / name).write_bytes(self.get(f"{path}/{name}", "OPEN"))
        return folder


class Database:
    """For a harness.Postgres."""

    def __init__(self, postgres):
        self.uri = postgres.url
        self.options = ["--option", "username=test", "--option", f"password-file={postgres.password_file}"]


def add(lake, name, space):
    lake.run("tablespace", "add", name, space.uri, *space.options)
    return space
