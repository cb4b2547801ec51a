"""Turn the text in a box of words into a spec's list, so that every word typed is used.

A file's reader guesses at titles, headings and columns of clues, and shows what it guessed. A box
has nowhere to show a guess, so it does as its help says: commas part words, and a colon begins a
clue. Only plain headings, such as `Plants:` above a group of words, are passed over.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cluepress.core.diagnostics import CluepressError, Report
from cluepress.importers.table import Table
from cluepress.importers.word_layout import are_labelled, subheadings
from cluepress.importers.word_lines import (
    BEFORE_CLUE,
    NEXT_MARK,
    PLURAL,
    YEAR,
    has_flags,
    is_count,
    several_words,
    unlabelled,
    unmarked,
    without_notes,
    word_forms,
)
from cluepress.importers.word_list import entries_of, read_words
from cluepress.pipeline.show import checked_input
from cluepress.spec.editing import value_of

PASTE = Path("paste")
# This parts `cat: Purrs, dog: Barks`, and leaves `dune: Hill, with: sand` whole.
_IN_A_CLUE = "and|or|but|as|in|for|of|with|like|example|hint|namely"
_NEXT_CLUED = re.compile(rf"(?i)[,;] *(?!(?:{_IN_A_CLUE}):)(?=[^\W\d]+: )")
_MARKUP = re.compile(r"[\[{#|]|\w+:\n- ")
_UNTYPED = re.compile(rf"[|\[]|,.*;\S| (?!{YEAR.pattern}\b)\d{{3}}|^\d+,")
Entries = Sequence[tuple[str, str]]  # Each is a word and its clue.


def line_of(item: Any) -> str:
    """Return a list's item as the box shows it."""
    # Alone, `Answer` is a word, and only `answer` is the key.
    if isinstance(item, dict) and (
        "answer" in item or (len(item) > 1 and value_of(item, "answer"))
    ):
        item = {str(value_of(item, "answer")): value_of(item, "clue")}
    parts = next(iter(item.items()), ()) if isinstance(item, dict) else [item]
    return ": ".join(" ".join(str(part).split()) for part in parts if part)


def items_typed(
    typed: str, old: Any, pasted: Entries, has_clues: bool, keeps_clues: bool
) -> list[Any]:
    """Return the list. A line that is `old` or `pasted` keeps its item, with any other keys."""

    def item(word: str, clue: str) -> Any:
        if not clue or not keeps_clues:
            return word
        # In lower case, `answer` would be read as the key.
        return (
            {word.upper() if word == "answer" else word: clue} if has_clues else f"{word}: {clue}"
        )

    kept = {line_of({word: clue}): item(word, clue) for word, clue in pasted}
    kept |= {line_of(each): each for each in old} if isinstance(old, list) else {}
    lines = _without_subheadings([line.strip() for line in typed.split("\n")])
    found = _by_line(typed, lines, has_clues)
    return [
        each
        for number, line in enumerate(lines, 1)
        for each in ([kept[line]] if line in kept else [item(*e) for e in found[number] if e[0]])
    ]


def _without_subheadings(lines: list[str]) -> list[str]:
    """Return the lines with each heading such as `Plants:` emptied."""
    filled = [number for number, line in enumerate(lines) if line]
    headings = {filled[index] for index in subheadings([lines[number] for number in filled])}
    return ["" if number in headings else line for number, line in enumerate(lines)]


def _by_line(typed: str, lines: list[str], has_clues: bool) -> dict[int, list[tuple[str, str]]]:
    """Return each line's words and clues. What was plainly copied from a file is read as one."""
    found, filled = defaultdict[int, list[tuple[str, str]]](list), [*filter(None, lines)]
    # A line may be half typed, and have an open quotation mark or bracket.
    with suppress(CluepressError):
        columns = read_words(checked_input(PASTE, {}, typed), has_clues, Report())
        for number, word, clue, _ in entries_of(columns, Report()):
            found[number].append((word, clue))
        if _is_from_a_file(filled, columns.table):
            return found
    is_labelled = are_labelled(filled)
    has_few_numbers = sum(map(str.isdecimal, filled)) * 3 < len(filled)
    for number, line in enumerate(lines, 1):
        entries = _entries_on(unlabelled(line) if is_labelled else line)
        if line.isdecimal() and has_few_numbers:  # It numbers nothing, so it is refused by name.
            entries = [(line, "")]
        # Only the other lines can tell whether spaces part words, or belong to a phrase.
        is_run_on = len(entries) == 1 and [(w, "") for w in entries[0][0].split()] == found[number]
        is_title = number == 1 and not found[1] and len(entries) == 1 and " " in unmarked(line)
        is_title = is_title and (line.endswith(":") or (line[0].isupper() and not entries[0][1]))
        if not (
            is_run_on or (is_title and any(found.values())) or ("\t" in line and found[number])
        ):
            found[number] = entries
    return found


def _is_from_a_file(lines: list[str], table: Table) -> bool:
    """Return whether lines have markup or headed columns, or are mostly not as people type."""
    starts = [BEFORE_CLUE.split(unmarked(line), maxsplit=1)[0] for line in lines]
    is_headed = bool(table.header and table.rows and not table.read_as)
    are_columns = all(len(row.cells) == len(table.columns) > 1 for row in table.rows)
    return (
        bool(_MARKUP.match("\n".join(lines)))
        or (is_headed and are_columns)
        or sum(bool(_UNTYPED.search(text)) for text in starts) * 2 > len(lines)
        or sum("\t" in line for line in lines) * 2 > len(lines)
    )


def _entries_on(line: str) -> list[tuple[str, str]]:
    """Return a line's words. Only a mark such as a colon begins a clue, and never a comma."""
    bare = unmarked(line)
    parts = NEXT_MARK.split(bare) if bare != line else [bare]
    if not all(BEFORE_CLUE.search(part) for part in parts) and BEFORE_CLUE.search(parts[0]):
        parts = [bare]  # The number is in a clue.
    entries = []
    for part in parts:
        for text in _NEXT_CLUED.split(part) if ": " in part else [part]:
            start, *after = BEFORE_CLUE.split(unmarked(text), maxsplit=1)
            words = several_words([PLURAL.sub(r"\1", start).rstrip(":")])
            clues = [""] * (len(words) - 1) + ["".join(after).strip()]
            for typed, clue in zip(words, clues, strict=True):
                word, note = without_notes(" ".join(typed.strip(' ,;"').split()))
                is_whole = has_flags(word) or (clue and "/" in word)
                forms = [word] if is_whole else word_forms(word)[: 1 if clue else None]
                entries += [(form, clue or note) for form in forms if form]
    return [entry for entry in entries if not is_count(entry[0]) or entry[1]]
