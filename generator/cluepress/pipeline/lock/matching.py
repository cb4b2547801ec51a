"""Work out which locked puzzle each order stands for, after any edit of the book.

The rules run from the surest to the weakest, and each sees only what is still unmatched: the same
keys; the same subject; nearly the same text; a puzzle that was waiting; and the same position.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache, partial
from itertools import count
from typing import Any, TypeVar

from cluepress.pipeline.lock.corrections import given_words, word_of
from cluepress.pipeline.lock.lock import Lock, overruled_clues
from cluepress.pipeline.lock.stored import Snapshot
from cluepress.pipeline.lock.version_1 import keys_before_edit, recipe_in_1_0
from cluepress.pipeline.plan.ids import Request, new_id
from cluepress.pipeline.plan.orders import Order
from cluepress.spec.model import Role

T = TypeVar("T")
_Value = Callable[[Request | Snapshot], Hashable]
_OFTEN_SHARED = ("seed", "difficulty", "audience", "tone")  # One edit changes these everywhere.
_ALIKE = 0.45  # Two versions of one text share at least this much of their runs of letters.
SUBJECT = Role.TELLING | Role.MATERIAL  # Keys with these roles say what a puzzle is about.


@lru_cache(maxsize=4096)
def _runs(text: str) -> frozenset[str]:
    return frozenset(text[n : n + 3] for n in range(max(1, len(text) - 2)))


def likeness(texts: Iterable[str], other: str) -> float:
    """Return how much the nearest of `texts` has in common with `other`, or 0 if it is little."""
    shares = (len(_runs(t) & _runs(other)) / len(_runs(t) | _runs(other)) for t in texts)
    return max((share for share in shares if share >= _ALIKE), default=0)


def _signature(made: Request | Snapshot, without: str = "") -> Hashable:
    if made.keys is None:
        return made.recipe
    return made.kind, frozenset(item for item in made.keys.items() if item[0] != without)


def _subject(made: Request | Snapshot) -> Hashable:
    if made.keys is None or made.kind is None:
        return made.recipe
    return made.kind, tuple(map(made.keys.get, made.kind.spec.keys_with(SUBJECT)))


def _resemblance(order: Order, words: set[str], snapshot: Snapshot) -> float:
    """Return how like a puzzle an order's text and given `words` are, or 0 if they are not."""
    score = likeness(order.texts, snapshot.identity) if order.texts else 0
    if words:
        held = {word_of(w, order.spec) for w in order.kind.uses(snapshot.result.puzzle).words}
        share = len(words & held) / len(words | held)
        score += share if share >= _ALIKE else 0
    return score


def _gives_content(order: Order) -> bool:
    given = order.texts or given_words(order.kind, order.spec)
    return bool(given) or not order.kind.is_generated(order.spec)


