"""Define the commands `proof` and `redo`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cluepress.cli.console import FILE, emit, say, show
from cluepress.cli.options import blaming, making_options, new_run
from cluepress.core.wording import counted
from cluepress.export.options import Options

if TYPE_CHECKING:
    from cluepress.pipeline.revision import Revision


def _conclude(revision: Revision, quiet: bool) -> None:
    revision.save()
    show(revision.report.in_order(), quiet)
    if not quiet:
        emit("".join(f"{line}\n" for line in revision.changes or ["Nothing has changed."]))
    if revision.changes:
        say("Build the book again to print the changes.", quiet)


@click.command()
@click.argument("book", type=FILE)
@click.option("-o", "--output", metavar="FILE", type=FILE, help="The .xlsx or .csv to write.")
@click.option("--apply", "edited", metavar="FILE", type=FILE, help="An edited sheet to take in.")
@click.option("--force", is_flag=True, help="Allow an input or an edited sheet to be overwritten.")
@making_options
def proof(book: Path, output: Path | None, edited: Path | None, quiet: bool, **flags: Any) -> None:
    """Write a book's answers and clues to a spreadsheet, or take an edited one in."""
    from cluepress.pipeline.proof import apply_proof, checked_proof_path, write_proof

    if output and edited:
        raise click.UsageError("Give `-o` to write a sheet or `--apply` to take one in, not both.")
    run = new_run(Options(**flags), quiet)
    if edited:
        _conclude(apply_proof(run, book, edited), quiet)
        return
    with blaming("-o"):
        output = checked_proof_path(output or Path(f"{book.stem}-proof.xlsx"))
    answers = write_proof(run, book, output)
    then = f"Edit `clue` or mark `replace`, then: cluepress proof {book} --apply {output}"
    if not run.makers[0].plan.lock:
        then = "To take corrections back in, the book needs `lock: true`."
    say(f"Wrote {output}: {counted(answers, 'answer')}.\n{then}", quiet)


@click.command()
@click.argument("book", type=FILE)
@click.argument("numbers", metavar="[N]...", nargs=-1, type=int)
@click.option(
    "--answer", "words", metavar="WORD", multiple=True, help="Replace only this answer of puzzle N."
)
@click.option("--repeats", is_flag=True, help="Make again those that repeat an earlier volume.")
@click.option("--fit", is_flag=True, help="Change those that overflow a spread, or half a page.")
@making_options
def redo(
    book: Path,
    numbers: tuple[int, ...],
    words: tuple[str, ...],
    repeats: bool,
    fit: bool,
    quiet: bool,
    **flags: Any,
) -> None:
    """Make the puzzles with these printed numbers again, in a locked book."""
    from cluepress.pipeline import revision

    if not (numbers or repeats or fit):
        raise click.UsageError("Give the numbers of some puzzles, `--repeats` or `--fit`.")
    if words and len(set(numbers)) != 1:
        raise click.UsageError("`--answer` goes with the number of one puzzle.")
    run = new_run(Options(**flags), quiet)
    _conclude(revision.redo(run, book, numbers, words, repeats, fit), quiet)
