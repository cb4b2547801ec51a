"""A long list of words is spread over as few boards as will hold it.

Each word goes on the first board with room. The emptiest board is then taken away and its words are
worked into the others, until that fails.
"""

import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cluepress.kinds.wordgrid.board import Board
from cluepress.kinds.wordgrid.clean import is_clean
from cluepress.kinds.wordgrid.dice import Die, assign
from cluepress.kinds.wordgrid.placing import PartialBoard, Paths, Placer, tiles_needed
from cluepress.kinds.wordgrid.solve import trace

_STEPS_TO_SAVE_A_BOARD, _STEPS_IN_ALL = 300_000, 2_500_000
_USUAL_LOAD = 1.5  # Up to this many letters a cell, a long search nearly always finds room.
_TRIED_A_ROUND = 4  # Each round tries this many of the words that have no place.


class WordGroup(NamedTuple):
    """This holds one board's words and a way to place them, unless a word is too long."""

    words: frozenset[str]
    preplaced: tuple[str | None, ...]


@lru_cache(maxsize=64)
def split(
    words: tuple[str, ...],
    size: tuple[int, int],
    dice: tuple[Die, ...],
    untraceable: frozenset[str],
    seed: int,
) -> list[WordGroup]:
    """Divide the words among boards, which are returned in the order of their first words."""
    groups = _Splitter(size, dice, untraceable, seed).run(words)
    return sorted(groups, key=lambda group: min(map(words.index, group.words)))


def group_on(board: Board, words: frozenset[str]) -> WordGroup:
    """Return the group for some words of a finished board, placed as they are there."""
    cells = {cell for path in trace(board, words).values() for cell in path}
    return WordGroup(words, tuple(t if n in cells else None for n, t in enumerate(board.tiles)))


class _Splitter:
    def __init__(
        self, size: tuple[int, int], dice: tuple[Die, ...], untraceable: frozenset[str], seed: int
    ) -> None:
        self.rng, self.dice, self.untraceable = random.Random(f"split {seed}"), dice, untraceable
        self.placer = Placer(*size, self.rng, self._can_be_rolled)

    def run(self, words: Sequence[str]) -> list[WordGroup]:
        boards: list[Paths] = []
        too_long = []
        for word in sorted(words, key=len, reverse=True):
            if any(self._add(word, board) for board in boards):
                continue
            alone: Paths = {}
            if any(self._add(word, alone) for _ in range(20)):
                boards.append(alone)
            else:
                too_long.append(WordGroup(frozenset([word]), ()))
        while len(boards) > 1 and (fewer := self._with_one_fewer(boards)):
            boards = fewer
        self._even_out(boards)
        groups = [WordGroup(frozenset(b), tuple(self.placer.partial_of(b))) for b in boards]
        return groups + too_long

    def _can_be_rolled(self, partial: PartialBoard) -> bool:
        return not self.dice or assign(partial, self.dice, self.rng) is not None

    def _is_clean(self, paths: Paths) -> bool:
        self.placer.steps += 60
        board = self.placer.board_of(self.placer.partial_of(paths))
        return is_clean(board, self.untraceable, paths)

    def _add(self, word: str, board: Paths) -> bool:
        path = self.placer.add(word, self.placer.partial_of(board), [word])
        if path and self._is_clean(board | {word: path}):
            board[word] = path
        return word in board

    def _with_one_fewer(self, boards: list[Paths]) -> list[Paths] | None:
        """Move the emptiest board's words onto the other boards, or return None."""
        rng, placer = self.rng, self.placer
        emptiest, *boards = sorted(boards, key=lambda board: len("".join(board)))
        waiting = list(emptiest)
        words = [*waiting, *(word for board in boards for word in board)]
        cells = len(boards) * len(placer.touching)
        if tiles_needed(words).total() > cells:
            return None
        patience = 6 if len("".join(words)) <= _USUAL_LOAD * cells else 1
        stop = min(placer.steps + patience * _STEPS_TO_SAVE_A_BOARD, _STEPS_IN_ALL)
        while waiting and placer.steps < stop:
            index = rng.randrange(len(boards))
            before = boards[index]
            lifted = rng.sample(list(before), min(len(before), rng.randint(1, 3)))
            trial = {word: path for word, path in before.items() if word not in lifted}
            partial = placer.partial_of(trial)
            for word in rng.sample(waiting, min(len(waiting), _TRIED_A_ROUND)) + lifted:
                if path := placer.add(word, partial, [word]):
                    trial[word] = path
            if _score(trial) >= _score(before) - rng.random() * 4 and self._is_clean(trial):
                boards[index] = trial
                waiting = [word for word in (*waiting, *lifted) if word not in trial]
        return None if waiting else boards

    def _even_out(self, boards: list[Paths]) -> None:
        """Move words to emptier boards, so that none has a word or two while another is crowded."""
        while boards:
            emptiest = min(boards, key=len)
            moves = (
                (board, word)
                for board in sorted(boards, key=len, reverse=True)
                if len(board) > len(emptiest) + 1
                for word in sorted(board, key=len)
                if self._is_clean({w: path for w, path in board.items() if w != word})
            )
            move = next(((board, word) for board, word in moves if self._add(word, emptiest)), None)
            if move is None:
                return
            del move[0][move[1]]


def _score(board: Paths) -> float:
    """Score a board higher for more words on fewer cells. Long words count most."""
    cells = {cell for path in board.values() for cell in path}
    return sum(len(path) ** 2 for path in board.values()) / 8 - 0.5 * len(cells)
