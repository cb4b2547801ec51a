"""Find a book's other volumes in its folder."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cluepress.book.spec import BookSpec
from cluepress.book.volume_names import volume_number
from cluepress.core.diagnostics import CluepressError, Report
from cluepress.core.paths import exists, natural_order, real
from cluepress.core.reading import read_bytes
from cluepress.language.letters import fold
from cluepress.pipeline.lock.lock import LOCK_ENDING, lock_path
from cluepress.pipeline.plan.folders import specs_named
from cluepress.pipeline.plan.inputs import YAML, read_spec
from cluepress.spec.node import Node


def lower_volumes(book: BookSpec, path: Path) -> list[Path]:
    """Return the books beside this one that have its series, or else its title, and come first."""
    number, series = volume_number(book.volume), fold(book.series or book.title, digits=True)
    if not number or number == 1 or not series:
        return []
    numbers: dict[Path, int | None] = {}
    for other, node in _books_beside(path):
        is_omnibus = any(text == path.name for text, _ in node.find("puzzles").texts())
        if _series_of(node) == series and not is_omnibus:
            numbers[other] = _number_of(node)
    # A first volume is often published before anyone knows that it needs a number.
    lowest = 1 if 1 in numbers.values() else 0
    return [other for other, n in numbers.items() if n is not None and lowest <= n < number]


def later_locks(book: BookSpec, path: Path) -> list[Path]:
    """Return the locks of the books beside this one that follow it, or come later in its series."""
    if all(lock == lock_path(path) for lock in path.parent.glob(f"*{LOCK_ENDING}")):
        return []
    number, series = volume_number(book.volume or "1"), fold(book.series or book.title, digits=True)
    books = dict(_books_beside(path))
    followed = {other: _followed(node, other) for other, node in books.items()}
    later = {
        other
        for other, node in books.items()
        if number and series and _series_of(node) == series and (_number_of(node) or 0) > number
    }
    while True:
        reached = set(map(real, (path, *later)))
        if not (more := {other for other in books if followed[other] & reached} - later):
            return sorted(filter(exists, map(lock_path, later)))
        later |= more


def _books_beside(path: Path) -> Iterator[tuple[Path, Node]]:
    """Yield each other book in a book's folder that can be read."""
    for other in sorted(path.parent.glob("*"), key=natural_order):
        is_spec = other.suffix.lower() in YAML and not other.name.endswith(LOCK_ENDING)
        if not is_spec or other.name.startswith(".") or real(other) == real(path):
            continue
        with suppress(CluepressError):
            if b"puzzles" in read_bytes(other).replace(b"\0", b"").lower():
                node = read_spec(other, Report())
                if "puzzles" in node.fields():
                    yield other, node


def _series_of(book: Node) -> str:
    name = book.fields().get("series") or book.fields().get("title")
    return fold(str(name.value), digits=True) if name else ""


def _number_of(book: Node) -> int | None:
    """Return a book's number, which is 0 if it has no `volume`."""
    volume = book.fields().get("volume")
    return volume_number(str(volume.value)) if volume else 0


def _followed(book: Node, path: Path) -> set[Path]:
    """Return the files that a book names under `follows`."""
    named: set[Path] = set()
    if follows := book.fields().get("follows"):
        for typed, _ in follows.texts():
            with suppress(CluepressError):
                named.update(map(real, specs_named(typed, follows.place, real(path), Report())))
    return named
