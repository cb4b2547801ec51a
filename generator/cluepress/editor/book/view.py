"""Gather what the editor shows of a book: the list of puzzles, and the one that is chosen."""

from itertools import zip_longest
from statistics import mode

from cluepress.book.printers import printer
from cluepress.book.spec import SectionSpec
from cluepress.content.word_keys import WordSpec
from cluepress.core.paths import stamp
from cluepress.editor import pages
from cluepress.editor.book.lines import PuzzleList, can_have_versions, failed_entries, has_failed
from cluepress.editor.book.remarks import Remarks, places_in, remarks_by_puzzle
from cluepress.editor.book.words import words_of
from cluepress.editor.form.entries import KindInMix, entry_at
from cluepress.editor.mistakes.listing import messages
from cluepress.editor.open_spec import OpenSpec
from cluepress.kinds.capabilities import ReplacesAnswers, clued_answers
from cluepress.kinds.puzzle import CluedAnswer
from cluepress.kinds.workbench import Json, workbench_of
from cluepress.page.frame import Frame
from cluepress.pipeline.lock.corrections import word_of
from cluepress.pipeline.plan.given import is_given
from cluepress.pipeline.plan.ids import digest
from cluepress.pipeline.plan.orders import Order, order_in
from cluepress.pipeline.summary import Summary
from cluepress.spec.node import Node


def collection(
    opened: OpenSpec, chosen: int | None, whole: list[Frame] | None, summary: Summary
) -> Json:
    """Describe a collection. Without its pages in `whole`, only the chosen puzzle is made."""
    assert opened.plan
    book, total = opened.plan.book, len(opened.orders)
    rules = printer(book.printer) if book and book.printer else None
    remarks = {} if whole is None else remarks_by_puzzle(opened, summary)
    return {
        "outline": _outline(opened, whole, remarks),
        "chosen": chosen,
        "total": total,
        "topic": mode([t for o in opened.orders if (t := getattr(o.spec, "topic", ""))] or [""]),
        "kinds": sorted({order.kind.name for order in opened.orders}),
        "shown": total if whole is not None else min(total, pages.FIRST_PUZZLES),
        "isWhole": whole is not None,
        "isBook": book is not None,
        "isClassSet": opened.is_class_set,
        "isBatch": opened.has_several and book is None,
        "hasNextVolume": can_have_next_volume(opened),
        "isBound": bool(book and not book.loose_sheets),
        "printer": rules.title if rules else "",
        "caution": rules.caution if rules else "",
        "filesVersion": digest(sorted((str(p), str(stamp(p))) for p in opened.report.inputs)),
        "puzzle": None if chosen is None else _puzzle(opened, chosen, remarks),
    }


def can_have_next_volume(opened: OpenSpec) -> bool:
    """Return false for loose sheets that are all the user's own, which would leave it empty."""
    book = opened.plan.book if opened.plan else None
    return book is not None and not (book.loose_sheets and all(map(_is_typed, opened.orders)))


def _is_typed(order: Order) -> bool:
    return is_given(order) and order.row is None  # A table may have rows left for the next volume.


def _outline(opened: OpenSpec, whole: list[Frame] | None, remarks: Remarks) -> list[Json]:
    assert opened.plan
    frames = list(enumerate(whole or (), 1))
    page_of = {number: page for page, frame in reversed(frames) for number in frame.puzzles}
    numbered = enumerate(pages.titles(opened))
    lines: list[Json] = []
    failed = failed_entries(opened) if opened.plan.book and opened.is_yaml else {}
    for item, origin in zip_longest(opened.plan.items, opened.plan.origins):
        if has_failed(item, opened.plan) and (title := failed.pop(origin, None)):
            lines.append({"entry": origin, "title": title, "about": "cannot be used"})
        elif isinstance(item, SectionSpec):
            lines.append({"section": item.section})
        elif order := order_in(item):
            index, title = next(numbered)
            made = None if whole is None else opened.made(index)
            said = {d.severity for d in remarks.get(order, ())}
            caption = workbench_of(order.kind).caption(order.spec, made and made.puzzle)
            lines.append(
                {
                    "index": index,
                    "id": order.id,
                    "title": title,
                    "about": caption.replace("*", ""),
                    "lines": _lines(order.node, str(opened.path)),
                    "page": page_of.get(index + 1),
                    "fault": next((s for s in ("error", "warning") if s in said), ""),
                }
            )
    return lines


def _lines(node: Node, file: str) -> list[int]:
    """Return the numbers of the lines of `file` on which a puzzle's keys stand."""
    return sorted({place.line for place in places_in(node) if place.file == file and place.line})


def _puzzle(opened: OpenSpec, index: int, remarks: Remarks) -> Json:
    assert opened.maker and opened.plan
    order, made = opened.orders[index], opened.made(index)
    context = opened.maker.context(order)
    has_own_rows = made.puzzle and not opened.is_class_set  # A set's are in its kind's workbench.
    answers = clued_answers(order.kind, made.puzzle, order.spec, context) if has_own_rows else []
    said = remarks.get(order) or opened.maker.report_on(order).diagnostics
    pairs = zip(map(order_in, opened.plan.items), opened.plan.origins, strict=False)
    origins = {other: origin for other, origin in pairs if other}
    entry = (origins[order],) if order in origins else ()
    alike = [other for other, origin in origins.items() if (origin,) == entry]
    is_editable = opened.plan.book and opened.is_yaml
    if is_editable and isinstance(entry_at(opened.data(), entry, order.kind.name), KindInMix):
        alike = [other for other in alike if other.kind is order.kind]
    is_changed_alone = is_editable and alike[1:] and PuzzleList(opened).can_set_apart(*entry)
    return {
        "id": order.id,
        "item": opened.plan.items.index(order) if is_changed_alone else None,
        "entry": entry,
        "kind": order.kind.name,
        "changedTogether": 1 if is_changed_alone else len(alike),
        "implied": values_in_force(order),
        "passage": made.puzzle.passage if made.puzzle else "",
        "canRedo": bool(made.puzzle) and order.kind.is_generated(order.spec),
        "canHaveVersions": can_have_versions(opened, order),
        "canReplace": isinstance(order.kind, ReplacesAnswers),
        "title": order.spec.title,
        "subject": made.puzzle.subject if made.puzzle else "",
        "answers": _rows(order, answers, words_of(order, made.puzzle) if opened.plan.book else []),
        "remarks": messages((d for d in said if d.severity != "note"), opened),
    }


def values_in_force(order: Order) -> dict[str, str]:
    """Return what the puzzle's menus come to, whether by its own keys, its book's or none."""
    given = {name: getattr(order.spec, name) for name in order.spec.model_fields_set}
    values = [*order.spec.implied_values().items(), *given.items()]
    return {name: value for name, value in values if value and isinstance(value, str)}


def _rows(order: Order, answers: list[CluedAnswer], words: list[WordSpec]) -> list[Json]:
    """Return a row for each answer. One that can be changed has its `word`, as it was typed."""
    if not answers:
        # They are not sorted, or a word that is changed would move from under the cursor.
        return [CluedAnswer("", w.answer, "")._asdict() | {"word": w.answer} for w in words]
    typed = {word_of(word.answer, order.spec): word.answer for word in words}
    return [a._asdict() | {"word": typed.get(word_of(a.answer, order.spec))} for a in answers]
