"""A book's pages look alike, and waste nothing."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from cluepress.page.frame import Box, Group
from support import THOREAU, built, dealt, document, frames, frozen, letters_of, page_texts, printed

SHORT = "Haste makes waste, they say."


def acrostics(quotes, answers=18):
    return [dealt(quote, answers, "A clue of the usual length") for quote in quotes]


def boxes(marks, y=0.0):
    for mark in marks:
        if isinstance(mark, Group):
            yield from boxes(mark.marks, y + mark.y)
        elif isinstance(mark, Box):
            yield round(y + mark.y), mark


def test_a_books_acrostics_arrange_their_clues_alike():
    puzzles = [
        dealt(THOREAU[:length], count, "Clue " * words)
        for length, count, words in [(200, 20, 5), (110, 12, 2), (200, 24, 3), (130, 9, 9)]
    ]
    strings = printed(built({"puzzles": puzzles, "layout": "newspaper"}, key="none"))
    labels = [s for s in strings if re.fullmatch(r"[A-Z]\.", s.text) and s.page > 3]
    columns = Counter(page for page, _ in {(s.page, round(s.x)) for s in labels})
    assert len(columns) == 4 and len(set(columns.values())) == 1


@pytest.mark.parametrize("layout", ["newspaper", "large-print"])
def test_no_grid_ends_in_a_mostly_dark_row(layout):
    quotes = [THOREAU[:length] + "x" for length in range(20, 140, 7)]
    book = {"puzzles": acrostics(quotes, 6), "layout": layout, "defaults": {"per_page": 1}}
    grids = [list(boxes(page.marks)) for page in frames(document(book)) if page.puzzles]
    assert sum(map(bool, grids)) == len(quotes)
    for grid in filter(None, grids):
        bottom = max(y for y, _ in grid)
        *dark, row = (box for y, box in grid if y == bottom)
        assert sum(box.width for box in dark) <= 0.7 * row.width


def test_no_blank_stands_alone_on_a_line():
    letters = letters_of(THOREAU)
    cuts = [0, 14, 29, 45, 62, 80, 99, 119, len(letters)]
    spec = {"quote": THOREAU, "answers": [{letters[a:b]: "Clue"} for a, b in pairwise(cuts)]}
    strings = printed(built(spec, paper="4.5x11in", key="none"))
    clues = strings[next(n for n, s in enumerate(strings) if s.text == "A.") :]
    lines = Counter((s.page, s.y) for s in clues if s.text.isdigit())
    assert len(lines) > len(cuts) and min(lines.values()) > 1


def test_one_kinds_instructions_stand_once_and_a_page_says_how_it_differs():
    puzzles = [
        {"kind": "acrostic", "topic": "birds", "count": 3},
        dealt(THOREAU, 20),
        *({"board": [row, "RNIO"]} for row in ("TEAS", "SEAT", "EATS")),
        {"board": ["TEAM", "RNIO"], "min_length": 4},
        {"kind": "crisscross", "topic": "birds", "count": 2, "fill_in": True},
    ]
    books = ({"puzzles": of_one_kind} for of_one_kind in (puzzles[:2], puzzles[2:6], puzzles[6:]))
    text = " ".join(
        word for b in books for page in page_texts(built(b, key="none")) for word in page.split()
    )
    assert "Answer the clues" not in text and "Move from tile" not in text
    for once in ("spell the passage’s subject", "spell nothing", "words of 3 or", "words of 4 or"):
        assert text.count(once) == 1, once
    assert text.count("Unless a puzzle says otherwise") == 3


def test_small_puzzles_share_a_page_and_take_no_spread():
    small = acrostics([SHORT, "A stitch in time saves nine."], 4)
    assert [p.puzzles for p in frames(document({"puzzles": small})) if p.puzzles] == [(1, 2)]
    book = {"layout": "large-print", "puzzles": [*acrostics([THOREAU]), small[0]] * 2}
    pages = Counter(number for page in frames(document(book)) for number in page.puzzles)
    assert list(pages.values()) == [2, 1, 2, 1]


def test_a_childs_blanks_are_wide_even_when_frozen():
    def narrowest(spec):
        strings = printed(built(spec, key="none"))
        clues = strings[next(n for n, s in enumerate(strings) if s.text == "A.") :]
        numbers = [s for s in clues if re.fullmatch(r"\d\d", s.text)]
        return min(b.x - a.x for a, b in pairwise(numbers) if a.y == b.y and b.x > a.x)

    [spec] = acrostics([THOREAU], 22)
    assert narrowest(spec) < 23 < narrowest(frozen(spec | {"audience": "children"}))
