"""Searches in the embedded provider beside OpenSearch, each within one running process."""

import json
import statistics

from harness import program, server_port
from measuring import measure, verdict

TARGET_ENTITIES = 100_000


def run(scratch, options):
    verdicts = []
    for entities in options.entities or [TARGET_ENTITIES, 1_000_000]:
        url = f"http://127.0.0.1:{server_port('opensearch')}"
        times = json.loads(measure([program("search-bench"), scratch / str(entities), url, entities])[2])
        slow = {name: statistics.quantiles(values, n=20)[-1] for name, values in times.items()}
        for name, values in times.items():
            finding = f"median {statistics.median(values):.1f} ms, 95th percentile {slow[name]:.1f} ms"
            print(f"{entities:,} entities, {name}: {finding}", flush=True)
        if entities == TARGET_ENTITIES:
            ratio = slow["embedded"] / slow["opensearch"]
            verdicts.append(
                verdict(f"The embedded 95th percentile is {ratio:.2f} times OpenSearch's (target 1)", ratio <= 1)
            )
    return verdicts
