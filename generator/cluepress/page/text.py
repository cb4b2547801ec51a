"""Break text into lines and paragraphs."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from cluepress.language.markup import styled
from cluepress.language.quotes import curled, curled_pieces
from cluepress.page.flow import Block
from cluepress.page.frame import BLACK, Ink, Mark, Text
from cluepress.page.metrics import Face, Fonts

LEADING = 1.22
BASELINE = 0.93
UNBROKEN = "\xa0"  # A line never breaks at this space.
_PIECE = re.compile(r" |[^ —]*—|[^ —]+")
_LIST_ITEM = re.compile(r"(?:[-*•–]|([0-9]{1,2}[.)])) +(?=\S)")
# A wrapped line has this many characters, before a small letter and before anything else.
_NARROWEST_WRAP, _USUAL_WRAP = 30, 60


class Span(NamedTuple):
    text: str
    face: Face
    ink: Ink = BLACK


class TextLine(NamedTuple):
    spans: Sequence[Span]
    width: float

    def at(self, x: float, baseline: float, size: float) -> list[Mark]:
        marks: list[Mark] = []
        for span in self.spans:
            marks.append(Text(x, baseline, span.text, span.face, size, span.ink))
            x += span.face.width(span.text, size)
        return marks


def marked_up(text: str, fonts: Fonts, ink: Ink = BLACK) -> list[Span]:
    if fonts.italic.main == fonts.regular.main:  # With no italics, titles go in quotation marks.
        quoted = "".join(f"“{part}”" if italic else part for part, italic in styled(text))
        return [Span(quoted, fonts.regular, ink)]
    return [Span(p, fonts.italic if italic else fonts.regular, ink) for p, italic in styled(text)]


def _words(spans: Sequence[Span]) -> Iterator[list[Span]]:
    """Yield the pieces that a line may break between. A space is a piece of its own."""
    word: list[Span] = []
    for span in spans:
        for piece in _PIECE.findall(span.text):
            if piece == " " and word:
                yield word
                word = []
            word.append(Span(piece, span.face, span.ink))
            if piece[-1] in " —":
                yield word
                word = []
    if word:
        yield word


def _width(spans: Sequence[Span], size: float) -> float:
    return sum(span.face.width(span.text, size) for span in spans)


def _line(pieces: list[Span], size: float) -> TextLine:
    while pieces and pieces[-1].text == " ":
        pieces.pop()
    spans: list[Span] = []
    for piece in pieces:
        if spans and spans[-1][1:] == piece[1:]:
            spans[-1] = Span(spans[-1].text + piece.text, piece.face, piece.ink)
        else:
            spans.append(piece)
    return TextLine(spans, _width(spans, size))


def _letters(span: Span, size: float) -> Iterator[tuple[list[Span], float]]:
    """Yield each character of a span with its width, including any kern that widens it."""
    width = partial(span.face.width, size=size)
    for before, letter in pairwise(f" {span.text}"):
        kerned = width(before + letter) - width(before)
        yield [span._replace(text=letter)], max(width(letter), kerned)


def wrap(spans: Sequence[Span], size: float, width: float) -> list[TextLine]:
    """Curl text's quotes, and break it into lines within `width`. A word that is wider is cut."""
    typed = [span.text for span in spans]
    if (texts := curled_pieces(typed)) is not typed:
        spans = [span._replace(text=text) for span, text in zip(spans, texts, strict=True)]
    whole = _width(spans, size)
    if whole <= width:
        return [TextLine(spans, whole)] if whole else []
    lines: list[TextLine] = []
    pieces: list[Span] = []
    used = 0.0
    for word in _words(spans):
        parts = [(word, _width(word, size))]
        if parts[0][1] > width:
            parts = [letter for span in word for letter in _letters(span, size)]
        for part, needed in parts:
            if part[0].text == " " and not pieces:
                continue
            if part[0].text != " " and pieces and used + needed > width:
                lines.append(_line(pieces, size))
                pieces, used = [], 0.0
            pieces += part
            used += needed
    return [*lines, _line(pieces, size)] if pieces else lines


