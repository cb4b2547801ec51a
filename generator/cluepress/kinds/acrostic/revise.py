"""A finished acrostic is changed when it repeats its book's words, or when the user asks."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from cluepress.content.clues.bundled import bundled_clue
from cluepress.content.context import Context
from cluepress.core.diagnostics import Report, fault
from cluepress.kinds.acrostic.allocate import allocate
from cluepress.kinds.acrostic.candidates import Candidates
from cluepress.kinds.acrostic.fit import choose, make_to_fit
from cluepress.kinds.acrostic.model import Acrostic
from cluepress.kinds.acrostic.replace import MOST_PARTNERS, QUICK, THOROUGH, WIDE, Replacer
from cluepress.kinds.acrostic.scoring import Scorer, Usage, users_bank
from cluepress.kinds.acrostic.spec import AcrosticSpec
from cluepress.kinds.clued.puzzle import Answer, label
from cluepress.kinds.clued.spec import AnswerSpec
from cluepress.kinds.puzzle import CluedAnswer

_MOST_CLASHES = 0.7  # If over this share of the answers clash, composing again is quicker.


def on_its_passage(puzzle: Acrostic, spec: AcrosticSpec) -> AcrosticSpec:
    """Return the spec with the puzzle's own quotation, which it may not hold."""
    own: dict[str, object] = {"quote": puzzle.quotation.text, "source": puzzle.source}
    return spec.model_copy(update=own | {"source_is_subject": puzzle.source_is_subject})


def composing_around(kept: Sequence[Answer], spec: AcrosticSpec) -> AcrosticSpec:
    """Return the spec with only these answers given, and the rest to be composed."""
    answers = [AnswerSpec(answer=a.text, clue=a.clue, locked=a.locked) for a in kept]
    return spec.model_copy(update={"answers": answers, "compose": True})


def _scorer_for(puzzle: Acrostic, spec: AcrosticSpec, context: Context) -> Scorer:
    return Scorer(on_its_passage(puzzle, spec), context)


def _is_requested(answer: Answer, spec: AcrosticSpec) -> bool:
    words = [*spec.included, *(given.answer for given in spec.answers if spec.composes)]
    return any(spec.language_rules.fold(word, digits=True) == answer.letters for word in words)


def must_stay(answer: Answer, spec: AcrosticSpec) -> bool:
    """Return whether the user asked for this answer, or wrote its clue."""
    if answer.locked or _is_requested(answer, spec):
        return True
    may_be_own = bool(answer.clue and (spec.answers or spec.clues))
    return may_be_own and not bundled_clue(answer.letters, answer.clue)


class _Revision:
    def __init__(self, puzzle: Acrostic, scorer: Scorer, movable: Sequence[int]) -> None:
        """Prepare to change the answers at the `movable` indices, and no others."""
        self._puzzle, self._scorer, self.movable = puzzle, scorer, movable
        answers = [puzzle.answers[n] for n in movable]
        kept = [answer for n, answer in enumerate(puzzle.answers) if n not in movable]
        letters = Counter("".join(answer.letters for answer in answers))
        initials = [
            answer.letters[0] if n < puzzle.spelling_answers else ""
            for n, answer in zip(movable, answers, strict=True)
        ]
        self.replacer = Replacer(Candidates(scorer, letters, kept), answers, initials)

    def answers(self) -> list[Answer]:
        """Return all the answers after the swaps. The new ones have clues but no cells yet."""
        changed = {self.movable[slot]: new for slot, new in sorted(self.replacer.changed.items())}
        rest = [answer for n, answer in enumerate(self._puzzle.answers) if n not in changed]
        clued = dict(zip(changed, self._scorer.clued([*changed.values()], rest), strict=True))
        return [clued.get(n, answer) for n, answer in enumerate(self._puzzle.answers)]


def _with_clues_in_turn(puzzle: Acrostic, scorer: Scorer) -> Acrostic:
    """Give another of its clues to a word from the user's list that the book repeats."""
    given = {scorer.language.fold(answer.answer) for answer in scorer.spec.answers}
    answers = list(puzzle.answers)
    for n, answer in enumerate(answers):
        entry = scorer.banks[0].find(answer.letters)
        if entry and answer.clue in scorer.context.in_book.clues and answer.letters not in given:
            answers[n] = replace(answer, clue=scorer.clued([entry], [])[0].clue)
    return replace(puzzle, answers=tuple(answers))


def resolve_clashes(puzzle: Acrostic, spec: AcrosticSpec, context: Context) -> Acrostic | None:
    """Replace the answers that the book already has, or return None to have it composed again."""
    changed, limit = _without_clashes(puzzle, spec, context), context.page_limit
    if limit and changed and changed is not puzzle and not limit.holds(changed):
        return None if limit.holds(puzzle) else changed
    return changed


