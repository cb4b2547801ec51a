"""This class connects crisscrosses to the rest of cluepress."""

from dataclasses import replace
from typing import Any

from cluepress.content.clues.lookup import suitable_clues
from cluepress.content.context import Context
from cluepress.kinds.capabilities import Editable, Exportable, GivesHints, OnCover, Revisable
from cluepress.kinds.crisscross import cover, drawing, frozen, ipuz, layout, make, text
from cluepress.kinds.crisscross.clues import easiest_words, is_from_a_list
from cluepress.kinds.crisscross.model import Crisscross
from cluepress.kinds.crisscross.phrases import CrisscrossPhrases
from cluepress.kinds.crisscross.spec import CrisscrossSpec, CrisscrossWord
from cluepress.kinds.crisscross.wording import clue_lists
from cluepress.kinds.listed.kind import ListKind
from cluepress.kinds.puzzle import CluedAnswer, Hint, starting_place
from cluepress.page.phrases import Phrases
from cluepress.page.style import Style


class CrisscrossKind(
    ListKind[CrisscrossSpec, Crisscross],
    Revisable[CrisscrossSpec, Crisscross],
    GivesHints[CrisscrossSpec, Crisscross],
    OnCover[CrisscrossSpec, Crisscross],
    Exportable[CrisscrossSpec, Crisscross],
    Editable[CrisscrossSpec, Crisscross],
):
    name = "crisscross"
    spec = CrisscrossSpec
    phrases = CrisscrossPhrases
    arrangement_keys = ("grid", "given")
    suits_its_page = True
    export_formats = ("ipuz",)

    another_version = staticmethod(make.another_version)
    make = staticmethod(make.make)
    freeze = staticmethod(frozen.freeze)
    lay_out = staticmethod(layout.lay_out)
    note = staticmethod(layout.note)
    least_height = staticmethod(layout.least_height)
    answer_key = staticmethod(drawing.answer_key)
    narrowest_key = staticmethod(drawing.narrowest_key)
    how_to = staticmethod(drawing.how_to)
    as_text = staticmethod(text.as_text)
    answer_key_text = staticmethod(text.answer_key_text)
    cover_figure = staticmethod(cover.cover_figure)
    specimen = staticmethod(cover.specimen)

    def identity(self, puzzle: Crisscross) -> str:
        """Two sheets of one list are alike if their grids are, whatever help they print."""
        return super().identity(puzzle) if puzzle.list_title else "/".join(puzzle.rows)

    def is_generated(self, spec: CrisscrossSpec) -> bool:
        return not spec.grid

    def choose(self, spec: CrisscrossSpec, context: Context) -> CrisscrossSpec:
        chosen = super().choose(spec, context)
        if spec.takes_list and spec.level == "easy":
            return chosen.model_copy(update={"words": easiest_words(chosen)})
        return chosen

    def with_content_of(self, puzzle: Crisscross, spec: CrisscrossSpec) -> CrisscrossSpec:
        """An easy puzzle gains none of the harder words that it left in its list."""
        taken = super().with_content_of(puzzle, spec)
        if spec.takes_list and spec.level == "easy":
            return taken.model_copy(update={"words": taken.words[: len(puzzle.words)]})
        return taken

    def words_from(self, clues: dict[str, str], spec: CrisscrossSpec) -> list[Any]:
        fold = spec.language_rules.fold
        usable = {
            letters: CrisscrossWord(answer=word, clue=clue)
            for word, clue in clues.items()
            if (clue or spec.fill_in) and (letters := fold(word, digits=True)).isalpha()
        }
        return [word for letters, word in usable.items() if len(letters) > 1]

    def resolve_clashes(
        self, puzzle: Crisscross, spec: CrisscrossSpec, context: Context
    ) -> Crisscross | None:
        if not is_from_a_list(spec, context):
            return puzzle if spec.list_title else super().resolve_clashes(puzzle, spec, context)
        if self.identity(puzzle) in context.in_book.identities:
            return puzzle  # It is being made again on its own list, whose words are its own.
        return make.without_used_words(puzzle, spec, context)

    def clued_answers(
        self, puzzle: Crisscross, spec: CrisscrossSpec, context: Context
    ) -> list[CluedAnswer]:
        words = [] if puzzle.fill_in else sorted(puzzle.words, key=lambda word: word.slot.is_down)
        return [
            CluedAnswer(
                puzzle.label_of(word),
                puzzle.spelling(word),
                word.clue,
                tuple(clue for clue in suitable_clues(word.text, spec) if clue != word.clue),
            )
            for word in words
        ]

    def with_clue(
        self, puzzle: Crisscross, label: str, clue: str, is_own: bool = True
    ) -> Crisscross:
        words = (replace(w, clue=clue) if puzzle.label_of(w) == label else w for w in puzzle.words)
        return replace(puzzle, words=tuple(words)).with_one_solution()

    def hints(self, puzzle: Crisscross, style: Style) -> list[Hint]:

        if puzzle.fill_in:
            listed = enumerate(sorted(puzzle.listed, key=lambda word: len(word.letters)), 1)
            return [
                Hint(str(n), starting_place(puzzle.shown(w, style), w.slot.row, w.slot.column))
                for n, w in listed
            ]
        return [
            Hint(f"{puzzle.number_of(word)} {direction}", puzzle.shown(word, style))
            for direction, words in clue_lists(puzzle, style.phrases)
            for word in words
        ]

    def about_hints(self, phrases: Phrases) -> str:
        return CrisscrossPhrases.of(phrases).crisscross_hints

    def export(self, puzzle: Crisscross, format: str, phrases: Phrases) -> bytes:
        return ipuz.write(puzzle, phrases)

    def workbench(self) -> type[Any]:
        from cluepress.kinds.crisscross.workbench.workbench import CrisscrossWorkbench

        return CrisscrossWorkbench


KIND = CrisscrossKind()
