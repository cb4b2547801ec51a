"""Refuse a book that its printer would, for reasons that preflight cannot see in the PDF."""

import math

from cluepress.book.document import Document
from cluepress.book.printers import printer
from cluepress.core.diagnostics import Diagnostic, Report, fault
from cluepress.core.wording import counted, some
from cluepress.page.frame import Frame


def check_printable(document: Document, frames: list[Frame]) -> None:
    _refuse_missing_clues(document)
    _check_page_count(document, frames)


def _refuse_missing_clues(document: Document) -> None:
    """A teacher can write a clue on an empty line, but the buyer of a book cannot."""
    checks = Report()
    for number, entry in enumerate(document.entries, 1):
        if unclued := entry.puzzle.unclued:
            message = f"Puzzle {number} cannot go to a printer with no clue for {some(unclued)}."
            hint = (
                "Write a clue for each.\nIt goes in as `WORD: its clue`, or with `cluepress proof`."
            )
            checks.add(Diagnostic("error", message, hint, _about=entry.puzzle).at(entry.place))
    checks.raise_errors()


def _check_page_count(document: Document, frames: list[Frame]) -> None:
    """Refuse a book that has too few or too many pages for its printer."""
    assert document.book is not None and document.book.printer
    rules = printer(document.book.printer)
    least, most = rules.page_limits(*document.style.page_size, document.book.stock)
    if least <= len(frames) <= most:
        return
    per_puzzle = sum(bool(frame.puzzles) for frame in frames) / len(document.entries)
    if len(frames) < least:
        limit = f"at least {least}"
        hint = f"Add {counted(math.ceil((least - len(frames)) / per_puzzle), 'puzzle')} like these"
    else:
        limit = f"at most {most}"
        hint = f"Take out {counted(math.ceil((len(frames) - most) / per_puzzle), 'puzzle')}"
    raise fault(
        f"The book has {len(frames)} pages, and {rules.title} prints {limit}.",
        f"{hint}, or do without a `printer` to build it as it is.",
        document.node.at("printer"),
    )
