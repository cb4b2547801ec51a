"""The kind in `toy/` gets everything that a bundled one does from its line in the registry."""

import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from cluepress.content.clues.lookup import plain_clue
from cluepress.content.passages.bundled import passages_on
from cluepress.editor.app import create_app
from cluepress.editor.spec_file import SpecFile
from cluepress.kinds import registry
from cluepress.page.phrases import Phrases, phrase
from importer_support import form_client
from support import SAMPLES, built, frozen, only_error, page_texts

BOOK = """\
kind: book
title: Gaps
lock: true
defaults: {gaps: {size: many}, wordgrid: {size: 5x5}}
puzzles:
  - {kind: gaps, topic: birds, count: 2}
  - {kind: gaps, quote: An otter swims., gaps: [otter]}
  - {kind: wordgrid}
"""
OTTER = {"kind": "gaps", "quote": "An otter swims in the river by the garden wall."}
GRID = {"kind": "wordgrid"}


@pytest.fixture(autouse=True)
def book(folder, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    monkeypatch.setitem(registry.PACKAGES, "gaps", "toy")
    Path("book.yaml").write_text(BOOK, encoding="utf-8")
    return Path("book.yaml")


def made(book):
    return frozen(book)["puzzles"]


def test_it_takes_bundled_passages_and_clues(book):
    first, second, *_ = made(book)
    assert first["quote"] != second["quote"]
    assert {first["quote"], second["quote"]} <= {p.text for p in passages_on("birds")}
    assert f"{plain_clue('otter')} (5 blanks)" in " ".join(page_texts(built(book)))


def test_it_shares_the_supply_of_passages_with_acrostics():
    puzzles = made({"puzzles": [{"kind": k, "topic": "birds"} for k in ("gaps", "acrostic")]})
    assert puzzles[0]["quote"] != puzzles[1]["quote"]


@pytest.mark.parametrize(
    ("defaults", "gaps", "side"),
    [
        ({"gaps": {"size": "many"}, "Word Grid": {"size": "5x5"}}, 3, 5),
        ({"size": "many"}, 3, 4),
        ({"size": "5x5"}, 1, 5),
        ({"size": "5x5", "boggle": {"size": "3x3"}}, 1, 3),
    ],
)
def test_its_size_is_not_the_word_grids(defaults, gaps, side):
    toy, grid = made({"defaults": defaults, "puzzles": [OTTER, GRID]})
    assert (len(toy["gaps"]), len(grid["board"])) == (gaps, side)


@pytest.mark.parametrize(
    ("defaults", "said"),
    [
        ({"size": "many"}, "not a size"),
        ({"wordgrid": {"sise": "5x5"}}, "Did you mean `size`?"),
        ({"wordgrid": "5x5"}, "takes keys with values"),
        ({"wordgird": {"size": "5x5"}}, "Did you mean `wordgrid`?"),
    ],
)
def test_a_default_that_no_puzzle_of_the_book_can_take_is_an_error(defaults, said):
    assert said in str(only_error({"defaults": defaults, "puzzles": [GRID]}))


def test_an_included_books_own_defaults_win():
    inner = {"defaults": {"size": "3x3"}, "puzzles": [GRID]}
    [grid] = made({"defaults": {"wordgrid": {"size": "5x5"}}, "puzzles": [inner]})
    assert len(grid["board"]) == 3


@pytest.mark.parametrize(
    ("layout", "on_toy", "on_grid"),
    [
        ({}, "(5 blanks)", "Letters"),
        ({"language": "de"}, "(Lücken)", "Buchstaben"),
        ({"phrases": {"gaps.letters": "{count} holes"}}, "(5 holes)", "Letters"),
        ({"phrases": {"wordgrid.letters": "Length"}}, "(5 blanks)", "Length"),
        ({"phrases": {"letters": "Long"}}, "(Long)", "Long"),
    ],
)
def test_its_phrase_is_not_the_word_grids(layout, on_toy, on_grid):
    puzzles = [OTTER | {"gaps": ["otter"]}, GRID]
    toy, grid, *_ = page_texts(built({"loose_sheets": True, "layout": layout, "puzzles": puzzles}))
    assert on_toy in toy and on_grid in grid and "blanks" not in grid


def test_a_phrase_that_every_page_prints_cannot_be_redefined():
    with pytest.raises(TypeError, match="shared phrases: date"):

        class Clashing(Phrases):
            date: str = phrase("A fruit")


def test_it_shares_a_page_with_another_kind():
    layout = {"per_page": 2, "name_line": False}
    spec = {"loose_sheets": True, "layout": layout, "puzzles": [OTTER, GRID]}
    [page] = page_texts(built(spec, key="none"))
    assert "Put the words back." in page and "Word Grid" in page


def test_small_ones_share_a_page_unasked_and_a_large_one_does_not():
    toys = {"kind": "gaps", "topic": "birds", "count": 3}
    pages = page_texts(built({"loose_sheets": True, "puzzles": [toys, GRID, OTTER]}, key="none"))
    assert [page.count("Put the words back.") for page in pages] == [3, 0, 1]


@pytest.mark.parametrize("per_page", [1, 2, 3, 5])
def test_any_number_that_fits_can_be_asked_for(per_page):
    toys = {"kind": "gaps", "topic": "birds", "count": 5, "per_page": per_page}
    pages = page_texts(built(toys, key="none"))
    assert pages[0].count("Put the words back.") == per_page and len(pages) == -(-5 // per_page)


def test_it_is_locked_and_redone(cli, book):
    assert cli("build", book).exit_code == 0
    before = made(book)
    assert cli("redo", book, 2).exit_code == 0
    assert [old == new for old, new in zip(before, made(book), strict=True)] == [1, 0, 1, 1]


def test_it_is_frozen(book):
    assert built(built(book, "yaml")) == built(book)


def test_it_has_a_starter_and_is_in_the_schema(cli):
    assert cli("new", "gaps", "gaps.yaml").exit_code == 0
    assert "Put the words back." in page_texts(built(Path("gaps.yaml")))[0]
    assert "gaps.letters" in cli("new", "layout", "-").stdout
    schema = json.loads(cli("schema").stdout)
    jsonschema.validate(yaml.safe_load(BOOK), schema)
    for wrong in ({"kind": "gaps", "size": "5x5"}, {"gaps": {"size": "5x5"}}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(
                {"puzzles": [GRID], "defaults": wrong} if "gaps" in wrong else OTTER | wrong, schema
            )


def test_it_has_a_cover(cli, book):
    assert cli("cover", book, "-o", "cover.pdf").exit_code == 0
    assert "gaps" in page_texts(Path("cover.pdf").read_bytes())[0].lower()


def test_it_works_in_the_editor(book):
    client = create_app(SpecFile(book), "t", 80).test_client()

    def post(route, text, **more):
        response = client.post(f"/t/api/{route}", json={"text": text, **more})
        assert response.status_code == 200, response.json
        return response

    assert client.get("/?token=t").status_code == 200
    name = client.post("/t/api/new/sheets?file=", json={"kinds": ["gaps"]}).json["name"]
    text = book.with_name(name).read_text("utf-8")
    other = post("act", text, action={"name": "another"}).json["text"]
    assert None is not post("preview", text).json["pdf"] != post("preview", other).json["pdf"]
    assert post("pdf", other).data == built(other)

    before = made(book)
    puzzle = post("preview", BOOK, puzzle=0, extent="whole").json["collection"]["puzzle"]
    post("act", BOOK, action={"name": "redo", "details": {"id": puzzle["id"]}})
    assert made(book)[0] != before[0] and made(book)[1:] == before[1:]


@pytest.mark.parametrize("name", registry.PACKAGES)
def test_a_build_imports_no_kind_that_it_does_not_use(name):
    script = "import cluepress, sys; cluepress.build(sys.argv[1], 'out.pdf'); print(*sys.modules)"
    Path("one.yaml").write_text(registry.kind_named(name).starter(), encoding="utf-8")
    modules = subprocess.check_output([sys.executable, "-c", script, "one.yaml"], text=True).split()
    assert [kind for kind, package in registry.PACKAGES.items() if package in modules] == [name]


def test_checking_a_given_acrostics_spelling_loads_no_clue_bank():
    script = "import cluepress, sys; cluepress.build(sys.argv[1], 'out.pdf'); print(*sys.modules)"
    command = [sys.executable, "-c", script, SAMPLES / "acrostic.yaml"]
    assert "numpy" not in subprocess.check_output(command, text=True).split()


def test_its_list_and_its_table_of_passages_are_read_and_shown():
    post, text = form_client(), "kind: gaps"
    table = post("form/read", text=text, field="gaps", paste="1. otter 2. river")
    assert [row["names"] for row in table["rows"]] == [["otter"], ["river"]]
    table = post(
        "form/read-upload", ("q.md", "> An otter swims by.\n> — Ann"), text=text, kind="gaps"
    )
    assert [column["role"] for column in table["columns"]] == ["quote", "source"]
