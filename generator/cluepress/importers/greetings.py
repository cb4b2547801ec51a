"""Find the lines of a pasted message that stand before and after its list of words."""

import re
from collections.abc import Sequence

_GREETING = re.compile(
    r"(?i)(hi|hello|hey|dear|(good )?(morning|afternoon|evening))"
    r"( (all|both|there|team|every(one|body)|parents|families|carers|colleagues|mrs?|ms|miss)\b.*"
    r"|(?-i: [A-Z][a-z]+))[,!.]?|hi[,!]?"
)
_HEADER = re.compile(r"(?i)(from|to|cc): .*@.*|(subject|sent|date): .*\d.*")
_INTRODUCTION = re.compile(
    r"(?i)\b(year|week|unit|lesson|term) \d|\bspellings\b.|.\bspellings\b|\b(here|these|below) "
    r"(are|is)\b|\bplease \w+ \w|\b(this|next) week"
)
_SIGN_OFF = re.compile(
    r"(?i)((many )?thanks( \w+){0,3}|thank you( \w+){0,3}|cheers|((kind|best|warm) )?regards|"
    r"best wishes|all the best|yours (sincerely|faithfully)|sent from my .*)[,!.]*"
)
_KISSES = re.compile(r"[A-Z]\w+ x{1,3}")
_LINES_OF_SIGNATURE = 4


def around_the_list(lines: Sequence[str]) -> set[int]:
    """Return the indexes of a message's greeting, introduction, sign-off and signature."""
    start = 0
    for line in lines:
        if not (_GREETING.fullmatch(line) or _HEADER.fullmatch(line) or _introduces(line, start)):
            break
        start += 1
    end = len(lines)
    for index in range(max(start + 1, end - 1 - _LINES_OF_SIGNATURE), end):
        line, after = lines[index], lines[index + 1 :]
        # THANKS may be one of the words, so more must show that it ends a message.
        is_signed = start or line[-1:] in ",!" or any(map(_KISSES.fullmatch, after))
        is_signed = is_signed or (line[:1].isupper() and lines[index - 1].islower())
        is_closing = _SIGN_OFF.fullmatch(line) and is_signed and not any(map(str.islower, after))
        if is_closing or (not after and _KISSES.fullmatch(line)):
            end = index
            break
    return {*range(start), *range(end, len(lines))} if start < end else set()


def _introduces(line: str, index: int) -> bool:
    """Return whether a line speaks of the list. A first line's clue may use the same words."""
    return bool(_INTRODUCTION.search(line if index else re.split(r"[:,\t]| [-–—] ", line)[0]))
