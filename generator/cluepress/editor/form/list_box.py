"""Turn the text in a box of words into a spec's list, as the same text in a file is read."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cluepress.core.diagnostics import CluepressError, Report
from cluepress.importers.word_lines import typed_entries
from cluepress.importers.word_list import entries_of, read_words
from cluepress.pipeline.show import checked_input
from cluepress.spec.editing import value_of

PASTE = Path("paste")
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
    lines = [line.strip() for line in typed.split("\n")]
    found = defaultdict[int, list[tuple[str, str]]](list)
    try:
        columns = read_words(checked_input(PASTE, {}, typed), has_clues, Report())
        for number, word, clue, _ in entries_of(columns, Report()):
            found[number].append((word, clue))
    except CluepressError:  # A line is half typed, and has an open quotation mark or bracket.
        found.update(enumerate(map(typed_entries, lines), 1))
    return [
        each
        for number, line in enumerate(lines, 1)
        for each in ([kept[line]] if line in kept else [item(*e) for e in found[number] if e[0]])
    ]
