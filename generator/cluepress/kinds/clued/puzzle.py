"""These classes hold clued answers whose numbered letters fill in a quotation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cluepress.kinds.clued.phrases import QuotationPhrases
from cluepress.kinds.puzzle import Puzzle
from cluepress.language.language import ENGLISH, Language
from cluepress.page.phrases import Phrases, fill
from cluepress.page.quotation import HYPHENS, Quotation

_ALREADY_MARKED = re.compile(
    r"\b(\d+|two|three|four|five)[ -]?(wds?|words)\b|\bhyph|\(\d+([,\s'’-]+\d+)+\)", re.IGNORECASE
)


def label(index: int) -> str:
    """Return the label of the answer at `index`: A to Z, then AA, BB and so on."""
    return chr(ord("A") + index % 26) * (index // 26 + 1)


@dataclass(frozen=True)
class Answer:
    text: str
    letters: str
    clue: str = ""
    cells: tuple[int, ...] = ()  # A letter that is no part of the quotation has 0.
    locked: bool = False
    language: Language = ENGLISH

    @property
    def spelling(self) -> str:
        return self.language.capitals(self.text)

    def phrase_mark(self, phrases: Phrases) -> str:
        """Return `(2 wds.)` or `(hyph.)` to follow the clue, or "" if it needs or has none."""
        phrases = QuotationPhrases.of(phrases)
        words = sum(any(c.isalnum() for c in word) for word in self.text.split())
        marks = [
            fill(phrases.several_words, count=words) if words > 1 else "",
            phrases.hyphenated if re.search(rf"\w[{HYPHENS}]\w", self.text) else "",
        ]
        mark = ", ".join(filter(None, marks))
        is_marked = mark in self.clue or _ALREADY_MARKED.search(self.clue)
        return f"({mark})" if mark and not is_marked else ""


@dataclass(frozen=True, kw_only=True)
class QuotationPuzzle(Puzzle):
    quotation: Quotation
    answers: tuple[Answer, ...]
    word_bank: bool = False
    show_initials: bool = False
    for_children: bool = False  # If true, the blanks are wide enough for a child's hand.

    @cached_property
    def labels(self) -> dict[int, str]:
        """Map each cell's number to the label of the answer that it belongs to."""
        return {c: label(n) for n, answer in enumerate(self.answers) for c in answer.cells if c}

    @property
    def passage(self) -> str:
        return self.quotation.text

    @property
    def unclued(self) -> list[str]:
        return [answer.spelling for answer in self.answers if not answer.clue]

    def places(self, answer: Answer) -> Sequence[int | None]:
        """Return the index of the letter that each place in a row holds, or None for a gap."""
        return range(len(answer.letters))

    def index_of(self, name: str) -> int:
        return next(n for n in range(len(self.answers)) if label(n) == name)

    @property
    def alphabetical(self) -> list[str]:
        return sorted((answer.spelling for answer in self.answers), key=self.language.sort_key)

    def printed_instructions(self, phrases: Phrases) -> str:
        return self.instructions

    def reminder(self, phrases: Phrases, brief: str) -> str:
        """Return what the page says in a book of several kinds, given its `brief` instructions."""
        return self.printed_instructions(phrases)

    def brief_instructions(self, phrases: Phrases, explained: str) -> str:
        """Return the instructions without what a book's "How to Solve" already says."""
        return self.printed_instructions(phrases)
