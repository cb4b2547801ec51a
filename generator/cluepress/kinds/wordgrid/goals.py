"""Goals say what a designed board must be, and what it should be if it can."""

from dataclasses import dataclass
from functools import cached_property

from cluepress.kinds.wordgrid.board import default_min_length
from cluepress.kinds.wordgrid.dice import Die
from cluepress.kinds.wordgrid.difficulty import LONG_SHARE, long_length
from cluepress.language.lexicon import Dictionary, blocked_inside

_COMMON_WORDS_A_CELL = {"easy": 4.2, "medium": 3.0, "hard": 2.5}
_MOST_WORDS_A_CELL = 11


@dataclass(frozen=True)
class WordRules:
    dictionary: Dictionary
    unprintable: frozenset[str]
    untraceable: frozenset[str]
    has_dictionary: bool = True  # If false, `dictionary` holds only the hidden words.
    # These say how common each letter is, when there are no words to count them in.
    tile_counts: tuple[tuple[str, int], ...] = ()
    never_in_line: frozenset[str] = frozenset()  # A path may trace these, unless it is straight.


@dataclass(frozen=True)
class Goals:
    columns: int
    rows: int
    rules: WordRules
    min_length: int
    difficulty: str = "medium"
    word_range: tuple[int, int | None] | None = None
    hide: tuple[str, ...] = ()
    theme: tuple[str, ...] = ()
    dice: tuple[Die, ...] = ()
    preplaced: tuple[str | None, ...] = ()  # This is a way to place `hide`, if one is known.
    already_used: frozenset[str] = frozenset()  # Other boards have these theme words.
    is_split: bool = False  # A split board is packed tightly, so `preplaced` is seldom bettered.

    @property
    def cells(self) -> int:
        return self.columns * self.rows

    @property
    def long_length(self) -> int:
        return long_length(self.min_length)

    @property
    def long_word(self) -> int:
        """Return the length that the longest common word should reach."""
        usual = 7 if self.cells >= 16 else 6 if self.cells >= 12 else 5
        return max(self.min_length, usual + (self.difficulty == "hard"))

    @property
    def fewest_common(self) -> int:
        if self.word_range:
            return 0
        # Each letter added to the usual minimum length leaves far fewer words.
        usual = default_min_length(self.cells)
        scarcity = 0.45 ** max(0, self.min_length - usual) * min(1, self.cells / 14)
        return int(_COMMON_WORDS_A_CELL[self.difficulty] * self.cells * scarcity)

    @property
    def most_words(self) -> int | None:
        """Return the default cap on the number of words, which keeps a key to its page."""
        return None if self.word_range else _MOST_WORDS_A_CELL * self.cells

    def has_difficulty(self, long_share: float) -> bool:
        least, most = LONG_SHARE[self.difficulty]
        return bool(least <= long_share <= most)

    @property
    def hides_words(self) -> bool:
        return bool(self.hide or self.theme)

    @cached_property
    def unavoidable(self) -> frozenset[str]:
        return blocked_inside(self.hide, self.rules.untraceable)
