"""Prove that a list of words fits its slots in only one way, or find the letters to give away."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from cluepress.kinds.crisscross.grid import Slot
from cluepress.kinds.listed.grid import Cell

_MOST_STEPS = 5_000
_MOST_COVER_STEPS = 300
Cells = frozenset[Cell]


class FillIn:
    """The solver is shown these slots' words in a list, and must work out where each goes."""

    def __init__(self, slots: Sequence[Slot]) -> None:
        self._slots, self._steps = slots, 0
        # A set of words is an integer, with a bit for each slot's own word.
        self._having: dict[tuple[int, str], int] = defaultdict(int)
        self._of_length: dict[int, int] = defaultdict(int)
        self._through: dict[Cell, list[tuple[int, int]]] = defaultdict(list)
        for number, slot in enumerate(slots):
            self._of_length[len(slot.letters)] |= 1 << number
            for index, cell in enumerate(slot.cells):
                self._having[index, slot.letters[index]] |= 1 << number
                self._through[cell].append((number, index))

    def _options(self, known: Collection[Cell]) -> dict[int, int]:
        """Return the words that each slot could take, going by its length and its known letters."""
        options = {n: self._of_length[len(slot.letters)] for n, slot in enumerate(self._slots)}
        for cell in known:
            for number, index in self._through[cell]:
                options[number] &= self._having[index, self._slots[number].letters[index]]
        return options

    def _after(self, options: dict[int, int], number: int, word: int) -> dict[int, int]:
        """Return the other slots' options once this word is in this slot."""
        rest = {n: words & ~(1 << word) for n, words in options.items() if n != number}
        for cell, letter in zip(self._slots[number].cells, self._slots[word].letters, strict=True):
            for other, index in self._through[cell]:
                if other in rest:
                    rest[other] &= self._having[index, letter]
        return rest

    def _changes(self, options: dict[int, int], changed: Cells) -> Iterator[Cells]:
        """Yield for each solution the cells in which it differs from the true one."""
        if not options:
            yield changed
            return
        number = min(options, key=lambda n: options[n].bit_count())
        words = [w for w in range(len(self._slots)) if options[number] >> w & 1]
        for word in sorted(words, key=lambda w: w != number):
            self._steps += 1
            if self._steps <= _MOST_STEPS:
                more = changed | self._differences(number, word)
                yield from self._changes(self._after(options, number, word), more)

    def _differences(self, number: int, word: int) -> Cells:
        slot, other = self._slots[number], self._slots[word]
        triples = zip(slot.cells, slot.letters, other.letters, strict=True)
        return frozenset(cell for cell, true, wrong in triples if true != wrong)

    def doubtful(self, known: Collection[Cell]) -> Cells:
        """Return cells that another solution fills differently. There are none if it is unique."""
        self._steps, options = 0, self._options(known)
        changed = next(filter(None, self._changes(options, frozenset())), frozenset[Cell]())
        if changed or self._steps <= _MOST_STEPS:
            return changed
        # What cannot be proved in so many steps is too hard for a person as well.
        vaguest = max(options, key=lambda n: options[n].bit_count())
        return frozenset(self._slots[vaguest].cells).difference(known)

    def letters_needed(self, known: Collection[Cell]) -> list[Cell]:
        """Return the fewest cells to give, beside those `known`, that leave one solution."""
        # Each other solution must be ruled out by a given letter in a cell where it differs.
        rivals = [cells for cells in self._swaps() if cells.isdisjoint(known)]
        while changed := self.doubtful({*known, *(given := _smallest_cover(rivals))}):
            rivals.append(changed)
        return sorted(given)

    def _swaps(self) -> Iterator[Cells]:
        """Yield the cells that change in the commonest rivals, where two words trade places."""
        for a, b in combinations(range(len(self._slots)), 2):
            if len(self._slots[a].letters) == len(self._slots[b].letters):
                changed = self._differences(a, b) | self._differences(b, a)
                if all(len(self._through[cell]) == 1 for cell in changed):
                    yield changed

    def effort(self) -> int:
        """Count the wrong words that tempt a solver who always fills the surest slot next."""
        options, total = self._options(()), 0
        while options:
            number = min(options, key=lambda n: options[n].bit_count())
            total += options[number].bit_count() - 1
            options = self._after(options, number, number)
        return total


def _smallest_cover(groups: Sequence[Cells]) -> list[Cell]:
    """Return the fewest cells that include one of each group.

    If there are too many ways to try, as with twenty rhymes, none of the cells is still spare.
    """
    best, steps = sorted(frozenset[Cell]().union(*groups)), 0

    def extend(chosen: list[Cell], unmet: Sequence[Cells]) -> None:
        nonlocal best, steps
        steps += 1
        if not unmet:
            best = min(best, chosen, key=len)
        elif len(chosen) + 1 < len(best):
            smallest = min(unmet, key=len)
            cells = sorted(smallest, key=lambda c: (sum(c not in g for g in unmet), c))
            for rank, cell in enumerate(cells):
                if not rank or steps < _MOST_COVER_STEPS:
                    extend([*chosen, cell], [group for group in unmet if cell not in group])

    extend([], groups)
    for cell in list(best):
        rest = [other for other in best if other != cell]
        if not any(group.isdisjoint(rest) for group in groups):
            best = rest
    return best
