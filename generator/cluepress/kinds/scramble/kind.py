"""This class connects scrambles to the rest of cluepress."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from cluepress.content.context import Context
from cluepress.content.word_lists import list_titled
from cluepress.core.diagnostics import CluepressError, Report
from cluepress.core.wording import some
from cluepress.kinds.capabilities import Editable, GivesHints, OnCover, Revisable
from cluepress.kinds.listed.kind import ListKind
from cluepress.kinds.puzzle import CluedAnswer, Hint
from cluepress.kinds.scramble import answer_key, cover, layout, text, topic
from cluepress.kinds.scramble.make import another_version, make
from cluepress.kinds.scramble.model import Scramble
from cluepress.kinds.scramble.phrases import ScramblePhrases
from cluepress.kinds.scramble.spec import ScrambleSpec
from cluepress.page.phrases import Phrases
from cluepress.page.style import Style
from cluepress.spec.node import Node


class ScrambleKind(
    ListKind[ScrambleSpec, Scramble],
    Revisable[ScrambleSpec, Scramble],
    GivesHints[ScrambleSpec, Scramble],
    OnCover[ScrambleSpec, Scramble],
    Editable[ScrambleSpec, Scramble],
):
    name = "scramble"
    spec = ScrambleSpec
    phrases = ScramblePhrases

    make = staticmethod(make)
    words_from = staticmethod(topic.words_from)
    another_version = staticmethod(another_version)
    lay_out = staticmethod(layout.lay_out)
    least_height = staticmethod(layout.least_height)
    how_to = staticmethod(answer_key.how_to)
    answer_key = staticmethod(answer_key.answer_key)
    as_text = staticmethod(text.as_text)
    answer_key_text = staticmethod(text.answer_key_text)
    cover_figure = staticmethod(cover.cover_figure)
    specimen = staticmethod(cover.specimen)

    def choose(self, spec: ScrambleSpec, context: Context) -> ScrambleSpec:
        return topic.choose(spec, context) if spec.takes_list else spec

    def is_generated(self, spec: ScrambleSpec) -> bool:
        return not spec.is_frozen

    def sequence(self, puzzle: Scramble) -> list[str]:
        return puzzle.spellings

    def resolve_clashes(self, puzzle: Scramble, spec: ScrambleSpec, context: Context) -> Scramble:
        """Swap words that the book has used for others of the list, unless any is corrected."""
        used = context.in_book.words
        if (
            "words" in context.node.fields()
            or context.corrected
            or used.isdisjoint(puzzle.spellings)
        ):
            return puzzle
        offered = topic.in_preferred_order(list_titled(spec.list_title), spec, used)
        if offered:
            words = topic.words_from(offered, spec)
            with suppress(CluepressError):  # The other words may hide too little of the message.
                quiet = replace(context, report=Report())
                return make(spec.model_copy(update={"words": words}), quiet)
        return puzzle

    def clued_answers(
        self, puzzle: Scramble, spec: ScrambleSpec, context: Context
    ) -> list[CluedAnswer]:
        return puzzle.numbered_answers()

    def shows_clues(self, puzzle: Scramble) -> bool:
        return puzzle.show_clues

    def check_as_shown(self, puzzle: Scramble, node: Node, report: Report) -> None:
        lacking = [word.text for word in puzzle.words if not word.clue]
        if puzzle.show_clues and 0 < 2 * len(lacking) <= len(puzzle.words):
            report.warn(
                node.at("words"),
                f"There is no clue for {some(lacking)}, though the other words have one.",
                "Write a clue for each.\nIt goes in as `WORD: its clue`.",
                "Some words have no clue, though the others have one.",
            )

    def with_clue(self, puzzle: Scramble, label: str, clue: str, is_own: bool = True) -> Scramble:
        return puzzle.with_clue(label, clue)

    def narrowest_key(self, puzzle: Scramble, style: Style, size: float) -> float:
        return size * 3 + max(style.fonts.regular.width(word, size) for word in puzzle.spellings)

    def workbench(self) -> type[Any]:
        from cluepress.kinds.scramble.workbench.workbench import ScrambleWorkbench

        return ScrambleWorkbench

    def hints(self, puzzle: Scramble, style: Style) -> list[Hint]:
        return [Hint(str(n), style.cased(word)) for n, word in enumerate(puzzle.spellings, 1)]

    def about_hints(self, phrases: Phrases) -> str:
        return ScramblePhrases.of(phrases).scramble_hints

    def freeze(self, puzzle: Scramble) -> dict[str, Any]:
        return {
            "keep_letters": puzzle.language.keep,
            "list_title": puzzle.list_title,
            "message": puzzle.message,
            "word_bank": puzzle.word_bank or None,
            "show_clues": None if puzzle.show_clues else False,
            "words": [
                {"answer": word.text}
                | ({"clue": word.clue} if word.clue else {})
                | {"scrambled": " ".join(word.jumbles), "given": word.given}
                | ({"also_given": list(word.also_given)} if word.also_given else {})
                | ({"marked": list(word.marked)} if word.marked else {})
                for word in puzzle.words
            ],
        }


KIND = ScrambleKind()
