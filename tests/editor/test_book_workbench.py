"""The book workbench, through the editor's routes."""

import io
import json
import random
from pathlib import Path

import pytest
import yaml

from cluepress.editor import uploads
from cluepress.editor.app import create_app
from cluepress.editor.spec_file import SpecFile
from cluepress.pipeline.make.jobs import Job
from support import THOREAU, frozen, page_texts

BOOK = """\
kind: book
title: Mixed
puzzles:
  - section: First  # a note
  - {kind: acrostic, topic: birds, count: 2}
  - {kind: wordgrid, from: grids.csv}
  - section: Second
  - {kind: wordgrid, count: 3}
  - "more/*.yaml"
"""
TABLE = f'quote,source\n"{THOREAU}","Thoreau, Walden"\n'.encode()


class User:
    def __init__(self, text):
        self.text, self.path = text, Path("book.yaml").absolute()
        self.client = create_app(SpecFile(self.path), "t", 80).test_client()

    def save(self):
        version = self.client.get("/t/api/version").json["version"]
        body = {"text": self.text, "version": version}
        return self.client.post("/t/api/save", json=body).json["version"]

    def post(self, route, **more):
        self.save()
        return self.client.post(f"/t/api/{route}", json={"text": self.text, **more})

    def view(self, puzzle=None, extent="whole"):
        return self.post("preview", puzzle=puzzle, extent=extent).json

    def act(self, name, puzzle=0, value="", word="", choice=0, **details):
        details["id"] = self.view(puzzle)["collection"]["puzzle"]["id"]
        action = {"name": name, "value": value, "word": word, "details": details}
        outcome = self.post("act", action=action).json
        if outcome.get("choices"):
            self.offered = outcome["choices"]
            outcome = self.post("act", action=self.offered[choice]["action"]).json
        self.text = outcome.get("text", self.text)
        return outcome["message"]

    def undo(self):
        reply = self.post("undo", version=self.save()).json
        self.text = reply.get("text", self.text)
        return reply.get("question")

    def upload(self, name, data, key="from", **details):
        action = {"name": "add", "details": {"kinds": ["acrostic"], "key": key} | details}
        self.save()
        body = json.dumps({"text": self.text, "action": action}).encode()
        parts = {"request": (io.BytesIO(body), "blob"), "file": (io.BytesIO(data), name)}
        response = self.client.post("/t/api/book/upload", data=parts)
        self.text = response.json.get("text", self.text)
        return response

    def puzzles(self):
        """As a build from the command line would have them."""
        self.save()
        return [item for item in frozen(self.path)["puzzles"] if "section" not in item]


@pytest.fixture
def user(folder):
    Path("grids.csv").write_text("title,size\nSmall,3x3\nOblong,3x4\n", encoding="utf-8")
    Path("more").mkdir()
    for name, board in (("a", "[TEAS, RINL, OPDE]"), ("b", "[PTKE, ELAB, EAWS]")):
        Path(f"more/{name}.yaml").write_text(f"board: {board}\n", encoding="utf-8")
    return User(BOOK)


def test_moving_and_removing_change_no_puzzle(user):
    rng, expected = random.Random(3), user.puzzles()
    for step in range(10):
        index, to = rng.randrange(len(expected)), rng.randrange(len(expected))
        puzzle = expected.pop(index)
        if step % 4 == 3:
            user.act("remove", index)
        else:
            user.act("move", index, str(to + 1))
            expected.insert(to, puzzle)
        assert user.puzzles() == expected, user.text
    assert "# a note" in user.text and "Small" in Path("grids.csv").read_text(encoding="utf-8")


def test_a_puzzle_steps_past_a_section_and_back(user):
    user.act("move", 4, "up")
    assert user.view()["collection"]["outline"][6] == {"section": "Second"}
    user.act("move", 4, "down")
    assert user.text.replace("lock: true\n", "") == BOOK


def test_a_book_is_remade_only_once_the_user_agrees(folder):
    user = User("puzzles: [{size: 3x3, count: 2}, {board: [TE, AS]}]")
    asked = user.post("act", action={"name": "another"}).json
    assert asked["text"] == user.text and asked["choices"][0]["label"] == "Remake 2 puzzles"
    before = user.puzzles()
    user.act("another")
    stayed = [a["board"] == b["board"] for a, b in zip(before, user.puzzles(), strict=True)]
    assert stayed == [False, False, True]


