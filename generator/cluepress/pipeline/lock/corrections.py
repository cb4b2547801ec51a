"""Put the clues that a user wrote or picked into a puzzle of any kind."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cluepress.content.context import Context
from cluepress.content.word_keys import WordSpec
from cluepress.core.diagnostics import CluepressError, Diagnostic, Place, Remedy, Report
from cluepress.core.paths import stamp
from cluepress.core.wording import some
from cluepress.export.freeze import freeze_puzzle
from cluepress.kinds.base import AnyKind
from cluepress.kinds.capabilities import ReplacesAnswers, Revisable, clued_answers
from cluepress.kinds.puzzle import CluedAnswer, Puzzle
from cluepress.pipeline.lock.stored import LockedPuzzle, thaw
from cluepress.pipeline.result import KeyedDiagnostic, MakeResult
from cluepress.spec.model import Role
from cluepress.spec.node import Node

Corrections = Mapping[str, str]  # This maps each answer, as it is printed, to the user's clue.

DROP = Remedy("Go ahead without them", command="--drop-corrections")


def word_of(answer: str, spec: Any) -> str:
    """Return an answer's letters, by which it is known however it is spelled."""
    return str(spec.language_rules.fold(answer, digits=True))


def keeping(corrections: Corrections, spec: Any, context: Context) -> Context:
    """Return a context in which a kind that picks words from a list keeps the corrected ones."""
    return replace(context, corrected=frozenset(word_of(answer, spec) for answer in corrections))


def with_own_words(context: Context) -> Context:
    """Return a context in which a spec's words count as typed, so that none is left out."""
    node = context.node
    keys = {"words": Node("edited", node.place)} | node.fields()
    return replace(context, node=Node(keys, node.place))


def given_words(kind: AnyKind, spec: Any) -> list[WordSpec]:
    """Return the answers or words that a spec itself lists."""
    return [item for name in kind.spec.keys_with(Role.CLUES) for item in getattr(spec, name) or ()]


def given_clues(kind: AnyKind, spec: Any) -> dict[str, str]:
    """Return the clues that a spec itself gives, by their answers' letters."""
    return {word_of(item.answer, spec): item.clue for item in given_words(kind, spec) if item.clue}


def answers_of(kind: AnyKind, puzzle: Puzzle, spec: Any, context: Context) -> list[CluedAnswer]:
    """Return a puzzle's clued answers, without repeating what its word lists were warned of."""
    return clued_answers(kind, puzzle, spec, replace(context, report=Report()))


def corrected(
    kind: AnyKind, made: MakeResult, corrections: Corrections, spec: Any, context: Context
) -> MakeResult:
    """Return the result with every correction whose answer it has, and with those recorded."""
    puzzle, applied = made.puzzle, {}
    if puzzle is None or not corrections or not isinstance(kind, Revisable):
        return made
    answers = answers_of(kind, puzzle, spec, context)
    for answer, clue in corrections.items():
        same = [a for a in answers if word_of(a.answer, spec) == word_of(answer, spec)]
        if same:
            clued = next((a for a in same if a.clue == clue), same[0])
            puzzle, applied[clued.answer] = kind.with_clue(puzzle, clued.label, clue), clue
    if puzzle != made.puzzle:
        made = with_puzzle(made, puzzle)
    return replace(made, corrections=applied)


def with_puzzle(made: MakeResult, puzzle: Puzzle) -> MakeResult:
    """Return a result for a changed puzzle. Its notes stay, and its warnings are found anew."""
    notes = [keyed for keyed in made.diagnostics if keyed.diagnostic.severity == "note"]
    said = {keyed.diagnostic.message for keyed in notes}
    again = thaw(Node.of(freeze_puzzle(puzzle, {}), Place())).diagnostics
    new = (keyed for keyed in again if keyed.diagnostic.message not in said)
    return replace(made, puzzle=puzzle, diagnostics=(*notes, *new))


