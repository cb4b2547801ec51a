"""Tell which of the folder's specs a request is about."""

from typing import cast

from flask import Flask, abort, g, request
from werkzeug.local import LocalProxy

from cluepress.core.paths import ALLOWED_FOLDER
from cluepress.editor.editor import Editor
from cluepress.editor.folder import Folder, OpenFile


def current_file() -> OpenFile:
    """Return the spec that `?file=` names, or else the one that the command opened."""
    return cast(OpenFile, g.opened or abort(404, "No file is open."))


# Routes use this as if there were one spec.
EDITOR = cast(Editor, LocalProxy(lambda: current_file().editor))


def follow_file(app: Flask, folder: Folder) -> None:
    @app.before_request
    def choose() -> None:
        name = request.args.get("file")
        g.opened = folder.named if name is None else folder.open(name) if name else None
        # A spec that the command named may refer to any file, as it may in `build`.
        ALLOWED_FOLDER.set(None if g.opened and g.opened is folder.named else folder.path)

    @app.teardown_request
    def leave(error: BaseException | None) -> None:
        ALLOWED_FOLDER.set(None)
