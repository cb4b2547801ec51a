"""Put the front, spine and back of a book's cover together on one page."""

from dataclasses import replace

from cluepress.book.cover.art import art_front
from cluepress.book.cover.back import back_marks
from cluepress.book.cover.colours import Rgb, accent_for, contrast, rgb
from cluepress.book.cover.design import CoverSheet, CoverText, Design
from cluepress.book.cover.gallery import Gallery
from cluepress.book.cover.illustration import puzzle_illustrations, whole_picture
from cluepress.book.cover.inks import Inks, with_plain_black
from cluepress.book.cover.picture import open_picture
from cluepress.book.cover.shapes import layer
from cluepress.book.cover.spine import spine_marks
from cluepress.book.cover.styles import STYLES
from cluepress.book.document import Document
from cluepress.book.spec import BookSpec
from cluepress.content.motifs import pictures_of, subject_of
from cluepress.core.diagnostics import CluepressError, Remedy, Report, fault
from cluepress.language.quotes import curled
from cluepress.page.artwork import rect
from cluepress.page.frame import Frame, Group, Mark


def _shown_motif(book: BookSpec, motif: str) -> str:
    """Return the motif that the cover shows. The user's own picture takes its place."""
    return motif if pictures_of(motif) and not (book.cover.art or book.cover.picture) else ""


def cover_colour(book: BookSpec, motif: str) -> str:
    """Return the cover's main colour: the user's, or else its subject's, or else its design's."""
    subject = subject_of(_shown_motif(book, motif))
    return book.cover.color or (subject.colour if subject else STYLES[book.cover.style].colour)


def _accent(book: BookSpec, motif: str) -> Rgb:
    subject, colour = subject_of(_shown_motif(book, motif)), cover_colour(book, motif)
    if book.cover.accent:
        return rgb(book.cover.accent)
    return rgb(subject.accent) if subject and subject.colour == colour else accent_for(colour)


def _inks(document: Document, book: BookSpec, report: Report) -> Inks:
    cover, colour = book.cover, cover_colour(book, document.motif)
    background, text = rgb(colour), rgb(cover.text_color) if cover.text_color else None
    if text and contrast(text, background) < 3:
        report.warn(
            document.node.at("cover", "text_color"),
            f"Type in {cover.text_color} will be hard to read on {colour}.",
            Remedy(
                "Have the colour chosen",
                {"cover.text_color": None},
                said="Remove `text_color` to have one chosen.",
            ),
        )
    return Inks.of(background, _accent(book, document.motif), text)


def _gallery(document: Document, book: BookSpec) -> Gallery | None:
    if not (motif := _shown_motif(book, document.motif)):
        return None
    return Gallery.of(motif, rgb(cover_colour(book, motif)), _accent(book, motif))


def _design(document: Document, sheet: CoverSheet, has_answers: bool, report: Report) -> Design:
    book = document.book
    assert book is not None
    names = ("title", "subtitle", "author", "series", "volume")
    book = book.model_copy(update={name: curled(getattr(book, name)) for name in names})
    style = STYLES[book.cover.style]
    inks, wording = _inks(document, book, report), CoverText.of(document, book, has_answers)
    words = (book.title, book.subtitle, book.author, book.series, wording.volume, wording.headline)
    face = style.display_face(document.style, "".join([*words, wording.badge, wording.sticker]))
    pieces = puzzle_illustrations(document, book.cover.puzzle, inks)
    return Design(
        document,
        book,
        sheet,
        wording,
        inks,
        face,
        style.capitals,
        *pieces,
        _gallery(document, book),
    )


def _check_pictures(design: Design) -> None:
    cover = design.book.cover
    if cover.art and cover.picture:
        raise fault(
            "`art` fills the front, which leaves no place for `picture`.",
            "Remove one of them.",
            design.place("cover", "picture"),
        )
    if not cover.art and not cover.lettering:
        raise fault(
            "With no lettering and no `art`, the front would have no title.",
            Remedy(
                "Print the title",
                {"cover.lettering": None},
                said="Add `art`, or remove `lettering`.",
            ),
            design.place("cover", "lettering"),
        )


def _front(design: Design, report: Report) -> list[Mark]:
    cover, draw = design.book.cover, STYLES[design.book.cover.style].draw
    if design.gallery:
        try:
            return STYLES[cover.style].draw_pictured(design, design.gallery)
        except CluepressError:
            marks = draw(design)  # This raises in its turn if the words do not fit even alone.
            message = "The front's words leave no room for pictures."
            report.note(design.place("title"), message, "Shorten them, or try another `style`.")
            return marks
    if not cover.art and not cover.picture:
        return draw(design)
    place = design.place("cover", "art" if cover.art else "picture")
    with report.catching(place):
        image = open_picture(report.locate(cover.art or cover.picture, place))
        if cover.art:
            return art_front(design, image, rgb(cover_colour(design.book, "")), report)
        return draw(replace(design, on_front=whole_picture(image, place, report)))
    return []


def cover_frame(document: Document, sheet: CoverSheet, has_answers: bool, report: Report) -> Frame:
    design = _design(document, sheet, has_answers, report)
    _check_pictures(design)
    if design.book.cover.art or design.book.cover.picture:
        design = replace(design, on_back=design.on_front)
    marks = [
        rect(0, 0, sheet.width, sheet.height, design.inks.background),
        *_front(design, report),
        layer([*spine_marks(design, report), *back_marks(design)]),
    ]
    marks = [with_plain_black(m, design.inks.dark, sheet.rules.plain_black_to) for m in marks]
    return Frame(sheet.width, sheet.height, marks)


def front_frame(document: Document, sheet: CoverSheet, report: Report) -> Frame:
    """Return the front alone, cut to the size of the book's own pages."""
    design = _design(document, sheet, False, report)
    _check_pictures(design)
    marks = [rect(0, 0, sheet.width, sheet.height, design.inks.background), *_front(design, report)]
    moved = Group(-sheet.whole_front.x, -sheet.rules.bleed, marks)
    return Frame(sheet.page_width, sheet.page_height, [moved])
