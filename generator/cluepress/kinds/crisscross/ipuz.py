"""Write a crisscross as ipuz, the JSON format that crossword programs play."""

import json
from typing import Any

from cluepress.kinds.crisscross import wording
from cluepress.kinds.crisscross.grid import numbers_of
from cluepress.kinds.crisscross.model import Crisscross, PlacedWord
from cluepress.kinds.crisscross.phrases import CrisscrossPhrases
from cluepress.kinds.listed.grid import Cell
from cluepress.language.markup import markup_to_html, text_to_html
from cluepress.page.phrases import Phrases, fill, sentences


def write(puzzle: Crisscross, phrases: Phrases) -> bytes:
    """Return the file. Programs need a clue for every slot, so a fill-in's say only its length."""
    own, (columns, rows) = CrisscrossPhrases.of(phrases), puzzle.size
    numbers = numbers_of(word.slot for word in puzzle.words)

    def square(cell: Cell) -> Any:
        if cell in puzzle.given:
            return {"cell": numbers.get(cell, 0), "value": puzzle.letters[cell]}
        return numbers.get(cell, 0) if cell in puzzle.letters else "#"

    def clue(word: PlacedWord) -> list[Any]:
        text = sentences(wording.clue_of(word, own), wording.length_note(puzzle, word, own))
        text = fill(own.of_length, count=len(word.letters)) if puzzle.fill_in else text
        return [numbers[word.slot.row, word.slot.column], markup_to_html(text)]

    description = markup_to_html(wording.instructions(puzzle, own))
    if listed := ", ".join(map(puzzle.spelling, puzzle.listed)):
        description += text_to_html(f"\n{own.word_bank}: {listed}")
    cells = [[(row, column) for column in range(columns)] for row in range(rows)]
    data = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": text_to_html(puzzle.title or puzzle.subject or own.crisscross),
        "author": text_to_html(puzzle.author),
        "intro": description,  # Some programs show this, and others show `notes`.
        "notes": description,
        "block": "#",
        "empty": 0,
        "dimensions": {"width": columns, "height": rows},
        "puzzle": [list(map(square, row)) for row in cells],
        "solution": [[puzzle.letters.get(cell, "#") for cell in row] for row in cells],
        "clues": {
            "Across": list(map(clue, puzzle.running(is_down=False))),
            "Down": list(map(clue, puzzle.running(is_down=True))),
        },
    }
    return f"{json.dumps(data, ensure_ascii=False)}\n".encode()
