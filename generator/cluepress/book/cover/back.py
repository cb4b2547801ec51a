"""Draw the back cover: headline, blurb, highlights, a second puzzle and room for the barcode."""

from functools import partial

from cluepress.book.cover.barcode import barcode_marks
from cluepress.book.cover.design import Design
from cluepress.book.cover.gallery import Gallery, from_middle
from cluepress.book.cover.illustration import draw_tilted
from cluepress.book.cover.inks import BLACK_INK
from cluepress.book.cover.lettering import fit_text, in_capitals, largest_fitting, too_long
from cluepress.core.diagnostics import fault
from cluepress.page.artwork import LEAST_SIZE, PAPER, disc, rect
from cluepress.page.flow import Band, Block, stacked
from cluepress.page.frame import Group, Mark, Polyline
from cluepress.page.style import Area
from cluepress.page.text import UNBROKEN, Span, has_list, paragraph, prose

_LEAST_BLURB = 8.0
_LEAST_MOTIF = 95.0


def _blurb_card(design: Design, size: float, width: float) -> Block:
    text, pad = design.book.blurb, min(design.sheet.unit * 5, size * 1.5)
    align, measure = 0.5 if len(text) < 220 and not has_list(text) else 0, width - 2 * pad
    lines = prose(
        text, design.fonts, size, measure, align, ink=BLACK_INK, spacing=0.6, leading=1.32
    )
    body = stacked([Band(lines)])
    height = body.height + 2 * pad
    card = rect(0, 0, width, height, PAPER, design.sheet.unit * 2.4)
    return Block(height, lambda: [card, Group(pad, pad, body.marks())])


def _ticked_list(design: Design, width: float, size: float) -> Block:
    inks, indent = design.inks, size * 1.75
    tick = tuple((x * size, y * size) for x, y in ((0.33, 0.63), (0.53, 0.83), (0.88, 0.4)))
    bullet = (
        disc(size * 0.6, size * 0.6, size * 0.6, inks.accent),
        Polyline(0, 0, tick, size * 0.15, inks.on_accent),
    )
    rows = []
    for text in design.wording.highlights:
        if any(design.fonts.bold.width(name, size) > width - indent for name in text.split(" ")):
            text = text.replace(UNBROKEN, " ")  # A name breaks at its space, and not in a word.
        lines = paragraph(
            [Span(text, design.fonts.bold, inks.text)], size, width - indent, x=indent
        )
        rows.append(Band([stacked([Band(lines)]).prepended(*bullet)], gap=size * 0.7))
    return stacked(rows)


def _selling_points(design: Design, area: Area) -> list[Mark]:
    """Draw the list of highlights, with a puzzle beside it if there is room."""
    unit, marks = design.sheet.unit, list[Mark]()
    has_list, width = bool(design.wording.highlights), area.width
    if area.height >= _LEAST_MOTIF:
        beside = min(area.width * 0.54, area.height * 1.3) if has_list else area.width
        marks.append(draw_tilted(design.on_back, Area(area.x, area.y, beside, area.height), 4)[0])
        width -= beside + unit * 4
    if has_list:
        points = largest_fitting(partial(_ticked_list, design, width), unit * 3.7, area.height)
        if points is None:
            raise too_long("list of highlights", design.place("cover", "highlights"))
        y = area.y + (area.height - points.height) / 2
        marks.append(Group(area.x + area.width - width, y, points.marks()))
    return marks


def _headline(design: Design, area: Area) -> Block:
    text, face, unit = design.wording.headline, design.display, design.sheet.unit
    text = in_capitals(text, design) if design.capitals and len(text) <= 60 else text
    headline = fit_text(text, face, design.inks.emphasis, unit * 8, area.width, area.height * 0.16)
    if headline is None:
        name = "headline" if design.book.cover.headline else "title"
        path = ("cover", name) if name == "headline" else (name,)
        raise too_long(name, design.place(*path))
    return headline


def _blurb(design: Design, width: float, room: float) -> Block:
    """Fit the blurb in `room`. It shrinks to leave space for the puzzle, but stays readable."""
    unit, least_text = design.sheet.unit, design.document.style.sizes.text
    for_list = len(design.wording.highlights) * max(18, unit * 4.6)
    card_at = partial(_blurb_card, design, width=width)
    for spared, least in (
        (max(for_list, unit * 38, _LEAST_MOTIF), max(11, least_text, unit * 2.3)),
        (max(for_list, _LEAST_MOTIF), max(11, least_text)),
        (for_list, _LEAST_BLURB),
    ):
        if card := largest_fitting(card_at, unit * 3.7, room - spared, least):
            return card
    share = max(0, room - for_list) / card_at(_LEAST_BLURB).height
    fits = int(len(design.book.blurb) * share * 0.09) * 10
    raise fault(
        f"The blurb is too long for the back cover, even in {_LEAST_BLURB:g} pt type.",
        f"Cut it from {len(design.book.blurb):,} characters to about {fits:,}.",
        design.place("blurb"),
    )


def _roundels(gallery: Gallery, area: Area) -> list[Mark]:
    """Draw a row of pictures in circles, as tall as `area`."""
    radius, marks = area.height / 2, list[Mark]()
    count = int(area.width / (radius * 2.25))
    for index in range(count):
        x, y = area.x + area.width / 2 + (index - (count - 1) / 2) * radius * 2.3, area.y + radius
        marks.append(disc(x, y, radius, gallery.ground))
        marks += gallery.centred(from_middle(index, count), x, y, radius * 1.4)
    return marks


def back_marks(design: Design) -> list[Mark]:
    sheet, area, book, inks = design.sheet, design.sheet.back, design.book, design.inks
    gap, barcode = sheet.unit * 4, sheet.barcode
    headline = _headline(design, area)
    marks: list[Mark] = [Group(area.x, area.y, headline.marks())]
    y = area.y + headline.height + gap if headline.height else area.y
    bottom = barcode.y - gap
    if book.blurb:
        card = _blurb(design, area.width, bottom - y - gap)
        marks.append(Group(area.x, y, card.marks()))
        y += card.height + gap
    row = sheet.unit * 15
    # The pictures take only what the list and the puzzle can spare.
    needed = max(_LEAST_MOTIF, sheet.unit * 32, len(design.wording.highlights) * sheet.unit * 7)
    if design.gallery and bottom - y - row - gap >= needed:
        marks += _roundels(design.gallery, Area(area.x, y, area.width, row))
        y += row + gap
    marks += _selling_points(design, Area(area.x, y, area.width, bottom - y))
    width, height = barcode.x - gap - area.x, area.y + area.height - barcode.y
    name = in_capitals(book.author, design)
    # The name is whole on the front, so one too long for this corner can be left off.
    author = fit_text(name, design.display, inks.text, sheet.unit * 3.6, width, height)
    if author and all(design.display.width(word, LEAST_SIZE) <= width for word in name.split()):
        y = barcode.y + (min(height, barcode.height * 1.1) - author.height) / 2
        marks.append(Group(area.x, y, author.marks()))
    return [*marks, *barcode_marks(design)]
