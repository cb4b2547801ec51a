"""Draw a motif's pictures in colour, for a cover's design to arrange."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from cluepress.book.cover.colours import BLACK, WHITE, Rgb, contrast, is_pale, mixed, rgb
from cluepress.book.cover.inks import ink
from cluepress.content.motifs import pictures_of, standing_pictures, subject_of
from cluepress.content.pictures import load_picture
from cluepress.page.frame import Ink, Mark, Shape
from cluepress.page.pictures import standing

# Each subject names one of these as the colour that its pictures stand on.
GROUNDS = {
    "cream": "#fff3d1",
    "sky": "#c4e8f8",
    "ice": "#d5eef2",
    "blush": "#fde0e4",
    "dusk": "#3d5aa9",
}
_SHADOW = 0.022  # A shadow is offset by this share of its picture's size.
_FAINT = 0.2  # A picture is hard to see on a ground that is this near to its main colour.


@cache
def _shapes(name: str, shadow: Ink | None = None) -> tuple[Shape, ...]:
    shapes = load_picture(name).colour.shapes
    return tuple(Shape(path, shadow or ink(rgb(colour)), rule) for path, colour, rule in shapes)


@dataclass(frozen=True)
class Gallery:
    """This has a cover's pictures, numbered from the most telling. The numbers wrap round."""

    names: Sequence[str]
    upright: Sequence[str]  # These can stand on the ground, as a bare head cannot.
    ground: Ink  # The pictures are always drawn on this, or on `glow`.
    glow: Ink  # This is a little lighter than the ground.
    shade: Ink  # This is a little darker than the ground.

    @staticmethod
    def of(motif: str, background: Rgb, accent: Rgb) -> Gallery:
        subject, names = subject_of(motif), pictures_of(motif)
        ground = rgb(GROUNDS[subject.ground if subject else "cream"])
        if math.dist(ground, background) < _FAINT:
            ground = mixed(accent, WHITE, 0.76)
        if not subject and any(
            math.dist(rgb(load_picture(n).main), ground) < _FAINT for n in names
        ):
            ground = rgb(GROUNDS["sky"])
        darker = min(background, accent, key=lambda colour: contrast(colour, BLACK))
        glow = mixed(ground, WHITE, 0.5 if is_pale(ground) else 0.1)
        shade = mixed(ground, darker, 0.2 if is_pale(ground) else 0.6)
        return Gallery(names, standing_pictures(motif), ink(ground), ink(glow), ink(shade))

    def on_foot(self) -> Gallery:
        """Return the gallery for a design that stands its pictures on the ground."""
        return replace(self, names=self.upright)

    def _name(self, number: int) -> str:
        return self.names[number % len(self.names)]

    def aspect(self, number: int) -> float:
        return load_picture(self._name(number)).colour.aspect

    def standing(self, number: int, x: float, y: float, size: float) -> list[Mark]:
        """Draw a picture with the middle of its foot at (x, y). It casts a slight shadow."""
        name, aspect, offset = self._name(number), self.aspect(number), size * _SHADOW
        return [
            standing(_shapes(name, self.shade), aspect, x + offset, y + offset, size),
            standing(_shapes(name), aspect, x, y, size),
        ]

    def centred(self, number: int, x: float, y: float, size: float) -> list[Mark]:
        """Draw a picture centred on (x, y). A squarish one is smaller, so that all weigh alike."""
        aspect = self.aspect(number)
        size *= 1 - 0.1 * min(aspect, 1 / aspect) ** 2
        return self.standing(number, x, y + size / max(1, aspect) / 2, size)


def from_middle(index: int, count: int) -> int:
    """Return the picture's number for a place in a row that has the first in its middle."""
    offset = index - (count - 1) // 2
    return 2 * offset - 1 if offset > 0 else -2 * offset