def test_a_class_set_is_not_parted(folder):
    versions = "{quote: Haste makes waste., answers: [WHEAT, MASKS, TEASE], count: 2}"
    text = f"puzzles: [{versions}, {{size: 4x4}}]"
    user = User(text)
    assert "class set" in user.act("move", 2, "up") and user.text == text
    user.act("move", 2, "1")
    assert "board" in user.puzzles()[0]


def test_each_revision_changes_one_puzzle_and_can_be_undone(user):
    start = user.puzzles()
    first, second = user.view(1)["collection"]["puzzle"]["answers"][:2]
    user.act("set_clue", 1, "My  own", first["answer"], label="A")
    user.act("replace_answer", 1, word=second["answer"], label="B")
    user.act("redo", 5)
    now = user.puzzles()
    assert [n for n, puzzle in enumerate(now) if puzzle != start[n]] == [1, 5]
    assert now[1]["answers"][0]["clue"] == "My own"
    assert now[1]["answers"][1]["answer"] != second["answer"]
    assert "changed since" in user.act("set_clue", 1, "Late", second["answer"], label="B")
    assert "empty" in user.act("set_clue", 1, " ", first["answer"], label="A")
    user.act("remove", 4)
    for _ in range(4):
        assert not user.undo()
    assert user.text == BOOK and user.puzzles() == start


def test_undo_outlives_a_download_but_spares_what_another_program_wrote(folder, cli):
    user = User("lock: true\npuzzles:\n  - {size: 3x3, count: 2}\n")
    start = user.puzzles()
    user.act("redo")
    text, user.text = user.text, user.text + "  - {size: 3x4}\n"
    user.post("pdf")
    assert not user.undo() and user.text == text
    assert not user.undo() and user.puzzles() == start
    user.act("redo")
    user.puzzles()
    assert cli("redo", "book.yaml", "2").exit_code == 0
    theirs = user.puzzles()
    assert "another program" in user.undo() and user.puzzles() == theirs


def test_a_replacement_is_chosen_from_several_and_does_what_it_said(folder):
    user = User("puzzles: [{topic: birds}]")

    def answers():
        return {a["label"]: a for a in user.view(0)["collection"]["puzzle"]["answers"]}

    old = answers()
    user.act("replace_answer", word=old["C"]["answer"], label="C", choice=2)
    new, chosen = answers(), user.offered[2]
    assert len({choice["label"] for choice in user.offered}) == 5
    assert chosen["label"] == f"{new['C']['answer']}: {new['C']['clue']}"
    pairs = ((n, old[n]["answer"], new[n]["answer"]) for n in old if n != "C")
    assert chosen["lines"] == [f"{n}: {was} becomes {now}" for n, was, now in pairs if was != now]


def test_one_section_is_renamed_or_removed(user):
    before = user.puzzles()
    user.act("rename_section", value="Start", word="First")
    assert user.text.replace("lock: true\n", "") == BOOK.replace("First", "Start")
    assert "changed since" in user.act("remove_section", word="First")
    user.act("remove_section", word="Second", heading=1)
    assert "Second" not in user.text and user.puzzles() == before
    assert "at least one" in user.act("remove_section", word="Start", with_puzzles=True)
    user.undo()
    assert "4 puzzles" in user.act("remove_section", word="Start", with_puzzles=True)
    assert "Start" not in user.text and user.puzzles() == before[4:]


def test_a_copied_row_keeps_its_author_in_the_key(folder):
    rows = f'quote,author,source\n"{THOREAU}",Thoreau,Walden\nHaste makes waste.,Ann,Saws\n'
    Path("q.csv").write_text(rows, encoding="utf-8")
    user = User("puzzles: [{from: q.csv}]")
    user.act("remove", 1, choice=0)
    [puzzle] = user.puzzles()
    assert (puzzle.get("author"), puzzle["source"]) == (None, "Thoreau, Walden")


