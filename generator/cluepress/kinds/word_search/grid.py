"""A grid is a tuple of rows, with a character for each cell. This module finds words in one."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cluepress.kinds.listed.grid import NO_CELL, Cell

SMALLEST_SIDE, LARGEST_SIDE = 6, 40
# Each compass point has its step, in rows and columns.
STEPS = {
    "e": (0, 1),
    "s": (1, 0),
    "se": (1, 1),
    "ne": (-1, 1),
    "w": (0, -1),
    "n": (-1, 0),
    "nw": (-1, -1),
    "sw": (1, -1),
}
DIRECTIONS = {"easy": ("e", "s"), "medium": ("e", "s", "se", "ne"), "hard": tuple(STEPS)}
_DIRECTION_OF = {step: direction for direction, step in STEPS.items()}

Grid = tuple[str, ...]


class Position(NamedTuple):
    row: int
    column: int
    direction: str

    def cells(self, length: int) -> list[Cell]:
        down, across = STEPS[self.direction]
        row, column = self.row, self.column
        return [(row + n * down, column + n * across) for n in range(length)]

    @staticmethod
    def of(cells: Sequence[Cell]) -> "Position":
        (row, column), (next_row, next_column) = cells[:2]
        return Position(row, column, _DIRECTION_OF[next_row - row, next_column - column])


@lru_cache(maxsize=16)
def cells_of(grid: Grid) -> Sequence[Cell]:
    """Return the grid's cells in reading order."""
    return [(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x != NO_CELL]


class _Lines(NamedTuple):
    """These read every line of a grid whose rows are joined by `NO_CELL`, as one text."""

    slices: list[slice]
    cells: list[Cell]  # Each character of the text has its cell.


@lru_cache(maxsize=32)
def _lines(length: int, stride: int) -> _Lines:
    steps = (1, stride - 1, stride, stride + 1)
    slices = [slice(start, length, step) for step in steps for start in range(step)]
    indexes = (index for line in slices for index in (*range(length)[line], 0))
    return _Lines(slices, [divmod(index, stride) for index in indexes])


@lru_cache(maxsize=16)
def _by_opening(words: frozenset[str]) -> dict[tuple[str, ...], list[str]]:
    """Index words by their first three letters, forwards and backwards."""
    index: dict[tuple[str, ...], list[str]] = {}
    for word in words:
        for way in {word, word[::-1]}:
            index.setdefault(tuple(way[:3]), []).append(way)
    return index


def readings(
    grid: Grid, words: Iterable[str], blocked: frozenset[str] = frozenset()
) -> Iterator[tuple[str, list[Cell]]]:
    """Yield each place where a word reads in any direction. A palindrome counts once in each.

    The `blocked` words are found too. They are many, and each has three letters or more.
    """
    joined = NO_CELL.join(grid)
    slices, cells = _lines(len(joined), len(grid[0]) + 1)
    text, index = NO_CELL.join(map(joined.__getitem__, slices)), _by_opening(blocked)
    opened = filter(None, map(index.get, zip(text, text[1:], text[2:], strict=False)))
    seen = [way for ways in opened for way in ways if way in text]
    spelled = [word for way in seen for word in (way, way[::-1]) if word in blocked]
    for word in dict.fromkeys([*words, *sorted(spelled)]):
        for step in (1,) if word == word[::-1] else (1, -1):
            start = -1
            while (start := text.find(word[::step], start + 1)) >= 0:
                yield word, cells[start : start + len(word)][::step]


def stray_readings(
    grid: Grid,
    placed: Mapping[str, Collection[Cell]],
    words: Iterable[str],
    blocked: frozenset[str],
) -> list[tuple[str, list[Cell]]]:
    """Return the readings that are not wholly within one placed word, as RAT is within STAR."""
    return [
        (word, cells)
        for word, cells in readings(grid, words, blocked)
        if cells != placed.get(word)
        and not any(cells[0] in own and cells[-1] in own for own in placed.values())
    ]
