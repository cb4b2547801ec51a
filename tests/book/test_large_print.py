"""The large layouts keep their type large: in each kind, on shared pages and in the keys."""

from statistics import median

import pytest

from cluepress.page.frame import DARK, Text, walk
from support import assert_tidy, document, frames

WORDS = "teapot clock piano album settee mantel".split()
CLUED = [{word: f"Seen in the parlour, number {n}"} for n, word in enumerate(WORDS)]
SPECS = {
    "scramble": {"words": CLUED},
    "crisscross": {"words": CLUED},
    "cryptogram": {"quote": "The kettle is on, and there is cake for all who come early."},
}


def texts(pages):
    return [mark for page in pages for *_, mark in walk(page.marks) if isinstance(mark, Text)]


def usual_size(pages, is_wanted):
    return median(mark.size for mark in texts(pages) if is_wanted(mark.text))


def is_letter(text):
    return len(text) == 1 and text.isalpha()


@pytest.mark.parametrize("kind", SPECS)
def test_extra_large_print_is_larger_in_the_puzzle_its_help_and_its_key(kind):
    def sizes(layout):
        book = {"kind": "book", "layout": layout, "puzzles": [{"kind": kind, **SPECS[kind]}]}
        pages = frames(document(book))
        assert_tidy(pages)
        own = [page for page in pages if page.puzzles]
        front = pages[: pages.index(own[0])]
        found = [usual_size(front, lambda text: len(text) > 35)]
        if kind != "crisscross":
            found += [
                usual_size(own, is_letter),
                usual_size(pages[-1:], lambda t: t.isupper() or "kettle" in t),
            ]
        if kind != "cryptogram":
            found.append(usual_size(own, lambda text: "parlour" in text))
        return found

    for large, largest in zip(sizes("large-print"), sizes("extra-large-print"), strict=True):
        assert largest >= large * 1.15


@pytest.mark.parametrize(
    ("more", "count"), [([], 1), ("wireless cushion carpet mirror".split(), 2)]
)
def test_large_print_shares_a_page_only_at_full_size(more, count):
    def pages(**keys):
        puzzles = [{"kind": "cryptogram", "quote": "Home is where the heart is."}]
        puzzles.append({"kind": "scramble", "words": WORDS + more})
        book = {"kind": "book", "layout": {"extends": "large-print", **keys}, "puzzles": puzzles}
        return [page for page in frames(document(book)) if page.puzzles]

    def sizes(pages):
        return sorted(mark.size for mark in texts(pages) if is_letter(mark.text))

    assert len(free := pages()) == count
    assert sizes(free) == sizes(pages(per_page=1))


@pytest.mark.parametrize("layout", ["worksheet", "large-print"])
def test_a_word_searchs_key_fills_a_page_of_its_own(layout):
    spec = {"kind": "word-search", "topic": "birds", "layout": layout}
    [page] = frames(document(spec), "keys")
    assert_tidy([page])
    lefts = [x for x, _, m in walk(page.marks) if isinstance(m, Text) and is_letter(m.text)]
    assert max(lefts) - min(lefts) > page.width * 0.7
    assert max(mark.ink for mark in texts([page])) <= DARK


def test_rings_have_room_in_a_large_print_books_keys():
    puzzles = [{"kind": "word-search", "topic": "nostalgia", "count": 3}]
    pages = frames(document({"kind": "book", "layout": "large-print", "puzzles": puzzles}), "keys")
    for page in pages:
        letters = [mark for mark in texts([page]) if is_letter(mark.text)]
        first, second = sorted({mark.y for mark in letters})[:2]
        assert letters[0].size >= 16
        assert second - first >= letters[0].size * 1.39


def test_a_ready_made_word_search_is_larger_in_extra_large_print():
    def sizes(layout):
        spec = {"kind": "word-search", "topic": "gardens", "count": 4, "layout": layout}
        pages = [page for page in frames(document(spec)) if page.puzzles][:4]
        return usual_size(pages, is_letter), usual_size(pages, lambda t: t[1:].isupper())

    for large, largest in zip(sizes("large-print"), sizes("extra-large-print"), strict=True):
        assert largest >= large * 1.15
