"""The workbenches, used in a browser."""

import random
import re
import threading
from collections import Counter

import pytest
from playwright.sync_api import expect

from cluepress.core.diagnostics import fault
from cluepress.editor.tasks import TaskQueue
from cluepress.kinds.acrostic.workbench import workbench
from cluepress.pipeline.make.jobs import Job
from editor_support import (
    SMALL,
    button,
    downloaded,
    downloaded_text,
    field,
    replace_text,
    save,
    settled,
    type_at_end,
    words,
)
from support import THOREAU, frozen, letters_of, page_texts

WALDEN = f"quote: {THOREAU}\nsource: Henry David Thoreau, Walden\n"
_WORDS_DIFFER = """before => [...document.querySelectorAll("#answers .word")]
  .some((field, row) => field.value !== before[row])"""


def enter(page, name, text):
    field(page, name).fill(text)
    page.keyboard.press("Enter")


def press(page, name, said):
    button(page, name).click()
    expect(page.locator("#toast")).to_contain_text(said)


@pytest.fixture
def hold(monkeypatch):
    """Makes a function's nth call last until the page asks for the work to stop."""
    stopped, cancel = threading.Event(), TaskQueue.cancel
    monkeypatch.setattr(TaskQueue, "cancel", lambda work: (cancel(work), stopped.set()))

    def holding(owner, name, nth, then=lambda result: result):
        calls, function = [], getattr(owner, name)

        def held(*arguments):
            calls.append(arguments)
            if len(calls) != nth:
                return function(*arguments)
            stopped.wait(60)
            return then(function(*arguments))

        monkeypatch.setattr(owner, name, held)
        return calls

    yield holding
    stopped.set()


def test_random_answers_are_replaced_and_an_own_clue_stays(open_editor, spec):
    page = open_editor(WALDEN)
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


def test_what_the_user_wrote_stays_or_is_asked_about(open_editor):
    page = open_editor(WALDEN)
    first = words(page)
    mine = first[1][0] + first[1][:0:-1]
    enter(page, "Clue A", "My own")
    enter(page, "Answer B", mine)
    expect(page.locator("#answers .own")).to_have_count(2)
    for name in ("Compose again", "Another puzzle"):
        before = words(page)
        button(page, name).click()
        page.wait_for_function(_WORDS_DIFFER, arg=before)
        assert words(page)[:2] == [first[0], mine]
        expect(field(page, "Clue A")).to_have_value("My own")

    offer = page.locator("#finder li button").first
    button(page, "Find a word for C").click()
    offer.click()
    expect(page.locator("#toast")).to_contain_text("is now")
    for label, text in (("A", "My own"), ("B", mine)):
        button(page, f"Find a word for {label}").click()
        offer.click()
        expect(page.locator("#choices")).to_contain_text(f"removes what you wrote: “{text}”")
        page.locator("#choices").get_by_role("button", name="Cancel").click()
    assert words(page)[:2] == [first[0], mine]

    enter(page, "Answer A", first[0] + "S")
    expect(page.locator("#toast")).to_contain_text("Your clue has stayed")
    expect(field(page, "Clue A")).to_have_value("My own")


def test_two_unlocked_answers_are_traded(open_editor):
    page = open_editor(
        "quote: Plead, Mimi.\ninitials: none\nanswers: [DAME, LIMP, {answer: I, locked: true}]"
    )
    press(page, "Compose the unlocked", "is now")
    now = words(page)
    assert now[2] == "I" and set(now[:2]) != {"DAME", "LIMP"}
    assert Counter(letters_of("".join(now))) == Counter("PLEADMIMI")


def test_two_that_cannot_be_traded_get_an_offer_to_change_a_third(open_editor):
    page = open_editor(
        "quote: Plead, Mim. Ivy.\ninitials: DIL\nanswers: [DAME, IVY, LIMP]\n", form=True
    )
    button(page, "Lock all").click()
    for label in "AB":
        expect(button(page, f"Lock {label}")).to_have_attribute("aria-pressed", "true")
        button(page, f"Lock {label}").click()
    button(page, "Compose the unlocked").click()
    page.locator("#choices li button", has_text="LIMP, which you kept,").first.click()
    expect(page.locator("#toast")).to_contain_text("LIMP is now")
    now = words(page)
    assert Counter(letters_of("".join(now))) == Counter("PLEADMIMIVY")
    assert [word[0] for word in now] == list("DIL")