def shortened(text: str, face: Face, size: float, width: float) -> str:
    """Cut text to `width`, with an ellipsis. Use it only for text printed in full elsewhere."""
    text = curled(text)
    while len(text) > 2 and face.width(text, size) > width:
        text = text[: min(len(text) - 2, 300)].rstrip() + "…"
    return text


def paragraph(
    spans: Sequence[Span],
    size: float,
    width: float,
    *,
    x: float = 0,
    align: float = 0,
    gap: float = 0,
    leading: float = LEADING,
    keep: bool = False,
) -> list[Block]:
    """Wrap text, and return a block for each line. `align` is 0 (left), 0.5 or 1 (right)."""
    lines = wrap(spans, size, width)
    return [
        Block(
            size * leading,
            partial(line.at, x + (width - line.width) * align, size * BASELINE, size),
            gap=0 if number else gap,
            # Neither the first nor the last line is left alone on a page.
            keep=keep or (number < len(lines) - 1 and number in (0, len(lines) - 2)),
        )
        for number, line in enumerate(lines)
    ]


def _is_wrap(line: str, after: str) -> bool:
    """Return whether a line stops in the middle of a sentence, as only a wrapped one does."""
    if _LIST_ITEM.match(after) or line[-1] in ".!?:":
        return False
    return len(line) >= (_NARROWEST_WRAP if after[0].islower() else _USUAL_WRAP)


def split_paragraphs(text: str) -> list[list[str]]:
    """Return each paragraph's lines, with any that were merely wrapped in a file joined again.

    In text with no blank line, every line is a paragraph, but a list stays with its lead-in.
    """
    paragraphs: list[list[str]] = []
    if "\n\n" not in text:
        for line in text.split("\n"):
            if paragraphs and _LIST_ITEM.match(line):
                paragraphs[-1].append(line)
            else:
                paragraphs.append([line])
        return paragraphs
    typed = [lines for part in text.split("\n\n") if (lines := [*filter(None, part.split("\n"))])]
    wrapped = [len(a) for lines in typed for a, b in pairwise(lines) if _is_wrap(a, b)]
    # Where some lines are wrapped, another that is about as full was wrapped too.
    full = max(wrapped) * 0.85 if wrapped else math.inf
    for lines in typed:
        paragraphs.append(lines[:1])
        for line, after in pairwise(lines):
            is_full = len(f"{line} {after.partition(' ')[0]}") > full
            if _is_wrap(line, after) or (is_full and not _LIST_ITEM.match(after)):
                paragraphs[-1][-1] += f" {after}"
            else:
                paragraphs[-1].append(after)
    return paragraphs


def has_list(text: str) -> bool:
    """Return whether several lines start as list items do. One alone may be a credit."""
    return sum(bool(_LIST_ITEM.match(line)) for line in text.split("\n")) > 1


def prose(
    text: str,
    fonts: Fonts,
    size: float,
    width: float,
    align: float = 0,
    *,
    ink: Ink = BLACK,
    spacing: float = 0.7,
    leading: float = 1.4,
) -> list[Block]:
    """Lay out paragraphs of marked-up text for reading at length, with a block for each line.

    Paragraphs are `spacing` ems apart. A list's items hang from their bullets or numbers.
    """
    blocks: list[Block] = []
    is_listing = has_list(text)
    for lines in split_paragraphs(text):
        for number, line in enumerate(lines):
            item = _LIST_ITEM.match(line) if is_listing else None
            marker, words = (item[1] or "•", line[item.end() :]) if item else ("", line)
            if marker and align:
                marker, words = "", f"{marker} {words}"
            x = size * (1 if marker == "•" else 1.8) if marker else 0
            spans, gap = marked_up(words, fonts, ink), 0 if number else size * spacing
            rows = paragraph(spans, size, width - x, x=x, align=align, gap=gap, leading=leading)
            if marker and rows:
                bullet = Text(0, size * BASELINE, marker, fonts.regular, size, ink)
                rows[0] = rows[0].prepended(bullet)
            blocks += rows
    return blocks
