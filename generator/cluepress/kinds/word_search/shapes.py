"""A shape is an outline in a box 100 units square, and its grid has the cells that lie within."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from cluepress.kinds.listed.grid import NO_CELL
from cluepress.kinds.word_search.grid import Grid

Point = tuple[float, float]
EMPTY = " "
_CURVE_STEPS = 24
_CLEARANCE = ((-0.37, 0.33), (0.0, 0.43), (0.37, 0.33))  # A letter needs this width at each height.

# Each path is a shape's right half, from the top. A step is a line to a point, or a cubic curve.
_HALVES = {
    "heart": "50 20, 55 6 64 0 75 0, 90 0 100 12 100 31, 100 58 72 80 50 100",
    "circle": "50 0, 77.6 0 100 22.4 100 50, 100 77.6 77.6 100 50 100",
    "star": "50 0, 68 29, 100 38, 79 65, 81 100, 50 87",
    "diamond": "50 0, 100 50, 50 100",
    "tree": "50 0, 78 28, 68 28, 90 56, 79 56, 100 86, 61 86, 61 100, 50 100",
    "egg": "50 0, 77 0 100 35 100 61, 100 85 78 100 50 100",
    "house": "50 0, 100 42, 89 42, 89 100, 59 100, 59 80, 50 80",
    "cross": "50 0, 71 0, 71 23, 100 23, 100 55, 71 55, 71 100, 50 100",
    "bell": "50 0, 55 0 58 3 58 7, 76 11 82 26 83 45, 84 64 89 72 100 81, 100 88, 62 88, "
    "62 95 57 100 50 100",
    "apple": "50 0, 54 0, 53 20, 74 7 100 17 100 48, 100 74 84 100 66 100, 59 100 56 96 50 96",
    "butterfly": "50 20, 53 20 55 23 56 28, 66 10 82 0 93 0, 104 0 101 44 83 54, "
    "98 64 94 100 76 100, 66 100 59 90 55 80, 54 86 52 88 50 88",
    # The fish is drawn nose upwards, and then laid on its side.
    "fish": "50 0, 76 6 100 22 100 42, 100 58 82 69 65 77, 92 100, 50 94",
}
SHAPES = (*_HALVES, "flower")
_HEIGHT_FOR_WIDTH = {"egg": 1.3, "cross": 1.25, "tree": 1.15, "fish": 0.68, "butterfly": 0.85}


def _points(path: str) -> Iterator[Point]:
    last = (0.0, 0.0)
    for step in path.split(","):
        numbers = list(map(float, step.split()))
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        steps = _CURVE_STEPS if len(given) > 1 else 1
        for n in range(1, steps):
            points, t = [last, *given], n / steps
            while len(points) > 1:
                points = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(points)]
            yield points[0]
        yield (last := given[-1])


def _flower() -> list[Point]:
    """Return six round petals. They are rounded so that every platform's sines agree."""
    points = []
    for petal in range(0, 360, 60):
        for turn in range(-100, 100, 5):
            middle, edge = math.radians(petal), math.radians(petal + turn)
            x, y = (33 * f(middle) + 17 * f(edge) for f in (math.sin, math.cos))
            points.append((round(50 + x * 1.096, 2), round(50 - y, 2)))
    return points


@cache
def _outline(shape: str) -> list[Point]:
    if shape == "flower":
        return _flower()
    half = list(_points(_HALVES[shape]))
    whole = half + [(100 - x, y) for x, y in reversed(half[1:-1])]
    return [(y, x) for x, y in whole] if shape == "fish" else whole


def outline(shape: str, columns: int, rows: int) -> list[Point]:
    """Return the closed outline of a shape that fills a grid, measured in cells."""
    points = [(min(x, 100) * columns / 100, y * rows / 100) for x, y in _outline(shape)]
    return [*points, points[0]]


def rows_for(shape: str, columns: int) -> int:
    return round(columns * _HEIGHT_FOR_WIDTH.get(shape, 1))


@lru_cache(maxsize=512)
def empty_grid(shape: str, columns: int, rows: int) -> Grid:
    """Return a grid of `EMPTY` cells. With no shape, it is a rectangle."""
    if not shape:
        return (EMPTY * columns,) * rows
    edges = list(pairwise(outline(shape, columns, rows)))

    def within(y: float, reach: float) -> set[int]:
        crossed = sorted(
            a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in edges if (b <= y) != (d <= y)
        )
        spans = zip(crossed[::2], crossed[1::2], strict=True)
        return {
            column
            for left, right in spans
            for column in range(math.ceil(left + reach - 0.5), math.floor(right - reach + 0.5))
        }

    inside = (
        set.intersection(*(within(row + 0.5 + down, reach) for down, reach in _CLEARANCE))
        for row in range(rows)
    )
    return tuple("".join(EMPTY if c in row else NO_CELL for c in range(columns)) for row in inside)
