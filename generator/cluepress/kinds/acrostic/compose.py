"""The composer finds an acrostic's answers, or explains why there are none."""

import math
from collections import Counter
from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cluepress.content.context import Context
from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Remedy, fault
from cluepress.core.wording import counted
from cluepress.kinds.acrostic.candidates import Candidates
from cluepress.kinds.acrostic.initials import Form, source_forms
from cluepress.kinds.acrostic.scoring import Scorer
from cluepress.kinds.acrostic.search import Fill, search
from cluepress.kinds.acrostic.spec import AcrosticSpec
from cluepress.kinds.clued.puzzle import Answer
from cluepress.language.letters import capitals, spell_out
from cluepress.page.quotation import Quotation

_DRAWS = 30_000
_FORMS_OFFERED = 3
_FREE_LENGTH = {"easy": 6.2, "medium": 7.2, "hard": 7.4}
_USUAL_AVERAGE = (4, 10)
_HARD_TO_FILL = 8  # Above this average length, extra answers are tried if the search fails.
_POSSIBLE_AVERAGE = (3, 15)
# Under this, many answers would have four letters or fewer, so `auto` tries shorter forms first.
_LEAST_AVERAGE = {"easy": 4.2, "medium": 5.0, "hard": 5.0}
_LABELS, _LONGEST_AVERAGE_FOR_LABELS = 26, 9


class _Failure(NamedTuple):
    """This says why no answers were found for one form of the initials."""

    reason: str
    detail: str = ""


def compose(
    spec: AcrosticSpec,
    quotation: Quotation,
    given: list[Answer],
    forms: list[Form],
    context: Context,
    fitting: Collection[Form] = (),
) -> tuple[list[Answer], Form]:
    """Return answers that include those given, and the best of `forms` that they can spell.

    If any forms are `fitting`, the others are known to need more room than the page has.
    """
    scorer = Scorer(spec, context)
    kept = given + _included(scorer, given)
    composer, spare = _Composer(scorer, quotation, kept), None
    if len(scorer.banks) > 1:
        spare = _Composer(Scorer(spec.model_copy(update={"clues": ""}), context), quotation, kept)
    failures: dict[Form, _Failure] = {}
    for form in _by_preference(forms, len(quotation.letters), scorer.difficulty, failures):
        if fitting and form not in fitting:
            failures[form] = _Failure("the puzzle would not fit its pages")
            continue
        result = composer.attempt(form)
        # Adding a list must never make a quotation fail.
        if isinstance(result, _Failure) and spare and isinstance(rest := spare.attempt(form), list):
            message = "No answers were found with your list, so the bundled words alone are used."
            context.report.note(context.node.at("clues"), message, "Another `seed` may use it.")
            result = rest
        if isinstance(result, _Failure):
            failures[form] = result
            continue
        if form != forms[0] and not form.names_verse:
            took = f"spell “{form.text}”" if form.letters else "spell nothing"
            context.report.note(
                context.node.at("source"),
                f"The initials {took}. They cannot spell the whole source: "
                f"{failures[forms[0]].reason}.",
                generic=f"The initials spell {'only part' if form.letters else 'none'} "
                "of the source.",
            )
        average = len(quotation.letters) / len(result)
        if not _USUAL_AVERAGE[0] <= average <= _USUAL_AVERAGE[1]:
            context.report.warn(
                context.node.at("source"),
                f"The answers average {average:.1f} letters; 4 to 10 make a better puzzle.",
                "Use a longer quotation or shorter initials."
                if average < _USUAL_AVERAGE[0]
                else "Use a shorter quotation, longer initials or `initials: none`.",
                "The answers are unusually short or long.",
            )
        return result, form
    # Each difficulty searches among other words, and the clues can be of any difficulty after all.
    for level in (level for level in _FREE_LENGTH if level != scorer.difficulty and not fitting):
        other = _Composer(Scorer(spec, context, words_for=level), quotation, kept)
        if isinstance(result := other.attempt(forms[-1]), list):
            return result, forms[-1]
    raise composer.refusal(forms[-1], failures[forms[-1]])


