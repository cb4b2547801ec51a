import pytest

from cluepress.base.diagnostics import CluepressError
from cluepress.base.printers import INCH, PRINTERS, printer

A4 = (595.276, 841.89)


@pytest.mark.parametrize("name", PRINTERS)
def test_every_printer_takes_the_usual_trims(name):
    rules = printer(name)
    assert rules.name == name
    assert {"6x9in", "8.5x11in"} <= set(rules.trim_names())
    assert rules.has_trim(432, 648) and rules.has_trim(*A4)
    assert not rules.has_trim(648, 432) and not rules.has_trim(435, 648)
    assert (rules.min_type, rules.min_line, rules.min_grey, rules.bleed) == (7, 0.75, 0.1, 9)
    assert rules.last_page_blank == (name == "ingram")


@pytest.mark.parametrize(
    ("name", "size", "limits"),
    [
        ("kdp", (432, 648), (24, 828)),
        ("kdp", (612, 792), (24, 590)),
        ("kdp", A4, (24, 780)),
        ("kdp", (100, 100), (24, 828)),
        ("ingram", (612, 792), (18, 1200)),
        ("lulu", (612, 792), (32, 800)),
    ],
)
def test_page_limits(name, size, limits):
    assert printer(name).page_limits(*size) == limits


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
    assert printer("kdp").spine_text_clearance == 4.5
    assert printer("kdp").barcode == printer("lulu").barcode == pytest.approx((144, 86.4))
    assert printer("ingram").barcode == (126, 72)


def test_unknown_printer_gets_a_suggestion():
    with pytest.raises(CluepressError, match="Did you mean `ingram`"):
        printer("ingrams")
