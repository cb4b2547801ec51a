"""These are the keys of a word grid's spec."""

import math
import re
from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    Field,
    PlainValidator,
    PrivateAttr,
    WithJsonSchema,
    model_validator,
)

from cluepress.content.keys import Audience, Tone, TopicKeys, audience_setting, tone_setting
from cluepress.content.themes import theme_names
from cluepress.content.topics import topic_names
from cluepress.content.word_keys import list_title_setting
from cluepress.core import limits
from cluepress.core.wording import suggest
from cluepress.importers.from_file import WORD_LISTS
from cluepress.kinds.puzzle import Spec
from cluepress.kinds.wordgrid import scoring
from cluepress.kinds.wordgrid.board import default_min_length
from cluepress.kinds.wordgrid.split import WordGroup
from cluepress.language.letters import fold
from cluepress.language.lexicon import DICTIONARIES, spelling_of
from cluepress.spec.model import (
    AnyCase,
    Difficulty,
    Encoding,
    Model,
    OneLine,
    Range,
    Role,
    Words,
    also_typed_as,
    invalid,
    read_size,
    rivals,
    setting,
)
from cluepress.spec.node import Node, key_name


def _size(value: Any) -> tuple[int, int]:
    return read_size(value, 3, limits.BOARD_SIDE, "4x4", "5x5")


def _rows(value: Any) -> Any:
    rows = value if isinstance(value, list) else [value]
    if all(
        isinstance(tile, str) for row in rows for tile in (row if isinstance(row, list) else [row])
    ):
        return value
    raise invalid("`board` takes a list of rows.", "Write it as [TEAS, RINL, OPQuE, DMAT].")


def _scoring(value: Any) -> str | dict[int, int]:
    if isinstance(value, str):
        if (name := value.strip().lower()) not in scoring.NAMES:
            raise invalid(f"There is no scoring `{value[:40]}`.", suggest(value, scoring.NAMES))
        return name
    pairs = (
        [(str(n).rstrip("+"), str(p)) for n, p in value.items()] if isinstance(value, dict) else []
    )
    if not pairs or not all(re.fullmatch("[0-9]{1,4}", text) for pair in pairs for text in pair):
        raise invalid(
            "A scoring table gives whole points for each length.",
            "Write it as {3: 1, 5: 2, 8: 10}: each holds until the next length.",
        )
    return {int(length): int(points) for length, points in pairs}


def _known_theme(name: str) -> str:
    if name not in theme_names():
        hint = f"{suggest(name, theme_names())} For words of your own, use `hide`."
        raise invalid(f"There is no theme `{name[:40]}`.", hint)
    return name


_TEXT: dict[str, Any] = {"type": ["string", "boolean"]}
_Size = Annotated[
    tuple[int, int],
    PlainValidator(_size),
    WithJsonSchema({"type": ["string", "integer"], "examples": [f"{n}x{n}" for n in range(3, 9)]}),
]
_Rows = Annotated[
    str | list[str | list[str]],
    PlainValidator(_rows),
    WithJsonSchema(
        {
            "type": ["string", "array"],
            "items": {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]},
        }
    ),
]
_Scoring = Annotated[
    str | dict[int, int],
    PlainValidator(_scoring),
    WithJsonSchema(
        {
            "anyOf": [
                {"enum": list(scoring.NAMES)},
                {"type": "object", "additionalProperties": {"type": "integer"}},
            ]
        }
    ),
]


class WordRange(Range):
    if_misread = (
        "`words` says how many words the key holds.",
        "Write {min: 80, max: 150}. To plant words of your own, use `hide`.",
    )
    min: int = setting("The fewest words.", 1, label="Fewest", help="", ge=0, le=10**7)
    max: int | None = setting("The most words.", label="Most", help="", ge=1, le=10**7)


class Targets(Model):
    good: int = Field(description="Points for a good result.", ge=0, le=10**7)
    great: int = Field(description="Points for a great result.", ge=0, le=10**7)
    expert: int = Field(description="Points for an expert result.", ge=0, le=10**7)


