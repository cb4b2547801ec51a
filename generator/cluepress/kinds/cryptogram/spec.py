"""This model validates a cryptogram's spec."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field, model_validator

from cluepress.content.keys import PassageKeys, TopicKeys
from cluepress.content.word_keys import AS_LIST, WORD_SHORTHAND, WordKeys, WordSpec
from cluepress.core.diagnostics import Remedy
from cluepress.kinds.puzzle import Spec
from cluepress.spec.model import AnyCase, Difficulty, OneLine, Role, invalid, rivals, setting

_ORIGINS = ("quote", "passages", "bible", "topic")
_OF_A_PASSAGE = (*_ORIGINS, "source", "letters", "encoding", "full_quote", "copyright")


class CryptogramSpec(PassageKeys, WordKeys, Spec):
    """Each letter of a passage, or of a list of words, is replaced by another or by a number."""

    in_front = ("title", "quote", "source", "topic", "words", "difficulty", "code", "count")

    kind: Literal["cryptogram"] = setting("The kind of spec.", "cryptogram")
    words: Annotated[list[Annotated[WordSpec, WORD_SHORTHAND]], AS_LIST] = setting(
        "Words to put in code, in place of a passage. Their clues are not printed.",
        [],
        role=Role.MATERIAL | Role.ESSENTIAL | Role.PRINTED | Role.LIST | Role.CLUES,
        help="In place of a quotation. One on each line, or between commas. Clues are not printed.",
    )
    topic: OneLine = setting(
        "With no `quote` or `words`, take a passage on this.",
        "",
        role=Role.MATERIAL | Role.ESSENTIAL | Role.NO_COLUMN,
        help="Empty the quotation, and one on this topic is chosen for you.",
        examples=TopicKeys.model_fields["topic"].examples,
    )
    difficulty: Difficulty = setting(
        "How many letters are given. Left out: medium; for children, easy.",
        role=Role.VAGUE_COLUMN,
        help="The easier it is, the more letters are filled in.",
    )
    code: Annotated[Literal["letters", "numbers"], AnyCase] = setting(
        "What stands for each letter.",
        "letters",
        role=Role.VAGUE_COLUMN,
        label="Write the code in",
        help="",
    )
    word_bank: bool = setting(
        "With `words`, print them in alphabetical order. Left out: for children, or if they are "
        "too rare to be worked out.",
        role=Role.VAGUE_COLUMN,
        label="Print a word bank",
        help="For a list of words. If not set, one is printed for children and for rare words.",
    )
    given: OneLine = setting(
        "Plain letters to fill in, beside those that are chosen.",
        "",
        role=Role.NO_COLUMN,
        label="Letters to give away",
        help="These are filled in, beside those that are chosen for you.",
    )
    cipher: Annotated[dict[OneLine, OneLine], Field(max_length=200)] = setting(
        "In a frozen spec, the sign for each plain letter.",
        {},
        role=Role.ESSENTIAL | Role.PRINTED | Role.NO_COLUMN | Role.NOT_SHARED,
        in_form=False,
    )

    @model_validator(mode="after")
    def _has_one_text(self) -> "CryptogramSpec":
        for key in ("quote", "passages", "bible"):
            if self.words and getattr(self, key):
                raise rivals("words", key)
        if self.cipher and not (self.quote or self.words):
            raise invalid(
                "There is a `cipher`, but no `quote`.",
                "Add one.",
                [Remedy("Have a new code chosen", {"cipher": None})],
            )
        if not self.words and not any(getattr(self, key) for key in _ORIGINS):
            hint = "Give a `quote` or some `words`, or take a passage with `topic: birds`."
            raise invalid("There is nothing to put in code.", hint)
        return self

    @classmethod
    def unused_defaults(cls, own: Collection[str], defaults: Collection[str]) -> Collection[str]:
        chosen = ["given", "code", "difficulty", "word_bank"] if "cipher" in own else []
        if "words" not in own and any(key in own for key in _ORIGINS):
            return [*chosen, "words", "word_bank", *cls.unused_origins(own)]
        return [*chosen, *(_OF_A_PASSAGE if "words" in (*own, *defaults) else ["word_bank"])]

    @property
    def takes_passage(self) -> bool:
        return not self.words and super().takes_passage
