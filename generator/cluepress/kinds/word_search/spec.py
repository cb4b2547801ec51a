"""These are the keys of a word search's spec."""

import re
from collections.abc import Collection
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from cluepress.content.keys import COUNT_IN_A_MIX, PassageKeys, TopicKeys
from cluepress.content.word_keys import (
    AS_LIST,
    WORD_SHORTHAND,
    WordKeys,
    WordSpec,
    words_setting,
)
from cluepress.core import limits
from cluepress.core.wording import suggest
from cluepress.kinds.puzzle import Spec
from cluepress.kinds.word_search.grid import LARGEST_SIDE, SMALLEST_SIDE
from cluepress.kinds.word_search.shapes import SHAPES
from cluepress.spec.model import (
    TEXT_SCHEMA,
    AnyCase,
    Difficulty,
    OneLine,
    Prose,
    Role,
    also_typed_as,
    invalid,
    read_size,
    rivals,
    setting,
)

Hints = Literal["words", "clues", "initials", "count"]
_PLAIN_SHAPES = ("none", "square", "rectangle")
_PASSAGE_KEYS = ("quote", "source", "passages", "bible", "letters", "encoding")


def _size(value: Any) -> tuple[int, int]:
    return read_size(value, SMALLEST_SIDE, LARGEST_SIDE, "12x12", "15x15")


def _shape(typed: str) -> str:
    if (name := typed.lower()) not in (*SHAPES, *_PLAIN_SHAPES):
        raise invalid(f"There is no shape `{typed[:40]}`.", suggest(name, SHAPES))
    return name if name in SHAPES else ""


def _rows(value: Any) -> Any:
    return re.split(r"\s*\n\s*", value.strip()) if isinstance(value, str) else value


class PlacedWordSpec(WordSpec):
    row: int | None = setting("In a frozen spec, its first letter's row.", ge=1, in_form=False)
    column: int | None = setting("Its first letter's column.", ge=1, in_form=False)
    direction: Annotated[Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"], AnyCase] | None = (
        setting("The compass point that it runs towards.", in_form=False)
    )


class WordSearchSpec(PassageKeys, WordKeys, Spec):
    """Words are hidden along straight lines in a grid of letters."""

    in_front = ("title", "words", "topic", "difficulty", "shape", "hints", "message", "count")

    kind: Literal["word-search"] = setting("The kind of spec.", "word-search")
    words: Annotated[list[Annotated[PlacedWordSpec, WORD_SHORTHAND]], AS_LIST] = words_setting()  # type: ignore[assignment]
    topic: OneLine = setting(
        "With no `words`, take a ready-made list on this. With `letters`, take a passage.",
        "",
        role=Role.MATERIAL | Role.ESSENTIAL | Role.NO_COLUMN,
        help="A list on this topic is chosen for you, in place of your own words.",
        examples=TopicKeys.model_fields["topic"].examples,
    )
    quote: Prose = setting(
        "A passage to print, whose main words are hidden.",
        "",
        role=Role.MATERIAL | Role.ESSENTIAL | Role.PRINTED,
        label="Passage",
        help="Empty the words, and this passage's main words are hidden and printed in bold.",
    )
    source: OneLine = setting(
        "Its credit, as `Author, Title`.",
        "",
        role=Role.PRINTED,
        label="Who wrote the passage",
        help="Printed beneath it.",
    )
    difficulty: Difficulty | None = setting(
        "`easy` runs right and down, `medium` adds two diagonals, and `hard` has all eight ways.",
        role=Role.VAGUE_COLUMN,
        help="Easy runs right and down. Medium adds diagonals. Hard runs backwards too.",
    )
    size: (
        Annotated[
            tuple[int, int],
            PlainValidator(_size),
            WithJsonSchema(
                {"type": ["string", "integer"], "examples": ["10x10", "12x12", "15x15"]}
            ),
        ]
        | None
    ) = setting(
        "Columns x rows. Left out: what suits the words and the page.",
        role=Role.VAGUE_COLUMN,
        label="Size of the grid",
    )
    shape: Annotated[OneLine, AfterValidator(_shape)] = setting(
        "The grid's outline. Left out: a rectangle.",
        "",
        role=Role.VAGUE_COLUMN,
        help="",
        examples=list(SHAPES),
    )
    message: OneLine = setting(
        "What the unused letters spell.",
        "",
        role=Role.ESSENTIAL | Role.PRINTED,
        label="Hidden message",
        help="The letters that are left over spell it.",
    )
    hints: Annotated[Hints, AnyCase] = setting(
        "What the page says of the words.",
        "words",
        role=Role.VAGUE_COLUMN,
        label="Show the solver",
        help="",
        choices={
            "words": "The words",
            "clues": "A clue for each",
            "initials": "First letters",
            "count": "Only how many",
        },
    )
    count: int = setting(
        "How many lists or passages to take, or versions of your own.",
        1,
        role=Role.NO_COLUMN | Role.NOT_SHARED,
        label="How many puzzles",
        help="With your own words, this many versions for a class, each arranged differently."
        + COUNT_IN_A_MIX,
        ge=1,
        le=limits.BOOK_PUZZLES,
    )
    grid: Annotated[list[OneLine], BeforeValidator(_rows), also_typed_as(TEXT_SCHEMA)] = setting(
        "In a frozen spec, the rows of letters, with `.` where there is no cell.",
        [],
        role=Role.ESSENTIAL | Role.PRINTED | Role.FROZEN,
        in_form=False,
    )

    @model_validator(mode="after")
    def _has_words(self) -> "WordSearchSpec":
        if self.grid and not self.words:
            raise invalid("There is a `grid`, but no `words`.", "List the `words` that it hides.")
        if self.words and not self.quote and (self.passages or self.bible):
            other = "passages" if self.passages else "bible"
            raise rivals("words", other)
        if not (self.words or self.quote or self.topic or self.passages or self.bible):
            hint = "List some under `words`, or take a ready-made list with `topic: birds`."
            raise invalid("There are no words.", hint)
        return self

    @classmethod
    def unused_defaults(cls, own: Collection[str], defaults: Collection[str]) -> Collection[str]:
        if "grid" in own:
            return ["topic", *_PASSAGE_KEYS, "size", "shape", "message", "difficulty", "hints"]
        if "words" in own:
            return ["topic", *_PASSAGE_KEYS]
        if any(key in own for key in ("topic", "quote", "passages", "bible")):
            return ["words", *cls.unused_origins(own)]
        return ["topic", *_PASSAGE_KEYS] if "words" in defaults else []

    @property
    def takes_content(self) -> bool:
        """Return whether the words come from a bundled list, or a passage still to be chosen."""
        return not (self.words or self.quote)

    @property
    def takes_list(self) -> bool:
        return self.takes_content and not (self.passages or self.bible or self.letters)
