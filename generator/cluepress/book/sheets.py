"""Lay out loose sheets: the puzzles, and then their answer keys in the largest type that fits."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain, groupby

from cluepress.book.answer_keys import AnswerKey, answer_key_rows, enlarge_lone_keys
from cluepress.book.document import Document, NumberedEntry, Selection
from cluepress.book.tiling import puzzle_sheets
from cluepress.core.diagnostics import CluepressError, Report
from cluepress.core.parallel import Map
from cluepress.page.elements import Heading
from cluepress.page.flow import Page, paginate
from cluepress.page.frame import Frame, Group
from cluepress.page.style import Area

_ANSWER_KEY_SCALES = (1.45, 1.3, 1.15, 1.0, 0.9)


def _largest_answer_keys(flow: Callable[[float], list[Page]], count: int) -> list[Page]:
    """Return the answer keys' pages in the largest type that does not take another page."""
    usual = flow(1.0)
    if len(usual) > 3:
        return usual
    # Small type is worth it only to keep a key from spilling off its own page.
    pages = len(flow(_ANSWER_KEY_SCALES[-1])) if count == 1 else len(usual)
    for scale in _ANSWER_KEY_SCALES:
        with suppress(CluepressError):
            if len(flowed := flow(scale)) <= pages:
                return flowed
    return usual


def _answer_key_pages(puzzles: list[NumberedEntry], area: Area) -> list[Page]:
    def flow(scale: float) -> list[Page]:
        keys = []
        for _, title, entry in puzzles:
            heading = Heading(title, entry.style.phrases.key)
            growth = scale if entry.style.sizes.text < 14 else min(scale, 1)
            keys.append(AnswerKey(entry, heading, growth))
        rows = list(answer_key_rows(keys, area.width, area.height, area.height))
        pages = paginate([band for _, band in rows], area.height)
        enlarge_lone_keys(pages, rows, area.width, area.height)
        return pages

    return _largest_answer_keys(flow, len(puzzles))


def loose_frames(
    document: Document, selection: Selection, report: Report, map_fn: Map = map
) -> list[Frame]:
    """Lay out each puzzle on its own paper size, followed by the answer keys."""
    puzzles: list[Frame] = []
    answer_keys: list[Frame] = []
    for ((width, height), area), group in groupby(
        document.numbered(), lambda p: (p.entry.style.page_size, p.entry.style.area)
    ):
        alike = list(group)
        if selection.puzzles:
            runs = puzzle_sheets(alike, Area(0, 0, area.width, area.height), 0, report, map_fn)
            for sheet in chain.from_iterable(runs):
                numbers = tuple(puzzle.number for puzzle, _ in sheet.puzzles)
                marks = [Group(area.x, area.y, sheet.marks)]
                puzzles.append(Frame(width, height, marks, puzzles=numbers))
        if selection.answer_keys:
            for page in _answer_key_pages(alike, area):
                answer_keys.append(Frame(width, height, [Group(area.x, area.y, page.marks())]))
    return puzzles + answer_keys
