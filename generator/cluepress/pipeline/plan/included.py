"""A book takes puzzles from the lock of each book that it includes."""

from collections.abc import Sequence
from dataclasses import replace

from cluepress.core.diagnostics import Place, Report
from cluepress.core.wording import counted
from cluepress.pipeline.lock.lock import Lock
from cluepress.pipeline.lock.matching import Matching
from cluepress.pipeline.lock.memory import Memory
from cluepress.pipeline.plan.orders import Item, orders_in, with_orders


def with_included_puzzles(
    lock: Lock, items: Sequence[Item], place: Place, report: Report
) -> list[Item]:
    """Return an included book's items, each with its puzzle from that book's lock attached."""
    orders = orders_in(items)
    ids = Matching(orders, lock).ids
    found = {order: replace(order, included=lock.puzzles[id]) for order, id in ids.items()}
    memories = (Memory(order, None) for order in found.values())
    lacking = len(orders) - sum(memory.differs_slightly(memory.latest) for memory in memories)
    if lacking and lock.puzzles:
        report.warn(
            place,
            f"This book's lock lacks {counted(lacking, 'puzzle')} that the book including it asks "
            "for, so the two books will differ.",
            "Build this book first. If it is built, the other book's `seed`, `language` or "
            "`defaults` change its puzzles: set those on the other items instead.",
        )
    return with_orders(items, found)
