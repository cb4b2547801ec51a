"""Cache users' word lists, and report their unusable lines."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from cluepress.core.diagnostics import Place, Report, fault
from cluepress.core.paths import stamp
from cluepress.core.wording import counted, some
from cluepress.importers import hunspell
from cluepress.language.language import Language

T = TypeVar("T")
Reader = Callable[[Path, str, Language, Report], T]


def read_list(read: Reader[T], path: Path, encoding: str, language: Language, report: Report) -> T:
    """Call `read` with the other arguments, or reuse its result if the file has not changed."""
    result: T
    stamps = stamp(path), path.name and stamp(hunspell.affixes_beside(path))
    result, subreport = _cached(read, path, stamps, encoding, language)
    report.absorb(subreport)
    return result


@lru_cache(maxsize=4)
def _cached(
    read: Reader[T], path: Path, _stamps: object, encoding: str, language: Language
) -> tuple[T, Report]:
    report = Report()
    return read(path, encoding, language, report), report


def account_for_lines(
    name: str, path: Path, usable: int, unusable: list[Place], hint: str, report: Report
) -> None:
    """Refuse a list with no words, and count in a warning the lines that were passed over."""
    if not usable:
        raise fault(f"This {name} holds no words.", hint, Place(str(path)))
    if unusable:
        numbers = dict.fromkeys(place.line for place in unusable)
        lines = some(f"line {line}" for line in numbers)
        message = f"{counted(len(numbers), 'line')} of this {name} cannot be used: {lines}."
        report.warn(unusable[0], message, hint)
