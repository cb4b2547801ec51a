"""A pasted list or a chosen file is shown as a table, which can be changed before it is used."""

from pathlib import Path

import yaml
from playwright.sync_api import expect

from editor_support import button, field, paste, settled

OWL, FOX = "An owl sees little by day and says less.", "The fox counts every hen but his own."


def cells(page):
    return page.locator(".reading tbody td:not(:first-child)")


def spec_of(page):
    settled(page)
    button(page, "Text").click()
    text = "\n".join(page.locator(".cm-line").all_text_contents())
    button(page, "Form").click()
    return yaml.safe_load(text)


def test_a_pasted_table_is_changed_and_then_joins_the_words_in_the_box(desk):
    page = desk.open("a.yaml", "message: Hot\nanswers: [{HAT: Cap}]\n")
    expect(field(page, "Words and clues")).to_have_value("HAT: Cap")
    field(page, "Words and clues").press("ControlOrMeta+End")
    rows = "Word\tClue\tSpanish\nox\tIt pulls\tbuey\ncat\tA pet\tgato\nhen\tIt lays\tgallina\n"
    paste(page, "Words and clues", f"{rows}ox\tIt pulls\tbuey")
    expect(page.locator(".reading [role=status]")).to_have_text("3 words, with 1 row left out.")
    field(page, "Use row 3").uncheck()
    field(page, "Column Spanish").select_option("Clue")
    expect(field(page, "Column Clue")).to_have_value("")
    button(page, "Use these").click()
    expect(field(page, "Words and clues")).to_have_value("HAT: Cap\nox: buey\ncat: gato")
    assert spec_of(page)["answers"] == [{"HAT": "Cap"}, {"ox": "buey"}, {"cat": "gato"}]


def test_two_readings_are_both_offered_and_cancel_changes_nothing(desk):
    page = desk.open("a.yaml", "kind: secret-message\nmessage: Hi\n")
    paste(page, "Words and clues", "said they were\nonce upon a time")
    expect(button(page, "The words “said”, “they”, “were”")).to_be_visible()
    expect(button(page, "Use these")).to_be_disabled()
    button(page, "Cancel").click()
    expect(field(page, "Words and clues")).to_have_value("")
    paste(page, "Words and clues", "said they were\nonce upon a time")
    button(page, "The phrase “said they were”").click()
    expect(cells(page)).to_have_text(["said they were", "once upon a time"])
    button(page, "Use these").click()
    expect(field(page, "Words and clues")).to_have_value("said they were\nonce upon a time")
    assert spec_of(page)["answers"] == ["said they were", "once upon a time"]


def test_a_chosen_file_keeps_its_reading_in_the_spec(desk):
    (desk.folder / "w.csv").write_text("Word,Clue\ngato,cat\nbuey,ox\nrata,rat\n")
    page = desk.open("a.yaml", "size: 4x4\n")
    for is_first in (True, False):
        button(page, "Choose a file: Words to hide").click()
        button(page, "w.csv").click()
        if is_first:
            field(page, "Use row 2").uncheck()
            field(page, "Column Clue").select_option("Word")
        expect(field(page, "Column Word")).to_have_value("clue")
        expect(field(page, "Use row 2")).not_to_be_checked()
        button(page, "Use these").click()
        expect(page.locator("#words .planted")).to_have_text(["CAT", "RAT"])
        expect(field(page, "Words to hide")).to_have_value("w.csv")


def test_quotations_pasted_into_a_book_wait_for_their_column(desk):
    page = desk.open("a.yaml", "title: T\npuzzles: [{board: [TE, AS]}]\n")
    button(page, "Add puzzles").click()
    field(page, "I have").select_option("from")
    page.get_by_role("radio", name="Acrostic").check()
    field(page, "Or paste").fill(f"Wer\tWas\nAnn\t{OWL}\nRay\t{FOX}")
    expect(page.locator(".reading")).to_contain_text("Choose which column holds the quotations.")
    field(page, "Column Was").select_option("Quotation")
    expect(page.locator(".reading .asking")).to_have_count(0)
    field(page, "Column Wer").select_option("Author")
    expect(page.locator(".reading td.unused")).to_have_count(0)
    field(page, "Use row 1").uncheck()
    button(page, "Add").click()
    expect(page.locator("#outline button")).to_have_count(2)
    assert spec_of(page)["puzzles"][1] == {"kind": "acrostic", "quote": FOX, "source": "Ray"}
    assert not list(Path(desk.folder).glob("pasted*"))


def test_a_pasted_email_gives_its_words_and_a_button_mends_their_spelling(desk):
    page = desk.open("a.yaml", "kind: secret-message\nmessage: Real\n")
    paste(page, "Words and clues", "Hi all,\n\nseperate\npeculiar *\nisland\n\nThanks\nSue x")
    expect(page.locator(".reading [role=status]")).to_have_text("3 words, with 3 rows left out.")
    button(page, "Use these").click()
    expect(button(page, "Change it to “separate”")).to_be_visible()
    button(page, "Change it to “separate”").click()
    expect(field(page, "Words and clues")).to_have_value("separate\npeculiar\nisland")


def test_an_email_pasted_into_kept_sheets_is_reviewed_too(desk):
    entry = "{mix: [word-search, scramble], words: [otter, heron]}"
    page = desk.open("a.yaml", f"loose_sheets: true\npuzzles: [{entry}]\n")
    field(page, "Words").select_text()
    paste(page, "Words", "Hi all,\n\n1. early\n2. earth\n3. eight\n\nThanks,\nJo")
    button(page, "Use these").click()
    expect(field(page, "Words")).to_have_value("early\nearth\neight")
