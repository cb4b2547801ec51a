from io import BytesIO

import pytest
from pypdf import PdfReader

from cluepress.book.printable import check_printable
from cluepress.book.printers import PRINTERS, printer
from cluepress.core.diagnostics import CluepressError
from cluepress.page.frame import INCH, Frame
from support import built, document, only_error

A4, A5 = (595.276, 841.89), (419.528, 595.276)
GRID = {"board": "TEAS/RINL/OPCE/DMAT", "solution": ["TEA", "TRIO", "PRINCE"]}
BOOK = {"kind": "book", "title": "Tea", "printer": "kdp", "puzzles": [GRID] * 18}


@pytest.mark.parametrize("name", PRINTERS)
def test_every_printer_takes_the_usual_trims(name):
    rules = printer(name)
    assert rules.name == name
    assert {"6x9in", "8.5x11in"} <= set(rules.trim_names())
    assert rules.has_trim(432, 648) and rules.has_trim(*A4)
    assert not rules.has_trim(648, 432) and not rules.lists_trim(435, 648)
    assert (rules.min_type, rules.min_line, rules.min_grey, rules.bleed) == (7, 0.75, 0.1, 9)
    assert rules.last_page_blank == (name == "ingram")


def test_only_kdp_takes_custom_trims():
    for size in (A5, (594, 792), (288, 432), (612, 841.68)):
        assert printer("kdp").has_trim(*size)
    for size in ((286, 432), (288, 430), (614, 792), (612, 844)):
        assert not printer("kdp").has_trim(*size)
    assert not printer("ingram").has_trim(435, 648) and not printer("lulu").has_trim(435, 648)


@pytest.mark.parametrize(
    ("name", "size", "least", "white", "cream"),
    [
        ("kdp", (432, 648), 24, 828, 776),
        ("kdp", (594, 432), 24, 800, 750),
        ("kdp", (594, 594), 24, 800, 750),
        ("kdp", (612, 612), 24, 590, 550),
        ("kdp", (612, 792), 24, 590, 550),
        ("kdp", A4, 24, 780, 730),
        ("kdp", A5, 24, 828, 776),
        ("kdp", (594, 792), 24, 780, 730),
        ("kdp", (612, 830), 24, 590, 550),
        ("ingram", (612, 792), 18, 1200, 1050),
        ("lulu", (612, 792), 32, 800, 800),
    ],
)
def test_page_limits(name, size, least, white, cream):
    assert printer(name).page_limits(*size, "white") == (least, white)
    assert printer(name).page_limits(*size, "cream") == (least, cream)


def test_a_book_is_held_to_the_limit_of_its_stock():
    made = document(BOOK | {"stock": "cream"})
    page = Frame(612, 792, [], puzzles=(1,))
    check_printable(made, [page] * 550)
    with pytest.raises(CluepressError, match="at most 550"):
        check_printable(made, [page] * 552)


@pytest.mark.parametrize(("paper", "size"), [("a5", A5), ("8.25x11in", (594, 792))])
def test_a_book_builds_at_a_custom_trim(paper, size):
    page = PdfReader(BytesIO(built(BOOK | {"paper": paper}))).pages[0]
    assert page.mediabox[2:] == pytest.approx(size, abs=0.01)


@pytest.mark.parametrize(
    ("name", "inches_by_pages"),
    [
        ("kdp", {1: 0.375, 150: 0.375, 151: 0.5, 300: 0.5, 301: 0.625, 700: 0.75, 701: 0.875}),
        ("ingram", {18: 0.5, 1500: 0.5}),
        ("lulu", {60: 0.5, 61: 0.625, 150: 0.625, 151: 1, 400: 1, 600: 1.125, 601: 1.25}),
    ],
)
def test_inside_margin_grows_with_the_book(name, inches_by_pages):
    for pages, inches in inches_by_pages.items():
        assert printer(name).inside_margin(pages) == inches * INCH


def test_spine_widths():
    assert 17.25 + printer("kdp").spine(120, "white") / INCH == pytest.approx(17.520, abs=5e-4)
    assert printer("kdp").spine(200, "cream") == pytest.approx(0.5 * INCH)
    assert printer("lulu").spine(444, "cream") == pytest.approx(1.06 * INCH)
    assert printer("ingram").spine(120, "white") is None


def test_cover_rules():
    assert [printer(name).spine_text_from for name in PRINTERS] == [80, 48, 81]
    assert [printer(name).spine_clearance(0.349 * INCH) for name in PRINTERS] == [4.5, 2.25, 9]
    assert [printer(name).spine_clearance(0.35 * INCH) for name in PRINTERS] == [4.5, 4.5, 9]
    assert printer("kdp").barcode == pytest.approx((144, 86.4))
    assert printer("lulu").barcode == (261, 90)
    assert printer("ingram").barcode == (126, 72)


def test_unknown_printer_gets_a_suggestion():
    with pytest.raises(CluepressError, match="Did you mean `ingram`"):
        printer("ingrams")


def test_an_answer_with_no_clue_stops_a_printers_book_and_no_other():
    haste = {
        "quote": "Haste makes waste.",
        "answers": ["WHEAT", {"MASKS": "Disguises"}, {"TEASE": "Rib"}],
    }
    book = {"puzzles": [haste]}
    assert built(book)
    assert "no clue for WHEAT" in only_error(book | {"printer": "kdp"}).message
