"""Read a collection or a word list by itself, to show what a build would take from it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cluepress.core.diagnostics import CluepressError, Place, Report
from cluepress.importers.collection import QUOTE, QUOTE_HEADINGS
from cluepress.importers.formats import InputFile
from cluepress.importers.from_file import FromFile
from cluepress.importers.lists import account_for_lines
from cluepress.importers.roles import Columns
from cluepress.importers.word_list import (
    HOW_TO_LIST,
    WORD_HEADINGS,
    entries_in,
    entries_of,
    is_usable,
    read_words,
)
from cluepress.kinds.registry import DEFAULT_KIND, kind_named
from cluepress.pipeline.plan.rows import PuzzleTable
from cluepress.spec.node import Node, key_name
from cluepress.spec.validate import validate


def checked_input(path: Path, keys: Mapping[str, Any], pasted: str | None = None) -> InputFile:
    """Return a file, having checked the keys that would stand beside `from`."""
    report, given = Report(), {name: value for name, value in keys.items() if value}
    checked = validate(FromFile, Node.of({"from": path.name, **given}, Place()), report)
    report.raise_errors()
    assert checked
    return InputFile(path, checked[0], pasted)


def read_rows(path: Path, keys: Mapping[str, Any], report: Report) -> list[dict[str, str]]:
    """Return each row's `quote` and `source`, or its `word` and `clue`, as the file suggests."""
    file = checked_input(path, keys)
    if _holds_words(file):
        return _words(file, report)
    rows = (row.node.plain() for row in _collection(file, report).rows(report))
    return [{key: row.get(key, "") for key in ("quote", "source")} for row in rows]


def _collection(file: InputFile, report: Report) -> PuzzleTable:
    kind = kind_named(DEFAULT_KIND)
    assert kind
    headings = Node.of(file.keys.headings, Place(str(file.path))).fields()
    return PuzzleTable(file, kind, {}, headings, report)


def _words(file: InputFile, report: Report) -> list[dict[str, str]]:
    columns = read_words(file, True, report)
    if columns.table.question:
        columns.table.question.ask(report)
    rows, unusable = [], []
    for line, word, clue, _ in entries_of(columns, report):
        if is_usable(word, has_clues=True):
            rows.append({"word": word, "clue": clue})
        else:
            unusable.append(Place(str(file.path), line, None, word))
    account_for_lines("list", file.path, len(rows), unusable, HOW_TO_LIST, report)
    return rows


def _holds_words(file: InputFile) -> bool:
    """Return whether the keys, the headings or else most of the rows are those of a word list."""
    named, read_as = {*map(key_name, file.keys.headings)}, file.keys.read_as
    if named & {"word", "clue", "answer"} or read_as in ("words", "words-and-clues"):
        return True
    if named or read_as == "paragraphs":
        return False
    with suppress(CluepressError):
        if _is_plainly_quotations(_collection(file, Report())):
            return False
    with suppress(CluepressError):  # The other reader reports a file that cannot be read at all.
        return _is_plainly_words(read_words(file, True, Report()))
    return False


def _is_plainly_quotations(collection: PuzzleTable) -> bool:
    """Return whether a heading says so, or most rows are sentences with a name that is no word."""
    columns, table = next(iter(collection.columns.values())), collection.table
    quote, author = (
        columns.index.get("quote"),
        columns.index.get("author", columns.index.get("source")),
    )
    if quote is None or {*table.columns} & {"word", "term"}:
        return False
    if table.header and not table.read_as and table.columns[quote] in QUOTE_HEADINGS:
        return True
    quotes, names = columns.cells(quote)[:50], [] if author is None else columns.cells(author)[:50]
    is_credited = len(names) * 2 > len(quotes) and (
        quote < (author or 0) or _most(names, r"\S+ .*", 0.4)
    )
    return is_credited and _most(quotes, r"(?s)(?!\S+( \S+)?: )(\S+\s){3}.*", 0.6)


def _is_plainly_words(columns: Columns) -> bool:
    table = columns.table
    if not table.read_as and {*table.columns} & {*WORD_HEADINGS}:
        return True
    entries = [entry for row in table.rows[:50] for entry in entries_in(0, row.cells, columns)]
    is_one_line = len({row.number for row in table.rows[:50]}) == 1
    if is_one_line and any(key_name(word) in QUOTE for _, word, _, _ in entries):  # It is a header.
        return False
    if table.read_as in ("words", "lines") and not any(clue for _, _, clue, _ in entries):
        # A sentence can be split into words too, but it begins with a capital.
        lines = [row.place.text for row in table.rows[:50]]
        return not _most(lines, r"\W*[A-Z]\S*(?:,? \w+ \w+|\w ).*", 0.3)
    return _most([word for _, word, _, _ in entries], r"[^\s\d]+( [^\s\d]+){0,2}(?<![.!?”])", 0.6)


def _most(texts: list[str], pattern: str, share: float) -> bool:
    return sum(bool(re.fullmatch(pattern, text[:1000])) for text in texts) > share * len(texts)
