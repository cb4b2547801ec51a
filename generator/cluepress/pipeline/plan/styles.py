"""Load the style of a book and of each of its puzzles, reading each layout only once."""

from __future__ import annotations

from collections.abc import Mapping

from cluepress.core.diagnostics import Place, Report
from cluepress.export.options import Options
from cluepress.kinds.base import AnyKind
from cluepress.language.language import ENGLISH, Language
from cluepress.page.layout import Layout
from cluepress.page.style import Style, load_style
from cluepress.pipeline.plan.expand import (
    Book,
)
from cluepress.pipeline.plan.known_keys import phrase_owners
from cluepress.spec.node import Node
from cluepress.spec.validate import validate


class Styles:
    def __init__(self, options: Options, for_printer: bool) -> None:
        self._options, self._for_printer = options, for_printer
        self._loaded: dict[object, tuple[Style, Report]] = {}

    def of_book(self, book: Book, report: Report) -> Style:
        # These may be given among the defaults instead.
        names = ("layout", "paper", "language")
        look = {name: node for name, node in book.inherited.items() if name in names}
        look |= {name: node for name, node in book.node.fields().items() if name in look}
        checked = validate(Layout, Node(look, book.node.place).without("layout"), report)
        paper = checked[0].paper if checked and "paper" in checked[1].fields() else None
        language = Language(checked[0].language or "en") if checked else ENGLISH
        return self.of(look, paper, language, report)

    def of(
        self,
        keys: Mapping[str, Node],
        paper: str | None,
        language: Language,
        report: Report,
        kind: AnyKind | None = None,
    ) -> Style:
        """Return the style that a puzzle's or a book's keys ask for, unless a flag overrules it."""
        layout = keys.get("layout")
        paper_place = keys["paper"].place if "paper" in keys else Place()
        if self._options.layout:
            layout = Node(self._options.layout, Place("--layout"))
        paper = self._options.paper or paper
        cache_key = (layout and (repr(layout.plain()), layout.place.folder), paper, language, kind)
        if cache_key not in self._loaded:
            subreport = Report()
            style = load_style(phrase_owners, layout, paper, subreport, language)
            if self._for_printer and "name_line" not in style.own:
                style = style.with_layout(name_line=False)
            style = style.for_kind(kind.name, kind.phrases) if kind else style
            self._loaded[cache_key] = style, subreport
        style, subreport = self._loaded[cache_key]
        place = Place("--paper") if self._options.paper else paper_place
        placed = [d if d.file or d.line else d.at(place) for d in subreport.diagnostics]
        report.absorb(Report(placed, subreport.inputs))
        return style
