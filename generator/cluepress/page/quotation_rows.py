"""Lay out a quotation as rows of blanks, or as a newspaper's grid."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cluepress.core.diagnostics import fault
from cluepress.language.quotes import curled_pieces
from cluepress.page.blanks import CAPTION_GAP, LABEL_GAP, Blanks
from cluepress.page.flow import Band, Block, too_small
from cluepress.page.frame import DARK, MID, Box, Line, Mark, Text, centred, flush_right
from cluepress.page.quotation import Quotation, Symbol, Word

_CARRIED_OVER = Symbol("→", 0)
_GRID_CELL = 1.12  # A cell is this much wider than a blank, as it must hold its number too.
_TALLEST_CELL = 1.35
_LEAST_GRID_HEIGHT = 22
_LEAST_INSET = 1.0
_LARGE_PRINT_INSETS = 2.0  # This much more keeps a label clear of the next cell's number.


class NumberedQuotation(NamedTuple):
    """This is a quotation with each cell's answer label, and its widest captions' widths in ems."""

    quotation: Quotation
    labels: Mapping[int, str]
    number: float
    caption: float  # A caption is a cell's number and label together.


def quote_band(
    quote: NumberedQuotation, blanks: Blanks, width: float, filled: Collection[int] = ()
) -> Band:
    """Lay out the quotation's rows, with the letters of the `filled` cells written in."""
    rows = _Grid if blanks.style.layout.style == "grid" else _Flowed
    blocks = rows(quote, blanks, width, filled).blocks()
    return Band(blocks, gap=blanks.pitch * 0.35, stretch=blanks.pitch * 0.6)


def _with_curly_quotes(words: list[Word]) -> list[Word]:
    """Curl the marks between the cells. One that is a cell's letter stays as it is."""
    pieces = [
        piece
        for word in words
        for piece in (*("A" if s.number else s.text for s in word.symbols), " " * (not word.joined))
    ]
    if (printed := curled_pieces(pieces)) is pieces:
        return words
    texts, curly = iter(printed), []
    for word in words:
        pairs = zip(word.symbols, texts, strict=False)
        curly.append(
            word._replace(symbols=tuple(s if s.number else Symbol(t, 0) for s, t in pairs))
        )
        next(texts)  # This is the space after the word.
    return curly


def flowed(
    words: Iterable[Word], advance: Callable[[Symbol], float], space: float, width: float
) -> list[list[tuple[float, Symbol]]]:
    """Return lines of symbols, each with its x. Only a word that is wider than a line is cut."""
    lines: list[list[tuple[float, Symbol]]] = [[]]
    x, room = 0.0, width - advance(_CARRIED_OVER)
    if advance(Symbol("A", 1)) > room:
        raise too_small()
    for word in _with_curly_quotes(list(words)):
        advances = [advance(symbol) for symbol in word.symbols]
        rest = sum(advances)
        if lines[-1] and x + rest > width:
            lines.append([])
            x = 0
        for symbol, step in zip(word.symbols, advances, strict=True):
            if lines[-1] and x + rest > width and x + step > room:
                lines[-1].append((x, _CARRIED_OVER))
                lines.append([])
                x = 0
            lines[-1].append((x, symbol))
            x += step
            rest -= step
        x += 0 if word.joined else space
    return lines


class _Rows:
    def __init__(
        self, quote: NumberedQuotation, blanks: Blanks, width: float, filled: Collection[int]
    ) -> None:
        self.quotation, self.labels, self.number_ems, self.caption_ems = quote
        self.blanks, self.width, self.filled, self.style = blanks, width, filled, blanks.style
        self.bold, self.columns = self.style.fonts.bold, self.style.layout.grid_columns

    def _asked_pitch(self, columns: int, least: float, most: float) -> float:
        """Return the cell width for the layout's `grid_columns`, and shrink the numbers to suit."""
        if columns * least > self.width:
            raise fault(
                f"The page is too narrow for {columns} cells with their numbers.",
                f"Use wider `paper`.\nOr make `grid_columns` {int(self.width // least)} or less.",
            )
        pitch = min(self.width / columns - 1e-9, max(least, most))
        # Numbers shrink to suit the widest there could be, so that a book's are all one size.
        fonts, sizes = self.style.fonts, self.style.sizes
        ems = fonts.regular.width("000", 1) + self.bold.width("W", 1) + LABEL_GAP + CAPTION_GAP
        size = min(self.blanks.number_size, int(pitch / max(ems, self.caption_ems + CAPTION_GAP)))
        self.blanks = replace(self.blanks, number_size=max(sizes.number, size))
        return pitch


