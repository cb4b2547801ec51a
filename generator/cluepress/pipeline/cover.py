"""Make a book's cover, sized to fit the interior as it would be built."""

from pathlib import Path
from typing import NamedTuple

from cluepress.book.cover.design import CoverSheet
from cluepress.book.cover.frame import cover_frame, front_frame
from cluepress.book.document import WHOLE, Document, Selection
from cluepress.book.frames import frames_of
from cluepress.book.printable import check_printable
from cluepress.book.printers import printer
from cluepress.book.spec import BookSpec
from cluepress.core.diagnostics import Place, Remedy, Report, fault
from cluepress.core.paths import is_directory
from cluepress.core.wording import counted
from cluepress.export.labels import cover_label
from cluepress.export.pdf import to_pdf
from cluepress.export.render import Rendered, main_selection
from cluepress.page.frame import INCH
from cluepress.page.paper import length
from cluepress.pipeline.plan.characters import check_characters
from cluepress.pipeline.run import Run

_WIDEST_SPINE = 4 * INCH
_PRINTED_ON_COVER = ("badge", "sticker", "headline", "highlights")


class Cover(NamedTuple):
    pdf: bytes
    measures: str


def cover_path(book: Path, output: Path | None, front: bool = False) -> Path:
    """Return the path to write a cover to, or raise ValueError if `output` is not a PDF's name."""
    if output and output.suffix.lower() != ".pdf":
        raise ValueError("A cover is a PDF: end its name in .pdf.")
    return output or Path(f"{book.stem}-{'front' if front else 'cover'}.pdf")


def prepare_cover(run: Run, book: Path, output: Path, front: bool = False) -> str:
    """Add the cover to `run.files`, and return its sizes as text. Errors go to the report."""
    with run.report.catching(Place(str(book))):
        if is_directory(book):
            raise fault("This is a folder, and a cover is made for one book.", "Name its spec.")
        documents = run.documents(run.plans([book]))
        if run.report.errors or not documents:
            return ""  # With puzzles missing, the spine would be wrong.
        run.report.diagnostics = [d for d in run.report.diagnostics if d.severity != "note"]
        cover = cover_of(documents[0], run.options.key, run.report, front)
        run.files[output] = Rendered(cover.pdf, 1)
        return cover.measures
    return ""


def cover_of(document: Document, key_mode: str, report: Report, front: bool = False) -> Cover:
    """Draw the wrap-around cover, or only its `front`, for a desk printer.

    `--key only` shows a book's keys by themselves, and leaves the book whole.
    """
    selection = main_selection("after" if key_mode == "only" else key_mode)
    spec = _bound_book(document)
    checks, fonts = Report(), document.style.fonts
    check_characters(document.node, ["blurb"], fonts, checks)
    check_characters(document.node.find("cover"), _PRINTED_ON_COVER, fonts, checks)
    checks.raise_errors()
    if front:
        return _front_cover(document, spec, report)
    wrap = _measure(document, spec, selection, report)
    frame = cover_frame(document, wrap, selection == WHOLE, report)
    return Cover(
        to_pdf(
            [frame],
            spec.title,
            spec.author,
            spec.is_pdfx,
            wrap.rules.bleed,
            cover_label(spec.stock),
        ),
        f"{wrap.width / INCH:.3f} × {wrap.height / INCH:.3f} in, "
        f"spine {wrap.spine / INCH:.3f} in for {counted(wrap.pages, 'page')}",
    )


def _front_cover(document: Document, book: BookSpec, report: Report) -> Cover:
    width, height = document.style.page_size
    sheet = CoverSheet(printer(book.printer or "kdp"), width, height, spine=0, pages=0)
    frame = front_frame(document, sheet, report)
    return Cover(
        to_pdf([frame], book.title, book.author, label=cover_label(book.stock)),
        f"{width / INCH:.3f} × {height / INCH:.3f} in, the front alone on the book’s own paper",
    )


def _bound_book(document: Document) -> BookSpec:
    book, node = document.book, document.node
    if book is None:
        raise fault(
            "Only a book has a cover, and this file is not a book.",
            "List it under a book's `puzzles`.",
            node.at("kind"),
            [Remedy("Start a book", command="cluepress new book")],
        )
    if book.loose_sheets:
        raise fault(
            "Loose sheets have no cover.", "Remove `loose_sheets`.", node.at("loose_sheets")
        )
    if not book.title:
        raise fault("A cover needs the book's title.", "Fill in `title`.", node.at("kind"))
    return book


def _measure(
    document: Document, book: BookSpec, selection: Selection, report: Report
) -> CoverSheet:
    node, rules = document.node, printer(book.printer or "kdp")
    frames = frames_of(document, selection, Report())  # Only `build` reports on the interior.
    pages = len(frames) + len(frames) % 2  # A leaf has two sides.
    width, height = document.style.page_size
    if not book.printer:
        message = f"The book has no `printer`, so its cover has {rules.title}'s measures."
        hint = "Choose its `printer`.\nOr print it yourself: run `cluepress cover BOOK --front`."
        report.note(node.at("kind"), message, hint)
    else:
        check_printable(document, frames)
        if not rules.has_trim(width, height):
            size = f"{width / INCH:.4g}x{height / INCH:.4g}in"
            hint = f"Its sizes are {', '.join(rules.trim_names())}."
            report.warn(node.at("paper"), f"{rules.title} does not list a size of {size}.", hint)
    spine = length(book.spine) if book.spine else rules.spine(pages, book.stock)
    if spine is None:
        raise fault(
            f"{rules.title} sets the spine's width itself, and the book has no `spine`.",
            f"Enter {pages} pages and your paper in {rules.title}'s Cover Template Generator or "
            "spine calculator, then add the width that it gives, as in `spine: 0.31in`.",
            node.at("printer"),
        )
    if spine > _WIDEST_SPINE:
        message = f"A spine of {book.spine} is over the limit of {_WIDEST_SPINE / INCH:g} inches."
        raise fault(message, "Check its number and unit.", node.at("spine"))
    return CoverSheet(rules, width, height, spine, pages)
