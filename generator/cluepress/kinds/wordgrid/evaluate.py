"""Many candidate boards are measured against the goals at once."""

from itertools import chain
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluepress.kinds.wordgrid.board import Board
from cluepress.kinds.wordgrid.clean import in_lines
from cluepress.kinds.wordgrid.difficulty import LONG_SHARE
from cluepress.kinds.wordgrid.fast_solve import Flags, Integers, Tiles, Trie
from cluepress.kinds.wordgrid.goals import Goals
from cluepress.kinds.wordgrid.vocabulary import vocabulary

Floats = NDArray[np.float64]
_STEPS_A_ROUND = 8_000  # A batch costs this many steps, however small it is.
_VIOLATION_COST = 20.0  # A broken requirement outweighs a missed preference.


class Evaluation(NamedTuple):
    """These are the measures of one board. A cost of 0 means that it meets every goal."""

    board: Board
    found: list[str]  # These include blocked and short words.
    cost: float
    is_valid: bool
    words: int
    common: int
    long_share: float
    longest: int
    dead: Flags  # These cells are in no common word.
    offending: Flags  # These cells are in a blocked word.

    @property
    def rank(self) -> tuple[bool, float]:
        return not self.is_valid, self.cost


class Evaluator:
    def __init__(self, goals: Goals) -> None:
        self.goals, self.steps = goals, 0
        hidden = {*goals.hide, *goals.theme}
        # A to Z are always there, so that most boards share one vocabulary.
        tiles = {"QU", *ascii_uppercase, *"".join(hidden), *chain(*goals.dice)}
        self.vocabulary = vocabulary(goals.rules, frozenset(tiles))
        self.trie = self.vocabulary.trie
        self.unavoidable = self.trie.numbers(goals.unavoidable)
        # Hidden words are in the key even where the dictionary or the minimum length says no.
        listed = (hidden & goals.rules.dictionary.words) - goals.rules.unprintable
        extra = [word for word in hidden if word not in listed or len(word) < goals.min_length]
        self.extra = Trie(extra, self.trie.tiles) if extra else None

    def best_of(self, boards: Tiles, preplaced: Flags) -> Evaluation:
        """Measure all the boards, and return the best."""
        goals, vocabulary, trie = self.goals, self.vocabulary, self.trie
        count = len(boards)
        hits = trie.search(boards, goals.columns)
        self.steps += hits.steps + _STEPS_A_ROUND

        def cells_of(chosen: Flags) -> Flags:
            masks = np.zeros(count, dtype=np.uint64)
            np.bitwise_or.at(masks, hits.board[chosen], hits.cells[chosen])
            return (masks[:, None] >> np.arange(goals.cells, dtype=np.uint64)) & np.uint64(1) > 0

        useful = vocabulary.common[hits.word] & (trie.lengths[hits.word] >= goals.min_length)
        dead = ~cells_of(useful) & (boards != 0) & ~preplaced
        offending = vocabulary.untraceable[hits.word]
        if self.unavoidable:
            # The placer has seen to it that these lie along the hidden words that contain them.
            open_cells = np.uint64(sum(1 << cell for cell in np.flatnonzero(~preplaced).tolist()))
            offending &= ~np.isin(hits.word, self.unavoidable) | (hits.cells & open_cells != 0)
        offences = np.bincount(hits.board[offending], minlength=count)

        board, word = trie.distinct(hits)
        length = trie.lengths[word]
        in_key = vocabulary.printable[word] & (length >= goals.min_length)
        is_common = in_key & vocabulary.common[word]
        words = np.bincount(board[in_key], minlength=count)
        if self.extra:
            more = self.extra.search(self.extra.encode(trie.tiles)[boards], goals.columns)
            words += np.bincount(self.extra.distinct(more)[0], minlength=count)
        common = np.bincount(board[is_common], minlength=count)
        long = np.bincount(board[is_common & (length >= goals.long_length)], minlength=count)
        longest = np.zeros(count, dtype=np.intp)
        np.maximum.at(longest, board[is_common], length[is_common])
        share = long / np.maximum(common, 1)

        fewest, most = goals.word_range or (1, None)
        violations = 3 * offences + _outside(words, fewest, most) * 20 / max(20, fewest)
        penalties = (
            dead.sum(axis=1)
            + 1.5 * _outside(longest, goals.long_word, None)
            + 30 * _outside(share, *LONG_SHARE[goals.difficulty])
            + 10 * _outside(common, goals.fewest_common, None) / max(1, goals.fewest_common)
            + 10 * _outside(words, 0, goals.most_words) / (goals.most_words or 1)
        )
        # The penalties concern a dictionary's words. Without one, they would only skew the tiles.
        cost = _VIOLATION_COST * violations + penalties * goals.rules.has_dictionary
        # Few boards have a rude line, so only those that would win are read.
        in_line, read = np.zeros(boards.shape, dtype=np.bool_), dict[int, Board]()
        while (n := int(np.lexsort((cost, violations != 0))[0])) not in read:
            read[n] = Board(tuple(trie.tiles[tile] for tile in boards[n].tolist()), goals.columns)
            for _, path in in_lines(read[n], goals.rules.never_in_line):
                # The placer answers for a line that hidden words make by themselves.
                if not preplaced[list(path)].all():
                    in_line[n, list(path)] = True
                    violations[n] += 3
                    cost[n] += 3 * _VIOLATION_COST
        return Evaluation(
            read[n],
            [trie.words[number] for number in word[board == n].tolist()],
            cost.item(n),
            not violations[n],
            words.item(n),
            common.item(n),
            share.item(n),
            longest.item(n),
            dead[n],
            cells_of(offending)[n] | in_line[n],
        )


def _outside(values: Floats | Integers, least: float, most: float | None) -> Floats:
    over = 0.0 if most is None else np.maximum(values - most, 0.0)
    distance: Floats = np.maximum(least - values, 0.0) + over
    return distance
