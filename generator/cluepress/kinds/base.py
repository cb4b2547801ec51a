"""The rest of cluepress knows a kind of puzzle only through this class and its capabilities."""

import inspect
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, Generic, TypeVar

from cluepress.content.context import Context, Used
from cluepress.content.keys import TopicKeys
from cluepress.core.diagnostics import Report
from cluepress.kinds.puzzle import Puzzle, Spec
from cluepress.page.elements import Heading
from cluepress.page.flow import Band
from cluepress.page.frame import Mark
from cluepress.page.phrases import Phrases
from cluepress.page.style import Style
from cluepress.spec.node import Node

S = TypeVar("S", bound=Spec)
P = TypeVar("P", bound=Puzzle)


class Kind(ABC, Generic[S, P]):
    """A kind sets `name` and `spec`, and writes the abstract methods.

    Anything more, such as class sets or a place on the cover, is in `capabilities.py`.
    """

    name: str
    spec: type[S]
    phrases: type[Phrases] = Phrases
    identity_name = "puzzle"  # A message says that the same one of these is used twice.
    suits_its_page = False  # If true, `make` reads `context.room`, so a new layout remakes it.
    always_frozen: tuple[str, ...] = ()  # A frozen spec has these keys even when they are empty.

    @abstractmethod
    def make(self, spec: S, context: Context) -> P:
        """Make the puzzle. The same spec and context must always give the same one."""

    @abstractmethod
    def is_generated(self, spec: S) -> bool:
        """Return False if the spec gives the whole puzzle, so that no other may change it."""

    @abstractmethod
    def freeze(self, puzzle: P) -> dict[str, Any]:
        """Return the keys of a spec that makes this very puzzle, in every later release."""

    @abstractmethod
    def lay_out(
        self, puzzle: P, style: Style, heading: Heading, width: float, height: float, pages: int
    ) -> list[list[Mark]]:
        """Return each page's marks. The puzzle may spread over `pages` even if it needs fewer."""

    @abstractmethod
    def answer_key(
        self, puzzle: P, style: Style, size: float, width: float, height: float
    ) -> list[Band]:
        """Lay out the answer key, without a heading, in type of about `size` points."""

    @abstractmethod
    def as_text(self, puzzle: P, style: Style, columns: int) -> list[str]:
        """Return the puzzle as lines of plain text, none longer than `columns`."""

    @abstractmethod
    def answer_key_text(self, puzzle: P, style: Style, columns: int) -> list[str]:
        """Return the answer key as lines of plain text."""

    def check_as_shown(self, puzzle: P, node: Node, report: Report) -> None:
        """Warn of what depends on display keys, which `make` cannot do since its result is kept."""

    def how_to(self, style: Style, size: float, width: float) -> list[Band]:
        """Lay out this kind's part of a book's "How to Solve"."""
        return []

    def note(self, puzzle: P, phrases: Phrases) -> str:
        """Return an instruction that `how_to` lacks, because it is not true of every puzzle.

        A book prints its most common one once, and gives it to each page as `style.explained`.
        """
        return ""

    def least_height(self, puzzle: P, style: Style, heading: Heading, width: float) -> float | None:
        """Return the height that a small puzzle needs, or None if it wants a page to itself."""
        return None

    def narrowest_key(self, puzzle: P, style: Style, size: float) -> float | None:
        """Return the width that a small answer key needs, or None if it wants the page's."""
        return None

    def level(self, puzzle: P, spec: S) -> str | None:
        """Return the difficulty that is true of a puzzle that was generated with none stated."""
        is_graded = spec.takes_any_difficulty(spec.model_fields_set)
        return spec.usual_difficulty if is_graded and isinstance(spec, TopicKeys) else None

    def identity(self, puzzle: P) -> str:
        """Return a text that is equal for two puzzles that a reader would call the same."""
        return repr(self.freeze(puzzle))

    def uses(self, puzzle: P) -> Used:
        """Return what the book's other puzzles should not repeat."""
        return Used({self.identity(puzzle)})

    def resolve_clashes(self, puzzle: P, spec: S, context: Context) -> P | None:
        """Change a draft so that it repeats nothing in its book, or return None for a new draft."""
        identity = self.identity(puzzle)
        is_taken = any(identity in u.identities for u in (context.in_book, context.in_volumes))
        return None if is_taken else puzzle

    def title(self, phrases: Phrases | None = None) -> str:
        """Return the title of a puzzle that has none, which is the phrase named after the kind."""
        name = self.name.replace("-", "_")
        return str(getattr(phrases or self.phrases(), name, self.name.title()))

    def starter(self) -> str:
        """Return the commented spec that `cluepress new` writes, from the kind's own folder."""
        path = Path(inspect.getfile(type(self))).with_name("starter.yaml")
        return path.read_text(encoding="utf-8") if path.exists() else f"kind: {self.name}\n"


AnyKind = Kind[Any, Any]
