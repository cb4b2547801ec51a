"""Add the good rows of a spreadsheet that has bad ones, by copying them into the book."""

import re
from pathlib import Path
from typing import Any

from cluepress.core.diagnostics import CluepressError, Diagnostic
from cluepress.core.wording import counted, some
from cluepress.editor.book.lines import PuzzleList
from cluepress.editor.mistakes.listing import warnings_about
from cluepress.editor.open_spec import OpenSpec
from cluepress.kinds.workbench import Action, Choice, confirming
from cluepress.pipeline.plan.orders import Order


class BadRows(CluepressError):
    """A spreadsheet has bad rows. `choices` are the ways to add it without them."""

    def __init__(self, errors: list[Diagnostic], choices: list[Choice]) -> None:
        super().__init__(errors)
        self.choices = choices


class GoodRows:
    """These are the rows without errors that the book's entry at `origin` reads from `file`."""

    def __init__(self, book: OpenSpec, origin: int, file: str, errors: list[Diagnostic]) -> None:
        self._errors, self._lines = errors, PuzzleList(book)
        self._warnings = warnings_about([file], book)
        bad = {d.line for d in errors}
        are_in_rows = all(d.line and Path(d.file).name == file for d in errors)
        self.items = [
            item
            for item in self._lines.items
            if are_in_rows and item.origin == origin and isinstance(item.planned, Order)
            if item.planned.node.place.line not in bad
        ]

    def written(self) -> list[Any]:
        return self._lines.spelled_out(self.items)

    def left_out(self) -> str:
        """Return a sentence that names the bad rows, by the numbers that their errors give."""
        found = ((re.match(r"Row \d+", d.message), d.line) for d in self._errors)
        names = dict.fromkeys(row[0].lower() if row else f"line {n}" for row, n in found)
        return f" Left out: {some(names, 20)}." if names else ""

    def refusal(self, action: Action) -> CluepressError:
        if not self.items:
            return CluepressError(self._errors)
        label = f"Add only the {counted(len(self.items), 'good row')}"
        return BadRows(self._errors, [confirming(action, label, *self._warnings, copies_rows=True)])