def test_added_puzzles_leave_the_others_alone(user):
    before = user.puzzles()
    assert "Added 2" in user.act("add", value="sea", kinds=["acrostic"], key="topic", count=2)
    assert "Added 1" in user.upload("../My quotes.CSV", TABLE).json["message"]
    now = user.puzzles()
    assert now[:-3] == before and now[-1]["quote"] == THOREAU
    assert Path("My quotes.csv").read_bytes() == TABLE


def test_puzzles_are_added_in_a_new_section_or_in_place_of_all(user):
    def sections():
        outline = user.view()["collection"]["outline"]
        return [line.get("section") for line in outline]

    before, sea = user.puzzles(), {"value": "sea", "kinds": ["acrostic"], "key": "topic"}
    user.act("add", **sea, count=1, section="No: 1")
    assert sections()[-2:] == ["No: 1", None]
    longer = user.puzzles()
    assert longer[:-1] == before
    assert "now has 2" in user.act("add", **sea, count=2, section="Sea", replaces=True)
    assert sections() == ["Sea", None, None] and len(user.puzzles()) == 2
    assert not user.view()["problems"]
    assert not user.undo()
    assert user.puzzles() == longer


def test_an_upload_replaces_no_file_and_a_bad_one_leaves_nothing(user, folder, monkeypatch):
    assert "from: grids-2.csv" in user.upload("grids.csv", TABLE).json["text"]
    files, text = sorted(folder.iterdir()), user.text
    monkeypatch.setattr(uploads, "MOST_UPLOAD_BYTES", 1000)
    for name, data, key in [
        ("run.py", TABLE, "from"),
        ("book.yaml", TABLE, "topic"),
        ("broken.xlsx", b"PK nonsense", "from"),
        ("empty.txt", b"", "passages"),
        ("large.csv", TABLE * 9, "from"),
    ]:
        refusal = user.upload(name, data, key)
        assert refusal.status_code == 422 and refusal.json["message"]
    assert sorted(folder.iterdir()) == files and user.text == text


def test_the_good_rows_of_a_spreadsheet_are_offered_and_the_bad_ones_named(folder):
    user, table = User("puzzles: [{board: [TE, AS]}]"), TABLE + b",Nobody\nZzz qqq xxx,Nobody\n"
    refusal = user.upload("q.csv", table).json
    assert [problem["message"][:6] for problem in refusal["problems"]] == ["Row 3:", "Row 4:"]
    [offer] = refusal["choices"]
    assert offer["label"] == "Add only the 1 good row"
    added = user.upload("q.csv", table, **offer["action"]["details"]).json
    assert added["message"].startswith("Added 1 puzzle. Left out: row 3, row 4.")
    assert user.puzzles()[1]["quote"] == THOREAU and not Path("q.csv").exists()


def test_page_numbers_are_those_of_the_download(user):
    pages = page_texts(user.post("pdf").data)
    preview = user.view()
    assert len(preview["pages"]) == len(pages)
    for line in (line for line in preview["collection"]["outline"] if "title" in line):
        assert (
            line["title"] in pages[line["page"] - 1] and "Answer on page" in pages[line["page"] - 1]
        )


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("{board: [SHIT, EARN, OPDE]}", "Blocked words"),
        ("{board: [XXX, XXX, XXX]}", "holds no words"),
        ("{quote: Eat, answers: [TEA]}", "No clue"),
        ("{quote: Eat, answers: [TEN]}", "do not match"),
    ],
)
def test_a_fault_late_in_the_book_stays_in_view(folder, line, said):
    user = User(f"puzzles:\n  - {{kind: wordgrid, count: 5}}\n  - {line}\n")
    assert not user.view(extent="quick")["collection"]["isWhole"]
    for preview in (user.view(), user.view(0, "quick")):
        assert said in str(preview["problems"]) and preview["collection"]["outline"][5]["fault"]


def test_long_work_counts_and_is_cancelled(folder, monkeypatch):
    user, seen, run = User("puzzles: [{kind: wordgrid, count: 9}]"), [], Job.run

    def watched(job):
        seen.append(user.client.get("/t/api/progress").json["progress"])
        if len(seen) == 3:
            user.post("cancel")
        return run(job)

    monkeypatch.setattr(Job, "run", watched)
    assert user.view()["cancelled"] and seen[1:] == [f"Making puzzles: {n} of 9" for n in (1, 2)]
    assert user.view()["pdf"] and len(seen) == 9


