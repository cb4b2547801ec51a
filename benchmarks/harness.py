"""What the benchmarks share. Each has a `measure()` that returns rows, and prints them when run."""

import csv
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command line sets it
# An installed package has its bytecode, so start-up must not be timed compiling it.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared" / "data"
CLUEPRESS = [sys.executable, "-m", "cluepress"]
Row = tuple[str, str, str]  # what, measured, target


def shared(name: str) -> Any:
    with (SHARED / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file)) if name.endswith(".csv") else json.load(file)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run(*command: object) -> tuple[float, float]:
    """A command's seconds, and the peak megabytes of its largest process.

    Call it while this process is still small: a child starts from its parent's peak.
    """
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def show(rows: list[Row]) -> None:
    for row in rows:
        print(" | ".join(row))
