"""A watched program is ended with all that it started."""

import sys
from pathlib import Path

import psutil
import pytest

from cluepress.core import limited_process
from cluepress.core.limited_process import run_watched

# The child passes the limit only after it has said who it is.
CHILD = (
    "import os, time, pathlib; pathlib.Path('pid').write_text(str(os.getpid())); "
    "held = b'x' * (200 << 20); time.sleep(60)"
)


def test_the_child_of_a_program_that_passes_a_limit_is_killed_too(folder):
    # The base Python starts no child of its own on Windows, as a virtual environment's does.
    launcher = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {CHILD!r}])"
    with pytest.raises(MemoryError):
        run_watched([sys._base_executable, "-c", launcher], 150 << 20, 50)
    pid = int(Path("pid").read_text("ascii"))
    children = [process for process in psutil.process_iter() if process.pid == pid]
    _, alive = psutil.wait_procs(children, timeout=1)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def test_one_false_reading_of_memory_stops_nothing(monkeypatch):
    readings = [1 << 40]
    monkeypatch.setattr(limited_process, "_memory_of", lambda _: readings.pop() if readings else 0)
    done = run_watched([sys.executable, "-c", "import time; time.sleep(0.2)"], 150 << 20, 50)
    assert done.returncode == 0 and not readings
