"""Every hint of the readers works when it is followed, in a spec and on the command line."""

# ruff: noqa: E501 (A case is easier to read on one line.)

import json
import re
import shlex

import pytest
import yaml

from importer_support import plan_of, saved, workbook

OWL, FOX = "An owl sees little by day and says less.", "The fox counts every hen but his own."
SAYINGS = "Owls say little\nFoxes count hens\nMules climb high\n\nCrows love their chicks"
_WAY = re.compile(r"add `([^`]*)` beside `from`, or give `([^`]*)`")


@pytest.fixture(autouse=True)
def _in_a_folder(folder):
    pass


def read(key, name, keys):
    """Return the rows that a spec gets from a file, as `show` prints them, and what is said."""
    named = {"from": name, **keys}
    specs, said = plan_of(
        {"kind": "acrostic", **named} if key == "from" else {"message": "Hi", key: named}
    )
    if key == "from":
        return [(spec.quote, spec.source) for spec in specs], said
    return [(answer.answer, answer.clue) for spec in specs for answer in spec.answers], said


@pytest.mark.parametrize(
    ("key", "name", "data", "stops", "firsts"),
    [
        ("from", "q.csv", f"Zitat,Author\n{OWL},Ray", True, [(OWL, "Ray")]),
        ("from", "q.csv", f'"Was, genau: #1",Author\n{OWL},Ray', True, [(OWL, "Ray")]),
        ("from", "q.csv", f"Text,Text,Author\n{OWL},Owls are wise,Ray", True, [(OWL, "Ray")]),
        ("from", "q.csv", f"Mein Zitat,Author\n{OWL},Ray", True, [(OWL, "Ray")]),
        ("from", "q.csv", f"Quote,Wer\n{OWL},Ray", False, [(OWL, "Ray")]),
        ("from", "q.csv", f"{OWL},{FOX}\n{OWL},{FOX}", True, [(OWL, ""), (FOX, "")]),
        ("from", "q.csv", f"{OWL},Barns,Ray", False, [(OWL, "Barns, Ray"), (OWL, "Ray, Barns")]),
        ("from", "q.txt", SAYINGS, True, [(SAYINGS.split("\n\n")[0], ""), ("Owls say little", "")]),
        ("from", "q.txt", f"{OWL}\n{FOX}\n\n{OWL}\n\n{FOX}", False, [(f"{OWL}\n{FOX}", ""), (OWL, "")]),
        ("from", "q.json", json.dumps({"Ray": [OWL], "Lee": [FOX]}), False, [(OWL, "Ray")]),
        ("from", "q.xlsx", {"A, b": [["Quote"], [OWL]], "C": [["Quote"], [FOX]]}, False, [(OWL, "")]),
        ("answers", "w.txt", "said they were\nhave some more", True, [("said", ""), ("said", "they were"), ("said they were", "")]),
        ("answers", "w.txt", "cat, dog", True, [("cat", ""), ("cat", "dog")]),
        ("answers", "w.txt", "cat, dog\nhen\nox", True, [("cat", ""), ("cat", "dog")]),
        ("answers", "w.txt", "cat, dog, sea lion", False, [("cat", ""), ("cat", "dog, sea lion")]),
        ("answers", "w.csv", "Word,Deutsch\ncat,Katze", False, [("cat", "Katze")]),
        ("answers", "w.tsv", "cat\tA pet\tIt purrs", False, [("cat", "It purrs")]),
    ],
)  # fmt: skip
def test_each_way_that_a_hint_offers_gives_its_reading(key, name, data, stops, firsts, cli):
    saved(workbook("xlsx", **data) if isinstance(data, dict) else data, name)
    rows, said = read(key, name, {})
    ways = _WAY.findall(said)
    assert (not rows, len(ways)) == (stops, len(firsts)), said
    for (typed, flag), first in zip(ways, firsts, strict=True):
        rows, said = read(key, name, yaml.safe_load(typed))
        assert rows[0] == first and "error" not in said and typed not in said, said
        result = cli("show", name, "--json", *shlex.split(flag))
        assert [tuple(row.values()) for row in json.loads(result.stdout)] == rows


