"""Report characters that cannot be printed, on the lines where they were typed."""

import unicodedata
from collections.abc import Iterable

from cluepress.core.diagnostics import Report, fault
from cluepress.core.wording import name_character
from cluepress.page.metrics import Fonts, missing_glyph
from cluepress.spec.node import Node


def check_characters(node: Node, keys: Iterable[str], fonts: Fonts | None, report: Report) -> None:
    """Report each key's first unprintable character. Without `fonts`, check only its script."""
    fields = node.fields()
    if "layout" in fields:  # Its phrases are printed, but the names of its files are not.
        fields |= {k: v for k, v in fields["layout"].fields().items() if k == "phrases"}
    for key in filter(fields.__contains__, (*keys, "phrases")):
        errors = report.errors
        for text, place in fields[key].texts():
            if not text.isascii() and report.errors == errors:
                with report.catching(place):
                    _check_text(unicodedata.normalize("NFC", text), fonts)


def _check_text(text: str, fonts: Fonts | None) -> None:
    for character in dict.fromkeys(c for c in text if not c.isascii() and not c.isspace()):
        if cause := _unsupported(character):
            message = f"{name_character(character)} {cause}, which cluepress cannot set."
            raise fault(message, "Use the Latin, Greek or Cyrillic alphabet.")
        if fonts and not fonts.regular.has(character):
            raise missing_glyph(character)


def _unsupported(character: str) -> str:
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return "is of a right-to-left script"
    # From Devanagari to Myanmar, letters change shape and order, even in a font that has them.
    return "is of a script whose letters join" if "\u0900" <= character <= "\u109f" else ""
