"""Stored locks open whole, and locks merge in git. Never edit the fixtures."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

import cluepress
from book_user import WALDEN, CommandLine, clues_of
from support import ROOT, needs_git

LOCK, SPEC = Path("book.lock.yaml"), Path("book.yaml")


def stored(name, folder):
    shutil.copytree(ROOT / "tests" / name, folder, dirs_exist_ok=True)
    return CommandLine(), yaml.safe_load(LOCK.read_text("utf-8"))


def solved(puzzles):
    return [puzzle.get("answers") or puzzle["board"] for puzzle in puzzles]


def proofread(puzzles):
    return sorted(c for p in puzzles for c in clues_of(p).values() if c.startswith("Proofread"))


def edit(old, new):
    text = SPEC.read_text("utf-8")
    assert old in text
    SPEC.write_text(text.replace(old, new), "utf-8")


def test_a_corrected_lock_of_version_1_opens_whole_and_is_migrated(folder):
    book, old = stored("lock-1-corrected", folder)
    wanted = solved(old["puzzles"][id] for id in old["order"])
    assert solved(book.puzzles()) == wanted
    migrated = LOCK.read_bytes()
    assert yaml.safe_load(migrated)["version"] == 2 and old["banned"][0].encode() in migrated
    assert solved(book.puzzles()) == wanted and LOCK.read_bytes() == migrated


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("topic: birds", "topic: Birds, difficulty: medium", True),
        ("companions,", "companions", True),
        ("title: Stored", "defaults: {acrostic: {difficulty: hard, tone: gentle}}", False),
    ],
)
def test_a_lock_of_version_1_survives_an_edit_from_before_the_upgrade(old, new, is_same, folder):
    book, lock = stored("lock-1-corrected", folder)
    before = [lock["puzzles"][id] for id in lock["order"]]
    edit(old, new)
    book.rename("renamed.yaml")
    after = book.puzzles(drop_corrections=not is_same)
    assert proofread(after) == proofread(before) != []
    assert (solved(after) == solved(before)) == is_same


@pytest.mark.parametrize("is_redone", [False, True])
def test_clues_that_may_have_been_picked_in_version_1_go_only_with_consent(is_redone, folder):
    book, _ = stored("lock-1-corrected", folder)
    before = book.puzzles()
    book.redo(2)  # Nothing was corrected in it.
    spec, text = SPEC.read_bytes(), LOCK.read_bytes()

    def change(seed, drop_corrections):
        if is_redone:
            cluepress.redo(SPEC, 1, drop_corrections=drop_corrections)
        else:
            SPEC.write_bytes(spec.replace(b"topic: birds", b"topic: birds, seed: %d" % seed))
            book.puzzles(drop_corrections)

    with pytest.raises(cluepress.CluepressError, match="may have picked"):
        change(1, False)
    SPEC.write_bytes(spec)
    assert LOCK.read_bytes() == text and book.puzzles()[0] == before[0]
    change(1, True)
    assert book.puzzles()[0] != before[0] and proofread(book.puzzles()) == proofread(before)
    change(2, False)


def test_a_lock_of_version_2_opens_with_its_history(folder):
    book, lock = stored("lock-2", folder)
    entries = sorted(lock["puzzles"].values(), key=lambda entry: entry["place"])
    printed, text = [entry for entry in entries if "status" not in entry], LOCK.read_bytes()
    assert solved(book.puzzles()) == solved(entry["puzzle"] for entry in printed)
    assert LOCK.read_bytes() == text
    edit(", difficulty: hard", "")
    earlier = json.loads(printed[0]["earlier"][0])["puzzle"]
    assert clues_of(book.puzzles()[0]) == clues_of(earlier)
    assert "Proofread" in clues_of(earlier).values()


def git(*arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    return subprocess.run(["git", *identity, *arguments], capture_output=True, check=False)


def merged(one, other):
    """Make two changes on two branches, merge them, and return whether git had no conflict."""
    book = CommandLine()
    Path("more").mkdir()
    Path("more/0.yaml").write_text("size: 3x3\nseed: 9\n", "utf-8")
    book.write({"lock": True, "puzzles": [WALDEN, {"size": "3x3", "count": 2}, "more/*.yaml"]})
    git("init", "-b", "main")
    for change, branch in [(None, "main"), (one, "one"), (other, "other")]:
        if change:
            git("checkout", "-b", branch, "main")
            change(book)
        book.puzzles()
        git("add", "book.yaml", "book.lock.yaml", "more")
        assert git("commit", "-m", branch).returncode == 0
    return git("merge", "one", "-m", "Merge").returncode == 0


def adding(name):
    return lambda book: Path(f"more/{name}.yaml").write_text(f"size: 3x3\nseed: {name}\n", "utf-8")


def correcting(clue):
    return lambda book: book.set_clue(1, next(iter(clues_of(book.puzzles()[0]))), clue)


@needs_git
@pytest.mark.parametrize(
    ("one", "other", "count"),
    [
        (adding(1), adding(2), 6),
        (correcting("Mine"), adding(2), 5),
        (lambda book: book.redo(2), lambda book: book.redo(3), 4),
    ],
)
def test_branches_that_touch_different_puzzles_merge(one, other, count, folder):
    assert merged(one, other)
    entries = yaml.safe_load(LOCK.read_text("utf-8"))["puzzles"].values()
    held = sorted(map(str, solved(entry["puzzle"] for entry in entries)))
    assert len(held) == count and sorted(map(str, solved(CommandLine().puzzles()))) == held


@needs_git
def test_a_conflict_in_a_lock_is_named_as_one(folder):
    assert not merged(correcting("Mine"), correcting("Theirs"))
    text = LOCK.read_text("utf-8")
    [error] = cluepress.check(SPEC)
    assert "merge conflict" in error.message and error.file == str(LOCK)
    assert text.split("\n")[error.line - 1].startswith("<<<<<<<")


def test_a_conflict_in_a_spec_is_named_as_one(folder):
    SPEC.write_text("puzzles:\n<<<<<<< HEAD\n- size: 3\n=======\n- size: 4\n>>>>>>> one\n", "utf-8")
    [error] = cluepress.check(SPEC)
    assert "merge conflict" in error.message and error.line == 2
