"""A crisscross holds every word, has one solution, and can be solved from its page."""

import json
import random
import re
from itertools import combinations
from pathlib import Path

import ipuz
import pypuz
import pytest

import cluepress
from cluepress.content.themes import theme, theme_names
from cluepress.kinds.crisscross import cover, search
from cluepress.kinds.crisscross.grid import letters_in, slots_in
from cluepress.kinds.listed.grid import Size
from crisscross_checker import cells_in, is_connected, is_unique, runs_in, solutions, words_in
from page_solvers import read_crisscross
from support import (
    assert_tidy,
    built,
    document,
    errors,
    frames,
    frozen,
    letters_of,
    only_error,
    page_texts,
    pages_of,
    remarks,
)

SPELLING = (
    "because friend island answer library neighbor science weather thought calendar minute special "
    "different breakfast mountain question straight though surprise believe"
).split()
SPANISH = "niño, árbol, montaña, corazón, escuela, ventana, piña, camino, señora, río".split(", ")
RHYMES = "cat hat mat rat sat bat that chat tart start".split()
GRID = {"grid": ["CAT", "O.E", "WON"], "words": ["cat", "cow", "ten", "won"], "given": [[1, 2]]}


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    """Any grid is right, and the benchmark measures how good they are."""
    monkeypatch.setattr(search, "_STEPS_TO_IMPROVE", 40)
    monkeypatch.setattr(search, "_STEPS_IN_LAST_BOX", 300)


def spec(words=None, **keys):
    return {"kind": "crisscross", **({"words": words} if words else {}), **keys}


def clued(words):
    return [{word: f"Hint{chr(97 + n)}"} for n, word in enumerate(words)]


def given_in(made):
    return [(row - 1, column - 1) for row, column in made["given"]]


def key_of(keys):
    return list(pages_of(built(keys)))[-1]


def lists():
    rng = random.Random(1)
    for name in rng.sample(theme_names(), 4):
        yield rng.sample([word for word in theme(name).words if word.isalpha()], 16), "en"
    yield from [(RHYMES, "en"), (SPANISH, "es")]


@pytest.mark.parametrize(("words", "language"), list(lists()))
def test_a_fill_in_is_solved_from_its_page_in_one_way(words, language):
    keys = spec(words, fill_in=True, language=language)
    rows, inside, beneath = read_crisscross(built(keys))
    listed = [letters_of(word) for word in beneath.split() if word.isupper()]
    assert sorted(listed) == sorted(map(letters_of, words))
    [solved] = solutions(runs_in(rows), listed, {c: text for c, text in inside.items() if text})
    key, *_ = read_crisscross(key_of(keys))
    assert solved == read_crisscross(key_of(keys))[1] and is_connected(key)


@pytest.mark.parametrize(("words", "language"), list(lists())[3:])
def test_its_clues_lead_to_its_key(words, language):
    keys = spec(clued(words), language=language, difficulty="easy")
    rows, inside, beneath = read_crisscross(built(keys))
    across, down = re.split(r"Down|Verticales", beneath)
    runs, solved = runs_in(rows), {}
    for is_down, text in enumerate((across, down)):
        for number, hint, length in re.findall(r"(\d+)\s*Hint(.)\s\((\d+)\)", text):
            word = letters_of(words[ord(hint) - 97])
            [start] = [cell for cell, held in inside.items() if held == number + word[0]]
            [run] = [r for r in runs if r[0] == start and (r[1][0] > start[0]) == is_down]
            runs.remove(run)
            assert int(length) == len(run)
            assert all(solved.setdefault(c, n) == n for c, n in zip(run, word, strict=True))
    assert not runs and solved == read_crisscross(key_of(keys))[1]


@pytest.mark.parametrize("seed", range(8))
def test_no_fewer_given_letters_would_do(seed):
    made = frozen(spec(RHYMES[1:], fill_in=True, seed=seed))
    rows, given = made["grid"], given_in(made)
    assert words_in(rows) == sorted(map(str.upper, RHYMES[1:])) and is_unique(rows, given)
    fewer = combinations(sorted(cells_in(rows)), len(given) - 1) if given else ()
    assert not any(is_unique(rows, cells) for cells in fewer)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("keys", [{}, {"word_bank": True}, {"language": "de"}])
