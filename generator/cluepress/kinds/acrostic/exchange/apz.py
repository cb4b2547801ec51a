"""Read and write APZ, an XML format that lists answers, clues and cell numbers one to a line."""

import re
from collections.abc import Callable
from itertools import count
from xml.etree import ElementTree

from cluepress.core import limits
from cluepress.core.diagnostics import fault
from cluepress.core.wording import counted, some
from cluepress.kinds.acrostic.exchange.errors import check_count, damaged, whole_number
from cluepress.kinds.acrostic.exchange.grid import WIDTH
from cluepress.kinds.acrostic.exchange.model import Cell, ExchangeAnswer, ExchangePuzzle
from cluepress.kinds.acrostic.exchange.rich_text import clean, defuse_html, one_line
from cluepress.kinds.acrostic.exchange.xml_tree import Element, add, add_metadata, to_xml
from cluepress.language.letters import capitals, fold, fold_character
from cluepress.language.markup import literal, plain
from cluepress.page.quotation import Symbol

# Readers number every 0 to 9, so a given digit is written as its full-width twin.
_DIGITS, _WIDE_DIGITS = "0123456789", "０１２３４５６７８９"
_WIDENED = str.maketrans(_DIGITS, _WIDE_DIGITS)
_NARROWED = str.maketrans(_WIDE_DIGITS, _DIGITS)


def read(root: Element) -> ExchangePuzzle:
    solution = one_line(root.first("solution").text)
    if not solution:
        raise damaged("The file has no <solution>.", root.first("solution").line)
    entries = _entries(root)
    metadata = root.first("metadata")
    return ExchangePuzzle(
        cells=_cells(solution, entries),
        entries=entries,
        title=metadata.first("title").text,
        author=metadata.first("creator").text,
        copyright=metadata.first("copyright").text,
        description=metadata.first("description").text,
        source=root.first("source").text,
        quote=root.first("quote").text,
        completion=root.first("completion").text or metadata.first("completion").text,
    )


def _lines(element: Element, wanted: int = 0) -> list[str]:
    """Return an element's lines. Blank ones are kept only if they make up the number `wanted`."""
    lines = clean(element.text).split("\n")
    filled = [line for line in lines if line]
    check_count(len(filled), limits.ANSWERS, "answers", element.line)
    if not wanted or len(filled) == wanted:
        return filled
    if not filled:
        return [""] * wanted
    if len(lines) != wanted:
        message = f"<{element.name}> has {counted(len(filled), 'line')} for "
        raise damaged(f"{message}{counted(wanted, 'answer')}.", element.line)
    return lines


def _entries(root: Element) -> list[ExchangeAnswer]:
    answers, key = root.first("answers"), root.first("gridkey")
    total = len(_lines(answers) or _lines(key))
    if not total:
        raise damaged("The file has neither <answers> nor a <gridkey>.", answers.line)
    cells = [
        tuple(whole_number(n, "A cell in <gridkey>", key.line) for n in re.findall(r"[^\s,]+", row))
        for row in _lines(key, total)
    ]
    clues = map(literal, _lines(root.first("clues"), total))
    return list(map(ExchangeAnswer, clues, cells, _lines(answers, total)))


def _cells(solution: str, entries: list[ExchangeAnswer]) -> list[Cell]:
    held = set(capitals("".join(entry.answer for entry in entries)))
    # The format numbers A to Z and 0 to 9 alone, but files typed by hand mean more or less.
    # Each reading gives the letters that a character stands for; the answers tell which is meant.
    readings: list[Callable[[str], str]] = [
        lambda c: c if c.isascii() and c.isalnum() else "",
        lambda c: c if c.isalnum() and c in held else fold(c) if c.isascii() else "",
        lambda c: c if c.isalnum() and c in held else fold_character(c),
    ]
    total = sum(len(e.cells) or sum(map(str.isalnum, e.answer)) for e in entries)
    text = capitals(solution)
    fitting = (r for r in readings if sum(len(r(character)) for character in text) == total)
    letters_of = next(fitting, readings[-1])
    cells: list[Cell] = []
    numbers = count(1)
    for typed in solution:
        letters = "".join(map(letters_of, capitals(typed)))
        if not letters:
            cells.append(None if typed == " " else Symbol(typed.translate(_NARROWED), 0))
        elif letters == capitals(typed) and len(letters) == 1:
            cells.append(Symbol(typed, next(numbers)))
        else:
            cells += [Symbol(c.lower() if typed.islower() else c, next(numbers)) for c in letters]
    return cells


def write(puzzle: ExchangePuzzle) -> bytes:
    letters = puzzle.letters
    if others := sorted({letter for letter in letters if not letter.isascii()}):
        raise fault(
            f"APZ has cells only for A to Z and 0 to 9, so it cannot hold {some(others)}.",
            "Export the puzzle as .jpz or .ipuz, which hold any letter.",
        )
    root = ElementTree.Element("puzzle")
    metadata = add_metadata(root, puzzle)
    add(metadata, "apzversion", "1.0")
    add(metadata, "suggestedwidth", str(WIDTH))
    add(metadata, "width", str(WIDTH))
    add(root, "solution", "".join(map(_written, puzzle.cells)))
    add(root, "source", puzzle.source)
    add(root, "quote", puzzle.quote)
    add(root, "completion", defuse_html(puzzle.completion))
    lists = {
        "gridkey": [" ".join(map(str, entry.cells)) for entry in puzzle.entries],
        "answers": [entry.answer for entry in puzzle.entries],
        "clues": [defuse_html(plain(entry.clue)) for entry in puzzle.entries],
    }
    for tag, lines in lists.items():
        add(root, tag, "\n".join(["", *lines, ""]))
    return to_xml(root, puzzle.extras)


def _written(cell: Cell) -> str:
    if cell is None:
        return " "
    return cell.text if cell.number else cell.text.translate(_WIDENED)
