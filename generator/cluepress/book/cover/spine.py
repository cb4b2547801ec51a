"""Draw the text on a cover's spine, which reads from the top down."""

import math
from collections.abc import Sequence

from cluepress.book.cover.design import Design
from cluepress.book.cover.lettering import in_capitals, title_and_tail
from cluepress.core.diagnostics import Report
from cluepress.page.artwork import LEAST_SIZE, centred_caps, rect
from cluepress.page.frame import Mark, Rotated
from cluepress.page.metrics import cap_height

_TALLEST = 20.0  # Capitals are at most this many points tall.
_OVERHANG = 0.24  # Accents and descenders need this share of the type size above and below.
_GAP = 2.5  # Two parts are at least this many ems apart.
_LESSER = 0.78  # The author and series are this much of the title's size.


def _volume(design: Design, text: str, size: float, end: float) -> tuple[list[Mark], float]:
    """Draw the volume's tab, which lines up across a series. Return it and the length it takes."""
    if not text:
        return [], 0
    sheet, face, inks = design.sheet, design.display, design.inks
    length = max(sheet.unit * 8, face.width(text, size) + size * 1.4)
    tab = rect(end - length, -sheet.spine / 2, length, sheet.spine, inks.accent)
    # A number that is no wider than it is tall has room to stand upright.
    degrees = -90 if face.width(text, 1) <= cap_height(face) * 1.05 else 0
    number = centred_caps(0, 0, text, face, size, inks.on_accent)
    return [tab, Rotated(end - length / 2, 0, degrees, [number])], length + size


def _lay_out(design: Design, words: Sequence[str], most: float, length: float) -> list[Mark]:
    """Lay out the title, author and series along the spine, or return [] if they would be tiny."""
    face, inks, (title, author, series) = design.display, design.inks, words
    rest = [part for part in ((author, inks.emphasis), (series, inks.text)) if part[0]]
    ems = face.width(title, 1) + _GAP * len(rest)
    lesser_ems = sum(face.width(text, 1) for text, _ in rest)
    size = min(
        most, length / (ems + lesser_ems * _LESSER), (length - lesser_ems * LEAST_SIZE) / ems
    )
    if size < LEAST_SIZE:
        return []
    small = max(LEAST_SIZE, size * _LESSER)
    x = face.width(title, size) / 2 if rest or design.book.volume else length / 2
    marks: list[Mark] = [centred_caps(x, 0, title, face, size, inks.text)]
    x = length - lesser_ems * small - _GAP * size * (len(rest) - 1)
    for text, ink in rest:
        marks.append(centred_caps(x + face.width(text, small) / 2, 0, text, face, small, ink))
        x += face.width(text, small) + _GAP * size
    return marks


def spine_marks(design: Design, report: Report) -> list[Mark]:
    sheet, rules, face, book = design.sheet, design.sheet.rules, design.display, design.book
    place, length = design.place("title"), sheet.front.height
    if sheet.pages < rules.spine_text_from:
        reason = f"{rules.title} prints on it from {rules.spine_text_from} pages"
        report.note(place, f"The spine is blank: {reason}, and the book has {sheet.pages}.")
        return []
    texts = book.title, title_and_tail(book.title)[0], book.author, book.series, book.volume
    whole, short, author, series, volume = (in_capitals(text, design) for text in texts)
    # Plain capitals need no room above or below, which lets them onto a thinner spine.
    is_plain = all(
        c.isascii() and (c.isalnum() or c in " .-&!?:") and c != "Q"
        for c in whole + author + series + volume
    )
    depth = cap_height(face) + 2 * (0.03 if is_plain else _OVERHANG)
    clearance = rules.spine_clearance(sheet.spine)
    most = min(_TALLEST / cap_height(face), (sheet.spine - 2 * clearance) / depth)
    if most < LEAST_SIZE:
        pages = math.ceil(sheet.pages * (LEAST_SIZE * depth + 2 * clearance) / max(sheet.spine, 1))
        message = f"The spine is blank: it is too thin for {LEAST_SIZE:g} pt type."
        report.note(place, message, f"This title needs about {pages} pages.")
        return []
    tab, taken = _volume(design, volume, most, length)
    fullest = (whole, author, series), (short, author, series)
    for words in (*fullest, (short, "", series), (short, "", "")):
        if marks := _lay_out(design, words, most, length - taken):
            if book.series and not words[2]:
                message = "The spine has no room for the series."
                report.note(design.place("series"), message, "Shorten it, or the title.")
            return [Rotated(sheet.spine_left + sheet.spine / 2, sheet.front.y, 90, [*marks, *tab])]
    message = f"The spine is blank: the title is too long for {LEAST_SIZE:g} pt type."
    report.note(place, message, "Shorten it.")
    return []
