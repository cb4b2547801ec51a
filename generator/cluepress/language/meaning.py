"""Bundled word vectors measure how near two English texts are in meaning, with no model.

`scripts/build_meanings.py` makes the tables with a sentence model. A text's vector is the weighted
mean of its words'. Sums are of small integers, so every machine agrees.
"""

import math
import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from cluepress.core.resources import DATA

Vector = NDArray[np.float32]  # It holds whole numbers, as floats multiply faster.
TABLES = DATA / "meanings"
LENGTH = 127  # Every vector is scaled to this length.


@cache
def _words() -> tuple[list[str], NDArray[np.int8]]:
    """Return the sorted words, and a row for each that holds its vector and then its weight."""
    words = (TABLES / "words.txt").read_text(encoding="ascii").split()
    return words, np.load(TABLES / "words.npy", mmap_mode="r")


@cache
def answer_vectors() -> tuple[list[str], NDArray[np.int8]]:
    """Return the letters of the bank's answers that have a stored vector, and those vectors."""
    letters = (TABLES / "answers.txt").read_text(encoding="ascii").split()[::2]
    return letters, np.load(TABLES / "answers.npy", mmap_mode="r").view(np.ndarray)


def meaning_of(text: str) -> Vector:
    """Return the mean of the known words' vectors, weighting rare words more, or all zeros."""
    words, vectors = _words()
    typed = set(re.findall("[a-z]+", text.lower()))
    rows = [n for word in typed if words[(n := bisect_left(words, word)) % len(words)] == word]
    known = vectors[rows].astype(np.int64)
    return at_full_length(known[:, -1] @ known[:, :-1])


def at_full_length(vector: NDArray[np.int64] | Vector) -> Vector:
    whole = vector.astype(np.int64)
    return np.rint(whole * LENGTH / max(1, math.sqrt(int(whole @ whole)))).astype(np.float32)


def answer_scores(meaning: Vector) -> NDArray[np.float64]:
    """Return how near each of `answer_vectors` is to `meaning`, in standard deviations."""
    parts = np.array_split(answer_vectors()[1], 32)  # Each fits the CPU's cache as floats.
    nearness = np.concatenate([part.astype(np.float32) @ meaning for part in parts], dtype=float)
    # The vectors are centred. Rounding the spread keeps a new answer from moving the others.
    spread = round(math.sqrt(nearness @ nearness / len(nearness)) / 64) * 64
    return nearness / max(1, spread)


def relatedness(topic: str, texts: Sequence[str]) -> list[float]:
    """Return how much nearer to `topic` each text is than the rest, in standard deviations."""
    meaning = meaning_of(topic)
    nearness = [int(meaning_of(text) @ meaning) for text in texts]
    count, total = len(nearness), sum(nearness)
    spread = math.sqrt(sum(n * n for n in nearness) * count - total**2)
    return [(n * count - total) / max(1, spread) for n in nearness]
