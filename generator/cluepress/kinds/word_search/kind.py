"""This class tells the rest of cluepress how to make and print word searches."""

from collections.abc import Collection, Sequence
from typing import Any

from cluepress.content.context import Context, Used
from cluepress.content.word_keys import WordSpec
from cluepress.content.word_lists import list_identities, list_titled
from cluepress.core.diagnostics import fault
from cluepress.core.wording import some
from cluepress.kinds.capabilities import (
    Editable,
    GivesHints,
    HasVersions,
    HasWords,
    OnCover,
    Revisable,
    TakesContent,
)
from cluepress.kinds.listed.puzzle import Word
from cluepress.kinds.puzzle import CluedAnswer, Hint, starting_place
from cluepress.kinds.word_search.answer_key import answer_key, how_to, narrowest_key
from cluepress.kinds.word_search.cover import cover_figure, specimen
from cluepress.kinds.word_search.layout import lay_out, least_height
from cluepress.kinds.word_search.make import another_version, make
from cluepress.kinds.word_search.model import WordSearch
from cluepress.kinds.word_search.passage import pieces
from cluepress.kinds.word_search.phrases import WordSearchPhrases
from cluepress.kinds.word_search.spec import WordSearchSpec
from cluepress.kinds.word_search.supply import choose
from cluepress.kinds.word_search.text import answer_key_text, as_text
from cluepress.language.markup import plain
from cluepress.page.phrases import Phrases
from cluepress.page.style import Style


class WordSearchKind(
    TakesContent[WordSearchSpec, WordSearch],
    HasVersions[WordSearchSpec, WordSearch],
    HasWords[WordSearchSpec, WordSearch],
    Revisable[WordSearchSpec, WordSearch],
    GivesHints[WordSearchSpec, WordSearch],
    OnCover[WordSearchSpec, WordSearch],
    Editable[WordSearchSpec, WordSearch],
):
    name = "word-search"
    spec = WordSearchSpec
    phrases = WordSearchPhrases
    identity_name = "word search"
    arrangement_keys = ("grid",)
    suits_its_page = True

    make = staticmethod(make)
    choose = staticmethod(choose)
    another_version = staticmethod(another_version)
    lay_out = staticmethod(lay_out)
    least_height = staticmethod(least_height)
    answer_key = staticmethod(answer_key)
    narrowest_key = staticmethod(narrowest_key)
    how_to = staticmethod(how_to)
    as_text = staticmethod(as_text)
    answer_key_text = staticmethod(answer_key_text)
    cover_figure = staticmethod(cover_figure)
    specimen = staticmethod(specimen)

    def is_generated(self, spec: WordSearchSpec) -> bool:
        return not spec.grid

    def is_class_set(self, spec: WordSearchSpec) -> bool:
        return not spec.takes_content

    def has_fallback(self, spec: WordSearchSpec) -> bool:
        return spec.takes_list

    def with_content_of(self, puzzle: WordSearch, spec: WordSearchSpec) -> WordSearchSpec:
        if spec.takes_list and puzzle.list_title:
            is_bundled = list_titled(puzzle.list_title).clues  # A later release may drop a list.
            return spec.model_copy(update={"list_title": puzzle.list_title}) if is_bundled else spec
        return super().with_content_of(puzzle, spec) if spec.takes_content else spec

    def with_words(
        self, puzzle: WordSearch, words: Sequence[WordSpec], spec: WordSearchSpec
    ) -> WordSearchSpec:
        """Refuse a new word that the passage lacks, since the page has no list to show it in."""
        language, old = puzzle.language, {word.letters for word in puzzle.words}
        wanted = [Word(text=word.answer, letters=language.fold(word.answer)) for word in words]
        held = old.union(letters for _, letters in pieces(puzzle.quote, wanted, language))
        if puzzle.quote and (absent := [w.text for w in wanted if w.letters not in held]):
            raise fault(f"The passage does not have “{some(absent)}”.", "Type one of its words.")
        return super().with_words(puzzle, words, spec)

    def reserves(self, spec: WordSearchSpec) -> Collection[str]:
        passage = spec.language_rules.fold(spec.quote)
        return [passage] if passage else list_identities(spec.list_title)

    def identity(self, puzzle: WordSearch) -> str:
        """A book takes each passage or bundled list once, but a teacher's list may recur."""
        content = [puzzle.language.fold(puzzle.quote), *list_identities(puzzle.list_title)]
        return next(filter(None, content), "/".join(puzzle.grid))

    def uses(self, puzzle: WordSearch) -> Used:
        return puzzle.used(self.identity(puzzle))

    def resolve_clashes(
        self, puzzle: WordSearch, spec: WordSearchSpec, context: Context
    ) -> WordSearch | None:
        """Have chosen words chosen again, once, so that they repeat fewer of the book's."""
        if not spec.words:
            repeats = not context.in_book.words.isdisjoint(self.uses(puzzle).words)
            return None if repeats and not context.attempt else puzzle
        return puzzle if self.reserves(spec) else super().resolve_clashes(puzzle, spec, context)

    def clued_answers(
        self, puzzle: WordSearch, spec: WordSearchSpec, context: Context
    ) -> list[CluedAnswer]:
        return puzzle.numbered_answers() if puzzle.has_clues else []

    def with_clue(
        self, puzzle: WordSearch, label: str, clue: str, is_own: bool = True
    ) -> WordSearch:
        return puzzle.with_clue(label, clue)

    def workbench(self) -> type[Any]:
        from cluepress.kinds.word_search.workbench.workbench import WordSearchWorkbench

        return WordSearchWorkbench

    def hints(self, puzzle: WordSearch, style: Style) -> list[Hint]:
        words = puzzle.in_order()
        if puzzle.quote:  # The page has no list, but shows the words in the passage.
            passage = [held for _, held in pieces(plain(puzzle.quote), words, puzzle.language)]
            words.sort(key=lambda word: [*passage, word.letters].index(word.letters))
        return [
            Hint(str(n), starting_place(puzzle.shown(w, style), *w.position[:2]))
            for n, w in enumerate(words, 1)
        ]

    def about_hints(self, phrases: Phrases) -> str:
        return WordSearchPhrases.of(phrases).word_search_hints

    def freeze(self, puzzle: WordSearch) -> dict[str, Any]:
        return {
            "keep_letters": puzzle.language.keep,
            "list_title": puzzle.list_title,
            "quote": puzzle.quote,
            **puzzle.credit_keys(),
            "message": puzzle.message,
            "hints": puzzle.hints if puzzle.hints != "words" else None,
            "shape": puzzle.shape,
            "grid": list(puzzle.grid),
            "words": [
                {"answer": word.text}
                | ({"clue": word.clue} if word.clue else {})
                | {"row": row + 1, "column": column + 1, "direction": direction}
                for word in puzzle.words
                for row, column, direction in [word.position]
            ],
        }


KIND = WordSearchKind()
