"""Saving as you go, earlier versions, Rename, Duplicate and Next volume, through the routes."""

import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest

import cluepress
from book_user import Session, clues_of
from cluepress.editor.saving import history
from editor_user import Tab
from support import ROOT, THOREAU, needs_git

GRID = "kind: wordgrid\nsize: 3x3\n"
BIRDS = "title: Birds\nlock: true\npuzzles:\n  - {kind: acrostic, topic: birds, count: 3}\n"
HARDER = "defaults: {difficulty: hard}\n"
pytestmark = pytest.mark.usefixtures("folder")


def quotes(tab):
    return [puzzle["quote"] for puzzle in tab.puzzles()]


def corrected(text=BIRDS, clue="My own"):
    tab = Tab(text=text)
    answer = tab.view()["collection"]["puzzle"]["answers"][0]["answer"]
    tab.act("set_clue", 1, clue, answer)
    return tab


def has_clue(tab, clue="My own"):
    return any(clue in clues_of(puzzle).values() for puzzle in tab.puzzles())


def test_no_run_of_changes_loses_a_correction_or_differs_from_check():
    Session(Tab(), 0).run(steps=12)


def test_unticking_the_lock_asks_and_ticking_it_brings_the_corrections_back():
    tab = corrected(BIRDS)
    tab.type(tab.text.replace("lock: true\n", ""))
    assert tab.post("form/show")["values"]["lock"] == "true"
    asked = tab.choose("lock", "false")
    assert "1 puzzle" in asked["message"] and has_clue(tab)
    tab.agree(asked)
    assert not has_clue(tab)
    tab.choose("lock", "true")
    assert has_clue(tab)


def test_a_clue_written_at_another_difficulty_outlives_changing_back():
    tab = Tab(text=BIRDS)
    tab.send("pdf")
    tab.type(BIRDS + HARDER)
    tab.act("set_clue", 1, "My own", tab.view()["collection"]["puzzle"]["answers"][0]["answer"])
    tab.type(BIRDS)
    assert has_clue(tab)


def test_removals_and_moves_outlive_adding_a_restart_and_another_difficulty():
    tab = Tab(text=BIRDS)
    removed, second, third = quotes(tab)
    tab.act("remove", 1)
    tab.restart()
    assert quotes(tab) == [second, third]
    tab.act("add", value="birds", kinds=["acrostic"], key="topic", count=2)
    tab.act("move", 2, "up")
    order = quotes(tab)
    assert order[:2] == [third, second] and removed not in order
    tab.type(tab.text + HARDER)
    assert quotes(tab) == order


def test_replacing_every_puzzle_asks_if_one_is_corrected():
    tab = corrected()
    asked = tab.act("add", value="sea", kinds=["acrostic"], key="topic", count=1, replaces=True)
    assert "1 puzzle that you corrected" in asked["message"] and has_clue(tab)
    assert "now has 1" in tab.agree(asked)["message"]


def test_redoing_a_puzzle_that_was_corrected_in_version_1_asks(folder):
    shutil.copytree(ROOT / "tests" / "lock-1-corrected", folder, dirs_exist_ok=True)
    tab = Tab()
    before, asked = tab.puzzles()[0], tab.act("redo", 1)
    assert "may have picked" in asked["message"] and tab.puzzles()[0] == before
    assert tab.agree(asked)["saved"] and tab.puzzles()[0] != before


def test_a_lock_is_never_written_for_a_text_that_is_not_saved():
    tab = Tab(text=BIRDS)
    tab.text = BIRDS.replace("3", "2")
    assert tab.send("pdf").status_code == 409
    assert tab.act("remove", 1)["isStale"]
    assert tab.files() == (BIRDS.encode(), False)


