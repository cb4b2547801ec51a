"""These are the keys of a crisscross's spec."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from cluepress.content.word_keys import AS_LIST, WORD_SHORTHAND, WordSpec, words_setting
from cluepress.kinds.listed.spec import ListSpec
from cluepress.spec.model import (
    TEXT_SCHEMA,
    AnyCase,
    Difficulty,
    OneLine,
    Role,
    also_typed_as,
    invalid,
    setting,
)

LONGEST_SIDE = 100
_Position = Annotated[int, Field(ge=1, le=LONGEST_SIDE)]


def _as_rows(value: Any) -> Any:
    return value.split() if isinstance(value, str) else value


def _as_pair(value: Any) -> Any:
    if not isinstance(value, list) or len(value) != 2:
        hint = "Write each as `[row, column]`, as in `given: [[1, 4], [3, 2]]`."
        raise invalid("This is not a row and a column.", hint)
    return value


class CrisscrossWord(WordSpec):
    row: _Position | None = setting("With `grid`, the row of its first letter, from 1.")
    column: _Position | None = setting("With `grid`, the column of its first letter, from 1.")
    direction: Annotated[Literal["across", "down"], AnyCase] | None = setting(
        "With `grid`, the way that it runs."
    )


class CrisscrossSpec(ListSpec):
    """Words that interlock in one grid, with clues or as a fill-in."""

    noun = "crisscross"
    in_front = ("title", "words", "topic", "difficulty", "fill_in", "word_bank", "count")

    kind: Literal["crisscross", "crossword"] = setting("The kind of spec.", "crisscross")
    words: Annotated[list[Annotated[CrisscrossWord, WORD_SHORTHAND]], AS_LIST] = words_setting()  # type: ignore[assignment]
    difficulty: Difficulty = setting(
        "`easy` gives first letters; `hard` has trickier clues and no lengths. "
        "Left out: medium; for children, easy.",
        help="Easy gives some letters. Hard shows no lengths, and changes only a few clues.",
    )
    fill_in: bool = setting(
        "List the words by length, in place of clues.", False, label="Fill-in: words, not clues"
    )
    word_bank: bool = setting(
        "Print the answers in a box beneath the clues.", False, label="Word bank"
    )
    show_lengths: bool | None = setting(
        "Put each answer's length after its clue. Left out: unless `difficulty` is hard.",
        label="Show answers' lengths",
    )
    grid: Annotated[list[OneLine], BeforeValidator(_as_rows), also_typed_as(TEXT_SCHEMA)] = setting(
        "The rows of the solved grid, with `.` where there is no cell. Left out: one is made.",
        [],
        role=Role.ESSENTIAL | Role.FROZEN | Role.ROWS | Role.NO_COLUMN,
        in_form=False,
    )
    given: list[Annotated[list[_Position], BeforeValidator(_as_pair)]] | None = setting(
        "With `grid`, the `[row, column]` of each letter that is printed in the puzzle.",
        role=Role.NO_COLUMN,
        in_form=False,
    )
