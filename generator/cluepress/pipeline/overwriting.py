"""Without `--force`, an output replaces only an unedited earlier output of the same sort."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from cluepress.core.diagnostics import CluepressError, Place, Remedy, Report, fault
from cluepress.core.paths import natural_order
from cluepress.core.wording import some
from cluepress.export.checksums import is_unedited
from cluepress.export.labels import KEYS, PUZZLES, label_of
from cluepress.export.render import Rendered

_FOREIGN = "was not written by cluepress, or has been changed since"


def refusal(path: Path, reason: str) -> CluepressError:
    remedies = [
        Remedy("Choose another name", command="-o"),
        Remedy("Replace it", command="--force"),
    ]
    return fault(f"This file {reason}, so it was not overwritten.", "", Place(str(path)), remedies)


def refuse_inputs(paths: Iterable[Path], inputs: Collection[Path]) -> None:
    """Raise if a path is one of the run's inputs, under whatever name."""
    taken = {_identity(path) for path in inputs} - {None}
    for path in paths:
        if _identity(path) in taken:
            raise refusal(path, "is one of the inputs")


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def refuse_to_replace(path: Path, new: Rendered, format: str) -> None:
    """Raise if writing `new` would lose a file that building again cannot bring back."""
    old = _contents(path)
    if old in (b"", new.data):
        return
    if not any(is_unedited(old, format, number) for number in {0, new.number}):
        raise refusal(path, _FOREIGN)
    had, has = label_of(old).partition(",")[0], label_of(new.data).partition(",")[0]
    if had and had != has and (had, has) != (KEYS, PUZZLES):
        raise refusal(path, f"holds the {had.lower()}")


def refuse_unless_start_of(path: Path, whole: bytes) -> None:
    """Raise unless a table has only the first rows of `whole`. CSV has no place for a checksum."""
    if not whole.startswith(_contents(path)):
        raise refusal(path, "holds other rows, or has been edited")


def remove_leftovers(
    output: Path, written: Mapping[Path, Rendered], format: str, report: Report
) -> None:
    """Remove the pages of an earlier build of `output` that this one has not replaced.

    Only unedited pages of the same sort go. Any other file with such a name gets a warning.
    """
    labels = {
        name["key"]: label_of(file.data)
        for path, file in written.items()
        if (name := _page_name(output, path))
    }
    ours = {_identity(path) for path in (*written, *report.inputs)}
    removed, kept = [], []
    for path in sorted(output.parent.glob("*"), key=natural_order):
        if not (name := _page_name(output, path)) or _identity(path) in ours:
            continue
        old, number = _contents(path), int(name["number"] or 0)
        if is_unedited(old, format, number) and label_of(old) == labels.get(name["key"]):
            with suppress(OSError):
                path.unlink()
                removed.append(path.name)
                continue
        kept.append(path)
    if removed:
        report.note(Place(str(output)), f"Removed what an earlier build left: {some(removed)}.")
    if kept:
        message = f"These are not from this build: {some(path.name for path in kept)}."
        report.warn(Place(str(kept[0])), message, "Delete them if they are out of date.")


def has_separate_key(output: Path) -> bool:
    """Return whether `--key separate` has left an answer key beside this output."""
    return any(
        (name := _page_name(output, path)) and name["key"] and label_of(_contents(path)) == KEYS
        for path in output.parent.glob("*-key*")
    )


def _page_name(output: Path, path: Path) -> re.Match[str] | None:
    """Match a name that a build of `output` may write, such as `week-key-2.png` for `week.png`."""
    ending = r"(?P<key>-key)?(?:-(?P<number>[0-9]{1,9}))?"
    return re.fullmatch(re.escape(output.stem) + ending + re.escape(output.suffix), path.name)


def _contents(path: Path) -> bytes:
    """Return a file's bytes, or none if it cannot be read. Writing it will then say why."""
    try:
        return path.read_bytes() if path.is_file() else b""
    except (OSError, ValueError):
        return b""
