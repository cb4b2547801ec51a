"""A run reads, plans, makes and renders everything, and only then writes the files."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from cluepress.book.document import Document
from cluepress.book.frames import unplaceable
from cluepress.core.diagnostics import CluepressError, Diagnostic, Place, Report, fault
from cluepress.core.paths import is_directory, real
from cluepress.core.reading import within_limit
from cluepress.core.wording import counted, some
from cluepress.core.writing import write_files
from cluepress.export.checksums import with_checksum
from cluepress.export.formats import FORMATS
from cluepress.export.options import Options
from cluepress.export.render import Rendered, render
from cluepress.pipeline.lock.file import LockCache
from cluepress.pipeline.lock.lock import changed_locks
from cluepress.pipeline.make.cache import PuzzleCache
from cluepress.pipeline.make.documents import Outcome, Progress, fill_lock, make_documents
from cluepress.pipeline.make.jobs import Job, RunJob
from cluepress.pipeline.make.maker import Maker
from cluepress.pipeline.make.pool import Pool
from cluepress.pipeline.make.volumes import maker_for
from cluepress.pipeline.overwriting import (
    has_separate_key,
    refuse_inputs,
    refuse_to_replace,
    remove_leftovers,
)
from cluepress.pipeline.plan.folders import specs_in
from cluepress.pipeline.plan.inputs import parse_spec, read_spec
from cluepress.pipeline.plan.orders import Plan
from cluepress.pipeline.plan.plan import plan
from cluepress.pipeline.summary import summarised
from cluepress.pipeline.targets import Target
from cluepress.spec.node import Node


class SpecText(NamedTuple):
    """This is a spec's text that comes from standard input or an editor, and not from its file."""

    data: bytes
    path: Path | None = None


SpecInput = Path | SpecText | Mapping[str, Any]


