"""Choosing one word for each slot so that together they use exactly the letters given.

Words are vectors of letter counts. One slot at a time is redrawn, weighted by the word's merit and
by how small the leftover becomes, while a price on each letter pushes out what is left over again
and again. Whenever the leftover is small, every way of changing two slots at once is tried by
hash, which finishes exactly; the same step then trades pairs up for better words.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluepress.acrostic.balance import Indices, Sieve, hash_of

Vectors = NDArray[np.float32]

_COOLING_SWEEPS = 16
_FINISH_WITHIN = 12  # letters over or under
_POLISH_ROUNDS = 12


class Claims(NamedTuple):
    """A word cannot be chosen beside one that `holds` anything that it `shuns`."""

    holds: frozenset[str]
    shuns: frozenset[str]


_NO_CLAIMS = Claims(frozenset(), frozenset())


@dataclass(frozen=True)
class Problem:
    counts: Vectors  # word x letter
    merit: Vectors
    pools: Sequence[Indices]  # the words that each slot may take
    target: Vectors
    # None marks a word that turns out to be forbidden.
    claims: Callable[[int], Claims | None]


@dataclass(frozen=True)
class Fill:
    words: list[int]
    misfit: int  # letters over or under; 0 for an exact fill


def search(problem: Problem, rng: np.random.RandomState, draws: int) -> Fill | None:
    """The best fill found within `draws` steps, or None if some slot has no word at all."""
    return _Search(problem, rng).run(draws) if all(map(len, problem.pools)) else None


class _Search:
    def __init__(self, problem: Problem, rng: np.random.RandomState) -> None:
        self.problem, self.rng = problem, rng
        pools = problem.pools
        # Everything below is indexed by option: one word in one slot.
        self.word = np.concatenate(pools)
        self.sizes = [len(pool) for pool in pools]
        self.slot = np.repeat(np.arange(len(pools)), self.sizes)
        self.start = [0, *accumulate(self.sizes)]
        self.counts = problem.counts
        squares = np.einsum("ij,ij->i", self.counts, self.counts)
        # A row for each letter, and one for the squares: far quicker to multiply this way round.
        columns = np.vstack([np.ascontiguousarray(self.counts.T), squares])
        self.columns = [columns.take(pool, axis=1) for pool in pools]
        self.weights = np.full(len(columns), -1, dtype=np.float32)
        self.merit = problem.merit[self.word]
        self.hash = hash_of(columns[:-1])[self.word]
        self.sieve = Sieve()
        self.noise = rng.gumbel(size=max(self.sizes) + 8192).astype(np.float32)
        self.chosen = [-1] * len(pools)
        self.held: list[Collection[str]] = [()] * len(pools)
        self.left = problem.target.copy()
        self.heeds_claims = False

    def run(self, draws: int) -> Fill | None:
        slots = len(self.chosen)
        prices = np.zeros_like(self.left)
        best: Fill | None = None
        for sweep in range(max(2 * _COOLING_SWEEPS, draws // slots)):
            age, phase = divmod(sweep, _COOLING_SWEEPS)
            tightness = np.float32(1 + 6 * (phase / _COOLING_SWEEPS) ** 2 * (1 + min(age, 8) / 8))
            # The longer it takes, the less choosy it gets.
            liking = self.merit * np.float32(1 / (1 + age / 5))
            # Hardly a word of the first sweeps stays, so their claims are not worth working out.
            self.heeds_claims = sweep >= _COOLING_SWEEPS // 2
            offsets = self.rng.randint(8192, size=slots).tolist()
            for slot in self.rng.permutation(slots).tolist():
                if not self._redraw(slot, prices, tightness, liking, offsets[slot]):
                    return best
            prices = np.clip(prices + self.left * np.float32(0.125), -12, 12)
            if phase >= _COOLING_SWEEPS // 2 and np.abs(self.left).sum() <= _FINISH_WITHIN:
                self._swap_pair(must_gain=not self.left.any())
            if not self.left.any() and phase >= _COOLING_SWEEPS // 2:
                for _ in range(_POLISH_ROUNDS):
                    if not self._swap_pair(must_gain=True):
                        break
                return self._fill()
            if self.heeds_claims and (best is None or np.abs(self.left).sum() < best.misfit):
                best = self._fill()
        return best

    def _fill(self) -> Fill:
        words = self.word[self.chosen].tolist()
        return Fill(words, int(np.abs(self.left).sum()))

    def _release(self, slot: int) -> int:
        option, self.chosen[slot] = self.chosen[slot], -1
        if option >= 0:
            self.left += self.counts[self.word.item(option)]
            self.held[slot] = ()
        return option

    def _take(self, slot: int, option: int, is_checked: bool = False) -> bool:
        word = self.word.item(option)
        claims = self.problem.claims(word) if self.heeds_claims else _NO_CLAIMS
        if claims is None:
            self.merit[option] = -np.inf
        if claims is None or not (is_checked or all(map(claims.shuns.isdisjoint, self.held))):
            return False
        self.held[slot] = claims.holds
        self.left -= self.counts[word]
        self.chosen[slot] = option
        return True

    def _redraw(
        self, slot: int, prices: Vectors, tightness: np.float32, liking: Vectors, offset: int
    ) -> bool:
        held, before = self.held[slot], self._release(slot)
        first, end = self.start[slot], self.start[slot + 1]
        # These are multiples of 1/8, so the product is exact, and the same on every machine.
        self.weights[:-1] = self.left + self.left + prices
        scores = self.weights @ self.columns[slot]
        scores *= tightness
        scores += liking[first:end]
        scores += self.noise[offset : offset + end - first]
        while scores[index := int(scores.argmax())] > -np.inf:
            # A word that stays has had its claims checked against all the others'.
            if self._take(slot, first + index, is_checked=bool(held) and first + index == before):
                return True
            scores[index] = -np.inf
        return False

    def _pairs(self) -> Iterator[tuple[float, int, int]]:
        """Each pair of options that would leave no letter over, by gain in merit, best first."""
        change = self.hash - np.repeat(self.hash[self.chosen], self.sizes)
        wanted = hash_of(self.left) - change
        likely = self.sieve.among(wanted, change)
        likely = likely[self.merit[likely] > -np.inf]
        likely = likely[np.lexsort((-self._gain(likely), change[likely]))]
        changes = change[likely]
        firsts, seconds = [], []
        position = np.searchsorted(changes, wanted[likely])
        for anagram in range(3):
            at = np.minimum(position + anagram, len(likely) - 1)
            match = (changes[at] == wanted[likely]) & (self.slot[likely[at]] != self.slot[likely])
            firsts.append(likely[match])
            seconds.append(likely[at[match]])
        first, second = np.concatenate(firsts), np.concatenate(seconds)
        gains = self._gain(first) + self._gain(second)
        for index in np.argsort(-gains, kind="stable")[:100].tolist():
            yield gains.item(index), first.item(index), second.item(index)

    def _gain(self, options: Indices) -> Vectors:
        return self.merit[options] - self.merit[self.chosen][self.slot[options]]

    def _swap_pair(self, must_gain: bool) -> bool:
        for gain, first, second in self._pairs():
            if must_gain and gain <= 1e-3:
                break
            slots = self.slot.item(first), self.slot.item(second)
            before = [self._release(slot) for slot in slots]
            if self._take(slots[0], first) and self._take(slots[1], second) and not self.left.any():
                return True
            for slot in slots:
                self._release(slot)
            for slot, option in zip(slots, before, strict=True):
                self._take(slot, option)
        return False
