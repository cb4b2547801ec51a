"""Plan the text in the editor, and make its puzzles only when they are asked for."""

import re
from functools import cached_property
from pathlib import Path
from typing import Any

from cluepress.core.diagnostics import fault
from cluepress.editor.book.plans import PlanCache
from cluepress.editor.tasks import Task
from cluepress.export.options import Options
from cluepress.kinds.workbench import Workbench, unusable, workbench_of
from cluepress.pipeline.lock.lock import Lock
from cluepress.pipeline.make.cache import PuzzleCache
from cluepress.pipeline.make.jobs import Job
from cluepress.pipeline.plan.inputs import YAML
from cluepress.pipeline.result import MakeResult
from cluepress.pipeline.run import Run, SpecText
from cluepress.pipeline.yaml import patch as yaml_patch
from cluepress.pipeline.yaml.spans import Spans
from cluepress.spec.editing import Data


class OpenSpec:
    def __init__(
        self, text: str, path: Path, cache: PuzzleCache, task: Task, plans: PlanCache
    ) -> None:
        def run_job(job: Job) -> MakeResult:
            self.task.check()
            return job.run()

        self.task, self.cache = task, cache
        self.text, self.path, self._plans = text, path, plans
        run = Run(Options(), cache=cache, lock_cache=self._plans.locks)
        planned = self._plans.made(SpecText(text.encode(), path), run)
        self.maker = next(iter(run.makers_for(planned, run_job)), None)
        self.report = run.report
        self.plan = self.maker.plan if self.maker else None
        if self.plan and self.plan.lock:
            self.plan.lock.move_in()  # Undo restores the lock under the book's own name.
        self.unwritten_locks: list[Lock] = []  # An action leaves these to be saved with its text.
        self.orders = self.plan.orders if self.plan else []
        if self.orders:
            cache.trim(len(self.orders))

    @property
    def is_yaml(self) -> bool:
        """This is false for classic text, which has no keys for an action to change."""
        is_named_so = self.path.suffix.lower() in YAML
        return is_named_so or bool(re.search(r"(?im)^(kind|quote|board|puzzles) *:", self.text))

    @property
    def lists_puzzles(self) -> bool:
        """This is true for a book or a table, whose own keys are not those of its puzzles."""
        return bool(self.plan and (self.plan.book or "from" in self.plan.node.fields()))

    @property
    def is_collection(self) -> bool:
        """This is true for a book, a table of puzzles, or several boards."""
        return self.lists_puzzles or len(self.orders) > 1

    @property
    def is_class_set(self) -> bool:
        """This is true for the versions of one puzzle, which are edited as that puzzle."""
        return not self.lists_puzzles and any(order.in_set for order in self.orders)

    @property
    def has_several(self) -> bool:
        """This is true if the file's puzzles differ, so that no one workbench can edit it."""
        return self.is_collection and not self.is_class_set

    @property
    def kind_name(self) -> str | None:
        if self.plan and self.plan.book:
            return "book"
        return self.orders[0].kind.name if self.orders else None

    @cached_property
    def _spans(self) -> Spans:
        if not self.is_yaml:
            hint = "To use the buttons, start a new puzzle and paste the quotation into it."
            raise fault("A classic text file can only be edited by typing.", hint)
        return yaml_patch.read(self.text)

    def data(self) -> Data:
        if not isinstance(data := self._spans.root.data, dict):
            raise unusable()
        return data

    def text_with(self, data: Data) -> str:
        return yaml_patch.patched(self._spans, data)

    def with_text(self, text: str) -> "OpenSpec":
        return OpenSpec(text, self.path, self.cache, self.task, self._plans)

    def workbench(self, index: int) -> Workbench[Any, Any]:
        assert self.plan
        order = self.orders[index]
        has_mistakes = order not in self.plan.items
        return workbench_of(order.kind)(
            order.spec, order.node, lambda: self.made(index).puzzle, has_mistakes, self.task.check
        )

    def only_workbench(self) -> Workbench[Any, Any]:
        if not self.orders:
            raise unusable()
        if self.has_several:
            raise fault("This works only in the file of a single puzzle.", "")
        return self.workbench(0)

    def made(self, index: int) -> MakeResult:
        """Return the puzzle at this position, as a build of the whole spec makes it."""
        assert self.maker
        return self.maker.made(self.orders[index])
