"""List the ways to add puzzles to a book."""

from collections.abc import Callable, Sequence

from cluepress.core.diagnostics import fault
from cluepress.editor.start.material import can_make
from cluepress.importers.from_file import COLLECTIONS
from cluepress.kinds.base import AnyKind
from cluepress.kinds.registry import all_kinds
from cluepress.kinds.workbench import AddOption, Json, not_offered, workbench_of

SHEET = "sheet"  # This stands in place of a key, for a spec in the book's folder.
_WORDS = AddOption(label="A list of words", key="words")
_QUOTE = AddOption(label="A quotation", key="quote")
_SHEET = AddOption(label="A sheet from this folder", key=SHEET)
_SPREADSHEET = AddOption(label="A spreadsheet", key="from", suffixes=COLLECTIONS)
_FIRST = ("words", "quote", "topic", "bible", SHEET, "from", "passages")


def _of(kind: AnyKind) -> list[AddOption]:
    typed = [_WORDS] * can_make(kind, "words") + [_QUOTE] * can_make(kind, "quote")
    return [*typed, *workbench_of(kind).add_options(), _SPREADSHEET]


def _taking(key: str) -> list[AnyKind]:
    return [kind for kind in all_kinds() if any(option.key == key for option in _of(kind))]


def topic_kinds() -> list[AnyKind]:
    """Return the kinds whose puzzles can be made from a topic alone."""
    return _taking("topic")


def ticked_kinds(
    names: Sequence[str], suits: Callable[[AnyKind], bool] = bool, key: str = "topic"
) -> list[AnyKind]:
    """Return the kinds that the user ticked for a mix, without any that does not suit."""
    offered = {kind.name: kind for kind in _taking(key)}
    if not {*names} <= offered.keys():
        raise not_offered()
    if not (kinds := [offered[name] for name in names if suits(offered[name])]):
        raise fault("No kind of puzzle is ticked.", "Tick at least one.")
    return kinds


def _options() -> dict[str, AddOption]:
    found = {option.key: option for kind in all_kinds() for option in (*_of(kind), _SHEET)}
    return {key: found[key] for key in (*_FIRST, *found) if key in found}


def offered(sheets: Sequence[str]) -> list[Json]:
    """Return each thing that a user may have, with the kinds that can be made from it."""
    options = _options() | {SHEET: _SHEET.model_copy(update={"choices": sheets})}
    return [
        option.model_dump() | {"kinds": [_described(kind) for kind in _taking(key)]}
        for key, option in options.items()
        if sheets or key != SHEET
    ]


def _described(kind: AnyKind) -> Json:
    title, columns = kind.title().capitalize(), workbench_of(kind).usual_columns
    takes_any_text = can_make(kind, "words") and can_make(kind, "quote")
    return {"name": kind.name, "title": title, "columns": columns, "takesAnyText": takes_any_text}


def option_named(key: str) -> AddOption:
    if (option := _options().get(key)) is None:
        raise not_offered()
    return option
