"""Draw one puzzle as a picture, to be placed in a newsletter or on a slide."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from cluepress.book.document import KEYS_ONLY, PUZZLES_ONLY, Document, Selection
from cluepress.book.frames import frames_of
from cluepress.core.diagnostics import CluepressError, Report, fault
from cluepress.editor.open_spec import OpenSpec
from cluepress.export.cropping import as_one_page, cropped
from cluepress.export.pages import label_for, pngs
from cluepress.export.pdf import to_pdf
from cluepress.export.svg import to_svg
from cluepress.page.frame import INCH, Frame
from cluepress.pipeline.make.documents import entry_for

PictureFormat = Literal["png", "svg"]
_DPI = 300


def _on_tall_paper(document: Document, selection: Selection, report: Report) -> list[Frame]:
    """Lay out one puzzle on paper just tall enough to hold it, so that nothing is continued."""
    usual, [entry] = frames_of(document, selection, report), document.entries
    if len(usual) == 1:
        return usual
    width, height = entry.style.page_size
    for tenths in range(11, 10 * len(usual) + 11):
        paper = f"{width / INCH:.3f}x{height * tenths / 10 / INCH:.3f}in"
        style = entry.style.with_layout(paper=paper, orientation="portrait", facing=False)
        taller = replace(document, items=[replace(entry, style=style)])
        with suppress(CluepressError):  # Paper has a largest size.
            if len(frames := frames_of(taller, selection, Report())) == 1:
                return frames
    return usual


def picture_of(opened: OpenSpec, chosen: int | None, is_key: bool, format: PictureFormat) -> bytes:
    """Return the chosen puzzle or its key, cropped. One of several pages is still one picture."""
    report, plan = opened.report, opened.plan
    report.raise_errors()
    assert plan and opened.maker
    index = 0 if len(opened.orders) == 1 else chosen
    if index is None or index not in range(len(opened.orders)):
        raise fault("A picture shows one puzzle.", "Choose it in the list first.")
    order, made = opened.orders[index], opened.made(index)
    report.absorb(opened.maker.report_on(order))
    report.raise_errors()
    assert made.puzzle
    entry = entry_for(opened.maker, order, made.puzzle)
    selection = KEYS_ONLY if is_key else PUZZLES_ONLY
    frames = _on_tall_paper(Document("0", [entry], order.style, plan.node), selection, report)
    page, label = as_one_page(cropped(frames)), label_for(selection)
    return to_svg(page, label) if format == "svg" else pngs(to_pdf([page]), _DPI, label)[0]
