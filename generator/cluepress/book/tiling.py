"""Puzzles are placed on pages here, alone or together, before the pages get margins or numbers."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate, groupby
from statistics import fmean

from cluepress.book.document import NumberedEntry, usual_note
from cluepress.book.margins import RunningHeads
from cluepress.content.context import LET_IT_RUN_ON
from cluepress.core.diagnostics import CluepressError, Diagnostic, Remedy, Report
from cluepress.core.parallel import Map
from cluepress.kinds.capabilities import FillsPage
from cluepress.page.frame import DARK, Box, Group, Mark, Text, flush_right, walk
from cluepress.page.phrases import sentences
from cluepress.page.style import Area
from cluepress.page.text import shortened

_GUTTER = 24
_TOO_LONG = "Too long for one spread, so the solver must turn a page."
REFIT = Remedy("Make them all fit, keeping your corrections", command="cluepress redo BOOK --fit")


@dataclass
class Sheet:
    """This holds one page's marks, and the area that each puzzle takes on it."""

    marks: list[Mark] = field(default_factory=list)
    puzzles: list[tuple[NumberedEntry, Area]] = field(default_factory=list)


def tiles_of(count: int, page: Area) -> list[Area]:
    """Divide the page into equal tiles, as few of them spare and as nearly square as can be."""
    width, height = page.width, page.height

    def awkwardness(across: int) -> float:
        down = math.ceil(count / across)
        return abs(math.log(width / across / (height / down))) + 0.5 * (across * down - count)

    across = min(range(1, count + 1), key=awkwardness)
    step_x, step_y = (width + _GUTTER) / across, (height + _GUTTER) / math.ceil(count / across)
    return [
        Area(n % across * step_x, n // across * step_y, step_x - _GUTTER, step_y - _GUTTER)
        for n in range(count)
    ]


def with_shared_sizes(
    puzzles: Sequence[NumberedEntry], width: float, height: float
) -> list[NumberedEntry]:
    """Return a book's puzzles restyled, so that those of one kind and layout share a type size."""
    alike: dict[Hashable, list[NumberedEntry]] = defaultdict(list)
    for puzzle in puzzles:
        alike[puzzle.entry.kind.name, puzzle.entry.style.sizes].append(puzzle)
    sized = []
    for group in alike.values():
        kind = group[0].entry.kind
        note = usual_note([puzzle.entry for puzzle in puzzles], kind.name)
        items = [
            (e.puzzle, replace(e.style, bound=True, explained=note), e.heading(title))
            for _, title, e in group
        ]
        shared = kind.shared_sizes(items, width, height) if isinstance(kind, FillsPage) else None
        for number, title, entry in group:
            style = replace(entry.style, bound=True, explained=note, shared=shared)
            sized.append(NumberedEntry(number, title, replace(entry, style=style)))
    return sorted(sized, key=lambda puzzle: puzzle.number)


def _laid_out(puzzle: NumberedEntry, tile: Area, foot: float, pages: int = 1) -> list[list[Mark]]:
    """Return the marks of each of a puzzle's pages in `tile`, keeping a height of `foot` free."""
    _, title, entry = puzzle
    heading, style, heads = entry.heading(title), entry.style, RunningHeads(entry.style, tile.width)

    def above(foot: float) -> list[list[Mark]]:
        height = tile.height - foot
        return entry.laid_out(title, entry.kind.lay_out, heading, tile.width, height, pages)

    laid = above(foot)
    if len(laid) == 1 or not style.phrases.continues:
        return laid
    *continued, last = laid if foot else above(heads.foot)
    face, size = style.fonts.regular, min(heads.size, foot or heads.size)
    text = shortened(style.phrases.continues, face, size, tile.width)
    note = flush_right(tile.width, tile.height - size * 0.35, text, face, size, DARK)
    return [*([*marks, note] for marks in continued), last]


def _sheets(puzzle: NumberedEntry, tile: Area, pages: list[list[Mark]]) -> list[Sheet]:
    return [Sheet([Group(tile.x, tile.y, marks)], [(puzzle, tile)]) for marks in pages]


def spread_out(puzzle: NumberedEntry, tile: Area, foot: float, pages: int = 1) -> list[Sheet]:
    """Lay out one puzzle in `tile` on as many pages as it needs, leaving `foot` free beneath."""
    return _sheets(puzzle, tile, _laid_out(puzzle, tile, foot, pages))


def puzzle_sheets(
    puzzles: Sequence[NumberedEntry], page: Area, foot: float, report: Report, map_fn: Map
) -> list[list[Sheet]]:
    """Return runs of sheets that belong together: one puzzle's pages, or a page of several."""
    runs: list[list[Sheet]] = []
    for wanted, group in groupby(puzzles, lambda puzzle: puzzle.entry.per_page):
        alike, count, shared = list(group), wanted or 1, []
        while count > 1 and not (shared := _shared_sheets(alike, tiles_of(count, page), foot)):
            count -= 1
        if wanted and count < wanted:
            message = f"{wanted} of these puzzles do not fit on a page, so each page holds {count}."
            report.warn(alike[0].entry.place, message, "Use larger `paper` or lower `per_page`.")
        if shared:
            runs += [[sheet] for sheet in shared]
            continue
        stacks = (
            [[(p, page)] for p in alike] if wanted or not alike[1:] else _stacks(alike, page, foot)
        )
        alone = [stack[0][0] for stack in stacks if len(stack) == 1]
        laid = iter(map_fn(partial(_laid_out, tile=page, foot=foot), alone))
        for stack in stacks:
            members, tiles = zip(*stack, strict=True)
            if len(stack) > 1:
                apart = (spread_out(member, page, foot) for member in members)
                shared = _shared_sheets(members, tiles, foot)
                is_good = shared and not any(_shrinks(*each, page, foot) for each in stack)
                runs += [shared] if is_good else apart
                continue
            runs.append(_sheets(members[0], page, next(laid)))
            if len(runs[-1]) > 2 and members[0].entry.style.layout.facing:
                height = page.height - (foot or RunningHeads(members[0].entry.style, 0).foot)
                _report_length(members[0], len(runs[-1]), page.width, height, report)
    return runs


def _stacks(
    puzzles: Sequence[NumberedEntry], page: Area, foot: float
) -> list[list[tuple[NumberedEntry, Area]]]:
    """Put small puzzles above each other, as many on each page as fit, sharing its spare room."""
    groups: list[list[tuple[NumberedEntry, float]]] = []
    on_page: set[str] = set()
    for puzzle in puzzles:
        _, title, entry = puzzle
        least = entry.kind.least_height(entry.puzzle, entry.style, entry.heading(title), page.width)
        # Each sheet of a class set goes to another pupil.
        is_alone = least is None or entry.puzzle.class_version
        need = (page.height if is_alone else min(page.height, (least or 0) + foot + 1)) + _GUTTER
        # One puzzle's list of words would be the answers to another on the same page.
        words = set() if is_alone else entry.kind.uses(entry.puzzle).words
        is_full = not groups or sum(h for _, h in groups[-1]) + need > page.height + _GUTTER
        # Loose sheets of different kinds are handed out apart.
        is_apart = groups and not entry.style.bound and groups[-1][0][0].entry.kind != entry.kind
        if is_full or is_apart or words & on_page:
            groups.append([])
            on_page = set()
        on_page |= words
        groups[-1].append((puzzle, need))
    stacks = []
    for group in groups:
        scale = (page.height + _GUTTER) / sum(need for _, need in group)
        tops = accumulate((need * scale for _, need in group), initial=0.0)
        pairs = zip(group, tops, strict=False)
        stacks.append(
            [(p, Area(0, y, page.width, need * scale - _GUTTER)) for (p, need), y in pairs]
        )
    return stacks


def _shrinks(puzzle: NumberedEntry, tile: Area, page: Area, foot: float) -> bool:
    """Return whether a puzzle in large print has smaller type or boxes in `tile` than alone."""

    def sizes(area: Area) -> tuple[float, float]:
        marks = [mark for laid in _laid_out(puzzle, area, foot) for *_, mark in walk(laid)]
        texts = [mark.size for mark in marks if isinstance(mark, Text) for _ in mark.text]
        return fmean(texts), sum(mark.height for mark in marks if isinstance(mark, Box))

    if not puzzle.entry.style.is_large_print:
        return False
    return any(here < alone - 0.01 for here, alone in zip(sizes(tile), sizes(page), strict=True))


def _report_length(
    puzzle: NumberedEntry, pages: int, width: float, height: float, report: Report
) -> None:
    _, title, entry = puzzle
    kind, advice = entry.kind, ""
    if isinstance(kind, FillsPage):
        advice = kind.spread_advice(entry.puzzle, entry.style, entry.heading(title), width, height)
    message = f"“{title}” takes {pages} pages, so it is too long for one spread."
    hint = "Shorten the puzzle or its clues, have it made again, or use larger `paper`."
    found = Diagnostic(
        "error" if entry.must_fit else "warning",
        sentences(message, advice),
        "The puzzles are locked, so none has changed." if entry.must_fit else hint,
        _generic_message=_TOO_LONG,
        _about=entry.puzzle,
    )
    report.add(
        found.offering([REFIT] * entry.can_refit + [LET_IT_RUN_ON] * entry.must_fit).at(entry.place)
    )


def _shared_sheets(
    puzzles: Sequence[NumberedEntry], tiles: Sequence[Area], foot: float
) -> list[Sheet]:
    """Return pages with a puzzle in each tile, or none if some puzzle needs more room."""
    sheets: list[Sheet] = []
    for index, puzzle in enumerate(puzzles):
        try:
            first, *more = spread_out(puzzle, tiles[index % len(tiles)], foot)
        except CluepressError:
            return []
        if more:
            return []
        if index % len(tiles) == 0:
            sheets.append(Sheet())
        sheets[-1].marks += first.marks
        sheets[-1].puzzles += first.puzzles
    return sheets
