"""Draw a word grid's board as a picture for a cover."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from cluepress.kinds.wordgrid.board import Board
from cluepress.kinds.wordgrid.model import WordGrid
from cluepress.kinds.wordgrid.solve import Path, trace
from cluepress.language.language import ENGLISH
from cluepress.language.lexicon import somber_stems
from cluepress.page.artwork import LEAST_SIZE, PAPER, Figure, Palette, cell_letter, in_turn, rect
from cluepress.page.frame import Mark, Polyline

_WORDS = ("SOLVE", "WORDS", "THINK", "ENJOY", "PLAY", "SMILE", "RELAX", "LEARN", "HAPPY", "FUN")
# F, G, K and U are left out, since by chance they make rows that look like rude words.
_FILLING = "AAEEEIOOBCDHLLMNNPRRSTTW"
_MOST_REPAIRS = 200
_STEPS = ((0, 1), (1, 1), (1, 0), (-1, 1))  # These (row, column) steps keep a word reading forward.


def cover_figure(puzzle: WordGrid, palette: Palette, width: float, height: float) -> Figure:
    return _drawn(puzzle.board, (), palette, width, height)


def specimen(
    like: WordGrid, book: Sequence[WordGrid], palette: Palette, width: float, height: float
) -> Figure:
    """Draw a board of the same shape that is not in the book, with one word traced on it."""
    hidden = {word for puzzle in book for word in puzzle.hidden}
    for word in in_turn(_WORDS, like, book):
        path = () if word in hidden else _path(like.board, len(word))
        board = _filled(like, dict(zip(path, word, strict=True))) if path else None
        if board and all(board != puzzle.board for puzzle in book):
            return _drawn(board, path, palette, width, height)
    return cover_figure(like, palette, width, height)


def _path(shape: Board, length: int) -> Path:
    """Return a path of `length` tiles that is easy to follow, bends, and keeps to the middle."""
    rows, columns = len(shape.rows), shape.columns

    def onward(path: Path) -> Iterator[Path]:
        if len(path) == length:
            yield path
            return
        row, column = divmod(path[-1], columns)
        for down, across in _STEPS:
            cell = (row + down) * columns + column + across
            if 0 <= row + down < rows and column + across < columns and shape.tiles[cell]:
                yield from onward((*path, cell))

    def awkwardness(path: Path) -> float:
        places = [divmod(cell, columns) for cell in path]
        steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(places)]
        off_centre = sum(abs(2 * r + 1 - rows) + abs(2 * c + 1 - columns) for r, c in places)
        awkward = 3 * steps.count((-1, 1)) + 2 * abs(steps.count((1, 1)) - 1) + steps.count((1, 0))
        return awkward + off_centre / 8 + 2 * (steps[0] != (0, 1))

    starts = [cell for cell, tile in enumerate(shape.tiles) if tile]
    paths = (path for cell in starts for path in islice(onward((cell,)), 200))
    return min(paths, key=awkwardness, default=())


def _filled(like: WordGrid, fixed: dict[int, str]) -> Board | None:
    """Return a board with random letters around `fixed` that spell nothing rude, or None."""
    shape = like.board
    rng = random.Random(str(shape))
    letters = rng.sample(_FILLING, len(_FILLING)) * 3
    tiles = [tile and fixed.get(cell, letters[cell]) for cell, tile in enumerate(shape.tiles)]
    unwanted = [*ENGLISH.never_printed, *like.language.never_in_line, *somber_stems()]
    for _ in range(_MOST_REPAIRS):
        board = Board(tuple(tiles), shape.columns)
        found = trace(board, unwanted)
        if not found:
            return board
        if free := [cell for cell in found[min(found)] if cell not in fixed]:
            tiles[rng.choice(free)] = rng.choice(_FILLING)
    return None


def _drawn(board: Board, path: Path, palette: Palette, width: float, height: float) -> Figure:
    rim = 0.11
    across, down = board.columns + 2 * rim, len(board.rows) + 2 * rim
    pitch = min(width / across, height / down)
    side = pitch * 0.86
    centres = board.centres(pitch, rim)
    marks: list[Mark] = [rect(0, 0, across * pitch, down * pitch, palette.dark, pitch * 0.3)]
    for cell, ((x, y), tile) in enumerate(zip(centres, board.tiles, strict=True)):
        if tile:
            fill, text = palette.marker if cell in path else PAPER, tile.capitalize()
            size = min(side * 0.78, side * 0.8 / palette.display.width(text, 1))
            marks.append(rect(x - side / 2, y - side / 2, side, side, fill, side * 0.18))
            if size >= LEAST_SIZE:
                marks.append(cell_letter(x, y, text, palette, size))
    if path:
        points = tuple(centres[cell] for cell in path)
        marks.append(Polyline(0, 0, points, pitch * 0.24, palette.marker))
    return Figure(across * pitch, down * pitch, marks)
