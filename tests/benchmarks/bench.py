"""Runs benchmarks, each of which compares within this one run. Exits with 1 on a miss."""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SUITES = ["imports", "syncs", "searches", "windows"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SUITES, action="append")
    parser.add_argument("--rows", type=int, default=6_000_000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--table-script", type=Path, default=HERE / "lineitem.sql")
    parser.add_argument("--entities", type=int, action="append")
    options = parser.parse_args()

    sys.path.append(str(HERE.parent))
    verdicts = []
    for name in options.only or SUITES:
        with tempfile.TemporaryDirectory() as scratch:
            verdicts += importlib.import_module(name).run(Path(scratch), options)
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
