"""Build a cover's ornaments from plain boxes and lines."""

from collections.abc import Sequence

from cluepress.book.cover.design import CoverSheet
from cluepress.book.cover.inks import Inks
from cluepress.page.artwork import PAPER, rect
from cluepress.page.frame import Ink, Mark, Polyline, Rotated

_WOOD: Ink = (0.0, 0.16, 0.38, 0.0)
_ERASER: Ink = (0.0, 0.55, 0.25, 0.0)
_METAL: Ink = (0.0, 0.0, 0.0, 0.22)
_PAINT: tuple[Ink, ...] = ((0.0, 0.45, 0.95, 0.0), (0.0, 0.62, 1.0, 0.0), (0.0, 0.76, 1.0, 0.04))


def layer(marks: Sequence[Mark]) -> Mark:
    """Group marks so that they are drawn over all earlier ones, text included."""
    return Rotated(0, 0, 0, marks)


def plain_back(sheet: CoverSheet, inks: Inks) -> Mark:
    """Paint the back and spine plain, to hide any pattern that spills over from the front."""
    return layer([rect(0, 0, sheet.whole_front.x, sheet.height, inks.background)])


def square(x: float, y: float, side: float, ink: Ink, degrees: float, radius: float = 0) -> Mark:
    """Draw a filled square that is centred on (x, y) and rotated by `degrees`."""
    return Rotated(x, y, degrees, [rect(-side / 2, -side / 2, side, side, ink, radius)])


def burst(radius: float, ink: Ink) -> list[Mark]:
    """Draw a many-pointed star around the origin."""
    return [square(0, 0, radius * 1.46, ink, degrees, radius / 20) for degrees in range(0, 90, 18)]


def _cone(length: float, half: float, ink: Ink) -> Mark:
    """Draw a filled triangle with its tip at the origin, as one zigzag line."""
    weight = 1.0
    strokes = int(2 * half / weight * 1.6) + 2
    ends = [(length, (half - weight / 2) * (2 * n / strokes - 1)) for n in range(strokes + 1)]
    return Polyline(0, 0, tuple(point for end in ends for point in ((0.0, 0.0), end)), weight, ink)


def pencil(x: float, y: float, length: float, degrees: float, inks: Inks) -> Mark:
    """Draw a pencil with its tip at (x, y)."""
    half, cone, edge = length * 0.042, length * 0.15, length * 0.008
    barrel = length * 0.85
    marks: list[Mark] = [
        Polyline(0, 0, ((cone, -half), (0, 0), (cone, half)), 2 * edge, inks.dark),
        rect(cone, -half - edge, length - cone + edge, 2 * (half + edge), inks.dark, half / 2),
        rect(cone, -half - edge, cone, 2 * (half + edge), inks.dark),
        _cone(cone, half, _WOOD),
        _cone(cone * 0.36, half * 0.36, inks.dark),
        rect(barrel, -half, length - barrel, 2 * half, _ERASER, half * 0.35),
        *(
            rect(cone, half * (2 * n / 3 - 1), barrel - cone, 2 * half * (1 - n / 3), paint)
            for n, paint in enumerate(_PAINT)
        ),
        rect(barrel, -half, length * 0.07, 2 * half, _METAL),
        rect(barrel + length * 0.025, -half, length * 0.02, 2 * half, PAPER),
    ]
    return Rotated(x, y, degrees, marks)
