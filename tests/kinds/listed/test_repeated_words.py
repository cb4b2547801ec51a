"""A word that is listed twice is used once, unless its clues differ."""

import pytest

from support import frozen, only_error, remarks

NAMES = ["Mary", "Margaret", "Arthur", "Rosemary"]


@pytest.mark.parametrize("kind", ["word-search", "crisscross", "scramble", "cryptogram"])
def test_a_repeated_word_is_used_once_with_a_note(kind):
    twice = {"kind": kind, "words": ["Mary", "mary", *NAMES]}
    assert len(frozen(twice)["words"]) == len(NAMES)
    assert "used once: “mary”" in remarks(twice, "note")


def test_a_repeat_gives_its_clue_to_the_word():
    made = frozen({"kind": "word-search", "words": [*NAMES, {"Mary": "Our pianist"}]})
    assert made["words"][0]["clue"] == "Our pianist"


@pytest.mark.parametrize("words", [[{"Mary": "Pianist"}, {"Mary": "Baker"}], ["well", "we'll"]])
def test_other_clues_or_other_words_with_the_same_letters_are_refused(words):
    assert "same letters" in str(only_error({"kind": "word-search", "words": words}))


def test_a_fault_after_a_repeat_names_its_own_line(tmp_path):
    spec = tmp_path / "names.yaml"
    spec.write_text("kind: word-search\nwords:\n- Mary\n- Mary\n- R2D2\n")
    assert only_error(spec).line == 5
