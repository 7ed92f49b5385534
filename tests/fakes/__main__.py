"""Runs one fake until it is stopped: python -m fakes NAME PORT."""

import importlib
import signal
import sys

CLASSES = {"glue": "FakeGlue", "bigquery": "FakeBigQuery", "datahub": "FakeDataHub"}

name, port = sys.argv[1:]
with getattr(importlib.import_module(f"fakes.{name}"), CLASSES[name])(int(port), standalone=True):
    signal.pause()
