"""Letters that cluepress chooses spell nothing rude in a line. The list here is the test's own."""

import pytest

from cluepress.kinds.scramble.jumbles import is_rude
from cluepress.language.language import ENGLISH
from page_solvers import solve_word_search
from support import frozen, letters_of

RUDE = "FUCT FUK FUC FUX FCK KUNT CNT SHYT SHT AZZ ARS GIT SOD NOB SLAG PRAT BUM POO COK".split()


def rude_lines(rows, own=()):
    grid = {(r, c): x.upper() for r, row in enumerate(rows) for c, x in enumerate(row)}
    placed = [cells for found in solve_word_search(grid, own).values() for cells in found]
    found = solve_word_search(grid, RUDE)
    return [w for w in found for cells in found[w] if not any(cells <= p for p in placed)]


def twenty(**keys):
    return frozen({"kind": "book", "puzzles": [{"count": 20, **keys}]})["puzzles"]


def test_a_word_searchs_filler_spells_nothing_rude():
    for made in twenty(kind="word-search", topic="nostalgia"):
        assert not rude_lines(made["grid"], [letters_of(w["answer"]) for w in made["words"]])


@pytest.mark.parametrize("keys", [{"size": 5}, {"hide": ["soda", "digit", "snob"]}])
def test_a_word_grids_lines_spell_nothing_rude(keys):
    for made in twenty(kind="wordgrid", **keys):
        assert not rude_lines(made["board"])


def test_a_word_grids_key_keeps_an_innocent_word_that_holds_one():
    made = frozen({"kind": "wordgrid", "board": ["SODA", "TIGI", "XXXX", "XXXX"]})
    assert {"soda", "digit"} <= set(str(made["solution"]).lower().replace("'", " ").split())


def test_codes_and_jumbles_spell_nothing_rude():
    for made in twenty(kind="cryptogram", topic="gardens", code="letters"):
        signs = "".join(map(made["cipher"].get, letters_of(made["quote"])))
        assert [word for word in RUDE if word in signs] == []
    assert all(is_rude(f"E{word}E", ENGLISH) for word in RUDE)
