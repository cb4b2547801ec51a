"""Write a word search and its answer key as plain text."""

from collections.abc import Collection

from cluepress.kinds.listed.grid import NO_CELL, Cell
from cluepress.kinds.word_search import wording
from cluepress.kinds.word_search.model import WordSearch
from cluepress.kinds.word_search.phrases import WordSearchPhrases
from cluepress.language.markup import plain
from cluepress.page.plain_text import instruction_lines, wrapped
from cluepress.page.style import Style
from cluepress.page.text import UNBROKEN


def _grid(puzzle: WordSearch, style: Style, columns: int, kept: Collection[Cell] = ()) -> list[str]:
    """Return the rows. If some cells are `kept`, the others are dots."""
    between = " " if 2 * puzzle.columns - 1 <= columns else ""
    return [
        between.join(
            " " if x == NO_CELL else "." if kept and (r, c) not in kept else style.cased(x)
            for c, x in enumerate(row)
        ).rstrip()
        for r, row in enumerate(puzzle.grid)
    ]


def _passage(puzzle: WordSearch, style: Style, is_key: bool) -> list[str]:
    """Return the passage's lines, with capitals in place of bold type."""
    lines = wording.passage_lines(puzzle, style, is_key) if puzzle.quote else []
    texts = ["".join(puzzle.language.capitals(t) if bold else t for t, bold in x) for x in lines]
    return texts + [plain(credit) for credit in [wording.credit(puzzle)] if credit]


def _wrapped(texts: list[str], columns: int) -> list[str]:
    return [line.replace(UNBROKEN, " ") for text in texts for line in wrapped(text, columns)]


def as_text(puzzle: WordSearch, style: Style, columns: int) -> list[str]:
    texts, language = _passage(puzzle, style, is_key=False), puzzle.language
    if puzzle.has_clues:
        clues = (plain(wording.clue_line(word, language)) for word in puzzle.words)
        texts += (f"{number}. {clue}" for number, clue in enumerate(clues, 1))
    elif (puzzle.hints != "count" or puzzle.quote) and (items := wording.list_items(puzzle, style)):
        texts.append(", ".join(item.replace(" ", UNBROKEN) for item in items))
    if puzzle.message:
        blanks = "   ".join(wording.with_gaps(word, language) for word in puzzle.message.split())
        texts += ["", WordSearchPhrases.of(style.phrases).unused_letters, blanks]
    top = instruction_lines(wording.instructions(puzzle, style), columns)
    return [*top, "", *_grid(puzzle, style, columns), "", *_wrapped(texts, columns)]


def answer_key_text(puzzle: WordSearch, style: Style, columns: int) -> list[str]:
    texts = [
        f"{puzzle.shown(word, style)}: {row + 1}, {column + 1}, {direction.upper()}"
        for word in puzzle.in_order()
        for row, column, direction in [word.position]
    ]
    texts += [text for text in (puzzle.message, plain(puzzle.copyright)) if text]
    used = {cell for word in puzzle.words for cell in word.cells}
    return [*_grid(puzzle, style, columns, used), "", *_wrapped(texts, columns)]
