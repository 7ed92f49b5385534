"""The window on a large lake: how long it takes to open beside an empty one, and how long it ever stands still."""

import json
import shutil

from harness import Lakehand, program
from measuring import measure, report, verdict

JOBS = 10_000
DATASETS = 100_000
LONGEST_TURN = 100


def run(scratch, options):
    bench = program("window-bench")
    homes = {"empty store": scratch / "empty", f"{JOBS:,} jobs, {DATASETS:,} datasets": scratch / "large"}
    Lakehand(scratch / "empty").run("store", "status")
    measure([bench, "fill", scratch / "large", JOBS, DATASETS])

    openings = {name: [] for name in homes}
    for _ in range(2 * options.runs + 1):
        for name, home in homes.items():
            shutil.rmtree(home / "windows", ignore_errors=True)
            openings[name].append(measure([bench, "open", home]))
    empty, large = (report(name, results[1:])[0] for name, results in openings.items())
    verdicts = [
        verdict(f"The window opens in {large / empty:.2f} times its empty-store time (target 2)", large <= 2 * empty)
    ]

    sessions = [json.loads(measure([bench, "turns", scratch / "large"])[2]) for _ in range(options.runs)]
    for activity in sessions[0]:
        turns = sorted(session[activity] for session in sessions)
        finding = f"The longest turn while {activity} is {turns[-1]} ms, of {turns} (target {LONGEST_TURN})"
        verdicts.append(verdict(finding, turns[-1] <= LONGEST_TURN))
    return verdicts
