"""Turn a diagnostic's remedies into buttons, and carry out those that change one entry."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from cluepress.book.tiling import REFIT
from cluepress.content.context import KEEP_GOING
from cluepress.core.diagnostics import NOWHERE, Remedy, fault
from cluepress.core.wording import counted
from cluepress.editor.form.entries import Entry, Indices, keeping_kind, stale
from cluepress.editor.form.shared_lists import REARRANGED
from cluepress.editor.form.values import value_at, with_value
from cluepress.editor.mistakes.places import Spot, places_for
from cluepress.editor.mistakes.respelling import respelled
from cluepress.editor.open_spec import OpenSpec
from cluepress.kinds.workbench import Action, Change, Json, unusable
from cluepress.pipeline.lock.corrections import DROP
from cluepress.pipeline.plan.ids import digest
from cluepress.pipeline.plan.orders import order_in
from cluepress.spec.editing import Data, value_of
from cluepress.spec.node import Node

NAMES = ("mend", "make_fewer", "respell")
_BOOK_ACTIONS = {DROP.command: "drop_corrections", REFIT.command: "refit"}


class _Details(BaseModel):
    entry: Indices
    digest: str  # If the entry is no longer what it was, the button was for an older text.
    keys: dict[str, str | dict[str, str | dict[str, str]] | None] = {}
    respelling: tuple[str, str] = ("", "")


def action_for(remedy: Remedy, spot: Spot | None) -> Action | None:
    """Return what a remedy's button does, or None if it cannot have one here."""
    if remedy.command in _BOOK_ACTIONS:
        return Action(name=_BOOK_ACTIONS[remedy.command])
    if spot is None or spot.entry.is_file or spot.is_elsewhere != remedy.is_reading:
        return None
    entry, keys = spot.entry, remedy.keys
    if remedy.respelling:
        return _action("respell", spot.root, respelling=list(remedy.respelling))
    if remedy == KEEP_GOING:
        is_counted = value_of(entry.data, "count") and len(entry.indices) < 2
        return _action("make_fewer", entry) if is_counted else None
    if remedy.is_reading:
        keys = _beside_from(keys, spot)
        return _action("mend", entry, keys=keys) if keys else None
    if all(name.startswith("layout.") for name in keys) and not value_of(entry.data, "layout"):
        # An entry's own layout would replace the book's, so the book's is changed.
        entry = spot.root
        if value_at(entry.data, ("defaults", "layout")):
            keys = {f"defaults.{name}": value for name, value in keys.items()}
    known = {key for model in entry.models for key in model.key_names()} | {"kind"}
    if "" in keys.values() or any(name.split(".")[0] not in known for name in keys):
        return None
    if entry.indices and _removes_a_default(keys, spot):
        return None
    return _action("mend", entry, keys=keys) if _with(entry.data, keys) != entry.data else None


def perform(action: Action, opened: OpenSpec, data: Data) -> Change:
    details = action.details_as(_Details)
    entry = Entry(data, details.entry)
    if _digest(places_for(opened.text, opened.path).entry(details.entry)) != details.digest:
        raise stale()
    if action.name == "respell":
        return Change(respelled(data, *details.respelling), REARRANGED)
    if action.name == "mend":
        return Change(keeping_kind(entry, _with(entry.data, details.keys)))
    if not (count := _how_many_can_be_made(entry, opened)):
        raise fault("Other puzzles have used up all that there are.", "Choose another `topic`.")
    fewer = _with(entry.data, {"count": str(count)})
    return Change(entry.spec_with(fewer), f"That makes {counted(count, 'puzzle')}.")


def _digest(entry: Entry) -> str:
    """Tell an entry from another that may have taken its place in the list."""
    return digest(entry.written) if entry.indices else ""


def _action(name: str, entry: Entry, **more: Any) -> Action:
    details: Json = {"entry": entry.indices, "digest": _digest(entry)}
    return Action(name=name, details=details | more)


def _how_many_can_be_made(entry: Entry, opened: OpenSpec) -> int:
    """Count an entry's puzzles, up to the first that cannot be made."""
    if not (opened.plan and opened.maker):
        raise unusable()
    items = opened.plan.items
    if entry.indices:
        origins = zip(items, opened.plan.origins, strict=True)
        items = [item for item, origin in origins if (origin,) == entry.indices]
    orders = list(filter(None, map(order_in, items)))
    failed = (n for n, order in enumerate(orders) if not opened.maker.made(order).puzzle)
    return next(failed, len(orders))


def _beside_from(keys: Mapping[str, Any], spot: Spot) -> Mapping[str, Any]:
    """Return keys for reading a file as paths from the entry, which may give only its name."""
    if not spot.steps or not all(isinstance(step, str) for step in spot.steps):
        return {}
    if spot.steps[-1] != "from":
        return {".".join(map(str, spot.steps)): {"from": spot.typed, **keys}}
    return {".".join([*map(str, spot.steps[:-1]), name]): value for name, value in keys.items()}


def _removes_a_default(keys: Mapping[str, Any], spot: Spot) -> bool:
    """Return whether a key would come back from the book's defaults once it was removed."""
    defaults = Node.of(value_of(spot.root.data, "defaults"), NOWHERE).fields()
    shared = {*defaults, *(name for node in defaults.values() for name in node.fields())}
    return any(value is None and name in shared for name, value in keys.items())


def _with(data: Data, keys: Mapping[str, Any]) -> Data:
    for name, value in keys.items():
        data = _with_path(data, name.split("."), value)
    return data


def _with_path(data: Data, path: Sequence[str], value: Any) -> Data:
    if path[1:2] != ["*"]:
        is_there = value is not None or value_at(data, tuple(path))
        return with_value(data, tuple(path), value) if is_there else data
    if not isinstance(items := value_of(data, path[0]), list):
        return data
    changed = [_with_path(i, path[2:], value) if isinstance(i, dict) else i for i in items]
    return with_value(data, (path[0],), changed)
