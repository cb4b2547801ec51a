"""Change or remove one word of a book's puzzle, and of every puzzle that shares its list.

A word that the book's own text lists is changed there. Any other is changed in the lock, so that
the entry still asks for its topic, or reads its file.
"""

from dataclasses import replace
from typing import Any

from cluepress.content.word_keys import WordSpec
from cluepress.core.diagnostics import NOWHERE, fault
from cluepress.editor.form.entries import own_keys, stale, with_own_keys
from cluepress.editor.open_spec import OpenSpec
from cluepress.kinds.capabilities import HasWords
from cluepress.kinds.listed.editing import clue_question, has_bundled_clue, keeps_clue
from cluepress.kinds.puzzle import Puzzle
from cluepress.kinds.workbench import Action
from cluepress.pipeline.lock.corrections import Corrections, given_words, word_of
from cluepress.pipeline.lock.lock import Lock
from cluepress.pipeline.plan.lists import names_file
from cluepress.pipeline.plan.orders import Order, order_in
from cluepress.spec.editing import Data, value_of, with_key
from cluepress.spec.model import Role, split_words
from cluepress.spec.node import Node


def words_of(order: Order, puzzle: Puzzle | None) -> list[WordSpec]:
    return order.kind.words_of(puzzle) if puzzle and isinstance(order.kind, HasWords) else []


def _given(order: Order) -> set[str]:
    """Return the letters of each word that the order's spec lists."""
    if not isinstance(kind := order.kind, HasWords):
        return set()
    clued = [item.answer for item in given_words(kind, order.spec)]
    return {word_of(word, order.spec) for word in clued or getattr(order.spec, kind.words_key)}


