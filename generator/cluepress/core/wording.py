"""Word the counts, lists and suggestions that messages share."""

import difflib
import unicodedata
from collections.abc import Iterable
from itertools import groupby


def nearest(name: str, choices: Iterable[str]) -> str | None:
    matches = difflib.get_close_matches(name[:60].lower(), list(choices), n=1, cutoff=0.7)
    return matches[0] if matches else None


def suggest(name: str, choices: Iterable[str]) -> str:
    """Return a hint that gives the choice nearest to a mistyped name, or else lists them all."""
    names = list(choices)
    match = nearest(name, names)
    return f"Did you mean `{match}`?" if match else f"Choose from: {', '.join(names)}."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def some(items: Iterable[str], most: int = 8) -> str:
    """Join the first few items with commas, and say how many more there are."""
    names = list(items)
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest


def consecutive(numbers: Iterable[int]) -> list[list[int]]:
    """Sort the numbers, and group them into runs that have no gaps."""
    runs = groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])
    return [[number for _, number in run] for _, run in runs]


def ranges(numbers: Iterable[int]) -> str:
    """Write numbers compactly, as in `1, 2, 5-9`."""
    return ", ".join(
        f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(map(str, run))
        for run in consecutive(numbers)
    )


def name_character(character: str) -> str:
    shown = f"“{character}” " if character.isprintable() else ""
    name = unicodedata.name(character, "").title()
    return f"{shown}(U+{ord(character):04X}{' ' if name else ''}{name})"