def test_twenty_words_make_one_sheet(paper, keys):
    made = document(spec(SPELLING, paper=paper, **keys))
    assert len(frames(made, "puzzles")) == 1
    assert_tidy(frames(made))
    assert not made.entries[0].puzzle.unclued


def test_words_without_a_clue_are_listed_and_fit_in_one_way():
    keys = spec([*clued(["start", "treats"]), "zat", "vat", "yat"], language="es")
    text, made = page_texts(built(keys))[0], frozen(keys)
    assert (
        text.count("Una palabra del banco") == 3 and "VAT YAT ZAT" in text and "START" not in text
    )
    rows = made["grid"]
    known = [cell for run in runs_in(rows) if len(run) > 3 for cell in run]
    assert made["given"] and is_unique(rows, known + given_in(made))


def test_a_list_with_no_clues_to_be_found_is_a_fill_in():
    keys = spec(SPANISH, language="es")
    assert frozen(keys)["fill_in"] and "this is a fill-in" in remarks(keys, "note")


def test_difficulty_changes_the_help_and_the_bundled_clues():
    words = [*SPELLING[:7], {"ice cream": "Mine"}]
    easy, medium, hard = (frozen(spec(words, difficulty=d)) for d in ("easy", "medium", "hard"))
    assert len(easy["given"]) >= 6 and not medium["given"]
    assert frozen(spec(words, audience="children"))["given"] == easy["given"]
    assert len({w["clue"] for w in medium["words"]} - {w["clue"] for w in hard["words"]}) >= 3
    assert "Mine (3, 5)" in built(medium, "txt").decode()
    assert "Mine (2 words)" in built(hard, "txt").decode()


@pytest.mark.parametrize("paper", ["letter", "6x9in"])
@pytest.mark.parametrize("layout", ["pocket", "large-print", "extra-large-print"])
def test_a_topic_fits_its_page_or_spread(layout, paper):
    keys = {"kind": "crisscross", "topic": "any", "difficulty": "easy"}
    puzzles = [keys | {"count": 2}, keys | {"fill_in": True}, keys | {"word_bank": True}]
    pages = frames(document({"title": "T", "layout": layout, "paper": paper, "puzzles": puzzles}))
    assert_tidy(pages)
    for number in range(1, 5):
        assert sum(number in page.puzzles for page in pages) <= (1 if layout == "pocket" else 2)


def test_a_blocked_word_never_reads_on_a_slant():
    def slants(blocked):
        slots = search.interlock(
            list(map(str.upper, SPELLING)), [Size(20, 20)], blocked, random.Random(0)
        )
        at = letters_in(slots)
        assert len(slots) == len(SPELLING)
        ways = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        texts = (
            "".join(at.get((r + n * y, c + n * x), "") for n in range(3))
            for r, c in at
            for y, x in ways
        )
        return frozenset(text for text in texts if len(text) == 3)

    usual = frozenset([min(slants(frozenset()))])
    assert usual.isdisjoint(slants(usual))


@pytest.mark.parametrize(
    "keys",
    [
        spec(topic="birds", difficulty="hard", word_bank=True),
        spec(RHYMES, fill_in=True, audience="children"),
        spec(["Bär", "Käse", "Straße", "Äste"], language="de", spell_umlauts=True),
        spec(["été", "thé", "tête", "école"], language="fr", keep_letters="É"),
    ],
)
def test_a_frozen_spec_builds_the_same_bytes(keys):
    assert built(built(keys, "yaml")) == built(keys)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"words": ["cat", "tan", "fuzzy"]}, "“fuzzy” shares no letter with any other word"),
        ({"words": ["cat"]}, "two words or more"),
        ({"words": ["ab", "ac", "ad"]}, "no place for “a"),
        ({"words": ["cat", "a" * 60]}, "has 60 letters"),
        ({"words": SPELLING, "layout": "extra-large-print", "paper": "6x9in"}, "page has room for"),
        ({"words": ["cat", "tan"], "given": [[1, 1]]}, "needs a `grid`"),
        ({"words": ["cat", {"answer": "tan", "row": 1}]}, "there is no `grid`"),
        (GRID | {"given": []}, "more than one way"),
        (GRID | {"given": [[2, 2]]}, "no cell at row 2, column 2"),
        (GRID | {"given": [3]}, "not a row and a column"),
        (GRID | {"grid": ["CAT", "O.E", "WO"]}, "Row 3 has 2 characters"),
        (GRID | {"grid": ["CAT", "O#E", "WON"]}, "which no cell can hold"),
        (GRID | {"grid": ["CAT.X", "O.E..", "WON.."]}, "column 5 is not joined"),
        (GRID | {"words": ["cat", "cow", "ten"]}, "spells WON across from row 3"),
        (GRID | {"words": [*GRID["words"], "net"]}, "“net” is not in the grid"),
        (GRID | {"words": ["cat", "cow", "ten", {"answer": "won", "row": 1}]}, "not where this"),
    ],
)
def test_bad_input_is_explained(keys, message):
    assert message in only_error(spec(**keys)).message


