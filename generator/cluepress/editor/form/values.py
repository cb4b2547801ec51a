"""Read a form's values from a spec's text, and write a changed value back."""

import re
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from cluepress.book.spec import BookSpec
from cluepress.core.diagnostics import NOWHERE, CluepressError, fault
from cluepress.core.reading import tidy
from cluepress.editor.form import topics
from cluepress.editor.form.fields import Field, KeyPath, sections_of
from cluepress.editor.form.list_box import Entries, items_typed, line_of
from cluepress.kinds.base import AnyKind
from cluepress.kinds.listed.editing import without_stale_heading
from cluepress.kinds.puzzle import DocumentSpec
from cluepress.kinds.registry import kind_named
from cluepress.kinds.workbench import (
    Change,
    Json,
    not_offered,
    offer_to_set,
    with_setting,
    with_settings,
    workbench_of,
)
from cluepress.pipeline.plan.expand import PASSED_DOWN, kind_in
from cluepress.pipeline.plan.lists import is_file_name
from cluepress.pipeline.yaml import patch as yaml_patch
from cluepress.pipeline.yaml.spans import Spans
from cluepress.spec.editing import Data, value_of, without_keys
from cluepress.spec.model import Model, Role, as_range
from cluepress.spec.node import Node, key_name

_BESIDE_FROM = ("headings", "sheet", "read_as", "leave_out")


def _kind(data: Any) -> tuple[str, type[DocumentSpec]]:
    kind = kind_in(Node.of(data, NOWHERE), {})
    return (kind.name, kind.spec) if kind else ("book", BookSpec)


def fields_of(model: type[Model], data: Data) -> dict[str, Field]:
    """Return the fields by name. If a book's `defaults` has a key, its field edits that one."""
    defaults = _as_keys("defaults", value_of(data, "defaults"))
    overruled = [name for name in PASSED_DOWN if value_of(defaults, name)]
    return {
        ".".join(f.path): replace(f, path=("defaults", *f.path)) if f.path[0] in overruled else f
        for section in sections_of(model)
        for f in section.fields
    }


def shown(text: str, known_kind: str = "") -> Json:
    """Return the form, or {} for broken text. A value is None if its control cannot show it."""
    try:
        spans = yaml_patch.read(text)
        kind, model = _kind(spans.root.data)
    except CluepressError:
        return {}
    fields = fields_of(model, spans.root.data)
    return {
        "kind": kind,
        "sections": None if kind == known_kind else list(map(asdict, sections_of(model))),
        "values": {
            name: shown_value(f, value_at(spans.root.data, f.path)) for name, f in fields.items()
        },
        "isLockSet": bool(value_of(spans.root.data, "lock")),
    }


def field_named(data: Data, name: str) -> Field:
    if (field := fields_of(_kind(data)[1], data).get(name)) is None:
        raise fault("This kind of puzzle has no such choice.", "")
    return field


def changed(text: str, name: str, typed: str | Data, pasted: Entries = ()) -> Json:
    """Set a field, and return the new text, or else the choices to put to the user first.

    `pasted` has the words and clues that the user took from the table, which are not read again.
    """
    spans = yaml_patch.read(text)
    before = spans.root.data
    change, doubt = Change(_typed_in(before, name, typed, pasted)), None
    if kind := kind_named(_kind(before)[0]):
        starter = yaml_patch.read(kind.starter()).root.data
        change, doubt = workbench_of(kind).follow_up(name, before, change.data, starter)
        if gone := topics.in_the_way(kind, name, before, change.data):
            change = _asking_about_topic(before, change.data, gone)
        elif name == "words":
            change = change._replace(data=without_stale_heading(change.data))
        elif name == "topic" and not value_of(change.data, "words"):
            change = change._replace(data=without_keys(change.data, "list_title"))
    text = _text_with(spans, change.data)
    return {
        "text": text,
        "value": shown(text)["values"][name],
        "message": change.message,
        "choices": [choice.model_dump() for choice in change.choices],
        "doubt": doubt and doubt._asdict(),
    }


def _asking_about_topic(before: Data, after: Data, gone: list[str]) -> Change:
    topic, (label, note) = {"topic": value_of(after, "topic")}, topics.replacing(after)
    emptied = dict.fromkeys([*gone, "grid"], "")
    choices = [
        offer_to_set(label, topic | emptied, note),
        offer_to_set(topics.KEEP[0], topic, topics.KEEP[1]),
    ]
    return Change(before, topics.QUESTION, choices)


def with_file(text: str, name: str, file: str, keys: Data | None = None) -> Json:
    """Set a field to a file, or add it to a list of files. `keys` say how to read it."""
    spans = yaml_patch.read(text)
    data, field = spans.root.data, field_named(spans.root.data, name)
    given = {key: (keys or {}).get(key) or "" for key in (*_BESIDE_FROM, "encoding")}
    if field.reads == "puzzles":
        given = {key: value for key, value in given.items() if value or key in _BESIDE_FROM}
        outcome = changed(text, name, file)
        for choice in outcome["choices"]:
            choice["action"]["details"] |= given
        spans = yaml_patch.read(outcome["text"])
        return outcome | {"text": _text_with(spans, with_settings(spans.root.data, given))}
    if field.control in ("words", "pairs") and any(given.values()):
        return changed(text, name, {"from": file} | {k: v for k, v in given.items() if v})
    old = shown_value(field, value_at(data, field.path)) if field.control == "lines" else ""
    # Any keys that it has were for the reading that is replaced.
    if isinstance(value_at(data, field.path), dict):
        text = _text_with(spans, with_value(data, field.path, file))
    return changed(text, name, "\n".join(dict.fromkeys([*(old or "").splitlines(), file])))


