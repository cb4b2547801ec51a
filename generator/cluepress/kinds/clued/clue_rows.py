"""Lay out clues, each with the blanks for its answer."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property, lru_cache, partial
from operator import add
from typing import NamedTuple

from cluepress.kinds.clued.puzzle import Answer, QuotationPuzzle, label
from cluepress.page.blanks import LABEL_GAP, LARGE_NUMBER_GAP, NUMBER_GAP, Blanks
from cluepress.page.flow import Band, Block, columns_across
from cluepress.page.frame import MID, Group, Line, Mark, Text
from cluepress.page.metrics import Fonts
from cluepress.page.phrases import sentences
from cluepress.page.quotation_rows import NumberedQuotation
from cluepress.page.style import Style
from cluepress.page.text import BASELINE, LEADING, UNBROKEN, TextLine, marked_up, wrap

_LEAST_CLUE_EMS = 11.5
_MOST_LINES_BESIDE = 6
_FEWEST_IN_ROW = 7
_USUAL_LETTERS = 10  # Few answers are longer.


class Measured(NamedTuple):
    """This holds a puzzle's widest clue and label, in ems, measured once for every size tried."""

    puzzle: QuotationPuzzle
    style: Style
    clues: list[str]  # These are as printed, with any word counts added.
    clue: float
    label: float  # This is the label beside a clue, such as "A."
    quote: NumberedQuotation

    @staticmethod
    def of(puzzle: QuotationPuzzle, style: Style) -> Measured:
        regular, bold, answers = style.fonts.regular, style.fonts.bold, puzzle.answers
        marks = (answer.phrase_mark(style.phrases).replace(" ", UNBROKEN) for answer in answers)
        numbers = [regular.width(str(cell), 1) for cell in puzzle.labels]
        labels = (bold.width(name, 1) for name in puzzle.labels.values())
        caption = max(map(add, numbers, labels)) + LABEL_GAP
        return Measured(
            puzzle,
            style,
            clues=list(map(sentences, (answer.clue for answer in answers), marks)),
            clue=max(regular.width(answer.clue, 1) for answer in answers),
            label=max(bold.width(f"{label(index)}.", 1) for index in range(len(answers))),
            quote=NumberedQuotation(puzzle.quotation, puzzle.labels, max(numbers), caption),
        )


class Arrangement(NamedTuple):
    columns: int
    beside: bool  # If true, the blanks stand beside their clue, and not under it.
    staggered: bool = False  # If true, a long answer or clue may move its blanks out of line.


@lru_cache(maxsize=4096)
def _lines(clue: str, fonts: Fonts, size: float, width: float) -> list[TextLine]:
    return wrap(marked_up(clue, fonts), size, width)


class _Row(NamedTuple):
    lines: list[TextLine]
    blanks_x: float
    per_row: int
    beside: bool


