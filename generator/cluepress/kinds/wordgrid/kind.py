"""This class tells the rest of cluepress how to make and print word grids."""

from collections.abc import Collection, Sequence
from typing import Any

from cluepress.content.context import Context, Used
from cluepress.content.word_keys import WordSpec
from cluepress.content.word_lists import list_identities
from cluepress.kinds.capabilities import (
    Editable,
    GivesHints,
    HasWords,
    OnCover,
    Splits,
    TakesContent,
)
from cluepress.kinds.puzzle import Hint, starting_place
from cluepress.kinds.wordgrid.answer_key import answer_key, how_to
from cluepress.kinds.wordgrid.cover import cover_figure, specimen
from cluepress.kinds.wordgrid.design import parts
from cluepress.kinds.wordgrid.difficulty import LONG_SHARE, has_difficulty
from cluepress.kinds.wordgrid.frozen import solved_for
from cluepress.kinds.wordgrid.layout import lay_out
from cluepress.kinds.wordgrid.make import make
from cluepress.kinds.wordgrid.model import TARGETS, WordGrid
from cluepress.kinds.wordgrid.phrases import WordGridPhrases
from cluepress.kinds.wordgrid.solve import trace
from cluepress.kinds.wordgrid.spec import WordGridSpec
from cluepress.kinds.wordgrid.text import answer_key_text, as_text
from cluepress.kinds.wordgrid.topic import choose
from cluepress.page.phrases import Phrases
from cluepress.page.style import Style

_HINTED_WORDS = 3  # A board with no hidden words has hints for this many of its longest.


class WordGridKind(
    Splits[WordGridSpec, WordGrid],
    TakesContent[WordGridSpec, WordGrid],
    HasWords[WordGridSpec, WordGrid],
    GivesHints[WordGridSpec, WordGrid],
    OnCover[WordGridSpec, WordGrid],
    Editable[WordGridSpec, WordGrid],
):
    name = "wordgrid"
    spec = WordGridSpec
    phrases = WordGridPhrases
    identity_name = "board"
    words_key = "hide"

    make = staticmethod(make)
    choose = staticmethod(choose)
    parts = staticmethod(parts)
    lay_out = staticmethod(lay_out)
    answer_key = staticmethod(answer_key)
    how_to = staticmethod(how_to)
    as_text = staticmethod(as_text)
    answer_key_text = staticmethod(answer_key_text)
    cover_figure = staticmethod(cover_figure)
    specimen = staticmethod(specimen)

    def note(self, puzzle: WordGrid, phrases: Phrases) -> str:
        return puzzle.note(WordGridPhrases.of(phrases))

    def is_generated(self, spec: WordGridSpec) -> bool:
        return spec.board is None

    def level(self, puzzle: WordGrid, spec: WordGridSpec) -> str | None:
        """Measure the board, since one that hides words may miss the level that it aimed at."""
        common, shortest = puzzle.common, puzzle.min_length
        true = (name for name in LONG_SHARE if has_difficulty(name, common, set(), shortest))
        return next(true, None) if common else None

    def identity(self, puzzle: WordGrid) -> str:
        return str(puzzle.board)

    def workbench(self) -> type[Any]:
        from cluepress.kinds.wordgrid.workbench.workbench import WordGridWorkbench

        return WordGridWorkbench

    def with_content_of(self, puzzle: WordGrid, spec: WordGridSpec) -> WordGridSpec:
        if spec.list_title or not puzzle.list_title:
            return spec
        return spec.model_copy(update={"list_title": puzzle.list_title})

    def with_words(
        self, puzzle: WordGrid, words: Sequence[WordSpec], spec: WordGridSpec
    ) -> WordGridSpec:
        """Drop the topic and the theme, whose other words would be hidden too."""
        subject = {"list_title": puzzle.list_title, "category": puzzle.category}
        hidden = {"hide": [word.answer for word in words], "topic": "", "theme": None}
        return spec.model_copy(update=subject | hidden)

    def reserves(self, spec: WordGridSpec) -> Collection[str]:
        return list_identities(spec.list_title)

    def uses(self, puzzle: WordGrid) -> Used:
        return Used(
            {self.identity(puzzle), *list_identities(puzzle.list_title)}, set(puzzle.hidden)
        )

    def resolve_clashes(
        self, puzzle: WordGrid, spec: WordGridSpec, context: Context
    ) -> WordGrid | None:
        """Have a themed board made again around the book's words, so that it repeats fewer."""
        is_first = (spec.theme or spec.topic) and not context.attempt
        if is_first and context.in_book.words.intersection(puzzle.hidden):
            return None
        return super().resolve_clashes(puzzle, spec, context)

    def hints(self, puzzle: WordGrid, style: Style) -> list[Hint]:
        longest = sorted(puzzle.common or puzzle.words, key=lambda word: (-len(word), word))
        words = puzzle.hidden_as_typed or [(word, "") for word in longest[:_HINTED_WORDS]]
        paths, hints = trace(puzzle.board, [word for word, _ in words]), []
        for number, (word, typed) in enumerate(words, 1):
            start = divmod(paths[word][0], puzzle.board.columns)
            hints.append(
                Hint(str(number), starting_place(puzzle.spelled(word, style, typed), *start))
            )
        return hints

    def about_hints(self, phrases: Phrases) -> str:
        return WordGridPhrases.of(phrases).wordgrid_hints

    def freeze(self, puzzle: WordGrid) -> dict[str, Any]:
        return {
            "board": puzzle.board.typed_rows(puzzle.language),
            "dictionary": puzzle.dictionary,
            "spelling": puzzle.spelling if puzzle.language.is_bundled else None,
            "keep_letters": puzzle.keep_letters,
            "min_length": puzzle.min_length,
            "scoring": puzzle.scoring.name or dict(puzzle.scoring.steps),
            "family_safe": puzzle.family_safe,
            "block": list(puzzle.block) or None,
            "hide": [typed for _, typed in puzzle.hidden_as_typed] or None,
            "list_title": puzzle.list_title,
            "category": puzzle.category,
            "hints": puzzle.hints if puzzle.hidden else None,
            "targets": dict(zip(TARGETS, puzzle.targets, strict=True)),
            "solved_for": solved_for(puzzle),
            "solution": list(puzzle.words),
            "common": sorted(puzzle.common),
            "spellings": [
                puzzle.spellings[w]
                for w in puzzle.words
                if w in puzzle.spellings and w not in puzzle.hidden
            ]
            or None,
        }


KIND = WordGridKind()
