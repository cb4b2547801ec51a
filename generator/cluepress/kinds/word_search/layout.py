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
from cluepress.kinds.word_search.sizing import LEAST_LARGE_PITCH, LEAST_PITCH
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
_LARGE_LETTER = 20
_AMPLE_PITCH = 24  # The list's type grows only while the letters stay this far apart.
_LIST_SCALES = (1.4, 1.2, 1.0)
_BESIDE = 0.3  # A list beside the grid takes this share of the width.


class _Blank(Symbol):
    """This is a blank with neither a number nor a letter."""

    has_blank = True


class _Fit(NamedTuple):
    pitch: float
    beneath: list[Band]
    beside: Block | None = None


def passage_bands(
    puzzle: WordSearch, style: Style, size: float, width: float, is_key: bool = False
) -> list[Band]:
    if not puzzle.quote:
        return []
    faces, blocks = (style.fonts.regular, style.fonts.bold), []
    for line in wording.passage_lines(puzzle, style, is_key):
        spans = [Span(text, faces[is_bold]) for text, is_bold in line]
        blocks += paragraph(spans, size, width, leading=1.4) or [Block.of(size * 0.6, [])]
    blocks += paragraph(marked_up(wording.credit(puzzle), style.fonts), size, width, align=1)
    return [Band(blocks)]


def word_band(items: list[str], style: Style, size: float, width: float) -> Band:
    """Lay out words in even columns, with as few spare places as may be."""
    face = style.fonts.regular
    widest = max(face.width(item, size) for item in items) + 0.01
    most = max(1, min(5, len(items), int((width + size) // (widest + size))))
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


def _hint_bands(puzzle: WordSearch, style: Style, size: float, width: float) -> list[Band]:
    bands = passage_bands(puzzle, style, size, width)
    if puzzle.has_clues:
        bands.append(_clue_band(puzzle, style, size, width))
    elif puzzle.hints == "count" and not puzzle.quote:
        columns, spacing = max(1, min(4, int(width / size / 9))), line_spacing(style) + 1
        rows = range(math.ceil(len(puzzle.words) / columns))
        bands.append(Band([writing_lines(style, width, spacing, columns) for _ in rows]))
    elif items := wording.list_items(puzzle, style):
        bands.append(word_band(items, style, size, width))
    bands += _message_bands(puzzle, style, size, width) if puzzle.message else []
    return [replace(band, gap=size * 0.8, stretch=size) for band in bands]


def _header(puzzle: WordSearch, style: Style, heading: Heading, width: float) -> Band:
    return header(heading, wording.instructions(puzzle, style), style, width)


def _least_pitch(style: Style) -> float:
    return LEAST_LARGE_PITCH if style.is_large_print else LEAST_PITCH


def _pitch(puzzle: WordSearch, style: Style, width: float, height: float) -> float:
    most = max(style.sizes.max_cell * 1.2, _least_pitch(style))
    return min(width / extent(puzzle.columns), height / extent(puzzle.rows), most) - 1e-6


def _fits(puzzle: WordSearch, style: Style, width: float, height: float) -> Iterator[_Fit]:
    """Yield ways to share the room under the heading, from the largest type to the smallest."""
    for scale in _LIST_SCALES[2 if style.is_large_print else 0 :]:
        size = style.sizes.text * scale
        bands = _hint_bands(puzzle, style, size, width)
        beneath = stacked(bands).height + bands[0].gap
        yield _Fit(_pitch(puzzle, style, width, height - beneath), bands)
        if width > height:
            rest = max(width * _BESIDE, width - height * puzzle.columns / puzzle.rows - size * 1.5)
            with suppress(CluepressError):
                beside = stacked(_hint_bands(puzzle, style, size, rest))
                if beside.height <= height:
                    pitch = _pitch(puzzle, style, width - rest - size * 1.5, height)
                    yield _Fit(pitch, [], side_by_side((width - rest, beside)))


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
    top, gap = _header(puzzle, style, heading, width), style.sizes.text * 0.8
    room, least = height - stacked([top]).height - gap, _least_pitch(style) - 1e-3
    fits = list(_fits(puzzle, style, width, room))
    widest = max(fit.pitch for fit in fits)
    ample = max(least, min(widest, max(_AMPLE_PITCH, widest * 0.88)))
    fit = next((fit for fit in fits if fit.pitch >= ample), None)
    if fit is None or pages > 1:
        bands = _facing_page(puzzle, style, width, room)
        fit = _Fit(
            _pitch(puzzle, style, width, room), [replace(bands[0], new_page=True), *bands[1:]]
        )
    if fit.pitch < least:
        message = f"A grid of {puzzle.columns}x{puzzle.rows} is too large for this page and layout."
        raise fault(message, "Use larger `paper`, or have the puzzle made again for this page.")
    size = max(round(fit.pitch * _LETTER, 1), _LARGE_LETTER if style.is_large_print else 0)
    own_width = extent(puzzle.columns) * fit.pitch if fit.beside else width
    grid = grid_block(puzzle, style, fit.pitch, size, own_width)
    grid = side_by_side((0, grid), (0, fit.beside)) if fit.beside else grid
    bands = [top, Band([grid], gap=gap, stretch=gap * 2), *fit.beneath]
    flowed = paginate(bands, height, continuation(heading.title, style, width))
    return [page.marks(height) for page in flowed]


def least_height(puzzle: WordSearch, style: Style, heading: Heading, width: float) -> float:
    """Return the height at which the letters are amply spaced, so that only small grids share."""
    size = style.sizes.text
    grid = Block.of(extent(puzzle.rows) * max(_AMPLE_PITCH, size * 1.9), [])
    bands = [_header(puzzle, style, heading, width), Band([grid], gap=size)]
    return stacked([*bands, *_hint_bands(puzzle, style, size, width)]).height
