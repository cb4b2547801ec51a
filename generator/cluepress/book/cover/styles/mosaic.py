"""The mosaic cover has a column of geometric tiles by the spine, and left-aligned text.

Pictures are the column's largest tiles.
"""

import math
from dataclasses import replace
from functools import partial

from cluepress.book.cover import front
from cluepress.book.cover.design import Design
from cluepress.book.cover.gallery import Gallery
from cluepress.book.cover.illustration import draw_tilted
from cluepress.book.cover.shapes import layer
from cluepress.page.artwork import PAPER, disc, rect
from cluepress.page.frame import Group, Ink, Mark
from cluepress.page.style import Area

_COLUMNS = 2
_CHEQUERS = 2  # This is the number of the chequered shape.


def _tile(shape: int, side: float, background: Ink, ink: Ink) -> list[Mark]:
    half = side / 2
    whole = disc(half, half, half, ink)
    shapes = (
        [whole, rect(0, 0, half, half, ink), rect(half, half, half, half, ink)],
        [disc(half, half, half * 0.8, ink), disc(half, half, half * 0.36, background)],
        [rect(0, 0, half, half, ink), rect(half, half, half, half, ink)],
        [whole, rect(0, half, side, half, ink)],
        [disc(side * x, side * y, side * 0.17, ink) for x in (0.27, 0.73) for y in (0.27, 0.73)],
        [whole, rect(half, 0, half, half, ink), rect(0, half, half, half, ink)],
        [rect(0, side * y, side, side / 5, ink) for y in (0.2, 0.6)],
    )
    return [rect(0, 0, side, side, background), *shapes[shape % len(shapes)]]


def _pattern(design: Design, number: int, side: float) -> list[Mark]:
    inks = design.inks
    pairs = (
        (inks.dark, inks.third),
        (inks.accent, PAPER),
        (inks.third, inks.accent),
        (inks.dark, PAPER),
        (inks.accent, inks.third),
    )
    return _tile(number, side, *pairs[number % len(pairs)])


def _beside(
    design: Design, band: list[Mark], width: float, share: float
) -> tuple[list[Mark], Area]:
    """Draw the band of tiles with the words to its right. Return them, and the space left."""
    sheet = design.sheet
    left = sheet.whole_front.x + width + sheet.unit * 5.5
    area = replace(sheet.front, x=left, width=sheet.front.x + sheet.front.width - left)
    badge, area = front.banner(design, area)
    name, area = front.place_author(design, area, 0)
    heading, stage = front.place_heading(
        design, area, partial(front.heading, design, align=0), share
    )
    return [badge, layer(band), heading, name], stage


def _puzzle(design: Design, stage: Area) -> list[Mark]:
    room = front.beside_sticker(design, stage)
    # Upright, the specimen's corner cell reaches further under the sticker than a tilted one's.
    clear = front.sticker_radius(design) * 0.45 if design.wording.sticker else 0
    room = replace(
        room, x=stage.x, y=room.y + clear, width=room.width - clear, height=room.height - clear
    )
    piece, at = draw_tilted(design.on_front, room, align=0)
    sticker = front.sticker(design, *front.sticker_centre(design, stage, at), 0)
    return [piece, *sticker]


def draw(design: Design) -> list[Mark]:
    sheet = design.sheet
    fold, rows = sheet.whole_front.x, math.ceil(sheet.height / (sheet.unit * 12.5))
    side = sheet.height / rows
    band: list[Mark] = [
        Group(fold + n % _COLUMNS * side, n // _COLUMNS * side, _pattern(design, n, side))
        for n in range(rows * _COLUMNS)
    ]
    marks, stage = _beside(design, band, _COLUMNS * side, 0.48)
    return [*marks, *_puzzle(design, stage)]


def draw_pictured(design: Design, gallery: Gallery) -> list[Mark]:
    """Draw a band of large picture tiles, with a strip of chequers between each two."""
    sheet, strip, inks = design.sheet, 5, design.inks
    fold, count = sheet.whole_front.x, round(sheet.height / (sheet.unit * 36))
    trimmed = sheet.rules.bleed + sheet.unit  # The end tiles are longer by this much.
    side = (sheet.height - 2 * trimmed) / (count + (count - 1) / strip)
    small = side / strip
    band: list[Mark] = [rect(fold, 0, side, sheet.height, gallery.ground)]
    for number in range(count):
        y = trimmed + number * (side + small)
        band.append(disc(fold + side / 2, y + side / 2, side * 0.46, gallery.glow))
        band += gallery.centred(number, fold + side / 2, y + side / 2, side * 0.84)
        band += [
            Group(
                fold + n * small, y - small, _tile(_CHEQUERS, small, inks.background, inks.accent)
            )
            for n in range(strip if number else 0)
        ]
    band.append(rect(fold + side, 0, sheet.unit, sheet.height, inks.accent))
    marks, stage = _beside(design, band, side, 0.48)
    return [*marks, *_puzzle(design, stage)]
