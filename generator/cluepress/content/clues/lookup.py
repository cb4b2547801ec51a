"""Any kind of puzzle can look up a bundled clue for a user's word here."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cluepress.content.keys import TopicKeys
from cluepress.language.letters import fold

if TYPE_CHECKING:
    from cluepress.content.clues.bank import BankEntry


def plain_clue(word: str) -> str:
    """Return the bank's plain clue for an English word or phrase, or "" if it has none."""
    entry = _entry(word)
    return entry.clues[0].printed if entry else ""


def suitable_clues(word: str, spec: TopicKeys, level: str = "") -> list[str]:
    """Return the bank's clues for a word that suit the spec. `level` is `plain` or `tricky`."""
    from cluepress.content.clues.bank import tag_bits  # NumPy is slow to import.

    if not (spec.language_rules.is_bundled and (entry := _entry(word))):
        return []
    unwanted = tag_bits(spec.unwanted_tags)
    return [c.printed for c in entry.clues if level in ("", c.level) and not c.tags & unwanted]


def clues_in_context(words: Sequence[str], title: str = "") -> list[str]:
    """Return a plain clue, or "", for each word of one list, in the sense that the list means."""
    from cluepress.content.clues.senses import best_clues  # NumPy is slow to import.

    return best_clues(words, title)


def is_for_children(word: str) -> bool:
    """Return whether the bank has a word that a child knows, with a clue that suits any class."""
    entry = _entry(word)
    return bool(entry and entry.tier == 1 and not entry.clues[0].tags)


def tier_of(word: str) -> int | None:
    """Return the bank's tier for a word, from 1 (a child knows it) to 3, if the bank has it."""
    entry = _entry(word)
    return entry.tier if entry else None


def _entry(word: str) -> "BankEntry | None":
    from cluepress.content.clues.bundled import bundled_bank  # NumPy is slow to import.

    entry = bundled_bank().find(fold(word, digits=True))
    # WELL and WE'LL have the same letters, and not the same clue.
    return entry if entry and _bare(entry.text) == _bare(word) else None


def _bare(text: str) -> str:
    return text.upper().replace("’", "'").replace("-", " ")
