"""A solved board has the words that its key lists."""

from collections.abc import Iterable
from typing import NamedTuple

from cluepress.core.diagnostics import Remedy
from cluepress.core.wording import counted, some
from cluepress.kinds.wordgrid.board import Board
from cluepress.kinds.wordgrid.word_rules import GridInputs
from cluepress.language.lexicon import DICTIONARIES, Dictionary


class SolvedBoard(NamedTuple):
    board: Board
    words: set[str]
    common: set[str]
    difficulty: str | None
    spellings: dict[str, str]


def filter_words(
    inputs: GridInputs,
    board: Board,
    found: Iterable[str],
    dictionary: Dictionary,
    level: str | None,
) -> SolvedBoard:
    """Keep those of the words `found` that are listed, long enough and fit to print."""
    shortest = inputs.spec.min_length_on(len(board.tiles))
    listed = {word for word in found if len(word) >= shortest and word in dictionary.words}
    words = listed - inputs.unprintable
    withheld = listed - words - inputs.block - set(inputs.hide)
    if withheld and inputs.spec.dictionary.lower() not in DICTIONARIES:
        inputs.context.report.note(
            inputs.context.node.at("dictionary"),
            f"The key leaves out {counted(len(withheld), 'word')} of your list as unsuitable: "
            f"{some(sorted(withheld))}.",
            Remedy("Print them", {"family_safe": "false"}),
            "Keys leave out words of your list as unsuitable.",
        )
    spellings = {word: dictionary.spellings[word] for word in words if word in dictionary.spellings}
    return SolvedBoard(board, words, words & dictionary.common, level, spellings)
