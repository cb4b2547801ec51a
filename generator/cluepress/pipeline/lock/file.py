"""Read and write the text of a lock. Whatever is amiss in it, the file is left as it is."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, Json, StringConstraints

from cluepress.core import limits
from cluepress.core.diagnostics import Place, Report
from cluepress.core.paths import exists
from cluepress.core.reading import decode, read_bytes
from cluepress.pipeline.lock.stored import LockedPuzzle, Snapshot, Status, refuse_damage
from cluepress.pipeline.lock.version_1 import migrated
from cluepress.pipeline.plan.ids import ALPHABET, as_text
from cluepress.spec.model import Model
from cluepress.spec.node import Node
from cluepress.spec.validate import check_version, validate
from cluepress.spec.yaml.dump import to_yaml
from cluepress.spec.yaml.tree import parse_yaml, refuse_merge_conflict

VERSION = 2
_HEADER = """\
# Written by cluepress: each puzzle of the book, with your corrections. Keep it with the book's
# spec, and change it with `cluepress proof` and `cluepress redo`. Lines such as `# bc` keep the
# puzzles apart, so that git can merge two branches that each add one.
"""
_Id = Annotated[str, StringConstraints(pattern=r"^[a-z]{1,40}(-[1-9][0-9]{0,8})?$")]


class _Remark(Model):
    severity: Literal["warning", "note"]
    message: str
    key: str = ""
    hint: str = ""
    gist: str = ""


class _Snapshot(Model):
    recipe: str
    keys: dict[str, str] | None = None
    corrections: dict[str, str] = Field(default={})
    overruled: dict[str, str] = Field(default={})
    puzzle: dict[str, Any]
    remarks: list[_Remark] = Field(default=[])


class _Puzzle(_Snapshot):
    place: int
    status: Status = "printed"
    title: str = ""
    replaced: tuple[str, ...] = ()
    added: tuple[str, ...] = ()
    discarded: tuple[str, ...] = ()
    redone: int = Field(default=0, ge=0, le=10**6)
    moved: bool = False
    corrected: bool = False
    earlier: list[Json[_Snapshot]] = Field(default=[])  # JSON is far quicker to read than YAML.


class BookRecord(Model):
    """A lock stores these facts about its book as a whole."""

    title: str = ""
    volume: str | None = None  # Version 1 did not store it.
    seed: int = 0  # This stands in for the book's `seed` while it has none.
    banned: tuple[str, ...] = ()  # Version 1 did not store which puzzle had a replaced answer.


class _File(Model):
    kind: Literal["lock"]
    version: int = Field(ge=1)
    book: BookRecord
    puzzles: dict[_Id, _Puzzle] = Field(default={})
    end: Literal["true"]  # Without it, a file that was cut short would pass for whole.


_HISTORY = [f.name for f in fields(LockedPuzzle) if f.name != "snapshots"]


@dataclass(frozen=True, eq=False)
class LockContents:
    data: bytes = b""
    book: BookRecord = field(default_factory=BookRecord)
    puzzles: Mapping[str, LockedPuzzle] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)  # Each puzzle's lines, once written.


# The editor reads a lock back as soon as it has written it, and need then parse nothing.
LockCache = dict[Path, LockContents]


def read_lock(path: Path, known: LockContents | None = None) -> LockContents:
    """Return a lock's contents, which are empty if there is no file. `known` saves parsing."""
    if not exists(path):
        return LockContents()
    data = read_bytes(path, limits.LARGE_FILE_BYTES)
    return known if known and known.data == data else _parse(data, path)


