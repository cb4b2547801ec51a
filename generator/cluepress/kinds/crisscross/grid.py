"""A grid is a set of slots, each of which holds one word across or down."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from cluepress.kinds.listed.grid import Cell, Size

T = TypeVar("T")


class Slot(NamedTuple):
    """Slots sort in reading order, which is how they are numbered."""

    row: int
    column: int
    is_down: bool
    letters: str

    @property
    def cells(self) -> list[Cell]:
        down, across = self.is_down, not self.is_down
        return [(self.row + n * down, self.column + n * across) for n in range(len(self.letters))]

    @property
    def end(self) -> Cell:
        last = len(self.letters) - 1
        return (self.row + last, self.column) if self.is_down else (self.row, self.column + last)

    @property
    def direction(self) -> str:
        return "down" if self.is_down else "across"


def letters_in(slots: Iterable[Slot]) -> dict[Cell, str]:
    return {cell: c for slot in slots for cell, c in zip(slot.cells, slot.letters, strict=True)}


def size_of(cells: Iterable[Cell]) -> Size:
    rows, columns = zip(*cells, strict=True)
    return Size(max(columns) + 1, max(rows) + 1)


def runs(letters: Mapping[Cell, str], down: int, across: int) -> Iterator[tuple[Cell, str]]:
    """Yield the start and the text of each run of two or more letters in one direction."""
    for row, column in letters:
        if (row - down, column - across) not in letters:
            text = ""
            while letter := letters.get((row + len(text) * down, column + len(text) * across)):
                text += letter
            if len(text) > 1:
                yield (row, column), text


def slots_in(letters: Mapping[Cell, str]) -> list[Slot]:
    across = [Slot(*start, False, text) for start, text in runs(letters, 0, 1)]
    return sorted(across + [Slot(*start, True, text) for start, text in runs(letters, 1, 0)])


def numbers_of(slots: Iterable[Slot]) -> dict[Cell, int]:
    """Return the number that is printed in each cell where a word starts."""
    starts = sorted({(slot.row, slot.column) for slot in slots})
    return {cell: number for number, cell in enumerate(starts, 1)}


def pieces_of(words: Iterable[T], parts: Callable[[T], Iterable[Hashable]]) -> list[list[T]]:
    """Group the words that are linked by shared `parts`. The largest group comes first."""
    pieces: list[tuple[set[Hashable], list[T]]] = []
    for word in words:
        own = set(parts(word))
        linked = [piece for piece in pieces if not own.isdisjoint(piece[0])]
        pieces = [piece for piece in pieces if own.isdisjoint(piece[0])]
        members = [each for _, some in linked for each in some]
        pieces.append((own.union(*(held for held, _ in linked)), [*members, word]))
    return sorted((members for _, members in pieces), key=len, reverse=True)


def enclosed(cells: Collection[Cell]) -> list[Cell]:
    """Return the gaps that cells surround, which a solver might take for cells."""
    columns, rows = size_of(cells)
    gaps = {(r, c) for r in range(-1, rows + 1) for c in range(-1, columns + 1)}.difference(cells)
    outside = [(-1, -1)]
    for r, c in outside:
        outside += (found := gaps & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)})
        gaps -= found
    return sorted(gaps)
