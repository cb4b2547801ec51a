"""The newsstand cover has a tall title, then a slanted panel with a big count and a puzzle.

Pictures parade along a band between the two.
"""

import math
from dataclasses import replace
from functools import partial

from cluepress.book.cover import front
from cluepress.book.cover.design import Design
from cluepress.book.cover.gallery import Gallery
from cluepress.book.cover.illustration import draw_tilted
from cluepress.book.cover.lettering import fit_title, in_capitals, too_long
from cluepress.book.cover.shapes import layer, plain_back
from cluepress.page.artwork import PAPER, rect
from cluepress.page.flow import Block
from cluepress.page.frame import Mark, Rotated
from cluepress.page.metrics import cap_height
from cluepress.page.style import Area

_SLANT = -4.0
_SHORT_NAME = 24  # An author's name of this many characters fits under the count.


def _count(design: Design, width: float, height: float) -> Block:
    face, ink = design.display, design.inks.on_accent
    number, _, noun = in_capitals(design.wording.sticker, design).partition(" ")
    parts = [(number, 0.68), (noun, 0.26)]
    if not (number[0].isdigit() and noun):
        parts = [(f"{number} {noun}".strip(), 1)]
    lines = [fit_title(text, face, (ink, ink), width, height * share, 0.5) for text, share in parts]
    if None in lines:
        raise too_long("sticker", design.place("cover", "sticker"))
    return front.column([line for line in lines if line], height * 0.05 * cap_height(face))


def _lower_field(design: Design, stage: Area) -> list[Mark]:
    """Draw the count and the illustration side by side, or stacked if that gives more room."""
    gap, ink, book = design.sheet.unit * 3, design.inks.on_accent, design.book
    name, above = front.place_author(design, stage, 0.5, ink)
    if not design.wording.sticker:
        return [draw_tilted(design.on_front, above, _SLANT)[0], name]
    if above.height * design.on_front.aspect > above.width:
        count = _count(design, above.width * 0.6, above.height * 0.27)
        x, y = above.x + above.width * 0.2, above.y + gap / 2
        rest = front.between(above, y + count.height + gap, above.y + above.height)
    else:
        column = replace(stage, width=stage.width * 0.3)
        if len(book.author) <= _SHORT_NAME:
            name, column = front.place_author(design, column, 0.5, ink)
        else:
            stage, column = above, replace(column, height=above.height)
        count = _count(design, column.width, column.height * 0.75)
        x, y = column.x, column.y + (column.height - count.height) * 0.7
        rest = replace(stage, x=x + column.width + gap, width=stage.width - column.width - gap)
    return [front.placed(count, x, y), draw_tilted(design.on_front, rest, _SLANT)[0], name]


def draw(design: Design) -> list[Mark]:
    sheet, inks, unit = design.sheet, design.inks, design.sheet.unit
    badge, area = front.banner(design, sheet.front, (inks.dark, PAPER))
    heading, stage = front.place_heading(design, area, partial(front.heading, design, align=0), 0.5)
    if sheet.is_wide:
        x, y, degrees = stage.x + unit * 2, stage.y + stage.height / 2, -90 - _SLANT
        stage = replace(stage, x=stage.x + unit * 6, width=stage.width - unit * 6)
    else:
        x, y, degrees = stage.x + stage.width / 2, stage.y + unit * 3.5, _SLANT
        stage = front.between(stage, stage.y + unit * 5.5, stage.y + stage.height)
    reach = sheet.height
    field = [
        rect(-reach, -unit * 1.2, 2 * reach, unit * 2, PAPER),
        rect(-reach, 0, 2 * reach, reach, inks.accent),
    ]
    background = [Rotated(x, y, degrees, field), plain_back(sheet, inks), badge]
    return [*background, heading, *_lower_field(design, stage)]


def draw_pictured(design: Design, gallery: Gallery) -> list[Mark]:
    gallery = gallery.on_foot()
    sheet, inks, unit = design.sheet, design.inks, design.sheet.unit
    badge, area = front.banner(design, sheet.front, (inks.dark, PAPER))
    words = partial(front.heading, design, align=0)
    if sheet.is_wide:
        top = front.between(area, area.y, area.y + area.height * 0.66)
        heading, field = front.place_heading(design, top, words, 1)
        depth, y = area.height * 0.3, top.y + top.height + unit * 4
        slant, below = 0.0, inks.background
        on_background = replace(design, inks=replace(inks, on_accent=inks.text))
        rest = _lower_field(on_background, field)
    else:
        heading, stage = front.place_heading(design, area, words, 0.37)
        depth, y = min(stage.height * 0.43, unit * 34), stage.y + unit * 2.5
        slant, below = _SLANT, inks.accent
        field = front.between(stage, y + depth + unit * 3.5, stage.y + stage.height + unit)
        rest = _lower_field(design, field)
    x, reach, width = area.x + area.width / 2, sheet.width, sheet.page_width - unit * 7
    band = [
        rect(-reach, -unit * 1.2, 2 * reach, depth + unit * 2.4, PAPER),
        rect(-reach, 0, 2 * reach, depth, gallery.ground),
        rect(-reach, depth, 2 * reach, unit * 1.2, inks.dark),
        rect(-reach, depth + unit * 1.1, 2 * reach, reach, below),
    ]
    # As many pictures as fit side by side share the width, each taking what its shape needs.
    size, gap = depth * 0.8, depth * 0.09
    spans: list[float] = []
    while sum(spans) < width * 0.9:
        spans.append(size * min(1, gallery.aspect(len(spans))) + gap)
    scale, left = width / sum(spans), -width / 2
    parade: list[Mark] = []
    for number, span in enumerate(spans):
        across = left + span * scale / 2
        foot = y + depth * 0.95 + across * math.tan(math.radians(slant))
        parade += gallery.standing(number, x + across, foot, size * min(1.04, scale))
        left += span * scale
    backdrop = [Rotated(x, y, slant, band), plain_back(sheet, inks), badge]
    return [*backdrop, layer(parade), heading, *rest]
