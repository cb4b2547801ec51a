"""Read a grid that the spec gives, and check it against the words, so that its key is right."""

from collections.abc import Sequence

from cluepress.content.context import Context
from cluepress.core.diagnostics import Remedy, Report, fault
from cluepress.kinds.listed.grid import NO_CELL, Cell
from cluepress.kinds.listed.puzzle import Word
from cluepress.kinds.word_search.arranging import Arrangement
from cluepress.kinds.word_search.grid import (
    DIRECTIONS,
    LARGEST_SIDE,
    Grid,
    Position,
    cells_of,
    readings,
    stray_readings,
)
from cluepress.kinds.word_search.spec import WordSearchSpec

_AFRESH = Remedy(
    "Have a new grid made",
    dict.fromkeys(("grid", "words.*.row", "words.*.column", "words.*.direction")),
    said="Or remove `grid` to have a new one made.",
)


def read_grid(
    spec: WordSearchSpec, words: Sequence[Word], message: str, context: Context
) -> Arrangement:
    grid, node, checks = _rows(spec, context), context.node, Report()
    positions = _positions(spec, grid, words, context)
    placed = {word: position.cells(len(word)) for word, position in positions.items()}
    for word, cells in stray_readings(grid, placed, placed, frozenset()):
        problem = f"{word} is in the grid a second time, from {_named(cells)}."
        checks.error(node.at("grid", cells[0][0]), problem, "Change a letter there.", [_AFRESH])
    used = {cell for cells in placed.values() for cell in cells}
    unused = "".join(grid[r][c] for r, c in cells_of(grid) if (r, c) not in used)
    if message and unused != message:
        problem = f"The unused letters spell {unused[:80] or 'nothing'}, and not the message."
        checks.error(node.at("message"), problem, "Correct the message.", [_AFRESH])
    checks.raise_errors()
    for word, cells in stray_readings(grid, placed, (), spec.language_rules.never_readable):
        problem = f"The grid spells {word}, from {_named(cells)}."
        context.report.warn(
            node.at("grid", cells[0][0]), problem, "Change a letter.", remedies=[_AFRESH]
        )
    return Arrangement(grid, positions)


def _compass(direction: str) -> str:
    """Spell out a direction, as in "south-east (se)"."""
    points = {"n": "north", "s": "south", "e": "east", "w": "west"}
    return f"{'-'.join(map(points.__getitem__, direction))} ({direction})"


def _named(cells: Sequence[Cell]) -> str:
    row, column, direction = Position.of(cells)
    return f"row {row + 1}, column {column + 1}, running {_compass(direction)}"


def _rows(spec: WordSearchSpec, context: Context) -> Grid:
    rows: list[str] = []
    for index, typed in enumerate(spec.grid):
        place, characters = context.node.at("grid", index), typed.replace(" ", "")
        cells = [x if x == NO_CELL else spec.language_rules.fold_character(x) for x in characters]
        for character, cell in zip(characters, cells, strict=True):
            if len(cell) != 1:
                hint = "Give one letter for each cell, and `.` where there is none."
                raise fault(f"A cell cannot hold “{character}”.", hint, place)
        if rows and len(cells) != len(rows[0]):
            message = f"This row has {len(cells)} cells, but the first has {len(rows[0])}."
            raise fault(message, "Make them equal, with `.` where there is no cell.", place)
        rows.append("".join(cells))
    size, place = (len(rows[0]), len(rows)), context.node.at("grid")
    if min(size) < 2 or max(size) > LARGEST_SIDE:
        message = (
            f"The grid is {size[0]}x{size[1]}, outside the limit of 2 to {LARGEST_SIDE} a side."
        )
        raise fault(message, "Write each row on a line of its own.", place)
    if spec.size and spec.size != size:
        message = f"The grid is {size[0]}x{size[1]}, which is not its `size`."
        keep = Remedy("Keep the grid as it is", {"size": None})
        raise fault(message, keep, context.node.at("size"), [_AFRESH])
    return tuple(rows)


def _positions(
    spec: WordSearchSpec, grid: Grid, words: Sequence[Word], context: Context
) -> dict[str, Position]:
    """Return where each word is. One whose position is not given is looked for."""
    checks, positions, taken = Report(), {}, set[frozenset[Cell]]()
    allowed = DIRECTIONS[spec.difficulty or "hard"]
    for index, (word, item) in sorted(
        enumerate(zip(words, spec.words, strict=True)), key=lambda pair: -len(pair[1][0].letters)
    ):
        place = context.node.at("words", index)
        found = [cells for _, cells in readings(grid, [word.letters])]
        found += [cells[::-1] for cells in found if word.letters == word.letters[::-1]]
        # A word that stands by itself, and runs forwards, is the likeliest to be meant.
        found.sort(key=lambda cells: DIRECTIONS["hard"].index(Position.of(cells).direction))
        found.sort(key=lambda cells: any(other.issuperset(cells) for other in taken))
        meant = [
            (cells, at)
            for cells, at in zip(found, map(Position.of, found), strict=True)
            if item.row in (None, at.row + 1) and item.column in (None, at.column + 1)
            if item.direction in (None, at.direction)
        ]
        if not found:
            checks.error(place, f"“{word.text}” is not in the grid.", "Correct it.", [_AFRESH])
        elif not meant:
            hint = f"It is at {_named(found[0])}."
            checks.error(place, f"“{word.text}” is not where this says.", hint, [_AFRESH])
        elif (direction := meant[0][1].direction) not in allowed:
            way = _compass(direction)
            message = f"“{word.text}” runs {way}, which `{spec.difficulty}` does not allow."
            keep = Remedy("Keep the grid as it is", {"difficulty": None})
            checks.error(place, message, keep, [_AFRESH])
        else:
            taken.add(frozenset(meant[0][0]))
            positions[word.letters] = meant[0][1]
    checks.raise_errors()
    return positions
