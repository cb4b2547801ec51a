"""These are the phrases that every kind prints. A layout can replace or translate them."""

import inspect
import re
from typing import Any, TypeVar

from pydantic import Field, ValidationInfo, field_validator

from cluepress.spec.model import Model, OneLine, invalid

_P = TypeVar("_P", bound="Phrases")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def phrase(text: str) -> Any:
    return Field(default=text, description=f"In English: {text}")


class Phrases(Model):
    """Each field is a printed phrase. Words in braces are filled in. An empty one is omitted."""

    name: OneLine = phrase("Name")
    date: OneLine = phrase("Date")
    by: OneLine = phrase("by {author}")
    continued: OneLine = phrase("{title} (continued)")
    continues: OneLine = phrase("Continued on the next page")
    class_version: OneLine = phrase("Version {number}")
    key: OneLine = phrase("Answer key")
    word_bank: OneLine = phrase("Word bank")
    easy: OneLine = phrase("Easy")
    medium: OneLine = phrase("Medium")
    hard: OneLine = phrase("Hard")

    contents: OneLine = phrase("Contents")
    introduction: OneLine = phrase("Introduction")
    how_to_solve: OneLine = phrase("How to Solve")
    unless_stated: OneLine = phrase("Unless a puzzle says otherwise:")
    puzzles: OneLine = phrase("Puzzles")
    puzzle_range: OneLine = phrase("Puzzles {first}–{last}")
    answers: OneLine = phrase("Answers")
    notes: OneLine = phrase("Notes")
    about_author: OneLine = phrase("About the Author")
    also_by: OneLine = phrase("Also by {author}")
    also_available: OneLine = phrase("Also Available")
    volume: OneLine = phrase("Volume {number}")
    hints: OneLine = phrase("Hints")
    hints_on_page: OneLine = phrase("Hints from page {page}")
    hints_how_to: OneLine = phrase(
        "If you are stuck, turn to the hints, which come before the answers. There you can look "
        "up one answer, letter or starting place. Each puzzle’s hints are spread among the "
        "others’, so that the rest of it stays a secret."
    )
    hints_instructions: OneLine = phrase(
        "Find the letter or number that you need, under your kind of puzzle. Then look down the "
        "list beside it for your puzzle’s number, in bold."
    )
    key_on_page: OneLine = phrase("Answer on page {page}")
    puzzle_on_page: OneLine = phrase("Puzzle on page {page}")
    copyright: OneLine = phrase("Copyright © {year} {author}")
    rights: OneLine = phrase("All rights reserved.")
    isbn: OneLine = phrase("ISBN {isbn}")
    large_print: OneLine = phrase("Large print")

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        """Refuse a kind's phrase that would replace one that every page prints."""
        if taken := sorted(inspect.get_annotations(cls).keys() & Phrases.model_fields.keys()):
            raise TypeError(f"{cls.__name__} redefines shared phrases: {', '.join(taken)}")

    @classmethod
    def of(cls: type[_P], phrases: "Phrases") -> _P:
        """Return a style's phrases, typed as those of the kind that the style was loaded for."""
        assert isinstance(phrases, cls)
        return phrases

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        # Here an empty value means "print nothing", so it must outlive the usual tidying.
        if isinstance(data, dict):
            return {name: " " if text == "" else text for name, text in data.items()}
        return data

    @classmethod
    def can_fill(cls, name: str, text: str) -> bool:
        """Return whether every word in braces in `text` is one that this phrase is given."""
        known = _PLACEHOLDER.findall(cls.model_fields[name].default)
        return all(word in known for word in _PLACEHOLDER.findall(text))

    @field_validator("*")
    @classmethod
    def _known_placeholders(cls, text: str, info: ValidationInfo) -> str:
        known = _PLACEHOLDER.findall(cls.model_fields[info.field_name or ""].default)
        for name in _PLACEHOLDER.findall(text):
            if name not in known:
                offered = ", ".join(f"{{{name}}}" for name in known)
                hint = f"This phrase can hold {offered}." if known else "Remove the braces."
                raise invalid(f"There is nothing to fill {{{name}}} with.", hint)
        return text


def fill(text: str, **values: object) -> str:
    return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), text)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
