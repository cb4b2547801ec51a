"""These are the keys of an acrostic's spec."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import model_validator

from cluepress.content.keys import PassageKeys
from cluepress.importers.from_file import WORD_LISTS
from cluepress.kinds.clued.spec import Answers, QuotationSpec
from cluepress.spec.model import (
    TEXT_SCHEMA,
    Difficulty,
    OneLine,
    Role,
    Words,
    also_typed_as,
    invalid,
    setting,
)

_COMPOSING = ("difficulty", "include", "avoid", "clues", "audience", "tone", "themed", "topic")


class AcrosticSpec(PassageKeys, QuotationSpec):
    """A quotation whose letters are dealt out among clued answers."""

    in_front = (
        "title",
        "quote",
        "source",
        "topic",
        "count",
        "difficulty",
        "audience",
        "word_bank",
        "show_initials",
        "passages",
        "bible",
    )

    kind: Literal["acrostic"] = setting("The kind of spec.", "acrostic")
    answers: Answers = setting(
        "The answers in order, with their clues. Left out: they are composed.",
        [],
        role=Role.TELLING | Role.ESSENTIAL | Role.PRINTED | Role.LIST | Role.CLUES,
        in_form=False,
    )
    compose: bool = setting(
        "Keep the given answers and compose the rest.",
        False,
        role=Role.ESSENTIAL,
        label="Find the missing answers",
    )
    initials: Annotated[OneLine, also_typed_as(TEXT_SCHEMA)] = setting(
        "What the answers' first letters spell: auto, source, none, or a text.",
        "auto",
        label="First letters spell",
        help="Choose Other to spell words of your own.",
        choices={"auto": "Source, if it fits", "source": "The source", "none": "Nothing"},
        examples=["auto", "source", "none"],
    )
    difficulty: Difficulty = setting(
        "Plain clues, a mixture, or mostly tricky ones. Left out: medium; for children, easy.",
        help="Plain clues, a mixture, or tricky ones.",
    )
    themed: bool = setting(
        "Favour answers that are related to the quotation.",
        True,
        role=Role.VAGUE_COLUMN,
        label="Answers suit the quotation",
    )
    # A book that frees its word grids' keys has not thereby let rude answers into its acrostics.
    family_safe: bool = setting(
        "Keep offensive words in your own list from being used.",
        True,
        role=Role.VAGUE_COLUMN | Role.NOT_SHARED,
        label="Keep it family-safe",
    )
    include: Words = setting(
        "Words that the composer must use. `WORD: its clue` gives one your own clue.",
        [],
        role=Role.PRINTED | Role.LIST | Role.INLINE_CLUES,
        label="Answers to use",
        help="One on each line. For a clue of your own, type WORD: its clue.",
    )
    avoid: Words = setting(
        "Words that the composer must not use.",
        [],
        role=Role.LIST,
        label="Answers to avoid",
        help="",
    )
    clues: OneLine = setting(
        "A file of your own words and clues, preferred when composing.",
        "",
        role=Role.FILE,
        label="File of your own clues",
        files=WORD_LISTS,
    )

    @model_validator(mode="after")
    def _has_a_quotation(self) -> "AcrosticSpec":
        if not self.takes_passage or (
            self.composes and (self.topic or self.passages or self.bible)
        ):
            return self
        hint = "Give a `quote`, or take one from the stock with `topic: birds`."
        if self.answers:
            hint = "Give the `quote` whose letters the answers use."
        raise invalid("`quote` is missing.", hint)

    @classmethod
    def unused_defaults(cls, own: Collection[str], defaults: Collection[str]) -> Collection[str]:
        is_given = "answers" in own and "compose" not in (*own, *defaults)
        return [*cls.unused_origins(own), *(_COMPOSING if is_given else ())]

    @classmethod
    def takes_any_difficulty(cls, keys: Collection[str]) -> bool:
        return "answers" not in keys and "clues" not in keys  # The user's clues have no level.

    @property
    def included(self) -> dict[str, str]:
        """Return each word in `include` with its clue, which may be empty."""
        return {word: clue for word, _, clue in (item.partition(": ") for item in self.include)}

    @property
    def composes(self) -> bool:
        return self.compose or not self.answers
