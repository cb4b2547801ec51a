"""Word what a crisscross prints, alike for its pages, its text and its exports."""

from functools import partial
from itertools import groupby

from cluepress.kinds.crisscross.model import Crisscross, PlacedWord
from cluepress.kinds.crisscross.phrases import CrisscrossPhrases
from cluepress.page.phrases import Phrases, fill
from cluepress.page.style import Style


def instructions(puzzle: Crisscross, phrases: Phrases) -> str:
    own = CrisscrossPhrases.of(phrases)
    usual = own.fill_in_instructions if puzzle.fill_in else own.crisscross_instructions
    return puzzle.instructions or usual


def length_note(puzzle: Crisscross, word: PlacedWord, phrases: Phrases) -> str:
    """Return what follows a clue, such as `(3, 5)`. A phrase is marked even without lengths."""
    lengths = puzzle.lengths_of(word)
    if puzzle.show_lengths:
        separator = ", " if " " in word.text else "-"
        return f"({separator.join(map(str, lengths))})"
    count = len(word.text.split())
    note = fill(CrisscrossPhrases.of(phrases).in_words, count=count) if count > 1 else ""
    return note and f"({note})"


def clue_of(word: PlacedWord, phrases: Phrases) -> str:
    return word.clue or CrisscrossPhrases.of(phrases).from_the_bank


def clue_lists(puzzle: Crisscross, phrases: Phrases) -> list[tuple[str, list[PlacedWord]]]:
    own = CrisscrossPhrases.of(phrases)
    lists = [(own.across, puzzle.running(is_down=False)), (own.down, puzzle.running(is_down=True))]
    return [] if puzzle.fill_in else [(title, words) for title, words in lists if words]


def word_lists(puzzle: Crisscross, style: Style) -> list[tuple[str, list[str]]]:
    """Return a fill-in's words under each length, or else the word bank if there is one."""
    phrases, words = CrisscrossPhrases.of(style.phrases), puzzle.listed
    shown = partial(puzzle.shown, style=style)

    if not puzzle.fill_in:
        return [(phrases.word_bank, list(map(shown, words)))] if words else []
    groups = groupby(sorted(words, key=lambda w: len(w.letters)), lambda w: len(w.letters))
    return [(fill(phrases.of_length, count=n), list(map(shown, group))) for n, group in groups]
