"""Easy puzzles take familiar words, and those for seniors are short."""

import pytest

from cluepress.content.familiarity import is_familiar
from support import built, frozen, letters_of, page_texts

EASY = {"topic": "any", "audience": "seniors", "difficulty": "easy"}


def test_specialists_words_are_not_familiar():
    rare = ["Erasmus", "Medici", "folate", "cochlea", "Pinchot", "smokejumper", "lebkuchen"]
    assert not any(map(is_familiar, rare))
    assert all(map(is_familiar, ["robin", "Texas", "tape measure", "trowel"]))


@pytest.mark.parametrize("kind", ["crisscross", "word-search", "scramble"])
def test_an_easy_puzzle_takes_familiar_words(kind):
    for puzzle in frozen({"puzzles": [EASY | {"kind": kind, "count": 3}]})["puzzles"]:
        words = [word["answer"] for word in puzzle["words"]]
        assert len(words) >= 10 and all(map(is_familiar, words)), words


def test_a_seniors_easy_crisscross_shares_its_page_with_its_clues():
    first = page_texts(built(EASY | {"kind": "crisscross", "layout": "large-print"}))[0]
    assert "Across" in first and "Down" in first


def test_a_seniors_easy_cryptogram_is_short():
    puzzles = frozen({"puzzles": [EASY | {"kind": "cryptogram", "count": 3}]})["puzzles"]
    assert [len(letters_of(puzzle["quote"])) <= 100 for puzzle in puzzles] == [True] * 3
