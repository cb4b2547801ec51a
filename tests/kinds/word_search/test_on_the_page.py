"""A word search keeps its list on its page, in type that uses the room, and its message is safe."""

import pytest

from cluepress.page.frame import Text, walk
from page_solvers import WAYS, solve_word_search
from support import built, document, frames, frozen, letters_of, page_texts

LARGE = ["large-print", "extra-large-print"]
NAMES = "Betty Ann Anne Mary Rosemary Dick Fanny Jo Siân Bill Margaret Stan".split()


def texts_of(**keys):
    [page] = frames(document({"kind": "word-search", "paper": "a4", **keys}), "puzzles")
    return [mark for *_, mark in walk(page.marks) if isinstance(mark, Text)]


@pytest.mark.parametrize("layout", LARGE)
def test_a_word_search_before_a_spread_keeps_its_list(layout):
    mix = {"mix": ["word-search", "acrostic"], "topic": "nostalgia", "count": 6}
    book = {"kind": "book", "paper": "a4", "layout": layout, "puzzles": [mix]}
    made = document(book | {"defaults": {"difficulty": "easy"}})
    numbers = [number for page in frames(made) for number in page.puzzles]
    kinds = [entry.kind.name for entry in made.entries]
    pages = [numbers.count(n) for n, kind in enumerate(kinds, 1) if kind == "word-search"]
    assert pages == [1, 1, 1]
    assert numbers.count(kinds.index("acrostic") + 1) > 1


@pytest.mark.parametrize("keys", [{"topic": "nostalgia"}, {"words": NAMES}])
def test_the_list_and_instructions_grow_with_the_layout(keys):
    def sizes(layout):
        texts = texts_of(layout=layout, difficulty="easy", **keys)
        told = next(text for text in texts if text.text.startswith("Find"))
        return told.size, texts[-1].size

    large, largest = map(sizes, LARGE)
    assert 16 < large[0] < largest[0]
    assert 20 <= large[1] < largest[1]


def test_a_large_print_verse_marks_its_words_with_capitals_too():
    texts = texts_of(layout="large-print", quote="The Lord is my shepherd.", words="shepherd")
    [word] = [text for text in texts if "SHEPHERD" in text.text]
    assert word.size >= 20


def circlings(made, word):
    grid = {(r, c): x for r, row in enumerate(made["grid"]) for c, x in enumerate(row) if x != "."}
    found = solve_word_search(grid, [word])[word]
    return [cells for cells, way in found.items() if way in WAYS["easy"]]


@pytest.mark.parametrize("seed", range(4))
def test_a_name_inside_two_others_leaves_the_message_wherever_it_is_circled(seed):
    message = "Many happy returns of the day"
    spec = {"kind": "word-search", "words": NAMES, "difficulty": "easy", "shape": "heart"}
    made = frozen(spec | {"message": message, "seed": seed})
    others = [cells for n in NAMES if n != "Ann" for cells in circlings(made, letters_of(n))]
    assert len(circlings(made, "ANN")) == 2
    for cells in circlings(made, "ANN"):
        used = cells.union(*others)
        rows = enumerate(made["grid"])
        left = [x for r, row in rows for c, x in enumerate(row) if (r, c) not in used]
        assert letters_of("".join(left)) == letters_of(message)


def test_the_page_says_where_to_circle_a_name_whose_own_cells_the_message_needs():
    spec = {"kind": "word-search", "grid": ["ANNEH", "I....", "FANNY", ".....", "ANN.."]}
    spec["words"] = "Ann Anne Fanny"
    told = "Circle ANN by itself"
    assert told in " ".join(page_texts(built(spec | {"message": "Hi"}))[0].split())
    assert told not in " ".join(page_texts(built(spec))[0].split())


@pytest.mark.parametrize("layout", LARGE)
def test_a_fill_ins_words_grow_too(layout):
    words = "teapot clock piano album settee mantel"
    assert texts_of(kind="crisscross", words=words, fill_in=True, layout=layout)[-1].size >= 22
