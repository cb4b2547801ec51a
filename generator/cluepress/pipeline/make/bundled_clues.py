"""Tell the user which of their words are printed with a clue that they did not write."""

from cluepress.core.diagnostics import Report
from cluepress.core.wording import some
from cluepress.kinds.capabilities import HasWords
from cluepress.pipeline.lock.corrections import given_words, word_of
from cluepress.pipeline.plan.orders import Order
from cluepress.pipeline.result import MakeResult


def note_bundled_clues(order: Order, made: MakeResult, report: Report) -> None:
    """Work the note out afresh, since a clue may be corrected or hidden once the puzzle is made."""
    kind, spec, puzzle = order.kind, order.spec, made.puzzle
    if not (puzzle and isinstance(kind, HasWords) and kind.shows_clues(puzzle)) or spec.list_title:
        return
    unclued = {word_of(item.answer, spec) for item in given_words(kind, spec) if not item.clue}
    unclued -= {word_of(answer, spec) for answer in made.corrections}
    words = kind.words_of(puzzle) if unclued else []
    if taken := [w.answer for w in words if w.clue and word_of(w.answer, spec) in unclued]:
        report.note(
            order.node.at(kind.words_key),
            f"These came without a clue, and were given a bundled one: {some(taken)}.",
            "Read them: a word may have another meaning than the one you teach.",
            "Some words came without a clue, and were given a bundled one.",
        )
