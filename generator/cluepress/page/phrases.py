"""Every phrase that is printed, so that a layout can put them in another language."""

import re
from typing import Any

from pydantic import Field, ValidationInfo, field_validator

from cluepress.source.model import Line, Model, invalid

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def _phrase(text: str) -> Any:
    return Field(default=text, description=f"In English: {text}")


class Phrases(Model):
    """A word in braces is filled in. An empty phrase is left off the page."""

    name: Line = _phrase("Name")
    date: Line = _phrase("Date")
    by: Line = _phrase("by {author}")
    continued: Line = _phrase("{title} (continued)")
    key: Line = _phrase("Answer key")
    easy: Line = _phrase("Easy")
    medium: Line = _phrase("Medium")
    hard: Line = _phrase("Hard")

    acrostic: Line = _phrase("Acrostic")
    acrostic_instructions: Line = _phrase(
        "Answer the clues, then copy each letter to the space with the same number in the "
        "quotation. Work back and forth until both are full."
    )
    initials_source: Line = _phrase("The answers’ first letters spell the quotation’s source.")
    initials_surname_title: Line = _phrase(
        "The answers’ first letters spell the author’s surname and the title of the work."
    )
    initials_title: Line = _phrase("The answers’ first letters spell the title of the work.")
    initials_author: Line = _phrase("The answers’ first letters spell the author’s name.")
    initials_part: Line = _phrase("The answers’ first letters spell part of the source.")
    initials_message: Line = _phrase("The answers’ first letters spell a hidden message.")
    several_words: Line = _phrase("{count} wds.")
    hyphenated: Line = _phrase("hyph.")
    word_bank: Line = _phrase("Word bank")

    wordgrid: Line = _phrase("Word Grid")
    wordgrid_instructions: Line = _phrase(
        "Find words of {min} or more letters. Move from tile to touching tile, across, up, down "
        "or diagonally, and use no tile twice in one word."
    )
    long_tiles: Line = _phrase("A tile such as {tile} counts as all its letters.")
    short_hidden: Line = _phrase("Hidden words count even if they are shorter.")
    letters: Line = _phrase("Letters")
    points: Line = _phrase("Points")
    point_a_letter: Line = _phrase("Score one point for each letter.")
    targets: Line = _phrase("Aim for")
    good: Line = _phrase("Good")
    great: Line = _phrase("Great")
    expert: Line = _phrase("Expert")
    my_score: Line = _phrase("My score")
    find_hidden: Line = _phrase("Find {count} hidden words")
    find_one_hidden: Line = _phrase("Find the hidden word")
    find_category: Line = _phrase("Find {count} {category}")
    find_one_of_category: Line = _phrase("Find one of the {category}")
    hidden_words: Line = _phrase("Hidden words")
    longest_word: Line = _phrase("Longest word")
    totals: Line = _phrase("Words: {count}. Total score: {score}.")
    common_words: Line = _phrase("Common words, in bold: {count}, scoring {score}.")
    length_group: Line = _phrase("{count} letters")

    contents: Line = _phrase("Contents")
    introduction: Line = _phrase("Introduction")
    how_to_solve: Line = _phrase("How to Solve")
    puzzles: Line = _phrase("Puzzles")
    puzzle_range: Line = _phrase("Puzzles {first}–{last}")
    answers: Line = _phrase("Answers")
    notes: Line = _phrase("Notes")
    key_on_page: Line = _phrase("Answer on page {page}")
    puzzle_on_page: Line = _phrase("Puzzle on page {page}")
    copyright: Line = _phrase("Copyright © {year} {author}")
    rights: Line = _phrase("All rights reserved.")
    isbn: Line = _phrase("ISBN {isbn}")
    acrostic_how_to: Line = _phrase(
        "An acrostic hides a quotation. Each of its letters is used once in the answers to the "
        "clues, and the numbers tell you where. Begin with the clues you know, and copy each "
        "letter to the space with the same number. As words of the quotation take shape, guess "
        "the rest of them: the letter beside each number names the answer to copy it back to."
    )
    acrostic_example: Line = _phrase(
        "Here clue A gives WHEAT. Its W stands over 11, so W goes in space 11 of the quotation, "
        "and so on. With MASKS and TEASE, the quotation reads “Haste makes waste.”"
    )
    wordgrid_how_to: Line = _phrase(
        "Start on any tile and spell a word by moving to a tile that touches it, at a side or a "
        "corner. The path may bend and cross itself, but may not use a tile twice. Names, "
        "abbreviations and hyphenated words do not count; plurals and other forms do. Each word "
        "scores once, and longer words score more. Add up your points and compare them with the "
        "targets."
    )
    wordgrid_example: Line = _phrase(
        "This board holds PLANET, GREAT and LATER, among others. Each path starts at the ring. "
        "TREAT does not count, because it would use the T twice."
    )

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        # Here an empty value means "print nothing", so it must outlive the usual tidying.
        if isinstance(data, dict):
            return {name: " " if text == "" else text for name, text in data.items()}
        return data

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


def fill(phrase: str, **values: object) -> str:
    return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), phrase)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
