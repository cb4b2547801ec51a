"""Write the parts of a page as plain text, in lines of a given length."""

import textwrap
from collections.abc import Iterable, Sequence

from cluepress.language.markup import plain
from cluepress.page.style import Style

_Pair = tuple[str, str]  # These are the texts for the upper and lower rows, of equal length.


def two_rows(words: Iterable[list[_Pair]], columns: int, indent: str = "") -> list[str]:
    """Wrap words of blanks over captions. A word wider than a line is cut with a backslash."""
    rows = [[indent, indent]]
    for word in words:
        rest = sum(len(above) + 1 for above, _ in word) - 1
        if rows[-1][0].strip() and len(rows[-1][0]) + rest > columns:
            rows.append([indent, indent])
        for above, beneath in word:
            used = len(rows[-1][0])
            if rows[-1][0].strip() and used + rest > columns and used + len(above) + 2 > columns:
                rows[-1][0] += "\\"
                rows.append([indent, indent])
            rows[-1] = [f"{rows[-1][0]}{above} ", f"{rows[-1][1]}{beneath} "]
            rest -= len(above) + 1
        rows[-1] = [row + "  " for row in rows[-1]]
    return [line.rstrip() for row in rows for line in (*row, "")]


def wrapped(text: str, columns: int, prefix: str = "") -> list[str]:
    """Wrap plain text to `columns`, with `prefix` on the first line and the rest indented to it."""
    if len(prefix) > columns // 2:
        text, prefix = prefix + text, ""
    lines = textwrap.wrap(
        text,
        columns,
        initial_indent=prefix,
        subsequent_indent=" " * len(prefix),
        break_on_hyphens=False,
    )
    return lines or [prefix.rstrip()]


def instruction_lines(instructions: str, columns: int) -> list[str]:
    """Wrap a puzzle's instructions as one paragraph, without their markup."""
    return wrapped(plain(instructions.replace("\n", " ")), columns)


def word_bank_lines(words: Sequence[str], style: Style, columns: int) -> list[str]:
    return wrapped(style.cased(", ".join(words)), columns, f"{style.phrases.word_bank}: ")
