"""Jumble a word so that it spells nothing else, and does not give its answer away."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, permutations
from random import Random

from cluepress.language.language import Language
from cluepress.language.letters import fold
from cluepress.language.lexicon import in_either_spelling

_TRIED_IN_FULL = 5  # Every order of a word of this many letters is tried.
_MOST_SHUFFLES = 1_500
_COMPARED = {"easy": 8, "medium": 8, "hard": 50}  # The best of this many good jumbles is taken.
_VOWELS = "AEIOUYΑΕΗΙΟΥΩАЕЁИІОУЫЭЮЯ"


def _runs(text: str, shortest: int, longest: int) -> set[str]:
    sizes = range(shortest, min(longest, len(text)) + 1)
    return {text[start : start + n] for n in sizes for start in range(len(text) - n + 1)}


def is_rude(jumble: str, language: Language, is_given: bool = False) -> bool:
    """Return whether it is or holds a blocked word, even with a letter doubled, as in SEEX.

    A near-spelling is let pass if the jumble `is_given`, so that a locked book builds quietly.
    """
    blocked = language.never_readable if is_given else language.never_in_line
    runs = _runs(jumble, 3, 20) | _runs(re.sub(r"(.)\1+", r"\1", jumble), 3, 20) | {jumble}
    return not (runs.isdisjoint(blocked) and runs.isdisjoint(language.never_printed))


def is_word(jumble: str, language: Language, listed: Collection[str]) -> bool:
    return jumble in listed or (language.is_bundled and jumble in in_either_spelling("full"))


def nearness(jumble: str, answer: str) -> int:
    """Rate how much a jumble shows of its answer. A good one scores 0."""
    # In TOO or SEE, one letter has nowhere else to go.
    forced = max(0, 2 * max(Counter(answer).values()) - len(answer))
    in_place = sum(a == b for a, b in zip(jumble, answer, strict=True)) - forced
    is_reversed = len(answer) > 3 and jumble == answer[::-1]
    return in_place + 2 * (len(_runs(jumble, 3, 3) & _runs(answer, 3, 3)) + is_reversed)


def _orders(answer: str, rng: Random) -> Iterator[str]:
    if len(answer) <= _TRIED_IN_FULL:
        orders = sorted(set(map("".join, permutations(answer))))
        yield from rng.sample(orders, len(orders))
        return
    for _ in range(_MOST_SHUFFLES):
        yield "".join(rng.sample(answer, len(answer)))


def _disguise(jumble: str, answer: str, level: str, language: Language) -> tuple[int, int]:
    """Rate a good jumble. Pairs of the answer's letters help a solver, and syllables mislead."""
    pairs = len(set(pairwise(jumble)) & set(pairwise(answer)))
    if level == "easy":
        return pairs, 0
    are_vowels = [fold(letter) in _VOWELS for letter in jumble]
    # With no dictionary to check it in, a jumble that can be said aloud might be a word.
    sign = -1 if not language.is_bundled else 1 if level == "hard" else 0
    return -pairs, sign * sum(a != b for a, b in pairwise(are_vowels))


def jumbled(
    answer: str, level: str, language: Language, listed: Collection[str], rng: Random
) -> str:
    """Return a good jumble or the least bad, or the answer itself if none can be printed."""
    good, poor = list[str](), list[tuple[bool, int, str]]()
    for order in _orders(answer, rng):
        if order == answer or ((near := nearness(order, answer)) and good):
            continue
        if not is_rude(order, language):
            if (spells := is_word(order, language, listed)) or near:
                poor.append((spells, near, order))
            else:
                good.append(order)
        if len(good) == _COMPARED[level]:
            break
    if good:
        return max(good, key=lambda order: _disguise(order, answer, level, language))
    return min(poor, key=lambda flaws: flaws[:2])[2] if poor else answer


def jumbled_phrase(
    parts: Sequence[str], level: str, language: Language, listed: Collection[str], rng: Random
) -> tuple[str, ...]:
    """Jumble each word of a phrase. One such as OF stays as it is, beside a longer word."""
    keeps_short = max(map(len, parts)) > 2
    return tuple(
        part if keeps_short and len(part) <= 2 else jumbled(part, level, language, listed, rng)
        for part in parts
    )