def test_a_lost_initial_is_said_and_composing_asks_before_dropping_them(open_editor):
    page = open_editor(WALDEN)
    enter(page, "Answer A", "cheese")
    expect(page.locator("#toast")).to_contain_text("no longer spell")
    expect(page.locator("#initials .wrong")).to_have_text("C")
    button(page, "Compose the unlocked").click()
    page.get_by_role("button", name=re.compile("^Let the initials stop spelling")).click()
    expect(page.locator("#toast")).to_contain_text(re.compile("Composed .* no longer spell"))
    expect(page.locator("#initials")).not_to_contain_text("Henry David")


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
    button(page, "Find a word for A").click()
    offered = page.locator("#finder li strong")
    field(page, "Letters that the word holds").fill("z")
    expect(offered).to_have_count(0)
    field(page, "Letters that the word holds").fill("tw")
    expect(offered.get_by_text("WHEAT", exact=True)).to_be_visible()
    page.locator("#finder-close").click()
    field(page, "Answer B").fill("whatchamacallit machine")
    page.keyboard.press("Tab")
    page.keyboard.insert_text("Typed at once")
    page.keyboard.press("Enter")
    expect(field(page, "Spec text")).to_contain_text("WHATCHAMACALLIT MACHINE: Typed at once")
    settled(page)
    assert field(page, "Answer B").evaluate("field => field.scrollWidth <= field.clientWidth")


def test_keep_takes_the_board_in_view_and_hidden_words_come_first(open_editor):
    hidden = "OTTER HERON FOX OWL WREN MOLE TOAD NEWT HARE DEER".split()
    page = open_editor(f"kind: wordgrid\nsize: 7x7\nhide: [{', '.join(hidden)}]\n")
    expect(page.locator("#words div").first.locator("button")).to_have_text(hidden)
    board = page.locator("#board").get_attribute("aria-label")
    page.evaluate("for (const id of ['roll', 'keep-board']) document.getElementById(id).click()")
    expect(button(page, "Board is kept")).to_be_disabled()
    expect(page.locator("#board")).to_have_attribute("aria-label", board)


def test_a_kept_board_prints_the_same_and_a_roll_is_told_with_its_board(open_editor):
    page = open_editor("kind: wordgrid\nsize: 3x3\ndifficulty: hard\nhide: [jumpy, fox]\n")
    printed = downloaded_text(page)
    button(page, "Keep this board").click()
    expect(button(page, "Board is kept")).to_be_disabled()
    assert downloaded_text(page) == printed and "Hard" not in printed[0]

    board = page.locator("#board").get_attribute("aria-label")
    when_told = page.evaluate("""() => new Promise(resolve => {
      const [toast, board] = ["#toast", "#board"].map(id => document.querySelector(id));
      const note = () => /Rolled/.test(toast.textContent) && resolve(board.ariaLabel);
      new MutationObserver(note).observe(toast, {childList: true});
      document.querySelector("#roll").click();
      const agree = () => [...document.querySelectorAll("dialog[open] button")]
        .find(button => /Roll another/.test(button.textContent))?.click();
      const opening = {subtree: true, attributeFilter: ["open"]};
      new MutationObserver(agree).observe(document.body, opening);
    })""")
    assert when_told != board


def test_a_books_warnings_are_those_of_build_and_stay_until_mended(open_editor, spec, cli):
    faults = {
        "Blocked words": "{board: [SHIT, EARN, OPDE]}",
        "not labelled": "{board: [TEA, RIN, OPD], difficulty: hard}",
        "No clue": "{quote: Eat, answers: [TEA]}",
    }
    sound = "puzzles:\n  - {kind: wordgrid, size: 3x3, count: 5}\n"
    page = open_editor(sound + "".join(f"  - {line}\n" for line in faults.values()))
    problems, verdict = page.locator("#problems"), page.locator("#verdict")
    downloaded_text(page)
    page.locator("#outline [data-index='0']").click()
    expect(page.locator("#chosen-title")).to_have_text("1. Word Grid")
    built = cli("build", spec).output
    for said in faults:
        expect(problems).to_contain_text(said)
        assert said in built
    expect(verdict).to_have_text(f"{built.count('warning:')} warnings")

    type_at_end(page, "")
    page.keyboard.insert_text("  - {quote: Eat, answers: [TEN]}")
    expect(problems).to_contain_text("do not match")
    for index, title in ((8, "9. Acrostic"), (1, "2. Word Grid")):
        page.locator(f"#outline [data-index='{index}']").click()
        expect(page.locator("#chosen-title")).to_have_text(title)
    expect(problems).to_contain_text("do not match")
    expect(verdict).to_have_text("1 mistake to mend")
    replace_text(page, sound)
    expect(verdict).to_have_text("No mistakes")


