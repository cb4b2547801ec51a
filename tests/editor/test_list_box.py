"""Type and paste lists as people do, and find every word again."""

from random import Random

import pytest

import cluepress
from cluepress.editor.form.list_box import PASTE, items_typed
from cluepress.editor.form.reading import word_table
from cluepress.pipeline.show import checked_input

WORDS = (
    "kettle|Bovril|scone|doris|Edna|harold|ice cream|Vera Lynn|word|answer|clue|question|term|"
    "front|back|noun|o'clock|mother-in-law|café|the Queen|old English sheepdog|tea"
).split("|")
CLUES = ["A clue, with commas", "red, white, and blue", "Hot", "It has 1,000 legs; or so"]
MARKS = ["", "", "{n}. ", "{n}) ", "- ", "• "]


def typed_list(rng):
    """Return a list's text, and the words and clues that it means."""
    case = rng.choice([str, str, str.lower, str.upper, str.title])
    words = [rng.choice([case, case, str])(word) for word in rng.sample(WORDS, rng.randint(4, 14))]
    mark, lines, meant = rng.choice(MARKS), [], []
    while words:
        count = rng.choice([1, 1, 1, 2, 3, 5])
        own, words = words[:count], words[count:]
        clue = rng.choice(CLUES) if rng.random() < 0.2 else ""
        line = rng.choice([", ", ", ", ",", " , ", "; "]).join(own)
        line += f": {clue}" if clue else rng.choice(["", "", ",", " "])
        lines += [rng.choice([mark, mark, "" if lines else mark]).format(n=len(lines) + 1) + line]
        lines += [""] * (rng.random() < 0.1)
        meant += [(word, "") for word in own[:-1]] + [(own[-1], clue)]
    return "\n".join(lines), meant


@pytest.mark.parametrize("has_clues", [True, False])
def test_no_typed_word_vanishes_or_becomes_a_clue(has_clues):
    for seed in range(400):
        text, meant = typed_list(Random(seed))
        items = items_typed(text, None, [], has_clues, has_clues)
        found = [next(iter(i.items())) if isinstance(i, dict) else (i, "") for i in items]
        assert [(word.lower(), clue) for word, clue in found] == [
            (word.lower(), clue * has_clues) for word, clue in meant
        ], text


@pytest.mark.parametrize("line", ["kettle, Bovril, scone", "doris, Edna, harold", "doris, Edna"])
def test_a_line_of_words_can_be_added_to_a_list(line):
    old = ["wireless", "teapot", "ration"]
    assert items_typed("\n".join([*old, line]), old, [], True, True) == old + line.split(", ")


@pytest.mark.parametrize("has_clues", [True, False])
@pytest.mark.parametrize(
    ("between", "number"), [("\n", "1942"), ("\n", "90"), (", ", "1942"), ("; ", "2001")]
)
def test_a_number_that_was_meant_as_a_word_is_not_dropped(between, number, has_clues):
    typed = ["Bill", "railway", number, "Leeds", "darts"]
    assert items_typed(between.join(typed), None, [], has_clues, has_clues) == typed


def test_numbers_that_only_count_the_words_are_dropped():
    assert items_typed("1\ncat\n2\ndog\n3\nhen", None, [], True, True) == ["cat", "dog", "hen"]


def test_a_year_among_a_specs_words_is_refused_by_name():
    [error] = cluepress.check({"kind": "word-search", "words": "Bill, railway, 1942, darts"})
    assert "“1942” has a digit" in error.message


def ticked(text):
    rows = word_table(checked_input(PASTE, {}, text), True, True)["rows"]
    return [tuple(entry) for row in rows if not row.get("isAside") for entry in row["entries"]]


@pytest.mark.parametrize("between", [", ", "\t"])
def test_a_pasted_email_gives_only_its_words(between):
    text = (
        "Hi all,\n\nYear 4 spellings - Spring 1 Week 3 (test on Friday!)\n\n1. accident\n"
        f"2. believe*\n3. Calendar\n4. island{between}knowledge\n5. library\n6. peculiar *\n"
        "7. centre†\n\nThanks\nSue x\n"
    )
    words = "accident believe Calendar island knowledge library peculiar centre".split()
    assert ticked(text) == [(word, "") for word in words]


@pytest.mark.parametrize(
    "text", ["hello\nplease\nsorry\nthanks", "Dear\nCheers\nThanks\nParty", "Cheers\nM*A*S*H\nSoap"]
)
def test_words_that_could_be_greetings_stay_ticked(text):
    assert ticked(text) == [(word, "") for word in text.split()]
