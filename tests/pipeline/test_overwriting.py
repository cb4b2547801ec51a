"""An output replaces an earlier one of its own sort, and nothing else."""

import io
import json
from pathlib import Path

import pypdf
import pytest
from PIL import Image

from support import HASTE, page_texts

BOOK = "kind: book\ntitle: Grids\nlock: true\npuzzles: [{board: TEA/RIN/OPD}, haste.yaml]\n"


@pytest.fixture(autouse=True)
def specs(folder):
    Path("haste.yaml").write_text(HASTE)
    Path("grid.yaml").write_text("kind: wordgrid")
    Path("book.yaml").write_text(BOOK)


def assert_kept(cli, name, reason, *command):
    before = Path(name).read_bytes()
    result = cli(*command)
    assert result.exit_code == 1 and reason in result.stderr and "--force" in result.stderr
    assert Path(name).read_bytes() == before
    assert cli(*command, "--force").exit_code == 0 and Path(name).read_bytes() != before


@pytest.mark.parametrize("ending", ["pdf", "png", "txt", "yaml", "json", "ipuz", "jpz", "apz"])
def test_an_untouched_output_is_replaced_and_a_strangers_file_is_not(cli, ending):
    command = ["build", "haste.yaml", "-o", f"out.{ending}", "--key", "none"]
    Path(f"out.{ending}").touch()
    assert cli(*command).exit_code == 0
    first = Path(f"out.{ending}").read_bytes()
    Path("haste.yaml").write_text(f"title: Again\n{HASTE}")
    assert cli(*command).exit_code == 0 and Path(f"out.{ending}").read_bytes() != first
    if ending == "png":
        Image.new("RGB", (9, 9)).save("out.png")
    else:
        Path(f"out.{ending}").write_text("My shopping list\neggs\n")
    assert_kept(cli, f"out.{ending}", "not written by cluepress", *command)


@pytest.mark.parametrize("ending", ["txt", "ipuz", "jpz", "apz"])
def test_an_output_with_a_clue_of_the_users_is_kept(cli, ending):
    path = Path(f"out.{ending}")
    command = ["build", "haste.yaml", "-o", path, "--key", "none"]
    cli(*command)
    path.write_bytes(path.read_bytes().replace(b"Grain", b"Cereal"))
    assert_kept(cli, path, "changed since", *command)


def test_a_picture_that_was_drawn_on_is_kept(cli):
    command = ["build", "haste.yaml", "-o", "out.png", "--key", "none", "--dpi", 10]
    cli(*command)
    with Image.open("out.png") as picture:
        picture.putpixel((0, 0), 0)
        picture.save("out.png")
    assert_kept(cli, "out.png", "changed since", *command)


def test_an_output_without_its_checksum_is_replaced_by_the_same(cli):
    Path("out.txt").write_bytes(cli("build", "haste.yaml", "-o", "-").stdout_bytes)
    assert cli("build", "haste.yaml", "-o", "out.txt").exit_code == 0


def build_sheets(cli, count, output, key="none"):
    """Build a sheet for each of `count` puzzles. Return the messages, and the folder's outputs."""
    Path("set.yaml").write_text(f"{HASTE}\ncount: {count}\n")
    result = cli("build", "set.yaml", "-o", output, "--key", key, "--dpi", 10)
    assert result.exit_code == 0
    return result.stderr, sorted(path.stem for path in Path().glob(f"*{Path(output).suffix}"))


@pytest.mark.parametrize("ending", ["png", "svg", "apz"])
def test_a_build_leaves_none_of_an_earlier_ones_pages(cli, ending):
    for count, names in [(3, "x-1 x-2 x-3"), (2, "x-1 x-2"), (1, "x"), (2, "x-1 x-2")]:
        messages, found = build_sheets(cli, count, f"x.{ending}")
        assert found == names.split() and "warning" not in messages


def test_an_earlier_builds_keys_go_too(cli):
    assert "x-key-2" in build_sheets(cli, 12, "x.svg", "separate")[1]
    assert build_sheets(cli, 1, "x.svg")[1] == ["x", "x-key"]


