"""Define the options that several commands share."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cluepress.cli.console import FILE_NAME, one_of, progress_bar, say
from cluepress.core.paths import exists
from cluepress.core.wording import suggest
from cluepress.export.formats import FORMATS, format_for
from cluepress.export.options import KEY_MODES, Options, checked_paper

if TYPE_CHECKING:
    from cluepress.pipeline.run import Run

F = TypeVar("F", bound=Callable[..., Any])


@contextmanager
def blaming(flag: str | None = None) -> Iterator[None]:
    """Report a `ValueError` as a bad value of `flag`, or of the option that is being parsed."""
    try:
        yield
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint=flag) from None


def _paper(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    with blaming():
        return checked_paper(value)


def _layout(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    from cluepress.page.layout import PRESETS
    from cluepress.page.style import preset_named

    if value and not (preset_named(value) or Path(value).suffix or exists(Path(value))):
        raise click.BadParameter(f"There is no layout `{value}`. {suggest(value, PRESETS)}")
    return value


def _seed(ctx: click.Context, param: click.Parameter, value: str | None) -> int | None:
    if value is not None and value.lower() == "random":
        from cluepress.kinds.puzzle import fresh_seed

        value = str(fresh_seed())
        say(f"Seed: {value}")
    try:
        return None if value is None else int(value)
    except ValueError:
        raise click.BadParameter("Give a whole number, or `random`.") from None


def _headings(
    ctx: click.Context, param: click.Parameter, values: Sequence[str]
) -> tuple[tuple[str, str], ...]:
    typed = [pair for value in values for pair in re.split(r",(?=[\w\s-]+[=:])", value.strip("{}"))]
    pairs = [re.split("[=:]", pair, maxsplit=1) for pair in typed]
    if any(len(pair) < 2 or not pair[1].strip() for pair in pairs):
        raise click.BadParameter("Give each key with its column, as in quote=Text,source=Verse.")
    return tuple((key.strip(), heading.strip()) for key, heading in pairs)


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


making_options = _together(
    click.option(
        "--layout",
        metavar="NAME|FILE",
        callback=_layout,
        help="worksheet, newspaper, large-print, extra-large-print, pocket, or your own file.",
    ),
    click.option(
        "--paper",
        metavar="SIZE",
        callback=_paper,
        help="letter, a4, a5, legal, or a size such as 6x9in.",
    ),
    click.option(
        "--seed", metavar="N|random", callback=_seed, help="Another seed gives other puzzles."
    ),
    click.option(
        "--drop-corrections", is_flag=True, help="Drop the corrections that a change cannot keep."
    ),
    click.option("--jobs", "-j", type=click.IntRange(1, 61), metavar="N", help="Processes to use."),
    click.option("--quiet", "-q", is_flag=True, help="Show errors only."),
)
reading_options = _together(
    click.option(
        "--headings",
        metavar="KEY=COLUMN,...",
        multiple=True,
        callback=_headings,
        help="For a table or list: which column holds each key, by heading or position.",
    ),
    click.option("--sheet", metavar="NAME", help="For a workbook: which sheet to read."),
    click.option("--encoding", metavar="NAME", help="For a table or list: its encoding."),
    click.option(
        "--read-as",
        metavar="WAY",
        help="For plain text: lines, paragraphs, words or words-and-clues.",
    ),
)
output_options = _together(
    click.option(
        "-o",
        "--output",
        metavar="OUT",
        type=FILE_NAME,
        help="A file, a folder ending in /, or - for standard output.",
    ),
    click.option("--format", type=one_of(*FORMATS), help="Left out: by OUT's extension."),
    click.option("--key", type=one_of(*KEY_MODES), default="after", help="Where answer keys go."),
    click.option(
        "--dpi",
        type=click.IntRange(10, 1200),
        default=150,
        metavar="N",
        help="The resolution of PNG pages.",
    ),
    click.option("--crop", is_flag=True, help="Trim each PDF, PNG or SVG page to its puzzle."),
    click.option("--force", is_flag=True, help="Overwrite any file, even an edited one."),
)


def checked_options(output: str | None, flags: dict[str, Any], piped_format: str) -> Options:
    from cluepress.pipeline.targets import target_for

    target = target_for(output)
    named = flags.pop("format") or (piped_format if output == "-" else None)
    with blaming("-o"):
        format = format_for(None if target.is_folder else target.path, named)
    with blaming("--crop"):
        options = Options(format, **flags)
    if output == "-" and options.key == "separate":
        raise click.UsageError("`--key separate` writes two files, so it needs `-o FILE`.")
    if output == "-" and options.has_pages and sys.stdout.isatty():
        raise click.UsageError(f"{options.format.upper()} cannot be shown here: use `-o FILE`.")
    return options


def new_run(options: Options, quiet: bool) -> Run:
    from cluepress.pipeline.run import Run

    return Run(options, progress=None if quiet else progress_bar)
