"""This class connects secret messages to the rest of cluepress."""

from collections.abc import Collection
from typing import Any

from cluepress.content.context import Used
from cluepress.content.word_lists import list_identities
from cluepress.kinds.capabilities import HasWords, TakesContent
from cluepress.kinds.clued.kind import QuotationKind
from cluepress.kinds.secret_message.answer_key import answer_key, answer_key_text, how_to
from cluepress.kinds.secret_message.make import another_version, make
from cluepress.kinds.secret_message.model import SecretMessage
from cluepress.kinds.secret_message.phrases import SecretMessagePhrases
from cluepress.kinds.secret_message.spec import SecretMessageSpec
from cluepress.kinds.secret_message.topic import choose


class SecretMessageKind(
    QuotationKind[SecretMessageSpec, SecretMessage],
    TakesContent[SecretMessageSpec, SecretMessage],
    HasWords[SecretMessageSpec, SecretMessage],
):
    name = "secret-message"
    spec = SecretMessageSpec
    phrases = SecretMessagePhrases
    identity_name = "message"
    words_key = "answers"
    arrangement_keys = ("words", "numbers")

    make = staticmethod(make)
    choose = staticmethod(choose)
    another_version = staticmethod(another_version)
    answer_key = staticmethod(answer_key)
    how_to = staticmethod(how_to)
    answer_key_text = staticmethod(answer_key_text)

    def is_generated(self, spec: SecretMessageSpec) -> bool:
        return spec.takes_list

    def is_class_set(self, spec: SecretMessageSpec) -> bool:
        return not spec.takes_list

    def sequence(self, puzzle: SecretMessage) -> list[str]:
        return [answer.letters for answer in puzzle.answers]

    def reserves(self, spec: SecretMessageSpec) -> Collection[str]:
        return list_identities(spec.list_title)

    def uses(self, puzzle: SecretMessage) -> Used:
        identities = {self.identity(puzzle), *list_identities(puzzle.list_title)}
        return Used(identities, {answer.spelling for answer in puzzle.answers})

    def workbench(self) -> type[Any]:
        from cluepress.kinds.secret_message.workbench import SecretMessageWorkbench

        return SecretMessageWorkbench

    def identity(self, puzzle: SecretMessage) -> str:
        """Return the message with its answers, since one message may be hidden in several lists."""
        return " ".join([puzzle.message.letters, *sorted(a.letters for a in puzzle.answers)])

    def freeze(self, puzzle: SecretMessage) -> dict[str, Any]:
        own = {"message": puzzle.message.text, "numbers": list(puzzle.numbers)}
        return own | {"list_title": puzzle.list_title} | super().freeze(puzzle)


KIND = SecretMessageKind()
