"""Define the commands `new`, `topics`, `schema` and `edit`."""

import threading
from pathlib import Path

import click

from cluepress.cli.console import FILE, emit, say
from cluepress.core.wording import suggest


def _starter(ctx: click.Context, param: click.Parameter, typed: str) -> str:
    from cluepress.kinds.registry import kind_named
    from cluepress.pipeline.starters import starter_names

    name = kind.name if (kind := kind_named(typed)) else typed.lower()
    if name not in (names := [*starter_names(), "volume"]):
        raise click.BadParameter(f"There is no `{typed}`. {suggest(typed, names)}")
    return name


def _complete_starter(ctx: click.Context, param: click.Parameter, begun: str) -> list[str]:
    from cluepress.pipeline.starters import starter_names

    return [name for name in (*starter_names(), "volume") if name.startswith(begun)]


@click.command()
@click.argument("kind", callback=_starter, shell_complete=_complete_starter)
@click.argument("files", metavar="[BOOK] [FILE]", type=FILE, nargs=-1)
def new(kind: str, files: tuple[Path, ...]) -> None:
    """Write a commented starter spec, or a book's next volume.

    KIND is a kind of puzzle (such as acrostic or wordgrid), book or layout. `new volume BOOK`
    writes the volume after BOOK. An existing file is never overwritten.
    """
    from cluepress.pipeline.starters import starter_text, write_starter

    if kind == "volume":
        from cluepress.pipeline.next_volume import write_next_volume

        if not 1 <= len(files) <= 2:
            raise click.UsageError("Write `cluepress new volume BOOK [FILE]`.")
        written, _, notes = write_next_volume(*files)
        for note in notes:
            click.echo(note, err=True)
        click.echo(f"Wrote {written}. Next: cluepress build {written}", err=True)
        return
    if len(files) > 1:
        raise click.UsageError("Give one FILE to write.")
    file = files[0] if files else None
    if file == Path("-"):
        emit(starter_text(kind))
        return
    file = file or Path(f"{kind}.yaml")
    write_starter(kind, file)
    use = f"put `layout: {file}` in a spec" if kind == "layout" else f"cluepress build {file}"
    say(f"Wrote {file}. Next: {use}")


@click.command()
def topics() -> None:
    """List the topics, the Bible's themes and the word grids' themes, and how to ask for each."""
    from cluepress.api import topics as listed

    for topic in listed():
        unit = f"{topic.unit}, {topic.lists} word lists" if topic.lists else topic.unit
        emit(f"{topic.name:<22}{topic.size:>5} {unit:<24} {topic.key}: {topic.name}\n")


@click.command()
def schema() -> None:
    """Print the JSON Schema of specs and layouts."""
    from cluepress.pipeline.schema import spec_schema
    from cluepress.spec.yaml.dump import to_json

    emit(to_json(spec_schema()))


@click.command()
@click.argument("spec", type=click.Path(path_type=Path), default=".")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Left out: the usual one, if it is free. 0: any free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def edit(spec: Path, port: int | None, no_browser: bool) -> None:
    """Make puzzles and books in a browser.

    SPEC is a spec to open, or a folder to work in. Left out: this folder.
    """
    import webbrowser

    from cluepress.editor.server import listen

    server, address = listen(spec, port)
    with server:
        emit(f"{address}\n")
        if not no_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
