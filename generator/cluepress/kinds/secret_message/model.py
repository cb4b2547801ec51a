"""This class holds a finished secret message."""

from collections.abc import Sequence
from dataclasses import dataclass

from cluepress.kinds.clued.puzzle import Answer, QuotationPuzzle
from cluepress.kinds.secret_message.phrases import SecretMessagePhrases
from cluepress.page.phrases import Phrases, sentences
from cluepress.page.quotation import Quotation


@dataclass(frozen=True, kw_only=True)
class SecretMessage(QuotationPuzzle):
    message: Quotation  # Every letter is a cell here. `quotation` has the numbers as printed.
    numbers: tuple[int, ...]  # Each letter of the message has one, which is 0 if it is revealed.

    def __post_init__(self) -> None:
        held = [pair for a in self.answers for pair in zip(a.cells, a.letters, strict=True)]
        wanted = zip(self.numbers, self.message.letters, strict=True)
        if sorted(pair for pair in held if pair[0]) != sorted({p for p in wanted if p[0]}):
            raise ValueError("the answers' numbered letters must be those of the message")

    def places(self, answer: Answer) -> Sequence[int | None]:
        """Leave a gap between the words of a phrase."""
        places: list[int | None] = [*range(len(answer.letters))]
        words = answer.text.split()
        for count in range(len(words) - 1, 0, -1):
            at = len(self.language.fold(" ".join(words[:count]), digits=True))
            if 0 < at < len(answer.letters) and places[at] is not None:
                places.insert(at, None)
        return places

    def brief_instructions(self, phrases: Phrases, explained: str) -> str:
        return self.printed_instructions(
            phrases.model_copy(update={"secret_message_instructions": ""})
        )

    def printed_instructions(self, phrases: Phrases) -> str:
        own = SecretMessagePhrases.of(phrases)
        repeats = len(self.quotation.letters) > len(self.labels)
        return super().printed_instructions(phrases) or sentences(
            own.secret_message_instructions, own.repeated_numbers if repeats else ""
        )
