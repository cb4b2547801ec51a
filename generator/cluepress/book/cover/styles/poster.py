"""The poster cover has a big title over a tilted puzzle and a pencil, on a pattern of rings.

Pictures make an arch over the puzzle.
"""

import math
from functools import partial

from cluepress.book.cover import front
from cluepress.book.cover.design import Design
from cluepress.book.cover.gallery import Gallery, from_middle
from cluepress.book.cover.illustration import draw_tilted
from cluepress.book.cover.shapes import pencil, plain_back
from cluepress.page.artwork import disc, rect
from cluepress.page.frame import Ink, Mark
from cluepress.page.style import Area


def _rings(design: Design, x: float, y: float) -> list[Mark]:
    inks, step = design.inks, design.sheet.unit * 7
    return [
        disc(x, y, ring * step, inks.ripple if ring % 2 else inks.background)
        for ring in range(int(math.hypot(x, design.sheet.height) / step) + 1, 0, -1)
    ]


def draw(design: Design) -> list[Mark]:
    sheet, inks = design.sheet, design.inks

    badge, area = front.banner(design, sheet.front)
    name, area = front.place_author(design, area)
    heading, stage = front.place_heading(design, area, partial(front.heading, design), 0.46)
    piece, at = draw_tilted(design.on_front, front.beside_sticker(design, stage), -5)
    marks = [*_rings(design, at.x + at.width / 2, at.y + at.height / 2), badge, heading, piece]
    length = min(at.height * 0.9, sheet.unit * 44)
    # Beside a title, as on a wide page, the pencil would lean into the words.
    if not sheet.is_wide and at.x - length * 0.27 > stage.x - sheet.margin * 0.6:
        marks.append(pencil(at.x, at.y + at.height, length, -103, inks))
    return [*marks, *front.sticker(design, *front.sticker_centre(design, stage, at)), name]


def _arch(radius: float, legs: float, spacing: float) -> list[tuple[float, float]]:
    """Return an odd number of evenly spaced points along an arch, relative to its centre."""
    quarter = math.pi / 2 * radius
    steps = max(2, int((quarter + legs) / spacing))
    points = []
    for step in range(-steps, steps + 1):
        along = step / steps * (quarter + legs)
        angle = max(-quarter, min(quarter, along)) / radius
        below = max(0, abs(along) - quarter)
        points.append((radius * math.sin(angle), below - radius * math.cos(angle)))
    return points


def draw_pictured(design: Design, gallery: Gallery) -> list[Mark]:
    sheet, inks, unit, whole = (
        design.sheet,
        design.inks,
        design.sheet.unit,
        design.sheet.whole_front,
    )
    badge, area = front.banner(design, sheet.front)
    name, area = front.place_author(design, area)
    heading, stage = front.place_heading(design, area, partial(front.heading, design), 0.33)
    floor = stage.y + stage.height - unit * 0.5
    orbit = min(
        (stage.width * 0.92 if sheet.is_wide else sheet.page_width) * 0.345, stage.height * 0.6
    )
    size, dome = orbit * 0.66, orbit * 1.54
    x, y = stage.x + stage.width / 2, stage.y + dome + unit
    y = max(y, floor - orbit * 1.75)

    def window(radius: float, ink: Ink) -> Mark:
        return rect(x - radius, y - radius, 2 * radius, sheet.height + 2 * radius, ink, radius)

    marks = [
        *_rings(design, x, y),
        window(dome + unit * 1.3, inks.accent),
        window(dome, gallery.ground),
        window(orbit * 0.6, gallery.glow),
        rect(whole.x, floor + unit, whole.width, sheet.height - floor, inks.background),
        rect(whole.x, floor, whole.width, unit * 1.3, inks.accent),
    ]
    points = _arch(orbit, floor - y - size * 0.62, size * 1.1)
    reach, numbers = (
        front.sticker_radius(design),
        [from_middle(n, len(points)) for n in range(len(points))],
    )
    right = stage.x + stage.width - reach * 0.9
    if sheet.is_wide:
        sticker = front.sticker(design, right, max(stage.y + reach, y - dome - reach * 0.3))
    elif sticker := front.sticker(design, min(x + orbit, right), floor - reach * 1.15):
        numbers.pop()  # The sticker takes the last picture's place.
    for number, (across, down) in zip(numbers, points, strict=False):
        marks += gallery.centred(number, x + across, y + down, size * (0.96 if number else 1.14))
    top, half = y - orbit * 0.48, orbit * 0.62
    piece = draw_tilted(design.on_front, Area(x - half, top, 2 * half, floor - top - unit), -4)[0]
    return [*marks, plain_back(sheet, inks), badge, heading, piece, *sticker, name]
