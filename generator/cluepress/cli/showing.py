"""Define the command `show`."""

import json
import shutil
import textwrap
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

import click

from cluepress.cli.console import FILE, emit, show
from cluepress.cli.options import reading_options
from cluepress.core.diagnostics import Report


@click.command("show")
@click.argument("file", type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print a list of objects, and not a table.")
@reading_options
def show_file(
    file: Path, as_json: bool, headings: tuple[tuple[str, str], ...], **keys: Any
) -> None:
    """Show how a collection of quotations or a list of words is read."""
    from cluepress.pipeline.show import read_rows

    report, rows = Report(), []
    with report.catching():
        rows = read_rows(file, {"headings": dict(headings), **keys}, report)
    if rows:  # The good rows are worth seeing beside the faulty ones.
        emit(
            json.dumps(rows, ensure_ascii=False, indent=2) + "\n"
            if as_json
            else "".join(_table(rows))
        )
    report.raise_errors()
    show(report.in_order())


def _table(rows: list[dict[str, str]]) -> Iterator[str]:
    """Yield the lines of a numbered table of two columns, wrapped to the terminal's width."""
    names, margin = list(rows[0]), len(str(len(rows)))
    room = max(30, shutil.get_terminal_size().columns - margin - 4)
    first, second = (max(len(name), *(len(row[name]) for row in rows)) for name in names)
    first = min(first, max(room - second, room * 2 // 3 if first > second else room // 3))
    second = min(second, room - first)
    rules = ["-" * first, "-" * second]
    numbered = ((str(number), [*row.values()]) for number, row in enumerate(rows, 1))
    for number, cells in (("", [name.title() for name in names]), ("", rules), *numbered):
        parts = zip_longest([number], *map(_wrapped, cells, (first, second)), fillvalue="")
        for label, left, right in parts:
            yield f"{label:>{margin}}  {left:<{first}}  {right}".rstrip() + "\n"


def _wrapped(cell: str, width: int) -> list[str]:
    # A control character from a user's file must not drive their terminal.
    lines = ("".join(c if c.isprintable() else " " for c in line) for line in cell.split("\n"))
    return [p for line in lines for p in (textwrap.wrap(line, width) if line[width:] else [line])]
