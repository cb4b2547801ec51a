"""A table whose rows are puzzles and whose columns are spec keys."""

from collections.abc import Iterator
from pathlib import Path

from cluepress.base.diagnostics import Place, Report, fault, some
from cluepress.base.reading import read_text
from cluepress.kinds import AnyKind
from cluepress.source.node import Node
from cluepress.source.table import Row, read_table

_SYNONYMS = {"quotation": "quote", "quotes": "quote", "quotations": "quote"}
_CREDIT = ("author", "title", "work")


def table_rows(path: Path, kind: AnyKind, report: Report) -> Iterator[tuple[Row, dict[str, Node]]]:
    """Each row with its keys. A row that cannot be read is reported and passed over."""
    keys = set(kind.spec.key_names())
    takes_credit = "source" in keys
    table = read_table(read_text(path, report), path, {*keys, *_CREDIT, *_SYNONYMS})
    columns = [_SYNONYMS.get(name, name) for name in table.columns]
    if table.header is None or not table.rows:
        raise fault(
            "This table has no rows." if table.header else "This table has no row of headings.",
            f"Head each column with a spec key, such as `{kind.essential_keys[0]}`, "
            "and put one puzzle in each row beneath.",
            table.rows[0].place if table.rows else Place(str(path)),
        )
    credit = [
        name for name in _CREDIT if name in columns and takes_credit and "source" not in columns
    ]
    used = {name for name in columns if name in keys or name in credit}
    if twice := sorted(name for name in used if columns.count(name) > 1):
        raise fault(f"Two columns are headed `{twice[0]}`.", "Rename one.", table.header.place)
    unused = [
        heading or f"column {index + 1}"
        for index, heading in enumerate(table.header.cells)
        if columns[index] not in used
        and (heading or any(any(r.cells[index : index + 1]) for r in table.rows))
    ]
    if unused:
        report.warn(
            table.header.place,
            f"These columns are not used: {some(unused, 20)}.",
            "A column is used if its heading is a spec key.",
        )
    for row in table.rows:
        if row.cells == table.header.cells:
            continue  # repeated, as when two tables are pasted together
        if any(row.cells[len(columns) :]):
            report.error(
                row.place,
                f"Row {row.number} has more cells than there are headings.",
                f"Put text that holds “{table.separator}” in double quotes.",
            )
            continue
        cells = {name: cell for name, cell in zip(columns, row.cells, strict=False) if name in used}
        if credit:
            cells["source"] = ", ".join(filter(None, [cells.pop(name, "") for name in credit]))
        yield row, {name: Node(cell, row.place) for name, cell in cells.items() if cell}
