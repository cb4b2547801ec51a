"""The fast solver: many boards at once, breadth first, over a trie held in one array."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluepress.base.diagnostics import fault
from cluepress.wordgrid.board import BLOCKED, Board, neighbours

Integers = NDArray[np.intp]
Tiles = NDArray[np.int32]

_MOST_TABLE_CELLS = 120_000_000
_MOST_PATHS = 2_000_000
_DEAD, _ROOT = 0, 1


class Hits(NamedTuple):
    """One entry for each path that spells a word. `cells` has a bit for each cell of the path."""

    board: Integers
    word: Integers
    cells: NDArray[np.uint64]
    steps: int  # partial paths tried: a measure of work that is the same on every machine


class Trie:
    """`table[node, tile]` is the node after a whole tile. Tile 0 is a blocked cell."""

    def __init__(self, words: Iterable[str], long_tiles: Iterable[str] = ()) -> None:
        self.words = sorted(words)
        self.lengths = np.array([len(word) for word in self.words], dtype=np.intp)
        text = "".join(self.words)
        letters = sorted(set(text))
        self.tiles = [BLOCKED, *letters, *sorted(set(long_tiles) - {BLOCKED, *letters})]
        self._tile_number = {tile: number for number, tile in enumerate(self.tiles)}
        points = np.frombuffer(text.encode("utf-32-le"), dtype="<u4")
        codes = np.searchsorted([ord(letter) for letter in letters], points).astype(np.int32) + 1
        self._build(codes)

    def _build(self, codes: Tiles) -> None:
        """Level by level: in sorted order, the words that share a prefix are neighbours."""
        starts = np.cumsum(self.lengths) - self.lengths
        node = np.full(len(self.words), _ROOT, dtype=np.int32)
        edges = []
        count = _ROOT + 1
        for depth in range(int(self.lengths.max(initial=0))):
            rows = np.flatnonzero(self.lengths > depth)
            parent, letter = node[rows], codes[starts[rows] + depth]
            new = np.ones(len(rows), dtype=np.bool_)
            new[1:] = (parent[1:] != parent[:-1]) | (letter[1:] != letter[:-1])
            node[rows] = count - 1 + np.cumsum(new)
            edges.append((parent[new], letter[new], node[rows][new]))
            count += int(new.sum())
        if count * len(self.tiles) > _MOST_TABLE_CELLS:
            raise fault(
                "This word list is over the limit for designing boards.",
                "Use a list of under a million words, or give the `board` yourself.",
            )
        self.table = np.zeros((count, len(self.tiles)), dtype=np.int32)
        for parent, letter, child in edges:
            self.table[parent, letter] = child
        for number, tile in enumerate(self.tiles):
            if len(tile) > 1:
                after: NDArray[np.int32] = np.arange(count, dtype=np.int32)
                for character in tile:
                    after = self.table[after, self._tile_number.get(character, 0)]
                self.table[:, number] = after
        self.word_at = np.full(count, -1, dtype=np.int32)
        self.word_at[node] = np.arange(len(self.words))

    def encode(self, tiles: Iterable[str]) -> Tiles:
        """A tile that the trie was not built for is as good as blocked."""
        return np.array([self._tile_number.get(tile, 0) for tile in tiles], dtype=np.int32)

    def search(self, boards: Tiles, columns: int) -> Hits:
        """Every path on each of `boards`, which holds one row of tile numbers for each."""
        count, cells = boards.shape
        touching = _touching(columns, cells // columns)
        # For each cell of each board, its neighbours' tiles; off the board is blocked.
        around = np.pad(boards, ((0, 0), (0, 1)))[:, touching].reshape(count * cells, 8)
        spots = (np.arange(count)[:, None, None] * cells + touching).ravel()
        bits = np.tile(np.uint64(1) << np.arange(cells, dtype=np.uint64), count)
        table, width = self.table.ravel(), np.int32(len(self.tiles))

        node = self.table[_ROOT].take(boards.ravel())
        spot = np.flatnonzero(node)
        node, used = node[spot], bits[spot]
        visited = [(spot, node, used)]
        steps = 0
        while len(spot):
            steps += len(spot)
            if len(spot) > _MOST_PATHS:
                raise fault(
                    f"The search went over its limit of {_MOST_PATHS:,} paths.",
                    "The word list repeats its letters too much. Use a more varied one.",
                )
            index = around.take(spot, axis=0)
            index += (node * width)[:, None]
            after = table.take(index.ravel())
            moves = (after != _DEAD).nonzero()[0]
            origin = moves >> 3
            spot = spots.take(spot.take(origin) * 8 + (moves & 7))
            before = used.take(origin)
            used = before | bits.take(spot)
            fresh = (used != before).nonzero()[0]
            spot, used, node = spot.take(fresh), used.take(fresh), after.take(moves.take(fresh))
            visited.append((spot, node, used))
        spot, node, used = (np.concatenate(arrays) for arrays in zip(*visited, strict=True))
        word = self.word_at.take(node)
        ends = (word >= 0).nonzero()[0]
        return Hits(
            spot.take(ends) // cells, word.take(ends).astype(np.intp), used.take(ends), steps
        )

    def distinct(self, hits: Hits) -> tuple[Integers, Integers]:
        """The boards and words of `hits`, each pair once, in order."""
        pairs = np.sort(hits.board << 32 | hits.word)
        pairs = pairs[np.diff(pairs, prepend=-1) != 0]
        return pairs >> 32, pairs & 0xFFFFFFFF

    def solve(self, boards: Sequence[Board]) -> list[list[str]]:
        """The words on each of some boards of one shape."""
        tiles = np.stack([self.encode(board.tiles) for board in boards])
        board, word = self.distinct(self.search(tiles, boards[0].columns))
        words = [self.words[number] for number in word.tolist()]
        bounds = np.searchsorted(board, np.arange(len(boards) + 1)).tolist()
        return [words[bounds[n] : bounds[n + 1]] for n in range(len(boards))]


@cache
def _touching(columns: int, rows: int) -> Integers:
    """Eight neighbours for every cell, padded with a cell past the board's end."""
    cells = columns * rows
    return np.array(
        [(*around, *[cells] * (8 - len(around))) for around in neighbours(columns, rows)]
    )
