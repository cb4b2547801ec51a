"""Make a plan's puzzles, whether for a whole book or for one puzzle of it.

A locked puzzle is taken as it is, or mended if its keys differ slightly. Any other is first drafted
from its own spec and corrections alone, so that drafts can be made in parallel and an edit
elsewhere leaves them be. Then, from the top of the book, each draft is settled: changed only where
it clashes with what the book already has.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from cluepress.book.page_limit import PageSpace, page_limit
from cluepress.content.context import Context, Room, Used
from cluepress.core.diagnostics import CluepressError, Report
from cluepress.kinds.base import AnyKind
from cluepress.kinds.capabilities import (
    FitsPages,
    ReplacesAnswers,
    choose,
    has_fallback,
    is_chosen_to_fit,
    reserves,
)
from cluepress.kinds.puzzle import Puzzle
from cluepress.pipeline.lock.corrections import (
    Corrections,
    after_losing,
    corrected,
    keeping,
    missing,
    missing_picks,
    with_listed_clues,
    with_own_words,
    without_words,
)
from cluepress.pipeline.lock.memory import Memory
from cluepress.pipeline.make.bundled_clues import note_bundled_clues
from cluepress.pipeline.make.cache import PuzzleCache
from cluepress.pipeline.make.class_sets import ClassSets, like_first
from cluepress.pipeline.make.jobs import Job, RunJob, settled
from cluepress.pipeline.plan.ids import NO_PART_OF_RECIPE, digest, recipe_of
from cluepress.pipeline.plan.orders import Order, Plan, with_row_number
from cluepress.pipeline.result import MakeResult
from cluepress.spec.model import Role


class _Choice(NamedTuple):
    """This is the outcome of choosing an order's content, such as a bundled passage."""

    job: Job | None  # This is None if no content was left to choose.
    result: MakeResult  # This has the diagnostics from choosing, and no puzzle.


