"""A server that belongs to one test, which may kill it and start it again."""

import os
import socket
import subprocess
from pathlib import Path

from harness import ROOT, wait_until
from services.free_ports import free_port


class OwnServer:
    """A server of tests/services that runs for the length of a with block. Its port and data outlast a kill.

    env holds settings for its script, such as {"LAKEHAND_SECURITY": "tls"}.
    """

    def __init__(self, name, folder, env=None):
        self.name = name
        self.env = {**os.environ, **(env or {})}
        self.folder = Path(folder)
        self.port = free_port()
        self.process = None
        self.folder.mkdir(parents=True, exist_ok=True)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()

    def start(self):
        """Returns once the server takes writes."""
        assert self.process is None, "already running"
        log = self.folder / "server.log"
        (self.folder / "ready").unlink(missing_ok=True)
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                [ROOT / "tests" / "services" / f"{self.name}.sh", str(self.port)],
                cwd=self.folder,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            wait_until(lambda: self.answers() or self.process.poll() is not None, seconds=240)
            assert self.process.poll() is None, f"exit {self.process.returncode}"
        except BaseException as failure:
            self.kill()
            failure.add_note(f"The {self.name} server did not start:\n{log.read_text(errors='replace')[-4000:]}")
            raise

    def answers(self):
        if self.name in ("s3", "hdfs", "hbase"):  # These open their port before they take writes.
            return (self.folder / "ready").exists()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def kill(self):
        """Sends SIGKILL, and returns once the process is gone."""
        if self.process is not None:
            self.process.kill()
            self.process.wait()
            self.process = None
            if (leftovers := self.folder / "leftovers").exists():
                for path in leftovers.read_text().splitlines():
                    Path(path).unlink(missing_ok=True)