def without_words(
    kind: AnyKind,
    made: MakeResult,
    words: frozenset[str],
    required: Collection[str],
    spec: Any,
    context: Context,
) -> tuple[MakeResult, list[str]]:
    """Replace any of `words` that the puzzle has as answers, unless the user has clued them.

    `required` are those that the user had replaced in this very puzzle. With the result comes a
    description of each of them that could not be replaced, for `after_losing`.
    """
    lost, words = list[str](), words - {word_of(answer, spec) for answer in made.corrections}
    if not (words and made.puzzle and isinstance(kind, ReplacesAnswers)):
        return made, lost
    context = replace(context, report=Report(), banned=context.banned | words)
    for old in answers_of(kind, made.puzzle, spec, context):
        if (word := word_of(old.answer, spec)) in words and made.puzzle:
            labels = [
                a.label for a in answers_of(kind, made.puzzle, spec, context) if a[:2] == old[:2]
            ]
            try:
                if labels:  # It may have gone already, to make way for another.
                    puzzle = kind.without_answers(made.puzzle, labels, spec, context)
                    made = with_puzzle(made, puzzle)
            except CluepressError:
                lost += [f"your replacement of {old.answer}"] if word in required else []
    return made, lost


def with_listed_clues(
    kind: AnyKind, made: MakeResult, spec: Any, context: Context, spares_bundled: bool
) -> MakeResult:
    """Return the result with the clues that the user's files now give. Corrections still win.

    With `spares_bundled`, a bundled clue stays too, since the user may have picked it: version 1
    of the lock did not record which clues were corrections.
    """
    if made.puzzle is None or not isinstance(kind, Revisable):
        return made
    puzzle, clues = made.puzzle, {}
    with suppress(CluepressError):  # A locked puzzle builds without the files it was made from.
        clues = kind.listed_clues(puzzle, spec, context)
    if context.report.inputs:
        made = replace(made, inputs=made.inputs | {p: stamp(p) for p in context.report.inputs})
    if not clues:
        return made
    own = {word_of(answer, spec) for answer in made.corrections}
    for clued in answers_of(kind, puzzle, spec, context):
        word = word_of(clued.answer, spec)
        is_picked = spares_bundled and _is_bundled(word, clued.clue)
        if clued.label in clues and word not in own and not is_picked:
            puzzle = kind.with_clue(puzzle, clued.label, clues[clued.label], is_own=False)
    return made if puzzle is made.puzzle else with_puzzle(made, puzzle)


def _is_bundled(word: str, clue: str) -> bool:
    from cluepress.content.clues.bundled import bundled_clue  # NumPy is slow to import.

    return bundled_clue(word, clue) is not None


def missing(corrections: Corrections, made: MakeResult, spec: Any) -> list[str]:
    """Describe each correction that a result lacks."""
    kept = {word_of(answer, spec) for answer in made.corrections}
    lost = (pair for pair in corrections.items() if word_of(pair[0], spec) not in kept)
    return [f"your clue for {answer} (“{clue}”)" for answer, clue in lost]


def missing_picks(
    kind: AnyKind, locked: LockedPuzzle | None, made: MakeResult, spec: Any, context: Context
) -> list[str]:
    """Describe the clues that a result lacks, and that the user may have picked.

    Version 1 of the lock recorded that a puzzle was corrected, but not which clues were picked.
    """
    if not (locked and locked.corrected and made.puzzle and locked.latest.kind is kind):
        return []
    latest, now = locked.latest, answers_of(kind, made.puzzle, spec, context)
    assert latest.result.puzzle
    kept = {(word_of(clued.answer, spec), clued.clue) for clued in now}
    settled = {word_of(answer, spec) for answer in (*latest.corrections, *made.corrections)}
    settled |= {*locked.replaced, *given_clues(kind, spec)}
    lost = [
        old.answer
        for old in answers_of(kind, latest.result.puzzle, spec, context)
        if (word := word_of(old.answer, spec)) not in settled
        and (word, old.clue) not in kept
        and _is_bundled(word, old.clue)
    ]
    return (
        [f"the clues that you may have picked in cluepress 1.0 ({some(lost, 4)})"] if lost else []
    )


def after_losing(
    made: MakeResult, lost: Collection[str], context: Context, may_drop: bool
) -> MakeResult:
    """Return an error that names the `lost` corrections, or with `may_drop` only a note."""
    if not lost:
        return made
    if may_drop:
        note = Diagnostic("note", f"Dropped, as you asked: {some(lost, 50)}.").at(
            context.node.place
        )
        # With no key, the note is not stored in the lock.
        return replace(made, diagnostics=(*made.diagnostics, KeyedDiagnostic(note, None)))
    error = Diagnostic(
        "error",
        f"This change would lose {some(lost, 50)}.",
        "Undo the change, and your corrections are as they were.",
    )
    return MakeResult(None, (KeyedDiagnostic(error.offering([DROP]), ()),), made.inputs)
