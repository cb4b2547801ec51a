"""Lay out a crisscross: its grid as large as the page allows, with its clues or words beneath."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from cluepress.core.diagnostics import CluepressError, fault
from cluepress.kinds.crisscross import wording
from cluepress.kinds.crisscross.drawing import empty_grid
from cluepress.kinds.crisscross.model import Crisscross, PlacedWord
from cluepress.page.elements import Heading, continuation, header, in_columns
from cluepress.page.flow import Band, Block, columns_across, paginate, side_by_side, stacked
from cluepress.page.frame import DARK, Box, Group, Line, Mark, flush_right
from cluepress.page.phrases import Phrases
from cluepress.page.style import Style
from cluepress.page.text import BASELINE, UNBROKEN, Span, marked_up, paragraph

_GAP = 14
_CLUE_SIZES = (12, 11, 10)  # Clues are larger than the layout's least while cells stay roomy.
_ON_THEIR_OWN_PAGE = (1.375, 1.25, 1.125)  # Clues grow by this much if they have the room.
_IN_LARGEST_PRINT = (1.75, 1.625, 1.5, 1.375, 1.25)
_ROOMY = 1.45  # A cell is roomy at this many times the layout's least.
_ROOMY_IN_LARGE_PRINT = 1.15
_NARROWEST_COLUMN = 12.5  # A column of clues is at least this many ems wide.


def _titled(title: str, style: Style, size: float, width: float) -> list[Block]:
    lines = paragraph([Span(title, style.fonts.bold)], size, width, gap=size * 0.8, keep=True)
    return [*lines, Block(size * 0.3, lambda: [Line(0, 1, width)], keep=True)]


def _clue(
    puzzle: Crisscross, word: PlacedWord, style: Style, size: float, width: float
) -> list[Block]:
    fonts, note = style.fonts, wording.length_note(puzzle, word, style.phrases)
    indent = fonts.bold.width("0" * len(str(len(puzzle.numbers))), size) + size * 0.55
    spans = marked_up(wording.clue_of(word, style.phrases), fonts)
    if note:
        spans.append(Span(f" {note}".replace(" ", UNBROKEN), fonts.regular, DARK))
    lines = paragraph(spans, size, width - indent, x=indent, gap=size * 0.25, keep=True)
    lines = lines or [Block.of(size, [])]
    lines[0].stretch = size * 0.4
    label = str(puzzle.number_of(word))
    lines[0] = lines[0].prepended(
        flush_right(indent - size * 0.55, size * BASELINE, label, fonts.bold, size)
    )
    return [*lines[:-1], replace(lines[-1], keep=False)]


def _clue_bands(
    puzzle: Crisscross, style: Style, size: float, width: float
) -> Iterator[list[Band]]:
    """Yield the ways to set the clues, the easiest to read first."""

    def lists(column: float) -> list[list[Block]]:
        return [
            _titled(title, style, size, column)
            + [line for word in words for line in _clue(puzzle, word, style, size, column)]
            for title, words in wording.clue_lists(puzzle, style.phrases)
        ]

    most = max(1, min(4, int(width // (size * _NARROWEST_COLUMN))))
    counts = [style.layout.columns] if style.layout.columns else range(min(2, most), most + 1)
    for count in counts:
        column, pitch = columns_across(width, count, size * 1.4)
        parts = lists(column)
        if count == 2:
            apart = ((n * pitch, stacked([Band(part)])) for n, part in enumerate(parts))
            yield [Band([side_by_side(*apart)], gap=_GAP, stretch=_GAP)]
        flowed = [block for part in parts for block in part]
        yield [Band(flowed, count, pitch, gap=_GAP, stretch=_GAP)]


def _word_bank(title: str, words: Sequence[str], style: Style, size: float, width: float) -> Band:
    inset = size * 0.7
    room = width - 2 * inset
    heading = Band(paragraph([Span(title, style.fonts.bold)], size, room))
    listed = in_columns([[Span(word, style.fonts.regular)] for word in words], size, room)
    inside = stacked([heading, replace(listed, gap=size * 0.2)])
    height = inside.height + inset * 1.5
    if height > style.area.height / 2:  # A box could not go on to the next page.
        return replace(listed, blocks=[*heading.blocks, *listed.blocks], gap=size)
    marks: list[Mark] = [
        Box(0, 0, width, height, radius=4),
        Group(inset, inset * 0.75, inside.marks()),
    ]
    return Band([Block.of(height, marks)], gap=size)


def _by_length(puzzle: Crisscross, style: Style, size: float, width: float) -> Band:
    face, lists = style.fonts.regular, wording.word_lists(puzzle, style)
    widest = max(style.fonts.bold.width(t, size) for title, words in lists for t in (title, *words))
    most = max(1, min(6, len(lists), int((width + size * 1.4) // (widest + size * 1.4))))

    def band(count: int) -> Band:
        column, pitch = columns_across(width, count, size * 1.4)
        blocks = []
        for title, words in lists:
            blocks += _titled(title, style, size, column)
            for word in words:
                blocks += paragraph([Span(word, face)], size, column, leading=1.3, keep=True)
            blocks[-1].keep = False
        return Band(blocks, count, pitch, gap=_GAP, stretch=_GAP)

    # If fewer columns are no taller, the last would be left empty.
    return min(
        map(band, range(max(1, most - 2), most + 1)), key=lambda b: round(stacked([b]).height)
    )


def _beneath(puzzle: Crisscross, style: Style, size: float, width: float) -> list[list[Band]]:
    """Return the ways to set all that goes under the grid, in type of one size."""
    if puzzle.fill_in:
        return [[_by_length(puzzle, style, size, width)]]
    bank = [_word_bank(*each, style, size, width) for each in wording.word_lists(puzzle, style)]
    return [clues + bank for clues in _clue_bands(puzzle, style, size, width)]


def note(puzzle: Crisscross, phrases: Phrases) -> str:
    """Return a fill-in's instructions, since "How to Solve" explains a puzzle with clues."""
    is_plain_fill_in = puzzle.fill_in and not puzzle.instructions
    return wording.instructions(puzzle, phrases) if is_plain_fill_in else ""


