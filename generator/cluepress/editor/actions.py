"""Carry out the editor's buttons, each as a change to the spec's text."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel, RootModel

from cluepress.core.diagnostics import fault
from cluepress.core.wording import counted
from cluepress.editor import settings
from cluepress.editor.form.entries import Entry, Indices, keeping_kind
from cluepress.editor.mistakes import mending
from cluepress.editor.open_spec import OpenSpec
from cluepress.kinds.workbench import (
    Action,
    Change,
    Json,
    confirming,
    reseeded,
    with_settings,
)
from cluepress.pipeline.plan.orders import Order
from cluepress.spec.editing import Data, value_of, with_key

_Keys = RootModel[dict[str, str | list[str] | dict[str, str]]]


class _EntryKeys(BaseModel):
    entry: Indices
    keys: Data


class Reply(NamedTuple):
    text: str
    message: str
    choices: Sequence[Json] = ()
    chosen: int | None = None  # The page shows this puzzle of the book next.
    saved: Json | None = None  # This is the file's status, if the action has saved it.


def perform(action: Action, opened: OpenSpec) -> Reply:
    data, message, choices = _change(action, opened, opened.data())
    if choices:
        return Reply(opened.text, message, [choice.model_dump() for choice in choices])
    text = opened.text_with(data)
    # No workbench could show such a spec, so the user could not type over the word that spoiled it.
    if action.word and not (after := opened.with_text(text)).orders:
        after.report.raise_errors()
    return Reply(text, message)


def _change(action: Action, opened: OpenSpec, data: Data) -> Change:
    if action.name in settings.NAMES:
        return settings.change(opened, data, action.name, action.value)
    if action.name in mending.NAMES:
        return mending.perform(action, opened, data)
    if action.name == "set_keys":
        return Change(with_settings(data, action.details_as(_Keys).root))
    if action.name == "set_entry":
        details = action.details_as(_EntryKeys)
        return Change(keeping_kind(Entry(data, details.entry), details.keys))
    if action.name != "another":
        return opened.only_workbench().act(action, data)
    if opened.has_several and opened.orders:
        return _remake_all(action, opened, data)
    return opened.only_workbench().another(data)


def _remake_all(action: Action, opened: OpenSpec, data: Data) -> Change:
    """Give a collection a new seed. Puzzles with their own answers, board or seed stay."""
    assert opened.plan
    shared = {opened.plan.node.at("seed"), opened.plan.node.at("defaults", "seed")}

    def changes(order: Order) -> bool:
        own_seed = order.node.fields().get("seed")
        takes_shared_seed = own_seed is None or own_seed.place in shared
        return takes_shared_seed and order.kind.is_generated(order.spec)

    changed = sum(map(changes, opened.orders))
    if not changed:
        raise fault(
            "Every puzzle here has its own answers, board or seed.",
            "Remove those from a puzzle to have it made afresh.",
        )
    if opened.plan.book and not action.details.get("is_agreed"):
        kept = "Your own clues stay, and so do the passages that have them."
        label = f"Remake {counted(changed, 'puzzle')}"
        choice = confirming(action, label, kept, "Undo brings the rest back.", is_agreed=True)
        return Change(data, "Make this book's puzzles again, from the start?", [choice])
    data, defaults = reseeded(data), value_of(data, "defaults")
    if isinstance(defaults, dict) and value_of(defaults, "seed"):
        data = with_key(data, "defaults", reseeded(defaults))
    message = f"Made {counted(changed, 'puzzle')} afresh."
    if changed < len(opened.orders):
        message += " Those with their own answers, board or seed stay."
    return Change(data, message)
