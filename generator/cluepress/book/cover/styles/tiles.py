"""The tiles cover spells the title in letter tiles, above a shelf with the puzzle on it.

Pictures are on blocks, which are stacked round the puzzle.
"""

import math
from functools import partial

from cluepress.book.cover import front
from cluepress.book.cover.design import Design
from cluepress.book.cover.gallery import Gallery
from cluepress.book.cover.illustration import draw_tilted
from cluepress.book.cover.lettering import line_breaks
from cluepress.book.cover.shapes import layer
from cluepress.page.artwork import PAPER, centred_caps, rect
from cluepress.page.flow import Block
from cluepress.page.frame import Ink, Mark, Rotated
from cluepress.page.style import Area

_TILE_HEIGHT, _ROW = 1.24, 1.42  # These are multiples of the distance from tile to tile.
_SPACE = 0.4
_LEAST_PITCH = 6.5  # Tiles under this many units wide cannot be read in a thumbnail.


def _tile(design: Design, text: str, width: float, height: float, fill: Ink) -> list[Mark]:
    """Draw one letter tile with its shadow, centred on the origin."""
    face, dark, radius = design.display, design.inks.dark, height * 0.13
    size = min(height * 0.84, width * 0.88 / face.width(text, 1))
    return [
        rect(-width / 2, -height * 0.42, width, height, dark, radius),
        rect(-width / 2, -height / 2, width, height, fill, radius),
        centred_caps(0, 0, text, face, size, dark),
    ]


def _spelled(design: Design, title: str, width: float, height: float) -> Block | None:
    """Spell the title with a tile for each letter, or for each word if those would be too small."""
    face, inks, unit = design.display, design.inks, design.sheet.unit

    def pieces(line: str, by_word: bool) -> list[tuple[str, float]]:
        if by_word:
            return [(word, face.width(word, 1.04) + 0.55) for word in line.split(" ")]
        return [(letter, _SPACE if letter == " " else 1) for letter in line]

    def length(line: str, by_word: bool) -> float:
        return sum(advance for _, advance in pieces(line, by_word))

    def pitch_of(lines: list[str], by_word: bool) -> float:
        longest = max(length(line, by_word) for line in lines)
        return min(width / longest, height / (len(lines) * _ROW), unit * 24)

    for by_word, least in ((False, unit * _LEAST_PITCH), (True, 14)):
        lines = max(line_breaks(title.split(" ")), key=partial(pitch_of, by_word=by_word))
        if (pitch := pitch_of(lines, by_word)) >= least:
            break
    else:
        return None
    marks: list[Mark] = []
    for row, line in enumerate(lines):
        x, y = (width - length(line, by_word) * pitch) / 2, (row + 0.47) * _ROW * pitch
        fill = inks.marker if row % 2 and inks.marker != inks.background else PAPER
        for text, advance in pieces(line, by_word):
            if text != " ":
                tile = _tile(design, text, (advance - 0.08) * pitch, pitch * _TILE_HEIGHT, fill)
                degrees = math.sin(len(marks) * 2.4 + 4) * 3.5 / advance
                marks.append(Rotated(x + advance * pitch / 2, y, degrees, tile))
            x += advance * pitch
    return Block.of(len(lines) * _ROW * pitch, marks)


def _squared_paper(design: Design) -> list[Mark]:
    sheet, inks = design.sheet, design.inks
    step, weight = sheet.unit * 6.25, sheet.unit * 0.35
    xs, ys = (range(int(side / step) + 1) for side in (sheet.width, sheet.height))
    paper: list[Mark] = [rect(n * step, 0, weight, sheet.height, inks.ripple) for n in xs]
    return paper + [rect(0, n * step, sheet.width, weight, inks.ripple) for n in ys]


def _shelf(design: Design, top: float) -> Mark:
    whole, unit, inks = design.sheet.whole_front, design.sheet.unit, design.inks
    edge = rect(whole.x, top, whole.width, unit * 1.2, inks.dark)
    return layer([edge, rect(whole.x, top + unit, whole.width, whole.height - top, inks.accent)])


