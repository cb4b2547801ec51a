"""Make every puzzle of some plans, in worker processes if that pays, and gather the documents."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluepress.book.document import Document, Entry
from cluepress.book.spec import SectionSpec
from cluepress.core.diagnostics import Diagnostic, Place, Remedy, Report
from cluepress.kinds.capabilities import is_chosen_to_fit, reserves
from cluepress.kinds.puzzle import Puzzle
from cluepress.pipeline.make.jobs import Job
from cluepress.pipeline.make.maker import Maker
from cluepress.pipeline.make.pool import Pool
from cluepress.pipeline.plan.given import own_list
from cluepress.pipeline.plan.orders import Failure, Order, order_in, with_row_number
from cluepress.pipeline.result import MakeResult

Progress = Callable[[int, int], None]


class Outcome(NamedTuple):
    """This is the result of making one plan's puzzles."""

    document: Document  # It leaves out the puzzles that failed.
    failures: list[Failure]
    diagnostics: list[list[Diagnostic]]  # Each of the document's puzzles has a list.


def make_documents(
    makers: Sequence[Maker], pool: Pool, report: Report, progress: Progress | None = None
) -> list[Outcome]:
    total = sum(len(maker.plan.orders) for maker in makers)
    for done, _ in enumerate(_make_in_order(makers, pool), 1):
        if progress:
            progress(done, total)
    batch: dict[str, Place] = {}
    return [_outcome(maker, batch, report) for maker in makers]


def _make_in_order(makers: Sequence[Maker], pool: Pool) -> Iterator[MakeResult]:
    """Yield each puzzle, once the pool has put its draft in the cache that the makers share."""
    needed = [maker.jobs() for maker in makers]
    pending = {job.digest: job for jobs in needed for job in jobs.values()}
    drafts = zip(list(pending), pool.map_drafts(Job.run, list(pending.values())), strict=True)
    for maker, jobs in zip(makers, needed, strict=True):
        for order in maker.plan.orders:
            while order in jobs and jobs[order].digest in pending:
                digest, draft = next(drafts)
                maker.cache.put(digest, draft)
                del pending[digest]
            yield maker.made(order)


def _outcome(maker: Maker, batch: dict[str, Place], report: Report) -> Outcome:
    plan = maker.plan
    items: list[Entry | SectionSpec] = []
    failures, diagnostics = [], list[list[Diagnostic]]()
    seen: dict[str, str] = {}
    for item in plan.items:
        subreport = maker.report_on(order) if (order := order_in(item)) else Report()
        if isinstance(item, SectionSpec):
            items.append(item)
        elif isinstance(item, Failure):
            failures.append(item)
        elif puzzle := maker.made(item).puzzle:
            items.append(entry_for(maker, item, puzzle))
            if puzzle.class_version <= 1:
                _warn_of_repeat(maker, item, len(diagnostics) + 1, seen, batch, subreport)
            diagnostics.append(subreport.diagnostics)
        else:
            failures.append(Failure(item.node.place))
        report.absorb(subreport)
    if failures:  # A section that has lost all its puzzles is dropped too.
        pairs = zip(items, [*items[1:], None], strict=False)
        items = [i for i, after in pairs if isinstance(i, Entry) or isinstance(after, Entry)]
    document = Document(plan.name, items, plan.style, plan.node, plan.book, motif=plan.motif)
    return Outcome(document, failures, diagnostics)


def entry_for(maker: Maker, order: Order, puzzle: Puzzle) -> Entry:
    """Return a made puzzle as it is printed. In a bound book it shows its level, if it has one."""
    kind, book = order.kind, maker.plan.book
    if book and not book.loose_sheets and not puzzle.difficulty and kind.is_generated(order.spec):
        puzzle = replace(puzzle, difficulty=kind.level(puzzle, order.spec))
    can_refit = bool(maker.plan.lock and maker.page_limit(order))
    must_fit = can_refit and is_chosen_to_fit(order.kind, order.spec)
    return Entry(
        puzzle,
        order.style,
        order.node.place,
        motif=maker.plan.motif_of(order),
        can_refit=can_refit,
        must_fit=must_fit,
    )


def fill_lock(maker: Maker) -> None:
    """Put the puzzles that were made into the book's lock, which is still to be written."""
    lock, ids = maker.plan.lock, []
    if lock is None:
        return
    for order in (item for item in maker.plan.items if isinstance(item, Order)):
        if (made := maker.made(order)).puzzle is None:
            continue
        ids.append(order.id)
        if not maker.is_stored(order):
            lock.put(order, made)
            if maker.plan.drops_corrections:
                lock.update(order.id, corrected=False)
        lock.update(order.id, title=made.puzzle.title)
    # A puzzle whose item has a mistake has not left the book.
    is_whole = len(ids) == sum(not isinstance(item, SectionSpec) for item in maker.plan.items)
    lock.arrange(ids, others_wait=is_whole)


def _where(place: Place) -> str:
    return f"{place.file}, line {place.line}" if place.line else place.file


def _warn_of_repeat(
    maker: Maker,
    order: Order,
    number: int,
    seen: dict[str, str],
    batch: dict[str, Place],
    report: Report,
) -> None:
    """Warn if a puzzle repeats one in this document (`seen`), this run (`batch`) or a volume."""
    kind, place, diagnostics = order.kind, order.node.place, Report()
    identity, name = kind.identity(maker.made(order).puzzle), kind.identity_name
    # A word grid also takes up its titled list. The user's own lists may share a title.
    taken = {identity} if own_list(order) else kind.uses(maker.made(order).puzzle).identities
    is_chosen = identity in reserves(kind, order.spec)
    by_chance = kind.is_generated(order.spec) and not is_chosen
    hint = "Give it another `seed`." if by_chance else "Remove one of them."
    # One quotation in several specs is usual: the same puzzle in several layouts.
    elsewhere = None if is_chosen or batch.get(identity) == place else batch.get(identity)
    if where := seen.get(identity) or (elsewhere and (_where(elsewhere) or "an earlier puzzle")):
        generic = f"The same {name} is used twice."
        diagnostics.warn(place, f"This is the same {name} as in {where}.", hint, generic)
    elif own_list(order) in maker.in_volumes().identities:
        diagnostics.warn(place, "An earlier volume has the same word list.", "Use another.")
    elif repeated := taken & maker.in_volumes().identities:
        if identity not in repeated:
            name, by_chance = "word list", by_chance and repeated.isdisjoint(order.texts)
        message = f"An earlier volume has the same {name}."
        again = Remedy("Make those that repeat again", command="cluepress redo BOOK --repeats")
        if by_chance and maker.plan.lock:
            diagnostics.warn(place, message, "Have this puzzle made again.", remedies=[again])
        else:
            diagnostics.warn(place, message, "Use another.")
    seen.setdefault(identity, f"puzzle {number}" + (f" ({_where(place)})" if place.file else ""))
    batch.setdefault(identity, place)
    for diagnostic in diagnostics.diagnostics:
        report.add(with_row_number(diagnostic, order.row, place))
