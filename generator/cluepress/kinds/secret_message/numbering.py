"""Choose which letters of the answers spell the message.

A matching first gives a letter of the message to as many answers as it can. Letters are then
swapped, to spread each answer over the message's words.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from cluepress.kinds.clued.puzzle import Answer
from cluepress.page.quotation import Quotation

# These are costs, not rules: a short message or a short list makes zero impossible.
_NOT_NEEDED = 5000  # This is the cost of an answer that has no numbered letter.
_WHOLE_WORD, _MOST_OF_WORD, _PAIR_IN_WORD = 400, 40, 8  # These cost one answer's share of a word.
_WHOLE_ANSWER, _CROWDING = 30, 4
_INITIAL = 6  # An answer's first letter may be printed already.
_UNUSED = 25  # This is the cost of leaving a letter unnumbered while another is used twice.
_MOVES_A_CELL, _MOST_MOVES = 25, 15_000


class _Blank(NamedTuple):
    answer: int
    place: int


def numbered(
    message: Quotation, answers: Sequence[Answer], rng: Random
) -> tuple[tuple[int, ...], tuple[Answer, ...]]:
    """Return a number for each letter of the message, and the answers with their cells set."""
    blank_of = _Search(message, answers, rng).run()
    blanks = dict.fromkeys(blank_of[cell] for cell in sorted(blank_of))
    number = {blank: n for n, blank in enumerate(blanks, 1)}
    cells = range(len(message.letters))
    return tuple(number[blank_of[cell]] if cell in blank_of else 0 for cell in cells), tuple(
        replace(a, cells=tuple(number.get(_Blank(n, i), 0) for i in range(len(a.letters))))
        for n, a in enumerate(answers)
    )


class _Search:
    """Give each cell of the message an answer's blank with its letter, by simulated annealing."""

    def __init__(self, message: Quotation, answers: Sequence[Answer], rng: Random) -> None:
        self.rng, self.letters, self.word_of = rng, message.letters, message.word_of_cell
        self.answers = [answer.letters for answer in answers]
        self.blanks: dict[str, list[_Blank]] = defaultdict(list)
        for n, letters in enumerate(self.answers):
            for place, letter in enumerate(letters):
                self.blanks[letter].append(_Blank(n, place))
        self.cells: dict[str, list[int]] = defaultdict(list)
        for cell, letter in enumerate(self.letters):
            if letter in self.blanks:
                self.cells[letter].append(cell)
        self.open_cells = [cell for cells in self.cells.values() for cell in cells]
        self.word_size = Counter(self.word_of[cell] for cell in self.open_cells)
        self.blank_of: dict[int, _Blank] = {}
        self.uses = Counter[_Blank]()
        self.numbers_of = [0] * len(answers)
        self.in_word = Counter[tuple[int, int]]()

    def run(self) -> dict[int, _Blank]:
        self._first_assignment()
        rng, moves = self.rng, min(_MOST_MOVES, 200 + _MOVES_A_CELL * len(self.open_cells))
        for move in range(moves):
            cell = rng.choice(self.open_cells)
            old, new = self.blank_of[cell], rng.choice(self.blanks[self.letters[cell]])
            if new == old:
                continue
            alike = self.cells[self.letters[cell]]
            changes = {cell: new}
            # A number stands twice only where the answers hold too few of its letter.
            may_share = len(alike) > len(self.blanks[self.letters[cell]]) and rng.random() < 0.5
            if self.uses[new] and not may_share:
                changes[rng.choice([c for c in alike if self.blank_of[c] == new])] = old
            before = {changed: self.blank_of[changed] for changed in changes}
            temperature = 0.3 + 10 * (1 - move / moves) ** 3
            if self._change(changes) > -temperature * math.log(1 - rng.random()):
                self._change(before)
        return self.blank_of

    def _first_assignment(self) -> None:
        """Give a cell to as many answers as possible, and then assign the rest at random."""
        rng, owners = self.rng, dict[int, int]()

        def match(answer: int, tried: set[int]) -> bool:
            cells = [
                c
                for letter in dict.fromkeys(self.answers[answer])
                for c in self.cells.get(letter, ())
            ]
            rng.shuffle(cells)
            for cell in sorted(cells, key=owners.__contains__):
                if cell not in tried:
                    tried.add(cell)
                    if cell not in owners or match(owners[cell], tried):
                        owners[cell] = answer
                        return True
            return False

        for answer in rng.sample(range(len(self.answers)), len(self.answers)):
            match(answer, set())
        for cell, answer in owners.items():
            self._give(cell, _Blank(answer, self.answers[answer].rindex(self.letters[cell])))
        for cell in (cell for cell in self.open_cells if cell not in owners):
            blanks = self.blanks[self.letters[cell]]
            self._give(cell, rng.choice([b for b in blanks if not self.uses[b]] or blanks))

    def _change(self, changes: dict[int, _Blank]) -> float:
        return sum(
            self._count(cell, self.blank_of[cell], -1) + self._give(cell, blank)
            for cell, blank in changes.items()
        )

    def _give(self, cell: int, blank: _Blank) -> float:
        self.blank_of[cell] = blank
        return self._count(cell, blank, 1)

    def _count(self, cell: int, blank: _Blank, step: int) -> float:
        """Add (`step` 1) or remove (-1) a cell's use of a blank, and return the change in cost."""
        before = self._cost(blank, self.word_of[cell])
        self.numbers_of[blank.answer] += bool(self.uses[blank] + step) - bool(self.uses[blank])
        self.uses[blank] += step
        self.in_word[blank.answer, self.word_of[cell]] += step
        return self._cost(blank, self.word_of[cell]) - before

    def _cost(self, blank: _Blank, word: int) -> float:
        """Return the part of the total cost that depends on this blank and this message word."""
        numbers, length = self.numbers_of[blank.answer], len(self.answers[blank.answer])
        cost = _CROWDING * numbers * numbers / length if numbers else _NOT_NEEDED
        cost += _WHOLE_ANSWER * (numbers == length)
        if self.uses[blank]:
            cost += _INITIAL * (blank.place == 0) - _UNUSED
        held, size = self.in_word[blank.answer, word], self.word_size[word]
        if held > 1:
            cost += _PAIR_IN_WORD * held * (held - 1) / 2 + _MOST_OF_WORD * (2 * held > size)
            cost += _WHOLE_WORD * (held == size)
        return cost
