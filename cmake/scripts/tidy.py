"""Runs clang-tidy on every source file, skipping those that passed before with the same content.

Usage: tidy.py BUILD_DIR CLANG_TIDY CACHE_DIR
"""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OWN_INCLUDE = re.compile(rb'^#include "([^"]+)"', re.MULTILINE)


@cache
def own_headers(file: Path) -> frozenset[Path]:
    """The project's headers that a file includes, directly or not."""
    direct = {ROOT / name.decode() for name in OWN_INCLUDE.findall(file.read_bytes())}
    existing = {header for header in direct if header.exists()}
    return frozenset(existing.union(*map(own_headers, existing)))


def fingerprint(file: Path, command: str, tools: bytes) -> str:
    digest = hashlib.sha256(tools + command.replace(str(ROOT), "").encode())
    for part in [file, *sorted(own_headers(file))]:
        digest.update(part.read_bytes())
    return digest.hexdigest()


def build_prerequisites(build: Path) -> None:
    """Generated sources and precompiled headers: all that clang-tidy needs built."""
    listing = subprocess.run(["ninja", "-C", build, "-t", "targets", "all"], check=True, capture_output=True, text=True)
    targets = re.findall(r"^([^/\s]\S*\.pch|generated-sources|\w+_autogen):", listing.stdout, re.MULTILINE)
    subprocess.run(["ninja", "-C", build, "--quiet", *sorted(set(targets))], check=True)


def main() -> int:
    build, tidy, passed = Path(sys.argv[1]).resolve(), sys.argv[2], Path(sys.argv[3])
    passed.mkdir(parents=True, exist_ok=True)
    settings = [
        ROOT / ".clang-tidy",
        ROOT / "cmake/environments/lint.yml",
        ROOT / "cmake/environments/toolchain.yml",
        *sorted(ROOT.glob("storage/**/*.thrift")),
    ]
    tools = b"".join(file.read_bytes() for file in settings)

    stamps: dict[Path, Path] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        if not file.is_relative_to(build):
            stamps[file] = passed / fingerprint(file, entry["command"], tools)
    pending = [file for file, stamp in stamps.items() if not stamp.exists()]
    print(f"clang-tidy: {len(pending)} of {len(stamps)} files to check", flush=True)
    if pending:
        build_prerequisites(build)

    def check(file: Path) -> bool:
        result = subprocess.run([tidy, "-p", build, "--quiet", file], capture_output=True, text=True)
        if result.returncode == 0:
            stamps[file].touch()
        else:
            print(result.stdout or result.stderr, flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(check, pending))) else 1


if __name__ == "__main__":
    sys.exit(main())
