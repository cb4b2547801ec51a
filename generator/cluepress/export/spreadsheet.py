"""Write and read rows of text as CSV or XLSX. Text stays text, whatever it looks like."""

import csv
import io
import locale
import re
import textwrap
import warnings
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Place, Report, fault
from cluepress.core.reading import check_unzipped_size, read_bytes, read_text, tidy
from cluepress.importers.table import Row, Table, read_table, table_of
from cluepress.importers.workbook import is_workbook, read_workbook

# A spreadsheet would take these cells for a formula, a truth value, a number, a date or a time.
_DATE_WORD = "(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m|e)(?![a-z])"
_MISTAKABLE = re.compile(
    rf"'*(?:[=+\-@]|(?:true|false|\w{{3,9}}\.? \d+)$|(?=.*\d)(?:[\W\d]|{_DATE_WORD})*$)",
    re.IGNORECASE,
)
# This matches a header in one cell, over a row that is quoted whole or has empty cells after it.
_ONE_COLUMN = re.compile(r'"?\w+([,;])(?:[\w ]+\1){3,}[\w ]+(?:"|(?!\1)[,;]|\n(?:.*\n)*?"\d+\1)')
_LINE_HEIGHT = 15  # This is in points.
_MOST_ROWS, _MOST_COLUMNS = 500_000, 60


class Column(NamedTuple):
    heading: str
    width: int  # This is in characters.
    is_editable: bool = False


Cells = Sequence[str | int]


def spreadsheet_bytes(columns: Sequence[Column], rows: Sequence[Cells], ending: str) -> bytes:
    if ending.lower() == ".xlsx":
        return _as_xlsx(columns, rows)
    return csv_bytes(columns, rows, separator=_local_separator())


def _local_separator() -> str:
    """Return what Excel expects here: a semicolon wherever the comma is the decimal point."""
    before = locale.setlocale(locale.LC_NUMERIC)
    with suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
    point = locale.localeconv()["decimal_point"]
    locale.setlocale(locale.LC_NUMERIC, before)
    return ";" if point == "," else ","


def csv_bytes(
    columns: Sequence[Column], rows: Sequence[Cells], guard: str = "'", separator: str = ","
) -> bytes:
    """Return a CSV file, with `guard` before each cell that might not be read as text."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator)
    writer.writerow(column.heading for column in columns)
    for row in rows:
        writer.writerow(
            guard + c if isinstance(c, str) and _MISTAKABLE.match(c) else c for c in row
        )
    return file.getvalue().encode("utf-8-sig")  # Without the BOM, Excel garbles accents.


def _as_xlsx(columns: Sequence[Column], rows: Sequence[Cells]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes, sheet.print_title_rows = "Proof", "A2", "1:1"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
    sheet.append([column.heading for column in columns])
    wrapped, ruled = Alignment("left", "top", wrap_text=True), Border(top=Side("thin"))
    tint = PatternFill("solid", fgColor="FFFBE6")
    for index, (column, cell) in enumerate(zip(columns, sheet[1], strict=True), 1):
        cell.font = Font(cell.font.name, cell.font.size, bold=True)
        sheet.column_dimensions[get_column_letter(index)].width = column.width
    for number, row in enumerate(rows):
        # Not every program makes room for wrapped text by itself.
        if (lines := max(map(_lines_taken, row, columns))) > 1:
            sheet.row_dimensions[number + 2].height = _LINE_HEIGHT * min(lines, 20)
        for index, (column, value) in enumerate(zip(columns, row, strict=True), 1):
            cell = sheet.cell(number + 2, index, None if value == "" else value)
            cell.alignment = wrapped
            if isinstance(value, str):
                cell.value = f"'{value}" if _is_guarded(value) else cell.value
                cell.data_type, cell.number_format = "s", "@"
            if column.is_editable:
                cell.fill = tint
            if number == 0 or row[0] != rows[number - 1][0]:
                cell.border = ruled
    sheet.auto_filter.ref = sheet.dimensions
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _lines_taken(value: str | int, column: Column) -> int:
    return len(textwrap.wrap(str(value), column.width)) if len(str(value)) > column.width else 1


def _is_guarded(cell: str) -> bool:
    return cell[:1] == "'" and bool(_MISTAKABLE.match(cell))


def read_spreadsheet(path: Path, headings: Collection[str], report: Report) -> Table:
    """Read a CSV or workbook, and strip the apostrophes that were added to keep cells as text."""
    if path.suffix.lower() == ".xlsx":
        report.inputs.add(path)
        table = _read_xlsx(path, headings)
    elif is_workbook(path):
        table = read_workbook(path, headings, headings, "", report)
    else:
        text = read_text(path, report, limits.LARGE_FILE_BYTES)
        # A spreadsheet that expected the other separator saved each row as one cell.
        if found := _ONE_COLUMN.match(text):
            wrong = ";" if found[1] == "," else ","
            csv.field_size_limit(limits.LARGE_FILE_BYTES)
            rows = csv.reader(io.StringIO(text), delimiter=wrong)
            text = "\n".join(wrong.join(row).rstrip(wrong) for row in rows)
        table = read_table(text, path, headings)
    for row in table.rows:
        row.cells[:] = [cell[1:] if _is_guarded(cell) else cell for cell in row.cells]
    return table


def _read_xlsx(path: Path, headings: Collection[str]) -> Table:
    """Read the sheet that has the most of `headings`. A formula is read as it was typed."""
    from openpyxl import load_workbook

    data, tables = read_bytes(path, limits.LARGE_FILE_BYTES), []
    try:
        check_unzipped_size(data, str(path))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They concern styles and extensions, which are unused.
            for sheet in load_workbook(io.BytesIO(data), read_only=True).worksheets:
                sheet.reset_dimensions()
                values = sheet.iter_rows(max_col=_MOST_COLUMNS)
                rows = [
                    Row(n, Place(str(path), n), list(map(_text, cells)))
                    for n, cells in enumerate(islice(values, _MOST_ROWS), 1)
                    if any(cell.value is not None for cell in cells)
                ]
                tables.append(table_of(rows, headings))
        return max(tables, key=lambda table: len({*table.columns} & {*headings}))
    except CluepressError:
        raise
    except Exception:  # A damaged workbook can make the library raise nearly anything.
        hint = "Open it in your spreadsheet program, and save it as .xlsx without a password."
        raise fault("This workbook is damaged or locked.", hint, Place(str(path))) from None


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, str) and cell.style_array.quotePrefix:
        # Excel keeps a typed apostrophe as a style. Whether it is a guard is decided later.
        value = f"'{value}" if value[:1] != "'" or _is_guarded(value) else value
    if isinstance(value, date | time | timedelta):
        return "#VALUE!"  # What was typed is lost, and the caller refuses an error value.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidy(str(value)).strip()
