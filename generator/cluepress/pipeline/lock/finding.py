"""Find a book's lock: the one beside it, or the one that it left behind when it was renamed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from cluepress.book.spec import BookSpec
from cluepress.core.diagnostics import CluepressError, Place, Remedy, Report, fault
from cluepress.core.paths import exists
from cluepress.core.wording import some
from cluepress.pipeline.lock.file import LockCache
from cluepress.pipeline.lock.lock import LOCK_ENDING, Lock, lock_path
from cluepress.pipeline.lock.matching import Matching
from cluepress.pipeline.lock.stored import thaw
from cluepress.pipeline.plan.expand import Book
from cluepress.pipeline.plan.ids import digest
from cluepress.pipeline.plan.inputs import YAML, read_spec
from cluepress.pipeline.plan.orders import Order
from cluepress.spec.node import Node

Planner = Callable[[Lock], Sequence[Order]]  # It returns a book's orders, if this were its lock.


def own_seed(book: BookSpec) -> int:
    """Return the seed of a book that gives none. A printer's has its own, since it will be sold."""
    if not book.printer:
        return 0
    return 1 + int(digest(book.author.casefold(), book.title.casefold()), 36) % 999_999


def lock_for(
    book: Book, path: Path, planner: Planner, report: Report, cache: LockCache
) -> Lock | None:
    """Return the lock that a book uses, which may have no file yet, or None if it uses none."""
    spec, beside = book.spec, lock_path(path)
    if not spec.lock and "lock" in spec.model_fields_set:
        _warn_of_unused_corrections(beside, book.node.at("lock"), report)
        return None
    # A frozen book may be named like the one that it came from, and has the same puzzles.
    if not spec.lock and (not (exists(beside) or any(_orphans(path))) or _is_frozen(book.node)):
        return None
    lock = Lock(beside, cache) if exists(beside) else _adopted(spec, path, planner, report)
    if lock is None and spec.lock:
        lock = Lock(beside, cache)
        lock.book = lock.book.model_copy(update={"seed": own_seed(spec)})
    if lock:
        report.inputs.add(beside)
        lock.book = lock.book.model_copy(update={"title": spec.title, "volume": _volume(spec)})
    return lock


def _is_frozen(book: Node) -> bool:
    """Return whether a book has the marks of one that `build` has frozen."""
    keys, items = book.fields(), book.find("puzzles").value
    if "version" not in keys or keys.keys() & {"lock", "defaults"} or not isinstance(items, list):
        return False
    puzzles = (item for item in items if "section" not in item.fields())
    return all("kind" in item.fields() and thaw(item).puzzle for item in puzzles)


def _volume(book: BookSpec) -> str:
    return book.volume or "1"


def _warn_of_unused_corrections(path: Path, place: Place, report: Report) -> None:
    with suppress(CluepressError):
        if any(puzzle.is_revised for puzzle in Lock(path, {}).puzzles.values()):
            message = f"`lock: false` passes over your corrections in {path.name}."
            report.warn(place, message, Remedy("Have them back", {"lock": None}))


def _orphans(spec: Path) -> Iterator[Path]:
    """Yield the locks in a spec's folder that have no spec of their own name."""
    for lock in sorted(spec.parent.glob(f"*{LOCK_ENDING}")):
        stem = lock.name.removesuffix(LOCK_ENDING)
        if not any(
            _may_own(lock.with_name(stem + suffix)) for suffix in (*YAML, *map(str.upper, YAML))
        ):
            yield lock


def _may_own(spec: Path) -> bool:
    """Return whether a file is there, and is not the JSON that a build has written."""
    with suppress(CluepressError):
        if spec.suffix.lower() == ".json" and exists(spec):
            return not _is_frozen(read_spec(spec, Report()))
    return exists(spec)


def _adopted(book: BookSpec, path: Path, planner: Planner, report: Report) -> Lock | None:
    fits: dict[tuple[int, ...], list[Path]] = {}
    for orphan in _orphans(path):
        with suppress(CluepressError):  # A damaged orphan must not stop every other book.
            lock = Lock(lock_path(path), {}, orphan)
            if fit := _fit(lock, book, planner(lock)):
                fits.setdefault(fit, []).append(orphan)
    if not fits:
        return None
    best, *rivals = fits[max(fits)]
    if rivals:
        raise fault(
            f"Several locks may be this book's: {some(lock.name for lock in (best, *rivals))}.",
            f"Rename the right one to {lock_path(path).name}, or move them all elsewhere.",
            Place(str(path)),
        )
    message = f"{best.name} holds this book's puzzles, and becomes {lock_path(path).name}."
    report.note(Place(str(path)), message)
    return Lock(lock_path(path), {}, best)


def _fit(lock: Lock, book: BookSpec, orders: Sequence[Order]) -> tuple[int, ...] | None:
    """Return how well a lock fits a book, or None if it seems to be another book's."""
    if lock.book.volume not in (None, _volume(book)):
        return None
    matching, printed = Matching(orders, lock), len(lock.printed())
    sure = {o: lock.puzzles[id] for o, id in matching.ids.items() if o not in matching.guessed}
    # Any book may have puzzles on birds, so a changed one counts only if its text is given.
    exact = sum(bool(o.texts) or puzzle.latest.is_for(o.request) for o, puzzle in sure.items())
    has_title = lock.book.title == book.title
    if 2 * exact > printed or (has_title and sure and 2 * len(sure) >= min(printed, len(orders))):
        return exact, has_title, len(sure), -printed
    return None
