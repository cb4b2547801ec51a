"""Interlock words in a box, by lifting some out and putting them back where they close loops.

Each step lifts the words that are in no loop, and a few others. The box grows until every word is
in.
"""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from cluepress.kinds.crisscross.board import Board, without_loose_ends
from cluepress.kinds.crisscross.grid import Slot, letters_in, runs
from cluepress.kinds.listed.grid import Size

_STEPS_IN_A_BOX = 120  # If some word is still left out after these, the next box is tried.
_STEPS_IN_LAST_BOX = 1500
_STEPS_TO_IMPROVE = 1000
_USUAL_WORDS = 20  # The figures here suit a list of this length, and are scaled for others.
_CROSSING = 10  # A crossing scores this much, and each letter of a word that is left out loses 1.
_TOLERANCE = 30  # A step that lowers the score by up to this much may be kept.


def spells_on_a_diagonal(slots: Iterable[Slot], blocked: frozenset[str]) -> bool:
    """Return whether a blocked word reads on a slant. Rows and columns hold only listed words."""
    letters = letters_in(slots)
    return any(
        text[start:end] in blocked or text[start:end][::-1] in blocked
        for across in (1, -1)
        for _, text in runs(letters, 1, across)
        for start in range(len(text) - 2)
        for end in range(start + 3, len(text) + 1)
    )


class _Search:
    def __init__(
        self, words: Collection[str], board: Board, blocked: frozenset[str], rng: Random
    ) -> None:
        self._words, self._blocked, self._rng = sorted(words), blocked, rng
        self.board, self._score = board, -sum(map(len, words))
        self.best: list[Slot] = []
        self._best_rank = (0, 0)

    @property
    def is_whole(self) -> bool:
        return len(self.best) == len(self._words)

    def step(self) -> None:
        board, random = self._partly_lifted(), self._rng.random
        kept = {each.word for each in board.placed}
        # Long words tend to go first, while there is still room for them.
        waiting = [word for word in self._words if word not in kept]
        waiting.sort(key=lambda word: -len(word) - random() * 20)
        while waiting:
            places, leads_to_loop = board.best_places(waiting)
            if places is None:
                break
            if not leads_to_loop and self.is_whole and board.loops < self.board.loops - 1:
                return  # It would hardly ever catch up.
            board.put(places, self._rng)
            waiting.remove(places[0])
        score = _CROSSING * board.crossings - sum(map(len, waiting))
        if score + _TOLERANCE * random() * random() < self._score:
            return
        rank = (len(board.placed), score)
        # Once there is a grid to fall back on, only a better one is worth the time to check.
        if rank > self._best_rank or not self.is_whole:
            if spells_on_a_diagonal(slots := board.slots(), self._blocked):
                return
            if rank > self._best_rank:
                self.best, self._best_rank = slots, rank
        self.board, self._score = board, score

    def _partly_lifted(self) -> Board:
        """Return the board without a few words, and without many that are in no loop."""
        rng, share = self._rng, min(1, _USUAL_WORDS / len(self._words))
        placed = without_loose_ends(self.board.placed, 0.7 * share, rng)
        for _ in range(min(len(placed), 1 + int(rng.random() * 3))):
            placed.pop(int(rng.random() * len(placed)))
        while rng.random() < 0.8 * share:
            if len(placed) == len(placed := without_loose_ends(placed, share, rng)):
                break
        board = self.board.keeping(placed)
        # Loops that have grown against one side of the box get room on that side.
        return Board.of(board.slots(), board.box, rng) if rng.random() < 0.2 else board


def interlock(
    words: Collection[str],
    boxes: Sequence[Size],
    blocked: frozenset[str],
    rng: Random,
    start: Sequence[Slot] = (),
) -> list[Slot]:
    """Return a grid in the first of the growing `boxes` that takes every word.

    If none does, the grid has as many of the words as could be joined in the last. `start` is a
    grid to mend, which may have other words too. That is quicker than starting from nothing.
    """
    board, count = Board.of(start, boxes[0], rng), len(words)
    board = board.keeping([each for each in board.placed if each.word in words])
    search = _Search(words, board, blocked, rng)
    effort = min(count / _USUAL_WORDS, _USUAL_WORDS / count) * (0.3 if start else 1)
    for box in boxes:
        search.board = Board.of(search.board.slots(), box, rng)
        steps = _STEPS_IN_LAST_BOX * effort if box == boxes[-1] else _STEPS_IN_A_BOX * effort
        for _ in range(10 + int(steps)):
            search.step()
            if search.is_whole:
                for _ in range(int(_STEPS_TO_IMPROVE * effort * effort)):
                    search.step()
                return search.best
    return search.best
