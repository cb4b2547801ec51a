"""Work out the pages that a puzzle must fit, before its book is made or laid out."""

from dataclasses import dataclass, replace

from cluepress.book.document import Entry
from cluepress.book.margins import RunningHeads, margins_for
from cluepress.book.printers import printer
from cluepress.book.spec import BookSpec
from cluepress.book.tiling import tiles_of
from cluepress.core.diagnostics import CluepressError, Place
from cluepress.kinds.capabilities import FitsPages
from cluepress.kinds.puzzle import Puzzle
from cluepress.page.frame import INCH
from cluepress.page.style import Area, Style

_HALF_SHEET = 49 * INCH * INCH  # A5 and half a sheet of Letter have just under this area.
# No book of spreads has more pages than this for each puzzle, with its key and hints, and besides.
_MOST_PAGES_EACH, _MOST_OTHER_PAGES = 3.5, 20


@dataclass(frozen=True)
class PageSpace:
    """This is a `PageLimit`: one spread, half a sheet, or a share of a page."""

    style: Style
    count: int
    sizes: tuple[tuple[float, float], ...]  # There is one for each margin that the book may get.
    is_strict: bool

    def holds(self, puzzle: Puzzle) -> bool:
        # A book shows a level in the heading, even of a puzzle that states none.
        entry = Entry(
            replace(puzzle, difficulty=puzzle.difficulty or "medium"), self.style, Place()
        )
        kind = entry.kind
        assert isinstance(kind, FitsPages)
        heading = entry.heading(entry.title_in_book(888))  # Its number is not known yet.
        try:
            return all(kind.fits(puzzle, self.style, heading, *s, self.count) for s in self.sizes)
        except CluepressError:
            return False

    def described(self) -> list[object]:
        """Return all that the limit depends on, as data for a digest."""
        return [self.style.frozen(), self.style.bound, self.style.is_mixed, self.count, self.sizes]


def page_limit(
    style: Style, per_page: int | None, book: BookSpec | None, book_style: Style, items: int
) -> PageSpace | None:
    """Return the limit for one of a document's `items`, or None if it may take any pages."""
    layout, (width, height) = style.layout, style.page_size
    share = 1 if layout.facing else per_page or layout.per_page or 1
    if not layout.fit or not (layout.facing or share > 1 or width * height <= _HALF_SHEET):
        return None
    if book and not book.loose_sheets:
        # The book's usual note is not known yet, so room is left for any.
        style = replace(style, bound=True, explained="unknown")
        heads = RunningHeads(book_style, width)
        areas = [
            replace(a, height=a.height - heads.height) for a in _areas(book, book_style, items)
        ]
        foot = heads.foot
    else:
        areas, foot = [style.area], RunningHeads(style, width).foot if layout.facing else 0
    tiles = (tiles_of(share, area)[0] for area in areas)
    sizes = tuple(sorted({(tile.width, tile.height - foot) for tile in tiles}))
    return PageSpace(style, 2 if layout.facing else 1, sizes, is_strict=bool(layout.facing))


def _areas(book: BookSpec, style: Style, items: int) -> set[Area]:
    """Return each area that the book's pages may have, as a thicker book has a wider margin."""
    rules = printer(book.printer) if book.printer else None
    most = int(_MOST_PAGES_EACH * items + _MOST_OTHER_PAGES)
    counts = [most, *(n for n in rules.inside_margins if n <= most)] if rules else [most]
    return {Area.within(style.page_size, margins_for(style, rules, n)) for n in counts}
