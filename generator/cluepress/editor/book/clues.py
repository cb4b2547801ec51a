"""Write a clue beside its word in the user's own list, so that the form and the page agree."""

from dataclasses import replace
from typing import Any

from cluepress.editor.book.words import items_of, keys_of
from cluepress.editor.form.entries import Entry, own_keys, with_own_keys
from cluepress.editor.form.shared_lists import puzzle_entries, with_list
from cluepress.editor.open_spec import OpenSpec
from cluepress.kinds.capabilities import HasWords
from cluepress.pipeline.lock.corrections import corrected, word_of
from cluepress.pipeline.lock.lock import Lock
from cluepress.pipeline.plan.orders import Order, order_in
from cluepress.spec.editing import Data, value_of, with_key
from cluepress.spec.model import Role


def with_listed_clue(opened: OpenSpec, order: Order, answer: str, clue: str) -> Data | None:
    """Return the spec's data with this clue, or None if the puzzle's entry lacks the word.

    Other entries that have the very same list get the clue too.
    """
    assert opened.plan
    origins = zip(opened.plan.items, opened.plan.origins, strict=False)
    indices = tuple(n for item, n in origins if opened.plan.book and order_in(item) is order)
    entry = Entry(opened.data(), indices)
    data = _with_clue(entry, order, answer, clue)
    for key in order.kind.spec.keys_with(Role.CLUES) if indices else ():
        if data and (old := value_of(entry.data, key)):
            new = value_of(Entry(data, indices).data, key)
            data = with_list(data, old, new, puzzle_entries(data))
    return data


def _with_clue(entry: Entry, order: Order, answer: str, clue: str) -> Data | None:
    if not isinstance(kind := order.kind, HasWords):
        return None
    own = own_keys(entry.data, kind)
    for holder in (own, entry.data):
        for key in kind.spec.keys_with(Role.CLUES):
            if listed := value_of(holder, key):
                if (items := _clued(listed, order, answer, clue)) is None:
                    return None
                new = with_key(holder, key, items)
                return entry.spec_with(
                    with_own_keys(entry.data, kind, new) if holder is own else new
                )
    return None


def lock_with_clue(before: OpenSpec, after: OpenSpec, answer: str, clue: str) -> Lock:
    """Return the lock for a list that has a new clue, so that none of its puzzles is made again."""
    assert before.maker and after.plan and after.plan.lock
    for index, (old, new) in enumerate(zip(before.orders, after.orders, strict=True)):
        if old.recipe != new.recipe:
            word, context = word_of(answer, old.spec), before.maker.context(old)
            made = before.made(index)
            others = {a: c for a, c in made.corrections.items() if word_of(a, old.spec) != word}
            made = corrected(old.kind, made, {answer: clue}, old.spec, context)
            after.plan.lock.put(new, replace(made, corrections=others))
    return after.plan.lock


def _clued(listed: Any, order: Order, answer: str, clue: str) -> list[Any] | None:
    items = items_of(listed)
    for at, keys in enumerate(map(keys_of, items)):
        word = str(value_of(keys, "answer"))
        if word_of(word, order.spec) == word_of(answer, order.spec):
            keys = with_key(keys, "clue", clue)
            is_plain = len(keys) == 2 and word != "answer"
            return [*items[:at], {word: clue} if is_plain else keys, *items[at + 1 :]]
    return None
