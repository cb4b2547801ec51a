"""Write a cryptogram and its key as plain text."""

from cluepress.kinds.credited import credited_lines
from cluepress.kinds.cryptogram.model import Cryptogram
from cluepress.kinds.listed.answer_key import numbered_text
from cluepress.page.plain_text import instruction_lines, two_rows, word_bank_lines, wrapped
from cluepress.page.quotation import Symbol
from cluepress.page.style import Style


def as_text(puzzle: Cryptogram, style: Style, columns: int) -> list[str]:
    width = 2 if puzzle.code == "numbers" else 1

    def cell(symbol: Symbol) -> tuple[str, str]:
        text = style.cased(symbol.text)
        if not symbol.number:
            return text, " "
        letter = text if symbol.text in puzzle.given else "_" * width
        return letter.ljust(width), style.cased(puzzle.cipher[symbol.text]).ljust(width)

    lines = [*instruction_lines(puzzle.printed_instructions(style.phrases), columns), ""]
    for number, text in enumerate(puzzle.texts, 1):
        label = f"{number}. ".rjust(4) if puzzle.words else ""
        words = (list(map(cell, word.symbols)) for word in text.words)
        first, *rest = two_rows(words, columns, " " * len(label))
        lines += [label + first[len(label) :], *rest]
    notes = (f"{sign}={c if c in puzzle.given else '_'}" for sign, c in puzzle.strip if c)
    lines += wrapped(style.cased("  ".join(notes)), columns)
    if puzzle.bank:
        lines += ["", *word_bank_lines(puzzle.bank, style, columns)]
    return lines


def answer_key_text(puzzle: Cryptogram, style: Style, columns: int) -> list[str]:
    if puzzle.words:
        return numbered_text(map(style.cased, puzzle.spellings), columns)
    return credited_lines(puzzle, puzzle.texts[0].text, columns)
