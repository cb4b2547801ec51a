"""Turn a parsed spec into a plan, in which each puzzle is validated, styled and given an id."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from pathlib import Path

from cluepress.book.spec import SectionSpec
from cluepress.core import limits
from cluepress.core.diagnostics import Diagnostic, Place, Report, fault
from cluepress.export.options import Options
from cluepress.pipeline.lock.file import LockCache
from cluepress.pipeline.lock.finding import lock_for
from cluepress.pipeline.lock.lock import Lock
from cluepress.pipeline.lock.matching import with_ids
from cluepress.pipeline.plan.checks import Checks
from cluepress.pipeline.plan.expand import (
    Book,
    Expansion,
    IncludedBook,
    TooManyPuzzles,
    kind_in,
    no_puzzles,
    read_book,
)
from cluepress.pipeline.plan.included import with_included_puzzles
from cluepress.pipeline.plan.orders import (
    Failure,
    Order,
    Plan,
    order_in,
    orders_in,
    with_orders,
)
from cluepress.spec.node import Node


def plan(
    node: Node,
    path: Path | None,
    misread: Sequence[Diagnostic],
    options: Options,
    report: Report,
    lock_cache: LockCache | None = None,
) -> Plan:
    """Return the plan for a spec from `path`. Items on the lines of `misread` errors will fail."""
    errors, expansion = report.errors, Expansion(path, report)
    book = None if kind_in(node, {}) else read_book(node, {}, report)
    checks = Checks(book, options, report)
    is_spoiled = report.errors > errors
    try:
        ends = expansion.add_book(book) if book and book.spec.puzzles else []
        if not book:
            expansion.add_spec(node, {})
        locks = _Locks(book, expansion, options, report)
        lock = locks.find_own(path, {} if lock_cache is None else lock_cache)
        groups = checks.groups_for(expansion, locks.of_items())
        items = [item for group in groups for item in group]
    except TooManyPuzzles as error:
        message = f"The book is over the limit of {limits.BOOK_PUZZLES:,} puzzles."
        raise fault(message, "Split it into volumes.", error.args[0]) from None
    if all(isinstance(item, SectionSpec) for item in items):
        # It still has a plan, so that the editor can add puzzles to it.
        report.absorb(Report(list(no_puzzles(node).diagnostics)))
    offsets = [0, *accumulate(map(len, groups))]
    for inner, known in locks.included:
        span = slice(offsets[inner.start], offsets[inner.stop])
        items[span] = with_included_puzzles(known, items[span], Place(str(inner.path)), report)
    if lock:
        items = with_orders(items, with_ids(orders_in(items), lock))
    starts = _misread_items(node, book, misread)
    if is_spoiled or not starts <= {o.node.place[:2] for o in map(order_in, items) if o}:
        items = [Failure(Place(node.place.file), order_in(item)) for item in items]
    items = [
        Failure(i.node.place, i) if isinstance(i, Order) and i.node.place[:2] in starts else i
        for i in items
    ]
    first = next(filter(None, map(order_in, items)), None)
    style = first.style if first and not book else checks.style
    name = path.stem if path else "puzzle"
    if book:
        origins = [bisect_right(ends, n) for n, group in enumerate(groups) for _ in group]
        return Plan(
            name, book.node, style, book.spec, items, lock, origins, path, options.drop_corrections
        )
    return Plan(name, node, style, None, items)


class _Locks:
    """Find the locks of a book and of those that it includes."""

    def __init__(
        self, book: Book | None, expansion: Expansion, options: Options, report: Report
    ) -> None:
        self._book, self._expansion, self._options, self._report = book, expansion, options, report
        self._own: Lock | None = None
        self.included: list[tuple[IncludedBook, Lock]] = []  # An inner book is before its outer.
        for inner in expansion.books:
            planner = partial(self._trial, inner.start, inner.stop)
            if lock := lock_for(inner.book, inner.path, planner, report, {}):
                self.included.append((inner, lock))

    def find_own(self, path: Path | None, cache: LockCache) -> Lock | None:
        book, planner = self._book, partial(self._trial, 0, len(self._expansion.items))
        if book and path:
            self._own = lock_for(book, path, planner, self._report, cache)
        elif book and book.spec.lock:
            message = "`lock` has no effect, because this book is not read from a file."
            self._report.warn(book.node.at("lock"), message, "Save the spec, and build that file.")
        return self._own

    def of_items(self, outermost: Lock | None = None) -> list[list[Lock]]:
        """Return the locks that may hold each item's puzzles, the nearest first."""
        own = list(filter(None, [outermost or self._own]))
        return [
            [lock for inner, lock in self.included if inner.start <= n < inner.stop] + own
            for n in range(len(self._expansion.items))
        ]

    def _trial(self, start: int, stop: int, lock: Lock) -> list[Order]:
        checks = Checks(self._book, self._options, Report())
        groups = checks.groups_for(self._expansion, self.of_items(lock))[start:stop]
        return orders_in(item for group in groups for item in group)


def _misread_items(
    node: Node, book: Book | None, misread: Sequence[Diagnostic]
) -> set[tuple[str, int | None]]:
    """Return the file and first line of each item with a syntax error, or line 0 if outside any."""
    items = node.find("puzzles").value if book else None
    starts = [item.place.line or 0 for item in items] if isinstance(items, list) else []
    keys = [value.place.line or 0 for value in node.fields().values()]
    found = (max((n for n in (*starts, *keys) if n <= (d.line or 0)), default=0) for d in misread)
    return {(node.place.file, 0 if line in keys else line) for line in found}
