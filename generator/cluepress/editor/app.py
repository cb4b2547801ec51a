"""Create the editor's Flask app and its main routes."""

import mimetypes
from pathlib import Path
from urllib.parse import urlencode

from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    g,
    render_template,
    request,
    send_from_directory,
)
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from cluepress.content.topics import topic_names
from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError
from cluepress.core.resources import FONTS
from cluepress.editor.bodies import PrintRequest, Text, TypingRun, body_as
from cluepress.editor.book import routes as book
from cluepress.editor.book.add_options import topic_kinds
from cluepress.editor.book.good_rows import BadRows
from cluepress.editor.current import EDITOR, current_file, follow_file
from cluepress.editor.editor import Editor, Extent
from cluepress.editor.folder import Folder
from cluepress.editor.form import routes as form
from cluepress.editor.guard import guard
from cluepress.editor.mistakes.listing import problems
from cluepress.editor.one_picture import PictureFormat, picture_of
from cluepress.editor.saving import routes as saving
from cluepress.editor.saving.store import ChangedOnDisk
from cluepress.editor.spec_file import SpecFile
from cluepress.editor.start import routes as start
from cluepress.editor.tasks import Cancelled, Superseded
from cluepress.kinds.registry import all_kinds
from cluepress.kinds.workbench import Action, workbench_of
from cluepress.page.layout import PRESETS
from cluepress.page.paper import PAPERS
from cluepress.pipeline.plan.inputs import YAML
from cluepress.pipeline.schema import spec_schema

_BOOK_PAPERS = ("6x9in", "7x10in", "8x10in", "8.5x11in")
# Some systems' registries call JavaScript plain text, which a browser refuses to run.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


class _PreviewRequest(PrintRequest):
    puzzle: int | None = None
    extent: Extent = "excerpt"


class _PictureRequest(PrintRequest):
    puzzle: int | None = None
    format: PictureFormat


class _ActionRequest(Text, TypingRun):
    action: Action


def create_app(first: SpecFile | Path, token: str, port: int) -> Flask:
    """Create the app. `first` is the spec to open, or the folder whose start screen to show."""
    app = Flask(__name__, static_url_path=f"/{token}/static")
    guard(app, token, port)
    folder, editor = Folder(first), EDITOR
    folders = {w.name: w.folder() for w in map(workbench_of, all_kinds()) if w.name}
    follow_file(app, folder)
    app.register_blueprint(form.routes(editor), url_prefix=f"/{token}/api/form")
    app.register_blueprint(_api(editor), url_prefix=f"/{token}/api")
    app.register_blueprint(saving.routes(folder, editor), url_prefix=f"/{token}/api")
    app.register_blueprint(book.routes(editor), url_prefix=f"/{token}/api/book")
    app.register_blueprint(start.routes(folder), url_prefix=f"/{token}/api/new")
    _explain_errors(app, editor)
    app.jinja_env.globals.update(
        folder=folder.path,
        topic_kinds=topic_kinds,
        topic_names=topic_names,
        link_to=lambda name: f"/?{urlencode({'token': token, 'file': name})}",
    )

    @app.get("/")
    def page() -> str:
        if not g.opened or "start" in request.args:
            return start.screen(folder)
        return render_template(
            "index.html",
            name=current_file().name,
            path=folder.path / current_file().name,
            has_form=editor.path.suffix.lower() in YAML,
            nonce=g.nonce,
            workbenches={n: (f / "workbench.html").read_text("utf-8") for n, f in folders.items()},
            layouts=PRESETS,
            papers=[*PAPERS, *_BOOK_PAPERS],
        )

    @app.get(f"/{token}/workbench/<name>/<filename>")
    def workbench_file(name: str, filename: str) -> Response:
        return send_from_directory(folders.get(name) or abort(404), filename)

    @app.get(f"/{token}/fonts/<any(Regular, Bold, Italic):weight>")
    def font(weight: str) -> Response:
        return send_from_directory(FONTS, f"SourceSans3-{weight}.ttf", mimetype="font/ttf")

    return app


def _api(editor: Editor) -> Blueprint:
    api = Blueprint("api", __name__)

    @api.get("/schema")
    def schema() -> ResponseReturnValue:
        return spec_schema()

    @api.post("/preview")
    def preview() -> ResponseReturnValue:
        body = body_as(_PreviewRequest)
        return editor.preview(body.text, body.key, body.puzzle, body.extent)

    @api.get("/page/<name>/<int:index>")
    @api.get("/book/cover/<name>", defaults={"index": 0, "in_colour": True})
    def page_image(name: str, index: int, in_colour: bool = False) -> ResponseReturnValue:
        width = request.args.get("width", 900, type=int)
        image = editor.pictures.png(name, index, width, in_colour)
        return Response(image, mimetype="image/png") if image else abort(404)

    @api.post("/act")
    def act() -> ResponseReturnValue:
        body = body_as(_ActionRequest)
        return editor.act(body.text, body.action, body.run)._asdict()

    @api.get("/progress")
    def progress() -> ResponseReturnValue:
        return {"progress": editor.queue.progress}

    @api.post("/cancel")
    def cancel() -> ResponseReturnValue:
        editor.queue.cancel()
        return {}

    @api.post("/ask")
    def ask() -> ResponseReturnValue:
        body = body_as(_ActionRequest)
        return editor.ask(body.text, body.action)

    @api.post("/pdf")
    def pdf() -> ResponseReturnValue:
        body = body_as(PrintRequest)
        return Response(editor.download(body.text, body.key), mimetype="application/pdf")

    @api.post("/picture")
    def picture() -> ResponseReturnValue:
        body = body_as(_PictureRequest)
        with editor.opening(body.text) as opened, editor.pictures.drawing:
            data = picture_of(opened, body.puzzle, body.key == "only", body.format)
        return Response(data, mimetype=mimetypes.types_map[f".{body.format}"])

    return api


def _explain_errors(app: Flask, editor: Editor) -> None:
    """Turn each error into a response with a `message` that the page can show as it is."""

    @app.errorhandler(CluepressError)
    def faulty(error: CluepressError) -> ResponseReturnValue:
        path = editor.path if g.get("opened") else Path()
        listed = problems(error.diagnostics, g.get("text", ""), path)
        message = f"{listed[0]['message']} {listed[0]['hint']}".strip()
        if not g.get("opened"):
            return _refusal(message, 422)
        choices = [c.model_dump() for c in error.choices] if isinstance(error, BadRows) else []
        return {"message": message, "problems": listed, "choices": choices}, 422

    @app.errorhandler(Superseded)
    def superseded(error: Superseded) -> ResponseReturnValue:
        return {"superseded": True}

    @app.errorhandler(Cancelled)
    def cancelled(error: Cancelled) -> ResponseReturnValue:
        return {"message": "Cancelled.", "cancelled": True}, 409

    @app.errorhandler(ChangedOnDisk)
    def changed(error: ChangedOnDisk) -> ResponseReturnValue:
        return {
            "message": "The file was changed elsewhere, so this was not done.",
            "isStale": True,
        }, 409

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> ResponseReturnValue:
        messages = {
            413: f"The text is over the limit of {limits.SPEC_BYTES // limits.MEGABYTE} MB.",
            500: "cluepress has a bug, described in its terminal. Your text is unharmed.",
        }
        code = error.code or 500
        return _refusal(messages.get(code, error.description or ""), code)


def _refusal(message: str, code: int) -> ResponseReturnValue:
    if request.path == "/":
        return render_template("refused.html", message=message.replace("`", "")), code
    return {"message": message.strip()}, code
