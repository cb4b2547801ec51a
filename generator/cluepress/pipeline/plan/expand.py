"""Flatten a spec into a list of items, reading its files and tables and passing defaults down."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from cluepress.book.spec import BookSpec
from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Place, Report, fault
from cluepress.core.paths import real
from cluepress.core.wording import nearest, suggest
from cluepress.kinds.base import AnyKind
from cluepress.kinds.registry import DEFAULT_KIND, all_kinds, kind_named, kind_names
from cluepress.pipeline.plan.defaults import Fields, defaults_for, overridden, read_defaults
from cluepress.pipeline.plan.folders import specs_named
from cluepress.pipeline.plan.inputs import read_spec
from cluepress.pipeline.plan.mix import keys_by_kind, mixed_kinds, warn_of_missing_kinds
from cluepress.pipeline.plan.orders import Failure
from cluepress.spec.model import Role
from cluepress.spec.node import Node, key_name
from cluepress.spec.validate import check_version, validate

PASSED_DOWN = ("seed", "layout", "paper", "language", "spell_umlauts")
_MOST_ITEMS = 3 * limits.BOOK_PUZZLES  # This counts sections, and files that hold no puzzle.


class Book(NamedTuple):
    spec: BookSpec
    node: Node
    inherited: Fields  # Its puzzles take these keys unless they have their own.


class UncheckedPuzzle(NamedTuple):
    """A puzzle has its own keys and its book's defaults, neither of them checked yet."""

    kind: AnyKind
    node: Node
    inherited: Fields
    row: int | None  # This is its row number, if it came from a table.
    # A lock records these in place of the keys of the same name, and so ignores their changes. With
    # `difficulty: rising` here, a locked puzzle stays although its share of the rise has shifted.
    # None stands for a key that the user did not write.
    as_written: Mapping[str, str | None] = {}


class UncheckedSection(NamedTuple):
    node: Node


class IncludedBook(NamedTuple):
    """This is a book in another file, with the range of the items that came from it."""

    path: Path
    book: Book
    start: int  # This is the index of its first item.
    stop: int


class TooManyPuzzles(Exception):
    """Raise this to abandon a plan that has too many items. Other errors lose only one item."""


def kind_in(node: Node, inherited: Fields) -> AnyKind | None:
    """Return the kind that a spec names or implies (a mix's first), or None for a book."""
    if not isinstance(node.value, dict):
        raise fault(
            "A puzzle's file is made of `key: value` lines, and this is not.",
            "Begin with `kind: acrostic`. A quotation over its answers goes in a .txt file.",
            node.place,
        )
    fields = inherited | node.fields()
    if "kind" in fields and key_name(str(fields["kind"].value)) == "lock":
        message = "This is a book's lock, not the book itself."
        raise fault(message, "Name the book's own file.", fields["kind"].place)
    check_version(node)
    if "mix" in node.fields():
        return mixed_kinds(node)[0]
    if "kind" in fields:
        typed, place = str(fields["kind"].plain()), fields["kind"].place
        if key_name(typed) != "book" and not kind_named(typed):
            hint = suggest(key_name(typed), [*kind_names(), "book"])
            raise fault(f"There is no kind `{typed[:40]}`.", hint, place)
        return kind_named(typed)
    if "puzzles" in node.fields():
        return None
    guess = _guess_kind(node.fields()) or _guess_kind(fields)
    if guess:
        return guess
    if "from" in fields:
        return kind_named(DEFAULT_KIND)
    place = next((v.place for k, v in fields.items() if nearest(k, ["kind"])), node.place)
    raise fault(
        "`kind` is missing.", "Add `kind: acrostic`, `kind: wordgrid` or `kind: book`.", place
    )


def _guess_kind(keys: Fields) -> AnyKind | None:
    """Guess a spec's kind from its keys, preferring a later kind only if it matches more."""
    guess, matched = None, set[str]()
    for kind in all_kinds():
        if (found := keys.keys() & kind.spec.keys_with(Role.TELLING)) > matched:
            guess, matched = kind, found
    return guess


def read_book(node: Node, inherited: Fields, report: Report) -> Book:
    subreport = Report()
    checked = validate(BookSpec, node.without("kind"), subreport, ("puzzles",))
    if checked is None:
        raise CluepressError(subreport.diagnostics)
    report.absorb(subreport)
    spec, node = checked
    fields = node.fields()
    defaults = read_defaults(fields["defaults"], report) if "defaults" in fields else {}
    passed = {name: fields[name] for name in PASSED_DOWN if name in fields}
    return Book(spec, node, overridden(inherited, passed | defaults))


