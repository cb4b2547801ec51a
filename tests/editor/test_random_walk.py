"""A seeded random walk over every form and workbench meets no dead end, error or lost text.

`WALK_SEEDS="2 3 4"` takes other walks.
"""

import os
import random
import secrets

import pytest

from cluepress.editor.form import values
from cluepress.editor.saving.store import Store
from cluepress.kinds.registry import all_kinds
from editor_support import Desk
from editor_walk import Fault, Walk

SEEDS = os.environ.get("WALK_SEEDS", "6").split()
BOOK = """\
kind: book
title: Mixed
puzzles:
  - section: First
  - quote: Haste makes waste, they say.
  - {kind: wordgrid, size: 3x3}
  - {kind: word-search, words: [acorn, fern, moss]}
  - {kind: crisscross, words: [river: It flows, forest: Many trees]}
  - section: Second
  - {kind: cryptogram, quote: Slow and steady wins the race.}
  - {kind: scramble, words: [lemon, mango]}
  - {kind: secret-message, message: Hi, answers: [HAT: A cap, ICE: It is cold]}
"""
CLASS_SET = "kind: crisscross\nwords: [river: It flows, forest: Many trees]\ncount: 2\n"
SPLIT = "size: 3x3\nhide: [jumping, fox, vest]\nsplit: true\n"
FAULTY_BOOK = """\
puzzles:
  - {kind: scramble, words: [lemon, mango]}
  - {kind: acrostic, from: gone.csv}
  - {kind: word-search, words: [acorn, x]}
"""
# Each walk has a spec and a number of actions, which add up to 500.
STARTS = {kind.name: (kind.starter(), 50) for kind in all_kinds()} | {
    "book": (BOOK, 80),
    "faulty-book": (FAULTY_BOOK, 30),
    "class-set": (CLASS_SET, 20),
    "split": (SPLIT, 20),
}


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_walk_meets_no_fault(desk, monkeypatch, seed, start):
    # The editor's own chances are seeded too, so that a walk can be taken again.
    random.seed(seed)
    monkeypatch.setattr(secrets, "randbelow", random.Random(seed).randrange)
    Walk(desk, f"{seed} {start}").run(*STARTS[start])


def _when_typed_in(script):
    listener = f"addEventListener('input', () => {{ {script} }})"
    return lambda page, monkeypatch: page.add_init_script(listener)


def _on_the_server(owner, name, broken):
    whole = getattr(owner, name)
    return lambda page, monkeypatch: monkeypatch.setattr(owner, name, broken(whole))


def _dropping_the_end(changed):
    return lambda text, name, typed, pasted: changed(text, name, typed[:-3], pasted)


PLANTED = {
    "server error": _on_the_server(values, "changed", lambda _: None),
    "script error": _when_typed_in("missing()"),
    "policy error": _when_typed_in("document.body.setAttribute('style', 'color: red')"),
    "dead end": _when_typed_in("document.body.inert = true"),
    "lost text: '": _on_the_server(values, "changed", _dropping_the_end),
    "lost text: Undo": _on_the_server(Store, "_put_back", lambda _: lambda *_: None),
}


@pytest.mark.parametrize("fault", PLANTED)
def test_the_walk_finds_a_planted_fault(browser, tmp_path, monkeypatch, fault):
    # The usual `page` fixture would fail the test for the planted error.
    with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
        PLANTED[fault](page, monkeypatch)
        desk = Desk(page, tmp_path)
        try:
            with pytest.raises(Fault, match=f"^{fault}"):
                Walk(desk, "planted").run("kind: scramble\nwords: [lemon, mango]\n", 80)
        finally:
            desk.stop()
