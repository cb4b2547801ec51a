"""Puzzles are added to a book from whatever the user has."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from editor_support import button, downloaded_text, field
from editor_user import Tab
from support import frozen

WORDS = ["holly", "sleigh", "tinsel", "candy cane", "wreath", "carol"]
BOOK = "title: T\npaper: a4\nlock: true\npuzzles:\n  - {kind: scramble, topic: sea, count: 3}\n"


def puzzles(path):
    """Leave out each `motif`, which is frozen only if it is not the book's."""
    return [puzzle | {"motif": ""} for puzzle in frozen(path)["puzzles"]]


def test_a_list_a_quotation_and_a_sheet_go_into_the_books_own_text(desk, check_access):
    sheet = "kind: scramble\ntitle: Betty\nlayout: worksheet\npaper: letter\nwords: [cake, party]\n"
    (desk.folder / "betty.yaml").write_text(sheet, encoding="utf-8")
    page = desk.open("a.yaml", BOOK)

    def add(count):
        button(page, "Add").click()
        expect(page.locator("#workbench-summary")).to_have_text(f"{count} puzzles")
        button(page, "Add puzzles").click()

    button(page, "Add puzzles").click()
    expect(field(page, "Which")).to_have_value("sea")
    expect(field(page, "How many")).to_have_value("1")
    add(4)
    field(page, "I have").select_option(label="A list of words")
    field(page, "The list’s title").fill("Christmas")
    field(page, "The words").fill("\n".join(WORDS))
    page.get_by_role("checkbox", name="Crisscross").check()
    check_access(page)
    add(6)
    field(page, "I have").select_option(label="A quotation")
    field(page, "The quotation").fill("Slow and steady wins the race, as the old story tells us.")
    field(page, "Who said it").fill("Aesop")
    add(7)
    field(page, "I have").select_option(label="A sheet from this folder")
    expect(field(page, "Which").locator("option")).to_have_text(["betty.yaml"])
    add(8)
    button(page, "Cancel").click()
    added = yaml.safe_load((desk.folder / "a.yaml").read_text("utf-8"))["puzzles"][2:]
    assert [entry.get("words") for entry in added] == [WORDS, WORDS, None, ["cake", "party"]]
    assert added[2]["source"] == "Aesop" and "paper" not in added[3]
    text = " ".join(downloaded_text(page))
    assert all(part in text for part in ("Christmas", "CANDY CANE", "Aesop", "Betty"))


@pytest.mark.parametrize("kind", ["Word search", "Crisscross"])
def test_pasted_rows_of_one_word_make_one_puzzle(desk, kind):
    page = desk.open("a.yaml", "puzzles: []\n")
    field(page, "I have").select_option(label="A spreadsheet")
    page.get_by_role("radio", name=kind).check()
    field(page, "Or paste").fill("\n".join(WORDS[:3]))
    expect(page.locator("#adding td").first).to_be_visible()
    button(page, "Add").click()
    expect(field(page, "The words")).to_have_value("\n".join(WORDS[:3]))
    button(page, "Add").click()
    expect(page.locator("#clues .word")).to_have_count(3)
    assert len(puzzles(desk.folder / "a.yaml")) == 1 and not list(desk.folder.glob("pasted*"))


@pytest.mark.parametrize(("chosen", "place"), [(1, 1), (3, 3), (4, 5), (6, 7)])
def test_puzzles_follow_the_chosen_one_or_its_whole_file_or_class_set(folder, chosen, place):
    Path("rows.csv").write_text("title,size\nA,3x3\nB,3x3\n", encoding="utf-8")
    more = "  - {kind: wordgrid, from: rows.csv}\n  - {kind: scramble, words: [cat], count: 2}\n"
    tab = Tab(text=BOOK + more)
    before, id = puzzles(tab.path), tab.view(chosen)["collection"]["puzzle"]["id"]
    reply = tab.act("add", value="sea", key="topic", kinds=["scramble"], count=1, after=id)
    after = puzzles(tab.path)
    assert reply["chosen"] == place and after.pop(place) not in before
    assert after == before and "rows.csv" in tab.text


@pytest.mark.parametrize(
    ("pasted", "is_list"),
    [
        ("Word\nholly\ncandy cane", True),
        ("Word\tClue\nholly\tPrickly\nelf\tHelper", True),
        ("Title\tWords\nPets\tcat, dog\nBirds\towl, hen", False),
        ("Words\ncat, dog, fish\nowl, hen, emu", False),
        ("Haste makes waste.\nLook before you leap.", False),
    ],
)
def test_only_rows_of_one_word_are_a_list(folder, pasted, is_list):
    table = Tab(text=BOOK).post("form/read", kind="word-search", paste=pasted)
    assert table["noun"] == ("word" if is_list else "puzzle")