def test_an_edited_page_and_another_specs_page_outlast_a_shorter_build(cli):
    build_sheets(cli, 3, "week.svg")
    Path("week-3.svg").write_bytes(Path("week-3.svg").read_bytes().replace(b"<g", b"<g ", 1))
    build_sheets(cli, 1, "week-4.svg")
    messages, found = build_sheets(cli, 1, "week.svg")
    assert found == ["week", "week-3", "week-4"] and "not from this build: week-3.svg" in messages


def test_the_handouts_outlast_a_build_of_their_key(cli):
    build_sheets(cli, 2, "x.svg")
    assert build_sheets(cli, 2, "x.svg", "only")[1] == ["x", "x-1", "x-2"]


@pytest.mark.parametrize("ending", ["yaml", "json"])
def test_a_frozen_spec_with_a_clue_of_the_users_is_kept(cli, ending):
    path, command = Path(f"out.{ending}"), ["compose", "Haste makes waste.", "-o", f"out.{ending}"]
    assert cli(*command).exit_code == 0
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert cli(*command, "--seed", 2).exit_code == 0
    assert cli("check", path).exit_code == 0 and (ending == "yaml" or json.loads(path.read_text()))
    path.write_bytes(path.read_bytes().replace(b"Haste", b"HASTE"))
    assert_kept(cli, path, "changed since", *command)


def test_a_lock_is_kept(cli):
    assert cli("build", "book.yaml").exit_code == 0
    assert_kept(
        cli, "book.lock.yaml", "so it was not", "build", "grid.yaml", "-o", "book.lock.yaml"
    )


@pytest.mark.parametrize("incremental", [True, False])
def test_an_annotated_pdf_is_kept(cli, incremental):
    cli("build", "grid.yaml")
    writer = pypdf.PdfWriter(io.BytesIO(Path("grid.pdf").read_bytes()), incremental=incremental)
    writer.add_blank_page(100, 100)
    writer.write("grid.pdf")
    assert_kept(cli, "grid.pdf", "changed since", "build", "grid.yaml")


def test_a_cover_and_an_interior_do_not_replace_each_other(cli):
    cli("build", "book.yaml")
    assert_kept(cli, "book.pdf", "holds the puzzles", "cover", "book.yaml", "-o", "book.pdf")
    assert_kept(cli, "book.pdf", "holds the cover", "build", "book.yaml")


@pytest.mark.parametrize("name", ["grid.pdf", "grid.png", "grid.txt"])
def test_a_key_does_not_replace_the_handout(cli, name):
    command = ["build", "grid.yaml", "-o", name, "--key"]
    cli(*command, "none")
    assert_kept(cli, name, "holds the puzzles", *command, "only")


def test_a_proof_sheet_does_not_replace_another_table(cli):
    Path("marks.csv").write_text("pupil,mark\nAnn,9\n")
    assert_kept(cli, "marks.csv", "not a proof sheet", "proof", "book.yaml", "-o", "marks.csv")


@pytest.mark.parametrize("ending", ["pdf", "txt", "png"])
def test_a_separate_key_is_never_left_stale(cli, ending):
    cli("build", "grid.yaml", "-o", f"grid.{ending}", "--key", "separate")
    cli("build", "grid.yaml", "-o", f"grid.{ending}", "--key", "none", "--seed", 5)
    cli("build", "grid.yaml", "-o", f"right.{ending}", "--key", "only", "--seed", 5)
    assert Path(f"grid-key.{ending}").read_bytes() == Path(f"right.{ending}").read_bytes()


def test_another_specs_puzzles_are_not_taken_for_a_key(cli):
    cli("build", "haste.yaml", "-o", "grid-key.pdf")
    assert cli("build", "grid.yaml").exit_code == 0
    assert "Haste" in page_texts(Path("grid-key.pdf").read_bytes())[1]


def test_the_cover_is_the_whole_books_when_only_its_keys_are_asked_for(cli):
    cli("cover", "book.yaml", "-o", "whole.pdf")
    cli("cover", "book.yaml", "-o", "keys.pdf", "--key", "only")
    assert Path("keys.pdf").read_bytes() == Path("whole.pdf").read_bytes()
