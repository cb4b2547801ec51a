"""Parse the colours that users name, and work out which are readable on which."""

import re

from cluepress.core.wording import suggest
from cluepress.spec.model import invalid

Rgb = tuple[float, float, float]
WHITE: Rgb = (1.0, 1.0, 1.0)
BLACK: Rgb = (0.0, 0.0, 0.0)

# Each colour is paired with an accent that suits it. Four inks can print them all.
PALETTE = {
    "navy": ("#173a6e", "gold"),
    "blue": ("#0f68b4", "yellow"),
    "sky": ("#8fd3f2", "navy"),
    "teal": ("#067079", "gold"),
    "mint": ("#a5dcc4", "plum"),
    "green": ("#1b7a45", "yellow"),
    "forest": ("#17472f", "gold"),
    "lime": ("#b8d641", "forest"),
    "yellow": ("#ffdd2b", "red"),
    "gold": ("#fdbe2e", "navy"),
    "orange": ("#f68b28", "navy"),
    "coral": ("#f58268", "navy"),
    "red": ("#c9202d", "yellow"),
    "burgundy": ("#771a35", "gold"),
    "pink": ("#f6b0c6", "plum"),
    "purple": ("#58358f", "lime"),
    "plum": ("#5a2158", "pink"),
    "brown": ("#5b3824", "gold"),
    "cream": ("#fbf0d5", "red"),
    "white": ("#ffffff", "red"),
    "charcoal": ("#34383f", "orange"),
    "black": ("#000000", "yellow"),
}

# A series takes its colours in turn. Dark follows dark, so that its lettering still reads.
_DARK = "navy red forest purple teal burgundy blue brown green plum charcoal".split()
_LIGHT = "cream sky yellow pink mint orange lime coral gold".split()


def checked_colour(typed: str) -> str:
    """Return a typed colour as a palette name or `#rrggbb`, or raise a validation error."""
    name = typed.lower()
    if name in PALETTE:
        return name
    if match := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", name):
        return "#" + "".join(digit * (6 // len(match[1])) for digit in match[1])
    hint = f"{suggest(name, PALETTE)} Or give a hex colour, such as #1d3557.\n"
    hint += 'That needs quotes: `color: "#1d3557"`.'
    raise invalid(f"`{typed[:40]}` is not a colour.", hint)


def rgb(colour: str) -> Rgb:
    code = PALETTE[colour][0] if colour in PALETTE else colour
    red, green, blue = (part / 255 for part in bytes.fromhex(code[1:]))
    return red, green, blue


def mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (a + (b - a) * share for a, b in zip(colour, other, strict=True))
    return red, green, blue


def _luminance(colour: Rgb) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
        for part in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Rgb, other: Rgb) -> float:
    """Return the WCAG contrast ratio, from 1 to 21. Large type needs 3, and small type 4.5."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_pale(colour: Rgb) -> bool:
    return contrast(colour, BLACK) > contrast(colour, WHITE)


def readable_on(background: Rgb, *liked: Rgb) -> Rgb:
    """Return the first given colour that is readable on the background, or else white or black."""
    choices = (*liked, WHITE, BLACK)
    return next(colour for colour in choices if contrast(colour, background) >= 4.5)


def accent_for(colour: str) -> Rgb:
    if colour in PALETTE:
        return rgb(PALETTE[colour][1])
    return max(rgb("gold"), rgb("navy"), key=lambda accent: contrast(accent, rgb(colour)))


def next_colour(colour: str, accent: str | None) -> str:
    """Return the colour for the volume after one of this colour. It is never the `accent`."""
    ring = _DARK if readable_on(rgb(colour)) == WHITE else _LIGHT
    start = ring.index(colour) + 1 if colour in ring else 0
    return next(name for name in ring[start:] + ring if name != accent)
