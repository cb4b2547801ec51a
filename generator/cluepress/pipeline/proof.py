"""Write a book's answers and clues to a spreadsheet for proofreading, and apply the edits."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cluepress.core.diagnostics import NOWHERE, CluepressError, Place, Report, fault
from cluepress.core.wording import ranges, some
from cluepress.export.spreadsheet import Column, read_spreadsheet, spreadsheet_bytes
from cluepress.importers.table import Row, Table
from cluepress.kinds.puzzle import CluedAnswer
from cluepress.language.letters import fold
from cluepress.pipeline.overwriting import refusal, refuse_inputs
from cluepress.pipeline.plan.ids import digest
from cluepress.pipeline.revision import Revision
from cluepress.pipeline.run import Run, SpecInput

_COLUMNS = (
    Column("puzzle", 9),
    Column("label", 8),
    Column("answer", 22),
    Column("clue", 56, is_editable=True),
    Column("replace", 10, is_editable=True),
    Column("other clues", 50),
    Column("id", 17),
    Column("check", 9),  # This hash of the original clue tells an edit from an outdated sheet.
)
_NEEDED = ("id", "label", "answer", "clue")
_READ = (*_NEEDED, "puzzle", "replace")
# This matches UTF-8 that was opened as Windows-1252, Latin-1 or Mac Roman.
_GARBLED = re.compile(r"[âÂÃÄÅ][\x80-\xba\xbc-\xbf€‚ƒ„†‡ˆ‰Š‹ŒŽ˜™š›œžŸ]|‚[ÄÇÑô]|[√¬][©®†°≥±ºß∂£Ωâ]")
_NOT_KEPT = re.compile("^'+|[^!-~]")  # Garbling changes these, so comparisons ignore them.
_ERROR_VALUE = re.compile(r"#(NAME\?|VALUE!|REF!|DIV/0!|N/A|NUM!|NULL!|ERROR!)|Err:\d+")
_UNTICKED = ("false", "falsch", "falso", "faux")  # Spreadsheets save an empty tick box so.
_WRITE_AGAIN = "Delete the row, or write a new sheet with `cluepress proof BOOK -o FILE`."


class _Edit(NamedTuple):
    number: int
    clued: CluedAnswer
    clue: str | None  # None leaves the clue as it was.
    replaces: bool


def _check_of(clue: str) -> str:
    return digest(clue, length=5)


def checked_proof_path(path: Path) -> Path:
    """Return the path of a proof sheet, or raise ValueError unless it is .xlsx or .csv."""
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise ValueError("A proof sheet's name ends in .xlsx or .csv.")
    return path


def write_proof(run: Run, book: SpecInput, path: Path) -> int:
    """Write the book's proof sheet to `path`, and return the number of answers in it."""
    revision = Revision(run, book, needs_lock=False)
    rows: list[tuple[str | int, ...]] = [
        (number, label, answer, clue, "", " | ".join(others), order.id, _check_of(clue))
        for number, order in revision.originals.items()
        for label, answer, clue, others in revision.clued_answers(number)
    ]
    if not rows:
        message = "There are no clued answers here to proofread."
        raise fault(message, "Read word grids in the PDF.", Place(revision.plan.node.place.file))
    if path.is_file() and path.stat().st_size and not run.options.force:
        refuse_inputs([path], run.report.inputs)
        _refuse_to_lose_edits(revision, path)
    run.write_locks({path: spreadsheet_bytes(_COLUMNS, rows, path.suffix)})
    return len(rows)


def _refuse_to_lose_edits(revision: Revision, path: Path) -> None:
    try:
        table = read_spreadsheet(path, _READ, Report())
        has_edits = _has_unapplied_edits(revision, table) or any(_edits(revision, table, Report()))
    except CluepressError:
        raise refusal(path, "is not a proof sheet") from None
    if has_edits:
        raise fault(
            "This sheet has changes that are not in the book yet, so it was not overwritten.",
            "Take them in with `--apply`, choose another name, or add `--force`.",
            Place(str(path)),
        )


def _has_unapplied_edits(revision: Revision, table: Table) -> bool:
    """Return whether the sheet has edits that the book lacks, even ones `--apply` would refuse."""
    clues = {a.clue for number in revision.originals for a in revision.clued_answers(number)}
    banned = set(map(fold, revision.plan.lock.banned if revision.plan.lock else ()))
    for cells in (_cells(table, row) for row in table.rows):
        clue = " ".join(cells["clue"].split())
        is_new = clue not in clues and _check_of(clue) != cells["check"].lower()
        is_pending = fold(cells["answer"]) not in banned if cells["replace"] else is_new
        if cells["id"] and cells["check"] and is_pending:
            return True
    return False


def _cells(table: Table, row: Row) -> dict[str, str]:
    cells = defaultdict(str, zip(table.columns, row.cells, strict=False))
    if cells["replace"].lower() in _UNTICKED:
        cells["replace"] = ""
    return cells


