"""Check the PDF of a book's interior against a printer's rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import inf

from cluepress.book.printers import Printer, is_same_size
from cluepress.core.diagnostics import Diagnostic
from cluepress.core.parallel import Map
from cluepress.core.wording import counted, some
from cluepress.export.preflight.common import common_violations, under_minimum
from cluepress.export.preflight.findings import Violation, diagnostics, inches, page_list, size_name
from cluepress.export.preflight.interior import InteriorPage, survey_interior


def preflight(
    data: bytes, name: str, printer: Printer, stock: str = "white", map_fn: Map = map
) -> list[Diagnostic]:
    """Return a diagnostic for each rule that an interior breaks. Raise if it is unreadable."""
    book = survey_interior(data, name, printer, map_fn=map_fn)
    violations = [
        *_sizes(book.pages, printer),
        *_page_count(book.pages, printer, stock),
        *_blank_pages(book.pages, printer),
        *_margins(book.pages, printer),
        *under_minimum("line", book.pages, printer),
        *under_minimum("grey", book.pages, printer),
        *_inks(book.pages),
        *common_violations(book, printer),
    ]
    return diagnostics(violations, name, printer)


def _size_list(pages: list[InteriorPage]) -> str:
    return some(dict.fromkeys(size_name(page.size) for page in pages), 3)


def _commonest(sizes: Iterable[tuple[float, float]]) -> tuple[float, float]:
    return Counter(sizes).most_common(1)[0][0]


def _sizes(pages: list[InteriorPage], printer: Printer) -> Iterator[Violation]:
    if found := [page for page in pages if not printer.has_trim(*page.trim)]:
        wider = printer.bleed * (2 if printer.bleeds_inside else 1)
        yield Violation(
            "trim",
            f"{page_list(found)}: {_size_list(found)} is not a {printer.title} trim size.",
            f"Set the page size to one of: {', '.join(printer.trim_names())}.\n"
            f"For bleed, add {inches(wider)} in to the width and {inches(2 * printer.bleed)} in "
            "to the height. Leave out crop marks.",
        )
    usual = _commonest(page.size for page in pages)
    if found := [page for page in pages if not is_same_size(page.size, usual)]:
        yield Violation(
            "mixed_sizes",
            f"{page_list(found)}: the page size is {_size_list(found)}, "
            f"but the rest of the book is {size_name(usual)}.",
            "Make every page the same size and the same way up.",
        )


def _page_count(pages: list[InteriorPage], printer: Printer, stock: str) -> Iterator[Violation]:
    count, bound = len(pages), printer.bound_pages(len(pages), pages[-1].blank)
    least, most = printer.page_limits(*_commonest(page.trim for page in pages), stock)
    has = f"The book has {counted(count, 'page')}"
    if count < least:
        yield Violation(
            "page_count",
            f"{has}; {printer.title} needs at least {least}.",
            f"Add {counted(least - count, 'page')} or more of puzzles or notes."
            if count > 1
            else "Add more pages.\nIf this is a cover, name its interior with `--cover-of`.",
        )
    elif bound > most:
        added = f", {bound:,} with the printer's blanks" if bound > count else ""
        yield Violation(
            "page_count",
            f"{has}{added}; {printer.title} takes at most {most:,} at this size on {stock} paper.",
            f"Take out {counted(bound - most, 'page')}, or split the book into volumes.",
        )
    elif bound > count:
        yield Violation(
            "added_pages",
            f"{has}, and {printer.title} will add {counted(bound - count, 'blank page')}.",
            f"Make the cover for {bound:,} pages.",
            "note",
        )


def _blank_pages(pages: list[InteriorPage], printer: Printer) -> Iterator[Violation]:
    runs = [list(run) for blank, run in groupby(pages, lambda page: page.blank) if blank]
    at_end = [runs.pop()] if pages[-1].blank else []
    for candidates, most, where in (
        (runs, printer.most_blank_pages, "in a row"),
        (at_end, printer.most_blank_pages_at_end, "at the end"),
    ):
        if found := [run for run in candidates if len(run) > most]:
            yield Violation(
                "blank_pages",
                f"{page_list(page for run in found for page in run)}: {max(map(len, found))} "
                f"blank pages {where}; more than {most} can be taken for a mistake.",
                "Remove the extra pages, or put something on them, such as ruled lines for notes.",
            )


def _margins(pages: list[InteriorPage], printer: Printer) -> Iterator[Violation]:
    if found := [page for page in pages if page.inside_gap < inf]:
        worst = min(found, key=lambda page: page.inside_gap)
        margin = inches(printer.inside_margin(len(pages)))
        yield Violation(
            "inside_margin",
            f"{page_list(found)}: ink is in the inside margin, {inches(max(0, worst.inside_gap))} "
            f"in from the spine{_worst_page(worst, found)}; {printer.title} needs {margin} in for "
            f"a book of {counted(len(pages), 'page')}.",
            f"Use mirrored margins, with more than {margin} in on the left of odd pages and on "
            "the right of even pages.",
        )
    if found := [page for page in pages if page.outside_gap < inf]:
        worst = min(found, key=lambda page: page.outside_gap)
        margin = inches(printer.outside_margin)
        yield Violation(
            "outside_margin",
            f"{page_list(found)}: ink is in the top, bottom or outside margin, "
            f"{inches(max(0, worst.outside_gap))} in from the edge{_worst_page(worst, found)}; "
            f"{printer.title} needs {margin} in.",
            f"Move everything, page numbers and headings too, more than {margin} in from the "
            "edges.\nArt that runs off the edge needs a page sized for bleed.",
        )


def _worst_page(worst: InteriorPage, found: list[InteriorPage]) -> str:
    return f" on page {worst.number}" if found[1:] else ""


def _inks(pages: list[InteriorPage]) -> Iterator[Violation]:
    if found := [page for page in pages if page.painting.colour]:
        yield Violation(
            "colour",
            f"{page_list(found)}: colour is used, but these rules are for a book in black ink.",
            "Change coloured text, lines and pictures to black or grey, or export in greyscale.",
        )
    if found := [page for page in pages if page.painting.rgb_grey and not page.painting.colour]:
        yield Violation(
            "rgb",
            f"{page_list(found)}: black or grey is stored as RGB colour, "
            "which a press may print blurred, with four inks.",
            "Export the PDF in greyscale.",
            "warning",
        )