def likely_count(letters: int, form: Form, difficulty: str) -> int:
    """Return how many answers a quotation with this many letters usually gets."""
    spelling = len(form.letters)
    if letters <= _USUAL_AVERAGE[1] * spelling:
        return spelling
    return max(1, spelling, round(letters / _FREE_LENGTH[difficulty] + 0.2))


def _by_preference(
    forms: list[Form], letters: int, difficulty: str, failures: dict[Form, _Failure]
) -> list[Form]:
    """Order the forms to try, and note in `failures` why any has too many or too short answers."""
    *optional, last_resort = forms
    most = max(_LABELS, math.ceil(letters / _LONGEST_AVERAGE_FOR_LABELS))
    good, short = [], []
    for form in optional:
        average = letters / len(form.letters)
        if len(form.letters) > most:
            failures[form] = _Failure(f"that would take {len(form.letters)} answers")
        elif average < _LEAST_AVERAGE[difficulty]:
            failures[form] = _Failure(f"the answers would average {average:.1f} letters")
            short.append(form)
        else:
            good.append(form)
    return [*good, *sorted(short, key=lambda form: len(form.letters)), last_resort]


def _included(scorer: Scorer, given: list[Answer]) -> list[Answer]:
    answers: dict[str, Answer] = {}
    for word, clue in scorer.spec.included.items():
        letters = scorer.language.fold(word)
        if not letters or any(character.isdigit() for character in word):
            message = f"`{word}` cannot be included: it is not a word of letters."
            place = scorer.context.node.at("include")
            raise fault(message, "Remove it, or write it among the `answers` yourself.", place)
        if all(answer.letters != letters for answer in given):
            answers[letters] = scorer.included(word, clue)
    return list(answers.values())


