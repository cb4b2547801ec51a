"""A kind of puzzle opts into each of these abilities by inheriting from its class."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import TypeAdapter

from cluepress.content.context import Context
from cluepress.content.keys import PassageKeys, with_passage
from cluepress.content.word_keys import WordSpec
from cluepress.core.diagnostics import CluepressError, Report
from cluepress.kinds.base import Kind, P, S
from cluepress.kinds.puzzle import CluedAnswer, Hint
from cluepress.page.artwork import Figure, Palette
from cluepress.page.elements import Heading
from cluepress.page.phrases import Phrases
from cluepress.page.style import SharedSizes, Style

if TYPE_CHECKING:
    from cluepress.kinds.workbench import Workbench


class TakesContent(Kind[S, P]):
    """The kind takes a passage or a list that no other puzzle of the book may have."""

    @abstractmethod
    def choose(self, spec: S, context: Context) -> S:
        """Return the spec with its content filled in. This runs in book order, before `make`."""

    @abstractmethod
    def reserves(self, spec: S) -> Collection[str]:
        """Return the identities of the content that the spec has, which others then pass over."""

    def has_fallback(self, spec: S) -> bool:
        """Return whether other content would do if its first choice ran out. It then goes last."""
        return False

    def with_content_of(self, puzzle: P, spec: S) -> S:
        """Return the spec as `choose` fills it in, but with the content that this puzzle has.

        This serves a kind whose frozen keys have its `quote`, and `ListKind` has its own.
        """
        if not isinstance(spec, PassageKeys):
            return spec
        return with_passage(spec, self.freeze(puzzle))


class Splits(Kind[S, P]):
    """One spec of the kind may hold too much for a single puzzle."""

    @abstractmethod
    def parts(self, spec: S, context: Context, locked: Iterable[P]) -> list[S]:
        """Return a spec for each puzzle that is needed. `locked` are those made from it before."""


class HasVersions(Kind[S, P]):
    """The kind makes class sets: one puzzle in versions that neighbours cannot copy."""

    def is_class_set(self, spec: S) -> bool:
        """Return whether `count` asks for versions of one puzzle, and not for different ones."""
        return True

    def sequence(self, puzzle: P) -> list[str]:
        """Return the answers as the page lists them, if each version should begin otherwise."""
        return []

    @abstractmethod
    def another_version(self, puzzle: P, rng: Random, attempt: int) -> P:
        """Return the puzzle rearranged. `attempt` rises while the results are not new."""


class Revisable(Kind[S, P]):
    """The kind has answers and clues that the user can correct after the puzzle is made."""

    @abstractmethod
    def clued_answers(self, puzzle: P, spec: S, context: Context) -> list[CluedAnswer]:
        """Return the puzzle's rows of the proof sheet."""

    @abstractmethod
    def with_clue(self, puzzle: P, label: str, clue: str, is_own: bool = True) -> P:
        """Change one clue. `is_own` is false if it is from a list, and is no correction."""

    def listed_clues(self, puzzle: P, spec: S, context: Context) -> dict[str, str]:
        """Return, by label, each clue that a file of the user's now gives otherwise."""
        return {}


class ReplacesAnswers(Revisable[S, P]):
    """The kind chooses its own answers, so it can replace those that the user rejects."""

    @abstractmethod
    def without_answers(self, puzzle: P, labels: Collection[str], spec: S, context: Context) -> P:
        """Replace the answers with these labels, and as few others as possible."""

    @abstractmethod
    def remake(self, puzzle: P, spec: S, context: Context) -> P:
        """Make another puzzle in place of this one, keeping what the user wrote or chose."""

    @abstractmethod
    def around(self, spec: S, clues: Mapping[str, str]) -> S:
        """Return a spec whose puzzle must have these answers with these clues, where it may."""

    @abstractmethod
    def mended(self, puzzle: P, spec: S, context: Context) -> P:
        """Fit the puzzle to a spec whose text or lists have changed, by changing few answers."""


class HasWords(Kind[S, P]):
    """The kind's puzzles hold a list of words, which the user can change once one is made."""

    words_key: ClassVar[str] = "words"  # A spec lists its own words under this key.
    arrangement_keys: ClassVar[tuple[str, ...]] = ()  # These frozen keys suit only one list.

    def words_of(self, puzzle: P) -> list[WordSpec]:
        """Return the puzzle's words as they were typed, with their clues."""
        items = map(WordSpec.from_shorthand, self.freeze(puzzle).get(self.words_key) or ())
        return [WordSpec(answer=item["answer"], clue=item.get("clue") or "") for item in items]

    def shows_clues(self, puzzle: P) -> bool:
        """Return whether the page prints whatever clues the words have."""
        return True

    def with_words(self, puzzle: P, words: Sequence[WordSpec], spec: S) -> S:
        """Return the spec of a puzzle on the same subject that has exactly these words."""
        fields = self.spec.model_fields
        keys = {n: fields[n].get_default(call_default_factory=True) for n in self.arrangement_keys}
        list_type: Any = fields[self.words_key].annotation
        keys[self.words_key] = TypeAdapter(list_type).validate_python(
            [w.model_dump() for w in words]
        )
        if "list_title" in fields:
            keys["list_title"] = puzzle.list_title
        return with_content_of(self, puzzle, spec).model_copy(update=keys)


