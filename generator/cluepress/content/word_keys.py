"""A kind of puzzle asks for a list of words, the user's own or a bundled one, with these keys."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from cluepress.content.keys import COUNT_IN_A_MIX, TopicKeys
from cluepress.core import limits
from cluepress.spec.model import Model, OneLine, Role, also_typed_as, invalid, setting, split_words


class WordSpec(Model):
    """This is one word of a list. A kind's subclass adds what a frozen spec says of each."""

    answer: OneLine = Field(description="The word or phrase.")
    clue: OneLine = setting("Its clue. *Stars* make italics.", "")

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        if isinstance(data, str):
            return {"answer": data}
        if isinstance(data, dict) and len(data) == 1:
            [(word, clue)] = data.items()
            # Only in lower case is it the key: `- ANSWER: Reply` clues the word ANSWER.
            if word != "answer":
                return {"answer": word, "clue": clue}
        if isinstance(data, dict) and "answer" not in map(str.lower, data):
            raise invalid(
                "This item has several keys but no `answer`.",
                "Give each its word.\n"
                "Begin each answer with `- `, as `- WORD: clue` or `- answer: WORD`.",
            )
        return data


def _listed(answers: Any) -> Any:
    """Convert answers that were typed as one text, or as a mapping without dashes, to a list."""
    if isinstance(answers, str):
        return split_words(answers)
    if isinstance(answers, dict) and "answer" not in answers:
        return [{"answer": word, "clue": clue} for word, clue in answers.items()]
    return answers


_WORD_AND_CLUE = {
    "type": "object",
    "minProperties": 1,
    "maxProperties": 1,
    "additionalProperties": {"type": ["string", "number", "boolean", "null"]},
}
# A list of any subclass is `Annotated[list[Annotated[Subclass, WORD_SHORTHAND]], AS_LIST]`.
WORD_SHORTHAND = also_typed_as({"type": ["string", "boolean"]}, _WORD_AND_CLUE)
AS_LIST = BeforeValidator(_listed)


def words_setting() -> Any:
    """Declare the key `words`, for a kind whose items are of its own subclass of `WordSpec`."""
    return setting(
        "Your words, with or without clues. Left out: a list is taken by `topic`.",
        [],
        role=Role.MATERIAL | Role.ESSENTIAL | Role.PRINTED | Role.LIST | Role.CLUES,
        help="One on each line, or between commas. For a clue of your own, write WORD: its clue.",
    )


def list_title_setting() -> Any:
    return setting(
        "The title of the bundled list that the words are from.",
        "",
        role=Role.PRINTED,
        in_form=False,
    )


class WordKeys(TopicKeys):
    """These keys give a list of words, or say which bundled one to take."""

    words: Annotated[list[Annotated[WordSpec, WORD_SHORTHAND]], AS_LIST] = words_setting()
    topic: OneLine = setting(
        "With no `words`, take a ready-made list on this.",
        "",
        role=Role.MATERIAL | Role.ESSENTIAL | Role.NO_COLUMN,
        help="A list on this topic is chosen for you, in place of your own words.",
        examples=TopicKeys.model_fields["topic"].examples,
    )
    list_title: OneLine = list_title_setting()
    count: int = setting(
        "How many lists to take, or versions of one list of `words`.",
        1,
        role=Role.NO_COLUMN | Role.NOT_SHARED,
        label="How many puzzles",
        help="With your own words, this many versions for a class, each arranged differently."
        + COUNT_IN_A_MIX,
        ge=1,
        le=limits.BOOK_PUZZLES,
    )

    @property
    def takes_list(self) -> bool:
        """Return whether the words are still to be taken from a bundled list."""
        return not self.words
