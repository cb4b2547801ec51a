"""A frozen word grid stores its key, which an edit to the spec can leave out of date."""

from pathlib import Path

from cluepress.core.diagnostics import Place, Remedy, Report, fault
from cluepress.core.wording import some
from cluepress.kinds.wordgrid.board import Board
from cluepress.kinds.wordgrid.model import WordGrid
from cluepress.kinds.wordgrid.solution import SolvedBoard
from cluepress.kinds.wordgrid.solve import trace
from cluepress.kinds.wordgrid.word_rules import GridInputs, folded

KEYS_OF_SOLUTION = ("solution", "common", "spellings", "targets", "solved_for")
REFRESH = Remedy(
    "Work out the key again",
    dict.fromkeys(KEYS_OF_SOLUTION),
    said="Delete `solution`, and the key, `common` and `targets` are worked out again.",
)
# A change to one of these makes the stored key wrong. A change to the others may be meant.
_BINDING = ("board", "min_length", "family_safe")


def solved_for(puzzle: WordGrid) -> dict[str, str]:
    """Return the settings that the key was worked out from, so that a change can be noticed."""
    own_list = isinstance(puzzle.dictionary, Path)
    return {
        "board": str(puzzle.board),
        "min_length": str(puzzle.min_length),
        "family_safe": "on" if puzzle.family_safe else "off",
        "dictionary": "a file" if own_list else str(puzzle.dictionary) or "none",
        "spelling": puzzle.spelling,
        "scoring": puzzle.scoring.name or " ".join(f"{n}={p}" for n, p in puzzle.scoring.steps),
        "hide": " ".join(sorted(puzzle.hidden)),
    }


def stored_key(inputs: GridInputs, board: Board) -> SolvedBoard:
    spec, node, language = inputs.spec, inputs.context.node, inputs.spec.language_rules
    words = set(folded(spec.solution, "solution", language, node))
    if lost := sorted(words - trace(board, words).keys()):
        message = f"The `solution` no longer fits the board: {some(lost)} cannot be traced."
        raise fault(message, REFRESH, node.at("solution"))
    words -= inputs.block - set(inputs.hide)
    common = words if spec.common is None else set(map(language.fold, spec.common))
    spellings = {language.fold(word): word for word in spec.spellings}
    return SolvedBoard(board, words, words & common, spec.difficulty, spellings)


def check_unchanged(puzzle: WordGrid, then: dict[str, str], place: Place, report: Report) -> None:
    now = solved_for(puzzle)
    for name in (name for name in now if then.get(name, now[name]) != now[name]):
        message = f"`{name}` has changed since the `solution` was written."
        if name in _BINDING:
            raise fault(message, REFRESH, place)
        report.warn(place, f"{message} The key's words and the targets are as they were.", REFRESH)
    hidden = set(puzzle.hidden)
    if short := [w for w in puzzle.words if len(w) < puzzle.min_length and w not in hidden]:
        raise fault(f"The `solution` has words under `min_length`: {some(short)}.", REFRESH, place)
