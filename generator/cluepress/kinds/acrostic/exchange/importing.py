"""Convert what was read from an APZ, JPZ or ipuz file to the keys of an acrostic spec."""

import re
from itertools import pairwise
from textwrap import shorten
from typing import Any

from cluepress.core import limits
from cluepress.core.diagnostics import Place, Report, fault
from cluepress.core.wording import some
from cluepress.kinds.acrostic.exchange.completion import split_completion
from cluepress.kinds.acrostic.exchange.errors import check_count, check_letter_count, damaged
from cluepress.kinds.acrostic.exchange.extras import describes_itself, restore
from cluepress.kinds.acrostic.exchange.model import ExchangeAnswer, ExchangePuzzle
from cluepress.kinds.acrostic.exchange.rich_text import clean, one_line
from cluepress.kinds.clued.puzzle import label
from cluepress.language.language import Language
from cluepress.language.letters import capitals, fold, fold_character
from cluepress.language.markup import literal
from cluepress.page.quotation import Quotation

_STAND_IN = "·"


def to_spec(puzzle: ExchangePuzzle, place: Place, report: Report) -> dict[str, Any]:
    check_count(len(puzzle.entries), limits.ANSWERS, "answers")
    check_letter_count(len(puzzle.letters))
    check_count(len(puzzle.cells), limits.PROSE_CHARACTERS, "characters in one text")
    letters = "".join(_cell_letter(text, n) for n, text in enumerate(puzzle.letters, 1))
    keep = "".join(sorted({c for c in letters if c.isalpha() and fold_character(c) != c}))
    digits = "".join({c for c in letters if c.isdigit()})
    answers = [_answer(entry, n, letters) for n, entry in enumerate(puzzle.entries)]

    initials = "".join(answer["answer"][:1] for answer in answers)
    message = clean(puzzle.completion)
    if puzzle.extras.get("source"):  # In our own files, one line break follows the source.
        message = message.replace("\n", "\n\n", 1)
    source, shown = split_completion(message, letters, initials)
    source, shown = one_line(puzzle.source or source), clean(puzzle.quote) or shown
    language = Language(keep=keep)
    breaks = puzzle.row_ends & _word_ends(Quotation.parse(shown, language, digits), letters)
    whole, quote, hidden = _grid_text(puzzle, breaks, digits)
    if Quotation.parse(quote, language, digits).letters != letters:
        raise damaged("The grid holds a mark that changes the letter beside it.")
    shown = shown or whole
    spec = {
        "kind": "acrostic",
        "title": one_line(puzzle.title),
        "author": one_line(puzzle.author),
        "copyright": one_line(puzzle.copyright),
        "quote": quote,
        "source": literal(source),
        "full_quote": "" if shown == quote else shown,
        "keep_letters": keep,
        "answers": answers,
    }
    if puzzle.extras:
        restore(spec, puzzle)
    if hidden:
        report.warn(
            place,
            f"The grid gives away {some(hidden)}, but here such a character can only be a cell.",
            f"Each is printed as “{_STAND_IN}” in the puzzle. The numbers and the key are kept.",
        )
    if (description := one_line(puzzle.description)) and not describes_itself(puzzle):
        report.note(
            place,
            f"The file's description is not printed: “{shorten(description, 200)}”",
            "To print it, give it as the `instructions`.\n`-o NAME.yaml` converts the file.",
        )
    return {key: value for key, value in spec.items() if value}


def _cell_letter(text: str, number: int) -> str:
    letter = capitals(one_line(text))
    if len(letter) != 1 or fold(letter, letter, digits=True) != letter:
        raise fault(
            f"Cell {number} holds “{text[:20]}”, which is not one letter or digit.",
            "Give each letter a cell of its own, and leave punctuation unnumbered.",
        )
    return letter


def _answer(entry: ExchangeAnswer, index: int, letters: str) -> dict[str, Any]:
    text = one_line(entry.answer)
    for cell in entry.cells:
        if not 1 <= cell <= len(letters):
            message = f"Answer {label(index)} has cell {cell}, but the cells run from 1 to "
            raise damaged(f"{message}{len(letters)}.")
    text = text or "".join(letters[cell - 1] for cell in entry.cells)
    answer = {"answer": _in_words(text, entry.enumeration), "clue": entry.clue}
    return {**answer, "cells": list(entry.cells)} if entry.cells else answer


def _in_words(answer: str, enumeration: str) -> str:
    """Split an answer into words by their lengths, so that NEWYORK and `3,4` give NEW YORK."""
    parts = re.findall(r"([0-9]{1,4})([^0-9]*)", enumeration[:200].strip("() "))
    if not answer.isalnum() or sum(int(length) for length, _ in parts) != len(answer):
        return answer
    words, start = "", 0
    for length, after in parts:
        words += answer[start : start + int(length)]
        words += after.strip() if after.strip() in ("-", "'") else " "
        start += int(length)
    return words.strip()


def _word_ends(shown: Quotation, letters: str) -> set[int]:
    """Return the numbers of the cells that end a word, or none if the letters do not match."""
    words = shown.word_of_cell if shown.letters == letters else []
    return {cell for cell, (word, after) in enumerate(pairwise(words), 1) if word != after}


def _grid_text(
    puzzle: ExchangePuzzle, breaks: frozenset[int], digits: str
) -> tuple[str, str, list[str]]:
    """Return the grid's text, a copy with unnumbered letters masked, and the masked characters."""
    whole, quote, hidden = [], [], []
    for cell, following in pairwise([*puzzle.cells, None]):
        text = cell.text if cell else " "
        if cell and cell.number in breaks and following and following.number:
            text += " "
        whole.append(text)
        if cell and not cell.number:
            text = one_line(text)
            numbered = [c for c in text if c in digits or fold_character(c)]
            text = text.translate(dict.fromkeys(map(ord, numbered), _STAND_IN))
            hidden += numbered
        quote.append(text)
    return one_line("".join(whole)), one_line("".join(quote)), list(dict.fromkeys(hidden))
