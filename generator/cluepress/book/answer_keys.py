"""Lay out answer keys under their headings, for loose sheets and bound books alike."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from cluepress.book.document import Entry
from cluepress.core.diagnostics import CluepressError
from cluepress.kinds.puzzle import Puzzle
from cluepress.kinds.registry import kind_of
from cluepress.page.elements import Heading, continuation, title_blocks
from cluepress.page.flow import Band, Block, Page, columns_across, paginate, side_by_side
from cluepress.page.frame import Anchor, Link, Mark
from cluepress.page.style import Style

_KEY_GUTTER = 16


class AnswerKey(NamedTuple):
    """This is one puzzle's answer key, before it is laid out."""

    entry: Entry
    heading: Heading
    scale: float
    anchor: str = ""  # Links to the key point at this name.
    link: str = ""  # Its heading links to this anchor.

    def band(self, width: float, height: float) -> Band:
        """Lay it out under its heading, unbroken if it fits a page."""
        entry, heading, scale, anchor, link = self
        marks: list[Mark] = [Anchor(0, 0, anchor)] if anchor else []
        marks += [Link(0, 0, width, entry.style.sizes.text * 1.5, link)] if link else []
        arguments = heading, scale, width, height, tuple(marks)
        return entry.laid_out(heading.title, _answer_key_band, *arguments)

    def fits(self, width: float) -> bool:
        puzzle, style = self.entry.puzzle, self.entry.style
        least = self.entry.kind.narrowest_key(puzzle, style, key_size(style, self.scale))
        return least is not None and least <= width


def answer_key_rows(
    keys: Sequence[AnswerKey], width: float, height: float, first_height: float
) -> Iterator[tuple[Sequence[AnswerKey], Band]]:
    """Yield the keys in rows, with each row's band. Small keys in a run stand two abreast."""
    half, pitch = columns_across(width, 2, _KEY_GUTTER)
    room = first_height
    for are_small, group in groupby(keys, lambda key: key.fits(half)):
        run = list(group)
        across = 2 if are_small and len(run) > 1 else 1
        for row in (run[start : start + across] for start in range(0, len(run), across)):
            halves = [key.band(half, room) for key in row] if across == 2 else []
            if halves and all(len(band.blocks) == 1 for band in halves):
                block = side_by_side(*((n * pitch, b.blocks[0]) for n, b in enumerate(halves)))
                yield row, Band([block], gap=halves[0].gap)
            else:
                yield from (([key], key.band(width, room)) for key in row)
            room = height


def enlarge_lone_keys(
    pages: Sequence[Page],
    rows: Sequence[tuple[Sequence[AnswerKey], Band]],
    width: float,
    height: float,
) -> None:
    """Lay out again each key that has one of these pages to itself, so that it uses the room."""
    whole = {id(band): row for row, band in rows if len(band.blocks) == 1}
    keyed = {id(band) for _, band in rows}
    for page in pages:
        bands = [band for band, _ in page.parts if id(band) in keyed]
        if len(bands) != 1 or len(row := whole.get(id(bands[0]), ())) != 1:
            continue
        entry = replace(row[0].entry, style=replace(row[0].entry.style, is_lone_key=True))
        room = height - page.height() + bands[0].blocks[0].height
        with suppress(CluepressError):  # The key then stays as it is.
            if len(blocks := row[0]._replace(entry=entry).band(width, room).blocks) == 1:
                page.parts[-1] = bands[0], [list(blocks)]


def key_size(style: Style, scale: float) -> float:
    # Type that is already at its least, as large print is, is never shrunk.
    least = min(style.sizes.text, style.least_size * 1.15)
    return max(style.sizes.text * scale, style.reading_size if style.is_largest_print else least)


def _answer_key_band(
    puzzle: Puzzle,
    style: Style,
    heading: Heading,
    scale: float,
    width: float,
    height: float,
    marks: Sequence[Mark],
) -> Band:
    size = key_size(style, scale)
    title = title_blocks(
        heading, style, min(size * 1.3, size + 3), min(size, style.sizes.text * 1.15), width
    )
    title[0] = title[0].prepended(*marks)
    bands = [Band(title), *kind_of(puzzle).answer_key(puzzle, style, size, width, height)]
    pages = paginate(bands, height, continuation(heading.title, style, width, style.phrases.key))
    # A key that needs several pages fills all but its last, so that it starts on a fresh one.
    blocks = [
        Block(height if page is not pages[-1] else page.height(), cache(page.marks))
        for page in pages
    ]
    return Band(blocks, gap=min(size * 1.8, 20))
