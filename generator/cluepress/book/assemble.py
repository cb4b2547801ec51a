"""Assemble a bound book, with its pages numbered, cross-referenced and fit for its printer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import starmap
from typing import NamedTuple

from cluepress.book.answer_keys import AnswerKey, answer_key_rows, enlarge_lone_keys, key_size
from cluepress.book.document import WHOLE, Document, Entry, NumberedEntry, Selection
from cluepress.book.hints import has_hints, hint_pages
from cluepress.book.margins import RunningHeads, margins_for
from cluepress.book.printers import Printer, printer
from cluepress.book.spec import SectionSpec
from cluepress.book.text_pages import ContentsLine, Pages, TextPages
from cluepress.book.tiling import Sheet, puzzle_sheets, spread_out, with_shared_sizes
from cluepress.core.diagnostics import Report
from cluepress.core.parallel import Map
from cluepress.page.elements import Heading
from cluepress.page.flow import paginate
from cluepress.page.frame import DARK, Anchor, Frame, Group, Link, Mark, Text, flush_right
from cluepress.page.phrases import fill
from cluepress.page.style import Area
from cluepress.page.text import shortened

_ANSWER_KEY_SCALE = 0.92
_TITLED_TO_LIST = 0.25  # With a smaller share of titles, a list would only repeat the kinds' names.


@dataclass
class _BookPage:
    marks: list[Mark]
    head: str | None = None  # None prints no running head or number, and "" prints only the number.
    puzzles: list[tuple[NumberedEntry, Area]] = field(default_factory=list)
    is_continued: bool = False  # Its foot says so, and leaves the answer's page to the last one.


class _BookPart(NamedTuple):
    add: Callable[[], None]  # This appends the part's pages to the book.
    title: str = ""  # The contents list the part under this, and its titled puzzles beneath.
    puzzles: Sequence[NumberedEntry] = ()


def book_frames(
    document: Document, selection: Selection, report: Report, map_fn: Map = map
) -> list[Frame]:
    """Lay out a bound book's pages, and repeat if its thickness needs a wider inside margin."""
    assert document.book is not None
    rules = printer(document.book.printer) if document.book.printer else None
    # Start from the fewest pages there can be, which usually settles the margin at once.
    pages = int(sum(map(_fewest_pages, document.entries)))
    while True:
        margins = margins_for(document.style, rules, pages)
        builder = _BookBuilder(document, rules, margins, map_fn)
        frames = builder.build(selection)
        pages = builder.length
        if margins_for(document.style, rules, pages)["left"] <= margins["left"]:
            report.absorb(builder.report)
            return frames


def _fewest_pages(entry: Entry) -> float:
    per_page = entry.per_page or 1
    # In large print a puzzle takes a spread, or else a page and another for its key.
    return 2 if entry.style.is_large_print and per_page == 1 else 1 / per_page


def _is_spread(run: list[Sheet]) -> bool:
    """Return whether these sheets must start on a left-hand page, so that they face each other."""
    return len(run) > 1 and run[0].puzzles[0][0].entry.style.layout.facing is not False


