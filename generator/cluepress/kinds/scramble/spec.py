"""This model validates a scramble's spec."""

from typing import Annotated, Literal

from cluepress.content.word_keys import AS_LIST, WORD_SHORTHAND, WordSpec, words_setting
from cluepress.kinds.listed.spec import ListSpec
from cluepress.spec.model import Difficulty, Numbers, OneLine, Role, setting


class ScrambledWordSpec(WordSpec):
    scrambled: OneLine = setting("Its letters as they are printed.", "", in_form=False)
    given: int | None = setting("How many of its first letters are shown.", ge=0, in_form=False)
    also_given: Numbers = setting("The places of other letters that are shown.", [], in_form=False)
    marked: Numbers = setting("The places of its letters that the message uses.", [], in_form=False)


class ScrambleSpec(ListSpec):
    """The letters of each word are jumbled, and some of them may spell a message."""

    noun = "scramble"
    in_front = (
        "title",
        "words",
        "topic",
        "message",
        "difficulty",
        "word_bank",
        "show_clues",
        "count",
    )

    kind: Literal["scramble"] = setting("The kind of spec.", "scramble")
    words: Annotated[list[Annotated[ScrambledWordSpec, WORD_SHORTHAND]], AS_LIST] = words_setting()  # type: ignore[assignment]
    message: OneLine = setting(
        "What the marked letters spell.",
        "",
        role=Role.ESSENTIAL | Role.PRINTED,
        label="Hidden message",
        help="Some letters of the words are numbered, and they spell it.",
    )
    difficulty: Difficulty = setting(
        "How much is given, and how words are disguised. Left out: medium; for children, easy.",
        role=Role.VAGUE_COLUMN,
        help="Easy gives every first letter, and medium those of long words. Hard gives none.",
    )
    word_bank: bool = setting(
        "Print the answers in alphabetical order.",
        False,
        role=Role.DISPLAY,
        label="Print a word bank",
    )
    show_clues: bool = setting(
        "Print the words' clues, if they have any.",
        True,
        role=Role.DISPLAY,
        label="Print the clues",
        help="",
    )

    @property
    def is_frozen(self) -> bool:
        return bool(self.words) and all(w.scrambled and w.given is not None for w in self.words)
