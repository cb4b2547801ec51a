"""A cryptogram's workbench shows the solution, and lets letters be given away."""

from textwrap import shorten

from cluepress.kinds.cryptogram.model import Cryptogram
from cluepress.kinds.cryptogram.spec import CryptogramSpec
from cluepress.kinds.stale_credit import follow_up
from cluepress.kinds.workbench import (
    Action,
    AddOption,
    Change,
    FollowUp,
    Json,
    Workbench,
    passage_options,
    unusable,
    with_settings,
)
from cluepress.spec.editing import Data, value_of, without_keys

_DECIDING = ("quote", "words", "difficulty", "code", "word_bank", "seed", "language")


def _unfrozen(data: Data) -> Data:
    return without_keys(data, "cipher", "given") if value_of(data, "cipher") else data


class CryptogramWorkbench(Workbench[CryptogramSpec, Cryptogram]):
    name = "cryptogram"
    invitation = "Crack a code of swapped letters."
    usual_columns = "Quotation and Source"

    @staticmethod
    def caption(spec: CryptogramSpec, puzzle: Cryptogram | None) -> str:
        text = (puzzle.passage if puzzle else spec.quote) or ", ".join(w.answer for w in spec.words)
        return (puzzle or spec).source or shorten(text, 40, placeholder="…") or spec.topic

    @classmethod
    def add_options(cls) -> list[AddOption]:
        return passage_options()

    @staticmethod
    def follow_up(key: str, before: Data, after: Data, starter: Data) -> FollowUp:
        after = _unfrozen(after) if key in _DECIDING else after
        is_sample = value_of(after, "quote") == starter["quote"]
        if key in ("words", "topic") and value_of(after, key) and is_sample:
            message = "The example’s quotation has made way."
            return FollowUp(Change(without_keys(after, "quote", "source"), message))
        return follow_up(key, before, after, starter)

    def another(self, data: Data) -> Change:
        return super().another(_unfrozen(data))

    def view(self) -> Json:
        if (puzzle := self.made()) is None:
            return {"text": "", "letters": [], "isChosen": False}
        asked = puzzle.language.fold(self.spec.given)
        return {
            "text": ", ".join(text.text for text in puzzle.texts),
            "letters": [
                {
                    "letter": letter,
                    "sign": puzzle.cipher[letter],
                    "isGiven": letter in puzzle.given,
                    "isFixed": letter in puzzle.given and letter not in asked,
                }
                for letter in sorted(puzzle.cipher, key=puzzle.language.sort_key)
            ],
            "isChosen": self.spec.takes_passage and self.spec.count == 1,
        }

    def act(self, action: Action, data: Data) -> Change:
        if action.name not in ("toggle_letter", "keep_passage"):
            return super().act(action, data)
        if self.has_mistakes or (puzzle := self.made()) is None:
            raise unusable()
        if action.name == "toggle_letter":
            fold = puzzle.language.fold
            given = set(fold(self.spec.given)) ^ set(fold(action.value))
            return Change(with_settings(data, {"given": "".join(sorted(given))}))
        keys = dict.fromkeys(("topic", "passages", "bible", "letters", "encoding"), "") | {
            "source_is_subject": "true" if puzzle.source_is_subject else "",
            "source": puzzle.source,
            "quote": puzzle.texts[0].text,
        }
        return Change(with_settings(data, keys), "The passage is now in the form, to change.")