class _Flowed(_Rows):
    def blocks(self) -> list[Block]:
        sizes, ems = self.style.sizes, self.caption_ems + CAPTION_GAP
        if self.columns:
            pitch = self._asked_pitch(self.columns, ems * sizes.number, sizes.max_cell)
            self.blanks = replace(self.blanks, pitch=pitch)
            self.width = pitch * self.columns + 1e-9
        self.blanks = blanks = self.blanks.at_least(ems * self.blanks.number_size)
        self.space = blanks.pitch * 0.75
        return [
            Block(blanks.height, partial(self._marks, line), 1, blanks.pitch * 0.3)
            for line in flowed(self.quotation.words, self._advance, self.space, self.width)
        ]

    def _advance(self, symbol: Symbol) -> float:
        if symbol.has_blank:
            return self.blanks.pitch
        return self.bold.width(symbol.text, self.blanks.letter_size) + 1

    def _marks(self, line: list[tuple[float, Symbol]]) -> list[Mark]:
        marks: list[Mark] = []
        for x, symbol in line:
            text, number = symbol
            if symbol.has_blank:
                letter = text if not number or number in self.filled else ""
                marks += self.blanks.one(x, 0, number, self.labels.get(number, ""), letter)
            else:
                y = self.blanks.writing - self.blanks.letter_size * 0.12
                marks.append(Text(x + 0.5, y, text, self.bold, self.blanks.letter_size))
        return marks


def _dark_share(cells: int, columns: int) -> float:
    """Return the share of a grid's last row that comes after the last letter."""
    return -cells % columns / columns


def _wide(most: int) -> int:
    """Return the fewest cells that are stretched across a page that could hold `most`."""
    return max(1, int(most * 0.88))


class _Grid(_Rows):
    def blocks(self) -> list[Block]:
        cells = self.quotation.grid_cells()
        sizes, pitch = self.style.sizes, self.blanks.pitch
        if columns := self.columns:
            least = self.number_ems * sizes.number + 2 * _LEAST_INSET
            self.cell = self._asked_pitch(columns, least, sizes.max_cell * _TALLEST_CELL)
        else:
            most = self._most_columns()
            columns = self._best_columns(len(cells), most)
            self.cell = self.width / max(columns, _wide(most))
        self.left = (self.width - self.cell * columns) / 2
        square = min(self.cell, max(pitch * _TALLEST_CELL, self.cell * 0.8))
        self.height = max(_LEAST_GRID_HEIGHT, self.blanks.number_size * 2.7, square)
        if _dark_share(len(cells), columns) <= 0.5:  # Otherwise the row stops at its last letter.
            cells += [None] * (-len(cells) % columns)
        return [
            Block(self.height, partial(self._marks, cells[start : start + columns]))
            for start in range(0, len(cells), columns)
        ]

    def _most_columns(self) -> int:
        captions = self.caption_ems * self.blanks.number_size + 2 * _LEAST_INSET + 0.4
        captions += _LARGE_PRINT_INSETS * self.style.is_large_print
        most = int(self.width // max(captions, self.blanks.pitch * _GRID_CELL))
        if not most:
            raise too_small()
        return most

    def _best_columns(self, cells: int, most: int) -> int:
        """Of the counts that give the fewest rows, return one with few dark cells at the end."""
        rows = math.ceil(cells / most)
        fewest = math.ceil(cells / rows)
        # In a book, cells stay as near to one size as they can.
        counts = range(most, fewest, -1) if self.style.shared else [max(fewest, _wide(most))]
        return next((count for count in counts if _dark_share(cells, count) <= 1 / 3), fewest)

    def _marks(self, row: Sequence[Symbol | None]) -> list[Mark]:
        cell, height, size = self.cell, self.height, self.blanks.number_size
        face = self.style.fonts.regular
        marks: list[Mark] = []
        for column, symbol in enumerate(row):
            if symbol is None:
                marks += self._dark(self.left + column * cell)
        marks.append(Box(self.left, 0, cell * len(row), height))
        marks += [Line(self.left + column * cell, 0, 0, height) for column in range(1, len(row))]
        spare = cell - self.caption_ems * size
        top = size * 0.9 + 1.2
        # In a cell too narrow for both, the label goes to the foot.
        label_y = top if spare >= 2 * _LEAST_INSET else height - 1 - size * 0.25
        letter_size = min(self.blanks.letter_size, (height - size) * 0.85)
        for column, symbol in enumerate(row):
            if symbol is None:
                continue
            x = self.left + column * cell
            if symbol.number:
                digits, owner = str(symbol.number), self.labels[symbol.number]
                # Keep the label as far from the next cell's number as there is room for.
                used = face.width(digits, size) + self.bold.width(owner, size) + size * LABEL_GAP
                right = max(_LEAST_INSET, min((cell - used) * 0.5, size * 0.4))
                left = min(right, size * 0.27)
                marks.append(Text(x + left, top, digits, face, size))
                marks.append(flush_right(x + cell - right, label_y, owner, self.bold, size))
            if not symbol.number or symbol.number in self.filled:
                y = height * 0.87 if symbol.number else height / 2 + letter_size * 0.3
                text = self.style.cased(symbol.text)
                marks.append(centred(x + cell / 2, y, text, self.bold, letter_size))
        return marks

    def _dark(self, x: float) -> list[Mark]:
        if self.style.layout.ink_saver:
            return [
                Line(x, 0, self.cell, self.height, ink=MID),
                Line(x, self.height, self.cell, -self.height, ink=MID),
            ]
        return [Box(x, 0, self.cell, self.height, fill=DARK, stroke=None)]
