"""Lay out a scramble's page: each jumble with its boxes, and then the message's blanks."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

from cluepress.kinds.scramble.model import Scramble
from cluepress.page.blanks import Blanks
from cluepress.page.elements import Heading, continuation, header, word_bank
from cluepress.page.flow import Band, Block, columns_across, paginate, side_by_side, stacked
from cluepress.page.frame import DARK, TINT, Box, Line, Mark, Text, centred, flush_right
from cluepress.page.quotation import Quotation, Symbol
from cluepress.page.quotation_rows import NumberedQuotation, flowed, quote_band
from cluepress.page.style import Style
from cluepress.page.text import marked_up, paragraph

_SPACE = 0.5  # The words of a phrase are this many boxes apart.
_TRACKING = 0.16  # A jumble's letters are this many ems apart, so that each is seen by itself.
_GUTTER = 16
_LETTER, _LARGEST_PRINT_LETTER = 0.62, 0.74  # A letter's size is this share of a box's width.
_LARGEST_PRINT_BOX = 1.2  # Extra large print takes another page sooner than have narrower boxes.
# Each arrangement has its columns, and whether a jumble is beside its boxes or above them.
_ARRANGEMENTS = ((1, True), (2, True), (2, False), (3, False), (1, False))


@dataclass(frozen=True)
class Typesetter:
    """This lays out one scramble with boxes that are `pitch` wide."""

    puzzle: Scramble
    style: Style
    pitch: float
    width: float
    columns: int = 1
    is_beside: bool = False

    @cached_property
    def _size(self) -> float:
        """Return the size of a jumble's letters."""
        style = self.style
        share = _LARGEST_PRINT_LETTER if style.is_largest_print else _LETTER
        return max(style.least_size, style.sizes.clue, round(self.pitch * share, 1))

    @cached_property
    def _indent(self) -> float:
        size = self.style.sizes.text
        return self.style.fonts.regular.width(f"{len(self.puzzle.words)}.", size) + size * 0.6

    @cached_property
    def _room(self) -> float:
        return columns_across(self.width, self.columns, _GUTTER)[0] - self._indent

    def _letter_advance(self, symbol: Symbol) -> float:
        text = self.style.cased(symbol.text)
        return self.style.fonts.bold.width(text, self._size) + self._size * _TRACKING

    def _box_advance(self, symbol: Symbol) -> float:
        return self.pitch if symbol.number else self._letter_advance(symbol)

    @cached_property
    def _texts(self) -> list[tuple[Quotation, Quotation]]:
        """Return each word's jumble and its answer."""
        parse = partial(Quotation.parse, language=self.puzzle.language)
        return [(parse(" ".join(word.jumbles)), parse(word.text)) for word in self.puzzle.words]

    @cached_property
    def _jumble_width(self) -> float:
        return max(
            sum(sum(map(self._letter_advance, word.symbols)) + self._size for word in jumble.words)
            for jumble, _ in self._texts
        )

    @property
    def cuts_nothing(self) -> bool:
        """Return whether each word's boxes fit on a line. Only one column may wrap a phrase."""
        room = self._room - (self._jumble_width if self.is_beside else 0)
        join = max if (self.columns, self.is_beside) == (1, False) else sum
        space = self.pitch * _SPACE
        return all(
            join(sum(map(self._box_advance, w.symbols)) + space for w in answer.words) - space
            <= room
            for _, answer in self._texts
        )

    def _letters(self, line: list[tuple[float, Symbol]], baseline: float) -> list[Mark]:
        face, cased = self.style.fonts.bold, self.style.cased
        return [Text(x, baseline, cased(symbol.text), face, self._size) for x, symbol in line]

    def _boxes(self, line: list[tuple[float, Symbol]], index: int) -> list[Mark]:
        style, pitch, size = self.style, self.pitch, self._size
        numbers, shown = self.puzzle.numbers[index], self.puzzle.words[index].shown
        baseline, small = pitch / 2 + size * 0.33, max(style.sizes.number, round(pitch * 0.3))
        marks: list[Mark] = []
        for x, (text, place) in line:
            if not place:
                marks.append(Text(x + size * _TRACKING / 2, baseline, text, style.fonts.bold, size))
            elif place in numbers:
                fill = None if style.layout.ink_saver else TINT
                marks.append(Box(x, 0, pitch, pitch, fill))
                marks.append(
                    Text(
                        x + 1.5, small * 0.9 + 0.5, str(numbers[place]), style.fonts.regular, small
                    )
                )
            else:
                marks.append(Box(x, 0, pitch, pitch))
                if place in shown:
                    letter = style.cased(text)
                    marks.append(
                        centred(x + pitch / 2, baseline, letter, style.fonts.regular, size)
                    )
        return marks

    def item(self, index: int) -> Block:
        """Lay out one word's number, jumble, boxes and clue."""
        style, pitch, size, room = self.style, self.pitch, self._size, self._room
        jumble, answer = self._texts[index]
        baseline = pitch / 2 + size * 0.33 if self.is_beside else size * 0.85
        letters = [
            Block(size * 1.15, partial(self._letters, line, baseline))
            for line in flowed(jumble.words, self._letter_advance, size * 0.7, room)
        ]
        boxes = [
            Block(pitch, partial(self._boxes, line, index), gap=3 if n else 0)
            for n, line in enumerate(flowed(answer.words, self._box_advance, pitch * _SPACE, room))
        ]
        if self.is_beside:
            rows = [side_by_side((0, letters[0]), (self._jumble_width, boxes[0]))]
        else:
            rows = [*letters, *boxes]
        clue = marked_up(self.puzzle.printed_clue(self.puzzle.words[index]), style.fonts)
        clue_size = max(style.sizes.clue, min(style.sizes.clue * 1.25, round(pitch * 0.45, 1)))
        rows += paragraph(clue, clue_size, room, gap=1.5)
        face, small = style.fonts.regular, style.sizes.text
        label = flush_right(
            self._indent - small * 0.6, baseline, f"{index + 1}.", face, small, DARK
        )
        block = side_by_side((self._indent, stacked([Band(rows)])), gap=pitch * 0.25)
        block.stretch = pitch * 0.6
        return block.prepended(label)

    def _message(self) -> list[Band]:
        if not self.puzzle.message:
            return []
        style = self.style.with_layout(style="blanks", grid_columns=None)
        ems = style.fonts.regular.width(str(sum(map(len, self.puzzle.numbers))), 1)
        quote = NumberedQuotation(self.puzzle.numbered_message, {}, ems, ems)
        blanks = Blanks.of(style, max(self.pitch, style.sizes.cell))
        rows = quote_band(quote, blanks, self.width).blocks
        rule = Block(self.pitch * 0.3, lambda: [Line(0, 0, self.width)], keep=True)
        return [Band([rule, *rows], gap=self.pitch * 0.45, stretch=self.pitch * 0.4)]

    def bands(self, heading: Heading, is_spread: bool = False) -> list[Band]:
        """Return the page's parts. A spread has half of the words on each page."""
        puzzle, style, width = self.puzzle, self.style, self.width
        items = [self.item(index) for index in range(len(puzzle.words))]
        step = columns_across(width, self.columns, _GUTTER)[1]
        half, gap = math.ceil(len(items) / 2) if is_spread else len(items), self.pitch * 0.45
        first = Band(items[:half], self.columns, step, gap=gap, stretch=self.pitch * 0.4)
        return [
            header(
                heading, puzzle.printed_instructions(style.phrases, style.is_brief), style, width
            ),
            first,
            *([replace(first, blocks=items[half:], new_page=True)] if is_spread else []),
            *self._message(),
            *word_bank(puzzle.bank, style, width),
        ]


