"""Try every way to join a list of words, when the quick search has left some out.

That happens to short words with few letters in common, which can be joined in few ways or none.
Each cell in turn is either crossed by a waiting word or left alone, so no grid is met twice.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from cluepress.kinds.crisscross.grid import Slot, letters_in, size_of
from cluepress.kinds.crisscross.search import spells_on_a_diagonal
from cluepress.kinds.listed.grid import Cell, Size

_MOST_STEPS = 200_000  # A step tries one word in one place.

_Way = tuple[Cell, bool]  # This is a cell, and whether a word through it would run down.


class Outcome(NamedTuple):
    slots: list[Slot]  # This is empty if no grid was found.
    is_impossible: bool = False  # If true, no larger box or longer search would help.


def join_all(words: Sequence[str], box: Size, blocked: frozenset[str], rng: Random) -> Outcome:
    """Return a grid that holds every word and fits the box, if a bounded search finds one."""
    holders = Counter(letter for word in words for letter in set(word))
    # The word with fewest partners goes first, so that a dead end shows early.
    first, *rest = sorted(words, key=lambda word: sum(holders[letter] - 1 for letter in word))
    rng.shuffle(rest)
    start, search = Slot(0, 0, False, first), _Search(box)
    ways = [(cell, True) for cell in start.cells]
    for slots in search.grids([start], letters_in([start]), ways, rest):
        if not spells_on_a_diagonal(slots, blocked):
            return Outcome(_in_box(slots, box))
    return Outcome([], search.steps_left > 0 and not search.met_the_edge)


class _Search:
    def __init__(self, box: Size) -> None:
        self._box, self.steps_left = box, _MOST_STEPS
        self.met_the_edge = False

    def grids(
        self, slots: list[Slot], letters: dict[Cell, str], ways: list[_Way], waiting: list[str]
    ) -> Iterator[list[Slot]]:
        """Yield each whole grid that has these slots, and crosses them only by the open `ways`."""
        # Two letters that touch must be in one word, so those ways go first.
        ways = sorted(ways, key=lambda way: letters.keys().isdisjoint(_ends(*way)))
        while self.steps_left > 0 and _can_reach({letters[cell] for cell, _ in ways}, waiting):
            is_needed = bool(ways) and not letters.keys().isdisjoint(_ends(*ways[0]))
            if not waiting:
                if not is_needed:
                    yield slots
                return
            for slot in _slots_through(*ways[0], letters, waiting):
                self.steps_left -= 1
                if _is_free(slot, letters, ways) and self._fits([*letters, *slot.cells]):
                    cells, is_down = slot.cells, slot.is_down
                    kept = [way for way in ways if way[0] not in cells]
                    new = [(cell, not is_down) for cell in cells if cell not in letters]
                    others = [word for word in waiting if word != slot.letters]
                    more = letters | letters_in([slot])
                    yield from self.grids([*slots, slot], more, kept + new, others)
            if is_needed:
                return
            ways = ways[1:]

    def _fits(self, cells: Sequence[Cell]) -> bool:
        """Return whether the cells fit the box, as they are or with across and down swapped."""
        sides = [max(line) - min(line) + 1 for line in zip(*cells, strict=True)]
        fits: bool = min(sides) <= min(self._box) and max(sides) <= max(self._box)
        self.met_the_edge |= not fits
        return fits


def _ends(cell: Cell, is_down: bool, length: int = 1) -> tuple[Cell, Cell]:
    """Return the cells just before and just after a run that starts in this one."""
    (row, column), down, across = cell, is_down, not is_down
    return (row - down, column - across), (row + down * length, column + across * length)


def _can_reach(open_letters: set[str], waiting: list[str]) -> bool:
    """Return whether every word shares a letter with the grid, or with another word that does."""
    while linked := [word for word in waiting if not open_letters.isdisjoint(word)]:
        open_letters = open_letters.union(*linked)
        waiting = [word for word in waiting if word not in linked]
    return not waiting


def _slots_through(
    cell: Cell, is_down: bool, letters: dict[Cell, str], words: Sequence[str]
) -> Iterator[Slot]:
    for word in words:
        for n in (n for n, letter in enumerate(word) if letter == letters[cell]):
            yield Slot(cell[0] - n * is_down, cell[1] - n * (not is_down), is_down, word)


def _is_free(slot: Slot, letters: dict[Cell, str], ways: list[_Way]) -> bool:
    """Return whether the slot's word clashes with none, and touches only what may be crossed."""
    if not letters.keys().isdisjoint(_ends(slot.cells[0], slot.is_down, len(slot.letters))):
        return False
    for cell, letter in letters_in([slot]).items():
        if cell in letters:
            if letters[cell] != letter or (cell, slot.is_down) not in ways:
                return False
        else:
            touched = letters.keys() & _ends(cell, not slot.is_down)
            if any((other, not slot.is_down) not in ways for other in touched):
                return False
    return True


def _in_box(slots: Sequence[Slot], box: Size) -> list[Slot]:
    """Return the slots from the top left corner, with across and down swapped if need be."""
    top, left = min(slot.row for slot in slots), min(slot.column for slot in slots)
    slots = [slot._replace(row=slot.row - top, column=slot.column - left) for slot in slots]
    size = size_of(slot.end for slot in slots)
    if size.columns > box.columns or size.rows > box.rows:
        slots = [Slot(column, row, not is_down, word) for row, column, is_down, word in slots]
    return sorted(slots)