class FillsPage(Kind[S, P]):
    """The kind's type grows to fill the page, and a long puzzle may take several."""

    @abstractmethod
    def shared_sizes(
        self, puzzles: Sequence[tuple[P, Style, Heading]], width: float, height: float
    ) -> SharedSizes:
        """Return the sizes that keep these puzzles' pages alike in a book."""

    @abstractmethod
    def spread_advice(
        self, puzzle: P, style: Style, heading: Heading, width: float, height: float
    ) -> str:
        """Say how much would fit on two pages, for a puzzle that needs more."""


class FitsPages(ReplacesAnswers[S, P], TakesContent[S, P]):
    """The kind chooses and makes puzzles that fit `context.page_limit`."""

    @abstractmethod
    def fits(
        self, puzzle: P, style: Style, heading: Heading, width: float, height: float, pages: int
    ) -> bool:
        """Return whether the puzzle can be laid out on this many pages."""

    @abstractmethod
    def refitted(self, puzzle: P, spec: S, context: Context) -> P | None:
        """Return a puzzle that fits, as like this one as can be and with the user's own clues."""


class GivesHints(Kind[S, P]):
    """The kind has hints for a book's hint pages."""

    @abstractmethod
    def hints(self, puzzle: P, style: Style) -> list[Hint]:
        """Return the puzzle's hints, each with a label of its own."""

    @abstractmethod
    def about_hints(self, phrases: Phrases) -> str:
        """Return the sentence that says what the labels are, and what a hint gives."""


class OnCover(Kind[S, P]):
    """The kind can be drawn on a cover, at any width and height."""

    @abstractmethod
    def cover_figure(self, puzzle: P, palette: Palette, width: float, height: float) -> Figure:
        """Draw the puzzle boldly, with nothing solved."""

    @abstractmethod
    def specimen(
        self, like: P, book: Sequence[P], palette: Palette, width: float, height: float
    ) -> Figure:
        """Draw a partly solved puzzle that resembles `like`, and is not in `book`."""


class Exportable(Kind[S, P]):
    """The kind can be written in other programs' formats."""

    export_formats: tuple[str, ...]

    @abstractmethod
    def export(self, puzzle: P, format: str, phrases: Phrases) -> bytes:
        """Return the puzzle as a file in one of `export_formats`."""


class Editable(Kind[S, P]):
    """The kind has a card and a workbench of its own in the editor."""

    @abstractmethod
    def workbench(self) -> type[Workbench[S, P]]:
        """Return its workbench class. Import it here, since only the editor needs it."""


def choose(kind: Kind[S, P], spec: S, context: Context) -> S:
    """Return the spec with any content that it takes from the book's supply."""
    if not isinstance(kind, TakesContent):
        return spec
    chosen: S
    # What the user took out of another volume is a last resort.
    if set_aside := context.in_volumes.set_aside:
        used = replace(context.in_book, identities=context.in_book.identities | set_aside)
        trial = replace(context, in_book=used, report=Report())
        with suppress(CluepressError):
            if kind.reserves(chosen := kind.choose(spec, trial)):
                context.report.absorb(trial.report)
                return chosen
    chosen = kind.choose(spec, context)
    return chosen


def with_content_of(kind: Kind[S, P], puzzle: P, spec: S) -> S:
    """Return the spec with the content that this puzzle took from the book's supply, if any."""
    return kind.with_content_of(puzzle, spec) if isinstance(kind, TakesContent) else spec


def is_chosen_to_fit(kind: Kind[S, P], spec: S) -> bool:
    """Return whether the puzzle can always be made to fit, as its passage is chosen for it."""
    return isinstance(kind, FitsPages) and isinstance(spec, PassageKeys) and spec.takes_passage


def has_fallback(kind: Kind[S, P], spec: S) -> bool:
    """Return whether the spec chooses its content after those that have no other supply."""
    return isinstance(kind, TakesContent) and kind.has_fallback(spec)


def reserves(kind: Kind[S, P], spec: S) -> Collection[str]:
    """Return the identities that are known to be this spec's before its puzzle is made."""
    return kind.reserves(spec) if isinstance(kind, TakesContent) else ()


def clued_answers(kind: Kind[S, P], puzzle: P, spec: S, context: Context) -> list[CluedAnswer]:
    """Return the puzzle's rows of the proof sheet, which are none if it has no clues."""
    return kind.clued_answers(puzzle, spec, context) if isinstance(kind, Revisable) else []
