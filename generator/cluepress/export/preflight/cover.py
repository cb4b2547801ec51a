"""Check the PDF of a wrap-around cover against its interior and a printer's rules."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cluepress.book.printers import SIZE_TOLERANCE, Printer
from cluepress.core.diagnostics import Diagnostic
from cluepress.core.wording import counted
from cluepress.export.preflight.common import common_violations
from cluepress.export.preflight.findings import Violation, diagnostics, inches, size_name
from cluepress.export.preflight.ink import Glyph, PageInk, Side
from cluepress.export.preflight.interior import survey_interior
from cluepress.export.preflight.survey import PdfPage, survey
from cluepress.page.frame import INCH

SPINE_TOLERANCE = 0.01 * INCH  # This is about four pages. PDF writers round by half as much.
GLYPH_ROUNDING = 0.25
# Book papers run from about 300 to 650 pages to the inch.
THINNEST_PAGE, THICKEST_PAGE = INCH / 650, INCH / 300
_SIDES: tuple[Side, ...] = ("left", "right", "top", "bottom")


class BookBlock(NamedTuple):
    """This describes the bound pages that a cover must fit around."""

    width: float
    height: float
    pages: int
    stock: str
    spine: float | None  # This is None unless the user gives the spine's width.


@dataclass(frozen=True)
class _CoverPage(PdfPage):
    glyphs: list[Glyph]
    gaps: dict[Side, float]  # These are the distances from the edges to any nearby ink.


def block_of(
    data: bytes, name: str, printer: Printer, stock: str, spine: float | None
) -> BookBlock:
    [last] = survey_interior(data, name, printer, last_only=True).pages
    return BookBlock(*last.trim, printer.bound_pages(last.number, last.blank), stock, spine)


def preflight_cover(data: bytes, name: str, printer: Printer, block: BookBlock) -> list[Diagnostic]:
    """Return a diagnostic for each rule that the cover breaks. Raise if its PDF is unreadable."""

    def measure(page: PdfPage, ink: PageInk, count: int) -> _CoverPage:
        if count > 1:
            return _CoverPage(**vars(page), glyphs=[], gaps={})
        gaps = {side: ink.gap(side, 2 * printer.bleed) for side in _SIDES}
        return _CoverPage(**vars(page), glyphs=ink.glyphs(), gaps=gaps)

    file = survey(data, name, measure)
    if len(file.pages) > 1:
        message = f"A cover is one page, and this PDF has {len(file.pages):,}."
        hint = "Put back, spine and front on one page. Name the interior after `--cover-of`."
        return diagnostics([Violation("cover_pages", message, hint)], name, printer)
    [cover] = file.pages
    spine = cover.size[0] - 2 * (block.width + printer.bleed)
    violations = list(_size(cover, spine, block, printer))
    # On a sheet of the wrong size there is no telling where the cuts and folds fall.
    if not any(violation.severity == "error" for violation in violations):
        violations += [*_bleed(cover, printer), *_text(cover, spine, block, printer)]
    violations += [*_black_type(cover, printer), *common_violations(file, printer)]
    return diagnostics(violations, name, printer)


def _size(
    cover: _CoverPage, spine: float, block: BookBlock, printer: Printer
) -> Iterator[Violation]:
    book = f"{counted(block.pages, 'page')} of {size_name((block.width, block.height))}"
    height, panels = block.height + 2 * printer.bleed, 2 * (block.width + printer.bleed)
    needed = block.spine or printer.spine(block.pages, block.stock)
    is_wrong = needed and abs(needed - spine) > SPINE_TOLERANCE
    if abs(cover.size[1] - height) > SIZE_TOLERANCE or spine <= 0 or is_wrong:
        wanted = f"{size_name((panels, height))}, and the spine's width more"
        if needed:
            paper = "" if block.spine else f" on {block.stock} paper"
            wanted = (
                f"{size_name((panels + needed, height))} (a spine of {inches(needed)} in{paper})"
            )
        yield Violation(
            "cover_size",
            f"The cover is {size_name(cover.size)}, but for {book} it must be {wanted}.",
            f"Make the cover again for this interior, with {inches(printer.bleed)} in of bleed "
            "all round and no crop marks. For another paper, name it with `--stock`.",
        )
    elif not needed:
        is_likely = THINNEST_PAGE <= spine / block.pages <= THICKEST_PAGE
        verdict = "which was not checked" if is_likely else "which is unlikely"
        yield Violation(
            "spine",
            f"The cover has a spine of {inches(spine)} in for {book}, {verdict}.",
            f"Get the width from {printer.title}'s spine calculator, and give it as `--spine`.",
            "note" if is_likely else "warning",
        )


def _bleed(cover: _CoverPage, printer: Printer) -> Iterator[Violation]:
    short = [side for side, gap in cover.gaps.items() if 1 < gap <= printer.bleed + 1]
    if short:
        yield Violation(
            "bleed",
            f"The art stops short of the edge on the {', '.join(short)}, so white may show there.",
            "Run the background right to the edges of the page.",
            "warning",
        )


def _quoted(glyphs: list[Glyph]) -> str:
    letters = "".join(glyph.text for glyph in glyphs[:30] if glyph.text.isprintable())
    more = "…" if len(glyphs) > 30 else ""
    return f" (“{letters}{more}”)" if letters else ""


def _text(
    cover: _CoverPage, spine: float, block: BookBlock, printer: Printer
) -> Iterator[Violation]:
    width, height = cover.size
    edge = printer.bleed + printer.cover_margin - GLYPH_ROUNDING
    if found := [
        g for g in cover.glyphs if min(g.left, g.top, width - g.right, height - g.bottom) < edge
    ]:
        yield Violation(
            "cover_margin",
            f"Text{_quoted(found)} is within {inches(printer.cover_margin)} in of the cut edge.",
            "Move it further in, or it may be cut off.",
        )
    left, right = (width - spine) / 2, (width + spine) / 2
    on_spine = [glyph for glyph in cover.glyphs if glyph.right > left and glyph.left < right]
    clearance = printer.spine_clearance(spine)
    if on_spine and block.pages < printer.spine_text_from:
        yield Violation(
            "spine_text",
            f"There is text on the spine{_quoted(on_spine)}; {printer.title} prints it from "
            f"{printer.spine_text_from} pages, and the book has {block.pages}.",
            "Leave the spine blank.",
        )
    elif found := [
        g for g in on_spine if min(g.left - left, right - g.right) < clearance - GLYPH_ROUNDING
    ]:
        yield Violation(
            "spine_text",
            f"Text on the spine{_quoted(found)} is within {clearance / INCH:g} in of a fold.",
            "Centre it on the spine, and make it smaller.",
        )
    (across, down), inset = printer.barcode, printer.outside_margin
    x, y = left - inset, height - printer.bleed - inset
    under = [
        g
        for g in cover.glyphs
        if x - across < g.right and g.left < x and y - down < g.bottom and g.top < y
    ]
    if any(glyph.text.isalpha() and glyph.text not in "ISBN" for glyph in under):
        yield Violation(
            "barcode",
            f"Text{_quoted(under)} lies where {printer.title} puts the barcode.",
            f"Unless it is your own barcode, keep {size_name(printer.barcode)} clear on the back, "
            f"{inches(inset)} in from the bottom and the spine.",
            "warning",
        )


def _black_type(cover: _CoverPage, printer: Printer) -> Iterator[Violation]:
    size = cover.painting.smallest_rich_black
    if printer.plain_black_to and size <= printer.plain_black_to:
        yield Violation(
            "rich_black",
            f"Black text as small as {round(size, 2):g} pt is a mixture of inks; {printer.title} "
            f"wants black ink alone up to {printer.plain_black_to:g} pt.",
            "Set it to C 0, M 0, Y 0, K 100.",
        )
