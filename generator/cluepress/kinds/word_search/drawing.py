"""Draw a grid with its frame, and the rings round its words."""

import math
from collections.abc import Sequence

from cluepress.kinds.listed.grid import NO_CELL, Cell
from cluepress.kinds.word_search.grid import cells_of
from cluepress.kinds.word_search.model import WordSearch
from cluepress.kinds.word_search.shapes import empty_grid, outline
from cluepress.kinds.word_search.sizing import RIM
from cluepress.page.flow import Block
from cluepress.page.frame import (
    BLACK,
    DARK,
    HAIRLINE,
    MID,
    TINT,
    Box,
    Group,
    Ink,
    Mark,
    Polyline,
    centred,
)
from cluepress.page.style import Style

_RING = 0.41  # This is a ring's radius, in cells.
_RING_STEPS = 10


def extent(cells: int) -> float:
    """Return the length of a side with its frame, in cells."""
    return cells + 2 * RIM


def centre(cell: Cell, pitch: float) -> tuple[float, float]:
    return (cell[1] + 0.5 + RIM) * pitch, (cell[0] + 0.5 + RIM) * pitch


def stroke(cells: Sequence[Cell], pitch: float, ink: Ink) -> Polyline:
    """Return a band of ink over a word, as a highlighter would leave."""
    ends = centre(cells[0], pitch), centre(cells[-1], pitch)
    return Polyline(0, 0, ends, 2 * _RING * pitch, ink)


def _ring(cells: Sequence[Cell], pitch: float) -> Polyline:
    start, end = centre(cells[0], pitch), centre(cells[-1], pitch)
    along, points = math.atan2(end[1] - start[1], end[0] - start[0]), []
    for (x, y), first in ((end, along - math.pi / 2), (start, along + math.pi / 2)):
        for turn in (first + math.pi * n / _RING_STEPS for n in range(_RING_STEPS + 1)):
            across, down = (round(f(turn), 3) * _RING * pitch for f in (math.cos, math.sin))
            points.append((x + across, y + down))
    return Polyline(0, 0, (*points, points[0]), max(HAIRLINE, pitch * 0.035), BLACK)


def _frame(puzzle: WordSearch, pitch: float, weight: float) -> list[Mark]:
    """Return the shape's outline, or a box. A grid with other gaps in it has neither."""
    columns, rows = puzzle.columns, puzzle.rows
    if not any(NO_CELL in row for row in puzzle.grid):
        width, height = extent(columns) * pitch - weight, extent(rows) * pitch - weight
        return [Box(weight / 2, weight / 2, width, height, weight=weight, radius=pitch * 0.4)]
    if cells_of(empty_grid(puzzle.shape, columns, rows)) != cells_of(puzzle.grid):
        return []
    # The outline grows into the rim, which keeps it clear of the letters.
    across, down = ((extent(n) * pitch - weight) / n for n in (columns, rows))
    points = tuple((x * across, y * down) for x, y in outline(puzzle.shape, columns, rows))
    return [Polyline(weight / 2, weight / 2, points, weight, BLACK)]


def grid_block(
    puzzle: WordSearch, style: Style, pitch: float, size: float, width: float, is_key: bool = False
) -> Block:
    """Lay out the grid in the middle of `width`. A key rings the words, and pales the rest.

    Pale letters are lost to poor sight, so a large key has dark ones, and its words in bold.
    """
    is_large = style.is_large_print or style.is_lone_key

    def marks() -> list[Mark]:
        fonts, words = style.fonts, [word.cells for word in puzzle.words] if is_key else []
        drawn = _frame(puzzle, pitch, HAIRLINE if is_key or style.layout.ink_saver else 1.5)
        if not style.layout.ink_saver:
            drawn += (stroke(cells, pitch, TINT) for cells in words)
        drawn += (_ring(cells, pitch) for cells in words)
        used = {cell for cells in words for cell in cells}
        drop = style.letter_drop(size)
        for cell in cells_of(puzzle.grid):
            (x, y), letter = centre(cell, pitch), style.cased(puzzle.grid[cell[0]][cell[1]])
            ink = (DARK if is_large else MID) if is_key and cell not in used else BLACK
            face = fonts.bold if is_large and cell in used else fonts.regular
            drawn.append(centred(x, y + drop, letter, face, size, ink))
        return [Group((width - extent(puzzle.columns) * pitch) / 2, 0, drawn)]

    return Block(extent(puzzle.rows) * pitch, marks)
