"""Read a lock of version 1, which knew each puzzle only by a digest of its keys."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import Any, Literal

from cluepress.core.diagnostics import Report
from cluepress.kinds.registry import kind_named
from cluepress.pipeline.lock.stored import refuse_damage
from cluepress.pipeline.plan.ids import Request, digest, recipe_of_id
from cluepress.pipeline.plan.orders import Order
from cluepress.spec.model import Model, Role
from cluepress.spec.node import Node
from cluepress.spec.validate import validate

_HISTORY = ("title", "remarks", "redone", "discarded", "corrected")
# A puzzle's frozen keys do not show which of these it was made with.
_UNFROZEN = {"audience": ["children", "seniors"], "tone": ["gentle"]}


class _File(Model):
    kind: Literal["lock"]
    version: int
    puzzles: dict[str, dict[str, Any]]
    banned: list[str]
    order: list[str]
    end: Literal["true"]


def migrated(node: Node) -> Node:
    """Return the lock as version 2 has it, but for the keys that each puzzle was made from."""
    report = Report()
    checked = validate(_File, node, report, _File.key_names())
    refuse_damage(report)
    old, entries = checked and checked[0], node.find("puzzles").value
    assert old and isinstance(entries, dict)
    if lost := [id for id in old.order if id not in entries]:
        report.error(node.at("order"), f"The puzzle {lost[0]} is missing.", "")
    if len(printed := set(old.order)) < len(old.order):
        report.error(node.at("order"), "A puzzle is listed twice.", "")
    refuse_damage(report)
    puzzles = {}
    for number, id in enumerate(dict.fromkeys([*old.order, *entries]), 1):
        keys, place = entries[id].fields(), entries[id].place
        frozen = Node({name: value for name, value in keys.items() if name not in _HISTORY}, place)
        puzzle = {name: value for name, value in keys.items() if name in _HISTORY} | {
            "place": 1000 * number,
            "status": "printed" if id in printed else "waiting",
            "recipe": recipe_of_id(id),
            "corrections": _written_clues(frozen) if "corrected" in keys else {},
            "puzzle": frozen,
        }
        puzzles[id] = Node.of(puzzle, place)
    data = {"kind": "lock", "version": 2, "book": {"banned": old.banned}, "puzzles": puzzles}
    return Node.of(data | {"end": "true"}, node.place)


def _written_clues(frozen: Node) -> dict[str, Node]:
    """Return the clues that the user wrote, which version 1 marked as `locked`."""
    answers = frozen.find("answers").value
    listed = [answer.fields() for answer in answers] if isinstance(answers, list) else []
    marked = (keys for keys in listed if keys.keys() >= {"answer", "clue", "locked"})
    return {str(keys["answer"].value): keys["clue"] for keys in marked}


def recipe_in_1_0(order: Order) -> str:
    """Return an order's recipe without those of its book's defaults that 1.0 did not give it."""
    optional = order.kind.spec.keys_with(Role.OPTIONAL)
    new = [name for name in optional if order.node.find(name).is_shared_default]
    fields, values = order.kind.spec.model_fields, order.request.values
    # Nor did a default that was written out count, as it does now if other keys imply otherwise.
    implied = order.kind.spec.keys_with(Role.IMPLIED)
    new += [name for name in implied if values.get(name) == fields[name].default]
    return digest(order.kind.name, {k: v for k, v in values.items() if k not in new})


def keys_before_edit(
    request: Request, recipe: str, frozen: Mapping[str, Any]
) -> Mapping[str, str] | None:
    """Return the keys with this recipe, if they are those of `request` before up to two edits.

    A spec may have been edited since 1.0 last built it, or be read otherwise now.
    """
    if kind_named(str(frozen["kind"])) is not request.kind:
        return None
    for values in _unedited(request.values, frozen):
        if digest(request.kind.name, values) == recipe:
            return Request.of(request.kind, request.spec, values).keys
    return None


def _unedited(values: Mapping[str, Any], frozen: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """Yield the keys with one or two of them as they may have been. None leaves a key out."""
    options: dict[str, list[Any]] = {}
    for name in dict.fromkeys([*values, "seed", "difficulty", "source", *_UNFROZEN]):
        now, then = values.get(name), frozen.get(name)
        if name == "seed" and re.fullmatch("-?[0-9]{1,99}", str(then)):
            then = int(str(then))
        cases = [now.lower(), now.title()] if isinstance(now, str) else []
        options[name] = [v for v in (None, then, *cases, *_UNFROZEN.get(name, ())) if v != now]
    for names in (*combinations(options, 1), *combinations(options, 2)):
        for guess in product(*(options[name] for name in names)):
            edited = {**values, **dict(zip(names, guess, strict=True))}
            yield {name: value for name, value in edited.items() if value is not None}
