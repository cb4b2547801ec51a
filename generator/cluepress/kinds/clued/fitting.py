"""Fit a quotation and its clues on the fewest pages, and then with the widest blanks.

For each way of arranging the clues, a binary search finds the widest blanks that still fit.
"""

from bisect import bisect_left
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from cluepress.core.caching import cached_method
from cluepress.core.diagnostics import CluepressError
from cluepress.kinds.clued.clue_rows import Arrangement, ClueRows, Measured
from cluepress.kinds.clued.puzzle import QuotationPuzzle
from cluepress.page.blanks import Blanks
from cluepress.page.elements import Heading, continuation, header, in_columns
from cluepress.page.flow import Band, Block, Page, paginate, too_small
from cluepress.page.frame import MID, Line
from cluepress.page.quotation_rows import quote_band
from cluepress.page.style import Style
from cluepress.page.text import Span, paragraph

_NEVER = float("inf")
_APART = 8.0  # Giving the clues their own page is worth this many points of blank width.
_ROOMY = 4.0  # Blanks this much wider than the narrowest are comfortable to write on.
_CHILDS, _CHILDS_ON_SHARED_PAGE = 24.0, 20.0  # These are the narrowest blanks for a child.


class Fit(NamedTuple):
    score: float
    pitch: float
    how: Arrangement
    apart: bool  # If true, the clues start on a new page.


