"""A pool of processes that leaves none behind."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Protocol, TypeVar, cast

from cluepress.base.diagnostics import fault
from cluepress.base.fence import FENCE
from cluepress.press.store import Made


class Task(Protocol):
    @property
    def key(self) -> str: ...

    def run(self) -> Made: ...


T = TypeVar("T", bound=Task)


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """Workers started inside inherit the held signal, so Ctrl-C cannot catch them importing."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
        return
    # The first worker would start this helper, which lets the signal through again.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(connection: Connection, fence: Path | None) -> None:
    FENCE.set(fence)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        jobs: list[Task] = connection.recv()
        # A thread does the sending, so that work goes on while the parent is too busy to read.
        with ThreadPoolExecutor(1) as sender:
            for job in jobs:
                sender.submit(connection.send_bytes, pickle.dumps((job.key, job.run())))
        connection.recv()  # leaving now would look like being killed


@contextmanager
def in_workers(
    jobs: Sequence[T],
    count: int,
    while_waiting: Callable[[], None] = lambda: None,
    *,
    helps: bool = False,
) -> Iterator[Callable[[T], Made]]:
    """Start on `jobs`, and give a function that waits for one of them or else runs it here.

    If this process `helps`, it works from the end of `jobs` instead of waiting.
    Workers are spawned on every system, as Windows and macOS require, so all behave alike.
    """
    spawner = multiprocessing.get_context("spawn")
    workers = []
    connections: list[Connection] = []
    pending = {job.key for job in jobs}
    unfinished = {job.key: job for job in jobs}
    results: dict[str, Made] = {}

    def run_job(job: T) -> Made:
        if job.key not in pending:
            return job.run()
        while job.key not in results:
            while_waiting()
            with _noticing_deaths():
                ready = wait(connections, 0 if helps else 0.1)
                arrived = [cast(Connection, connection).recv() for connection in ready]
            if helps and not arrived:
                last = next(reversed(unfinished.values()))
                arrived = [(last.key, last.run())]
            results.update((key, made) for key, made in arrived if unfinished.pop(key, None))
        pending.remove(job.key)
        return results.pop(job.key)

    try:
        for _ in range(count):
            ours, theirs = spawner.Pipe()
            connections.append(ours)
            worker = spawner.Process(target=_work, args=[theirs, FENCE.get()], daemon=True)
            with _deaf_to_interrupts(), theirs:
                worker.start()
                workers.append(worker)
        with _noticing_deaths():
            for number, connection in enumerate(connections):
                connection.send(jobs[number::count])
        yield run_job
    finally:
        for worker in workers:
            worker.kill()
            worker.join()
        for connection in connections:
            connection.close()


@contextmanager
def _noticing_deaths() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise fault(
            "A worker process was killed, perhaps for lack of memory. Nothing was written.",
            "Run it again, or use `--jobs 1`.",
        ) from None
