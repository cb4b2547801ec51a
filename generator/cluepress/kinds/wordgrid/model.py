"""A `WordGrid` is a finished puzzle, with its board and every word of its key."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path

from cluepress.kinds.puzzle import Puzzle
from cluepress.kinds.wordgrid.board import Board
from cluepress.kinds.wordgrid.phrases import WordGridPhrases
from cluepress.kinds.wordgrid.scoring import Scoring
from cluepress.kinds.wordgrid.solve import trace
from cluepress.language.lexicon import DICTIONARIES
from cluepress.page.phrases import fill, sentences
from cluepress.page.style import Style

TARGETS = ("good", "great", "expert")


_SCOWL_NOTICE = (
    "Word lists are drawn from SCOWL, copyright 2000–2011 by Kevin Atkinson, which is provided "
    "as is, without warranty, with permission to use, copy, modify, distribute and sell it. It "
    "draws on WordNet 1.6, copyright 1997 by Princeton University."
)


@dataclass(frozen=True, kw_only=True)
class WordGrid(Puzzle):
    board: Board
    words: tuple[str, ...]  # The key lists these, in alphabetical order.
    common: frozenset[str]
    min_length: int
    scoring: Scoring
    targets: tuple[int, ...]
    hidden: tuple[str, ...] = ()
    # A word's typed spelling is kept if folding loses something: can't, café, February.
    spellings: Mapping[str, str] = field(default_factory=dict)
    namesakes: tuple[str, ...] = ()  # These share a hidden word's letters: it's beside its.
    category: str = ""
    hints: str = "initials"
    # These settings found the words, and let a frozen spec be solved again.
    dictionary: str | Path = "standard"  # It is empty if the key holds only the hidden words.
    spelling: str = "us"
    keep_letters: str = ""
    family_safe: bool = True
    block: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not {*self.common, *self.hidden} <= set(self.words):
            raise ValueError("the common and hidden words must be in the key")

    @property
    def notice(self) -> str:
        return _SCOWL_NOTICE if self.dictionary in DICTIONARIES else ""

    @cached_property
    def score(self) -> int:
        return self.scoring.total(self.words)

    @property
    def score_table(self) -> list[tuple[str, int]]:
        return self.scoring.table(min([self.min_length, *map(len, self.hidden)]))

    @property
    def by_length(self) -> list[tuple[int, list[str]]]:
        """Group the words by length, with the common ones first in each group."""
        ordered = sorted(self.words, key=lambda word: (len(word), word not in self.common))
        return [(length, list(words)) for length, words in groupby(ordered, key=len)]

    @property
    def has_rare_words(self) -> bool:
        return 0 < len(self.common) < len(self.words)

    @cached_property
    def shown_paths(self) -> dict[str, tuple[int, ...]]:
        """Return the paths that the key draws: each hidden word's, or else the longest word's."""
        longest = sorted(self.words, key=lambda word: (-len(word), word not in self.common))[:1]
        paths = trace(self.board, self.hidden or longest)
        return {word: paths[word] for word in self.hidden or longest}

    def note(self, phrases: WordGridPhrases) -> str:
        return fill(phrases.shortest_words, min=self.min_length)

    def printed_instructions(self, phrases: WordGridPhrases, explained: str | None = None) -> str:
        """Return the instructions. In a book, which has `explained` one note, they are brief."""
        rules = fill(phrases.wordgrid_instructions, min=self.min_length)
        if explained is not None:
            rules = "" if self.note(phrases) == explained else self.note(phrases)
        long_tile = next((tile for tile in self.board.tiles if len(tile) > 1), "")
        return self.instructions or sentences(
            rules,
            fill(phrases.long_tiles, tile=long_tile.capitalize()) if long_tile else "",
            phrases.short_hidden if any(len(w) < self.min_length for w in self.hidden) else "",
        )

    def challenge(self, phrases: WordGridPhrases) -> str:
        """Return what the page says about the hidden words."""
        if not self.hidden or self.hints == "none":
            return ""
        if (count := len(self.hidden_as_typed)) == 1:
            phrase = phrases.find_one_of_category if self.category else phrases.find_one_hidden
        else:
            phrase = phrases.find_category if self.category else phrases.find_hidden
        return fill(phrase, count=count, category=self.category)

    @property
    def hidden_as_typed(self) -> list[tuple[str, str]]:
        """List each hidden word's letters and spelling, followed by its namesakes."""
        others = [(self.language.fold(typed), typed) for typed in self.namesakes]
        firsts = [(word, self.spellings.get(word, word)) for word in self.hidden]
        return sorted([*firsts, *others], key=lambda pair: self.hidden.index(pair[0]))

    def hidden_spelled(self, style: Style) -> list[str]:
        return [self.spelled(word, style, typed) for word, typed in self.hidden_as_typed]

    def spelled(self, word: str, style: Style, typed: str = "") -> str:
        typed = typed or self.spellings.get(word, word)
        if not style.layout.lowercase:
            return self.language.capitals(typed)
        return self.language.small(typed) if typed.isupper() else typed

    def hint(self, spelled: str) -> list[tuple[str, bool]]:
        """Return what a hidden word's hint shows in each place, and whether it is a blank."""
        given = {"words": len(spelled), "initials": 1}.get(self.hints, 0)
        return [
            (character if index < given or not character.isalpha() else "", character.isalpha())
            for index, character in enumerate(spelled)
        ]

    def totals(self, phrases: WordGridPhrases) -> tuple[str, str]:
        """Describe the key's count and score, and those of its common words if it has others."""
        common = fill(
            phrases.common_words, count=len(self.common), score=self.scoring.total(self.common)
        )
        everything = fill(phrases.totals, count=len(self.words), score=self.score)
        return everything, common if self.has_rare_words else ""