def test_the_cover_of_a_book_with_no_printer_is_the_front_that_the_command_makes(user, cli):
    user.puzzles()
    assert cli("cover", "book.yaml", "--front", "-o", "cover.pdf").exit_code == 0
    assert user.post("book/cover.pdf").data == Path("cover.pdf").read_bytes()


def test_every_route_is_guarded(user):
    rules = [rule for rule in user.client.application.url_map.iter_rules() if rule.rule != "/"]
    assert any("upload" in rule.rule for rule in rules)
    for rule in rules:
        path, method = rule.rule.split("<")[0], "POST" if "POST" in rule.methods else "GET"
        for where, headers in [
            (path.replace("/t/", "/wrong/"), {}),
            (path, {"Host": "other.test"}),
            (path, {"Origin": "http://other.test"}),
        ]:
            assert user.client.open(where, method=method, headers=headers).status_code == 403


@pytest.mark.parametrize("key", ["dictionary", "layout"])
def test_a_puzzle_is_not_copied_away_from_a_file_that_it_names(folder, key):
    Path("sub").mkdir()
    own = "tea\neat\n" if key == "dictionary" else "extends: pocket\n"
    Path("sub/own.txt").write_text(own, encoding="utf-8")
    inner = "puzzles:\n- {board: [TE, AS], %s}\n- board: [TE, AR]\n"
    Path("sub/inner.yaml").write_text(inner % f"{key}: own.txt", encoding="utf-8")
    user = User(text := "puzzles: [sub/inner.yaml]\n")
    assert "inner.yaml names own.txt" in user.act("move", 1, "up") and user.text == text
    bundled = "dictionary: full, layout: pocket"
    Path("sub/inner.yaml").write_text(inner % bundled, encoding="utf-8")
    user.act("move", 1, "up")
    assert [puzzle["board"][1] for puzzle in user.puzzles()] == [["A", "R"], ["A", "S"]]


def quotes(user):
    return [puzzle["quote"] for puzzle in user.puzzles()]


def test_removed_passages_stay_out_and_moved_ones_stay_put(folder):
    user = User("puzzles: [{kind: acrostic, topic: birds, count: 5}]\n")
    first = quotes(user)
    user.act("remove", 1)
    user.act("remove", 3)
    user.act("add", value="birds", kinds=["acrostic"], key="topic", count=2)
    user.act("move", 0, "3")
    kept = quotes(user)
    assert kept[:3] == [first[2], first[3], first[0]] and not {*kept[3:]} & {*first}
    user.text += "defaults: {difficulty: hard}\n"
    assert quotes(user) == kept
    user.text += "seed: 5\n"
    assert quotes(user)[2] == first[0] and not {first[1], first[4]} & {*quotes(user)}


def test_the_editor_asks_before_a_change_loses_a_clue(folder):
    user = User("puzzles: [{topic: birds}]\n")
    word = user.view(0)["collection"]["puzzle"]["answers"][0]["answer"]
    user.act("set_clue", 0, "My own", word, label="A")
    user.text = user.text.replace("birds", "sea")
    [problem] = user.view()["problems"]
    assert "My own" in problem["message"] and "--" not in problem["hint"]
    user.post("act", action=problem["remedies"][0]["action"])
    assert not user.view()["problems"] and "My own" not in str(user.puzzles())


def test_a_button_makes_a_locked_book_fit_large_print(folder):
    user = User("kind: book\npuzzles:\n  - {kind: acrostic, topic: birds, count: 2}\n")
    user.act("redo")
    user.text += "layout: large-print\npaper: 6x9in\n"
    [problem] = user.view()["problems"]
    button, run_on = problem["remedies"]
    before = user.text
    user.text = user.post("act", action=run_on["action"]).json["text"]
    assert "extends: large-print" in user.text
    assert [problem["severity"] for problem in user.view()["problems"]] == ["warning"]
    user.text = before
    reply = user.post("act", action=button["action"]).json
    assert "Puzzle 2 now fits" in reply["message"]
    assert not user.view()["problems"]


