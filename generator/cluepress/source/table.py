"""Tables as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from cluepress.base import limits
from cluepress.base.diagnostics import CluepressError, Place, fault
from cluepress.source.node import key_name

_SEPARATORS = "\t;,|"


@dataclass(frozen=True)
class Row:
    number: int  # as the spreadsheet counts it: a cell may span several lines
    place: Place
    cells: list[str]


@dataclass(frozen=True)
class Table:
    header: Row | None
    rows: list[Row]
    separator: str

    @property
    def columns(self) -> list[str]:
        return [key_name(cell) for cell in self.header.cells] if self.header else []


def read_table(text: str, path: Path, headings: Collection[str]) -> Table:
    """Find the separator, and the header by `headings`. Titles above the header are skipped."""
    named = re.match(r'"?sep=(.)"?\n', text)  # Excel's own hint
    best: tuple[tuple[int, int], str, Row | None] = ((-1, 0), ",", None)
    for separator in named[1] if named else _SEPARATORS:
        try:
            sample = list(islice(_rows(text[:100_000], path, separator, strict=False), 40))
        except CluepressError:
            continue
        known = [sum(key_name(cell) in headings for cell in row.cells) for row in sample]
        score = (max(known, default=0), sum(len(row.cells) > 1 for row in sample))
        if score > best[0]:
            best = (score, separator, sample[known.index(score[0])] if score[0] else None)
    (_, rows_split), separator, header = best
    separator = separator if rows_split else ","
    # Tab-separated lists are typed by hand too, with quotation marks that are part of the text.
    try:
        rows = list(_rows(text, path, separator, strict=True))
    except CluepressError:
        if separator == ",":
            raise
        rows = list(_rows(text, path, separator, strict=False, quoting=False))
    skipped = header.number if header else bool(named)
    return Table(header, [row for row in rows if row.number > skipped], separator)


def _rows(
    text: str, path: Path, separator: str, strict: bool, quoting: bool = True
) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.SPEC_BYTES))
    lines = [line.rstrip(" ") for line in text.split("\n")]
    reader = csv.reader(
        io.StringIO("\n".join(lines)),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
    )
    start = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(cell.strip() for cell in cells):
                place = Place(str(path), start + 1, None, lines[start], path.parent)
                yield Row(number, place, [cell.strip() for cell in cells])
            start = reader.line_num
    except csv.Error:
        raise fault(
            "A quotation mark in this row is not closed, or has text after it.",
            'Put the whole cell in quotes and double the ones inside it: "Say ""cheese"" now".',
            Place(str(path), start + 1, None, lines[start]),
        ) from None
