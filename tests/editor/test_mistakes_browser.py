"""Act on mistakes in a browser, without the Text tab."""

from pathlib import Path

from playwright.sync_api import expect

from editor_support import SMALL, button, field, save, settled

BOOK = """\
loose_sheets: true
puzzles:
  - section: Owls 🙂
  - {kind: scramble, topic: bees, count: 9}
  - {kind: cryptogram, from: sayings.csv}
"""


def test_a_books_mistakes_are_mended_by_their_buttons_and_boxes(desk, check_access):
    rows = "Haste makes waste in every trade,A stitch in time saves nine of them\n"
    rows += "Look well before you leap a wall,Many hands make light work of a job\n"
    Path(desk.folder, "sayings.csv").write_text(rows)
    page = desk.open("book.yaml", BOOK)
    problems = page.locator("#problems")
    expect(page.locator("#verdict")).to_have_text("3 mistakes to mend")
    expect(problems).to_contain_text("sayings.csv")
    button(problems, "Section").click()
    expect(field(page.locator("#entry"), "Section")).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("Bees")
    page.keyboard.press("Escape")
    expect(page.locator("#verdict")).to_have_text("2 mistakes to mend")
    problems.get_by_role("button", name="Take “Haste makes").click()
    expect(page.locator("#verdict")).to_have_text("1 mistake to mend")
    button(problems, "Change “How many puzzles”").click()
    expect(field(page.locator("#entry"), "How many puzzles")).to_have_value("9")
    check_access(page)
    button(page, "Done").click()
    button(problems, "Make only as many as there are").click()
    expect(page.locator("#workbench-summary")).to_have_text("6 puzzles")
    expect(problems.locator(".error")).to_have_count(0)
    expect(page.locator("#outline h3")).to_contain_text("Bees")


def test_a_puzzle_of_a_book_has_boxes_of_its_own(desk):
    text = (
        "puzzles:\n  - {kind: scramble, words: [planet]}\n  - {kind: scramble, words: [garden]}\n"
    )
    page = desk.open("book.yaml", text)
    page.locator("#outline [data-index='1']").click()
    button(page, "Change…").click()
    field(page.locator("#entry"), "Words").fill("rocket")
    button(page, "Done").click()
    expect(page.locator("#clues")).to_contain_text("ROCKET")
    save(page)
    saved = Path(desk.folder, "book.yaml").read_text()
    assert saved.replace("lock: true\n", "") == text.replace("garden", "rocket")


def test_advice_leads_to_the_boxes_and_rows_that_it_names(desk):
    page = desk.open("a.yaml", "kind: cryptogram\ntopic: zzzz\n")
    button(page.locator("#problems"), "“Books to quote from”").click()
    expect(field(page, "Books to quote from")).to_be_focused()
    page = desk.open("b.yaml", SMALL.replace("disguises", "🎭"))
    settled(page)
    page.locator("#problems .error").get_by_role("button", name="Workbench").click()
    expect(page.locator("#answers .word").nth(1)).to_be_focused()
