"""Lay out a book's front and back matter, which is every page but the puzzles and answer keys."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cluepress.book.document import Entry, NumberedEntry, usual_note
from cluepress.book.spec import BookSpec, SectionSpec
from cluepress.content.motifs import main_motif, pictures_of
from cluepress.page.elements import Heading, title_blocks, writing_lines
from cluepress.page.flow import Band, Block, paginate, stacked
from cluepress.page.frame import DARK, MID, Box, Group, Line, Link, Mark, flush_right
from cluepress.page.phrases import fill, sentences
from cluepress.page.pictures import black_picture
from cluepress.page.style import Style
from cluepress.page.text import BASELINE, Span, marked_up, paragraph, prose, wrap

Pages = list[list[Mark]]
_LONGEST_LINE_EMS = 40
_NEARLY_EMPTY = 0.25  # A last page that is filled to less than this share looks a mistake.


class ContentsLine(NamedTuple):
    title: str
    anchor: str
    level: int


@dataclass(frozen=True)
class TextPages:
    """Lay out a book's title page, contents and other text pages, in one style and page size."""

    style: Style
    width: float
    height: float
    motif: str = ""

    @property
    def size(self) -> float:
        """Return the body text's size, which is larger than instructions where the page allows."""
        return max(self.style.reading_size, min(12.5, self.width / 36))

    @property
    def measure(self) -> float:
        return min(self.width, self.size * _LONGEST_LINE_EMS)

    def _pages(self, bands: Sequence[Band], share_above: float = 0) -> Pages:
        """Flow a centred column. A single page has `share_above` of its spare room above it."""
        pages = paginate(bands, self.height)
        drop = (self.height - pages[0].height()) * share_above if len(pages) == 1 else 0
        return [[Group((self.width - self.measure) / 2, drop, page.marks())] for page in pages]

    def _display(self, text: str, largest: float, bold: bool = True, gap: float = 0) -> Band:
        face = self.style.fonts.bold if bold else self.style.fonts.regular
        size = largest
        widest = max((face.width(word, 1) for word in text.split()), default=0)
        while size > self.size * 1.1 and (
            widest * size > self.measure or len(wrap([Span(text, face)], size, self.measure)) > 3
        ):
            size *= 0.92
        return Band(paragraph([Span(text, face)], size, self.measure, align=0.5), gap=gap)

    def _ornament(self) -> Band:
        side = self.size * 1.15
        left = self.measure / 2 - side * 2.5
        dark = None if self.style.layout.ink_saver else DARK
        boxes = [Box(left + n * side, 0, side, side, dark if n % 2 else None) for n in range(5)]
        return Band([Block.of(side, boxes)], gap=self.size * 2)

    def _vignette(self, motif: str, turn: int, side: float) -> Band:
        """Stand one picture between two smaller ones on a rule. Without any, draw the ornament."""
        pictures = () if self.style.layout.ink_saver else pictures_of(motif)
        if not pictures:
            return self._ornament()
        side, middle = min(side, self.measure * 0.3), self.measure / 2
        places = [(0.0, 1.0), (-0.98, 0.56), (0.98, 0.56)][: 3 if pictures[2:] else 1]
        marks: list[Mark] = [Line(middle - side * 1.5, side + 3, side * 3)]
        for n, (across, scale) in enumerate(places, turn):
            name = pictures[n % len(pictures)]
            marks.append(black_picture(name, middle + across * side, side, side * scale))
        return Band([Block.of(side + 4, marks)], gap=self.size * 2.6)

    def heading(self, title: str, width: float) -> Band:
        size = self.style.sizes.title * 1.25
        return Band(title_blocks(Heading(title), self.style, size, self.size, width))

    def _place_in_series(self, book: BookSpec) -> str:
        return " · ".join(filter(None, [book.series, book.volume_name(self.style.phrases)]))

    def title_page(self, book: BookSpec) -> Pages:
        size = self.size
        bands = [
            self._display(self._place_in_series(book), size * 1.25, bold=False),
            self._display(book.title or self.style.phrases.puzzles, self.width / 9.5, gap=size),
            self._display(book.subtitle, size * 1.55, bold=False, gap=size),
            self._vignette(self.motif, 0, self.height * 0.15),
            self._display(book.author, size * 1.45, bold=False, gap=size * 2.2),
        ]
        return self._pages(bands, 0.33)

    def copyright_page(self, book: BookSpec, entries: Sequence[Entry]) -> Pages:
        phrases = self.style.phrases
        notice = fill(phrases.copyright, year=book.year, author=book.author)
        notice = f"{' '.join(notice.split()).rstrip('.')}. {phrases.rights}"
        lines = [
            ": ".join(filter(None, [book.title, book.subtitle])),
            self._place_in_series(book),
            notice if book.author or book.year else "",
            fill(phrases.isbn, isbn=book.isbn) if book.isbn else "",
            *dict.fromkeys(entry.puzzle.notice for entry in entries),
        ]
        face, size = self.style.fonts.regular, self.style.sizes.text
        parts = (paragraph([Span(t, face)], size, self.measure, gap=size * 0.8) for t in lines)
        return self._pages([Band([block for part in parts for block in part])], 0.98)

    def contents(self, lines: Sequence[ContentsLine], page_of: dict[str, int]) -> Pages:
        """Lay out the contents, whose length does not depend on the numbers in `page_of`.

        A few lines over are drawn back by closing up the rest, or else joined by more.
        """
        usual = self._contents(lines, page_of, 0.3)
        pages = paginate(usual, self.height)
        if len(pages) == 1 or pages[-1].height() > self.height * _NEARLY_EMPTY:
            return self._pages(usual)
        close = self._pages(self._contents(lines, page_of, 0))
        if len(close) < len(pages):
            return close
        height = sum(page.height() for page in pages) / len(pages)
        while len(paginate(usual, height)) > len(pages):
            height = min(self.height, height + self.size)
        return replace(self, height=height)._pages(usual)

    def _contents(
        self, lines: Sequence[ContentsLine], page_of: dict[str, int], gap: float
    ) -> list[Band]:
        """`gap` is the space above a puzzle's line, in ems."""
        fonts, size, width = self.style.fonts, self.size, self.measure
        blocks: list[Block] = []
        for title, anchor, level in lines:
            face = fonts.regular if level else fonts.bold
            x, number = level * size * 1.4, str(page_of.get(anchor, 0))
            room = width - x - fonts.bold.width("0000", size) - size
            spans = [Span(title, face)]
            rows = paragraph(spans, size, room, x=x, keep=True) or [Block.of(size, [])]
            start = x + sum(line.width for line in wrap(spans, size, room)[-1:]) + size / 2
            y = size * BASELINE
            leader = Line(start, y, width - face.width(number, size) - size / 2 - start, ink=MID)
            link = Link(0, 0, width, size * 1.2, anchor)
            rows[-1] = rows[-1].appended(leader, link, flush_right(width, y, number, face, size))
            rows[-1].keep = False
            rows[0].gap = size * (gap if level else gap + 0.7)
            blocks += rows
        return [self.heading(self.style.phrases.contents, width), Band(blocks, gap=size * 1.5)]

    def dedication(self, text: str) -> Pages:
        fonts, size = self.style.fonts, self.size * 1.15
        # The dedication is in italics, so what is starred in it stands upright.
        swapped = replace(fonts, regular=fonts.italic, italic=fonts.regular)
        lines = [
            Band(
                paragraph(marked_up(line, swapped), size, self.measure, align=0.5, leading=1.5)
                or [Block.of(size, [])]
            )
            for line in text.split("\n")
        ]
        return self._pages(lines, 0.28)

    def closing(self, book: BookSpec) -> list[tuple[str, Pages]]:
        """Return the title and pages of each part that follows the answer keys."""
        phrases, parts = self.style.phrases, []
        if book.about_author:
            title = phrases.about_author
            parts.append((title, self.essay(title, book.about_author)))
        if book.also_by:
            named = fill(phrases.also_by, author=book.author)
            title = named if book.author else phrases.also_available
            parts.append((title, self._other_books(title, book.also_by)))
        return parts

    def _other_books(self, title: str, books: Sequence[str]) -> Pages:
        size = self.size * 1.15
        lines = prose("\n".join(books), self.style.fonts, size, self.measure, align=0.5)
        bands = [self._display(title, size * 1.5), self._ornament(), Band(lines, gap=size * 2)]
        return self._pages(bands, 0.28)

    def essay(self, title: str, text: str) -> Pages:
        body = Band(prose(text, self.style.fonts, self.size, self.measure), gap=self.size)
        return self._pages([self.heading(title, self.measure), body])

    def how_to_solve(self, instructions: str, entries: Sequence[Entry], has_hints: bool) -> Pages:
        size = self.size * (0.92 if self.size > self.style.reading_size * 1.1 else 1)
        width = self.measure
        heading = self.heading(self.style.phrases.how_to_solve, width)
        bands = [heading, Band(prose(instructions, self.style.fonts, size, width), gap=size)]
        first_of_kind = {entry.kind.name: entry for entry in reversed(entries)}
        for name in dict.fromkeys(entry.kind.name for entry in entries):
            entry = first_of_kind[name]
            title = Span(entry.kind.title(entry.style.phrases), entry.style.fonts.bold)
            parts = [Band(paragraph([title], size * 1.35, width), gap=size * 1.6)]
            parts += entry.kind.how_to(entry.style, size, width)
            if note := usual_note(entries, name):
                text = sentences(self.style.phrases.unless_stated, note)
                parts.append(Band(prose(text, entry.style.fonts, size, width), gap=size * 0.7))
            whole = stacked(parts)
            bands += [Band([whole], gap=size * 1.6)] if whole.height < self.height * 0.85 else parts
        phrases, fonts = self.style.phrases, self.style.fonts
        if has_hints and phrases.hints_how_to:
            head = paragraph([Span(phrases.hints, fonts.bold)], size * 1.35, width, keep=True)
            bands.append(
                Band([*head, *prose(phrases.hints_how_to, fonts, size, width)], gap=size * 1.6)
            )
        return self._pages(bands)

    def section_opener(
        self, section: SectionSpec, puzzles: Sequence[NumberedEntry], turn: int
    ) -> Pages:
        """Lay out a section's first page. Sections on one subject differ in pictures by `turn`."""
        numbers = [puzzle.number for puzzle in puzzles]
        motif = main_motif([puzzle.entry.motif for puzzle in puzzles])
        size, phrases = self.size, self.style.phrases
        span = fill(phrases.puzzle_range, first=numbers[0], last=numbers[-1]) if numbers[1:] else ""
        text = prose(section.introduction, self.style.fonts, size, self.measure, align=0.5)
        bands = [
            self._display(section.section, self.width / 12),
            self._vignette(motif, turn * 3 if motif == self.motif else 0, self.height * 0.12),
            self._display(span, size * 1.2, bold=False, gap=size * 2),
            Band(text, gap=size * 2),
        ]
        return self._pages(bands, 0.33)

    def notes(self) -> list[Mark]:
        """Lay out a ruled page for notes, which fills a page that would otherwise be blank."""
        sizes = self.style.sizes
        title = title_blocks(
            Heading(self.style.phrases.notes), self.style, sizes.title, sizes.text, self.width
        )
        top = stacked([Band(title)])
        lines = writing_lines(self.style, self.width, self.height - top.height, 1)
        return list(stacked([Band([top, lines])]).marks())
