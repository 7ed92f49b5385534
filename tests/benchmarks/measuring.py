"""What the benchmarks share."""

import statistics
import subprocess
import sys
import time


def measure(command, env=None):
    """Seconds, peak megabytes and output of a whole process."""
    start = time.perf_counter()
    # Through GNU time, since a child of this process would start with Python's own peak.
    result = subprocess.run(["time", "--format=%M", *map(str, command)], env=env, capture_output=True, text=True)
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
