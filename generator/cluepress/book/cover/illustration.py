"""Choose and draw a cover's illustration, which is a puzzle or the user's picture."""

import math
import zlib
from collections import Counter
from functools import partial

from PIL import Image

from cluepress.book.cover.colours import WHITE
from cluepress.book.cover.design import Illustration, heavy_face, is_in_english
from cluepress.book.cover.inks import Inks
from cluepress.book.cover.picture import cmyk_picture, crop_to_area
from cluepress.book.document import Document, Entry
from cluepress.core.diagnostics import Place, Report, fault
from cluepress.core.wording import counted
from cluepress.kinds.capabilities import OnCover
from cluepress.page.artwork import LEAST_SIZE, PAPER, Figure, Palette, question_mark, rect
from cluepress.page.frame import Group, Rotated, Text, walk
from cluepress.page.style import Area

_LEAST_CARD = 72.0  # A smaller puzzle cannot be made out.


def puzzle_illustrations(
    document: Document, number: int | None, inks: Inks
) -> tuple[Illustration, Illustration]:
    """Return the two commonest kinds of puzzle for the front, and the next ones for the back."""
    entries = document.entries
    if number and number > len(entries):
        raise fault(
            f"There is no puzzle {number}: the book has {counted(len(entries), 'puzzle')}.",
            f"Give a number from 1 to {len(entries)}.",
            document.node.at("cover", "puzzle"),
        )
    assert document.book is not None
    kinds = [name for name, _ in Counter(entry.kind.name for entry in entries).most_common()]
    # A specimen depends on the puzzle that it resembles, so each title starts at another puzzle.
    start = zlib.crc32(f"{document.book.title} {document.book.volume}{document.motif}".encode())
    # Specimens are in English, so a book in another language shows its own puzzles, unsolved.
    in_english = is_in_english(document)

    def shown(names: list[str], turn: int) -> Illustration:
        alike = ([entry for entry in entries if entry.kind.name == name] for name in names)
        return _fanned([_puzzle(e[turn % len(e)], entries, inks, in_english) for e in alike])

    back = shown(kinds[2:4] or kinds[-1:], start + 1)
    if number:
        return _puzzle(entries[number - 1], entries, inks, False), back
    return shown(kinds[:2], start), back


def _puzzle(entry: Entry, entries: list[Entry], inks: Inks, as_specimen: bool) -> Illustration:
    style, kind = entry.style, entry.kind
    # Small letters keep the shapes that were chosen for young readers.
    face = style.fonts.bold if style.layout.lowercase else heavy_face(style)
    palette = Palette(inks.dark, inks.marker, face, style.fonts.bold, style)
    if not isinstance(kind, OnCover):
        return Illustration(partial(question_mark, palette))
    if not as_specimen:
        return Illustration(partial(kind.cover_figure, entry.puzzle, palette))
    book = [other.puzzle for other in entries if other.kind is kind]
    return Illustration(partial(kind.specimen, entry.puzzle, book, palette))


def _is_legible(card: Rotated) -> bool:
    """Return whether a puzzle was given room for its letters, at a size that a printer accepts."""
    sizes = [mark.size for _, _, mark in walk(card.marks) if isinstance(mark, Text)]
    return min(sizes, default=0) >= LEAST_SIZE


def _fanned(pieces: list[Illustration]) -> Illustration:
    """Lay one puzzle partly over another, to show that a book has several kinds."""
    if len(pieces) == 1:
        return pieces[0]

    def draw(width: float, height: float) -> Figure:
        longer, shorter = max(width, height), min(width, height)
        # They overlap by a corner if they lie diagonally, and else by little more than a rim.
        side = min(longer * (0.56 if longer < shorter * 1.1 else 0.51), shorter * 0.92)
        across, down = (min(length, side * 1.96) for length in (width, height))
        under = draw_tilted(pieces[1], Area(across - side, 0, side, side), 7)[0]
        over = draw_tilted(pieces[0], Area(0, down - side, side, side), -3)[0]
        if side >= _LEAST_CARD and _is_legible(under) and _is_legible(over):
            return Figure(across, down, [under, over])
        return pieces[0].draw(width, height)

    return Illustration(draw)


def whole_picture(image: Image.Image, place: Place, report: Report) -> Illustration:
    def draw(width: float, height: float) -> Figure:
        scale = min(width / image.width, height / image.height)
        area = Area(0, 0, max(1, image.width * scale), max(1, image.height * scale))
        picture = cmyk_picture(crop_to_area(image, area, WHITE, place, report), area)
        return Figure(area.width, area.height, [picture])

    return Illustration(draw, image.width / image.height)


def draw_tilted(
    piece: Illustration, area: Area, degrees: float = 0, align: float = 0.5
) -> tuple[Rotated, Area]:
    """Draw an illustration tilted in `area`, with a white edge. Return it and its upright area."""
    sine, cosine = abs(math.sin(math.radians(degrees))), math.cos(math.radians(degrees))
    room = min(area.width, area.height * 2.4), min(area.height, area.width * 1.6)
    shrink = min(
        area.width / (room[0] * cosine + room[1] * sine),
        area.height / (room[0] * sine + room[1] * cosine),
    )
    edge = min(room) * 0.016
    width, height, marks = piece.draw(room[0] * shrink - 2 * edge, room[1] * shrink - 2 * edge)
    radius = getattr(marks[0], "radius", -edge) + edge
    if not isinstance(marks[0], Rotated):  # Fanned puzzles have their own edges.
        marks = [rect(-edge, -edge, width + 2 * edge, height + 2 * edge, PAPER, radius), *marks]
    across = width * cosine + height * sine + 2 * edge
    x, y = area.x + (area.width - across) * align + across / 2, area.y + area.height / 2
    turned = Rotated(x, y, degrees, [Group(-width / 2, -height / 2, marks)])
    return turned, Area(x - width / 2, y - height / 2, width, height)
