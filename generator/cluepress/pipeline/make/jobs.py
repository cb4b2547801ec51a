"""A job makes one draft, and `settled` frees a draft of its clashes with the book."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from cluepress.content.context import Context
from cluepress.core.diagnostics import Report
from cluepress.kinds.base import AnyKind
from cluepress.kinds.capabilities import ReplacesAnswers
from cluepress.kinds.puzzle import Puzzle
from cluepress.pipeline.lock.corrections import Corrections, corrected
from cluepress.pipeline.result import MakeResult

_MOST_ATTEMPTS = 20


class Job(NamedTuple):
    """A job has all that another process needs to make one draft."""

    digest: str
    kind: AnyKind
    spec: Any
    context: Context
    corrections: Corrections  # The draft is made around as many of these as it can be.
    old: Puzzle | None = None  # This is mended, in place of making a new puzzle.

    def run(self) -> MakeResult:
        made = self._around(self.corrections)
        if made.puzzle or self.old or not self.corrections:
            return made
        made = self._around({})
        if made.puzzle is None:
            return made
        for answer, clue in self.corrections.items():
            if (more := self._around({**made.corrections, answer: clue})).puzzle:
                made = more
        return made

    def _around(self, corrections: Corrections) -> MakeResult:
        kind, spec = self.kind, self.spec

        def making(report: Report) -> Any:
            context = replace(self.context, report=report)
            if not isinstance(kind, ReplacesAnswers):
                return kind.make(spec, context)
            whole = kind.around(spec, corrections) if corrections else spec
            return kind.mended(self.old, whole, context) if self.old else kind.make(whole, context)

        made = MakeResult.by(making, self.context.node)
        return corrected(kind, made, corrections, spec, self.context)


RunJob = Callable[[Job], MakeResult]  # The editor wraps `Job.run`, to stop between two drafts.


def settled(made: MakeResult, job: Job, run_job: RunJob = Job.run) -> MakeResult:
    """Return a draft without its clashes, or another in its place, or at worst one that clashes."""
    for _ in range(_MOST_ATTEMPTS):
        if made.puzzle is None:
            break
        if puzzle := job.kind.resolve_clashes(made.puzzle, job.spec, job.context):
            return replace(made, puzzle=puzzle)
        context = replace(job.context, attempt=job.context.attempt + 1)
        job = job._replace(digest="", context=context)
        another = run_job(job)
        if another.puzzle is None or len(another.corrections) < len(made.corrections):
            break
        made = another
    return made
