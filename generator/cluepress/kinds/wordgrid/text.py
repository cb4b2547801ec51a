"""Write a word grid and its answer key as plain text."""

from cluepress.kinds.wordgrid.model import TARGETS, WordGrid
from cluepress.kinds.wordgrid.phrases import WordGridPhrases
from cluepress.page.plain_text import instruction_lines, wrapped
from cluepress.page.style import Style


def as_text(puzzle: WordGrid, style: Style, columns: int) -> list[str]:
    phrases = WordGridPhrases.of(style.phrases)
    rows = puzzle.board.typed_rows(puzzle.language)
    width = max(len(tile) for row in rows for tile in row)
    width += (width + 2) * puzzle.board.columns <= columns
    lines = [*instruction_lines(puzzle.printed_instructions(phrases), columns), ""]
    for row in rows:
        lines += wrapped(style.cased(" ".join(tile.ljust(width) for tile in row)), columns)
    scores = ", ".join(f"{lengths}: {points}" for lengths, points in puzzle.score_table)
    scores = f"{phrases.letters}: {phrases.points}. {scores}" if scores else phrases.point_a_letter
    targets = zip(TARGETS, puzzle.targets, strict=True)
    aims = ", ".join(f"{getattr(phrases, name)} {points}" for name, points in targets)
    lines += ["", *wrapped(scores, columns), *wrapped(f"{phrases.targets}: {aims}", columns), ""]
    if challenge := puzzle.challenge(phrases):
        lines += wrapped(challenge, columns)
    if challenge and puzzle.hints != "count":
        for word in puzzle.hidden_spelled(style):
            hint = " ".join(letter or "_" for letter, _ in puzzle.hint(word))
            lines += wrapped(hint, columns, "  ")
    return lines


def answer_key_text(puzzle: WordGrid, style: Style, columns: int) -> list[str]:
    phrases = WordGridPhrases.of(style.phrases)
    lines = wrapped(puzzle.totals(phrases)[0], columns)
    if puzzle.hidden:
        hidden = ", ".join(puzzle.hidden_spelled(style))
        lines += wrapped(hidden, columns, f"{phrases.hidden_words}: ")
    for length, words in puzzle.by_length:
        listed = ", ".join(puzzle.spelled(word, style) for word in puzzle.words if word in words)
        lines += wrapped(listed, columns, f"{phrases.length(length)}: ")
    return lines