@lru_cache(maxsize=8)
def _parse(data: bytes, path: Path) -> LockContents:
    report, place = Report(), Place(str(path), folder=path.parent)
    with report.catching(place):
        text = decode(data, str(path), report)
    refuse_damage(report)
    refuse_merge_conflict(text, place)
    with report.catching(place):
        node = parse_yaml(text, str(path), path.parent, report)
    refuse_damage(report)
    check_version(node, VERSION)
    if node.find("version").value == "1":
        node = migrated(node)
    checked = validate(_File, node, report, _File.key_names())
    refuse_damage(report)
    assert checked
    file, nodes = checked[0], node.find("puzzles").value
    puzzles = {}
    for id, stored in file.puzzles.items():
        assert isinstance(nodes, dict)
        frozen = nodes[id].find("puzzle")
        earlier = (_snapshot(s, Node.of(s.puzzle, frozen.place), report) for s in stored.earlier)
        history = {name: getattr(stored, name) for name in _HISTORY}
        puzzles[id] = LockedPuzzle((_snapshot(stored, frozen, report), *earlier), **history)
    refuse_damage(report)
    return LockContents(data, file.book, puzzles)


def _snapshot(stored: _Snapshot, node: Node, report: Report) -> Snapshot:
    if "kind" not in stored.puzzle:
        report.error(node.place, "A puzzle has no `kind`.", "")
    remarks = tuple(remark.model_dump(exclude_defaults=True) for remark in stored.remarks)
    return Snapshot(
        stored.puzzle,
        node,
        stored.recipe,
        stored.keys,
        stored.corrections,
        stored.overruled,
        remarks,
    )


def _as_typed(data: Any) -> Any:
    """Return data whose numbers and switches are written without the quotes that text would get."""
    if isinstance(data, dict):
        return {key: _as_typed(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_as_typed, data))
    if re.fullmatch("0|-?[1-9][0-9]{0,15}", data):
        return int(data)
    return {"true": True, "false": False}.get(data, data)


def _snapshot_data(snapshot: Snapshot) -> dict[str, Any]:
    optional = {name: getattr(snapshot, name) for name in ("corrections", "overruled", "remarks")}
    return {
        "recipe": snapshot.recipe,
        **({} if snapshot.keys is None else {"keys": snapshot.keys}),
        **{name: value for name, value in optional.items() if value},
        "puzzle": snapshot.frozen,
    }


def _puzzle_text(id: str, puzzle: LockedPuzzle) -> str:
    """Return its lines. A clue and an answer's cells each have one, so a diff shows a change."""
    blank = LockedPuzzle(())
    data = {"place": puzzle.place}
    data |= {n: getattr(puzzle, n) for n in _HISTORY if getattr(puzzle, n) != getattr(blank, n)}
    earlier = [json.dumps(_snapshot_data(s), separators=(",", ":")) for s in puzzle.snapshots[1:]]
    whole = data | _snapshot_data(puzzle.latest) | ({"earlier": earlier} if earlier else {})
    text = to_yaml({"puzzles": {id: _as_typed(as_text(whole))}, "end": True})
    return text.removeprefix("puzzles:\n").removesuffix("end: true\n")


def changed_contents(
    old: LockContents, book: BookRecord, changes: Mapping[str, LockedPuzzle]
) -> LockContents:
    """Return the contents of a lock with these changes, and with its new text as `data`."""
    for id in old.puzzles.keys() - old.texts.keys() - changes.keys():
        old.texts[id] = _puzzle_text(id, old.puzzles[id])
    texts = old.texts | {id: _puzzle_text(id, puzzle) for id, puzzle in changes.items()}
    # Git merges two insertions only if a line that neither branch changed lies between them.
    spacers = [(a + b, f"# {a}{b}\n") for a, b in product(ALPHABET, repeat=2)]
    puzzles = "".join(text for _, text in sorted([*spacers, *texts.items()]))
    record = _as_typed(as_text(book.model_dump(exclude_defaults=True)))
    head = to_yaml({"kind": "lock", "version": VERSION, "book": record})
    data = f"{_HEADER}{head}puzzles:\n{puzzles}end: true\n".encode()
    return LockContents(data, book, {**old.puzzles, **changes}, texts)
