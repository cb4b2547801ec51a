"""The one table of puzzle kinds."""

from typing import Any

from cluepress.acrostic.kind import ACROSTIC
from cluepress.puzzle import Kind, Puzzle
from cluepress.wordgrid.kind import WORDGRID

AnyKind = Kind[Any, Any]

KINDS: tuple[AnyKind, ...] = (ACROSTIC, WORDGRID)
BY_NAME = {name: kind for kind in KINDS for name in (kind.name, *kind.aliases)}


def kind_of(puzzle: Puzzle) -> AnyKind:
    return next(kind for kind in KINDS if isinstance(puzzle, kind.puzzle))
