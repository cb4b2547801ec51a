"""Lay out a book's hints, in which one answer can be looked up without seeing another.

Each kind has columns of its own, like an index. They list every puzzle's A in order of number,
then every puzzle's B, so a hint's neighbours belong to other puzzles.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from cluepress.book.document import NumberedEntry
from cluepress.kinds.capabilities import GivesHints
from cluepress.page.flow import Band, Block, Page, columns_across, paginate
from cluepress.page.frame import MID, Line, Mark, Text
from cluepress.page.metrics import Face, Fonts
from cluepress.page.style import Style
from cluepress.page.text import BASELINE, Span, paragraph, prose

_LEADING = 1.25
_GUTTER_EMS = 1.2
_NARROWEST_EMS = 5.0  # In narrower columns, a code's letter would seem to go with the next label.
_APART_EMS = 3.0  # One puzzle's hints are at least this far apart down a column.
_FEW = 4  # A label with no more hints than this is best kept in one column.
_BY_CHANCE = 0.15  # This share of hints may be level with another of their puzzle, a column away.


class _Item(NamedTuple):
    number: int  # This is the puzzle's.
    text: str
    fonts: Fonts


class _Line(NamedTuple):
    """This says which label and puzzle a printed line belongs to."""

    label: str
    number: int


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
    """Return the pages, which open with the title and with how to look a hint up."""
    bold, lines = style.fonts.bold, dict[int, _Line]()
    instructions = prose(style.phrases.hints_instructions, style.fonts, size, width)
    bands = [title, Band(instructions, gap=size)]
    for kind, own in {puzzle.entry.kind: puzzle.entry.style for puzzle in puzzles}.items():
        listed = _by_label([puzzle for puzzle in puzzles if puzzle.entry.kind is kind])
        if not (listed and isinstance(kind, GivesHints)):
            continue
        name = Span(kind.title(own.phrases), own.fonts.bold)
        note = Span(kind.about_hints(own.phrases), own.fonts.regular)
        blocks = paragraph([name], size * 1.35, width) + paragraph([note], size, width)
        heading = Band([replace(block, keep=True) for block in blocks], gap=size * 1.6)
        tried = []
        for fewer, splits in product((0, 1), (False, True)):
            band, found = _columns(listed, bold, size, width, fewer, splits)
            way = [*bands, heading, band]
            if any(page.parts[-1][0] is heading for page in paginate(way, height)):
                way[-2] = replace(heading, new_page=True)
            tried.append((_share_abreast(paginate(way, height), found, size), way, found))
            if tried[-1][0] <= _BY_CHANCE:
                break
        _, bands, found = min(tried, key=itemgetter(0))
        lines |= found
    pages = paginate(bands, height)
    # Labels are added last, so that one is repeated where its hints run on to another column.
    for band, columns in (part for page in pages for part in page.parts):
        rule = Line(0, -size * 0.2, band.pitch - size * _GUTTER_EMS, ink=MID)
        for column in columns:
            above = None
            for row, block in enumerate(column):
                label = line.label if (line := lines.get(id(block))) else None
                if label and label != above:
                    column[row] = block.prepended(rule, Text(0, size * BASELINE, label, bold, size))
                above = label
    return [page.marks() for page in pages]


def _share_abreast(pages: Sequence[Page], lines: dict[int, _Line], size: float) -> float:
    """Return the share of `lines` that are level with one of the same puzzle in the next column."""
    count = 0
    for _, columns in (part for page in pages for part in page.parts):
        before: dict[int, list[float]] = {}
        for column in columns:
            y, tops = -column[0].gap, defaultdict(list)
            for block in column:
                y += block.gap
                if line := lines.get(id(block)):
                    count += any(abs(y - top) < size * 1.5 for top in before.get(line.number, ()))
                    tops[line.number].append(y)
                y += block.height
            before = tops
    return count / len(lines)


def _by_label(puzzles: Sequence[NumberedEntry]) -> dict[str, list[_Item]]:
    listed = defaultdict(list)
    for number, _, entry in puzzles:
        if isinstance(entry.kind, GivesHints):
            for label, text in entry.kind.hints(entry.puzzle, entry.style):
                listed[label].append(_Item(number, text, entry.style.fonts))
    return {label: listed[label] for label in sorted(listed, key=_place)}


def _place(label: str) -> tuple[tuple[bool, str], int, str]:
    """Return a label's sort and its place in it: letters, numbers, and then such as `7 Down`."""
    if found := re.fullmatch("([0-9]+)(.*)", label):
        return (True, found[2]), int(found[1]), ""
    return (False, ""), len(label), label


def _columns(
    listed: dict[str, list[_Item]], bold: Face, size: float, width: float, fewer: int, splits: bool
) -> tuple[Band, dict[int, _Line]]:
    """Return one kind's hints in columns, and what each block holds, by its id.

    There are `fewer` columns than would fit. If it `splits`, even a short list may run on to the
    next column. Either can keep one puzzle's hints from standing in a row across the page.
    """
    items, gutter = [item for group in listed.values() for item in group], size * _GUTTER_EMS
    numbers_end = max(bold.width(label, size) for label in listed) + size * 0.9
    numbers_end += max(bold.width(str(item.number), size) for item in items)
    x = numbers_end + size * 0.45
    widest = x + max(item.fonts.regular.width(item.text, size) for item in items) + 1
    count = max(1, int((width + gutter) / (max(widest, size * _NARROWEST_EMS) + gutter)))
    count = count - fewer if count > 2 else count
    measure, pitch = columns_across(width, count, gutter)
    blocks: list[Block] = []
    found: dict[int, _Line] = {}
    y, last_y = 0.0, dict[int, float]()
    for label, group in listed.items():
        gap = size * 0.45
        for row, item in enumerate(group):
            if item.number in last_y:
                gap = max(gap, last_y[item.number] + size * (_APART_EMS - row * _LEADING) - y)
        for item in group:
            y = last_y[item.number] = y + gap
            spans, number = [Span(item.text, item.fonts.regular)], str(item.number)
            keep = not splits and len(group) <= _FEW and item is not group[-1]
            lines = paragraph(spans, size, measure - x, x=x, gap=gap, leading=_LEADING, keep=keep)
            left = numbers_end - bold.width(number, size)
            lines[0] = lines[0].prepended(Text(left, size * BASELINE, number, bold, size))
            found.update((id(line), _Line(label, item.number)) for line in lines)
            blocks += lines
            y, gap = y + len(lines) * size * _LEADING, 0
    return Band(blocks, count, pitch, gap=size * 0.8), found
