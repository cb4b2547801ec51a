"""Define the routes that only a book needs. Its buttons go to `/act` like any other."""

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue

from cluepress.core.diagnostics import Report
from cluepress.editor import uploads
from cluepress.editor.bodies import PrintRequest, Text, body_as
from cluepress.editor.book import add_options, whole
from cluepress.editor.book.new_entries import sheets_beside
from cluepress.editor.book.preflight import preflight
from cluepress.editor.editor import Editor
from cluepress.editor.mistakes.listing import problems
from cluepress.editor.open_spec import OpenSpec
from cluepress.editor.tasks import Task
from cluepress.export.options import Options
from cluepress.kinds.workbench import Action, unusable
from cluepress.pipeline.cover import Cover, cover_of
from cluepress.pipeline.make.documents import fill_lock
from cluepress.pipeline.run import Run, SpecText


class _AddRequest(Text):
    action: Action = Action(name="add")


def routes(editor: Editor) -> Blueprint:
    book = Blueprint("book", __name__)

    @book.get("/supplies")
    def offered() -> ResponseReturnValue:
        return {
            "supplies": add_options.offered(list(sheets_beside(editor.path))),
            "mostBytes": uploads.MOST_UPLOAD_BYTES,
        }

    @book.post("/upload")
    def upload() -> ResponseReturnValue:
        """Add puzzles to the book from an uploaded file."""
        body, file = uploads.received(_AddRequest)
        details = body.action.details
        option = add_options.option_named(str(details.get("key")))
        stays = not (details.get("copies_rows") or details.get("is_pasted"))
        with uploads.uploaded(editor.path.parent, file, option.suffixes, stays) as name:
            return editor.act(body.text, Action(name="add", value=name, details=details))._asdict()

    @book.post("/preflight")
    def check() -> ResponseReturnValue:
        body, task = body_as(PrintRequest), Task(editor.queue, supersedable=True)
        with task.running():
            run = Run(Options(key=body.key), cache=editor.cache.copy())
        found = preflight(run, SpecText(body.text.encode(), editor.path), task.check)
        return {"problems": problems(found, body.text, editor.path)}

    def made_cover(opened: OpenSpec, key_mode: str, report: Report) -> Cover:
        if not opened.maker:
            raise unusable()
        document = editor.layouts.remembering(whole.made(opened).document, opened.task.check)
        opened.report.raise_errors()
        # A book with no printer is printed on the user's own, which takes no wrap-around sheet.
        is_home_made = not (document.book and document.book.printer)
        with editor.pictures.drawing:
            return cover_of(document, key_mode, report, front=is_home_made)

    @book.post("/cover")
    def cover() -> ResponseReturnValue:
        body, report = body_as(PrintRequest), Report()
        with editor.opening(body.text, supersedable=True) as opened:
            made = made_cover(opened, body.key, report)
        return {
            "pdf": editor.pictures.keep(made.pdf),
            "measures": made.measures,
            "problems": problems(report.in_order(), body.text, editor.path),
        }

    @book.post("/cover.pdf")
    def cover_pdf() -> ResponseReturnValue:
        body, report = body_as(PrintRequest), Report()
        with editor.opening(body.text) as opened:
            made = made_cover(opened, body.key, report)
            report.raise_errors()
            assert opened.maker
            fill_lock(opened.maker)
            editor.write_lock(body.text, Run(Options(), makers=[opened.maker]))
        return Response(made.pdf, mimetype="application/pdf")

    return book
