"""A scorer rates the bank's answers for one puzzle, and picks their clues.

A score counts an answer's length, its clues, its nearness in meaning to the quotation, and a random
bonus, so that puzzles seldom want the same words. The bonus is keyed by the word and not by its
row, so a new answer in the bank seldom changes a puzzle.
"""

import random
import zlib
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from cluepress.content.clues.bank import OWN_TIER, Bank, BankEntry, Clue, tag_bits
from cluepress.content.clues.bundled import bundled_bank, bundled_clue
from cluepress.content.context import Context
from cluepress.core.caching import cached_method
from cluepress.core.diagnostics import Report
from cluepress.core.wording import counted
from cluepress.kinds.acrostic.spec import AcrosticSpec
from cluepress.kinds.clued.puzzle import Answer, QuotationPuzzle
from cluepress.kinds.puzzle import Puzzle
from cluepress.language.meaning import answer_scores, answer_vectors, at_full_length, meaning_of
from cluepress.language.stems import FUNCTION_WORDS, stem, words_of

Scores = NDArray[np.float64]

_TRICKY_SHARE = {"easy": 0.0, "medium": 0.45, "hard": 0.8}
# These are the scores for the user's own words and for the bank's three tiers.
_TIER_SCORE = {
    "easy": (26.0, 0.0, -np.inf, -np.inf),
    "medium": (26.0, 0.0, 0.0, -1.6),
    "hard": (26.0, -0.8, 0.0, 0.0),
}
# These are the scores for lengths from 0 to 6. Longer answers score as 6 does.
_LENGTH_SCORE = {
    "easy": (0, -5, -5, -5, -1.5, 0, 0),
    "medium": (0, -13, -13, -13, -11.5, -0.6, 0),
    "hard": (0, -13, -13, -13, -11.5, -0.6, 0),
}
_HAS_TRICKY_CLUE = {"easy": 0.0, "medium": 0.5, "hard": 4.0}
_LIVELY, _SCORED = 1.6, 3.0  # Each point of liveliness scores this in the bank and a user's list.
_PHRASE, _VERY_LONG, _UNCLUED = -0.2, -0.7, -4.5
# Nearness in meaning, in standard deviations, scores from a threshold, at a rate, up to a cap.
_RELATED_FROM, _RELATED_RATE, _MOST_RELATED = 1.6, 6.0, 12.0
# Without a random bonus, every puzzle would want the same few answers.
_RANDOM_BONUS = 7.0
_PHRASE_MARK = len(" (2 wds.)")


class Usage(IntEnum):
    """This says whether the book or its earlier volumes have used an answer."""

    UNUSED = 0
    IN_VOLUMES = 1
    CLUES_USED = 2  # Earlier volumes have printed every suitable clue.
    IN_BOOK = 3  # The book has the answer or a near-duplicate.


_REPEAT, _SAME_CLUE, _MOST_TIMES = -10.0, -60.0, 5
_USAGE_SCORE: Scores = np.array([0.0, -32.0, -46.0, -52.0])


@lru_cache(maxsize=4)
def _length_score(bank: Bank, difficulty: str) -> Scores:
    return np.array(_LENGTH_SCORE[difficulty], dtype=np.float64)[np.minimum(bank.lengths, 6)]


@lru_cache(maxsize=4)
def _base_score(bank: Bank, difficulty: str, unwanted_tags: int) -> Scores:
    """Return the part of each answer's score that is the same for every quotation."""
    is_own = bank.tiers == OWN_TIER
    score: Scores = np.array(_TIER_SCORE[difficulty])[bank.tiers]
    score += np.where(is_own, _SCORED, _LIVELY) * (bank.liveliness - 2)
    score += _PHRASE * bank.is_phrase
    score += np.maximum(_length_score(bank, difficulty), np.where(is_own, -2.4, -np.inf))
    score += _VERY_LONG * np.maximum(bank.lengths - 11, 0)
    has_plain = bank.has_clue(False, unwanted_tags)
    has_tricky = bank.has_clue(True, unwanted_tags) & (difficulty != "easy")
    score += _HAS_TRICKY_CLUE[difficulty] * has_tricky
    score += np.where(has_plain | has_tricky, 0, np.where(is_own, _UNCLUED, -np.inf))
    return score


