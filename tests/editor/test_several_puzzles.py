"""A class set, split boards and a book with faults can all be worked on without the text."""

from pathlib import Path

import pytest

import cluepress
from editor_user import Tab
from support import frozen, page_texts

WORDS = "words: [otter: A swimmer, heron: A wader, trout: A fish]\n"
SPLIT = """\
# This week's list.
kind: wordgrid
title: Week 1
size: 3x3
hide: [jumping, fox, vest, whack, blaze]
split: true
seed: 4
paper: a4
"""
GOOD = "  - board: [TE, AS]\n"


def listed(tab, column):
    return [line.get(column) for line in tab.view()["collection"]["outline"]]


def printed(tab):
    cluepress.build(tab.path, "out.pdf", force=True)
    return page_texts(Path("out.pdf").read_bytes())


@pytest.mark.parametrize(
    ("text", "view", "name"),
    [
        ("quote: Haste makes waste.\n", "acrostic", "clue"),
        (f"kind: crisscross\n{WORDS}", "crisscross", "set_clue"),
        (f"kind: scramble\n{WORDS}", "scramble", "set_clue"),
        (f"kind: word-search\nhints: clues\n{WORDS}", "search", "set_clue"),
    ],
)
def test_a_clue_of_a_class_set_is_changed_in_every_version(folder, text, view, name):
    tab = Tab("set.yaml", f"{text}count: 3\n")
    shown = tab.view(2)
    assert not shown["collection"]["puzzle"]["answers"]
    row = (shown[view].get("words") or shown[view]["rows"])[0]
    tab.act(name, value="My own clue", word=row.get("text") or row["word"])
    assert ["My own clue" in str(puzzle) for puzzle in frozen(tab.path)["puzzles"]] == [True] * 3


@pytest.mark.parametrize("text", [SPLIT, "kind: scramble\ntopic: birds\ncount: 2\n"])
def test_several_puzzles_are_kept_as_they_print_and_one_is_made_again(folder, text):
    tab = Tab("week.yaml", text)
    first = printed(tab)
    tab.act("another")
    before = printed(tab)
    assert before != first
    files = tab.files()
    tab.agree(tab.act("make_book"))
    assert tab.files()[1]  # The lock is written at once, and goes with Undo.
    tab.post("undo")
    assert tab.files() == files
    tab.post("redo")
    assert printed(tab) == before and tab.text.count("#") == text.count("#")
    old = frozen(tab.path)["puzzles"]
    tab.act("redo", 2)
    new = frozen(tab.path)["puzzles"]
    assert [n for n, puzzle in enumerate(old, 1) if puzzle != new[n - 1]] == [2]


def remove_failed(tab):
    [line] = [line for line in tab.view()["collection"]["outline"] if "entry" in line]
    action = {"name": "remove_failed", "row": line["entry"], "word": line["title"]}
    return tab.post("act", action=action)


@pytest.mark.parametrize(
    ("entry", "title"),
    [
        ("{kind: acrostic, from: gone.csv}", "gone.csv"),
        ("gone.yaml", "gone.yaml"),
        ("{kind: scramble, words: gone.txt}", "gone.txt"),
        ("{kind: sudoku}", "sudoku"),
    ],
)
def test_what_cannot_be_read_has_a_row_that_removes_it(folder, entry, title):
    tab = Tab(text=f"puzzles:\n{GOOD}  - {entry}\n")
    assert listed(tab, "title")[1] == title
    remove_failed(tab)
    assert tab.verdict()[0] == 0 and title not in tab.text


def test_a_book_whose_only_spreadsheet_is_missing_takes_other_puzzles(folder):
    tab = Tab(text="puzzles: [{kind: acrostic, from: gone.csv}]\n")
    assert "Add another first" in remove_failed(tab)["message"]
    tab.act("add", value="birds", kinds=["scramble"], key="topic", count=1)
    remove_failed(tab)
    assert tab.verdict()[0] == 0


def test_a_bad_row_is_removed_and_the_good_ones_stay(folder):
    Path("rows.csv").write_text("title,size\nA,3x3\nB,huge\nC,3x3\n", encoding="utf-8")
    tab = Tab(text="puzzles: [{kind: wordgrid, from: rows.csv}]\n")
    assert listed(tab, "title") == ["1. A", "Part of rows.csv", "2. C"]
    assert "Mend that first" in tab.act("remove", 1)["message"]
    tab.agree(remove_failed(tab))
    assert listed(tab, "title") == ["1. A", "2. C"]


def test_a_mistake_in_the_books_own_keys_blames_no_row(folder):
    tab = Tab(text=f"printer: nobody\npuzzles:\n  - section: One\n{GOOD}")
    assert tab.verdict()[0] == 1 and not any(listed(tab, "fault") + listed(tab, "entry"))


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("{quote: Eat, answers: [TEA]}", "warning"),  # It is found as the puzzle is made.
        ("{board: [TEA, RIN, OPD]}", "warning"),  # It repeats another.
        ("{size: 3x3, titel: Typo}", "error"),  # It is found in the keys.
        ("{quote: Eat, answers: [TEN]}", "error"),
    ],
)
def test_the_list_marks_just_the_puzzle_that_a_remark_is_about(folder, entry, fault):
    sound = "  - {board: [TEA, RIN, OPD]}\n  - {kind: wordgrid, size: 3x3}\n"
    tab = Tab(text=f"puzzles:\n{sound}  - {entry}\n")
    assert listed(tab, "fault") == ["", "", fault]
    assert tab.view(3)["collection"]["puzzle"]["remarks"]


def test_a_books_clue_that_holds_its_answer_is_remarked_on(folder):
    tab = Tab(text=f"puzzles:\n  - kind: scramble\n    {WORDS}")
    assert "own answer" in tab.act("set_clue", 1, "A sea otter", "OTTER")["message"]


@pytest.mark.parametrize("key", ["blurb: 中", "cover: {sticker: 中}", "cover: {highlights: [中]}"])
def test_a_character_that_the_cover_cannot_print_has_its_line(folder, key):
    tab = Tab(text=f"title: T\n{key}\npuzzles:\n{GOOD}")
    assert [problem["line"] for problem in tab.send("book/cover").json["problems"]] == [2]
