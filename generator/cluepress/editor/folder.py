"""List, open and create the specs in the folder that the editor works in."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cluepress.core.diagnostics import CluepressError, Report, fault
from cluepress.core.paths import is_inside, natural_order, real, stamp, windows_objection
from cluepress.core.writing import write_files
from cluepress.editor.editor import Editor
from cluepress.editor.saving import renaming
from cluepress.editor.spec_file import SpecFile
from cluepress.kinds.workbench import Json
from cluepress.pipeline.lock.lock import LOCK_ENDING, lock_path
from cluepress.pipeline.plan.expand import kind_in
from cluepress.pipeline.plan.folders import specs_among
from cluepress.pipeline.plan.inputs import YAML, read_spec

_SUFFIXES = (*YAML, ".txt")
_MOST_FOLDERS, _MOST_FILES, _DEEPEST = 500, 500, 3
_MOST_OPEN = 8  # Each open spec keeps its puzzles and pages in memory.
_LARGEST_PEEK = 300_000  # A file of more bytes is listed without its kind and title.
_FILE_NAME = re.compile(r"[^.~].{0,99}")


class OpenFile(NamedTuple):
    name: str  # This is relative to the folder.
    editor: Editor


class Folder:
    def __init__(self, start: SpecFile | Path) -> None:
        """`start` is the spec that the command named, or else the folder."""
        self.named = None
        if isinstance(start, SpecFile):
            self.named = OpenFile(start.path.name, Editor(start.path))
        self.path = real(start if isinstance(start, Path) else start.path.parent)
        self._lock = threading.Lock()
        self._opened = lru_cache(_MOST_OPEN)(self._open)

    def open(self, name: str) -> OpenFile:
        with self._lock:
            if self.named and name == self.named.name:
                return self.named
            steps = name.replace("\\", "/").split("/")
            is_plain = name.isprintable() and all(step[:1] not in ("", ".") for step in steps)
            if not is_plain or not is_inside(self.path / name, self.path):
                raise fault("That file is not in the editor's folder.", "Choose one from the list.")
            if not name.lower().endswith(_SUFFIXES):
                raise fault("The editor opens only YAML, JSON and text files.", "")
            return self._opened(name)

    def _open(self, name: str) -> OpenFile:
        return OpenFile(name, Editor(self.path / name))

    def create(self, typed: str, text: str) -> str:
        """Write a new spec under a name that is free, and return the name."""
        name = _file_name(typed, ".yaml")
        with self._lock:
            if os.path.lexists(self.path / name):
                raise fault(f"There is already a file called {name}.", "Choose another name.")
            write_files({self.path / name: text.encode()})
        return name

    def beside(self, spec: Path, typed: str) -> Path:
        """Return the path beside `spec` that has the typed name and the same suffix."""
        return spec.with_name(_file_name(typed, spec.suffix))

    def name_of(self, path: Path) -> str:
        return (real(path.parent) / path.name).relative_to(self.path).as_posix()

    def rename(self, old: Path, new: Path) -> tuple[list[Path], list[Path]]:
        """Rename a spec. Return the books that were changed to match, and any that could not be."""
        others = [p for p in files_in(self.path, YAML) if self.name_of(p) != self.name_of(old)]
        books = renaming.rename(old, new, others) if new != old else ([], [])
        with self._lock:
            if self.named and self.named.editor.path == old:
                self.named = OpenFile(new.name, Editor(new))
        return books

    def free_name(self, stem: str) -> str:
        names = (stem if number == 1 else f"{stem} {number}" for number in range(1, 1000))
        return next((name for name in names if not os.path.lexists(self.path / f"{name}.yaml")), "")

    def specs(self) -> list[Json]:
        """Return the name, date, kind and title of each spec in the folder."""
        found = files_in(self.path, _SUFFIXES)
        described = ((path, _described(path)) for path in specs_among(found, Report()))
        return [
            {"name": path.relative_to(self.path).as_posix(), "changed": _changed(path), **about}
            for path, about in described
            if about
        ]


def _file_name(typed: str, suffix: str) -> str:
    stem = re.sub(rf"(?i)(\.ya?ml|{re.escape(suffix)})$", "", typed.strip())
    name, is_plain = stem + suffix, stem.isprintable() and _FILE_NAME.fullmatch(stem)
    if not is_plain or windows_objection(name) or name.lower().endswith(LOCK_ENDING):
        raise fault("That cannot be a file's name.", "Use letters, numbers and spaces.")
    return name


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """List the files with these suffixes in a resolved `folder` and its subfolders."""

    def found() -> Iterator[Path]:
        for parent, folders, names in islice(os.walk(folder), _MOST_FOLDERS):
            is_deep = len(Path(parent).relative_to(folder).parts) >= _DEEPEST
            folders[:] = sorted(name for name in folders if name[0] != "." and not is_deep)
            paths = (Path(parent, name) for name in names if name.lower().endswith(suffixes))
            yield from (p for p in paths if str(p).isprintable() and is_inside(p, folder))

    return sorted(islice(found(), _MOST_FILES), key=natural_order)


def _changed(path: Path) -> date:
    """Return the day of the last change to a spec, or to the corrections in its lock."""
    return date.fromtimestamp(max((stamp(p) or (0, 0))[0] for p in (path, lock_path(path))) / 1e9)


def _described(path: Path) -> Json | None:
    """Return a spec's kind and title, or None if it is no spec. Broken YAML counts as a spec."""
    about = {"kind": "", "title": ""}
    if (stamp(path) or (0, 0))[1] <= _LARGEST_PEEK:
        with suppress(CluepressError):
            node = read_spec(path, Report())
            kind, title = kind_in(node, {}), node.fields().get("title")
            about["kind"] = "mix" if "mix" in node.fields() else kind.name if kind else "book"
            about["title"] = title.value if title and isinstance(title.value, str) else ""
            if (volume := node.fields().get("volume")) and str(volume.value).isdecimal():
                about["title"] = f"{about['title']}, volume {volume.value}".removeprefix(", ")
    return about if about["kind"] or path.suffix.lower() in YAML[:2] else None
