"""Read and update a book's lock, which stores each puzzle under its id with its corrections."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

from cluepress.core.diagnostics import Place, fault
from cluepress.core.paths import real
from cluepress.core.writing import exclusively
from cluepress.export.freeze import freeze_puzzle
from cluepress.kinds.puzzle import Puzzle
from cluepress.pipeline.lock.corrections import given_clues, word_of
from cluepress.pipeline.lock.file import LockCache, LockContents, changed_contents, read_lock
from cluepress.pipeline.lock.stored import LockedPuzzle, Snapshot
from cluepress.pipeline.plan.ids import Request, as_text
from cluepress.pipeline.plan.orders import Order
from cluepress.pipeline.result import MakeResult
from cluepress.spec.model import Role
from cluepress.spec.node import Node
from cluepress.spec.yaml.dump import with_relative_paths

LOCK_ENDING = ".lock.yaml"
_MOST_SNAPSHOTS = 12  # A puzzle can go back through this many changes of its keys.
_GAP = 1000  # Places are this far apart, so that a new puzzle changes no other's lines.


def lock_path(spec: Path) -> Path:
    return spec.with_name(spec.stem + LOCK_ENDING)


class Lock:
    """This is a lock file as it was read, with the changes that are still to be written."""

    def __init__(self, path: Path, cache: LockCache, orphan: Path | None = None) -> None:
        """If an `orphan` is given, it is read in place of `path`, and later moved there."""
        self.path, self.orphan, self._cache = path, orphan, cache
        self._read = read_lock(orphan or path, cache.get(path))
        self.book, self.puzzles = self._read.book, dict(self._read.puzzles)
        self.consulted: set[str] = set()  # These ids' puzzles have shaped the plan.

    def read_again_if_alike(self, whole: Collection[str]) -> Lock | None:
        """Reread the lock. Return None if orders might match it otherwise, or `whole` changed."""

        def outline(contents: LockContents) -> dict[str, object]:
            return {
                id: p if id in whole else (p.place, p.status, p.title, p.latest.recipe)
                for id, p in contents.puzzles.items()
            }

        lock = Lock(self.path, self._cache)
        old, new = self._read, lock._read
        if outline(old) != outline(new) or old.book.seed != new.book.seed:
            return None
        lock.book = new.book.model_copy(update={"title": self.book.title})
        return lock

    def move_in(self) -> None:
        """Give an adopted lock its new name at once, and not when it is next written."""
        if self.orphan:
            with suppress(OSError):
                self.orphan.rename(self.path)
                self.orphan = None

    def in_order(self) -> list[str]:
        """Return every locked id in the book's sequence. One that has left keeps its old place."""
        return sorted(self.puzzles, key=lambda id: (self.puzzles[id].place, id))

    def printed(self) -> list[str]:
        return [id for id in self.in_order() if self.puzzles[id].status == "printed"]

    @property
    def banned(self) -> frozenset[str]:
        """Return the letters of every answer that the user has had replaced."""
        return frozenset(self.book.banned).union(*(p.replaced for p in self.puzzles.values()))

    def thrown_out(self, in_book: Collection[str]) -> set[str]:
        """Return the identities that the user has removed or redone, but for the ids `in_book`."""
        discarded = {identity for p in self.puzzles.values() for identity in p.discarded}
        gone = (p for id, p in self.puzzles.items() if id not in in_book)
        return discarded.union(*(p.latest.identities for p in gone if p.status == "removed"))

    def waiting(self, in_book: Collection[str]) -> set[str]:
        """Return the identities of the puzzles that have left the book, and may return."""
        gone = (p for id, p in self.puzzles.items() if id not in in_book)
        return set[str]().union(*(p.latest.identities for p in gone if p.status != "removed"))

    def made_from(self, request: Request) -> Iterator[Puzzle]:
        """Yield each puzzle that was made from these keys, in the book's order."""
        for id in self.in_order():
            for snapshot in self.puzzles[id].snapshots:
                if snapshot.is_for(request) and (puzzle := snapshot.result.puzzle):
                    self.consulted.add(id)
                    yield puzzle
                    break

    def update(self, id: str, **changes: Any) -> None:
        """Set fields of a locked puzzle."""
        if any(getattr(self.puzzles[id], name) != value for name, value in changes.items()):
            self.puzzles[id] = replace(self.puzzles[id], **changes)

    def put(self, order: Order, made: MakeResult) -> None:
        """Store an order's puzzle, and keep those that were made from its earlier keys."""
        assert made.puzzle
        data = freeze_puzzle(made.puzzle, {})
        for name in order.kind.spec.keys_with(Role.DISPLAY):
            data.pop(name, None)
        frozen = as_text(with_relative_paths(data, self.path.parent))
        # An included book's corrections stay its own, so that it can change them again.
        theirs = order.included.latest.corrections.items() if order.included else ()
        corrections = dict(pair for pair in made.corrections.items() if pair not in theirs)
        snapshot = Snapshot(
            frozen,
            Node.of(frozen, Place(str(self.path), folder=self.path.parent)),
            order.request.recipe,
            order.request.keys,
            corrections,
            overruled_clues(order, corrections),
        )
        # Reading it back proves that it opens, and shows which diagnostics need not be stored.
        repeated = {keyed.diagnostic.message for keyed in snapshot.result.diagnostics}
        remarks = [
            {"severity": d.severity, "message": d.message, "key": str(path[0]) if path else ""}
            | {"hint": d.hint, "gist": d._generic_message}
            for d, path in made.diagnostics
            if path is not None and d.message not in repeated
        ]
        if remarks:
            filled = ({name: text for name, text in r.items() if text} for r in remarks)
            snapshot = replace(snapshot, remarks=tuple(filled))
        old = self.puzzles.get(order.id, LockedPuzzle((), status="waiting"))
        earlier = [s for s in old.snapshots if not s.is_for(order.request)]
        self.puzzles[order.id] = replace(old, snapshots=(snapshot, *earlier)[:_MOST_SNAPSHOTS])

    def arrange(self, ids: Sequence[str], others_wait: bool = True) -> None:
        """Record that the book has these puzzles in this order, and move as few as will do."""
        before = self.printed()
        if list(ids) != before:
            blocks = SequenceMatcher(None, before, ids, autojunk=False).get_matching_blocks()
            still = {id for _, start, size in blocks for id in ids[start : start + size]}
            known = [self.puzzles[id].place if id in still else None for id in ids]
            for id, place in zip(ids, _places(known), strict=True):
                self.update(id, place=place, status="printed")
        if others_wait:
            for id in set(before) - set(ids):
                self.update(id, status="waiting")

    @property
    def _changes(self) -> dict[str, LockedPuzzle]:
        read = self._read.puzzles
        return {
            id: p for id, p in self.puzzles.items() if p is not read.get(id) and p != read.get(id)
        }

    @property
    def has_changes(self) -> bool:
        """Return whether to write the lock. A new title alone is not worth a write."""
        is_renumbered = self.book.volume != self._read.book.volume
        return bool(self.orphan or self._changes or is_renumbered)

    def merged(self) -> bytes:
        """Return our changes applied to the file as it is now, since another run may write it."""
        read, changes = self._read.puzzles, self._changes
        now = read_lock(self.path, self._read)
        for id, puzzle in changes.items():
            if now.puzzles.get(id) not in (None, puzzle, read.get(id)):
                raise fault(
                    "Another run changed the same puzzle in this lock, so nothing was written.",
                    "Try it again.",
                    Place(str(self.path)),
                )
        lost = {id: puzzle for id, puzzle in read.items() if id not in now.puzzles}
        self._cache[self.path] = changed_contents(now, self.book, lost | changes)
        return self._cache[self.path].data


