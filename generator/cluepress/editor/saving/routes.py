"""Define the routes that save a spec, go back to its earlier versions, and rename or copy it."""

from typing import Literal

from flask import Blueprint
from flask.typing import ResponseReturnValue
from pydantic import BaseModel

from cluepress.core.wording import some
from cluepress.editor.bodies import KeyChoice, Name, Text, TypingRun, body_as
from cluepress.editor.editor import Editor
from cluepress.editor.folder import Folder
from cluepress.editor.saving.renaming import duplicate
from cluepress.editor.saving.store import OthersWork
from cluepress.kinds.workbench import Action
from cluepress.pipeline.next_volume import sequel_of, write_next_volume

_KeyControl = KeyChoice | Literal["separate"]  # The page makes that into two downloads.


class _Change(BaseModel):
    version: str  # The page has this version of the spec.


class _SaveRequest(_Change, Text, TypingRun):
    keys: tuple[_KeyControl, _KeyControl] | None = None


class _UndoRequest(_Change):
    is_agreed: bool = False


class _NextVolumeRequest(Text):
    is_agreed: bool = False  # If there are later volumes, the new one is to follow the last.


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
        """Write the volume after this one, or ask what to do if there is one already."""
        body, last = body_as(_NextVolumeRequest), editor.path
        series = []
        while sequel := sequel_of(last):
            series.append(last := sequel)
        if series and not body.is_agreed:
            return {"next": folder.name_of(series[0]), "last": folder.name_of(last)}
        # Lock the last volume first, so that the next keeps clear of the puzzles that were shown.
        before = folder.open(folder.name_of(last)).editor if series else editor
        text = before.store.load()["text"] if series else body.text
        before.act(text, Action(name="lock_puzzles"))
        with before.alone():
            volume = write_next_volume(last)
        said = f"This is the volume after {last.name}, and repeats none of its puzzles."
        return {"name": folder.name_of(volume.path), "message": " ".join([said, *volume.notes])}

    return api
