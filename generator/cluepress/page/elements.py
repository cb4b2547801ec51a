"""Lay out what every kind's pages share: headings, the name line, word lists and ruled lines."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from cluepress.language.quotes import curled, curled_pieces
from cluepress.page.flow import Band, Block, columns_across, side_by_side, stacked
from cluepress.page.frame import BLACK, DARK, HAIRLINE, MID, Line, Mark, Text
from cluepress.page.phrases import fill
from cluepress.page.pictures import black_picture
from cluepress.page.style import Style
from cluepress.page.text import (
    BASELINE,
    LEADING,
    UNBROKEN,
    Span,
    marked_up,
    paragraph,
    shortened,
    wrap,
)

_TALLEST_UNEVEN = 140  # Any page has room for this many points.
_LAST_NUMBER = re.compile(r" \d{1,5}$")
_BESIDE_NUMBER = re.compile(r"(^\d{1,5}\.|(?= \d{1,5}$)) ")


@dataclass(frozen=True)
class Heading:
    title: str
    aside: str = ""  # This is printed small, at the right of the title.
    picture: str = ""  # This names a picture to put before the title, if there is room.


def title_blocks(
    heading: Heading, style: Style, size: float, small: float, width: float
) -> list[Block]:
    """Lay out a heading over a horizontal line. A long title is set smaller, and then wrapped."""
    fonts = style.fonts
    heading = replace(heading, title=curled(heading.title))
    # The kind's name lengthens a mixed book's titles, which should still leave the level its place.
    beside_title = fonts.regular.width(heading.aside, small) + 2 * small
    kept = beside_title if style.is_mixed and heading.aside and beside_title < width / 5 else 0
    if fonts.bold.width(heading.title, size) > width - kept:
        size = max(size * 0.72, min(size, small))
    text = heading.title
    if fonts.bold.width(text, size) > width:
        text = _BESIDE_NUMBER.sub(rf"\1{UNBROKEN}", text)
    title = paragraph([Span(text, fonts.bold)], size, width, keep=True)
    aside = [Span(heading.aside, fonts.regular, DARK)]
    beside = wrap(aside, small, width)
    room = width - fonts.bold.width(heading.title, size) - 2 * small
    is_beside = len(title) == 1 and len(beside) == 1 and beside[0].width <= room
    # The picture takes only what the title's line has to spare, so the puzzle loses no room.
    if heading.picture and len(title) == 1:
        side = title[0].height - 1
        indent = side + size * 0.35
        if indent <= (room - beside[0].width if is_beside else room + 2 * small):
            picture = black_picture(heading.picture, side / 2, side, side)
            words = Text(indent, size * BASELINE, text, fonts.bold, size)
            title = [Block(title[0].height, lambda: [picture, words], keep=True)]
    if is_beside:
        title = [title[0].appended(*beside[0].at(width - beside[0].width, size * BASELINE, small))]
    else:
        title += paragraph(aside, small, width, keep=True)
    weight = 1.5 if size >= 16 and not style.layout.ink_saver else HAIRLINE
    return [*title, Block(3, lambda: [Line(0, 1.5, width, weight=weight)], keep=True)]


def _name_line(style: Style, width: float) -> Block:
    size, face = style.sizes.text, style.fonts.regular
    y = size + 4
    marks: list[Mark] = []
    for label, start, end in ((style.phrases.name, 0, 0.62), (style.phrases.date, 0.66, 1)):
        if label:
            x, room = width * start, width * (end - start)
            label_size = min(size, size * room * 0.9 / face.width(label, size))
            used = face.width(label, label_size) + 3
            marks += [Text(x, y, label, face, label_size), Line(x + used, y + 1, room - used)]
    return Block.of(y + 5, marks)


def header(
    heading: Heading, instructions: str, style: Style, width: float, scale: float = 1
) -> Band:
    """Lay out a puzzle's name line, title and instructions. `scale` resizes the title."""
    sizes = style.sizes
    blocks = [_name_line(style, width)] if style.layout.name_line else []
    blocks += title_blocks(heading, style, max(sizes.title * scale, sizes.text), sizes.text, width)
    text = marked_up(instructions.replace("\n", " "), style.fonts)
    blocks += paragraph(text, sizes.text, width, gap=3)
    return Band(blocks)