class Matching:
    """`ids` has the id of each order that the lock knows. Those in `guessed` go by position."""

    def __init__(self, orders: Sequence[Order], lock: Lock) -> None:
        self.ids: dict[Order, str] = {}
        self._orders, self._lock = orders, lock
        self._printed = lock.printed()
        self._learn_keys()
        self._match_printed()
        self._match_returning()
        known = set(self.ids)
        self._match_by_position()
        self.guessed = self.ids.keys() - known

    def _latest(self, id: str) -> Snapshot:
        return self._lock.puzzles[id].latest

    def _new(self) -> list[Order]:
        return [order for order in self._orders if order not in self.ids]

    def _free(self, ids: Iterable[str]) -> list[str]:
        taken = set(self.ids.values())
        return [id for id in ids if id not in taken]

    def _pair(
        self,
        ids: Iterable[str],
        of_order: Callable[[Order], Hashable],
        of_id: Callable[[str], Hashable],
    ) -> None:
        """Match orders and ids that have equal values other than None, from the top of the book."""
        wanted: dict[Hashable, list[Order]] = defaultdict(list)
        for order in reversed(self._new()):
            wanted[of_order(order)].append(order)
        wanted.pop(None, None)
        if not wanted:
            return
        for id in self._free(ids):
            if orders := wanted.get(of_id(id)):
                self.ids[orders.pop()] = id

    def _pair_by(self, ids: Iterable[str], value: _Value) -> None:
        self._pair(ids, lambda order: value(order.request), lambda id: value(self._latest(id)))

    def _match_printed(self) -> None:
        printed = self._printed
        # An included book may have been rearranged since its puzzles were copied here.
        self._pair(
            printed,
            lambda order: order.included and (order.request.recipe, order.included.latest.identity),
            lambda id: (self._latest(id).recipe, self._latest(id).identity),
        )
        self._match_by_neighbours()
        self._pair_same_keys(printed)
        values: list[_Value] = [partial(_signature, without=name) for name in _OFTEN_SHARED]
        values.append(_subject)
        self._pair_in_place(values)
        for value in values:
            self._pair_by(printed, value)
        self._pair_alike(printed)

    def _pair_in_place(self, values: Sequence[_Value]) -> None:
        """Match each order that resembles the puzzle in its place, before one from elsewhere."""
        matched = set(self.ids.values())
        orders = _gaps(self._orders, self.ids.get)
        for above, ids in _gaps(self._printed, lambda id: id if id in matched else None).items():
            new = orders.get(above, [])
            if [o.kind for o in new] != [self._latest(id).kind for id in ids]:
                continue
            for order, id in zip(new, ids, strict=True):
                if any(value(order.request) == value(self._latest(id)) for value in values):
                    self.ids[order] = id

    def _match_by_neighbours(self) -> None:
        """Tell apart puzzles that have the same keys, as a diff would align them."""
        orders, ids = self._new(), self._free(self._printed)
        before = [(_signature(self._latest(id)), self._lock.puzzles[id].title) for id in ids]
        now = [(_signature(order.request), order.spec.title) for order in orders]
        pairs = _aligned(before, now)
        subjects = (_subject(self._latest(id)) for id in ids), (_subject(o.request) for o in orders)
        if Counter(before) != Counter(now) and list(subjects[0]) == list(subjects[1]):
            # Only settings have changed, so a puzzle that now resembles another has not moved.
            pairs = ((n, n) for n in range(len(now)))
        self.ids |= {orders[new]: ids[old] for old, new in pairs}

    def _pair_same_keys(self, ids: Sequence[str]) -> None:
        self._pair(
            ids,
            lambda order: (_signature(order.request), order.spec.title),
            lambda id: (_signature(self._latest(id)), self._lock.puzzles[id].title),
        )
        self._pair_by(ids, _signature)

    def _pair_alike(self, ids: Sequence[str]) -> None:
        """Match orders to the puzzles that have nearly their text, or most of their words."""
        free, scored = self._free(ids), []
        if not free:
            return
        for number, order in enumerate(self._new()):
            words = {
                word_of(item.answer, order.spec) for item in given_words(order.kind, order.spec)
            }
            for id in (id for id in free if self._latest(id).kind is order.kind):
                if score := _resemblance(order, words, self._latest(id)):
                    scored.append((-score, number, order, id))
        taken = set[str]()
        for _, _, order, id in sorted(scored, key=lambda entry: entry[:2]):
            if order not in self.ids and id not in taken:
                self.ids[order] = id
                taken.add(id)

    def _match_returning(self) -> None:
        puzzles = self._lock.puzzles
        gone = [id for id in self._lock.in_order() if puzzles[id].status != "printed"]
        waiting = [id for id in gone if puzzles[id].status == "waiting"]
        revised = [id for id in waiting if puzzles[id].is_revised]
        # A corrected puzzle that has an order's very keys is worth more than one to be made again.
        weak = {
            order: id
            for order, id in self.ids.items()
            if revised and not (puzzles[id].is_revised or self._latest(id).is_for(order.request))
        }
        self.ids = {order: id for order, id in self.ids.items() if order not in weak}
        if weak:
            self._pair_same_keys(revised)
        self.ids = weak | self.ids
        self._pair_same_keys(waiting)
        self._pair_by(revised, _subject)
        # A puzzle that was removed comes back only if its own text is typed in again.
        self._pair(
            gone,
            lambda order: _subject(order.request) if _gives_content(order) else None,
            lambda id: _subject(self._latest(id)),
        )
        self._pair_alike(revised)

    def _match_by_position(self) -> None:
        """Take a new order in the very place of a puzzle that has gone for an edit of it."""
        matched = set(self.ids.values()).intersection(self._printed)
        orders = _gaps(self._orders, lambda o: self.ids[o] if self.ids.get(o) in matched else None)
        for above, ids in _gaps(self._printed, lambda id: id if id in matched else None).items():
            new = [order for order in orders.get(above, ()) if order not in self.ids]
            # If it is unclear which was edited, assume a corrected one, so that the user is asked.
            edited = sorted(ids, key=lambda id: not self._latest(id).corrections)[: len(new)]
            self.ids |= dict(zip(new, (id for id in ids if id in edited), strict=False))

    def _learn_keys(self) -> None:
        """Fill in the keys of puzzles from a lock of version 1, as far as the orders show them."""
        lock, by_recipe = self._lock, {order.request.recipe: order for order in self._orders}
        if all(puzzle.latest.keys is not None for puzzle in lock.puzzles.values()):
            return
        by_recipe = {recipe_in_1_0(order): order for order in by_recipe.values()} | by_recipe
        known = {puzzle.latest.recipe for puzzle in lock.puzzles.values()}
        edited = [o for recipe, o in by_recipe.items() if recipe == o.request.recipe not in known]
        found: dict[str, Mapping[str, str] | None] = {}
        for id, (latest, *earlier) in [(id, p.snapshots) for id, p in lock.puzzles.items()]:
            if latest.keys is not None:
                continue
            if order := by_recipe.get(latest.recipe):
                overruled = overruled_clues(order, latest.corrections)
                latest = replace(latest, keys=order.request.keys, overruled=overruled)
            elif lock.puzzles[id].status == "printed":
                if latest.recipe not in found:
                    found[latest.recipe] = _keys_before_edit(latest, edited)
                latest = replace(latest, keys=found[latest.recipe])
            lock.update(id, snapshots=(latest, *earlier))


