"""Read a table or collection whose rows are puzzles, and whose columns are spec keys."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import islice
from typing import NamedTuple

from cluepress.core.diagnostics import Place, Remedy, Report, fault
from cluepress.core.wording import counted, some, suggest
from cluepress.importers.clippings import without_footnotes
from cluepress.importers.collection import read_collection
from cluepress.importers.formats import InputFile
from cluepress.importers.from_file import FromFile
from cluepress.importers.questions import reading
from cluepress.importers.quotation_lines import is_a_name
from cluepress.importers.table import Row, Table
from cluepress.importers.web_text import without_markup
from cluepress.kinds.base import AnyKind
from cluepress.kinds.registry import kind_named, kind_names
from cluepress.pipeline.plan.columns import KeyColumns
from cluepress.pipeline.plan.defaults import Fields
from cluepress.spec.model import Role
from cluepress.spec.node import Node, key_name
from cluepress.spec.validate import validate

_MAY_BE_ITALIC = ("source", "author", "title", "work")


class PuzzleRow(NamedTuple):
    kind: AnyKind
    number: int
    node: Node
    name: str  # `leave_out` knows the row by this text.


class PuzzleTable:
    """This is a collection's table, with the roles of its columns for each kind in its rows."""

    def __init__(
        self, file: InputFile, kind: AnyKind, given: Fields, headings: Fields, report: Report
    ) -> None:
        """`given` has the keys that the spec gives every row."""
        keys = kind.spec.key_names()
        vague = kind.spec.keys_with(Role.VAGUE_COLUMN | Role.NO_COLUMN)
        of_quotes = "quote" in keys and "quote" not in given
        self.table = table = read_collection(file, {*keys} - {*vague}, vague, of_quotes, report)
        if not table.rows:
            hint = "Put one puzzle in each row, under a row of headings."
            raise fault("This table has no rows.", hint, Place(str(file.path)))
        self._keys, self._kinds = file.keys, _kinds_of(table, kind)
        self.columns: dict[AnyKind, KeyColumns] = {}
        for each in filter(None, dict.fromkeys(self._kinds)):
            own = [row for row, k in zip(table.rows, self._kinds, strict=True) if k is each]
            known = {*each.spec.key_names(), "work"}
            named = {key: node for key, node in headings.items() if key in known or each is kind}
            self.columns[each] = KeyColumns(replace(table, rows=own), each, given, named)

    def rows(self, report: Report, most: int | None = None) -> Iterator[PuzzleRow]:
        """Yield the keys that each row gives. Report and skip faulty rows."""
        for columns in self.columns.values():
            if error := columns.missing_column():
                raise error
            if columns.table.question:
                columns.table.question.ask(report)
        _warn_of_unused(self.table, list(self.columns.values()), report)
        rows = zip(self.table.rows, self._kinds, strict=True)
        used = ((r, k) for r, k in rows if not (k and self._keys.leaves_out(self.name_of(r, k))))
        for row, kind in islice(used, most):
            with report.catching(row.place):
                if kind is None:
                    typed = row.cells[self.table.columns.index("kind")]
                    message = f"Row {row.number}: There is no kind `{typed[:40]}`."
                    raise fault(message, suggest(typed, kind_names()))
                cells = _cells(row, self.columns[kind], report)
                fields = {key: cell for key, cell in cells.items() if cell}
                name = " ".join(self.name_of(row, kind).split())
                yield PuzzleRow(kind, row.number, Node.of(fields, row.place), name)

    def name_of(self, row: Row, kind: AnyKind) -> str:
        """Return the text by which `leave_out` knows a row: its quotation, or else its cells."""
        at = self.columns[kind].index.get("quote")
        return without_markup(" ".join(row.cells if at is None else row.cells[at : at + 1]))


def table_rows(kind: AnyKind, node: Node, inherited: Fields, report: Report) -> Iterator[PuzzleRow]:
    """Yield a puzzle's keys for each row of the file in `from`, with the spec's other keys."""
    own, takes_quote = node.fields(), "quote" in kind.spec.key_names()
    named = {k: v for k, v in (inherited | own).items() if k in FromFile.key_names()}
    checked = validate(FromFile, Node(named, node.place), report, named)
    most = _most_rows(kind, node, report) if takes_quote and "count" in own else None
    if checked is None or most == 0:
        return
    file = InputFile(report.locate(checked[0].file, own["from"].place), checked[0])
    headings = own["headings"].fields() if "headings" in own else {}
    collection = PuzzleTable(file, kind, inherited | own, headings, report)
    shared, errors, count = _shared_keys(node, kind, most is not None), report.errors, 0
    for row in collection.rows(report, most):
        not_taken = {*kind.spec.key_names()} - {*row.kind.spec.key_names()}
        fields = {name: value for name, value in shared.items() if name not in not_taken}
        count += 1
        yield row._replace(node=Node(fields | row.node.fields(), row.node.place))
    if most and most > (count := count + report.errors - errors):
        message = f"{file.path} has only {counted(count, 'row')}, which is too few."
        said = "Lower `count`, or remove it to take every row."
        raise fault(
            message, Remedy("Take every row", {"count": None}, said=said), own["count"].place
        )


def _most_rows(kind: AnyKind, node: Node, report: Report) -> int:
    """Return how many rows the spec's `count` asks for, or 0 if it is invalid."""
    keys = Node.of({"quote": "any", "count": node.fields()["count"]}, node.place)
    checked = validate(kind.spec, keys, report, ("count",))
    return int(checked[0].count) if checked else 0


