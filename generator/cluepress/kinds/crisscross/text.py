"""Write a crisscross and its key as plain text."""

from collections.abc import Callable

from cluepress.core.diagnostics import fault
from cluepress.kinds.crisscross import wording
from cluepress.kinds.crisscross.model import Crisscross
from cluepress.kinds.listed.grid import Cell
from cluepress.language.markup import plain
from cluepress.page.plain_text import instruction_lines, wrapped
from cluepress.page.style import Style


def _check_width(lines: list[str], columns: int) -> list[str]:
    if (needed := max(map(len, lines))) > columns:
        message = f"The grid needs lines of {needed} characters, and these have {columns}."
        raise fault(message, "Allow longer lines, or write a PDF.")
    return lines


def _boxed(puzzle: Crisscross, content: Callable[[Cell], str]) -> list[str]:
    """Draw a box round each cell, wide enough for whatever any of them holds."""
    inner = max(2, *(len(content(cell)) for cell in puzzle.letters))
    columns, rows = puzzle.size
    canvas = [[" "] * (columns * (inner + 1) + 1) for _ in range(2 * rows + 1)]
    for row, column in puzzle.letters:
        edge, left = f"+{'-' * inner}+", column * (inner + 1)
        for n, text in enumerate((edge, f"|{content((row, column)):<{inner}}|", edge)):
            canvas[2 * row + n][left : left + len(text)] = text
    return ["".join(line).rstrip() for line in canvas]


def as_text(puzzle: Crisscross, style: Style, columns: int) -> list[str]:
    def content(cell: Cell) -> str:
        letter = style.cased(puzzle.letters[cell]) if cell in puzzle.given else ""
        return f"{puzzle.numbers.get(cell, '')}{letter}"

    lines = instruction_lines(wording.instructions(puzzle, style.phrases), columns)
    lines += ["", *_check_width(_boxed(puzzle, content), columns)]
    for title, words in wording.clue_lists(puzzle, style.phrases):
        lines += ["", title]
        for word in words:
            clue = plain(wording.clue_of(word, style.phrases))
            text = f"{clue} {wording.length_note(puzzle, word, style.phrases)}"
            lines += wrapped(text, columns, f"{puzzle.number_of(word):>2}. ")
    for index, (title, listed) in enumerate(wording.word_lists(puzzle, style)):
        lines += [""] * (not index) + wrapped(", ".join(listed), columns, f"{title}: ")
    return lines


def answer_key_text(puzzle: Crisscross, style: Style, columns: int) -> list[str]:
    return _check_width([" ".join(map(style.cased, row)) for row in puzzle.rows], columns)
