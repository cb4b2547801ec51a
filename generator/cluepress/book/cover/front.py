"""Every cover design builds its front from these parts."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from cluepress.book.cover.design import Design
from cluepress.book.cover.lettering import (
    fit_text,
    fit_title,
    in_capitals,
    title_and_tail,
    too_long,
)
from cluepress.book.cover.shapes import layer
from cluepress.page.artwork import LEAST_SIZE, PAPER, centred_caps, disc, rect
from cluepress.page.flow import Band, Block, stacked
from cluepress.page.frame import Group, Ink, Mark, Rotated, Text
from cluepress.page.metrics import Face, cap_height
from cluepress.page.style import Area

# This lays out a title within a width and height, or returns None if it cannot.
TitleSetter = Callable[[str, float, float], Block | None]


def placed(block: Block, x: float, y: float) -> Mark:
    return layer([Group(x, y, block.marks())])


def column(blocks: Sequence[Block], gap: float) -> Block:
    return stacked([Band([block], gap=gap) for block in blocks if block.height])


def inset(area: Area, by: float) -> Area:
    return Area(area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by)


def between(area: Area, top: float, bottom: float) -> Area:
    return replace(area, y=top, height=bottom - top)


def _pill(design: Design, text: str, size: float, x: float = 0) -> tuple[list[Mark], float]:
    """Return the marks and the length of a rounded label that is 1.5 times as tall as `size`."""
    face, inks = design.display, design.inks
    type_size = size * min(1, 0.7 / cap_height(face))
    length, height = face.width(text, type_size) + size * 1.3, size * 1.5
    words = centred_caps(x + length / 2, height / 2, text, face, type_size, inks.on_accent)
    return [rect(x, 0, length, height, inks.accent, height / 2), words], length


def one_line(design: Design, text: str, key: str, most: float, width: float) -> tuple[str, float]:
    """Return a cover phrase in capitals, and the type size at which it fits on one line."""
    text = in_capitals(text, design)
    size = min(most * 0.66 / cap_height(design.display), width / design.display.width(text, 1))
    if size < LEAST_SIZE:
        raise too_long(key, design.place("cover", key))
    return text, size


def banner(design: Design, area: Area, inks: tuple[Ink, Ink] | None = None) -> tuple[Mark, Area]:
    """Draw the badge on a strip across the top. Return it, and what is left of `area`."""
    sheet, unit, whole = design.sheet, design.sheet.unit, design.sheet.whole_front
    if not design.wording.badge:
        return layer([]), area
    fill, ink = inks or (design.inks.accent, design.inks.on_accent)
    text, size = one_line(design, design.wording.badge, "badge", unit * 7.5, area.width)
    top = sheet.rules.bleed + sheet.rules.outside_margin + unit * 0.9
    bottom = top + unit * 8
    words = centred_caps(area.x + area.width / 2, top + unit * 2.7, text, design.display, size, ink)
    strip = rect(whole.x, 0, whole.width, bottom, fill)
    return layer([strip, words]), between(area, bottom + unit * 4, area.y + area.height)


def _volume(design: Design, text: str, most: float, width: float, align: float) -> Block:
    if not text:
        return Block.of(0, [])
    size = min(most, width / _pill(design, text, 1)[1])
    if size < LEAST_SIZE * 1.25:
        raise too_long("volume", design.place("volume"))
    marks, length = _pill(design, text, size)
    return Block.of(size * 1.5, [Group((width - length) * align, 0, marks)])


def _series(design: Design, width: float, height: float, align: float) -> Block:
    """Lay out the series and volume names, on one line if they stay large enough there."""
    face, unit, ink = design.display, design.sheet.unit, design.inks.text
    name, volume = (in_capitals(t, design) for t in (design.book.series, design.wording.volume))
    most = max(LEAST_SIZE * 1.3, min(unit * 4.6, height * 0.085))
    if name and volume:
        ems = face.width(name, 0.9) + 0.6
        size = min(most, width / (ems + _pill(design, volume, 1)[1]))
        if size >= max(most * 0.7, LEAST_SIZE * 1.3):
            pill, length = _pill(design, volume, size, ems * size)
            words = Text(0, size * (0.75 + 0.45 * cap_height(face)), name, face, size * 0.9, ink)
            x = (width - ems * size - length) * align
            return Block.of(size * 1.5, [Group(x, 0, [words, *pill])])
    lines = fit_text(name, face, ink, most * 0.9, width, most * 2, align)
    if lines is None:
        raise too_long("series", design.place("series"))
    return column([lines, _volume(design, volume, most, width, align)], unit * 1.2)


def _is_long(design: Design) -> bool:
    return len(design.book.title) > 40


def subtitle(design: Design, face: Face, width: float, height: float, align: float) -> Block:
    most, ink = design.sheet.unit * (4 if _is_long(design) else 5), design.inks.text
    text = design.book.subtitle
    lines = fit_text(text, face, ink, most, width, height, align)
    lines = lines or fit_text(text, face, ink, LEAST_SIZE, width, height * 2.5, align)
    if lines is None:
        raise too_long("subtitle", design.place("subtitle"))
    return lines


def heading(
    design: Design,
    width: float,
    height: float,
    *,
    align: float = 0.5,
    below: Sequence[Block] | None = None,
    setter: TitleSetter | None = None,
) -> Block:
    """Lay out the series, the title and the subtitle. Blocks in `below` replace the subtitle."""
    face, inks, unit = design.display, design.inks, design.sheet.unit
    if below is None:
        below = [subtitle(design, design.fonts.bold, width, height * 0.19, align)]
    # The tail is set smaller, so that the rest reads from afar.
    title, tail = title_and_tail(design.book.title)
    rest = fit_text(tail, face, inks.text, unit * 5.6, width, height * 0.2, align)
    if rest is None:
        title, rest = design.book.title, Block.of(0, [])
    above, below = [_series(design, width, height, align)], [rest, *below]
    gap = min(unit * 2.6, height * 0.05)
    room = height - sum(block.height + gap for block in (*above, *below) if block.height)
    title = in_capitals(title, design) if design.capitals else title
    lines = setter(title, width, room) if setter else None
    lines = lines or fit_title(title, face, (inks.text, inks.emphasis), width, room, align)
    if lines is None:
        raise too_long("title", design.place("title"))
    return column([*above, lines, *below], gap)


def title_share(design: Design, usual: float) -> float:
    """Return the share of the front's height for the heading, which grows with its text."""
    extras = bool(design.book.series or design.book.volume) + _is_long(design)
    return usual + 0.05 * extras - (0.08 if design.on_front.aspect < 1 else 0)


