"""Lay out the labelled list of answers in an answer key."""

from collections.abc import Sequence

from cluepress.kinds.clued.puzzle import QuotationPuzzle, label
from cluepress.page.elements import in_columns
from cluepress.page.flow import Band
from cluepress.page.frame import DARK
from cluepress.page.plain_text import wrapped
from cluepress.page.style import Style
from cluepress.page.text import Span


def answers_band(answers: Sequence[list[Span]], style: Style, size: float, width: float) -> Band:
    face = style.fonts.regular
    items = [[Span(f"{label(n)}.", face, DARK), *spans] for n, spans in enumerate(answers)]
    indent = max(face.width(item[0].text, size) for item in items) + size * 0.45
    return in_columns(items, size, width, indent)


def answers_as_text(puzzle: QuotationPuzzle, style: Style, columns: int) -> list[str]:
    return [
        line
        for index, answer in enumerate(puzzle.answers)
        for line in wrapped(style.cased(answer.spelling), columns, f"{label(index)}. ")
    ]