def test_each_stranded_word_is_named_on_its_own_line():
    found = errors("kind: crossword\nwords:\n  - cat\n  - fuzzy\n  - tan\n  - hills\n")
    assert [re.search(r":(\d+):.*“(\w+)”", str(e)).groups() for e in found] == [
        ("4", "fuzzy"),
        ("6", "hills"),
    ]


def test_a_class_set_has_the_same_words_in_other_grids():
    sheets = frozen(spec(RHYMES, fill_in=True, count=4))["puzzles"]
    assert len({tuple(sheet["grid"]) for sheet in sheets}) == 4
    for sheet in sheets:
        assert words_in(sheet["grid"]) == sorted(map(str.upper, RHYMES))
        assert is_unique(sheet["grid"], given_in(sheet))


def test_a_list_gives_up_a_word_that_its_book_has():
    alone = frozen({"puzzles": [spec(topic="birds")]})["puzzles"][0]
    word = alone["words"][0]["answer"]
    book = {"puzzles": [spec([word, f"{word}s"]), spec(topic="birds")]}
    second = frozen(book)["puzzles"][1]
    assert set(words_in(alone["grid"])) - set(words_in(second["grid"])) == {letters_of(word)}


def test_a_clue_from_the_proof_sheet_survives_a_new_grid(folder):
    book = Path("book.yaml")
    book.write_text("title: T\nlock: true\npuzzles:\n  - {kind: crisscross, topic: birds}\n")
    cluepress.build(book)
    before = frozen(book)["puzzles"][0]
    word = before["words"][0]
    cluepress.proof(book, "proof.csv")
    sheet = Path("proof.csv")
    sheet.write_bytes(sheet.read_bytes().replace(word["clue"].encode(), b"My own", 1))
    cluepress.proof(book, apply=sheet)
    cluepress.redo(book, [1])
    after = frozen(book)["puzzles"][0]
    assert after["grid"] != before["grid"] and after["list_title"] == before["list_title"]
    assert [w["answer"] for w in after["words"] if w["clue"] == "My own"] == [word["answer"]]


@pytest.mark.parametrize("keys", [{"difficulty": "easy"}, {"fill_in": True}])
def test_other_programs_read_its_ipuz(folder, keys):
    keys = spec([*clued(RHYMES), {"tract": "<b> & *it*"}], title="A & B", **keys)
    text, made = built(keys, "ipuz").decode(), frozen(keys)
    data = ipuz.read(text)
    assert data["notes"] == data["intro"] != ""
    Path("a.ipuz").write_text(text, encoding="utf-8")
    read = pypuz.Puzzle().fromIPuz("a.ipuz")
    letters = {(c.y, c.x): c.solution for c in read.grid.cells if not c.isBlock}
    assert letters == {(r, c): made["grid"][r][c] for r, c in cells_in(made["grid"])}
    clues = {
        "".join(letters[y, x] for x, y in clue.cells): clue.clue
        for group in read.clues
        for clue in group["clues"]
    }
    assert sorted(clues) == words_in(made["grid"])
    assert clues["TRACT"] == ("5 letters" if "fill_in" in keys else "&lt;b&gt; &amp; <i>it</i> (5)")
    assert json.dumps(data["puzzle"]).count("value") == len(made["given"])


def test_a_format_that_it_lacks_names_the_ones_that_it_has():
    error = only_error(spec(RHYMES), format="jpz")
    assert "kind `crisscross`" in error.message and ".ipuz" in error.hint


def test_the_cover_specimens_are_true_grids():
    for slots in cover._SPECIMENS:
        assert slots_in(letters_in(slots)) == sorted(slots)
