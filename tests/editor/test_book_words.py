"""A book's words and titles are changed in the editor, and stay changed."""

from pathlib import Path

import pypdfium2
import pytest
import yaml
from playwright.sync_api import expect

import cluepress
from cluepress.pipeline.next_volume import write_next_volume
from editor_support import User, button, downloaded_text, field, settled
from editor_user import Tab
from support import built, frozen, page_texts

KINDS = ["word-search", "crisscross", "scramble", "wordgrid"]
LIST = ["accident", "believe", "seperate", "island", "library"]
SET = f"mix: [word-search, crisscross, cryptogram, scramble]\ntitle: Week 3\nwords: {LIST}\n"


def puzzles(tab):
    """Return the puzzles as a build from the command line has them."""
    return frozen(tab.path)["puzzles"]


def words(puzzle):
    items = puzzle.get("hide") or puzzle.get("answers") or puzzle["words"]
    return {(item if isinstance(item, str) else item["answer"]).lower() for item in items}


def shown(tab, number):
    return [row["word"] for row in tab.view(number)["collection"]["puzzle"]["answers"]]


def replace_word(tab, old, new, keeps_clue=False):
    """Change a word of the first puzzle, and answer the question about its clue if one is asked."""
    reply = tab.act("set_word", 1, new, old)
    choices = reply["choices"]
    return tab.post("act", action=choices[not keeps_clue]["action"]) if choices else reply


