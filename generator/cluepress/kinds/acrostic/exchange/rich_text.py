"""Convert between other programs' HTML-like text and our markup, which has *stars* for italics."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from cluepress.core import limits
from cluepress.core.reading import CONTROL, tidy
from cluepress.core.wording import name_character
from cluepress.kinds.acrostic.exchange.errors import check_count, damaged
from cluepress.language.markup import literal, plain, styled

Pieces = Iterable[tuple[str, bool]]  # Each piece is a text, and whether it is italic.

_ITALIC_TAGS = ("i", "em", "cite")
_BREAKING_TAGS = ("br", "p", "div")
_OTHER_TAGS = ("a", "b", "big", "code", "font", "s", "small", "span", "strong", "sub", "sup", "u")
_TAG = re.compile(
    rf"(?i)<(/?)({'|'.join(_ITALIC_TAGS + _BREAKING_TAGS + _OTHER_TAGS)})(?:\s[^<>]*|/)?>"
)
_ENTITY = re.compile(r"&#?\w{1,32};")
# HTML might take these for the start of a tag or an entity. Some entities need no semicolon.
_OPENING = re.compile(r"<(?=[A-Za-z/!?])|&(?=(#?\w{1,32};?))")
_WORD_JOINER = "\u2060"  # This is invisible, and is dropped on import.


def _checked(text: str) -> str:
    check_count(len(text), limits.PROSE_CHARACTERS, "characters in one text")
    text = tidy(text)
    if control := CONTROL.search(text):
        raise damaged(f"The file holds a control character {name_character(control[0])}.")
    return text


def clean(text: str) -> str:
    """Return text with single spaces and no indentation, or raise if it has control characters."""
    return "\n".join(" ".join(line.split()) for line in _checked(text).strip().split("\n"))


def one_line(text: str) -> str:
    return " ".join(_checked(text).split())


def to_markup(pieces: Pieces) -> str:
    """Join pieces into one line with *starred* italics, dropping italics within a word."""
    runs = [
        ("".join(text for text, _ in run), italic)
        for italic, run in groupby((piece for piece in pieces if piece[0]), lambda piece: piece[1])
    ]
    whole = one_line("".join(text for text, _ in runs))
    marked = ""
    for text, italic in runs:
        text = text.replace("*", "\\*")
        core = text.strip()
        marked += text.replace(core, f"*{core}*", 1) if italic and core else text
    marked = " ".join(tidy(marked).split())
    has_italics = any(italic for _, italic in runs)
    if not has_italics or plain(marked) != whole:
        return literal(whole)
    unescaped = marked.replace("\\*", "*")
    return unescaped if styled(unescaped) == styled(marked) else marked


def html_pieces(text: str) -> Iterator[tuple[str, bool]]:
    """Yield each piece of HTML text and whether it is italic. Unknown tags stay as text."""
    text = _checked(text)
    tags = list(_TAG.finditer(text))
    closed = {tag[2].lower() for tag in tags if tag[1]}
    start, italics = 0, 0
    for tag in tags:
        name = tag[2].lower()
        if name == "br" or name in closed:
            yield _unescaped(text[start : tag.start()]), italics > 0
            yield "\n" * (name in _BREAKING_TAGS), False
            if name in _ITALIC_TAGS:
                italics = max(0, italics + (-1 if tag[1] else 1))
            start = tag.end()
    yield _unescaped(text[start:]), italics > 0


def _unescaped(text: str) -> str:
    # `html.unescape` alone would find the entity `&reg` in "R&regalia".
    return _ENTITY.sub(lambda match: html.unescape(match[0]), text)


def html_to_text(text: str) -> str:
    return "".join(piece for piece, _ in html_pieces(text))


def defuse_html(text: str) -> str:
    """Add invisible characters so that a solver that shows plain text as HTML sees no tags in it.

    Escaping would suit Crossword Nexus, which does that, but show `&lt;` in every other solver.
    """

    def parted(opening: re.Match[str]) -> str:
        entity = f"&{opening[1]}"
        is_markup = opening[0] == "<" or html.unescape(entity) != entity
        return opening[0] + _WORD_JOINER * is_markup

    return _OPENING.sub(parted, text)


def split_at_html(text: str) -> list[str]:
    """Split text wherever HTML would see a tag or entity, so each part can have its own element."""
    return defuse_html(text).split(_WORD_JOINER)
