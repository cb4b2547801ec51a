"""Documents are laid out and drawn here, as a PDF or as pictures of its pages."""

import io
from contextlib import closing
from dataclasses import replace

from cluepress.book.document import Selection
from cluepress.book.frames import frames_of
from cluepress.book.printable import check_printable
from cluepress.book.printers import printer
from cluepress.core.diagnostics import CluepressError, Report, fault
from cluepress.export.labels import KEYS, PUZZLES
from cluepress.export.pdf import to_pdf
from cluepress.export.render import Export, Rendered
from cluepress.export.svg import to_svg
from cluepress.page.frame import Frame

_MOST_PIXELS = 150_000_000


def label_for(selection: Selection) -> str:
    return PUZZLES if selection.puzzles else KEYS


def _frames(export: Export) -> list[Frame]:
    documents = export.documents
    frames = [
        f for d in documents for f in frames_of(d, export.selection, export.report, export.map_fn)
    ]
    for document in documents:
        if len(documents) > 1 and document.book and document.book.printer:
            message = "A book for a printer cannot be joined with other specs."
            hint = "List them under its `puzzles`, or use `-o FOLDER/`."
            raise fault(message, hint, document.node.at("printer"))
    if not export.options.crop:
        return frames
    from cluepress.export.cropping import cropped  # PDFium is slow to import.

    return cropped(frames)


def _drawn(export: Export) -> tuple[bytes, list[Frame]]:
    documents, first, frames = export.documents, export.documents[0], _frames(export)
    about = first.book or first.entries[0].puzzle
    is_pdfx = any(document.book and document.book.is_pdfx for document in documents)
    title = about.title or first.entries[0].title
    return to_pdf(frames, title, about.author, is_pdfx, label=label_for(export.selection)), frames


def write_pdf(export: Export) -> list[Rendered]:
    """Draw the PDF. A book for a printer must also pass that printer's preflight."""
    (pdf, frames), first = _drawn(export), export.documents[0]
    if export.selection.puzzles and (book := first.book) and book.printer:
        from cluepress.export.preflight.checks import preflight  # PDFium is slow to import.

        check_printable(first, frames)
        place, rules = first.node.at("printer"), printer(book.printer)
        # Whoever turns `pdfx` off is told, and not stopped.
        rules = rules if book.is_pdfx else replace(rules, advisory=rules.advisory | {"pdfx"})
        found = preflight(pdf, place.file, rules, book.stock, export.map_fn)
        findings = [diagnostic.at(place) for diagnostic in found]
        if any(finding.severity == "error" for finding in findings):
            raise CluepressError(findings)
        export.report.absorb(Report(findings))
    return [Rendered(pdf, len(frames))]


def write_png(export: Export) -> list[Rendered]:
    pictures = pngs(_drawn(export)[0], export.options.dpi, label_for(export.selection))
    return [Rendered(picture, 1) for picture in pictures]


def write_svg(export: Export) -> list[Rendered]:
    return [Rendered(to_svg(frame, label_for(export.selection)), 1) for frame in _frames(export)]


def pngs(pdf: bytes, dpi: int, label: str) -> list[bytes]:
    """Return each page of a PDF as a grey PNG, with `label` as the picture's Subject."""
    import pypdfium2  # PDFium is slow to import.
    from PIL.PngImagePlugin import PngInfo

    files, info = [], PngInfo()
    info.add_text("Subject", label)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for page in document:
            if page.get_width() * page.get_height() * (dpi / 72) ** 2 > _MOST_PIXELS:
                message = f"A page at {dpi} dpi is over the limit of {_MOST_PIXELS:,} pixels."
                raise fault(message, "Use a smaller `--dpi`.")
            file = io.BytesIO()
            # Unless the scale is a little under, rounding error adds a row of pixels.
            with closing(page), closing(page.render(dpi / 72 - 1e-9, grayscale=True)) as bitmap:
                bitmap.to_pil().save(file, "PNG", dpi=(dpi, dpi), compress_level=3, pnginfo=info)
            files.append(file.getvalue())
    return files
