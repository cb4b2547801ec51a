"""A board holds a grid while it is being built, and finds where more words can go.

A set of cells is an integer with a bit for each, so a few shifts test every place for a word at
once. Each row has one spare bit, which keeps a word from running on into the next row.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from random import Random
from typing import NamedTuple

from cluepress.kinds.crisscross.grid import Slot, size_of
from cluepress.kinds.listed.grid import Size

# These are a word, the step from one of its cells to the next, and the cells where it can start.
Places = tuple[str, int, int]


class Placed(NamedTuple):
    word: str
    start: int
    is_down: bool
    cells: int


class Board:
    """Its words are joined in one piece, and it has no run of letters that is not one of them."""

    def __init__(self, box: Size) -> None:
        self.box, self.stride = box, box.columns + 1
        first_column = ((1 << self.stride * box.rows) - 1) // ((1 << self.stride) - 1)
        self.inside = first_column * ((1 << box.columns) - 1)
        self.placed: list[Placed] = []
        self.across = self.down = 0
        self.cells_of: dict[str, int] = {}  # This has the cells that hold each letter.

    @property
    def crossings(self) -> int:
        return (self.across & self.down).bit_count()

    @property
    def loops(self) -> int:
        """Return how many more crossings there are than it takes to join the words."""
        return self.crossings + 1 - len(self.placed)

    def put(self, places: Places, rng: Random) -> None:
        """Put a word in one of its places."""
        word, step, starts = places
        for _ in range(int(rng.random() * starts.bit_count())):
            starts &= starts - 1
        first = bit = starts & -starts
        cells, cells_of = 0, self.cells_of
        for letter in word:
            cells_of[letter] = cells_of.get(letter, 0) | bit
            cells |= bit
            bit <<= step
        self.placed.append(Placed(word, first.bit_length() - 1, step > 1, cells))
        if step > 1:
            self.down |= cells
        else:
            self.across |= cells

    def keeping(self, placed: list[Placed]) -> "Board":
        """Return a board with the largest sound piece that these of its words make."""
        while True:
            placed = _largest_piece(placed)
            across, down = _cells(placed)
            used = across | down
            # Two words may end side by side only while a third runs through both.
            stray = (used & used >> 1 & ~across) | (used & used >> self.stride & ~down)
            if not stray:
                break
            placed = [each for each in placed if not each.cells & stray]
        board = Board(self.box)
        board.placed, board.across, board.down = placed, across, down
        board.cells_of = {letter: cells & used for letter, cells in self.cells_of.items()}
        return board

    @staticmethod
    def of(slots: Sequence[Slot], box: Size, rng: Random) -> "Board":
        """Return a board with this grid anywhere in a box that is large enough."""
        board = Board(box)
        if slots:
            size = size_of(slot.end for slot in slots)
            top = int(rng.random() * (box.rows - size.rows + 1))
            left = int(rng.random() * (box.columns - size.columns + 1))
            for row, column, is_down, word in slots:
                start = (top + row) * board.stride + left + column
                board.put((word, board.stride if is_down else 1, 1 << start), rng)
        return board

    def slots(self) -> list[Slot]:
        """Return the words in reading order, moved up to the top left corner."""
        starts = [divmod(each.start, self.stride) for each in self.placed]
        top, left = map(min, zip(*starts, strict=True)) if starts else (0, 0)
        pairs = zip(starts, self.placed, strict=True)
        return sorted(Slot(r - top, c - left, p.is_down, p.word) for (r, c), p in pairs)

    def best_places(self, words: Sequence[str]) -> tuple[Places | None, bool]:
        """Return places for one of the words, favouring the first, and whether they lead to a loop.

        They do if the word crosses two others there, or if another word then can.
        """
        single: list[Places] = []
        for places, closes_loop in self._places(words):
            if closes_loop:
                return places, True
            single.append(places)
        if half := self._half_of_a_loop(single):
            return half, True
        first = (places for places in single if places[0] == single[0][0])
        return max(first, key=lambda places: places[2].bit_count(), default=None), False

    def _places(self, words: Sequence[str]) -> Iterator[tuple[Places, bool]]:
        """Yield each word's places in each direction, and whether they cross two words or more."""
        used, cells_of = self.across | self.down, self.cells_of
        ways = [
            (step, self.inside & ~(used | used << side | used >> side), used ^ taken)
            for step, side, taken in ((1, self.stride, self.across), (self.stride, 1, self.down))
        ]
        for word in words:
            for step, free, crossable in ways:
                starts = ~(used << step | used >> step * len(word))
                once = twice = shift = 0
                for letter in word:
                    if hits := (cells_of.get(letter, 0) & crossable) >> shift:
                        twice |= once & hits
                        once |= hits
                        starts &= free >> shift | hits
                    else:
                        starts &= free >> shift
                    shift += step
                if starts & twice:
                    yield (word, step, starts & twice), True
                elif starts := starts & once if used else starts:
                    yield (word, step, starts), False

    def _half_of_a_loop(self, single: Sequence[Places]) -> Places | None:
        """Return those of a word's places that cross one of another word's."""
        # For each direction and letter, this has the cells where an earlier word could put it.
        reach: dict[int, dict[str, int]] = {1: {}, self.stride: {}}
        for word, group in groupby(single, itemgetter(0)):
            own = list(group)
            for _, step, starts in own:
                others, meets = reach[1 + self.stride - step], 0
                for index, letter in enumerate(word):
                    if letter in others:
                        meets |= others[letter] >> index * step
                if meets & starts:
                    return word, step, meets & starts
            for _, step, starts in own:
                cells_of = reach[step]
                for letter in word:
                    cells_of[letter] = cells_of.get(letter, 0) | starts
                    starts <<= step
        return None


def _cells(placed: Sequence[Placed]) -> tuple[int, int]:
    """Return the cells of the words that run across, and of those that run down."""
    across = down = 0
    for each in placed:
        if each.is_down:
            down |= each.cells
        else:
            across |= each.cells
    return across, down


def without_loose_ends(placed: Sequence[Placed], share: float, rng: Random) -> list[Placed]:
    """Leave out about this share of the words that cross only one other."""
    across, down = _cells(placed)
    crossed = across & down
    return [p for p in placed if (p.cells & crossed).bit_count() > 1 or rng.random() > share]


def _largest_piece(placed: list[Placed]) -> list[Placed]:
    largest: list[Placed] = []
    while len(placed) > len(largest):
        piece, cells, placed, size = placed[:1], placed[0].cells, placed[1:], 0
        while size < len(piece):
            size, apart = len(piece), []
            for each in placed:
                if each.cells & cells:
                    cells |= each.cells
                    piece.append(each)
                else:
                    apart.append(each)
            placed = apart
        largest = max(largest, piece, key=len)
    return largest
