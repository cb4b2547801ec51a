"""A puzzle that is made from a passage credits it, in its answer key and its frozen spec."""

from dataclasses import dataclass
from typing import Any

from cluepress.kinds.puzzle import Puzzle
from cluepress.language.markup import plain
from cluepress.page.flow import Band, Block
from cluepress.page.frame import DARK
from cluepress.page.plain_text import wrapped
from cluepress.page.style import Style
from cluepress.page.text import BASELINE, Span, marked_up, paragraph, wrap


@dataclass(frozen=True, kw_only=True)
class CreditedPuzzle(Puzzle):
    source: str = ""
    source_is_subject: bool = False
    full_quote: str = ""  # If this is set, the key shows it in place of the puzzle's own text.
    copyright: str = ""

    def credit_keys(self) -> dict[str, Any]:
        """Return the credit as keys of a frozen spec."""
        return {
            "source": self.source,
            "source_is_subject": self.source_is_subject or None,
            "full_quote": self.full_quote,
            "copyright": self.copyright,
        }


def credited_bands(
    puzzle: CreditedPuzzle, text: str, style: Style, size: float, width: float, *between: Band
) -> list[Band]:
    """Lay out a key's passage with its source, then the bands `between`, then its copyright."""
    text = puzzle.full_quote or text
    quote = _with_source(text, puzzle.source, puzzle.source_is_subject, style, size, width)
    rights = paragraph([Span(puzzle.copyright, style.fonts.regular, DARK)], size, width)
    return [Band(quote, gap=size * 0.4), *between, Band(rights, gap=size * 0.4)]


def credited_lines(puzzle: CreditedPuzzle, text: str, columns: int, *between: str) -> list[str]:
    """Return as plain text a key's passage and source, the lines `between`, and its copyright."""
    text = puzzle.full_quote or text
    lines = [part for line in text.split("\n") for part in wrapped(line, columns)]
    if puzzle.source:
        lines += wrapped(plain(puzzle.source), columns, _dash(puzzle.source_is_subject))
    lines += between
    return lines + (["", *wrapped(puzzle.copyright, columns)] if puzzle.copyright else [])


def _dash(is_subject: bool) -> str:
    """A dash would make a subject line look like an author."""
    return "" if is_subject else "— "


def _with_source(
    text: str, source: str, is_subject: bool, style: Style, size: float, width: float
) -> list[Block]:
    fonts = style.fonts
    quote = []
    gap = 0.0
    quote_size = size if style.is_large_print else size * 1.1
    for line in text.split("\n"):
        spans = [Span(line, fonts.regular)]
        quote += paragraph(spans, quote_size, width, gap=gap)
        gap = 0 if line else size * 0.5
    if source:
        credit = [Span(_dash(is_subject), fonts.regular), *marked_up(source, fonts)]
        # The source shares the quotation's last line where there is room.
        room = width - 2 * size - sum(last.width for last in wrap(spans, quote_size, width)[-1:])
        [first, *rest] = wrap(credit, size, width)
        if not rest and first.width <= room:
            quote[-1] = quote[-1].appended(
                *first.at(width - first.width, quote_size * BASELINE, size)
            )
        else:
            quote += paragraph(credit, size, width, align=1, gap=size * 0.15)
    return quote
