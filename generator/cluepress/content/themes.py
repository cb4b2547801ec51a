"""Load the bundled themes, each of which is a list of words to hide in a word grid."""

from functools import cache
from typing import NamedTuple

from cluepress.core.resources import DATA, data_lines


class Theme(NamedTuple):
    label: str  # It completes "Find 6 ...".
    words: tuple[str, ...]


@cache
def theme_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (DATA / "themes").glob("*.txt")))


@cache
def theme(name: str) -> Theme:
    label, *words = data_lines("themes", f"{name}.txt")
    return Theme(label.removeprefix("label:").strip(), tuple(word.upper() for word in words))
