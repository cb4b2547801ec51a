"""Draw a large board to solve on, and small ones that show a word's path in the answer key."""

import math
from collections.abc import Sequence

from cluepress.kinds.wordgrid.board import Board
from cluepress.page.flow import Band, Block, side_by_side, stacked
from cluepress.page.frame import BLACK, DARK, MID, PALE, TINT, Box, Line, Mark, Polyline, centred
from cluepress.page.style import Style
from cluepress.page.text import Span, paragraph

_CAPITAL_HEIGHT, _SMALL_LETTER_HEIGHT = 0.66, 0.54


def _shown(tile: str, style: Style) -> str:
    return style.cased(tile[0]) + style.language.small(tile[1:])


def least_tile(board: Board, style: Style, size: float) -> float:
    """Return the narrowest tile width that holds every tile's letters in type of `size` points."""
    widest = max(
        style.fonts.regular.width(_shown(tile, style), size) for tile in board.tiles if tile
    )
    return max(size * 1.75, widest + size * 0.3)


def _letter(x: float, y: float, tile: str, style: Style, size: float, bold: bool) -> Mark:
    height = _SMALL_LETTER_HEIGHT if style.layout.lowercase else _CAPITAL_HEIGHT
    face = style.fonts.bold if bold else style.fonts.regular
    return centred(x, y + size * height / 2, _shown(tile, style), face, size)


def _blocked(x: float, y: float, side: float, style: Style, radius: float = 0) -> list[Mark]:
    if not style.layout.ink_saver:
        return [Box(x, y, side, side, fill=DARK, stroke=None, radius=radius)]
    x, y, side = x + side * 0.2, y + side * 0.2, side * 0.6
    return [Line(x, y, side, side, ink=MID), Line(x, y + side, side, -side, ink=MID)]


def large_board(board: Board, style: Style, pitch: float) -> Block:
    rim, gap = pitch * 0.07, pitch * 0.1
    width, height = board.columns * pitch, len(board.rows) * pitch
    step_x, step_y = (width - 2 * rim) / board.columns, (height - 2 * rim) / len(board.rows)
    side = min(step_x, step_y) - gap
    tray = None if style.layout.ink_saver else TINT
    marks: list[Mark] = [
        Box(0, 0, width, height, fill=tray, stroke=None if tray else MID, radius=pitch * 0.2)
    ]
    for cell, tile in enumerate(board.tiles):
        row, column = divmod(cell, board.columns)
        x, y = rim + (column + 0.5) * step_x, rim + (row + 0.5) * step_y
        left, top, radius = x - side / 2, y - side / 2, side * 0.15
        if not tile:
            marks += _blocked(left, top, side, style, radius)
            continue
        weight = 0.75 if style.layout.ink_saver else max(0.75, min(1.5, pitch / 45))
        marks.append(Box(left, top, side, side, 1.0 if tray else None, BLACK, weight, radius))
        size = min(side * 0.66, side * 0.84 / style.fonts.bold.width(_shown(tile, style), 1))
        marks.append(_letter(x, y, tile, style, max(size, style.least_size), bold=True))
    return Block.of(height, marks)


def path_board(board: Board, path: Sequence[int], style: Style, size: float, pitch: float) -> Block:
    """Draw a small board with a word's path traced on it, and a ring on its first tile."""
    centres = board.centres(pitch)
    height, ring = len(board.rows) * pitch, min(pitch * 0.44, size * 0.8)
    x, y = centres[path[0]]
    weight = pitch * (0.12 if style.layout.ink_saver else 0.3)
    marks: list[Mark] = [
        Box(0, 0, board.columns * pitch, height, stroke=MID, radius=pitch * 0.25),
        Polyline(0, 0, tuple(centres[cell] for cell in path), weight, PALE),
        Box(x - ring, y - ring, 2 * ring, 2 * ring, fill=1.0, radius=ring),
    ]
    for cell, ((x, y), tile) in enumerate(zip(centres, board.tiles, strict=True)):
        if tile:
            marks.append(_letter(x, y, tile, style, size, bold=cell in path))
        else:
            marks += _blocked(x - pitch * 0.3, y - pitch * 0.3, pitch * 0.6, style)
    return Block.of(height, marks)


def captioned_paths(
    board: Board, paths: dict[str, tuple[int, ...]], style: Style, size: float, width: float
) -> tuple[list[Block], float]:
    """Return rows of small boards, each with its traced word beneath, and the width of one."""
    letters = max(style.least_size, size * (0.85 if len(paths) > 1 else 1))
    pitch = min(least_tile(board, style, letters), width / board.columns)
    words = max(style.fonts.bold.width(word, letters) for word in paths)
    item_width = min(width, max(board.columns * pitch, words + 0.1))
    across = max(1, int((width + size) // (item_width + size)))
    across = math.ceil(len(paths) / math.ceil(len(paths) / across))  # Make the rows equally long.
    figures = []
    for word, path in paths.items():
        picture = path_board(board, path, style, letters, pitch)
        picture = side_by_side(((item_width - board.columns * pitch) / 2, picture))
        caption = paragraph([Span(word, style.fonts.bold)], letters, item_width, align=0.5, gap=2)
        figures.append(stacked([Band([picture, *caption])]))
    placed = [(n % across * (item_width + size), figure) for n, figure in enumerate(figures)]
    starts = range(0, len(figures), across)
    rows = [side_by_side(*placed[start : start + across], gap=size * 0.5) for start in starts]
    return rows, item_width
