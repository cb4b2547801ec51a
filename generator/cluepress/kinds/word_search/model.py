"""A finished word search has its grid, and the position of each word in it."""

from dataclasses import dataclass

from cluepress.kinds.credited import CreditedPuzzle
from cluepress.kinds.listed.grid import Cell
from cluepress.kinds.listed.puzzle import ListPuzzle, Word
from cluepress.kinds.word_search.grid import DIRECTIONS, Grid, Position, readings
from cluepress.kinds.word_search.spec import Hints


@dataclass(frozen=True, kw_only=True)
class PlacedWord(Word):
    position: Position

    @property
    def cells(self) -> list[Cell]:
        return self.position.cells(len(self.letters))


@dataclass(frozen=True, kw_only=True)
class WordSearch(ListPuzzle, CreditedPuzzle):
    words: tuple[PlacedWord, ...]
    grid: Grid
    shape: str = ""
    hints: Hints = "words"
    message: str = ""
    quote: str = ""

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def passage(self) -> str:
        return self.quote

    @property
    def subject(self) -> str:
        return self.source if self.source_is_subject else self.list_title

    @property
    def level(self) -> str:
        """Return the stated difficulty, or else the lowest that has every word's direction."""
        used = {word.position.direction for word in self.words}
        return self.difficulty or next(name for name in DIRECTIONS if used <= {*DIRECTIONS[name]})

    @property
    def has_clues(self) -> bool:
        """Return whether the page gives numbered clues in place of the words."""
        return self.hints == "clues" and not self.quote

    @property
    def has_nested_word(self) -> bool:
        cells = [set(word.cells) for word in self.words]
        return any(one <= other for one in cells for other in cells if one is not other)

    @property
    def words_with_decoys(self) -> list[PlacedWord]:
        """Return the words that have cells of their own, and can also be circled inside another."""
        ways = DIRECTIONS[self.level]

        def has_decoy(word: PlacedWord) -> bool:
            others = {cell for other in self.words if other is not word for cell in other.cells}
            return not others.issuperset(word.cells) and any(
                set(cells) != set(word.cells)
                and (Position.of(cells).direction in ways or word.letters == word.letters[::-1])
                for _, cells in readings(self.grid, [word.letters])
            )

        return list(filter(has_decoy, self.in_order()))

    def in_order(self) -> list[PlacedWord]:
        """Return the words as the page lists them, which is alphabetically unless it has clues."""
        if self.has_clues:
            return list(self.words)
        return sorted(self.words, key=lambda word: self.language.sort_key(word.text))
