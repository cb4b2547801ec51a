"""An `Acrostic` is a finished puzzle, with every answer and cell chosen."""

from dataclasses import dataclass

from cluepress.kinds.acrostic.phrases import AcrosticPhrases
from cluepress.kinds.clued.puzzle import QuotationPuzzle, label
from cluepress.kinds.credited import CreditedPuzzle
from cluepress.page.phrases import Phrases, fill, sentences


@dataclass(frozen=True, kw_only=True)
class Acrostic(QuotationPuzzle, CreditedPuzzle):
    initials: str = "auto"  # This is the spec's own value.
    spelled: str = ""  # This names the `initials_` phrase that is true of the answers, if any.
    spelling_answers: int = 0  # This many answers, from the first, have initials that spell it.

    def __post_init__(self) -> None:
        dealt = sorted(pair for a in self.answers for pair in zip(a.cells, a.letters, strict=True))
        if dealt != list(enumerate(self.quotation.letters, 1)):
            raise ValueError("the answers' cells must spell the quotation, each cell once")

    def about_initials(self, phrases: Phrases) -> str:
        """Return the sentence that says what the initials spell, if they spell anything."""
        spelled = "subject" if self.source_is_subject and self.spelled == "source" else self.spelled
        initials = getattr(phrases, f"initials_{spelled}") if spelled else ""
        if initials and self.spelling_answers < len(self.answers):
            last = label(self.spelling_answers - 1)
            which = fill(AcrosticPhrases.of(phrases).initials_range, first=label(0), last=last)
            initials = f"{sentences(initials.removesuffix('.'), which)}."
        return initials

    def reminder(self, phrases: Phrases, brief: str) -> str:
        """Take only the line that a puzzle which is made to fit a spread has to spare."""
        return brief or AcrosticPhrases.of(phrases).acrostic_reminder

    def brief_instructions(self, phrases: Phrases, explained: str) -> str:
        note = self.about_initials(phrases)
        unusual = "" if note == explained else note or AcrosticPhrases.of(phrases).initials_none
        return super().printed_instructions(phrases) or unusual

    def printed_instructions(self, phrases: Phrases) -> str:
        return super().printed_instructions(phrases) or sentences(
            AcrosticPhrases.of(phrases).acrostic_instructions, self.about_initials(phrases)
        )
