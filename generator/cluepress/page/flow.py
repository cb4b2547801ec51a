"""Flow blocks of known height down columns and across pages."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from cluepress.core.diagnostics import CluepressError, fault
from cluepress.page.frame import Group, Mark

_SLACK = 1e-6


@dataclass(slots=True)
class Block:
    """This is content that is never split over pages. Its marks are built only when needed."""

    height: float
    marks: Callable[[], Sequence[Mark]]
    gap: float = 0  # This space goes above it, except at the top of a column.
    stretch: float = 0  # The gap may grow by this much, on a page with room to spare.
    keep: bool = False  # If true, it stays with the next block where the column is tall enough.

    @staticmethod
    def of(height: float, marks: Sequence[Mark], gap: float = 0, stretch: float = 0) -> Block:
        return Block(height, lambda: marks, gap, stretch)

    def prepended(self, *marks: Mark) -> Block:
        """Return a copy with `marks` before its own, so that their text is read first."""
        return replace(self, marks=lambda: [*marks, *self.marks()])

    def appended(self, *marks: Mark) -> Block:
        return replace(self, marks=lambda: [*self.marks(), *marks])


@dataclass(slots=True)
class Band:
    """This is a run of blocks that flows down `columns` columns, which start `pitch` apart."""

    blocks: Sequence[Block]
    columns: int = 1
    pitch: float = 0
    gap: float = 0
    stretch: float = 0
    new_page: bool = False


def _height(column: Sequence[Block], spread: float = 0) -> float:
    gaps = sum(block.gap + block.stretch * spread for block in column[1:])
    return sum(block.height for block in column) + gaps


@dataclass
class Page:
    """This holds the bands on one page, each with the blocks in each of its columns."""

    parts: list[tuple[Band, list[list[Block]]]] = field(default_factory=list)

    def height(self, spread: float = 0) -> float:
        gaps = sum(band.gap + band.stretch * spread for band, _ in self.parts[1:])
        return gaps + sum(max(_height(c, spread) for c in columns) for _, columns in self.parts)

    def marks(self, fill: float = 0) -> list[Mark]:
        """Place the blocks, widening their gaps, as far as they allow, to reach height `fill`."""
        spread = (
            bisect_right(range(1, 65), fill, key=lambda s: self.height(s / 64)) / 64 if fill else 0
        )
        marks: list[Mark] = []
        top = 0.0
        for number, (band, columns) in enumerate(self.parts):
            top += band.gap + band.stretch * spread if number else 0
            for index, column in enumerate(columns):
                y = top
                for position, block in enumerate(column):
                    y += block.gap + block.stretch * spread if position else 0
                    marks.append(Group(index * band.pitch, y, block.marks()))
                    y += block.height
            top += max(_height(column, spread) for column in columns)
        return marks


_Run = tuple[list[Block], float]


def _runs(blocks: Sequence[Block], tallest: float) -> Iterator[_Run]:
    """Yield each group of blocks that must stay together, with its height."""
    run: list[Block] = []
    for number, block in enumerate(blocks, 1):
        run.append(block)
        if not block.keep or number == len(blocks):
            height = _height(run)
            yield from [(run, height)] if height <= tallest else (([b], b.height) for b in run)
            run = []


def _pack(runs: list[_Run], start: int, columns: int, room: float) -> tuple[list[list[Block]], int]:
    """Fill columns with the runs from `start`. Return them, and the index of the next run."""
    packed: list[list[Block]] = []
    for _ in range(columns):
        column: list[Block] = []
        used = 0.0
        while start < len(runs):
            blocks, height = runs[start]
            used += height + (blocks[0].gap if column else 0)
            if used > room + _SLACK:
                break
            column += blocks
            start += 1
        if column:
            packed.append(column)
    return packed, start


def _balanced(runs: list[_Run], start: int, columns: int, room: float) -> list[list[Block]]:
    low, high = 0.0, min(room, sum(h + blocks[0].gap for blocks, h in runs[start:]))
    while columns > 1 and high - low > 0.5:
        middle = (low + high) / 2
        if _pack(runs, start, columns, middle)[1] == len(runs):
            high = middle
        else:
            low = middle
    return _pack(runs, start, columns, high)[0]


def too_small() -> CluepressError:
    return fault(
        "The page is too small for type and blanks of this size.",
        "Use larger `paper` or another `layout`.\nOr make `margins` or `sizes` smaller.",
    )


def paginate(bands: Sequence[Band], height: float, head: Block | None = None) -> list[Page]:
    """Flow the bands over pages `height` tall. `head` tops every page after the first."""
    heading = [(Band([head]), [[head]])] if head else []
    pages = [Page()]
    used = 0.0
    for band in bands:
        tallest = height - (head.height + band.gap if head else 0)
        runs = list(_runs(band.blocks, tallest))
        start, turn = 0, band.new_page
        while start < len(runs):
            gap = band.gap if pages[-1].parts else 0
            room = -1.0 if turn else height - used - gap
            turn = False
            columns, resume = _pack(runs, start, band.columns, room)
            if resume == len(runs):
                columns = _balanced(runs, start, band.columns, room)
            if columns:
                pages[-1].parts.append((band, columns))
                used += gap + max(map(_height, columns))
            elif runs[start][1] > tallest:
                raise too_small()
            if resume < len(runs):
                pages.append(Page(list(heading)))
                used = head.height if head else 0
            start = resume
    return pages


def stacked(bands: Sequence[Band], gap: float = 0) -> Block:
    """Stack the bands into one block, which is never split over pages."""
    page = paginate(bands, float("inf"))[0]
    return Block(page.height(), page.marks, gap)


def side_by_side(*parts: tuple[float, Block], gap: float = 0) -> Block:
    """Join blocks into one, each at its x position, with their tops level."""
    height = max(block.height for _, block in parts)
    return Block(height, lambda: [Group(x, 0, block.marks()) for x, block in parts], gap)


def columns_across(width: float, count: int, gutter: float) -> tuple[float, float]:
    """Return the width of each of `count` columns, and the distance from one start to the next."""
    pitch = (width + gutter) / count
    return pitch - gutter, pitch