def _keys_before_edit(snapshot: Snapshot, orders: Sequence[Order]) -> Mapping[str, str] | None:
    for order in (order for order in orders if order.kind is snapshot.kind):
        if not order.texts or likeness(order.texts, snapshot.identity):
            keys = keys_before_edit(order.request, snapshot.recipe, snapshot.frozen)
            if keys is not None:
                return keys
    return None


def _gaps(items: Iterable[T], anchor: Callable[[T], str | None]) -> dict[str, list[T]]:
    """Group the items that are no anchors by the nearest anchor above them."""
    gaps: dict[str, list[T]] = defaultdict(list)
    above = ""
    for item in items:
        if name := anchor(item):
            above = name
        else:
            gaps[above].append(item)
    return gaps


def _aligned(before: list[Any], now: list[Any]) -> Iterator[tuple[int, int]]:
    """Yield the pairs of indexes at which two lists match, as a diff would align them."""
    shortest = min(len(before), len(now))
    head = next((n for n in range(shortest) if before[n] != now[n]), shortest)
    tail = next((n for n in range(shortest - head) if before[~n] != now[~n]), shortest - head)
    middles = before[head : len(before) - tail], now[head : len(now) - tail]
    yield from ((n, n) for n in range(head))
    for old, new, size in SequenceMatcher(None, *middles, autojunk=False).get_matching_blocks():
        yield from ((head + old + n, head + new + n) for n in range(size))
    yield from ((len(before) - n, len(now) - n) for n in range(tail, 0, -1))


def with_ids(orders: Sequence[Order], lock: Lock) -> dict[Order, Order]:
    """Return each order with the id of its locked puzzle, or with one that the lock has not had."""
    ids, taken, result = Matching(orders, lock).ids, set(lock.puzzles), {}
    for order in orders:
        if order in ids:
            result[order] = replace(order, locked_id=ids[order])
        else:
            copy = next(n for n in count(order.copy) if new_id(order.recipe, n) not in taken)
            taken.add(new_id(order.recipe, copy))
            result[order] = replace(order, copy=copy)
    return result
