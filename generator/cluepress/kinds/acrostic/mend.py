"""Fit an acrostic's answers to an edited quotation, source or list, changing as few as can be."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import combinations, cycle, islice

from cluepress.content.context import Context
from cluepress.core.diagnostics import Report, fault
from cluepress.kinds.acrostic.candidates import Candidates
from cluepress.kinds.acrostic.initials import NO_INITIALS, Form, wanted_forms
from cluepress.kinds.acrostic.make import make, read_answers
from cluepress.kinds.acrostic.model import Acrostic
from cluepress.kinds.acrostic.replace import THOROUGH, Replacer
from cluepress.kinds.acrostic.scoring import Scorer, Usage
from cluepress.kinds.acrostic.spec import AcrosticSpec
from cluepress.kinds.clued.puzzle import Answer
from cluepress.kinds.clued.spec import AnswerSpec

Slots = list[Answer | None]  # None stands for an answer that is still to be found.

_STARTS = 8  # This many choices of the answers to give up first are tried.
_FEW = 3  # A way that changes no more answers than this is not worth bettering.
_MOST_TO_SWAP = 3  # More empty slots than this are filled by the composer's search.
_MOST_INITIALS = 26


def _letters(answers: Iterable[Answer | None]) -> Counter[str]:
    return Counter("".join(answer.letters for answer in answers if answer))


def fitted(
    slots: Slots,
    initials: Sequence[str],
    held: Collection[int],
    letters: Counter[str],
    scorer: Scorer,
) -> list[Answer] | None:
    """Return answers that use up `letters`, with as many of those in `slots` as can stay.

    A new answer begins with its slot's initial, if that has one. Those that are `held` stay.
    """
    if all(slots) and _letters(slots) == letters:
        return list(filter(None, slots))
    kept = list(filter(None, (slots[n] for n in sorted(held))))
    movable = [n for n in range(len(slots)) if n not in held]
    if not (movable and scorer.banks and _letters(kept) < letters):
        return None
    candidates = Candidates(scorer, letters - _letters(kept), kept)
    loose, firsts = [slots[n] for n in movable], [initials[n] for n in movable]
    starts = list(islice(_emptied(loose, letters - _letters(kept)), _STARTS))
    best: Replacer | None = None
    for answers in starts:
        replacer = _swapped(Replacer(candidates, answers, firsts), answers)
        if replacer and (best is None or len(replacer.changed) < len(best.changed)):
            best = replacer
        if best and len(best.changed) <= _FEW:
            break
    if not (best := best or _searched(Replacer(candidates, starts[0], firsts), starts[0])):
        return None
    changed = {movable[slot]: entry for slot, entry in sorted(best.changed.items())}
    rest = [answer for n, answer in enumerate(slots) if answer and n not in changed]
    clued = dict(zip(changed, scorer.clued(list(changed.values()), rest), strict=True))
    return list(filter(None, (clued.get(n, answer) for n, answer in enumerate(slots))))


def _emptied(slots: Slots, letters: Counter[str]) -> Iterator[list[Answer]]:
    """Yield ways to empty the fewest slots and share the spare letters among them, as no words."""
    excess, longest = _letters(slots) - letters, [-_letters([a]).total() for a in slots]
    firsts = [n for n in range(len(slots)) if not excess or excess & _letters([slots[n]])]
    if not (excess or all(slots)):
        firsts = [slots.index(None)]
    for first in sorted(firsts, key=longest.__getitem__):
        left = [None if n == first else answer for n, answer in enumerate(slots)]
        while excess := _letters(left) - letters:
            left[max(range(len(left)), key=lambda n: (excess & _letters([left[n]])).total())] = None
        shares = {n: "" for n, answer in enumerate(left) if answer is None}
        for n, letter in zip(cycle(list(shares)), sorted((letters - _letters(left)).elements())):
            shares[n] += letter
        yield [answer or Answer("", shares[n]) for n, answer in enumerate(left)]


def _swapped(replacer: Replacer, answers: Sequence[Answer]) -> Replacer | None:
    """Find a word for each empty slot in turn, with the fewest other changes."""
    empty = {n for n, answer in enumerate(answers) if not answer.text}
    replacer.allow_usage(Usage.CLUES_USED)
    while 0 < len(empty) <= _MOST_TO_SWAP:
        if not (swap := replacer.best_swap(min(empty), empty, THOROUGH)):
            return None
        replacer.take(swap)
        empty -= swap.keys()
    return None if empty else replacer


def _searched(replacer: Replacer, answers: Sequence[Answer]) -> Replacer | None:
    """Compose the empty slots again, together with ever more of the others."""
    empty = [n for n, answer in enumerate(answers) if not answer.text]
    replacer.allow_usage(Usage.IN_BOOK)
    if all(map(replacer.has_options, empty)):
        others = [n for n in range(len(answers)) if n not in empty and replacer.has_options(n)]
        others.sort(key=lambda n: -len(answers[n].letters))
        for more in sorted({min(size, len(others)) for size in (2, 4, 7, 11, len(others))}):
            if swap := replacer.search_again({*empty, *others[:more]}):
                replacer.take(swap)
                return replacer
    return None


def mended(puzzle: Acrostic, spec: AcrosticSpec, context: Context) -> Acrostic:
    """Return the puzzle with the spec's text and words, and without the words that it avoids."""
    quotation, given = read_answers(spec)
    scorer, letters = Scorer(spec, context), Counter(quotation.letters)
    wanted = {a.letters: a for a in given if a.locked or a.letters not in context.banned}
    for word, clue in spec.included.items():
        folded = scorer.language.fold(word)
        if folded not in wanted and folded not in context.banned:
            wanted[folded] = scorer.included(word, clue)
    avoided = set(map(scorer.language.fold, spec.avoid)) - wanted.keys()
    form = _form_for(puzzle, spec, letters)
    slots = _in_slots(puzzle, form, wanted.keys())
    initials = [*form.letters, *[""] * (len(slots) + len(wanted))]
    slots = [None if answer and answer.letters in avoided else answer for answer in slots]
    for answer in wanted.values():
        _place(answer, slots, initials, wanted.keys())
    held = [n for n, answer in enumerate(slots) if answer and answer.letters in wanted]
    if not (answers := fitted(slots, initials, held, letters, scorer)):
        raise fault("No few changes make the answers fit.", "")
    return _finished(answers, quotation.letters, form, spec, context)


