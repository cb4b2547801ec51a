"""Lay out a cryptogram's page: a blank over each sign, and a strip to note the code in."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, partial
from unicodedata import category

from cluepress.kinds.cryptogram.model import Cryptogram
from cluepress.page.elements import Heading, continuation, header, word_bank
from cluepress.page.flow import Band, Block, columns_across, paginate, stacked
from cluepress.page.frame import DARK, Box, Line, Mark, Text, centred, flush_right
from cluepress.page.quotation import Quotation, Symbol
from cluepress.page.quotation_rows import flowed
from cluepress.page.style import Style

_LEAST_PITCH = 14.0  # A pencilled capital needs this much room.
_WIDEST_SIGN = 1.25  # W, or two digits, fits in this many ems with room on each side.
_FEWEST_FOR_A_SPREAD = 50  # Fewer letters are not drawn out to fill a spare page.
# A sign's size, and a letter's, are these shares of a blank's width.
_SHARES, _LARGEST_PRINT_SHARES = (0.62, 0.72), (0.76, 0.84)
_SPACE = 0.8  # Words are this many blank widths apart.


def _least_pitch(style: Style) -> float:
    return max(_LEAST_PITCH, style.least_size * _WIDEST_SIGN)


def _usual_pitch(style: Style) -> float:
    return max(_least_pitch(style), style.sizes.cell)


@dataclass(frozen=True)
class Typesetter:
    """This lays out one cryptogram with blanks that are `pitch` apart."""

    puzzle: Cryptogram
    style: Style
    pitch: float
    width: float

    @property
    def _shares(self) -> tuple[float, float]:
        return _LARGEST_PRINT_SHARES if self.style.is_largest_print else _SHARES

    @cached_property
    def _size(self) -> float:
        """Return the size of a sign."""
        return max(self.style.least_size, round(self.pitch * self._shares[0], 1))

    @cached_property
    def _letter_size(self) -> float:
        return max(self.style.least_size, round(self.pitch * self._shares[1], 1))

    def _advance(self, symbol: Symbol) -> float:
        if symbol.number:
            return self.pitch
        return self.style.fonts.bold.width(symbol.text, self._letter_size) + 2

    def holds(self, word: tuple[Symbol, ...]) -> bool:
        """Return whether a word fits on a line, after any number, so that it is not cut."""
        indent = self.style.sizes.text * 2.5 if self.puzzle.words else 0
        return indent + sum(map(self._advance, word)) <= self.width

    def _row(self, line: list[tuple[float, Symbol]], left: float) -> list[Mark]:
        puzzle, style, pitch = self.puzzle, self.style, self.pitch
        fonts, rule, size = style.fonts, pitch * 0.9, self._letter_size
        below = rule + self._size * 0.92
        marks: list[Mark] = []
        for offset, (text, is_letter) in line:
            x, baseline = left + offset, rule - size * (0.27 if style.layout.lowercase else 0.18)
            if not is_letter:
                marks.append(Text(x + 1, baseline, text, fonts.bold, size))
                # A comma that is only above the signs would look like an apostrophe among them.
                if category(text).startswith("P") and text not in "&%#@":
                    marks.append(Text(x + 1, below, text, fonts.regular, self._size))
                continue
            middle, sign = x + pitch / 2, style.cased(puzzle.cipher[text])
            marks.append(Line(x + pitch * 0.08, rule, pitch * 0.84))
            marks.append(centred(middle, below, sign, fonts.regular, self._size))
            if text in puzzle.given:
                marks.append(centred(middle, baseline, style.cased(text), fonts.bold, size))
        return marks

    def rows(self, text: Quotation, width: float, left: float = 0) -> list[Block]:
        height, pitch = self.pitch * 0.9 + self._size * 1.15, self.pitch
        return [
            Block(height, partial(self._row, line, left), pitch * 0.15, pitch * 0.5)
            for line in flowed(text.words, self._advance, pitch * _SPACE, width - left)
        ]

    def _numbered_words(self) -> Band:
        texts, face, size = self.puzzle.texts, self.style.fonts.regular, self.style.sizes.text
        left, gutter = face.width(f"{len(texts)}.", size) + size * 0.6, self.pitch * 0.6
        longest = max(
            sum(sum(map(self._advance, w.symbols)) + self.pitch * _SPACE for w in text.words)
            for text in texts
        )
        columns = max(
            1, min(3, len(texts), int((self.width + gutter) // (left + longest + gutter)))
        )
        column, step = columns_across(self.width, columns, gutter)
        blocks = []
        for number, text in enumerate(texts, 1):
            label = flush_right(left - size * 0.5, self.pitch * 0.9, f"{number}.", face, size, DARK)
            first, *rest = self.rows(text, column, left)
            blocks += [first.prepended(label), *rest]
        return Band(blocks, columns, step, gap=self.pitch * 0.4, stretch=self.pitch * 0.4)

    def _strip(self) -> Band:
        puzzle, style, fonts = self.puzzle, self.style, self.style.fonts
        smallest = style.reading_size if style.is_largest_print else style.least_size
        least = max(_LEAST_PITCH, smallest * _WIDEST_SIGN) * (
            1 if puzzle.code == "numbers" else 0.88
        )
        rows = math.ceil(len(puzzle.strip) / max(1, int(self.width / least)))
        across = math.ceil(len(puzzle.strip) / rows)
        cell = min(self.width / across, style.sizes.max_cell)
        size = max(smallest, min(self._size, round(cell * 0.62, 1)))
        tall, left = min(cell, self.pitch * 1.1), (self.width - cell * across) / 2

        def row(part: list[tuple[str, str]]) -> Block:
            marks: list[Mark] = [Box(left, 0, cell * len(part), tall)]
            marks += [Line(left + n * cell, 0, 0, tall) for n in range(1, len(part))]
            for n, (sign, letter) in enumerate(part):
                x = left + (n + 0.5) * cell
                marks.append(centred(x, tall + size * 0.95, style.cased(sign), fonts.regular, size))
                if not letter:
                    marks.append(Line(x - cell * 0.15, tall / 2, cell * 0.3))
                elif letter in puzzle.given:
                    y = tall / 2 + size * 0.33
                    marks.append(centred(x, y, style.cased(letter), fonts.bold, size))
            return Block.of(tall + size * 1.2, marks, gap=size * 0.3)

        starts = range(0, len(puzzle.strip), across)
        strip = stacked([Band([row(puzzle.strip[n : n + across]) for n in starts])])
        return Band([strip], gap=self.pitch * 0.5, stretch=self.pitch * 0.6)

    def bands(self, heading: Heading, is_spread: bool = False) -> list[Band]:
        """Return the page's parts. A spread has half of the rows, and a strip, on each page."""
        puzzle, style = self.puzzle, self.style
        instructions = puzzle.printed_instructions(style.phrases, style.is_brief)
        if puzzle.words:
            body = self._numbered_words()
        else:
            rows = self.rows(puzzle.texts[0], self.width)
            body = Band(rows, gap=self.pitch * 0.4, stretch=self.pitch * 0.4)
        bank = word_bank(puzzle.bank, style, self.width)
        top, half = (
            header(heading, instructions, style, self.width),
            math.ceil(len(body.blocks) / 2),
        )
        if is_spread:
            second = replace(body, blocks=body.blocks[half:], new_page=True)
            return [
                top,
                replace(body, blocks=body.blocks[:half]),
                self._strip(),
                second,
                self._strip(),
                *bank,
            ]
        return [top, body, self._strip(), *bank]


