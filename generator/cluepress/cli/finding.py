"""Define the command `passages`."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from cluepress.cli.console import FILE_NAME, emit, say, show
from cluepress.content.passages.finder.passage import LETTERS, Passage
from cluepress.core import limits
from cluepress.core.diagnostics import Report
from cluepress.core.paths import real
from cluepress.core.wording import counted
from cluepress.core.writing import write_files

# This stops a spreadsheet reading a cell as a formula. Unlike an apostrophe, `from:` drops it.
_WORD_JOINER = "\u2060"


def _letters(ctx: click.Context, param: click.Parameter, value: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})(?: *(?:-|–|to) *(\d{1,9}))?", value.strip())
    least, most = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not 1 <= least <= most <= limits.QUOTATION_LETTERS:
        raise click.BadParameter(
            f"Give the least and the most, such as 150-220, up to {limits.QUOTATION_LETTERS}."
        )
    return least, most


@click.command()
@click.argument("books", metavar="FILE...", nargs=-1, required=True, type=FILE_NAME)
@click.option("--count", type=click.IntRange(1), metavar="N", help="Left out: every good one.")
@click.option(
    "--letters",
    metavar="MIN-MAX",
    default="{}-{}".format(*LETTERS),
    show_default=True,
    callback=_letters,
    help="How long a passage may be.",
)
@click.option("--topic", default="", help="Only passages about this.")
@click.option("--author", default="", help="Left out: as the book gives it.")
@click.option("--work", default="", help="The title. Left out: as the book gives it.")
@click.option("--encoding", metavar="NAME", default="", help="Of plain text, such as cp1250.")
@click.option(
    "-o",
    "--output",
    metavar="OUT",
    default="-",
    type=FILE_NAME,
    help="A .csv file. Left out: standard output.",
)
@click.option("--force", is_flag=True, help="Overwrite any file, even an edited one.")
def passages(
    books: tuple[str, ...],
    count: int | None,
    letters: tuple[int, int],
    output: str,
    force: bool,
    **flags: str,
) -> None:
    """Find passages for acrostics in .txt and .epub books, best first, and write them as CSV."""
    from cluepress.content.passages.finder.find import find_passages, first_passages
    from cluepress.pipeline.overwriting import refuse_unless_start_of

    if output != "-" and Path(output).suffix.lower() != ".csv":
        raise click.BadParameter("The name must end in .csv.", param_hint="-o")
    if output != "-" and real(Path(output)) in {real(Path(book)) for book in books}:
        raise click.BadParameter("That is one of the books.", param_hint="-o")
    report = Report()
    found = find_passages([Path(book) for book in books], report, letters, **flags)
    report.raise_errors()
    with report.catching():
        taken = first_passages(found, count, report)
    report.raise_errors()
    show(report.in_order())
    if output == "-":
        emit(_table(taken).decode("utf-8-sig"))
        return
    if not force:
        refuse_unless_start_of(Path(output), _table(found))
    write_files({Path(output): _table(taken)})
    say(f"Wrote {output}: {counted(len(taken), 'passage')}. Read them before you print them.")


def _table(found: Sequence[Passage]) -> bytes:
    from cluepress.export.spreadsheet import Column, csv_bytes

    columns = [Column(heading, 0) for heading in ("quote", "author", "work")]
    return csv_bytes(columns, [(p.quote, p.author, p.work) for p in found], _WORD_JOINER)
