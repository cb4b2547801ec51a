"""Tell which of a book's puzzles each mistake and warning is about."""

from collections import defaultdict

from cluepress.core.diagnostics import Diagnostic, Place
from cluepress.editor.mistakes.respelling import misspells
from cluepress.editor.open_spec import OpenSpec
from cluepress.pipeline.plan.orders import Order
from cluepress.pipeline.summary import Summary
from cluepress.spec.node import Node

Remarks = dict[Order, list[Diagnostic]]


def places_in(node: Node) -> set[Place]:
    return {node.place, *(place for _, place in node.texts())}


def remarks_by_puzzle(opened: OpenSpec, summary: Summary) -> Remarks:
    """Return what was said of each puzzle as the whole book was planned, made and laid out."""
    assert opened.plan and opened.maker
    plan, remarks = opened.plan, defaultdict[Order, list[Diagnostic]](list)
    printed = [i for i in plan.items if isinstance(i, Order) and opened.maker.made(i).puzzle]
    for order in set(plan.orders).difference(printed):
        remarks[order] += opened.maker.report_on(order).diagnostics
    for originals in summary.values():
        for number, original in originals:
            remarks[printed[number - 1]].append(original)
    placed = {d for own in remarks.values() for d in own}
    # The rest were found in the keys, so they are about every puzzle that has those keys.
    if rest := [d for d, originals in summary.items() if not originals and d not in placed]:
        shared = places_in(plan.node.without("puzzles")) if plan.book else set()
        for order in plan.orders:
            lines = {(place.file, place.line) for place in places_in(order.node) - shared}
            remarks[order] += [d for d in rest if (d.file, d.line) in lines or misspells(order, d)]
    return remarks
