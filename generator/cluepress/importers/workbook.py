"""Read tables from a spreadsheet's own files: .xlsx, .xls and .ods."""

import io
import json
import re
import sys
import zipfile
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Place, Report, fault
from cluepress.core.limited_process import run_watched
from cluepress.core.paths import stamp
from cluepress.core.reading import OLE, ZIP, check_unzipped_size, read_bytes, tidy
from cluepress.core.wording import some, suggest
from cluepress.importers import workbook_cells
from cluepress.importers.from_file import WORKBOOKS
from cluepress.importers.questions import reading
from cluepress.importers.table import Row, Table, table_of

_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_MANIFEST = "META-INF/manifest.xml"
_MOST_SECONDS = 60
_SAVE_AGAIN = "Open it in your spreadsheet program, and save it as .xlsx or CSV UTF-8"


def is_workbook(path: Path) -> bool:
    """Return whether a file really is a workbook. Some programs save plain text as `.xls`."""
    if path.suffix.lower() not in WORKBOOKS:
        return False
    return read_bytes(path, limits.LARGE_FILE_BYTES).startswith((ZIP, OLE))


def read_workbook(
    path: Path,
    headings: Collection[str],
    wanted: Collection[str],
    sheet: str,
    report: Report,
    most: int = 0,
) -> Table:
    """Read the named `sheet`, or else the first with a `wanted` heading, up to `most` rows."""
    report.inputs.add(path)
    tables = {
        name: table_of(rows, headings) for name, rows in _sheets(path, stamp(path), most).items()
    }
    if sheet:
        named = [table for name, table in tables.items() if name.casefold() == sheet.casefold()]
        if not named:
            raise fault(f"{path} has no sheet `{sheet[:40]}`.", suggest(sheet, tables))
        return named[0]
    filled = [name for name, table in tables.items() if table.rows]
    likely = [name for name in filled if {*tables[name].columns} & {*wanted}]
    chosen, *others = likely or filled or [""]
    if others:
        message = f"Only the sheet “{chosen}” is read, and not: {some(others)}."
        typed = (
            chosen if re.fullmatch(r"[\w ]+", chosen) else json.dumps(chosen, ensure_ascii=False)
        )
        keep = reading("That is the right sheet", "To choose", {"sheet": typed})
        report.warn(Place(str(path)), message, keep._replace(keys={"sheet": chosen}))
    return tables.get(chosen) or next(iter(tables.values()), Table(None, [], ""))


def sheet_names(path: Path) -> list[str]:
    return [name for name, rows in _sheets(path, stamp(path), 1).items() if rows]


@lru_cache(maxsize=4)
def _sheets(path: Path, _stamp: object, most: int) -> dict[str, list[Row]]:
    sheets = _cells(read_bytes(path, limits.LARGE_FILE_BYTES), Place(str(path)), most)
    return {
        name: [
            Row(number, Place(str(path), number, None, "", path.parent), texts)
            for number, cells in rows
            if any(texts := [tidy(cell).strip() for cell in cells])
        ]
        for name, rows in sheets.items()
    }


def _is_locked(data: bytes) -> bool:
    if data.startswith(OLE):
        return _ENCRYPTED in data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return _MANIFEST in archive.namelist() and b":encryption-data" in archive.read(_MANIFEST)


def _cells(data: bytes, place: Place, most: int) -> dict[str, list[tuple[int, list[str]]]]:
    damaged = fault("This workbook is damaged, or is not a workbook.", f"{_SAVE_AGAIN}.", place)
    try:
        if data.startswith(ZIP):
            check_unzipped_size(data, place.file)
        is_locked = _is_locked(data)
    except CluepressError:
        raise
    except Exception:  # A damaged zip fails in a dozen ways.
        raise damaged from None
    command = [sys.executable, workbook_cells.__file__, place.file, str(most)]
    try:
        done = run_watched(command, workbook_cells.MOST_MEMORY, _MOST_SECONDS)
    except MemoryError:
        raise _too_large(place) from None
    except TimeoutError:
        raise damaged from None
    if done.returncode == 0:
        return json.loads(done.stdout)  # type: ignore[no-any-return]
    if is_locked or b"PasswordError" in done.stderr:
        hint = f"{_SAVE_AGAIN}, without a password."
        raise fault("This workbook is locked with a password.", hint, place)
    if b"ModuleNotFoundError" in done.stderr:
        hint = "Save the table as CSV UTF-8.\nOr run `pip install python-calamine`."
        raise fault("The library that reads workbooks is not installed.", hint, place)
    if re.search(
        rb"MemoryError|memory allocation|capacity overflow|[Cc]ell.?[Ll]imit|[Tt]oo many cells",
        done.stderr,
    ):
        raise _too_large(place)
    raise damaged


def _too_large(place: Place) -> CluepressError:
    return fault(
        "This workbook is over the limit of 10,000,000 cells a sheet, counting the empty ones "
        "between its first and last, or of 50 MB of text.",
        "Look for a stray cell far from the table (Ctrl+End), or copy the table to a new file.",
        place,
    )
