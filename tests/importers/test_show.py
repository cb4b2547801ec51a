"""`cluepress show`, `cluepress.show`, and the keys beside `from` that they share."""

import json

import pytest

import cluepress
from importer_support import plan_of, saved, workbook
from support import only_error

OWL, FOX = "An owl sees little by day and says less.", "The fox counts every hen but his own."
TABLE = f"Quote,Author,Work\n{OWL},Ann,Barns\n{FOX},Ray,Hedges\n"


@pytest.fixture(autouse=True)
def _in_a_folder(folder):
    pass


def test_the_table_is_wrapped_to_the_terminal(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "44")
    assert cli("show", saved(TABLE, "q.csv")).stdout.splitlines() == [
        "   Quote                         Source",
        "   ----------------------------  -----------",
        "1  An owl sees little by day     Ann, Barns",
        "   and says less.",
        "2  The fox counts every hen but  Ray, Hedges",
        "   his own.",
    ]


def test_good_rows_are_shown_beside_the_faults(cli):
    result = cli("show", saved(f"{TABLE},Nobody", "q.csv"), "--json")
    assert (result.exit_code, len(json.loads(result.stdout))) == (1, 2)
    assert "Row 4: `quote` is missing" in result.stderr
    with pytest.raises(cluepress.CluepressError, match="Row 4"):
        cluepress.show("q.csv")


def test_a_sheet_and_an_encoding_can_be_named(cli):
    saved(workbook("xlsx", One=[["cat"]], Two=[["Word", "Clue"], ["hen", "It lays"]]), "w.xlsx")
    result = cli("show", "w.xlsx", "--sheet", "one", "--json")
    assert json.loads(result.stdout) == [{"word": "cat", "clue": ""}]
    reading = cluepress.show(saved("erős: strong".encode("cp1250"), "w.txt"), encoding="cp1250")
    assert reading == cluepress.Reading(({"word": "erős", "clue": "strong"},), ())


@pytest.mark.parametrize(
    ("text", "headings", "first"),
    [
        (TABLE, {"quote": 1, "source": 3}, [OWL, "Ann, Barns"]),
        (TABLE, {"author": "none"}, [OWL, "Barns"]),
        (TABLE, {"author": 3, "work": 2}, [OWL, "Barns, Ann"]),
        (f"1,Ann,{OWL}\n2,Ray,{FOX}", {"quote": 3, "source": 2}, [OWL, "Ann"]),
        (f"Wer,Was\nAnn,{OWL}\nRay,{FOX}", {"quote": 2, "source": 1}, [OWL, "Ann"]),
        (f"{OWL} | Ann | Barns\n{FOX} | Ray | Hedges", {"quote": 1, "source": 3}, [OWL, "Barns"]),
        ("1,gato,cat\n2,buey,ox", {"word": 3, "clue": 2}, ["cat", "gato"]),
        ("Word,Clue\ngato,cat", {"word": 2, "clue": 1}, ["cat", "gato"]),
        ("gato: cat\nbuey: ox", {"word": 2, "clue": 1}, ["cat", "gato"]),
        ("Week,1,2\nA,cat,dog\nB,ox,hen", {"word": 2, "clue": "none"}, ["dog", ""]),
    ],
)
def test_headings_take_positions(text, headings, first):
    assert [*cluepress.show(saved(text, "a.txt"), headings=headings).rows[0].values()] == first


def test_a_position_past_the_last_column_is_refused_with_those_that_there_are():
    with pytest.raises(cluepress.CluepressError, match=r"no column 7\.\n.*1 \(“An owl"):
        cluepress.show(saved(f"{OWL},Ann", "q.csv"), headings={"quote": 7})


def test_one_column_may_give_two_keys_and_several_may_hold_words():
    named = {"quote": "Quote", "title": "Work", "source": "Work", "author": "none"}
    spec = plan_of({"from": saved(TABLE, "q.csv"), "headings": named})[0][0]
    assert (spec.title, spec.source) == ("Barns", "Barns")
    words = {"from": saved("cat,A pet,dog\nhen,It lays,ox", "w.csv"), "headings": {"word": "1+3"}}
    assert plan_of({"hide": words})[0][0].hide == ["cat", "dog", "hen", "ox"]


def test_rows_are_left_out_by_their_text_and_do_not_count():
    keys = {"from": saved(TABLE, "q.csv"), "leave_out": ["An owl sees..."]}
    assert [spec.quote for spec in plan_of(keys | {"count": 1})[0]] == [FOX]
    assert "has only 1 row" in plan_of(keys | {"count": 2})[1]
    words = {"from": saved("cat\ncatch\ndog", "w.txt"), "leave_out": ["cat"]}
    assert plan_of({"hide": words})[0][0].hide == ["catch", "dog"]


def test_a_header_with_no_rows_is_not_shown_as_words():
    with pytest.raises(cluepress.CluepressError, match="no rows"):
        cluepress.show(saved("Quote,Author,Work\n", "q.csv"))


def test_only_words_may_come_from_two_columns(folder):
    words = {"from": saved("cat,A pet,It purrs", "w.csv"), "headings": {"word": 1, "clue": "2+3"}}
    assert "Only one column" in only_error({"kind": "crisscross", "words": words}).message
