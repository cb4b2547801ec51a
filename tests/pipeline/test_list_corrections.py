"""A puzzle that takes some words of a bundled list keeps those whose clues the user wrote."""

import pytest

import cluepress
from book_user import CommandLine
from cluepress.export.options import Options
from cluepress.pipeline.revision import Revision
from cluepress.pipeline.run import Run

KINDS = {"word-search": {"hints": "clues"}, "crisscross": {}, "scramble": {}}


def built(line, **keys):
    book = CommandLine()
    book.write({"kind": "book", "title": "Mine", "lock": True, "puzzles": [line]} | keys)
    return book.puzzles()[0]


def clues(puzzle):
    return {word["answer"]: word.get("clue", "") for word in puzzle["words"]}


def correct(rows):
    revision = Revision(Run(Options(jobs=1)), CommandLine().path)
    for clued in revision.clued_answers(1)[rows]:
        revision.set_clue(1, clued, "Mine")
    revision.save()


def corrected(puzzle):
    return {answer for answer, clue in clues(puzzle).items() if clue == "Mine"}


@pytest.mark.parametrize("kind", KINDS)
def test_corrected_words_stay_when_the_puzzle_is_made_again(kind, folder):
    line = {"kind": kind, "topic": "animals", **KINDS[kind]}
    built(line)
    correct(slice(-5, None))
    mine = corrected(built(line))
    assert len(mine) == 5
    assert corrected(built(line | {"difficulty": "easy"})) == mine
    assert corrected(built(line | {"seed": 3}, layout="large-print", paper="6x9")) == mine


@pytest.mark.parametrize("kind", KINDS)
def test_redo_keeps_every_corrected_word(kind, folder):
    line = {"kind": kind, "topic": "animals", **KINDS[kind]}
    built(line)
    correct(slice(None))
    before = built(line)
    cluepress.redo(CommandLine().path, 1)
    after = built(line)
    assert after != before and corrected(after) == set(clues(before))


def test_a_locked_scramble_that_becomes_easy_gets_its_lists_clues(folder):
    line = {"kind": "scramble", "topic": "animals"}
    assert not any(clues(built(line | {"difficulty": "hard"})).values())
    assert all(clues(built(line | {"difficulty": "easy"})).values())


@pytest.mark.parametrize("kind", ["word-search", "crisscross", "scramble", "cryptogram"])
def test_redo_says_how_to_be_rid_of_a_topics_word(kind, folder):
    word = built({"kind": kind, "topic": "animals"}).get("words", [{"answer": "the"}])[0]["answer"]
    with pytest.raises(cluepress.CluepressError) as raised:
        cluepress.redo(CommandLine().path, 1, answer=word)
    [error] = raised.value.diagnostics
    assert f"a {kind}" in error.message and "cannot be replaced" in error.message
    assert "cluepress redo" in error.hint


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_is_made_again_although_its_list_is_no_longer_bundled(kind, folder):
    line = {"kind": kind, "topic": "animals"}
    title = built(line)["list_title"]
    [lock] = folder.glob("*.lock*")
    lock.write_text(lock.read_text("utf-8").replace(title, "Long Gone"), "utf-8")
    assert built(line | {"difficulty": "easy"})["words"]
