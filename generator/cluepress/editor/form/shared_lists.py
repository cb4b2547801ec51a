"""Keep in step the entries of a book that have the same list, and match a new one to its pack."""

from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import mode
from typing import Any

from cluepress.core.diagnostics import NOWHERE
from cluepress.editor.form.entries import Entry
from cluepress.pipeline.plan.mix import without_clues
from cluepress.spec.editing import Data, value_of, with_key
from cluepress.spec.model import Role
from cluepress.spec.node import Node

REARRANGED = "Puzzles with this list are arranged afresh, so print them and their keys again."


def _as_listed(entry: Entry, words: Any) -> dict[str, Any]:
    """Return what each of an entry's keys for a list would hold, if it had these words."""
    bare = without_clues(Node.of(words, NOWHERE)).plain()
    return {
        key: bare if key in model.keys_with(Role.SINGLE_WORDS) else words
        for model in entry.models
        for key in model.keys_with(Role.LIST)
        if key in model.keys_with(Role.ESSENTIAL)
    }


def _keys_holding(entry: Entry, words: Any) -> Iterator[str]:
    listed = _as_listed(entry, words) if words else {}
    return (key for key, value in listed.items() if value_of(entry.data, key) == value)


def has_same_list(entry: Entry, words: Any) -> bool:
    return any(_keys_holding(entry, words))


def has_other_list(entry: Entry, words: Any) -> bool:
    listed = _as_listed(entry, words)
    return any(value_of(entry.data, key) not in ("", words, listed[key]) for key in listed)


def with_list(book: Data, old: Any, new: Any, among: Iterable[Entry]) -> Data:
    """Return the book with a new list in those of the entries that had the old one."""
    for entry in among:
        for key in _keys_holding(entry, old):
            now = Entry(book, entry.indices)
            if value_of(now.data, key) == value_of(entry.data, key):
                book = now.spec_with(with_key(now.data, key, _as_listed(entry, new)[key]))
    return book


def like_the_rest(new: Data, book: Data) -> Data:
    """Return an entry that is to join loose sheets, with the choices that most of them have."""
    sheets, takers = puzzle_entries(book), Entry(new).models
    for name in ("title", "audience", "tone", "difficulty"):
        usual = mode(value_of(entry.data, name) for entry in sheets) if sheets else ""
        # A typed list has a box for its title, so an empty one is meant.
        is_open = not value_of(new, name) and not (name == "title" and value_of(new, "words"))
        if usual and is_open and any(name in model.key_names() for model in takers):
            new = with_key(new, name, usual)
    return new


def puzzle_entries(book: Any) -> list[Entry]:
    """Return the entries that ask for puzzles, with one that stands for the pack first.

    That has the title that most sheets have, and a list of words if any such entry does.
    """
    listed = value_of(book, "puzzles")
    every = (Entry(book, (n,)) for n in range(len(listed) if isinstance(listed, list) else 0))
    asking = [e for e in every if e.kinds and not e.is_file and "title" in e.fields]
    sheets = Counter(str(value_of(e.data, "title")) for e in asking for _ in e.kinds or ())
    return sorted(asking, key=lambda e: (-sheets[str(value_of(e.data, "title"))], not has_list(e)))


def has_list(entry: Entry) -> bool:
    field = entry.fields.get("words")
    return bool(field and field.control == "pairs" and value_of(entry.data, "words"))
