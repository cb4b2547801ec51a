"""Warn of misspellings in the lists of words that a puzzle prints."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from cluepress.content.clues.lookup import plain_clue
from cluepress.content.word_lists import lists_on
from cluepress.core.diagnostics import Place, Remedy, Report
from cluepress.kinds.base import AnyKind
from cluepress.language.lexicon import in_any_dictionary
from cluepress.language.spelling import meant_by
from cluepress.spec.model import Role
from cluepress.spec.node import Node

WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")


def printed_lists(kind: AnyKind) -> list[str]:
    """Return the keys whose words a kind prints."""
    return [
        key for key in kind.spec.keys_with(Role.LIST) if key in kind.spec.keys_with(Role.PRINTED)
    ]


def check_spelling(kind: AnyKind, spec: Any, node: Node, seen: set[str], report: Report) -> None:
    """Warn of each misspelled word that is not in `seen`, and add it, so a book says it once."""
    if not spec.language_rules.is_bundled:
        return
    words = list(_words(kind, spec, node))
    if not any(misspelling(word) for word, _ in words) or are_names([word for word, _ in words]):
        return
    for word, place in words:
        if word.lower() not in seen and (meant := misspelling(word)):
            seen.add(word.lower())
            mend = Remedy(
                f"Change it to “{meant}”",
                said="Mend it, unless it is right as it is.",
                respelling=(word, meant),
            )
            report.warn(place, f"“{word}” is not in the dictionary. Did you mean “{meant}”?", mend)


def prints_word(kind: AnyKind, spec: Any, node: Node, word: str) -> bool:
    return any(listed.lower() == word.lower() for listed, _ in _words(kind, spec, node))


def are_names(words: list[str]) -> bool:
    """Return whether so many words are unknown, and near no other, that the list is of names."""
    unknown = [w for w in words if w.isalpha() and not in_any_dictionary(w)]
    return sum(not meant_by(w) and not w.istitle() for w in unknown) >= max(2, len(words) / 4)


def _words(kind: AnyKind, spec: Any, node: Node) -> Iterator[tuple[str, Place]]:
    for key in printed_lists(kind):
        for index, item in enumerate(getattr(spec, key) or ()):
            text = item.partition(":")[0] if isinstance(item, str) else item.answer
            words = WORD.findall(text)
            # A phrase with capitals, such as Vera Lynn, is a name, and the clue bank has AL DENTE.
            is_known = text.istitle() or (any(map(meant_by, words)) and plain_clue(text))
            if len(words) == 1 or not is_known:
                yield from ((word, node.at(key, index)) for word in words)


def misspelling(word: str) -> str:
    """Return the word that was meant, or "". The clue bank and titled lists know many names."""
    meant = meant_by(word)
    return "" if not meant or word.lower() in _listed() or plain_clue(word) else meant


@cache
def _listed() -> frozenset[str]:
    return frozenset(
        WORD.findall(" ".join(w for each in lists_on("any") for w in each.clues).lower())
    )
