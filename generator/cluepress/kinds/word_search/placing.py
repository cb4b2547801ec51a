"""Place words so that they cross, spread over the grid and share the directions evenly.

A set of cells is an integer with a bit for each, so that shifting and masking tries a word in
every cell at once. Each row ends in a bit that is no cell, which stops words from wrapping round.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from random import Random
from typing import NamedTuple

from cluepress.kinds.listed.grid import Cell
from cluepress.kinds.word_search.grid import STEPS, Grid, Position, cells_of

_SAMPLES = 2  # This many places of each sort are compared in each direction.


class _Place(NamedTuple):
    direction: str
    first: int  # This is the lowest of its cells, whichever way the word runs.
    cells: int


@lru_cache(maxsize=16)
def _bits(grid: Grid) -> int:
    return sum(1 << row * (len(grid[0]) + 1) + column for row, column in cells_of(grid))


@lru_cache(maxsize=1024)
def _line(length: int, step: int) -> int:
    return sum(1 << n * step for n in range(length))


class Placer:
    """This holds the words that are placed so far. `crossings` asks for exactly so many."""

    def __init__(
        self, empty: Grid, directions: Sequence[str], rng: Random, crossings: int | None = None
    ) -> None:
        self._stride = stride = len(empty[0]) + 1
        self._all = _bits(empty)
        self._steps = {d: STEPS[d][0] * stride + STEPS[d][1] for d in directions}
        self._rng, self._wanted = rng, crossings
        self._lifts = Counter[str]()
        self._places: dict[str, _Place] = {}
        self._uses = dict.fromkeys(directions, 0)
        self._filled = self._letter_count = 0
        self._holding = defaultdict[str, int](int)  # Each letter has the cells that hold it.
        self._along = defaultdict[int, int](int)  # Each step has the cells of the words along it.

    @property
    def crossings(self) -> int:
        return self._letter_count - self._filled.bit_count()

    def positions(self) -> dict[str, Position]:
        return {word: self._position(place) for word, place in self._places.items()}

    def _position(self, place: _Place) -> Position:
        start = place.first if self._steps[place.direction] > 0 else place.cells.bit_length() - 1
        return Position(*divmod(start, self._stride), place.direction)

    def copy(self) -> "Placer":
        other = copy(self)
        for name in ("_lifts", "_places", "_uses", "_holding", "_along"):
            setattr(other, name, getattr(self, name).copy())
        return other

    def words_at(self, cells: Sequence[Cell]) -> list[str]:
        return self._words_on(sum(1 << row * self._stride + column for row, column in cells))

    def _words_on(self, cells: int) -> list[str]:
        return [word for word, place in self._places.items() if place.cells & cells]

    def place(self, word: str, slack: int, is_crowded: bool) -> bool:
        """Place the word if it fits in a direction used at most `slack` more than the rarest."""
        random, filled, uses = self._rng.random, self._filled, self._uses
        near = self._around(filled)
        allowed = len(word) - 1 if self._wanted is None else max(0, self._wanted - self.crossings)
        best, best_score, rarest = None, 0.0, min(uses.values())
        for tried, direction in enumerate(self._directions(slack)):
            if best and not is_crowded and (best[2] & filled or tried >= 2):
                break
            fits, once, twice = self._starts(word, direction, may_cross=allowed > 0)
            line = _line(len(word), abs(self._steps[direction]))
            for first in self._sample(twice, once ^ twice, fits ^ once):
                cells = line << first
                if (crossed := (cells & filled).bit_count()) > allowed:
                    continue
                # Open ground spreads the words, but a crowded grid needs them packed.
                cramp = self._exposure(cells) if is_crowded else (cells & near).bit_count()
                score = random() * 0.5 - 4 * cramp / len(word) - (uses[direction] - rarest)
                score += crossed and (2.9 if crossed > 1 else 1.9)
                if best is None or score > best_score:
                    best, best_score = (direction, first, cells), score
        if best:
            self._put(word, _Place(*best))
        return best is not None

    def drop(self, word: str) -> Position | None:
        """Place the word anywhere that it fits, with no thought for the grid as a whole."""
        for direction in self._directions(slack=len(self._places)):
            for first in self._sample(self._starts(word, direction, may_cross=True)[0]):
                cells = _line(len(word), abs(self._steps[direction])) << first
                self._put(word, place := _Place(direction, first, cells))
                return self._position(place)
        return None

    def force(self, word: str, slack: int) -> list[str] | None:
        """Place the word by lifting those in its way, and return them. None means it is too long.

        A word that is often lifted grows heavier, so that the search does not go round in circles.
        """
        best: tuple[float, _Place, list[str]] | None = None
        for direction in self._directions(slack):
            step = abs(self._steps[direction])
            within, one, two, three, apart = self._all, 0, 0, 0, ~self._along[step]
            for shift, letter in self._letters(word, direction):
                within &= self._all >> shift
                clash = (self._filled ^ self._holding[letter] & apart) >> shift
                one, two, three = one | clash, two | one & clash, three | two & clash
            for first in self._sample(within & ~two, within & two & ~three, within, within):
                place = _Place(direction, first, _line(len(word), step) << first)
                lifted = self._in_the_way(word, place)
                cost = sum(len(w) + self._lifts[w] for w in lifted) + self._rng.random() * 4
                if best is None or cost < best[0]:
                    best = cost, place, lifted
        if best is None:
            return self.force(word, len(self._places)) if slack < len(self._places) else None
        self.lift(best[2])
        self._put(word, best[1])
        return best[2]

    def lift(self, words: Sequence[str]) -> None:
        self._lifts.update(words)
        for word in words:
            direction, _, cells = self._places.pop(word)
            self._uses[direction] -= 1
            self._letter_count -= len(word)
            self._along[abs(self._steps[direction])] &= ~cells
        self._filled = 0
        for cells in self._along.values():
            self._filled |= cells
        for letter in set("".join(words)):
            self._holding[letter] &= self._filled

    def _put(self, word: str, place: _Place) -> None:
        self._places[word] = place
        self._uses[place.direction] += 1
        self._letter_count += len(word)
        self._filled |= place.cells
        self._along[abs(self._steps[place.direction])] |= place.cells
        for shift, letter in self._letters(word, place.direction):
            self._holding[letter] |= 1 << place.first + shift

    def _around(self, cells: int) -> int:
        """Return the cells that touch these, at a side or a corner."""
        wide = cells | cells << 1 | cells >> 1
        return (wide | wide << self._stride | wide >> self._stride) ^ cells

    def _exposure(self, cells: int) -> int:
        return (self._around(cells) & self._all & ~self._filled).bit_count()

    def _directions(self, slack: int) -> list[str]:
        """Return the directions that may be used now, rarest first."""
        most, random = min(self._uses.values()) + slack, self._rng.random
        return [
            d for _, d in sorted([(n + random(), d) for d, n in self._uses.items() if n <= most])
        ]

    def _letters(self, word: str, direction: str) -> Iterator[tuple[int, str]]:
        """Pair each letter with its distance from the word's lowest cell."""
        step = self._steps[direction]
        shifts = range(0, len(word) * abs(step), abs(step))
        return zip(shifts, word if step > 0 else word[::-1], strict=True)

    def _starts(self, word: str, direction: str, may_cross: bool) -> tuple[int, int, int]:
        """Return the lowest cells of the places that fit, that cross, and that cross twice."""
        free, fits, holding, once, twice = self._all ^ self._filled, self._all, self._holding, 0, 0
        # Words along one line never share a cell.
        apart = self._all ^ self._along[abs(self._steps[direction])] if may_cross else 0
        for shift, letter in self._letters(word, direction):
            same = (holding[letter] & apart) >> shift
            if not (fits := fits & (free >> shift | same)):
                break
            twice |= once & same
            once |= same
        return fits, fits & once, fits & twice

    def _sample(self, *sets: int) -> list[int]:
        """Return a few cells from each set, at random."""
        chosen, random = [], self._rng.random
        for cells in sets:
            for _ in range(_SAMPLES):
                if not cells:
                    break
                skipped = int(random() * cells.bit_length())
                rest = cells >> skipped
                chosen.append(cell := skipped + (rest & -rest).bit_length() - 1)
                cells ^= 1 << cell
        return chosen

    def _in_the_way(self, word: str, place: _Place) -> list[str]:
        """Return the words that have another letter in the place's cells, or lie along it."""
        same = 0
        for shift, letter in self._letters(word, place.direction):
            same |= self._holding[letter] & 1 << place.first + shift
        along = self._along[abs(self._steps[place.direction])]
        return self._words_on(place.cells & (~same | along))
