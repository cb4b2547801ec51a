"""A document holds the finished puzzles of one spec in sequence, each with its style."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple, TypeVar

from cluepress.book.spec import BookSpec, SectionSpec
from cluepress.content.motifs import harmless_picture, pictures_of
from cluepress.core.diagnostics import Place
from cluepress.kinds.base import AnyKind
from cluepress.kinds.puzzle import Puzzle
from cluepress.kinds.registry import kind_of
from cluepress.page.elements import Heading
from cluepress.page.phrases import fill
from cluepress.page.style import Style
from cluepress.spec.node import Node

T = TypeVar("T")
_UNWRAPPED = 10_000  # No line of an answer key has this many characters.


class Selection(NamedTuple):
    """This says whether a file holds the puzzles, their answer keys, or both."""

    puzzles: bool
    answer_keys: bool


WHOLE = Selection(puzzles=True, answer_keys=True)
PUZZLES_ONLY = Selection(puzzles=True, answer_keys=False)
KEYS_ONLY = Selection(puzzles=False, answer_keys=True)


@dataclass(frozen=True)
class Entry:
    puzzle: Puzzle
    style: Style
    place: Place
    motif: str = field(default="", kw_only=True)
    # If it can be refitted, it is in a lock, and `redo --fit` may shorten it. If it must fit, that
    # is sure to work, so the book is not built while it overflows.
    can_refit: bool = field(default=False, kw_only=True)
    must_fit: bool = field(default=False, kw_only=True)

    @property
    def kind(self) -> AnyKind:
        return kind_of(self.puzzle)

    def laid_out(self, title: str, function: Callable[..., T], *arguments: Any) -> T:
        """Call `function(puzzle, style, *arguments)`. The editor caches the result by `title`."""
        return function(self.puzzle, self.style, *arguments)

    @property
    def per_page(self) -> int | None:
        return self.puzzle.per_page or self.style.layout.per_page

    @property
    def own_title(self) -> str:
        return self.puzzle.title or self.puzzle.subject

    @property
    def title(self) -> str:
        return self.own_title or self.kind.title(self.style.phrases)

    @property
    def qualifier(self) -> str:
        """Return what tells it from other kinds of its title. A subject also helps the solver."""
        subject = self.puzzle.subject
        return subject if subject not in ("", self.title) else self.kind.title(self.style.phrases)

    def title_in_book(self, number: int) -> str:
        """Return its numbered title, which in a book of several kinds always names its own."""
        kind, own = self.kind.title(self.style.phrases), self.own_title
        if not self.style.is_mixed:
            return f"{number}. {own}" if own else f"{kind} {number}"
        names = [own] if kind.casefold() in own.casefold() else [kind, own]
        return f"{number}. {': '.join(filter(None, names))}"

    @property
    def version_mark(self) -> str:
        number = self.puzzle.class_version
        return fill(self.style.phrases.class_version, number=number) if number else ""

    def heading(self, title: str) -> Heading:
        puzzle, phrases = self.puzzle, self.style.phrases
        asides = [
            fill(phrases.by, author=puzzle.author) if puzzle.author else "",
            getattr(phrases, puzzle.difficulty) if puzzle.difficulty else "",
        ]
        return Heading(title, " · ".join(filter(None, asides)), self._picture(title))

    def _picture(self, title: str) -> str:
        """Return a picture for the heading that shows nothing in the puzzle's key, or ""."""
        puzzle, kind, style = self.puzzle, self.kind, self.style
        # The pictures' names are English, so answers in another language cannot be checked.
        if not pictures_of(self.motif) or style.layout.ink_saver or not puzzle.language.is_bundled:
            return ""
        secrets = [*kind.uses(puzzle).words, *kind.answer_key_text(puzzle, style, _UNWRAPPED)]
        # Numbered puzzles take the pictures in turn.
        number = re.search("[0-9]{1,5}", title)
        return harmless_picture(self.motif, " ".join(secrets), int(number[0]) - 1 if number else 0)


def usual_note(entries: Sequence[Entry], kind: str) -> str:
    """Return the note that most of a book's puzzles of this kind have, if several do."""
    notes = Counter(e.kind.note(e.puzzle, e.style.phrases) for e in entries if e.kind.name == kind)
    [(note, times)] = notes.most_common(1)
    return note if times > max(1, notes.total() / 2) else ""


class NumberedEntry(NamedTuple):
    number: int  # Puzzles are numbered from 1 in their document.
    title: str
    entry: Entry


@dataclass(frozen=True)
class Document:
    name: str  # The output file is named after this.
    items: list[Entry | SectionSpec]
    style: Style
    node: Node
    book: BookSpec | None = None
    motif: str = field(default="", kw_only=True)  # The cover and the title page show this.

    @property
    def entries(self) -> list[Entry]:
        return [item for item in self.items if isinstance(item, Entry)]

    @property
    def is_bound(self) -> bool:
        """Return whether this is a bound book, and not loose sheets."""
        return self.book is not None and not self.book.loose_sheets

    def titles(self) -> list[str]:
        """Return each puzzle's printed title, with its version number if it is in a class set."""
        pairs = zip(self._numbered_titles(), self.entries, strict=True)
        return [" · ".join(filter(None, [title, entry.version_mark])) for title, entry in pairs]

    def numbered(self) -> list[NumberedEntry]:
        return list(map(NumberedEntry, count(1), self.titles(), self.entries))

    def _numbered_titles(self) -> list[str]:
        """Return the titles, all numbered in a book, and on loose sheets told apart if need be."""
        entries = self.entries
        if self.is_bound:
            return [entry.title_in_book(number) for number, entry in enumerate(entries, 1)]
        kinds = Counter(title for title, _ in {(e.title, e.kind) for e in entries})
        alike = Counter(pair for pair, _ in {((e.title, e.qualifier), e.kind) for e in entries})

        def name_of(entry: Entry) -> str:
            title, qualifier = entry.title, entry.qualifier
            if alike[title, qualifier] > 1:
                qualifier = entry.kind.title(entry.style.phrases)
            return f"{title}: {qualifier}" if kinds[title] > 1 else title

        names = [(name_of(entry), entry.version_mark) for entry in entries]
        total, seen = Counter(names), Counter[tuple[str, str]]()
        titles = []
        for name in names:
            seen[name] += 1
            # "Week 3 1" would read as a slip.
            number = f"({seen[name]})" if name[0][-1:].isdigit() else seen[name]
            titles.append(f"{name[0]} {number}" if total[name] > 1 else name[0])
        return titles
