"""Find the specs in a folder, or those that a glob pattern matches."""

import glob
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Place, Report, fault
from cluepress.core.paths import exists, is_directory, natural_order, real
from cluepress.core.reading import read_bytes
from cluepress.core.wording import some
from cluepress.kinds.puzzle import Spec
from cluepress.kinds.registry import all_kinds
from cluepress.page.layout import Layout
from cluepress.pipeline.lock.lock import LOCK_ENDING
from cluepress.pipeline.plan.inputs import EXCHANGE, YAML, read_spec
from cluepress.pipeline.plan.known_keys import KNOWN_KEYS
from cluepress.pipeline.plan.lists import is_file_name
from cluepress.spec.model import Role
from cluepress.spec.node import Node

_FILE_KEYS = ("layout", "extends", "from")


def specs_in(folder: Path, report: Report) -> list[Path]:
    """Return a folder's specs in natural sort, without the layouts and lists that they refer to."""
    report.inputs.add(folder)
    files = [path for path in folder.glob("*") if path.suffix.lower() in (*YAML, *EXCHANGE, ".txt")]
    specs = specs_among(files, report)
    if not specs:
        hint = "Put .yaml or .txt files in it.\n`cluepress new acrostic` writes a starter."
        raise fault(f"The folder {folder} holds no puzzles.", hint)
    return specs


def specs_named(typed: str, place: Place, book: Path | None, report: Report) -> list[Path]:
    """Return the spec files that one item of a book names, as a file, a folder or a pattern."""
    if not typed:
        raise fault("This item is empty.", "Remove the line, or name a file.")
    path = report.locate(typed, place)
    if glob.has_magic(typed) and not exists(path):
        pattern = str(Place().path_to(typed))
        names = glob.glob(pattern, root_dir=place.folder, recursive=True)  # noqa: PTH207
        found = [place.folder / name for name in names]
        report.inputs.update(file.parent for file in (path, *found))
        paths = specs_among(found, report)
    elif is_directory(path):
        paths = specs_in(path, report)
    else:
        return [path]
    # A pattern such as *.yaml also matches the book that holds it.
    paths = [path for path in paths if real(path) != book]
    if not paths:
        raise fault(f"No file matches {typed}.", "Paths are relative to the book's own folder.")
    return paths


def specs_among(found: list[Path], report: Report) -> list[Path]:
    files = [
        path
        for path in sorted(found, key=natural_order)
        if path.is_file() and not path.name.startswith((".", "~$")) and ".schema." not in path.name
    ]
    specs = {path.with_suffix("") for path in files}
    files = [path for path in files if not _is_lock(path, specs)]
    referred: set[Path] = set()
    layout_keys = set(Layout.key_names())
    for path in files:
        # A file that cannot be read is reported when it is read as a spec.
        with suppress(CluepressError):
            node = read_spec(path, Report()) if path.suffix.lower() in YAML else Node("", Place())
            referred |= {*map(real, _files_named_in(node))} - {real(path)}
            keys = node.fields().keys()
            if keys <= layout_keys and not keys <= {*Spec.key_names()}:
                referred.add(real(path))
    if passed := [path for path in files if real(path) in referred]:
        names = some(path.name for path in passed)
        report.note(
            Place(str(passed[0].parent)), f"Taken as layouts or lists, not puzzles: {names}."
        )
    return [path for path in files if path not in passed]


def _is_lock(path: Path, specs: set[Path]) -> bool:
    """Return whether a file is a book's lock, and not a spec with a name like `pad.lock.yaml`."""
    if not path.name.endswith(LOCK_ENDING):
        return False
    with suppress(CluepressError):
        text = read_bytes(path, limits.LARGE_FILE_BYTES)
        has_book = path.with_name(path.name.removesuffix(LOCK_ENDING)) in specs
        return b"kind: lock" in text[:1000] or (has_book and b"kind:" not in text)
    return False


def _files_named_in(node: Node) -> Iterator[Path]:
    if isinstance(node.value, list):
        for item in node.value:
            yield from _files_named_in(item)
    for name, child in node.fields().items():
        listed = child.value if isinstance(child.value, list) else [child]
        if KNOWN_KEYS.has_role(name, Role.LIST):
            listed = list(filter(is_file_name, listed))
        elif name not in _FILE_KEYS and not any(
            name in kind.spec.keys_with(Role.FILE) for kind in all_kinds()
        ):
            listed = []
        yield from (n.place.path_to(n.value) for n in listed if isinstance(n.value, str))
        yield from _files_named_in(child)
