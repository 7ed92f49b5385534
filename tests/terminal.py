"""Runs a program on a pseudo-terminal, as a person would."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios


class Terminal:
    def __init__(self, command, env, columns=80, **options):
        self.screen, device = pty.openpty()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("HHHH", 50, columns, 0, 0))
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *map(str, command)],
            env=env,
            **{"stdin": device, "stdout": device, "stderr": device, **options},
        )
        os.close(device)
        self.unread = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        os.close(self.screen)

    def type(self, text):
        os.write(self.screen, text.encode())

    def _receive(self):
        assert select.select([self.screen], [], [], 120)[0], f"stuck after {self.unread!r}"
        try:
            received = os.read(self.screen, 65536)
        except OSError:  # How Linux says that the program has ended.
            return False
        self.unread += received
        return bool(received)

    def read_until(self, marker):
        while marker.encode() not in self.unread:
            assert self._receive(), f"ended after {self.unread!r}"
        before, _, self.unread = self.unread.partition(marker.encode())
        return before.decode()

    def read_to_end(self, code=0):
        while self._receive():
            pass
        assert self.process.wait() == code, self.unread
        return self.unread.decode()


def left_on_screen(output):
    """The lines that stay, once carriage returns and erasures have had their effect."""
    lines = []
    for written in output.split("\n"):
        line = ""
        for part in written.split("\r"):
            line = part.removeprefix("\x1b[K") if part.startswith("\x1b[K") else part + line[len(part) :]
        lines.append(line)
    return [line for line in lines if line]