def _header(puzzle: Crisscross, style: Style, heading: Heading, width: float) -> Band:
    is_usual = note(puzzle, style.phrases) == style.explained
    is_explained = style.is_brief and is_usual and not puzzle.instructions
    text = "" if is_explained else wording.instructions(puzzle, style.phrases)
    return header(heading, text, style, width)


def _roomy_cell(style: Style) -> float:
    share = _ROOMY_IN_LARGE_PRINT if style.is_large_print else _ROOMY
    return min(style.sizes.cell * share, style.sizes.max_cell)


def _type_sizes(style: Style) -> list[float]:
    return [*(size for size in _CLUE_SIZES if size > style.sizes.clue), style.sizes.clue]


def least_height(puzzle: Crisscross, style: Style, heading: Heading, width: float) -> float | None:
    side = _roomy_cell(style)
    if puzzle.size.columns * side > width:
        return None
    beneath = _beneath(puzzle, style, _type_sizes(style)[-2:][0], width)[0]
    text = stacked([_header(puzzle, style, heading, width), *beneath]).height
    return text + _GAP + puzzle.size.rows * side + 1


def lay_out(
    puzzle: Crisscross, style: Style, heading: Heading, width: float, height: float, pages: int
) -> list[list[Mark]]:
    top, (columns, rows) = _header(puzzle, style.enlarged(), heading, width), puzzle.size
    if height - stacked([top]).height - _GAP < rows * style.sizes.cell:
        top = _header(puzzle, style, heading, width)

    def cell_above(beneath: Sequence[Band]) -> float:
        room = height - stacked([top, *beneath]).height - _GAP - 0.01
        return min(style.sizes.max_cell, width / columns, room / rows)

    def laid(side: float, beneath: Sequence[Band]) -> list[list[Mark]]:
        grid = Band([empty_grid(puzzle, style, side, width)], gap=_GAP, stretch=2 * _GAP)
        more = continuation(heading.title, style, width)
        return [page.marks(height) for page in paginate([top, grid, *beneath], height, more)]

    largest = cell_above([])
    # A book's margins and running heads may take a little from a grid that was made to fit.
    if largest < style.sizes.cell * 0.9:
        raise fault(
            f"The grid of {columns} by {rows} cells is too large for this page.",
            "Use larger `paper` or a smaller `layout`, or fewer words.",
        )
    options = [way for size in _type_sizes(style) for way in _beneath(puzzle, style, size, width)]
    roomy = min(_roomy_cell(style), largest)
    sides = (largest, roomy, min(style.sizes.cell, largest))
    if style.reading_size > style.sizes.text:
        # Extra large print has the largest clues that keep to a spread, or else large print's.
        for growth in _IN_LARGEST_PRINT:
            ways = _beneath(puzzle, style, style.sizes.clue * growth, width)
            for way in ways if pages == 1 else ():
                if cell_above(way) >= roomy:
                    return laid(cell_above(way), way)
            first, *rest = ways[0]
            tries = [(largest, [replace(first, new_page=True), *rest])]
            for side, way in [*tries, *((side, ways[-1]) for side in sides)]:
                with suppress(CluepressError):  # Lists that stand side by side may be too tall.
                    if len(marks := laid(side, way)) <= 2:
                        return marks
    if pages == 1:
        # In large print, the type takes whatever room the grid has little use for.
        for growth in _ON_THEIR_OWN_PAGE if style.is_large_print else ():
            for way in _beneath(puzzle, style, style.sizes.clue * growth, width):
                if cell_above(way) >= max(roomy, largest * 0.9):
                    return laid(cell_above(way), way)
        best = max(options, key=lambda way: min(cell_above(way), roomy))
        # Large print takes a spread sooner than small cells.
        least = roomy if style.layout.facing else min(style.sizes.cell, largest)
        if cell_above(best) >= least:
            return laid(cell_above(best), best)
    room = height - continuation(heading.title, style, width).height - 2 * _GAP
    larger = (style.sizes.clue * growth for growth in _ON_THEIR_OWN_PAGE)
    for first, *rest in [*(_beneath(puzzle, style, size, width)[0] for size in larger), *options]:
        if stacked([first, *rest]).height <= room:
            return laid(largest, [replace(first, new_page=True), *rest])
    # The clues start under the grid, which shrinks if that keeps them to one spread.
    return min((laid(side, options[-1]) for side in sides), key=len)
