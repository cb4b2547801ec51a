"""Word searches are solved here from their PDFs, by a solver that shares nothing with the maker."""

import random
from collections import Counter

import pytest

import cluepress
from cluepress.content.word_lists import lists_on
from cluepress.kinds.word_search import cover
from cluepress.kinds.word_search.shapes import SHAPES
from cluepress.language.language import Language
from cluepress.page.frame import DARK, Polyline, Text, walk
from page_solvers import WAYS, read_word_search, solve_word_search
from support import (
    assert_tidy,
    built,
    document,
    frames,
    frozen,
    letters_of,
    only_error,
    page_texts,
    remarks,
)

SPELLING = (
    "because friend people school thought through enough different important together another "
    "between children country example family question special usually weather"
).split()
SPANISH = "niño araña montaña árbol corazón jardín pájaro otoño lluvia camión sueño río".split()


def search(**keys):
    return {"kind": "word-search", **keys}


def book(*puzzles, **keys):
    return {"kind": "book", "puzzles": list(puzzles), **keys}


def letters_in(rows):
    return {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "."}


def assert_sound(grid, words, level="medium", language="en"):
    """Each word reads once, in an allowed way, and nothing blocked reads. Returns their cells."""
    found = solve_word_search(grid, [*words, *Language(language).never_readable])
    assert {word: len(found[word]) for word in words} == dict.fromkeys(words, 1)
    assert {way for word in words for way in found[word].values()} <= WAYS[level]
    placed = [cells for word in words for cells in found[word]]
    assert [w for w in found for c in found[w] if not any(c <= own for own in placed)] == []
    return placed