@pytest.mark.parametrize(
    "data",
    ["Owls say little\nFoxes count hens\nMules climb\n\nCrows crow", f"Zitat,Author\n{OWL},Ray"],
)
def test_build_takes_the_flags_that_hints_give(data, cli):
    *_, (_, flag) = _WAY.findall(cli("check", saved(data, "q.csv")).stderr)
    result = cli(
        "build", "q.csv", *shlex.split(flag), "-o", "-", "--format", "json", "--keep-going"
    )
    assert re.search('"quote": "(Foxes count hens|An owl[^"]*)"', result.stdout)


@pytest.mark.parametrize(
    ("text", "used", "other"),
    [
        ("cat,dog\nhen,ox", "cat dog hen ox", "cat hen"),
        ("gato\tcat\nbuey\tox", "gato buey", "gato cat buey ox"),
    ],
)
def test_two_columns_of_single_words_to_hide_are_shown_both_ways(text, used, other):
    [spec], said = plan_of({"hide": saved(text, "w.txt")})
    assert spec.hide == used.split() and "`hide: {from: w.txt}`" in said
    for (typed, _), words in zip(_WAY.findall(said), (used, other), strict=True):
        [spec], said = plan_of({"hide": {"from": "w.txt", **yaml.safe_load(typed)}})
        assert (spec.hide, said) == (words.split(), "")


def test_a_table_of_another_kind_without_headings_gets_a_hint_that_works():
    keys = {
        "kind": "secret-message",
        "from": saved("Look under the mat\n", "m.csv"),
        "answers": ["cat"],
    }
    [(typed, _)] = _WAY.findall(plan_of(keys)[1])
    assert [spec.message for spec in plan_of(keys | yaml.safe_load(typed))[0]] == [
        "Look under the mat"
    ]


@pytest.mark.parametrize(
    ("key", "name", "before", "hint", "after", "count"),
    [
        ("from", "q.txt", SAYINGS, "a line of %", re.sub("\n+", "\n%\n", SAYINGS), 4),
        ("from", "q.txt", f"{OWL} — Ray\n\n{FOX}", "End each with", f"{OWL} — Ray\n\n{FOX} — Lee", 2),
        ("from", "q.md", f"> {OWL}\n\n{FOX}", "Begin each", f"> {OWL}\n\n> {FOX}", 2),
        ("from", "q.md", f"|Quote|\n|---|\n|{OWL}|\n\n- {FOX}", "Move this", f"|Quote|\n|---|\n|{OWL}|\n|{FOX}|", 2),
        ("from", "q.csv", f"{OWL},{FOX}", "a row of headings", f"quote,\n{OWL},", 1),
        ("from", "q.csv", f"Zitat,Author\n{OWL},Ray", "Head it “quote”", f"quote,Author\n{OWL},Ray", 1),
        ("from", "q.csv", "quote,author\nGo on, and on", "double quotes", 'quote,author\n"Go on, and on"', 1),
        ("from", "q.csv", f"Know thyself,Ray\n{OWL},Lee", "headings above it", f"quote,author\nKnow thyself,Ray\n{OWL},Lee", 2),
        ("from", "q.csv", 'quote\n"Say "hi" now"', 'Say ""hi"" now', 'quote\n"Say ""hi"" now"', 1),
        ("answers", "w.txt", "otter playful swimmer", "a comma, colon or tab", "otter: playful swimmer", 1),
        ("answers", "w.txt", "cat, dog\nhen\nox", "a line of its own", "cat\ndog\nhen\nox", 4),
    ],
)  # fmt: skip
def test_an_edit_that_a_hint_asks_for_mends_the_file(key, name, before, hint, after, count):
    assert hint in read(key, saved(before, name), {})[1]
    rows, said = read(key, saved(after, name), {})
    assert (len(rows), said) == (count, "")


def test_a_key_that_takes_only_a_name_is_never_told_to_add_keys_beside_it(cli):
    saved("otter playful swimmer\n", "w.txt")
    said = cli("solve", "ot/et", "--dictionary", "w.txt").stderr
    assert "Put a comma" in said and "beside" not in said
