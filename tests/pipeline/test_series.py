"""`new volume`, and the volumes of a series that have no `follows`."""

from pathlib import Path

import pytest
import yaml

import cluepress
from cluepress.book.volume_names import following, volume_number
from support import frozen

BOOK = """\
kind: book
title: Birds  # the first of many
series: Quiet Hours
volume: 1
isbn: 978-0-306-40615-7
lock: true
layout: pocket
cover: {style: classic, colour: navy}
puzzles:
  - {kind: acrostic, topic: birds, count: 2}
  - {kind: wordgrid, size: 3x3, count: 2}
"""


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


def contents(name):
    return {str(p.get("quote") or p["board"]) for p in frozen(Path(name))["puzzles"]}


@pytest.mark.parametrize(
    ("volume", "number", "after"),
    [
        ("9", 9, "10"),
        ("No. 07", 7, "No. 08"),
        ("XXXIX", 39, "XL"),
        ("Book Two", 2, "Book Three"),
        ("Spring", None, None),
    ],
)
def test_a_volume_is_numbered_in_any_style(volume, number, after):
    assert (volume_number(volume), following(volume)) == (number, after)


def test_the_next_volume_has_the_look_but_not_the_puzzles(folder, cli):
    write("birds.yaml", BOOK)
    assert cli("new", "volume", "birds.yaml").exit_code == 0
    assert cluepress.new_volume("birds-2.yaml").files == (Path("birds-3.yaml"),)
    texts = [Path(f"birds{n}.yaml").read_text("utf-8") for n in ("", "-2", "-3")]
    one, two, three = books = [yaml.safe_load(text) for text in texts]
    assert [book["volume"] for book in books] == [1, 2, 3] and two["seed"] != three["seed"]
    assert len({book["cover"]["colour"] for book in books}) == 3 and "isbn" not in two
    assert all(one[key] == three[key] for key in ("title", "layout", "puzzles"))
    assert "# the first of many" in texts[2]
    assert len(contents("birds.yaml") | contents("birds-2.yaml") | contents("birds-3.yaml")) == 12
    assert "left alone" in cli("new", "volume", "birds.yaml").stderr


def test_the_next_volume_of_a_book_in_no_series_follows_it_by_name(folder):
    write("a.yaml", "puzzles: [{kind: wordgrid}]\n")
    cluepress.new_volume("a.yaml", "b.yaml")
    cluepress.new_volume("b.yaml", "c.yaml")
    assert yaml.safe_load(Path("c.yaml").read_text("utf-8"))["follows"] == ["a.yaml", "b.yaml"]


@pytest.mark.parametrize(
    ("text", "file", "said"),
    [
        ("kind: wordgrid", "b.yaml", "not a book"),
        (BOOK.replace("volume: 1", "volume: Spring"), "b.yaml", "no number"),
        (BOOK, "other/b.yaml", "own folder"),
    ],
)
def test_a_volume_that_cannot_be_written(text, file, said, folder, cli):
    write("a.yaml", text)
    result = cli("new", "volume", "a.yaml", file)
    assert result.exit_code == 1 and said in result.stderr and not Path(file).exists()


@pytest.mark.parametrize("left_out", ["", "series: Quiet Hours\n"])
def test_a_copy_with_another_volume_number_has_other_puzzles(left_out, folder):
    book = BOOK.replace(left_out, "")
    write("one.yaml", book)
    one, second = contents("one.yaml"), book.replace("volume: 1", "volume: 2")
    write("two.yaml", second)
    write("free.yaml", second + "follows: []\n")
    write("other.yaml", second.replace("Quiet", "Loud").replace("Birds", "Wings"))
    assert not contents("two.yaml") & one
    assert contents("free.yaml") == contents("other.yaml") == contents("one.yaml") == one


LISTS = (
    "kind: book\ntitle: {title}\nlock: true\n{more}\n"
    "puzzles: [{{kind: cryptogram, topic: birds, count: {count}}}]"
)


@pytest.mark.parametrize(
    ("title", "more"), [("Birds", "volume: 2"), ("Others", "follows: [one.yaml]")]
)
def test_new_puzzles_keep_clear_of_a_later_volume(folder, cli, title, more):
    write("one.yaml", LISTS.format(title="Birds", more="volume: 1", count=2))
    write("two.yaml", LISTS.format(title=title, more=more, count=4))
    assert cli("build", "one.yaml").exit_code == cli("build", "two.yaml").exit_code == 0
    first, second = contents("one.yaml"), contents("two.yaml")
    write("one.yaml", LISTS.format(title="Birds", more="volume: 1", count=4))
    assert first < contents("one.yaml") and not contents("one.yaml") & second
    assert cli("redo", "one.yaml", "1").exit_code == 0
    assert not contents("one.yaml") & second and contents("two.yaml") == second


def test_what_was_taken_out_of_a_volume_stays_out_of_the_next(folder, cli):
    write("one.yaml", LISTS.format(title="Birds", more="volume: 1", count=3))
    cli("build", "one.yaml")
    had = contents("one.yaml")
    write("one.yaml", LISTS.format(title="Birds", more="volume: 1", count=2))
    assert cli("redo", "one.yaml", "1").exit_code == 0
    write("two.yaml", LISTS.format(title="Birds", more="volume: 2", count=3))
    assert not contents("two.yaml") & had


def test_word_grids_on_one_list_are_a_repeat_and_the_books_level_needs_no_note(folder, cli):
    book = (
        "kind: book\ntitle: Grids\nlock: true\ndefaults: {difficulty: rising}\n"
        "puzzles: [{kind: wordgrid, topic: christmas, size: SIZE}]\n"
    )
    write("one.yaml", book.replace("SIZE", "4x4"))
    write("two.yaml", book.replace("SIZE", "4x5"))
    assert "not labelled" not in cli("build", "one.yaml").stderr + cli("build", "two.yaml").stderr
    write("two.yaml", book.replace("SIZE", "4x5") + "follows: [one.yaml]")
    assert "An earlier volume has the same word list" in cli("check", "two.yaml").stderr
    assert cli("redo", "two.yaml", "--repeats").exit_code == 0
    assert "earlier volume" not in cli("check", "two.yaml").stderr
