"""Represent a broken printer's rule, and word the parts that preflight's messages share."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from cluepress.book.printers import Printer
from cluepress.core.diagnostics import Diagnostic, Severity
from cluepress.core.wording import consecutive
from cluepress.export.preflight.survey import PdfPage
from cluepress.page.frame import INCH

MOST_RANGES = 12


class Violation(NamedTuple):
    rule: str  # A printer's `advisory` list uses this name.
    message: str
    hint: str
    severity: Severity = "error"


def diagnostics(violations: Iterable[Violation], name: str, printer: Printer) -> list[Diagnostic]:
    return [
        Diagnostic("warning" if rule in printer.advisory else severity, message, hint, name)
        for rule, message, hint, severity in violations
    ]


def page_list(pages: Iterable[PdfPage]) -> str:
    """Return the pages' numbers as text for a message, such as "Pages 3, 7–9"."""
    numbers = [page.number for page in pages]
    runs = consecutive(numbers)
    ranges = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs[:MOST_RANGES]]
    rest = sum(map(len, runs[MOST_RANGES:]))
    more = f" and {rest:,} more" if rest else ""
    return f"Page{'s' if numbers[1:] else ''} {', '.join(ranges)}{more}"


def inches(points: float) -> str:
    return f"{round(points / INCH, 3):g}"


def size_name(size: tuple[float, float]) -> str:
    return f"{inches(size[0])}x{inches(size[1])}in"
