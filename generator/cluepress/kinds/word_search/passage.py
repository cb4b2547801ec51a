"""Pick a passage's main words, and find hidden words in its text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from cluepress.core.resources import data_lines
from cluepress.kinds.listed.puzzle import Word
from cluepress.language.language import Language
from cluepress.language.stems import stem

_WORD = re.compile(r"[^\W\d_]+")
_BEFORE_CONTRACTION = re.compile(r"['’](?:t|ll|ve|re|d)\b", re.IGNORECASE)
_SHORTEST, _LONGEST = 3, 15
_ENOUGH = 10  # Dull words are hidden only to make up this many.


@cache
def _listed_words(file: str, language: Language) -> frozenset[str]:
    lines = (line.partition(": ") for line in data_lines(file))
    listed = " ".join(words for code, _, words in lines if code == language.code)
    return frozenset(map(language.fold, listed.split()))


def main_words(text: str, language: Language) -> list[Word]:
    """Return the words that are worth hiding, best first. None is a form or part of another."""
    found = {
        language.fold(match[0]): match[0]
        for match in _WORD.finditer(text)
        if not _BEFORE_CONTRACTION.match(text, match.end())
    }
    minor, chosen = _listed_words("minor_words.txt", language), list[str]()
    for word in sorted(found, key=len, reverse=True):
        is_main = _SHORTEST <= len(word) <= _LONGEST and word not in minor
        if is_main and not any(
            word in other or word[::-1] in other or stem(word) == stem(other) for other in chosen
        ):
            chosen.append(word)
    # Words of five to nine letters are the best to look for.
    chosen.sort(key=lambda word: max(5 - len(word), len(word) - 9, 0))
    dull = [word for word in chosen if is_dull(word, language)]
    telling = [word for word in chosen if word not in dull]
    chosen = telling + dull[: max(0, _ENOUGH - len(telling))]
    return [Word(text=found[word], letters=word) for word in chosen]


def is_dull(letters: str, language: Language) -> bool:
    """Return whether a word would be at home in a passage on any subject."""
    return letters in _listed_words("dull_words.txt", language)


def pieces(text: str, words: Sequence[Word], language: Language) -> Iterator[tuple[str, str]]:
    """Yield the text in pieces, each with the letters of the hidden word that it is, or ""."""
    hidden, tokens = {word.letters for word in words}, list(_WORD.finditer(text))
    longest = max(len(_WORD.findall(word.text)) for word in words)
    folded, done = [language.fold(token[0]) for token in tokens], 0
    for index, token in enumerate(tokens):
        for end in range(min(index + longest, len(tokens)), index, -1):
            if token.start() >= done and (letters := "".join(folded[index:end])) in hidden:
                yield text[done : token.start()], ""
                done = tokens[end - 1].end()
                yield text[token.start() : done], letters
    yield text[done:], ""
