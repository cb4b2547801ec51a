"""axe-core finds nothing serious in any form, workbench or dialog of an open file."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cluepress
from cluepress.kinds.registry import all_kinds
from editor_support import button, field, settled

UNFOLD = "document.querySelectorAll('#form details').forEach(one => one.open = true)"
BOOK = "title: T\npuzzles: [{section: One}, {quote: Haste makes waste.}, {board: [TE, AS]}]\n"
OF_THE_START_SCREEN = {"new-book", "new-set"}  # The start screen's own tests check these.


@pytest.mark.parametrize("kind", list(all_kinds()), ids=lambda kind: kind.name)
def test_a_kinds_form_and_workbench(desk, check_access, kind):
    page = desk.open("a.yaml", kind.starter())
    settled(page)
    page.evaluate(UNFOLD)
    check_access(page)


def test_a_books_form_and_workbench(desk, check_access):
    page = desk.open("a.yaml", BOOK)
    page.locator("#outline [data-index='0']").click()
    field(page, "Clue A").fill("Refused 😀")
    button(page, "Cover").click()
    expect(page.locator(".refused")).to_be_visible()
    expect(page.locator("#cover img")).to_be_visible()
    page.evaluate(UNFOLD)
    check_access(page)


def test_every_dialog(desk, check_access):
    checked = set(OF_THE_START_SCREEN)

    def check(id, holding):
        expect(page.locator(f"#{id}[open] {holding}").first).to_be_visible()
        check_access(page)
        checked.add(id)
        page.keyboard.press("Escape")

    (desk.folder / "words.csv").write_text("Word,Clue\nwheat,A grain\n", encoding="utf-8")
    page = desk.open("a.yaml", "quote: Haste makes waste.\n")
    button(page, "Find a word for A").click()
    check("finder", "li")
    page.evaluate(UNFOLD)
    for dialog, holding in (("choices", "li"), ("review", "td")):
        button(page, "Choose a file: Answers to use").click()
        if dialog == "review":
            button(page, "words.csv").click()
        check(dialog, holding)
    page.locator("#file-menu summary").click()
    button(page, "Rename…").click()
    check("naming", "input")
    desk.open("b.yaml", BOOK)
    page.locator("#outline h3 button").click()
    check("section", "input")
    button(page, "Add puzzles").click()
    field(page, "I have").select_option("from")
    page.get_by_role("radio", name="Acrostic").check()
    field(page, "Or paste").fill("Quotation,Source\nEat,Ann\n,Nobody")
    expect(page.locator("#adding td").first).to_be_visible()
    button(page, "Add").click()
    check("adding", "#adding-fault li")
    desk.open("c.yaml", "puzzles:\n  - {kind: wordgrid, size: huge}\n")
    page.locator("#problems button.place").click()
    check("entry", "select")

    sources = (
        p for p in Path(cluepress.__file__).parent.rglob("*") if p.suffix in (".html", ".js")
    )
    dialog_id = re.compile(r'(?:<dialog id=|"dialog", \{ id: )"([\w-]+)')
    assert {id for path in sources for id in dialog_id.findall(path.read_text("utf-8"))} == checked