def continuation(title: str, style: Style, width: float, aside: str = "") -> Block:
    """Lay out the one-line "continued" heading for later pages of a puzzle or its answer key."""
    size, face = style.sizes.text * 1.15, style.fonts.bold
    room = width - face.width(fill(style.phrases.continued, title=""), size)
    needed = style.fonts.regular.width(aside, style.sizes.text) + 2 * style.sizes.text
    if aside and room - needed > size * 8:
        room -= needed
    if face.width(title, size) > room:
        # The number is what tells this puzzle from the next.
        name, number = _LAST_NUMBER.split(title)[0], "".join(_LAST_NUMBER.findall(title))
        title = shortened(name, face, size, room - face.width(number, size) - 0.01) + number
    line = Heading(fill(style.phrases.continued, title=title), aside)
    return stacked([Band(title_blocks(line, style, size, style.sizes.text, width))])


def in_columns(
    items: Sequence[Sequence[Span]], size: float, width: float, indent: float = 0
) -> Band:
    """Lay out a list that reads downward, in as many columns as fit.

    With `indent`, each item's first span is a label, and the rest line up after it.
    """
    skip, leading = 1 if indent else 0, 1.3 if size < 16 else LEADING

    def blocks(part: Sequence[Sequence[Span]], column: float) -> list[Block]:
        lines: list[Block] = []
        for item in part:
            first, *rest = paragraph(item[skip:], size, column - indent, x=indent, leading=leading)
            label = Text(0, size * BASELINE, item[0].text, item[0].face, size, item[0].ink)
            lines += [first.prepended(label) if indent else first, *rest]
        return lines

    def printed_width(spans: Sequence[Span]) -> float:
        texts = curled_pieces([span.text for span in spans])  # Curly marks are wider.
        return sum(s.face.width(text, size) for s, text in zip(spans, texts, strict=True))

    widths = [indent + 0.01 + printed_width(item[skip:]) for item in items]
    most = 4 if indent else 6
    count = max(1, min(len(items), most, int((width + size) // (max(widths) + size))))
    rows = math.ceil(len(items) / count)
    # Columns of unequal width may save a line or two; but they cannot go on to another page.
    tallest = int(_TALLEST_UNEVEN / size / leading)
    for fewer in range(math.ceil(len(items) / most), min(rows, tallest + 1)):
        parts = [slice(start, start + fewer) for start in range(0, len(items), fewer)]
        needs = [max(widths[part]) for part in parts]
        gutter = (width - sum(needs)) / (len(parts) - 1)
        if gutter >= size * 0.8:
            lefts = accumulate((need + gutter for need in needs), initial=0.0)
            columns = (stacked([Band(blocks(items[part], width))]) for part in parts)
            return Band([side_by_side(*zip(lefts, columns, strict=False))], gap=size * 0.5)
    count = math.ceil(len(items) / rows)  # Leave no column empty.
    column, pitch = columns_across(width, count, size)
    return Band(blocks(items, column), count, pitch, gap=size * 0.5)


def word_bank(words: Sequence[str], style: Style, width: float) -> list[Band]:
    """Lay out words in capitals under the title of a word bank, or nothing if there are none."""
    if not words:
        return []
    size, fonts = style.sizes.text, style.fonts
    items = [[Span(style.cased(word), fonts.regular)] for word in words]
    heading = paragraph([Span(style.phrases.word_bank, fonts.bold)], size, width)
    return [Band(heading, gap=size, stretch=size), in_columns(items, size, width)]


def line_spacing(style: Style) -> float:
    return max(21, style.sizes.text * LEADING * 1.7)


def writing_lines(style: Style, width: float, height: float, columns: int) -> Block:
    """Fill `height` with ruled lines for the solver to write on."""
    rows = max(1, int(height // line_spacing(style)))
    spacing = (height - 1) / rows
    column, pitch = columns_across(width, columns, 14)
    ink = BLACK if style.sizes.text >= 16 else MID
    rules = [
        Line(index * pitch, (row + 1) * spacing, column, ink=ink)
        for row in range(rows)
        for index in range(columns)
    ]
    return Block.of(height, rules)
