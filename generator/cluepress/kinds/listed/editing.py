"""The workbenches of the kinds that are made from a list edit its words and clues alike."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from cluepress.content.clues.bundled import bundled_clue
from cluepress.content.word_keys import WordSpec
from cluepress.content.word_lists import list_titled, lists_on
from cluepress.core.diagnostics import NOWHERE, fault
from cluepress.kinds.workbench import Action, Change, Choice, confirming
from cluepress.language.letters import fold
from cluepress.spec.editing import Data, value_of, with_key, without_keys
from cluepress.spec.node import Node

SET_WORD, SET_CLUE = "set_word", "set_clue"
_RESPELLING_LIKENESS = 0.6  # A word that is this like the old one is taken to mend its spelling.


def edit_row(action: Action, words: Sequence[WordSpec], data: Data) -> Change:
    """Carry out `SET_WORD` or `SET_CLUE` on `words`, and write them all into the spec's data.

    An empty word removes its row. The caller removes any frozen choices that no longer hold.
    """
    words, row, value = list(words), action.row, action.value.strip()
    if not 0 <= row < len(words) or words[row].answer != action.word:
        raise fault("The words have changed since they were shown.", "Try again.")
    if action.name == SET_CLUE:
        words[row] = words[row].model_copy(update={"clue": value})
        return Change(with_words(data, words), "Changed the clue.")
    keeps = keeps_clue(action, words[row], value)
    if keeps is None:
        return Change(data, *clue_question(action, words[row], value))
    clue = words[row].clue if keeps else ""
    words[row : row + 1] = [WordSpec(answer=value, clue=clue)] if value else []
    message = "Changed the word." if value else f"Removed “{action.word}”."
    return Change(without_stale_heading(with_words(data, words)), message)


def without_stale_heading(data: Data) -> Data:
    """Drop a bundled list's title, which heads the page, once most words are not from that list."""
    title, words = value_of(data, "list_title"), value_of(data, "words")
    if not (title and (listed := set(map(fold, list_titled(str(title)).clues)))):
        return data
    items = words if isinstance(words, list) else []
    texts = (
        value_of(w, "answer") or next(iter(w), "") if isinstance(w, dict) else w for w in items
    )
    kept = sum(fold(str(text)) in listed for text in texts)
    return data if 2 * kept > len(items) else without_keys(data, "list_title")


def keeps_clue(action: Action, old: WordSpec, new: str) -> bool | None:
    """Return whether a changed word keeps its clue, or None if the user must be asked."""
    if not (old.clue and new):
        return False
    if "keeps_clue" in action.details:
        return bool(action.details["keeps_clue"])
    likeness = SequenceMatcher(None, fold(old.answer), fold(new)).ratio()
    # The user's own clue was written for the word that they meant, and a bundled one was not.
    is_mended = likeness >= _RESPELLING_LIKENESS and not has_bundled_clue(old)
    return True if is_mended or likeness == 1 else None


def clue_question(action: Action, old: WordSpec, new: str) -> tuple[str, list[Choice]]:
    """Ask about a replaced word's clue, which suits TAP for FAUCET but not LAMB for GNOME."""
    looked_up = "If a ready-made one takes its place, read it. It may be for another meaning."
    return f"Does the clue for “{old.answer}” suit “{new}”?", [
        confirming(action, "Keep the clue", old.clue, keeps_clue=True),
        confirming(action, "Drop the clue", looked_up, keeps_clue=False),
    ]


def has_bundled_clue(word: WordSpec) -> bool:
    is_listed = any(each.clues.get(word.answer) == word.clue for each in lists_on("any"))
    return is_listed or bundled_clue(fold(word.answer), word.clue) is not None


def with_words(data: Data, words: Sequence[WordSpec]) -> Data:
    return with_key(data, "words", list(map(_written, words)))


def _written(word: WordSpec) -> Any:
    """Return an item of `words` in the shortest form that says all of it."""
    # Every scalar in a spec's data is text, even a frozen word's numbers.
    keys: Any = Node.of(word.model_dump(exclude_defaults=True), NOWHERE).plain()
    if keys.keys() == {"answer", "clue"} and word.answer != "answer":
        return {word.answer: word.clue}
    return keys if len(keys) > 1 else word.answer


def without_word_keys(data: Data, *keys: str) -> Data:
    """Return the spec's data without these keys, which a frozen spec has for each word."""
    words: Any = value_of(data, "words")
    if not isinstance(words, list):
        return data
    # An item with one key is `WORD: its clue`, and its word may be ROW.
    bare = [without_keys(w, *keys) if isinstance(w, dict) and len(w) > 1 else w for w in words]
    return data if bare == words else with_key(data, "words", bare)


def with_new_grid(change: Change) -> Change:
    """Return a change of words without the grid that the user kept, and say that it has gone."""
    if change.choices or not value_of(change.data, "grid"):
        return change
    said = "The grid that you kept is made afresh, so print it again. Undo brings it back."
    return Change(without_grid(change.data), f"{change.message} {said}")


def without_grid(data: Data) -> Data:
    """Return the spec's data without its grid, or the keys that point into it."""
    if not value_of(data, "grid"):
        return data
    return without_keys(without_word_keys(data, "row", "column", "direction"), "grid", "given")
