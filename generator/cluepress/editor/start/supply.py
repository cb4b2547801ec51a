"""Share a topic's passages and word lists among a book's kinds, and save some for a next volume."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Any, NamedTuple

from cluepress.content.keys import PassageKeys
from cluepress.content.passages.choose import bundled_count
from cluepress.content.word_lists import lists_on
from cluepress.core import limits
from cluepress.editor.start.material import Material
from cluepress.kinds.base import AnyKind
from cluepress.kinds.capabilities import has_fallback
from cluepress.spec.editing import Data

_WANTED_VOLUMES = 2
_MOST_ROUNDS = 3  # A kind that needs a list may wait this many rounds of the others for its turn.
_ANY_LENGTH = f"1-{limits.QUOTATION_LETTERS}"


class Mix(NamedTuple):
    turns: list[AnyKind]  # The kinds take these turns, again and again.
    on_passages: list[AnyKind]  # These kinds would take lists, and are given passages instead.

    def puzzles(self, count: int) -> list[AnyKind]:
        return list(islice(cycle(self.turns), count))

    def keys(self) -> Data:
        names = [kind.name for kind in self.turns]
        own = {kind.name: {"letters": _ANY_LENGTH} for kind in self.on_passages}
        if names[1:]:
            return {"mix": names} | own
        return {"kind": names[0]} | own.get(names[0], {})


class Supply:
    """This is what cluepress has on one topic or Bible theme, for one audience."""

    def __init__(self, material: Material) -> None:
        self._keys: dict[str, Any] = {material.have: material.text, "audience": material.audience}
        spec = PassageKeys.model_construct(**self._keys)
        self.passages = bundled_count(spec)
        self.lists = sum(each.suits(spec) for each in lists_on(spec.topic)) if spec.topic else 0

    def best_mix(self, kinds: Sequence[AnyKind], count: int) -> tuple[Mix, int]:
        """Return the most even mix that leaves enough for a second volume, and how many it fills.

        Lists run out long before passages do, so a large book has fewer of the kinds that need one.
        """
        rated = [(mix, self._volumes(mix, count)) for mix in self._mixes(kinds)]
        return max(rated, key=lambda pair: min(pair[1], _WANTED_VOLUMES))

    def most_puzzles(self, kinds: Sequence[AnyKind], volumes: int) -> int:
        """Return the largest count of which there is enough for this many volumes."""
        counts = range((self.passages + self.lists) // volumes, 0, -1)
        return next((count for count in counts if self.best_mix(kinds, count)[1] >= volumes), 0)

    def _takes_either(self, kind: AnyKind) -> bool:
        """Return whether the kind takes lists while they last, and then passages."""
        return _takes_passages(kind) and has_fallback(kind, kind.spec.model_construct(**self._keys))

    def _mixes(self, kinds: Sequence[AnyKind]) -> Iterator[Mix]:
        yield Mix(list(kinds), [])
        plentiful = [kind for kind in kinds if _takes_passages(kind)]
        scarce = [kind for kind in kinds if not _takes_passages(kind)]
        either = list(filter(self._takes_either, kinds))
        yield Mix(list(kinds), either)
        for rounds in range(1, _MOST_ROUNDS + 1) if plentiful and scarce else ():
            yield Mix([k for kind in scarce for k in (*plentiful * rounds, kind)], either)

    def _volumes(self, mix: Mix, count: int) -> int:
        """Return how many volumes of `count` puzzles there is enough for."""
        flexible = {k for k in mix.turns if k not in mix.on_passages and self._takes_either(k)}
        puzzles = mix.puzzles(count)
        either = sum(kind in flexible for kind in puzzles)
        need_lists = sum(not _takes_passages(kind) for kind in puzzles)
        need_passages = count - either - need_lists
        lists, passages, volumes = self.lists, self.passages, 0
        while True:
            taken = min(either, max(0, lists - need_lists))
            lists, passages = lists - need_lists - taken, passages - need_passages - either + taken
            if lists < 0 or passages < 0:
                return volumes
            volumes += 1


def _takes_passages(kind: AnyKind) -> bool:
    return issubclass(kind.spec, PassageKeys)
