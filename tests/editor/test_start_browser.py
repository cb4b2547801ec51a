"""From the start screen to a PDF that is solved from its pages, with no Text tab."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

import cluepress
from crisscross_checker import runs_in, solutions
from editor_support import button, downloaded, field, paste, settled
from page_solvers import (
    read_crisscross,
    read_word_search,
    solve_cryptogram,
    solve_scramble,
    solve_secret_message,
    solve_word_search,
)
from support import can_trace, letters_of, page_texts, pages_of, printed, solve_from_page

CLUES = {"OTTER": "A swimmer", "HERON": "A wader", "WILLOW": "It weeps", "TOAD": "It hops"}
QUOTE = "Slow and steady wins the race, they say."


def drawn(page):
    expect(page.locator("#cards")).to_have_attribute("aria-busy", "false", timeout=60_000)


def acrostic_is_solved(page, sheet, key):
    answers = page.locator("#answers .word").evaluate_all("all => all.map(one => one.value)")
    assert solve_from_page(sheet, answers) == letters_of(QUOTE)
    assert all(letters_of(answer) in letters_of(key) for answer in answers) and "Aesop" in key


def cryptogram_is_solved(page, sheet, key):
    assert "".join(solve_cryptogram(sheet)) == letters_of(QUOTE) and QUOTE in key


def word_search_is_solved(page, sheet, key):
    grid, beneath = read_word_search(sheet)
    assert sorted(beneath.split()) == sorted(CLUES)
    assert [len(places) for places in solve_word_search(grid, CLUES).values()] == [1] * len(CLUES)


def crisscross_is_solved(page, sheet, key):
    rows, _, beneath = read_crisscross(sheet)
    assert list(solutions(runs_in(rows), list(CLUES), {}))
    assert all(clue in beneath for clue in CLUES.values())


def scramble_is_solved(page, sheet, key):
    found, _ = solve_scramble(
        sheet, lambda jumble: [w for w in CLUES if sorted(w) == sorted(jumble)]
    )
    assert sorted(found) == sorted(CLUES) and re.findall(r"\d\. ?([A-Z]+)", key) == found


def secret_message_is_solved(page, sheet, key):
    assert solve_secret_message(sheet, CLUES) == "WELLDONE" and "Well done!" in key


def word_grid_is_solved(page, sheet, key):
    tiles = [s for s in printed(sheet) if s.text.isalpha() and len(s.text) <= 2]
    largest = [s for s in tiles if s.size == max(tile.size for tile in tiles)]
    tops = sorted({s.y for s in largest}, reverse=True)
    rows = [[s.text for s in sorted(largest, key=lambda s: s.x) if s.y == top] for top in tops]
    assert all(can_trace(rows, word) and word in key for word in CLUES)


CHECKS = {
    "Acrostic": acrostic_is_solved,
    "Cryptogram": cryptogram_is_solved,
    "Word search": word_search_is_solved,
    "Crisscross": crisscross_is_solved,
    "Word scramble": scramble_is_solved,
    "Secret message": secret_message_is_solved,
    "Word grid": word_grid_is_solved,
}


def test_every_kind_has_a_check_and_a_picture(desk, check_access):
    page = desk.open()
    drawn(page)
    assert {*page.locator("#cards li:visible button").all_inner_texts()} == {*CHECKS, "Book"}
    expect(page.locator("#cards li:visible img")).to_have_count(len(CHECKS) + 1)
    check_access(page)


@pytest.mark.parametrize("card", CHECKS)
def test_from_the_start_screen_to_a_solved_sheet(desk, card):
    page = desk.open()
    if card in ("Acrostic", "Cryptogram"):
        field(page, "Your quotation").fill(QUOTE)
        page.get_by_label("Who said it").fill("Aesop")
    else:
        field(page, "Your words").fill("\n".join(f"{w.lower()}: {c}" for w, c in CLUES.items()))
    field(page, "Heading").fill("Friday: fun")
    button(page, card).click()
    settled(page)
    expect(page.locator("#file-name")).to_have_text(f"Friday fun {card.lower()}.yaml")
    sheet, *keys = pages_of(downloaded(page))
    assert "Friday: fun" in page_texts(sheet)[0]
    CHECKS[card](page, sheet, " ".join(page_texts(keys[-1])[0].split()))


@pytest.mark.parametrize("has_clues", [True, False])
def test_a_sets_scramble_prints_the_clues_that_its_card_showed(desk, has_clues):
    page = desk.open()
    lines = [f"{word}: {clue}" if has_clues else word for word, clue in CLUES.items()]
    field(page, "Your words").fill("\n".join(lines))
    button(page, "One of each").click()
    expect(button(page, "Make the sheets")).to_be_visible()
    expect(page.locator("#set-clues")).to_be_visible(visible=has_clues)
    button(page, "Make the sheets").click()
    settled(page)
    scramble = next(text for text in page_texts(downloaded(page)) if "Word Scramble" in text)
    assert [clue in " ".join(scramble.split()) for clue in CLUES.values()] == [has_clues] * len(
        CLUES
    )


def test_a_pasted_list_becomes_a_set_without_the_kind_that_fails_and_is_kept(desk, check_access):
    page = desk.open()
    paste(page, "Your words", "Word\tMeaning\notter\tA swimmer\nquip\tA joke, or a pun")
    button(page, "Use these").click()
    listed = "otter: A swimmer\nquip: A joke, or a pun"
    expect(field(page, "Your words")).to_have_value(listed)
    expect(button(page, "Acrostic")).to_be_hidden()
    expect(page.locator("#crisscross-about")).to_contain_text(re.compile("quip", re.I))
    drawn(page)
    check_access(page)
    field(page, "Heading").fill("Week 1")
    field(page, "For").select_option("children")
    field(page, "On").select_option("a4")
    button(page, "One of each").click()
    page.locator("#new-set").get_by_label("Word grid").uncheck()
    page.get_by_label("Print them on the word scramble").uncheck()
    check_access(page)
    button(page, "Make the sheets").click()
    settled(page)
    expect(field(page, "Words")).to_have_value(listed)
    expect(field(page, "Difficulty").locator(":checked")).to_have_text("Easy (not set)")
    page.locator("#key").select_option(label="In a second file")
    files = []
    page.on("download", lambda file: files.append(file))
    button(page, "Download PDF").click()
    expect(page.locator("#toast")).to_contain_text("Week 1 puzzles.pdf and Week 1 puzzles-key.pdf")
    while len(files) < 2:
        page.wait_for_event("download")
    sheets, keys = (file.path().read_bytes() for file in files)
    titles = [re.search(r"Week 1: ((?:Word )?\w+)", text)[1] for text in page_texts(sheets)]
    assert titles == ["Word Search", "Cryptogram", "Word Scramble"]
    assert "A joke" not in page_texts(sheets)[2] and "QUIP" in " ".join(page_texts(keys))
    assert round(pypdfium2.PdfDocument(sheets)[0].get_width()) == 595
    page.locator("#home").click()
    expect(field(page, "Your words")).to_have_value(listed)
    expect(page.get_by_role("link", name="Week 1 puzzles.yaml")).to_contain_text("Set")
    expect(field(page, "Heading")).to_have_value("Week 1")
    field(page, "Your quotation").fill(QUOTE)
    expect(field(page, "Heading")).to_have_value("")
    expect(field(page, "On")).to_have_value("a4")


def test_a_list_is_taken_from_a_file_which_is_not_kept(desk):
    page = desk.open()
    field(page, "Your words").fill("old")
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file: Your words").click()
    chooser.value.set_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": b"word\nelm\noak\n"}
    )
    button(page, "Use these").click()
    expect(field(page, "Your words")).to_have_value("elm\noak")
    assert not list(desk.folder.iterdir())


def test_a_topic_becomes_a_mixed_book_and_its_cover_in_five_choices(desk, check_access):
    page = desk.open()
    field(page, "Your topic").select_option(label="Birds")
    button(page, "Book").click()
    expect(page.locator("#new-book-note")).to_contain_text("enough for 2 volumes")
    check_access(page)
    button(page, "Make the book").click()
    interior, cover = (desk.folder / name for name in ("interior.pdf", "cover.pdf"))
    interior.write_bytes(downloaded(page))
    cover.write_bytes(downloaded(page, "Download the cover"))
    found = cluepress.preflight(interior, "kdp") + cluepress.preflight(
        cover, "kdp", cover_of=interior
    )
    assert [one for one in found if one.severity != "note"] == []
    text, outside = (" ".join(page_texts(pdf.read_bytes())) for pdf in (interior, cover))
    for title in ("Acrostic", "Word Grid", "Word Search", "Crisscross", "Cryptogram", "Scramble"):
        assert title in text
    assert "Birds Puzzles" in text and "24 puzzles" in outside
    assert not re.search("Your Name|My Puzzle Book|Part One", text + outside, re.I)


def test_a_book_of_ones_own_quotations_starts_by_asking_for_them(desk):
    page = desk.open()
    button(page, "Book").click()
    field(page, "Puzzles from").select_option("own")
    field(page, "Book’s title").fill("Sayings")
    field(page, "Printed by").select_option(label="My own printer")
    button(page, "Make the book").click()
    field(page, "I have").select_option("from")
    page.get_by_role("radio", name="Cryptogram").check()
    field(page, "Or paste").fill(f"Quotation\tSource\n{QUOTE}\tAesop")
    expect(page.locator("#supply-reading")).to_contain_text("1 puzzle")
    button(page, "Add").click()
    expect(page.locator("#verdict")).to_contain_text("No mistakes")
    assert QUOTE in " ".join(" ".join(page_texts(downloaded(page))).split())


def test_a_file_that_is_not_there_yet_starts_at_the_start_screen(desk):
    page = desk.start(desk.folder / "week.yaml")
    button(page, "Word search").click()
    expect(field(page, "Title")).to_have_value("My Word Search")
    assert [path.name for path in desk.folder.glob("*.yaml")] == ["week.yaml"]
