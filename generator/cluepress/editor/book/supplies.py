"""The ways to add puzzles to a book."""

from cluepress.kinds import KINDS, AnyKind, layout_model
from cluepress.puzzle.workbench import Json, Supply, not_offered
from cluepress.source.from_file import TABLES
from cluepress.source.workbook import WORKBOOKS

_SPREADSHEET = Supply(label="from a spreadsheet", key="from", suffixes=(*TABLES, *WORKBOOKS))


def _of(kind: AnyKind) -> list[Supply]:
    return [*kind.workbench().supplies(), _SPREADSHEET]


def offered() -> list[Json]:
    phrases = layout_model()().phrases
    return [
        supply.model_dump()
        | {"kind": kind.name, "title": kind.title(phrases)}
        | {"columns": kind.usual_columns if supply is _SPREADSHEET else ""}
        for kind in KINDS
        for supply in _of(kind)
    ]


def supply_named(kind_name: str, key: str) -> Supply:
    for supply in (s for kind in KINDS if kind.name == kind_name for s in _of(kind)):
        if supply.key == key:
            return supply
    raise not_offered()
