"""A crisscross's words and clues can be changed in the editor."""

from playwright.sync_api import expect

from editor_support import button, field, settled


def test_a_topic_s_clue_and_word_are_changed_and_the_grid_is_kept(desk):
    page = desk.open("birds.yaml", "kind: crisscross\ntopic: birds\n")
    expect(field(page, "Clue 2")).not_to_be_empty()
    settled(page)
    field(page, "Clue 2").fill("My own: clue")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Changed the clue.")).to_be_visible()
    settled(page)
    button(page, "Keep this grid").click()
    expect(button(page, "Grid is kept")).to_be_disabled()
    field(page, "Word 1").fill("feathered")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Drop the clue").click()
    expect(button(page, "Keep this grid")).to_be_enabled()
    settled(page)
    expect(field(page, "Clue 2")).to_have_value("My own: clue")
    field(page, "Clue 1").focus()
    expect(page.locator("#crisscross-grid rect.on")).to_have_count(len("feathered"))
