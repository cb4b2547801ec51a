"""Choose the letters that are filled in: those that leave one solution, and then some to help.

The letter that the most wrong readings share is given, until no wrong reading is left.
"""

from collections import Counter
from collections.abc import Collection

from cluepress.kinds.cryptogram.readings import other_readings, unchecked_letters
from cluepress.kinds.cryptogram.vocabulary import Vocabulary

_READINGS_COMPARED = 30
# Each level has the most letters that it adds, and the share of blanks at which it stops adding.
_HELP = {"easy": (5, 0.6), "medium": (2, 0.35), "hard": (0, 0.0)}
# The words of a list make no sentence to guess from, so they need more.
_HELP_WITH_A_LIST = {"easy": (8, 0.7), "medium": (4, 0.5), "hard": (1, 0.25)}
# A word bank is most of the help that a list needs.
_HELP_WITH_A_BANK = {"easy": (3, 0.25), "medium": (1, 0.15), "hard": (0, 0.0)}


def needed_letters(vocabulary: Vocabulary, letters: str, asked: Collection[str]) -> set[str]:
    """Return the `asked` letters, and as few more as rule out every other reading."""
    counts = Counter(letters)
    fixed, added = {*asked, *unchecked_letters(vocabulary)}, list[str]()
    while not (
        others := other_readings(vocabulary, [*fixed, *added], _READINGS_COMPARED)
    ).is_settled:
        if others.found:
            # A rare letter gives less away than a common one that rules out as much.
            misread = Counter(letter for reading in others.found for letter in reading)
            added.append(min(misread, key=lambda c: (-misread[c], counts[c], c)))
        else:  # The search was too large to finish, and a common letter shortens it most.
            added.append(
                max((c for c in counts if c not in (*fixed, *added)), key=counts.__getitem__)
            )
    for letter in added[:-1]:
        rest = [other for other in added if other != letter]
        if other_readings(vocabulary, [*fixed, *rest]).is_settled:
            added = rest
    return fixed.union(added)


def unproved_letters(vocabulary: Vocabulary) -> set[str]:
    """With no dictionary, return the letters that no second word would confirm a guess at."""
    holders = Counter(c for word in vocabulary.words for c in set(word) if c.isalpha())
    return {letter for letter, count in holders.items() if count == 1}


def share_given(letters: str, given: Collection[str]) -> float:
    return sum(letter in given for letter in letters) / len(letters)


def _gives_away(word: str, given: Collection[str]) -> bool:
    """Return whether under half of a word, or only one of its letters, is left to work out."""
    letters = [c for c in word if c.isalpha()]
    hidden = [c for c in letters if c not in given]
    return len(set(hidden)) < 2 or len(hidden) * 2 < len(letters)


def with_help(
    given: set[str], words: list[str], letters: str, difficulty: str, is_list: bool, has_bank: bool
) -> set[str]:
    """Add the letters that give a start in the most words, and finish the fewest.

    Each word of a list is a puzzle of its own, so no letter is added that gives one away.
    """
    levels = _HELP_WITH_A_BANK if has_bank else _HELP_WITH_A_LIST if is_list else _HELP
    most, enough = levels[difficulty]
    given, held = set(given), [set(filter(str.isalpha, word)) for word in words]

    def worth(letter: str) -> int:
        touched = [word for word in held if letter in word]
        return sum(-2 if word <= {letter, *given} else 1 if word & given else 3 for word in touched)

    def spoils(letter: str) -> bool:
        return is_list and any(_gives_away(w, {letter, *given}) for w in words if letter in w)

    for _ in range(most):
        hidden = sorted(set(letters) - given)
        harmless = [letter for letter in hidden if not spoils(letter)]
        if len(hidden) <= 2 or not harmless or share_given(letters, given) >= enough:
            break
        given.add(max(harmless, key=worth))
    return given
