"""Lay out a cryptogram's answer key, and its part of a book's "How to Solve"."""

from cluepress.kinds.credited import credited_bands
from cluepress.kinds.cryptogram.layout import Typesetter
from cluepress.kinds.cryptogram.model import Cryptogram
from cluepress.kinds.cryptogram.phrases import CryptogramPhrases
from cluepress.kinds.listed.answer_key import numbered_band
from cluepress.page.flow import Band
from cluepress.page.quotation import Quotation
from cluepress.page.style import Style
from cluepress.page.text import Span, prose

_EXAMPLE = Cryptogram(
    texts=(Quotation.parse("The tea is in the teapot."),),
    cipher=dict(zip("THEAISNPO", "RKMZDUGBW", strict=True)),
    given="ET",
)


def answer_key(
    puzzle: Cryptogram, style: Style, size: float, width: float, height: float
) -> list[Band]:
    face = style.fonts.regular
    if puzzle.words:
        words = [[Span(style.cased(word), face)] for word in puzzle.spellings]
        return [numbered_band(words, style, size, width)]
    return credited_bands(puzzle, puzzle.texts[0].text, style, size, width)


def how_to(style: Style, size: float, width: float) -> list[Band]:
    phrases = CryptogramPhrases.of(style.phrases)
    text = Band(prose(phrases.cryptogram_how_to, style.fonts, size, width), gap=size * 0.5)
    if not phrases.cryptogram_example:
        return [text]
    rows = Typesetter(_EXAMPLE, style, style.sizes.cell, width).rows(_EXAMPLE.texts[0], width)
    example = prose(phrases.cryptogram_example, style.fonts, size, width)
    return [text, Band(rows, gap=size * 0.7), Band(example, gap=size * 0.7)]
