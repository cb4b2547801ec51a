"""Work out what a book's other volumes have used, so that it can keep clear of that."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from cluepress.content.context import Used
from cluepress.core.diagnostics import CluepressError, Diagnostic, Place, Report, fault
from cluepress.core.paths import real
from cluepress.export.options import Options
from cluepress.pipeline.lock.lock import Lock
from cluepress.pipeline.make.cache import PuzzleCache
from cluepress.pipeline.make.jobs import Job, RunJob
from cluepress.pipeline.make.maker import Maker
from cluepress.pipeline.plan.folders import specs_named
from cluepress.pipeline.plan.given import own_list
from cluepress.pipeline.plan.inputs import read_spec
from cluepress.pipeline.plan.orders import Plan
from cluepress.pipeline.plan.plan import plan
from cluepress.pipeline.plan.series import later_locks, lower_volumes


def maker_for(book: Plan, cache: PuzzleCache, report: Report, run_job: RunJob = Job.run) -> Maker:
    """Return a maker for the book, which reads the earlier volumes when it first needs them."""
    before = partial(_Volumes(cache, report).before, book, ())
    return Maker(book, cache, before, run_job, partial(_after, book, report))


def _after(book: Plan, report: Report) -> Used:
    """Return what the locks of a book's later volumes hold.

    A book with no lock is made afresh by every build, so a later volume must not change it.
    """
    used = Used()
    if not (book.book and book.path and book.lock):
        return used
    for path in later_locks(book.book, book.path):
        try:
            lock = Lock(path, {})
            for id in lock.printed():
                if kind := (snapshot := lock.puzzles[id].latest).kind:
                    used.add(kind.uses(snapshot.result.puzzle))
            used.set_aside |= _set_aside(lock, lock.printed())
        except CluepressError:
            message = f"{path.name} cannot be read, so new puzzles may repeat that volume's."
            report.warn(book.node.place, message, "Open that volume to see what is wrong.")
    # Later volumes kept clear of a book's unlocked puzzles, so those change only if they repeat.
    return used if book.lock.puzzles else Used(used.identities)


def _set_aside(lock: Lock, in_book: Collection[str]) -> set[str]:
    """Return the identities of the puzzles that a volume once had."""
    return lock.thrown_out(in_book) | lock.waiting(in_book)


class _Volumes:
    """Read each earlier volume once, although every later one follows it."""

    def __init__(self, cache: PuzzleCache, report: Report) -> None:
        self._cache, self._report = cache, report
        self._used: dict[Path, Used] = {}

    def before(self, book: Plan, trail: tuple[Path, ...]) -> Used:
        """Return what a book's earlier volumes used. `trail` has the volumes that led here."""
        used, spec, own = Used(), book.book, Path(book.node.place.file)
        if spec is None:
            return used
        trail = (*trail, real(own))
        for index, typed in enumerate(spec.follows):
            place = book.node.at("follows", index)
            with _naming(typed, place, "Mend it first."):
                for path in specs_named(typed, place, trail[-1], self._report):
                    used.add(self._used_in(path, place, trail))
        if "follows" not in spec.model_fields_set and book.path:
            place = book.node.at("volume")
            for path in lower_volumes(spec, book.path):
                with _naming(path.name, place, "Mend it first.\nOr add `follows: []`."):
                    used.add(self._used_in(path, place, trail))
        return used

    def _used_in(self, path: Path, place: Place, trail: tuple[Path, ...]) -> Used:
        if real(path) in trail:
            message = (
                f"{path} cannot come before itself: these volumes follow each other in a circle."
            )
            raise fault(message, "List only earlier volumes under `follows`.", place)
        if real(path) not in self._used:
            self._used[real(path)] = self._read(path, place, trail)
        return self._used[real(path)]

    def _read(self, path: Path, place: Place, trail: tuple[Path, ...]) -> Used:
        subreport, used = Report(inputs=self._report.inputs), Used()
        volume = plan(read_spec(path, subreport), path, (), Options(format="json"), subreport)
        before, after = partial(self.before, volume, trail), partial(_after, volume, subreport)
        maker = Maker(volume, self._cache, before, Job.run, after)
        if not subreport.errors:
            for order in volume.orders:
                if puzzle := maker.made(order).puzzle:
                    used.add(order.kind.uses(puzzle))
                    used.identities.update(filter(None, [own_list(order)]))
                else:
                    subreport.absorb(maker.report_on(order))
        if subreport.errors:
            raise CluepressError(d for d in subreport.in_order() if d.severity == "error")
        if volume.lock:
            used.set_aside = _set_aside(volume.lock, {order.id for order in volume.orders})
        if any(o.kind.is_generated(o.spec) and not maker.is_locked(o) for o in volume.orders):
            self._report.warn(
                place,
                f"{path} has puzzles that are neither locked nor frozen, so those that you printed "
                "may differ from those that this book keeps clear of.",
                "Open it, give it `lock: true`, and build it.",
            )
        return used


@contextmanager
def _naming(volume: str, place: Place, hint: str) -> Iterator[None]:
    """Explain, at `place`, why an error in another file stops this book."""
    try:
        yield
    except CluepressError as error:
        errors = [d if d.file else d.at(place) for d in error.diagnostics]
        if any(d.file != place.file for d in errors):
            message = f"The volume {volume} must build before this one can follow it."
            errors.append(Diagnostic("error", message, hint).at(place))
        raise CluepressError(errors) from None
