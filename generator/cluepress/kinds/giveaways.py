"""Warn of a clue that holds its own answer, in any kind that prints clues."""

from collections.abc import Iterable
from typing import Protocol

from cluepress.core.diagnostics import Report
from cluepress.language.stems import words_of
from cluepress.spec.node import Node

_SHORT_WORD = 3  # A word as short as A or THE is in many a fair clue.


class _Clued(Protocol):
    @property
    def answer(self) -> str: ...
    @property
    def clue(self) -> str: ...


def warn_of_giveaways(items: Iterable[_Clued], node: Node, key: str, report: Report) -> None:
    """Check the items that `node` lists under `key`."""
    for index, item in enumerate(items):
        word = words_of(item.answer)
        said = f" {' '.join(words_of(item.clue))} "
        if len("".join(word)) > _SHORT_WORD and f" {' '.join(word)} " in said:
            message = f"The clue for {item.answer} holds its own answer."
            generic = "Some clues hold their own answers."
            report.warn(node.at(key, index), message, "Reword the clue.", generic)
