"""This class tells the rest of cluepress how to make and print acrostics."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from cluepress.content.context import Context, Used
from cluepress.kinds.acrostic.allocate import allocate
from cluepress.kinds.acrostic.answer_key import answer_key, answer_key_text, how_to
from cluepress.kinds.acrostic.fit import choose, make_to_fit
from cluepress.kinds.acrostic.make import read_answers
from cluepress.kinds.acrostic.model import Acrostic
from cluepress.kinds.acrostic.phrases import AcrosticPhrases
from cluepress.kinds.acrostic.spec import AcrosticSpec
from cluepress.kinds.capabilities import Exportable, FitsPages
from cluepress.kinds.clued.kind import QuotationKind
from cluepress.kinds.clued.layout import fits
from cluepress.kinds.clued.spec import AnswerSpec
from cluepress.kinds.puzzle import CluedAnswer
from cluepress.page.phrases import Phrases


class AcrosticKind(
    QuotationKind[AcrosticSpec, Acrostic],
    FitsPages[AcrosticSpec, Acrostic],
    Exportable[AcrosticSpec, Acrostic],
):
    name = "acrostic"
    spec = AcrosticSpec
    phrases = AcrosticPhrases
    identity_name = "quotation"
    export_formats = ("ipuz", "jpz", "apz")

    make = staticmethod(make_to_fit)
    choose = staticmethod(choose)
    fits = staticmethod(fits)
    answer_key = staticmethod(answer_key)
    how_to = staticmethod(how_to)
    answer_key_text = staticmethod(answer_key_text)

    def is_generated(self, spec: AcrosticSpec) -> bool:
        return spec.composes

    def note(self, puzzle: Acrostic, phrases: Phrases) -> str:
        return "" if puzzle.instructions else puzzle.about_initials(phrases)

    def is_class_set(self, spec: AcrosticSpec) -> bool:
        return not spec.takes_passage

    def another_version(self, puzzle: Acrostic, rng: Random, attempt: int) -> Acrostic:
        bound, free = (
            puzzle.answers[: puzzle.spelling_answers],
            puzzle.answers[puzzle.spelling_answers :],
        )
        answers = [replace(a, cells=()) for a in (*bound, *rng.sample(free, len(free)))]
        initials = puzzle.initials
        if free and initials.lower() == "auto":  # Free answers might spell more by chance.
            initials = "".join(answer.letters[0] for answer in bound) or "none"
        dealt = allocate(puzzle.quotation, answers, rng.getrandbits(32))
        return replace(puzzle, answers=dealt, initials=initials)

    def reserves(self, spec: AcrosticSpec) -> Collection[str]:
        return [] if spec.takes_passage else [read_answers(spec)[0].letters]

    def uses(self, puzzle: Acrostic) -> Used:
        words, clues = {a.spelling for a in puzzle.answers}, {a.clue for a in puzzle.answers}
        return Used(
            {self.identity(puzzle)}, words, clues, Counter(a.letters for a in puzzle.answers)
        )

    def resolve_clashes(
        self, puzzle: Acrostic, spec: AcrosticSpec, context: Context
    ) -> Acrostic | None:
        from cluepress.kinds.acrostic.revise import resolve_clashes  # NumPy is slow to import.

        return resolve_clashes(puzzle, spec, context)

    def remake(self, puzzle: Acrostic, spec: AcrosticSpec, context: Context) -> Acrostic:
        from cluepress.kinds.acrostic.revise import remake

        return remake(puzzle, spec, context)

    def refitted(self, puzzle: Acrostic, spec: AcrosticSpec, context: Context) -> Acrostic | None:
        from cluepress.kinds.acrostic.refit import refitted

        return refitted(puzzle, spec, context)

    def around(self, spec: AcrosticSpec, clues: Mapping[str, str]) -> AcrosticSpec:
        fold = spec.language_rules.fold
        avoided = set(map(fold, spec.avoid))
        own = {
            fold(word): AnswerSpec(answer=word, clue=clue, locked=True)
            for word, clue in clues.items()
            if fold(word) not in avoided
        }
        given = [answer for answer in spec.answers if fold(answer.answer) not in own]
        return spec.model_copy(update={"answers": [*given, *own.values()], "compose": True})

    def mended(self, puzzle: Acrostic, spec: AcrosticSpec, context: Context) -> Acrostic:
        from cluepress.kinds.acrostic.mend import mended

        return mended(puzzle, spec, context)

    def listed_clues(
        self, puzzle: Acrostic, spec: AcrosticSpec, context: Context
    ) -> dict[str, str]:
        if not spec.composes or not (spec.clues or any(spec.included.values())):
            return {}
        from cluepress.kinds.acrostic.revise import included_clues, listed_clues

        listed = listed_clues(puzzle, spec, context) if spec.clues else {}
        return listed | included_clues(puzzle, spec)

    def clued_answers(
        self, puzzle: Acrostic, spec: AcrosticSpec, context: Context
    ) -> list[CluedAnswer]:
        from cluepress.kinds.acrostic.revise import clued_answers

        return clued_answers(puzzle, spec, context)

    def without_answers(
        self, puzzle: Acrostic, labels: Collection[str], spec: AcrosticSpec, context: Context
    ) -> Acrostic:
        from cluepress.kinds.acrostic.revise import without_answers

        return without_answers(puzzle, labels, spec, context)

    def workbench(self) -> type[Any]:
        from cluepress.kinds.acrostic.workbench.workbench import AcrosticWorkbench

        return AcrosticWorkbench

    def export(self, puzzle: Acrostic, format: str, phrases: Phrases) -> bytes:
        from cluepress.kinds.acrostic.exchange.exchange import export_acrostic

        return export_acrostic(puzzle, format, phrases)

    def identity(self, puzzle: Acrostic) -> str:
        return puzzle.quotation.letters

    def freeze(self, puzzle: Acrostic) -> dict[str, Any]:
        return {
            "quote": puzzle.quotation.text,
            **puzzle.credit_keys(),
            "initials": "" if puzzle.initials == "auto" else puzzle.initials,
            **super().freeze(puzzle),
        }


KIND = AcrosticKind()
