"""Dealing the quotation's cells to the answers, so that each answer reveals scattered letters."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cluepress.acrostic.model import Answer
from cluepress.acrostic.quotation import Quotation

# What it costs when two cells of one answer are in one word, adjacent, or near.
# These are costs, not rules: a very long word or very few answers make zero impossible.
_SAME_WORD, _ADJACENT, _NEAR = 100, 10, 1
_NEAR_CELLS = 5
_SWEEPS = 400
_MOST_SWAPS = 60_000


def allocate(quotation: Quotation, answers: Sequence[Answer], seed: int) -> tuple[Answer, ...]:
    """Give cells to the answers that have none. Their letters must match those left."""
    rng = random.Random(f"deal {seed}")
    letters = quotation.letters
    owner = [-1] * len(letters)
    for index, answer in enumerate(answers):
        for cell in answer.cells:
            owner[cell - 1] = index
    free: dict[str, list[int]] = defaultdict(list)
    for cell, letter in enumerate(letters):
        if owner[cell] < 0:
            free[letter].append(cell)
    undealt = {letter: rng.sample(cells, len(cells)) for letter, cells in free.items()}
    for index, answer in enumerate(answers):
        for letter in "" if answer.cells else answer.letters:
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


def _anneal(
    owner: list[int], word_of: list[int], swappable: dict[int, list[int]], rng: random.Random
) -> list[int]:
    """Swap the owners of cells with the same letter, starting from cells that cost something."""
    cells_of: dict[int, set[int]] = defaultdict(set)
    for cell, answer in enumerate(owner):
        cells_of[answer].add(cell)

    def cost(cell: int, answer: int, without: int) -> int:
        total = 0
        for other in cells_of[answer]:
            distance = abs(other - cell)
            if other != without and distance:
                if word_of[other] == word_of[cell]:
                    total += _SAME_WORD
                if distance <= _NEAR_CELLS:
                    total += _NEAR + _ADJACENT * (distance == 1)
        return total

    total = sum(cost(cell, answer, cell) for cell, answer in enumerate(owner)) // 2
    best, best_total = list(owner), total
    cells = list(swappable)
    # Long answers make each swap dearer, so they get fewer.
    swaps = _MOST_SWAPS * 10 // max(10, *map(len, cells_of.values()))
    for sweep in range(_SWEEPS):
        costly = [cell for cell in cells if cost(cell, owner[cell], cell)]
        if not costly or swaps <= 0:
            break
        heat = 0.15 + 3 * (1 - sweep % 100 / 100) ** 3
        # Moving cells that cost nothing makes room for those that are stuck.
        movers = costly * 4 + rng.choices(cells, k=40)
        swaps -= len(movers)
        for first in movers:
            second = rng.choice(swappable[first])
            a, b = owner[first], owner[second]
            if a == b:
                continue
            change = cost(second, a, first) + cost(first, b, second)
            change -= cost(first, a, first) + cost(second, b, second)
            if change <= 0 or rng.random() < math.exp(-change / heat):
                owner[first], owner[second] = b, a
                cells_of[a] ^= {first, second}
                cells_of[b] ^= {first, second}
                total += change
                if total < best_total:
                    best, best_total = list(owner), total
    return best
