"""A `Spec` asks for a puzzle, and a `Puzzle` is the result. Each kind extends both."""

from __future__ import annotations

import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import SkipValidation, WithJsonSchema

from cluepress.content.motifs import Motif
from cluepress.core import limits
from cluepress.core.diagnostics import fault
from cluepress.language.language import ENGLISH, Language
from cluepress.page.layout import PRESETS, Layout, PerPage
from cluepress.page.paper import Paper
from cluepress.page.quotation import Quotation
from cluepress.spec.common import CommonKeys
from cluepress.spec.model import TEXT_SCHEMA, OneLine, Role, setting
from cluepress.spec.node import Node


class DocumentSpec(CommonKeys):
    """A puzzle or a book takes these keys, which say how its pages look."""

    # Checked when it is loaded, so that a fault in a layout file is reported in that file.
    layout: Annotated[
        SkipValidation[Layout],
        WithJsonSchema({"anyOf": [{**TEXT_SCHEMA, "examples": list(PRESETS)}]}),
    ] = setting(
        "A layout's name, a layout file, or layout keys.",
        label="Look of the page",
        help="Changes to the layout that is chosen at the top.",
    )
    paper: Paper = setting("The paper size. Left out: the layout's.")


class Spec(DocumentSpec):
    """Every kind of puzzle takes these keys."""

    keep_letters: OneLine = setting(
        "Accented letters to keep apart from plain ones, such as Ñ.",
        "",
        role=Role.ESSENTIAL,
        label="Accented letters to keep",
    )
    class_version: int = setting(
        "In a frozen class set, this sheet's number.",
        0,
        role=Role.DISPLAY,
        in_form=False,
        ge=0,
        le=limits.BOOK_PUZZLES,
    )
    per_page: PerPage = setting(
        "Puzzles on each page. Left out: the layout's, or as many small ones as fit.",
        role=Role.DISPLAY | Role.VAGUE_COLUMN,
        label="Puzzles on a page",
        help="",
    )
    motif: Motif = setting(
        "For the picture in its heading: a topic, names of pictures, or `none`.",
        "",
        role=Role.DISPLAY | Role.NO_COLUMN,
        label="Picture",
        help="Left out: one that suits its topic.",
    )

    @classmethod
    def unused_defaults(cls, own: Collection[str], defaults: Mapping[str, Node]) -> Collection[str]:
        """Return the keys of a book's defaults that cannot apply beside a puzzle's `own` keys."""
        return ()

    @classmethod
    def takes_any_difficulty(cls, keys: Collection[str]) -> bool:
        """Return whether a puzzle with these keys can be made at a level that nobody asked for."""
        return "difficulty" in cls.key_names()


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A finished puzzle has every choice made, and never changes."""

    title: str = ""
    author: str = ""
    instructions: str = ""
    difficulty: str | None = None
    seed: int = 0
    language: Language = ENGLISH
    class_version: int = 0  # This is its number in a class set.
    per_page: int | None = None
    motif: str = ""
    list_title: str = ""  # This is set if its words are from a bundled list.

    @property
    def subject(self) -> str:
        """Return what heads the puzzle if the user gave it no title, or "" for its kind's name."""
        return self.list_title

    @property
    def passage(self) -> str:
        """Return the running text that the solver finds or reads, if there is any."""
        return ""

    @property
    def unclued(self) -> list[str]:
        """Return the answers for which the page has an empty line in place of a clue."""
        return []

    @property
    def notice(self) -> str:
        """Return what a book's copyright page must say of the bundled data in this puzzle."""
        return ""


class CluedAnswer(NamedTuple):
    """This is one row of a proof sheet: an answer, its clue, and the clues on offer."""

    label: str
    answer: str
    clue: str
    other_clues: tuple[str, ...] = ()


class Hint(NamedTuple):
    """This gives away one thing. A solver finds it by `label`, such as a clue's letter."""

    label: str
    text: str


def starting_place(word: str, row: int, column: int) -> str:
    """Return a hint's text for a word that starts in this cell. Both are counted from 0."""
    return f"{word} ({row + 1},\xa0{column + 1})"


def fresh_seed() -> int:
    return 1 + secrets.randbelow(999_999)


def shared_keys(spec: Spec) -> dict[str, Any]:
    """Return the fields that every puzzle copies from its spec."""
    names = (*Spec.keys_with(Role.DISPLAY), "seed")
    return {name: getattr(spec, name) for name in names} | {"language": spec.language_rules}


def check_length(quotation: Quotation, noun: str, key: str, best: str, node: Node) -> None:
    """Raise if the quotation is empty or too long. `best` is the range of letters to recommend."""
    if not quotation.letters:
        raise fault(f"The {noun} has no letters.", f"Type some words for `{key}`.", node.at(key))
    if len(quotation.letters) > limits.QUOTATION_LETTERS:
        raise fault(
            f"The {noun} has {len(quotation.letters):,} letters, over the limit of "
            f"{limits.QUOTATION_LETTERS:,}.",
            f"Shorten it: {best} letters make a good puzzle.",
            node.at(key),
        )
