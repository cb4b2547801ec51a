"""Write a quotation and its clues as plain text, with numbers beneath the blanks."""

from cluepress.kinds.clued.puzzle import QuotationPuzzle, label
from cluepress.language.markup import plain
from cluepress.page.phrases import sentences
from cluepress.page.plain_text import instruction_lines, two_rows, word_bank_lines, wrapped
from cluepress.page.style import Style


def as_text(puzzle: QuotationPuzzle, style: Style, columns: int) -> list[str]:
    captions = {cell: f"{cell}{name}" for cell, name in puzzle.labels.items()}
    width = max(map(len, captions.values()))
    words = (
        [
            ("_" * width, captions[n].ljust(width)) if n else (style.cased(text), " ")
            for text, n in word.symbols
        ]
        for word in puzzle.quotation.words
    )
    lines = [*instruction_lines(puzzle.printed_instructions(style.phrases), columns), ""]
    lines += two_rows(words, columns)
    if puzzle.word_bank:
        lines += [*word_bank_lines(puzzle.alphabetical, style, columns), ""]
    width = max(3, len(str(len(captions))))
    for index, answer in enumerate(puzzle.answers):
        prefix = f"{label(index)}. "
        clue = sentences(plain(answer.clue), answer.phrase_mark(style.phrases))
        blanks = [("_" * width, str(cell or "").ljust(width)) for cell in answer.cells]
        if puzzle.show_initials:
            blanks[0] = (style.cased(answer.letters[0]).center(width, "_"), blanks[0][1])
        gap = (" " * width, " " * width)
        blanks = [gap if n is None else blanks[n] for n in puzzle.places(answer)]
        lines += wrapped(clue, columns, prefix) + two_rows([blanks], columns, " " * len(prefix))
    return lines