@lru_cache(maxsize=1)
def _vector_rows(bank: Bank) -> NDArray[np.intp]:
    """Return each stored vector's row in the bank, or -1 if the bank has lost its answer."""
    return np.array([bank.index.get(letters, -1) for letters in answer_vectors()[0]])


def users_bank(spec: AcrosticSpec, context: Context, report: Report) -> Bank:
    """Load the spec's `clues` file. Remarks on its rows go to `report`."""
    from cluepress.content.clues.user_lists import own_bank  # Most builds have no list.

    path = context.report.locate(spec.clues, context.node.at("clues"))
    return own_bank(path, spec.language_rules, report, spec.encoding)


class Scorer:
    def __init__(self, spec: AcrosticSpec, context: Context, words_for: str = "") -> None:
        """`words_for` picks the answers as another difficulty would, with this one's clues."""
        self.spec, self.context, self.language = spec, context, spec.language_rules
        self.difficulty = spec.level
        self.word_level = words_for or self.difficulty
        letters = self.language.fold(spec.quote)
        self.seed = zlib.crc32(f"{spec.seed} {context.variant} {letters}".encode())
        self._unwanted = tag_bits(spec.unwanted_tags)
        self._source = {
            stem(w) for w in words_of(spec.source) if len(w) > 2 and w not in FUNCTION_WORDS
        }
        self.avoid = context.banned | {self.language.fold(word) for word in spec.avoid}
        self.family_safe = spec.family_safe

    @cached_property
    def banks(self) -> list[Bank]:
        """Return the banks to draw on. If two hold the same word, the first one's entry is used."""
        banks = [bundled_bank()] if self.language.is_bundled else []
        if self.spec.clues:
            banks.insert(0, users_bank(self.spec, self.context, self.context.report))
        return banks

    def find(self, letters: str) -> BankEntry | None:
        return next(filter(None, (bank.find(letters) for bank in self.banks)), None)

    @cached_method
    def usage(self, bank: Bank) -> NDArray[np.intp]:
        usage = np.zeros(len(bank), dtype=np.intp)
        volumes, book = self.context.in_volumes, self.context.in_book
        for word in volumes.words:
            if (row := bank.index.get(self.language.fold(word))) is not None:
                clues = [clue for clue in bank.clues_at(row) if self._suits(clue)]
                is_spent = clues and all(clue.printed in volumes.clues for clue in clues)
                usage[row] = Usage.CLUES_USED if is_spent else Usage.IN_VOLUMES
        usage[bank.near_duplicates(book.words)] = Usage.IN_BOOK
        return usage

    @cached_method
    def random_keys(self, bank: Bank) -> NDArray[np.int64]:
        """Return a random number for each answer, made from its letters and the seed alone."""
        mixed = (bank.checksums ^ np.uint64(self.seed)) * np.uint64(0x9E3779B97F4A7C15)
        return (mixed >> np.uint64(32)).astype(np.int64)

    def _repeat_score(self, bank: Bank) -> Scores:
        """Spread the repeats that a long book cannot avoid, and favour those with a fresh clue."""
        score, book = np.zeros(len(bank)), self.context.in_book
        if not self.context.attempt:  # Only a puzzle that is composed again may repeat a word.
            return score
        for letters, times in book.times.items():
            if (row := bank.index.get(letters)) is not None:
                clues = (clue.printed for clue in bank.clues_at(row) if self._suits(clue))
                is_spent = book.clues.issuperset(clues)
                is_barred = times >= _MOST_TIMES and bank.tiers[row] != OWN_TIER
                score[row] = -np.inf if is_barred else _REPEAT * times + _SAME_CLUE * is_spent
        return score

    def score(self, bank: Bank) -> Scores:
        score = _base_score(bank, self.word_level, self._unwanted) + _USAGE_SCORE[self.usage(bank)]
        score += self._repeat_score(bank)
        score += (self.random_keys(bank) * 9 >> 32) * (_RANDOM_BONUS / 8)
        if bank is self.banks[-1] and self._relatedness is not None:
            # A related word is not worth breaking the rule against short ones.
            is_short = _length_score(bank, self.word_level) < -2.5
            score += self._relatedness * np.where(is_short, 0.4, 1)
        if self.difficulty == "easy" != self.word_level:
            score[~bank.has_clue(False, self._unwanted) & (bank.tiers != OWN_TIER)] = -np.inf
        if self.spec.audience == "children":
            score[bank.tiers > 1] = -np.inf
        return score

    @cached_property
    def _relatedness(self) -> Scores | None:
        """Return each bundled answer's bonus for being near the quotation and topic in meaning."""
        spec = self.spec
        if not self.language.is_bundled or not (spec.themed or spec.topic):
            return None
        about = f"{spec.quote} {spec.source if spec.source_is_subject else ''}"
        meaning = at_full_length(meaning_of(spec.topic) + meaning_of(about if spec.themed else ""))
        # An answer with no stored vector counts as unrelated.
        bank, stored = self.banks[-1], answer_scores(meaning)
        rows, scores = _vector_rows(bank), np.zeros(len(bank))
        scores[rows[rows >= 0]] = stored[rows >= 0]
        return np.rint(8 * np.clip(_RELATED_RATE * (scores - _RELATED_FROM), 0, _MOST_RELATED)) / 8

    def _suits(self, clue: Clue) -> bool:
        is_too_hard = clue.level == "tricky" and self.difficulty == "easy"
        return not (is_too_hard or clue.tags & self._unwanted)

    def clues_for(self, entry: BankEntry) -> list[Clue]:
        """Return the clues that suit the puzzle and hide its source, preferring unused ones."""
        clues = [
            clue
            for clue in entry.clues
            if self._suits(clue)
            and (clue.level == "own" or self._source.isdisjoint(map(stem, words_of(clue.text))))
        ]
        used = (self.context.in_book.clues, self.context.in_volumes.clues)
        clues = [clue for clue in clues if not any(clue.printed in u for u in used if u)] or clues
        return [clue for clue in clues if self.is_short_enough(entry, clue)] or clues

    def is_short_enough(self, entry: BankEntry, clue: Clue) -> bool:
        longest = self.context.longest_clue
        if longest is None or clue.level == "own":
            return True
        return len(clue.text) + _PHRASE_MARK * (not entry.text.isalpha()) <= longest

    def clued(self, entries: Sequence[BankEntry], beside: Sequence[Answer]) -> list[Answer]:
        """Pick a clue for each entry, so that the whole puzzle has its share of tricky ones."""
        draws = [random.Random(f"{self.seed} {x.letters}").getrandbits(32) for x in entries]
        options = [self.clues_for(entry) for entry in entries]
        tricky = [[clue for clue in clues if clue.level == "tricky"] for clues in options]
        wanted = round(_TRICKY_SHARE[self.difficulty] * (len(entries) + len(beside)))
        wanted -= sum(map(is_tricky, beside))

        def priority(n: int) -> tuple[bool, bool, int]:
            # Solvers start from plain clues, so those go to the answers that most people know.
            return len(tricky[n]) < len(options[n]), entries[n].tier < 3, draws[n]

        able = sorted((n for n in range(len(entries)) if tricky[n]), key=priority)
        chosen = {n: tricky[n][draws[n] % len(tricky[n])] for n in able[: max(0, wanted)]}
        clues = (chosen.get(n) or next(iter(options[n]), None) for n in range(len(entries)))
        return [
            self.answer(entry.text, entry.letters, clue.printed if clue else "")
            for entry, clue in zip(entries, clues, strict=True)
        ]

    def included(self, word: str, clue: str) -> Answer:
        """Return a word of `include` as an answer, with the user's clue or else a bank's."""
        letters = self.language.fold(word)
        entry = self.find(letters)
        answer = self.clued([entry], [])[0] if entry else self.answer(word, letters)
        return replace(answer, clue=clue) if clue else answer

    def answer(self, text: str, letters: str, clue: str = "") -> Answer:
        return Answer(self.language.capitals(text), letters, clue, language=self.language)


def is_tricky(answer: Answer) -> bool:
    clue = bundled_clue(answer.letters, answer.clue)
    return clue is not None and clue.level == "tricky"


def difficulty_summary(puzzle: Puzzle, spec: AcrosticSpec) -> str:
    """Tell the user a composed puzzle's difficulty, and how many clues are tricky."""
    assert isinstance(puzzle, QuotationPuzzle)
    total, tricky = len(puzzle.answers), sum(map(is_tricky, puzzle.answers))
    difficulty = spec.level
    return f"at {difficulty}: {counted(total, 'answer')}, {tricky or 'none'} with a tricky clue"