def _least_pitch(style: Style) -> float:
    """A box takes a pencilled capital, or a printed one in large print."""
    return max(style.sizes.cell if style.sizes.cell < 20 else 0, style.least_size * 1.25)


def _typesetters(puzzle: Scramble, style: Style, pitch: float, width: float) -> list[Typesetter]:
    """Return the arrangements that cut no word, with the plainest first."""
    setters = (Typesetter(puzzle, style, pitch, width, *each) for each in _ARRANGEMENTS)
    return [setter for setter in setters if setter.cuts_nothing]


def least_height(puzzle: Scramble, style: Style, heading: Heading, width: float) -> float | None:
    pitch = max(style.sizes.cell * (1 if style.is_large_print else 1.2), _least_pitch(style))
    heights = (
        stacked(setter.bands(heading)).height
        for setter in _typesetters(puzzle, style, pitch, width)
    )
    return min(heights, default=None)


def lay_out(
    puzzle: Scramble, style: Style, heading: Heading, width: float, height: float, pages: int
) -> list[list[Mark]]:
    """Use the widest boxes that take no more pages. A book's vary little, to look alike."""
    head, least = continuation(heading.title, style, width), _least_pitch(style)
    if (larger := style.enlarged()) is not style:
        # The boxes narrow only as far as the longest word needs.
        pitches = range(
            int(style.sizes.cell * _LARGEST_PRINT_BOX), int(larger.sizes.clue * 1.1), -1
        )
        if pitch := next((p for p in pitches if _typesetters(puzzle, larger, p, width)), None):
            style, least = larger, pitch
    widest = max(
        least, min(style.sizes.max_cell, style.sizes.cell * (1.4 if style.bound else 1.75))
    )
    tight = _typesetters(puzzle, style, least, width) or [Typesetter(puzzle, style, least, width)]
    tightest = min((paginate(setter.bands(heading), height, head) for setter in tight), key=len)

    def roomier() -> Iterator[Typesetter]:
        for step in range(0, int(widest - least) + 1, 2):
            yield from _typesetters(puzzle, style, widest - step, width)

    is_spread = pages == 2 or (style.is_largest_print and len(tightest) == 2)
    tries = (paginate(setter.bands(heading, is_spread), height, head) for setter in roomier())
    laid = next((each for each in tries if len(each) <= max(pages, len(tightest))), tightest)
    return [page.marks(height) for page in laid]