def apply_proof(run: Run, book: SpecInput, path: Path) -> Revision:
    revision, report = Revision(run, book), Report()
    table = read_spreadsheet(path, _READ, report)
    with report.catching(Place(str(path))):
        edits = list(_edits(revision, table, report))
    report.raise_errors()
    revision.report.absorb(report)
    unwanted: dict[int, list[str]] = defaultdict(list)
    # Change clues first, so that an answer whose clue was just written is not replaced.
    for number, clued, clue, replaces in sorted(edits, key=lambda e: (e.number, e.clued.label)):
        if replaces:
            unwanted[number].append(clued.label)
        elif clue is not None:
            revision.set_clue(number, clued, clue)
    for number, labels in unwanted.items():
        revision.ban(number, labels)
    for number, labels in unwanted.items():
        with report.catching():
            revision.replace_answers(number, labels)
    report.raise_errors()
    return revision


def _edits(revision: Revision, table: Table, report: Report) -> Iterator[_Edit]:
    """Yield the edit that each changed row asks for, and report rows that do not match the book."""
    for name in (*_NEEDED, "replace"):
        if table.columns.count(name) > 1 or (name in _NEEDED and name not in table.columns):
            raise fault(
                f"A proof sheet needs one column headed `{name}`.",
                f"Keep the headings {some(_NEEDED)} and replace as `cluepress proof` wrote them.",
                table.header.place if table.header else NOWHERE,
            )
    numbers = {order.id: number for number, order in revision.originals.items()}
    answers_of = cache(lambda number: {a.label: a for a in revision.clued_answers(number)})
    seen: dict[tuple[int, str], tuple[int, _Edit]] = {}
    strays: dict[str, list[Row]] = defaultdict(list)
    for row in table.rows:
        cells = _cells(table, row)
        try:
            if table.separator and any(row.cells[len(table.columns) :]):
                hint = f"Put a clue that holds “{table.separator}” in double quotes."
                raise fault("It has more cells than there are headings.", hint)
            number = numbers.get(cells["id"].lower())
            if number is None:
                if not cells["id"]:
                    hint = "Keep each row's `id`, and put notes in a column of their own."
                    raise fault("It has no `id`.", hint)
                strays[cells["id"]].append(row)
                continue
            clued = answers_of(number).get(cells["label"].upper())
            if not clued or fold(clued.answer, digits=True) != fold(cells["answer"], digits=True):
                message = f"Answer {cells['label']} of puzzle {number} is not {cells['answer']}."
                raise fault(message, f"To be rid of an answer, mark `replace`. {_WRITE_AGAIN}")
            clue = _new_clue(revision, number, clued, cells)
            if clue is None and not cells["replace"] and not _is_copy(cells["clue"], clued.clue):
                report.warn(
                    row.place,
                    f"Row {row.number}: The clue for {clued.answer} was changed after this sheet "
                    f"was written, and stays: {clued.clue}",
                    "To go back to the sheet's clue, empty this row's `check`.",
                )
            edit = _Edit(number, clued, clue, bool(cells["replace"]))
            if clue is None and not edit.replaces:
                continue
            first, same = seen.setdefault((number, clued.label), (row.number, edit))
            if same != edit:
                raise fault(f"Row {first} changes {clued.answer} in another way.", "Delete one.")
            if first == row.number:
                yield edit
        except CluepressError as error:
            for d in error.diagnostics:
                report.error(row.place, f"Row {row.number}: {d.message}", d.hint)
    for first_row, *others in strays.values():
        answer = _cells(table, first_row)["answer"]
        message = f"Row {first_row.number}: The puzzle with {answer} has changed or left the book."
        if others:
            message += f" Its other rows: {ranges(row.number for row in others)}."
        hint = "Undo the change to the spec, or delete its rows from the sheet."
        report.error(first_row.place, message, hint)


def _is_copy(cell: str, clue: str) -> bool:
    """Return whether a cell holds this clue unedited, ignoring damage from a wrong encoding."""
    cell = " ".join(cell.split())
    if _GARBLED.search(cell):
        return _NOT_KEPT.sub("", cell) == _NOT_KEPT.sub("", clue)
    return cell in (clue, clue.encode("cp1252", "replace").decode("cp1252"))


def _new_clue(
    revision: Revision, number: int, clued: CluedAnswer, cells: dict[str, str]
) -> str | None:
    clue, check = " ".join(cells["clue"].split()), cells["check"].lower()
    if cells["replace"] or _is_copy(clue, clued.clue) or _check_of(clue) == check:
        return None
    if not clue or _ERROR_VALUE.fullmatch(clue):
        message = (
            f"The clue for {clued.answer} is {'lost to a formula or date' if clue else 'empty'}."
        )
        raise fault(message, "Type it again, beginning with ' if it looks like a formula or date.")
    if _GARBLED.search(clue):
        message = f"The accents or quotation marks in the clue for {clued.answer} are garbled."
        raise fault(message, "Type them again. Next time, open a CSV as UTF-8, or use .xlsx.")
    revision.check_clue(number, clue)
    return clue
