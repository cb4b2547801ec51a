"""Preview, change and download one spec for the editor."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from cluepress.core.diagnostics import CluepressError
from cluepress.core.paths import exists
from cluepress.editor import pages, settings
from cluepress.editor.actions import Reply, perform
from cluepress.editor.book import changes, view, whole
from cluepress.editor.book.layouts import LayoutCache
from cluepress.editor.book.plans import PlanCache
from cluepress.editor.mistakes.listing import problems
from cluepress.editor.open_spec import OpenSpec
from cluepress.editor.pictures import PageImages
from cluepress.editor.saving.store import ChangedOnDisk, Store
from cluepress.editor.tasks import Task, TaskQueue
from cluepress.export.options import KeyMode, Options
from cluepress.kinds.workbench import Action, Choice, Json
from cluepress.page.frame import Frame
from cluepress.pipeline.make.cache import PuzzleCache
from cluepress.pipeline.run import Run, SpecText
from cluepress.pipeline.summary import Summary, summarised
from cluepress.pipeline.targets import Target

# This says how much of a collection to show. `quick` is all, unless much is still to make.
Extent = Literal["excerpt", "quick", "whole"]


class Editor:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.queue, self.pictures, self.cache = TaskQueue(), PageImages(), PuzzleCache()
        self.layouts, self.store = LayoutCache(), Store(path)
        self._plans = PlanCache()

    @contextmanager
    def opening(self, text: str, **options: bool) -> Iterator[OpenSpec]:
        """Wait for other requests to finish, and plan the text. `options` go to `Task`."""
        task = Task(self.queue, **options)
        with task.running():
            yield OpenSpec(text, self.path, self.cache, task, self._plans)

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Stop any preview, and keep other requests waiting. This cannot be cancelled."""
        Task(self.queue, supersedes=True)
        with self.queue.lock:
            yield

    def write_lock(self, text: str, run: Run) -> None:
        """Lock the puzzles that are about to be downloaded, if the book has a lock."""
        if any(maker.plan.lock for maker in run.makers):
            with self.store.following(text):
                run.write_locks()

    def _lock_new_volume(self, opened: OpenSpec) -> None:
        """Write a later volume's first lock, so that its earlier volumes can keep clear of it."""
        maker, is_new = opened.maker, not exists(self.store.lock_path)
        if is_new and maker and maker.in_volumes().identities and not opened.report.errors:
            # Text that is not saved yet is locked by a later preview, or by a download.
            with suppress(ChangedOnDisk, CluepressError):
                self.write_lock(opened.text, Run(Options(), makers=[maker]))

    def preview(
        self,
        text: str,
        key_mode: str = "after",
        chosen: int | None = None,
        extent: Extent = "excerpt",
    ) -> Json:
        """Return the pages and problems, or raise `Superseded` if a newer request comes first."""
        with self.opening(text, supersedes=True, supersedable=True) as opened:
            if not opened.is_collection or chosen not in range(len(opened.orders)):
                chosen = None
            outcome = whole.made(opened) if _shows_whole(opened, extent) else None
            with self.pictures.drawing:
                book = whole.laid_out(opened, outcome, key_mode, self.layouts) if outcome else None
                frames = pages.frames(opened, key_mode, chosen) if book is None else book
            if book:
                self._lock_new_volume(opened)
            pdf = None
            with opened.report.catching():
                pdf = self.pictures.keep(frames) if frames else None
            summary = summarised(opened.report.in_order(), [outcome] if outcome else [])
            is_one = opened.is_yaml and not opened.lists_puzzles
            own = _own_remedies(opened) if is_one and opened.report.errors else []
            listed = opened.orders if opened.lists_puzzles else []
            return {
                "kind": opened.kind_name,
                "hasActions": opened.is_yaml,
                "problems": problems(summary, text, self.path, own, listed),
                "pdf": pdf,
                "pages": [[frame.width, frame.height] for frame in frames],
                "settings": settings.shown(opened),
                "usualPaper": opened.plan and opened.plan.style.layout.paper,
                "implied": _implied_values(opened),
                **_workbenches(opened, chosen, book, summary),
            }

    def act(self, text: str, action: Action, run: str = "") -> Reply:
        with self.opening(text, supersedes=True) as opened:
            # A single puzzle's workbench may have an action of the same name as a book's.
            if action.name in changes.NAMES and opened.has_several:
                return changes.perform(action, opened, self.store, run)
            return perform(action, opened)

    def ask(self, text: str, question: Action) -> Json:
        with self.opening(text) as opened:
            return opened.only_workbench().ask(question)

    def download(self, text: str, key_mode: KeyMode) -> bytes:
        """Build the whole PDF, exactly as `cluepress build` would."""
        task = Task(self.queue, supersedes=True)
        run = Run(
            Options(key=key_mode, jobs=None),
            progress=task.show_count,
            cache=self.cache,
            lock_cache=self._plans.locks,
        )
        with task.running(), self.pictures.drawing:
            run.prepare([SpecText(text.encode(), self.path)], Target(Path(), is_folder=True))
            run.report.raise_errors()
            task.check()
            self.write_lock(text, run)
        [file] = run.files.values()
        return file.data


def _shows_whole(opened: OpenSpec, extent: Extent) -> bool:
    if not (opened.is_collection and opened.maker) or extent == "excerpt":
        return False
    return extent == "whole" or len(opened.maker.jobs()) <= pages.FIRST_PUZZLES


def _implied_values(opened: OpenSpec) -> dict[str, str]:
    """Return what the keys in the form mean when they are left out. A book's must all agree."""
    if not opened.orders:
        return {}
    if opened.lists_puzzles:
        first, *others = map(view.values_in_force, opened.orders)
        agreed = {
            k: v for k, v in first.items() if k != "title" and all(o.get(k) == v for o in others)
        }
        return agreed | {"count": str(len(opened.orders))}
    implied = opened.orders[0].spec.implied_values()
    if not opened.has_several and (puzzle := opened.made(0).puzzle):
        implied = implied | {"title": puzzle.subject}
    return {k: v for k, v in implied.items() if isinstance(v, str)}


def _own_remedies(opened: OpenSpec) -> list[Choice]:
    """Return the buttons that a kind's workbench offers when its puzzle cannot be made."""
    if opened.orders and not (workbench := opened.workbench(0)).has_mistakes:
        with suppress(CluepressError):
            return [] if workbench.made() else workbench.remedies()
    return []


def _workbenches(
    opened: OpenSpec, chosen: int | None, book: list[Frame] | None, summary: Summary
) -> Json:
    views: Json = {}
    if opened.is_collection and (opened.orders or opened.kind_name == "book"):
        views["collection"] = view.collection(opened, chosen, book, summary)
    if not opened.orders or (opened.lists_puzzles and chosen is None):
        return views
    workbench = opened.workbench(chosen or 0)
    if workbench.shows_in_books or not opened.has_several:
        # What stops a workbench from being filled is among the spec's problems already.
        with suppress(CluepressError):
            if shown := workbench.view():
                views[workbench.name] = shown
    return views
