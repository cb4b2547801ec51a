"""Every puzzle with a quotation and clued answers takes these spec keys."""

from typing import Annotated

from cluepress.content.word_keys import AS_LIST, WORD_SHORTHAND, WordSpec
from cluepress.kinds.puzzle import Spec
from cluepress.spec.model import Numbers, Role, setting


class AnswerSpec(WordSpec):
    cells: Numbers = setting("The quotation's cell for each of its letters.", [])
    locked: bool = setting("Keeps this answer when the editor composes again.", False)


Answers = Annotated[list[Annotated[AnswerSpec, WORD_SHORTHAND]], AS_LIST]


class QuotationSpec(Spec):
    word_bank: bool = setting(
        "Print the answers in alphabetical order.",
        False,
        role=Role.DISPLAY,
        label="Print a word bank",
    )
    show_initials: bool = setting(
        "Fill in each answer's first letter.", False, role=Role.DISPLAY, label="Give first letters"
    )
