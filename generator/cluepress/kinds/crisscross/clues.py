"""Choose a crisscross's words and their clues."""

from dataclasses import replace

from cluepress.content.clues.lookup import suitable_clues
from cluepress.content.context import Context
from cluepress.content.familiarity import is_familiar, rarity
from cluepress.content.word_lists import list_titled
from cluepress.core.diagnostics import Remedy
from cluepress.core.wording import some
from cluepress.kinds.crisscross.spec import CrisscrossSpec, CrisscrossWord
from cluepress.kinds.listed.puzzle import Word
from cluepress.kinds.listed.words import read_words, with_clues

_FEWEST_EASY_WORDS = 10  # In large print, the clues of this many can share the grid's page.


def is_kept_short(spec: CrisscrossSpec) -> bool:
    """Return whether a bundled list should give few words, so that no page need be turned."""
    return spec.audience == "seniors" and spec.level == "easy"


def easiest_words(spec: CrisscrossSpec) -> list[CrisscrossWord]:
    """Return the familiar ones of a bundled list's words, and others only if those are too few."""
    familiar = 0 if is_kept_short(spec) else sum(is_familiar(w.answer) for w in spec.words)
    return sorted(spec.words, key=lambda w: rarity(w.answer))[: max(familiar, _FEWEST_EASY_WORDS)]


def is_from_a_list(spec: CrisscrossSpec, context: Context) -> bool:
    """Return whether cluepress chose the words, so that it may leave some of them out."""
    typed = context.node.fields().get("words")
    return bool(spec.list_title) and not (typed and typed.value)


def listed_words(spec: CrisscrossSpec, context: Context) -> list[Word]:
    """Return the words that were taken from a bundled list, with clues of the right difficulty."""
    clues = list_titled(spec.list_title).clues
    words = [replace(w, clue=clues.get(w.text, w.clue)) for w in read_words(spec, context)]
    words.sort(key=lambda word: word.letters not in context.corrected)  # The last may not fit.
    return words if spec.fill_in else [_at_level(word, spec) for word in words]


def own_words(spec: CrisscrossSpec, context: Context) -> list[Word]:
    """Return the user's words, with bundled clues where they have none and enough can be found."""
    words, node = read_words(spec, context), context.node.at("words")
    if spec.fill_in:
        return words
    clued = with_clues(words, spec)
    lacking = [word.text for word in clued if not word.clue]
    hint = "To give one, write `WORD: its clue`."
    if 2 * len(lacking) > len(words) and not any(word.clue for word in words):
        message = "Most of the words have no clue, so this is a fill-in."
        context.report.note(
            node, message, hint, remedies=[Remedy("Choose a fill-in", {"fill_in": "true"})]
        )
        return words
    if lacking:
        message = f"There is no clue for {some(lacking)}, which the page lists in a box instead."
        context.report.warn(node, message, hint, "Words with no clue are listed in a box.")
    return [
        old if old.clue else _at_level(new, spec) for old, new in zip(words, clued, strict=True)
    ]


def _at_level(word: Word, spec: CrisscrossSpec) -> Word:
    if spec.level != "hard" or not word.clue:
        return word
    return replace(word, clue=next(iter(suitable_clues(word.text, spec, "tricky")), word.clue))
