"""A scramble takes, from a titled list, words that jumble well and that spell its message."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from random import Random

from cluepress.content.context import Context
from cluepress.content.familiarity import rarity
from cluepress.content.word_lists import WordList, too_few_lists, unused_lists
from cluepress.kinds.scramble.anagrams import settling_places
from cluepress.kinds.scramble.jumbles import is_word, jumbled, nearness
from cluepress.kinds.scramble.make import helping_letters
from cluepress.kinds.scramble.model import parts_of
from cluepress.kinds.scramble.spec import ScrambledWordSpec, ScrambleSpec
from cluepress.language.language import ENGLISH
from cluepress.language.lexicon import in_either_spelling
from cluepress.language.stems import stem, words_of

_WORDS, _FEWEST_WORDS = 10, 6
_LONGEST = 11
_BEST_LENGTHS = {"easy": range(4, 7), "medium": range(5, 9), "hard": range(7, 12)}


@lru_cache(maxsize=8192)
def _jumbles_well(word: str) -> bool:
    parts = parts_of(word, ENGLISH)
    if not 4 <= len("".join(parts)) <= _LONGEST or min(map(len, parts)) < 3:
        return False
    jumbles = [jumbled(part, "medium", ENGLISH, (), Random(0)) for part in parts]
    for jumble, part in zip(jumbles, parts, strict=True):
        if nearness(jumble, part) or is_word(jumble, ENGLISH, ()):
            return False
    return len(settling_places(parts, set(), ENGLISH, ())) <= 2


@lru_cache(maxsize=8192)
def _hidden(word: str, level: str) -> set[str]:
    """Return the letters of a word that are not given, and so can be marked for the message."""
    letters = ENGLISH.fold(word)
    helping = helping_letters(len(letters), level, ENGLISH)
    shown = set(range(1, helping + 1))
    shown |= settling_places(parts_of(word, ENGLISH), shown, ENGLISH, ())
    return {letter for place, letter in enumerate(letters, 1) if place not in shown}


def in_preferred_order(each: WordList, spec: ScrambleSpec, used: Collection[str]) -> dict[str, str]:
    """Return a list's usable words, first those that are new to the book and suit the level."""
    said = set(map(stem, words_of(f"{each.title} {spec.title} {spec.message}")))
    lengths = _BEST_LENGTHS[spec.level]

    def unfitness(word: str) -> tuple[bool, bool, int, int]:
        misfit = min(abs(len(ENGLISH.fold(word)) - length) for length in lengths)
        is_rare = not in_either_spelling("common").issuperset(parts_of(word, ENGLISH))
        # An easy word needs its clue, and any other must be familiar enough to do without.
        is_unfair = not each.clues[word] if spec.level == "easy" else is_rare
        return word.upper() in used, is_unfair, rarity(word) if spec.level == "easy" else 0, misfit

    usable = (
        word
        for word in each.clues
        if _jumbles_well(word) and said.isdisjoint(map(stem, words_of(word)))
    )
    return {word: each.clues[word] for word in sorted(usable, key=unfitness)}


def words_from(clues: dict[str, str], spec: ScrambleSpec) -> list[ScrambledWordSpec]:
    """Take the first words, and later ones only for the letters of the message that they add."""
    usable = [word for word in clues if _jumbles_well(word)]
    if spec.level == "easy":
        usable.sort(key=lambda word: not clues[word])
    first, taken = usable[:_WORDS], list[str]()
    missing = set(ENGLISH.fold(spec.message))
    for offered in (first, usable):
        while missing and len(taken) < _WORDS:
            word = max(offered, key=lambda word: len(missing & _hidden(word, spec.level)))
            if not missing & _hidden(word, spec.level):
                break
            missing -= _hidden(word, spec.level)
            taken.append(word)
    taken += [word for word in first if word not in taken][: _WORDS - len(taken)]
    # Only an easy scramble prints the list's clues, and a list with some would look unfinished.
    has_clues = spec.level == "easy" and all(clues[word] for word in taken)
    return [
        ScrambledWordSpec(answer=word, clue=clue if has_clues else "")
        for word, clue in clues.items()
        if word in taken
    ]


def _filled_in(words: Iterable[ScrambledWordSpec], spec: ScrambleSpec) -> int:
    held = set().union(*(_hidden(word.answer, spec.level) for word in words))
    return sum(letter not in held for letter in ENGLISH.fold(spec.message))


def choose(spec: ScrambleSpec, context: Context) -> ScrambleSpec:
    """Return the spec with words from the first unused list that hides most of the message."""
    best: tuple[int, ScrambleSpec] | None = None
    for each in unused_lists(spec, context):
        if len(clues := in_preferred_order(each, spec, ())) >= _FEWEST_WORDS:
            words = words_from(clues, spec)
            filled_in = _filled_in(words, spec)
            if best is None or filled_in < best[0]:
                best = filled_in, spec.model_copy(update={"words": words, "list_title": each.title})
            if not filled_in:
                break
    if best is None:
        raise too_few_lists(
            spec, context, lambda each: len(in_preferred_order(each, spec, ())) >= _FEWEST_WORDS
        )
    return best[1]
