"""Convert screen colours to CMYK inks, and choose the set of inks that one cover uses."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from cluepress.book.cover.colours import (
    BLACK,
    WHITE,
    Rgb,
    contrast,
    is_pale,
    mixed,
    readable_on,
    rgb,
)
from cluepress.page.frame import Group, Ink, Mark, Rotated, Text, is_rich_black

Array = NDArray[np.float64]

# Printers refuse more than 240% in all. The rest is room for rounding and JPEG noise.
_MOST_INK = 2.3
# This is roughly how solid inks look on coated paper, indexed by [cyan][magenta][yellow].
_SOLIDS = (
    np.array(
        [
            [[(255, 255, 255), (255, 242, 0)], [(236, 0, 140), (237, 28, 36)]],
            [[(0, 174, 239), (0, 166, 81)], [(46, 49, 146), (54, 54, 57)]],
        ]
    )
    / 255
)
_SOLID_BLACK = 0.125
_SMALL_TYPE = 24.5  # IngramSpark counts type of up to 24 pt as small.
BLACK_INK: Ink = (0.0, 0.0, 0.0, 1.0)


def _printed(inks: Array) -> Array:
    """Estimate the RGB colour in which each row of CMYK inks will print."""
    cyan, magenta, yellow = (np.stack([1 - part, part], axis=1) for part in inks.T[:3])
    colours: Array = np.einsum("nc,nm,ny,cmyv->nv", cyan, magenta, yellow, _SOLIDS)
    return colours * (1 - (1 - _SOLID_BLACK) * inks[:, 3:])


def rgb_to_cmyk(colours: Array) -> Array:
    """Convert rows of RGB to CMYK. The usual `1 - rgb` prints blues purple and greens too dark."""
    black = np.clip((0.72 - colours.max(axis=1)) / 0.68, 0, 1)
    inks = np.column_stack([(1 - colours) * (1 - black[:, None] * 0.6), black])
    inks *= _MOST_INK / np.maximum(inks.sum(axis=1, keepdims=True), _MOST_INK)
    # The look is linear in each ink, so each in turn can be set to its best amount.
    for index in [0, 1, 2] * 8 + [0, 1, 2, 3] * 6:
        inks[:, index] = 1
        solid = _printed(inks)
        inks[:, index] = 0
        bare = _printed(inks)
        effect = solid - bare
        best = ((colours - bare) * effect).sum(axis=1) / ((effect**2).sum(axis=1) + 1e-4)
        inks[:, index] = np.clip(best, 0, np.clip(_MOST_INK - inks.sum(axis=1), 0, 1))
    return inks


def within_ink_limit(inks: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Return CMYK pixels with the coloured inks thinned wherever the total ink is too high."""
    room = round(_MOST_INK * 255) - inks[..., 3:].astype(np.float32)
    share = room / np.maximum(inks[..., :3].sum(axis=-1, keepdims=True, dtype=np.float32), room)
    return np.concatenate([(inks[..., :3] * share).astype(np.uint8), inks[..., 3:]], axis=-1)


@cache
def ink(colour: Rgb) -> Ink:
    if max(colour) == min(colour):
        # One ink keeps a grey neutral, and black type sharp.
        return 0.0, 0.0, 0.0, round(1 - colour[0], 2)
    cyan, magenta, yellow, black = (round(float(n), 2) for n in rgb_to_cmyk(np.array([colour]))[0])
    return cyan, magenta, yellow, black


@dataclass(frozen=True)
class Inks:
    background: Ink
    ripple: Ink  # A pattern uses this, which barely differs from the background.
    text: Ink  # Text on the background uses this.
    emphasis: Ink  # Large type on the background uses this.
    accent: Ink
    on_accent: Ink
    dark: Ink  # This is readable on white.
    marker: Ink  # This is pale enough for `dark` to be readable on it.
    glow: Ink  # This barely differs from the accent.
    third: Ink  # A pattern uses this when it needs more than the background and the accent.

    @staticmethod
    def of(background: Rgb, accent: Rgb, text: Rgb | None) -> Inks:
        darker, lighter = sorted((background, accent), key=lambda colour: contrast(colour, BLACK))
        dark = mixed(darker, BLACK, 0.45)
        while contrast(dark, WHITE) < 13:
            dark = mixed(dark, BLACK, 0.1)
        marker = lighter if contrast(lighter, WHITE) > 1.25 else rgb("gold")
        while contrast(marker, dark) < 7:
            marker = mixed(marker, WHITE, 0.1)
        # The pattern moves away from the type's colour, so that it costs no contrast.
        ripple = (
            mixed(background, WHITE, 0.2) if is_pale(background) else mixed(background, BLACK, 0.14)
        )
        if contrast(ripple, background) < 1.04:
            ripple = mixed(background, accent if is_pale(background) else WHITE, 0.06)
        plain = text or readable_on(background, WHITE, dark)
        return Inks(
            background=ink(background),
            ripple=ink(ripple),
            text=ink(plain),
            emphasis=ink(accent if text is None and contrast(accent, background) >= 3 else plain),
            accent=ink(accent),
            on_accent=ink(readable_on(accent, WHITE, dark)),
            dark=ink(dark),
            marker=ink(marker),
            glow=ink(mixed(accent, WHITE, 0.3 if accent == lighter else 0.16)),
            third=ink(rgb("gold") if is_pale(background) else mixed(background, WHITE, 0.45)),
        )


def with_plain_black(mark: Mark, dark: Ink, largest: float) -> Mark:
    """Put small `dark` text, and black text of up to `largest` points, in black ink alone."""
    if isinstance(mark, Group | Rotated):
        return mark._replace(marks=[with_plain_black(m, dark, largest) for m in mark.marks])
    if isinstance(mark, Text):
        size = round(mark.size, 2)  # The PDF has sizes to a hundredth of a point.
        is_small_and_dark = mark.ink == dark and size <= _SMALL_TYPE
        if is_small_and_dark or (is_rich_black(mark.ink) and size <= largest):
            return mark._replace(ink=BLACK_INK)
    return mark