class _Composer:
    def __init__(self, scorer: Scorer, quotation: Quotation, kept: list[Answer]) -> None:
        self.scorer, self.spec, self.kept = scorer, scorer.spec, kept
        self.all_letters = Counter(quotation.letters)
        used = Counter("".join(answer.letters for answer in kept))
        if excess := used - self.all_letters:
            place = scorer.context.node.at("include")
            included = Counter("".join(set(map(scorer.language.fold, self.spec.included))))
            if lacking := included - self.all_letters:
                message = "The words to include need letters that the quotation lacks"
                raise fault(
                    f"{message}: {spell_out(lacking)}.", "Include fewer or other words.", place
                )
            message = "The words to include need letters that other answers have taken"
            raise fault(f"{message}: {spell_out(excess)}.", "Remove some of the `answers`.", place)
        self.letters = self.all_letters - used
        self.searches = 0

    @cached_property
    def candidates(self) -> Candidates:
        return Candidates(self.scorer, self.letters, self.kept)

    def _counts(self, form: Form) -> list[int]:
        """Return the numbers of answers to try. Those past the form's letters have any initial."""
        spelling, kept, total = len(form.letters), len(self.kept), self.letters.total()
        if self.all_letters.total() <= _HARD_TO_FILL * spelling:
            return [spelling]
        ideal = kept + total / _FREE_LENGTH[self.scorer.word_level]
        most = min(kept + total // 3, limits.ANSWERS)
        if kept + total / _LONGEST_AVERAGE_FOR_LABELS <= _LABELS:
            most = min(most, _LABELS)  # Single-letter labels look better.
        least = max(spelling, kept + 1 if total else kept)
        counts = range(least, max(least, most) + 1)
        nearest = sorted(counts, key=lambda count: abs(count - ideal - 0.2))
        exact = [spelling] if self.all_letters.total() <= _USUAL_AVERAGE[1] * spelling else []
        return list(dict.fromkeys([*exact, *nearest[: 2 if spelling else 4]]))

    def _slots(self, form: Form, count: int) -> list[Answer | str] | _Failure:
        """Return each kept answer in its place, and the required initial for every other place."""
        if missing := Counter(form.letters) - self.all_letters:
            has_some = any(self.all_letters[letter] for letter in missing)
            lacks = "needs more of" if has_some else "lacks"
            letters = "letters" if len(missing) > 1 else "letter"
            return _Failure(f"the quotation {lacks} the {letters} {spell_out(missing)}")
        if len(form.letters) > limits.ANSWERS:
            return _Failure(f"it is over the limit of {limits.ANSWERS} answers")
        slots: list[Answer | str] = [*form.letters, *[""] * (count - len(form.letters))]
        for answer in self.kept:
            fitting = answer.letters[0] if answer.letters[0] in slots else ""
            if fitting not in slots:
                return _Failure(f"it has no free {answer.letters[0]} for {answer.spelling}")
            slots[slots.index(fitting)] = answer
        empty = [slot for slot in slots if isinstance(slot, str)]
        if missing := Counter("".join(empty)) - self.letters:
            return _Failure(f"the answers given use up the letters {spell_out(missing)}")
        shortest, longest = (length * len(empty) for length in _POSSIBLE_AVERAGE)
        if form.letters and not shortest <= self.letters.total() <= longest:
            return _Failure(
                f"{counted(len(empty), 'answer')} would have to share "
                f"{counted(self.letters.total(), 'letter')}, and a good average is 4 to 10"
            )
        return slots

    def fits(self, form: Form) -> bool:
        return not isinstance(self._slots(form, self._counts(form)[0]), _Failure)

    def attempt(self, form: Form) -> list[Answer] | _Failure:
        failures = []
        for count in self._counts(form):
            slots = self._slots(form, count)
            result = slots if isinstance(slots, _Failure) else self._fill(slots)
            if not isinstance(result, _Failure):
                return result
            failures.append(result)
        return failures[0]

    def _fill(self, slots: list[Answer | str]) -> list[Answer] | _Failure:
        initials = [slot for slot in slots if isinstance(slot, str)]
        if not initials:
            return [slot for slot in slots if isinstance(slot, Answer)]
        candidates = self.candidates
        held = np.ones_like(candidates.score) @ candidates.counts
        if stray := [c for c, found in zip(candidates.alphabet, held, strict=True) if not found]:
            noun = "letters" if stray[1:] else "letter"
            return _Failure(f"no word that fits has the {noun} {' '.join(stray)}")
        # Later attempts get fewer steps, so that giving up stays quick.
        draws = min(_DRAWS, 1500 * len(initials)) // (3 if self.searches and initials[0] else 1)
        self.searches += 1
        fill = search(candidates, initials, candidates.target, candidates.conflicts, draws)
        if fill is None:
            return _Failure("too few words fit its letters")
        if fill.imbalance:
            return _Failure("no set of answers was found", self._partial(fill))
        found = iter(self.scorer.clued([candidates.entry(n) for n in fill.words], self.kept))
        return [slot if isinstance(slot, Answer) else next(found) for slot in slots]

    def _partial(self, fill: Fill) -> str:
        left = self.letters.copy()
        words = [answer.spelling for answer in self.kept]
        for entry in (self.candidates.entry(word) for word in fill.words):
            if Counter(entry.letters) <= left:
                left -= Counter(entry.letters)
                words.append(capitals(entry.text))
        return f"The best partial fill: {', '.join(words)}.\nLetters left: {spell_out(left)}."

    def refusal(self, form: Form, failure: _Failure) -> CluepressError:
        node = self.scorer.context.node
        if not form.letters:
            hint = "Try another `seed` or a longer quotation. The bundled words are English: "
            hint += "name a file of your own in `clues`."
            message = f"This quotation cannot be composed: {failure.reason}."
            return fault(message, f"{failure.detail}\n{hint}".strip(), node.at("quote"))
        remedies = [
            Remedy(f"Spell “{other.text}”", {"initials": other.text})
            for other in source_forms(self.spec.source, self.spec.language_rules)
            if other != form and self.fits(other)
        ]
        auto = Remedy("Spell as much of the source as fits", {"initials": "auto"})
        return fault(
            f"The initials cannot spell “{form.text}”: {failure.reason}.",
            failure.detail,
            node.at("source" if self.spec.initials.lower() == "source" else "initials"),
            [auto, *remedies[:_FORMS_OFFERED]],
        )
