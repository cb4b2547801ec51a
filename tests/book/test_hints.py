"""Hints are looked up on the page as a solver would, and checked against the frozen puzzles."""

from collections import defaultdict
from functools import cache
from itertools import combinations

import pytest

from cluepress.kinds.capabilities import GivesHints
from cluepress.kinds.registry import all_kinds
from cluepress.page.frame import Line, Text, walk
from support import assert_tidy, built, can_trace, document, frames, frozen, page_texts

WORDS = ["otter: Swimmer", "heron: Wader", "trout: Fish", "reed bed: Marsh", "stream: Brook"]
CLUED = [dict([item.split(": ")]) for item in WORDS]
QUOTE = "The river runs slowly under the willows, and the heron waits in the shallows for trout."
PUZZLES = [
    {"kind": "acrostic", "quote": "Haste makes waste.", "answers": ["WHEAT", "MASKS", "TEASE"]},
    {"kind": "secret-message", "message": "Here", "answers": CLUED},
    {"kind": "word-search", "words": CLUED},
    {"kind": "crisscross", "words": CLUED},
    {"kind": "crisscross", "words": CLUED, "fill_in": True},
    {"kind": "cryptogram", "quote": QUOTE},
    {"kind": "scramble", "words": CLUED},
    {"kind": "wordgrid", "hide": ["otter", "heron"]},
    {"kind": "word-search", "quote": QUOTE},
]
BOOK = {"kind": "book", "title": "Rivers", "hint_pages": True, "puzzles": PUZZLES}


def texts(page):
    return [(x, y, mark) for x, y, mark in walk(page.marks) if isinstance(mark, Text)]


def hint_pages(pages):
    """The pages from the one that the puzzles name, up to the answers, and the first's number."""
    said = {mark.text for page in pages if page.puzzles for *_, mark in texts(page)}
    [start] = {int(text.split()[-1]) for text in said if text.startswith("Hints from page")}
    end = min(int(text.split()[-1]) for text in said if text.startswith("Answer on page"))
    return pages[start - 1 : end - 1], start


def read_hints(pages):
    """Each puzzle's hints by label, each with its page, position and mark."""
    found = defaultdict(dict)
    for index, page in enumerate(hint_pages(pages)[0]):
        label, marks = None, iter(walk(page.marks))
        for _, _, mark in marks:
            if isinstance(mark, Line) and mark.ink:
                label = next(marks)[2].text
            elif label and isinstance(mark, Text) and mark.text.isdigit():
                x, y, hint = next(marks)
                assert label not in found[int(mark.text)]
                found[int(mark.text)][label] = (index, x, y, hint)
    return found


@cache
def sample():
    hints = read_hints(frames(document(BOOK)))
    plain = [
        {label: place[3].text.replace("\xa0", " ") for label, place in hints[n].items()}
        for n in sorted(hints)
    ]
    return plain, frozen(BOOK)["puzzles"]


def starts(words):
    return {
        str(n): f"{word['answer'].upper()} ({word['row']}, {word['column']})"
        for n, word in enumerate(words, 1)
    }


def test_every_kind_gives_hints():
    assert all(isinstance(kind, GivesHints) for kind in all_kinds())


@pytest.mark.parametrize(
    "quote",
    ["Workers found New York’s big spruce empty.", "*Workers* found York(shire)...spruce,empty."],
)
def test_a_passages_hints_follow_its_bold_words(quote):
    words = ["WORKERS", "FOUND", "YORK", "SPRUCE", "EMPTY"]
    search = {"kind": "word-search", "quote": quote, "words": sorted(words)}
    [own] = read_hints(frames(document(BOOK | {"puzzles": [search]}))).values()
    assert [own[str(n)][3].text.split()[0] for n in range(1, 6)] == words


def test_a_clues_letter_or_number_gives_its_answer():
    hints, puzzles = sample()
    for n in (0, 1):
        answers = [item["answer"].upper() for item in puzzles[n]["answers"]]
        assert hints[n] == dict(zip("ABCDE", answers, strict=False))
    assert hints[6] == {str(n): w["answer"].upper() for n, w in enumerate(puzzles[6]["words"], 1)}
    words = puzzles[3]["words"]
    cells = sorted({(word["row"], word["column"]) for word in words})
    assert hints[3] == {
        f"{cells.index((w['row'], w['column'])) + 1} {w['direction'].title()}": w["answer"].upper()
        for w in words
    }


