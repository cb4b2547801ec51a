"""A puzzle's language decides which letters are distinct, and whether words are bundled for it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from cluepress.core.diagnostics import fault
from cluepress.core.wording import nearest
from cluepress.language import letters, lexicon
from cluepress.language.alphabets import Alphabet, alphabets

_WORD = re.compile(r"[^\W\d_]+")
_UMLAUTS = {"Ä": "AE", "Ö": "OE", "Ü": "UE"}


@dataclass(frozen=True)
class Language:
    code: str = "en"
    keep: str = ""  # The user wants these accented letters kept apart from plain ones.
    spell_umlauts: bool = False

    @property
    def alphabet(self) -> Alphabet:
        return alphabets()[self.code]

    @property
    def name(self) -> str:
        return self.alphabet.names[0]

    @cached_property
    def _kept(self) -> str:
        own = self.alphabet.order + self.alphabet.also_apart
        return self.keep + "".join(letter for letter in own if not letter.isascii())

    @cached_property
    def _replacements(self) -> dict[int, str]:
        table = self.alphabet.replacements()
        if self.spell_umlauts:
            table |= {ord(c): pair for one, pair in _UMLAUTS.items() for c in (one, one.lower())}
        asked = letters.capitals(self.keep)
        return {c: new for c, new in table.items() if c < 128 or chr(c).upper() not in asked}

    def fold(self, text: str, digits: bool = False) -> str:
        """Return the letters of `text` as a puzzle's cells hold them."""
        if self._replacements:
            text = unicodedata.normalize("NFC", text).translate(self._replacements)
        return letters.fold(text, self._kept, digits)

    def fold_character(self, character: str) -> str:
        replacement = self._replacements.get(ord(character))
        return replacement or letters.fold_character(character, self._kept)

    def capitals(self, text: str) -> str:
        """Return `text` in upper case, with its accents and punctuation."""
        if self.code == "el":  # Greek capitals take no stress mark.
            bare = unicodedata.normalize("NFD", text).replace("\u0301", "")
            return unicodedata.normalize("NFC", letters.capitals(bare))
        return letters.capitals(text.replace("i", "İ") if self.alphabet.has_dotted_i else text)

    def small(self, text: str) -> str:
        if self.alphabet.has_dotted_i:
            text = text.replace("I", "ı").replace("İ", "i")
        return text.lower()

    def sort_key(self, text: str) -> list[int]:
        """Return a key that sorts `text` in this language's alphabetical order."""
        order = self.alphabet.order
        plain = (c if c in order else letters.fold_character(c) for c in self.fold(text))
        return [order.index(c) if c in order else ord(c) for c in "".join(plain)]

    def in_order(self, words: Iterable[str]) -> list[str]:
        """Sort folded words in this language's alphabetical order."""
        return sorted(words) if self.is_bundled else sorted(sorted(words), key=self.sort_key)

    def is_worth_keeping(self, spelling: str, folded: str) -> bool:
        """Return whether folding loses an accent, punctuation or a German noun's capital."""
        if self.capitals(spelling) != folded:
            return True
        return not self.is_bundled and spelling.istitle() and len(spelling) > 1

    @property
    def is_bundled(self) -> bool:
        """Return whether the bundled clues, passages and dictionaries are in this language."""
        return self.code == "en"

    @property
    def never_readable(self) -> frozenset[str]:
        """Return the folded words that no generated grid may spell, in any way that it is read.

        They are the slurs, swear words and sexual terms of this language, and those of English,
        which solvers everywhere know. Each has three letters or more. They are excused inside
        a word that the user gave, as ASS is inside CLASS (`lexicon.blocked_inside` finds those),
        and inside a crisscross's answer, which is read only whole.
        """
        return _never_readable(self)

    @property
    def never_in_line(self) -> frozenset[str]:
        """Return the folded words that letters of cluepress's choosing never spell in a line.

        A line is read at a glance, so these add mild words and near-spellings to `never_readable`.
        """
        return _never_in_line(self)

    @property
    def never_printed(self) -> frozenset[str]:
        """Return the folded words that no key or word list prints, unless the user gave them.

        They are this language's own, with milder ones than `never_readable` has. German keys may
        therefore print DICK, which no generated German grid spells.
        """
        return _folded(self, lexicon.blocked_lists(self.code).never_printed)

    def blocked_in(self, text: str) -> frozenset[str]:
        """Return the words that make a passage or a clued answer unfit to be chosen.

        Context counts here, so a camel's hump and a Maine Coon pass. Only whole words are matched.
        """
        blocked = _folded(self, lexicon.blocked_lists(self.code).never_in_text)
        words = list(map(self.fold, _WORD.findall(text)))
        if self.is_bundled and not blocked.isdisjoint(words):
            spaced = f" {' '.join(words)} "
            for phrase in lexicon.innocent_phrases():
                spaced = spaced.replace(f" {phrase} ", " ")
            words = spaced.split()
        return blocked.intersection(words)


@lru_cache(maxsize=32)
def _folded(language: Language, words: frozenset[str]) -> frozenset[str]:
    return words if language.is_bundled else frozenset(map(language.fold, words))


@lru_cache(maxsize=16)
def _never_readable(language: Language) -> frozenset[str]:
    english = lexicon.blocked_lists("en").never_readable
    if language.is_bundled:
        return english
    # A word is as readable with its umlauts spelled out, or without an accent that tiles keep.
    ways = {language, Language(language.code), Language(language.code, spell_umlauts=True)}
    own = lexicon.blocked_lists(language.code).never_readable
    dotted = (language.fold(word.lower()) for word in english)  # Turkish has both I and İ.
    return english.union(dotted, *(_folded(way, own) for way in ways))


@lru_cache(maxsize=16)
def _never_in_line(language: Language) -> frozenset[str]:
    mild = _folded(language, lexicon.blocked_lists(language.code).never_in_text)
    return language.never_readable.union(lexicon.lookalikes(), (w for w in mild if len(w) > 2))


ENGLISH = Language()


def language_code(typed: str) -> str:
    """Return a language's code. `de`, `de-AT`, `German` and `Deutsch` all give `de`."""
    table = alphabets()
    regional = re.fullmatch(r"([a-z]{2})(?:[-_](?:[a-z]{2}|\d{3}))?", typed.strip().lower())
    if regional and regional[1] in table:
        return regional[1]
    codes = {letters.fold(name): code for code in reversed(table) for name in table[code].names}
    if code := codes.get(letters.fold(typed)):
        return code
    hint = "Give a code such as en, es, fr or de, for a language in Latin, Greek or Cyrillic."
    if near := len(typed) > 3 and nearest(letters.fold(typed).lower(), map(str.lower, codes)):
        meant = table[codes[letters.fold(near)]]
        hint = f"Did you mean `{meant.code}` ({meant.names[0]})?"
    raise fault(f"`{typed[:40]}` is not a language that cluepress knows.", hint)
