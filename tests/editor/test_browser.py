"""A user's jobs in the editor, done in a browser."""

import re
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from editor_support import (
    SMALL,
    button,
    downloaded,
    editing,
    field,
    replace_text,
    save,
    settled,
    type_at_end,
    words,
)

QUOTE = (
    "It is a truth universally acknowledged, that a single man in possession of a good "
    "fortune, must be in want of a wife."
)


@pytest.fixture
def address(spec):
    """That of the real command."""
    with editing(spec) as (printed, _):
        yield printed


def test_a_whole_job_from_nothing_to_a_pdf(page, address, spec, cli):
    page.goto(address)
    page.get_by_role("button", name=re.compile("^Acrostic")).click()
    button(page, "Text").click()
    code = field(page, "Spec text")
    replace_text(page, f"# For Friday\nkind: acrostic\nquote: {QUOTE}")
    page.keyboard.type("\nsource: (Jane) Austen, Pride  # check this\n")
    expect(page.locator("#initials")).to_contain_text("They spell “Austen, Pride”")
    settled(page)
    button(page, "Keep these answers").click()
    expect(code).to_contain_text("answers:")

    before = words(page)
    button(page, "Lock B").click()
    button(page, "Compose the unlocked").click()
    expect(page.locator("#toast")).to_contain_text("keeping 1")
    after = words(page)
    assert after[1] == before[1] and after != before
    button(page, "Undo").click()
    assert words(page) == before
    expect(button(page, "Lock B")).to_have_attribute("aria-pressed", "true")

    picture = page.get_by_alt_text("Page 1")
    old_picture = picture.get_attribute("src")
    field(page, "Clue B").fill("My own clue: #1")
    page.keyboard.press("Enter")
    expect(code).to_contain_text('clue: "My own clue: #1"')
    expect(picture).not_to_have_attribute("src", old_picture)

    type_at_end(page, "title: Pride: a puzzle")
    expect(page.locator("#problems")).to_contain_text('title: "Pride: a puzzle"')
    expect(page.locator(".cm-lintRange-error").first).to_be_visible()
    expect(picture).to_be_visible()
    for _ in ": a puzzle":
        page.keyboard.press("Backspace")
    expect(page.locator("#problems .error")).to_have_count(0)
    page.locator("#layout").select_option("newspaper")

    save(page)
    pdf = downloaded(page)
    saved = spec.read_text(encoding="utf-8")
    assert all(part in saved for part in ("# For Friday", "# check this", "layout: newspaper"))
    built = spec.with_suffix(".pdf")
    assert cli("build", spec, "-o", built).exit_code == 0
    assert pdf == built.read_bytes()


def test_markup_stays_text_and_a_bank_word_mends_a_gap(open_editor):
    markup = "<script>window.ran = 1</script><img src=x onerror=window.ran=1>"
    page = open_editor(SMALL.replace("Costume-ball disguises", markup) + "<b>bold</b>: 1\n")
    expect(field(page, "Clue B")).to_have_value(markup)
    expect(page.locator("#problems")).to_contain_text("<b>bold</b>")
    assert page.locator("main script, img[onerror], #problems b").count() == 0
    assert page.evaluate("window.ran") is None

    field(page, "Answer A").fill("WHET")
    page.keyboard.press("Enter")
    expect(page.locator("#letters")).to_contain_text("Unused A")
    button(page, "Find a word for A").click()
    page.locator("#fitting").get_by_role("button", name=re.compile("^WHEAT ")).click()
    button(page, "Go ahead").click()
    expect(page.locator("#letters")).to_contain_text("All 15 are used")


def test_a_wrongly_indented_line_is_named(open_editor):
    page = open_editor(SMALL)
    for text, line in (
        ("kind: acrostic\nquote: >\n  Haste makes\nwaste.\n", 4),
        ("kind: acrostic\n title: Mine\nquote: Haste makes waste.\n", 2),
        ("quote: >\n  Haste makes waste.\n  source: Anon\nanswers: [WHEAT]\n", 3),
    ):
        replace_text(page, text)
        said = page.locator("#problems li", has=button(page, f"Line {line}"))
        expect(said.first).to_contain_text(re.compile("indent|space", re.I))


def test_a_word_grid_completes_traces_and_rolls(open_editor):
    page = open_editor("kind: wordgrid\nboard: [TEAS, RINL, OPQuE, DMAT]\n")
    page.locator("#words").get_by_role("button", name="TEA", exact=True).hover()
    expect(page.locator("#board polyline")).to_have_attribute("points", "5,5 15,5 25,5")
    type_at_end(page, "spel")
    page.get_by_role("option", name="spelling", exact=True).click()
    page.locator("#code").get_by_role("option", name="uk").click()
    expect(field(page, "Spec text")).to_contain_text("spelling: uk")
    button(page, "Roll again").click()
    page.get_by_role("button", name="Roll another").click()
    button(page, "Keep this board").click()
    expect(button(page, "Board is kept")).to_be_disabled()
    expect(field(page, "Spec text")).not_to_contain_text("TEAS")


def test_a_book_shows_any_puzzle_and_completes_inside_its_list(open_editor):
    page = open_editor("kind: book\npuzzles:\n  - kind: wordgrid\n    size: 3x3\n    count: 8")
    expect(page.locator("#outline button").last).to_contain_text("p. ")
    page.locator("#outline button").last.click()
    expect(page.locator("#chosen-title")).to_have_text("Word Grid 8")
    expect(page.locator("#board")).to_be_visible()
    type_at_end(page, "\nthem")
    expect(page.get_by_role("option", name="theme", exact=True)).to_be_visible()


def test_the_running_command_needs_its_token_and_its_own_host(spec):
    with editing(spec) as (address, _):
        parts = urlsplit(address)

        def status(path, host):
            connection = HTTPConnection(parts.netloc)
            connection.request("GET", path, headers={"Host": host})
            with connection.getresponse() as response:
                return response.status

        assert status(f"/?{parts.query}", parts.netloc) == 200
        assert status("/", parts.netloc) == 403
        assert status(f"/?{parts.query}", f"other.test:{parts.port}") == 403


def test_typing_over_a_selection_keeps_to_the_pages_policy(open_editor, spec):
    """The `page` fixture fails the test if the policy is broken."""
    page = open_editor(SMALL)
    for put in (page.keyboard.type, page.keyboard.insert_text):
        replace_text(page, SMALL)
        settled(page)
        page.keyboard.press("ControlOrMeta+a")
        put("quote: Eat")
        save(page)
        assert spec.read_text("utf-8") == "quote: Eat"


def test_the_verdict_fits_a_narrow_window(open_editor):
    page = open_editor(SMALL + "odd: 1\n", form=True)
    page.set_viewport_size({"width": 1000, "height": 700})
    verdict = page.locator("#verdict")
    expect(verdict).to_have_text("1 mistake to mend")
    assert verdict.bounding_box()["height"] < 30
    for part in (verdict, page.locator("#spec .bar")):
        assert part.evaluate("one => one.scrollWidth <= one.clientWidth")
