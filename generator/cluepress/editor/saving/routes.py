"""Define the routes that save a spec, go back to its earlier versions, and rename or copy it."""

from typing import Literal

from flask import Blueprint
from flask.typing import ResponseReturnValue
from pydantic import BaseModel

from cluepress.core.diagnostics import some
from cluepress.editor.bodies import KeyChoice, Name, Text, TypingRun, body_as
from cluepress.editor.editor import Editor
from cluepress.editor.folder import Folder
from cluepress.editor.saving.renaming import duplicate
from cluepress.editor.saving.store import OthersWork
from cluepress.kinds.workbench import Action
from cluepress.pipeline.next_volume import write_next_volume

_KeyControl = KeyChoice | Literal["separate"]  # The page makes that into two downloads.


class _Change(BaseModel):
    version: str  # The page has this version of the spec.


class _SaveRequest(_Change, Text, TypingRun):
    keys: tuple[_KeyControl, _KeyControl] | None = None


class _UndoRequest(_Change):
    is_agreed: bool = False


class _RestoreRequest(_Change):
    time: int


def routes(folder: Folder, editor: Editor) -> Blueprint:
    api = Blueprint("saving", __name__)

    @api.get("/file")
    def load() -> ResponseReturnValue:
        return editor.store.load()

    @api.get("/version")
    def status() -> ResponseReturnValue:
        return editor.store.status()

    @api.post("/save")
    def save() -> ResponseReturnValue:
        body = body_as(_SaveRequest)
        return editor.store.save(body.text, body.version, body.run, body.keys)

    @api.post("/<any(undo, redo):way>")
    def travel(way: Literal["undo", "redo"]) -> ResponseReturnValue:
        body = body_as(_UndoRequest)
        with editor.alone():
            try:
                return editor.store.travel(way, body.version, body.is_agreed)
            except OthersWork:
                return {"question": "This would also take back a change made by another program."}

    @api.get("/versions")
    def versions() -> ResponseReturnValue:
        return {"versions": editor.store.versions()}

    @api.post("/restore")
    def restore() -> ResponseReturnValue:
        body = body_as(_RestoreRequest)
        with editor.alone():
            return editor.store.restore(body.time, body.version)

    @api.post("/draft")
    def keep_draft() -> ResponseReturnValue:
        return {"time": editor.store.keep_draft(body_as(Text).text)}

    @api.post("/rename")
    def rename() -> ResponseReturnValue:
        new = folder.beside(editor.path, body_as(Name).name)
        with editor.alone():
            changed, failed = folder.rename(editor.path, new)
        message = f"Renamed it to {new.name}."
        if changed:
            message += f" The new name is now in {some(map(folder.name_of, changed))}."
        if failed:
            message += f" Change the name yourself in {some(map(folder.name_of, failed))}."
        return {"name": folder.name_of(new), "message": message}

    @api.post("/duplicate")
    def copy() -> ResponseReturnValue:
        new = folder.beside(editor.path, body_as(Name).name)
        with editor.alone():
            duplicate(editor.path, new)
        return {"name": folder.name_of(new), "message": f"This is a copy of {editor.path.name}."}

    @api.post("/next-volume")
    def next_volume() -> ResponseReturnValue:
        """Lock this volume first, so that the next keeps clear of the puzzles that were shown."""
        editor.act(body_as(Text).text, Action(name="lock_puzzles"))
        message = f"This is the volume after {editor.path.name}, and repeats none of its puzzles."
        return {"name": folder.name_of(write_next_volume(editor.path)), "message": message}

    return api
