"""Check that a board spells no blocked word, except inside the words that the user hid."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import product

from cluepress.kinds.wordgrid.board import Board
from cluepress.kinds.wordgrid.solve import Path, trace

_MOST_PATHS = 20_000  # Only a `block` list and hidden words that repeat one letter come near this.


def is_clean(board: Board, blocked: frozenset[str], hidden: Collection[str]) -> bool:
    """Return whether every path of a blocked word lies along a hidden word that contains it."""
    # Every path is followed here, where `trace` would find only one for each word.
    tiles, beginnings = board.tiles, _beginnings(blocked)
    touching = {
        cell: [(other, tiles[other]) for other in around if tiles[other]]
        for cell, around in enumerate(board.neighbours)
        if tiles[cell]
    }
    waiting: list[tuple[str, Path]] = [(tiles[cell], (cell,)) for cell in touching]
    for _ in range(_MOST_PATHS):
        if not waiting:
            return True
        text, path = waiting.pop()
        if text in blocked:
            hosts = trace(board, [host for host in hidden if text in host or text in host[::-1]])
            if not any(set(path).issubset(cells) for cells in hosts.values()):
                return False
        for cell, tile in touching[path[-1]]:
            if text + tile in beginnings and cell not in path:
                waiting.append((text + tile, (*path, cell)))
    return False


def in_lines(board: Board, blocked: frozenset[str]) -> Iterator[tuple[str, Path]]:
    """Yield each blocked word that a row, column or diagonal spells either way, with its cells."""
    tiles, beginnings = board.tiles, _beginnings(blocked)
    for ray in _rays(board.columns, len(tiles) // board.columns):
        text = ""
        for length, cell in enumerate(ray, 1):
            text += tiles[cell]
            if not tiles[cell] or text not in beginnings:
                break
            if text in blocked:
                yield text, ray[:length]


@cache
def _rays(columns: int, rows: int) -> list[Path]:
    """Return the cells from each cell to the board's edge, in each of the eight directions."""
    rays = (
        tuple(
            (row + n * down) * columns + column + n * across
            for n in range(max(columns, rows))
            if 0 <= row + n * down < rows and 0 <= column + n * across < columns
        )
        for row, column, down, across in product(range(rows), range(columns), *[(-1, 0, 1)] * 2)
        if down or across
    )
    return [ray for ray in rays if len(ray) > 1]


@lru_cache(maxsize=8)
def _beginnings(words: frozenset[str]) -> frozenset[str]:
    return frozenset(word[:end] for word in words for end in range(1, len(word) + 1))
