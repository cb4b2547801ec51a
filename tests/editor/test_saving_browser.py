"""Saving as you go, in a browser: outages, other tabs, the File menu and old drafts."""

import json
import os
import random
import signal

import pytest
from playwright.sync_api import expect

from editor_support import SMALL, button, editing, field, lost_to_a_kill, settled

GRID = "board: [TEAS, RINL, OPDE]\n"


def saved(page, state="Saved"):
    expect(page.locator("#saved")).to_have_text(state)


def from_menu(page, item):
    page.locator("#file-menu summary").click()
    button(page, item).click()


@pytest.mark.parametrize("place", ["Clue B", "book"])
def test_a_kill_loses_at_most_two_seconds_of_typing(page, tmp_path, place):
    assert lost_to_a_kill(page, tmp_path, place, random.Random(place).uniform(2.2, 2.8)) <= 2


@pytest.mark.skipif(os.name == "nt", reason="Windows has no signal that suspends a process.")
def test_a_suspended_or_stopped_server_takes_no_edit(page, spec, check_access):
    spec.write_text(GRID, encoding="utf-8")
    with editing(spec) as (address, process):
        page.goto(address)
        settled(page)
        process.send_signal(signal.SIGSTOP)
        try:
            field(page, "Title").fill("Kept")
            saved(page, "Saving…")
            saved(page, "Not connected")
            page.keyboard.type(" refused")
            check_access(page)
        finally:
            process.send_signal(signal.SIGCONT)
        saved(page)
        expect(field(page, "Title")).to_have_value("Kept")
        assert "title: Kept\n" in spec.read_text("utf-8")
    saved(page, "Not connected")
    expect(page.locator("#offline")).to_be_visible()
    assert page.evaluate("['editor', 'controls'].every(id => document.getElementById(id).inert)")


def test_a_change_elsewhere_is_shown_or_else_asked_about(desk, check_access):
    page, path = desk.open("a.yaml", GRID), desk.folder / "a.yaml"
    settled(page)
    path.write_text(GRID + "title: Theirs\n", encoding="utf-8")
    expect(field(page, "Title")).to_have_value("Theirs")
    # The file changes in the instant before the page saves.
    page.route("**/save*", lambda route: path.write_text(GRID) and route.continue_(), times=1)
    field(page, "Title").fill("Mine")
    saved(page, "Not saved")
    assert path.read_text("utf-8") == GRID
    check_access(page)
    button(page, "Keep my text").click()
    saved(page)
    path.unlink()
    button(page, "Save it under this name again").click()
    saved(page)
    assert path.read_text("utf-8") == GRID + "title: Mine\n"


def test_the_file_menu_and_undo_after_a_restart(desk, check_access):
    page = desk.open("a.yaml", "title: Old\npuzzles: [{size: 3x3}]\n")
    field(page, "Title").fill("New")
    from_menu(page, "Rename…")
    field(page, "File name").fill("b")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("b.yaml")
    desk.stop()
    expect(field(desk.open("b.yaml"), "Title")).to_have_value("New")
    button(page, "Undo").click()
    expect(field(page, "Title")).to_have_value("Old")
    page.locator("#file-menu summary").click()
    check_access(page)
    button(page, "Earlier versions…").click()
    expect(page.locator("#choices")).to_be_visible()
    check_access(page)
    page.locator("#choices button", has_text="title: New").click()
    expect(field(page, "Title")).to_have_value("New")
    from_menu(page, "Next volume")
    expect(page.locator("h1")).to_have_text("b-2.yaml")
    from_menu(page, "Duplicate…")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("b-2 copy.yaml")


def test_a_draft_that_the_last_release_left_is_offered_once(desk):
    page, path = desk.open(), desk.folder / "a.yaml"
    path.write_text(SMALL, encoding="utf-8")
    typed = {"#x": {"label": "Clue C", "value": "Half a clue"}}
    draft = {"text": SMALL + "author: Me\n", "version": "old", "isUnsaved": True, "typed": typed}
    stored = [f"cluepress draft {path.resolve()}", json.dumps(draft)]
    page.evaluate("pair => localStorage.setItem(...pair)", stored)
    expect(desk.open().locator("#specs .draft")).to_be_visible()
    desk.open("a.yaml").get_by_role("button", name="Use them").click()
    expect(page.locator("#undo")).to_be_enabled()
    saved(page)
    assert path.read_text("utf-8") == draft["text"] + "\n# Clue C: Half a clue\n"
    assert page.evaluate("name => localStorage.getItem(name)", stored[0]) is None


def test_a_second_next_volume_offers_the_first_and_a_long_name_keeps_its_end(desk):
    name = "Cozy Christmas Puzzles for a Quiet Hour"
    book = "title: Birds\npuzzles: [{kind: wordgrid, topic: birds}]\n"
    (desk.folder / f"{name}.yaml").write_text(book, encoding="utf-8")
    for choice, number in ((None, 2), ("Open ", 2), ("Make another", 3)):
        page = desk.open(f"{name}.yaml")
        expect(page.locator("#outline")).to_contain_text("p. ")
        expect(page.locator("#outline")).not_to_contain_text("birds")
        from_menu(page, "Next volume")
        if choice:
            page.locator("#choices button", has_text=choice).click()
        expect(page.locator("h1")).to_have_text(f"{name}-{number}.yaml")
        settled(page)
    end, whole = (page.locator(part).last.bounding_box() for part in ("h1 span", "h1"))
    assert end["x"] + end["width"] <= whole["x"] + whole["width"] + 1
