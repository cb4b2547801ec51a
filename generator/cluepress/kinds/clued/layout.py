"""Lay out a quotation puzzle's pages, and find the sizes that a book's puzzles can share."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from statistics import median_low

from cluepress.core.diagnostics import CluepressError
from cluepress.core.wording import counted
from cluepress.kinds.clued.clue_rows import Arrangement
from cluepress.kinds.clued.fitting import Fit, Fitter
from cluepress.kinds.clued.puzzle import QuotationPuzzle
from cluepress.page.elements import Heading
from cluepress.page.frame import Mark
from cluepress.page.quotation import Quotation
from cluepress.page.style import SharedSizes, Style

_Item = tuple[QuotationPuzzle, Style, Heading]
_SMALL = 60  # A puzzle with a longer quotation has a page to itself.
_SAMPLE = 5  # This many of a book's puzzles are fitted to find its usual width of blank.


def lay_out(
    puzzle: QuotationPuzzle, style: Style, heading: Heading, width: float, height: float, pages: int
) -> list[list[Mark]]:
    """Return the marks of each page. The puzzle may use `pages` pages if one would be cramped."""
    fitter = Fitter(puzzle, style, heading, width, height)
    if style.shared and style.layout.facing and fitter.fewest_pages > 2:
        # Looking like the rest of the book is not worth a page that must be turned.
        alone = Fitter(puzzle, replace(style, shared=None), heading, width, height)
        fitter = alone if alone.fewest_pages <= 2 else fitter
    return [page.marks(fill=height) for page in fitter.pages(fitter.best(pages))]


def fits(
    puzzle: QuotationPuzzle, style: Style, heading: Heading, width: float, height: float, pages: int
) -> bool:
    fitter = Fitter(puzzle, style, heading, width, height)
    return fitter.fits(pages, fitter.least)


def least_height(
    puzzle: QuotationPuzzle, style: Style, heading: Heading, width: float
) -> float | None:
    """Return the height of a puzzle that is small enough to share its page."""
    if len(puzzle.quotation.letters) > _SMALL:
        return None
    half = style.area.height / 2
    with suppress(CluepressError):  # It is too tall even to try.
        if (height := Fitter(puzzle, style, heading, width, half).roomy_height()) <= half:
            return height
    return None


def shared_sizes(puzzles: Sequence[_Item], width: float, height: float) -> SharedSizes:
    """Return the usual blank width and arrangement, and the largest type that costs no page."""
    by_length = sorted(puzzles, key=lambda item: -len(item[0].quotation.letters))
    count = min(_SAMPLE, len(by_length))
    sample = (by_length[int((n + 0.5) * len(by_length) / count)] for n in range(count))
    best = [_best(item, width, height) for item in sample]
    usual = tightest = median_low(fit.pitch for fit in best)
    ways = [how for how, _ in Counter(fit.how for fit in best).most_common()]
    how = ways[0]
    # A spread faces no other puzzle, so its book need not follow the most crowded one.
    if not puzzles[0][1].layout.facing:
        how = _suiting_most(ways, by_length, width, height)
    for item in by_length:
        if tightest <= item[1].sizes.cell:
            break
        tightest = _widest(item, width, height, tightest, how)
    return SharedSizes(type_for=tightest, widest=usual, arrangement=how)


def _suiting_most(
    ways: list[Arrangement], puzzles: Sequence[_Item], width: float, height: float
) -> Arrangement:
    """Return the first arrangement that suits every puzzle, or else the one that suits most."""
    unsuited = {}
    for how in ways:  # The list grows, by what suits a puzzle that the others do not.
        unsuited[how] = [item for item in puzzles if not _suits(item, width, height, how)]
        if not unsuited[how]:
            break
        if (other := _best(unsuited[how][0], width, height).how) not in ways:
            ways.append(other)
    return min(unsuited, key=lambda how: len(unsuited[how]))


# These are cached because the editor lays a book out again after each edit.
@lru_cache(maxsize=256)
def _best(item: _Item, width: float, height: float) -> Fit:
    return Fitter(*item, width, height).best()


@lru_cache(maxsize=4096)
def _suits(item: _Item, width: float, height: float, how: Arrangement) -> bool:
    fitter = Fitter(*item, width, height)
    return fitter.suits(how, fitter.least)


@lru_cache(maxsize=2048)
def _widest(item: _Item, width: float, height: float, most: float, how: Arrangement) -> float:
    """Return the widest blank, up to `most`, that adds no page. Use `how` if the puzzle can."""
    fitter, pitch = Fitter(*item, width, height), most
    ways = [how] if _suits(item, width, height, how) else fitter.ways
    while pitch > fitter.least and not any(fitter.suits(way, pitch) for way in ways):
        pitch = max(fitter.least, pitch - 1)
    return pitch


def spread_advice(
    puzzle: QuotationPuzzle, style: Style, heading: Heading, width: float, height: float
) -> str:
    """Return a sentence that says how many of the puzzle's answers would fit on two pages."""

    instructions = Fitter(puzzle, style, heading, width, height).instructions

    def overflows(count: int) -> bool:
        fitter = Fitter(_first_answers(puzzle, count, instructions), style, heading, width, height)
        return not fitter.fits(2, fitter.least)

    count = bisect_left(range(1, len(puzzle.answers)), True, key=overflows)
    if not count:
        return ""
    letters = sum(len(answer.letters) for answer in puzzle.answers[:count])
    total = sum(len(answer.letters) for answer in puzzle.answers)
    whole = f"{total} letters in {len(puzzle.answers)} answers"
    return f"It has {whole}; about {counted(letters, 'letter')} in {count} would fit."


def _first_answers(puzzle: QuotationPuzzle, count: int, instructions: str) -> QuotationPuzzle:
    """Return a cut-down puzzle for measuring, with `count` answers and the cells that they fill."""
    total = sum(len(answer.letters) for answer in puzzle.answers[:count])
    words = [
        word._replace(symbols=kept)
        for word in puzzle.quotation.words
        if (kept := tuple(s for s in word.symbols if 0 < s.number <= total))
    ]
    numbers = iter(range(1, total + 1))
    answers = (
        replace(a, cells=tuple(islice(numbers, len(a.letters)))) for a in puzzle.answers[:count]
    )
    return QuotationPuzzle(
        quotation=Quotation("", tuple(words)),
        answers=tuple(answers),
        word_bank=puzzle.word_bank,
        for_children=puzzle.for_children,
        instructions=instructions,
    )
