"""A board is a rectangle of tiles, which people may type in several ways."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from cluepress.core import limits
from cluepress.core.diagnostics import NOWHERE, Place, fault
from cluepress.core.wording import counted
from cluepress.language.language import ENGLISH, Language
from cluepress.language.letters import fold

BLOCKED = ""
_LONGEST_TILE = 5
_HOW = "Write each row as TEAS or as `O P Qu E`, with . for a blocked cell."


@cache
def neighbours(columns: int, rows: int) -> tuple[tuple[int, ...], ...]:
    """Return the cells that touch each cell. Cells are numbered row by row from 0."""
    return tuple(
        tuple(
            r * columns + c
            for r in range(max(0, row - 1), min(rows, row + 2))
            for c in range(max(0, column - 1), min(columns, column + 2))
            if (r, c) != (row, column)
        )
        for row in range(rows)
        for column in range(columns)
    )


@dataclass(frozen=True)
class Board:
    tiles: tuple[str, ...]
    columns: int

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return [self.tiles[n : n + self.columns] for n in range(0, len(self.tiles), self.columns)]

    @property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return neighbours(self.columns, len(self.tiles) // self.columns)

    def centres(self, pitch: float, rim: float = 0) -> list[tuple[float, float]]:
        """Return where each cell's middle is drawn, inside a `rim` that is measured in cells."""
        places = (divmod(cell, self.columns) for cell in range(len(self.tiles)))
        return [((c + 0.5 + rim) * pitch, (r + 0.5 + rim) * pitch) for r, c in places]

    def typed_rows(self, language: Language = ENGLISH) -> list[list[str]]:
        return [[tile[:1] + language.small(tile[1:]) or "." for tile in row] for row in self.rows]

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        return " / ".join(" ".join(row) for row in self.typed_rows())


def default_min_length(cells: int) -> int:
    return 4 if cells >= 25 else 3


def _square(tiles: Sequence[str]) -> list[list[str]] | None:
    side = math.isqrt(len(tiles))
    if side * side != len(tiles) or any(len(tile) > 3 for tile in tiles):
        return None
    return [list(tiles[n : n + side]) for n in range(0, len(tiles), side or 1)]


def split_rows(text: str) -> Sequence[str | Sequence[str]]:
    """Split a typed board into rows. It may be `teas/rinl`, a line a row, or a square of tiles."""
    if re.search(r"[/|\n]", text.strip()):
        return [row for row in re.split(r"[/|\n]", text) if row.strip()]
    parts = text.replace(",", " ").split()
    if len(parts) == 1 and len(parts[0]) > limits.BOARD_SIDE:
        return next(filter(None, map(_square, _readings(parts[0]))), parts)
    if len(parts) > 1 and (square := _square(parts)):
        return square
    if len(parts) > 1 and any(len(part) == 1 for part in parts):
        raise fault(
            f"{len(parts)} tiles do not make a square.",
            "Give 9, 16, 25 or 36 tiles, or put / between the rows: teas/rinl/opqe.",
        )
    return parts


def _readings(row: str | Sequence[str]) -> list[list[str]]:
    """Return the tiles that a row may mean, likeliest first. QU may be one tile or two."""
    if not isinstance(row, str):
        return [list(row)]
    if re.search(r"[\s,]", row := row.strip()):
        return [row.replace(",", " ").split()]
    return [re.findall("Qu|.", row), re.findall("(?i)qu|.", row)]


def parse_board(
    rows: Sequence[str | Sequence[str]],
    language: Language = ENGLISH,
    place_of: Callable[[int], Place] = lambda row: NOWHERE,
) -> Board:
    if len(rows) > limits.BOARD_SIDE and all(isinstance(row, str) for row in rows):
        rows = _square([str(row) for row in rows]) or rows
    readings = [_readings(row) for row in rows]
    widths = Counter(n for options in readings for n in dict.fromkeys(map(len, options)))
    if not widths or not (columns := widths.most_common(1)[0][0]):
        raise fault("The board has no tiles.", _HOW, place_of(0))
    if max(columns, len(rows)) > limits.BOARD_SIDE:
        side = limits.BOARD_SIDE
        message = f"The board is {columns}x{len(rows)}, over the limit of {side}x{side}."
        raise fault(message, _HOW, place_of(0))
    tiles: list[str] = []
    for index, options in enumerate(readings):
        row = next((option for option in options if len(option) == columns), None)
        if row is None:
            raise fault(
                f"Row {index + 1} ({' '.join(options[0][:12])}) has "
                f"{counted(len(options[0]), 'tile')}, where {columns} are expected.",
                f"Every row must be as long as the others. {_HOW}",
                place_of(index),
            )
        for tile in row:
            if tile not in (".", "") and not (
                fold(tile) and tile.isalpha() and len(tile) <= _LONGEST_TILE
            ):
                message = f"Row {index + 1} has “{tile[:20]}”, which is not a tile."
                hint = f"A tile is one to {_LONGEST_TILE} letters. {_HOW}"
                raise fault(message, hint, place_of(index))
            tiles.append(language.fold(tile))
    if not any(tiles):
        raise fault("Every cell of the board is blocked.", _HOW, place_of(0))
    return Board(tuple(tiles), columns)