def place_heading(
    design: Design, area: Area, words: Callable[[float, float], Block], share: float
) -> tuple[Mark, Area]:
    """Place the heading atop `area`, or at the left if it is wide. Return it and the space left."""
    gap = design.sheet.unit * 4
    if design.sheet.is_wide:
        width = area.width * 0.52
        block = words(width, area.height)
        rest = replace(area, x=area.x + width + gap, width=area.width - width - gap)
        return placed(block, area.x, area.y + (area.height - block.height) / 2), rest
    height = area.height * title_share(design, share)
    block = words(area.width, height)
    air = (height - block.height) * 0.22  # This keeps a short title away from the top edge.
    rest = between(area, area.y + air * 1.5 + block.height + gap, area.y + area.height)
    return placed(block, area.x, area.y + air), rest


def author(design: Design, width: float, align: float = 0.5, ink: Ink | None = None) -> Block:
    face, unit = design.display, design.sheet.unit
    name, ink = in_capitals(design.book.author, design), ink or design.inks.text
    lines = fit_text(name, face, ink, unit * 4.8, width, unit * 11, align)
    if lines is None:
        raise too_long("author", design.place("author"))
    return lines


def place_author(
    design: Design, area: Area, align: float = 0.5, ink: Ink | None = None
) -> tuple[Mark, Area]:
    """Place the author's name at the bottom of `area`. Return it, and the space above it."""
    name = author(design, area.width, align, ink)
    y = area.y + area.height - name.height
    bottom = y - design.sheet.unit * 3 if name.height else y
    return placed(name, area.x, y), between(area, area.y, bottom)


def sticker_radius(design: Design) -> float:
    return max(32, design.sheet.unit * 11)


def sticker_words(design: Design, radius: float, ink: Ink) -> list[Mark]:
    """Fit the sticker's text in a circle around the origin. A leading number is set large."""
    face, text = design.display, design.wording.sticker
    number, _, noun = in_capitals(text, design).partition(" ")
    scale = 0.66 / cap_height(face)
    small = min(radius * 0.34 * scale, radius * 1.3 / face.width(noun or " ", 1))
    if number[0].isdigit() and len(number) <= 6 and noun and small >= LEAST_SIZE:
        large = min(radius * 0.98 * scale, radius * 1.3 / face.width(number, 1))
        return [
            centred_caps(0, -radius * 0.19, number, face, large, ink),
            centred_caps(0, radius * 0.38, noun, face, small, ink),
        ]
    side = radius * 1.3
    lines = fit_text(text, face, ink, radius * 0.5, side, side)
    if lines is None:
        raise too_long("sticker", design.place("cover", "sticker"))
    return [Group(-side / 2, -lines.height / 2, lines.marks())]


def sticker(design: Design, x: float, y: float, degrees: float = 9) -> list[Mark]:
    if not design.wording.sticker:
        return []
    inks, radius = design.inks, sticker_radius(design)
    discs = [disc(0, 0, radius, PAPER), disc(0, 0, radius * 0.93, inks.accent)]
    return [Rotated(x, y, degrees, [*discs, *sticker_words(design, radius, inks.on_accent)])]


def beside_sticker(design: Design, stage: Area) -> Area:
    """Return the part of `stage` that the illustration can use and leave room for the sticker."""
    if not design.wording.sticker:
        return stage
    radius, aspect = sticker_radius(design), design.on_front.aspect
    rooms = (
        replace(stage, x=stage.x + radius * 0.5, width=stage.width - radius * 2),
        Area(stage.x, stage.y + radius * 0.9, stage.width - radius, stage.height - radius * 0.9),
        between(stage, stage.y + radius * 1.4, stage.y + stage.height),
    )
    return max(rooms, key=lambda room: min(room.width, room.height * aspect))


def sticker_centre(design: Design, stage: Area, piece: Area) -> tuple[float, float]:
    """Return the centre at which the sticker just overlaps the illustration's top right corner."""
    radius = sticker_radius(design)
    right, top = stage.x + stage.width - radius * 0.9, stage.y + radius * 0.8
    x, y, reach = piece.x + piece.width, piece.y, radius * 0.8
    if y - reach * 0.7 < top:
        return min(right, x + reach), max(top, y - reach * 0.7)
    across = min(reach * 0.7, right - x)
    return x + across, max(top, y - math.sqrt(reach**2 - max(0, across) ** 2))