@pytest.mark.parametrize("is_undone", [False, True])
def test_a_change_that_a_kill_cut_in_half_is_completed(is_undone, monkeypatch, tmp_path_factory):
    tab = corrected()
    if is_undone:
        tab.act("remove", 2)
    before, replace, killed = tab.files(), Path.replace, tmp_path_factory.mktemp("killed")

    def copying_between_renames(temporary, target):
        if target.name.startswith("book.") and tab.files() != before:
            shutil.copytree(Path.cwd(), killed, dirs_exist_ok=True)
        return replace(temporary, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", copying_between_renames)
        tab.post("undo") if is_undone else tab.act("remove", 2)
    after = tab.files()
    monkeypatch.chdir(killed)
    assert tab.files() not in (before, after)
    tab.restart()
    assert tab.files() == after and tab.text.encode() == after[0]
    assert "text" in tab.post("undo") and tab.files() == before


def test_the_next_volume_repeats_nothing_even_of_a_book_that_had_no_lock():
    tab = Tab(text=BIRDS.replace("lock: true\n", ""))
    first = quotes(tab)
    second = Tab(tab.post("next-volume")["name"])
    assert second.verdict() == (0, 0) and not set(quotes(second)) & set(first)
    assert second.path.with_suffix(".lock.yaml").exists()
    assert quotes(Tab()) == first


def test_a_second_next_volume_asks_and_then_follows_the_last():
    tab = Tab(text=BIRDS)
    second = tab.post("next-volume")["name"]
    tab = Tab()
    assert tab.post("next-volume") == {"next": second, "last": second}
    third = Tab(tab.post("next-volume", is_agreed=True)["name"])
    assert "volume: 3" in third.text and not set(quotes(third)) & set(quotes(Tab(second)))


def test_an_older_tab_overwrites_nothing_and_its_text_is_kept():
    old, new = Tab(text=GRID), Tab()
    new.type(GRID + "title: New\n")
    assert old.type(GRID + "title: Old\n")["isStale"]
    assert old.post("undo")["isStale"] and old.post("restore", time=1)["isStale"]
    assert "New" in new.path.read_text("utf-8")
    refused = new.get("versions")["versions"][0]
    assert "Old" in new.post("restore", time=refused["time"])["text"]


def test_undo_and_earlier_versions_outlive_a_restart_and_a_rename_outside():
    tab = Tab(text=BIRDS)
    morning = quotes(tab)
    for title in ("B", "Bi"):
        tab.type(BIRDS.replace("Birds", title), run="one")
    tab.act("remove", 1)
    evening = tab.files()
    tab.path = tab.path.rename("other.yaml")
    tab.restart()
    tab.view()
    tab.post("restore", time=tab.get("versions")["versions"][-1]["time"])
    assert tab.text == BIRDS and quotes(tab) == morning
    tab.post("undo")
    assert tab.files() == evening
    tab.post("undo")
    assert not tab.post("undo")["canUndo"] and tab.text == BIRDS


def test_undo_asks_before_it_takes_back_another_programs_change():
    tab = Tab(text=GRID)
    tab.type(GRID + "title: Mine\n")
    tab = Tab(text=GRID + "title: Theirs\n")
    assert "another program" in tab.post("undo")["question"]
    assert "Mine" in tab.post("undo", is_agreed=True)["text"]
    assert "Theirs" in tab.post("redo")["text"]


def test_the_history_is_bounded_and_keeps_old_versions_sparsely(monkeypatch):
    clock, rng = iter(range(10**18, 10**19, 120 * 10**9)), random.Random(0)
    monkeypatch.setattr(history.time, "time_ns", lambda: next(clock))
    monkeypatch.setattr(history, "MOST_BYTES", 40_000)
    tab = Tab(text=GRID)
    for _ in range(60):
        tab.type(f"{GRID}# {rng.randbytes(2000).hex()}\n")
    assert sum(p.stat().st_size for p in Path(".cluepress").rglob("*.gz")) <= 40_000
    times = [version["time"] for version in tab.get("versions")["versions"]]
    assert times[0] - times[1] < times[-2] - times[-1]
    assert "text" in tab.post("undo") and tab.post("restore", time=times[-1])["text"] == GRID


@needs_git
def test_the_history_stays_out_of_git_and_of_folder_builds():
    Tab(text=GRID).type(GRID + "title: T\n")
    subprocess.run(["git", "init", "-q"], check=True)
    listed = subprocess.check_output(["git", "status", "--porcelain"], text=True)
    assert listed.split() == ["??", "book.yaml"]
    cluepress.build(Path(), "out/")
    assert [path.name for path in Path("out").iterdir()] == ["book.pdf"]


def test_a_damaged_history_stops_no_save_and_restores_nothing_wrong():
    tab = Tab(text=GRID)
    tab.type(GRID + "title: A\n")
    Path(f".cluepress/book.yaml/{history.digest(GRID.encode())}.gz").write_text("damaged")
    assert "no longer kept" in tab.post("undo")["message"]
    Path(".cluepress/book.yaml/index").write_text('{"last": {"text": "../../book"}}')
    tab.type(GRID + "title: B\n")
    assert "title: A" in tab.post("undo")["text"]


@pytest.mark.skipif(os.name == "nt", reason="Making a link needs a privilege on Windows.")
@pytest.mark.parametrize("link", [".cluepress", ".cluepress/book.yaml", "book.lock.yaml"])
def test_nothing_is_written_or_copied_through_a_link(link, tmp_path_factory):
    tab, outside = Tab(text=GRID), tmp_path_factory.mktemp("outside")
    (outside / "mine").write_text("private")
    Path(link).parent.mkdir(exist_ok=True)
    Path(link).symlink_to(outside / "mine" if "lock" in link else outside)
    assert tab.send("save", text="changed").status_code == 422
    tab.send("duplicate", name="copy")
    assert [path.name for path in outside.iterdir()] == ["mine"]
    assert not Path("copy.lock.yaml").exists()


def test_rename_takes_the_lock_the_history_and_the_books_that_name_it():
    tab = corrected()
    Path("sets").mkdir()
    books = {
        "two.yaml": (
            "follows: [book.yaml]  # first\npuzzles: [{size: 3x3}]",
            "[one.yaml]  # first",
        ),
        "sets/all.yaml": ("title: book.yaml\npuzzles: [../book.yaml]", "../one.yaml"),
        "pattern.yaml": ("puzzles: ['bo*.yaml']", "one.yaml"),
        "sets/wide.yaml": ("puzzles: ['../???.yaml', '../[bo]*k.yaml']", "../one.yaml"),
    }
    for name, (text, _) in books.items():
        Path(name).write_text(text, encoding="utf-8")
    Path("broken.yaml").write_text("puzzles: [book.yaml", encoding="utf-8")
    assert "yourself in broken.yaml" in tab.post("rename", name="one")["message"]
    for name, (_, wanted) in books.items():
        assert wanted in Path(name).read_text("utf-8")
    assert "title: book.yaml" in Path("sets/all.yaml").read_text("utf-8")
    assert not list(Path().glob("book*"))
    tab = Tab("one.yaml")
    assert tab.get("version")["canUndo"] and has_clue(tab) and has_clue(Tab("sets/all.yaml"))


def test_a_duplicate_has_the_corrections_and_goes_its_own_way():
    tab = corrected()
    copy = Tab(tab.post("duplicate", name="Copy")["name"])
    assert copy.files() == tab.files()
    copy.act("remove", 1)
    assert has_clue(tab) and not has_clue(copy)


@pytest.mark.parametrize("route", ["rename", "duplicate"])
@pytest.mark.parametrize("name", ["taken", "orphan", "../up", "a/b", ".hid", "a.lock", "", "con"])
def test_a_new_name_replaces_no_file_and_stays_in_the_folder(route, name):
    tab = Tab(text=GRID)
    for other in ("taken.yaml", "orphan.lock.yaml"):
        Path(other).write_text("mine")
    files = {path: path.read_bytes() for path in Path().iterdir()}
    assert tab.send(route, name=name).status_code == 422
    assert {path: path.read_bytes() for path in Path().iterdir()} == files


def test_the_verdict_on_a_kept_board_follows_how_many_both_ways():
    tab = Tab(text=GRID)
    tab.act("keep_board")
    for count, errors in (("", 0), ("25", 1), ("", 0)):
        tab.choose("count", count)
        assert tab.verdict()[0] == errors
    tab.choose("count", "25")
    tab.restart()
    assert tab.verdict()[0] == 1
    tab.choose("count", "")
    assert tab.verdict() == (0, 0)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_kept_board_is_labelled_only_with_its_own_difficulty(level):
    def label():
        Path("out.json").unlink(missing_ok=True)
        cluepress.build(tab.path, "out.json")
        return json.loads(Path("out.json").read_text("utf-8")).get("difficulty")

    tab, other = Tab(text=f"kind: wordgrid\ndifficulty: {level}\n"), "easy"
    other = "hard" if level == other else other
    tab.act("keep_board")
    kept = tab.text
    assert label() == level and tab.verdict() == (0, 0)
    tab.type(kept.replace(level, other))
    assert label() is None and tab.verdict() == (0, 1)
    tab.type(kept)
    asked = tab.choose("difficulty", other)
    assert tab.text == kept
    tab.agree(asked)
    assert label() == other and "board" not in tab.text


def test_choices_take_effect_around_an_edited_clue_or_say_why_not():
    def rows():
        return {row["word"]: row["clue"] for row in tab.view()["acrostic"]["rows"]}

    tab = Tab(text=f"quote: {THOREAU}\nsource: Thoreau, Walden\n")
    own = next(iter(rows()))
    tab.act("clue", value="My own", word=own)
    for field, value in (("difficulty", "hard"), ("audience", "seniors")):
        before = rows()
        tab.choose(field, value)
        assert rows()[own] == "My own" and len(rows().keys() - before.keys()) > 3
    *_, unwanted = before = rows()
    tab.choose("avoid", unwanted)
    assert unwanted not in rows() and len(before.keys() - rows().keys()) <= 5
    assert "has stayed" in tab.choose("avoid", own)["message"] and own in rows()
    tab.choose("avoid", "")
    tab.act("lock_all")
    assert "Unlock some" in tab.choose("difficulty", "easy")["message"]
    assert "difficulty: hard" in tab.text and tab.verdict() == (0, 0)
