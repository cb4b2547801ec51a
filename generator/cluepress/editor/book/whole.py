"""Make and lay out a whole book as a build would, without drawing it."""

from contextlib import closing

from cluepress.book.frames import frames_of, unplaceable
from cluepress.book.printable import check_printable
from cluepress.core.diagnostics import Report
from cluepress.editor.book.layouts import LayoutCache
from cluepress.editor.open_spec import OpenSpec
from cluepress.export.render import main_selection
from cluepress.page.frame import Frame
from cluepress.pipeline.make.documents import Outcome, make_documents
from cluepress.pipeline.make.pool import Pool


def made(opened: OpenSpec) -> Outcome:
    assert opened.maker
    with closing(Pool(None)) as pool:
        return make_documents([opened.maker], pool, opened.report, opened.task.show_count)[0]


def laid_out(
    opened: OpenSpec, outcome: Outcome, key_mode: str, layouts: LayoutCache
) -> list[Frame]:
    """Return the book's pages, and add any faults to the spec's report."""
    report, selection = opened.report, main_selection(key_mode)
    document = layouts.remembering(outcome.document, opened.task.check)
    if report.errors:
        return []
    frames, remarks = [], Report()
    with remarks.catching(document.node.place):
        frames = frames_of(document, selection, remarks)
        layouts.forget_unused()
        if selection.puzzles and document.book and document.book.printer:
            check_printable(document, frames)
    if frames or not unplaceable(document, report):
        report.absorb(remarks)
    return frames
