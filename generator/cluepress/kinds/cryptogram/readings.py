"""Search for other ways to read a cryptogram, in which every known word is still a word.

The search decides one letter at a time, and keeps each word's possible readings as bits.
"""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from cluepress.kinds.cryptogram.vocabulary import Vocabulary

_MOST_STEPS = 4_000
Reading = dict[str, str]  # Each letter that is misread has the letter that it is taken for.


class Readings(NamedTuple):
    found: list[Reading]
    is_settled: bool  # If true, the whole search was made, and there is no other reading.


class _Search:
    """Decide one letter at a time, always in the word that has the fewest readings left."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.words = [
            ({c: alike.at[word.index(c)] for c in word if c.isalpha()}, alike)
            for word, alike in vocabulary.known.items()
        ]
        self.steps = 0

    def narrowed(self, options: list[int], letter: str, read_as: str) -> list[int] | None:
        """Return each word's readings after this choice, or None if some word has none."""
        result = []
        for left, (places, alike) in zip(options, self.words, strict=True):
            if letter in places:
                left &= places[letter].get(read_as, 0)
            else:
                left &= ~alike.holding.get(read_as, 0)
            if not left:
                return None
            result.append(left)
        return result

    def others(self, options: list[int], decided: Reading) -> Iterator[Reading]:
        self.steps += 1
        unfinished = [
            (left.bit_count(), number)
            for number, left in enumerate(options)
            if not self.words[number][0].keys() <= decided.keys()
        ]
        if not unfinished:
            if misread := {old: new for old, new in decided.items() if old != new}:
                yield misread
            return
        number = min(unfinished)[1]
        letter, choices = next(p for p in self.words[number][0].items() if p[0] not in decided)
        # The true letter goes first, so that the nearest misreadings are the first to be found.
        for read_as in sorted(choices, key=lambda choice: choice != letter):
            is_open = self.steps < _MOST_STEPS and choices[read_as] & options[number]
            if is_open and (narrowed := self.narrowed(options, letter, read_as)):
                yield from self.others(narrowed, decided | {letter: read_as})


def other_readings(vocabulary: Vocabulary, given: Collection[str], most: int = 1) -> Readings:
    """Return up to `most` wrong readings that agree with the given letters."""
    search = _Search(vocabulary)
    options = [(1 << len(alike.words)) - 1 for _, alike in search.words]
    for letter in given:
        options = search.narrowed(options, letter, letter) or []
    found = list(islice(search.others(options, {letter: letter for letter in given}), most))
    return Readings(found, not found and search.steps < _MOST_STEPS)


def unchecked_letters(vocabulary: Vocabulary) -> set[str]:
    """Return the letters that are only in unknown words, so that nothing tells what they are."""
    return set(filter(str.isalpha, "".join(vocabulary.unknown))) - set("".join(vocabulary.known))
