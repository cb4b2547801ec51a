"""A cover's measures and faults, read back with libraries that had no part in writing it."""

import io
import re
from functools import partial

import pytest
from pypdf import PdfReader

from cover_support import GRID, assert_barcode_clear, assert_safe, inches, page_of, run_book


@pytest.fixture
def run(tmp_path):
    return partial(run_book, tmp_path)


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
    if keys["printer"] != "lulu":  # Lulu adds no barcode, so it is left no box.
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
    assert "LARGE PRINT" in page_of(run(layout="extra-large-print")[0]).extract_text()
    assert "LARGE PRINT" in page_of(run(layout="large-print")[0]).extract_text()
    assert "LARGE" not in page_of(run(layout="large-print", cover={"badge": ""})[0]).extract_text()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"base": GRID}, "not a book"),
        ({"title": ""}, "needs the book's title"),
        ({"printer": "kdp"}, "at least 24"),
        ({"printer": "ingram", "puzzles": [GRID] * 14}, "Cover Template Generator"),
        ({"blurb": "Words to hunt. " * 2000}, "blurb is too long"),
        ({"cover": {"color": "navvy"}}, "Did you mean `navy`?"),
        ({"cover": {"color": None}}, "quotes"),
        ({"cover": {"puzzle": 3}}, "no puzzle 3"),
        ({"cover": {"picture": "book.yaml"}}, "not a picture"),
        ({"cover": {"picture": "gone.png"}}, "There is no file"),
        ({"cover": {"art": "gone.png"}}, "There is no file"),
        ({"cover": {"art": "a.png", "picture": "b.png"}}, "Remove one of them"),
        ({"cover": {"lettering": False}}, "Add `art`"),
        ({"cover": {"style": "clasic"}}, "`classic`"),
        ({"series": "A long name " * 90}, "series is too long"),
        ({"volume": "A long name " * 30}, "volume is too long"),
        ({"series": "猫"}, "The font has no"),
    ],
)
def test_faults(run, keys, message):
    pdf, said = run(**keys)
    assert pdf is None
    assert message in said
