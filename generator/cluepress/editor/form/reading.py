"""Describe how a pasted list or a chosen file is read, for the table that the page shows."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from statistics import median
from typing import Any

from cluepress.core import limits
from cluepress.core.diagnostics import NOWHERE, CluepressError, Report
from cluepress.editor.form.fields import sections_of
from cluepress.importers.formats import InputFile
from cluepress.importers.greetings import around_the_list
from cluepress.importers.roles import Columns
from cluepress.importers.web_text import without_markup
from cluepress.importers.word_list import entries_in, entries_of, is_usable, read_words
from cluepress.importers.workbook import is_workbook, sheet_names
from cluepress.kinds.base import AnyKind
from cluepress.kinds.workbench import Json
from cluepress.pipeline.plan.rows import PuzzleTable
from cluepress.spec.model import Model, Role
from cluepress.spec.node import Node

_CREDIT_LABELS = {"quote": "Quotation", "author": "Author", "work": "Work"}
_WAYS_FOR_WORDS = {
    "words": "Words only",
    "words-and-clues": "A word, then its clue",
    "lines": "One word or phrase",
}
_WAYS_FOR_QUOTES = {"lines": "One quotation", "paragraphs": "Part of a paragraph"}
_LONGEST_PHRASE = 4  # A row with more words than this is no item of a word list.
_MOST_COLUMNS = 30
_NAME_LENGTH = 40


def word_table(file: InputFile, has_clues: bool, keeps_clues: bool) -> Json:
    """`has_clues` is as for `read_words`. Unless the list `keeps_clues`, they are only shown."""
    report = Report()
    columns = read_words(file, has_clues, report)
    table, rows = columns.table, []
    found = [(row.place.line or 0, row.cells) for row in table.rows]
    if file.pasted is not None:  # The page takes a paste's words from these rows.
        found += table.more
    for line, cells in found[: limits.LISTED_WORDS]:
        listed = entries_in(line, cells, columns)
        entries = [[word, clue] for _, word, clue, _ in listed if is_usable(word, has_clues)]
        shown = [without_markup(cell) for cell in cells]
        if entries and columns.roles.count("word") == 1:
            read = {"word": ", ".join(word for word, _ in entries), "clue": entries[0][1]}
            shown += [""] * (len(columns.roles) - len(cells))
            shown = [read.get(role, cell) for role, cell in zip(columns.roles, shown, strict=False)]
        rows.append({"cells": shown, "names": [word for word, _ in entries], "entries": entries})
    if file.pasted is not None:
        texts = [row.place.text.strip() for row in table.rows]
        for index in around_the_list(texts) if len(texts) == len(rows) else ():
            rows[index]["isAside"] = True
    labels = {"word": "Word", "clue": "Clue" if keeps_clues else "Clue (not used)"}
    ways = _WAYS_FOR_WORDS if table.read_as or not table.header else {}
    return _described(file, columns, rows, labels, ways, report) | {"noun": "word"}


def is_one_list(file: InputFile) -> bool:
    """Return whether each row of a file is one word, and so is not meant for a puzzle by itself."""
    with suppress(CluepressError):
        columns = read_words(file, True, Report())
        entries = list(entries_of(columns, Report()))
        sizes = [len(word.split()) for _, word, _, _ in entries]
        # Without a heading that says so, a second column may hold a list or a credit.
        has_clues = "clue" in " ".join(columns.headings).lower()
        is_plain = has_clues or all(not any(row.cells[1:]) for row in columns.table.rows)
        is_one_a_row = 1 < len(entries) == len({line for line, *_ in entries})
        are_sayings = any(" " in word and word[-1] in ".!?" for _, word, _, _ in entries)
        if is_plain and is_one_a_row and not are_sayings:
            return max(sizes) <= _LONGEST_PHRASE and median(sizes) <= 2
    return False


def puzzle_table(file: InputFile, kind: AnyKind) -> Json:
    report = Report()
    headings = Node.of(file.keys.headings, NOWHERE).fields()
    collection = PuzzleTable(file, kind, {}, headings, report)
    columns = collection.columns.get(kind) or next(iter(collection.columns.values()))
    columns.table = replace(columns.table, rows=collection.table.rows)
    names = [" ".join(collection.name_of(row, columns.kind).split()) for row in columns.table.rows]
    starts = Counter(name[:_NAME_LENGTH] for name in names)
    rows = [
        {"cells": [*map(without_markup, row.cells)], "names": [_shortened(name, starts)]}
        for row, name in zip(columns.table.rows, names, strict=True)
    ]
    spec: type[Model] = columns.kind.spec
    fields = {field.path[0]: field.label for s in sections_of(spec) for field in s.fields}
    usual = spec.keys_with(Role.TELLING | Role.LIST)
    usual = tuple(key for key in usual if key not in spec.keys_with(Role.NO_COLUMN))
    labels = {key: fields.get(key, key.capitalize()) for key in ("title", *usual)}
    if columns.needs_quote:
        labels = _CREDIT_LABELS | {"source": "Author and work", "title": "Title"}
        if columns.credit == ["author", "source"]:
            columns.roles = ["work" if role == "source" else role for role in columns.roles]
    labels |= {
        role: fields[role] for role in columns.roles if role in fields.keys() - labels.keys()
    }
    ways = _WAYS_FOR_QUOTES if columns.table.read_as else {}
    described = _described(file, columns, rows, labels, ways, report) | {"noun": "puzzle"}
    if columns.missing_column():
        needed = "quotations" if columns.needs_quote else "puzzles"
        described["question"] = {
            "message": f"Choose which column holds the {needed}.",
            "stops": True,
        }
    return described


def _shortened(name: str, starts: Counter[str]) -> str:
    start = name[:_NAME_LENGTH]
    is_enough = starts[start] == 1 and start != name
    return f"{start}..." if is_enough else name if len(name) < 1000 else f"{name[:1000]}..."


def _described(
    file: InputFile,
    columns: Columns,
    rows: list[Json],
    labels: dict[str, str],
    ways: dict[str, str],
    report: Report,
) -> Json:
    table, question = columns.table, columns.table.question
    headings = columns.headings if not table.read_as else []
    is_file = file.pasted is None
    asked: dict[str, Any] | None = None
    if question:
        choices = [{"label": label, "keys": keys} for label, keys in question.readings.items()]
        message = f"Line {question.place.line}: {question.message}"
        asked = {"message": message, "stops": question.stops, "choices": choices}
    return {
        "columns": [
            {"heading": "".join(headings[n : n + 1]), "role": role}
            for n, role in enumerate(columns.roles[:_MOST_COLUMNS])
        ],
        "labels": labels | {r: r.capitalize() for r in columns.roles if r and r not in labels},
        "rows": rows,
        "hasMore": is_file and next(iter(table.more), None) is not None,
        "question": asked,
        "readAs": table.read_as,
        "ways": ways,
        "sheets": sheet_names(file.path) if is_file and is_workbook(file.path) else [],
        # The table's own controls replace the remarks about its columns.
        "notes": [
            d.message
            for d in report.in_order()
            if not any("headings" in remedy.keys for remedy in d._remedies)
        ],
    }
