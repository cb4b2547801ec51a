"""This is the public Python API. Only the names in `cluepress/__init__.py` are public."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cluepress.content.bible.verses import themes as bible_themes
from cluepress.content.passages.bundled import passages_on
from cluepress.content.passages.finder.passage import LETTERS, Passage
from cluepress.content.themes import theme, theme_names
from cluepress.content.topics import topic_names
from cluepress.content.word_lists import lists_on
from cluepress.core import limits
from cluepress.core.diagnostics import Diagnostic, Report
from cluepress.export.formats import format_for
from cluepress.export.freeze import freeze
from cluepress.export.options import KEY_MODES, KeyMode, Options, checked_paper
from cluepress.language.language import Language, language_code
from cluepress.pipeline import revision
from cluepress.pipeline.proof import apply_proof, checked_proof_path, write_proof
from cluepress.pipeline.run import Run, SpecInput
from cluepress.pipeline.targets import target_for
from cluepress.spec.yaml.dump import with_relative_paths

if TYPE_CHECKING:
    from cluepress.kinds.wordgrid.lookup import Solution

PathLike = str | os.PathLike[str]
SpecLike = PathLike | Mapping[str, Any]


@dataclass(frozen=True)
class Result:
    """A call returns the files that it wrote, its warnings and notes, and its changes to a lock."""

    files: tuple[Path, ...]
    diagnostics: tuple[Diagnostic, ...]
    changes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reading:
    """This is a file as read. Each row has `quote` and `source`, or else `word` and `clue`."""

    rows: tuple[dict[str, str], ...]
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class Topic:
    """This is a bundled subject for puzzles. `key` is the spec key that takes its `name`."""

    name: str
    key: str
    size: int
    unit: str
    lists: int = 0  # A topic has this many titled word lists.


def _spec_inputs(specs: SpecLike | Sequence[SpecLike]) -> list[SpecInput]:
    listed = [specs] if isinstance(specs, str | os.PathLike | Mapping) else specs
    if not listed:
        raise ValueError("there are no specs")
    return [spec if isinstance(spec, Mapping) else Path(spec) for spec in listed]


def _whole(name: str, value: Any) -> int:
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    try:
        return int(str(value))
    except ValueError:
        raise ValueError(f"{name} must be a whole number") from None


def _options(
    layout: PathLike | None,
    paper: str | None,
    key: KeyMode,
    seed: int | None,
    jobs: int | None,
    force: bool,
    drop_corrections: bool,
) -> Options:
    if key not in KEY_MODES:
        raise ValueError(f"key must be one of {KEY_MODES}")
    return Options(
        layout=None if layout is None else os.fspath(layout),
        paper=checked_paper(paper),
        key=key,
        seed=None if seed is None else _whole("seed", seed),
        jobs=None if jobs is None else _whole("jobs", jobs),
        force=force,
        drop_corrections=drop_corrections,
    )


def _written(run: Run) -> Result:
    files = run.write()
    run.report.raise_errors()
    return Result(tuple(files), run.report.in_order())


def build(
    specs: SpecLike | Sequence[SpecLike],
    output: PathLike | None = None,
    *,
    format: str | None = None,
    layout: PathLike | None = None,
    paper: str | None = None,
    key: KeyMode = "after",
    seed: int | None = None,
    jobs: int = 1,
    dpi: int = 150,
    crop: bool = False,
    force: bool = False,
    headings: Mapping[str, str | int] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    read_as: str | None = None,
    drop_corrections: bool = False,
) -> Result:
    """Build specs (files, folders or mappings) as `cluepress build` does.

    Raises `CluepressError` for faults in the input, and then writes nothing.
    """
    if not isinstance(dpi, int | float) or not 0 < dpi < 1e5:
        raise ValueError("dpi must be a number above 0")
    target = target_for(None if output is None else os.fspath(output))
    format = format_for(None if target.is_folder else target.path, format)
    options = _options(layout, paper, key, seed, jobs, force, drop_corrections)
    options = replace(options, format=format, dpi=dpi, crop=crop)
    named = tuple((key, str(column)) for key, column in (headings or {}).items())
    run = Run(replace(options, headings=named, sheet=sheet, encoding=encoding, read_as=read_as))
    run.prepare(_spec_inputs(specs), target)
    return _written(run)


def check(
    specs: SpecLike | Sequence[SpecLike], *, drop_corrections: bool = False
) -> tuple[Diagnostic, ...]:
    """Return everything that `build` would report, errors included, and write nothing."""
    run = Run(Options(drop_corrections=drop_corrections))
    run.check(_spec_inputs(specs))
    return run.report.in_order()


def cover(
    book: PathLike,
    output: PathLike | None = None,
    *,
    layout: PathLike | None = None,
    paper: str | None = None,
    key: KeyMode = "after",
    seed: int | None = None,
    jobs: int = 1,
    force: bool = False,
    drop_corrections: bool = False,
    front: bool = False,
) -> Result:
    """Make a book's cover as `cluepress cover` does. Give it the options that `build` had."""
    from cluepress.pipeline.cover import cover_path, prepare_cover  # NumPy is slow to import.

    run = Run(_options(layout, paper, key, seed, jobs, force, drop_corrections))
    path = cover_path(Path(book), None if output is None else Path(output), front)
    prepare_cover(run, Path(book), path, front)
    return _written(run)


