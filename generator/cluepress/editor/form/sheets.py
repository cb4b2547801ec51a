"""Put the boxes of loose sheets in front of their book's, so that a pack is changed as a whole."""

from statistics import mode
from typing import Any

from cluepress.core.diagnostics import NOWHERE, fault
from cluepress.core.wording import some
from cluepress.editor.form import entries
from cluepress.editor.form.entries import Entry, own_keys
from cluepress.kinds.workbench import Json
from cluepress.pipeline.plan.mix import without_clues
from cluepress.pipeline.yaml import patch as yaml_patch
from cluepress.spec.editing import Data, value_of, with_key
from cluepress.spec.model import Model, Role
from cluepress.spec.node import Node, key_name

# Of several entries, only these boxes are in front. Each changes every entry that has its value.
_SHARED = {"title": "For every sheet with this title.", "words": "For every sheet with this list."}


def boxes(text: str) -> list[Json]:
    """Return the boxes of a book of loose sheets, or none for any other book."""
    book = yaml_patch.read(text).root.data
    is_loose = Entry(book).value(Entry(book).all_fields["loose_sheets"]) == "true"
    if not (is_loose and (sheets := _sheets(book))):
        return []
    entry = sheets[0]
    fields = list(entries.shown(text, entry.indices, ())["fields"])
    if value_of(book, "puzzles")[1:]:
        fields = [
            field | {"help": f"{_SHARED[name]} {field['help']}".strip()}
            for field in fields
            if (name := field["name"]) == "title" or (name == "words" and _has_list(entry))
        ]
    for field in fields:
        name = field["path"][0]
        kinds = [k for k in entry.kinds or () if name in map(key_name, own_keys(entry.data, k))]
        if names := some(kind.title().lower() for kind in kinds):
            field["help"] = f"Not for the {names}: see its Change… button. {field['help']}"
        if name == "words" and (apart := _with_own_list(sheets)):
            field["help"] = f"{apart} {field['help']}"
    return fields


def changed(text: str, name: str, typed: str) -> Json:
    """Set a box of `boxes` in each entry that shares it, and reply as `entries.changed` does."""
    if not (sheets := _sheets(yaml_patch.read(text).root.data)):
        raise entries.stale()
    if name == "words" and sheets[1:] and not typed.strip():
        # Nothing would then tell which sheets had shared the list.
        raise fault("This cannot be left empty.", "Type something in its place.")
    reply: Json = {"text": text}
    for entry in sheets:
        if name in entry.fields and value_of(entry.data, name) == value_of(sheets[0].data, name):
            reply = entries.changed(reply["text"], entry.indices, name, typed)
            if reply.get("choices"):
                return reply
    if name == "words":
        reply["text"] = _with_other_lists(reply["text"], sheets)
        reply["message"] = _with_own_list(sheets)
    return reply


def _with_own_list(sheets: list[Entry]) -> str:
    """Say which sheets have a list other than the first's, and so would be left with old words."""
    words = value_of(sheets[0].data, "words")
    shared = words, without_clues(Node.of(words, NOWHERE)).plain()
    names = [
        kind.title().lower()
        for entry in sheets[1:]
        for kind in entry.kinds or ()
        if any(value_of(entry.data, key) not in ("", *shared) for key in _list_keys(kind.spec))
    ]
    return f"These have lists of their own, under Change…: {some(names)}." if names else ""


def _list_keys(model: type[Model]) -> set[str]:
    return {*model.keys_with(Role.LIST)} & {*model.keys_with(Role.ESSENTIAL)}


def _with_other_lists(text: str, before: list[Entry]) -> str:
    """Give the changed list to the entries that had it under another key, such as `answers`."""
    spans = yaml_patch.read(text)
    old, new = (
        value_of(entry.data, "words")
        for entry in (before[0], Entry(spans.root.data, before[0].indices))
    )
    return yaml_patch.patched(spans, with_list(spans.root.data, old, new))


def with_list(book: Data, old: Any, new: Any) -> Data:
    """Return the book with a new list in every entry that has the old one."""
    bare = [without_clues(Node.of(each, NOWHERE)).plain() for each in (old, new)]
    for entry in _sheets(book) if old else ():
        for model in entry.models:
            for key in _list_keys(model):
                had, wanted = bare if key in model.keys_with(Role.SINGLE_WORDS) else (old, new)
                now = Entry(book, entry.indices)
                if value_of(now.data, key) == had:
                    book = now.spec_with(with_key(now.data, key, wanted))
    return book


def like_the_rest(new: Data, book: Data) -> Data:
    """Return an entry that is to join loose sheets, with the choices that most of them have."""
    sheets, takers = _sheets(book), Entry(new).models
    for name in ("title", "audience", "tone", "difficulty"):
        usual = mode(value_of(entry.data, name) for entry in sheets) if sheets else ""
        # A typed list has a box for its title, so an empty one is meant.
        is_open = not value_of(new, name) and not (name == "title" and value_of(new, "words"))
        if usual and is_open and any(name in model.key_names() for model in takers):
            new = with_key(new, name, usual)
    return new


def _sheets(book: Any) -> list[Entry]:
    """Return the entries that ask for puzzles, first those that have a list of words."""
    listed = value_of(book, "puzzles")
    every = (Entry(book, (n,)) for n in range(len(listed) if isinstance(listed, list) else 0))
    sheets = (e for e in every if e.kinds and not e.is_file and "title" in e.fields)
    return sorted(sheets, key=lambda entry: not _has_list(entry))


def _has_list(entry: Entry) -> bool:
    field = entry.fields.get("words")
    return bool(field and field.control == "pairs" and value_of(entry.data, "words"))
