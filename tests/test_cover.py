"""Covers, read back with libraries that had no part in writing them."""

import io
import re

import numpy as np
import pypdfium2
import pytest
import yaml
from click.testing import CliRunner
from PIL import Image
from pypdf import PdfReader

from cluepress.cli import main

BLEED = 9
# With its solution given, a board costs no search of the dictionary.
GRID = {"kind": "wordgrid", "board": "TEAS/RINL/OPCE/DMAT", "solution": ["TEA", "TRIO", "PRINCE"]}
ACROSTIC = {
    "kind": "acrostic",
    "quote": "Haste makes waste.",
    "answers": [{"WHEAT": "Grain"}, {"MASKS": "Disguises"}, {"TEASE": "Kid"}],
}
BOOK = {
    "kind": "book",
    "title": "Winter Puzzles",
    "subtitle": "For long evenings",
    "author": "Ann Hale",
    "blurb": "Sharpen a pencil.",
    "paper": "8.5x11in",
    "puzzles": [GRID, ACROSTIC],
}


@pytest.fixture
def run(tmp_path):
    def run(command="cover", base=BOOK, **keys):
        spec, output = tmp_path / "book.yaml", tmp_path / "out.pdf"
        spec.write_text(yaml.safe_dump(base | keys), encoding="utf-8")
        output.unlink(missing_ok=True)
        result = CliRunner().invoke(main, [command, str(spec), "-o", str(output), "--jobs", "1"])
        assert isinstance(result.exception, SystemExit | None), result.exception
        assert result.exit_code == (0 if output.exists() else 1)
        return output.read_bytes() if output.exists() else None, result.stderr

    return run


def page_of(pdf):
    (page,) = PdfReader(io.BytesIO(pdf)).pages
    return page


def inches(pdf):
    return tuple(round(float(side) / 72, 3) for side in page_of(pdf).mediabox[2:])


def glyph_boxes(pdf):
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    count = text.count_chars()
    return [text.get_charbox(n) for n in range(count) if text.get_text_range(n, 1).strip()]


def assert_safe(pdf, page_width, margin):
    """Every glyph is inside a panel's margins or clear of the folds. Counts those on the spine."""
    width, height = (side * 72 for side in inches(pdf))
    fold, on_spine = BLEED + page_width * 72, 0
    for left, bottom, right, top in glyph_boxes(pdf):
        assert BLEED + margin <= bottom <= top <= height - BLEED - margin
        if left > width / 2:
            left, right = width - right, width - left
        if right > fold:
            on_spine += 1
            assert fold + 4.5 <= left <= right <= width - fold - 4.5
        else:
            assert BLEED + margin <= left <= right <= fold - margin
    return on_spine


def assert_barcode_clear(pdf, page_width, inset, width, height):
    pixels = np.asarray(pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("L"))
    right, bottom = int(BLEED + page_width * 72 - inset), len(pixels) - BLEED - inset
    assert pixels[bottom - height : bottom, right - width : right].min() >= 250


def test_kdp_cover_for_120_white_pages(run):
    keys = {"printer": "kdp", "puzzles": [GRID] * 60}
    for _ in range(8):  # how many keys share a page is the interior's business
        pages = len(PdfReader(io.BytesIO(run("build", **keys)[0])).pages)
        if pages == 120:
            break
        keys["puzzles"] = [GRID] * (len(keys["puzzles"]) + round((120 - pages) * 0.85))
    pdf, said = run(**keys)
    assert pages == 120
    assert inches(pdf) == (17.520, 11.250)
    assert "17.520 × 11.250 in, spine 0.270 in for 120 pages" in said
    assert assert_safe(pdf, 8.5, 18) == len("WinterPuzzlesAnnHale")
    assert_barcode_clear(pdf, 8.5, 18, 144, 87)