def _form_for(puzzle: Acrostic, spec: AcrosticSpec, letters: Counter[str]) -> Form:
    """Return what the initials are to spell: what they do already, or else the nearest form."""
    spelled = "".join(answer.letters[0] for answer in puzzle.answers[: puzzle.spelling_answers])
    forms = wanted_forms(spec)
    if NO_INITIALS in forms and puzzle.source:
        # Initials that spell whole words of the source are still true to it.
        words = re.findall(r"[^\s*,]+", spec.source)[:100]
        parts = (" ".join(words[a:b]) for a, b in combinations(range(len(words) + 1), 2))
        forms += [
            Form(p, spelled, "message") for p in parts if spec.language_rules.fold(p) == spelled
        ]
    most = max(_MOST_INITIALS, len(puzzle.answers))
    fitting = [f for f in forms if Counter(f.letters) <= letters and len(f.letters) <= most]
    if not fitting or (spec.source and not puzzle.source and not spelled and len(forms) > 1):
        raise fault("The initials must be chosen afresh.", "")
    return max(
        fitting,
        key=lambda f: (f.letters == spelled, f.spells == puzzle.spelled, f.likeness(spelled)),
    )


def _in_slots(puzzle: Acrostic, form: Form, wanted: Collection[str]) -> Slots:
    """Put an answer under each initial that one has. The rest follow, or make up for the gaps."""
    unplaced = dict(enumerate(puzzle.answers))
    slots: Slots = [None] * len(form.letters)
    firsts = "".join(answer.letters[0] for answer in puzzle.answers)
    if firsts.startswith(form.letters):
        return list(puzzle.answers)
    for old, new, size in SequenceMatcher(None, firsts, form.letters, False).get_matching_blocks():
        slots[new : new + size] = [unplaced.pop(old + n) for n in range(size)]
    for n, letter in enumerate(form.letters):
        fitting = [old for old in unplaced if firsts[old] == letter]
        if slots[n] is None and fitting:
            slots[n] = unplaced.pop(fitting[0])
    spent = [n for n, a in unplaced.items() if a.letters not in wanted][: slots.count(None)]
    return [*slots, *(answer for n, answer in unplaced.items() if n not in spent)]


def _place(answer: Answer, slots: Slots, initials: Sequence[str], wanted: Collection[str]) -> None:
    """Put a wanted answer in place of the one most like it, among those whose slots it may have."""
    if any(other and other.letters == answer.letters for other in slots):
        return
    free = [
        n
        for n, other in enumerate(slots)
        if answer.letters.startswith(initials[n]) and not (other and other.letters in wanted)
    ]
    if free:
        lacking = {n: (_letters([answer]) - _letters([slots[n]])).total() for n in free}
        slots[min(free, key=lambda n: (slots[n] is not None, lacking[n]))] = answer
    else:
        slots.append(answer)


def _finished(
    answers: Sequence[Answer], letters: str, form: Form, spec: AcrosticSpec, context: Context
) -> Acrostic:
    """Make the puzzle that has these answers. Each keeps its cells, if they still spell it."""

    def written(answer: Answer) -> AnswerSpec:
        is_right = "".join(letters[cell - 1 : cell] for cell in answer.cells) == answer.letters
        cells = list(answer.cells) if is_right else []
        return AnswerSpec(answer=answer.text, clue=answer.clue, cells=cells, locked=answer.locked)

    unused: dict[str, object] = {"include": [], "avoid": [], "clues": "", "topic": ""}
    spec = spec.model_copy(
        update=unused | {"answers": list(map(written, answers)), "compose": False}
    )
    trial = Report()
    with trial.catching():
        puzzle = make(spec, replace(context, report=trial))
        if puzzle.spelling_answers == len(form.letters) and not trial.diagnostics:
            return puzzle
    return make(spec.model_copy(update={"initials": form.text or "none"}), context)
