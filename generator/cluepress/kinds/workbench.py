"""A workbench is a kind's own panel in the editor. Each of its buttons changes the spec's data."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from cluepress.content.bible.verses import themes
from cluepress.content.keys import BOOKS
from cluepress.content.topics import topic_names
from cluepress.core.diagnostics import CluepressError, fault
from cluepress.kinds.base import AnyKind, P, S
from cluepress.kinds.capabilities import Editable
from cluepress.kinds.puzzle import fresh_seed
from cluepress.spec.editing import Data, value_of, with_key, without_keys
from cluepress.spec.node import Node

M = TypeVar("M", bound=BaseModel)
Json = dict[str, Any]

_SETTINGS = ("kind", "title", "source", "size", "difficulty", "seed", "layout", "paper")


class Action(BaseModel):
    """The editor's page sends this when a button is pressed, or when it has a question."""

    name: str
    value: str = ""
    # An action on one answer has its row, and the word that the page shows there.
    row: int = 0
    word: str = ""
    # A view or a choice gave these details to the page, which hands them back.
    details: Json = {}

    def details_as(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.details)
        except ValidationError:
            raise not_offered() from None


class Choice(BaseModel):
    label: str
    lines: list[str] = []  # These lines say what else the choice would do.
    action: Action


class Change(NamedTuple):
    """This is the spec's data after an action. With `choices`, the user must pick one first."""

    data: Data
    message: str = ""
    choices: Sequence[Choice] = ()


class StaleKey(NamedTuple):
    """This names a spec key that an edit may have made wrong. It stays, and the user is warned."""

    key: str
    message: str


class FollowUp(NamedTuple):
    """This is the further change that is needed after a key is set in the editor's form."""

    change: Change
    stale_key: StaleKey | None = None


class AddOption(BaseModel):
    """This is a way to add puzzles to a book, by a key that takes one of `choices` or a file."""

    label: str  # This completes “I have”.
    key: str
    choices: Sequence[str] = ()
    suffixes: Sequence[str] = ()


def topic_option() -> AddOption:
    """Return the way to add puzzles that are made from a bundled topic."""
    return AddOption(label="A topic", key="topic", choices=topic_names())


def passage_options() -> list[AddOption]:
    """Return the ways to add puzzles of a kind that takes passages."""
    return [
        topic_option(),
        AddOption(label="The Bible", key="bible", choices=tuple(themes())),
        AddOption(label="A book’s text", key="passages", suffixes=BOOKS),
    ]


@dataclass
class Workbench(Generic[S, P]):
    """This is the editor's panel for one puzzle. The base class only offers another seed.

    A subclass sets `name`, and has beside it a folder `static` with `workbench.html`, `.css` and
    `.js`. The script's default export is a class, whose `show` gets what `view` returns.
    """

    name: ClassVar[str] = ""  # This names it in a preview, and is its element's id in the page.
    shows_in_books: ClassVar[bool] = False  # If true, it is shown in a book too, without buttons.
    invitation: ClassVar[str] = ""  # This is the sentence on the kind's card on the start screen.
    keys_without_clues: ClassVar[Data] = {}  # These keep a shared list's clues off its page.
    usual_columns: ClassVar[str] = ""  # Someone who adds a spreadsheet to a book is told these.
    layout_keys: ClassVar[tuple[str, ...]] = ()  # The form adds these to the usual layout keys.
    own_keys: ClassVar[tuple[str, ...]] = ()  # It shows these keys, which have no box in the form.
    # A puzzle that is written out in its spec ignores these keys, unless `take_effect` acts.
    making_keys: ClassVar[tuple[str, ...]] = ()

    spec: S
    node: Node
    made: Callable[[], P | None]  # This returns None if the puzzle cannot be made.
    has_mistakes: bool = False  # If true, `spec` holds only what could be read.
    stop_if_cancelled: Callable[[], None] = lambda: None  # A search calls this between tries.

    @classmethod
    def folder(cls) -> Path:
        return Path(inspect.getfile(cls)).with_name("static")

    @staticmethod
    def caption(spec: S, puzzle: P | None) -> str:
        """Return a few words that tell the puzzle from others in a list. It may not be made yet."""
        return ""

    @staticmethod
    def needed_keys(words: Sequence[str]) -> Data:
        """Return what a new puzzle needs besides its material. `words` are the user's, if any."""
        return {}

    @classmethod
    def add_options(cls) -> list[AddOption]:
        """Return the ways to add this kind's puzzles to a book, other than from a spreadsheet."""
        return []

    @staticmethod
    def follow_up(key: str, before: Data, after: Data, starter: Data) -> FollowUp:
        """Return what else changes when `key` is edited. The `starter`'s sample values may go."""
        return FollowUp(Change(after))

    def take_effect(self, key: str, data: Data) -> Change:
        """Make the puzzle obey one of `making_keys` that was just set, or say why it cannot."""
        return Change(data)

    def remedies(self) -> list[Choice]:
        """Return changes to offer the user when the puzzle cannot be made."""
        return []

    def view(self) -> Json | None:
        return None

    def another(self, data: Data) -> Change:
        return Change(reseeded(data), "Made another puzzle.")

    def act(self, action: Action, data: Data) -> Change:
        raise not_offered()

    def ask(self, question: Action) -> Json:
        raise not_offered()


def workbench_of(kind: AnyKind) -> type[Workbench[Any, Any]]:
    """Return the kind's own workbench class, or the plain one."""
    return kind.workbench() if isinstance(kind, Editable) else Workbench


def with_setting(data: Data, name: str, value: Any) -> Data:
    """Return the spec's data with a key set. A new key goes near the top, with the settings."""
    return with_key(data, name, value, _SETTINGS)


def confirming(action: Action, label: str, *lines: str, **details: Any) -> Choice:
    """Return a choice that repeats an action, with the user's answer added to its details."""
    agreed = action.model_copy(update={"details": action.details | details})
    return Choice(label=label, lines=list(lines), action=agreed)


def offer_to_set(label: str, keys: Data, *lines: str) -> Choice:
    """Return a choice that sets these spec keys, and removes any whose value is empty."""
    return Choice(label=label, lines=list(lines), action=Action(name="set_keys", details=keys))


def asking_to_replace(data: Data, what: str, label: str) -> Change:
    """Ask before a new board or grid replaces the user's own. Agreeing sends the action `roll`."""
    choice = Choice(label=label, lines=["Undo brings yours back."], action=Action(name="roll"))
    return Change(data, f"This replaces the {what} that you typed or kept.", [choice])


def with_settings(data: Data, keys: Data) -> Data:
    for name, value in keys.items():
        data = with_setting(data, name, value) if value else without_keys(data, name)
    return data


def reseeded(data: Data) -> Data:
    while (seed := str(fresh_seed())) == value_of(data, "seed"):
        pass
    return with_setting(data, "seed", seed)


def unusable() -> CluepressError:
    return fault("There is a mistake to mend first.", "See the list under the form.")


def not_offered() -> CluepressError:
    return fault("That cannot be done to this kind of puzzle.", "")
