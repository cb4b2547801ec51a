"""List the ways to add puzzles to a book."""

from collections.abc import Callable, Sequence

from cluepress.content.topics import topic_names
from cluepress.core.diagnostics import fault
from cluepress.importers.from_file import COLLECTIONS
from cluepress.kinds.base import AnyKind
from cluepress.kinds.registry import all_kinds
from cluepress.kinds.workbench import AddOption, Json, not_offered, workbench_of

MIX = "mix"  # This stands in place of a kind's name.
_MIXED = AddOption(label="on a topic", key="topic", choices=topic_names())
_SPREADSHEET = AddOption(label="from a spreadsheet", key="from", suffixes=COLLECTIONS)


def _of(kind: AnyKind) -> list[AddOption]:
    return [*workbench_of(kind).add_options(), _SPREADSHEET]


def topic_kinds() -> list[AnyKind]:
    """Return the kinds whose puzzles can be made from a topic alone."""
    return [kind for kind in all_kinds() if any(option.key == "topic" for option in _of(kind))]


def ticked_kinds(names: Sequence[str], suits: Callable[[AnyKind], bool] = bool) -> list[AnyKind]:
    """Return the kinds that the user ticked for a mix, without any that does not suit."""
    offered = {kind.name: kind for kind in topic_kinds()}
    if not {*names} <= offered.keys():
        raise not_offered()
    if not (kinds := [offered[name] for name in names if suits(offered[name])]):
        raise fault("No kind of puzzle is ticked.", "Tick at least one.")
    return kinds


def entry_on_topic(names: list[str], topic: str) -> Json:
    """Return the entry of `puzzles` that asks for these kinds in turn."""
    kinds = [kind.name for kind in ticked_kinds(names)]
    return ({"mix": kinds} if kinds[1:] else {"kind": kinds[0]}) | {"topic": topic}


def offered() -> list[Json]:
    mixed = _MIXED.model_dump() | {"kind": MIX, "title": "A mix of kinds", "columns": ""}
    return [mixed] + [
        option.model_dump()
        | {"kind": kind.name, "title": kind.title()}
        | {"columns": workbench_of(kind).usual_columns if option is _SPREADSHEET else ""}
        for kind in all_kinds()
        for option in _of(kind)
    ]


def option_named(kind_name: str, key: str) -> AddOption:
    if (kind_name, key) == (MIX, _MIXED.key):
        return _MIXED
    for option in (s for kind in all_kinds() if kind.name == kind_name for s in _of(kind)):
        if option.key == key:
            return option
    raise not_offered()