@pytest.mark.parametrize(
    ("keys", "spine", "margin"),
    [
        ({"printer": "kdp", "stock": "cream"}, lambda pages: pages * 0.0025, 18),
        ({"printer": "lulu"}, lambda pages: pages / 444 + 0.06, 36),
        ({"printer": "ingram", "spine": "0.31in"}, lambda pages: 0.31, 36),
    ],
)
def test_each_printers_measures(run, keys, spine, margin):
    pdf, said = run(paper="6x9in", puzzles=[GRID] * 26, **keys)
    pages = int(re.search(r"for (\d+) pages", said)[1])
    assert inches(pdf) == pytest.approx((12.25 + spine(pages), 9.25), abs=0.001)
    assert_safe(pdf, 6, margin)
    assert_barcode_clear(pdf, 6, margin, 126, 72)


@pytest.mark.parametrize(
    ("count", "spine", "reason"), [(2, "1in", "from 80 pages"), (80, "0.14in", "too thin")]
)
def test_spine_is_left_blank(run, count, spine, reason):
    pdf, said = run(puzzles=[GRID] * count, spine=spine)
    assert assert_safe(pdf, 8.5, 18) == 0
    assert reason in said
    assert "KDP's measures" in said


@pytest.mark.parametrize("size", [(5, 8), (8.25, 6), (8.5, 11)])
@pytest.mark.parametrize(
    "keys",
    [
        {"title": "Many long words " * 12 + "in title", "blurb": "Words to hunt. " * 60},
        {"subtitle": "", "author": "", "blurb": "", "cover": {"puzzle": 2, "badge": "New"}},
    ],
)
def test_text_stays_in_the_safe_area(run, size, keys):
    pdf, _ = run(paper="{}x{}in".format(*size), **keys)
    assert_safe(pdf, size[0], 18)
    assert_barcode_clear(pdf, size[0], 18, 144, 87)


@pytest.mark.parametrize("colour", ["navy", "black", "#100008", "white"])
def test_fit_for_the_press(run, colour):
    pdf, _ = run(cover={"colour": colour})
    page = page_of(pdf)
    operations = page.get_contents().operations
    assert max(sum(values) for values, name in operations if name in (b"k", b"K")) <= 2.4
    assert not {b"rg", b"RG", b"gs"} & {name for _, name in operations}
    assert all("/FontFile2" in f["/FontDescriptor"] for f in page["/Resources"]["/Font"].values())
    assert run(cover={"color": colour})[0] == pdf


def test_large_print_badge(run):
    assert "LARGE PRINT" in page_of(run(layout="large-print")[0]).extract_text()
    assert "LARGE" not in page_of(run(layout="large-print", cover={"badge": ""})[0]).extract_text()


@pytest.mark.parametrize(("side", "warns"), [(300, True), (1800, False)])
def test_picture(run, tmp_path, side, warns):
    Image.new("RGBA", (side, side), (200, 40, 40, 128)).save(tmp_path / "art.png")
    pdf, said = run(paper="5x8in", cover={"picture": "art.png"})
    assert ("dpi" in said) == warns
    (image,) = (item.get_object() for item in page_of(pdf)["/Resources"]["/XObject"].values())
    assert image["/ColorSpace"] == "/DeviceCMYK"
    assert "/SMask" not in image


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"base": GRID}, "not a book"),
        ({"title": ""}, "needs the book's title"),
        ({"printer": "kdp"}, "at least 24"),
        ({"printer": "ingram", "puzzles": [GRID] * 14}, "Cover Template Generator"),
        ({"blurb": "Words to hunt. " * 2000}, "blurb is too long"),
        ({"cover": {"color": "navvy"}}, "Did you mean `navy`?"),
        ({"cover": {"color": None}}, "in quotes"),
        ({"cover": {"puzzle": 3}}, "no puzzle 3"),
        ({"cover": {"picture": "book.yaml"}}, "not a picture"),
        ({"cover": {"picture": "gone.png"}}, "There is no file"),
    ],
)
def test_faults(run, keys, message):
    pdf, said = run(**keys)
    assert pdf is None
    assert message in said
