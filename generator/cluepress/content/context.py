"""A puzzle is made in a context: its place in a book, and what the book has already used."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from cluepress.core.diagnostics import Remedy, Report
from cluepress.spec.node import Node

KEEP_GOING = Remedy("Make only as many as there are", command="--keep-going")
LET_IT_RUN_ON = Remedy(
    "Let a puzzle take more pages",
    {"layout.fit": "false"},
    said="To allow more pages, give the layout `fit: false`, as in "
    "`layout: {extends: large-print, fit: false}`.",
)


@dataclass
class Used:
    """This records what some puzzles, of any kinds, have used, so that the next can avoid it."""

    identities: set[str] = field(default_factory=set)  # A passage's identity is its letters.
    words: set[str] = field(default_factory=set)  # They are in capitals, with their spaces.
    clues: set[str] = field(default_factory=set)
    times: Counter[str] = field(default_factory=Counter)  # Each answer is printed this often.
    # The user took these identities out of a volume, so they are chosen only if no other is left.
    set_aside: set[str] = field(default_factory=set)

    def add(self, other: "Used") -> None:
        self.identities |= other.identities
        self.words |= other.words
        self.clues |= other.clues
        self.times.update(other.times)
        self.set_aside |= other.set_aside


class Room(NamedTuple):
    """This is the room within a page's margins, in points. The defaults are a worksheet's."""

    width: float = 538
    height: float = 718
    text_size: float = 9.5
    is_large_print: bool = False
    cell: float = 16  # This is the least width of anything that a solver writes a letter in.


class PageLimit(Protocol):
    """This stands for the pages that a puzzle should fit, such as one spread in large print."""

    @property
    def is_strict(self) -> bool:
        """Return whether running out of content is better than taking some that cannot fit."""

    def holds(self, puzzle: Any) -> bool:
        """Lay the puzzle out, and return whether it fits."""

    def __hash__(self) -> int: ...


@dataclass(frozen=True)
class Context:
    """This holds everything beside its spec that making one puzzle may depend on."""

    node: Node  # The spec's keys are here with their lines, for diagnostics.
    report: Report
    copy: int = 0  # It tells apart the puzzles of a book whose specs are alike.
    attempt: int = 0  # It rises when a puzzle is made again, for a clash or on request.
    in_book: Used = field(default_factory=Used)  # It is empty while a first draft is made.
    in_volumes: Used = field(default_factory=Used)  # The book's other volumes used these.
    banned: frozenset[str] = frozenset()  # The user had these answers replaced.
    corrected: frozenset[str] = frozenset()  # The user clued these answers, so they should stay.
    has_largest_print: bool = False  # Short passages then come first, to take fewer pages.
    room: Room = field(default_factory=Room)  # A kind that reads this sets `suits_its_page`.
    page_limit: PageLimit | None = None  # Only a kind that is `FitsPages` is given one.
    longest_clue: int | None = None  # Bundled clues of more characters than this are passed over.

    @property
    def variant(self) -> int:
        """Return the number that, with the spec's `seed`, seeds every random choice."""
        return self.copy + self.attempt * 1_000_003
