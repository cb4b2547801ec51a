"""Exports, as an independent reader sees them and as we read them back."""

import html
import json
import random
import string
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import pypuz
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cluepress

FORMATS = ["apz", "jpz", "ipuz"]
PAIRS = [a + b for a, b in zip(string.ascii_uppercase + "A", "ETAOINSHR" * 3, strict=True)]
SPECS = {
    "three answers": {
        "quote": "Haste makes waste.",
        "answers": [{"WHEAT": "Grain"}, {"MASKS": "Disguises"}, {"TEASE": "AT&T <b>"}],
    },
    "27 answers": {"quote": " ".join(PAIRS), "answers": [{p[::-1]: f"Clue {p}"} for p in PAIRS]},
    "digits": {"quote": "Room 20 let, #7", "answers": [{"MOLE 2": "A (2 wds.)"}, {"ROT0": "B"}]},
    "hyphens": {"quote": "Well-known", "answers": [{"NOW-K": "A (hyph.)"}, {"NELLW": "B"}]},
}


def frozen(spec, folder):
    cluepress.build(spec, folder / "frozen.json")
    return json.loads((folder / "frozen.json").read_text("utf-8"))


def exported(spec, folder, format):
    path = folder / f"puzzle.{format}"
    cluepress.build({"kind": "acrostic", **spec}, path)
    return path


@pytest.mark.parametrize("format", ["jpz", "ipuz"])
@pytest.mark.parametrize("name", SPECS)
def test_pypuz_reads_the_clues_and_cells(name, format, tmp_path):
    answers = frozen(SPECS[name], tmp_path)["answers"]
    reader = pypuz.Puzzle().fromJPZ if format == "jpz" else pypuz.Puzzle().fromIPuz
    puzzle = reader(str(exported(SPECS[name], tmp_path, format)))
    squares = {(cell.x, cell.y): cell for cell in puzzle.grid.cells}
    *clues, quote = [clue for group in puzzle.clues for clue in group["clues"]]
    assert puzzle.metadata.kind == "acrostic"
    assert [clue.number for clue in clues] == [*string.ascii_uppercase, "AA"][: len(answers)]
    for clue, answer in zip(clues, answers, strict=True):
        # ipuz holds HTML, which pypuz passes on as it is.
        assert clue.clue == (html.escape(answer["clue"]) if format == "ipuz" else answer["clue"])
        cells = [squares[x, y] for x, y in clue.cells]
        assert [int(cell.number) for cell in cells] == answer["cells"]
        assert [cell.solution for cell in cells] == list(filter(str.isalnum, answer["answer"]))
    numbers = [int(squares[x, y].number) for x, y in quote.cells]
    assert numbers == sorted(cell for answer in answers for cell in answer["cells"])


def test_apz_numbers_only_what_the_gridkey_deals(tmp_path):
    root = ElementTree.parse(exported(SPECS["digits"], tmp_path, "apz")).getroot()
    numbered = [c for c in root.findtext("solution") if c in string.ascii_uppercase + string.digits]
    rows = root.findtext("gridkey").strip().split("\n")
    assert len(numbered) == len(" ".join(rows).split())
    spelled = ["".join(numbered[int(n) - 1] for n in row.split()) for row in rows]
    assert spelled == root.findtext("answers").split() == ["MOLE2", "ROT0"]


@pytest.mark.parametrize("format", FORMATS)
def test_a_phrase_is_marked_once_however_often_it_is_converted(format, tmp_path):
    spec = {"quote": "Worn key, at", "answers": [{"NEW YORK": "City"}, "AT"]}
    first = exported(spec, tmp_path, format)
    again = tmp_path / f"again.{format}"
    cluepress.build(first, again)
    cluepress.build(again, tmp_path / "page.txt")
    assert again.read_bytes() == first.read_bytes()
    assert again.read_text("utf-8").count("City (2 wds.)") == 1
    page = (tmp_path / "page.txt").read_text("utf-8")
    assert page.count("(2 wds.)") == 1
    assert "NEW YORK" in page and "no clue" not in page


@pytest.mark.parametrize("format", FORMATS)
def test_italics_survive_where_the_format_has_them(format, tmp_path):
    spec = {"quote": "Cat act", "answers": [{"TAC": "*Hamlet* & M*A*S*H"}, {"CAT": "\\*a\\*"}]}
    first, second = frozen(exported(spec, tmp_path, format), tmp_path)["answers"]
    assert first["clue"] == ("Hamlet & M*A*S*H" if format == "apz" else "*Hamlet* & M*A*S*H")
    assert second["clue"] == "\\*a\\*"


def test_an_edit_to_an_export_wins_over_its_extras(tmp_path):
    spec = {"quote": "Cat, act!", "source": "Me", "instructions": "Go", "answers": ["TAC", "CAT"]}
    path = exported(spec, tmp_path, "apz")
    text = path.read_text("utf-8").replace(">Me<", ">You<").replace(">Go<", ">Stop<")
    path.write_text(text.replace("CAT ACT", "CA TACT"), "utf-8")
    read = frozen(path, tmp_path)
    assert (read["quote"], read["source"], read["instructions"]) == ("CA TACT", "You", "Stop")


def test_apz_refuses_letters_that_its_readers_would_not_number(tmp_path):
    with pytest.raises(cluepress.CluepressError, match=r"(?s)cannot hold Ñ.*\.jpz"):
        exported({"quote": "Año", "keep_letters": "Ñ", "answers": ["ÑOA"]}, tmp_path, "apz")


@pytest.mark.parametrize("format", FORMATS)
def test_a_word_grid_is_refused(format, tmp_path):
    with pytest.raises(cluepress.CluepressError, match="Only an acrostic"):
        exported({"kind": "wordgrid", "board": ["TEA", "RIN", "SOL"]}, tmp_path, format)


TEXTS = st.lists(
    st.sampled_from(
        ["a", "é", " ", "&", "&amp;", "<b>", "</b>", "]]>", "?>", '"', "[QUOTE]", "\n"]
    ),
    max_size=6,
).map("".join)
BREAKS = [" ", " ", "-", "—", ", ", "’", " & ", " 7 ", " # ", ".\n", "\n\n"]


@st.composite
def acrostics(draw, alphabet):
    words = draw(st.lists(st.text(alphabet, min_size=1, max_size=30), min_size=1, max_size=10))
    letters = list("".join(words))
    random.Random(draw(st.integers(0, 99))).shuffle(letters)
    size = draw(st.integers(2, 40))
    pieces = ["".join(letters[start : start + size]) for start in range(0, len(letters), size)]
    joints = st.sampled_from(["", "", " ", "-"])
    return {
        "kind": "acrostic",
        "quote": "".join(word + draw(st.sampled_from(BREAKS)) for word in words) + "x",
        "keep_letters": "Ñ",
        "word_bank": draw(st.booleans()),
        "answers": [
            {"answer": piece[0] + draw(joints) + piece[1:], "clue": draw(TEXTS)}
            for piece in [*pieces, "x"]
        ],
        **{
            key: draw(TEXTS)
            for key in ("title", "author", "copyright", "instructions", "source", "full_quote")
        },
    }


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_any_acrostic_comes_back_as_it_was(format, data):
    spec = data.draw(acrostics("abEé0ßÆ" + ("" if format == "apz" else "ñЙω")))
    with TemporaryDirectory() as name:
        folder = Path(name)
        assert frozen(exported(spec, folder, format), folder) == frozen(spec, folder)
