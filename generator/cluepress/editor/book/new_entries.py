"""Write the entries of `puzzles` for what a user brings to the dialog that adds puzzles."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Report, fault
from cluepress.core.paths import natural_order, real
from cluepress.editor.book.add_options import SHEET, ticked_kinds
from cluepress.editor.start.material import Material, OneLine
from cluepress.kinds.base import AnyKind
from cluepress.kinds.workbench import not_offered
from cluepress.pipeline.plan.expand import kind_in
from cluepress.pipeline.plan.inputs import YAML, read_spec
from cluepress.spec.editing import Data, without_keys


class Wanted(BaseModel):
    """This says what the user has, and which puzzles they want from it."""

    key: str = ""  # This names one of the sources in `add_options`.
    kinds: list[str] = []  # These take turns, or each has the list or quotation that was typed.
    title: OneLine = ""
    credit: OneLine = ""
    reading: dict[str, Any] = {}  # These keys go beside `from`.
    count: int | None = Field(None, ge=1, le=limits.BOOK_PUZZLES)


def sheets_beside(book: Path) -> dict[str, Data]:
    """Return the keys of each sheet in the book's folder, by its file's name."""
    sheets = {}
    for path in sorted(book.parent.glob("[!.]*"), key=natural_order):
        if path.suffix.lower() in YAML[:2] and ".lock." not in path.name and path != real(book):
            with suppress(CluepressError):
                node = read_spec(path, Report())
                if kind := kind_in(node, {}):
                    keys = {name: value.plain() for name, value in node.fields().items()}
                    sheets[path.name] = keys if "mix" in keys else {"kind": kind.name} | keys
    return sheets


def entries_for(wanted: Wanted, value: str, book: Path) -> list[Data]:
    """Return the new entries. `value` is what was typed or chosen, or a file's name."""
    if wanted.key == SHEET:
        if (sheet := sheets_beside(book).get(value)) is None:
            raise fault("That sheet is no longer in the book’s folder.", "Choose another.")
        return [without_keys(sheet, "layout", "paper", "version")]  # Its pages are the book's.
    kinds = ticked_kinds(wanted.kinds, key=wanted.key)
    if wanted.key in ("words", "quote"):
        typed = Material.model_validate(wanted.model_dump() | {"have": wanted.key, "text": value})
        if not typed.is_given:
            raise fault("There is nothing to make a puzzle from.", "Type or paste it in the box.")
        return [_typed_entry(typed, kind) for kind in kinds]
    if kinds[1:] and wanted.key == "from":
        raise not_offered()
    names = [kind.name for kind in kinds]
    entry: Data = ({"mix": names} if names[1:] else {"kind": names[0]}) | {wanted.key: value}
    entry |= {key: given for key, given in wanted.reading.items() if given}
    return [entry | ({"count": str(wanted.count)} if wanted.count else {})]


def _typed_entry(typed: Material, kind: AnyKind) -> Data:
    keys = {"kind": kind.name, "title": typed.title} | typed.keys_for(kind)
    return {key: value for key, value in keys.items() if value}
