"""Estimate from its words alone how well a run of sentences would do as a puzzle.

The cues are general marks of English prose. Their rough weights were set by reading the results,
and `ranking` corrects them.
"""

import re
from collections import Counter
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from cluepress.content.passages.finder import cues
from cluepress.language.lexicon import in_either_spelling

_AMPLE_APPEAL = 4.5
_WORD = re.compile(r"[^\W\d_]+")
_ADDRESSED = re.compile(r"\b(?:I|[Mm][ey]|[Yy]our?|[Ss]?[Hh]e|him|[Hh]is|[Hh]er)\b")
_PRINTABLE = re.compile(r"[A-Z][A-Za-zÀ-ÿŒœ ,;:.!?'’‘“”\"()—-]*[.!?]")
_UNFINISHED = re.compile(
    r"\. ?\.|--|——|—[.!?]|[a-z]\. [a-z]|\b[A-Z]{2,}|\b[A-HJ-Z]\.|\b(etc|viz)\b"
)


def is_whole(text: str) -> bool:
    """Return whether text starts and ends cleanly, and has no digits, symbols or abbreviations."""
    return bool(
        _PRINTABLE.fullmatch(text)
        and not cues.CONTINUES.match(text)
        and not _UNFINISHED.search(text)
        and text.count("(") == text.count(")")
    )


class SentenceRun(NamedTuple):
    """This is a possible passage, with the text `before` and `after` it in the same paragraph."""

    text: str
    sentences: Sequence[str]
    before: str
    after: str
    is_spoken: bool
    names: frozenset[str] = frozenset()  # These are the book's own people and places.


def names_in(book: str) -> frozenset[str]:
    """Return the words that a book mostly capitalises, though some, like Price, are common."""
    counts = Counter(re.findall(r"(?:(?<=[a-z,] )|(?<=M[rs]\. )|(?<=rs\. ))[A-Za-z][a-z]+", book))
    return frozenset(
        word
        for word, count in counts.items()
        if count > 1 + counts[word.lower()] and word.lower() not in cues.FAMILIAR
    )


def as_prose(run: SentenceRun) -> SentenceRun:
    """Return verse without the capitals that open its lines, which would be taken for names."""

    def lowered(word: re.Match[str]) -> str:
        return word[0].lower() if word[0].upper() in in_either_spelling("common") else word[0]

    sentences = [re.sub(r"(?<= )[A-Z][a-z]+|(?<= )A\b", lowered, s) for s in run.sentences]
    return run._replace(text=" ".join(sentences), sentences=sentences)


def cue_scores(run: SentenceRun) -> dict[str, float]:
    text, sentences, before, after, *_ = run
    return {
        **{name: cue.weigh(text) for name, cue in cues.ANYWHERE.items()},
        **{name: cue.weigh(sentences[0]) for name, cue in cues.IN_FIRST_SENTENCE.items()},
        "place": _place(before, after),
        "cohesion": _cohesion(sentences),
        "echo": _echo(lower_words(text)),
        "general": 0 if cues.PARTICULAR.search(text) else 0.6,
        "loose pronouns": -_loose_pronouns(text, before),
        "known things": -_known_things(text, before),
        "strange words": -_strange_words(text),
        "speech": -_speech(run),
    }


def rough_score(weighed: dict[str, float]) -> float:
    # However fine a passage is, that must not buy off a fault.
    appeal = fsum(weight for weight in weighed.values() if weight > 0)
    return min(appeal, (appeal + _AMPLE_APPEAL) / 2) + fsum(w for w in weighed.values() if w < 0)


def lower_words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _speech(run: SentenceRun) -> float:
    """Return the penalty for dialogue, which may answer somebody or depend on the plot."""
    if not run.is_spoken:
        return 0
    return 0.3 + (0 if run.before else 1) + 0.6 * len(_ADDRESSED.findall(run.text))


def _place(before: str, after: str) -> float:
    opening = 0 if before else 1.2
    if not after:
        return opening + 0.5
    return opening - 0.3 if after.startswith(("But ", "Yet ")) else opening


def stems_of(words: Sequence[str]) -> list[str]:
    return [
        word.removesuffix("s")[:6] for word in words if len(word) > 2 and word not in cues.SMALL
    ]


def _cohesion(sentences: Sequence[str]) -> float:
    """Return a negative score for sentences that lack a verb or any link to those before them."""
    score, seen = 0.0, set[str]()
    for sentence in sentences:
        stems = set(stems_of(lower_words(sentence)))
        if seen:
            score -= 0.25 if stems & seen or cues.CARRIES_ON.search(sentence) else 1.2
        if not cues.HAS_VERB.search(sentence):
            score -= 0.8
        seen |= stems
    return score


def _echo(words: list[str]) -> float:
    """Return a bonus for repeated words, since an epigram often says a word twice."""
    return 0.5 * min(2, sum(count > 1 for count in Counter(stems_of(words)).values()))


def _loose_pronouns(text: str, before: str) -> float:
    """Return the penalty for pronouns that seem to refer to something before the passage."""
    cost = 0.0
    for pronoun, antecedent, weight in cues.PRONOUNS:
        if not (found := pronoun.search(text)):
            continue
        if not antecedent.search(text, 0, found.start()):
            cost += weight
        elif pronoun.search(before[-200:]):
            cost += weight / 7
    return cost


def _known_things(text: str, before: str) -> float:
    """Return the penalty for phrases like `the boat`, which assume that the reader has met it."""
    cost, earlier = 0.0, set(stems_of(lower_words(before)))
    text = text.lower()
    for phrase in cues.DEFINITE.finditer(text):
        words = phrase[1].split()
        length = next((n for n, word in enumerate(words) if word in cues.SMALL), len(words))
        noun, following = words[:length], words[length : length + 1]
        if not noun or cues.UNIVERSAL.intersection(noun) or noun[0].endswith("est"):
            continue
        if noun[-1] in text[: phrase.start()]:
            continue
        weight = 0.1 if cues.DEFINING.intersection(following) else 0.45
        if earlier.intersection(stems_of(noun)):
            weight += 0.4
        cost += weight * (2.5 if phrase.start() == 0 else 1.5 if phrase.start() < 50 else 1)
    return cost


def _strange_words(text: str) -> float:
    """Return the penalty for unfamiliar names and rare words, which a solver could not guess."""
    costs = {}
    for found in _WORD.finditer(text):
        word = found[0]
        if len(word) < 3 or word.lower() in cues.FAMILIAR:
            continue
        opens = found.start() == 0 or text[found.start() - 2] in ".!?"
        is_word = word.upper() in in_either_spelling("standard")
        if word[0].isupper() and not (opens and is_word):
            costs[word] = 0.9 if is_word else 1.5
        elif word.upper() not in in_either_spelling("common"):
            costs[word] = 0.2 if is_word else 0.7
    return sum(costs.values())
