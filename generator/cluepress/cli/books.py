"""Define the commands `cover` and `preflight`."""

import sys
from pathlib import Path
from typing import Any

import click

from cluepress.book.printers import PRINTERS, STOCKS, printer
from cluepress.cli.console import FILE, emit, one_of, say, show
from cluepress.cli.options import blaming, making_options, new_run
from cluepress.core.wording import counted
from cluepress.export.options import KEY_MODES, Options


@click.command()
@click.argument("book", type=FILE)
@click.option("-o", "--output", metavar="OUT.pdf", type=FILE, help="Left out: NAME-cover.pdf.")
@click.option(
    "--key",
    type=one_of(*KEY_MODES),
    default="after",
    help="As the interior was built: it changes the spine.",
)
@click.option(
    "--front",
    is_flag=True,
    help="Make only the front, on the book's own paper, to print yourself: NAME-front.pdf.",
)
@click.option("--force", is_flag=True, help="Overwrite any file, even an edited one.")
@making_options
def cover(book: Path, output: Path | None, front: bool, quiet: bool, **flags: Any) -> None:
    """Make a book's wrap-around cover: back, spine and front."""
    from cluepress.pipeline.cover import cover_path, prepare_cover

    with blaming("-o"):
        output = cover_path(book, output, front)
    run = new_run(Options(**flags), quiet)
    summary = prepare_cover(run, book, output, front)
    written = run.write()
    show(run.summary(), quiet)
    if written:
        say(f"Wrote {output}: {summary}.", quiet)
    sys.exit(0 if written else 1)


@click.command()
@click.argument("pdf", type=FILE)
@click.option(
    "--printer", "name", type=one_of(*PRINTERS), required=True, help="Whose rules to check."
)
@click.option(
    "--cover-of", metavar="INTERIOR.pdf", type=FILE, help="Check PDF as this interior's cover."
)
@click.option(
    "--stock", type=one_of(*STOCKS), help="The paper's shade. Left out: the cover's own, or white."
)
@click.option("--spine", metavar="WIDTH", help="The spine's width, if the printer gives one.")
def preflight(
    pdf: Path, name: str, cover_of: Path | None, stock: str | None, spine: str | None
) -> None:
    """Check any interior or cover against a printer's rules."""
    from cluepress.pipeline.preflight import check_stock, preflight_file, spine_width

    with blaming("--spine"):
        width = spine_width(spine, cover_of is not None)
    with blaming("--stock"):
        check_stock(name, stock)
    rules, findings = printer(name), preflight_file(pdf, name, cover_of, stock, width)
    errors = sum(finding.severity == "error" for finding in findings)
    outcome = f"breaks {counted(errors, 'rule')} of" if errors else "passes the checks for"
    emit("".join(f"{line}\n" for line in (*findings, f"{pdf} {outcome} {rules.title}.")))
    sys.exit(1 if errors else 0)
