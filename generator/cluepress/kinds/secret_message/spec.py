"""This model validates a secret message's spec."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import model_validator

from cluepress.content.topics import topic_names
from cluepress.content.word_keys import AS_LIST, WORD_SHORTHAND, WordKeys, WordSpec
from cluepress.core import limits
from cluepress.kinds.clued.spec import Answers, QuotationSpec
from cluepress.spec.model import Numbers, OneLine, Prose, Role, invalid, rivals, setting


class SecretMessageSpec(WordKeys, QuotationSpec):
    """Some letters of the clued answers spell a message."""

    in_front = ("title", "message", "answers", "topic", "word_bank", "show_initials", "count")

    kind: Literal["secret-message"] = setting("The kind of spec.", "secret-message")
    message: Prose = setting(
        "What the numbered letters spell.", ..., role=Role.TELLING | Role.ESSENTIAL | Role.PRINTED
    )
    answers: Answers = setting(
        "Your words, with their clues. Left out: a list is taken by `topic`.",
        [],
        role=Role.TELLING | Role.ESSENTIAL | Role.PRINTED | Role.LIST | Role.CLUES,
        label="Words and clues",
        help="One on each line, as WORD: its clue. A word alone takes a ready-made clue.",
    )
    words: Annotated[list[Annotated[WordSpec, WORD_SHORTHAND]], AS_LIST] = setting(
        "The same as `answers`, by the name that other kinds use.",
        [],
        role=Role.ESSENTIAL | Role.PRINTED | Role.LIST | Role.CLUES,
        in_form=False,
    )
    topic: OneLine = setting(
        "With no words of your own, take those that hide the message from a list on this.",
        "",
        role=Role.TELLING | Role.ESSENTIAL | Role.NO_COLUMN,
        help="Empty the words, and some on this topic are chosen for you.",
        examples=list(topic_names()),
    )
    count: int = setting(
        "How many versions to make, or how many lists to take by `topic`.",
        1,
        role=Role.NO_COLUMN | Role.NOT_SHARED,
        label="How many versions",
        help="",
        ge=1,
        le=limits.BOOK_PUZZLES,
    )
    numbers: Numbers = setting(
        "In a frozen spec, the number under each letter of the message.",
        [],
        role=Role.ESSENTIAL,
        in_form=False,
    )

    @model_validator(mode="after")
    def _has_one_list(self) -> "SecretMessageSpec":
        if self.answers and self.words:
            raise rivals("answers", "words")
        if self.takes_list and not self.topic:
            hint = "List some words under it, or take a ready-made list with `topic: birds`."
            raise invalid("`answers` is missing.", hint)
        return self

    @classmethod
    def unused_defaults(cls, own: Collection[str], defaults: Collection[str]) -> Collection[str]:
        lists, choosing = ["answers", "words"], ["topic", "audience", "tone"]
        if any(key in own for key in lists):
            return lists + choosing
        if "topic" in own:
            return lists
        return ["words", *choosing] if "answers" in defaults else []

    @property
    def takes_list(self) -> bool:
        return not (self.answers or self.words)