def test_a_mix_is_added_and_one_of_its_puzzles_removed(folder):
    user = User("puzzles: [{kind: scramble, topic: birds}]")
    [first] = user.puzzles()
    kinds = ["crisscross", "scramble"]
    said = user.act("add", 0, "christmas", key="topic", kinds=kinds, count=4)
    assert "Added 4 puzzles" in said
    added = user.puzzles()
    assert added[0]["words"] == first["words"]
    assert [puzzle["kind"] for puzzle in added[1:]] == kinds * 2
    user.act("remove", 1)
    assert user.puzzles() == [added[0], *added[2:]]


@pytest.mark.parametrize("defaults", ["{difficulty: rising}", "{scramble: {word_bank: true}}"])
def test_a_parted_mix_still_follows_the_books_choices(folder, defaults):
    top = f"layout: newspaper\npaper: a4\nseed: 3\nlock: true\ndefaults: {defaults}\n"
    user = User(top + "puzzles: [{mix: [scramble, cryptogram], topic: sea, count: 3}]\n")
    before = user.puzzles()
    assert "Removed" in user.act("remove", 1)
    assert user.puzzles() == before[::2]
    assert yaml.safe_load(user.text)["puzzles"] == [{"kind": "scramble", "topic": "sea"}] * 2


MIX = "lock: true\npuzzles: [{mix: [scramble, crisscross, scramble], topic: any, count: 6}]\n"


def set_box(user, index, field, value):
    shown = user.view(index)["collection"]["puzzle"]
    assert shown["changedTogether"] == 1
    details = {"entry": shown["entry"][0], "item": shown["item"], "kind": shown["kind"]}
    return user.act("set_box", index, value, field=field, **details)


def test_a_puzzle_is_removed_from_a_mix_of_rising_difficulty(folder):
    user = User(
        "defaults: {difficulty: rising}\npuzzles: [{mix: [acrostic], topic: sea, count: 4}]\n"
    )
    before = user.puzzles()
    assert "Removed" in user.act("remove", 0)
    assert user.puzzles() == before[1:]


@pytest.mark.parametrize(
    "text",
    [MIX, MIX.replace("any", "any, difficulty: rising"), MIX + "defaults: {audience: seniors}\n"],
)
def test_one_puzzle_of_a_mix_is_changed_alone(folder, text):
    user = User(text)
    before = user.puzzles()
    boxes = user.post("form/entry", entry=[0], item=2).json["fields"]
    assert {box["name"]: box["value"] for box in boxes}["topic"] == "any"
    set_box(user, 2, "topic", "any")
    assert user.text == text
    set_box(user, 2, "topic", "food")
    assert [n for n, puzzle in enumerate(user.puzzles()) if puzzle != before[n]] == [2]
    set_box(user, 3, "words", "apple\npear\nplum")
    assert "plum" in str(user.puzzles()[3]).lower()
    set_box(user, 3, "topic", "birds")
    assert user.offered and "plum" not in user.text


@pytest.mark.parametrize("is_typed", [False, True])
def test_a_changed_entry_never_takes_another_entrys_puzzle(folder, is_typed):
    user = User(MIX)
    user.act("remove", 5)
    row = user.view(4)["collection"]["puzzle"]["answers"][0]
    user.act("set_clue", 4, "My own", row["answer"], label=row["label"])
    ids = [line["id"] for line in user.view()["collection"]["outline"]]
    for index, field, value in ((1, "topic", "food"), (4, "word_bank", "true")):
        if is_typed:
            data = yaml.safe_load(user.text)
            if kinds := data["puzzles"][0].get("mix"):
                data["puzzles"] = [{"kind": kind, "topic": "any"} for kind in (kinds * 2)[:5]]
            data["puzzles"][index][field] = value
            user.text = yaml.safe_dump(data)
        else:
            set_box(user, index, field, value)
    assert [line["id"] for line in user.view()["collection"]["outline"]] == ids
    assert "My own" in str(user.puzzles()[4])
