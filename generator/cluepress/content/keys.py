"""A kind of puzzle asks for bundled or found content by inheriting these spec keys."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import model_validator

from cluepress.content.bible.references import is_from_the_bible, read_reference
from cluepress.content.bible.verses import look_up, themes
from cluepress.content.topics import topic_names
from cluepress.core import limits
from cluepress.core.diagnostics import fault
from cluepress.core.wording import suggest
from cluepress.language.names import author_and_title
from cluepress.spec.common import CommonKeys
from cluepress.spec.model import (
    TEXT_SCHEMA,
    AnyCase,
    FileNames,
    OneLine,
    Prose,
    Range,
    Role,
    also_typed_as,
    checked_by,
    rivals,
    setting,
)

COUNT_IN_A_MIX = (
    " With several kinds, it is their total. Changed one by one, each can have its own versions."
)

BOOKS = (".txt", ".epub")
_OTHER_THEME_NAMES = {
    "all": "any",
    "mixed": "any",
    "gratitude": "thanksgiving",
    "thanks": "thanksgiving",
    "courage": "strength",
    "worship": "praise",
    "encouragement": "comfort",
}


class LetterRange(Range):
    if_misread = ("`letters` takes a range.", "Write it as `letters: 120-160`.")
    min: int = setting(
        "The fewest letters.", 1, label="Fewest letters", help="", ge=1, le=limits.QUOTATION_LETTERS
    )
    max: int = setting(
        "The most.",
        limits.QUOTATION_LETTERS,
        label="Most letters",
        help="",
        ge=1,
        le=limits.QUOTATION_LETTERS,
    )


Audience = Annotated[Literal["general", "children", "seniors"], AnyCase]
Tone = Annotated[Literal["any", "gentle"], AnyCase]


def audience_setting(role: Role = Role.NONE) -> Any:
    return setting(
        "Who the answers and clues must suit.",
        "general",
        role=role | Role.VAGUE_COLUMN,
        choices={"general": "Anyone"},
    )


def tone_setting(role: Role = Role.NONE) -> Any:
    return setting(
        "`gentle` leaves out what is violent, morbid, boozy or insulting. "
        "Left out: gentle for seniors and for Bible verses.",
        "any",
        role=role | Role.VAGUE_COLUMN | Role.IMPLIED,
    )


class TopicKeys(CommonKeys):
    """These keys say what bundled content is about, and whom it must suit."""

    topic: OneLine = setting(
        "Favour answers related to this. With no quotation, take one on it from the stock.",
        "",
        role=Role.TELLING | Role.MATERIAL | Role.ESSENTIAL | Role.NO_COLUMN,
        help="Empty the quotation, and one on this topic is chosen for you.",
        examples=list(topic_names()),
    )
    audience: Audience = audience_setting()
    tone: Tone = tone_setting()

    def implied_values(self) -> dict[str, Any]:
        unset = self.model_copy(update={"tone": "any"})
        unset.model_fields_set.discard("tone")
        tone = self.tone if self.audience == "children" else "gentle" if unset.is_gentle else "any"
        return super().implied_values() | {"tone": tone, "difficulty": self.usual_difficulty}

    @property
    def unwanted_tags(self) -> str:
        """Return the tags, between spaces, that keep a bundled answer or clue out."""
        tags = {"children": "worldly", "seniors": "pop"}.get(self.audience, "")
        tags += " adult drink grim rude" if self.is_gentle else ""
        return tags + (" irreverent nonbiblical" if self.is_reverent else "")

    @property
    def usual_difficulty(self) -> str:
        """Return the difficulty that a spec has if it gives none."""
        return "easy" if self.audience == "children" else "medium"

    @property
    def level(self) -> str:
        """Return the spec's `difficulty`, which each kind defines for itself, or the usual one."""
        return getattr(self, "difficulty", None) or self.usual_difficulty

    @property
    def is_gentle(self) -> bool:
        if "tone" in self.model_fields_set:
            return self.tone == "gentle" or self.audience == "children"
        return self.audience != "general" or self.is_reverent

    @property
    def is_reverent(self) -> bool:
        """Return whether answers and clues must be fit to print beside scripture."""
        return False


def _bible_key(typed: str) -> str:
    """Return a theme's name or a reference in its usual form, once it is known to exist."""
    name = _OTHER_THEME_NAMES.get(typed.lower(), typed.lower())
    if theme := next((t for t in (name, f"{name}s", name[:-1]) if t in themes()), None):
        return theme
    if (reference := read_reference(typed)) is None:
        hint = (
            f"Write one run of verses, as in `Psalm 23:1-3`, or a theme. {suggest(typed, themes())}"
        )
        raise fault(f"`{typed[:60]}` is neither a Bible reference nor a theme.", hint)
    look_up(reference)
    return str(reference)


