"""Lay out a word search's answer key, and its part of a book's "How to Solve"."""

from dataclasses import replace

from cluepress.kinds.listed.answer_key import numbered_band
from cluepress.kinds.word_search.drawing import extent, grid_block
from cluepress.kinds.word_search.grid import Position
from cluepress.kinds.word_search.layout import passage_bands, word_band
from cluepress.kinds.word_search.model import PlacedWord, WordSearch
from cluepress.kinds.word_search.phrases import WordSearchPhrases
from cluepress.page.flow import Band, side_by_side, stacked
from cluepress.page.style import Style
from cluepress.page.text import Span, marked_up, paragraph, prose

_LETTER = 0.66
_LONE_LETTER = 0.6
_LARGE_PITCH = 1.4  # In large print, letters are this many ems apart, so that rings clear them.
_LEAST_BESIDE = 12  # Notes go beside the grid if they have this many ems.

_EXAMPLE = WordSearch(
    grid=("SOLVE", "TFRAN", "HIUDJ", "ELPNO", "ROBAY"),
    words=tuple(
        PlacedWord(text=word, letters=word, position=Position(*position))
        for word, position in {
            "SOLVE": (0, 0, "e"),
            "ENJOY": (0, 4, "s"),
            "FUN": (1, 1, "se"),
        }.items()
    ),
)


def _least_pitch(style: Style) -> float:
    return style.reading_size * _LARGE_PITCH if style.is_large_print else style.least_size * 1.35


def narrowest_key(puzzle: WordSearch, style: Style, size: float) -> float:
    return extent(puzzle.columns) * _least_pitch(style)


def _notes(puzzle: WordSearch, style: Style, size: float, width: float, lists: bool) -> list[Band]:
    """Lay out the message, and the words if the page kept them back or if `lists` is true."""
    bands = [Band(paragraph([Span(puzzle.message, style.fonts.bold)], size, width))]
    words = [puzzle.shown(word, style) for word in puzzle.in_order()]
    if puzzle.quote and (puzzle.hints != "words" or puzzle.full_quote):
        bands += passage_bands(puzzle, style, size, width, is_key=True)
    elif puzzle.hints == "clues":
        bands.append(
            numbered_band([[Span(w, style.fonts.regular)] for w in words], style, size, width)
        )
    elif puzzle.hints != "words" or lists:
        bands.append(word_band(words, style, size, width))
    bands.append(Band(paragraph(marked_up(puzzle.copyright, style.fonts), size, width)))
    return [replace(band, gap=size * 0.5) for band in bands if band.blocks]


def answer_key(
    puzzle: WordSearch, style: Style, size: float, width: float, height: float
) -> list[Band]:
    """Fit three keys down a page where the type allows, or two that have the page's width.

    A key that is alone on its page has as large a grid as its notes leave room for.
    """
    is_wide = width > style.area.width * 0.6
    share = 0.46 if is_wide and (style.is_large_print or not style.bound) else 0.3
    tall = style.area.height * share - size * 3.5
    pitch = max(_least_pitch(style), min(tall / extent(puzzle.rows), size * 2))
    pitch = min(pitch, width / extent(puzzle.columns), (height - size * 5) / extent(puzzle.rows))
    least = max(
        min(style.least_size, pitch), min(size, pitch / _LARGE_PITCH) * style.is_large_print
    )
    letter = max(round(pitch * _LETTER, 1), round(least, 1))
    own, gap = extent(puzzle.columns) * pitch, size * 0.6
    if style.is_lone_key:
        beneath = _notes(puzzle, style, size, width, lists=not style.bound)
        room = height - size * 5 - stacked(beneath).height
        most = style.sizes.max_cell * 1.2
        if (wide := min(width / extent(puzzle.columns), room / extent(puzzle.rows), most)) > pitch:
            letter = max(letter, round(wide * _LONE_LETTER, 1))
            grid = grid_block(puzzle, style, wide, letter, width, is_key=True)
            return [Band([grid], gap=gap), *beneath]
    if is_wide and (rest := width - own - size * 1.5) >= size * _LEAST_BESIDE:
        grid = grid_block(puzzle, style, pitch, letter, own, is_key=True)
        notes = stacked(_notes(puzzle, style, size, rest, lists=True))
        if notes.height > grid.height and puzzle.hints == "words":
            notes = stacked(_notes(puzzle, style, size, rest, lists=False) or [Band([])])
        if 0 < notes.height <= grid.height:
            return [Band([side_by_side((0, grid), (width - rest, notes))], gap=gap)]
    grid = grid_block(puzzle, style, pitch, letter, width, is_key=True)
    return [Band([grid], gap=gap), *_notes(puzzle, style, size, width, is_wide and not style.bound)]


def how_to(style: Style, size: float, width: float) -> list[Band]:
    text, pitch = WordSearchPhrases.of(style.phrases).word_search_how_to, size * 1.6
    own = extent(_EXAMPLE.columns) * pitch
    if not style.language.is_bundled:
        return [Band(prose(text, style.fonts, size, width), gap=size * 0.5)]
    example = grid_block(_EXAMPLE, style, pitch, size, own, is_key=True)
    if (rest := width - own - size) < size * 20:
        lines = prose(text, style.fonts, size, width)
        return [Band(lines, gap=size * 0.5), Band([example], gap=size * 0.5)]
    words = stacked([Band(prose(text, style.fonts, size, rest))])
    return [Band([side_by_side((0, words), (width - own, example))], gap=size * 0.5)]