def _without_clashes(puzzle: Acrostic, spec: AcrosticSpec, context: Context) -> Acrostic | None:
    if context.attempt or not context.in_book.words:
        return puzzle  # It was composed around the book's words, or there are none.
    scorer = _scorer_for(puzzle, spec, context)
    puzzle = _with_clues_in_turn(puzzle, scorer) if spec.clues else puzzle
    movable = [n for n, a in enumerate(puzzle.answers) if not (a.locked or _is_requested(a, spec))]
    repeats = [(bank.index, scorer.usage(bank) == Usage.IN_BOOK) for bank in scorer.banks]
    clashing = {
        slot
        for slot, letters in enumerate(puzzle.answers[n].letters for n in movable)
        if any(letters in index and is_repeat[index[letters]] for index, is_repeat in repeats)
    }
    if not clashing:
        return puzzle
    if len(clashing) > _MOST_CLASHES * len(puzzle.answers):
        return None
    revision = _Revision(puzzle, scorer, movable)
    shortest = 4 if scorer.difficulty == "easy" else 5
    replacer = revision.replacer
    replacer.allow_usage(Usage.IN_VOLUMES, shortest)
    while clashing:
        # The longest is the hardest to replace, and its swap may replace the others too.
        slot = max(sorted(clashing), key=lambda slot: len(puzzle.answers[movable[slot]].letters))
        if not (swap := replacer.best_swap(slot, clashing, QUICK)):
            replacer.allow_usage(Usage.IN_VOLUMES)
            swap = replacer.best_swap(slot, clashing, WIDE)
            replacer.allow_usage(Usage.IN_VOLUMES, shortest)
        if not swap and replacer.has_options(slot):
            # Searching again for half the answers changes less than composing again would.
            swap = replacer.search_again({*clashing, *range(0, len(movable), 2)})
            if not swap:
                return None
        replacer.take(swap or {})
        clashing -= {slot, *(swap or ())}  # An answer stays if no other word has its initial.
    answers = revision.answers()
    answers = [replace(a, cells=()) if n in movable else a for n, a in enumerate(answers)]
    return replace(puzzle, answers=allocate(puzzle.quotation, answers, spec.seed))


def without_answers(
    puzzle: Acrostic, labels: Collection[str], spec: AcrosticSpec, context: Context
) -> Acrostic:
    scorer = _scorer_for(puzzle, spec, context)
    if not scorer.banks:
        message = f"The bundled answers are English, not {scorer.language.name}."
        raise fault(message, "Change the answers where the book lists the puzzle.")
    named = {puzzle.index_of(name) for name in labels}
    movable = [n for n, a in enumerate(puzzle.answers) if n in named or not must_stay(a, spec)]
    revision = _Revision(puzzle, scorer, movable)
    unwanted = {movable.index(n) for n in named}
    while unwanted:
        for usage in Usage:
            revision.replacer.allow_usage(usage)
            if swap := revision.replacer.best_swap(min(unwanted), unwanted, THOROUGH):
                break
        else:
            answer = puzzle.answers[movable[min(unwanted)]]
            held = len(puzzle.answers) - len(movable)
            others = f"up to {MOST_PARTNERS} others"
            message = f"{answer.spelling} cannot be replaced by changing {others}."
            why = "you chose them or wrote their clues"
            hint = f"{held} of them stay because {why}. " if held else ""
            can_redo = not all(must_stay(a, spec) for a in puzzle.answers)
            other_way = (
                "redo the whole puzzle"
                if can_redo
                else "change the answers where the book lists the puzzle"
            )
            raise fault(message, f"{hint}Give it another clue, or {other_way}.")
        revision.replacer.take(swap)
        unwanted -= swap.keys()
    return replace(puzzle, answers=allocate(puzzle.quotation, revision.answers(), spec.seed))


def remake(puzzle: Acrostic, spec: AcrosticSpec, context: Context) -> Acrostic:
    kept = [answer for answer in puzzle.answers if must_stay(answer, spec)]
    if len(kept) == len(puzzle.answers):
        raise fault(
            "You chose all its answers, or wrote their clues.",
            "Change them where the book lists the puzzle.",
        )
    spec = without_banned(spec, context)
    if spec.takes_passage and not any(answer.locked for answer in kept):
        return make_to_fit(choose(spec, context), context)
    return make_to_fit(composing_around(kept, on_its_passage(puzzle, spec)), context)


def without_banned(spec: AcrosticSpec, context: Context) -> AcrosticSpec:
    """Return the spec without the words that the user has since replaced."""
    fold = spec.language_rules.fold
    include = [item for item in spec.include if fold(item.split(": ")[0]) not in context.banned]
    answers = [given for given in spec.answers if fold(given.answer) not in context.banned]
    return spec.model_copy(update={"include": include, "answers": answers})


def clued_answers(puzzle: Acrostic, spec: AcrosticSpec, context: Context) -> list[CluedAnswer]:
    scorer = _scorer_for(puzzle, spec.model_copy(update={"difficulty": "hard"}), context)

    def others(answer: Answer) -> tuple[str, ...]:
        entries = filter(None, (bank.find(answer.letters) for bank in scorer.banks))
        clues = (clue.printed for entry in entries for clue in scorer.clues_for(entry))
        return tuple(dict.fromkeys(clue for clue in clues if clue != answer.clue))

    return [
        CluedAnswer(label(n), answer.spelling, answer.clue, others(answer))
        for n, answer in enumerate(puzzle.answers)
    ]


def included_clues(puzzle: Acrostic, spec: AcrosticSpec) -> dict[str, str]:
    """Return, by label, each clue in `include` that its answer does not have yet."""
    own = {spec.language_rules.fold(word): clue for word, clue in spec.included.items()}
    answers = enumerate(puzzle.answers)
    return {label(n): clue for n, a in answers if (clue := own.get(a.letters)) and clue != a.clue}


def listed_clues(puzzle: Acrostic, spec: AcrosticSpec, context: Context) -> dict[str, str]:
    """Return a clue from the `clues` file for each answer that has none of its clues there."""
    bank = users_bank(spec, context, Report())
    given = {spec.language_rules.fold(answer.answer) for answer in spec.answers if answer.clue}
    given |= {spec.language_rules.fold(word) for word, clue in spec.included.items() if clue}
    clues = {}
    for n, answer in enumerate(puzzle.answers):
        entry = None if answer.letters in given else bank.find(answer.letters)
        if entry and entry.clues and not entry.clue_printed_as(answer.clue):
            listed = [clue.printed for clue in entry.clues]
            clues[label(n)] = min(listed, key=lambda clue: clue in context.in_book.clues)
    return clues
