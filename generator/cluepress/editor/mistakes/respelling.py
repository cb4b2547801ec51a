"""Mend a misspelled word in every list of a spec, since a set of sheets repeats its list."""

import re
from typing import Any

from cluepress.core.diagnostics import Diagnostic
from cluepress.kinds.registry import all_kinds
from cluepress.pipeline.plan.orders import Order
from cluepress.pipeline.plan.spelling import WORD, printed_lists, prints_word
from cluepress.spec.editing import Data
from cluepress.spec.node import key_name


def misspells(order: Order, diagnostic: Diagnostic) -> bool:
    """Return whether a puzzle prints the word that was warned of, which is done once in a book."""
    words = (remedy.respelling[0] for remedy in diagnostic._remedies if remedy.respelling)
    return any(prints_word(order.kind, order.spec, order.node, word) for word in words)


def respelled(data: Data, wrong: str, right: str) -> Data:
    lists = {key for kind in all_kinds() for key in printed_lists(kind)}

    def mended(word: re.Match[str]) -> str:
        if word[0] == wrong or word[0].lower() != wrong.lower():
            return right if word[0] == wrong else word[0]
        return (
            right.upper()
            if word[0].isupper()
            else right.capitalize()
            if word[0].istitle()
            else right.lower()
        )

    def walk(value: Any, is_listed: bool) -> Any:
        if isinstance(value, list):
            return [walk(item, is_listed) for item in value]
        if not isinstance(value, dict):
            return WORD.sub(mended, value) if is_listed and isinstance(value, str) else value
        if is_listed and "from" in value and "." in str(value["from"]):
            return value  # These keys name a file.
        return {
            walk(key, is_listed): walk(inner, is_listed or key_name(key) in lists)
            for key, inner in value.items()
        }

    return dict(walk(data, False))
