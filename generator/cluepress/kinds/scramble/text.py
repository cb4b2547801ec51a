"""Write a scramble and its key as plain text."""

from collections.abc import Collection, Iterator, Mapping

from cluepress.kinds.listed.answer_key import numbered_text
from cluepress.kinds.scramble.model import Scramble
from cluepress.language.markup import plain
from cluepress.page.plain_text import instruction_lines, two_rows, word_bank_lines, wrapped
from cluepress.page.quotation import Quotation
from cluepress.page.style import Style

_INDENT = "    "


def as_text(puzzle: Scramble, style: Style, columns: int) -> list[str]:
    count = sum(map(len, puzzle.numbers))
    width = len(str(count))

    def blanks(
        text: Quotation, numbers: Mapping[int, int], shown: Collection[int] = ()
    ) -> Iterator[list[tuple[str, str]]]:
        for word in text.words:
            yield [
                (
                    "_" * width if n and n not in shown else style.cased(c).ljust(width),
                    str(numbers.get(n, "")).ljust(width),
                )
                for c, n in word.symbols
            ]

    lines = [*instruction_lines(puzzle.printed_instructions(style.phrases), columns), ""]
    for number, (word, numbers) in enumerate(zip(puzzle.words, puzzle.numbers, strict=True), 1):
        lines += wrapped(style.cased(" ".join(word.jumbles)), columns, f"{number}. ".rjust(4))
        if clue := puzzle.printed_clue(word):
            lines += wrapped(plain(clue), columns, _INDENT)
        answer = Quotation.parse(word.text, puzzle.language)
        rows = two_rows(blanks(answer, numbers, word.shown), columns, _INDENT)
        lines += [*filter(None, rows), ""]
    if puzzle.message:
        lines += two_rows(
            blanks(puzzle.numbered_message, {n + 1: n + 1 for n in range(count)}), columns
        )
    if puzzle.bank:
        lines += word_bank_lines(puzzle.bank, style, columns)
    return lines


def answer_key_text(puzzle: Scramble, style: Style, columns: int) -> list[str]:
    lines = numbered_text(map(style.cased, puzzle.spellings), columns)
    return lines + (["", *wrapped(puzzle.message, columns)] if puzzle.message else [])
