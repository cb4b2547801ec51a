"""Write a crisscross as spec keys, and check a grid that a spec gives, which may be hand-edited."""

from collections.abc import Sequence
from typing import Any

from cluepress.content.context import Context
from cluepress.core.diagnostics import Remedy, Report, fault
from cluepress.kinds.crisscross.grid import Slot, letters_in, pieces_of, slots_in
from cluepress.kinds.crisscross.model import Crisscross
from cluepress.kinds.crisscross.spec import LONGEST_SIDE, CrisscrossSpec
from cluepress.kinds.listed.grid import NO_CELL, Cell
from cluepress.kinds.listed.puzzle import Word

_START_AGAIN = Remedy(
    "Have a new grid made",
    dict.fromkeys(("grid", "given", "words.*.row", "words.*.column", "words.*.direction")),
    said="To have a new grid made, remove `grid`, `given` and the words' places.",
)


def _place_of(slot: Slot) -> dict[str, Any]:
    return {"row": slot.row + 1, "column": slot.column + 1, "direction": slot.direction}


def freeze(puzzle: Crisscross) -> dict[str, Any]:
    return {
        "keep_letters": puzzle.language.keep,
        "list_title": puzzle.list_title,
        "fill_in": puzzle.fill_in or None,
        "word_bank": puzzle.word_bank or None,
        "show_lengths": puzzle.show_lengths,
        "grid": puzzle.rows,
        "words": [
            {"answer": word.text, "clue": word.clue} | _place_of(word.slot) for word in puzzle.words
        ],
        "given": [[row + 1, column + 1] for row, column in puzzle.given],
    }


def refuse_places(spec: CrisscrossSpec, context: Context) -> None:
    """Refuse keys that point into a grid, in a spec that has none."""
    if spec.given:
        raise fault(
            "`given` needs a `grid`.",
            _START_AGAIN._replace(said="Remove it."),
            context.node.at("given"),
        )
    for index, item in enumerate(spec.words):
        if item.row or item.column or item.direction:
            hint = "Remove its `row`, `column` and `direction`, or give the `grid`."
            place = context.node.at("words", index)
            message = f"“{item.answer}” has a place, but there is no `grid`."
            raise fault(message, _START_AGAIN._replace(said=hint), place)


def _letters(spec: CrisscrossSpec, context: Context) -> dict[Cell, str]:
    letters, width = {}, len(spec.grid[0])
    if max(width, len(spec.grid)) > LONGEST_SIDE:
        message = f"The grid is over the limit of {LONGEST_SIDE} cells a side."
        raise fault(message, _START_AGAIN, context.node.at("grid"))
    for row, text in enumerate(spec.grid):
        place = context.node.at("grid", row)
        if len(text) != width:
            message = f"Row {row + 1} has {len(text)} characters, and the first has {width}."
            raise fault(message, f"Write `{NO_CELL}` wherever there is no cell.", place)
        for column, character in enumerate(text):
            if len(letter := spec.language_rules.fold(character)) == 1:
                letters[row, column] = letter
            elif character != NO_CELL:
                message = f"Row {row + 1} has “{character}”, which no cell can hold."
                raise fault(
                    message, f"Write a letter for each cell, and `{NO_CELL}` for none.", place
                )
    return letters


def _where(slot: Slot) -> str:
    return f"{slot.direction} from row {slot.row + 1}, column {slot.column + 1}"


def given_slots(words: Sequence[Word], spec: CrisscrossSpec, context: Context) -> list[Slot]:
    """Return the slots of the spec's grid, once they are known to hold its words and no others."""
    letters, node, checks = _letters(spec, context), context.node, Report()
    slots, claimed = slots_in(letters), set()
    by_letters = {slot.letters: slot for slot in reversed(slots)}
    for index, (word, item) in enumerate(zip(words, spec.words, strict=True)):
        place, slot = node.at("words", index), by_letters.get(word.letters)
        claimed.add(slot)
        if slot is None:
            hint = "Make the word and the grid agree."
            checks.error(place, f"“{word.text}” is not in the grid.", hint, [_START_AGAIN])
        elif any(getattr(item, key) not in (None, true) for key, true in _place_of(slot).items()):
            hint = "Correct its `row`, `column` and `direction`, or remove them."
            checks.error(
                place,
                f"“{word.text}” runs {_where(slot)}, not where this says.",
                hint,
                [_START_AGAIN],
            )
    for slot in (slot for slot in slots if slot not in claimed):
        fact = "is not in `words`" if by_letters[slot.letters] not in claimed else "is there twice"
        message = f"The grid spells {slot.letters} {_where(slot)}, which {fact}."
        hint = "Each run of letters must be one word."
        checks.error(node.at("grid", slot.row), message, hint, [_START_AGAIN])
    checks.raise_errors()
    apart = [piece[0].cells[0] for piece in pieces_of(slots, lambda slot: slot.cells)[1:]]
    for row, column in [*apart, *sorted(letters.keys() - letters_in(slots).keys())]:
        message = f"The letter at row {row + 1}, column {column + 1} is not joined to the rest."
        raise fault(message, _START_AGAIN, node.at("grid", row))
    return slots


def given_cells(puzzle: Crisscross, spec: CrisscrossSpec, context: Context) -> tuple[Cell, ...]:
    cells = [(row - 1, column - 1) for row, column in spec.given or ()]
    for index, (row, column) in enumerate(cells):
        if (row, column) not in puzzle.letters:
            message = f"There is no cell at row {row + 1}, column {column + 1}."
            hint = "Count rows and columns from 1, at the top left."
            raise fault(message, hint, context.node.at("given", index))
    return tuple(sorted(set(cells)))


def check_given(puzzle: Crisscross, context: Context) -> Crisscross:
    """Return the puzzle if its key is its only solution."""
    if needed := puzzle.letters_needed():
        cells = ", ".join(f"[{row + 1}, {column + 1}]" for row, column in needed)
        raise fault(
            "The listed words fit the grid in more than one way.",
            f"Add {cells} to `given`.",
            context.node.at("given"),
            [Remedy("Have the letters chosen", {"given": None})],
        )
    return puzzle