class _BookBuilder:
    def __init__(
        self, document: Document, rules: Printer | None, margins: dict[str, float], map_fn: Map
    ) -> None:
        assert document.book is not None
        self.document, self.book, self.rules, self.report = document, document.book, rules, Report()
        self.style, self.phrases = document.style, document.style.phrases
        self.area = Area.within(self.style.page_size, margins)
        self.heads = RunningHeads(self.style, self.area.width)
        self.width, self.height = self.area.width, self.area.height - self.heads.height
        self.text_pages = TextPages(self.style, self.width, self.height, document.motif)
        self.foot = self.heads.foot
        self.puzzles = with_shared_sizes(document.numbered(), self.width, self.height - self.foot)
        self.map_fn = map_fn
        self.pages: list[_BookPage] = []
        self.parts: list[_BookPart] = []
        self.contents_pages: list[_BookPage] = []
        self.length = 0
        self.sections_opened = 0
        self.page_of: dict[str, int] = {}
        self.contents: list[ContentsLine] = []

    def _anchor(self, name: str) -> str:
        """Return an anchor name that stays unique when several books are joined in one PDF."""
        return f"{self.document.name}/{name}"

    def _add(self, pages: Pages, head: str | None = None, title: str = "") -> None:
        """Append pages to the book. With a `title`, they open a part that the contents list."""
        self._open_part(pages[0], title)
        self.pages.append(_BookPage(pages[0], None if head is None else ""))
        self.pages += [_BookPage(marks, head) for marks in pages[1:]]

    def _open_part(self, next_page: list[Mark], title: str) -> None:
        if title:
            anchor = self._anchor(f"part-{len(self.contents)}")
            self.page_of[anchor] = len(self.pages) + 1
            self.contents.append(ContentsLine(title, anchor, 0))
            next_page.insert(0, Anchor(0, 0, anchor, title))

    def _to_right_hand_page(self) -> None:
        if len(self.pages) % 2:
            self._add_filler()

    def _add_filler(self) -> None:
        after_puzzle = bool(self.pages[-1].puzzles) or self.pages[-1].head is None
        self.pages.append(self._notes_page() if after_puzzle else _BookPage([]))

    def _notes_page(self) -> _BookPage:
        return _BookPage(self.text_pages.notes(), self.phrases.notes)

    def _parts(self, has_answers: bool) -> Iterator[_BookPart]:
        """Yield the parts of the book in sequence, which the contents page also follows."""
        book, pages, phrases = self.book, self.text_pages, self.phrases

        def headed(title: str, pages: Pages) -> _BookPart:
            return _BookPart(partial(self._add, pages, title or " ", title), title)

        yield _BookPart(partial(self._add, pages.title_page(book)))
        yield _BookPart(partial(self._add, pages.copyright_page(book, self.document.entries)))
        if book.dedication:
            yield _BookPart(self._add_dedication)
        yield _BookPart(self._add_contents)
        if book.introduction:
            yield headed(phrases.introduction, pages.essay(phrases.introduction, book.introduction))
        # Hints are answers too, so a book that is printed without those has none.
        with_hints = has_answers and book.hint_pages and has_hints(self.puzzles)
        how_to_solve = pages.how_to_solve(book.instructions, self.document.entries, with_hints)
        yield headed(phrases.how_to_solve, how_to_solve)
        for section, puzzles in self._sections():
            title = section.section if section else phrases.puzzles
            yield _BookPart(partial(self._add_section, section, puzzles), title, puzzles)
        if with_hints:
            yield _BookPart(self._add_hints, phrases.hints)
        if has_answers:
            yield _BookPart(self._add_answer_keys, phrases.answers)
        yield from starmap(headed, pages.closing(book))

    def build(self, selection: Selection) -> list[Frame]:
        """Lay out every page. Keys that are printed apart still name the pages of the book."""
        self.parts = list(self._parts(has_answers=selection == WHOLE))
        for book_part in self.parts:
            book_part.add()
        contents = self.text_pages.contents(self.contents, self.page_of)
        for page, marks in zip(self.contents_pages, contents, strict=True):
            page.marks = marks
        self._pad()
        self.length = len(self.pages)
        if not selection.puzzles:
            self.pages.clear()
            self._add_answer_keys()
        return [self._frame(page, number, selection) for number, page in enumerate(self.pages, 1)]

    def _add_dedication(self) -> None:
        self._add(self.text_pages.dedication(self.book.dedication))
        self.pages += [_BookPage([])] * (len(self.pages) % 2)

    @cached_property
    def _titled_share(self) -> float:
        return sum(bool(p.entry.own_title) for p in self.puzzles) / max(1, len(self.puzzles))

    def _is_listed(self, puzzle: NumberedEntry) -> bool:
        """Return whether the contents list a puzzle.

        Gaps would look a mistake, so a book of several kinds lists all or none, and another lists
        all if most have titles.
        """
        if puzzle.entry.style.is_mixed:
            return self._titled_share >= _TITLED_TO_LIST
        return bool(puzzle.entry.own_title) or self._titled_share > 0.5

    def _add_contents(self) -> None:
        """Reserve the contents pages, which get their page numbers once all else is laid out."""
        lines, start = [], len(self.pages)
        for _, title, puzzles in self.parts:
            lines += [ContentsLine(title, "", 0)] if title else []
            lines += [ContentsLine(p.title, "", 1) for p in puzzles if self._is_listed(p)]
        self._add(self.text_pages.contents(lines, {}), self.phrases.contents)
        self.contents_pages = self.pages[start:]

    def _sections(self) -> list[tuple[SectionSpec | None, list[NumberedEntry]]]:
        sections: list[tuple[SectionSpec | None, list[NumberedEntry]]] = []
        numbered = iter(self.puzzles)
        for item in self.document.items:
            if isinstance(item, SectionSpec):
                sections.append((item, []))
            else:
                sections = sections or [(None, [])]
                sections[-1][1].append(next(numbered))
        return sections

    def _add_section(self, section: SectionSpec | None, puzzles: list[NumberedEntry]) -> None:
        name = section.section if section else self.phrases.puzzles
        if section:
            self._to_right_hand_page()
            self.sections_opened += 1
            opener = self.text_pages.section_opener(section, puzzles, self.sections_opened)
            self._add(opener, None, name)
        page = Area(0, 0, self.width, self.height)
        runs = puzzle_sheets(puzzles, page, self.foot, self.report, self.map_fn)
        for index, run in enumerate(runs):
            on_left = len(self.pages) % 2 == 1
            following = runs[index + 1] if index + 1 < len(runs) else []
            if _is_spread(run) and not on_left:
                self._add_filler()
                on_left = True
            if on_left and len(run) % 2 and len(run[0].puzzles) == 1 and _is_spread(following):
                # Rather than a page left empty before the next spread, this puzzle gets more room.
                run = spread_out(*run[0].puzzles[0], self.foot, pages=len(run) + 1)
            if not section and not index:
                self._open_part(run[0].marks, name)
            self._add_run(run, name)

    def _add_run(self, run: list[Sheet], head: str) -> None:
        for puzzle, tile in run[0].puzzles:
            anchor = self._anchor(f"puzzle-{puzzle.number}")
            self.page_of[anchor] = len(self.pages) + 1
            run[0].marks.append(
                Anchor(tile.x, tile.y, anchor, puzzle.title, int(bool(self.contents)))
            )
            if self._is_listed(puzzle):
                self.contents.append(ContentsLine(puzzle.title, anchor, 1))
        self.pages += [_BookPage(s.marks, head, s.puzzles, s is not run[-1]) for s in run]

    def _add_hints(self) -> None:
        """Add the hints. They begin on a right-hand page, so that they never face a puzzle."""
        self._to_right_hand_page()
        name, anchor = self.phrases.hints, self._anchor("hints")
        size = max(key_size(puzzle.entry.style, _ANSWER_KEY_SCALE) for puzzle in self.puzzles)
        title = self.text_pages.heading(name, self.width)
        pages = hint_pages(self.puzzles, title, self.style, size, self.width, self.height)
        pages[0].append(Anchor(0, 0, anchor))
        self.page_of[anchor] = len(self.pages) + 1
        self._add(pages, name or " ", name)

    def _add_answer_keys(self) -> None:
        in_book = bool(self.pages)
        if in_book:
            self._to_right_hand_page()
        title = self.text_pages.heading(self.phrases.answers, self.width)
        room = self.height - sum(block.height for block in title.blocks) - self.style.sizes.text * 2
        keys = []
        for number, name, entry in self.puzzles:
            anchor = self._anchor(f"puzzle-{number}")
            heading = Heading(name, fill(self.phrases.puzzle_on_page, page=self.page_of[anchor]))
            own, link = self._anchor(f"key-{number}"), anchor if in_book else ""
            keys.append(AnswerKey(entry, heading, _ANSWER_KEY_SCALE, own, link))
        # Only the first row of answer keys shares its page with the title.
        rows = list(answer_key_rows(keys, self.width, self.height, room))
        waiting = {id(band): row for row, band in rows}
        flowed = paginate([title, *(band for _, band in rows)], self.height)
        enlarge_lone_keys(flowed, rows, self.width, self.height)
        for number, page in enumerate(flowed, len(self.pages) + 1):
            for band, _ in page.parts:
                self.page_of |= {key.anchor: number for key in waiting.pop(id(band), ())}
        pages = [page.marks() for page in flowed]
        self._add(pages, self.phrases.answers or " ", self.phrases.answers)

    def _pad(self) -> None:
        if self.rules is None:
            return
        if self.rules.last_page_blank and len(self.pages) % 2 == 0:
            self.pages.append(self._notes_page())
        if len(self.pages) % 2:
            self.pages.append(_BookPage([]))

    def _answer_reference(self, puzzle: NumberedEntry, tile: Area) -> list[Mark]:
        """Draw the links at the foot of a puzzle that name the pages of its key and hints."""
        face, size = self.style.fonts.regular, self.heads.size
        right, bottom = tile.x + tile.width, tile.y + tile.height

        def linked(line: Text, anchor: str) -> list[Mark]:
            return [line, Link(line.x, bottom - size * 1.3, line.width, size * 1.3, anchor)]

        key, hints = self._anchor(f"key-{puzzle.number}"), self._anchor("hints")
        text = fill(self.phrases.key_on_page, page=self.page_of[key])
        text = shortened(text, face, size, tile.width)
        to_key = flush_right(right, bottom - size * 0.35, text, face, size, DARK)
        marks = linked(to_key, key)
        if hints in self.page_of and has_hints([puzzle]):
            text = fill(self.phrases.hints_on_page, page=self.page_of[hints])
            to_hints = to_key._replace(x=tile.x, text=text)
            if tile.x + to_hints.width + size < to_key.x:
                marks += linked(to_hints, hints)
        return marks

    def _frame(self, page: _BookPage, number: int, selection: Selection) -> Frame:
        marks = list(page.marks)
        if selection == WHOLE and not page.is_continued:
            marks += (mark for pair in page.puzzles for mark in self._answer_reference(*pair))
        on_right = number % 2 == 1
        head: list[Mark] = []
        if page.head is not None:
            text = self.book.title if page.head and self.book.title and not on_right else page.head
            head = self.heads.marks(text, number, on_right)
        width, height = self.style.page_size
        x = self.area.x if on_right else width - self.area.x - self.area.width
        placed = [Group(x, self.area.y, [*head, Group(0, self.heads.height, marks)])]
        numbers = tuple(puzzle.number for puzzle, _ in page.puzzles)
        return Frame(width, height, placed, navigable=self.rules is None, puzzles=numbers)
