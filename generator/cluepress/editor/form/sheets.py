"""Put the boxes of loose sheets in front of their book's, so that a pack is changed as a whole."""

from collections.abc import Collection

from cluepress.core.wording import some
from cluepress.editor.form import entries
from cluepress.editor.form.entries import Entry, own_keys
from cluepress.editor.form.shared_lists import (
    REARRANGED,
    has_list,
    has_other_list,
    has_same_list,
    puzzle_entries,
    with_list,
)
from cluepress.kinds.workbench import Json
from cluepress.pipeline.yaml import patch as yaml_patch
from cluepress.spec.editing import value_of
from cluepress.spec.node import key_name

# Of several entries, only these boxes are in front. Each changes every entry that has its value.
_SHARED = {"title": "For every sheet with this title.", "words": "For every sheet with this list."}


def boxes(text: str) -> list[Json]:
    """Return the boxes of a book of loose sheets, or none for any other book."""
    book = yaml_patch.read(text).root.data
    is_loose = Entry(book).value(Entry(book).all_fields["loose_sheets"]) == "true"
    if not (is_loose and (sheets := puzzle_entries(book))):
        return []
    entry = sheets[0]
    fields = list(entries.shown(text, entry.indices, ())["fields"])
    if value_of(book, "puzzles")[1:]:
        fields = [
            field | {"help": f"{_SHARED[name]} {field['help']}".strip(), "isShared": True}
            for field in fields
            if (name := field["name"]) == "title" or (name == "words" and has_list(entry))
        ]
    for field in fields:
        name = field["path"][0]
        kinds = [k for k in entry.kinds or () if name in map(key_name, own_keys(entry.data, k))]
        if names := some(kind.title().lower() for kind in kinds):
            field["help"] = f"Not for the {names}: see its Change… button. {field['help']}"
        if name == "words" and (apart := _with_own_list(sheets)):
            field["help"] = f"{apart} {field['help']}"
    return fields


def changed(text: str, name: str, typed: str, sharing: Collection[int] = ()) -> Json:
    """Set a box of `boxes` in each entry that shares it, and reply as `entries.changed` does.

    The reply's `sharing` is to be sent back while the user goes on typing. Otherwise a half-typed
    title would take over the sheets that happen to have it.
    """
    sheets = puzzle_entries(yaml_patch.read(text).root.data)
    if not (open_to := [entry for entry in sheets if not sharing or entry.indices[0] in sharing]):
        raise entries.stale()
    first, old = open_to[0], value_of(open_to[0].data, name)
    alike = [
        entry
        for entry in open_to
        if value_of(entry.data, name) == old or (name == "words" and has_same_list(entry, old))
    ]
    reply: Json = {"text": text}
    for entry in alike:
        if name in entry.fields and value_of(entry.data, name) == old:
            reply = entries.changed(reply["text"], entry.indices, name, typed)
            if reply.get("choices"):
                return reply
    if name == "words":
        spans = yaml_patch.read(reply["text"])
        new = value_of(Entry(spans.root.data, first.indices).data, name)
        if sheets[1:] and not new:  # Nothing would then tell which sheets had shared the list.
            raise entries.left_empty()
        # Some kinds have their list under another key, such as `answers`.
        reply["text"] = yaml_patch.patched(spans, with_list(spans.root.data, old, new, alike))
        reply["message"] = f"{REARRANGED} {_with_own_list(sheets)}".strip() if new != old else ""
    return reply | {"sharing": [entry.indices[0] for entry in alike]}


def _with_own_list(sheets: list[Entry]) -> str:
    """Say which sheets have a list other than the first's, and so would be left with old words."""
    words = value_of(sheets[0].data, "words")
    apart = (entry for entry in sheets[1:] if has_other_list(entry, words))
    names = [kind.title().lower() for entry in apart for kind in entry.kinds or ()]
    return f"These have lists of their own, under Change…: {some(names)}." if names else ""
