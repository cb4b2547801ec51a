"""What a build would say of a book for a printer, preflight included.

It takes seconds, so it runs in a process of its own, which a newer edit ends.
"""

import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from cluepress.press.options import KeyMode, Options
from cluepress.press.run import Run, Unsaved
from cluepress.press.store import Store
from cluepress.press.summary import Summary, summarised
from cluepress.press.workers import Workers


class Check(NamedTuple):
    text: str
    path: Path
    key: KeyMode
    store: Store

    def run(self) -> Summary:
        if hasattr(os, "nice"):
            os.nice(10)
        run = Run(Options(key=self.key), store=self.store)
        run.check([Unsaved(self.text.encode(), self.path)])
        return summarised(run.report.in_order(), run.outcomes)


def findings(check: Check, stop_if_cancelled: Callable[[], None]) -> Summary:
    with closing(Workers()) as workers:
        workers.grow_to(1)
        return workers.start([check], stop_if_cancelled)(check)
