"""What a book does when its topic has little left, and what a correction leaves behind."""

from pathlib import Path

import pytest
import yaml

import cluepress
from cluepress.content.word_lists import lists_on

pytestmark = pytest.mark.usefixtures("folder")


def written(text):
    Path("a.yaml").write_text(f"title: A\nlock: true\n{text}", encoding="utf-8")
    return "a.yaml"


def puzzles(book):
    cluepress.build(book, "out.json", force=True)
    return yaml.safe_load(Path("out.json").read_text("utf-8").strip())["puzzles"]


def test_a_puzzle_is_made_again_on_its_own_list_when_no_other_is_left():
    count = len(lists_on("quilting"))
    book = written(f"puzzles: [{{kind: scramble, topic: quilting, count: {count}}}]")
    before = puzzles(book)
    cluepress.redo(book, 1)
    after = puzzles(book)
    assert after[0] != before[0] and after[0]["list_title"] == before[0]["list_title"]
    assert after[1:] == before[1:]


def test_one_puzzles_level_stays_out_of_the_next_volume_of_a_rising_book():
    entries = "[{kind: scramble, topic: birds, difficulty: hard}, {kind: scramble, topic: birds}]"
    book = written(f"defaults: {{difficulty: rising}}\npuzzles: {entries}")
    cluepress.new_volume(book, "b.yaml")
    listed = yaml.safe_load(Path("b.yaml").read_text("utf-8"))["puzzles"]
    assert listed == [{"kind": "scramble", "topic": "birds"}] * 2
