"""The sunburst cover has the puzzle rising like a sun over a hill that carries the title.

Pictures stand on the hill.
"""

from typing import NamedTuple

from cluepress.book.cover import front
from cluepress.book.cover.design import Design
from cluepress.book.cover.gallery import Gallery
from cluepress.book.cover.illustration import draw_tilted
from cluepress.book.cover.shapes import burst, layer, plain_back
from cluepress.page.artwork import PAPER, disc, rect
from cluepress.page.frame import Ink, Mark, Rotated
from cluepress.page.style import Area

_RAY = 10  # Each ray is this many degrees wide.


class _Landscape(NamedTuple):
    backdrop: list[Mark]
    words: list[Mark]
    stage: Area  # This is the sky, down to a little below the hill's crest.
    crest: float
    radius: float  # The hill is the top of a circle this large.


def _rays(design: Design, x: float, y: float, inks: tuple[Ink, Ink]) -> list[Mark]:
    """Draw rays from (x, y) as rotated squares, each of which hides most of the one before."""
    reach = design.sheet.width
    return [
        Rotated(x, y, degrees, [rect(0, 0, reach, reach, inks[n % 2])])
        for n, degrees in enumerate(range(135, 405, _RAY))
    ]


def _landscape(design: Design, rays: tuple[Ink, Ink], rim: Ink, share: float) -> _Landscape:
    sheet, inks, unit = design.sheet, design.inks, design.sheet.unit
    badge, area = front.banner(design, sheet.front, (inks.dark, PAPER))
    name, area = front.place_author(design, area)
    height = area.height * front.title_share(design, share)
    words = front.heading(design, area.width, height)
    air = (height - words.height) * 0.2
    y = area.y + area.height - words.height - air
    x, crest, radius = area.x + area.width / 2, y - air - unit * 10, sheet.page_width * 2
    hill = [
        disc(x, crest + radius, radius + unit * 1.4, rim),
        disc(x, crest + radius, radius, inks.background),
    ]
    backdrop = [*_rays(design, x, crest, rays), layer(hill), plain_back(sheet, inks), badge]
    stage = front.between(area, area.y, crest + unit * 6)
    return _Landscape(backdrop, [front.placed(words, area.x, y), name], stage, crest, radius)


def _star(design: Design, x: float, y: float) -> list[Mark]:
    if not design.wording.sticker:
        return []
    size, inks = front.sticker_radius(design), design.inks
    star = [
        *burst(size * 1.12, PAPER),
        *burst(size * 1.03, inks.background),
        layer(front.sticker_words(design, size * 0.9, inks.text)),
    ]
    return [Rotated(x, y, 10, star)]


def draw(design: Design) -> list[Mark]:
    scene = _landscape(design, (design.inks.accent, design.inks.glow), PAPER, 0.42)
    piece, at = draw_tilted(design.on_front, front.beside_sticker(design, scene.stage), -5)
    star = _star(design, *front.sticker_centre(design, scene.stage, at))
    return [*scene.backdrop, piece, *star, *scene.words]


def draw_pictured(design: Design, gallery: Gallery) -> list[Mark]:
    gallery = gallery.on_foot()
    unit, reach = design.sheet.unit, front.sticker_radius(design)
    scene = _landscape(design, (gallery.ground, gallery.glow), design.inks.accent, 0.33)
    stage, middle = scene.stage, scene.stage.x + scene.stage.width / 2
    sky = scene.crest - stage.y
    # A low sky has room for the puzzle only beside the pictures, and a high one above them.
    is_low = sky < stage.width * 0.47
    card = min(sky, stage.width * 0.27) if is_low else min(sky * 0.54, stage.width * 0.44)
    room = Area(stage.x - unit, stage.y, card * (1 if is_low else 1.25), card)
    if is_low:
        large = min(sky * 0.95, stage.width * 0.26)
        row = [(0.03, large), (-0.15, large * 0.5), (0.25, large * 0.62), (0.43, large * 0.45)]
    else:
        large = min(sky * 0.7, sky - reach * 2.15, stage.width * 0.52)
        row = [(0.16, large), (-0.17, large * 0.6), (-0.41, large * 0.48), (0.43, large * 0.42)]
    marks: list[Mark] = []
    for number, (across, size) in enumerate(row):
        x = across * stage.width
        foot = scene.crest + x**2 / (2 * scene.radius) - unit * 1.2
        marks += gallery.standing(number, middle + x, foot, size)
    star = _star(design, stage.x + stage.width - reach * 0.9, stage.y + reach * 0.85)
    piece = draw_tilted(design.on_front, room, -6)[0]
    return [*scene.backdrop, piece, layer(marks), *star, *scene.words]