class Maker:
    def __init__(
        self,
        plan: Plan,
        cache: PuzzleCache,
        volumes: Callable[[], Used],
        run_job: RunJob,
        later: Callable[[], Used] = Used,
    ) -> None:
        self.plan, self.cache = plan, cache
        # Earlier volumes are read only when needed, as a locked volume's `follows` may be stale.
        self.in_volumes = lru_cache(volumes)
        self._in_later_volumes = lru_cache(later)
        self._run_job = run_job
        self._orders = plan.orders
        self._made: dict[Order, MakeResult] = {}
        self._settled: dict[Order, MakeResult] = {}
        self._recalled: dict[Order, MakeResult | None] = {}
        self._class_sets = ClassSets(self._orders, self.made, self._locked_version)
        own = plan.lock.puzzles if plan.lock else {}
        self._memories = {
            order: Memory(order, own.get(order.id))
            for order in self._orders
            if order.included or order.id in own
        }
        self._taken = Used()  # No other puzzle may choose this content.
        self._banned = plan.lock.banned if plan.lock else frozenset()

    def made(self, order: Order) -> MakeResult:
        """Return the result for one order, exactly as a build of the whole book would have it."""
        if order not in self._made:
            self._made[order] = self._with_display_keys(order)
        return self._made[order]

    def _with_display_keys(self, order: Order) -> MakeResult:
        if order.in_set > 1:
            made = self._class_sets.made(order)
        else:
            made = self._fixed(order) or self._settle_up_to(order)
        if made.puzzle is None:
            return made
        shown = {
            name: getattr(order.spec, name) for name in order.kind.spec.keys_with(Role.DISPLAY)
        }
        if all(getattr(made.puzzle, name) == value for name, value in shown.items()):
            return made  # A copy would be validated all over again.
        return replace(made, puzzle=replace(made.puzzle, **shown))

    def report_on(self, order: Order) -> Report:
        """Return a puzzle's diagnostics, placed on the lines that its keys are on now."""
        made, report = self.made(order), Report()
        report.inputs.update(made.inputs)
        for keyed in made.diagnostics:
            report.add(with_row_number(keyed.at_key(order.node), order.row, order.node.place))
        if made.puzzle:
            order.kind.check_as_shown(made.puzzle, order.node, report)
        note_bundled_clues(order, made, report)
        return report

    def prepare(self) -> None:
        """Read the lock and the earlier volumes now, so that their errors blame no one puzzle."""
        for order in self._orders:
            self._locked(order)
        self.in_volumes()

    def jobs(self) -> dict[Order, Job]:
        """Return the drafts that the book still needs, in the order that it will ask for them."""
        given = {order: self._given_job(order) for order in self._unlocked(is_generated=False)}
        drafts = {order: job for order, (job, _) in self._chosen.items() if job}
        return {o: job for o, job in (given | drafts).items() if not self.cache.get(job.digest)}

    def without_content(self) -> list[Order]:
        """Return the orders for which no passage or list is left. This makes no puzzle."""
        return [order for order, (job, _) in self._chosen.items() if job is None]

    @cached_property
    def in_other_volumes(self) -> Used:
        """Return what a newly made puzzle keeps clear of, in earlier and later volumes."""
        used = Used()
        used.add(self.in_volumes())
        used.add(self._in_later_volumes())
        return used

    def context(self, order: Order, report: Report | None = None) -> Context:
        used = self.in_other_volumes if order.kind.is_generated(order.spec) else Used()
        context = Context(
            order.node, report or Report(), order.copy, in_volumes=used, banned=self._banned
        )
        if (memory := self._memories.get(order)) and memory.has_edited_words:
            context = with_own_words(context)
        style, area = order.style, order.style.area
        room = Room(
            area.width, area.height, style.sizes.text, style.is_large_print, style.sizes.cell
        )
        return replace(
            context,
            has_largest_print=style.layout.has_largest_print,
            room=room,
            page_limit=self.page_limit(order),
        )

    def page_limit(self, order: Order) -> PageSpace | None:
        """Return the pages that the order's puzzle is made to fit, if there is such a limit."""
        plan, kind = self.plan, order.kind
        if not (isinstance(kind, FitsPages) and kind.is_generated(order.spec)):
            return None
        return page_limit(order.style, order.spec.per_page, plan.book, plan.style, len(plan.items))

    def is_locked(self, order: Order) -> bool:
        return self._locked(order) is not None

    def is_stored(self, order: Order) -> bool:
        """Return whether the book's own lock has this order's puzzle just as it is now."""
        memory = self._memories.get(order)
        made = self._class_sets.made(order) if order.in_set > 1 else self._locked(order)
        return bool(memory and made and memory.is_stored(made))

    def _locked(self, order: Order) -> MakeResult | None:
        """Return the puzzle that a lock gives this order, or None if it must be made."""
        if order not in self._recalled:
            made = None
            if memory := self._memories.get(order):
                made = memory.unchanged or self._adapted(order, memory)
            if memory and made:
                context = Context(order.node, Report())
                spares = memory.has_unnamed_corrections
                made = with_listed_clues(order.kind, made, order.spec, context, spares)
            self._recalled[order] = made
        return self._recalled[order]

    def _locked_version(self, order: Order, first: Order) -> MakeResult | None:
        """Return a class set's later version from the lock, if it still agrees with the first."""
        made = self._locked(order)
        if made is None or (self.is_stored(first) and self._memories[order].is_stored(made)):
            return made
        return like_first(made, self.made(first), order)

    def _adapted(self, order: Order, memory: Memory) -> MakeResult | None:
        """Return an earlier puzzle that is reworded or mended to suit the order, if one can be."""
        kind = order.kind
        base = memory.base(lambda: self._unavailable | self._in_later_volumes().identities)
        if base is None:
            return None
        made = memory.reworded(base)
        if order.in_set > 1:
            return None if memory.changed_keys(base) else made
        # Corrections that were dropped from this snapshot's successor come back with it.
        own = {a: c for a, c in base.corrections.items() if base is not memory.latest}
        clues = own | dict(memory.corrections_for([base.identity]))
        made = made and corrected(kind, made, clues, order.spec, self.context(order))
        can_mend = isinstance(kind, ReplacesAnswers) and kind.is_generated(order.spec)
        if can_mend and (not made or memory.changed_keys(base) or missing(clues, made, order.spec)):
            job = self._job(order, memory.spec_to_mend(base), clues)
            job = job._replace(
                digest=digest(job.digest, base.frozen, self._in_lock.digest),
                context=replace(job.context, in_book=self._in_lock.used),
                old=base.result.puzzle,
            )
            made = memory.with_remarks(self._draft(job), base)
        if not (made and made.puzzle):
            return None
        is_back = base is not memory.latest and kind.is_generated(order.spec)
        return self._finished(order, made, self._banned if is_back else frozenset())

    def _finished(
        self, order: Order, made: MakeResult, banned: frozenset[str] = frozenset()
    ) -> MakeResult:
        """Return a puzzle with its corrections, or an error that names those it cannot have."""
        if not (memory := self._memories.get(order)) or made.puzzle is None:
            return made
        kind, spec, context = order.kind, order.spec, self.context(order)
        clues, words = memory.corrections, memory.replaced | banned
        made = corrected(kind, made, {**made.corrections, **clues}, spec, context)
        made, lost = without_words(kind, made, words, memory.replaced, spec, context)
        made = corrected(kind, made, {**made.corrections, **clues}, spec, context)
        lost += missing(clues, made, spec) + missing_picks(kind, memory.own, made, spec, context)
        lost += memory.missing_word_edits(made)
        return after_losing(made, lost, context, self.plan.drops_corrections)

    @cached_property
    def _in_lock(self) -> _UsedSoFar:
        """Return what the book's puzzles used when they were last made."""
        so_far = _UsedSoFar()
        for memory in self._memories.values():
            if kind := memory.latest.kind:
                so_far.add(kind, memory.latest.result.puzzle)
        return so_far

    @cached_property
    def _unavailable(self) -> set[str]:
        """Return the identities that stay with their puzzles, or that the user has thrown out."""
        staying = (memory for memory in self._memories.values() if memory.keeps_content)
        lock, matched = self.plan.lock, {order.id for order in self._orders}
        thrown_out = lock.thrown_out(matched) if lock else ()
        return set(thrown_out).union(*(memory.latest.identities for memory in staying))

    def _unlocked(self, is_generated: bool) -> Iterator[Order]:
        for order in self._orders:
            is_wanted = order.kind.is_generated(order.spec) == is_generated and order.in_set <= 1
            if is_wanted and not self.is_locked(order):
                yield order

    def _fixed(self, order: Order) -> MakeResult | None:
        """Return the puzzle if it is locked or given in its spec, so no other can change it."""
        locked = self._locked(order)
        if locked or order.in_set > 1 or order.kind.is_generated(order.spec):
            return locked
        return self._finished(order, self._draft(self._given_job(order)))

    def _given_job(self, order: Order) -> Job:
        memory = self._memories.get(order)
        spec = memory.spec_for(memory.latest) if memory and memory.has_edited_words else order.spec
        return self._job(order, spec, {})

    def _job(self, order: Order, spec: Any, corrections: Corrections) -> Job:
        context = keeping(corrections, spec, self.context(order))
        context_digest = self._context_digest if order.kind.is_generated(order.spec) else ""
        recipe = order.recipe if spec is order.spec else recipe_of(order.kind, spec)
        folders = [order.node.at(name).folder for name in order.kind.spec.keys_with(Role.FILE)]
        room = order.kind.suits_its_page and list(context.room)
        key = digest(
            recipe,
            _beside_recipe(order.kind, spec),
            order.copy,
            folders,
            context_digest,
            corrections,
            room,
        )
        if limit := self.page_limit(order):
            shown = [getattr(spec, name) for name in order.kind.spec.keys_with(Role.DISPLAY)]
            key = digest(key, limit.described(), shown)
        return Job(key, order.kind, spec, context, corrections)

    @cached_property
    def _context_digest(self) -> str:
        return digest(*map(sorted, vars(self.in_other_volumes).values()), sorted(self._banned))

    def _draft(self, job: Job) -> MakeResult:
        if (made := self.cache.get(job.digest)) is None:
            self.cache.put(job.digest, made := self._run_job(job))
        return made

    @cached_property
    def _chosen(self) -> dict[Order, _Choice]:
        if not (orders := list(self._unlocked(is_generated=True))):
            return {}
        taken, lock = self._taken, self.plan.lock
        taken.identities.update(self._unavailable)
        for order in self._orders:
            if (locked := self._locked(order)) and locked.puzzle:
                taken.identities.update(order.kind.uses(locked.puzzle).identities)
            taken.identities.update(order.texts)
        waiting = lock.waiting({order.id for order in self._orders}) if lock else set()
        chosen = {}
        for order in sorted(orders, key=lambda order: has_fallback(order.kind, order.spec)):
            context, job = replace(self.context(order), in_book=taken), None
            with context.report.catching(order.node.place):
                spec, memory = (
                    self._with_content(order, context, waiting),
                    self._memories.get(order),
                )
                taken.identities.update(texts := reserves(order.kind, spec))
                job = self._job(order, spec, memory.corrections_for(texts) if memory else {})
            chosen[order] = _Choice(job, MakeResult.of(None, context.report, order.node))
        return {order: chosen[order] for order in orders}

    def _with_content(self, order: Order, context: Context, waiting: set[str]) -> Any:
        """Return the order's spec with its content. That of `waiting` puzzles is a last resort."""
        memory = self._memories.get(order)
        spec = memory.spec_for(memory.latest) if memory and memory.keeps_content else order.spec
        if spec is not order.spec:
            return spec
        if waiting:
            with suppress(CluepressError):
                used = Used(context.in_book.identities | waiting)
                return choose(order.kind, order.spec, replace(context, in_book=used))
        return choose(order.kind, order.spec, context)

    @cached_property
    def _so_far(self) -> _UsedSoFar:
        """Return what the fixed puzzles use. Each draft is added to it once it is settled."""
        so_far = _UsedSoFar()
        if self._chosen and (lock := self.plan.lock):
            # A board that was thrown out, or that waits in the lock, must not be made once more.
            matched = {order.id for order in self._orders}
            if gone := lock.thrown_out(matched) | lock.waiting(matched):
                so_far.add_used(Used(gone))
        for order in self._orders:
            if fixed := self._fixed(order):
                so_far.add(order.kind, fixed.puzzle)
        return so_far

    @cached_property
    def _unsettled(self) -> Iterator[Order]:
        return iter(self._chosen)

    def _settle_up_to(self, order: Order) -> MakeResult:
        """Resolve this order's clashes, after resolving those of every order above it."""
        so_far = self._so_far
        while order not in self._settled:
            turn = next(self._unsettled)
            self._settled[turn] = self._settle(turn, so_far)
        return self._settled[order]

    def _settle(self, order: Order, so_far: _UsedSoFar) -> MakeResult:
        job, chosen = self._chosen[order]
        if job is None:
            return chosen
        draft, made = self._draft(job), self._without_clashes(job, so_far)
        made = self._on_content_that_fits(order, made, so_far)
        # Words dropped from a draft stay unavailable to later puzzles, so that one edit does not
        # ripple through the book. A draft that is made again in whole gives its words back.
        if isinstance(order.kind, ReplacesAnswers) and draft.puzzle:
            so_far.add_used(Used(words=order.kind.uses(draft.puzzle).words))
        made = self._finished(order, made)
        so_far.add(order.kind, made.puzzle)
        return replace(
            made,
            diagnostics=chosen.diagnostics + made.diagnostics,
            inputs=chosen.inputs | made.inputs,
        )

    def _without_clashes(self, job: Job, so_far: _UsedSoFar) -> MakeResult:
        cache_key = digest(job.digest, so_far.digest)
        if (made := self.cache.get(cache_key)) is None:
            context = replace(job.context, in_book=so_far.used)
            made = settled(self._draft(job), job._replace(context=context), self._run_job)
            self.cache.put(cache_key, made)
        return made

    def _on_content_that_fits(
        self, order: Order, made: MakeResult, so_far: _UsedSoFar
    ) -> MakeResult:
        """Return the result, or one on another passage if it overflows its page limit after all."""
        limit, memory = self.page_limit(order), self._memories.get(order)
        may_change = is_chosen_to_fit(order.kind, order.spec) and not (
            memory and memory.keeps_content
        )
        if not (limit and may_change and made.puzzle) or limit.holds(made.puzzle):
            return made
        strict = replace(limit, is_strict=True)
        context = replace(self.context(order), in_book=self._taken, page_limit=strict)
        with suppress(CluepressError):  # The passages that can fit have run out.
            while True:
                spec = choose(order.kind, order.spec, context)
                self._taken.identities.update(reserves(order.kind, spec))
                other = self._without_clashes(self._job(order, spec, {}), so_far)
                if other.puzzle and limit.holds(other.puzzle):
                    return other
        return made


class _UsedSoFar:
    """This is what some puzzles have used, with a digest of it to cache results by."""

    def __init__(self) -> None:
        self.used, self.digest = Used(), ""

    def add(self, kind: AnyKind, puzzle: Puzzle | None) -> None:
        if puzzle:
            self.add_used(kind.uses(puzzle))

    def add_used(self, used: Used) -> None:
        self.used.add(used)
        self.digest = digest(self.digest, *map(sorted, vars(used).values()))


def _beside_recipe(kind: AnyKind, spec: Any) -> list[object]:
    """Return what a recipe leaves out, but a draft or its faults may still depend on."""
    unimportant = {*kind.spec.keys_with(Role.DISPLAY), *NO_PART_OF_RECIPE}
    return [
        sorted(spec.model_fields_set - unimportant),  # `tone: any` lifts an implied gentleness.
        not kind.is_generated(spec) and getattr(spec, "count", 1) > 1,
        "words" in kind.spec.keys_with(Role.LIST) and spec.title,  # It picks each word's sense.
    ]
