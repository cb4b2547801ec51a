"""A child can see where an answer's words end, and cannot copy a neighbour's first answers."""

from itertools import pairwise

import pytest

from page_solvers import blanks_of
from support import built, document, page_texts

WORDS = ["solid", "liquid", "freeze", "melt", "steam", "water vapour"]
SPEC = {"kind": "secret-message", "message": "Well met", "answers": [{w: "A clue"} for w in WORDS]}


def test_a_phrase_has_a_gap_between_its_words_and_the_small_letters_are_explained():
    pdf = built(SPEC, key="none")
    starts = [left for _, left, _, _ in blanks_of(pdf)][-11:]
    steps = [after - before for before, after in pairwise(starts)]
    assert [round(step / steps[0]) for step in steps] == [1, 1, 1, 1, 2, 1, 1, 1, 1, 1]
    assert "___ " * 5 + "    ___" in built(SPEC, "txt").decode()
    assert "which clue it is from" in " ".join(page_texts(pdf)[0].split())


@pytest.mark.parametrize("seed", range(3))
def test_versions_begin_with_different_clues(seed):
    entries = document(SPEC | {"count": 16, "seed": seed}).entries
    openings = [tuple(answer.text for answer in e.puzzle.answers[:2]) for e in entries]
    assert len({first for first, _ in openings[:6]}) == 6 and len(set(openings)) == 16