def _shared_keys(node: Node, kind: AnyKind, counts_rows: bool) -> Fields:
    """Return the keys beside `from` that every row takes."""
    own = {*FromFile.key_names(), "count"} if counts_rows else {*FromFile.key_names()}
    if node.fields().keys() & {*kind.spec.keys_with(Role.FILE | Role.LIST)}:
        own.discard("encoding")  # It may be that of the other files too.
    node = reduce(Node.without, own, node)
    assert isinstance(node.value, dict)
    return node.value


def _kinds_of(table: Table, usual: AnyKind) -> list[AnyKind | None]:
    """Return each row's kind, or None if misspelt. A `kind` column that names none is ignored."""
    at = table.columns.index("kind") if "kind" in table.columns else None
    typed = ["" if at is None else "".join(row.cells[at : at + 1]) for row in table.rows]
    kinds = [kind_named(name) if name else usual for name in typed]
    return kinds if {*kinds} - {None, usual} else [usual] * len(kinds)


def _warn_of_unused(table: Table, columns: list[KeyColumns], report: Report) -> None:
    first = columns[0]
    used = {column for each in columns for column in each.index.values()}
    used |= {n for n in first.free(["kind"]) if all(map(kind_named, first.cells(n)))}
    names = first.headings or [""] * len(first.roles)
    unused = {
        n: heading or f"column {n + 1}"
        for n, heading in enumerate(names[:200])
        if n not in used and (heading or any(each.cells(n) for each in columns))
    }
    # Someone who gives a position or `none` has seen the columns, and has chosen.
    if unused and not first.has_positions:
        keys = [key for each in columns for key in each.offered if each.lacks(key)]
        spare = next((key for key in ("author", "work", "title") if key in keys), "instructions")
        matches = ((key_name(name), n) for n, name in unused.items() if key_name(name) in keys)
        key, column = next(matches, (spare, min(unused.keys() & first.of_text() or unused)))
        headings = first.typed | {key: first.name(column)}
        hint = reading(f"Use “{unused[column]}” as the {key}", "To use one", {"headings": headings})
        report.warn(first.place, f"These columns are not used: {some(unused.values(), 20)}.", hint)


def _cells(row: Row, columns: KeyColumns, report: Report) -> dict[str, str]:
    separator = columns.table.separator
    if any(row.cells[len(columns.roles) :]):
        hint = f"Put text that holds “{separator}” in double quotes."
        message = f"Row {row.number} has more cells than there are headings."
        raise fault(message, hint if separator else "Give every column a heading.")
    cells = {key: "".join(row.cells[n : n + 1]) for key, n in columns.index.items()}
    if "quote" in cells and separator in (",", ";"):
        _check_for_cut(row, columns, report)
    for key in cells.keys() & {"quote", "full_quote", "source", *columns.credit}:
        cells[key] = without_markup(cells[key], italics=key in _MAY_BE_ITALIC)
    if "quote" in cells and columns.table.columns[columns.index["quote"] :][:1] == ["highlight"]:
        cells["quote"] = without_footnotes(cells["quote"])
    if not cells.get("quote") and columns.needs_quote:
        raise fault(f"Row {row.number}: `quote` is missing.", "Fill it in, or delete the row.")
    # Only a quotation is credited. Beside a list of words, a title heads the puzzle.
    own = set() if columns.needs_quote or "words" not in cells else {"title", "author"}
    # A title that `headings` names is the puzzle's, since `work` is there to name a book's.
    own |= {"title"} & columns.typed.keys()
    if credit := [name for name in columns.credit if name not in own]:
        parts = {name: cells.pop(name) for name in credit}
        cells["source"] = cells.get("source") or _credit(parts)
    return cells


def _credit(parts: dict[str, str]) -> str:
    author, source = parts.get("author", ""), parts.get("source", "")
    if author and source.startswith(("http://", "https://", "www.")):
        return author
    if author and author.split()[-1] == source.split(",")[0].rpartition(" ")[2]:
        return source  # It begins with the author already.
    verse = ":".join(filter(None, [parts.get("chapter"), parts.get("verse")]))
    joint = " " if verse[:1].isdigit() and not re.search(r"[^\W\d]{2}", verse) else ", "
    work = joint.join(filter(None, [parts.get("work"), verse]))
    return ", ".join(filter(None, [author, parts.get("title"), work, source]))


def _check_for_cut(row: Row, columns: KeyColumns, report: Report) -> None:
    """Refuse a row whose quotation runs on into the next column. Warn if it only may do."""
    at, mark, line = columns.index["quote"], columns.table.separator, row.place.text
    quote, after, *_ = [*row.cells[at:], "", ""]
    is_spaced = f"{quote}{mark} {after}" in line
    if not after or not quote[-1:].isalnum() or not (is_spaced or f"{quote}{mark}{after}" in line):
        return
    is_credit = "".join(columns.roles[at + 1 : at + 2]) in ("source", *columns.credit)
    runs_on = not is_a_name(after) and (after[0].islower() or after.split()[-1].islower())
    if is_spaced:  # A separator has no space after it, unless the whole file is typed so.
        is_odd = bool(re.search(rf"{mark}[^\s{mark}]", line))
        is_header_tight = bool(columns.headings) and f"{mark} " not in columns.place.text
        is_sure = is_odd or (runs_on and (is_credit or is_header_tight))
        is_cut = is_sure or is_header_tight
    else:
        is_cut, is_sure = runs_on and after[0].islower() and len(after.split()) > 3, is_credit
    if is_cut:
        name = "comma" if mark == "," else "semicolon"
        message = f"Row {row.number}: An unquoted {name} seems to have cut the quotation short, "
        message += f"after “{quote[-30:]}”."
        hint = "Put the whole quotation in double quotes."
        if is_sure:
            raise fault(message, hint)
        report.warn(row.place, message, hint)
