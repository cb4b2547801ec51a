"""Word grids and secret messages take titled lists by `topic`."""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

import cluepress
from cluepress.content.keys import TopicKeys
from cluepress.content.passages.bundled import passages_on
from cluepress.content.word_lists import lists_on
from cluepress.core.resources import DATA
from support import ROOT, built, frozen, letters_of, only_error, page_texts, remarks

LISTS = {each.title: each for each in lists_on("any")}
GRID = {"kind": "wordgrid", "topic": "cats"}
MESSAGE = {"message": "Quiet paws enjoy a lazy nap", "topic": "cats"}


def test_a_grid_hides_words_of_one_list_and_prints_its_title():
    grid = frozen(GRID)
    assert len(grid["hide"]) >= 3 and grid["list_title"] in [e.title for e in lists_on("cats")]
    assert set(grid["hide"]) <= set(map(letters_of, LISTS[grid["list_title"]].clues))
    assert grid["list_title"] in page_texts(built(GRID))[0] and built(grid) == built(GRID)


@pytest.mark.parametrize("seed", range(5))
def test_a_message_takes_words_that_hide_every_letter_and_are_all_needed(seed):
    spec = {"message": "Five paws make a lazy nap", "topic": "cats", "seed": seed}
    puzzle = frozen(spec)
    assert all(puzzle["numbers"]) and 6 <= len(puzzle["answers"]) <= 14 and not remarks(spec)
    clues = LISTS[puzzle["list_title"]].clues
    borrowed = [a for a in puzzle["answers"] if a["clue"] != clues.get(a["answer"])]
    assert len(borrowed) <= 2 and all(a["clue"] for a in puzzle["answers"])
    assert not {"PAW", "PAWS", "NAP"} & {letters_of(a["answer"]) for a in puzzle["answers"]}
    assert puzzle["list_title"] in page_texts(built(puzzle))[0]


def test_a_message_takes_words_as_it_takes_answers(folder):
    Path("week.txt").write_text("heat: Warmth\nwind: Moving air\n")
    as_answers = frozen({"message": "The end", "answers": {"from": "week.txt"}})
    assert frozen({"message": "The end", "words": {"from": "week.txt"}}) == as_answers
    assert only_error("message: The end\nwords:\n- heat\n- '?'\n").line == 4
    assert "both" in only_error({"message": "Hi", "words": ["hi"], "answers": ["hi"]}).message


def test_no_list_comes_twice_in_a_book_or_its_next_volume_and_all_suit_the_audience(folder):
    entries = [{"kind": "wordgrid", "count": 2}, {"message": "Time to eat", "count": 2}]
    book = {"lock": True, "defaults": {"topic": "cats", "audience": "children"}, "puzzles": entries}
    Path("one.yaml").write_text(json.dumps(book))
    cluepress.build("one.yaml", "one.txt")
    cluepress.redo("one.yaml", [1, 3])
    entries[0]["count"] = 3
    Path("one.yaml").write_text(json.dumps(book))
    cluepress.build("one.yaml", "one.txt")
    two = frozen(book | {"lock": False, "follows": "one.yaml"})
    titles = [
        p["list_title"] for volume in (frozen(Path("one.yaml")), two) for p in volume["puzzles"]
    ]
    assert len(set(titles)) == 10 and all("children" in LISTS[title].tags for title in titles)


@pytest.mark.parametrize("spec", [GRID, MESSAGE])
def test_too_few_lists_is_an_error_that_says_how_many(spec):
    error = only_error(spec | {"topic": "football", "count": 2})
    assert "only 1 word list," in error.message and "{from: FILE}" in error.hint
    assert "no word lists on `Ohio`" in only_error(spec | {"topic": "Ohio"}).message


def test_a_books_topic_leaves_alone_what_has_words_of_its_own():
    entries = [{"theme": "fish"}, {"hide": ["otter"]}, {"message": "Ah", "answers": ["hat"]}]
    defaults = {"topic": "cats", "audience": "seniors"}
    assert frozen({"puzzles": entries, "defaults": defaults}) == frozen({"puzzles": entries})
    assert "both" in only_error(GRID | {"theme": "fish"}).message


def test_a_books_topic_with_no_lists_does_not_stop_its_grids():
    book = {"defaults": {"topic": "Ohio"}, "puzzles": [{"kind": "wordgrid"}]}
    assert "hide" not in frozen(book)["puzzles"][0] and "hide no words" in remarks(book)


def test_a_released_lock_keeps_the_grids_that_its_books_topic_did_not_reach(folder):
    shutil.copytree(ROOT / "tests" / "lock-1-topic", ".", dirs_exist_ok=True)
    lock = yaml.safe_load(Path("book.lock.yaml").read_text("utf-8"))
    cluepress.build("book.yaml", "book.txt")
    puzzles, stored = frozen(Path("book.yaml"))["puzzles"], map(lock["puzzles"].get, lock["order"])
    assert [p.get("board") or p["answers"] for p in puzzles] == [
        p.get("board") or p["answers"] for p in stored
    ]
    assert len(puzzles) == 6 and not any("list_title" in puzzle for puzzle in puzzles)


def test_no_gentle_list_or_passage_touches_what_would_hurt_in_a_care_home():
    hurtful = re.compile(
        r"(?i)\b(amnesia|dementia|senile|loss of memory|funeral|coffin|tombs?|urns?|mourn\w*"
        r"|widows?|in the will|heirs|old maid|bummer|dentures|false teeth|crutch|polio)\b"
    )
    seniors = TopicKeys(kind="crisscross", audience="seniors")
    texts = [f"{w}: {c}" for e in LISTS.values() if e.suits(seniors) for w, c in e.clues.items()]
    texts += [f"{p.subject}: {p.text}" for p in passages_on("any") if not p.is_harsh]
    assert len(texts) > 20_000 and not list(filter(hurtful.search, texts))


def test_no_list_has_a_word_twice():
    for path in (DATA / "lists").glob("*.txt"):
        for block in path.read_text("utf-8").split("\n= "):
            words = [line.partition(":")[0].lower() for line in block.splitlines()[1:] if line]
            assert len(words) == len(set(words)), block.splitlines()[0]
