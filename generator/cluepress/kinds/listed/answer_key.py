"""Lay out a numbered list of words in an answer key."""

from collections.abc import Iterable, Sequence

from cluepress.page.elements import in_columns
from cluepress.page.flow import Band
from cluepress.page.frame import DARK
from cluepress.page.plain_text import wrapped
from cluepress.page.style import Style
from cluepress.page.text import Span


def numbered_band(words: Sequence[list[Span]], style: Style, size: float, width: float) -> Band:
    face = style.fonts.regular
    items = [[Span(f"{n}.", face, DARK), *spans] for n, spans in enumerate(words, 1)]
    return in_columns(items, size, width, face.width(f"{len(words)}.", size) + size * 0.45)


def numbered_text(words: Iterable[str], columns: int) -> list[str]:
    return [line for n, word in enumerate(words, 1) for line in wrapped(word, columns, f"{n}. ")]
