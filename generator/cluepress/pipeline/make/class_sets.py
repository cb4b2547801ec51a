"""Make class sets, which have one puzzle in many different versions."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from math import perm

from cluepress.content.context import Context
from cluepress.core.diagnostics import Report
from cluepress.kinds.base import AnyKind
from cluepress.kinds.capabilities import HasVersions, Revisable
from cluepress.kinds.puzzle import Puzzle
from cluepress.pipeline.lock.corrections import answers_of, with_puzzle
from cluepress.pipeline.plan.orders import Order
from cluepress.pipeline.result import MakeResult

_MOST_ATTEMPTS = 40


class Versions:
    """These are the versions that a class set has so far."""

    def __init__(self, kind: AnyKind, puzzles: Iterable[Puzzle]) -> None:
        assert isinstance(kind, HasVersions)
        self._kind, self._frozen = kind, set[str]()
        self._openings: dict[int, set[tuple[str, ...]]] = {1: set(), 2: set()}
        for puzzle in puzzles:
            self.add(puzzle)

    def __len__(self) -> int:
        return len(self._frozen)

    def __contains__(self, puzzle: Puzzle) -> bool:
        return repr(self._kind.freeze(puzzle)) in self._frozen

    def add(self, puzzle: Puzzle) -> None:
        self._frozen.add(repr(self._kind.freeze(puzzle)))
        for count, openings in self._openings.items():
            openings.add(tuple(self._kind.sequence(puzzle)[:count]))

    def begins_afresh(self, puzzle: Puzzle) -> bool:
        """Return whether its first answer is new, or its first two once every answer has led."""
        answers = self._kind.sequence(puzzle)
        for count, openings in self._openings.items():
            if len(openings) < perm(len(set(answers)), count):
                return tuple(answers[:count]) not in openings
        return True


class ClassSets:
    """Derive the later versions of each class set from its first, when they are asked for.

    `first` makes the puzzle for a set's first order. `locked` takes a later order and the first,
    and returns the later one's stored version, if that can still be used.
    """

    def __init__(
        self,
        orders: Sequence[Order],
        first: Callable[[Order], MakeResult],
        locked: Callable[[Order, Order], MakeResult | None],
    ) -> None:
        self._first, self._locked = first, locked
        self._made: dict[Order, MakeResult] = {}
        self._sets: dict[Order, Iterator[None]] = {}
        for start, order in enumerate(orders):
            if order.in_set == 1:
                members = orders[start : start + order.spec.count]
                self._sets |= dict.fromkeys(members[1:], self._make_each(members))

    def made(self, order: Order) -> MakeResult:
        while order not in self._made:
            next(self._sets[order])
        return self._made[order]

    def _make_each(self, members: Sequence[Order]) -> Iterator[None]:
        kind, first = members[0].kind, self._first(members[0])
        locked = {order: made for order in members[1:] if (made := self._locked(order, members[0]))}
        seen = Versions(kind, (m.puzzle for m in (first, *locked.values()) if m.puzzle))
        attempts = _MOST_ATTEMPTS
        for order in members[1:]:
            before = len(seen)
            self._made[order] = locked.get(order) or another_version(first, order, seen, attempts)
            if order not in locked and len(seen) == before:
                attempts = 1  # The versions have run out.
            yield


def another_version(
    first: MakeResult, order: Order, seen: Versions, attempts: int = _MOST_ATTEMPTS
) -> MakeResult:
    """Return a version of `first` that is not in `seen` if possible, and add it to `seen`."""
    if first.puzzle is None:
        return first
    assert isinstance(order.kind, HasVersions)
    report, rng = Report(), random.Random(f"version {order.spec.seed} {order.copy}")
    kind, repeats, new = order.kind, 0, None
    for _ in range(attempts):
        puzzle = kind.another_version(first.puzzle, rng, repeats)
        if puzzle in seen:
            repeats += 1
            continue
        new = puzzle
        if seen.begins_afresh(puzzle):
            break
    if new is None:
        message = "The puzzle is too small for so many versions, so some sheets are alike."
        report.warn(order.node.at("count"), message, "Add answers, or lower `count`.")
    seen.add(puzzle := new or puzzle)
    return replace(MakeResult.of(puzzle, report, order.node), corrections=first.corrections)


def like_first(version: MakeResult, first: MakeResult, order: Order) -> MakeResult | None:
    """Return a stored version with the first one's clues, or None if their answers now differ."""
    kind, puzzle, context = order.kind, version.puzzle, Context(order.node, Report())
    if puzzle is None or first.puzzle is None:
        return None
    own, wanted = (
        sorted(answers_of(kind, each, order.spec, context), key=lambda a: (a.answer, a.clue))
        for each in (puzzle, first.puzzle)
    )
    if [a.answer for a in own] != [a.answer for a in wanted]:
        return None
    for old, new in zip(own, wanted, strict=True):
        if old.clue != new.clue and isinstance(kind, Revisable):
            puzzle = kind.with_clue(puzzle, old.label, new.clue, new.answer in first.corrections)
    version = version if puzzle is version.puzzle else with_puzzle(version, puzzle)
    return replace(version, corrections=first.corrections)
