"""What the readers of users' word lists and clue lists share."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from cluepress.base import limits
from cluepress.base.diagnostics import Place, Report, counted, fault, some
from cluepress.base.reading import read_text, stamp

T = TypeVar("T")
Parser = Callable[[str, Path, str, Report], T]


def read_list(parse: Parser[T], path: Path, keep: str, report: Report) -> T:
    """`parse(text, path, keep, report)`, done once for all the puzzles that name the file."""
    result: T
    result, remarks = _cached(parse, path, stamp(path), keep)
    report.absorb(remarks)
    return result


@lru_cache(maxsize=4)
def _cached(parse: Parser[T], path: Path, _stamp: object, keep: str) -> tuple[T, Report]:
    report = Report()
    return parse(read_text(path, report, limits.WORD_LIST_BYTES), path, keep, report), report


def account_for_lines(
    name: str, path: Path, usable: int, unusable: list[Place], hint: str, report: Report
) -> None:
    """Refuse a list with no words, and count in a warning the lines that were passed over."""
    if not usable:
        raise fault(f"This {name} holds no words.", hint, Place(str(path)))
    if unusable:
        lines = some(f"line {place.line}" for place in unusable)
        message = f"{counted(len(unusable), 'line')} of this {name} cannot be used: {lines}."
        report.warn(unusable[0], message, hint)
