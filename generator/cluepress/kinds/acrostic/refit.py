"""Change a finished acrostic so that it fits its page limit, as little as will do."""

from dataclasses import replace
from functools import partial

from cluepress.content.context import Context, PageLimit
from cluepress.core.diagnostics import CluepressError, Report
from cluepress.kinds.acrostic.fit import CLUE_LIMITS, can_fit, choose, made_within, make_to_fit
from cluepress.kinds.acrostic.model import Acrostic
from cluepress.kinds.acrostic.revise import (
    composing_around,
    must_stay,
    on_its_passage,
    without_answers,
    without_banned,
)
from cluepress.kinds.acrostic.spec import AcrosticSpec
from cluepress.kinds.clued.puzzle import label

_MOST_SWAPS = 3
_MOST_PASSAGES = 10


def refitted(puzzle: Acrostic, spec: AcrosticSpec, context: Context) -> Acrostic | None:
    """Replace a few answers, or else all but the user's, or else the passage if it was chosen."""
    limit = context.page_limit
    assert limit
    kept = [answer for answer in puzzle.answers if must_stay(answer, spec)]
    around = composing_around(kept, without_banned(spec, context))
    same = on_its_passage(puzzle, around)
    if can_fit(same, limit) and (
        changed := _with_shorter_clues(puzzle, spec, context, limit) or _made(same, context, limit)
    ):
        return changed
    for _ in range(_MOST_PASSAGES if spec.takes_passage else 0):
        try:
            other = choose(around, replace(context, report=Report()))
        except CluepressError:
            if kept:  # Some passages may fit, though none has these answers' letters.
                return None
            raise
        if changed := _made(other, context, limit):
            return changed
        context.in_book.identities.add(other.language_rules.fold(other.quote))
    return None


def _with_shorter_clues(
    puzzle: Acrostic, spec: AcrosticSpec, context: Context, limit: PageLimit
) -> Acrostic | None:
    """Replace the answers with the longest clues, one at a time, until the puzzle fits."""
    context = replace(context, report=Report(), longest_clue=CLUE_LIMITS[2])
    for _ in range(_MOST_SWAPS):
        movable = [(n, a) for n, a in enumerate(puzzle.answers) if not must_stay(a, spec)]
        if not movable:
            return None
        index, answer = max(movable, key=lambda pair: len(pair[1].clue))
        context = replace(context, banned=context.banned | {answer.letters})
        try:
            puzzle = without_answers(puzzle, [label(index)], spec, context)
        except CluepressError:
            return None
        if limit.holds(puzzle):
            return puzzle
    return None


def _made(spec: AcrosticSpec, context: Context, limit: PageLimit) -> Acrostic | None:
    return made_within(limit, partial(make_to_fit, spec), context)
