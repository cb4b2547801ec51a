"""A document as a spec again, with every choice made."""

from typing import Any

from cluepress.base.limits import FORMAT_VERSION
from cluepress.book.document import Document, Entry
from cluepress.page.style import Style

Data = dict[str, Any]


def freeze(document: Document) -> Data:
    """Files that the spec still needs, such as fonts, are given as `Path` objects."""
    book, style = document.book, document.style
    if book is None and len(document.items) == 1:
        return _puzzle(
            document.entries[0], {"version": FORMAT_VERSION, **_look(document.entries[0].style)}
        )
    left_out = {"kind", "version", "layout", "paper", "seed", "defaults", "puzzles"}
    own: Data = (
        book.model_dump(exclude=left_out, exclude_defaults=True) if book else {"loose_sheets": True}
    )
    if book and book.cover.picture:
        own["cover"]["picture"] = document.node.at("cover", "picture").folder / book.cover.picture
    puzzles = [
        _puzzle(item, {} if _look(item.style) == _look(style) else _look(item.style))
        if isinstance(item, Entry)
        else item.model_dump(exclude_defaults=True)
        for item in document.items
    ]
    return {"kind": "book", "version": FORMAT_VERSION, **own, **_look(style), "puzzles": puzzles}


def _look(style: Style) -> Data:
    return {"layout": style.frozen(), "paper": style.layout.paper}


def _puzzle(entry: Entry, extra: Data) -> Data:
    puzzle = entry.puzzle
    data = {
        "kind": entry.kind.name,
        **extra,
        "title": puzzle.title,
        "author": puzzle.author,
        "instructions": puzzle.instructions,
        "seed": puzzle.seed or None,
        "difficulty": puzzle.difficulty,
        **entry.kind.freeze(puzzle),
    }
    return {key: value for key, value in data.items() if value is not None and value != ""}