def test_a_words_place_on_the_page_gives_its_start():
    hints, puzzles = sample()
    assert hints[2] == starts(sorted(puzzles[2]["words"], key=lambda w: w["answer"]))
    by_length = sorted(puzzles[4]["words"], key=lambda w: (len(w["answer"]), w["answer"]))
    assert hints[4] == starts(by_length)
    in_passage = sorted(puzzles[8]["words"], key=lambda w: QUOTE.index(w["answer"].lower()))
    assert hints[8] == starts(in_passage)
    board = puzzles[7]["board"]
    for hint, word in zip(hints[7].values(), puzzles[7]["hide"], strict=True):
        shown, row, column = (part.strip("(,)") for part in hint.split())
        assert shown == word.upper() and can_trace(board, shown)
        assert board[int(row) - 1][int(column) - 1] == shown[0]


def test_a_sign_gives_its_letter_unless_that_is_printed_already():
    hints, puzzles = sample()
    cipher, given = puzzles[5]["cipher"], puzzles[5].get("given", "")
    assert hints[5] == {sign: letter for letter, sign in cipher.items() if letter not in given}


@pytest.mark.parametrize("count", [1, 2, 5, 12])
def test_no_hint_touches_another_of_the_same_puzzle(count):
    scrambles = [{"kind": "scramble", "words": CLUED, "seed": n} for n in range(count)]
    hints = read_hints(frames(document(BOOK | {"puzzles": scrambles})))
    assert len(hints) == count
    for own in hints.values():
        for (page, x, y, one), (other_page, left, top, other) in combinations(own.values(), 2):
            is_beside = x < left + other.width + 12 and left < x + one.width + 12
            assert not (page == other_page and is_beside and abs(y - top) < one.size * 2.5)


def test_hints_are_in_straight_columns_by_kind_and_in_order_of_number():
    book = BOOK | {"puzzles": [PUZZLES[6] | {"seed": n} if n % 2 else PUZZLES[5] for n in range(6)]}
    hints = read_hints(frames(document(book)))
    places = {n: [place[:3] for place in own.values()] for n, own in hints.items()}
    last_code = max((page, y) for n in (1, 3, 5) for page, _, y in places[n])
    assert last_code < min((page, y) for n in (2, 4, 6) for page, _, y in places[n])
    for label in hints[2]:
        in_reading_order = [hints[n][label][:3] for n in (2, 4, 6)]
        assert in_reading_order == sorted(in_reading_order)
    assert len({x for n in (2, 4, 6) for _, x, _ in places[n]}) <= 6


def test_the_contents_and_how_to_solve_lead_to_the_hints():
    _, start = hint_pages(frames(document(BOOK)))
    pages = page_texts(built(BOOK))
    assert f"Hints {start}" in pages[2] and "Find the letter or number" in pages[start - 1]
    for words in ("turn to the hints", "read down from A", "(2 wds.)", "question mark"):
        assert words in " ".join(pages[3:6])


def test_a_book_without_hint_pages_or_answers_never_mentions_them():
    book = BOOK | {"puzzles": PUZZLES[:1]}
    for pdf in (built(book | {"hint_pages": False}), built(book, key="none")):
        assert "hint" not in " ".join(page_texts(pdf)).lower()


def test_large_print_hints_are_large_and_a_long_one_wraps():
    long = {"kind": "secret-message", "message": "Here", "answers": [*CLUED, "wide " * 7 + "water"]}
    book = BOOK | {"layout": "large-print", "paper": "6x9in", "puzzles": [PUZZLES[6], long]}
    pages, _ = hint_pages(frames(document(book)))
    assert_tidy(pages, margin=24)
    body = [mark for page in pages for _, y, mark in texts(page) if y > 70]
    assert min(mark.size for mark in body) >= 16
    assert " ".join(mark.text for mark in body).count("WIDE") == 7


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", ["Tipps ab Seite", "(2 Wörter)", "Fragezeichen", "Anfangsbuchstaben"]),
        ("es", ["Ayudas desde la página", "(2 palabras)", "interrogación", "iniciales"]),
        ("fr", ["Indices dès la page", "(2 mots)", "interrogation", "initiales"]),
    ],
)
def test_the_explanations_are_translated(language, words):
    book = BOOK | {"language": language, "puzzles": PUZZLES[:1]}
    text = " ".join(page_texts(built(book)))
    assert all(word in text for word in words) and "hint " not in text.lower()
