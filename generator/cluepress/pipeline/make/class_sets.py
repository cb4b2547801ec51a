"""Make class sets, which have one puzzle in many different versions."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cluepress.content.context import Context
from cluepress.core.diagnostics import Report
from cluepress.kinds.capabilities import HasVersions, Revisable
from cluepress.pipeline.lock.corrections import answers_of, with_puzzle
from cluepress.pipeline.make.result import MakeResult
from cluepress.pipeline.plan.orders import Order

_MOST_ATTEMPTS = 40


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
        seen = {repr(kind.freeze(m.puzzle)) for m in (first, *locked.values()) if m.puzzle}
        attempts = _MOST_ATTEMPTS
        for order in members[1:]:
            before = len(seen)
            self._made[order] = locked.get(order) or another_version(first, order, seen, attempts)
            if order not in locked and len(seen) == before:
                attempts = 1  # The versions have run out.
            yield


def another_version(
    first: MakeResult, order: Order, seen: set[str], attempts: int = _MOST_ATTEMPTS
) -> MakeResult:
    """Return a version of `first` that is not in `seen` if possible, and add it to `seen`."""
    if first.puzzle is None:
        return first
    assert isinstance(order.kind, HasVersions)
    report, rng = Report(), random.Random(f"version {order.spec.seed} {order.copy}")
    for attempt in range(attempts):
        puzzle = order.kind.another_version(first.puzzle, rng, attempt)
        if (frozen := repr(order.kind.freeze(puzzle))) not in seen:
            break
    else:
        message = "The puzzle is too small for so many versions, so some sheets are alike."
        report.warn(order.node.at("count"), message, "Add answers, or lower `count`.")
    seen.add(frozen)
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
