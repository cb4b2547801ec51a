"""Score a passage with weights that `scripts/fit_ranking.py` fits to model-labelled passages.

A poor passage scores about 0 and a good one about 10. The sum is of whole numbers, so every machine
agrees.
"""

import re
from functools import cache
from math import inf
from typing import NamedTuple

from cluepress.content.passages.finder import cues
from cluepress.content.passages.finder.scoring import (
    SentenceRun,
    cue_scores,
    lower_words,
    rough_score,
    stems_of,
)
from cluepress.core.resources import data_lines

FEATURE_UNIT = 100
WEIGHT_UNIT = 1000
MANNERS = ("reflection", "narrative", "speech")
_HOPELESS = -8.0  # Few labelled passages score lower, so the fit says nothing of those.
_MOST_MATCHES = 4
_COUNTED = {
    name: re.compile(pattern)
    for name, pattern in {
        "exclamations": "!",
        "semicolons": ";",
        "questions": r"\?",
        "abstract nouns": r"\w{3}(?:tion|ment|ity|ence|ance)s?\b",
        "adverbs": r"\wly\b",
        "participles": r"\w\wed\b",
        "long words": r"\w{10}",
        "passives": r"\b(?:is|are|be|been) (?:\w+ly )?\w+ed\b",
        "names": r"(?<=[a-z,] )[A-Z][a-z]",
        "denials": r"\b(?:not|no|never|nor)\b",
        "a or an": r"\ban?\b",
    }.items()
}
_CAPITALISED = re.compile(r"[A-Z][a-z]+")
_CLAUSE = re.compile(r"[^,;:—.!?]+")


class Weights(NamedTuple):
    features: dict[str, list[int]]  # Each has a weight for each of the `MANNERS`.
    words: dict[str, int]  # A passage gains the mean of its words' weights.


@cache
def fitted() -> Weights:
    features = (line.split("\t") for line in data_lines("ranking", "features.tsv"))
    words: dict[str, int] = {}
    for line in data_lines("ranking", "words.tsv"):
        weight, *group = line.split()
        words |= dict.fromkeys(group, int(weight))
    return Weights({name: list(map(int, each)) for name, *each in features}, words)


def score_of(run: SentenceRun, weights: Weights | None = None) -> float:
    weighed = cue_scores(run)
    if rough_score(weighed) < _HOPELESS:
        return -inf
    weights, words = weights or fitted(), lower_words(run.text)
    manner = manner_of(run)
    values, column = features(run, weighed, manner), MANNERS.index(manner)
    total = sum(weights.features[name][column] * value for name, value in values.items())
    total += FEATURE_UNIT * sum(weights.words.get(word, 0) for word in words) // len(words)
    return total / (FEATURE_UNIT * WEIGHT_UNIT)


def manner_of(run: SentenceRun) -> str:
    """Return how a passage is written, since a story and a thought are good in different ways."""
    if run.is_spoken:
        return "speech"
    is_past = len(cues.PAST.findall(run.text)) > len(cues.PRESENT.findall(run.text))
    return "narrative" if is_past else "reflection"


def features(run: SentenceRun, weighed: dict[str, float], manner: str) -> dict[str, int]:
    values = {"constant": 1, "rough score": rough_score(weighed), **weighed, **_shape(run)}
    # Scenery must not lift a description above a thought in an essay.
    for name, pattern in cues.IN_A_STORY.items():
        values[name] = 0 if manner == "reflection" else _matches(pattern, run.text)
    return {name: round(value * FEATURE_UNIT) for name, value in values.items()}


def _matches(pattern: re.Pattern[str], text: str) -> float:
    return min(_MOST_MATCHES, len(pattern.findall(text))) / 2


def _shape(run: SentenceRun) -> dict[str, float]:
    """Return a passage's length and punctuation features, each scaled to vary by about 1."""
    stems = [set(stems_of(lower_words(sentence))) for sentence in run.sentences]
    characters = sum(word in run.names for word in _CAPITALISED.findall(run.text))
    return {
        **{n: _matches(p, run.text) for n, p in _COUNTED.items()},
        "characters": min(_MOST_MATCHES, characters) / 2,
        "any character": 2 * bool(characters),
        "opens with the": run.text.startswith("The "),
        "length": len(run.text) / 50,
        "sentences": len(run.sentences) / 2,
        "first sentence": len(run.sentences[0]) / 120,
        "last sentence": len(run.sentences[-1]) / 120,
        "longest clause": max(map(len, _CLAUSE.findall(run.text))) / 60,
        "stray opening": len(stems) > 1 and all(map(stems[0].isdisjoint, stems[1:])),
        "stray ending": len(stems) > 1 and all(map(stems[-1].isdisjoint, stems[:-1])),
        "begun before": min(3, len(stems[0].intersection(stems_of(lower_words(run.before))))) / 2,
        "goes on after": min(3, len(stems[-1].intersection(stems_of(lower_words(run.after))))) / 2,
    }