class PassageKeys(TopicKeys):
    """These keys give a quotation, or say where to take one from."""

    quote: Prose = setting(
        "The quotation. Left out: one is taken by `topic` or from `passages`.",
        "",
        role=Role.TELLING | Role.MATERIAL | Role.ESSENTIAL | Role.PRINTED,
        label="Quotation",
        help="Type or paste it. Or leave it empty, and give a topic or a book.",
    )
    source: OneLine = setting(
        "Its credit, as `Author, Title`. Printed in the key.",
        "",
        role=Role.PRINTED,
        label="Who said it",
        help="As Author, Title. Printed in the answer key.",
    )
    source_is_subject: bool = setting(
        "The source is a subject line, and credits nobody.", False, in_form=False
    )
    passages: FileNames = setting(
        "Books (.txt or .epub) to find the quotation in.",
        [],
        role=Role.TELLING | Role.MATERIAL | Role.ESSENTIAL | Role.FILE | Role.NO_COLUMN,
        label="Books to quote from",
        help="A .txt or .epub file. A passage is found for you, with its credit.",
        files=BOOKS,
    )
    bible: Annotated[OneLine, checked_by(_bible_key)] = setting(
        "King James verses to take: a reference such as Psalm 23:1-3, a theme, or `any`.",
        "",
        role=Role.TELLING | Role.MATERIAL | Role.ESSENTIAL | Role.NO_COLUMN,
        label="Bible verses",
        help="Empty the quotation, and choose a theme. Choose Other to type a reference.",
        examples=list(themes()),
    )
    letters: Annotated[LetterRange, also_typed_as(TEXT_SCHEMA)] = setting(
        "The length of a stock or found passage, such as 120-160.",
        role=Role.NO_COLUMN,
        label="Length of a chosen passage",
        help="For a passage from a topic or a book.",
    )
    encoding: OneLine = setting(
        "That of the books in `passages`, if it cannot be told.",
        "",
        role=Role.NO_COLUMN,
        label="Encoding of the file",
    )
    # A book's `count` for its word grids must not multiply each of its quotations too.
    count: int = setting(
        "How many passages to take, or versions of one `quote`.",
        1,
        role=Role.NO_COLUMN | Role.NOT_SHARED,
        label="How many puzzles",
        help="With your own text, this many versions for a class, each coded differently."
        + COUNT_IN_A_MIX,
        ge=1,
        le=limits.BOOK_PUZZLES,
    )
    full_quote: Prose = setting(
        "What the key shows, where that differs from `quote`.",
        "",
        role=Role.PRINTED | Role.DISPLAY,
        label="Quotation in the answer key",
    )
    copyright: OneLine = setting(
        "A copyright or licence line, printed in the key.", "", role=Role.PRINTED | Role.DISPLAY
    )

    @model_validator(mode="after")
    def _has_one_origin(self) -> "PassageKeys":
        if self.quote and self.passages:
            raise rivals("quote", "passages")
        if self.bible and self.passages:
            raise rivals("bible", "passages")
        return self

    @model_validator(mode="after")
    def _quotes_its_reference(self) -> "PassageKeys":
        """Fill in a reference's text at once, so that every kind treats it as a typed `quote`."""
        if self.takes_passage and (reference := read_reference(self.bible) if self.bible else None):
            verse = look_up(reference)
            self.__dict__.update(quote=verse.text, source=self.source or verse.source)
            self.model_fields_set.update(("quote", "source"))
        return self

    @staticmethod
    def unused_origins(own: Collection[str]) -> list[str]:
        """Return the book's defaults that would take a passage from elsewhere than `own` says."""
        if "quote" in own:
            return ["bible", "passages", "letters", "encoding"]
        if "bible" in own:
            return ["quote", "source", "passages", "topic"]
        return ["bible"] if "topic" in own or "passages" in own else []

    @property
    def is_reverent(self) -> bool:
        is_free = self.tone == "any" and "tone" in self.model_fields_set
        return not is_free and bool(self.bible or is_from_the_bible(self.source))

    @property
    def takes_passage(self) -> bool:
        """Return whether the quotation is still to be chosen from some supply."""
        return "quote" not in self.model_fields_set


K = TypeVar("K", bound=PassageKeys)


def with_passage(spec: K, frozen: Mapping[str, Any]) -> K:
    """Return a spec that takes a passage with the one in a puzzle's frozen keys written in."""
    if not spec.takes_passage or "quote" not in frozen:
        return spec
    source = frozen.get("source", "")
    if spec.passages and "," in spec.source:
        source = spec.source
    elif spec.passages and spec.source and (work := author_and_title(source)[1]):
        source = f"{spec.source}, *{work}*"
    taken = {"quote": frozen["quote"], "source": source}
    return spec.model_copy(
        update=taken | {"source_is_subject": bool(frozen.get("source_is_subject"))}
    )
