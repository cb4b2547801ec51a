"""Lay out a word search's page: the grid, with its words beneath it or beside it."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cluepress.core.diagnostics import CluepressError, fault
from cluepress.kinds.word_search import wording
from cluepress.kinds.word_search.drawing import extent, grid_block
from cluepress.kinds.word_search.model import WordSearch
from cluepress.kinds.word_search.phrases import WordSearchPhrases
from cluepress.kinds.word_search.sizing import LEAST_LARGE_PITCH, LEAST_PITCH, TIGHTEST_LARGE_PITCH
from cluepress.page.blanks import Blanks
from cluepress.page.elements import (
    Heading,
    continuation,
    header,
    in_columns,
    line_spacing,
    writing_lines,
)
from cluepress.page.flow import Band, Block, columns_across, paginate, side_by_side, stacked
from cluepress.page.frame import Box, Mark
from cluepress.page.quotation import Quotation, Symbol
from cluepress.page.quotation_rows import NumberedQuotation, quote_band
from cluepress.page.style import Style
from cluepress.page.text import Span, marked_up, paragraph

_LETTER = 0.64  # A letter's size is this share of the distance between letters.
_LARGEST_PRINT_LETTER = 0.72
_LARGE_LETTER = 20
_AMPLE_PITCH = 24  # The list's type grows only while the letters stay this far apart.
_LIST_SCALES = (1.4, 1.2, 1.0)
_LARGE_SCALES = (1.375, 1.25, 1.125, 1.0)
_LARGEST_PRINT_SCALES = (1.75, 1.625, 1.5, *_LARGE_SCALES)
_BESIDE = 0.3  # A list beside the grid takes this share of the width.


class _Blank(Symbol):
    """This is a blank with neither a number nor a letter."""

    has_blank = True


class _Fit(NamedTuple):
    pitch: float
    size: float  # This is the size of the list's type.
    top: Band
    beneath: list[Band]
    beside: Block | None = None


def passage_bands(
    puzzle: WordSearch, style: Style, size: float, width: float, is_key: bool = False
) -> list[Band]:
    if not puzzle.quote:
        return []
    faces, blocks = (style.fonts.regular, style.fonts.bold), []
    for line in wording.passage_lines(puzzle, style, is_key):
        # Weight alone is hard to tell with poor sight, so large print has capitals too.
        marked = puzzle.language.capitals if style.is_large_print and not is_key else str
        spans = [Span(marked(text) if is_bold else text, faces[is_bold]) for text, is_bold in line]
        blocks += paragraph(spans, size, width, leading=1.4) or [Block.of(size * 0.6, [])]
    blocks += paragraph(marked_up(wording.credit(puzzle), style.fonts), size, width, align=1)
    return [Band(blocks)]


def word_band(items: list[str], style: Style, size: float, width: float, most: int = 5) -> Band:
    """Lay out words in even columns, with as few spare places as may be."""
    face = style.fonts.regular
    widest = max(face.width(item, size) for item in items) + 0.01
    most = max(1, min(most, len(items), int((width + size) // (widest + size))))
    count = math.ceil(len(items) / math.ceil(len(items) / most))
    column, pitch = columns_across(width, count, size)
    inset = max(0, column - widest) / 2
    lines = (paragraph([Span(i, face)], size, column - inset, x=inset, leading=1.3) for i in items)
    return Band([block for line in lines for block in line], count, pitch)


def _clue_band(puzzle: WordSearch, style: Style, size: float, width: float) -> Band:
    bold = style.fonts.bold
    items = [
        [Span(f"{n}.", bold), *marked_up(wording.clue_line(word, puzzle.language), style.fonts)]
        for n, word in enumerate(puzzle.words, 1)
    ]
    return in_columns(items, size, width, bold.width(f"{len(items)}. ", size) + size * 0.2)


def _message_bands(puzzle: WordSearch, style: Style, size: float, width: float) -> list[Band]:
    message = Quotation.parse(puzzle.message, puzzle.language)
    words = tuple(
        word._replace(symbols=tuple(_Blank("", 0) if s.number else s for s in word.symbols))
        for word in message.words
    )
    pitch = max(style.sizes.cell, size * 1.5)
    blanks = Blanks.of(style.with_layout(style="blanks", grid_columns=None), pitch)
    blanks = replace(blanks, number_size=4, writing=pitch)
    rows = quote_band(NumberedQuotation(replace(message, words=words), {}, 0, 0), blanks, width)
    label = [Span(WordSearchPhrases.of(style.phrases).unused_letters, style.fonts.bold)]
    return [Band([*paragraph(label, size, width, keep=True), *rows.blocks])]


def _hint_bands(
    puzzle: WordSearch, style: Style, size: float, width: float, most_columns: int = 5
) -> list[Band]:
    bands = passage_bands(puzzle, style, size, width)
    if puzzle.has_clues:
        bands.append(_clue_band(puzzle, style, size, width))
    elif puzzle.hints == "count" and not puzzle.quote:
        columns, spacing = max(1, min(4, int(width / size / 9))), line_spacing(style) + 1
        rows = range(math.ceil(len(puzzle.words) / columns))
        bands.append(Band([writing_lines(style, width, spacing, columns) for _ in rows]))
    elif items := wording.list_items(puzzle, style):
        band = word_band(items, style, size, width, most_columns)
        stretch = size * 0.5 if style.is_large_print else 0
        bands.append(replace(band, blocks=[replace(b, stretch=stretch) for b in band.blocks]))
    bands += _message_bands(puzzle, style, size, width) if puzzle.message else []
    return [replace(band, gap=size * 0.8, stretch=size) for band in bands]


def _header(
    puzzle: WordSearch, style: Style, heading: Heading, width: float, scale: float = 1
) -> Band:
    """Lay out the heading. In large print, the instructions grow half as much as the list."""
    most = 1.375 if style.is_largest_print else 1.125 if style.is_large_print else 1
    size = style.sizes.text * min((1 + scale) / 2, most)
    text = marked_up(wording.instructions(puzzle, style).replace("\n", " "), style.fonts)
    lines = paragraph(text, size, width, gap=3)
    return Band([*header(heading, "", style, width).blocks, *lines])


def _letter_size(style: Style, pitch: float) -> float:
    share = _LARGEST_PRINT_LETTER if style.is_largest_print else _LETTER
    return max(round(pitch * share, 1), _LARGE_LETTER if style.is_large_print else 0)


def _least_pitch(style: Style) -> float:
    return LEAST_LARGE_PITCH if style.is_large_print else LEAST_PITCH


def _pitch(puzzle: WordSearch, style: Style, width: float, height: float) -> float:
    most = max(style.sizes.max_cell * 1.2, _least_pitch(style))
    return min(width / extent(puzzle.columns), height / extent(puzzle.rows), most) - 1e-6


def _fits(
    puzzle: WordSearch, style: Style, heading: Heading, width: float, height: float
) -> Iterator[_Fit]:
    """Yield ways to share the page, from the largest type to the smallest."""
    large = _LARGEST_PRINT_SCALES if style.is_largest_print else _LARGE_SCALES
    for scale in large if style.is_large_print else _LIST_SCALES:
        size, top = style.sizes.text * scale, _header(puzzle, style, heading, width, scale)
        room = height - stacked([top]).height - style.sizes.text * 0.8
        try:
            bands = _hint_bands(puzzle, style, size, width)
        except CluepressError:
            if scale == 1:
                raise
            continue
        pitch = _pitch(puzzle, style, width, room - stacked(bands).height - bands[0].gap)
        # Fewer columns are easier to read, and take up room that the grid cannot use.
        for columns in (2, 3, 4) if style.is_large_print else ():
            fewer = _hint_bands(puzzle, style, size, width, columns)
            if _pitch(puzzle, style, width, room - stacked(fewer).height - fewer[0].gap) >= pitch:
                bands = fewer
                break
        yield _Fit(pitch, size, top, bands)
        if width > room:
            rest = max(width * _BESIDE, width - room * puzzle.columns / puzzle.rows - size * 1.5)
            with suppress(CluepressError):
                beside = stacked(_hint_bands(puzzle, style, size, rest))
                if beside.height <= room:
                    pitch = _pitch(puzzle, style, width - rest - size * 1.5, room)
                    yield _Fit(pitch, size, top, [], side_by_side((width - rest, beside)))


def _best(fits: list[_Fit], style: Style) -> _Fit | None:
    """Return the fit with the largest type that leaves the grid ample, or None if none holds it."""
    widest = max(fits, key=lambda fit: fit.pitch)
    if widest.pitch < _least_pitch(style) - 1e-3:
        return widest if style.is_large_print and widest.pitch >= TIGHTEST_LARGE_PITCH else None
    share = 0.85 if style.is_largest_print else 0.88
    ample = min(widest.pitch, max(_AMPLE_PITCH, widest.pitch * share))
    roomy = [fit for fit in fits if fit.pitch >= ample]
    if not style.is_large_print:
        return roomy[0]
    # The list does not grow past the letters of the grid.
    return next((f for f in roomy if f.size <= _letter_size(style, f.pitch) + 0.5), roomy[-1])


def _checklist(items: list[str], style: Style, size: float, width: float, room: float) -> Band:
    """Lay out words with a box to tick beside each, in as few columns as the room allows."""
    face, indent, row = style.fonts.regular, size * 1.6, size * 1.5
    widest = indent + max(face.width(item, size) for item in items)
    count = min(math.ceil(len(items) * row / room), max(1, int((width + size) // (widest + size))))
    column, pitch = columns_across(width, count, size)
    x, blocks = max(0, column - widest) / 2, []
    for item in items:
        first, *rest = paragraph([Span(item, face)], size, column - x - indent + 0.01, x=x + indent)
        box = Box(x, size * 0.12, size * 0.85, size * 0.85)
        blocks += [replace(first.prepended(box), gap=size * 0.25, stretch=size * 0.9), *rest]
    return Band(blocks, count, pitch, gap=size * 0.8, stretch=size)


def _facing_page(puzzle: WordSearch, style: Style, width: float, room: float) -> list[Band]:
    """Return the words or the passage for a page of their own, as large as that page allows."""
    for scale in _LIST_SCALES:
        size = style.sizes.text * scale
        bands = _hint_bands(puzzle, style, size, width)
        if puzzle.hints == "words" and not puzzle.quote:
            rest = room - stacked(bands[1:]).height if bands[1:] else room
            bands[0] = _checklist(
                wording.list_items(puzzle, style), style, size, width, max(rest, size)
            )
        if stacked(bands).height + size <= room:
            break
    return bands


def lay_out(
    puzzle: WordSearch, style: Style, heading: Heading, width: float, height: float, pages: int
) -> list[list[Mark]]:
    """The solver looks from list to grid for every word, so spare `pages` never part the two."""
    gap = style.sizes.text * 0.8
    if (fit := _best(list(_fits(puzzle, style, heading, width, height)), style)) is None:
        top = _header(puzzle, style, heading, width)
        room = height - stacked([top]).height - gap
        if (pitch := _pitch(puzzle, style, width, room)) < _least_pitch(style) - 1e-3:
            message = (
                f"A grid of {puzzle.columns}x{puzzle.rows} is too large for this page and layout."
            )
            raise fault(message, "Use larger `paper`, or have the puzzle made again for this page.")
        first, *rest = _facing_page(puzzle, style, width, room)
        fit = _Fit(pitch, style.sizes.text, top, [replace(first, new_page=True), *rest])
    size = _letter_size(style, fit.pitch)
    own_width = extent(puzzle.columns) * fit.pitch if fit.beside else width
    grid = grid_block(puzzle, style, fit.pitch, size, own_width)
    grid = side_by_side((0, grid), (0, fit.beside)) if fit.beside else grid
    bands = [fit.top, Band([grid], gap=gap, stretch=gap * 2), *fit.beneath]
    flowed = paginate(bands, height, continuation(heading.title, style, width))
    return [page.marks(height) for page in flowed]


def least_height(puzzle: WordSearch, style: Style, heading: Heading, width: float) -> float:
    """Return the height at which the letters are amply spaced, so that only small grids share."""
    size = style.sizes.text
    grid = Block.of(extent(puzzle.rows) * max(_AMPLE_PITCH, size * 1.9), [])
    bands = [_header(puzzle, style, heading, width), Band([grid], gap=size)]
    return stacked([*bands, *_hint_bands(puzzle, style, size, width)]).height
