"""What the rest of cluepress needs to know about word grids."""

from collections.abc import Collection
from typing import Any

from cluepress.puzzle import Kind
from cluepress.wordgrid import key, layout, make, text
from cluepress.wordgrid.frozen import solved_for
from cluepress.wordgrid.model import TARGETS, WordGrid
from cluepress.wordgrid.spec import WordGridSpec

_SCOWL_NOTICE = (
    "Word lists are drawn from SCOWL, copyright 2000–2011 by Kevin Atkinson, which is provided "
    "as is, without warranty, with permission to use, copy, modify, distribute and sell it. It "
    "draws on WordNet 1.6, copyright 1997 by Princeton University."
)


def _not_inherited(own: Collection[str], defaults: Collection[str]) -> list[str]:
    ruled_out = {
        "board": ["size", "difficulty", "words", "dice", "count", "theme", "hide"],
        "dice": ["size"],
        "theme": ["category"],
    }
    return [name for given in own for name in ruled_out.get(given, ())]


def _freeze(puzzle: WordGrid) -> dict[str, Any]:
    return {
        "board": puzzle.board.typed_rows(),
        "dictionary": puzzle.dictionary,
        "spelling": puzzle.spelling,
        "keep_letters": puzzle.keep_letters,
        "min_length": puzzle.min_length,
        "scoring": puzzle.scoring.name or dict(puzzle.scoring.steps),
        "family_safe": puzzle.family_safe,
        "block": list(puzzle.block) or None,
        "per_page": puzzle.per_page,
        "hide": [puzzle.spellings.get(word, word) for word in puzzle.hidden] or None,
        "category": puzzle.category,
        "hints": puzzle.hints if puzzle.hidden else None,
        "targets": dict(zip(TARGETS, puzzle.targets, strict=True)),
        "solved_for": solved_for(puzzle),
        "solution": list(puzzle.words),
        "common": sorted(puzzle.common),
    }


WORDGRID = Kind(
    name="wordgrid",
    aliases=("boggle",),
    spec=WordGridSpec,
    puzzle=WordGrid,
    telling_keys=("board", "size", "hide", "theme", "dice"),
    essential_keys=(
        "board",
        "size",
        "hide",
        "theme",
        "dice",
        "keep_letters",
        "solution",
        "min_length",
    ),
    printed_keys=("board", "hide", "category"),
    make=make.make,
    made_in_order=False,
    series=lambda spec: spec.series,
    not_inherited=_not_inherited,
    identity=lambda puzzle: puzzle.board,
    identity_name="board",
    lay_out=layout.lay_out,
    per_page=lambda puzzle, style: puzzle.per_page or style.layout.per_page,
    key=key.key,
    how_to=key.how_to,
    as_text=text.as_text,
    key_as_text=text.key_as_text,
    freeze=_freeze,
    notice=lambda puzzle: _SCOWL_NOTICE if isinstance(puzzle.dictionary, str) else "",
)
