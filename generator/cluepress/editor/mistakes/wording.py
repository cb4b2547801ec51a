"""Word what a diagnostic puts in backticks: for the form, a key becomes the label of its box."""

import re
from typing import Literal, NamedTuple

from cluepress.editor.form.fields import sections_of
from cluepress.editor.mistakes.places import Box, Spot
from cluepress.kinds.registry import all_kinds
from cluepress.page.layout import Layout
from cluepress.pipeline.plan.known_keys import KNOWN_KEYS
from cluepress.spec.model import Model

Audience = Literal["form", "text", "terminal"]

_IN_A_TERMINAL = re.compile(r"--[a-z]|-o\b|(cluepress|pip) [a-z]|run\.py$")
_YAML = re.compile(r"[\[{]|- |---|\w+:( |$)")
_A_CLUE = "WORD: its clue"  # A box for words takes this as it is.
_YES_OR_NO = {"true": "Yes", "false": "No"}


class Worded(NamedTuple):
    text: str
    boxes: list[Box]  # The text names these.
    audience: Audience  # Advice is of use only where all that it names can be typed.


def for_terminal(line: str) -> bool:
    return any(map(_IN_A_TERMINAL.match, line.split("`")[1::2]))


def worded(line: str, spot: Spot) -> Worded:
    """Return a line of a message or a hint in the form's words."""
    parts = line.split("`")
    if len(parts) % 2 == 0:  # The user's own text has a backtick.
        return Worded(line, [], "form")
    codes = [_code(code, spot) for code in parts[1::2]]
    parts[1::2] = [code.text for code in codes]
    needs = {code.audience for code in codes}
    audience: Audience = (
        "terminal" if "terminal" in needs else "text" if "text" in needs else "form"
    )
    if not parts[0] and parts[1:]:
        parts[1] = parts[1][:1].upper() + parts[1][1:]
    return Worded("".join(parts), [box for code in codes for box in code.boxes], audience)


def _code(code: str, spot: Spot) -> Worded:
    key, _, value = code.partition(":")
    at_fault, value = spot.box, value.strip()
    as_value = f"“{_choice(code, at_fault, spot) or code}”"
    if code == spot.typed and code not in spot.steps:
        return Worded(as_value, [], "form")
    if _IN_A_TERMINAL.match(code):
        return Worded(f"`{code}`", [], "terminal")
    if code == _A_CLUE:
        return Worded(f"“{code}”", [], "form" if at_fault else "text")
    if (box := spot.box_for(key)) and not re.search(r'["\[{]|FILE', value):
        shown = _choice(value, box, spot) or _YES_OR_NO.get(value, value)
        return Worded(f"“{box.label}: {shown}”" if value else f"“{box.label}”", [box], "form")
    if spot.entry.kinds == [] and (label := _label_in_any_kind(code)):
        return Worded(f"“{label}”", [], "form")
    if code in KNOWN_KEYS or code in Layout.key_names():
        return Worded(code.replace("_", " "), [], "form" if spot.is_in_workbench(code) else "text")
    return Worded(as_value, [], "text" if _YAML.match(code) else "form")


def _label_in_any_kind(key: str) -> str:
    """Return the label of a key that a book's puzzles have, although the book has no box for it."""
    models: list[type[Model]] = [kind.spec for kind in all_kinds()]
    sections = (section for model in models for section in sections_of(model))
    return next((f.label for section in sections for f in section.fields if f.path == (key,)), "")


def _choice(value: str, box: Box | None, spot: Spot) -> str:
    """Return what a box's list calls this value, if it is in that list."""
    field = box and (spot.entry if box.entry else spot.root).fields.get(box.name)
    return dict(field.choices).get(value, "") if field else ""
