"""Cache the puzzles that have been made, with their diagnostics."""

from __future__ import annotations

from collections import OrderedDict

from cluepress.core.paths import stamp
from cluepress.pipeline.result import MakeResult

_SPARE = 30


class PuzzleCache:
    """Keep results in memory, by a digest of everything that went into making each puzzle."""

    def __init__(self) -> None:
        self._made: OrderedDict[str, MakeResult] = OrderedDict()
        self._lookups = 0  # This counts the look-ups since the last trim.

    def get(self, digest: str) -> MakeResult | None:
        self._lookups += 1
        made = self._made.get(digest)
        if made is None or any(stamp(path) != then for path, then in made.inputs.items()):
            return None
        self._made.move_to_end(digest)
        return made

    def put(self, digest: str, made: MakeResult) -> None:
        self._made[digest] = made

    def copy(self) -> PuzzleCache:
        other = PuzzleCache()
        other._made = self._made.copy()
        return other

    def trim(self, puzzles: int) -> None:
        """Drop the oldest results, keeping enough for a book of this size or for the last run."""
        while len(self._made) > max(self._lookups, 2 * puzzles) + _SPARE:
            self._made.popitem(last=False)
        self._lookups = 0
