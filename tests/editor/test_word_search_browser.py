"""A word search's workbench, used in Chromium."""

from playwright.sync_api import expect

from editor_support import button, downloaded_text, field, settled


def type_over(page, label, text):
    field(page, label).fill(text)
    page.keyboard.press("Enter")
    settled(page)


def test_a_chosen_word_and_clue_are_changed_and_the_grid_is_kept(desk):
    page = desk.open("a.yaml", "kind: word-search\ntopic: birds\nhints: clues\n")
    type_over(page, "Word 1", "piano")
    page.get_by_role("button", name="Drop the clue").click()
    expect(field(page, "Clue 1")).not_to_have_value("")
    button(page, "Keep this grid").click()
    expect(button(page, "Grid is kept")).to_be_disabled()
    letters = page.locator("#search-grid").text_content()
    type_over(page, "Clue 1", "It has 88 keys")
    printed = " ".join(" ".join(downloaded_text(page)).split())
    assert "It has 88 keys (5)" in printed and "1. PIANO" in printed
    expect(page.locator("#search-grid")).to_have_text(letters)
    button(page, "Make another grid").click()
    page.get_by_role("button", name="Replace it").click()
    expect(button(page, "Keep this grid")).to_be_enabled()
    expect(page.locator("#search-grid")).not_to_have_text(letters)
