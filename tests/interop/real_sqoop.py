"""Apache Sqoop 1.4.7, with Hadoop in local mode."""

import os
import subprocess
from pathlib import Path
from xml.sax.saxutils import escape

POM = Path(__file__).resolve().parent / "pom.xml"
FETCH_JARS = POM.parent.parent / "services" / "fetch-jars.sh"


def environment():
    """The prefix that holds the JDK and Maven."""
    if "LAKEHAND_INTEROP" not in os.environ:
        raise RuntimeError("LAKEHAND_INTEROP is not set. Run these tests with ./dev interop.")
    return Path(os.environ["LAKEHAND_INTEROP"])


def fetch_jars():
    """Gives the folder of the jars that pom.xml lists. Maven runs only when that file has changed."""
    subprocess.run([FETCH_JARS, environment(), "sqoop", POM], check=True, timeout=900)
    return environment() / "sqoop" / "jars"


class Sqoop:
    """The sqoop command, in UTC and with a home of its own."""

    def __init__(self, jars, home):
        self.jars = jars
        self.home = Path(home)
        self.env = {**os.environ, "LC_ALL": "C.UTF-8", "HADOOP_MAPRED_HOME": str(jars)}
        self.metastore = self.home / ".sqoop" / "metastore.db.script"
        self.home.mkdir(parents=True)
        settings = {
            "hadoop.tmp.dir": self.home / "hadoop",
            "mapreduce.jobtracker.staging.root.dir": self.home / "staging",
            "mapreduce.client.progressmonitor.pollinterval": 50,
        }
        properties = "".join(
            f"<property><name>{name}</name><value>{escape(str(value))}</value></property>"
            for name, value in settings.items()
        )
        (self.home / "mapred-site.xml").write_text(f"<configuration>{properties}</configuration>")
        (self.home / "log4j.properties").write_text(
            "log4j.rootLogger=WARN,console\n"
            "log4j.appender.console=org.apache.log4j.ConsoleAppender\n"
            "log4j.appender.console.target=System.err\n"
            "log4j.appender.console.layout=org.apache.log4j.SimpleLayout\n"
        )

    def command(self, main, *args, jvm=("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")):
        """To be run in `home`, with `env`. By default the JVM is set to start quickly."""
        # Sqoop hands its class path to the compiler, which does not expand a wildcard.
        class_path = os.pathsep.join(map(str, [self.home, *sorted(self.jars.glob("*.jar"))]))
        command = [environment() / "bin" / "java", *jvm, "-cp", class_path]
        command += ["-Duser.timezone=UTC", "-Dfile.encoding=UTF-8", "-Duser.name=etl", f"-Duser.home={self.home}"]
        command += ["-Dtest.build.data=tmp"]  # keeps the compiled classes out of the shared /tmp
        return [*command, main, *map(str, args)]

    def java(self, main, *args, code=0):
        result = subprocess.run(
            self.command(main, *args),
            cwd=self.home,
            env=self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert result.returncode == code, f"exit {result.returncode}: {result.stdout}{result.stderr}"
        return result

    def run(self, *args):
        return self.java("org.apache.sqoop.Sqoop", *args)