def test_long_work_is_counted_and_can_be_cancelled(open_editor, hold):
    made = hold(Job, "run", 13)
    page = open_editor("puzzles: [{kind: wordgrid, size: 3x3, count: 30}]")
    expect(page.locator("#progress")).to_contain_text("12 of 30")
    press(page, "Cancel", "Cancelled")
    expect(page.locator("#progress")).to_be_hidden()
    expect(page.locator("#verdict")).to_have_text("Not all checked yet")
    assert len(made) == 13
    page.locator("#show-whole").click()
    expect(page.locator("#outline button").last).to_contain_text("p. ")


def test_a_newer_edit_cancels_an_older_search(open_editor, hold):
    def found_nothing(_):
        raise fault("Nothing yet.", "")

    tries = hold(workbench, "make", 1, found_nothing)
    page = open_editor(WALDEN)
    before = words(page)
    button(page, "Compose again").click()
    expect(page.locator("#progress")).to_be_visible()
    type_at_end(page, "#")
    expect(page.locator("#toast")).to_have_text("Cancelled.")
    assert words(page) == before and len(tries) == 1
    expect(field(page, "Spec text")).to_contain_text("Walden#")


def test_a_remark_beside_the_form_names_its_puzzle_and_leads_to_it(open_editor):
    page = open_editor(
        "kind: book\ntitle: Mine\npuzzles:\n  - board: [TEAS, RINL, OPDE]\n"
        f"  - quote: {THOREAU}\n    source: Jazz\n"
    )
    button(page, "Form").click()
    page.locator("#problems").get_by_role("button", name="2. Acrostic").click()
    expect(page.locator("#chosen-title")).to_have_text("2. Acrostic")


def test_preflight_is_asked_for_again_after_giving_way_to_a_download(open_editor):
    page = open_editor(
        "kind: book\ntitle: Mine\npaper: 8.5x11in\npuzzles:\n"
        + "  - section: Part\n  - {kind: wordgrid, size: 3x3}\n" * 10
    )
    replies = iter([{"superseded": True}, {"problems": []}])
    page.route("**/book/preflight*", lambda route: route.fulfill(json=next(replies)))
    button(page, "Form").click()
    page.get_by_label("Printer", exact=True).select_option(label="Amazon KDP")
    expect(page.locator("#preflight")).to_have_text("Passes preflight for KDP.", timeout=20_000)


def test_a_book_is_added_to_revised_checked_and_downloaded(open_editor, spec):
    page = open_editor(
        "kind: book\ntitle: Mine\nprinter: kdp\npaper: 8.5x11in\n"
        "puzzles:\n  - {kind: wordgrid, size: 3x3, count: 18}\n"
    )
    expect(page.locator("#outline button").last).to_contain_text("p. ")
    dropped = page.evaluate_handle(
        "text => { let d = new DataTransfer(); d.items.add(new File([text], 'q.csv')); return d }",
        f'quote,source\n"{THOREAU}","Thoreau, Walden"\n',
    )
    page.locator("#workbench").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator("#adding")).to_contain_text("Head the columns Quote")
    button(page, "Add").click()
    expect(page.locator("#chosen-title")).to_have_text("19. Acrostic")
    field(page, "Clue A").fill("A clue of mine")
    button(page, "Replace B").click()
    page.locator("#choices li button").first.click()
    expect(page.locator("#toast")).to_contain_text("is now")
    field(page, "Number").select_text()  # in Firefox, `fill` adds to a number
    page.keyboard.type("1")
    page.keyboard.press("Enter")
    expect(page.locator("#chosen-title")).to_have_text("1. Acrostic")
    number = int(page.locator("#outline [aria-current=true] small").inner_text().split()[-1])
    expect(page.get_by_alt_text(f"Page {number}", exact=True)).to_be_in_viewport()

    button(page, "Cover").click()
    expect(page.get_by_alt_text("The cover")).to_be_visible()
    expect(page.locator("#preflight")).to_contain_text("Passes preflight for KDP", timeout=60_000)
    pages = page_texts(downloaded(page))
    assert "A clue of mine" in pages[number - 1]
    expect(page.locator("#page-count")).to_have_text(f"{len(pages)} pages")
