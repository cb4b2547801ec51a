"""A book of several kinds has one family of headings, whole contents and curly quotes."""

import json
import re
from pathlib import Path

import pytest

import cluepress
from cluepress.book.text_pages import ContentsLine, TextPages
from cluepress.page.frame import Text
from support import built, dealt, document, frozen, page_texts

WORDS = [{"Nana's pie": 'It\'s "the best"'}, {"apron": "Cook's wear"}, {"spoon": "Stirrer"}]
QUOTE = "\"Don't stir,\" said Nana's cook, 'or it won't set.'"
PUZZLES = [
    dealt(QUOTE, 6, "Cook's") | {"initials": "none"},
    {"kind": "scramble", "title": "Nana's Kitchen", "words": WORDS},
    {"kind": "cryptogram", "quote": QUOTE, "source": "Nana's cook"},
    {"kind": "word-search", "title": "A Word Search for Pat", "words": WORDS},
    {"kind": "crisscross", "words": WORDS},
    {"kind": "wordgrid", "size": "3x3"},
]


def flat(page):
    return " ".join(page.split())


@pytest.fixture(scope="module")
def pages():
    book = {"title": "Nana's Book", "hint_pages": True, "motif": "birds", "puzzles": PUZZLES}
    return list(map(flat, page_texts(built(book))))


@pytest.mark.parametrize(
    ("heading", "task"),
    [
        ("1. Acrostic", "Solve the clues"),
        ("2. Word Scramble: Nana’s Kitchen", "Unscramble the letters"),
        ("3. Cryptogram", "Crack the code"),
        ("4. A Word Search for Pat", "Find "),
        ("5. Crisscross", "Solve the clues"),
        ("6. Word Grid", "or more letters"),
    ],
)
def test_each_puzzle_is_listed_and_names_its_kind_and_its_task(pages, heading, task):
    contents, own, *_ = (page for page in pages if heading in page)
    assert "Contents" in contents and "cook" not in contents
    assert task in own.partition(heading)[2][:260]


def test_an_acrostic_with_the_usual_initials_says_what_to_do():
    puzzles = [{"kind": "acrostic", "topic": "birds", "count": 2}, PUZZLES[1]]
    text = flat(" ".join(page_texts(built({"puzzles": puzzles}))))
    assert text.count("Solve the clues, and copy each letter to its number.") == 2


def test_with_few_titles_the_contents_list_no_puzzle():
    text = page_texts(built({"puzzles": [PUZZLES[1], PUZZLES[2] | {"count": 4}]}))[2]
    assert "Contents" in text and "Kitchen" not in text and "Cryptogram" not in text


def test_a_book_of_one_kind_keeps_its_short_headings():
    titles = document({"puzzles": [PUZZLES[1], {"kind": "scramble", "words": WORDS}]}).titles()
    assert titles == ["1. Nana's Kitchen", "Word Scramble 2"]


def test_the_contents_never_end_on_a_nearly_empty_page():
    def texts(marks):
        return sum(isinstance(m, Text) + texts(getattr(m, "marks", ())) for m in marks)

    text_pages = TextPages(document({"puzzles": PUZZLES[1:2]}).style, 400, 560)
    for count in range(20, 100):
        pages = text_pages.contents([ContentsLine("A title", "", 1)] * count, {})
        assert sum(map(texts, pages)) == 2 * count + 1 and texts(pages[-1]) > 2 * 6


def test_no_page_has_a_straight_quote_but_the_stored_text_does(pages):
    assert not re.findall(".{0,20}['\"].{0,20}", " ".join(pages))
    assert frozen(PUZZLES[2])["quote"] == QUOTE


@pytest.mark.parametrize("style", ["poster", "newsstand", "classic", "tiles", "sunburst", "mosaic"])
def test_a_cover_has_no_straight_quote(style, folder):
    own = {"style": style, "badge": "It's new", "sticker": "Pat's pick", "highlights": ["It's big"]}
    book = dict.fromkeys(("title", "subtitle", "author", "series", "blurb"), "O'Neil's \"Best\"")
    book |= {"printer": "kdp", "paper": "6x9in", "cover": own}
    book["puzzles"] = [PUZZLES[2] | {"count": 24}]
    Path("b.yaml").write_text(json.dumps(book))
    cluepress.cover("b.yaml", "c.pdf")
    [text] = page_texts(Path("c.pdf").read_bytes())
    assert "’" in text and not re.findall(".{0,20}['\"].{0,20}", text)
