"""`split`, and the sharing out of a theme's words."""

import json
from collections import Counter

import pytest

import cluepress
from cluepress.kinds.wordgrid import split
from support import attempt, built, can_trace, frozen, only_error, page_texts

WEEK = """accident actually address answer appear arrive believe bicycle breath build busy calendar
caught centre century certain circle complete""".split()
SPEC = {"kind": "wordgrid", "size": "5x5", "hide": WEEK, "split": True}


def assert_holds_each_once(puzzles, words):
    assert Counter(w.upper() for p in puzzles for w in p["hide"]) == Counter(map(str.upper, words))
    assert all(can_trace(p["board"], word.upper()) for p in puzzles for word in p["hide"])


def test_boards_of_one_list_ask_for_its_words_in_different_orders():
    spec = {"kind": "wordgrid", "size": "6x6", "hide": WEEK[:6], "count": 3}
    book = json.loads(attempt(spec, "json")[0])
    orders = [tuple(word.lower() for word in puzzle["hide"]) for puzzle in book["puzzles"]]
    assert orders[0] == tuple(WEEK[:6]) and len(set(orders)) == 3
    assert all(sorted(order) == WEEK[:6] for order in orders)
    assert built(book) == built(spec)


def test_a_long_list_is_spread_evenly_over_few_boards():
    data, said = attempt(SPEC, "json")
    puzzles = json.loads(data)["puzzles"]
    assert not [d for d in said if d.severity != "note"]
    assert_holds_each_once(puzzles, WEEK)
    assert len(puzzles) <= 3 and min(len(p["hide"]) for p in puzzles) >= 4
    assert built(json.loads(data)) == built(SPEC)


def test_a_list_that_fits_takes_one_board():
    assert len(page_texts(built(SPEC | {"hide": WEEK[:3]}, key="none"))) == 1


def test_count_makes_the_whole_set_of_boards_again():
    puzzles = frozen(SPEC | {"count": 2})["puzzles"]
    assert_holds_each_once(puzzles, WEEK * 2)
    assert len({str(p["board"]) for p in puzzles}) == len(puzzles)


def test_a_lock_keeps_the_boards_whatever_a_later_release_would_do(folder, monkeypatch):
    (folder / "b.json").write_text(json.dumps({"lock": True, "puzzles": [SPEC]}))
    cluepress.build("b.json", "first.json")
    monkeypatch.setattr(split, "_Splitter", None)
    split.split.cache_clear()
    cluepress.build("b.json", "again.json")
    first = json.loads((folder / "first.json").read_text())["puzzles"]
    assert frozen(folder / "b.json")["puzzles"] == first
    cluepress.redo("b.json", 2)
    redone = frozen(folder / "b.json")["puzzles"]
    assert [a == b for a, b in zip(first, redone, strict=True)] == [True, False, True]
    assert_holds_each_once(redone, WEEK)


@pytest.mark.parametrize("words", [WEEK, WEEK[:9]])
def test_words_that_do_not_fit_are_offered_split_and_only_a_size_that_works(words):
    error = only_error({"size": 4, "hide": words})
    assert "`split: true`" in error.hint
    assert frozen({"size": 4, "hide": words} | error._remedies[0].keys)


def test_a_word_too_long_for_any_board_is_an_error():
    error = only_error({"size": 3, "split": True, "hide": ["cat", "uncopyrightable", "dog"]})
    assert "15 tiles" in error.message and "split" not in error.hint
    assert "not a word" in only_error(SPEC | {"hide": ["cat", "r2d2"]}).message


def test_boards_of_one_theme_share_out_its_words():
    puzzles = [
        {"theme": "birds", "count": 8},
        *({"theme": "birds", "seed": n} for n in range(1, 5)),
    ]
    boards = frozen({"puzzles": puzzles})["puzzles"]
    words = [word for board in boards for word in board["hide"]]
    assert len(set(words)) >= max(52, 0.8 * len(words))
    assert min(len(board["hide"]) for board in boards) >= 3
