"""A short list gets a grid whenever it has one, and otherwise an error that names a word."""

from random import Random

import pytest

from cluepress.kinds.crisscross import make
from cluepress.kinds.crisscross.backtracking import join_all
from cluepress.kinds.crisscross.grid import letters_in
from cluepress.kinds.listed.grid import Size
from crisscross_checker import is_connected, words_in
from support import frozen, only_error

CHORES = "MOW SCRUB WEED FEED RAKE TIE LABEL PLANT".split()


def rows_of(letters):
    rows, columns = (range(min(line), max(line) + 1) for line in zip(*letters, strict=True))
    return ["".join(letters.get((r, c), ".") for c in columns) for r in rows]


def has_grid(words):
    """Lay each word over any letter that it shares, in every order, and judge only at the end."""
    seen = set()

    def extend(letters, waiting):
        if not waiting:
            return words_in(rows_of(letters)) == sorted(words)
        if (state := (frozenset(letters.items()), waiting)) in seen:
            return False
        seen.add(state)
        laid = (
            (word, {(r + (i - n) * down, c + (i - n) * (1 - down)): x for i, x in enumerate(word)})
            for word in waiting
            for (r, c), letter in letters.items()
            for n in range(len(word))
            if word[n] == letter
            for down in (0, 1)
        )
        return any(
            extend(letters | new, waiting - {word})
            for word, new in laid
            if all(letters.get(cell, x) == x for cell, x in new.items())
        )

    return extend({(0, c): x for c, x in enumerate(words[0])}, frozenset(words[1:]))


def test_a_grid_is_found_exactly_when_brute_force_finds_one():
    rng, verdicts = Random(0), []
    for _ in range(150):
        words = sorted({"".join(rng.choices("ABCDE", k=rng.randint(2, 3))) for _ in range(4)})
        slots, is_impossible = join_all(words, Size(20, 20), frozenset(), rng)
        verdicts.append(has_grid(words))
        assert (bool(slots), not is_impossible) == (verdicts[-1],) * 2, words
        if slots:
            rows = rows_of(letters_in(slots))
            assert words_in(rows) == words and is_connected(rows)
    assert 30 < sum(verdicts) < 120


@pytest.mark.parametrize("box", [Size(5, 3), Size(3, 5)])
def test_the_grid_is_turned_to_fit_its_box(box):
    rows = rows_of(letters_in(join_all(["PLANT", "TIE"], box, frozenset(), Random(0)).slots))
    assert (len(rows[0]), len(rows)) == box


def test_lack_of_room_is_not_called_impossible():
    assert join_all(["PLANT", "TIGER"], Size(5, 3), frozenset(), Random(0)) == ([], False)


def test_a_list_that_the_quick_search_misses_still_gets_its_grid(monkeypatch):
    monkeypatch.setattr(make, "interlock", lambda *_: [])
    words = "LAW WEDS YETI SEE STAY HAIR".split()
    made = frozen({"kind": "crisscross", "words": words, "fill_in": True})
    assert words_in(made["grid"]) == sorted(words)


def test_with_no_grid_the_error_names_a_word_without_which_there_is_one():
    error = only_error({"kind": "crisscross", "words": CHORES})
    assert "No grid can hold every word" in error.message and "seed" not in error.hint
    rest = [word for word in CHORES if f"“{word}”" not in error.message]
    assert len(rest) == len(CHORES) - 1
    assert words_in(frozen({"kind": "crisscross", "words": rest})["grid"]) == sorted(rest)
