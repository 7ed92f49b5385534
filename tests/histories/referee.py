"""Runs commands, and holds what they leave against what the oracle asks for."""

import json
import shlex
import signal
import subprocess
import time
from collections import Counter
from contextlib import suppress

from histories.rows import Row


class Violation(AssertionError):
    def __init__(self, kind, details=""):
        super().__init__(f"{kind}\n{details}".strip())
        self.kind = kind


class Referee:
    def __init__(self, lake, job, columns, transcript, tally):
        self.lake, self.job, self.columns, self.transcript, self.tally = lake, job, columns, transcript, tally
        self.env = {}
        self.folders = []
        self.usual_seconds = 0.1

    def command(self, *args, codes=(0,), crash_at=None, kill_after=None):
        """`kill_after` is a share of the time that the last command took."""
        env = self.env | ({"LAKEHAND_CRASH_AT": crash_at} if crash_at else {})
        words = [*(f"{name}={value}" for name, value in env.items()), "lakehand", *map(str, args)]
        self.transcript.append(shlex.join(words))
        started = time.monotonic()
        with self.lake.start("--json", *args, env=env) as process:
            with suppress(subprocess.TimeoutExpired):
                process.communicate(timeout=kill_after * self.usual_seconds if kill_after else 120)
            process.kill()
            out, err = process.communicate()
        self.usual_seconds = time.monotonic() - started
        self.tally["commands"] += 1
        if process.returncode:
            self.transcript.append(f"    # exit {process.returncode}: {err.strip()}")
        if process.returncode not in codes and not (process.returncode == -signal.SIGKILL and (crash_at or kill_after)):
            raise Violation(f"`{args[0]} {args[1] if args[1:] else ''}` ended with {process.returncode}", err)
        return subprocess.CompletedProcess(args, process.returncode, out, err)

    def last_value(self, name):
        return json.loads(self.command("job", "--show", name).stdout)["last_value"] or ""

    def as_written(self, row):
        return Row((name, row[name]) for name in self.columns) if self.columns else row

    def with_rows(self, old, rows):
        if self.job.mode == "merge":
            keys = {row.pick(self.job.key) for row in rows}
            old = Counter({row: count for row, count in old.items() if row.pick(self.job.key) not in keys})
        return old + Counter(map(self.as_written, rows))

    def check_delivery(self, folder, due):
        """Gives the rows that now count as delivered."""
        found = folder.read()
        surplus = found - self.with_rows(folder.rows, due.rows)
        arrived = list(due.rows)
        for row in due.optional:
            if surplus[self.as_written(row)] > 0:
                surplus[self.as_written(row)] -= 1
                arrived.append(row)
        require_equal(found, self.with_rows(folder.rows, arrived), "after a run that succeeded")
        folder.rows = found
        self.check_unchanged("in a folder that the run does not write", but=folder)
        self.tally["rows"] += len(arrived)
        return arrived + [row for row in due.inherited if row not in arrived]

    def check_unchanged(self, when, but=None):
        for folder in self.folders:
            if folder is not but:
                require_equal(folder.read(), folder.rows, when)
            if files := folder.harmed_foreign_files():
                raise Violation("Another program's file was removed or changed", files[0])


def require_equal(found, expected, when):
    if found != expected:
        wrong = {"missing": expected - found, "surplus": found - expected}
        lines = [f"  {kind}: {row}" for kind, rows in wrong.items() for row in list(rows.elements())[:5]]
        raise Violation(f"Rows are {' and '.join(kind for kind in wrong if wrong[kind])} {when}", "\n".join(lines))
