"""Say how familiar a bundled list's words are, so that easy puzzles can take the best known."""

import re
from collections.abc import Collection
from functools import cache

from cluepress.content.clues.lookup import tier_of
from cluepress.language.letters import fold
from cluepress.language.lexicon import in_either_spelling

_FAMILIAR, _KNOWN_TO_MOST, _RARE = range(3)
_FAMILIAR_SHARE = 0.75


@cache
def rarity(word: str) -> int:
    """Return 0 for a word or phrase that everyone knows, 1 if most adults do, and otherwise 2."""
    tier = tier_of(word)
    parts = map(fold, re.split("[ -]", word))
    if tier == 1 or (tier != 3 and in_either_spelling("common").issuperset(parts)):
        return _FAMILIAR
    return _KNOWN_TO_MOST if tier == 2 else _RARE


def is_familiar(word: str) -> bool:
    return rarity(word) == _FAMILIAR


def is_mostly_familiar(words: Collection[str]) -> bool:
    return sum(map(is_familiar, words)) >= _FAMILIAR_SHARE * len(words)
