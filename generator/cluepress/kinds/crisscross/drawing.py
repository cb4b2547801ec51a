"""Draw a crisscross's grid, empty or solved."""

from collections.abc import Collection

from cluepress.kinds.crisscross.grid import Slot, enclosed
from cluepress.kinds.crisscross.model import Crisscross, PlacedWord
from cluepress.kinds.crisscross.phrases import CrisscrossPhrases
from cluepress.kinds.listed.grid import Cell
from cluepress.page.flow import Band, Block, stacked, too_small
from cluepress.page.frame import HAIRLINE, MID, PALE, Box, Group, Line, Mark, Text, centred
from cluepress.page.metrics import cap_height
from cluepress.page.style import Style
from cluepress.page.text import prose

_EXAMPLE = (Slot(0, 0, False, "STAR"), Slot(0, 0, True, "SUN"), Slot(0, 3, True, "RED"))
_LARGE_KEY_CELL = 1.2  # In large print, a key's cell is at least this many ems wide.
_KEY_CELL = 1.3  # A key's cell is this many times the size of its letter.


def _gaps(cells: Collection[Cell], side: float, style: Style) -> list[Mark]:
    """Shade the gaps among the cells, or to save ink put a small cross in each."""
    marks: list[Mark] = []
    for y, x in ((row * side, column * side) for row, column in enclosed(cells)):
        if style.layout.ink_saver:
            left, top, arm = x + side * 0.35, y + side * 0.35, side * 0.3
            marks += [Line(left, top, arm, arm, ink=MID), Line(left, top + arm, arm, -arm, ink=MID)]
        else:
            marks.append(Box(x, y, side, side, fill=PALE, stroke=PALE))
    return marks


def _boxes(cells: Collection[Cell], side: float, weight: float) -> list[Mark]:
    return [Box(c * side, r * side, side, side, weight=weight) for r, c in sorted(cells)]


def _letter(
    cell: Cell, letter: str, side: float, size: float, style: Style, y: float = 0.5
) -> Text:
    face, (row, column) = style.fonts.regular, cell
    drop = style.letter_drop(size)
    return centred((column + 0.5) * side, (row + y) * side + drop, style.cased(letter), face, size)


def _centred(marks: list[Mark], puzzle: Crisscross, side: float, width: float) -> Block:
    columns, rows = puzzle.size
    return Block.of(rows * side, [Group((width - columns * side) / 2, 0, marks)])


def empty_grid(puzzle: Crisscross, style: Style, side: float, width: float) -> Block:
    """Draw the cells with their numbers and given letters."""
    face, small = style.fonts.regular, max(style.sizes.number, min(9.0, side * 0.28))
    marks = _gaps(puzzle.letters, side, style)
    marks += _boxes(puzzle.letters, side, 1.25 if style.is_large_print else 1.0)
    below_number = 1.5 + small * cap_height(face)
    for (row, column), number in puzzle.numbers.items():
        marks.append(Text(column * side + 1.5, row * side + below_number, str(number), face, small))
    # In a numbered grid, letters stand low so that they clear the numbers.
    top = below_number + small * 0.1 if puzzle.numbers else 0
    size = max(style.least_size, min(side * 0.62, (side - top - 2.5) / 0.8))
    y = (top + side) / 2 / side
    marks += [_letter(cell, puzzle.letters[cell], side, size, style, y) for cell in puzzle.given]
    return _centred(marks, puzzle, side, width)


def _least_key_cell(style: Style) -> float:
    if style.is_large_print:
        return style.reading_size * _LARGE_KEY_CELL
    return max(style.least_size, min(style.sizes.text, 8)) * _KEY_CELL


def narrowest_key(puzzle: Crisscross, style: Style, size: float) -> float:
    return puzzle.size.columns * _least_key_cell(style)


def answer_key(
    puzzle: Crisscross, style: Style, size: float, width: float, height: float
) -> list[Band]:
    """Draw the filled grid. It has no numbers, since its shape shows where each answer is."""
    columns, rows = puzzle.size
    side = size * 1.45
    if style.is_lone_key:
        side = max(side, style.sizes.max_cell)
    elif style.bound:  # A book's page should take three rows of keys, or two in large print.
        share = height / (2 if style.is_large_print else 3) - 4.5 * size
        side = max(_least_key_cell(style), min(side, share / rows))
    side = min(side, width / columns, (height - 6 * size) / rows)
    if side < style.least_size:
        raise too_small()
    letter = max(style.least_size, side / _KEY_CELL * 0.92)
    if style.is_large_print:
        letter = max(letter, min(size, round(side / _LARGE_KEY_CELL, 1)))
    # Among a key's letters, a gap's cross would look like an X.
    marks = [] if style.layout.ink_saver else _gaps(puzzle.letters, side, style)
    marks += _boxes(puzzle.letters, side, HAIRLINE)
    marks += [_letter(c, text, side, letter, style) for c, text in sorted(puzzle.letters.items())]
    return [Band([_centred(marks, puzzle, side, width)], gap=size * 0.7)]


def how_to(style: Style, size: float, width: float) -> list[Band]:
    phrases = CrisscrossPhrases.of(style.phrases)
    text = Band(prose(phrases.crisscross_how_to, style.fonts, size, width), gap=size * 0.5)
    if not phrases.crisscross_example:
        return [text]
    words = tuple(PlacedWord(text=s.letters, letters=s.letters, slot=s) for s in _EXAMPLE)
    example = Crisscross(words=words, given=tuple(_EXAMPLE[0].cells))
    grid = empty_grid(example, style, max(style.sizes.cell * 1.3, size * 2.2), width)
    caption = prose(phrases.crisscross_example, style.fonts, size, width)
    return [text, Band([stacked([Band([grid]), Band(caption, gap=size * 0.7)])], gap=size * 0.8)]
