"""Change a locked book's puzzles one at a time. Nothing is written until all has gone well."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cluepress.content.context import Context, Used
from cluepress.content.word_keys import WordSpec
from cluepress.core.diagnostics import CluepressError, Place, Report, fault
from cluepress.core.paths import is_directory
from cluepress.core.wording import counted, ranges, some
from cluepress.kinds.base import AnyKind
from cluepress.kinds.capabilities import (
    FitsPages,
    HasWords,
    ReplacesAnswers,
    Revisable,
    choose,
    clued_answers,
    is_chosen_to_fit,
    reserves,
    with_content_of,
)
from cluepress.kinds.giveaways import warn_of_giveaways
from cluepress.kinds.puzzle import CluedAnswer, Puzzle
from cluepress.pipeline.lock.corrections import (
    after_losing,
    corrected,
    given_clues,
    given_words,
    keeping,
    missing,
    missing_picks,
    with_own_words,
    with_puzzle,
    word_of,
)
from cluepress.pipeline.lock.lock import Lock
from cluepress.pipeline.lock.memory import Memory
from cluepress.pipeline.make.class_sets import Versions, another_version
from cluepress.pipeline.make.jobs import Job, settled
from cluepress.pipeline.plan.characters import check_characters
from cluepress.pipeline.plan.orders import Plan
from cluepress.pipeline.result import MakeResult
from cluepress.pipeline.run import Run, SpecInput
from cluepress.spec.model import Model, OneLine
from cluepress.spec.node import Node
from cluepress.spec.validate import validate

_ATTEMPTS_A_REDO = 100  # This is more than resolving one puzzle's clashes can take.


class _Typed(Model):
    clue: OneLine = ""


class Revision:
    """Collect changes to a book's finished puzzles, which are known by their printed numbers."""

    def __init__(self, run: Run, book: SpecInput | Plan, needs_lock: bool = True) -> None:
        if isinstance(book, Path) and is_directory(book):
            raise fault("This is a folder.", "Name one book's spec.", Place(str(book)))
        self._run, plans = run, [book] if isinstance(book, Plan) else run.plans([book])
        run.report.raise_errors()
        self.plan, self._place = plans[0], Place(plans[0].node.place.file)
        if needs_lock and self.plan.lock is None:
            hint = "Add `lock: true` to the book, and its puzzles stay as they are now."
            if not self.plan.book:
                hint = "List this file under `puzzles` in a book that has `lock: true`."
            message = "Changes are kept in a book's lock, so this needs `lock: true`."
            raise fault(message, hint, self.plan.node.at("lock"))
        run.documents(plans)
        run.report.raise_errors()
        [self._maker] = run.makers
        self.orders = dict(enumerate(self.plan.orders, 1))
        # A class set is revised as one puzzle, and its first version stands for it.
        self.originals = {n: order for n, order in self.orders.items() if order.in_set <= 1}
        self._made = {number: self._maker.made(order) for number, order in self.orders.items()}
        self.changes: list[str] = []
        self.report = Report()  # This reports on the changes, and not on the book as it was.

    @property
    def _lock(self) -> Lock:
        assert self.plan.lock
        return self.plan.lock

    def puzzle(self, number: int) -> Puzzle:
        if number not in self._made:
            total = counted(len(self._made), "puzzle")
            message = f"There is no puzzle {number}: the book has {total}."
            raise fault(message, "Give the number that is printed on its page.", self._place)
        puzzle = self._made[number].puzzle
        assert puzzle
        return puzzle

    def versions(self, number: int) -> range:
        """Return the numbers of every version in this puzzle's class set, or just its own."""
        self.puzzle(number)
        order = self.orders[number]
        first = number - max(order.in_set - 1, 0)
        return range(first, first + (order.spec.count if order.in_set else 1))

    def clued_answers(self, number: int) -> list[CluedAnswer]:
        puzzle, order = self.puzzle(number), self.orders[number]
        context = self._maker.context(order, Report(inputs=self._run.report.inputs))
        return clued_answers(order.kind, puzzle, order.spec, context)

    def label_to_replace(self, number: int, word: str) -> str:
        """Return the label of the answer `word`, or raise if the puzzle cannot replace it."""
        self._replacing_kind(number)
        answers, spec = self.clued_answers(number), self.orders[number].spec
        for clued in answers:
            if word_of(clued.answer, spec) == word_of(word, spec):
                return clued.label
        hint = f"Its answers are {some((clued.answer for clued in answers), 30)}."
        message = f"Puzzle {number} has no answer {word.upper()[:60]}."
        raise fault(message, hint, self._place)

    def _replacing_kind(self, number: int) -> ReplacesAnswers[Any, Any]:
        """Return the puzzle's kind if it can replace one answer. Else say what to do instead."""
        self.puzzle(number)
        order = self.orders[number]
        if isinstance(kind := order.kind, ReplacesAnswers):
            return kind
        message = f"Puzzle {number} is a {kind.name}, whose answers cannot be replaced one by one."
        if given_words(kind, order.spec) or order.texts:
            raise fault(message, "Edit them where the book lists the puzzle.", order.node.place)
        hint = (
            f"Make the whole puzzle again.\n`cluepress redo {self._place.file} {number}` does so."
        )
        raise fault(message, hint, order.node.place)

    def check_clue(self, number: int, clue: str) -> None:
        node, subreport = Node.of({"clue": clue}, Place()), Report()
        validate(_Typed, node, subreport)
        check_characters(node, ["clue"], self.orders[number].style.fonts, subreport)
        subreport.raise_errors()

    def set_clue(self, number: int, clued: CluedAnswer, clue: str) -> None:
        kind = self.orders[number].kind
        assert isinstance(kind, Revisable)
        for version in self.versions(number):
            for same in self.clued_answers(version):
                if (same.answer, same.clue) == (clued.answer, clued.clue):
                    puzzle = kind.with_clue(self.puzzle(version), same.label, clue)
                    made = with_puzzle(self._made[version], puzzle)
                    corrections = {**made.corrections, clued.answer: clue}
                    self._keep(version, replace(made, corrections=corrections))
        warn_of_giveaways([clued._replace(clue=clue)], self.orders[number].node, "", self.report)
        change = f"{clue} (was: {clued.clue})" if clued.clue else clue
        self.changes.append(f"Puzzle {number}, {clued.label} ({clued.answer}): {change}")

    def ban(self, number: int, labels: Collection[str]) -> None:
        """Keep these answers out of whatever is made from now on."""
        spec, answers = self.orders[number].spec, self.clued_answers(number)
        words = {word_of(a.answer, spec) for a in answers if a.label in labels}
        for id in (self.orders[version].id for version in self.versions(number)):
            self._lock.update(
                id, replaced=tuple(sorted(words.union(self._lock.puzzles[id].replaced)))
            )

    def _without(
        self, number: int, labels: Collection[str], passed_over: Collection[str]
    ) -> Puzzle:
        kind = self._replacing_kind(number)
        order, context = self.orders[number], self._context(number)
        unwanted = [a.answer for a in self.clued_answers(number) if a.label in labels]
        banned = map(order.spec.language_rules.fold, [*unwanted, *passed_over])
        context = replace(context, banned=context.banned.union(banned))
        made = self._attempt(
            number,
            lambda _: kind.without_answers(self.puzzle(number), labels, order.spec, context),
        )
        assert made.puzzle
        return made.puzzle

    def answers_without(
        self, number: int, labels: Collection[str], passed_over: Collection[str]
    ) -> list[CluedAnswer]:
        """Return the answers that `replace_answers` would leave, without changing anything."""
        order, puzzle = self.orders[number], self._without(number, labels, passed_over)
        return clued_answers(order.kind, puzzle, order.spec, self._maker.context(order))

    def replace_answers(
        self, number: int, labels: Collection[str], passed_over: Collection[str] = ()
    ) -> None:
        """Replace and ban the answers with these labels, avoiding the words in `passed_over`."""
        self.ban(number, labels)
        before, puzzle = self.clued_answers(number), self._without(number, labels, passed_over)
        made, gone = (
            with_puzzle(self._made[number], puzzle),
            {a.answer for a in before if a.label in labels},
        )
        corrections = {
            answer: clue for answer, clue in made.corrections.items() if answer not in gone
        }
        self._keep(number, replace(made, corrections=corrections))
        for old, new in zip(before, self.clued_answers(number), strict=True):
            if old.answer != new.answer:
                change = f"{old.answer} is now {new.answer} ({new.clue})"
                self.changes.append(f"Puzzle {number}, {old.label}: {change}")
        self._renew_versions(number)

    def set_words(self, number: int, words: Sequence[WordSpec]) -> None:
        """Make a puzzle again on its subject with exactly these words, and ban those that go."""
        old, order = self.puzzle(number), self.orders[number]
        kind, context = order.kind, with_own_words(self._context(number))
        assert isinstance(kind, HasWords)
        spec = kind.with_words(old, words, order.spec)
        made = self._attempt(
            number, lambda report: kind.make(spec, replace(context, report=report))
        )
        kept = {word_of(word.answer, spec) for word in words}
        had = {word_of(word.answer, spec) for word in kind.words_of(old)}
        own = self._made[number].corrections.values()
        made = corrected(
            kind, made, {w.answer: w.clue for w in words if w.clue in own}, spec, context
        )
        for id in (self.orders[version].id for version in self.versions(number)):
            locked = self._lock.puzzles[id]
            replaced = tuple(sorted(had.union(locked.replaced) - kept))
            added = tuple(sorted(kept - had.difference(locked.added)))
            # A puzzle that was made from earlier keys would bring the old words back.
            self._lock.update(id, replaced=replaced, added=added, snapshots=locked.snapshots[:1])
        self._keep(number, made)
        for keyed in made.diagnostics:
            self.report.add(keyed.at_key(order.node))
        self._renew_versions(number)

    def repeats(self) -> list[int]:
        """Return the numbers of the made puzzles that have an earlier volume's content or clues."""
        return [
            number
            for number, order in self.originals.items()
            if order.kind.is_generated(order.spec)
            and (self._repeats_content(number) or self._repeats_clues(number))
        ]

    def _repeats_content(self, number: int) -> bool:
        order = self.orders[number]
        chosen = order.kind.uses(self.puzzle(number)).identities.difference(order.texts)
        return not chosen.isdisjoint(self._maker.in_volumes().identities)

    def _repeats_clues(self, number: int) -> bool:
        order = self.orders[number]
        own = {"", *self._made[number].corrections.values()}
        own.update(given_clues(order.kind, order.spec).values())
        clues = order.kind.uses(self.puzzle(number)).clues - own
        return not clues.isdisjoint(self._maker.in_volumes().clues)

    def redo(self, number: int, for_repeats: bool = False) -> None:
        """Make a puzzle again. `for_repeats` changes its content if, and only if, that repeats."""
        old, order, clues = self.puzzle(number), self.orders[number], self._made[number].corrections
        kind, context = order.kind, self._next_attempt(number)
        is_new = for_repeats and self._repeats_content(number)
        spec, remark = order.spec, ""
        memory = Memory(order, self._lock.puzzles[order.id])
        if not is_new and memory.has_edited_words:
            spec = memory.spec_for(memory.latest)
        elif not is_new and (clues or for_repeats):
            spec = with_content_of(kind, old, spec)
        elif not is_new and _has_run_out(kind, spec, context):
            spec = with_content_of(kind, old, spec)
            remark = " It keeps its subject, since every other one is in use."
        if not for_repeats and (clues or memory.has_edited_words) and old.list_title:
            remark = " It keeps its subject, since you corrected it."
        context.in_book.identities.difference_update(reserves(kind, spec))  # It is no clash.

        def making(report: Report) -> Any:
            return _remade(kind, spec, None if is_new else old, replace(context, report=report))

        made = settled(self._attempt(number, making), Job("", kind, spec, context, {}))
        made = self._with_corrections(number, made, spec, context)
        if kind.freeze(made.puzzle) == kind.freeze(old):
            message = f"Puzzle {number} came out the same: its keys leave no other."
            raise fault(message, "Change them where the book lists the puzzle.", order.node.place)
        self._replace(number, made, f"Puzzle {number} was made again.{remark}")

    def overflowing(self) -> list[int]:
        """Return the numbers of the made puzzles that do not fit their page limit."""
        limits = {number: self._maker.page_limit(order) for number, order in self.originals.items()}
        return [n for n, limit in limits.items() if limit and not limit.holds(self.puzzle(n))]

    def refit(self, number: int) -> None:
        """Change a puzzle as little as will make it fit its page limit, keeping its corrections."""
        old, order, clues = self.puzzle(number), self.orders[number], self._made[number].corrections
        kind, spec = order.kind, order.spec
        assert isinstance(kind, FitsPages)
        context = self._next_attempt(number)

        def making(report: Report) -> Any:
            return kind.refitted(old, spec, replace(context, report=report)) or old

        made = self._attempt(number, making)
        if made.puzzle is old and clues and is_chosen_to_fit(kind, spec):
            # No passage that fits has the letters of the corrected answers.
            made = self._attempt(
                number, lambda report: _remade(kind, spec, None, replace(context, report=report))
            )
        if made.puzzle is old:
            message = f"Puzzle {number} cannot be made to fit."
            hint = "Shorten its quotation or your own clues, or use larger `paper`."
            self.report.warn(order.node.place, message, hint)
            return
        made = self._with_corrections(number, made, spec, context)
        new = kind.uses(made.puzzle).words - kind.uses(old).words
        change = counted(len(new), "new answer")
        if kind.identity(made.puzzle) != kind.identity(old):
            change = f"another {kind.identity_name}"
        self._replace(number, made, f"Puzzle {number} now fits, with {change}.")

    def _next_attempt(self, number: int) -> Context:
        """Return a context whose random choices no earlier making of this puzzle has had."""
        times = self._lock.puzzles[self.orders[number].id].redone + 1
        return replace(self._context(number), attempt=times * _ATTEMPTS_A_REDO)

    def _with_corrections(
        self, number: int, made: MakeResult, spec: Any, context: Context
    ) -> MakeResult:
        """Return a remade puzzle with the old one's corrections, or raise if any would be lost."""
        order, clues = self.orders[number], self._made[number].corrections
        made = corrected(order.kind, made, clues, spec, context)
        lost = missing(clues, made, spec)
        lost += missing_picks(order.kind, self._lock.puzzles[order.id], made, spec, context)
        if self.plan.drops_corrections:
            self._lock.update(order.id, corrected=False)
        return self._checked(number, after_losing(made, lost, context, self.plan.drops_corrections))

    def _replace(self, number: int, made: MakeResult, change: str) -> None:
        """Put a puzzle that was made again into the lock, in place of the old one."""
        old, order = self.puzzle(number), self.orders[number]
        kind, locked = order.kind, self._lock.puzzles[order.id]
        discarded, times = locked.discarded, locked.redone + 1
        if kind.identity(made.puzzle) != kind.identity(old):
            discarded += (kind.identity(old),)
        # Undoing an edit of its wording must not undo this too.
        memory, (latest, *earlier) = Memory(order, locked), locked.snapshots
        snapshots = (latest, *(s for s in earlier if not memory.differs_slightly(s)))
        self._lock.update(order.id, redone=times, discarded=discarded, snapshots=snapshots)
        self._keep(number, made)
        for keyed in made.diagnostics:
            self.report.add(keyed.at_key(order.node))
        self.changes.append(change)
        self._renew_versions(number)

    def _renew_versions(self, number: int) -> None:
        made = self._made[number]
        if others := [other for other in self.versions(number) if other != number]:
            seen = Versions(self.orders[number].kind, filter(None, [made.puzzle]))
            for other in others:
                self._keep(other, another_version(made, self.orders[other], seen))
            self.changes.append(f"Its other versions have changed with it: {ranges(others)}.")

    def _context(self, number: int) -> Context:
        """Return a context for remaking a puzzle, in which all that the book has now is used."""
        order, used = self.orders[number], Used()
        for other, made in self._made.items():
            used.add(self.orders[other].kind.uses(made.puzzle))
        ids = {order.id for order in self.orders.values()}
        used.identities |= self._lock.thrown_out(ids) | self._lock.waiting(ids)
        context = replace(self._maker.context(order), banned=self._lock.banned)
        context = keeping(self._made[number].corrections, order.spec, context)
        return replace(context, in_book=used, in_volumes=self._maker.in_other_volumes)

    def _attempt(self, number: int, making: Callable[[Report], Puzzle]) -> MakeResult:
        return self._checked(number, MakeResult.by(making, self.orders[number].node))

    def _checked(self, number: int, made: MakeResult) -> MakeResult:
        """Return a result that has a puzzle, or else raise its errors."""
        node = self.orders[number].node
        if made.puzzle is None:
            found = (keyed.at_key(node) for keyed in made.diagnostics)
            raise CluepressError(replace(d, message=f"Puzzle {number}: {d.message}") for d in found)
        return made

    def _keep(self, number: int, made: MakeResult) -> None:
        self._made[number] = made
        self._lock.put(self.orders[number], made)

    def _warn_of_banned(self, number: int) -> None:
        puzzle = self.puzzle(number)
        words, fold = self.orders[number].kind.uses(puzzle).words, puzzle.language.fold
        if still := sorted(word for word in words if fold(word) in self._lock.banned):
            message = f"Puzzle {number} still has {some(still)}, which you replaced elsewhere."
            command = f'cluepress redo {self._place.file} {number} --answer "{still[0]}"'
            self.report.warn(self._place, message, f"Replace it there too.\n`{command}` does so.")

    def save(self) -> list[Path]:
        """Write the lock, and return a list that has its path if it changed."""
        if self.changes:
            for number in self.originals:
                self._warn_of_banned(number)
        written = [self._lock.path] if self._lock.has_changes else []
        self._run.write_locks()
        return written


