"""These checks apply to both an interior and a cover."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

from cluepress.book.printers import Printer
from cluepress.core.diagnostics import Severity
from cluepress.core.wording import counted, some
from cluepress.export.preflight.findings import Violation, page_list
from cluepress.export.preflight.painting import Painting
from cluepress.export.preflight.pictures import total_ink
from cluepress.export.preflight.survey import UNLOCK_HINT, PdfPage, PdfSurvey

_MINIMUMS = {
    "type": (
        "smallest_type",
        "type is as small as",
        "Make all text {} or larger, and do not shrink pages to fit when exporting.",
    ),
    "line": (
        "thinnest_line",
        "lines are as thin as",
        "Make lines, borders and underlines {} or thicker.",
    ),
    "grey": (
        "palest_grey",
        "grey is as pale as",
        "Darken the shading to {} black or more, or remove it.",
    ),
}
_PDFX_HINT = "Export it with the PDF/X-1a:2001 preset. In a book's spec, set `pdfx: true`."
INK_ROUNDING = 0.01
DPI_ROUNDING = 0.01  # This is a share of the minimum, and not a number of dots.


def common_violations(book: PdfSurvey[Any], printer: Printer) -> Iterator[Violation]:
    yield from _fonts(book.pages)
    yield from under_minimum("type", book.pages, printer)
    yield from _resolution(book.pages, printer)
    yield from _ink_limit(book.pages, printer)
    yield from _transparency(book.pages)
    yield from _screen_features(book)
    yield from _pdfx(book, printer)


def _fonts(pages: Sequence[PdfPage]) -> Iterator[Violation]:
    if found := [page for page in pages if page.unembedded_fonts]:
        fonts = sorted({font for page in found for font in page.unembedded_fonts})
        subject = "fonts are" if fonts[1:] else "a font is"
        yield Violation(
            "fonts",
            f"{page_list(found)}: {subject} not embedded: {some(fonts)}.",
            'Export the PDF again with "Embed all fonts" turned on, or as PDF/X-1a.\n'
            "A font counts even if no visible text uses it.",
        )


def under_minimum(rule: str, pages: Sequence[PdfPage], printer: Printer) -> Iterator[Violation]:
    """Yield a violation if any page's `type`, `line` or `grey` is finer than the printer's."""
    measurement, problem, hint = _MINIMUMS[rule]
    scale, digits, unit = (100, 1, "%") if rule == "grey" else (1, 2, " pt")
    least = getattr(printer, f"min_{rule}") * scale
    # PDF writers round their numbers, so a value meant to be at the limit may fall just short.
    values = [round(getattr(page.painting, measurement) * scale, digits) for page in pages]
    if found := [page for page, value in zip(pages, values, strict=True) if value < least]:
        minimum = f"{least:g}{unit}"
        message = f"{page_list(found)}: {problem} {min(values):g}{unit}; the minimum is {minimum}."
        yield Violation(rule, message, hint.format(minimum))


def _resolution(pages: Sequence[PdfPage], printer: Printer) -> Iterator[Violation]:
    least = printer.min_dpi
    if found := [page for page in pages if page.painting.lowest_dpi < least * (1 - DPI_ROUNDING)]:
        where, dpi = page_list(found), min(page.painting.lowest_dpi for page in found)
        yield Violation(
            "resolution",
            f"{where}: a picture's resolution is as low as {round(dpi)} dpi, so it may print "
            f"blurred; the minimum is {least:g} dpi.",
            "Use a picture with more pixels, or print it smaller. Export without downsampling.",
            "error" if round(dpi) < printer.lowest_dpi else "warning",
        )


def _ink_limit(pages: Sequence[PdfPage], printer: Printer) -> Iterator[Violation]:
    if printer.most_ink == inf:
        return
    pictures = {key: p for page in pages for key, p in page.painting.cmyk_pictures.items()}
    in_picture = {key: total_ink(picture) for key, picture in pictures.items()}

    def heaviest(painting: Painting) -> float:
        return max([painting.total_ink, *(in_picture[key] or 0 for key in painting.cmyk_pictures)])

    limit = f"{printer.most_ink:.0%}"
    if found := [p for p in pages if heaviest(p.painting) > printer.most_ink + INK_ROUNDING]:
        most = max(heaviest(page.painting) for page in found)
        yield Violation(
            "ink_limit",
            f"{page_list(found)}: the inks add up to {most:.0%}; {printer.title} takes {limit}.",
            f"Convert dark colours and pictures with a total ink limit of {limit}.",
        )
    unread = {key for key, ink in in_picture.items() if ink is None}
    if found := [page for page in pages if unread & page.painting.cmyk_pictures.keys()]:
        yield Violation(
            "ink_limit",
            f"{page_list(found)}: the ink in a picture could not be measured.",
            f"Check in the program that made it that the inks add up to {limit} at most.",
            "warning",
        )


def _transparency(pages: Sequence[PdfPage]) -> Iterator[Violation]:
    if found := [page for page in pages if page.painting.transparency]:
        yield Violation(
            "transparency",
            f"{page_list(found)}: transparency is used.",
            "Remove see-through effects, shadows and pictures' clear backgrounds, or export as "
            "PDF/X-1a, which flattens them.",
        )


def _screen_features(book: PdfSurvey[Any]) -> Iterator[Violation]:
    if found := [page for page in book.pages if page.annotations]:
        total = sum(page.annotations for page in found)
        yield Violation(
            "annotations",
            f"{page_list(found)}: {counted(total, 'annotation')} (links, comments or form fields).",
            "Remove them, or export the PDF for print, with links and comments turned off.",
        )
    if book.bookmarks:
        yield Violation(
            "bookmarks", "The PDF has bookmarks.", "Export it again with bookmarks turned off."
        )
    if book.encrypted:
        yield Violation("encryption", "The PDF is encrypted, which printers refuse.", UNLOCK_HINT)


def _pdfx(book: PdfSurvey[Any], printer: Printer) -> Iterator[Violation]:
    """Yield what breaks PDF/X, if the printer requires it or the file claims to follow it."""
    kind, flaws = book.pdfx
    if printer.pdfx and kind not in printer.pdfx:
        found = f"is marked as {kind[:40]}" if kind else "is not marked as PDF/X"
        wanted = " or ".join(printer.pdfx)
        yield Violation("pdfx", f"The PDF {found}; {printer.title} requires {wanted}.", _PDFX_HINT)
        return
    if not kind:
        return
    severity: Severity = "error" if printer.pdfx else "warning"
    if flaws:
        message = f"The PDF is marked as {kind[:40]}, but it {', and '.join(flaws)}."
        yield Violation("pdfx", message, _PDFX_HINT, severity)
    pages, boxed = book.pages, [page for page in book.pages if page.trim_box]
    allows_rgb = not kind.startswith("PDF/X-1")
    by_flaw = {
        "there is no trim box": [p for p in pages if not p.trim_box],
        "the trim, art and bleed boxes clash": [p for p in boxed if not p.boxes_nest],
        "RGB colour is used": [p for p in pages if p.painting.rgb and not allows_rgb],
        "a transfer curve is used": [p for p in pages if p.painting.transfer_curve],
    }
    for flaw, flawed in by_flaw.items():
        if flawed:
            message = f"{page_list(flawed)}: {flaw}, which {kind[:40]} does not allow."
            yield Violation("pdfx", message, _PDFX_HINT, severity)
