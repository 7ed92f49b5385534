"""What the benchmarks share."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


def measure(command, env=None, folder=None):
    """Seconds, peak megabytes and output of a whole process."""
    start = time.perf_counter()
    # Through GNU time, since a child of this process would start with Python's own peak.
    result = subprocess.run(
        ["time", "--format=%M", *map(str, command)], env=env, cwd=folder, capture_output=True, text=True
    )
    seconds = time.perf_counter() - start
    if result.returncode != 0:
        sys.exit(result.stderr)
    return seconds, int(result.stderr.split()[-1]) * 1024 / 1e6, result.stdout.strip()


def report(name, results):
    """Prints, and gives the median seconds and the peak megabytes."""
    seconds = [result[0] for result in results]
    megabytes = max(result[1] for result in results)
    median = statistics.median(seconds)
    print(f"{name:28} median {median:5.2f} s ({min(seconds):.2f} to {max(seconds):.2f}), peak {megabytes:.0f} MB")
    return median, megabytes


def verdict(finding, is_met):
    print(f"{finding}: {'met' if is_met else 'MISSED'}", flush=True)
    return is_met


@dataclass
class Contender:
    command: list
    env: dict | None = None
    folder: Path | None = None  # to run in
    before: Callable | None = None  # not timed
    after: Callable | None = None  # given the output, and not timed


@dataclass
class Score:
    seconds: float
    megabytes: float


def race(title, contenders, runs):
    """Runs each in turn, `runs` times over, and gives their scores."""
    print(f"\n{title}", flush=True)
    results = {name: [] for name in contenders}
    for _ in range(runs):
        for name, contender in contenders.items():
            if contender.before:
                contender.before()
            os.sync()  # so that none pays for what another left unwritten
            results[name].append(measure(contender.command, contender.env, contender.folder))
            if contender.after:
                contender.after(results[name][-1][2])
    return {name: Score(*report(name, found)) for name, found in results.items()}


def at_most(finding, value, limit):
    return verdict(f"{finding.format(value)} (target: at most {limit})", value <= limit)


def at_least(finding, value, limit):
    return verdict(f"{finding.format(value)} (target: at least {limit})", value >= limit)


def ahead_of(peers, scores, factor=1):
    fastest = min(peers, key=lambda name: scores[name].seconds)
    ratio = scores[fastest].seconds / scores["Lakehand"].seconds
    return at_least(f"{{:.2f}} times as fast as {fastest}", ratio, factor)
