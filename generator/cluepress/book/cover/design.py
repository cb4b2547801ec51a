"""These classes hold what a cover is drawn from: its sizes, text, inks and fonts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from cluepress.book.cover.gallery import Gallery
from cluepress.book.cover.inks import Inks
from cluepress.book.cover.spec import NOTHING
from cluepress.book.document import Document
from cluepress.book.printers import Printer
from cluepress.book.spec import BookSpec
from cluepress.core.diagnostics import Place
from cluepress.core.resources import FONTS
from cluepress.language.quotes import curled
from cluepress.page.artwork import Figure
from cluepress.page.frame import INCH, Mark
from cluepress.page.metrics import Face, FontFile, Fonts
from cluepress.page.phrases import Phrases
from cluepress.page.style import Area, Style
from cluepress.page.text import UNBROKEN


@dataclass(frozen=True)
class CoverSheet:
    """This is the sheet that wraps the book: back, spine and front, with bleed on every side."""

    rules: Printer
    page_width: float
    page_height: float
    spine: float
    pages: int

    @property
    def width(self) -> float:
        return 2 * (self.page_width + self.rules.bleed) + self.spine

    @property
    def height(self) -> float:
        return self.page_height + 2 * self.rules.bleed

    @property
    def spine_left(self) -> float:
        return self.rules.bleed + self.page_width

    @property
    def unit(self) -> float:
        """Return a hundredth of the page's shorter side, by which the whole design is scaled."""
        return min(self.page_width, self.page_height) / 100

    @property
    def margin(self) -> float:
        least = max(self.rules.outside_margin, self.rules.cover_margin)
        return max(least + INCH / 16, self.unit * 6.5)

    @property
    def is_wide(self) -> bool:
        return self.page_width > self.page_height * 1.15

    def _within_margins(self, left: float) -> Area:
        margin = self.margin
        width, height = self.page_width - 2 * margin, self.page_height - 2 * margin
        return Area(left + margin, self.rules.bleed + margin, width, height)

    @property
    def back(self) -> Area:
        return self._within_margins(self.rules.bleed)

    @property
    def front(self) -> Area:
        return self._within_margins(self.spine_left + self.spine)

    @property
    def whole_front(self) -> Area:
        """Return the front cover's area, from the spine's fold to the outer edges of the bleed."""
        fold = self.spine_left + self.spine
        return Area(fold, 0, self.width - fold, self.height)

    @property
    def barcode(self) -> Area:
        (width, height), inset = self.rules.barcode, self.rules.outside_margin
        bottom = self.height - self.rules.bleed
        return Area(self.spine_left - inset - width, bottom - inset - height, width, height)


@dataclass(frozen=True)
class CoverText:
    """This is the text that only the cover prints. An empty field is left off."""

    volume: str
    badge: str
    sticker: str
    headline: str
    highlights: list[str]

    @staticmethod
    def of(document: Document, book: BookSpec, has_answers: bool) -> CoverText:
        cover, phrases, count = book.cover, document.style.phrases, len(document.entries)

        def phrase(typed: str | None, usual: str = "") -> str:
            text = curled(usual if typed is None else typed)
            return "" if text.lower() == NOTHING else text.replace("{count}", f"{count:,}")

        # German nouns keep their capitals.
        is_german = document.style.layout.language == "de"
        noun = phrases.puzzles if is_german else phrases.puzzles.lower()
        total = f"{{count}} {noun}" if count > 1 and noun else ""
        how_to, answers = phrases.how_to_solve, phrases.answers
        # A book in another language keeps its own words.
        if is_in_english(document):
            how_to, answers = "How to solve, with examples", "Answers at the back"
        titles = {
            entry.kind.name: entry.kind.title(entry.style.phrases) for entry in document.entries
        }
        is_varied = len(titles) > 1
        is_boasted = is_varied and is_in_english(document) and not cover.art
        variety = f"{len(titles)} kinds of puzzle" if is_boasted else ""
        usual = [
            total,
            ", ".join(title.replace(" ", UNBROKEN) for title in titles.values())
            if is_varied
            else "",
            how_to,
            answers if has_answers else "",
        ]
        highlights = usual if cover.highlights is None else cover.highlights
        is_large = all(entry.style.is_large_print for entry in document.entries)
        said = _letters(f"{book.title} {book.subtitle} {book.series}")
        large = (
            phrases.large_print if is_large and _letters(phrases.large_print) not in said else ""
        )
        return CoverText(
            volume=book.volume_name(phrases),
            badge=phrase(cover.badge, " · ".join(filter(None, [large, variety]))),
            sticker=phrase(cover.sticker, total),
            headline=phrase(cover.headline, book.title),
            highlights=list(filter(None, map(phrase, highlights))),
        )


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.casefold()))


def is_in_english(document: Document) -> bool:
    phrases, usual = document.style.phrases, Phrases()
    is_translated = (phrases.how_to_solve, phrases.answers) != (usual.how_to_solve, usual.answers)
    return not is_translated and document.style.language.is_bundled


def heavy_face(style: Style) -> Face:
    """Return the heaviest font available: the user's own bold, or else the bundled black."""
    if isinstance(style.own.get("font"), dict):
        return style.fonts.bold
    return Face(FontFile(str(FONTS / "SourceSans3-Black.ttf")), style.fonts.bold.main)


@dataclass(frozen=True)
class CoverStyle:
    """This is one of the named cover designs that a spec's `style` can choose."""

    draw: Callable[[Design], list[Mark]]  # This draws the front, and any pattern on the back.
    draw_pictured: Callable[[Design, Gallery], list[Mark]]  # This does so for a book with a motif.
    colour: str
    font: str = ""  # This names the bundled font file for the title.
    capitals: bool = True

    def display_face(self, style: Style, text: str) -> Face:
        """Return the design's font, unless the user chose one or it lacks a glyph of `text`."""
        heavy = heavy_face(style)
        if not self.font or heavy == style.fonts.bold:
            return heavy
        file = FontFile(str(FONTS / self.font))
        is_whole = all(map(Face(file, file).has, text + style.language.capitals(text)))
        return Face(file, heavy.main) if is_whole else heavy


@dataclass(frozen=True)
class Illustration:
    """This is a puzzle or a picture for the cover, which can be drawn at any width and height."""

    draw: Callable[[float, float], Figure]
    aspect: float = 1.0  # This is its width divided by its height, if its shape is fixed.


@dataclass(frozen=True)
class Design:
    document: Document
    book: BookSpec
    sheet: CoverSheet
    wording: CoverText
    inks: Inks
    display: Face
    capitals: bool
    on_front: Illustration
    on_back: Illustration
    gallery: Gallery | None = None

    @property
    def fonts(self) -> Fonts:
        return self.document.style.fonts

    def place(self, *keys: str) -> Place:
        return self.document.node.at(*keys)