def least_height(puzzle: Cryptogram, style: Style, heading: Heading, width: float) -> float:
    return stacked(Typesetter(puzzle, style, _usual_pitch(style), width).bands(heading)).height


def lay_out(
    puzzle: Cryptogram, style: Style, heading: Heading, width: float, height: float, pages: int
) -> list[list[Mark]]:
    """Use the widest blanks that take no more pages. A book's vary little, to look alike."""
    if sum(len(text.letters) for text in puzzle.texts) < _FEWEST_FOR_A_SPREAD:
        pages = 1
    head = continuation(heading.title, style, width)
    least, usual = _least_pitch(style), _usual_pitch(style)
    longest = max((w.symbols for text in puzzle.texts for w in text.words), key=len)
    if (larger := style.enlarged()) is not style:
        # Extra large print takes another page sooner than narrow its blanks, but cuts no word.
        style, pitches = larger, range(int(usual), int(least), -1)
        least = next(
            (p for p in pitches if Typesetter(puzzle, style, p, width).holds(longest)), least
        )
    widest = max(
        least, min(style.sizes.max_cell, usual * (1.25 if style.bound and pages == 1 else 1.6))
    )
    setters = (Typesetter(puzzle, style, widest - n, width) for n in range(int(widest - least) + 1))
    tightest = paginate(Typesetter(puzzle, style, least, width).bands(heading), height, head)
    is_spread = pages == 2 or (style.is_largest_print and len(tightest) == 2)
    roomy = (
        paginate(s.bands(heading, is_spread), height, head) for s in setters if s.holds(longest)
    )
    laid = next((each for each in roomy if len(each) <= max(pages, len(tightest))), tightest)
    return [page.marks(height) for page in laid]
