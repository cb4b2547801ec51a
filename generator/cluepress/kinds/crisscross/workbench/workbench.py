"""A crisscross's workbench shows the solved grid, and lets a word or its clue be changed."""

from cluepress.kinds.crisscross.frozen import freeze
from cluepress.kinds.crisscross.model import Crisscross
from cluepress.kinds.crisscross.spec import CrisscrossSpec, CrisscrossWord
from cluepress.kinds.listed.editing import (
    SET_CLUE,
    SET_WORD,
    edit_row,
    with_new_grid,
    with_words,
    without_grid,
)
from cluepress.kinds.workbench import (
    Action,
    AddOption,
    Change,
    FollowUp,
    Json,
    Workbench,
    asking_to_replace,
    reseeded,
    topic_option,
    unusable,
)
from cluepress.spec.editing import Data, value_of, with_key, without_keys


class CrisscrossWorkbench(Workbench[CrisscrossSpec, Crisscross]):
    name = "crisscross"
    invitation = "A crossword, with clues or as a fill-in."
    usual_columns = "Title and Words (WORD: its clue, on each line of the cell)"
    layout_keys = ("columns",)

    @staticmethod
    def caption(spec: CrisscrossSpec, puzzle: Crisscross | None) -> str:
        words = ", ".join(word.answer for word in spec.words[:3])
        return (puzzle or spec).list_title or words or spec.topic

    @classmethod
    def add_options(cls) -> list[AddOption]:
        return [topic_option()]

    @staticmethod
    def follow_up(key: str, before: Data, after: Data, starter: Data) -> FollowUp:
        """Let a topic replace the starter's words, and drop a kept grid that no longer suits."""
        is_sample = value_of(after, "words") in ("", value_of(starter, "words"))
        if key == "topic" and value_of(after, key) and is_sample:
            title = ["title"] if value_of(after, "title") == value_of(starter, "title") else []
            return FollowUp(Change(without_keys(after, "words", *title)))
        if key in ("words", "seed") and value_of(after, "grid"):
            return FollowUp(Change(without_grid(after), "The grid was made again."))
        if key in ("fill_in", "difficulty"):
            return FollowUp(Change(without_keys(after, "given")))
        return FollowUp(Change(after))

    def _words(self) -> list[CrisscrossWord]:
        """Return the spec's own words, which can be mended even if they make no puzzle."""
        if self.spec.words or (puzzle := self.made()) is None:
            return list(self.spec.words)
        words = sorted(puzzle.words, key=lambda word: word.letters)
        return [CrisscrossWord(answer=word.text, clue=word.clue) for word in words]

    def view(self) -> Json | None:
        puzzle, words, rows = self.made(), self._words(), []
        placed = {word.text: word for word in puzzle.words} if puzzle else {}
        for item in words:
            word = placed.get(item.answer)
            rows.append(
                {
                    "text": item.answer,
                    "clue": item.clue,
                    "bundled": word.clue if word else "",
                    "label": puzzle.label_of(word) if puzzle and word and puzzle.numbers else "",
                    "cells": word.slot.cells if word else [],
                }
            )
        return {
            "rows": puzzle.rows if puzzle else [],
            "words": rows,
            "hasClues": not self.spec.fill_in,
            "isKept": bool(self.spec.grid),
        }

    def another(self, data: Data) -> Change:
        if self.spec.grid:
            return asking_to_replace(data, "grid", "Replace it")
        return self.act(Action(name="roll"), data)

    def _pinned(self, data: Data) -> Data:
        """Write a topic's words into the spec, so that they stay as they are shown."""
        if self.spec.words or (puzzle := self.made()) is None:
            return data
        data = with_key(without_keys(data, "topic"), "list_title", puzzle.list_title)
        return with_words(data, self._words())

    def act(self, action: Action, data: Data) -> Change:
        if action.name == "roll":
            return Change(reseeded(without_grid(self._pinned(data))), "Made another grid.")
        if action.name not in ("keep_grid", SET_WORD, SET_CLUE):
            return super().act(action, data)
        if self.has_mistakes and not self.spec.words:
            raise unusable()
        data, words = self._pinned(data), self._words()
        if action.name == "keep_grid":
            return Change(self._kept(data, words), "Kept this grid.")
        data, message, choices = edit_row(action, words, data)
        if action.name == SET_WORD:
            return with_new_grid(Change(data, message, choices))
        # A word with no clue may need other letters given.
        return Change(data if action.value.strip() else without_keys(data, "given"), message)

    def _kept(self, data: Data, words: list[CrisscrossWord]) -> Data:
        """Write in the grid, and the bundled clues too, since a given grid looks none up."""
        if (puzzle := self.made()) is None:
            raise unusable()
        clues = {word.text: word.clue for word in puzzle.words}
        clued = [word.model_copy(update={"clue": clues[word.answer]}) for word in words]
        return with_key(with_words(data, clued), "grid", freeze(puzzle)["grid"], ["words"])
