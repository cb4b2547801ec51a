"""Define the table that every format is turned into, and read CSV as spreadsheets save it."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from cluepress.core import limits
from cluepress.core.diagnostics import Place, fault
from cluepress.importers.questions import Question
from cluepress.spec.node import key_name

NO_SEPARATOR = "\x1f"  # No text holds this character, so it splits nothing.
_SEPARATORS = "\t;,|"
_MOST_LINES_A_ROW = 500
_HOW_TO_QUOTE = 'Put the whole cell in quotes and double those inside it: "Say ""hi"" now".'
_EXCEL_HINT = re.compile(r'"?sep=([^" \n])"?\n')
# A list may have millions of rows, so most are kept as only their line and cells.
BareRows = Iterable[tuple[int, list[str]]]


class Row(NamedTuple):
    number: int  # This is as a spreadsheet counts, since a cell may span several lines.
    place: Place
    cells: list[str]


@dataclass
class Table:
    header: Row | None  # Its number is 0 if the format says that it is the header.
    rows: list[Row]
    separator: str = ""
    more: BareRows = ()  # These follow `rows`, and are parsed only when they are asked for.
    read_as: str = ""  # This says how plain text was split into cells, if it was.
    question: Question | None = None

    @property
    def columns(self) -> list[str]:
        return [key_name(cell) for cell in self.header.cells] if self.header else []


def read_table(
    text: str, path: Path, headings: Collection[str], most: int | None = None, separator: str = ""
) -> Table:
    """Find the separator, and the header by `headings`. Titles above the header are skipped."""
    hint = _EXCEL_HINT.match(text)
    separators = separator or (hint[1] if hint else _SEPARATORS)
    header, separator, rows_split = _shape(text, path, headings, separators)
    # Tab and semicolon lists are typed by hand too, with quotation marks that are just text.
    is_forgiving = separator != "," and (bool(rows_split) or not header)
    if header and len(header.cells) == 1:
        separator, is_forgiving = NO_SEPARATOR, False
    lines = text.split("\n")
    found = _split(lines, path, separator, is_forgiving, header.number if header else bool(hint))
    rows = _rows(islice(found, most), lines, path)
    return Table(header, rows, separator, map(itemgetter(1, 2), found))


def sample_of(text: str, path: Path, headings: Collection[str]) -> Table:
    """Return the first rows, whatever their quotation marks, to tell if a text is a table."""
    header, separator, _ = _shape(text, path, headings, _SEPARATORS)
    return Table(header, _sample(text, path, separator), separator)


def table_of(rows: list[Row], headings: Collection[str]) -> Table:
    """Find the header among rows that are in cells already."""
    header = _find_header(rows[:40], headings)
    return Table(header, rows[rows.index(header) + 1 :] if header else rows)


def _sample(text: str, path: Path, separator: str) -> list[Row]:
    lines = [line.rstrip(" ") for line in text[:200_000].split("\n", 400)[:400]]
    return _rows(islice(_split(lines, path, separator, is_forgiving=True), 40), lines, path)


def _shape(
    text: str, path: Path, headings: Collection[str], separators: str
) -> tuple[Row | None, str, int]:
    """Return the header, the separator, and how many of the first rows it splits."""
    best: tuple[tuple[int, int], str, Row | None] = ((-1, 0), ",", None)
    for separator in separators:
        sample = _sample(text, path, separator)
        header = _find_header(sample, headings)
        known = _headings_in(header, headings) if header else 0
        score = (known, sum(len(row.cells) > 1 for row in sample))
        if score > best[0]:
            best = (score, separator, header)
    (_, rows_split), separator, header = best
    return header, separator, rows_split


def _headings_in(row: Row, headings: Collection[str]) -> int:
    """Count a row's headings. One beside a sentence is data, and so is a row's own number."""
    known = [cell for cell in row.cells if key_name(cell) in headings]
    if sum(map(str.isdecimal, row.cells)) < max(2, len(row.cells) - 1):
        known = [cell for cell in known if len(cell) > 2 or not cell.isdecimal()]
    has_sentence = any(cell.count(" ") > 4 and cell[-1] in ".!" for cell in row.cells)
    return 0 if len(known) == 1 and has_sentence else len(known)


def _find_header(rows: list[Row], headings: Collection[str]) -> Row | None:
    """Return the first row with the most headings, unless it is a title over the real header."""
    known = [_headings_in(row, headings) for row in rows]
    if not any(known):
        return None
    index = known.index(max(known))
    following = rows[index + 1 : index + 2]
    if following and known[index] == known[index + 1] == sum(map(bool, following[0].cells)):
        return following[0]
    return rows[index]


def _rows(found: Iterable[tuple[int, int, list[str]]], lines: list[str], path: Path) -> list[Row]:
    name, folder = str(path), path.parent
    return [Row(n, Place(name, line, None, lines[line - 1], folder), c) for n, line, c in found]


def _split(
    lines: list[str], path: Path, separator: str, is_forgiving: bool, skipped: int = 0
) -> Iterator[tuple[int, int, list[str]]]:
    """Yield the number, first line and cells of each row after `skipped` that is not empty.

    If `is_forgiving`, a row whose quotation marks make no sense is taken as it was typed.
    """
    csv.field_size_limit(max(csv.field_size_limit(), limits.SPEC_BYTES))
    start = number = 0
    while start < len(lines):
        line, used = lines[start], 1
        number += 1
        cells = line.split(separator)
        if "".join(cells).isalnum() and number > skipped:  # Most lines of a long list are so.
            start += 1
            yield number, start, cells
            continue
        if '"' in line:
            end = min(len(lines), start + _MOST_LINES_A_ROW)
            rest = (f"{lines[index].rstrip(' ')}\n" for index in range(start, end))
            reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                cells, used = next(reader), reader.line_num
            except csv.Error:
                if not is_forgiving:
                    raise fault(
                        "A quotation mark in this row is not closed, or has text after it.",
                        _HOW_TO_QUOTE,
                        Place(str(path), start + 1, None, line, path.parent),
                    ) from None
        if any(cells := [*map(str.strip, cells)]) and number > skipped:
            yield number, start + 1, cells
        start += used