def no_puzzles(book: Node) -> CluepressError:
    return fault("The book has no puzzles.", "List some under `puzzles`.", book.at("puzzles"))


class Expansion:
    """Collect a book's puzzles and sections in `items`, and note the books that it includes."""

    def __init__(self, path: Path | None, report: Report) -> None:
        self.items: list[UncheckedPuzzle | UncheckedSection | Failure] = []
        self.books: list[IncludedBook] = []
        self._report = report
        self._open_files = [real(path)] if path else []
        self._visits = 0
        # Books within books may name a file thousands of times, and Windows is slow to find one.
        self._real, self._specs_named = cache(real), cache(partial(specs_named, report=report))

    def add_book(self, book: Book) -> list[int]:
        """Add a book's items, and return how many there were after each entry of `puzzles`."""
        items, ends = book.node.find("puzzles").value, []
        if not items or not isinstance(items, list):
            raise no_puzzles(book.node)
        for item in items:
            with self._one_item(item.place):
                if isinstance(item.value, str):
                    self._add_files(item.value, item.place, book.inherited)
                elif "section" in item.fields():
                    self.items.append(UncheckedSection(item))
                else:
                    self.add_spec(item, book.inherited)
            ends.append(len(self.items))
        return ends

    def add_spec(self, node: Node, inherited: Fields, path: Path | None = None) -> None:
        kind = kind_in(node, inherited)
        if kind is None:
            book, start = read_book(node, inherited, self._report), len(self.items)
            self.add_book(book)
            if path:
                self.books.append(IncludedBook(path, book, start, len(self.items)))
        elif "mix" in node.fields():
            self._add_mix(node, inherited)
        elif "from" in node.fields():
            self._add_table(kind, node, inherited)
        else:
            self.items.append(UncheckedPuzzle(kind, node, inherited, None))

    def _add_mix(self, node: Node, inherited: Fields) -> None:
        kinds, start = mixed_kinds(node), len(self.items)
        if "from" not in node.fields():
            warn_of_missing_kinds(node, kinds, self._report)
            nodes = keys_by_kind(node, kinds)
            self.items += [UncheckedPuzzle(kind, nodes[kind], inherited, None) for kind in kinds]
            return
        # The table is read for the first kind, and its rows are then dealt out among them all.
        self._add_table(kinds[0], node.without("mix"), inherited)
        for (index, row), kind in zip(enumerate(self.items[start:], start), cycle(kinds)):
            if isinstance(row, UncheckedPuzzle):
                self.items[index] = row._replace(
                    kind=kind, node=keys_by_kind(row.node, kinds)[kind]
                )

    @contextmanager
    def _one_item(self, place: Place) -> Iterator[None]:
        self._visits += 1
        if self._visits + len(self.items) > 2 * _MOST_ITEMS:
            raise TooManyPuzzles(place)
        try:
            yield
        except CluepressError as error:
            self._report.record(error, place)
            self.items.append(Failure(place))

    def _add_files(self, typed: str, place: Place, inherited: Fields) -> None:
        book = self._open_files[-1] if self._open_files else None
        for path in self._specs_named(typed, place, book):
            with self._one_item(place):
                self._add_file(path, place, inherited)

    def _add_file(self, path: Path, place: Place, inherited: Fields) -> None:
        subreport = Report(inputs=self._report.inputs)
        with subreport.catching(place):
            node = read_spec(path, subreport)
        subreport.raise_errors()
        self._report.absorb(subreport)
        if self._real(path) in self._open_files:
            message = f"Books include each other: {path} is already being read."
            raise fault(message, "Remove it from one of them.", place)
        if len(self._open_files) >= limits.NESTING:
            message = f"Books within books are over the limit of {limits.NESTING} deep."
            raise fault(message, "List the puzzles in one book.", place)
        self._open_files.append(self._real(path))
        try:
            self.add_spec(node, inherited, path)
        finally:
            self._open_files.pop()

    def _add_table(self, kind: AnyKind, node: Node, inherited: Fields) -> None:
        from cluepress.pipeline.plan.rows import table_rows  # A plain build does not need it.

        subreport = Report()
        with subreport.catching(node.at("from")):
            for row in table_rows(kind, node, defaults_for(kind, inherited), subreport):
                self.items.append(UncheckedPuzzle(row.kind, row.node, inherited, row.number))
                if len(self.items) > _MOST_ITEMS:
                    raise TooManyPuzzles(row.node.place)
        self._report.absorb(subreport)
        errors = (d for d in subreport.diagnostics if d.severity == "error")
        self.items += [Failure(Place(d.file, d.line)) for d in errors]