def preflight(
    pdf: PathLike,
    printer: str,
    *,
    cover_of: PathLike | None = None,
    stock: str | None = None,
    spine: str | None = None,
) -> tuple[Diagnostic, ...]:
    """Return the printer's rules broken by an interior, or by a cover for the interior `cover_of`.

    Raises `CluepressError` only for a file that cannot be read.
    """
    from cluepress.pipeline.preflight import preflight_file, spine_width  # PDFium is slow to load.

    interior = None if cover_of is None else Path(cover_of)
    width = spine_width(spine, interior is not None)
    return tuple(preflight_file(Path(pdf), printer, interior, stock, width))


def compose(quote: str = "", source: str = "", **keys: Any) -> dict[str, Any]:
    """Compose an acrostic and return its frozen spec, which `build` takes.

    `keys` are further keys of an acrostic spec, such as `difficulty` or `seed`.
    """
    run = Run(Options(format="json"))
    documents = run.documents(
        run.plans([{**keys, "kind": "acrostic", "quote": quote, "source": source}])
    )
    run.report.raise_errors()
    frozen: dict[str, Any] = with_relative_paths(freeze(documents[0]), Path())
    return frozen


def proof(
    book: PathLike,
    output: PathLike | None = None,
    *,
    apply: PathLike | None = None,
    force: bool = False,
    drop_corrections: bool = False,
) -> Result:
    """Write a book's proof sheet to `output`, or take the edited sheet `apply` into its lock."""
    run = Run(Options(force=force, drop_corrections=drop_corrections))
    if apply is not None and output is None:
        return _saved(apply_proof(run, Path(book), Path(apply)))
    if output is None or apply is not None:
        raise ValueError("give either output or apply")
    write_proof(run, Path(book), checked_proof_path(Path(output)))
    return Result((Path(output),), run.report.in_order())


def redo(
    book: PathLike,
    puzzles: int | Sequence[int] = (),
    *,
    answer: str | None = None,
    repeats: bool = False,
    fit: bool = False,
    drop_corrections: bool = False,
) -> Result:
    """Make these numbered puzzles again, or replace one `answer` of one.

    `repeats` also remakes those that repeat an earlier volume, and `fit` those that overflow.
    """
    numbers = [
        _whole("a puzzle's number", n)
        for n in (puzzles if isinstance(puzzles, list | tuple | range) else [puzzles])
    ]
    if not (numbers or repeats or fit) or (answer is not None and len(numbers) != 1):
        raise ValueError("give one puzzle with an answer, or else at least one, repeats or fit")
    words = [] if answer is None else [answer]
    run = Run(Options(drop_corrections=drop_corrections))
    return _saved(revision.redo(run, Path(book), numbers, words, repeats, fit))


def new_volume(book: PathLike, output: PathLike | None = None) -> Result:
    """Write the spec of the volume after `book`, as `cluepress new volume` does."""
    from cluepress.pipeline.next_volume import write_next_volume  # NumPy is slow to import.

    volume = write_next_volume(Path(book), None if output is None else Path(output))
    return Result(volume.written, tuple(Diagnostic("note", note, "") for note in volume.notes))


def _saved(revised: revision.Revision) -> Result:
    return Result(tuple(revised.save()), revised.report.in_order(), tuple(revised.changes))


def passages(
    books: PathLike | Sequence[PathLike],
    count: int | None = None,
    *,
    letters: tuple[int, int] = LETTERS,
    topic: str = "",
    author: str = "",
    work: str = "",
    encoding: str = "",
) -> tuple[Passage, ...]:
    """Return the best passages of `.txt` and `.epub` books: at most `count`, and perhaps none."""
    from cluepress.content.passages.finder.find import find_passages  # It is slow to import.

    least, most = letters
    if not 1 <= least <= most <= limits.QUOTATION_LETTERS:
        raise ValueError(f"letters must run upwards, from 1 to {limits.QUOTATION_LETTERS}")
    if count is not None and count < 1:
        raise ValueError("count must be at least 1")
    paths = [Path(book) for book in ([books] if isinstance(books, str | os.PathLike) else books)]
    report = Report()
    found = find_passages(
        paths, report, (least, most), topic=topic, author=author, work=work, encoding=encoding
    )
    report.raise_errors()
    return tuple(found[:count])


def show(
    file: PathLike,
    *,
    headings: Mapping[str, str | int] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    read_as: str | None = None,
) -> Reading:
    """Read a collection or a word list as `cluepress show` does, and make no puzzle."""
    from cluepress.pipeline.show import read_rows

    report = Report()
    keys = {"headings": headings, "sheet": sheet, "encoding": encoding, "read_as": read_as}
    rows = read_rows(Path(file), keys, report)
    report.raise_errors()
    return Reading(tuple(rows), report.in_order())


def topics() -> tuple[Topic, ...]:
    """Return the bundled topics, the Bible's themes, and then the word grids' themes."""
    return (
        *(
            Topic(n, "topic", len(passages_on(n)), "passages", len(lists_on(n)))
            for n in topic_names()
        ),
        *(Topic(name, "bible", len(verses), "verses") for name, verses in bible_themes().items()),
        *(Topic(name, "theme", len(theme(name).words), "words") for name in theme_names()),
    )


def solve(
    board: str | Sequence[str | Sequence[str]],
    *,
    dictionary: PathLike = "standard",
    min_length: int | None = None,
    language: str = "en",
) -> "Solution":
    """Find and score the words on a board, given as `"teas/rinl"` or as a list of rows."""
    from cluepress.kinds.wordgrid.board import parse_board, split_rows
    from cluepress.kinds.wordgrid.lookup import solve_board

    rows = split_rows(board) if isinstance(board, str) else board
    rules = Language(language_code(language))
    return solve_board(
        parse_board(rows, rules), Report(), os.fspath(dictionary), min_length, language=rules
    )