class Fitter:
    """Search for one puzzle's best layout, over each blank width (pitch) and clue arrangement."""

    def __init__(
        self, puzzle: QuotationPuzzle, style: Style, heading: Heading, width: float, height: float
    ) -> None:
        self.puzzle, self.style, self.width, self.height = puzzle, style, width, height
        self.measured = Measured.of(puzzle, style)
        self.layout = layout = style.layout
        brief = puzzle.brief_instructions(style.phrases, style.explained)
        brief = puzzle.reminder(style.phrases, brief) if style.is_mixed else brief
        self.instructions = brief if style.bound else puzzle.printed_instructions(style.phrases)
        self.top = header(heading, self.instructions, style, width)
        self.head = continuation(heading.title, style, width)
        self.least = _least_pitch(puzzle, style)
        widest = style.shared.widest if style.shared else style.sizes.max_cell
        self.pitches = _steps(self.least, widest)
        counts = [layout.columns] if layout.columns else [2, 3, 1, 4]
        self.ways = [Arrangement(count, beside) for count in counts for beside in (False, True)]
        if layout.facing and 1 in counts:
            self.ways.insert(0, Arrangement(1, beside=True, staggered=True))
        self.usual = style.shared.arrangement if style.shared else None
        self.ways.sort(key=lambda how: how != self.usual)

    @cached_method
    def _above(self, pitch: float) -> list[Band]:
        puzzle, style, blanks = self.puzzle, self.style, Blanks.of(self.style, pitch)
        quote = quote_band(self.measured.quote, blanks, self.width)
        return [self.top, quote, *_word_bank(puzzle, style, blanks.clue_size, self.width)]

    @cached_method
    def _above_pages(self, pitch: float) -> list[Page]:
        return paginate(self._above(pitch), self.height, self.head)

    @cached_method
    def _rows(self, how: Arrangement, pitch: float) -> ClueRows:
        return ClueRows(self.measured, Blanks.of(self.style, pitch), self.width, how)

    @cached_method
    def _flowed(self, how: Arrangement, pitch: float, apart: bool) -> list[Page]:
        """Return the puzzle's pages at this pitch and arrangement, or [] if it cannot be set so."""
        rows = self._rows(how, pitch)
        plainest = Arrangement(self.layout.columns or 1, beside=False)
        forced = pitch == self.least and how == plainest
        if not (rows.is_legible or (forced and rows.is_possible)):
            return []
        try:
            clues = replace(rows.band(), new_page=apart)
            return paginate([*self._above(pitch), clues], self.height, self.head)
        except CluepressError:
            if forced and how.columns == 1:
                raise
            return []

    def _page_count(self, how: Arrangement, pitch: float, apart: bool = False) -> float:
        return len(self._flowed(how, pitch, apart)) or _NEVER

    def _overflows(self, how: Arrangement, pitch: float, pages: int, apart: bool = False) -> bool:
        rows = self._rows(how, pitch)
        # Most tries are far too tall for one page, which shows without flowing them.
        if pages == 1 and rows.is_legible and rows.is_taller_than(self._room_below(pitch)):
            return True
        return self._page_count(how, pitch, apart) > pages

    @cached_method
    def _room_below(self, pitch: float) -> float:
        """Return the height that is left under the quotation on the first page."""
        try:
            return self.height - self._above_pages(pitch)[0].height()
        except CluepressError:
            return self.height

    def fits(self, pages: int, pitch: float) -> bool:
        return not all(self._overflows(how, pitch, pages) for how in self.ways)

    def suits(self, how: Arrangement, pitch: float) -> bool:
        """Return whether this arrangement, at this pitch, costs the puzzle no page."""
        if how not in self.ways:
            return False
        return not (
            self._overflows(how, pitch, 1) and self._overflows(how, pitch, self.fewest_pages)
        )

    def roomy_height(self) -> float:
        """Return the least height that holds the puzzle with roomy blanks, on one tall page."""
        pitch = self.least + _ROOMY
        ways = [how for how in self.ways if self._rows(how, pitch).is_legible]
        tidy = [how for how in ways if not self._rows(how, pitch).untidiness]
        flowed = (self._flowed(how, pitch, False) for how in tidy or ways)
        return min((pages[0].height() for pages in flowed if len(pages) == 1), default=_NEVER)

    @cached_property
    def fewest_pages(self) -> int:
        if self.fits(1, self.least):
            return 1
        self._above(self.least)  # This raises the reason if the quotation cannot be set at all.
        fewest = min(self._page_count(how, self.least) for how in self.ways)
        if fewest == _NEVER:
            raise too_small()
        return int(fewest)

    def _score(self, how: Arrangement, pitch: float) -> float:
        """Score a layout. Wide blanks count most, and answers or words that wrap lose points."""
        cramped = max(0.0, self.least + 2 - pitch)
        # Roomier blanks are not worth a quotation parted over pages, or a word over lines.
        longest = max(len(word.symbols) for word in self.puzzle.quotation.words)
        cuts_word = self.layout.style == "blanks" and longest * pitch > self.width
        parted = self.style.sizes.max_cell * (len(self._above_pages(pitch)) - 1 + cuts_word / 3)
        untidiness = 1.3 * pitch * self._rows(how, pitch).untidiness
        if self.layout.facing:
            # Coming back from the other page, the eye finds its place best in plain rows.
            untidiness = 2 * untidiness + 8 * (not how.beside)
            # On a narrow page most staggered rows are out of line, so they are a last resort.
            untidiness += 3 * _APART * self._rows(how, pitch).is_narrow
        return pitch - cramped - parted - untidiness - 0.1 * (how.columns - 1)

    def _improved(self, best: Fit, how: Arrangement, pages: int, apart: bool) -> Fit:
        """Return the best fit with this arrangement of clues, or `best` if none scores higher."""
        bonus = _APART * apart

        def overflows(pitch: float) -> bool:
            return self._overflows(how, pitch, pages, apart)

        # No size appeals more than its own pitch, so most need not be tried.
        pitches = [p for p in self.pitches if p + bonus - 0.1 * (how.columns - 1) > best.score]
        if not pitches or not self._rows(how, pitches[0]).is_possible:
            return best
        # In a book, most puzzles fit at the widest that they are allowed.
        if not self.style.shared or overflows(pitches[-1]):
            if overflows(pitches[0]):
                return best
            pitches = pitches[: bisect_left(pitches, True, lo=1, key=overflows)]
        for pitch in reversed(pitches):
            if pitch + bonus <= best.score:
                break
            score = self._score(how, pitch) + bonus
            if score > best.score and not overflows(pitch):
                best = Fit(score, pitch, how, apart)
        return best

    def best(self, pages: int = 1) -> Fit:
        """Return the highest-scoring fit. It may use `pages` pages if one would be cramped."""
        pages = 1 if pages > 1 and self.fits(1, self.least + _ROOMY) else pages
        allowed = max(pages, self.fewest_pages)
        is_spread = allowed == 2 and (self.layout.facing or pages == 2)
        best = Fit(-_NEVER, self.least, self.ways[0], False)
        is_like_book = self.ways[0] == self.usual and self.suits(self.ways[0], self.least)
        for apart in (True, False) if is_spread else (False,):
            for how in self.ways[:1] if is_like_book else self.ways:
                best = self._improved(best, how, allowed, apart)
        return best

    def pages(self, fit: Fit) -> list[Page]:
        if not fit.apart:
            return self._flowed(fit.how, fit.pitch, fit.apart)
        # With a page to itself, the quotation need not be as small as the clues.
        larger = _steps(fit.pitch, self.style.sizes.max_cell)
        pitch = larger[bisect_left(larger, True, lo=1, key=self._overflows_alone) - 1]
        clues = replace(self._rows(fit.how, fit.pitch).band(), new_page=True)
        return paginate([*self._above(pitch), clues], self.height, self.head)

    def _overflows_alone(self, pitch: float) -> bool:
        try:
            return len(self._above_pages(pitch)) > 1
        except CluepressError:
            return True


def _least_pitch(puzzle: QuotationPuzzle, style: Style) -> float:
    """Return the narrowest blank. A child's is wider, unless the user has set the width."""
    sizes = style.sizes
    if not puzzle.for_children or "cell" in style.own.get("sizes", ()):
        return sizes.cell
    is_shared = (puzzle.per_page or style.layout.per_page or 1) > 1
    return max(sizes.cell, min(sizes.max_cell, _CHILDS_ON_SHARED_PAGE if is_shared else _CHILDS))


def _steps(least: float, most: float) -> list[float]:
    return [least + step for step in range(int(max(0, most - least)) + 1)]


def _word_bank(puzzle: QuotationPuzzle, style: Style, size: float, width: float) -> list[Band]:
    if not puzzle.word_bank:
        return []
    rule = Block(2, lambda: [Line(0, 1, width, ink=MID)], keep=True)
    title = Span(style.phrases.word_bank, style.fonts.bold)
    name = paragraph([title], size, width, keep=True)
    words = [[Span(style.cased(word), style.fonts.regular)] for word in puzzle.alphabetical]
    return [
        Band([*name, rule], gap=size, stretch=size),
        in_columns(words, size, width),
        Band([rule], gap=size * 0.3),
    ]
