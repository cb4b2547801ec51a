"""The next volume holds none of the puzzles whose words or text the user gave."""

from pathlib import Path

import pytest
import yaml

import cluepress
from support import frozen, remarks

WORDS = "[Noelle, Jasper, Biscuit, Eggnog, Charades]"
SAYINGS = [f"The early bird catches the {thing} before noon." for thing in "worm bus train".split()]


def book(*entries, top=""):
    lines = "".join(f"  - {entry}\n" for entry in entries)
    Path("a.yaml").write_text(f"title: Birds\n{top}puzzles:\n{lines}", encoding="utf-8")


def sequel(name="a.yaml"):
    result = cluepress.new_volume(name)
    return result.files[0], " ".join(note.message for note in result.diagnostics)


@pytest.mark.parametrize(
    "entry",
    [
        f"{{kind: word-search, title: Family, words: {WORDS}}}",
        f"{{kind: scramble, words: {WORDS}}}",
        "{kind: wordgrid, hide: [Jasper], size: 3x3}",
        "{kind: cryptogram, quote: Jasper ate the eggnog., source: Noelle}",
        "{kind: secret-message, topic: birds, message: Jasper}",
        "{kind: word-search, from: lists.csv}",
        "{kind: crisscross, words: {from: words.txt}}",
        "own.yaml",
    ],
)
def test_an_own_puzzle_makes_way_for_one_on_the_books_topic(entry, folder):
    Path("lists.csv").write_text('Title,Words\nFamily,"Noelle, Jasper, Eggnog"\n')
    Path("words.txt").write_text("Noelle: Niece\nJasper: Cat\nEggnog: Drink\n")
    Path("own.yaml").write_text(f"kind: scramble\nwords: {WORDS}\n")
    book("{kind: cryptogram, topic: birds}", entry)
    path, said = sequel()
    puzzles = frozen(path)["puzzles"]
    assert len(puzzles) == 2 and "jasper" not in str(puzzles).lower()
    assert "leaves out 1 puzzle" in said and "1 new puzzle" in said


def test_a_table_with_a_count_goes_on_until_it_has_no_rows_left(folder):
    Path("q.csv").write_text("\n".join(["quote", *SAYINGS]))
    book("{kind: cryptogram, from: q.csv, count: 2}")
    path, said = sequel()
    assert [puzzle["quote"] for puzzle in frozen(path)["puzzles"]] == SAYINGS[2:]
    assert "next rows of q.csv" in said and "Add 1 puzzle" in said
    assert yaml.safe_load(sequel(path)[0].read_text("utf-8"))["puzzles"] == []


def test_only_as_many_are_put_in_as_the_topic_has_left(folder):
    own = f"{{kind: scramble, words: {WORDS}, count: 30}}"
    book("{kind: scramble, topic: birds}", "section: Ours", own)
    path, said = sequel()
    titles = [puzzle["list_title"] for puzzle in frozen(path)["puzzles"] if "kind" in puzzle]
    assert 1 < len(set(titles)) == len(titles) < 31 and f"Add {31 - len(titles)} puzzles" in said


def test_words_in_the_defaults_and_an_emptied_section_are_left_out(folder):
    book("section: Ours", "kind: scramble", top=f"defaults: {{scramble: {{words: {WORDS}}}}}\n")
    text = sequel()[0].read_text("utf-8")
    assert "Jasper" not in text and "Ours" not in text


def test_the_first_volume_gets_its_number_and_keeps_its_puzzles(folder):
    book("{kind: cryptogram, topic: birds}  # mine", top="printer: kdp\npaper: 6x9in\n")
    before, text = frozen(Path("a.yaml"))["puzzles"], Path("a.yaml").read_text("utf-8")
    assert "“Volume 1”" in sequel()[1]
    assert Path("a.yaml").read_text("utf-8") == text.replace("Birds\n", "Birds\nvolume: 1\n")
    assert frozen(Path("a.yaml"))["puzzles"] == before


def test_an_unrelated_file_with_the_usual_name_is_passed_over(folder):
    book("kind: wordgrid")
    Path("a-2.yaml").write_text("kind: wordgrid\n")
    assert sequel()[0] == Path("a-2 (2).yaml")


@pytest.mark.parametrize("kind", ["word-search", "scramble", "cryptogram"])
def test_a_word_list_that_an_earlier_volume_has_is_warned_of(kind, folder):
    book(f"{{kind: word-search, words: {WORDS}}}")
    same = f"{{kind: {kind}, words: [JASPER, Noelle, Biscuit, Eggnog, Charades]}}"
    other = f"{{kind: {kind}, words: [Robin, Finch, Heron]}}"
    Path("b.yaml").write_text(f"follows: [a.yaml]\npuzzles: [{same}, {other}]\n")
    assert str(remarks(Path("b.yaml"))).count("An earlier volume has the same word list") == 1
