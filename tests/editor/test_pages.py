"""What the editor shows is what it downloads."""

import io
import shutil

import pypdfium2
import pytest
import yaml
from PIL import Image

from cluepress.editor.editor import Editor
from cluepress.kinds.workbench import Action
from support import SAMPLES, frozen

SPECS = [p for p in sorted(SAMPLES.glob("*.*")) if "layout" not in p.name and p.name[0] != "."]
WIDTH = 200


def assert_alike(editor, text, extent="whole"):
    preview = editor.preview(text, extent=extent)
    downloaded = pypdfium2.PdfDocument(editor.download(text, "after"))
    assert len(preview["pages"]) == len(downloaded)
    for index, page in enumerate(downloaded):
        shown = Image.open(io.BytesIO(editor.pictures.png(preview["pdf"], index, WIDTH)))
        drawn = page.render(scale=WIDTH / page.get_width(), grayscale=True).to_pil()
        assert shown.tobytes() == drawn.tobytes(), f"page {index + 1}"


@pytest.mark.parametrize("path", SPECS, ids=lambda path: path.name)
def test_a_sample_previews_what_it_downloads(path):
    assert_alike(Editor(path), path.read_text(encoding="utf-8"))


def test_so_does_the_sample_book_after_an_edit(tmp_path):
    path = shutil.copytree(SAMPLES / "book", tmp_path / "book") / "book.yaml"
    editor, text = Editor(path), path.read_text(encoding="utf-8")
    shown = editor.preview(text, chosen=3, extent="whole")["collection"]["puzzle"]
    answer = shown["answers"][0]
    details = {"id": shown["id"], "label": answer["label"]}
    action = Action(name="set_clue", value="Long " * 30, word=answer["answer"], details=details)
    assert_alike(editor, editor.act(text, action).text)


@pytest.mark.parametrize("extent", ["excerpt", "whole"])
def test_so_does_a_given_board_before_one_left_to_chance(tmp_path, extent):
    text = "loose_sheets: true\npuzzles: [{board: [PTKE, ELAB, EAWS, DSSI]}, {kind: wordgrid}]"
    assert_alike(Editor(tmp_path / "book.yaml"), text, extent)


@pytest.mark.parametrize(
    "looks",
    [
        "defaults: {layout: pocket, paper: a5}",
        "layout: newspaper\npaper: legal\ndefaults: {layout: {extends: pocket}, paper: a5}",
        "layout: pocket\ndefaults: {paper: a5}",
    ],
)
def test_layout_and_paper_show_and_change_what_the_puzzles_have(tmp_path, looks):
    editor, text = Editor(tmp_path / "book.yaml"), f"{looks}\npuzzles: [{{kind: wordgrid}}]\n"
    assert editor.preview(text)["settings"] == {"layout": "pocket", "paper": "a5"}
    for name, value in (("layout", "large-print"), ("paper", "a4")):
        text = editor.act(text, Action(name=name, value=value)).text
    assert editor.preview(text)["settings"] == {"layout": "large-print", "paper": "a4"}
    book = frozen(text)
    assert (book["layout"], book["paper"]) == ("large-print", "a4")
    assert "layout" not in book["puzzles"][0]  # so it is the book's
    assert "paper" not in yaml.dump(yaml.safe_load(editor.act(text, Action(name="paper")).text))


def test_a_puzzle_that_the_control_cannot_reach_is_mentioned(tmp_path):
    text = "puzzles: [{kind: wordgrid, layout: pocket}, {kind: wordgrid}]"
    outcome = Editor(tmp_path / "book.yaml").act(text, Action(name="layout", value="newspaper"))
    assert "1 puzzle with a layout of its own" in outcome.message
