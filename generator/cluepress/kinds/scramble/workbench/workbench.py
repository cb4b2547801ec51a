"""A scramble's workbench lists the words with their jumbles, and lets a word or clue be changed."""

from typing import ClassVar

from cluepress.kinds.listed.editing import SET_CLUE, SET_WORD, edit_row, without_word_keys
from cluepress.kinds.scramble.model import Scramble
from cluepress.kinds.scramble.spec import ScrambledWordSpec, ScrambleSpec
from cluepress.kinds.workbench import (
    Action,
    AddOption,
    Change,
    FollowUp,
    Json,
    Workbench,
    topic_option,
    unusable,
)
from cluepress.spec.editing import Data, value_of, with_key, without_keys

_FROZEN = ("scrambled", "given", "also_given", "marked")


class ScrambleWorkbench(Workbench[ScrambleSpec, Scramble]):
    name = "scramble"
    invitation = "Put jumbled letters back in order."
    usual_columns = "Title and Words (one on each line of the cell)"
    keys_without_clues: ClassVar[Data] = {"show_clues": "false"}

    @staticmethod
    def caption(spec: ScrambleSpec, puzzle: Scramble | None) -> str:
        return (puzzle or spec).list_title or spec.topic

    @classmethod
    def add_options(cls) -> list[AddOption]:
        return [topic_option()]

    @staticmethod
    def follow_up(key: str, before: Data, after: Data, starter: Data) -> FollowUp:
        is_sample = value_of(after, "words") in ("", starter["words"])
        if key == "topic" and value_of(after, key) and is_sample:
            samples = [k for k in ("words", "title", "message") if value_of(after, k) == starter[k]]
            message = "The example has made way." if samples else ""
            return FollowUp(Change(without_keys(after, *samples), message))
        if key == "words" and value_of(after, "message") == starter["message"]:
            words = value_of(after, key)
            kept = sum(word in starter[key] for word in words) if isinstance(words, list) else 0
            if 2 * kept < len(starter[key]):
                message = "The example’s hidden message has made way."
                after = without_word_keys(without_keys(after, "message"), "marked")
                return FollowUp(Change(after, message))
        if key in ("difficulty", "seed"):
            return FollowUp(Change(without_word_keys(after, *_FROZEN)))
        return FollowUp(
            Change(without_word_keys(after, "marked") if key in ("message", "words") else after)
        )

    def _items(self) -> list[ScrambledWordSpec]:
        """Return the spec's own words, which can be mended even if they make no puzzle."""
        if self.spec.words or (puzzle := self.made()) is None:
            return list(self.spec.words)
        return [ScrambledWordSpec(answer=word.text, clue=word.clue) for word in puzzle.words]

    def view(self) -> Json:
        puzzle = self.made()
        jumbles = {word.text: " ".join(word.jumbles) for word in puzzle.words} if puzzle else {}
        return {
            "words": [
                {"text": item.answer, "clue": item.clue, "jumble": jumbles.get(item.answer, "")}
                for item in self._items()
            ]
        }

    def another(self, data: Data) -> Change:
        return super().another(without_word_keys(data, *_FROZEN))

    def act(self, action: Action, data: Data) -> Change:
        if action.name not in (SET_WORD, SET_CLUE):
            return super().act(action, data)
        if self.has_mistakes and not self.spec.words:
            raise unusable()
        if not self.spec.words and (puzzle := self.made()):  # A topic's words become the user's.
            data = with_key(without_keys(data, "topic"), "list_title", puzzle.list_title)
        data, message, choices = edit_row(action, self._items(), data)
        data = without_word_keys(data, "marked") if action.name == SET_WORD else data
        return Change(data, message, choices)
