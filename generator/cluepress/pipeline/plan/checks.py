"""Check a book's own keys, and turn each of its items into orders or failures."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cluepress.book.printers import printer
from cluepress.book.spec import BookSpec, SectionSpec
from cluepress.content.context import Context
from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Remedy, Report
from cluepress.export.options import Options
from cluepress.kinds.capabilities import HasVersions, Splits
from cluepress.language.language import ENGLISH, Language
from cluepress.page.style import Style, load_style
from cluepress.pipeline.lock.finding import own_seed
from cluepress.pipeline.lock.lock import Lock
from cluepress.pipeline.plan.characters import check_characters
from cluepress.pipeline.plan.defaults import defaults_for, with_defaults
from cluepress.pipeline.plan.expand import (
    Book,
    Expansion,
    TooManyPuzzles,
    UncheckedPuzzle,
)
from cluepress.pipeline.plan.ids import Copies, Request, deciding_values, recipe_of
from cluepress.pipeline.plan.known_keys import phrase_owners
from cluepress.pipeline.plan.lists import with_lists
from cluepress.pipeline.plan.orders import (
    Failure,
    Item,
    Order,
    with_row_number,
)
from cluepress.pipeline.plan.rising import RISING, rising_steps, starting_easy
from cluepress.pipeline.plan.spelling import check_spelling
from cluepress.pipeline.plan.styles import Styles
from cluepress.spec.model import Role
from cluepress.spec.node import Node
from cluepress.spec.validate import validate

_STARTERS_AUTHOR = "Your Name"  # Books that were started with version 1.0 may still have it.


class Checks:
    """This checks one book's items in turn, counting its puzzles and the copies of each recipe."""

    def __init__(self, book: Book | None, options: Options, report: Report) -> None:
        self._options, self._report = options, report
        self._bound_book = book.node.place if book and not book.spec.loose_sheets else None
        self._seed = own_seed(book.spec) if book else 0
        self._styles = Styles(options, for_printer=bool(book and book.spec.printer))
        self._copies = Copies()
        self._puzzles = 0
        self._misspelled = set[str]()
        self._is_mixed = False
        self.style = (
            self._styles.of_book(book, report)
            if book
            else load_style(phrase_owners, None, None, report)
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
        self._is_mixed = bool(self._bound_book) and len(kinds) > 1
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
            groups.append([item for step in each for item in self._puzzle(step, locks[number])])
        return groups

    def _section(self, node: Node) -> SectionSpec | Failure:
        errors = self._report.errors
        checked = validate(SectionSpec, node, self._report)
        self._check_characters(node, SectionSpec.key_names(), self.style, self._report)
        return checked[0] if checked and self._report.errors == errors else Failure(node.place)

    def _puzzle(self, keys: UncheckedPuzzle, locks: Sequence[Lock]) -> Sequence[Order | Failure]:
        kind, subreport = keys.kind, Report()
        keys = keys._replace(node=with_lists(kind, keys.node, subreport))
        if subreport.errors:
            self._report.absorb(subreport)
            return [Failure(keys.node.place)]
        checked = validate(kind.spec, keys.node, subreport, kind.spec.keys_with(Role.ESSENTIAL))
        spec, node = checked or (None, keys.node)
        language = Language(spec.language) if spec else ENGLISH
        style = self._styles.of(node.fields(), spec and spec.paper, language, subreport, kind)
        style = replace(style, is_mixed=True) if self._is_mixed else style
        errors = subreport.errors
        printed, clued = kind.spec.keys_with(Role.PRINTED), kind.spec.keys_with(Role.CLUES)
        self._check_characters(node, [k for k in printed if k not in clued], style, subreport)
        can_be_made = subreport.errors == errors
        # A puzzle with a stray character in a clue is still made, so the editor can show the clue.
        self._check_characters(node, [k for k in printed if k in clued], style, subreport)
        if spec:
            check_spelling(kind, spec, node, self._misspelled, subreport)
        subreport.diagnostics = [
            with_row_number(d, keys.row, node.place) for d in subreport.diagnostics
        ]
        self._report.absorb(subreport)
        self._add_puzzles(getattr(spec, "count", 1), node)
        if spec is None or not can_be_made:
            return [Failure(node.place)]
        orders = self._orders_for(keys._replace(node=node), spec, style, locks)
        return [Failure(o.node.place, o) for o in orders] if subreport.errors else orders

    def _seeded(self, keys: UncheckedPuzzle, spec: Any, locks: Sequence[Lock]) -> tuple[Any, Node]:
        """Return the spec with the seed that it is made from, and the seed of its neighbours."""
        kind, node = keys.kind, keys.node
        usual_seed = defaults_for(kind, keys.inherited).get("seed")
        book_seed = locks[0].book.seed if locks else self._seed
        if book_seed and "seed" not in spec.model_fields_set and kind.is_generated(spec):
            spec = spec.model_copy(update={"seed": book_seed})
        usual_seed = usual_seed or Node.of(book_seed, node.place)
        if self._options.seed is not None:
            spec = spec.model_copy(update={"seed": self._options.seed})
            usual_seed = Node.of(spec.seed, node.place)
        return spec, usual_seed

    def _orders_for(
        self, keys: UncheckedPuzzle, spec: Any, style: Style, locks: Sequence[Lock]
    ) -> list[Order]:
        """Return an order for each part, copy or version that a valid spec asks for."""
        kind, node, count = keys.kind, keys.node, getattr(spec, "count", 1)
        spec, usual_seed = self._seeded(keys, spec, locks)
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
            written = {
                name: Node(t, node.at(name), is_from_book=True)
                for name, t in keys.as_written.items()
                if t
            }
            fields = {name: v for name, v in node.fields().items() if name not in unwritten}
            node = Node(fields | written, node.place)
        return [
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

    def _add_puzzles(self, count: int, node: Node) -> None:
        self._puzzles += count
        if self._puzzles > limits.BOOK_PUZZLES:
            raise TooManyPuzzles(node.place)

    def _check_characters(
        self, node: Node, keys: Sequence[str], style: Style, report: Report
    ) -> None:
        check_characters(node, keys, style.fonts if self._options.has_pages else None, report)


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