@pytest.mark.parametrize("kind", [*KINDS, "secret-message, message: Well done"])
def test_a_bundled_word_is_removed_or_changed_for_good(folder, kind):
    tab = Tab(text=f"lock: true\npuzzles: [{{kind: {kind}, topic: birds, count: 2}}]\n")
    before = puzzles(tab)
    gone, changed, *rest = shown(tab, 1)
    assert {word.lower() for word in (gone, changed, *rest)} == words(before[0])
    assert "Removed" in tab.act("set_word", 1, "", gone)["message"]
    assert "is now" in replace_word(tab, changed, "tea")["message"]
    wanted, after = {word.lower() for word in ("tea", *rest)}, puzzles(tab)
    assert words(after[0]) == wanted and after[1] == before[1]
    assert after[0]["list_title"] == before[0]["list_title"]
    tab.restart()
    tab.type(tab.text + "seed: 7\n")
    assert words(puzzles(tab)[0]) == wanted
    if kind in KINDS:  # A secret message is the user's own, and has no levels.
        following = frozen(write_next_volume(tab.path).path)["puzzles"]
        assert before[0]["list_title"] not in [puzzle["list_title"] for puzzle in following]
        tab.restart()
        tab.type(tab.text + "defaults: {difficulty: easy}\n")
        assert "made again. It keeps its subject, since you" in tab.act("redo", 1)["message"]
        assert words(puzzles(tab)[0]) == wanted
        assert puzzles(tab)[0]["list_title"] == before[0]["list_title"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_topic_does_not_drop_a_word_of_ones_own_unasked(folder, kind):
    tab = Tab(text=f"lock: true\npuzzles: [{{kind: {kind}, topic: birds}}]\n")
    replace_word(tab, shown(tab, 1)[0], "Betty")
    tab.type(tab.text.replace("birds", "sea"))
    [error] = cluepress.check(tab.path)
    assert error.message.upper() == "THIS CHANGE WOULD LOSE YOUR WORD “BETTY”."
    assert "saved" in tab.act("drop_corrections")
    assert "betty" not in words(puzzles(tab)[0])
    tab.type(tab.text.replace("topic: sea", "topic: space"))
    assert tab.verdict()[0] == 0


def test_a_changed_file_does_not_bring_back_a_corrected_word_unasked(folder):
    path = Path("list.txt")
    path.write_text("\n".join(LIST), encoding="utf-8")
    tab = Tab(text="lock: true\npuzzles: [{kind: word-search, words: list.txt}]\n")
    tab.act("set_word", 1, "separate", "seperate")
    path.write_text("\n".join([*LIST, "zebra"]), encoding="utf-8")
    [error] = [d.message for d in cluepress.check(tab.path) if d.severity == "error"]
    assert "your word “separate”, your removal of “seperate”" in error
    path.write_text(path.read_text("utf-8").replace("seperate", "separate"), encoding="utf-8")
    assert {"separate", "zebra"} < words(puzzles(tab)[0])


def test_a_passage_stays_when_one_of_its_words_is_no_longer_hidden(folder):
    tab = Tab(text="lock: true\npuzzles: [{kind: word-search, bible: hope}]\n")
    [before], (gone, other, *_) = puzzles(tab), shown(tab, 1)
    tab.act("set_word", 1, "", gone)
    assert "does not have “zebra”" in tab.act("set_word", 1, "zebra", other)["message"]
    [after] = puzzles(tab)
    assert (after["quote"], after["source"]) == (before["quote"], before["source"])
    assert words(after) == words(before) - {gone.lower()}


@pytest.mark.parametrize("source", [LIST, "list.txt"])
def test_a_word_is_corrected_on_every_sheet_that_shares_its_list(folder, source):
    Path("list.txt").write_text("\n".join(LIST), encoding="utf-8")
    tab = Tab(text=SET.replace(str(LIST), str(source)))
    tab.agree(tab.act("make_book"))
    tab.act("set_clue", 4, "Not together", "SEPERATE")
    assert "in the 4 puzzles" in tab.act("set_word", 1, "separate", "seperate")["message"]
    assert [words(p) for p in puzzles(tab)] == [{*LIST, "separate"} - {"seperate"}] * 4
    assert "Not together" in str(puzzles(tab)[3]) and tab.verdict()[0] == 0
    assert ("separate" in tab.text) == (source is LIST)


def test_a_set_stays_one_entry_when_a_sheet_is_retitled_moved_or_removed(folder):
    tab = Tab(text=SET)
    tab.agree(tab.act("make_book"))
    first, _, third, fourth = puzzles(tab)
    tab.act("set_title", 3, "In code")
    tab.act("remove", 2)
    tab.act("move", 3, "1")
    assert puzzles(tab) == [fourth, first, third | {"title": "In code"}]
    assert len(yaml.safe_load(tab.text)["puzzles"]) == 1


@pytest.mark.parametrize("number", [1, 7, 8])
def test_a_set_with_versions_still_shares_its_list_when_sheets_are_changed(folder, number):
    tab = Tab(text=SET + "count: 8\n")
    tab.agree(tab.act("make_book"))
    before = puzzles(tab)
    tab.act("remove", number)
    assert puzzles(tab) == before[: number - 1] + before[number:]
    tab.act("set_title", 2, "Extra")
    assert [puzzle["title"] for puzzle in puzzles(tab)].count("Extra") == 1
    crisscrosses = [n for n, puzzle in enumerate(puzzles(tab)) if puzzle["kind"] == "crisscross"]
    tab.act("set_clue", crisscrosses[0] + 1, "Where we read", "LIBRARY")
    assert all("Where we read" in str(puzzles(tab)[n]) for n in crisscrosses)
    for name, value in ("words", "zebra\nbreath\neighth\nheard"), ("title", "Week 4"):
        tab.type(tab.post("form/set-in-sheets", field=name, value=value)["text"])
    assert ["zebra" in words(puzzle) for puzzle in puzzles(tab)] == [True] * 7
    assert sorted(puzzle["title"] for puzzle in puzzles(tab)) == ["Extra", *["Week 4"] * 6]


def test_a_word_grid_that_was_set_apart_follows_its_packs_list(folder):
    tab = Tab(text="mix: [crisscross, wordgrid]\ncount: 4\nwords: [stream: A brook, east, team]\n")
    tab.agree(tab.act("make_book"))
    tab.act("set_title", 2, "Extra")
    assert "empty" in tab.post("form/set-in-sheets", field="words", value=" ")["message"]
    tab.post("form/set-in-sheets", field="words", value="moss: Soft and green\nstone")
    assert [words(puzzle) for puzzle in puzzles(tab)] == [{"moss", "stone"}] * 4


def test_a_pack_says_which_sheet_keeps_a_list_of_its_own(folder):
    entries = (
        "[{mix: [word-search, wordgrid], words: [tea, sea]}, {kind: wordgrid, hide: [tea, sea]}"
    )
    tab = Tab(text=f"loose_sheets: true\npuzzles: {entries}]\n")
    assert tab.post("form/set-in-sheets", field="words", value="tea\nsea")["message"] == ""
    tab.type(f"loose_sheets: true\npuzzles: {entries}, {{kind: scramble, words: [tease]}}]\n")
    said = tab.post("form/set-in-sheets", field="words", value="east\nseat")["message"]
    assert said.startswith("Puzzles with this list are arranged afresh")
    said = said.partition("again. ")[2]
    assert said.endswith("of their own, under Change…: word scramble.")
    assert any(said in box["help"] for box in tab.send("form/show").json["entryFields"])


def test_an_added_secret_message_follows_its_packs_list_and_clues(folder):
    listed = "yolk: Of an egg\nround: Like a ball\ntide: It turns\ndish: For food"
    tab = Tab(text="mix: [scramble, word-search]\nwords: [to, do]\n")
    tab.choose("words", listed)
    tab.agree(tab.act("make_book"))
    tab.act("add", value=listed, key="words", kinds=["secret-message"])
    tab.act("set_clue", 1, "It ebbs", "TIDE")
    assert "It ebbs" in str(puzzles(tab)[2])
    tab.act("set_clue", 3, "A bowl", "DISH")
    assert "A bowl" in str(puzzles(tab)[0])
    tab.post("form/set-in-sheets", field="words", value=f"{listed}\nidiom: A saying")
    assert [words(p) for p in puzzles(tab)] == [{"yolk", "round", "tide", "dish", "idiom"}] * 3


def test_the_note_on_bundled_clues_does_not_name_a_word_that_the_user_has_clued(folder):
    tab = Tab(text="lock: true\npuzzles: [{kind: crisscross, words: [shield, helmet, sword]}]\n")
    assert "shield" in str(tab.view(1)["problems"])
    tab.act("set_clue", 1, "A scutum", "SHIELD")
    said = str(tab.view(1)["problems"])
    assert "shield" not in said and "helmet" in said and "sword" in said


@pytest.mark.parametrize("shows", [True, False])
def test_only_bundled_clues_that_are_printed_are_noted(shows):
    spec = {"kind": "scramble", "words": ["shield", {"sword": "A blade"}], "show_clues": shows}
    assert any("bundled one: shield." in d.message for d in cluepress.check(spec)) == shows


@pytest.mark.parametrize(
    ("kind", "help", "key"),
    [
        ("crisscross", {"word_bank": True}, "grid"),
        ("crisscross", {"difficulty": "easy"}, "grid"),
        ("cryptogram", {"difficulty": "easy"}, "cipher"),
    ],
)
def test_two_sheets_of_one_list_differ_even_if_one_gives_more_help(kind, help, key):
    entry = {"kind": kind, "words": "erosion, glacier, sediment, delta, canyon, fossil, volcano"}
    first, second = frozen({"puzzles": [entry | help, entry]})["puzzles"]
    assert first[key] != second[key]


def test_a_word_bank_leaves_a_kept_crisscrosses_grid_alone(folder):
    tab = Tab(text="mix: [crisscross, scramble]\nwords: [erosion, glacier, sediment, delta]\n")
    tab.agree(tab.act("make_book"))
    before = puzzles(tab)[0]
    tab.act("set_box", value="true", field="word_bank", kind="crisscross")
    assert puzzles(tab)[0] == before | {"word_bank": True}


def test_a_misspelling_marks_every_puzzle_that_prints_it(folder):
    lists = LIST, LIST[:2], LIST[1:]
    tab = Tab(text=yaml.safe_dump({"puzzles": [{"kind": "scramble", "words": w} for w in lists]}))
    marked = ["seperate" in str(tab.view(n)["collection"]["puzzle"]["remarks"]) for n in (1, 2, 3)]
    assert marked == [True, False, True]
    assert [p["puzzles"] for p in tab.view()["problems"] if "seperate" in p["message"]] == [[0, 2]]


def test_one_sheet_of_a_pack_gets_versions_that_follow_its_list(desk, check_access):
    page = desk.open("a.yaml", SET)
    button(page, "Change one by one").click()
    page.get_by_role("button", name="Keep them").click()
    page.locator("#outline").get_by_role("button", name="Crisscross").click()
    expect(page.locator("#chosen-title")).to_contain_text("Crisscross")
    before = frozen(desk.folder / "a.yaml")["puzzles"]
    button(page, "Versions…").click()
    expect(page.locator("#choices")).to_be_visible()
    page.keyboard.type("still typing\n")
    check_access(page)
    page.get_by_role("button", name="3 versions").click()
    expect(button(page, "Versions…")).to_be_hidden()
    assert "Crisscross · Version 3" in " ".join(downloaded_text(page))
    after = frozen(desk.folder / "a.yaml")["puzzles"]
    assert [after[0], *after[4:]] == [before[0], *before[2:]]
    assert after[1]["grid"] == before[1]["grid"]
    mended = "\n".join(LIST).replace("seperate", "separate")
    page.locator("#fields").get_by_label("Words", exact=True).fill(mended)
    downloaded_text(page)
    after = frozen(desk.folder / "a.yaml")["puzzles"]
    assert ["separate" in words(puzzle) for puzzle in after] == [True] * 6
    assert len({str(puzzle["grid"]) for puzzle in after[1:4]}) == 3


@pytest.mark.parametrize("listed", ["{from: list.txt}", "[{from: list.txt}]"])
def test_the_word_from_is_not_taken_for_the_key_that_names_its_file(folder, listed):
    Path("list.txt").write_text("from\nwhere\nthere\n", encoding="utf-8")
    tab = Tab(text=f"lock: true\npuzzles: [{{kind: scramble, words: {listed}}}]\n")
    tab.act("set_clue", 1, "Starting at", "FROM")
    assert "list.txt" in tab.text and "Starting at" in str(puzzles(tab))
    assert "is now" in tab.act("set_word", 1, "front", "from")["message"]
    assert words(puzzles(tab)[0]) == {"front", "where", "there"}


def test_a_packs_heading_outlasts_a_birthday_sheet_and_heads_all_of_next_weeks(folder):
    tab = Tab(
        "Week 1 puzzles.yaml", "mix: [word-search, scramble]\ntopic: gardens\ntitle: Week 1\n"
    )
    tab.agree(tab.act("make_book"))
    tab.act("add", value="gardens", key="topic", kinds=["crisscross"], count=1)
    tab.act("add", value="nurse\ntrifle", key="words", kinds=["scramble"], title="For Edna")
    boxes = tab.send("form/show").json["entryFields"]
    assert {box["name"]: box["value"] for box in boxes} == {"title": "Week 1"}
    following = write_next_volume(tab.path).path
    assert following.name == "Week 2 puzzles.yaml"
    assert [puzzle["title"] for puzzle in frozen(following)["puzzles"]] == ["Week 2"] * 4
    assert write_next_volume(following).path.name == "Week 3 puzzles.yaml"


def test_a_half_typed_title_or_list_takes_over_no_other_sheet(desk):
    page = desk.open(
        "a.yaml",
        "loose_sheets: true\npuzzles:\n- {kind: scramble, title: Week 3, words: [tea, sea, pea]}\n"
        "- {kind: word-search, title: Week 3, words: [tea, sea, pea]}\n"
        "- {kind: scramble, title: Week, words: [tea, sea]}\n",
    )
    for label, steps in ("Title", ["Week", "Week 4"]), ("Words", ["1.", "tea\nsea", "tea\nzebra"]):
        for typed in steps:
            with page.expect_response("**/set-in-sheets*"):
                page.locator("#fields").get_by_label(label, exact=True).first.fill(typed)
    downloaded_text(page)
    sheets = [(p["title"], words(p)) for p in frozen(desk.folder / "a.yaml")["puzzles"]]
    assert sheets == [*[("Week 4", {"tea", "zebra"})] * 2, ("Week", {"tea", "sea"})]


def test_a_changed_word_keeps_the_users_clue_on_another_sheet(folder):
    tab = Tab(
        text="lock: true\npuzzles:\n- {kind: crisscross, words: [shield, helmet, sword]}\n"
        "- {kind: scramble, words: [shield: My own, helmet, sword]}\n"
    )
    assert tab.act("set_word", 1, "hauberk", "shield")["choices"][0]["lines"] == ["My own"]
    replace_word(tab, "shield", "hauberk", keeps_clue=True)
    assert "hauberk: My own" in tab.text


@pytest.mark.parametrize("kinds", ["kind: cryptogram", "mix: [wordgrid, cryptogram]"])
def test_a_mended_word_keeps_a_clue_that_no_sheet_prints(folder, kinds):
    tab = Tab(text=f"lock: true\npuzzles: [{{{kinds}, words: [seperate: Apart, east, tree]}}]\n")
    [old] = [word for word in shown(tab, 1) if word.lower() == "seperate"]
    tab.act("set_word", 1, "separate", old)
    assert "separate: Apart" in tab.text


@pytest.mark.parametrize("kinds", ["kind: scramble", "mix: [scramble, word-search]"])
@pytest.mark.parametrize("number", [1, 3, 6])
def test_a_puzzle_with_boxes_of_its_own_keeps_its_place_in_a_rise(folder, kinds, number):
    tab = Tab(text=f"puzzles: [{{{kinds}, topic: any, count: 6, difficulty: rising}}]\n")
    puzzle = tab.view(number)["collection"]["puzzle"]
    tab.act("set_box", value="Mine", field="title", item=puzzle["item"], kind=puzzle["kind"])
    made_afresh = frozen(yaml.safe_load(tab.text) | {"lock": False})["puzzles"]
    assert made_afresh[number - 1]["title"] == "Mine"
    assert "".join(p["difficulty"][0] for p in made_afresh) == "eemmhh"


def test_sheets_that_share_a_title_and_a_subject_are_told_apart_by_kind():
    listed = frozen({"kind": "scramble", "topic": "birds"})["list_title"]
    entry = {"mix": ["word-search", "crisscross"], "title": "Week 3", "list_title": listed}
    book = {"loose_sheets": True, "puzzles": [entry | {"words": LIST[:2] + LIST[3:]}]}
    first, second, *_ = page_texts(built(book, "pdf"))
    assert "Week 3: Word Search" in first and "Week 3: Crisscross" in second


def test_a_pack_lends_its_list_to_an_added_sheet_and_to_the_start_screen(desk):
    page = desk.open()
    field(page, "Your words").fill("\n".join(LIST))
    button(page, "One of each").click()
    button(page, "Make the sheets").click()
    button(page, "Change one by one").click()
    page.get_by_role("button", name="Keep them").click()
    button(page, "Add puzzles").click()
    page.locator("#supply").select_option("words")
    expect(page.locator("#supply-words")).to_have_value("\n".join(LIST))
    page.locator("#adding-add").click()
    expect(page.get_by_text("For every sheet with this list.")).to_be_visible()
    mended = "\n".join(LIST).replace("seperate", "separate")
    page.locator("#fields").get_by_label("Words", exact=True).fill(mended)
    printed = " ".join(downloaded_text(page))
    assert "SEPARATE" in printed and "SEPERATE" not in printed
    settled(page)
    page.get_by_role("link", name="Start screen").click()
    expect(field(page, "Your words")).to_have_value(mended)


def test_one_sheet_of_a_topics_pack_is_retitled_for_this_week_only(folder):
    tab = Tab(text="mix: [word-search, scramble, wordgrid]\ntopic: gardens\ntitle: Rosewood\n")
    tab.agree(tab.act("make_book"))
    tab.act("set_title", 2, "For Peggy")
    first, _, third = (f"Rosewood: {puzzle['list_title']}" for puzzle in puzzles(tab))
    pages = pypdfium2.PdfDocument(built(tab.path, "pdf"))
    for page, title in zip(pages, (first, "For Peggy", third), strict=False):
        assert title in page.get_textpage().get_text_range()
    following = write_next_volume(tab.path)
    [entry] = yaml.safe_load(following.path.read_text("utf-8"))["puzzles"]
    assert entry["title"] == "Rosewood" and "Peggy" not in str(entry) and not following.notes


def test_a_sheet_that_joins_a_pack_is_as_gentle_as_the_rest_and_next_week_is_counted_on(folder):
    keys = "topic: gardens\ntitle: Week 7\naudience: seniors\ndifficulty: easy\n"
    tab = Tab(text=f"mix: [word-search, scramble]\n{keys}")
    tab.agree(tab.act("make_book"))
    tab.act("add", value="birds", key="topic", kinds=["crisscross"], count=1)
    assert [(p["title"], p["difficulty"]) for p in puzzles(tab)] == [("Week 7", "easy")] * 3
    assert yaml.safe_load(tab.text)["puzzles"][-1]["audience"] == "seniors"
    assert frozen(write_next_volume(tab.path).path)["puzzles"][0]["title"] == "Week 8"


@pytest.mark.parametrize("kind", ["cryptogram", "acrostic"])
def test_a_chosen_passage_is_corrected_in_its_box_and_keeps_its_caption(desk, kind):
    page = desk.open("a.yaml", f"lock: true\npuzzles: [{{kind: {kind}, topic: sea, count: 2}}]\n")
    settled(page)
    before = frozen(desk.folder / "a.yaml")["puzzles"]
    button(page, "Cover").click()
    page.locator("#outline button").last.click()
    expect(page.locator("#pages")).to_be_visible()
    button(page, "Change…").click()
    box = page.locator("#field-entry-quote")
    expect(box).to_have_value(before[1]["quote"])
    box.fill(corrected := f"{before[1]['quote']} It is so.")
    button(page, "Done").click()
    downloaded_text(page)
    first, second = frozen(desk.folder / "a.yaml")["puzzles"]
    assert first == before[0] and second["quote"] == corrected
    assert (second["source"], second["source_is_subject"]) == (before[1]["source"], True)


def test_loose_sheets_fold_away_the_boxes_that_they_do_not_print(desk):
    sheets = "[{kind: scramble, topic: birds}, {kind: scramble, topic: sea}]"
    page = desk.open("a.yaml", f"loose_sheets: true\npuzzles: {sheets}\n")
    expect(page.get_by_text("For every sheet with this title.")).to_be_visible()
    expect(field(page, "Subtitle")).to_be_hidden()
    page.get_by_text("More choices", exact=True).click()
    field(page, "Loose sheets").uncheck()
    expect(field(page, "Subtitle")).to_be_visible()


def test_a_count_that_leaves_kinds_out_of_a_set_can_be_meant_for_each(folder):
    user = User(SET.replace("seperate", "separate") + "count: 2\n")
    [warning] = [p["message"] for p in user.problems if p["severity"] == "warning"]
    assert warning.endswith("leaves these out: cryptogram, word scramble.")
    user.mend("Make 2 of each kind")
    kinds = [puzzle["kind"] for puzzle in frozen(user.text)["puzzles"]]
    assert kinds == ["word-search", "crisscross", "cryptogram", "scramble"] * 2


def test_advice_on_one_puzzle_leads_to_its_own_boxes(desk):
    hide = "[cat, dog, hen, owl, pig, fox]"
    page = desk.open(
        "a.yaml",
        "lock: true\ndefaults: {difficulty: hard}\npuzzles:\n- {kind: scramble, topic: birds}\n"
        f"- {{kind: wordgrid, size: 4x4, hide: {hide}}}\n",
    )
    settled(page)
    before = frozen(desk.folder / "a.yaml")["puzzles"]
    page.locator("#problems").get_by_role("button", name="“Variation number”").click()
    expect(page.locator("#entry-title")).to_contain_text("Word Grid” alone")
    page.locator("#entry").get_by_label("Variation number").fill("7")
    button(page, "Done").click()
    expect(page.locator("#entry")).to_have_count(0)
    downloaded_text(page)
    after = frozen(desk.folder / "a.yaml")["puzzles"]
    assert after[0] == before[0] and after[1]["board"] != before[1]["board"]


@pytest.mark.parametrize(
    ("first", "second"),
    [("Volume 1: 24 Puzzles", "Volume 2: 24 Puzzles"), ("Book Two of 3", "Book Three of 3")],
)
def test_the_next_volume_counts_on_a_number_in_the_subtitle(folder, first, second):
    text = f"title: Part of Me\nsubtitle: '{first}'\npuzzles: [{{kind: scramble, topic: birds}}]\n"
    tab = Tab(text=text)
    following = yaml.safe_load(write_next_volume(tab.path).path.read_text("utf-8"))
    assert (following["title"], following["subtitle"]) == ("Part of Me", second)
    assert tab.path.read_text("utf-8") == text


@pytest.mark.parametrize(
    "title",
    [
        "The No. 1 Puzzle Book",
        "Word Search Book 100 Puzzles",
        "Activity Book 8-12",
        "The Book I Love",
        "Puzzle Book 2027",
    ],
)
def test_the_next_volume_leaves_a_number_that_names_no_volume(folder, title):
    tab = Tab(text=f"title: {title}\npuzzles: [{{kind: scramble, topic: birds}}]\n")
    following = yaml.safe_load(write_next_volume(tab.path).path.read_text("utf-8"))
    assert (following["title"], str(following["volume"])) == (title, "2")


def test_a_volume_that_the_subtitle_names_is_printed_once(folder):
    def title_page(subtitle):
        book = {"title": "Birds", "subtitle": subtitle, "volume": 2}
        book["puzzles"] = [{"kind": "scramble", "topic": "birds"}]
        return pypdfium2.PdfDocument(built(book, "pdf"))[0].get_textpage().get_text_range()

    assert title_page("Volume 2: More Birds").count("Volume 2") == 1
    assert "Volume" not in title_page("More Birds, Book Two")
    assert title_page("Volume 20 Is Not This").count("Volume 2") == 2


def test_a_refused_word_changes_nothing(folder):
    tab = Tab(text=f"lock: true\npuzzles: [{{kind: scramble, words: {LIST}}}]\n")
    before, text = puzzles(tab), tab.text
    for typed, reason in [("island", "already"), ("r2d2", "digit"), ("a😀b", "font")]:
        assert reason in tab.act("set_word", 1, typed, "believe")["message"]
    assert (puzzles(tab), tab.text) == (before, text)


def test_one_title_changes_and_questions_name_what_was_asked_for(folder):
    Path("rows.csv").write_text("title,size\nA,3x3\nB,3x3\nC,3x3\n", encoding="utf-8")
    entries = "[{kind: scramble, topic: sea, count: 3}, {kind: wordgrid, from: rows.csv}]"
    tab = Tab(text=f"lock: true\npuzzles: {entries}\n")
    expected = puzzles(tab)
    tab.act("set_title", 2, "Mine")
    expected[1] |= {"title": "Mine"}
    assert puzzles(tab) == expected
    assert [c["label"] for c in tab.act("remove", 5)["choices"]] == ["Remove the puzzle"]
    tab.agree(tab.act("set_title", 5, "Bee"))
    expected[4] |= {"title": "Bee"}
    assert puzzles(tab) == expected
    assert "Mine" not in write_next_volume(tab.path).path.read_text("utf-8")


def test_words_and_a_title_are_changed_in_the_browser_and_undone(desk, check_access):
    page = desk.open("a.yaml", "puzzles: [{mix: [crisscross, word-search], topic: birds}]\n")
    page.locator("#outline button").last.click()
    boxes = page.locator("#clues .word")
    expect(boxes.first).to_be_visible()
    gone, changed = boxes.nth(0).input_value(), boxes.nth(1).input_value()
    button(page, f"Remove {gone}").click()
    expect(field(page, f"Word {gone}")).to_have_count(0)
    field(page, f"Word {changed}").fill("Betty")
    field(page, "Puzzle’s title").fill("For her birthday")
    field(page, "Puzzle’s title").press("Enter")
    expect(page.locator("#chosen-title")).to_contain_text("For her birthday")
    check_access(page)
    sheet = next(text for text in downloaded_text(page) if "BETTY" in text)
    assert "For her birthday" in sheet and gone.upper() not in sheet
    for _ in range(3):
        button(page, "Undo").click()
        settled(page)
    expect(field(page, f"Word {gone}")).to_be_visible()


def test_a_kept_set_has_its_words_in_front_for_the_next_list(desk, check_access):
    page = desk.open("a.yaml", SET)
    button(page, "Change one by one").click()
    page.get_by_role("button", name="Keep them").click()
    expect(button(page, "Add puzzles")).to_be_visible()
    expect(field(page, "Words")).to_have_value("\n".join(LIST))
    expect(field(page, "Printer")).to_be_hidden()
    page.locator("#outline button").last.click()
    field(page, "Word seperate").fill("separate")
    field(page, "Word seperate").press("Enter")
    expect(field(page, "Words")).to_have_value("\n".join(LIST).replace("seperate", "separate"))
    check_access(page)
    field(page, "Words").fill("breath\ncaught\neighth\nheard")
    text = " ".join(downloaded_text(page))
    assert text.count("EIGHTH") >= 3 and "LIBRARY" not in text


@pytest.mark.parametrize("kind", ["crisscross", "scramble, difficulty: easy"])
def test_the_remark_on_a_word_with_no_clue_goes_once_it_has_one(folder, kind):
    tab = Tab(text=f"lock: true\npuzzles: [{{kind: {kind}, topic: birds}}]\n")

    def remarks():
        return " ".join(problem["message"] for problem in tab.view(1)["problems"])

    replace_word(tab, shown(tab, 1)[0], "Tennyson Street")
    assert "no clue for Tennyson Street" in remarks()
    rows = tab.view(1)["collection"]["puzzle"]["answers"]
    [row] = [row for row in rows if row["word"] == "Tennyson Street"]
    tab.act("set_clue", 1, "Where we live", row["answer"])
    assert "no clue" not in remarks()


@pytest.mark.parametrize("is_own", [False, True], ids=["bundled", "own"])
@pytest.mark.parametrize("source", ["topic: birds", "words: [robin, eagle, parrot, heron]"])
@pytest.mark.parametrize("kind", ["crisscross", "scramble", "word-search, hints: clues"])
def test_a_replaced_word_keeps_its_clue_if_the_user_says_so(folder, kind, source, is_own):
    tab = Tab(text=f"lock: true\npuzzles: [{{kind: {kind}, difficulty: easy, {source}}}]\n")
    old = tab.view(1)["collection"]["puzzle"]["answers"][0]
    if is_own or not old["clue"]:
        tab.act("set_clue", 1, "Seen from our window", old["answer"])
    before = puzzles(tab)
    [clue] = [item["clue"] for item in before[0]["words"] if item["answer"] == old["word"]]
    assert tab.act("set_word", 1, "raven", old["word"])["choices"][0]["lines"] == [clue]
    assert puzzles(tab) == before
    replace_word(tab, old["word"], "raven", keeps_clue=True)
    tab.restart()
    assert {item["answer"]: item.get("clue") for item in puzzles(tab)[0]["words"]}["raven"] == clue


def test_a_word_that_is_replaced_on_an_unclued_sheet_can_keep_its_clue_on_the_others(folder):
    listed = "[mouth: Where it meets the sea, stream: A small river]"
    tab = Tab(text=f"lock: true\npuzzles: [{{mix: [cryptogram, crisscross], words: {listed}}}]\n")
    replace_word(tab, "mouth", "estuary", keeps_clue=True)
    assert "estuary: Where it meets the sea" in tab.text


def test_a_clue_stays_with_a_mended_word_and_goes_with_a_replaced_one(folder):
    listed = "[gnome: A garden statue, sissors: They cut paper, lemons: Sour fruit]"
    tab = Tab(text=f"lock: true\npuzzles: [{{kind: scramble, words: {listed}}}]\n")
    replace_word(tab, "gnome", "lamb")
    tab.act("set_word", 1, "scissors", "sissors")
    clues = {item["answer"]: item.get("clue") for item in puzzles(tab)[0]["words"]}
    assert clues["scissors"] == "They cut paper" and clues["lamb"] != "A garden statue"