def assert_frozen_sound(made, level="medium"):
    return assert_sound(
        letters_in(made["grid"]), [letters_of(word["answer"]) for word in made["words"]], level
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_printed_puzzle_is_solved_from_its_page(seed):
    rng, level = random.Random(seed), list(WAYS)[seed % 3]
    words = [word for word in rng.choice(lists_on("any")).clues if word.isalpha()][:16]
    language = "es" if seed % 4 == 3 else "en"
    words = SPANISH if language == "es" else words
    spec = search(words=words, seed=seed, difficulty=level, language=language)
    grid, beneath = read_word_search(
        built(spec | {"shape": rng.choice(["none", "none", *SHAPES[:2]])})
    )
    listed = [letters_of(word) for word in beneath.split()]
    assert sorted(listed) == sorted(map(letters_of, words))
    placed = assert_sound(grid, listed, level, language)
    assert sum(any(a & b for b in placed if b is not a) for a in placed) >= len(placed) / 2


@pytest.mark.parametrize("level", WAYS)
def test_no_direction_dominates(level):
    made = frozen(search(words=SPELLING, difficulty=level))
    uses = Counter(word["direction"] for word in made["words"])
    assert len(uses) == len(WAYS[level])
    assert max(uses.values()) - min(uses.values()) <= 2


def test_a_hard_grid_has_near_misses():
    def near_misses(level):
        grid = letters_in(frozen(search(words=SPELLING, difficulty=level))["grid"])
        found = solve_word_search(grid, {word[:5].upper() for word in SPELLING})
        return sum(len(places) - 1 for places in found.values())

    assert near_misses("hard") >= 4 > near_misses("medium")


def test_the_filler_is_the_words_own_letters():
    assert set("".join(frozen(search(words=SPELLING))["grid"])) == set(
        letters_of("".join(SPELLING))
    )


@pytest.mark.parametrize("seed", range(4))
def test_nested_words_palindromes_and_reversals_each_read_once(seed):
    words = "cat catalog log level noon stop pots rat star at-bat".split()
    spec = search(words=words, difficulty="hard", seed=seed)
    assert_frozen_sound(frozen(spec), "hard")
    assert "A word may lie inside another." in page_texts(built(spec))[0]


def test_a_word_has_its_own_cells_where_it_cannot_lie_in_another():
    made = frozen(search(words="stop pots sun sunset sunrise", difficulty="easy"))
    assert {word["direction"] for word in made["words"]} == {"e", "s"}
    found = solve_word_search(letters_in(made["grid"]), ["STOP", "SUN"])
    assert (len(found["STOP"]), len(found["SUN"])) == (2, 3)


def test_two_letter_sight_words_each_read_once():
    assert_frozen_sound(frozen(search(words="at in it is to up we go me my an be do he")))


def test_a_blocked_word_reads_only_inside_the_users_own():
    for seed in range(5):
        assert_frozen_sound(frozen(search(words="class grass title shift assist", seed=seed)))


@pytest.mark.parametrize(
    "keys",
    [{"words": SPELLING}, {"topic": "birds", "size": 11}, {"topic": "sea", "shape": "heart"}],
)
def test_the_unused_letters_spell_the_message(keys):
    message = "Well done, you found all 20 of them!"
    made = frozen(search(message=message, **keys))
    grid, used = letters_in(made["grid"]), set().union(*assert_frozen_sound(made))
    assert "".join(grid[cell] for cell in sorted(grid) if cell not in used) == letters_of(message)
    puzzle, key = page_texts(built(made))
    assert message in key
    assert "Well done" not in puzzle


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_is_outlined_and_sound(shape):
    made = frozen(search(words=SPELLING[:12], shape=shape))
    assert_frozen_sound(made)
    [page] = frames(document(made), "puzzles")
    assert sum(isinstance(mark, Polyline) for *_, mark in walk(page.marks)) == 1


def test_a_passages_main_words_are_hidden_and_bold():
    quote = (
        "The heron doesn’t hurry. It stands in the shallow water, and the fish forget the heron."
    )
    made = document(search(quote=quote, source="A. Angler"))
    hidden = {word.text for word in made.entries[0].puzzle.words}
    assert hidden == {"heron", "hurry", "stands", "shallow", "water", "fish", "forget"}
    texts = [m for *_, m in walk(frames(made, "puzzles")[0].marks) if isinstance(m, Text)]
    bold = [text.text for text in texts if text.face == made.style.fonts.bold]
    assert sorted(bold) == sorted([*hidden, "Word Search"])


@pytest.mark.parametrize("hints", ["clues", "initials", "count"])
@pytest.mark.parametrize("keys", [{"topic": "birds"}, {"topic": "birds", "letters": "100-200"}])
def test_only_the_key_has_the_words_that_hints_keep_back(hints, keys):
    made = frozen(search(hints=hints, title="Puzzle", **keys))
    puzzle, key = (text.upper() for text in page_texts(built(made)))
    longest = max((word["answer"].upper() for word in made["words"]), key=len)
    assert longest in key
    assert longest not in puzzle


def test_the_key_rings_each_word_and_pales_the_rest():
    spec = search(words=SPELLING, layout={"ink_saver": True})
    marks = [mark for *_, mark in walk(frames(document(spec), "keys")[0].marks)]
    made = frozen(spec)
    used = set().union(*assert_frozen_sound(made))
    assert sum(isinstance(mark, Polyline) for mark in marks) == len(SPELLING)
    pale = [m.text for m in marks if isinstance(m, Text) and m.ink == DARK and len(m.text) == 1]
    assert pale == [x for cell, x in letters_in(made["grid"]).items() if cell not in used]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("layout", ["worksheet", "large-print", "extra-large-print"])
def test_twenty_spelling_words_take_one_sheet(layout, paper):
    spec = search(words=SPELLING, layout=layout, paper=paper)
    pages = frames(document(spec))
    assert len(pages) == 2
    assert_tidy(pages)
    letters = [m for *_, m in walk(pages[0].marks) if isinstance(m, Text) and len(m.text) == 1]
    assert min(letter.size for letter in letters) >= 20


@pytest.mark.parametrize("layout", ["pocket", "large-print"])
def test_chosen_puzzles_fit_a_small_books_pages(layout):
    extras = [{}, {"hints": "initials"}, {"letters": "100-200"}, {"difficulty": "hard"}]
    puzzles = [search(topic="gardens", **keys) for keys in extras]
    pages = frames(document(book(*puzzles, layout=layout, paper="6x9in", printer="kdp")))
    assert [page.puzzles for page in pages if page.puzzles] == [(1,), (2,), (3,), (4,)]
    assert_tidy(pages, margin=18)


def test_a_books_keys_are_six_to_a_page_and_are_found():
    texts = page_texts(built(book(search(topic="gardens", count=12))))
    counts = [text.count("Puzzle on page") for text in texts]
    assert max(counts) == 6
    for number, count in enumerate(counts, 1):
        assert sum(f"Answer on page {number} " in f"{text} " for text in texts) == count


def test_passages_follow_when_the_lists_run_out_and_other_kinds_choose_first():
    spec = book(search(topic="gardens", count=31), {"kind": "wordgrid", "topic": "gardens"})
    *searches, board = frozen(spec)["puzzles"]
    titles = [puzzle["list_title"] for puzzle in (*searches, board) if "list_title" in puzzle]
    assert len(set(titles)) == len(titles) == 30
    assert len({puzzle["quote"] for puzzle in searches[-2:]}) == 2


def test_a_class_set_has_the_same_words_in_different_grids():
    versions = frozen(
        search(
            words=SPELLING, count=4, message="Keep up the good work, and read a little every day"
        )
    )
    assert len({tuple(made["grid"]) for made in versions["puzzles"]}) == 4
    for made in versions["puzzles"]:
        assert len(assert_frozen_sound(made)) == len(SPELLING)


@pytest.mark.parametrize(
    "keys",
    [
        {"topic": "birds", "audience": "children", "shape": "egg", "hints": "clues"},
        {"topic": "birds", "letters": "100-200", "difficulty": "hard"},
        {"words": ["Straße", "Bär", "Tür", "Öl"], "language": "de", "layout": {"lowercase": True}},
        {"words": ["café", "thé", "crêpe"], "keep_letters": "É", "language": "fr"},
    ],
)
def test_a_frozen_spec_rebuilds_the_same_bytes(keys):
    assert built(built(search(**keys), "yaml")) == built(search(**keys))


GRID = ["CATX", "ODOG", "WPQR"]


def test_words_are_looked_for_in_a_given_grid():
    words = frozen(search(grid=GRID, words="cow dog"))["words"]
    assert words[1] == {"answer": "dog", "row": 2, "column": 2, "direction": "e"}
    text = built(search(grid=GRID, words="cow dog"), "txt").decode()
    assert "O D O G" in text
    assert "COW: 1, 1, S" in text


def test_a_rude_word_in_a_given_grid_is_pointed_out():
    assert "row 3, column 4" in remarks(search(grid=["CATX", "ODOG", "TIHS"], words="cat"))


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({}, "no words"),
        ({"words": "cat, c-at"}, "same letters"),
        ({"words": "cat", "shape": "hart"}, "`heart`"),
        ({"words": "cat", "size": 3}, "outside the limit"),
        ({"words": "cat", "message": "123"}, "no letters"),
        ({"words": "cat", "bible": "hope"}, "both"),
        ({"words": "hippopotamus", "size": 8}, "too long"),
        ({"words": SPELLING, "size": 9}, "no room"),
        ({"words": SPELLING, "size": 15, "message": "Hello"}, "Add about 87 letters"),
        ({"words": "cat, dog", "message": "Hello"}, "Add 25 letters to the message"),
        ({"words": "cat", "size": 30, "layout": "large-print"}, "does not fit"),
        ({"words": "cat, zzyzx", "hints": "clues"}, "no clue for zzyzx"),
        ({"quote": "It is as it is."}, "no words to hide"),
        ({"topic": "qqqq"}, "no word lists"),
        ({"grid": GRID, "words": "pig"}, "not in the grid"),
        ({"grid": GRID, "words": [{"answer": "dog", "row": 1}]}, "row 2, column 2"),
        ({"grid": GRID, "words": "god", "difficulty": "easy"}, "does not allow"),
        ({"grid": GRID, "words": "cat", "message": "Hello"}, "spell XODOGWPQR"),
        ({"grid": ["CAT", "AXX", "TXX"], "words": "cat"}, "second time"),
        ({"grid": ["CAT", "AX"], "words": "cat"}, "has 2 cells"),
        ({"grid": ["CAT", "A?X"], "words": "cat"}, "cannot hold"),
    ],
)
def test_bad_input_is_explained(keys, said):
    assert said in str(only_error(search(**keys)))


def test_the_users_own_words_stay_off_the_cover(folder, monkeypatch):
    hidden, arrange = [], cover.arrange
    monkeypatch.setattr(
        cover, "arrange", lambda h, *rest: hidden.extend(h.words) or arrange(h, *rest)
    )
    (folder / "a.yaml").write_text("title: A\npuzzles: [{kind: word-search, words: [Edna, Doris]}]")
    cluepress.cover("a.yaml")
    assert "SOLVE" in hidden and "EDNA" not in hidden
