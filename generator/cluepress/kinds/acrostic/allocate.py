"""The quotation's cells are dealt to the answers so that each answer reveals scattered letters.

Cells with the same letter are swapped at random. Swaps that scatter the answers are kept, and at
first so are some that do not.
"""

import math
import random
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from cluepress.kinds.clued.puzzle import Answer
from cluepress.page.quotation import Quotation

# Two cells of one answer cost this much if they are in one word, adjacent, or near.
# These are costs, not rules: a very long word or very few answers make zero impossible.
_SAME_WORD, _ADJACENT, _NEAR = 100, 10, 1
_NEAR_CELLS = 5
_MOST_SWEEPS, _MOST_COOLINGS, _MOST_SWAPS = 300, 6, 30_000
_NOBODY = -1
_BITS = 20  # This many bits hold the highest cost that one cell can have.
_FIELD = (1 << _BITS) - 1


def allocate(quotation: Quotation, answers: Sequence[Answer], seed: int) -> tuple[Answer, ...]:
    """Give cells to the answers that have none. Their letters must match those left."""
    rng = random.Random(f"deal {seed}")
    letters = quotation.letters
    owner = [_NOBODY] * len(letters)
    for index, answer in enumerate(answers):
        for cell in answer.cells:
            owner[cell - 1] = index
    free: dict[str, list[int]] = defaultdict(list)
    for cell, letter in enumerate(letters):
        if owner[cell] == _NOBODY:
            free[letter].append(cell)
    undealt = {letter: rng.sample(cells, len(cells)) for letter, cells in free.items()}
    for index, answer in enumerate(answers):
        if not answer.cells:
            for letter in answer.letters:
                owner[undealt[letter].pop()] = index

    swappable = {cell: cells for cells in free.values() if len(cells) > 1 for cell in cells}
    if swappable and len(answers) > 1:
        owner = _anneal(owner, quotation.word_of_cell, swappable, rng)

    held: dict[tuple[int, str], list[int]] = defaultdict(list)
    for cell in rng.sample(range(len(letters)), len(letters)):
        held[owner[cell], letters[cell]].append(cell + 1)
    return tuple(
        answer
        if answer.cells
        else replace(answer, cells=tuple(held[n, c].pop() for c in answer.letters))
        for n, answer in enumerate(answers)
    )


def _pair_costs(word_of: list[int]) -> list[int]:
    """Return each cell's cost beside every other cell, packed as `_BITS`-bit fields of an integer.

    A whole row is then added or taken away in one step, many times as fast as in a list.
    """
    size = len(word_of)
    ones_before = [0, *accumulate(1 << _BITS * cell for cell in range(size))]

    def costs(cell: int, word: int) -> Iterator[int]:
        for cost, start, end in (
            (_NEAR, cell - _NEAR_CELLS, cell + _NEAR_CELLS + 1),
            (_ADJACENT, cell - 1, cell + 2),
            (_SAME_WORD, bisect_left(word_of, word), bisect_right(word_of, word)),
        ):
            ones = ones_before[min(end, size)] - ones_before[max(start, 0)]
            yield cost * (ones - (1 << _BITS * cell))

    return [sum(costs(cell, word)) for cell, word in enumerate(word_of)]


def _anneal(
    owner: list[int], word_of: list[int], swappable: dict[int, list[int]], rng: random.Random
) -> list[int]:
    """Swap the owners of cells with the same letter, starting from cells that cost something."""
    beside = _pair_costs(word_of)
    prices = [0] * (max(owner) + 1)  # Each packs what one answer would pay for every cell.
    for cell, answer in enumerate(owner):
        prices[answer] += beside[cell]
    total = sum(prices[answer] >> _BITS * cell & _FIELD for cell, answer in enumerate(owner)) // 2
    best, best_total = list(owner), total
    cells = list(swappable)
    suspects = set(cells)
    swaps = 0
    # Few cells settle quickly, so they are cooled faster and more often.
    cooling = min(100, max(10, len(cells) // 2))
    for sweep in range(cooling * min(_MOST_COOLINGS, _MOST_SWEEPS // cooling)):
        costly = [cell for cell in sorted(suspects) if prices[owner[cell]] >> _BITS * cell & _FIELD]
        if not best_total or swaps > _MOST_SWAPS or not (costly or sweep):
            break
        to_go = 1 - sweep % cooling / cooling
        heat = 0.15 + 3 * to_go**3
        if sweep >= cooling and best_total >= _SAME_WORD:
            heat += _SAME_WORD * to_go**12  # Getting unstuck may need another pair in one word.
        # Moving cells that cost nothing makes room for those that are stuck.
        movers = costly * 3 + rng.choices(cells, k=12)
        suspects = set(costly if sweep % 8 else cells)
        swaps += len(movers)
        for first in movers:
            second = rng.choice(swappable[first])
            a, b = owner[first], owner[second]
            if a == b:
                continue
            here, there, of_a, of_b = _BITS * first, _BITS * second, prices[a], prices[b]
            change = (of_a >> there & _FIELD) - (of_a >> here & _FIELD)
            change += (of_b >> here & _FIELD) - (of_b >> there & _FIELD)
            # The two cells have different owners before and after, so they never cost each other.
            change -= 2 * (beside[first] >> there & _FIELD)
            if change <= 0 or rng.random() < math.exp(-change / heat):
                moved = beside[second] - beside[first]
                prices[a], prices[b] = of_a + moved, of_b - moved
                owner[first], owner[second] = b, a
                suspects.update((first, second))
                total += change
                if total < best_total:
                    best, best_total = list(owner), total
    return best
