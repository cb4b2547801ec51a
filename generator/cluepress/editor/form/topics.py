"""Ask what a topic is for when it is chosen beside words that would overrule it."""

from cluepress.content.word_keys import WordKeys
from cluepress.kinds.base import AnyKind
from cluepress.spec.editing import Data, value_of

_OWN = ("words", "answers", "quote")
_GOING_WITH_THEM = ("list_title", "grid", "cipher", "given", "source", "source_is_subject")
QUESTION = "A topic is used only in place of your own words."
KEEP = ("Keep my words", "The topic chooses only the picture.")


def in_the_way(kind: AnyKind, name: str, before: Data, after: Data) -> list[str]:
    """Return the keys that must go if a topic that was just chosen is to supply the words."""
    is_new = name == "topic" and value_of(after, name) not in ("", value_of(before, name))
    if not (is_new and issubclass(kind.spec, WordKeys) and any(value_of(after, k) for k in _OWN)):
        return []
    return [key for key in (*_OWN, *_GOING_WITH_THEM) if value_of(after, key)]


def replacing(data: Data) -> tuple[str, str]:
    """Return the label and the note of the choice that lets the topic supply the words."""
    return (
        f"Use words on “{value_of(data, 'topic')}”",
        "They replace yours. Undo brings yours back.",
    )
