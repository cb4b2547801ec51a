"""A title that the user gives heads its puzzle, whatever the kind and wherever it is written."""

from pathlib import Path

import pytest

from support import built, document, page_texts

WORDS = "Heron, Robin, Eagle, Stork, Raven"
TITLE = "Our Own Aviary"
KINDS = ["word-search", "crisscross", "scramble", "cryptogram"]


def titles(entry):
    Path("b.yaml").write_text(f"puzzles:\n  - {entry}\n", encoding="utf-8")
    return [entry.puzzle.title for entry in document(Path("b.yaml")).entries]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("more", ["", "Author"])
def test_a_tables_title_heads_its_word_list(kind, more, folder):
    rows = f"Title\tWords\t{more}\n{TITLE}\t{WORDS}\t{more and 'Nana'}\n"
    Path("t.tsv").write_text(rows.replace("\t\n", "\n"))
    Path("b.yaml").write_text(f"kind: {kind}\nfrom: t.tsv\n")
    page = page_texts(built(Path("b.yaml")))[0]
    assert TITLE in page and ("Nana" in page) == bool(more)


@pytest.mark.parametrize(
    ("kind", "columns", "cells"),
    [
        ("wordgrid", "Hide", "Heron"),
        ("secret-message", "Message\tWords", f"Soar\t{WORDS}"),
    ],
)
def test_the_other_kinds_take_a_tables_title(kind, columns, cells, folder):
    Path("t.tsv").write_text(f"Title\t{columns}\n{TITLE}\t{cells}\n")
    assert titles(f"{{kind: {kind}, from: t.tsv}}") == [TITLE]


@pytest.mark.parametrize("kinds", [KINDS, KINDS[::-1]])
def test_every_kind_in_a_mix_takes_its_rows_title(kinds, folder):
    Path("t.tsv").write_text("Title\tWords\n" + "".join(f"List {n}\t{WORDS}\n" for n in "ABCD"))
    assert titles(f"{{mix: {kinds}, from: t.tsv}}") == [f"List {n}" for n in "ABCD"]


def test_beside_a_quotation_a_title_is_its_works_unless_headings_says_otherwise(folder):
    Path("t.tsv").write_text("Title\tQuote\nWalden\tSimplify, simplify.\n")
    assert titles("{kind: cryptogram, from: t.tsv}") == [""]
    assert document(Path("b.yaml")).entries[0].puzzle.source == "Walden"
    assert titles("{kind: cryptogram, from: t.tsv, headings: {title: Title}}") == ["Walden"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_word_lists_first_line_heads_a_puzzle_that_has_no_title(kind, folder):
    Path("w.txt").write_text(TITLE + "".join(f"\n- {word}" for word in WORDS.split(", ")))
    assert titles(f"{{kind: {kind}, words: w.txt}}") == [TITLE]
    assert titles(f"{{kind: {kind}, words: w.txt, title: Mine}}") == ["Mine"]


def test_a_word_lists_title_column_heads_the_puzzle(folder):
    Path("w.csv").write_text("Title,Word\n" + "".join(f"{TITLE},{w}\n" for w in WORDS.split(", ")))
    assert titles("{kind: word-search, words: w.csv}") == [TITLE]