def overruled_clues(order: Order, corrections: Collection[str]) -> dict[str, str]:
    """Return the clues that an order's spec gives to answers whose clues have been corrected."""
    given = given_clues(order.kind, order.spec) if corrections else {}
    clues = {answer: given.get(word_of(answer, order.spec)) for answer in corrections}
    return {answer: clue for answer, clue in clues.items() if clue}


def _places(known: Sequence[int | None]) -> list[int]:
    """Fill each gap with numbers between its neighbours', or number afresh if there is no room."""
    places: list[int] = []
    for is_gap, run in groupby(known, lambda place: place is None):
        listed = list(run)
        if not is_gap:
            places += [place or 0 for place in listed]
            continue
        after, room = next(iter(known[len(places) + len(listed) :]), None), len(listed) + 1
        low = places[-1] if places else 0 if after is None else after - room * _GAP
        step = _GAP if after is None else (after - low) // room
        places += [low + step * n for n in range(1, room)]
    is_rising = all(a < b for a, b in pairwise(places))
    return places if is_rising else [_GAP * n for n in range(1, len(known) + 1)]


@contextmanager
def changed_locks(locks: Sequence[Lock]) -> Iterator[Mapping[Path, bytes]]:
    """Yield the new contents of each changed lock file, while no other run can write to it."""
    changed = sorted((lock for lock in locks if lock.has_changes), key=lambda lock: real(lock.path))
    with ExitStack() as stack:
        for path in dict.fromkeys(real(lock.path) for lock in changed):
            stack.enter_context(exclusively(path))
        yield {lock.path: lock.merged() for lock in changed}
    for orphan in filter(None, (lock.orphan for lock in changed)):
        with suppress(OSError):  # Its puzzles are safe under the new name.
            orphan.unlink()
