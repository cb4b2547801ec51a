"""This class connects cryptograms to the rest of cluepress."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from cluepress.content.context import Context, Used
from cluepress.content.passages.choose import choose_passage
from cluepress.kinds.capabilities import (
    Editable,
    GivesHints,
    HasVersions,
    HasWords,
    OnCover,
    TakesContent,
)
from cluepress.kinds.cryptogram import answer_key, cover, layout, text
from cluepress.kinds.cryptogram.make import another_version, make
from cluepress.kinds.cryptogram.model import Cryptogram
from cluepress.kinds.cryptogram.phrases import CryptogramPhrases
from cluepress.kinds.cryptogram.spec import CryptogramSpec
from cluepress.kinds.puzzle import Hint
from cluepress.page.phrases import Phrases
from cluepress.page.style import Style

_SMALL_PAGE = 450  # In large print, a page this many points wide holds only a short passage.


class CryptogramKind(
    TakesContent[CryptogramSpec, Cryptogram],
    HasVersions[CryptogramSpec, Cryptogram],
    HasWords[CryptogramSpec, Cryptogram],
    GivesHints[CryptogramSpec, Cryptogram],
    OnCover[CryptogramSpec, Cryptogram],
    Editable[CryptogramSpec, Cryptogram],
):
    name = "cryptogram"
    spec = CryptogramSpec
    phrases = CryptogramPhrases
    identity_name = "quotation"
    arrangement_keys = ("cipher",)
    always_frozen = ("given",)

    make = staticmethod(make)
    another_version = staticmethod(another_version)
    lay_out = staticmethod(layout.lay_out)
    least_height = staticmethod(layout.least_height)
    how_to = staticmethod(answer_key.how_to)
    answer_key = staticmethod(answer_key.answer_key)
    as_text = staticmethod(text.as_text)
    answer_key_text = staticmethod(text.answer_key_text)
    cover_figure = staticmethod(cover.cover_figure)
    specimen = staticmethod(cover.specimen)

    def choose(self, spec: CryptogramSpec, context: Context) -> CryptogramSpec:
        if spec.words:
            return spec
        if context.room.is_large_print and context.room.width < _SMALL_PAGE:
            context = replace(context, has_largest_print=True)
        short_first = spec.audience == "seniors" and spec.level == "easy"
        return choose_passage(spec, context, short_first=short_first)

    def is_generated(self, spec: CryptogramSpec) -> bool:
        return not spec.cipher

    def is_class_set(self, spec: CryptogramSpec) -> bool:
        return not spec.takes_passage

    def reserves(self, spec: CryptogramSpec) -> Collection[str]:
        return [spec.language_rules.fold(spec.quote)] if spec.quote else []

    def identity(self, puzzle: Cryptogram) -> str:
        """A book takes each passage once, but a teacher's list may serve several puzzles."""
        if not puzzle.words:
            return puzzle.letters
        # With the same code, the letters that one sheet gives would solve the other.
        return " ".join(sorted(letter + sign for letter, sign in puzzle.cipher.items()))

    def uses(self, puzzle: Cryptogram) -> Used:
        return puzzle.used(self.identity(puzzle))

    def resolve_clashes(
        self, puzzle: Cryptogram, spec: CryptogramSpec, context: Context
    ) -> Cryptogram | None:
        """Keep a passage's draft, since another would have the same passage."""
        return super().resolve_clashes(puzzle, spec, context) if puzzle.words else puzzle

    def narrowest_key(self, puzzle: Cryptogram, style: Style, size: float) -> float:
        return size * 22

    def workbench(self) -> type[Any]:
        from cluepress.kinds.cryptogram.workbench.workbench import CryptogramWorkbench

        return CryptogramWorkbench

    def hints(self, puzzle: Cryptogram, style: Style) -> list[Hint]:
        hidden = ((sign, c) for c, sign in puzzle.cipher.items() if c not in puzzle.given)
        return [Hint(sign, style.cased(letter)) for sign, letter in hidden]

    def about_hints(self, phrases: Phrases) -> str:
        return CryptogramPhrases.of(phrases).cryptogram_hints

    def freeze(self, puzzle: Cryptogram) -> dict[str, Any]:
        return {
            "keep_letters": puzzle.language.keep,
            "quote": "" if puzzle.words else puzzle.texts[0].text,
            "words": [word.text for word in puzzle.words] or None,
            "word_bank": puzzle.word_bank or None,
            **puzzle.credit_keys(),
            "code": puzzle.code,
            "cipher": dict(puzzle.cipher),
            "given": puzzle.given,
        }


KIND = CryptogramKind()