def _has_run_out(kind: AnyKind, spec: Any, context: Context) -> bool:
    """Return whether no other passage or list is left for a spec that takes one."""
    report = Report()
    with report.catching():
        choose(kind, spec, replace(context, report=Report()))
    return bool(report.errors)


def _remade(kind: AnyKind, spec: Any, old: Puzzle | None, context: Context) -> Any:
    if old and isinstance(kind, ReplacesAnswers):
        return kind.remake(old, spec, context)
    if not kind.is_generated(spec):
        raise fault(
            f"Its {kind.identity_name} is given where the book lists the puzzle.",
            "Change it there.",
        )
    return kind.make(choose(kind, spec, context), context)


def redo(
    run: Run,
    book: SpecInput,
    numbers: Collection[int],
    words: Collection[str],
    repeats: bool = False,
    fit: bool = False,
) -> Revision:
    """Make these puzzles again, or replace only their `words`. Then see to `repeats` and `fit`."""
    revision = Revision(run, book)
    named = dict.fromkeys(revision.versions(number)[0] for number in numbers)
    for number in named:
        if words:
            revision.replace_answers(
                number, [revision.label_to_replace(number, word) for word in words]
            )
        else:
            revision.redo(number)
    if repeats:
        for number in revision.repeats():
            revision.redo(number, for_repeats=True)
    if fit:
        for number in revision.overflowing():
            revision.refit(number)
    return revision
