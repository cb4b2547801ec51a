"""Load print-on-demand printers' rules from `data/printers.yaml`. Lengths are in points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple, get_args

import yaml

from cluepress.core.diagnostics import fault
from cluepress.core.resources import DATA
from cluepress.core.wording import suggest
from cluepress.page.frame import INCH

PrinterName = Literal["kdp", "ingram", "lulu"]
PRINTERS: tuple[str, ...] = get_args(PrinterName)
Stock = Literal["white", "cream", "groundwood"]
STOCKS: tuple[str, ...] = get_args(Stock)
# Printers round metric sizes to a hundredth of an inch, and PDF writers to a point.
SIZE_TOLERANCE = 1.0


def is_same_size(one: Sequence[float], other: Sequence[float]) -> bool:
    return all(abs(a - b) <= SIZE_TOLERANCE for a, b in zip(one, other, strict=True))


class Trim(NamedTuple):
    """This is a size of finished page that a printer offers."""

    name: str
    width: float
    height: float
    most_pages: dict[str, int]  # This is given for each paper stock.

    def holds(self, width: float, height: float) -> bool:
        return max(width - self.width, height - self.height) <= SIZE_TOLERANCE


@dataclass(frozen=True)
class Printer:
    """These are one printer's rules for a paperback."""

    name: str
    title: str
    trims: tuple[Trim, ...]
    custom_trims: tuple[Trim, ...]  # This is empty, or has the smallest and the largest.
    least_pages: int
    last_page_blank: bool
    most_blank_pages: int  # This many blank pages may come in a row.
    most_blank_pages_at_end: int
    inside_margins: dict[int, float]  # Each margin applies from that page count up.
    outside_margin: float  # This applies to the top and bottom too.
    bleed: float
    bleeds_inside: bool
    page_thickness: dict[str, float]  # This is given for each paper stock.
    spine_extra: float
    spine_text_from: int  # A book needs this many pages to have text on its spine.
    spine_text_clearances: dict[float, float]  # Each applies from that spine width up.
    cover_margin: float  # Text keeps this far from the cut edges.
    barcode: tuple[float, float]
    adds_barcode: bool  # If false, a cover has a barcode only if we draw one.
    caution: str  # This says why the printer may refuse a book of puzzles, if it may.
    pdfx: tuple[str, ...]  # The printer requires one of these PDF/X versions, if any are listed.
    most_ink: float  # One solid ink counts as 1.
    plain_black_to: float  # Black cover text up to this size must be in black ink alone.
    min_dpi: float
    lowest_dpi: float  # A picture under this resolution is an error, and not a warning.
    min_type: float
    min_line: float
    min_grey: float  # This is a share of full black.
    advisory: frozenset[str]  # These preflight checks only warn.

    @property
    def stocks(self) -> list[str]:
        return list(self.trims[0].most_pages)

    def lists_trim(self, width: float, height: float) -> bool:
        return any(is_same_size((trim.width, trim.height), (width, height)) for trim in self.trims)

    def has_trim(self, width: float, height: float) -> bool:
        """Return whether the printer takes this page size, as a listed trim or a custom one."""
        if self.custom_trims:
            smallest, largest = self.custom_trims
            shortfall = max(smallest.width - width, smallest.height - height)
            if shortfall <= SIZE_TOLERANCE and largest.holds(width, height):
                return True
        return self.lists_trim(width, height)

    def trim_names(self) -> list[str]:
        """Return the names of the page sizes that the printer takes, for use in a message."""
        names = [trim.name for trim in self.trims]
        if self.custom_trims:
            names.append("or any size from {} to {}".format(*(t.name for t in self.custom_trims)))
        return names

    def page_limits(self, width: float, height: float, stock: str = "white") -> tuple[int, int]:
        """Return the fewest and the most pages that the printer binds at this size and stock."""
        trims = (
            [
                trim
                for trim in self.trims
                if is_same_size((trim.width, trim.height), (width, height))
            ]
            or [trim for trim in self.trims if trim.holds(width, height)]
            or [max(self.trims, key=lambda trim: trim.width)]
        )
        return self.least_pages, max(trim.most_pages[stock] for trim in trims)

    def bound_pages(self, pages: int, ends_blank: bool) -> int:
        """Return the book's page count once the printer has added its own blank pages."""
        pages += self.last_page_blank and not ends_blank
        return pages + pages % 2

    def spine_clearance(self, spine: float) -> float:
        """Return how far text on a spine of this width must keep from each fold."""
        return max(c for start, c in self.spine_text_clearances.items() if start <= spine + 1e-6)

    def inside_margin(self, pages: int) -> float:
        return max(margin for start, margin in self.inside_margins.items() if start <= pages)

    def spine(self, pages: int, stock: str) -> float | None:
        """Return the spine's width, or None if the user must get it from the printer."""
        thickness = self.page_thickness.get(stock)
        return None if thickness is None else pages * thickness + self.spine_extra


def _trim(inches: str, most_pages: dict[str, int]) -> Trim:
    width, height = inches.split("x")
    return Trim(f"{inches}in", float(width) * INCH, float(height) * INCH, most_pages)


@cache
def printer(name: str) -> Printer:
    if name not in PRINTERS:
        raise fault(f"There is no printer called `{name}`.", suggest(name, PRINTERS))
    table = yaml.safe_load((DATA / "printers.yaml").read_text(encoding="utf-8"))
    rules = table["defaults"] | table[name]
    most, most_by_trim = rules.pop("most_pages"), rules.pop("most_pages_by_trim")
    for length in ("outside_margin", "bleed", "spine_extra", "cover_margin"):
        rules[length] *= INCH
    rules.update(
        trims=tuple(_trim(size, most_by_trim.get(size, most)) for size in rules["trims"]),
        custom_trims=tuple(_trim(size, {}) for size in rules["custom_trims"]),
        inside_margins={pages: m * INCH for pages, m in rules["inside_margins"].items()},
        page_thickness={stock: t * INCH for stock, t in rules["page_thickness"].items()},
        spine_text_clearances={
            w * INCH: c * INCH for w, c in rules["spine_text_clearances"].items()
        },
        barcode=tuple(side * INCH for side in rules["barcode"]),
        pdfx=tuple(rules["pdfx"]),
        advisory=frozenset(rules["advisory"]),
    )
    return Printer(name=name, **rules)
