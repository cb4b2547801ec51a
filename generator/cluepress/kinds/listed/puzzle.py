"""A puzzle that is made from a list keeps each word as it was typed, with its letters and clue."""

from dataclasses import dataclass, replace
from typing import TypeVar

from cluepress.content.context import Used
from cluepress.kinds.puzzle import CluedAnswer, Puzzle
from cluepress.page.style import Style

_P = TypeVar("_P", bound="ListPuzzle")


@dataclass(frozen=True, kw_only=True)
class Word:
    """A kind's subclass adds where the word lies, or how it is disguised."""

    text: str  # It keeps its spaces, hyphens and accents.
    letters: str  # These are its cells.
    clue: str = ""


@dataclass(frozen=True, kw_only=True)
class ListPuzzle(Puzzle):
    words: tuple[Word, ...]
    word_bank: bool = False

    def spelling(self, word: Word) -> str:
        """Return the word in capitals, with its spaces, hyphens and accents."""
        return self.language.capitals(word.text)

    def shown(self, word: Word, style: Style) -> str:
        """Return the word as a page prints it, in the layout's case."""
        return style.cased(self.spelling(word))

    @property
    def spellings(self) -> list[str]:
        return list(map(self.spelling, self.words))

    @property
    def bank(self) -> list[str]:
        """Return the words in alphabetical order if there is a word bank, or else none."""
        return sorted(self.spellings, key=self.language.sort_key) if self.word_bank else []

    def used(self, identity: str) -> Used:
        """Return the words and clues that the book's other puzzles should not repeat."""
        return Used({identity}, set(self.spellings), {w.clue for w in self.words if w.clue})

    def numbered_answers(self) -> list[CluedAnswer]:
        """Return the rows of a proof sheet, for a page that numbers its words from 1."""
        return [CluedAnswer(str(n), self.spelling(w), w.clue) for n, w in enumerate(self.words, 1)]

    def with_clue(self: _P, number: str, clue: str) -> _P:
        """Return the puzzle with another clue for one of its `numbered_answers`."""
        words = (
            replace(w, clue=clue) if str(n) == number else w for n, w in enumerate(self.words, 1)
        )
        return replace(self, words=tuple(words))