def _count_tile(design: Design, radius: float) -> list[Mark]:
    side, dark = radius * 1.75, design.inks.dark
    return [
        rect(-side / 2, -side / 2, side, side, PAPER, side * 0.15),
        rect(-side * 0.465, -side * 0.465, side * 0.93, side * 0.93, dark, side * 0.12),
        *front.sticker_words(design, radius, PAPER),
    ]


def draw(design: Design) -> list[Mark]:
    sheet, inks, unit = design.sheet, design.inks, design.sheet.unit
    words = partial(front.heading, design, setter=partial(_spelled, design))
    badge, area = front.banner(design, sheet.front)
    name = front.author(design, area.width, ink=inks.on_accent)
    y = area.y + area.height - name.height
    heading, stage = front.place_heading(
        design, front.between(area, area.y, y - unit * (6 if sheet.is_wide else 3)), words, 0.54
    )
    piece, at = draw_tilted(design.on_front, front.beside_sticker(design, stage), 3)
    top = y - unit * 2.5 if sheet.is_wide else at.y + at.height * 0.5
    marks = [*_squared_paper(design), _shelf(design, top), badge, heading, piece]
    marks.append(front.placed(name, area.x, y))
    if design.wording.sticker:
        tile = _count_tile(design, front.sticker_radius(design))
        marks.append(Rotated(*front.sticker_centre(design, stage, at), 10, tile))
    return marks


def _blocks(design: Design, gallery: Gallery, stage: Area) -> list[Mark]:
    """Stack blocks on the floor of `stage`. The puzzle and the first picture each take four."""
    # A low stage has two rows, if that leaves a column at each side for the small blocks.
    rows = 2 if stage.width >= stage.height * 2.2 else 3
    pitch = min(stage.width / (4 if rows == 3 else 6), stage.height / rows)
    columns = min(6, int(stage.width / pitch + 0.01))
    left, floor = stage.x + (stage.width - columns * pitch) / 2, stage.y + stage.height
    first = (columns - 4) // 2
    cells = ((column, row) for row in reversed(range(rows)) for column in reversed(range(columns)))
    small = [(c, row) for c, row in cells if row == 2 or not first <= c < first + 4]

    def placed(column: int, row: int, span: int, marks: list[Mark]) -> Mark:
        x, y = left + (column + span / 2) * pitch, floor - (row + span / 2) * pitch
        return Rotated(x, y, math.sin(column * 2.4 + row) * 2.5 / span**2, marks)

    def block(span: int) -> list[Mark]:
        side, radius = (span - 0.09) * pitch, pitch * 0.12
        return [
            rect(-side / 2, pitch * 0.06 - side / 2, side, side, design.inks.dark, radius),
            rect(-side / 2, -side / 2, side, side, gallery.ground, radius),
        ]

    piece = draw_tilted(design.on_front, Area(-0.88 * pitch, -0.88 * pitch, *[1.76 * pitch] * 2))[0]
    marks = [
        placed(first, 0, 2, [*block(2), *gallery.centred(0, 0, 0, pitch * 1.7)]),
        placed(first + 2, 0, 2, [*block(2), piece]),
    ]
    count = (
        [placed(*small.pop(0), 1, _count_tile(design, max(32, pitch * 0.54)))]
        if design.wording.sticker
        else []
    )
    for number, (column, row) in enumerate(small, 1):
        marks.append(
            placed(column, row, 1, [*block(1), *gallery.centred(number, 0, 0, pitch * 0.8)])
        )
    return [*marks, *count]


def draw_pictured(design: Design, gallery: Gallery) -> list[Mark]:
    sheet, unit = design.sheet, design.sheet.unit
    words = partial(front.heading, design, setter=partial(_spelled, design))
    badge, area = front.banner(design, sheet.front)
    name = front.author(design, area.width, ink=design.inks.on_accent)
    y = area.y + area.height - name.height
    floor = y - unit * 3.5
    heading, stage = front.place_heading(design, front.between(area, area.y, floor), words, 0.39)
    backdrop = [*_squared_paper(design), _shelf(design, floor), badge]
    return [*backdrop, heading, *_blocks(design, gallery, stage), front.placed(name, area.x, y)]
