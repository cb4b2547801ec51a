"""This class holds a finished cryptogram."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from cluepress.kinds.credited import CreditedPuzzle
from cluepress.kinds.cryptogram.cipher import signs_for
from cluepress.kinds.cryptogram.phrases import CryptogramPhrases
from cluepress.kinds.listed.puzzle import ListPuzzle, Word
from cluepress.page.phrases import Phrases, sentences
from cluepress.page.quotation import Quotation


@dataclass(frozen=True, kw_only=True)
class Cryptogram(ListPuzzle, CreditedPuzzle):
    texts: tuple[Quotation, ...]  # There is one for a passage, or one for each word of a list.
    cipher: Mapping[str, str]  # Each letter of the texts has its sign.
    given: str  # These plain letters are filled in wherever they stand.
    words: tuple[Word, ...] = ()

    @property
    def letters(self) -> str:
        return "".join(text.letters for text in self.texts)

    @property
    def passage(self) -> str:
        return "" if self.words else self.texts[0].text

    @property
    def code(self) -> str:
        return "numbers" if next(iter(self.cipher.values())).isdigit() else "letters"

    @cached_property
    def strip(self) -> list[tuple[str, str]]:
        """Return every sign in order, with the letter that it stands for, or "" if it is unused."""
        plain = {sign: letter for letter, sign in self.cipher.items()}
        signs = signs_for(self.letters, self.code, self.language)
        return [(sign, plain.get(sign, "")) for sign in signs]

    def printed_instructions(self, phrases: Phrases, is_brief: bool = False) -> str:
        """Return the instructions. Brief ones leave out what a book's "How to Solve" says."""
        own = CryptogramPhrases.of(phrases)
        rule = own.code_numbers if self.code == "numbers" else own.code_letters
        aim = own.decode_words if self.words else own.decode_passage
        return self.instructions or ("" if is_brief else sentences(rule, aim))
