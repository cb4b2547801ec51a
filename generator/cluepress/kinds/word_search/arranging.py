"""Fill an empty grid so that each word reads once, and no blocked word reads at all.

The rarest direction is placed first, and a word that fits nowhere lifts those in its way. Every
line is then read, and stray words are undone.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from cluepress.kinds.listed.grid import Cell
from cluepress.kinds.word_search.grid import DIRECTIONS, Grid, Position, cells_of, stray_readings
from cluepress.kinds.word_search.placing import Placer
from cluepress.language.language import Language

_STEPS_A_WORD = 150
_STEPS_A_SLACK = 18  # After so many steps a word, the directions may be a little less even.
_MOST_REFILLS = 40
_MOST_SETBACKS = 60
_NEAR_MISS_LETTERS = 5


class Arrangement(NamedTuple):
    grid: Grid
    positions: dict[str, Position]


class _Nest(NamedTuple):
    host: str
    indexes: range  # These are the host's letters that spell the word.


@dataclass(frozen=True)
class Hiding:
    """This says what a grid must hide. The words and the message are as cells hold them."""

    words: Sequence[str]
    level: str
    language: Language
    message: str = ""
    may_decoy: bool = False  # A message may need the cells of a word that several others hold.

    @cached_property
    def nests(self) -> dict[str, _Nest]:
        """Return the words that are hidden within another, so as to be in the grid only once.

        A word has cells of its own if several hold it, or if it would run in a forbidden direction.
        With a message it has none even if several hold it, since a solver who circled it in one of
        them would leave its own cells among the message's. With `may_decoy`, the page says so.
        """
        hosts, nests = list[str](), {}
        for word in sorted(self.words, key=len, reverse=True):
            size, found = len(word), []
            may_reverse = self.level == "hard" and word != word[::-1]
            for host in (host for host in hosts if word in host or word[::-1] in host):
                for start in range(len(host)):
                    if host.startswith(word, start):
                        found.append(_Nest(host, range(start, start + size)))
                    elif may_reverse and host.startswith(word[::-1], start):
                        found.append(_Nest(host, range(start, start + size)[::-1]))
            if len(found) == 1 or (found and self.message and not self.may_decoy):
                nests[word] = found[0]
            else:
                hosts.append(word)
        return nests

    @cached_property
    def separate(self) -> list[str]:
        """Return the words that take cells of their own."""
        return [word for word in self.words if word not in self.nests]

    @cached_property
    def letter_count(self) -> int:
        return sum(map(len, self.separate))

    def crossings_in(self, cells: int) -> int:
        """Return how many crossings leave just enough cells for the message."""
        return self.letter_count + len(self.message) - cells


def arrange(hiding: Hiding, empty: Grid, rng: Random) -> Arrangement | None:
    """Return the filled grid, or None if a bounded search finds none."""
    words = hiding.separate
    wanted = hiding.crossings_in(len(cells_of(empty))) if hiding.message else None
    placer, waiting = Placer(empty, DIRECTIONS[hiding.level], rng, wanted), list(words)
    budget, setbacks = min(max(len(words), 10), 40), 0
    for step in range(_STEPS_A_WORD * budget):
        if waiting:
            waiting.sort(key=len)
            word, slack = waiting.pop(), 1 + step // (_STEPS_A_SLACK * budget)
            if not placer.place(word, slack, is_crowded=step > 3 * len(words)):
                if (lifted := placer.force(word, slack)) is None:
                    return None
                waiting += lifted
            continue
        culprits = words
        if wanted in (None, placer.crossings):
            # Words or a message that force a mild word, as SO DO does, must not stop the puzzle.
            is_forced = setbacks >= _MOST_SETBACKS
            grid, stray = _filled(hiding, empty, placer, rng, is_forced)
            if not stray:
                return Arrangement(grid, _with_nested(hiding, placer.positions()))
            culprits = placer.words_at(stray) or words
        # A word that is lifted alone may fit nowhere else, so at times others go with it.
        others = rng.sample(words, min(setbacks % 8, len(words)))
        placer.lift(waiting := list(dict.fromkeys([rng.choice(culprits), *others])))
        setbacks += 1
    return None


def _filled(
    hiding: Hiding, empty: Grid, placer: Placer, rng: Random, is_forced: bool
) -> tuple[Grid, list[Cell]]:
    """Fill the unused cells. Also return the cells of any stray word that no filler would undo.

    If `is_forced`, a mild word or a near-spelling that has no filler in it is let stand.
    """
    placed = {word: position.cells(len(word)) for word, position in placer.positions().items()}
    taken = {cell: x for word in placed for cell, x in zip(placed[word], word, strict=True)}
    unused = [cell for cell in cells_of(empty) if cell not in taken]
    pool = _filler(hiding)
    letters = dict(zip(unused, hiding.message or rng.choices(pool, k=len(unused)), strict=True))
    if hiding.level == "hard" and not hiding.message:
        letters |= _near_misses(hiding, placer.copy(), rng)
    rows = [list(row) for row in empty]
    for (row, column), letter in (letters | taken).items():
        rows[row][column] = letter
    for refills in range(_MOST_REFILLS):
        grid = tuple(map("".join, rows))
        strays = stray_readings(grid, placed, hiding.words, hiding.language.never_in_line)
        if is_forced:
            strays = [
                (word, cells)
                for word, cells in strays
                if word in hiding.words
                or word in hiding.language.never_readable
                or not (hiding.message or all(cell in taken for cell in cells))
            ]
        if not strays:
            return grid, []
        if refills == _MOST_REFILLS // 4:  # The words' own letters are too few to avoid them.
            pool += _usual_letters(hiding.language, pool)
        for _, cells in strays:
            if hiding.message or not (free := [cell for cell in cells if cell not in taken]):
                return grid, cells
            row, column = rng.choice(free)
            rows[row][column] = rng.choice(pool)
    return grid, cells


def _usual_letters(language: Language, own: str) -> str:
    """Return the language's letters by frequency, or none if the words are in another script."""
    tiles = language.alphabet.tiles or dict.fromkeys(language.alphabet.order, 1)
    usual = "".join(x * n for x, n in tiles.items() if language.fold(x) == x)
    return usual if any(letter in usual for letter in own) else ""


def _filler(hiding: Hiding) -> str:
    """Return letters to draw from. They are the words' own, so that no word stands out."""
    own = "".join(hiding.words)
    # A few short words would otherwise fill the grid with the same few letters.
    return own if len(set(own)) >= 12 else own * 12 + _usual_letters(hiding.language, own)[::4]


def _near_misses(hiding: Hiding, placer: Placer, rng: Random) -> dict[Cell, str]:
    """Return letters for unused cells that begin some of the words, and then break off."""
    starts = [w[: min(len(w) - 1, _NEAR_MISS_LETTERS)] for w in hiding.separate if len(w) > 3]
    letters: dict[Cell, str] = {}
    for start in rng.sample(starts, (len(starts) + 2) // 3):
        if position := placer.drop(start):
            letters.update(zip(position.cells(len(start)), start, strict=True))
    return letters


def _with_nested(hiding: Hiding, positions: dict[str, Position]) -> dict[str, Position]:
    def within(host: str, indexes: Iterable[int]) -> Position:
        cells = positions[host].cells(len(host))
        return Position.of([cells[index] for index in indexes])

    return positions | {word: within(*nest) for word, nest in hiding.nests.items()}