class ClueRows:
    """Lay out all of a puzzle's clues in one arrangement, with their first blanks lined up."""

    def __init__(
        self,
        measured: Measured,
        blanks: Blanks,
        width: float,
        how: Arrangement,
        filled: Collection[int] = (),
    ) -> None:
        self.measured, self.how, self.filled = measured, how, filled
        self.puzzle, self.style = measured.puzzle, measured.style
        self.size = size = blanks.clue_size
        self.leading = size * (1.15 if how.beside else LEADING)
        apart = LARGE_NUMBER_GAP if self.style.is_large_print else NUMBER_GAP
        self.blanks = blanks.at_least((measured.quote.number + apart) * blanks.number_size)
        self.width, self.pitch = columns_across(width, how.columns, size * 1.2)
        self.indent = (measured.label + 0.3) * size
        self.longest = max(len(self.puzzle.places(answer)) for answer in self.puzzle.answers)
        self.room = self.width - self.indent
        for_blanks = self.room - size * _LEAST_CLUE_EMS if how.beside else self.room
        self.per_row = min(self.longest, int(for_blanks / self.blanks.pitch + 1e-9))
        if how.staggered:
            self.per_row = min(self.per_row, _USUAL_LETTERS)

    @property
    def is_possible(self) -> bool:
        return self.per_row >= min(self.longest, 2)

    @property
    def is_narrow(self) -> bool:
        return self.per_row < min(self.longest, _FEWEST_IN_ROW)

    @property
    def is_legible(self) -> bool:
        # Staggered blanks make room for the longer answers.
        fewest = _FEWEST_IN_ROW - 2 * self.how.staggered
        return (
            self.per_row >= min(self.longest, fewest) and self.room >= self.size * _LEAST_CLUE_EMS
        )

    @property
    def untidiness(self) -> float:
        """Return the share of answers whose blanks wrap or, counting less, are out of line."""
        answers = self.puzzle.answers
        if not self.how.staggered:
            return sum(len(self.puzzle.places(answer)) > self.per_row for answer in answers) / len(
                answers
            )
        return sum(
            1
            if len(self.puzzle.places(answer)) > row.per_row
            else 0.4 * (row.blanks_x != self._blanks_x)
            for answer, row in zip(answers, self._rows, strict=True)
        ) / len(answers)

    @cached_property
    def _gap(self) -> float:
        """Return the space between clues, which keeps blanks nearest to their own clue."""
        pitch, sizes, beside = self.blanks.pitch, self.style.sizes, self.how.beside
        gap = 2 + max(0, sizes.clue - 11) * (0.6 if beside else 1)
        return gap + min(pitch * (0.12 if beside else 0.42), max(0, pitch - sizes.cell - 1) * 1.5)

    def is_taller_than(self, room: float) -> bool:
        """Estimate quickly whether the clues overflow `room`. It may miss a slight overflow."""
        count, columns = len(self.puzzle.answers), self.how.columns
        spare = room * columns - self._gap * (count - columns)
        least = self.blanks.height + (0 if self.how.beside else self.leading)
        return count * least > spare or sum(map(self._height, self._rows)) > spare

    def band(self) -> Band:
        pitch, gap = self.blanks.pitch, self._gap
        blocks: list[Block] = []
        for index, (answer, row) in enumerate(zip(self.puzzle.answers, self._rows, strict=True)):
            parts = self._blocks(index, answer, row)
            parts[0].gap, parts[0].stretch = gap, pitch * 0.6
            parts[-1].keep = False
            blocks += parts
        return Band(
            blocks, self.how.columns, self.pitch, gap=pitch * 0.4 + gap, stretch=pitch * 0.8
        )

    @cached_property
    def _blanks_x(self) -> float:
        if not self.how.beside:
            return self.indent
        # Keep the blanks as near the clues as the longest allows, so the eye can cross the gap.
        widest = self.measured.clue
        ems = min(28, max(_LEAST_CLUE_EMS, widest + 4.5)) if widest else 28
        return min(self.width - self.per_row * self.blanks.pitch, self.indent + self.size * ems)

    @cached_property
    def _rows(self) -> list[_Row]:
        return list(map(self._row, self.measured.clues, self.puzzle.answers))

    def _row(self, clue: str, answer: Answer) -> _Row:
        fonts, size, pitch = self.style.fonts, self.size, self.blanks.pitch

        def beside(x: float, per_row: int) -> _Row:
            return _Row(_lines(clue, fonts, size, x - self.indent - size * 0.4), x, per_row, True)

        def under(x: float, per_row: int) -> _Row:
            return _Row(_lines(clue, fonts, size, self.room), x, per_row, False)

        x, count = self._blanks_x, len(self.puzzle.places(answer))
        row = (beside if self.how.beside else under)(x, self.per_row)
        if self.how.staggered and (count > self.per_row or len(row.lines) > 2):
            # Blanks move by whole steps, so that they still stand in columns.
            spare = int((self.width - x) / pitch + 1e-9) - count
            steps = [spare] if spare < 0 else range(spare + 1)
            places = [x + step * pitch for step in steps]
            rows = [beside(at, count) for at in places if at > self.indent + size * 8]
            rows += [under(places[0], count)] if places[0] >= self.indent else []
            row = min(rows or [row], key=lambda r: max(self._height(r), 2 * self.leading))
        return under(x, self.per_row) if len(row.lines) > _MOST_LINES_BESIDE else row

    def _drop(self, lines: int) -> float:
        """Return how far to lower a clue. One of a single line sits level with its blanks."""
        return max(0.0, self.blanks.writing - self.size * BASELINE - self.leading * (lines > 1))

    def _height(self, row: _Row) -> float:
        """Return the height of a clue's row, supposing that its blanks fit on one line."""
        clue = len(row.lines) * self.leading
        return max(clue, self.blanks.height) if row.beside else clue + self.blanks.height

    def _blocks(self, index: int, answer: Answer, row: _Row) -> list[Block]:
        # An answer with no clue gets a line to write one on.
        lines = row.lines if answer.clue else [None, *row.lines]
        # A long answer carries on one blank in, which leaves the column of initials clear.
        count, height = len(self.puzzle.places(answer)), self.blanks.height
        starts = [0, *range(row.per_row, count, max(1, row.per_row - 1))]
        if count - starts[-1] == 1 and self.per_row > 2 and count > 1:
            starts[-1] -= 2 if row.per_row > 5 else 1  # A blank never stands alone on a line.
        spans = list(map(range, starts, [*starts[1:], count]))
        clue = [
            partial(self._line, line, row, "" if n else f"{label(index)}.")
            for n, line in enumerate(lines)
        ]
        blanks = [partial(self._blanks, answer, span, row.blanks_x) for span in spans]
        if not row.beside:
            return [Block(self.leading, marks, keep=True) for marks in clue] + [
                Block(height, marks, keep=True) for marks in blanks
            ]
        drop = self._drop(len(lines))

        def marks() -> list[Mark]:
            return [
                *(Group(0, drop + n * self.leading, line()) for n, line in enumerate(clue)),
                *(Group(0, n * height, line()) for n, line in enumerate(blanks)),
            ]

        return [Block(max(drop + len(clue) * self.leading, len(blanks) * height), marks)]

    def _line(self, line: TextLine | None, row: _Row, tag: str) -> list[Mark]:
        size, y = self.size, self.size * BASELINE
        marks: list[Mark] = [Text(0, y, tag, self.style.fonts.bold, size)] if tag else []
        if line:
            return marks + line.at(self.indent, y, size)
        end = row.blanks_x - size * 0.4 if row.beside else self.width
        return [*marks, Line(self.indent, size, end - self.indent, ink=MID)]

    def _blanks(self, answer: Answer, span: range, x: float) -> list[Mark]:
        marks: list[Mark] = []
        places = self.puzzle.places(answer)[span.start : span.stop]
        for column, index in enumerate(places, 1 if span.start else 0):
            if index is None:
                continue
            cell = answer.cells[index]
            given = cell in self.filled or (index == 0 and self.puzzle.show_initials)
            letter = answer.letters[index] if given else ""
            marks += self.blanks.one(x + column * self.blanks.pitch, 0, cell, letter=letter)
        return marks
