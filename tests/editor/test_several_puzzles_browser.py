"""The buttons for a class set, split boards and a book with faults, in a browser."""

from playwright.sync_api import expect

from editor_support import button, downloaded_text, field, settled


def test_a_class_set_takes_a_clue(desk, check_access):
    page = desk.open("a.yaml", "kind: scramble\nwords: [otter, heron]\ncount: 3\n")
    field(page, "Clue 1").fill("It swims")
    assert " ".join(downloaded_text(page)).count("It swims") == 3
    check_access(page)


def test_split_boards_are_rolled_and_kept(desk, check_access):
    page = desk.open("a.yaml", "size: 3x3\nhide: [jumping, fox, vest, whack]\nsplit: true\n")
    settled(page)
    board = page.locator("#board").text_content()
    button(page, "Roll them all again").click()
    expect(page.locator("#board")).not_to_have_text(board)
    check_access(page)
    button(page, "Keep these boards").click()
    page.get_by_role("button", name="Keep them").click()
    page.locator("#outline button").last.click()
    expect(button(page, "Make again")).to_be_enabled()


def test_a_missing_spreadsheet_is_removed(desk, check_access):
    page = desk.open("a.yaml", "puzzles: [{board: [TE, AS]}, {kind: acrostic, from: gone.csv}]")
    settled(page)
    check_access(page)
    page.locator("#outline button", has_text="gone.csv").click()
    expect(page.locator("#verdict")).not_to_contain_text("to mend")


def test_a_refused_clue_stays_in_its_box_until_escape(desk):
    page = desk.open("a.yaml", "puzzles: [{quote: Haste makes waste.}]")
    page.locator("#outline button").last.click()
    settled(page)
    clue = field(page, "Clue A")
    bundled = clue.input_value()
    clue.fill("A long clue 😀")
    clue.press("Enter")
    expect(page.locator("#toast")).to_contain_text("font")
    settled(page)
    expect(clue).to_have_value("A long clue 😀")
    clue.press("Escape")
    expect(clue).to_have_value(bundled)


def test_a_changed_word_keeps_its_row_and_the_cursor_in_a_book(desk):
    page = desk.open("a.yaml", "lock: true\npuzzles: [{kind: crisscross, topic: birds}]\n")
    page.locator("#outline button").last.click()
    rows = page.locator("#clues li")
    expect(rows.first).to_be_visible()

    def words():
        settled(page)
        return rows.evaluate_all("all => all.map(row => row.children[2].value)")

    before = words()
    rows.nth(3).get_by_label(f"Word {before[3]}").fill("nestlings")
    page.keyboard.press("Tab")
    page.get_by_role("button", name="Drop the clue").click()
    expect(field(page, "Word nestlings")).to_be_visible()
    assert words() == [*before[:3], "nestlings", *before[4:]]
    expect(rows.nth(3).locator("textarea")).to_be_focused()
