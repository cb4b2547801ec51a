"""The classic cover has a serif title and a puzzle inside a chequered border.

Pictures make the border in place of the chequers.
"""

from cluepress.book.cover import front
from cluepress.book.cover.design import Design
from cluepress.book.cover.gallery import Gallery
from cluepress.book.cover.illustration import draw_tilted
from cluepress.book.cover.shapes import square
from cluepress.page.artwork import centred_caps, rect
from cluepress.page.flow import Block
from cluepress.page.frame import HAIRLINE, Box, Mark
from cluepress.page.style import Area


def _border(design: Design, area: Area, cell: float) -> list[Mark]:
    """Draw a border of two rows of chequers between thin lines."""
    ink, weight = design.inks.emphasis, max(HAIRLINE, design.sheet.unit * 0.25)
    # Odd counts make the four corners alike.
    columns, rows = int(area.width / cell) | 1, int(area.height / cell) | 1
    wide, tall = area.width / columns, area.height / rows
    marks: list[Mark] = [
        rect(area.x + column * wide, area.y + row * tall, wide, tall, ink)
        for row in range(rows)
        for column in range(columns)
        if (row + column) % 2 == 0 and min(row, column, rows - 1 - row, columns - 1 - column) < 2
    ]
    for depth in (0, 2, 2.6):
        x, y = depth * wide, depth * tall
        width, height = area.width - 2 * x, area.height - 2 * y
        marks.append(Box(area.x + x, area.y + y, width, height, None, ink, weight))
    return marks


def _flourish(design: Design, width: float) -> Block:
    unit, ink = design.sheet.unit, design.inks.emphasis
    weight, length, middle = max(HAIRLINE, unit * 0.25), width * 0.24, width / 2
    rules = [
        rect(x, unit * 1.3 - weight / 2, length, weight, ink)
        for x in (middle - unit * 6 - length, middle + unit * 6)
    ]
    gems = [
        square(middle + n * unit * 3.2, unit * 1.3, unit * (1.1 if n else 1.8), ink, 45)
        for n in (-1, 0, 1)
    ]
    return Block.of(unit * 2.6, [*rules, *gems])


def _plaque(design: Design, key: str, frame: Area, y: float) -> list[Mark]:
    """Draw the text of the badge or the sticker on a plate that is set into the border."""
    if not (text := getattr(design.wording, key)):
        return []
    face, inks, unit = design.display, design.inks, design.sheet.unit
    text, size = front.one_line(design, text, key, unit * 5.2, frame.width * 0.74)
    x, width, rim = frame.x + frame.width / 2, face.width(text, size) + unit * 7, unit * 0.8
    left, top, height = x - width / 2, y - unit * 3.7, unit * 7.4
    return [
        rect(left - rim, top - rim, width + 2 * rim, height + 2 * rim, inks.background),
        rect(left, top, width, height, inks.accent),
        centred_caps(x, y, text, face, size, inks.on_accent),
    ]


def _panel(design: Design, area: Area, share: float) -> list[Mark]:
    """Draw what lies inside the border: the heading, the puzzle and the author's name."""
    face = design.display

    def words(width: float, height: float) -> Block:
        below = [_flourish(design, width), front.subtitle(design, face, width, height * 0.16, 0.5)]
        return front.heading(design, width, height, below=below)

    name, area = front.place_author(design, area)
    heading, stage = front.place_heading(design, area, words, share)
    return [heading, draw_tilted(design.on_front, stage)[0], name]


def draw(design: Design) -> list[Mark]:
    frame, unit = design.sheet.front, design.sheet.unit
    cell = unit * 1.7
    plaques = [
        *_plaque(design, "badge", frame, frame.y + cell * 1.2),
        *_plaque(design, "sticker", frame, frame.y + frame.height - cell * 1.2),
    ]
    return [
        *_border(design, frame, cell),
        *plaques,
        *_panel(design, front.inset(frame, unit * 9), 0.52),
    ]


def _garland(gallery: Gallery, track: Area, size: float) -> list[Mark]:
    """Draw pictures round `track`. The left and right sides match, as in a printed border."""
    across = max(1, round(track.width / (size * 2.3)))  # This many steps make half of the top.
    down = max(2, round(track.height / (size * 1.12)))
    half, step = track.width / 2, track.height / down
    side = [(half * n / across, 0.0) for n in range(across)]
    side += [(half, step * n) for n in range(down)]
    side += [(half * n / across, track.height) for n in range(across, -1, -1)]
    return [
        mark
        for number, (x, y) in enumerate(side)
        for offset in sorted({-x, x})
        for mark in gallery.centred(number, track.x + half + offset, track.y + y, size)
    ]


def draw_pictured(design: Design, gallery: Gallery) -> list[Mark]:
    sheet, inks, unit, whole = (
        design.sheet,
        design.inks,
        design.sheet.unit,
        design.sheet.whole_front,
    )
    page = front.inset(sheet.front, -sheet.margin)
    panel, weight = front.inset(page, unit * 21.5), max(HAIRLINE, unit * 0.3)
    rule = front.inset(panel, unit * 1.5)
    marks: list[Mark] = [
        rect(whole.x, 0, whole.width, whole.height, gallery.ground),
        *_garland(gallery, front.inset(page, unit * 11.6), unit * 17.5),
        rect(panel.x, panel.y, panel.width, panel.height, inks.background, unit * 3),
        Box(rule.x, rule.y, rule.width, rule.height, None, inks.emphasis, weight, unit * 1.8),
    ]
    area = front.inset(panel, unit * 4.5)
    top, bottom = area.y, area.y + area.height
    if design.wording.badge:
        marks += _plaque(design, "badge", panel, panel.y + unit * 4.6)
        top += unit * 5.5
    if design.wording.sticker:
        marks += _plaque(design, "sticker", panel, panel.y + panel.height - unit * 4.6)
        bottom -= unit * 5.5
    return [*marks, *_panel(design, front.between(area, top, bottom), 0.48)]
