"""Choose and compose an acrostic so that it fits its page limit, such as a large-print spread.

A passage is taken if a stand-in with short clues fits at every margin that the book may get. A
puzzle that overflows is composed again with ever shorter clues, and at last on another passage.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import cycle, pairwise
from typing import Any

from cluepress.content.context import Context, PageLimit
from cluepress.content.passages.choose import choose_passage
from cluepress.core.diagnostics import CluepressError, Report
from cluepress.kinds.acrostic.initials import NO_INITIALS, Form, wanted_forms
from cluepress.kinds.acrostic.make import make, read_answers
from cluepress.kinds.acrostic.model import Acrostic
from cluepress.kinds.acrostic.spec import AcrosticSpec
from cluepress.kinds.clued.puzzle import Answer
from cluepress.page.quotation import Quotation

# A puzzle that overflows is composed again with clues of at most this many characters, in turn.
CLUE_LIMITS = (48, 40, 34, 30, 26, 22)
# A stand-in's clues are as long as those that the middle of these limits gives.
_CLUES = ("Bird that sings at dawn", "Place to keep the garden tools", "Cook over a fire")
_SHOWN = ("title", "author", "instructions", "word_bank", "per_page")  # These take or give room.
_UNEVENNESS = (0, 1, -1, 1, 0, -1)  # This shifts where a stand-in's answers are cut.


def choose(spec: AcrosticSpec, context: Context) -> AcrosticSpec:
    """Return the spec with a passage, which is one that can fit if there is a page limit."""
    limit = context.page_limit
    return choose_passage(spec, context, partial(_misfit, limit) if limit else None)


def can_fit(spec: AcrosticSpec, limit: PageLimit) -> bool:
    """Return whether the spec's quotation is short enough to be composed within the limit."""
    return _misfit(limit, spec) is not None


def _misfit(limit: PageLimit, spec: AcrosticSpec) -> int | None:
    """Return 0 if a passage can fit, 1 if it can only by giving up its initials, or else None."""
    quotation, given = read_answers(spec)
    own = Counter("".join(answer.letters for answer in given))
    if not own <= Counter(quotation.letters):
        return None
    forms = wanted_forms(spec)
    best = next((form for form in forms if _form_fits(spec, quotation, form, limit)), None)
    return None if best is None else int(best == NO_INITIALS and len(forms) > 1)


def _form_fits(spec: AcrosticSpec, quotation: Quotation, form: Form, limit: PageLimit) -> bool:
    """Return whether a stand-in fits, which has this quotation, these initials and short clues."""
    from cluepress.kinds.acrostic.compose import likely_count  # NumPy is slow to import.

    count = likely_count(len(quotation.letters), form, spec.level)
    shown = {name: getattr(spec, name) for name in _SHOWN}
    shown["for_children"] = spec.audience == "children"
    spelled = "subject" if form.letters and spec.source_is_subject else form.spells
    return _stand_in_fits(limit, quotation, count, spelled, len(form.letters), **shown)


@lru_cache(maxsize=4096)  # Each puzzle of a book passes over the same passages.
def _stand_in_fits(
    limit: PageLimit,
    quotation: Quotation,
    count: int,
    spelled: str,
    spelling_answers: int,
    **shown: Any,
) -> bool:
    letters = quotation.letters
    if len(letters) < 3 * count:
        return False
    shifts = zip(range(1, count), cycle(_UNEVENNESS))
    cuts = [0, *(len(letters) * n // count + shift for n, shift in shifts), len(letters)]
    answers = (
        Answer(letters[a:b], letters[a:b], clue, tuple(range(a + 1, b + 1)))
        for (a, b), clue in zip(pairwise(cuts), cycle(_CLUES))
    )
    return limit.holds(
        Acrostic(
            **shown,
            quotation=quotation,
            answers=tuple(answers),
            spelled=spelled,
            spelling_answers=spelling_answers,
        )
    )


def make_to_fit(spec: AcrosticSpec, context: Context) -> Acrostic:
    """Make the puzzle. If it overflows, compose it again with ever shorter clues until it fits."""
    limit = context.page_limit
    if not (limit and spec.composes):
        return make(spec, context)
    first = Report(inputs=context.report.inputs)
    puzzle = make(spec, replace(context, report=first))
    if not limit.holds(puzzle):
        for attempt in _tighter(spec, puzzle.quotation, limit):
            if other := made_within(limit, attempt, context):
                return other
    context.report.absorb(first)
    return puzzle


def made_within(
    limit: PageLimit, attempt: Callable[[Context], Acrostic], context: Context
) -> Acrostic | None:
    """Return the attempt's puzzle if it fits. Only then are its diagnostics reported."""
    report = Report(inputs=context.report.inputs)
    with suppress(CluepressError):
        if limit.holds(puzzle := attempt(replace(context, report=report))):
            context.report.absorb(report)
            return puzzle
    return None


def _tighter(
    spec: AcrosticSpec, quotation: Quotation, limit: PageLimit
) -> Iterator[Callable[[Context], Acrostic]]:
    """Yield ways to make the puzzle smaller, with those that keep most of its initials first."""

    def attempt(forms: list[Form], longest: int, context: Context) -> Acrostic:
        return make(spec, replace(context, longest_clue=longest), forms)

    forms = [form for form in wanted_forms(spec) if _form_fits(spec, quotation, form, limit)]
    if forms:
        yield from (partial(attempt, forms, longest) for longest in CLUE_LIMITS)
    if NO_INITIALS in forms[1:]:
        yield from (partial(attempt, [NO_INITIALS], longest) for longest in CLUE_LIMITS[2:])
