"""Define the base class of every spec model, and the types of value that specs hold."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from functools import cache
from itertools import permutations
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError

from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Remedy
from cluepress.core.encodings import CODE_PAGES, codec_named
from cluepress.core.reading import CONTROL, tidy
from cluepress.core.wording import name_character
from cluepress.language.language import language_code
from cluepress.spec.node import key_name


class Role(Flag):
    """A key's roles tell the rest of cluepress how to treat it, without knowing its name."""

    NONE = 0
    TELLING = auto()  # A spec that lacks `kind` is of this kind if it has the key.
    MATERIAL = auto()  # A spec needs at least one of the keys with this role.
    ESSENTIAL = auto()  # If the key is at fault, further checks would only mislead.
    PRINTED = auto()  # Its characters must be in the fonts.
    DISPLAY = auto()  # It changes only the page, and the puzzle has a field of the same name.
    FILE = auto()  # It may name a file, which a folder build must not take for a spec.
    LIST = auto()  # It is a list of words, and also takes `{from: FILE}`.
    SINGLE_WORDS = auto()  # The list has no phrases, so `busy/business` is two items.
    CLUES = auto()  # The list's items may have clues.
    INLINE_CLUES = auto()  # The list's items are texts, and may be `WORD: its clue`.
    ROWS = auto()  # Each typed line is a row, although YAML would join them.
    FROZEN = auto()  # A spec that has it is frozen, so its lists are used as they stand.
    NOT_SHARED = auto()  # A book's defaults set it only under the kind's own name.
    OPTIONAL = auto()  # A book's defaults did not give this key in 1.0, whose locks lack it.
    IMPLIED = auto()  # Left out, it follows other keys, so the schema states no default.
    # People's tables use some keys' names for other things, such as a quotation's `topic`.
    VAGUE_COLUMN = auto()  # A column with its name is used only if every cell is a valid value.
    NO_COLUMN = auto()  # A column is used for it only if `headings` says so.


@dataclass(frozen=True)
class _Annotations:
    """This holds what `setting` records about a key. Pydantic calls it to complete the schema."""

    role: Role
    form: dict[str, Any]

    def __call__(self, schema: dict[str, Any]) -> None:
        if Role.IMPLIED in self.role:
            del schema["default"]
        if self.form:
            schema["x-form"] = dict(self.form)


def setting(
    description: str,
    default: Any = None,
    *,
    role: Role = Role.NONE,
    in_form: bool = True,
    label: str | None = None,
    help: str | None = None,
    choices: Mapping[str, str] | None = None,
    files: Sequence[str] | None = None,
    **constraints: Any,
) -> Any:
    """Declare a spec key. A `default` of `...` makes it required.

    The editor's form shows `label` in place of the key's name, `help` in place of its description,
    and `choices` in place of its values' names. `files` has the endings of files that it may name.
    """
    form = {"label": label, "help": help, "choices": choices, "files": files}
    given = {name: value for name, value in form.items() if value is not None}
    extra = _Annotations(role, given if in_form else {"hidden": True})
    return Field(default=default, description=description, json_schema_extra=extra, **constraints)


def _describe_form(schema: dict[str, Any], model: type["Model"]) -> None:
    if model.in_front:
        schema["x-in-front"] = list(model.in_front)


@cache
def _adapter(model: type["Model"], key: str) -> TypeAdapter[Any]:
    field = next(f for name, f in model.model_fields.items() if (f.alias or name) == key)
    annotated: Any = (field.annotation, *field.metadata, "")
    return TypeAdapter(Annotated[annotated])


class Model(BaseModel):
    """A model refuses unknown keys, reads keys in any case, and ignores those left empty."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, json_schema_extra=_describe_form
    )

    in_front: ClassVar[tuple[str, ...]] = ()  # The editor's form shows these keys first.

    @model_validator(mode="before")
    @classmethod
    def _name_keys(cls, data: Any) -> Any:
        data, known = cls.from_shorthand(data), cls.key_names()
        if not isinstance(data, dict):
            return data
        return {key_name(k): v for k, v in data.items() if v != "" or key_name(k) not in known}

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        """Override to turn a shorter way of writing this value into its keys."""
        return data

    @classmethod
    def key_names(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def accepts(cls, key: str, value: Any) -> bool:
        """Return whether a value is valid for this key, whatever the other keys are."""
        try:
            _adapter(cls, key).validate_python(value)
        except ValidationError:
            return False
        return True

    @classmethod
    @cache
    def keys_with(cls, role: Role) -> tuple[str, ...]:
        """Return the keys that have this role, or any of several joined with `|`."""
        extras = ((f.alias or name, f.json_schema_extra) for name, f in cls.model_fields.items())
        return tuple(name for name, e in extras if isinstance(e, _Annotations) and e.role & role)


def invalid(message: str, hint: str, remedies: Sequence[Remedy] = ()) -> PydanticCustomError:
    """Return the error for a validator to raise, with a message and hint for the user."""
    context = {"message": message, "hint": hint, "remedies": remedies}
    return PydanticCustomError("explained", "{message}", context)


def rivals(first: str, second: str) -> PydanticCustomError:
    """Return the error for a validator to raise when two keys cannot both be given."""
    remedies = [
        Remedy(f"Keep `{kept}`", {other: None}) for kept, other in permutations((first, second))
    ]
    return invalid(f"There are both `{first}` and `{second}`.", "", remedies)


@dataclass(frozen=True)
class _InSchema:
    """This annotation changes a type's JSON Schema, and not how it is validated."""

    change: Callable[[dict[str, Any]], dict[str, Any]]

    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> dict[str, Any]:
        return self.change(handler(core))


