"""Print-on-demand printers' rules, read from `data/printers.yaml`. Lengths are in points."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple, get_args

import yaml

from cluepress.base.diagnostics import fault, suggest
from cluepress.base.resources import DATA

PrinterName = Literal["kdp", "ingram", "lulu"]
PRINTERS: tuple[str, ...] = get_args(PrinterName)
INCH = 72.0
# Printers round metric sizes to a hundredth of an inch, and PDF writers to a point.
SIZE_TOLERANCE = 1.0


class Trim(NamedTuple):
    """A size of finished page that a printer offers."""

    name: str
    width: float
    height: float
    most_pages: int

    def matches(self, width: float, height: float) -> bool:
        return max(abs(width - self.width), abs(height - self.height)) <= SIZE_TOLERANCE


@dataclass(frozen=True)
class Printer:
    """One printer's rules for a paperback. Every printer takes an even number of pages."""

    name: str
    title: str
    trims: tuple[Trim, ...]
    least_pages: int
    most_pages: int
    last_page_blank: bool
    most_blank_pages: int  # in a row
    inside_margins: tuple[tuple[int, float], ...]  # (from this many pages, margin), ascending
    outside_margin: float  # top and bottom too
    bleed: float
    bleeds_inside: bool
    page_thickness: tuple[tuple[str, float], ...]  # by stock
    spine_extra: float
    spine_text_from: int  # pages
    spine_text_clearance: float  # from each fold
    barcode: tuple[float, float]
    min_type: float
    min_line: float
    min_grey: float  # share of full black
    advisory: frozenset[str]  # the preflight checks that only warn

    def has_trim(self, width: float, height: float) -> bool:
        return any(trim.matches(width, height) for trim in self.trims)

    def trim_names(self) -> list[str]:
        return [trim.name for trim in self.trims]

    def page_limits(self, width: float, height: float) -> tuple[int, int]:
        """The least and the most pages for a book of this trim size."""
        limits = (trim.most_pages for trim in self.trims if trim.matches(width, height))
        return self.least_pages, next(limits, self.most_pages)

    def inside_margin(self, pages: int) -> float:
        return [margin for start, margin in self.inside_margins if start <= pages][-1]

    def spine(self, pages: int, stock: str) -> float | None:
        """The spine's width, or None where the user must get it from the printer."""
        thickness = dict(self.page_thickness).get(stock)
        return None if thickness is None else pages * thickness + self.spine_extra


def _trim(inches: str, most_pages: int) -> Trim:
    width, height = inches.split("x")
    return Trim(f"{inches}in", float(width) * INCH, float(height) * INCH, most_pages)


@cache
def printer(name: str) -> Printer:
    if name not in PRINTERS:
        raise fault(f"There is no printer called `{name}`.", suggest(name, PRINTERS))
    table = yaml.safe_load((DATA / "printers.yaml").read_text(encoding="utf-8"))
    rules = table["defaults"] | table[name]
    least, most = rules["pages"]
    return Printer(
        name=name,
        title=rules["title"],
        trims=tuple(
            _trim(size, rules["most_pages_by_trim"].get(size, most)) for size in rules["trims"]
        ),
        least_pages=least,
        most_pages=most,
        last_page_blank=rules["last_page_blank"],
        most_blank_pages=rules["most_blank_pages"],
        inside_margins=tuple(
            (start, margin * INCH) for start, margin in sorted(rules["inside_margins"].items())
        ),
        outside_margin=rules["outside_margin"] * INCH,
        bleed=rules["bleed"] * INCH,
        bleeds_inside=rules["bleeds_inside"],
        page_thickness=tuple(
            (stock, thickness * INCH) for stock, thickness in rules["page_thickness"].items()
        ),
        spine_extra=rules["spine_extra"] * INCH,
        spine_text_from=rules["spine_text_from"],
        spine_text_clearance=rules["spine_text_clearance"] * INCH,
        barcode=(rules["barcode"][0] * INCH, rules["barcode"][1] * INCH),
        min_type=rules["min_type"],
        min_line=rules["min_line"],
        min_grey=rules["min_grey"],
        advisory=frozenset(rules["advisory"]),
    )
