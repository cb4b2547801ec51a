"""Define the form's routes. Only those that go through `with_effect` wait for a puzzle."""

from pathlib import Path

from flask import Blueprint
from flask.typing import ResponseReturnValue

from cluepress.core.diagnostics import Place, Report
from cluepress.core.paths import exists, real
from cluepress.editor import uploads
from cluepress.editor.bodies import Encodable, Text, body_as
from cluepress.editor.book.lines import set_apart
from cluepress.editor.editor import Editor
from cluepress.editor.folder import files_in
from cluepress.editor.form import entries, sheets, values
from cluepress.editor.form.effects import with_effect
from cluepress.editor.form.list_box import PASTE
from cluepress.editor.form.readable import check_readable
from cluepress.editor.form.reading import is_one_list, puzzle_table, word_table
from cluepress.importers.from_file import WORD_LISTS
from cluepress.kinds.workbench import Json, not_offered
from cluepress.pipeline.lock.lock import LOCK_ENDING
from cluepress.pipeline.plan.inputs import YAML
from cluepress.pipeline.show import checked_input
from cluepress.pipeline.yaml import patch as yaml_patch
from cluepress.spec.model import Role


class _ShowRequest(Text):
    kind: str = ""  # The page already has the fields of this kind.


class _FieldRequest(Text):
    field: str
    value: Encodable = ""
    pasted: tuple[tuple[Encodable, Encodable], ...] = ()
    keys: Json | None = None  # These say how to read a file, and would stand beside `from`.


class _EntryRequest(_FieldRequest):
    entry: entries.Indices
    field: str = ""
    fields: tuple[str, ...] = ()  # These are shown even if the entry does not set them.
    kind: str = ""  # Of a `mix`, only the puzzles of this kind are meant.
    item: int | None = None  # This item of the book is shown alone, in place of the `entry`.


class _SheetsRequest(_FieldRequest):
    sharing: tuple[int, ...] = ()  # These entries shared the box when the user began to type.


class _ReadRequest(_FieldRequest):
    """`value` names a file in the folder, unless there is a `paste` or an upload."""

    field: str = ""
    kind: str = ""  # This is given in place of `field`, for puzzles to add to a book.
    paste: Encodable | None = None


def routes(editor: Editor) -> Blueprint:
    blueprint = Blueprint("form", __name__)

    @blueprint.post("/show")
    def show() -> ResponseReturnValue:
        body = body_as(_ShowRequest)
        form = values.shown(body.text, body.kind)
        if form.get("kind") == "book" and not form["isLockSet"] and exists(editor.store.lock_path):
            form["values"]["lock"] = "true"  # A lock that is there is used without the key.
        if form.get("kind") == "book":
            form["entryFields"] = sheets.boxes(body.text)
        return form

    @blueprint.post("/set")
    def set_field() -> ResponseReturnValue:
        body = body_as(_FieldRequest)
        reply = values.changed(body.text, body.field, body.value, body.pasted)
        return with_effect(editor, body.text, body.field, reply)

    @blueprint.post("/entry")
    def show_entry() -> ResponseReturnValue:
        body = body_as(_EntryRequest)
        if body.item is None:
            return entries.shown(body.text, body.entry, body.fields, body.kind)
        with editor.opening(body.text) as opened:
            if opened.kind_name != "book":
                raise entries.stale()
            text, entry = set_apart(opened, body.item)
        fields = entries.shown(text, (entry,), body.fields)["fields"]
        return {"fields": [field for field in fields if field["name"] != "count"]}

    @blueprint.post("/set-in-entry")
    def set_in_entry() -> ResponseReturnValue:
        body = body_as(_EntryRequest)
        return entries.changed(body.text, body.entry, body.field, body.value, body.kind)

    @blueprint.post("/set-in-sheets")
    def set_in_sheets() -> ResponseReturnValue:
        body = body_as(_SheetsRequest)
        return sheets.changed(body.text, body.field, body.value, body.sharing)

    @blueprint.post("/files")
    def files() -> ResponseReturnValue:
        """List the files in the spec's folder that the field may name."""
        suffixes, own = _suffixes(body_as(_FieldRequest)), real(editor.path)
        folder = real(editor.path.parent)
        names = (p.relative_to(folder).as_posix() for p in files_in(folder, suffixes) if p != own)
        return {
            "files": [name for name in names if name[0] != "." and not name.endswith(LOCK_ENDING)],
            "uploads": _brought(suffixes),
            "mostBytes": uploads.MOST_UPLOAD_BYTES,
        }

    @blueprint.post("/file")
    def set_file() -> ResponseReturnValue:
        body = body_as(_FieldRequest)
        reply = values.with_file(body.text, body.field, body.value, body.keys)
        return with_effect(editor, body.text, body.field, reply)

    @blueprint.post("/upload")
    def upload() -> ResponseReturnValue:
        body, file = uploads.received(_FieldRequest)
        if not (suffixes := _brought(_suffixes(body))):
            raise not_offered()
        with uploads.uploaded(editor.path.parent, file, suffixes) as name:
            check_readable(editor.path.parent / name, suffixes)
            reply = values.with_file(body.text, body.field, name, body.keys)
            return with_effect(editor, body.text, body.field, reply)

    @blueprint.post("/read")
    def read() -> ResponseReturnValue:
        body = body_as(_ReadRequest)
        path = (
            PASTE
            if body.paste is not None
            else Report().locate(body.value, Place(folder=editor.path.parent))
        )
        return _table(body, path)

    @blueprint.post("/read-upload")
    def read_upload() -> ResponseReturnValue:
        body, file = uploads.received(_ReadRequest)
        with uploads.uploaded(editor.path.parent, file, WORD_LISTS, stays=False) as name:
            return _table(body, editor.path.parent / name)

    return blueprint


def _table(body: _ReadRequest, path: Path) -> Json:
    """Return how a field, or a book's new puzzles, would read this file or paste."""
    keys, data = body.keys, yaml_patch.read(body.text).root.data
    field = None if body.kind else values.field_named(data, body.field)
    if keys is None:
        keys = values.keys_for(data, field, body.value) if field else {}
    kind = values.kind_of(data if field else {"kind": body.kind})
    file = checked_input(path, keys, body.paste)
    if not field and is_one_list(file):
        return word_table(file, True, True) | {"keys": keys}
    if not field or field.reads == "puzzles":
        return puzzle_table(file, kind) | {"keys": keys}
    name, roles = field.path[0], kind.spec.keys_with
    has_clues, keeps_clues = (
        name in roles(Role.CLUES),
        name in roles(Role.CLUES | Role.INLINE_CLUES),
    )
    # A key that takes only a file's name has nowhere to keep the user's choices.
    is_fixed = name not in roles(Role.LIST)
    keeps_clues = has_clues or is_fixed or (keeps_clues and body.paste is not None)
    table = word_table(file, has_clues or is_fixed, keeps_clues)
    if is_fixed:
        table["question"] = None
    return table | {"keys": keys, "isFixed": is_fixed}


def _suffixes(body: _FieldRequest) -> tuple[str, ...]:
    return tuple(values.field_named(yaml_patch.read(body.text).root.data, body.field).suffixes)


def _brought(suffixes: tuple[str, ...]) -> list[str]:
    """Return the suffixes that may be uploaded. A spec may not, as it needs the files beside it."""
    return [*suffixes] if {*suffixes} - {*YAML} else []
