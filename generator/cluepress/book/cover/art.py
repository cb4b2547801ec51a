"""Fill the front cover with the user's own picture, with or without text over it."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PIL import Image

from cluepress.book.cover import front
from cluepress.book.cover.colours import BLACK, WHITE, Rgb, contrast
from cluepress.book.cover.design import Design
from cluepress.book.cover.picture import cmyk_picture, crop_to_area, pixels_for
from cluepress.book.cover.shapes import layer
from cluepress.core.diagnostics import Report
from cluepress.page.artwork import PAPER, rect
from cluepress.page.flow import Block
from cluepress.page.frame import Ink, Mark
from cluepress.page.style import Area

_MOST_CROPPED = 0.08  # A picture that was drawn without the bleed loses less than this share.
_LEAST_CONTRAST = 4.0


def _ink_over(image: Image.Image, area: Area, design: Design) -> Ink | None:
    """Return a text ink that is readable all over this area of the picture, or None."""
    whole = design.sheet.whole_front
    scale, x = image.width / whole.width, area.x - whole.x
    box = (x * scale, area.y * scale, (x + area.width) * scale, (area.y + area.height) * scale)
    pixels = np.asarray(image.resize((48, 24), box=box).convert("RGB")).reshape(-1, 3) / 255
    for colour, ink in ((WHITE, PAPER), (BLACK, design.inks.dark)):
        ratios = [contrast(colour, (red, green, blue)) for red, green, blue in pixels]
        # `dark` is a little short of black.
        if np.percentile(ratios, 2) >= _LEAST_CONTRAST * (1 if colour == WHITE else 1.6):
            return ink
    return None


def _lettered(
    design: Design,
    image: Image.Image,
    words: Callable[[Design, float], Block],
    area: Area,
    at_top: bool,
) -> list[Mark]:
    """Draw text straight on the picture if it is readable there, or else on a solid band."""
    sheet, inks = design.sheet, design.inks
    whole, pad = sheet.whole_front, sheet.unit * 3.5
    block = words(design, area.width)
    if not block.height:
        return []
    y = area.y if at_top else area.y + area.height - block.height
    if ink := _ink_over(image, replace(area, y=y, height=block.height), design):
        ink = inks.text if design.book.cover.text_color else ink
        plain = replace(design, inks=replace(inks, text=ink, emphasis=ink))
        return [front.placed(words(plain, area.width), area.x, y)]
    edge = y + block.height + pad if at_top else y - pad
    top, bottom = (0, edge) if at_top else (edge, sheet.height)
    band = [
        rect(whole.x, top, whole.width, bottom - top, inks.background),
        rect(whole.x, edge - sheet.unit / 2, whole.width, sheet.unit, inks.accent),
    ]
    return [layer(band), front.placed(block, area.x, y)]


def art_front(design: Design, image: Image.Image, background: Rgb, report: Report) -> list[Mark]:
    sheet, whole, place = design.sheet, design.sheet.whole_front, design.place("cover", "art")
    ratio = image.width / image.height / (whole.width / whole.height)
    if (lost := 1 - min(ratio, 1 / ratio)) > _MOST_CROPPED:
        report.warn(
            place,
            f"To fill the front, the picture loses {lost:.0%} of its "
            f"{'width' if ratio > 1 else 'height'}.",
            f"Make it {pixels_for(whole)} pixels, or use `picture` to show it whole.",
        )
    image = crop_to_area(image, whole, background, place, report)
    marks: list[Mark] = [cmyk_picture(image, whole)]
    if not design.book.cover.lettering:
        return marks

    def heading(design: Design, width: float) -> Block:
        height = sheet.front.height * front.title_share(design, 0.33)
        return front.heading(design, width, height)

    radius = front.sticker_radius(design)
    badge, area = front.banner(design, sheet.front)
    foot = area.y + area.height - front.author(design, area.width).height - sheet.unit * 6
    return [
        *marks,
        *_lettered(design, image, heading, area, at_top=True),
        *_lettered(design, image, front.author, area, at_top=False),
        badge,
        *front.sticker(design, area.x + area.width - radius, foot - radius),
    ]
