"""Run a program within limits on memory and time, on any system."""

import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from psutil import Process

_POLL_SECONDS = 0.03  # The process is measured after this many seconds, again and again.


def run_watched(
    command: Sequence[str], most_memory: int, most_seconds: float
) -> subprocess.CompletedProcess[bytes]:
    """Run a command, but kill it and raise `MemoryError` or `TimeoutError` if it passes a limit.

    It is watched from here because macOS has no cap that a process can set on its own memory.
    """
    deadline, was_over = time.monotonic() + most_seconds, False
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            while time.monotonic() < deadline:
                with suppress(subprocess.TimeoutExpired):
                    output, errors = process.communicate(timeout=_POLL_SECONDS)
                    return subprocess.CompletedProcess(command, process.returncode, output, errors)
                # It takes two readings in a row, so that one false one cannot refuse a sound file.
                is_over = _memory_of(process.pid) > most_memory
                if is_over and was_over:
                    raise MemoryError
                was_over = is_over
            raise TimeoutError
        finally:
            if process.returncode is None:
                _kill(process.pid)


def _with_children(pid: int) -> list["Process"]:
    """On Windows, a virtual environment's Python starts the real one as its child."""
    import psutil

    try:
        process = psutil.Process(pid)
        return [process, *process.children()]
    except (psutil.Error, OSError):  # It has just ended.
        return []


def _memory_of(pid: int) -> int:
    import psutil

    try:
        return sum(process.memory_info().rss for process in _with_children(pid))
    except (psutil.Error, OSError):  # It is just starting, or has just ended.
        return 0


def _kill(pid: int) -> None:
    """Kill the children too, since Windows would wait for one that held the pipes open."""
    import psutil

    for process in _with_children(pid):
        with suppress(psutil.Error, OSError):
            process.kill()
