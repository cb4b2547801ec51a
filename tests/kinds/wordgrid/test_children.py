"""A word grid's key and targets suit its audience, and the spelling of its hidden words."""

from cluepress.kinds.wordgrid.scoring import Scoring
from support import document, frozen

BOARD = ["CENT", "OLRE", "ROUS"]


def test_british_hidden_words_have_a_british_key_unless_the_spec_says_otherwise():
    british = frozen({"board": BOARD, "hide": ["centre"]})
    assert "COLOUR" in british["solution"] and "CENTER" not in british["solution"]
    american = frozen({"board": BOARD, "hide": ["centre"], "spelling": "us"})
    assert "COLOUR" not in american["solution"] and "CENTER" in american["solution"]
    assert frozen({"board": BOARD, "hide": ["cent"]})["spelling"] == "us"


def test_a_childs_key_has_common_words_and_the_hidden_ones_lead_the_targets():
    hide = ["accident", "believe", "island", "library"]
    book = {"defaults": {"audience": "children"}, "puzzles": [{"hide": hide}]}
    puzzle = document(book).entries[0].puzzle
    assert set(puzzle.words) == puzzle.common and puzzle.dictionary == "common"
    hidden = Scoring.of("classic").total(hide)
    assert puzzle.targets[0] < hidden < puzzle.targets[2] <= hidden + 30


def test_keys_that_are_given_keep_their_meaning_for_children():
    targets = {"good": 200, "great": 400, "expert": 600}
    keys = {"board": BOARD, "dictionary": "standard", "targets": targets}
    for_children = frozen(keys | {"audience": "children"})
    grim = ("ULCER", "ULCERS")  # A child's key is gentle, whatever its dictionary.
    assert for_children["solution"] == [w for w in frozen(keys)["solution"] if w not in grim]
    assert for_children["targets"] == targets
