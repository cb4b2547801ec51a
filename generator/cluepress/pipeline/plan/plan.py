"""Turn a parsed spec into a plan, in which each puzzle is validated, styled and given an id."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate
from pathlib import Path

from cluepress.book.printers import printer
from cluepress.book.spec import BookSpec, SectionSpec
from cluepress.content.context import Context
from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Diagnostic, Place, Remedy, Report, fault
from cluepress.export.options import Options
from cluepress.kinds.base import AnyKind
from cluepress.kinds.capabilities import HasVersions, Splits
from cluepress.language.language import ENGLISH, Language
from cluepress.page.layout import Layout
from cluepress.page.style import Style, load_style
from cluepress.pipeline.lock.file import LockCache
from cluepress.pipeline.lock.finding import lock_for, own_seed
from cluepress.pipeline.lock.lock import Lock
from cluepress.pipeline.lock.matching import with_ids
from cluepress.pipeline.plan.characters import check_characters
from cluepress.pipeline.plan.defaults import defaults_for, with_defaults
from cluepress.pipeline.plan.expand import (
    Book,
    Expansion,
    IncludedBook,
    TooManyPuzzles,
    UncheckedPuzzle,
    kind_in,
    no_puzzles,
    read_book,
)
from cluepress.pipeline.plan.ids import Copies, Request, deciding_values, recipe_of
from cluepress.pipeline.plan.included import with_included_puzzles
from cluepress.pipeline.plan.known_keys import phrase_owners
from cluepress.pipeline.plan.lists import with_lists
from cluepress.pipeline.plan.orders import (
    Failure,
    Item,
    Order,
    Plan,
    order_in,
    orders_in,
    with_orders,
    with_row_number,
)
from cluepress.pipeline.plan.rising import RISING, rising_steps, starting_easy
from cluepress.spec.model import Role
from cluepress.spec.node import Node
from cluepress.spec.validate import validate

_STARTERS_AUTHOR = "Your Name"  # Books that were started with version 1.0 may still have it.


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
    checks = _Checks(book, options, report)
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
        checks = _Checks(self._book, self._options, Report())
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


class _Checks:
    """Check a book's own keys, and then turn each item's keys into orders or failures."""

    def __init__(self, book: Book | None, options: Options, report: Report) -> None:
        self._options, self._report = options, report
        self._for_printer = bool(book and book.spec.printer)
        self._bound_book = book.node.place if book and not book.spec.loose_sheets else None
        self._seed = own_seed(book.spec) if book else 0
        self._styles: dict[object, tuple[Style, Report]] = {}
        self._copies = Copies()
        self._puzzles = 0
        self.style = (
            self._book_style(book) if book else load_style(phrase_owners, None, None, report)
        )
        if book:
            self._check_characters(book.node, BookSpec.keys_with(Role.PRINTED), self.style, report)
            _check_printer(book.spec, book.node, self.style, report)

    def groups_for(
        self, expansion: Expansion, locks: Sequence[Sequence[Lock]]
    ) -> list[Sequence[Item]]:
        """Return what each of an expansion's items asks for. `locks` has each one's locks."""
        items = {
            n: keys for n, keys in enumerate(expansion.items) if isinstance(keys, UncheckedPuzzle)
        }
        kinds = {keys.kind for keys in items.values()}
        nodes = {n: with_defaults(k.kind, k.node, k.inherited, kinds) for n, k in items.items()}
        implied = starting_easy(items, nodes, self._bound_book) if self._bound_book else {}
        steps, groups = rising_steps(nodes | implied), list[Sequence[Item]]()
        for number, keys in enumerate(expansion.items):
            if not isinstance(keys, UncheckedPuzzle):
                groups.append([keys if isinstance(keys, Failure) else self._section(keys.node)])
                continue
            written = {"difficulty": None if number in implied else RISING}
            keys = keys._replace(as_written=written if number in steps else {})
            each = (keys._replace(node=node) for node in steps.get(number, [nodes[number]]))
            groups.append([item for step in each for item in self._orders(step, locks[number])])
        return groups

    def _section(self, node: Node) -> SectionSpec | Failure:
        errors = self._report.errors
        checked = validate(SectionSpec, node, self._report)
        self._check_characters(node, SectionSpec.key_names(), self.style, self._report)
        return checked[0] if checked and self._report.errors == errors else Failure(node.place)

    def _orders(self, keys: UncheckedPuzzle, locks: Sequence[Lock]) -> Sequence[Order | Failure]:
        kind, subreport = keys.kind, Report()
        keys = keys._replace(node=with_lists(kind, keys.node, subreport))
        if subreport.errors:
            self._report.absorb(subreport)
            return [Failure(keys.node.place)]
        checked = validate(kind.spec, keys.node, subreport, kind.spec.keys_with(Role.ESSENTIAL))
        spec, node = checked or (None, keys.node)
        language = Language(spec.language) if spec else ENGLISH
        style = self._style(node.fields(), spec and spec.paper, language, subreport, kind)
        errors = subreport.errors
        printed, clued = kind.spec.keys_with(Role.PRINTED), kind.spec.keys_with(Role.CLUES)
        self._check_characters(node, [k for k in printed if k not in clued], style, subreport)
        can_be_made = subreport.errors == errors
        # A puzzle with a stray character in a clue is still made, so the editor can show the clue.
        self._check_characters(node, [k for k in printed if k in clued], style, subreport)
        subreport.diagnostics = [
            with_row_number(d, keys.row, node.place) for d in subreport.diagnostics
        ]
        self._report.absorb(subreport)
        count = getattr(spec, "count", 1)
        self._add_puzzles(count, node)
        if spec is None or not can_be_made:
            return [Failure(node.place)]
        usual_seed = defaults_for(kind, keys.inherited).get("seed")
        book_seed = locks[0].book.seed if locks else self._seed
        if book_seed and "seed" not in spec.model_fields_set and kind.is_generated(spec):
            spec = spec.model_copy(update={"seed": book_seed})
        usual_seed = usual_seed or Node.of(book_seed, node.place)
        if self._options.seed is not None:
            spec = spec.model_copy(update={"seed": self._options.seed})
            usual_seed = Node.of(spec.seed, node.place)
        unwritten = [name for name, text in keys.as_written.items() if text is None]
        values = deciding_values(kind, spec) | dict(keys.as_written)
        request = Request.of(kind, spec, {k: v for k, v in values.items() if k not in unwritten})
        recipe = recipe_of(kind, spec) if keys.as_written else request.recipe
        parts = [spec]
        if isinstance(kind, Splits):
            # What goes wrong here goes wrong again in the making, and is reported then.
            with suppress(CluepressError):
                locked = (puzzle for lock in locks for puzzle in lock.made_from(request))
                parts = kind.parts(spec, Context(node, Report()), locked)
        self._add_puzzles(count * (len(parts) - 1), node)
        is_set = count > 1 and isinstance(kind, HasVersions) and kind.is_class_set(spec)
        specs = parts * (count if kind.is_generated(spec) else 1)
        if is_set:
            specs = [spec.model_copy(update={"class_version": n + 1}) for n in range(count)]
        copies = self._copies.take(recipe, kind, spec, usual_seed, len(specs))
        if keys.as_written:
            written = {name: Node(t, node.at(name)) for name, t in keys.as_written.items() if t}
            fields = {name: v for name, v in node.fields().items() if name not in unwritten}
            node = Node(fields | written, node.place)
        orders = [
            Order(
                kind,
                part,
                node,
                style,
                recipe,
                request,
                copy,
                keys.row,
                is_set * part.class_version,
            )
            for part, copy in zip(specs, copies, strict=True)
        ]
        return [Failure(node.place, order) for order in orders] if subreport.errors else orders

    def _add_puzzles(self, count: int, node: Node) -> None:
        self._puzzles += count
        if self._puzzles > limits.BOOK_PUZZLES:
            raise TooManyPuzzles(node.place)

    def _check_characters(
        self, node: Node, keys: Sequence[str], style: Style, report: Report
    ) -> None:
        check_characters(node, keys, style.fonts if self._options.has_pages else None, report)

    def _book_style(self, book: Book) -> Style:
        # These may be given among the defaults instead.
        names = ("layout", "paper", "language")
        look = {name: node for name, node in book.inherited.items() if name in names}
        look |= {name: node for name, node in book.node.fields().items() if name in look}
        checked = validate(Layout, Node(look, book.node.place).without("layout"), self._report)
        paper = checked[0].paper if checked and "paper" in checked[1].fields() else None
        language = Language(checked[0].language or "en") if checked else ENGLISH
        return self._style(look, paper, language, self._report)

    def _style(
        self,
        keys: Mapping[str, Node],
        paper: str | None,
        language: Language,
        report: Report,
        kind: AnyKind | None = None,
    ) -> Style:
        layout = keys.get("layout")
        paper_place = keys["paper"].place if "paper" in keys else Place()
        if self._options.layout:
            layout = Node(self._options.layout, Place("--layout"))
        paper = self._options.paper or paper
        cache_key = (layout and (repr(layout.plain()), layout.place.folder), paper, language, kind)
        if cache_key not in self._styles:
            subreport = Report()
            style = load_style(phrase_owners, layout, paper, subreport, language)
            if self._for_printer and "name_line" not in style.own:
                style = style.with_layout(name_line=False)
            style = style.for_kind(kind.name, kind.phrases) if kind else style
            self._styles[cache_key] = style, subreport
        style, subreport = self._styles[cache_key]
        place = Place("--paper") if self._options.paper else paper_place
        placed = [d if d.file or d.line else d.at(place) for d in subreport.diagnostics]
        report.absorb(Report(placed, subreport.inputs))
        return style


def _check_printer(book: BookSpec, node: Node, style: Style, report: Report) -> None:
    if book.printer and book.author == _STARTERS_AUTHOR:
        report.note(node.at("author"), f"The author is still “{book.author}”.", "Put yours in.")
    if book.printer and book.loose_sheets:
        bound = Remedy("Make a bound book", {"loose_sheets": None})
        loose = Remedy("Do without a printer", {"printer": None})
        report.error(node.at("printer"), "Loose sheets have no printer.", "", [bound, loose])
    elif book.printer and not (rules := printer(book.printer)).has_trim(*style.page_size):
        report.error(
            node.at("paper"),
            f"{rules.title} does not print books on {style.layout.paper} paper.",
            f"Choose `paper` from: {', '.join(rules.trim_names())}.",
        )
