"""Curl the quotation marks and apostrophes that were typed straight, for printing."""

import re
from collections.abc import Sequence
from itertools import accumulate

_STRAIGHT = re.compile("['\"]")
_BEFORE_OPENING = "([{—–-/“‘*"
# These begin with an apostrophe, which would pass for an opening mark.
_SHORTENED = re.compile(r"(?:tis|twas|twere|twill|em|n|til|cause|bout|\d\ds)\b", re.IGNORECASE)
_CLOSING_SINGLE = re.compile(r"\S['’](?!\w)")


def curled(text: str) -> str:
    """Return the text, just as long, with curly marks. Those for feet and inches stay straight."""
    marks, open_ones = list(text), set[str]()
    for match in _STRAIGHT.finditer(text):
        at, mark = match.start(), match[0]
        before, after = marks[at - 1] if at else " ", text[at + 1 : at + 2]
        opening, closing = "“”" if mark == '"' else "‘’"
        opens = (before.isspace() or before in _BEFORE_OPENING) and bool(after.strip())
        if mark in open_ones and not before.isspace() and not after.isalnum():
            opens = False  # Speech may break off at a dash.
        if opens and mark == "'":
            is_closed = _CLOSING_SINGLE.search(text, at + 1)
            opens = bool(is_closed) and not _SHORTENED.match(text, at + 1)
        if opens:
            marks[at] = opening
            open_ones.add(mark)
        elif not _is_measure(text, at, mark in open_ones):
            marks[at] = closing
            open_ones -= set() if after.isalpha() else {mark}
    return "".join(marks)


def _is_measure(text: str, at: int, is_open: bool) -> bool:
    """Return whether a mark is for feet or inches. After a number it may also close a quotation."""
    before, mark, after = text[max(0, at - 5) : at], text[at], text[at + 1 : at + 2]
    if mark == "'" and after.isalpha():
        return False
    is_height = after.isdigit() or bool(mark == '"' and re.search(r"\d' ?\d+$", before))
    return before[-1:].isnumeric() and (is_height or not is_open)


def curled_pieces(pieces: Sequence[str]) -> Sequence[str]:
    """Curl the pieces of one text, where a mark's neighbour may be in the next piece."""
    if not _STRAIGHT.search(text := "".join(pieces)):
        return pieces
    text, ends = curled(text), accumulate(map(len, pieces))
    return [text[end - len(piece) : end] for piece, end in zip(pieces, ends, strict=True)]
