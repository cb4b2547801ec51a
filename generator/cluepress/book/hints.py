"""Lay out a book's hints, in which one answer can be looked up without seeing another.

They are listed by label: every puzzle's A, then every puzzle's B. A hint's neighbours therefore
belong to other puzzles.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluepress.book.document import NumberedEntry
from cluepress.kinds.capabilities import GivesHints
from cluepress.language.quotes import curled
from cluepress.page.flow import Band, Block, paginate
from cluepress.page.frame import MID, Line, Mark, Text
from cluepress.page.metrics import Fonts
from cluepress.page.style import Style
from cluepress.page.text import BASELINE, Span, paragraph, prose

_LEADING = 1.35
_TAB_EMS = 3.0  # Hints start at tab stops about this far apart.
_GAP_EMS = 0.9  # At least this much space follows a hint.
# A glance takes in this many rows above a hint, and this many ems to either side of it.
_GLANCE_ROWS, _GLANCE_EMS = 2, 3.0


class _Item(NamedTuple):
    """This is a hint after its puzzle's number. `indent` and `width` are in points."""

    number: str
    text: str
    fonts: Fonts
    indent: float
    width: float


_Row = list[tuple[float, _Item]]


def has_hints(puzzles: Sequence[NumberedEntry]) -> bool:
    return any(isinstance(puzzle.entry.kind, GivesHints) for puzzle in puzzles)


def hint_pages(
    puzzles: Sequence[NumberedEntry],
    title: Band,
    style: Style,
    size: float,
    width: float,
    height: float,
) -> list[list[Mark]]:
    """Return the pages, which open with the title and with what each kind's hints give."""
    listed, bold = _by_label(puzzles, size), style.fonts.bold
    # Labels of one sort, such as all those of the clues across, share a gutter.
    gutters: dict[object, float] = defaultdict(float)
    for label in listed:
        sort = _place(label)[0]
        gutters[sort] = max(gutters[sort], bold.width(label, size) + size * 1.2)
    bands = [title, Band(_explanation(puzzles, style, size, width), gap=size)]
    labels: dict[int, str] = {}
    above: list[_Row] = []
    for label in sorted(listed, key=_place):
        rows = _rows_apart(listed[label], above, size, gutters[_place(label)[0]], width)
        above = [*above, *rows][-_GLANCE_ROWS:]
        blocks = [block for row in rows for block in _blocks(row, size, width)]
        bands.append(Band(blocks, gap=size * 0.55))
        labels[id(bands[-1])] = label
    pages = paginate(bands, height)
    # A label is added last, so that it is repeated where its hints run on to another page.
    for band, [blocks] in (part for page in pages for part in page.parts):
        if id(band) in labels:
            name = Text(0, size * BASELINE, labels[id(band)], bold, size)
            blocks[0] = blocks[0].prepended(Line(0, -size * 0.3, width, ink=MID), name)
    return [page.marks() for page in pages]


def _by_label(puzzles: Sequence[NumberedEntry], size: float) -> dict[str, list[_Item]]:
    listed = defaultdict(list)
    for number, _, entry in puzzles:
        kind, fonts = entry.kind, entry.style.fonts
        indent = fonts.bold.width(f"{number} ", size)
        hints = kind.hints(entry.puzzle, entry.style) if isinstance(kind, GivesHints) else []
        for label, text in hints:
            width = indent + fonts.regular.width(text, size)
            listed[label].append(_Item(str(number), text, fonts, indent, width))
    return listed


def _explanation(
    puzzles: Sequence[NumberedEntry], style: Style, size: float, width: float
) -> list[Block]:
    blocks = prose(style.phrases.hints_instructions, style.fonts, size, width)
    for kind, own in {puzzle.entry.kind: puzzle.entry.style for puzzle in puzzles}.items():
        if isinstance(kind, GivesHints) and (note := kind.about_hints(own.phrases)):
            name = Span(f"{kind.title(own.phrases)}. ", own.fonts.bold)
            blocks += paragraph([name, Span(note, own.fonts.regular)], size, width, gap=size * 0.3)
    return [*blocks, Block.of(size / 2, [])]


def _place(label: str) -> tuple[tuple[bool, str], int, str]:
    """Return a label's sort and its place in it: letters, numbers, and then such as `7 Down`."""
    if found := re.fullmatch("([0-9]+)(.*)", label):
        return (True, found[2]), int(found[1]), ""
    return (False, ""), len(label), label


def _rows_apart(
    items: list[_Item], above: list[_Row], size: float, left: float, right: float
) -> list[_Row]:
    """Return one label's rows, with as few hints as can be under another of the same puzzle.

    A long list does that in the puzzles' order. A short one may start at a later puzzle or tab.
    """
    tabs = max(1, round((right - left) / (size * _TAB_EMS)))
    tab, glance = (right - left) / tabs, size * _GLANCE_EMS

    def rows_from(first: int, start: int) -> list[_Row]:
        rows: list[_Row] = [[]]
        x = left + start * tab
        for item in items[first:] + items[:first]:
            if x > left and x + item.width > right:
                rows.append([])
                x = left
            rows[-1].append((x, item))
            x += tab * math.ceil((item.width + size * _GAP_EMS) / tab)
        return rows

    def leaks(rows: list[_Row]) -> int:
        """Count the pairs that one glance takes in. Those in touching rows count for most."""
        return sum(
            10 ** (_GLANCE_ROWS - down - up)
            for down, row in enumerate(rows)
            for up, earlier in enumerate(above[::-1][: max(0, _GLANCE_ROWS - down)])
            for x, item in row
            for at, other in earlier
            if other.number == item.number
            and at - item.width - glance < x < at + other.width + glance
        )

    usual = rows_from(0, 0)
    if len(usual) > _GLANCE_ROWS:
        return usual
    ways = (rows_from(first, start) for start in range(tabs) for first in range(len(items)))
    return min((rows for rows in ways if len(rows) <= len(usual)), key=leaks)


def _blocks(row: _Row, size: float, right: float) -> Iterator[Block]:
    """Yield a row as one block, or as several if it is a single hint that is too long for it."""
    marks: list[Mark] = []
    for x, (number, text, fonts, indent, width) in row:
        marks.append(Text(x, size * BASELINE, number, fonts.bold, size))
        if x + width > right:
            spans, start = [Span(text, fonts.regular)], x + indent
            first, *rest = paragraph(spans, size, right - start, x=start, leading=_LEADING)
            yield from (first.prepended(*marks), *rest)
            return
        marks.append(Text(x + indent, size * BASELINE, curled(text), fonts.regular, size))
    yield Block.of(size * _LEADING, marks)
