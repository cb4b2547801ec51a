"""`mix` and `difficulty: rising`."""

import json
from pathlib import Path

import jsonschema
import pytest

import cluepress
from cluepress.pipeline.schema import spec_schema
from support import built, frozen, only_error, page_texts

BIRDS = {"mix": ["acrostic", "Word Grid"], "topic": "birds"}


def made(*entries, **keys):
    return frozen({"puzzles": list(entries), **keys})["puzzles"]


def levels(puzzles):
    return "".join(puzzle["difficulty"][0] for puzzle in puzzles)


def test_kinds_take_turns_and_count_is_the_total():
    puzzles = made(BIRDS | {"count": 5})
    assert [p["kind"][0] for p in puzzles] == list("awawa")
    assert len({p.get("quote") or p["list_title"] for p in puzzles}) == 5
    assert [p["kind"] for p in frozen(BIRDS)["puzzles"]] == ["acrostic", "wordgrid"]
    jsonschema.validate({"puzzles": [BIRDS | {"difficulty": "rising"}]}, spec_schema())


def test_keys_reach_the_kinds_that_take_them_and_beat_the_books_defaults():
    entry = BIRDS | {"word_bank": True, "wordgrid": {"size": "5x5"}}
    acrostic, grid = made(entry, defaults={"wordgrid": {"size": "6x6"}, "difficulty": "easy"})
    assert acrostic["word_bank"] and acrostic["difficulty"] == "easy" and len(grid["board"]) == 5


@pytest.mark.parametrize(
    "words",
    [
        ["otter", {"heron": "Tall bird"}, {"answer": "newt", "clue": "Eft"}],
        {"otter": "Swimmer", "heron": "Tall bird", "newt": "Eft"},
        "otter, heron, newt",
        {"from": "week.txt"},
    ],
)
def test_its_words_are_a_word_grids_too(words, folder):
    Path("week.txt").write_text("otter: Swimmer\nheron: Tall bird\nnewt: Eft\n")
    grid, message = made({"mix": "wordgrid, secret-message", "words": words, "message": "Here"})
    assert sorted(map(str.upper, grid["hide"])) == ["HERON", "NEWT", "OTTER"]
    assert [a["answer"].upper() for a in message["answers"]] == ["OTTER", "HERON", "NEWT"]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"mix": ["acrostic", "wordgird"]}, "Did you mean `wordgrid`?"),
        ({"mix": []}, "takes a list of kinds"),
        ({"kind": "acrostic"}, "in place of `kind`"),
        ({"count": "many"}, "whole number"),
        ({"topik": "birds"}, "Did you mean `topic`?"),
        ({"mix": ["acrostic"], "dice": "big"}, "No kind in this `mix` takes `dice`"),
    ],
)
def test_mistakes_are_named(keys, said):
    assert said in str(only_error({"puzzles": [BIRDS | keys]}))


def test_difficulty_rises_over_an_entry_a_book_or_neighbouring_puzzles():
    one = {"kind": "acrostic", "topic": "birds"}
    rising = one | {"difficulty": "Rising"}
    assert levels(made(BIRDS | {"count": 6, "difficulty": "rising"})[::2]) == "emh"
    assert levels(made(rising | {"count": 4}, rising | {"count": 2})) == "eemheh"
    assert levels(made(one, one | {"count": 2}, defaults={"difficulty": "rising"})) == "emh"
    assert levels(made(rising, rising | {"seed": 1}, rising | {"seed": 2})) == "emh"


def test_adding_to_a_locked_rise_changes_no_puzzle_that_is_there(folder):
    def built(count):
        entry = BIRDS | {"count": count, "difficulty": "rising"}
        Path("book.yaml").write_text(json.dumps({"lock": True, "puzzles": [entry]}))
        cluepress.build("book.yaml", "book.txt")
        return frozen(Path("book.yaml"))["puzzles"]

    before, after = built(3), built(6)
    assert after[:3] == before and levels(after[::2]) == "ehh"


def test_one_page_puzzles_between_spreads_fill_their_own_but_a_word_search_keeps_its_list():
    kinds = ["acrostic", "word-search", "acrostic", "cryptogram", "acrostic", "scramble"]
    entry = {"mix": kinds, "topic": "gardens", "count": 7, "acrostic": {"letters": "120-140"}}
    pages = page_texts(built({"layout": "large-print", "puzzles": [entry]}, key="none"))
    first = next(n for n, text in enumerate(pages) if "1. Acrostic" in text and n > 2)
    notes = [n for n in range(first, len(pages)) if "Notes" in pages[n]]
    assert len(pages) - first == 14 and notes == [first + 3]
    assert "2. Word Search" in pages[first + 2]


def test_loose_sheets_of_different_kinds_share_no_page():
    short = {"kind": "cryptogram", "quote": "Haste makes waste, they say."}
    puzzles = [
        {"kind": "scramble", "words": "otter, heron"},
        short,
        short | {"quote": "Time flies by."},
    ]
    assert len(page_texts(built({"loose_sheets": True, "puzzles": puzzles}, key="none"))) == 2


def test_a_word_grid_in_a_mix_hides_the_word_answer_and_not_its_clue():
    words = [{"ANSWER": "A reply"}, {"answer": "thumb", "clue": "A finger"}, {"answer": "wrist"}]
    [_, grid] = frozen({"mix": ["scramble", "wordgrid"], "words": words})["puzzles"]
    assert [word.upper() for word in grid["hide"]] == ["ANSWER", "THUMB", "WRIST"]


def test_one_list_makes_a_weeks_pack_with_one_sheet_of_each_kind():
    words = "because friend people early earth heart busy eight enough famous February guard "
    words += "island library minute natural often promise quarter strange"
    entry = {"mix": ["word-search", "scramble", "crisscross", "cryptogram"], "words": words.split()}
    for paper in ("letter", "a4"):
        assert len(page_texts(built(entry | {"paper": paper}, key="none"))) == 4
    # A short list's puzzles would fit together, but the word search would show the answers.
    pages = page_texts(built(entry | {"words": words.split()[:8], "title": "Week 3"}, key="none"))
    assert len(pages) == 4 and "Week 3: Word Search" in pages[0]


def test_a_tables_rows_are_dealt_out_among_the_kinds(folder):
    Path("q.csv").write_text(
        "quote,author\nHaste makes waste.,Anon\nSlow and steady wins the race.,Aesop\n"
    )
    puzzles = made({"mix": ["acrostic", "cryptogram"], "from": "q.csv", "code": "numbers"})
    assert [(p["kind"], p["source"]) for p in puzzles] == [
        ("acrostic", "Anon"),
        ("cryptogram", "Aesop"),
    ]


def test_the_kind_that_has_nothing_to_be_made_from_is_named():
    error = only_error({"mix": ["word-search", "crisscross"], "bible": "hope"})
    assert error.message == "There are no words for the crisscross."
