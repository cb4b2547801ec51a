"""A secret message is edited in its form, so its workbench only describes and starts it."""

from collections.abc import Sequence

from cluepress.kinds.secret_message.model import SecretMessage
from cluepress.kinds.secret_message.spec import SecretMessageSpec
from cluepress.kinds.workbench import Workbench
from cluepress.language.letters import fold
from cluepress.spec.editing import Data

# These use different letters, so that most lists can hide one of them whole.
_PRAISE = ("You did it!", "Well done!", "Nice work!", "Great effort!", "A star!", "Super!", "Nice!")


class SecretMessageWorkbench(Workbench[SecretMessageSpec, SecretMessage]):
    invitation = "The answers’ letters spell a message."
    usual_columns = "Title, Message and Answers (WORD: its clue, on each line of the cell)"
    layout_keys = ("style", "columns")

    @staticmethod
    def needed_keys(words: Sequence[str]) -> Data:
        """Begin with the first message that the words hide best, for the user to change."""
        held = set(fold("".join(words)))
        return {"message": min(_PRAISE, key=lambda m: len({*fold(m)} - held) if words else 0)}