def also_typed_as(*schemas: dict[str, Any]) -> Any:
    """Return an annotation that adds a type's shorthand forms to its JSON Schema."""
    return _InSchema(lambda schema: {"anyOf": [schema, *schemas]})


def _clean(longest: int, keep_lines: bool) -> Callable[[str], str]:
    def clean(text: str) -> str:
        if len(text) > longest:
            raise invalid(f"This text is over the limit of {longest:,} characters.", "Shorten it.")
        text = tidy(text)
        if control := CONTROL.search(text):
            raise invalid(
                f"This text holds a control character {name_character(control.group())}.",
                "In double quotes a backslash begins a code: use single quotes.",
            )
        lines = [" ".join(line.split()) for line in text.strip().split("\n")]
        if keep_lines:
            return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))
        return " ".join(filter(None, lines))

    return clean


def _choice_name(value: Any) -> Any:
    return re.sub(r"[\s_]+", "-", value.strip().lower()) if isinstance(value, str) else value


def split_words(value: Any) -> Any:
    if isinstance(value, list):
        return [item for item in value if item != ""]
    if not isinstance(value, str):
        return value
    separator = r"[,;\n]" if re.search(r"[,;\n]", value.strip()) else r"\s"
    return [word for word in re.split(separator, value) if word.strip()]


def as_range(data: Any) -> Any:
    """Turn text such as `80-150` into a mapping with `min` and `max`."""
    if isinstance(data, str) and (match := re.fullmatch(r"(\d+)(?: *(?:-|–|to) *(\d+))?", data)):
        return {"min": match[1], "max": match[2] or match[1]}
    return data


def read_size(value: Any, least: int, most: int, *examples: str) -> tuple[int, int]:
    """Turn text such as `4x5`, or one number for a square, into columns and rows."""
    typed = "".join(str(value).lower().split())
    if not (match := re.fullmatch(r"(\d{1,9})(?:(?:[x×*]|by)(\d{1,9}))?", typed)):
        hint = f"Write columns x rows, such as {examples[0]}."
        raise invalid(f"`{str(value)[:40]}` is not a size.", hint)
    columns, rows = int(match[1]), int(match[2] or match[1])
    if not least <= min(columns, rows) <= max(columns, rows) <= most:
        message = f"{columns}x{rows} is outside the limit of {least}x{least} to {most}x{most}."
        raise invalid(message, f"Choose a size such as {' or '.join(examples)}.")
    return columns, rows


def checked_by(check: Callable[[str], str]) -> AfterValidator:
    """Turn a function that raises `CluepressError` into a validator."""

    def validator(typed: str) -> str:
        try:
            return check(typed)
        except CluepressError as error:
            raise invalid(error.diagnostics[0].message, error.diagnostics[0].hint) from None

    return AfterValidator(validator)


def _known_encoding(name: str) -> str:
    codec_named(name)
    return name  # It stays as typed, since it is part of a locked puzzle's id.


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


# Other YAML readers see 1984 as a number and NO as false, so the schema allows those for text.
_ANY_SCALAR = also_typed_as({"type": ["number", "boolean"]})
TEXT_SCHEMA = {"type": "string"}
OneLine = Annotated[str, AfterValidator(_clean(limits.LINE_CHARACTERS, False)), _ANY_SCALAR]
Prose = Annotated[
    str,
    AfterValidator(_clean(limits.PROSE_CHARACTERS, True)),
    _ANY_SCALAR,
    _InSchema(lambda schema: schema | {"x-prose": True}),
]
Words = Annotated[
    list[OneLine],
    BeforeValidator(split_words),
    also_typed_as(TEXT_SCHEMA),
    _InSchema(lambda schema: schema | {"x-words": True}),
]
FileNames = Annotated[list[OneLine], BeforeValidator(_listed), also_typed_as(TEXT_SCHEMA)]
LanguageCode = Annotated[
    OneLine, checked_by(language_code), Field(examples=["en", "es", "fr", "de"])
]
Encoding = Annotated[OneLine, checked_by(_known_encoding), Field(examples=CODE_PAGES)]
AnyCase = BeforeValidator(_choice_name)
# The planner turns `rising` into one of the others before a spec is validated.
_DIFFICULTIES = WithJsonSchema({"enum": ["easy", "medium", "hard", "rising"], "type": "string"})
Difficulty = Annotated[Literal["easy", "medium", "hard"], AnyCase, _DIFFICULTIES]
Version = Annotated[int, Field(ge=1, le=limits.FORMAT_VERSION)]


class Range(Model):
    """A range may be typed as `80-150`. A subclass sets the limits of its two ends."""

    if_misread: ClassVar[tuple[str, str]]  # These are the error's message and hint.
    min: int
    max: int | None

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        if not isinstance(keys := as_range(data), dict):
            raise invalid(*cls.if_misread)
        return keys

    @model_validator(mode="after")
    def _in_order(self) -> "Range":
        if self.max is not None and self.min > self.max:
            raise invalid("`min` is more than `max`.", "Swap them.")
        return self


def _split_numbers(value: Any) -> Any:
    return re.split(r"[\s,]+", value.strip()) if isinstance(value, str) else value


Numbers = Annotated[list[int], BeforeValidator(_split_numbers)]
