"""Fit the weights that rank a book's passages. Run it whenever a cue, feature or label changes.

    python scripts/fit_ranking.py BOOK...

`labelled_passages.tsv` names public-domain books, which you supply as plain text or EPUB, and has a
digest of each passage with its label. They are model-labelled: 0 is poor, 1 passable and 2 good, as
the payoff of a puzzle.

The fit is a ridge regression on `ranking.features` and the mean of the words' vectors. Each
feature has a shared weight, and a smaller correction for reflection, narrative and speech. The
vectors' weights are stored as one weight for each word, so that they outlive a rebuilding of the
vectors.
"""

import csv
import hashlib
import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluepress.content.passages.finder.find import read_book
from cluepress.content.passages.finder.passage import LETTERS
from cluepress.content.passages.finder.ranking import (
    FEATURE_UNIT,
    MANNERS,
    WEIGHT_UNIT,
    Weights,
    features,
    manner_of,
    score_of,
)
from cluepress.content.passages.finder.scoring import (
    SentenceRun,
    cue_scores,
    lower_words,
    rough_score,
)
from cluepress.content.passages.finder.search import candidates
from cluepress.core.diagnostics import Report
from cluepress.core.resources import DATA
from cluepress.importers.books.own_words import own_paragraphs
from cluepress.language.meaning import LENGTH, TABLES

MERITS = (0, 6, 10)  # of each label
# How freely each kind of weight may move. Larger values do worse on books that are left out.
FREEDOM = {"constant": 10, "rough score": 1}
FEATURE_FREEDOM, VECTOR_FREEDOM, AUTHOR_FREEDOM = 0.04, 1.3, 1.0
MANNER_FREEDOM = 0.04
WORD_STEP = 100
TOP = 30
HEADING = "# Written by scripts/fit_ranking.py, in thousandths of a point.\n"


class Labelled(NamedTuple):
    author: str
    label: int
    places: frozenset[tuple[str, int, int]]  # book, paragraph and sentence
    run: SentenceRun


def labelled(books: list[Path]) -> list[Labelled]:
    found = {
        hashlib.sha256(re.sub("[^A-Za-z]", "", c.quote).encode()).hexdigest()[:12]: c
        for path in books
        for c in candidates(own_paragraphs(read_book(path, "", Report())), *LETTERS)
    }
    lines = Path(__file__).with_name("labelled_passages.tsv").read_text("utf-8").splitlines()
    rows, passages = list(csv.DictReader(lines, delimiter="\t")), []
    for row in rows:
        if candidate := found.get(row["digest"]):
            places = frozenset((row["book"], candidate.paragraph, n) for n in candidate.sentences)
            passages.append(Labelled(row["author"], int(row["label"]), places, candidate.run))
    print(f"Found {len(passages):,} of the {len(rows):,} labelled passages.")
    if lacking := {r["book"] for r in rows} - {r["book"] for r in rows if r["digest"] in found}:
        raise SystemExit(f"Give these books too: {', '.join(sorted(lacking))}.")
    return passages


class Fit:
    def __init__(self, passages: list[Labelled]) -> None:
        self.words = (TABLES / "words.txt").read_text("ascii").split()
        self.vectors = (
            np.load(TABLES / "words.npy")[:, :-1].astype(np.float64) * VECTOR_FREEDOM / LENGTH
        )
        index = {word: number for number, word in enumerate(self.words)}
        rows = [features(p.run, cue_scores(p.run), manner_of(p.run)) for p in passages]
        self.freedom = {name: FREEDOM.get(name, FEATURE_FREEDOM) for name in rows[0]}
        # A term for each author keeps the words from learning only who wrote best. It is not kept.
        authors = sorted({p.author for p in passages})
        manners = [manner_of(p.run) for p in passages]
        self.matrix = np.array(
            [
                [
                    *(row[name] * free / FEATURE_UNIT for name, free in self.freedom.items()),
                    *(
                        value * self._manner_freedom(name) / FEATURE_UNIT * (manner == own)
                        for manner in MANNERS
                        for name, value in row.items()
                    ),
                    *self._mean_vector(lower_words(p.run.text), index),
                    *(AUTHOR_FREEDOM * (p.author == author) for author in authors),
                ]
                for p, row, own in zip(passages, rows, manners, strict=True)
            ]
        )
        self.merits = np.array([MERITS[p.label] for p in passages])

    def _manner_freedom(self, name: str) -> float:
        return FREEDOM.get(name, MANNER_FREEDOM)

    def _mean_vector(self, words: list[str], index: dict[str, int]) -> NDArray[np.float64]:
        known = self.vectors[[index[word] for word in words if word in index]]
        return np.asarray(known.sum(axis=0) / len(words))

    def weights(self, chosen: list[bool]) -> Weights:
        x, y = self.matrix[chosen], self.merits[chosen]
        solved = np.linalg.solve(x.T @ x + np.eye(x.shape[1]), x.T @ y) * WEIGHT_UNIT
        count = len(self.freedom) * (1 + len(MANNERS))
        shared, *corrections = solved[:count].reshape(-1, len(self.freedom))
        of_words = self.vectors @ solved[count:][: self.vectors.shape[1]]
        return Weights(
            {
                name: [
                    round(shared[n] * free + each[n] * self._manner_freedom(name))
                    for each in corrections
                ]
                for n, (name, free) in enumerate(self.freedom.items())
            },
            {
                w: WORD_STEP * round(v / WORD_STEP)
                for w, v in zip(self.words, of_words, strict=True)
            },
        )


def passable_at_top(passages: list[Labelled], weights: Weights | None) -> int:
    """How many of the best that do not overlap are passable. With no weights, by rough score."""

    def score(passage: Labelled) -> float:
        return score_of(passage.run, weights) if weights else rough_score(cue_scores(passage.run))

    labels, taken = [], set[tuple[str, int, int]]()
    for passage in sorted(passages, key=score, reverse=True):
        if taken.isdisjoint(passage.places):
            taken |= passage.places
            labels.append(passage.label)
    return sum(label > 0 for label in labels[:TOP])


def save(weights: Weights) -> None:
    groups = defaultdict(list)
    for word, weight in weights.words.items():
        groups[weight].append(word)
    for name, lines in {
        "features": [
            f"# feature, then its weight in {', '.join(MANNERS)}\n",
            *("\t".join([name, *map(str, each)]) + "\n" for name, each in weights.features.items()),
        ],
        "words": [f"{weight}\t{' '.join(groups[weight])}\n" for weight in sorted(groups) if weight],
    }.items():
        (DATA / "ranking" / f"{name}.tsv").write_text(HEADING + "".join(lines), "utf-8")


def main() -> None:
    passages = labelled([Path(name) for name in sys.argv[1:]])
    fit = Fit(passages)
    save(weights := fit.weights([True] * len(passages)))
    print(f"Passable or good, of the top {TOP}: by rough score, left out of the fit, and in it")
    for author in dict.fromkeys(p.author for p in passages):
        own = [p for p in passages if p.author == author]
        without = fit.weights([p.author != author for p in passages])
        print(author, len(own), *(passable_at_top(own, w) for w in (None, without, weights)))


if __name__ == "__main__":
    main()
