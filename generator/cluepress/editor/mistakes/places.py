"""Find where a diagnostic lies in the form: in which entry of the spec, and in which box."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from cluepress.core.diagnostics import CluepressError, Diagnostic, Report
from cluepress.core.paths import is_inside, real
from cluepress.core.reading import tidy
from cluepress.editor.form.entries import FILE, Entry, Indices, stale
from cluepress.editor.settings import NAMES as IN_TOOLBAR
from cluepress.kinds.workbench import workbench_of
from cluepress.pipeline.lock.lock import LOCK_ENDING
from cluepress.pipeline.plan.inputs import YAML
from cluepress.pipeline.plan.known_keys import KNOWN_KEYS
from cluepress.pipeline.yaml import patch as yaml_patch
from cluepress.spec.node import Node
from cluepress.spec.yaml.tree import parse_yaml

Steps = tuple[str | int, ...]
_LONGEST_NAME = 200


class Box(NamedTuple):
    """A box is a control of the form, of the toolbar, or of the form of one of a book's entries."""

    label: str
    name: str
    entry: Indices = ()


def _box(entry: Entry, name: str) -> Box:
    label = entry.fields[name].label.removeprefix("Or a ")  # That leans on the box above it.
    return Box(label[0].upper() + label[1:], name, entry.indices)


class Spot(NamedTuple):
    """A spot is the entry and the key that a diagnostic is about, or that chose its file."""

    root: Entry
    entry: Entry
    steps: Steps = ()  # These lead from the entry to the key, and are empty if none is at fault.
    typed: str = ""  # This is the key's value, if that is text.
    is_elsewhere: bool = False  # The fault is in a file that this key names.

    @property
    def box(self) -> Box | None:
        """This is the box that holds the key."""
        if self.entry.is_file:
            return _box(self.entry, FILE.path[0])
        names = [step for step in self.steps if isinstance(step, str)]
        if names[:1] == ["defaults"] and names[1:2] and names[1] in IN_TOOLBAR:
            names = names[1:]
        for name, field in self.entry.fields.items():
            if field.path == tuple(names[: len(field.path)]):
                return _box(self.entry, name)
        is_whole_key = len(self.steps) == 1 or names[1:] == ["extends"] or names == ["layout"]
        return self.box_for(names[0]) if names and (is_whole_key or names == ["paper"]) else None

    def box_for(self, key: str) -> Box | None:
        """Return the box for a key that is named in what is said of this spot."""
        if key in IN_TOOLBAR:
            is_its_own = self.entry.indices and key in self.entry.data
            return None if is_its_own else Box(key.capitalize(), key)
        for entry in (self.entry, self.root):
            nested = [name for name in entry.fields if name.endswith(f".{key}")]
            beside = [f"{step}.{key}" for step in self.steps[:1]]
            for name in (*beside, key, *(nested if len(nested) == 1 else ())):
                if name in entry.fields:
                    return _box(entry, name)
            members = (name for name in entry.fields if name.startswith(f"{key}."))
            if first := next(members, None):
                return Box(entry.groups[key], first, entry.indices)
        return None

    def is_in_workbench(self, key: object) -> bool:
        """Return whether a workbench, and no box, shows this key."""
        shown = (name for kind in self.entry.kinds or () for name in workbench_of(kind).own_keys)
        return key in ("puzzles", *shown)


class Places:
    """This finds spots in one text of the spec at `path`."""

    def __init__(self, text: str, path: Path) -> None:
        self._text, self._path = text, path
        self._entries: dict[Indices, Entry] = {}
        self._syntax = Report()

    @cached_property
    def _parsed(self) -> tuple[Node, Entry] | None:
        """This is None if the form cannot show the text."""
        try:
            text, folder = tidy(self._text), self._path.parent
            node = parse_yaml(text, str(self._path), folder, self._syntax, KNOWN_KEYS)
            if self._syntax.errors:
                yaml_patch.read(self._text)  # The form reads this way, which forgives less.
        except CluepressError:
            return None
        root = Entry(node.plain())
        return (node, root) if root.models and self._path.suffix.lower() in YAML else None

    def spot_of(self, d: Diagnostic) -> Spot | None:
        """Return None for what only the Text tab can show, such as a fault in the YAML itself."""
        if not self._parsed or d in self._syntax.diagnostics:
            return None
        node, root = self._parsed
        if d.file and d.file != str(self._path):
            return self._spot(self._choosing(real(Path(d.file))))._replace(is_elsewhere=True)
        steps = self._steps.get((d.line, d.column))
        if not steps:
            return Spot(root, root)
        spot = self._spot(steps)
        whole = node.find(*steps[: len(steps) - len(spot.steps)])
        # An entry begins where its first key does, and a key that is missing is reported there.
        is_at_start = whole.place[:3] == (d.file, d.line, d.column) and len(spot.steps) == 1
        if is_at_start and d._key is not None and d._key[:1] != spot.steps:
            return spot._replace(steps=d._key, typed="")
        is_about_all = d._about is not None or spot.steps == ("kind",)
        return spot._replace(steps=(), typed="") if is_at_start and is_about_all else spot

    def entry(self, indices: Indices) -> Entry:
        if not self._parsed:
            raise stale()
        if indices not in self._entries:
            self._entries[indices] = Entry(self._parsed[1].spec, indices)
        return self._entries[indices]

    @cached_property
    def _steps(self) -> dict[tuple[int | None, int | None], Steps]:
        """These lead to the innermost node that begins at each line and column."""
        assert self._parsed
        nodes = _nodes(self._parsed[0], ())
        return {(node.place.line, node.place.column): steps for steps, node in nodes}

    def _spot(self, steps: Steps) -> Spot:
        assert self._parsed
        node, root = self._parsed
        typed, indices = node.find(*steps).value, list[int]()
        while steps[:1] == ("puzzles",) and steps[1:] and isinstance(steps[1], int):
            indices.append(steps[1])
            steps = steps[2:]
        return Spot(
            root, self.entry(tuple(indices)), steps, typed if isinstance(typed, str) else ""
        )

    def _choosing(self, file: Path) -> Steps:
        """Return the steps to the text that names a file, or its folder, or a pattern for it."""
        ways = [steps for steps, path in self._files if path == file]
        ways += [s for s, path in self._files if is_inside(file, path) or file.match(str(path))]
        return ways[0] if ways else ("lock",) if file.name.endswith(LOCK_ENDING) else ()

    @cached_property
    def _files(self) -> list[tuple[Steps, Path]]:
        assert self._parsed
        return [
            (steps, real(node.place.path_to(name)))
            for steps, node in _nodes(self._parsed[0], ())
            if isinstance(name := node.value, str)
            and name.isprintable()
            and 0 < len(name) <= _LONGEST_NAME
            if Path(name).suffix[1:].isalnum() or steps[-2:-1] == ("puzzles",)
        ]


@lru_cache(maxsize=1)  # A large book is slow to parse, and one view of it asks several times.
def places_for(text: str, path: Path) -> Places:
    return Places(text, path)


def _nodes(node: Node, steps: Steps) -> Iterator[tuple[Steps, Node]]:
    """Yield a node and then all those within it, each with the steps that lead to it."""
    yield steps, node
    children = enumerate(node.value) if isinstance(node.value, list) else node.fields().items()
    for step, child in children:
        yield from _nodes(child, (*steps, step))
