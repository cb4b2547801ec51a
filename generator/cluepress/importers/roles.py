"""Give a table's columns their roles: as the user says, then by heading, then by their cells."""

import re
from collections.abc import Collection, Mapping, Sequence
from statistics import median

from cluepress.core.diagnostics import Place, fault
from cluepress.core.wording import some, suggest
from cluepress.importers.table import Table
from cluepress.spec.node import Node, key_name

NO_COLUMN = "none"
_POSITIONS = re.compile(r"\d{1,2}(?:\+\d{1,2})*")
_NOT_TEXT = re.compile(r"[\W\d_]*|https?://\S+|\d{4}-\d\d-\d\dT\S+|(?=\S*\d\S*\d)\w{8,}")


def names_a_heading(column: str) -> bool:
    """Return whether a value in `headings` is a heading, and not a position or `none`."""
    return not _POSITIONS.fullmatch(column) and key_name(column) != NO_COLUMN


class Columns:
    """`roles` has the role of each column, or "" where it is not used."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.typed: dict[str, str] = {}  # This is the spec's `headings`.
        self.index: dict[str, int] = {}  # A column that has two roles is here under both.
        self.title = ""  # A word list may have one, in its first line or in a column.
        self.headings = table.header.cells if table.header else []
        rows = table.rows if not table.header else ()
        self.roles = [""] * max((len(row.cells) for row in rows), default=len(self.headings))
        self._names = table.columns or [""] * len(self.roles)

    @property
    def place(self) -> Place:
        first = self.table.header or next(iter(self.table.rows), None)
        return first.place if first else Place()

    @property
    def has_positions(self) -> bool:
        return not all(map(names_a_heading, self.typed.values()))

    def take_named(self, named: Mapping[str, Node], roles: Sequence[str]) -> None:
        """Follow the spec's `headings`, whose keys must be among `roles`."""
        for role, node in named.items():
            if role not in roles:
                message = f"`{role[:40]}` in `headings` is not a key that a column can give."
                hint = f"The key comes first, as in `{roles[0]}: Text`. {suggest(role, roles)}"
                raise fault(message, hint, node.place)
            self.typed[role] = str(node.value)
            columns = self._columns_named(str(node.value), node.place)
            if len(columns) > 1 and role != "word":
                raise fault(f"Only one column can give `{role}`.", "Name just one.", node.place)
            for column in columns:
                self.roles[column], self.index[role] = role, column

    def _columns_named(self, typed: str, place: Place) -> list[int]:
        found = [n for n, name in enumerate(self._names) if name == key_name(typed)]
        if len(found) == 1 or key_name(typed) == NO_COLUMN:
            return found[:1]
        if _POSITIONS.fullmatch(typed):
            found = [int(number) - 1 for number in typed.split("+")]
            if all(0 <= column < len(self.roles) for column in found):
                return found
            message = f"The table has no column {typed}."
        else:
            message = (
                f"The table has {'two columns' if found else 'no column'} headed “{typed[:40]}”."
            )
        raise fault(message, f"Name one by its heading or number: {self.listed()}.", place)

    def free(self, names: Collection[str]) -> list[int]:
        """Return the columns without a role that have one of these headings."""
        return [n for n, name in enumerate(self._names) if name in names and not self.roles[n]]

    def lacks(self, role: str) -> bool:
        return role not in self.index and role not in self.typed

    def take(self, role: str, columns: Sequence[int]) -> None:
        """Give a role to the first of these columns that is free, unless the role is settled."""
        free = [column for column in columns if not self.roles[column]]
        if free and self.lacks(role):
            self.roles[free[0]], self.index[role] = role, free[0]

    def drop(self, *roles: str) -> None:
        self.roles = ["" if role in roles else role for role in self.roles]
        self.index = {role: column for role, column in self.index.items() if role not in roles}

    def cells(self, column: int) -> list[str]:
        rows = (row for row in self.table.rows if row.cells != self.headings)
        return [cell for row in rows for cell in row.cells[column : column + 1] if cell]

    def share(self, column: int, pattern: re.Pattern[str]) -> float:
        """Return the part of a column's cells that match. An empty column counts as matching."""
        cells = self.cells(column)[:200]
        return sum(bool(pattern.fullmatch(c[:300])) for c in cells) / len(cells) if cells else 1

    def of_text(self) -> list[int]:
        """Return the columns without a role, other than those of figures, dates, ids and links."""
        return [
            n for n, r in enumerate(self.roles[:60]) if not r and self.share(n, _NOT_TEXT) <= 0.5
        ]

    def length(self, column: int) -> float:
        """Return the median word count of a column's cells. One like John 3:16 counts as 0."""
        cells = self.cells(column)[:200]
        counts = (0 if re.search(r"\d:\d\S*$", c[-40:]) else len(c.split()) for c in cells)
        return median([*counts] or [0])

    def name(self, column: int) -> str:
        """Return what `headings` can call a column: a simple heading, or else its number."""
        heading = "".join(self.headings[column : column + 1])
        is_simple = re.fullmatch(r"[^\W\d][\w ]{0,39}", heading) and names_a_heading(heading)
        return (
            heading if is_simple and self._names.count(key_name(heading)) == 1 else str(column + 1)
        )

    def listed(self) -> str:
        """List the columns for a message, by their headings or else by their first cells."""
        firsts = (f"{n + 1} (“{''.join(self.cells(n)[:1])[:30]}”)" for n in range(len(self._names)))
        return some([heading[:40] for heading in self.headings if heading] or firsts, 20)
