"""This is a finished crisscross."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from cluepress.kinds.crisscross.grid import Slot, letters_in, numbers_of, size_of
from cluepress.kinds.crisscross.solver import FillIn
from cluepress.kinds.listed.grid import NO_CELL, Cell, Size
from cluepress.kinds.listed.puzzle import ListPuzzle, Word


@dataclass(frozen=True, kw_only=True)
class PlacedWord(Word):
    slot: Slot


@dataclass(frozen=True, kw_only=True)
class Crisscross(ListPuzzle):
    words: tuple[PlacedWord, ...]  # They are in reading order.
    given: tuple[Cell, ...] = ()
    fill_in: bool = False
    show_lengths: bool = True

    @cached_property
    def letters(self) -> dict[Cell, str]:
        return letters_in(word.slot for word in self.words)

    @cached_property
    def size(self) -> Size:
        return size_of(self.letters)

    @cached_property
    def numbers(self) -> dict[Cell, int]:
        return {} if self.fill_in else numbers_of(word.slot for word in self.words)

    @property
    def rows(self) -> list[str]:
        columns, rows = map(range, self.size)
        return ["".join(self.letters.get((r, c), NO_CELL) for c in columns) for r in rows]

    def number_of(self, word: PlacedWord) -> int:
        return self.numbers[word.slot.row, word.slot.column]

    def label_of(self, word: PlacedWord) -> str:
        """Return a name for the word's place, such as `7A` for 7 across."""
        return f"{self.number_of(word)}{word.slot.direction[0].upper()}"

    def running(self, is_down: bool) -> list[PlacedWord]:
        return [word for word in self.words if word.slot.is_down == is_down]

    @property
    def by_fit(self) -> list[PlacedWord]:
        """Return the words that no clue leads to, which the page lists for the solver to fit in."""
        return [word for word in self.words if self.fill_in or not word.clue]

    @property
    def listed(self) -> list[PlacedWord]:
        """Return the words that the page prints, in alphabetical order."""
        words = self.words if self.word_bank else self.by_fit
        return sorted(words, key=lambda word: (self.language.sort_key(word.text), word.letters))

    def lengths_of(self, word: Word) -> list[int]:
        """Return how many cells each word of a phrase takes."""
        parts = (self.language.fold(part) for part in re.split(r"[\s\-–—/]+", word.text))
        return [len(part) for part in parts if part]

    def letters_needed(self) -> list[Cell]:
        """Return the fewest further cells to give, so that the listed words fit in only one way."""
        by_fit = self.by_fit
        clued = letters_in(word.slot for word in self.words if word not in by_fit)
        return FillIn([word.slot for word in by_fit]).letters_needed({*self.given, *clued})

    def with_one_solution(self) -> "Crisscross":
        return replace(self, given=tuple(sorted({*self.given, *self.letters_needed()})))