class WordGridSpec(TopicKeys, Spec):
    """A board of letters in which to trace words."""

    in_front = ("title", "hide", "topic", "theme", "hints", "size", "difficulty", "split", "count")

    kind: Literal["wordgrid", "boggle"] = setting("The kind of spec.", "wordgrid")
    board: _Rows = setting(
        "The rows of tiles. Left out: a board is designed.",
        role=Role.TELLING | Role.ESSENTIAL | Role.PRINTED | Role.ROWS,
        label="Your own board",
        help="A row of letters on each line. If not set: one is designed.",
    )
    size: _Size = setting(
        "Columns x rows of a designed board. Left out: 4x4, or as large as `hide` needs.",
        role=Role.TELLING | Role.ESSENTIAL,
        help="Columns by rows. If not set: 4x4, or as large as the hidden words need.",
    )
    difficulty: Difficulty = setting("How long and winding the words are. Left out: medium.")
    words: Annotated[WordRange, also_typed_as({"type": ["string", "integer"]})] = setting(
        "How many words the key holds.", label="Number of words"
    )
    dice: Annotated[Literal["modern", "classic", "big", "super-big"], AnyCase] = setting(
        "Design a board that this set of dice can roll.", role=Role.TELLING | Role.ESSENTIAL
    )
    count: int = setting(
        "How many different boards to make.",
        1,
        label="How many puzzles",
        help="",
        ge=1,
        le=limits.BOOK_PUZZLES,
    )
    hide: Words = setting(
        "Words to plant, and to hint at on the page.",
        [],
        role=Role.TELLING | Role.ESSENTIAL | Role.PRINTED | Role.LIST | Role.SINGLE_WORDS,
        label="Words to hide",
        help="A spelling list, say. The page gives a hint for each.",
    )
    split: bool = setting(
        "Spread `hide` over as many boards as it needs.",
        False,
        role=Role.NO_COLUMN,
        label="Use more boards if needed",
        help="Spreads the hidden words over as many as they need.",
    )
    topic: OneLine = setting(
        "Hide words from a titled list on this, and print its title.",
        "",
        role=Role.TELLING | Role.ESSENTIAL | Role.NO_COLUMN | Role.OPTIONAL,
        label="Or a topic",
        help="Each board hides words from another list on it.",
        examples=list(topic_names()),
    )
    audience: Audience = audience_setting(Role.OPTIONAL | Role.NO_COLUMN)
    tone: Tone = tone_setting(Role.OPTIONAL | Role.NO_COLUMN)
    list_title: OneLine = list_title_setting()
    theme: Annotated[str, AnyCase, AfterValidator(_known_theme)] = setting(
        "A bundled list to plant words from.",
        role=Role.TELLING | Role.ESSENTIAL,
        label="Or a ready-made theme",
        help="",
        examples=list(theme_names()),
    )
    category: OneLine = setting(
        "What the hidden words are, as in “Find 6 birds”.",
        "",
        role=Role.PRINTED,
        label="Name for the hidden words",
    )
    hints: Annotated[Literal["initials", "blanks", "words", "count", "none"], AnyCase] = setting(
        "How much the page gives away of each hidden word.",
        "initials",
        role=Role.DISPLAY,
        help="For each hidden word.",
        choices={
            "initials": "First letters",
            "blanks": "Blanks",
            "words": "The words themselves",
            "count": "Only how many",
        },
    )
    dictionary: OneLine = setting(
        "A bundled dictionary, or a file of words. Left out: standard; for children, common.",
        "standard",
        role=Role.FILE | Role.IMPLIED,
        examples=list(DICTIONARIES),
        files=WORD_LISTS,
    )
    encoding: Encoding = setting(
        "That of a file of words, if it cannot be told.",
        "",
        role=Role.NO_COLUMN,
        label="Encoding of the file",
    )
    spelling: Annotated[Literal["us", "uk"], AnyCase] = setting(
        "The bundled words' spelling. Left out: that of the hidden words, or else American.",
        "us",
        role=Role.IMPLIED,
        choices={"us": "American", "uk": "British"},
    )
    min_length: int | None = setting(
        "The shortest word. Left out: 3, or 4 from 25 cells.",
        role=Role.ESSENTIAL,
        label="Shortest word",
        ge=1,
        le=64,
    )
    scoring: _Scoring = setting("A table's name, or points by length.", "classic")
    family_safe: bool = setting(
        "Keep offensive words off designed boards and out of keys.",
        True,
        label="Keep it family-safe",
    )
    block: Words = setting(
        "More words to keep off designed boards and out of keys.",
        [],
        role=Role.LIST | Role.SINGLE_WORDS,
        label="Words to keep out",
    )
    targets: Targets = setting(
        "Points to aim for. Left out: worked out from the common words.", label="Score targets"
    )
    solution: Words = setting(
        "In a frozen spec, the key's words.", role=Role.ESSENTIAL | Role.FROZEN, in_form=False
    )
    common: Words = setting("In a frozen spec, the common ones among them.", in_form=False)
    spellings: Words = setting(
        "In a frozen spec, those that are more than their letters.",
        [],
        role=Role.PRINTED | Role.VAGUE_COLUMN,
        in_form=False,
    )
    solved_for: dict[str, OneLine] = setting(
        "In a frozen spec, what `solution` was worked out from.", {}
    )

    _preplaced: tuple[str | None, ...] = PrivateAttr(())

    @classmethod
    def unused_defaults(cls, own: Collection[str], defaults: Mapping[str, Node]) -> list[str]:
        ruled_out = {
            "board": ["size", "difficulty", "words", "dice", "count", "theme", "hide"],
            "dice": ["size"],
            "theme": ["category"],
            "topic": ["theme", "hide", "category"],
        }
        unused = [name for given in own for name in ruled_out.get(given, ())]
        has_words = not {"board", "hide", "theme"}.isdisjoint([*own, *defaults])
        if "topic" not in own and (has_words or "topic" not in defaults):
            audience = key_name(str(defaults["audience"].value)) if "audience" in defaults else ""
            suits_children = audience == "children" and "board" not in {*own, *defaults}
            unused += ["topic", "tone"] if suits_children else ["topic", "audience", "tone"]
        return unused

    @model_validator(mode="after")
    def _has_one_supply(self) -> "WordGridSpec":
        if self.topic and self.theme:
            raise rivals("topic", "theme")
        return self

    def for_group(self, group: WordGroup) -> "WordGridSpec":
        """Return the spec of one of the boards that `split` makes."""
        hide = [word for word in self.hide if self.language_rules.fold(word) in group.words]
        part = self.with_implied_words().model_copy(update={"hide": hide})
        part._preplaced = group.preplaced
        return part

    @property
    def preplaced(self) -> tuple[str | None, ...]:
        return self._preplaced

    def _implied_words(self) -> dict[str, str]:
        """Return the dictionary and spelling that suit the audience and the hidden words."""
        if not self.language_rules.is_bundled or self.solution is not None:
            return {}
        implied = {"dictionary": "common"} if self.audience == "children" else {}
        is_bundled = self.dictionary.lower() in DICTIONARIES
        if is_bundled and spelling_of(map(fold, self.hide)) == "uk":
            implied["spelling"] = "uk"
        return implied

    def with_implied_words(self) -> "WordGridSpec":
        unset = {k: v for k, v in self._implied_words().items() if k not in self.model_fields_set}
        return self.model_copy(update=unset) if unset else self

    def implied_values(self) -> dict[str, Any]:
        implied = super().implied_values() | {"difficulty": "medium"}  # It is so for children too.
        implied |= self._implied_words()
        if self.board is not None:
            return implied | {"difficulty": None}
        least = default_min_length(math.prod(self.size or (4, 4)))
        return implied if self.dice else implied | {"size": (4, 4), "min_length": least}

    @classmethod
    def takes_any_difficulty(cls, keys: Collection[str]) -> bool:
        return {"size", "words", "dice", "min_length", "dictionary", "hide"}.isdisjoint(keys)

    def min_length_on(self, cells: int) -> int:
        return self.min_length or default_min_length(cells)

    @property
    def has_dictionary(self) -> bool:
        """Return whether there is a dictionary. Languages other than English must name one."""
        return self.language_rules.is_bundled or "dictionary" in self.model_fields_set

    @property
    def series(self) -> str | None:
        """Return the text that seeds a designed board, which ignores titles and scoring."""
        if self.board is not None:
            return None
        shape = [self.size or self.dice or (4, 4), self.difficulty or "medium"]
        theme = self.list_title or self.theme
        return f"{self.seed} {shape} {theme} {[fold(word) for word in self.hide]}"
