"""A list's other words and its title choose each word's clue."""

import re

import pytest

from cluepress.content.clues.lookup import clues_in_context, plain_clue
from cluepress.content.word_lists import read_lists
from cluepress.core.resources import DATA
from cluepress.language.stems import words_of
from support import frozen


def clue_for(word, others, title=""):
    return clues_in_context([word, *others.split(", ")], title)[0]


@pytest.mark.parametrize(
    ("word", "others", "said"),
    [
        ("runoff", "cloud, hail, drought, evaporation", "flows"),
        ("MEAN", "MEDIAN, MODE, RANGE, DATA", "divided"),
        ("bank", "source, mouth, delta, meander", "river"),
        ("bank", "money, loan, interest, savings", "money"),
        ("cell", "battery, wire, switch, circuit, bulb", "power"),
        ("cell", "nucleus, tissue, organ, membrane", "li"),
        ("conductor", "current, wire, switch, circuit, volt", "current"),
        ("foot", "stanza, rhyme, meter, simile", "syllables"),
        ("branch", "veto, Congress, bill, law, president", "power"),
    ],
)
def test_the_other_words_choose_the_sense(word, others, said):
    assert said in clue_for(word, others)


def test_the_title_chooses_the_sense():
    assert clue_for("scale", "key", "Map skills") != clue_for("scale", "key", "Music")
    assert "map" in clue_for("scale", "key", "Map skills").lower()


def test_a_spelling_list_gets_everyday_senses():
    words = "table light bat spring ring watch train match rock park band star mean".split()
    assert clues_in_context(words, "Week 3") == [plain_clue(word) for word in words]


def test_a_clue_does_not_give_away_another_word_if_one_in_the_same_sense_will_do():
    alone = clue_for("vent", "magma, crater, ash, eruption")
    beside = clue_for("vent", "magma, crater, ash, eruption, lava")
    assert "LAVA" in words_of(alone) and "LAVA" not in words_of(beside) and "Opening" in beside


def test_plurals_endings_and_british_spellings():
    others = "numerator, fraction, circle"
    assert clue_for("denominators", others) == f"{clue_for('denominator', others)} (plural)"
    assert clue_for("centre", others) == clue_for("center", others) != ""
    assert clue_for("hopping", "cat") == f"{plain_clue('hop')} (-ing form)"
    assert clue_for("hoping", "cat").startswith(plain_clue("hope"))


def test_a_lookalike_gets_no_other_words_clue():
    well, we_ll, four, nothing, empty = clues_in_context(["well", "we’ll", "four", "zzxq", "?"])
    assert "we will" in we_ll and well == plain_clue("well") and four == plain_clue("four")
    assert clue_for("it's", "its") == "Short for “it is”"
    assert nothing == empty == ""


def test_a_secret_message_uses_it():
    words = ["runoff", "cloud", "hail", "drought", "thunder"]
    runoff, *_ = frozen({"message": "Hold on", "answers": words})["answers"]
    assert "flow" in runoff["clue"]


def test_every_school_word_has_a_clue_that_does_not_hold_it():
    units = [u for path in (DATA / "school").iterdir() for u in read_lists("school", path.name)]
    clues = [pair for unit in units for pair in unit.clues.items()]
    assert len(clues) >= 4000
    for word, clue in clues:
        assert clue and not re.search(rf"(?i)\b{re.escape(word)}\b", clue), word


def test_spelling_words_have_clues_that_serve_britain_too():
    words = (
        "quarter potatoes position sentence parents category community competition convenience "
        "government pocket coin five each Thursday football fudge babies knight July plough"
    ).split()
    american = (
        "cents|fries|shortstop|period|Mom|Jeopardy|neighborhood|spelling bee|gas station|U.S.|"
        "pants|nickel|Thanksgiving|Super Bowl|candy|crib|armor|landing|Truck"
    ).split("|")
    clues = clues_in_context(words, "Spellings")
    assert all(clues) and [clue for clue in clues if any(w in clue for w in american)] == []
