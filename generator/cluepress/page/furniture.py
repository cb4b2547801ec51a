"""What pages of every kind share: headings, the name line, word lists and writing lines."""

from collections.abc import Sequence
from dataclasses import dataclass

from cluepress.page.flow import Band, Block, columns_across, stacked
from cluepress.page.frame import BLACK, DARK, MID, Line, Mark, Text
from cluepress.page.phrases import fill
from cluepress.page.style import Style
from cluepress.page.text import BASELINE, LEADING, Span, marked_up, paragraph, shortened, wrap


@dataclass(frozen=True)
class Heading:
    title: str
    aside: str = ""  # small, at the right of the title


def title_blocks(
    heading: Heading, style: Style, size: float, small: float, width: float
) -> list[Block]:
    """The title and its aside over a rule. A long title is set smaller, then wrapped."""
    fonts = style.fonts
    if fonts.bold.width(heading.title, size) > width:
        size = max(size * 0.72, min(size, small))
    title = paragraph([Span(heading.title, fonts.bold)], size, width, keep=True)
    aside = [Span(heading.aside, fonts.regular, DARK)]
    beside = wrap(aside, small, width)
    room = width - fonts.bold.width(heading.title, size) - 2 * small
    if len(title) == 1 and len(beside) == 1 and beside[0].width <= room:
        title = [title[0].then(*beside[0].at(width - beside[0].width, size * BASELINE, small))]
    else:
        title += paragraph(aside, small, width, keep=True)
    weight = 1.5 if size >= 16 and not style.layout.ink_saver else 0.75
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
    """The top of a puzzle. `scale` sizes the title, for several puzzles on a page."""
    sizes = style.sizes
    blocks = [_name_line(style, width)] if style.layout.name_line else []
    blocks += title_blocks(heading, style, max(sizes.title * scale, sizes.text), sizes.text, width)
    blocks += paragraph(marked_up(instructions, style.fonts), sizes.text, width, gap=3)
    return Band(blocks)


def continuation(heading: Heading, style: Style, width: float) -> Block:
    """One line to top a puzzle's later pages."""
    size, face = style.sizes.text * 1.15, style.fonts.bold
    room = width - face.width(fill(style.phrases.continued, title=""), size)
    title = shortened(heading.title, face, size, room - 0.01)
    line = Heading(fill(style.phrases.continued, title=title))
    return stacked([Band(title_blocks(line, style, size, style.sizes.text, width))])


def in_columns(
    items: Sequence[Sequence[Span]], size: float, width: float, indent: float = 0
) -> Band:
    """A list that reads downward, in as many columns as fit.

    With `indent`, each item's first span is a label, and the rest line up after it.
    """
    skip = 1 if indent else 0
    widest = indent + max(sum(s.face.width(s.text, size) for s in item[skip:]) for item in items)
    count = max(
        1, min(len(items), 4 if indent else 6, int((width + size) // (widest + size + 0.01)))
    )
    count = -(-len(items) // -(-len(items) // count))  # leave no column empty
    column, pitch = columns_across(width, count, size)
    blocks: list[Block] = []
    for item in items:
        first, *rest = paragraph(item[skip:], size, column - indent, x=indent, leading=1.3)
        label = Text(0, size * BASELINE, item[0].text, item[0].face, size, item[0].ink)
        blocks += [first.plus(label) if indent else first, *rest]
    return Band(blocks, count, pitch, gap=size * 0.5)


def line_spacing(style: Style) -> float:
    return max(21, style.sizes.text * LEADING * 1.7)


def writing_lines(style: Style, width: float, height: float, columns: int) -> Block:
    """Ruled lines that fill `height`."""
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
