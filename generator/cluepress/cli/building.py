"""Define the commands `build` and `check`."""

from __future__ import annotations

import json
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cluepress.cli.console import FILE_NAME, emit, read_standard_input, say, show
from cluepress.cli.options import (
    checked_options,
    making_options,
    new_run,
    output_options,
    reading_options,
)
from cluepress.core.diagnostics import Report
from cluepress.core.wording import counted, some
from cluepress.export.options import Options

if TYPE_CHECKING:
    from cluepress.pipeline.run import Run, SpecInput

_SPECS = click.argument("specs", metavar="SPEC...", nargs=-1, required=True, type=FILE_NAME)


def _inputs(specs: Sequence[str]) -> list[SpecInput]:
    from cluepress.pipeline.run import SpecText

    return [SpecText(read_standard_input()) if spec == "-" else Path(spec) for spec in specs]


def build_and_report(
    inputs: list[SpecInput], output: str | None, options: Options, quiet: bool
) -> Run:
    from cluepress.pipeline.targets import target_for

    started = time.perf_counter()
    run = new_run(options, quiet)
    run.prepare(inputs, target_for(output))
    written = [] if output == "-" else run.write()
    show(run.summary(), quiet)
    if output == "-" and run.may_write:
        if len(run.files) > 1:
            raise click.UsageError(f"This makes {len(run.files)} files, so it needs `-o FILE`.")
        run.write_locks()
        emit(next(iter(run.files.values())).data)
    if options.keep_going and run.left_out:
        say(run.omissions())
    if written:
        pages = sum(file.pages for file in run.files.values())
        parts = [counted(run.puzzles, "puzzle")] + ([counted(pages, "page")] if pages else [])
        seconds = time.perf_counter() - started
        say(f"Wrote {some(map(str, written), 4)}: {', '.join(parts)}, {seconds:.1f} s.", quiet)
    elif run.report.errors and not run.may_write:
        say(f"Nothing was written: {counted(_errors(run.report), 'error')}.")
    return run


def _errors(report: Report) -> int:
    return sum(diagnostic.severity == "error" for diagnostic in report.in_order())


@click.command()
@_SPECS
@output_options
@reading_options
@making_options
@click.option("--keep-going", is_flag=True, help="Build what can be built, and list the rest.")
@click.option("--watch", is_flag=True, help="Build again whenever an input changes.")
def build(
    specs: tuple[str, ...], output: str | None, quiet: bool, watch: bool, **flags: Any
) -> None:
    """Build puzzles or books. A SPEC is a file, a folder, or - for standard input."""
    if watch and "-" in specs:
        raise click.UsageError("`--watch` needs a file to watch, not standard input.")
    options = checked_options(output, flags, "txt")
    inputs = _inputs(specs)
    if watch:
        from cluepress.cli.watch import keep_building

        keep_building(lambda: build_and_report(inputs, output, options, quiet).report.inputs)
    sys.exit(1 if build_and_report(inputs, output, options, quiet).report.errors else 0)


@click.command()
@_SPECS
@reading_options
@making_options
@click.option("--json", "as_json", is_flag=True, help="Print the findings as a JSON list.")
def check(specs: tuple[str, ...], as_json: bool, quiet: bool, **flags: Any) -> None:
    """Report every fault that `build` would, and write nothing."""
    run = new_run(Options(**flags), quiet)
    run.check(_inputs(specs))
    if as_json:
        public = [{k: v for k, v in vars(d).items() if k[0] != "_"} for d in run.report.in_order()]
        emit(json.dumps(public, indent=1) + "\n")
    else:
        show(run.report.in_order(), quiet)
        if errors := _errors(run.report):
            say(f"{counted(errors, 'error')}.", quiet)
        else:
            say(f"No errors in {counted(run.puzzles, 'puzzle')}.", quiet)
    sys.exit(1 if run.report.errors else 0)
