"""Draw a scramble as a picture for a cover: rows of blanks, with a jumble beneath each."""

from collections.abc import Sequence

from cluepress.kinds.scramble.model import Scramble
from cluepress.page.artwork import Figure, Palette, in_turn
from cluepress.page.blanks_figure import Blank, blanks_figure

# Each word has its jumble, and how many of its letters are filled in. The first is picked out.
_SPECIMENS = (
    (("PUZZLE", "ZLEPZU", 6), ("LETTER", "TRELTE", 3), ("SOLVED", "VDEOLS", 0)),
    (("TANGLE", "GLTENA", 6), ("RIDDLE", "DLERID", 3), ("ANSWER", "WREASN", 0)),
)
_WORDS_SHOWN = 3
_JUMBLE_SIZE = 0.6


def _blanks(answer: str, jumble: str, given: int, palette: Palette) -> list[Blank]:
    is_solved = given == len(answer)
    return [
        Blank(answer[n] if n < given else "", palette.style.cased(letter), is_solved)
        for n, letter in enumerate(jumble)
    ]


def cover_figure(puzzle: Scramble, palette: Palette, width: float, height: float) -> Figure:
    """Draw the puzzle's shortest jumbles, with nothing filled in."""
    shortest = sorted(puzzle.words, key=lambda word: (len(word.jumbles), len(word.letters)))
    jumbles = [max(word.jumbles, key=len)[:16] for word in shortest[:_WORDS_SHOWN]]
    words = [_blanks(jumble, jumble, 0, palette) for jumble in jumbles]
    return blanks_figure(words, palette, width, height, _JUMBLE_SIZE)


def specimen(
    like: Scramble, book: Sequence[Scramble], palette: Palette, width: float, height: float
) -> Figure:
    """Draw partly solved words that are not in the book, so that the cover spoils nothing."""
    used = {word.letters for puzzle in book for word in puzzle.words}
    if not like.language.is_bundled:
        return cover_figure(like, palette, width, height)
    for rows in in_turn(_SPECIMENS, like, book):
        if used.isdisjoint(answer for answer, _, _ in rows):
            words = [_blanks(*row, palette) for row in rows]
            return blanks_figure(words, palette, width, height, _JUMBLE_SIZE)
    return cover_figure(like, palette, width, height)
