"""Take one line of a word list apart, as schools and constructors type it."""

import re
from collections.abc import Sequence

SCORE = re.compile(r"-?\d{1,3}([.,]\d+)?")
GRAMMAR = re.compile(
    r"(?i)(?:(?:[nvmf]|v[tib]|adj|adv|prep|conj|pron|pl|sg|(?:pro)?noun|(?:ad)?verb|adjective|"
    r"preposition|conjunction|plural|singular)\b[.,/ ]*)+"
)
FIGURE = re.compile(r"[\d.,)-]+")
YEAR = re.compile(r"(?:1\d|20)\d\d")
_MARK = re.compile(
    r"\s*(?:\(?\d{1,4}[.)]\s*|\(?[a-zA-Z]\)\s+|[•◦▪●○·‣□☐✓\uf0b7]\s*|[-*–+]\s+(?:\[[ x]\] )?)(?=\D)"
)
NEXT_MARK = re.compile(r"(?<!\s)\s+(?=(?:\d{1,3}[.)] ?|[a-z]\) |[•·] ?)[^\W\d])")
LABEL = re.compile(r"\(?(?:([A-Za-z])\1?[.)]|(\d[\d.,]{0,14})(?: ?[-–:])?)\s+(?=[^\W\d])")
BEFORE_CLUE = re.compile(r":\s|:(?=[^\W\d])| (?:[-–—=]|--|[-=]>|→) |—|\t|(?<=\w)(?:[=–]|--|- )")
PLURAL = re.compile(r'(?i)^((?:der|die|das) [\w-]+), ?(?:[-–¨"]+\w{0,4}|die \w+$)')
BRACKETS = re.compile(r"(?:^| )[(\[]([^()\[\]]*)[)\]]")
# A footnote's mark stands before or after a word. The stars of M*A*S*H are inside it.
_FOOTNOTE = re.compile(r"^[*†‡]{1,3}(?=[^*]+$)|(?<=[^\s*†‡]) ?[*†‡]{1,3}$")
WORD = re.compile(r"[^\W\d_]+(?:['’ -][^\W\d_]+)*")


def unmarked(line: str) -> str:
    """Return a line without the number or bullet before it."""
    mark = _MARK.match(line)
    return line[mark.end() :] if mark else line


def unlabelled(line: str) -> str:
    """Return a line without `A.` or a bare number, which may also be the start of a name."""
    label = LABEL.match(line)
    return line[label.end() :] if label else line


def word_forms(typed: str) -> list[str]:
    """Return both words of `busy/business` or `accident(ally)`. In `walk/DGS`, DGS are flags."""
    if ending := re.fullmatch(r"([^\W\d]+)\(-?([^\W\d]+)\)", typed):
        return [ending[1], ending[1] + ending[2]]
    first, *others = parts = [part.strip() for part in typed.split("/")]
    are_words = all(WORD.fullmatch(part) and part.isupper() == first.isupper() for part in others)
    is_flag = any(len(part) < 2 or not (part.isupper() or part[1:].islower()) for part in others)
    return parts if are_words and not is_flag else [first]


def has_flags(typed: str) -> bool:
    return "/" in typed and len(word_forms(typed)) == 1


def without_notes(word: str) -> tuple[str, str]:
    """Return a word without its plural or what is in brackets, and any clue in those brackets."""
    notes = [note for note in BRACKETS.findall(word) if not GRAMMAR.fullmatch(note)]
    is_clue = notes and word[-1] == ")" and notes[-1][:1].isalpha()
    bare = BRACKETS.sub("", PLURAL.sub(r"\1", word)).strip()
    bare = re.sub(r"^([*_`])(.+)\1$", r"\2", bare)  # These marks are Markdown's.
    bare = _FOOTNOTE.sub("", bare)
    return (bare, notes[-1] if is_clue else "") if bare else (word, "")


def word_and_clue(text: str, is_spaced: bool) -> tuple[str, str]:
    """Split a line. If `is_spaced`, a change of case after a space also begins a clue."""
    word, *clue = BEFORE_CLUE.split(text, maxsplit=1)
    if (is_spaced and (not clue or clue_start(word))) or (not clue and _has_plain_clue(text)):
        words = text.split()
        start = clue_start(text) or (1 if len(words) > 2 else len(words))
        return " ".join(words[:start]), " ".join(words[start:])
    return word.strip(), "".join(clue).strip()


def _has_plain_clue(text: str) -> bool:
    """Return whether a line is like `otter Playful swimmer`, as no phrase is."""
    first, *rest = text.split(maxsplit=3) or [""]
    is_begun = len(rest) > 1 and rest[0].istitle() and rest[0][1:].islower()
    return is_begun and first.islower() and rest[1].islower() and bool(clue_start(text))


def clue_start(text: str) -> int:
    """Return 2 for `sea otter Playful swimmer` or `SEA OTTER playful swimmer`, and 0 for none."""
    words = text.split()[:12]
    for index, word in enumerate(words[1:5], 1):
        if words[0].isupper() and len(words[0]) > 1:
            if word != word.upper() or word == "A":
                return index if text != text.upper() else 0
        elif word[0].isupper() and word != "I" and words[index - 1] not in ("der", "die", "das"):
            goes_on = any(later.islower() for later in words[index + 1 :])
            return index if words[0].islower() or (index == 1 and goes_on) else 0
    return 0


def is_count(text: str) -> bool:
    """Return whether this only numbers or scores a word. A year was meant to be in the puzzle."""
    return bool(FIGURE.fullmatch(text)) and not YEAR.fullmatch(text.removesuffix("."))


def several_words(cells: Sequence[str], separator: str = ",") -> list[str]:
    """Return the words in `said, they, and friend.` or `1. cat 2. dog`."""
    parts = (part for cell in cells for part in re.split(r"[,;\t\n](?![^()]{0,40}\))", cell))
    words = [unmarked(word).strip() for part in parts for word in NEXT_MARK.split(part)]
    *words, last = [word for word in words if word and not is_count(word)] or cells[:1]
    if words:
        last = re.sub(r"^(?:and|or|&) |(?<=[^\W\d]{3})\.$", "", last)
    are_single = len(words) > 1 and " " not in "".join(words) and separator == ","
    return [*words, *(re.split(" (?:and|&) ", last) if are_single else [last])]


def typed_entries(text: str) -> list[tuple[str, str]]:
    """Return the words and clues in a spec's text or a table's cell: lines, or words and commas."""
    lines = [unmarked(line.strip()) for line in text.split("\n") if line.strip()]
    if not any(word_and_clue(line, False)[1] for line in lines):
        is_spaced = re.fullmatch(r"(?:[^\W\d]+ +){2,}[^\W\d]+", text.strip())
        return [(word, "") for word in (text.split() if is_spaced else several_words([text]))]
    if len(lines) == 1 and ":" not in text:
        lines = several_words(lines)
    return [word_and_clue(line, False) for line in lines]
