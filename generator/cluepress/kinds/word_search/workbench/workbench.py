"""A word search's workbench shows where each word lies, and lets a word or clue be changed."""

from cluepress.content.word_keys import WordSpec
from cluepress.kinds import stale_credit as credit
from cluepress.kinds.listed.editing import (
    SET_CLUE,
    SET_WORD,
    edit_row,
    with_new_grid,
    with_words,
    without_grid,
)
from cluepress.kinds.word_search.kind import KIND
from cluepress.kinds.word_search.model import WordSearch
from cluepress.kinds.word_search.spec import WordSearchSpec
from cluepress.kinds.workbench import (
    Action,
    AddOption,
    Change,
    FollowUp,
    Json,
    Workbench,
    asking_to_replace,
    passage_options,
    reseeded,
    unusable,
)
from cluepress.spec.editing import Data, value_of, with_key, without_keys

_CONTENT = ("list_title", "quote", "source", "source_is_subject")
_ORIGINS = ("topic", "quote", "bible", "passages")
_ARRANGING = ("words", "size", "shape", "message", "difficulty", "seed", "language", *_ORIGINS)


class WordSearchWorkbench(Workbench[WordSearchSpec, WordSearch]):
    name = "search"
    invitation = "Find the words in a grid of letters."
    usual_columns = "Title and Words (with commas between), or Quote and Source"

    @staticmethod
    def caption(spec: WordSearchSpec, puzzle: WordSearch | None) -> str:
        words = ", ".join(word.answer for word in spec.words[:3])
        return ((puzzle.source or puzzle.subject) if puzzle else "") or spec.topic or words

    @classmethod
    def add_options(cls) -> list[AddOption]:
        return passage_options()

    @staticmethod
    def follow_up(key: str, before: Data, after: Data, starter: Data) -> FollowUp:
        """Drop the starter's words for a topic or passage, and a kept grid that no longer suits."""
        is_sample = value_of(after, "words") in ("", value_of(starter, "words"))
        if key in _ORIGINS and value_of(after, key) and is_sample:
            is_untitled = key == "topic" and value_of(after, "title") == starter["title"]
            after = without_keys(after, "words", "grid", *(["title"] if is_untitled else []))
        if key in _ARRANGING and value_of(after, "grid"):
            return FollowUp(Change(without_grid(after), "The grid was made again."))
        return credit.follow_up(key, before, after, starter)

    def _words(self) -> list[WordSpec]:
        """Return the words in the grid, or else the spec's own, which can still be mended."""
        if (puzzle := self.made()) is None:
            return [WordSpec(answer=word.answer, clue=word.clue) for word in self.spec.words]
        return [WordSpec(answer=word.text, clue=word.clue) for word in puzzle.words]

    def view(self) -> Json:
        puzzle = self.made()
        cells = {word.text: word.cells for word in puzzle.words} if puzzle else {}
        return {
            "rows": [list(row) for row in puzzle.grid] if puzzle else [],
            "words": [
                {"text": word.answer, "clue": word.clue, "cells": cells.get(word.answer, [])}
                for word in self._words()
            ],
            "hasClues": (puzzle or self.spec).hints == "clues" and not (puzzle or self.spec).quote,
            "isKept": bool(self.spec.grid),
        }

    def another(self, data: Data) -> Change:
        if self.spec.grid:
            return asking_to_replace(data, "grid", "Replace it")
        return self.act(Action(name="roll"), data)

    def act(self, action: Action, data: Data) -> Change:
        if action.name == "roll":
            return Change(reseeded(without_grid(data)), "Made another grid.")
        if action.name not in ("keep_grid", SET_WORD, SET_CLUE):
            return super().act(action, data)
        words = self._words()
        if puzzle := self.made():
            frozen = KIND.freeze(puzzle)
            # Chosen content is written into the spec, so that it stays as it is shown.
            data = without_keys(data, "passages", "bible", "letters", "encoding")
            for key in filter(frozen.__getitem__, _CONTENT):
                data = with_key(data, key, "true" if frozen[key] is True else frozen[key])
            if action.name == "keep_grid":
                data = with_key(with_words(data, words), "grid", frozen["grid"])
                return Change(data, "Kept this grid.")
        elif action.name == "keep_grid":
            raise unusable()
        change = edit_row(action, words, data)
        return with_new_grid(change) if action.name == SET_WORD else change
