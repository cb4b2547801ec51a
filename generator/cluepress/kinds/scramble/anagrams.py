"""Find the fewest letters that tell an answer from the other words that have its letters."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence, Set
from functools import cache
from itertools import accumulate, combinations

from cluepress.language.language import Language
from cluepress.language.lexicon import in_either_spelling

_MOST_TRIED = 4


@cache
def _common(length: int) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for word in in_either_spelling("common"):
        if len(word) == length:
            groups["".join(sorted(word))].append(word)
    return dict(groups)


def _rivals(part: str, language: Language, listed: Collection[str]) -> Iterator[str]:
    letters = sorted(part)
    yield from _common(len(part)).get("".join(letters), ()) if language.is_bundled else ()
    yield from (word for word in listed if len(word) == len(part) and sorted(word) == letters)


def settling_places(
    parts: Sequence[str], shown: Set[int], language: Language, listed: Collection[str]
) -> set[int]:
    """Return the fewest places, from 1, that with `shown` rule out common and listed anagrams."""
    places = set[int]()
    for start, part in zip(accumulate(map(len, parts), initial=1), parts, strict=False):
        known = {place - start for place in shown} & {*range(len(part))}
        rivals = [
            rival
            for rival in _rivals(part, language, listed)
            if rival != part and all(rival[n] == part[n] for n in known)
        ]
        places.update(start + n for n in _telling(part, rivals, known, language))
    return places


def _telling(part: str, rivals: list[str], known: set[int], language: Language) -> Sequence[int]:
    """Return the fewest and earliest indexes at which a word differs from all its rivals."""
    useful = [n for n, letter in enumerate(part) if any(rival[n] != letter for rival in rivals)]
    for count in range(1, _MOST_TRIED + 1):
        for tried in combinations(useful, count):
            # The first three letters of TITLED must not stand alone.
            read = "".join(part[n] if n in known or n in tried else " " for n in range(len(part)))
            runs = {*read.split(), read.replace(" ", "")}
            is_clean = runs.isdisjoint(language.never_readable) and runs.isdisjoint(
                language.never_printed
            )
            if is_clean and all(any(rival[n] != part[n] for n in tried) for rival in rivals):
                return tried
    return useful[:-1]
