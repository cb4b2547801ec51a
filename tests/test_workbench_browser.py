"""The workbenches, used in Chromium."""

import random
from collections import Counter

from playwright.sync_api import expect

from editor_support import SMALL, button, field, save, settled, words
from support import THOREAU, frozen, letters_of, page_texts


def test_random_answers_are_replaced_and_an_own_clue_stays(open_editor, spec):
    page = open_editor(f"quote: {THOREAU}\nsource: Henry David Thoreau, Walden\n")
    field(page, "Clue A").fill("My own")
    first = words(page)
    for row in random.Random(2).sample(range(1, len(first)), 3):
        old = words(page)[row]
        button(page, f"Replace {chr(65 + row)}").click()
        way = page.locator("#choices li button").last
        new = way.locator("strong").inner_text().split(":")[0]
        way.click()
        expect(page.locator("#toast")).to_contain_text(f"{old} is now {new}")
    save(page)
    answers = frozen(spec)["answers"]
    assert [answer["answer"] for answer in answers] == words(page) != first
    assert [answer["answer"][0] for answer in answers] == [word[0] for word in first]
    assert (answers[0]["answer"], answers[0]["clue"]) == (first[0], "My own")


def test_every_word_that_the_finder_offers_works(open_editor):
    page = open_editor("quote: Plead, Mim.\ninitials: DL\nanswers: [DAME, LIMP]\n")
    offers, taken, total = page.locator("#finder li button"), 0, None
    while taken != total:
        button(page, "Find a word for A").click()
        expect(offers.first).to_be_visible()
        word, total = offers.nth(taken).locator("strong").inner_text(), offers.count()
        offers.nth(taken).click()
        expect(field(page, "Answer A")).to_have_value(word)
        now = words(page)
        assert Counter(letters_of("".join(now))) == Counter("PLEADMIM")
        assert [word[0] for word in now] == list("DL")
        button(page, "Undo").click()
        expect(field(page, "Answer A")).to_have_value("DAME")
        taken += 1
    assert total > 1


def test_typing_then_locking_or_tabbing_loses_nothing_and_rows_stay_put(open_editor):
    page = open_editor(SMALL)
    settled(page)
    top = field(page, "Answer C").bounding_box()["y"]
    field(page, "Answer C").fill("teaze")
    button(page, "Lock C").click()
    expect(button(page, "Lock C")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#letters")).to_contain_text("Overused Z")
    assert field(page, "Answer C").bounding_box()["y"] == top

    button(page, "Start empty").click()
    button(page, "Go ahead").click()
    expect(field(page, "Answer A")).to_have_value("")
    field(page, "Answer B").fill("whatchamacallit machine")
    page.keyboard.press("Tab")
    page.keyboard.insert_text("Typed at once")
    page.keyboard.press("Enter")
    expect(field(page, "Spec text")).to_contain_text("WHATCHAMACALLIT MACHINE: Typed at once")
    settled(page)
    assert field(page, "Answer B").evaluate("field => field.scrollWidth <= field.clientWidth")


def test_keep_takes_the_board_in_view_and_hidden_words_come_first(open_editor):
    page = open_editor("kind: wordgrid\nsize: 5x5\nhide: [otter, heron]\n")
    expect(page.locator("#words div").first.locator("button")).to_have_text(["OTTER", "HERON"])
    board = page.locator("#board").get_attribute("aria-label")
    page.evaluate("for (const id of ['roll', 'keep-board']) document.getElementById(id).click()")
    expect(button(page, "Board is kept")).to_be_disabled()
    expect(page.locator("#board")).to_have_attribute("aria-label", board)


def test_a_remark_beside_the_form_names_its_puzzle_and_leads_to_it(open_editor):
    page = open_editor(
        "kind: book\ntitle: Mine\npuzzles:\n  - board: [TEAS, RINL, OPDE]\n"
        f"  - quote: {THOREAU}\n    source: Jazz\n"
    )
    button(page, "Form").click()
    page.locator("#problems").get_by_role("button", name="Acrostic 2").click()
    expect(page.locator("#chosen-title")).to_have_text("Acrostic 2")


def test_preflight_is_asked_for_again_after_giving_way_to_a_download(open_editor):
    page = open_editor(
        "kind: book\ntitle: Mine\npaper: 8.5x11in\npuzzles:\n"
        + "  - section: Part\n  - {kind: wordgrid, size: 3x3}\n" * 10
    )
    replies = iter([{"superseded": True}, {"problems": []}])
    page.route("**/book/verdict*", lambda route: route.fulfill(json=next(replies)))
    button(page, "Form").click()
    page.get_by_label("Printer", exact=True).select_option(label="Amazon KDP")
    expect(page.locator("#preflight")).to_have_text("Passes preflight for KDP.", timeout=20_000)


def test_a_book_is_added_to_revised_checked_and_downloaded(open_editor, spec):
    page = open_editor(
        "kind: book\ntitle: Mine\nprinter: kdp\npaper: 8.5x11in\n"
        "puzzles:\n  - {kind: wordgrid, count: 16}\n"
    )
    expect(page.locator("#outline button").last).to_contain_text("p. ")
    dropped = page.evaluate_handle(
        "text => { let d = new DataTransfer(); d.items.add(new File([text], 'q.csv')); return d }",
        f'quote,source\n"{THOREAU}","Thoreau, Walden"\n',
    )
    page.locator("#workbench").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator("#adding")).to_contain_text("Head the columns Quote")
    button(page, "Add").click()
    expect(page.locator("#chosen-title")).to_have_text("Acrostic 17")
    field(page, "Clue A").fill("A clue of mine")
    button(page, "Replace B").click()
    page.locator("#choices li button").first.click()
    expect(page.locator("#toast")).to_contain_text("is now")
    field(page, "Number").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("#chosen-title")).to_have_text("Acrostic 1")
    number = int(page.locator("#outline [aria-current=true] small").inner_text().split()[-1])
    expect(page.get_by_alt_text(f"Page {number}", exact=True)).to_be_in_viewport()

    button(page, "Cover").click()
    expect(page.get_by_alt_text("The cover")).to_be_visible()
    expect(page.locator("#preflight")).to_contain_text("Passes preflight for KDP", timeout=60_000)
    with page.expect_download() as download:
        button(page, "Download PDF").click()
    pages = page_texts(download.value.path().read_bytes())
    assert "A clue of mine" in pages[number - 1]
    expect(page.locator("#page-count")).to_have_text(f"{len(pages)} pages")
