"""Lay out a scramble's answer key, and its part of a book's "How to Solve"."""

from cluepress.kinds.listed.answer_key import numbered_band
from cluepress.kinds.scramble.layout import Typesetter
from cluepress.kinds.scramble.model import Scramble, ScrambledWord
from cluepress.kinds.scramble.phrases import ScramblePhrases
from cluepress.page.flow import Band
from cluepress.page.style import Style
from cluepress.page.text import Span, paragraph, prose

_EXAMPLE = Scramble(
    words=(ScrambledWord(text="melon", letters="MELON", jumbles=("NOMLE",), given=1),)
)


def answer_key(
    puzzle: Scramble, style: Style, size: float, width: float, height: float
) -> list[Band]:
    words = [[Span(style.cased(word), style.fonts.regular)] for word in puzzle.spellings]
    message = paragraph([Span(puzzle.message, style.fonts.bold)], size, width)
    return [numbered_band(words, style, size, width), Band(message, gap=size * 0.4)]


def how_to(style: Style, size: float, width: float) -> list[Band]:
    phrases = ScramblePhrases.of(style.phrases)
    text = Band(prose(phrases.scramble_how_to, style.fonts, size, width), gap=size * 0.5)
    if not phrases.scramble_example:
        return [text]
    item = Typesetter(_EXAMPLE, style, style.sizes.cell * 1.2, width).item(0)
    example = prose(phrases.scramble_example, style.fonts, size, width)
    return [text, Band([item], gap=size * 0.7), Band(example, gap=size * 0.7)]
