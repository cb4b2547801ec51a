"""Describe what the user has to start from, and which kinds of puzzle can be made of it."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel

from cluepress.content.keys import Audience, PassageKeys, TopicKeys
from cluepress.core.reading import tidy
from cluepress.editor.bodies import Encodable
from cluepress.editor.form.list_box import items_typed
from cluepress.importers.quotation_lines import split_credit, unwrapped
from cluepress.kinds.base import AnyKind
from cluepress.kinds.capabilities import HasWords
from cluepress.kinds.workbench import workbench_of
from cluepress.spec.editing import Data
from cluepress.spec.model import Role

# Each names the spec key that it fills. With "", the user has nothing and gets the examples.
Source = Literal["", "words", "quote", "topic", "bible"]
OneLine = Annotated[Encodable, AfterValidator(lambda text: " ".join(tidy(text).split()))]


def can_make(kind: AnyKind, have: Source) -> bool:
    """Return whether the kind's puzzles can be made from this and nothing else."""
    if have == "words":
        return isinstance(kind, HasWords)
    return not have or issubclass(kind.spec, TopicKeys if have == "topic" else PassageKeys)


class Material(BaseModel):
    have: Source = ""
    text: Encodable = ""  # This is the list, the quotation, the topic or the Bible's theme.
    pasted: tuple[tuple[Encodable, Encodable], ...] = ()  # The user took these from a table.
    credit: OneLine = ""
    title: OneLine = ""
    audience: Audience = "general"
    paper: Literal["letter", "a4"] = "letter"
    seed: int = 0

    @property
    def is_given(self) -> bool:
        return bool(self.have and tidy(self.text).strip())

    @property
    def subject(self) -> str:
        """Return the topic as a file's name would have it, or "" for the user's own text."""
        return self.text.replace("-", " ") if self.have in ("topic", "bible") else ""

    @property
    def has_clues(self) -> bool:
        return self.have == "words" and any(isinstance(item, dict) for item in self._items())

    def _items(self) -> list[Any]:
        return items_typed(tidy(self.text).strip(), None, self.pasted, True, True)

    def keys_for(self, kind: AnyKind) -> Data:
        """Return the keys that give this to a kind, with any others that the kind must have."""
        text, needed = tidy(self.text).strip(), workbench_of(kind).needed_keys
        if self.have == "words" and isinstance(kind, HasWords):
            items = self._items()
            words = [next(iter(item)) if isinstance(item, dict) else item for item in items]
            takes_clues = kind.words_key in kind.spec.keys_with(Role.CLUES)
            return needed(words) | {kind.words_key: items if takes_clues else words}
        if self.have == "quote":
            # A quotation is often pasted with its author, after its last sentence.
            quote, credit = split_credit(text.replace("\n—", " —"))
            if self.credit or not quote.endswith(tuple('.!?”"')):
                quote, credit = text, self.credit
            return needed([]) | {"quote": unwrapped(quote), "source": credit}
        return needed([]) | {self.have: " ".join(text.split())}

    @property
    def audience_key(self) -> Data:
        return {} if self.audience == "general" else {"audience": self.audience}

    @property
    def layout_key(self) -> Data:
        return {"layout": "large-print"} if self.audience == "seniors" else {}
