"""Read a collection, whose rows are puzzles, as a table."""

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from statistics import median

from cluepress.core import limits
from cluepress.core.diagnostics import Place, Report
from cluepress.importers import quotation_lines
from cluepress.importers.formats import InputFile, read_input
from cluepress.importers.from_file import TABLES
from cluepress.importers.roles import names_a_heading
from cluepress.importers.table import Row, Table, read_table, sample_of
from cluepress.importers.word_lines import unmarked
from cluepress.spec.node import key_name

QUOTE = ("quote", "quotation", "quotes", "quotations")
PERHAPS_QUOTE = tuple(
    "text quote_text passage saying verse verse_text content body excerpt highlight "
    "line sentence".split()
)
PERHAPS_CREDIT = {
    "author": "quote_author author_name book_author speaker said_by by writer poet".split(),
    "work": ["book", "book_title"],
    "verse": ["verse", "reference", "citation", "attribution"],
    "chapter": ["chapter"],
}
CREDIT = ("author", "title", "work", "chapter", "verse")
QUOTE_HEADINGS = (*QUOTE, *PERHAPS_QUOTE)
_MOST_ROWS = 4 * limits.BOOK_PUZZLES  # A book takes far fewer, so the rest need no reading.


def read_collection(
    file: InputFile,
    plain: Collection[str],
    vague: Collection[str],
    of_quotes: bool,
    report: Report,
) -> Table:
    """Return a collection's rows. `vague` headings might be ordinary cells, so they count last."""
    keys, path = file.keys, file.path
    named = [key_name(heading) for heading in keys.headings.values()]
    is_named = any(map(names_a_heading, named))
    plain, vague = {*plain, *QUOTE, "work"}, {*vague}
    if of_quotes:
        vague |= {*PERHAPS_QUOTE, *(name for names in PERHAPS_CREDIT.values() for name in names)}
    headings = {*plain, *vague, *named}
    wanted = named if is_named else QUOTE_HEADINGS if of_quotes else ()
    found = read_input(file, headings, wanted, report, _MOST_ROWS)
    if isinstance(found, str):
        names = {*sample_of(found, path, plain).columns}
        if names and not is_named and (names & {*QUOTE} or not of_quotes):
            headings = plain
        if of_quotes and not is_named and not _is_table(found, file, headings):
            is_csv = path.suffix.lower() in TABLES  # Its lines may end in empty cells.
            text = re.sub(r"(?m)(?<![,;])[,;]+$", "", found) if is_csv else found
            return quotation_lines.split_quotations(
                text, path, keys.read_as or "", report, _MOST_ROWS
            )
        found = read_table(found, path, headings, _MOST_ROWS)
    if found.header:  # Two tables that were pasted together repeat it.
        return replace(found, rows=[row for row in found.rows if row.cells != found.header.cells])
    return _with_unknown_header(found, report) if of_quotes else found


def is_collection(text: str, path: Path) -> bool:
    """Return whether a text plainly holds several quotations, with their credits or separators."""
    table = sample_of(text, path, {*QUOTE_HEADINGS, *CREDIT, "source"})
    is_headed = _has_quote_heading(table) and {*table.columns} & {*CREDIT, "source"}
    is_long = len(table.rows) > 1 and all(_longest(row) > 4 for row in table.rows)
    is_table = (is_headed and len(table.columns) > 1) or (is_long and _has_columns(table, 0.9))
    return (
        bool(is_table)
        or quotation_lines.has_separators(text)
        or quotation_lines.is_mostly_credited(text)
    )


def _has_quote_heading(table: Table) -> bool:
    return bool({*table.columns} & {*QUOTE_HEADINGS}) and max(map(len, table.columns)) < 30


def _is_table(text: str, file: InputFile, headings: Collection[str]) -> bool:
    """Return whether a text has a header, or else separators that are not punctuation."""
    table, is_csv = sample_of(text, file.path, headings), file.path.suffix.lower() in TABLES
    if file.keys.read_as or (not is_csv and quotation_lines.has_separators(text)):
        return False
    if _has_quote_heading(table) or len({*table.columns} & {*headings}) > (0 if is_csv else 1):
        return True
    is_open = not is_csv and not file.keys.headings
    if is_open and quotation_lines.is_mostly_credited(re.sub(r"[\t|]", " ", text[:50_000])):
        return False
    return _has_columns(table, 0.5) or (is_csv and text.count('"') > 1)


def _has_columns(table: Table, share: float) -> bool:
    """Return whether most rows have two cells of text, and no space after a comma between them."""
    boundary = r'[,;][^\s\d"”’\']|[,;]"\S|[^,;]"[,;]|^\d+[,;]' if table.separator in ",;" else ""
    split = [
        row for row in table.rows if sum(bool(re.search(r"[^\W\d]", c)) for c in row.cells) > 1
    ]
    are_columns = [row for row in split if re.search(boundary, row.place.text)]
    return len(are_columns) > share * len(table.rows)


def _with_unknown_header(table: Table, report: Report) -> Table:
    """Pass over a title, and take a first row of short cells over sentences for the header."""
    rows = table.rows
    if len(rows) > 1 and median(_longest(row) for row in rows[len(rows) // 2 :][:200]) > 4:
        above = [row for row in rows[:3] if _longest(row) < 4 and not _ends_sentence(row)]
        later = {cell for row in rows[3:200] for cell in row.cells if cell}  # No heading recurs.
        above = above if above == rows[: len(above)] and later.isdisjoint(rows[0].cells) else []
        width = median(sum(map(bool, row.cells)) for row in rows[len(above) :][:200] or rows)
        if above and (width > 1 or sum(map(bool, above[-1].cells)) > 1):
            message = f"Row {above[-1].number} is taken for a heading, and makes no puzzle."
            hint = "If it is a quotation, add a row of headings above it, such as `quote,author`."
            report.note(above[-1].place, message, hint)
        if above and sum(map(bool, above[-1].cells)) >= max(2, width):
            return replace(table, header=above[-1], rows=rows[len(above) :])
        rows = rows[len(above) :] if width > 1 else rows
    if rows and all(len(row.cells) == 1 for row in rows):
        pairs = (quotation_lines.split_credit(row.cells[0]) for row in rows)
        rows = [
            row._replace(cells=[quotation_lines.unwrapped(quote) if source else quote, source])
            for row, (quote, source) in zip(rows, pairs, strict=True)
        ]
        return Table(Row(0, Place(rows[0].place.file), ["quote", "source"]), rows, read_as="lines")
    return replace(table, rows=[row._replace(cells=[*map(_bare, row.cells)]) for row in rows])


def _bare(cell: str) -> str:
    return quotation_lines.unwrapped(unmarked(cell).lstrip("—–~ "))


def _longest(row: Row) -> int:
    return max((len(cell.split()) for cell in row.cells), default=0)


def _ends_sentence(row: Row) -> bool:
    return any(" " in cell and cell[-1] in ".!?”" for cell in row.cells)
