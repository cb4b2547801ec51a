"""The form, used in Chromium as a teacher would."""

import re

from playwright.sync_api import expect

from editor_support import (
    SMALL,
    button,
    downloaded_text,
    field,
    save,
    settled,
    type_at_end,
)

GRID = "kind: wordgrid\nboard: [TE, AS]\n"


def text_of(page):
    button(page, "Text").click()
    return field(page, "Spec text")


def test_the_other_screens_are_accessible(desk, check_access):
    page = desk.open("a.yaml", SMALL + "paper: a44\nodd: 1\n")
    page.locator("#problems").get_by_role("button", name="Paper").click()
    expect(page.locator("#paper:focus")).to_have_value("a44")
    page.locator("#problems").get_by_role("button", name="Line 13").click()
    expect(field(page, "Spec text")).to_be_focused()
    check_access(page)
    button(page, "Find a word for A").click()
    check_access(page)
    desk.open("d.yaml", "quote: Plead, Mim.\ninitials: DL\nanswers: [DAME, LIMP]\n")
    page.locator("#answers .replace").first.click()
    expect(page.locator("#choices")).to_be_visible()
    check_access(page)
    desk.open("b.yaml", "puzzles: [{board: [TE, AS]}]")
    button(page, "Form").click()
    page.locator("#outline button").last.click()
    button(page, "Cover").click()
    settled(page)
    check_access(page)
    button(page, "Add puzzles").click()
    check_access(page)
    expect(desk.open("c.yaml", "%PDF").locator("#unreadable")).to_contain_text("This is a PDF")
    check_access(page)
    check_access(desk.open("../a.yaml"))


def test_typing_in_a_field_is_one_step_and_a_mistake_names_the_field(desk):
    page = desk.open("a.yaml", GRID + "title: Old  # kept\n")
    title = field(page, "Title")
    title.fill("New ")
    expect(page.locator("#saved")).to_have_text("Saved")
    page.keyboard.type("name")
    field(page, "How many puzzles").fill("lots")
    page.locator("#problems").get_by_role("button", name="How many puzzles").click()
    expect(field(page, "How many puzzles")).to_be_focused()
    expect(title).to_have_value("New name")
    button(page, "Undo").click()
    button(page, "Undo").click()
    expect(title).to_have_value("Old")
    expect(page.locator("#saved")).to_have_text("Saved")


def test_one_undo_takes_back_the_text_and_the_lock_in_turn(desk, check_access):
    page = desk.open("a.yaml", "puzzles: [{section: Old}, {quote: Haste makes waste.}]")
    page.locator("#outline button").last.click()
    settled(page)
    clue, section = field(page, "Clue A"), page.locator("#outline h3")
    bundled = clue.input_value()
    for typed in ("First", "Second"):
        clue.fill(typed)
        page.keyboard.press("Enter")
    section.click()
    field(page, "Its title").fill("New")
    check_access(page)
    page.keyboard.press("Enter")
    expect(section).to_contain_text("New")
    for _ in range(3):
        button(page, "Undo").click()
    expect(section).to_contain_text("Old")
    expect(clue).to_have_value(bundled)
    expect(page.locator("#saved")).to_have_text("Saved")
    button(page, "Redo").click()
    expect(clue).to_have_value("First")


def test_a_list_is_brought_from_elsewhere_and_the_board_grows_to_it(desk):
    page = desk.open("a.yaml", "size: 3x3\n")
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file: Words to hide").click()
    words = {"name": "1. Week.txt", "mimeType": "text/plain", "buffer": b"jumping\nfox\nvest\n"}
    chooser.value.set_files(words)
    button(page, "Use these").click()
    page.get_by_role("button", name="Grow to").click()
    expect(page.locator("#words .planted")).to_have_text(["JUMPING", "FOX", "VEST"])