@dataclass
class Run:
    options: Options
    report: Report = field(default_factory=Report)
    progress: Progress | None = None
    files: dict[Path, Rendered] = field(default_factory=dict)
    left_out: list[Place] = field(default_factory=list)
    puzzles: int = 0
    cache: PuzzleCache = field(default_factory=PuzzleCache)
    lock_cache: LockCache = field(default_factory=dict)
    makers: list[Maker] = field(default_factory=list)
    _outputs: list[Path] = field(default_factory=list)  # These are the paths before any numbering.
    outcomes: list[Outcome] = field(default_factory=list)

    def plans(self, specs: Sequence[SpecInput]) -> list[Plan]:
        expanded: list[SpecInput] = []
        for spec in specs:
            with self.report.catching():
                if isinstance(spec, Path) and is_directory(spec):
                    expanded += specs_in(spec, self.report)
                else:
                    expanded.append(spec)
        return list(filter(None, map(self._plan, expanded)))

    def _plan(self, spec: SpecInput) -> Plan | None:
        report, known = self.report, len(self.report.diagnostics)
        named = spec.path if isinstance(spec, SpecText) else spec
        path = named if isinstance(named, Path) else None
        with report.catching():
            if isinstance(spec, Path):
                node = read_spec(spec, report, **self.options.reading)
                if self.options.reading and node.place.line:
                    message = "`--headings` and the like are for collections, not for specs."
                    report.warn(node.place, message, "Write them as keys beside `from`.")
            elif isinstance(spec, SpecText):
                name = str(path or "<stdin>")
                node = parse_spec(
                    within_limit(spec.data, name), name, path.parent if path else Path(), report
                )
            else:
                node = Node.of(spec, Place())
            misread = [d for d in report.diagnostics[known:] if d.severity == "error"]
            return plan(node, path, misread, self.options, report, self.lock_cache)
        self.left_out.append(Place(str(path or "<stdin>")))
        return None

    def makers_for(self, plans: Sequence[Plan], run_job: RunJob = Job.run) -> list[Maker]:
        self.makers = []
        for planned in plans:
            with self.report.catching(planned.node.place):
                maker = maker_for(planned, self.cache, self.report, run_job=run_job)
                maker.prepare()
                self.makers.append(maker)
                continue
            self.left_out.append(Place(planned.node.place.file))
        return self.makers

    def documents(self, plans: Sequence[Plan]) -> list[Document]:
        """Make the plans' puzzles, and return the documents that have at least one."""
        with closing(Pool(self.options.jobs)) as pool:
            return self._documents(plans, pool)

    def _documents(self, plans: Sequence[Plan], pool: Pool) -> list[Document]:
        self.outcomes = make_documents(self.makers_for(plans), pool, self.report, self.progress)
        for maker in self.makers:
            fill_lock(maker)
        self.left_out += dict.fromkeys(f.place for o in self.outcomes for f in o.failures)
        return [outcome.document for outcome in self.outcomes if outcome.document.entries]

    def prepare(self, specs: Sequence[SpecInput], target: Target) -> None:
        """Build the specs into `files` in memory, without writing them. Errors go to the report."""
        with self.report.catching(), closing(Pool(self.options.jobs)) as pool:
            documents = self._documents(self.plans(specs), pool)
            suffix = f".{self.options.format}"
            if target.is_folder:
                for document in documents:
                    self._render([document], target.path / f"{document.name}{suffix}", pool)
            elif documents:
                self._render(documents, target.path, pool)

    def check(self, specs: Sequence[SpecInput]) -> None:
        """Report all that `prepare` would, and keep no files."""
        with self.report.catching(), closing(Pool(self.options.jobs)) as pool:
            for document in self._documents(self.plans(specs), pool):
                self._render([document], Path("checked"), pool)
                self.files.clear()

    def _render(self, documents: list[Document], path: Path, pool: Pool) -> None:
        if self.report.errors and not self.options.keep_going:
            # With puzzles missing, the printer's page count would be a false alarm.
            documents = [replace(document, book=None) for document in documents]
        place = documents[0].node.place
        try:
            rendered = render(documents, self.options, path.parent, self.report, pool.map)
            if self.options.key in ("after", "none") and has_separate_key(path):
                # Left as it is, the earlier build's key would pass for this one's.
                options = replace(self.options, key="only")
                keys = render(documents, options, path.parent, Report(), pool.map)
                rendered += [file._replace(ending=f"-key{file.ending}") for file in keys]
        except CluepressError as error:
            faulty = [
                e for d in documents if self.options.has_pages for e in unplaceable(d, self.report)
            ]
            if not faulty:
                self.left_out.append(Place(place.file))
                self.report.record(error, place)
                return
            self.left_out += [entry.place for entry in faulty]
            kept = (replace(d, items=[i for i in d.items if i not in faulty]) for d in documents)
            if rest := [document for document in kept if document.entries]:
                self._render(rest, path, pool)
            return
        files = {path.with_name(f"{path.stem}{f.ending}{path.suffix}"): f for f in rendered}
        # Windows and macOS take names that differ only in case for one file.
        names = {str(path).casefold() for path in self.files}
        if taken := sorted(path for path in files if str(path).casefold() in names):
            hint = "Rename one of them, by more than its case, or join them with `-o FILE`."
            self.report.error(place, f"Two specs would both be written to {taken[0]}.", hint)
            self.left_out.append(Place(place.file))
        else:
            self.files |= files
            self._outputs.append(path)
            self.puzzles += sum(len(document.entries) for document in documents)

    @property
    def may_write(self) -> bool:
        return bool(self.files) and (self.options.keep_going or not self.report.errors)

    def write(self) -> list[Path]:
        """Write the files and the books' locks if the faults allow it, and return the files."""
        if self.may_write:
            with self.report.catching():
                format = self.options.format
                if not self.options.force:
                    refuse_inputs(self.files, self.report.inputs)
                    for path, file in self.files.items():
                        refuse_to_replace(path, file, format)
                self.write_locks(
                    {p: with_checksum(f.data, format, f.number) for p, f in self.files.items()}
                )
                if FORMATS[format].is_numbered:
                    for path in self._outputs:
                        remove_leftovers(path, self.files, format, self.report)
                return list(self.files)
        return []

    def write_locks(self, files: Mapping[Path, bytes] | None = None) -> None:
        """Write the locks that have changed, together with `files` or not at all."""
        locks = [maker.plan.lock for maker in self.makers if maker.plan.lock]
        for lock in locks:
            if real(lock.path) in map(real, files or ()):
                hint = "Choose another name with `-o`."
                raise fault("This is the book's lock.", hint, Place(str(lock.path)))
        with changed_locks(locks) as changed:
            write_files({**changed, **(files or {})})

    def summary(self) -> list[Diagnostic]:
        return list(summarised(self.report.in_order(), self.outcomes))

    def omissions(self) -> str:
        places = [f"{p.file} line {p.line}" if p.line else p.file for p in self.left_out]
        return f"Left out {counted(len(places), 'item')}: {some(places, 50)}." if places else ""
