"""Read and check the quotation and answers that a spec gives."""

from collections.abc import Sequence
from functools import partial

from cluepress.core import limits
from cluepress.core.diagnostics import Place, Report, fault
from cluepress.core.wording import counted, some
from cluepress.kinds.clued.puzzle import Answer
from cluepress.kinds.clued.spec import AnswerSpec
from cluepress.language.language import Language
from cluepress.page.quotation import Quotation
from cluepress.spec.node import Node


def read_given(
    text: str, given: Sequence[AnswerSpec], language: Language
) -> tuple[Quotation, list[Answer]]:
    """Parse a quotation and its answers, unchecked. A digit is a cell only if an answer has it."""
    fold = partial(language.fold, digits=True)
    answers = [
        Answer(a.answer, fold(a.answer), a.clue, tuple(a.cells), a.locked, language) for a in given
    ]
    digits = "".join({c for answer in answers for c in answer.letters if c.isdigit()})
    return Quotation.parse(text, language, digits), answers


def check_answers(
    answers: Sequence[Answer], node: Node, report: Report, gaps: Sequence[Answer] = ()
) -> None:
    """Check the number of answers, and that each but the `gaps` has letters."""
    if len(answers) > limits.ANSWERS:
        raise fault(
            f"There are {len(answers):,} answers, over the limit of {limits.ANSWERS}.",
            "Use fewer, longer answers.",
            node.at("answers"),
        )
    for index, answer in enumerate(answers):
        if not answer.letters and answer not in gaps:
            report.error(node.at("answers", index), "This answer has no letters.", "Remove it.")


def miscount(answer: Answer) -> str:
    """Return words for an error if an answer's letters and cells differ in number, or else ""."""
    letters, cells = len(answer.letters), len(answer.cells)
    if letters == cells:
        return ""
    return f"has {counted(letters, 'letter')} but {counted(cells, 'cell')}"


def warn_of_unclued(answers: Sequence[Answer], place: Place, report: Report) -> None:
    if unclued := [answer.spelling for answer in answers if not answer.clue]:
        report.warn(
            place,
            f"No clue for {some(unclued)}.",
            "A line is printed to write each on.\nTo give a clue, write `WORD: its clue`.",
            "Some answers have no clue.",
        )
