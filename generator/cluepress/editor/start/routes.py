"""Serve the start screen, its pictures, and the requests that create a spec."""

import re
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import get_args

from flask import Blueprint, g, render_template
from flask.typing import ResponseReturnValue
from pydantic import BaseModel

from cluepress.content.bible.verses import themes
from cluepress.core.diagnostics import CluepressError, fault
from cluepress.core.paths import windows_objection
from cluepress.editor import uploads
from cluepress.editor.bodies import Encodable, body_as
from cluepress.editor.folder import Folder
from cluepress.editor.form.fields import Field
from cluepress.editor.form.list_box import PASTE
from cluepress.editor.form.reading import word_table
from cluepress.editor.start import thumbnails
from cluepress.editor.start.material import Material, Source, can_make
from cluepress.editor.start.new_book import NewBook
from cluepress.editor.start.new_sheets import kinds_in_a_set, sheets_text
from cluepress.importers.from_file import WORD_LISTS
from cluepress.kinds.base import AnyKind
from cluepress.kinds.puzzle import fresh_seed
from cluepress.kinds.registry import all_kinds
from cluepress.kinds.workbench import Json, not_offered, workbench_of
from cluepress.pipeline.show import checked_input

_LIST_BOX = Field(
    path=("start", "words"),
    label="Your words",
    help="One on each line, or between commas. For a clue, write WORD: its clue.",
    control="words",
    suffixes=list(WORD_LISTS),
    reads="words",
)
_LONGEST_STEM = 60


class _SheetsRequest(Material):
    kinds: list[str]
    repeats_clues: bool = False

    def chosen(self) -> list[AnyKind]:
        """Return the kinds, of which a set needs something to share."""
        offered = kinds_in_a_set(self) if self.kinds[1:] else all_kinds()
        kinds = [k for k in offered if k.name in self.kinds and can_make(k, self.have)]
        if not kinds:
            raise not_offered()
        return kinds if self.is_given else kinds[:1]


class _ReadRequest(BaseModel):
    paste: Encodable | None = None
    keys: Json | None = None


def screen(folder: Folder) -> str:
    """Return the start screen. If a file is open it is empty, and the new spec goes into it."""
    cards = [
        {
            "kind": kind.name,
            "title": kind.title().capitalize(),
            "about": workbench_of(kind).invitation or kind.spec.__doc__,
            "sources": [have for have in get_args(Source) if have and can_make(kind, have)],
        }
        for kind in all_kinds()
    ]
    return render_template(
        "start.html",
        cards=cards,
        into=g.opened.name if g.opened else "",
        specs=[] if g.opened else folder.specs(),
        titles={card["kind"]: card["title"] for card in cards} | {"book": "Book", "mix": "Set"},
        themes=list(themes()),
        given={
            "listBox": asdict(_LIST_BOX),
            "mostBytes": uploads.MOST_UPLOAD_BYTES,
            "seed": fresh_seed(),
        },
    )


def routes(folder: Folder) -> Blueprint:
    start = Blueprint("start", __name__)

    def create(words: str, text: str) -> Json:
        """Write the spec into the empty file that is open, or else into one named by `words`."""
        if not g.opened:
            return {"name": folder.create(folder.free_name(_file_stem(words)), text)}
        store = g.opened.editor.store
        file = store.load()
        if file["text"].strip():
            raise fault(f"{g.opened.name} is no longer empty.", "Go back to see what it holds.")
        store.save(text, file["version"])
        return {"name": g.opened.name}

    @start.post("/sheets")
    def new_sheets() -> ResponseReturnValue:
        body = body_as(_SheetsRequest)
        kinds = body.chosen()
        what = "puzzles" if kinds[1:] else kinds[0].title().lower()
        name = body.title or body.subject
        name = name if what in name.lower() else f"{name} {what}"
        return create(name, sheets_text(body, kinds, body.repeats_clues))

    @start.post("/sheets/picture")
    def sheets_picture() -> ResponseReturnValue:
        body = body_as(_SheetsRequest)
        # An example looks the same at every visit, so that its picture is drawn only once.
        material = body if body.is_given else body.model_copy(update={"seed": 0})
        kinds = body.chosen()
        text = sheets_text(material, kinds)
        try:
            picture = thumbnails.first_page(text)
        except CluepressError as error:
            # The advice would name boxes and buttons that only the opened sheet has.
            first = error.diagnostics[0]
            if not any(remedy.keys for remedy in first._remedies):
                raise
            raise fault(first.message, "Open it for ways to mend this.") from None
        return {
            "picture": picture,
            "suitsSet": kinds[0] in kinds_in_a_set(body),
            "mayDropClues": bool(workbench_of(kinds[0]).keys_without_clues) and body.has_clues,
        }

    @start.post("/book")
    def new_book() -> ResponseReturnValue:
        body = body_as(NewBook)
        return create(body.title, body.spec_text())

    @start.post("/book/picture")
    def book_picture() -> ResponseReturnValue:
        body = body_as(Material)
        kinds = [kind for kind in all_kinds() if can_make(kind, "quote")]
        return {"picture": thumbnails.cover(body, kinds)}

    @start.post("/book/supply")
    def supply() -> ResponseReturnValue:
        body = body_as(NewBook)
        mix, message = body.checked_mix()
        return {"message": message, "counts": Counter(k.name for k in mix.puzzles(body.count))}

    @start.post("/read")
    def read() -> ResponseReturnValue:
        body = body_as(_ReadRequest)
        return _table(PASTE, body.model_copy(update={"paste": body.paste or ""}))

    @start.post("/read-upload")
    def read_upload() -> ResponseReturnValue:
        body, file = uploads.received(_ReadRequest)
        with uploads.uploaded(folder.path, file, WORD_LISTS, stays=False) as name:
            return _table(folder.path / name, body)

    return start


def _file_stem(title: str) -> str:
    """Return the title without the marks that a file's name cannot have."""
    stem = " ".join(re.findall(r"[\w'’&-]+", title))[:_LONGEST_STEM].strip()
    return stem[0].upper() + stem[1:] if stem and not windows_objection(stem) else "Puzzles"


def _table(path: Path, body: _ReadRequest) -> Json:
    keys = body.keys or {}
    return word_table(checked_input(path, keys, body.paste), True, True) | {"keys": keys}
