"""A pool of processes that leaves none behind."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any

from cluepress.base.diagnostics import fault


class _Jobs(dict[int, Any]):
    """A pool's pending jobs, safe to walk through while another thread adds one."""

    def items(self) -> Any:
        return self.copy().items()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def deaf_to_interrupts() -> Iterator[None]:
    """Workers started inside inherit the held signal, so Ctrl-C cannot catch them importing."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def worker_pool(count: int) -> Iterator[ProcessPoolExecutor]:
    """Workers are spawned on every system, as Windows and macOS require, so all behave alike."""
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_worker)
    if sys.version_info < (3, 12):
        # These take no lock to fail a broken pool's jobs, and crash if `submit` runs meanwhile.
        pool._pending_work_items = _Jobs()
    try:
        yield pool
    except BaseException as error:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        if isinstance(error, BrokenProcessPool):
            raise fault(
                "A worker process was killed, perhaps for lack of memory. Nothing was written.",
                "Run it again, or use `--jobs 1`.",
            ) from None
        raise
    finally:
        pool.shutdown(cancel_futures=True)
