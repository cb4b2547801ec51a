"""The bundled dictionaries, the blocked words, and users' own word lists."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cluepress.base.diagnostics import Place, Report, fault, suggest
from cluepress.base.letters import fold
from cluepress.base.lists import account_for_lines, read_list
from cluepress.base.reading import stamp
from cluepress.base.resources import DATA, data_lines

# Each level adds to those before it. `everyday` supplies the long words that boards are built on.
_LEVELS = ("everyday", "common", "standard", "full")
DICTIONARIES = _LEVELS[1:]


@dataclass(frozen=True, eq=False)
class Dictionary:
    """Words in capitals. In a user's own list, every word counts as common."""

    words: frozenset[str]
    common: frozenset[str]
    everyday: frozenset[str]


@cache
def _level(level: str, spelling: str) -> frozenset[str]:
    files = (DATA / "words" / f"{level}{part}.txt" for part in ("", f"-{spelling}"))
    words = frozenset(" ".join(file.read_text("ascii") for file in files).upper().split())
    index = _LEVELS.index(level)
    return words | _level(_LEVELS[index - 1], spelling) if index else words


@cache
def bundled(name: str, spelling: str = "us") -> Dictionary:
    """A bundled dictionary, blocked words included: callers leave those out."""
    return Dictionary(*(_level(level, spelling) for level in (name, "common", "everyday")))


@cache
def _blocked_list(level: str) -> frozenset[str]:
    return frozenset(" ".join(data_lines("blocked", f"{level}.txt")).upper().split())


def strict_words() -> frozenset[str]:
    """Slurs and obscenities: never printed, and never traceable on a generated board."""
    return _blocked_list("strict")


@cache
def blocked_words() -> frozenset[str]:
    """The strict list with the milder and double-meaning words: never printed."""
    return strict_words() | _blocked_list("mild")


@cache
def somber_stems() -> tuple[str, ...]:
    """How grim words begin. They may stand in a key, but are never featured."""
    return tuple(_blocked_list("somber"))


def load_dictionary(
    name: str, place: Place, report: Report, spelling: str = "us", keep: str = ""
) -> Dictionary:
    """The bundled dictionary or the file that a user names at `place`."""
    if name.lower() in DICTIONARIES:
        return bundled(name.lower(), spelling)
    path = report.locate(name, place)
    if stamp(path) is None and name.isalpha():
        raise fault(f"There is no dictionary `{name}`.", suggest(name, DICTIONARIES), place)
    return read_list(_parse_word_list, path, keep, report)


def _parse_word_list(text: str, path: Path, keep: str, report: Report) -> Dictionary:
    words: set[str] = set()
    unusable: list[Place] = []
    for number, line in enumerate(text.split("\n"), 1):
        word = line if line.isalpha() else _word_before_score(line)
        if word.isalpha() and (letters := fold(word, keep)):
            words.add(letters)
        elif line.strip(" \t,;") and not line.lstrip().startswith("#"):
            unusable.append(Place(str(path), number, None, line))
    hint = "A line holds one word, in letters only, and may end in a score: WORD;50."
    account_for_lines("word list", path, len(words), unusable, hint, report)
    listed = frozenset(words)
    return Dictionary(listed, listed, listed)


def _word_before_score(line: str) -> str:
    return re.sub(r"[;,\t][\s;,.\d-]{0,40}$", "", line.strip()).strip(' "')