class WordChange:
    """This turns an action's word into its value, which may have a clue after a colon."""

    def __init__(self, book: OpenSpec, index: int, action: Action) -> None:
        assert book.plan
        self._book, self.old = book, action.word
        self.new, _, self._typed_clue = (
            " ".join(part.split()) for part in action.value.partition(":")
        )
        self._keeps_clue = False  # This is settled below, once the old word's clue is known.
        pairs = zip(map(order_in, book.plan.items), book.plan.origins, strict=True)
        self._origins = {order: origin for order, origin in pairs if order}
        chosen = book.orders[index]
        if self.old not in (word.answer for word in words_of(chosen, book.made(index).puzzle)):
            raise stale()
        # These are the indices of the puzzles that change.
        self.sharing = [n for n, order in enumerate(book.orders) if self._shares(order, chosen)]
        clued = self._clued(index)
        keeps = False if self._typed_clue else keeps_clue(action, clued, self.new)
        self._keeps_clue = bool(keeps)
        # The user must answer this before the change is made.
        self.question = clue_question(action, clued, self.new) if keeps is None else None
        # The new word's own clue would be looked up, unless a bundled one is written beside it.
        is_other_word = not self._is_old(self.new, chosen)
        self._bundled_clue = clued.clue if is_other_word and has_bundled_clue(clued) else ""

    def _clued(self, index: int) -> WordSpec:
        """Return the old word with a clue from any sheet or list. The user's own comes first."""
        found = []
        for n in index, *self.sharing:
            order = self._book.orders[n]
            words = *words_of(order, self._book.made(n).puzzle), *self._listed(order)
            found += [word for word in words if word.clue and self._is_old(word.answer, order)]
        return min(found, key=has_bundled_clue, default=WordSpec(answer=self.old))

    def _listed(self, order: Order) -> list[WordSpec]:
        """Return the words of the order's entry, with clues that its kind may not print."""
        line = self._line(order)
        items = items_of(value_of(line, "words")) if isinstance(line, dict) else []
        return [
            WordSpec.model_construct(answer=value_of(keys, "answer"), clue=value_of(keys, "clue"))
            for keys in map(keys_of, items)
        ]

    def _line(self, order: Order) -> Any:
        return value_of(self._book.data(), "puzzles")[self._origins[order]]

    def _new_clue(self, old: str) -> str:
        """Return the new word's clue in a place where the old word had this one, or none."""
        return (old or self._bundled_clue) if self._keeps_clue else self._typed_clue

    def _is_old(self, word: str, order: Order) -> bool:
        return word_of(word, order.spec) == word_of(self.old, order.spec)

    def _shares(self, order: Order, chosen: Order) -> bool:
        if order is chosen:
            return True
        # Boards that were split each have a part of their entry's list.
        is_part = self._origins[order] == self._origins[chosen] and self._written(order)
        return bool(is_part or _given(order) == _given(chosen) != set())

    def words(self, index: int) -> list[WordSpec] | None:
        """Return a puzzle's words after the change, or None if it lacks the old one."""
        order, changed = self._book.orders[index], list[WordSpec]()
        words = words_of(order, self._book.made(index).puzzle)
        for word in words:
            if not self._is_old(word.answer, order):
                if word_of(word.answer, order.spec) == word_of(self.new, order.spec):
                    raise fault(f"The puzzle has “{word.answer}” already.", "Type another word.")
                changed.append(word)
            elif self.new:
                is_for_old_word = has_bundled_clue(word) and not self._is_old(self.new, order)
                clue = self._new_clue("" if is_for_old_word else word.clue)
                changed.append(WordSpec(answer=self.new, clue=clue))
        if words and not changed:
            raise fault("This is the puzzle’s only word.", "Change it, or remove the puzzle.")
        return None if changed == words else changed

    def is_in_text(self, index: int) -> bool:
        return bool(self._written(self._book.orders[index]))

    def _written(self, order: Order) -> Data | None:
        """Return the order's entry after the change, if the old word is plainly listed there."""
        line = self._line(order)
        if not (isinstance(kind := order.kind, HasWords) and isinstance(line, dict)):
            return None
        if value_of(own := own_keys(line, kind), kind.words_key):
            changed = self._changed(own, kind, order)
            return changed and with_own_keys(line, kind, changed)
        return self._changed(line, kind, order)

    def _changed(self, line: Data, kind: HasWords[Any, Any], order: Order) -> Data | None:
        key = kind.words_key if value_of(line, kind.words_key) else "words"
        if any(value_of(line, name) for name in kind.arrangement_keys if name != key):
            return None
        items = items_of(value_of(line, key))
        for at, keys in enumerate(map(keys_of, items)):
            if self._is_old(str(value_of(keys, "answer")), order):
                clue = self._new_clue(value_of(keys, "clue"))
                new = {self.new.upper() if self.new == "answer" else self.new: clue}
                takes_clue = clue and key not in kind.spec.keys_with(Role.SINGLE_WORDS)
                middle = [new if takes_clue else self.new] if self.new else []
                return with_key(line, key, [*items[:at], *middle, *items[at + 1 :]])
        return None

    def entries(self) -> list[Any]:
        """Return the book's `puzzles` after the change."""
        lines = list(value_of(self._book.data(), "puzzles"))
        for order in (self._book.orders[index] for index in self.sharing):
            lines[self._origins[order]] = self._written(order) or lines[self._origins[order]]
        return lines

    def move_corrections(self, lock: Lock) -> None:
        """Give the new word the clue that the user wrote for the old one, if the text lists it."""
        for order in (self._book.orders[n] for n in self.sharing if self.is_in_text(n)):
            if locked := lock.puzzles.get(order.id):
                latest, *earlier = locked.snapshots
                latest = replace(
                    latest,
                    corrections=self._renamed(latest.corrections, order),
                    overruled=self._renamed(latest.overruled, order),
                )
                lock.update(order.id, snapshots=(latest, *earlier))

    def _renamed(self, clues: Corrections, order: Order) -> dict[str, str]:
        new = order.spec.language_rules.capitals(self.new) if self._keeps_clue else ""
        renamed = {new if self._is_old(a, order) else a: clue for a, clue in clues.items()}
        return {answer: clue for answer, clue in renamed.items() if answer}


def items_of(listed: Any) -> list[Any]:
    """Return a list's items, although it may be written as one text or one mapping."""
    if isinstance(listed, dict) and _is_file(listed):
        return [listed]
    items = split_words(listed)
    return [{word: clue} for word, clue in items.items()] if isinstance(items, dict) else items


def _is_file(item: Any) -> bool:
    return names_file(True, Node.of(item, NOWHERE))


def keys_of(item: Any) -> Data:
    """Return an item's `answer`, `clue` and other keys, or none if it names a file of words."""
    if isinstance(item, dict) and _is_file(item):
        return {}
    is_shorthand = isinstance(item, str) or (isinstance(item, dict) and len(item) == 1)
    keys = WordSpec.from_shorthand(item) if is_shorthand else item
    return keys if isinstance(keys, dict) else {}
