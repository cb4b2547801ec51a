"""The bundled dictionaries and lists of blocked words are loaded here."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from cluepress.core import limits
from cluepress.core.resources import DATA, data_lines

# Each level adds to those before it. `everyday` supplies the long words that boards are built on.
_LEVELS = ("everyday", "common", "standard", "full")
DICTIONARIES = _LEVELS[1:]
_SHARED_LISTS = {"nb": "no", "nn": "no"}


@dataclass(frozen=True, eq=False)
class Dictionary:
    """A dictionary holds words in capitals. In a user's own list, every word counts as common."""

    words: frozenset[str]
    common: frozenset[str]
    everyday: frozenset[str]
    # A word's listed spelling is kept if folding loses something, as in café.
    spellings: Mapping[str, str] = field(default_factory=dict)
    # These are `words` in their files' order, if known, which is far quicker to sort.
    listed: tuple[str, ...] = ()

    @property
    def in_any_order(self) -> Collection[str]:
        return self.listed or self.words


@cache
def _listed(level: str, spelling: str) -> tuple[str, ...]:
    files = (DATA / "words" / f"{level}{part}.txt" for part in ("", f"-{spelling}"))
    words = tuple(" ".join(file.read_text("ascii") for file in files).upper().split())
    index = _LEVELS.index(level)
    return _listed(_LEVELS[index - 1], spelling) + words if index else words


@cache
def _level(level: str, spelling: str) -> frozenset[str]:
    return frozenset(_listed(level, spelling))


@cache
def in_either_spelling(level: str) -> frozenset[str]:
    """Return a bundled dictionary's words, both American and British, with the blocked ones."""
    return frozenset(_listed(level, "us") + _listed(level, "uk"))


def in_any_dictionary(letters: str) -> bool:
    """Return whether any bundled dictionary has a word. For a few, this is quicker than a set."""
    return f"\n{letters.lower()}\n" in _all_text()


@cache
def _all_text() -> str:
    names = (f"{level}{part}.txt" for level in _LEVELS for part in ("", "-us", "-uk"))
    return "".join("\n" + (DATA / "words" / name).read_text("ascii") for name in names)


def spelling_of(words: Iterable[str]) -> str:
    """Return `uk` if more of these words in capitals are only British than only American."""
    lean = sum((w in _level("standard", "uk")) - (w in _level("standard", "us")) for w in words)
    return "uk" if lean > 0 else "us"


@cache
def bundled(name: str, spelling: str = "us") -> Dictionary:
    """Return a bundled dictionary. It includes blocked words, which callers must leave out."""
    words, common, everyday = (_level(level, spelling) for level in (name, "common", "everyday"))
    return Dictionary(words, common, everyday, listed=_listed(name, spelling))


@cache
def _blocked_list(level: str) -> frozenset[str]:
    return frozenset(" ".join(data_lines("blocked", f"{level}.txt")).upper().split())


def strict_words() -> frozenset[str]:
    """Return the English slurs and obscenities."""
    return _blocked_list("strict")


def lookalikes() -> frozenset[str]:
    """Return the near-spellings and mild insults that read as rude in a straight line."""
    return _blocked_list("lookalikes")


@cache
def blocked_words() -> frozenset[str]:
    """Return the English words that no passage, answer or clue may have unasked."""
    return strict_words() | _blocked_list("swearing") | _blocked_list("mild")


class BlockedLists(NamedTuple):
    """These are one language's own blocked words as listed. `Language` folds and explains them."""

    never_readable: frozenset[str] = frozenset()
    never_in_text: frozenset[str] = frozenset()
    never_printed: frozenset[str] = frozenset()


@cache
def blocked_lists(code: str) -> BlockedLists:
    """Return a language's lists, which are empty if none is bundled. Each holds the one before."""
    if code == "en":
        only_in_keys = _blocked_list("harsh") | _blocked_list("ambiguous")
        never_readable = strict_words() | _blocked_list("swearing")
        return BlockedLists(never_readable, blocked_words(), blocked_words() | only_in_keys)
    path = ("blocked", "languages", f"{_SHARED_LISTS.get(code, code)}.txt")
    if not DATA.joinpath(*path).is_file():
        return BlockedLists()
    text = " ".join(data_lines(*path)).removeprefix("[never readable]")
    obscene, mild = (frozenset(part.split()) for part in text.split("[never printed]"))
    return BlockedLists(obscene, obscene | mild, obscene | mild)


@cache
def innocent_phrases() -> tuple[str, ...]:
    """Return the English phrases in which a blocked word is innocent, such as MAINE COON."""
    return tuple(map(str.upper, data_lines("blocked", "innocent.txt")))


def blocked_inside(words: Iterable[str], blocked: frozenset[str]) -> frozenset[str]:
    """Return those of `blocked` that any of `words` contains, forwards or backwards."""
    return blocked.intersection(
        text[start:end]
        for word in words
        for text in (word, word[::-1])
        for start in range(len(text))
        for end in range(start + 1, min(len(text), start + limits.BOARD_SIDE**2) + 1)
    )


@cache
def somber_stems() -> tuple[str, ...]:
    """Return the beginnings of grim words, which a board is never built around."""
    return tuple(_blocked_list("somber"))


@cache
def grim_words() -> frozenset[str]:
    """Return the bundled words that a gentle word grid's key leaves out."""
    somber = (word for word in in_either_spelling("full") if word.startswith(somber_stems()))
    return _blocked_list("grim").union(somber)
