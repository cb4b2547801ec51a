"""Find the common English word that a misspelled one was meant to be.

A false alarm about a name or a technical term is a nuisance, so the shorter a word is, the more
its slip must be of the sort that spellers make: a wrong vowel, a doubled letter, a letter that
sounds alike. A word with a capital may be a name, and is judged more strictly still.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache, lru_cache
from string import ascii_uppercase

from cluepress.language.lexicon import blocked_lists, in_any_dictionary, in_either_spelling

# These are on many spelling lists, but dictionaries leave them out as names.
_CALENDAR = frozenset(
    "MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY JANUARY FEBRUARY APRIL JUNE JULY "
    "AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER CHRISTMAS".split()
)
_SELDOM_MEANT = frozenset({"CALENDER", "MINISCULE"})  # The dictionaries have these.
_SOUNDS = [
    (re.compile(spelled), sound)
    for spelled, sound in (
        ("PH", "F"),
        ("S?C(?=[EIY])|Z", "S"),
        ("C", "K"),
        ("(?<=.)[AEIOUY]+", "A"),
        (r"(.)\1", r"\1"),
    )
]
_ALSO_SPELLED = {"F": ("PH",), "S": ("C", "Z"), "K": ("C",)}
# Each is the length from which a slip counts. A word with a capital needs `_FOR_A_NAME` more.
_SWAPPED, _SOUNDS_ALIKE, _ANY_SLIP, _TWO_SLIPS, _FOR_A_NAME = 5, 6, 7, 7, 2
_LONGEST = 24


@lru_cache(maxsize=4096)
def meant_by(word: str) -> str:
    """Return the word that this is a slip or two from, in the same case, or else ""."""
    letters = word.upper()
    if not (word.isascii() and word.isalpha() and _SWAPPED <= len(word) <= _LONGEST):
        return ""
    if letters in _CALENDAR or (in_any_dictionary(letters) and letters not in _SELDOM_MEANT):
        return ""
    near = _common().intersection(_one_slip_from(letters))
    sound = _sound(letters)
    alike = {w for w in _by_sound(sound[0])[sound] if _likeness(w, letters) >= 0.75}

    def counts(other: str) -> bool:
        length = len(word) - _FOR_A_NAME * (not word.islower() and not word.isupper())
        if other in _CALENDAR:
            return len(word) > _SWAPPED
        if other not in in_either_spelling("everyday"):
            least = _TWO_SLIPS if other in alike else _TWO_SLIPS + 1
            is_swap = other in alike and sorted(other) == sorted(letters)  # Vowels change places.
            return other in near and length >= (_SWAPPED + 1 if is_swap else least)
        if other not in near:
            return length >= _TWO_SLIPS
        if sorted(other) == sorted(letters) or _undoubled(other) == _undoubled(letters):
            return length >= _SWAPPED
        is_inside = other[0] == letters[0] and other[-1] == letters[-1]
        if is_inside and len(other) > len(letters):  # A silent letter is often dropped.
            return length >= _SWAPPED
        return length >= _SOUNDS_ALIKE if other in alike else length >= _ANY_SLIP and is_inside

    def rank(other: str) -> tuple[bool, bool, bool, bool, float, str]:
        is_rare = other not in in_either_spelling("everyday") and other not in _CALENDAR
        is_doubling = _undoubled(other) == _undoubled(letters)
        is_far = other not in near and not is_doubling
        return (
            is_far,
            not is_doubling,
            other not in alike,
            is_rare,
            -_likeness(other, letters),
            other,
        )

    best = min(
        filter(counts, (near | alike) - blocked_lists("en").never_printed), key=rank, default=""
    )
    if word.isupper():
        return best
    return best.capitalize() if word[0].isupper() or best in _CALENDAR else best.lower()


@cache
def _common() -> frozenset[str]:
    return in_either_spelling("common") | _CALENDAR


@cache
def _by_sound(initial: str) -> defaultdict[str, list[str]]:
    """Group the common words whose sound may begin so. Grouping them all would slow each build."""
    starts = (initial, *_ALSO_SPELLED.get(initial, ()))
    words, groups = [word for word in _common() if word.startswith(starts)], defaultdict(list)
    for word, sound in zip(words, _sound("\n".join(words)).split("\n"), strict=True):
        groups[sound].append(word)
    return groups


def _sound(text: str) -> str:
    for spelled, sound in _SOUNDS:
        text = spelled.sub(sound, text)
    return text


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()


def _one_slip_from(word: str) -> Iterator[str]:
    """Yield the word with each letter dropped, added, changed, or swapped with the next."""
    for at in range(len(word) + 1):
        start, rest = word[:at], word[at:]
        yield start + rest[1:]
        yield start + rest[1:2] + rest[:1] + rest[2:]
        for letter in ascii_uppercase:
            yield start + letter + rest
            yield start + letter + rest[1:]