def keys_for(data: Data, field: Field, file: str) -> Data:
    """Return the keys by which a spec reads this file already, if it does."""
    holder = data if field.reads == "puzzles" else value_at(data, field.path)
    if not isinstance(holder, dict) or value_of(holder, "from") != file:
        return {}
    return {key: value for key in (*_BESIDE_FROM, "encoding") if (value := value_of(holder, key))}


def kind_of(data: Data) -> AnyKind:
    if not (kind := kind_named(_kind(data)[0])):
        raise not_offered()
    return kind


def _typed_in(data: Data, name: str, typed: str | Data, pasted: Entries) -> Data:
    field = field_named(data, name)
    if isinstance(typed, str):
        typed = typed_value(
            field, _kind(data)[1], tidy(typed).strip(), value_at(data, field.path), pasted
        )
    if field.reads == "puzzles" and typed != value_at(data, field.path):
        data = without_keys(data, *_BESIDE_FROM)  # They were for another file.
    return with_value(data, field.path, typed)


def typed_value(field: Field, model: type[Model], typed: str, old: Any, pasted: Entries) -> Any:
    """Return the data to write for what was typed in a field. An empty result removes the key."""
    if "\n" not in typed and typed.lower().endswith(tuple(field.suffixes)):
        return old if isinstance(old, dict) and value_of(old, "from") == typed else typed
    if field.control == "lines":
        return [line.strip() for line in typed.split("\n") if line.strip()]
    if field.control not in ("words", "pairs"):
        return typed
    key = field.path[0]
    has_phrases = key in model.keys_with(Role.LIST) and key not in model.keys_with(
        Role.SINGLE_WORDS
    )
    if (
        field.control == "words"
        and not has_phrases
        and not pasted
        and re.fullmatch(r"[\w'’ ]*", typed)
        and not typed[:1].isdigit()
    ):
        return typed  # The spec's reader splits it at its spaces.
    keeps_clues = key in model.keys_with(Role.CLUES | Role.INLINE_CLUES)
    return items_typed(typed, old, pasted, field.control == "pairs", keeps_clues)


def _text_with(spans: Spans, data: Data) -> str:
    kind = _kind(spans.root.data)[0]
    with suppress(CluepressError):
        if _kind(data)[0] == kind:
            return yaml_patch.patched(spans, data)
    # The key that told the kind has gone.
    return yaml_patch.patched(spans, {"kind": kind} | data if not value_of(data, "kind") else data)


def _as_keys(name: str, value: Any) -> Data:
    """Return a value as a mapping, expanding the shorthand of a layout's name or a range."""
    if isinstance(value, dict) or not value:
        return value or {}
    if name == "layout":
        return {"extends": value}
    return keys if isinstance(keys := as_range(value), dict) else {}


def value_at(data: Data, path: KeyPath) -> Any:
    """Return the value at `path`, or None if a step on the way is not a mapping."""
    value = value_of(data, path[0])
    if not path[1:]:
        return value
    keys = _as_keys(path[0], value)
    return value_at(keys, path[1:]) if keys or not value else None


def with_value(data: Data, path: KeyPath, value: Any) -> Data:
    name = path[0]
    if path[1:]:
        value = with_value(_as_keys(name, value_of(data, name)), path[1:], value)
        value = value["extends"] if list(value) == ["extends"] else value
    return with_setting(data, name, value) if value else without_keys(data, name)


def shown_value(field: Field, value: Any) -> str | None:
    if (
        isinstance(value, dict)
        and field.reads
        and is_file_name(Node.of(value_of(value, "from"), NOWHERE))
    ):
        return str(value_of(value, "from"))
    if isinstance(value, list) and field.control == "words" and field.reads:
        value = [
            line_of(i) if isinstance(i, dict) and [*i] != ["from"] and len(i) == 1 else i
            for i in value
        ]
    if isinstance(value, list) and field.control in ("words", "lines"):
        rows = [row if isinstance(row, list) else [row] for row in value]
        is_text = all(isinstance(item, str) for row in rows for item in row)
        return "\n".join(" ".join(row) for row in rows) if is_text else None
    if isinstance(value, list) and field.control == "pairs":
        return "\n".join(map(line_of, value))
    if not isinstance(value, str):
        return None
    value = value.strip() or (field.default if field.control in ("tick", "choice") else "")
    if field.control == "tick" or ("true", "Yes") in field.choices:
        with suppress(ValidationError):
            return str(TypeAdapter(bool).validate_python(value)).lower()
    return next((c for c, _ in field.choices if key_name(c) == key_name(value)), value)