def test_a_book_speaks_of_boxes_and_puzzles_and_keeps_the_dialog_for_a_bad_row(desk):
    page = desk.open("a.yaml", "title: T\npuzzles: [{board: [TE, AS]}]\n")
    button(page, "Add puzzles").click()
    field(page, "I have").select_option("from")
    page.get_by_role("radio", name="Acrostic").check()
    rows = b"Quotation,Source\nHaste makes waste.,Zzz\n,No\nSlow and steady wins the race.,Qqq\n"
    field(page, "File").set_input_files({"name": "q.csv", "mimeType": "text/csv", "buffer": rows})
    field(page, "New section").fill("Mine")
    button(page, "Add").click()
    expect(page.locator("#adding-fault")).to_contain_text("Row 3: “Quotation” is missing.")
    button(page, "Add only the 2 good rows").click()
    expect(page.locator("#outline h3")).to_contain_text("Mine")
    problems = page.locator("#problems")
    expect(problems).to_contain_text(re.compile("Details.*Puzzle 2: .*Puzzle 3: "))
    expect(problems).not_to_contain_text(re.compile("cluepress|Line"))
    page.locator("#form summary", has_text="Cover").click()
    field(page, "Picture file").fill("a.png")
    field(page, "Full-page picture file").fill("b.png")
    expect(problems).to_contain_text("“Full-page picture file” fills the front")
    expect(page.locator("#verdict")).to_have_text("1 mistake to mend")
    expect(problems.get_by_role("button", name="2 puzzles")).to_be_hidden()


def test_the_chosen_puzzle_stays_in_view_when_its_workbench_opens(desk):
    page = desk.open("a.yaml", "puzzles:\n" + "- board: [TE, AS]\n" * 16)
    page.locator("#outline button").last.click()
    expect(page.locator("#grid")).to_be_visible()
    expect(page.locator("#outline [aria-current=true]")).to_be_in_viewport()


def test_an_empty_box_that_is_needed_is_named(desk):
    page = desk.open("a.yaml", "kind: secret-message\nanswers: [HAT]\n")
    expect(page.locator("#problems")).to_contain_text("Fill in “Message”.")
    page.locator("#problems").get_by_role("button", name="Message").click()
    expect(field(page, "Message")).to_be_focused()


def test_leaving_the_key_out_is_undone_and_remembered(desk):
    page = desk.open("a.yaml", SMALL)
    page.locator("#paper").select_option("a4")
    page.locator("#key").select_option("none")
    button(page, "Undo").click()
    expect(page.locator("#key")).to_have_value("after")
    settled(page)
    expect(page.locator("#paper")).to_have_value("a4")
    button(page, "Redo").click()
    expect(page.locator("#key")).to_have_value("none")
    page.reload()
    [sheet] = downloaded_text(page)
    assert "WHEAT" not in sheet


def test_the_keyboard_works_as_anywhere_else(desk):
    page = desk.open("a.yaml", GRID)
    settled(page)
    paper = page.locator("#paper")
    paper.focus()
    for _ in range(5):
        page.keyboard.press("ArrowDown", delay=60)
    code = text_of(page)
    expect(code).to_contain_text("paper: a4")
    paper.select_option("")
    expect(code).not_to_contain_text("paper")
    type_at_end(page, "pap")
    for offered, rest in (("paper", "a4"), ("a4", "title: T")):
        expect(page.locator("#code").get_by_role("option", name=offered).first).to_be_visible()
        page.wait_for_timeout(150)  # CodeMirror takes no choice in the instant that it is offered
        page.keyboard.press("Enter")
        page.keyboard.type(rest, delay=30)
    page.keyboard.press("Tab")
    expect(code).not_to_be_focused()
    save(page)
    assert (desk.folder / "a.yaml").read_text("utf-8") == GRID + "paper: a4\ntitle: T"


def test_the_toolbar_changes_only_what_is_asked_and_shows_no_refused_value(desk):
    text = GRID + "title: Mr\xa0Fox\n"
    page = desk.open("a.yaml", text)
    page.locator("#paper").select_option("a4")
    save(page)
    expect(page.locator("#toast")).to_contain_text("Saved")
    assert (desk.folder / "a.yaml").read_text("utf-8") == text + "paper: a4\n"
    settled(page)
    text_of(page)
    type_at_end(page, "[")
    page.locator("#paper").select_option("a5")
    expect(page.locator("#toast")).to_contain_text("mistake")
    expect(page.locator("#paper")).to_have_value("a4")
