"""Carry out the buttons that add, move, retitle and remove a book's puzzles and sections."""

from cluepress.book.spec import SectionSpec
from cluepress.core.diagnostics import CluepressError, fault
from cluepress.core.wording import counted, some
from cluepress.core.writing import write_files
from cluepress.editor.actions import Reply
from cluepress.editor.book.good_rows import GoodRows
from cluepress.editor.book.handling import (
    Details,
    arranged,
    asking,
    index_of,
    new_errors,
    with_lines,
)
from cluepress.editor.book.lines import (
    ListItem,
    PuzzleList,
    can_have_versions,
    failed_entries,
    has_failed,
    set_apart,
)
from cluepress.editor.book.new_entries import entries_for
from cluepress.editor.book.revising import revision_of
from cluepress.editor.form import entries, shared_lists
from cluepress.editor.form.entries import stale
from cluepress.editor.mistakes.listing import warnings_about
from cluepress.editor.open_spec import OpenSpec
from cluepress.kinds.workbench import Action, confirming
from cluepress.pipeline.lock.lock import changed_locks
from cluepress.pipeline.plan.orders import Order
from cluepress.spec.editing import value_of

_VERSIONS = ("2", "3", "4", "5", "6")
# A button that confirms an action is labelled by what the user asked for.
_ASKED_FOR = {
    "move": "Move the puzzle",
    "remove": "Remove the puzzle",
    "remove_failed": "Remove it",
    "rename_section": "Rename the section",
    "remove_section": "Remove it",
    "set_title": "Change the title",
}


def set_title(action: Action, details: Details, opened: OpenSpec) -> Reply:
    index, lines = index_of(opened, details.id), PuzzleList(opened)
    title, order = " ".join(action.value.split()), opened.orders[index]
    revision_of(opened).check_clue(index + 1, title)
    items = [lines.titled(item, title) if item.order is order else item for item in lines.items]
    return _relist(action, details, opened, lines, items, Reply("", ""))


def set_versions(action: Action, details: Details, opened: OpenSpec) -> Reply:
    """Make a class set of one sheet, or ask how many versions it is to have."""
    assert opened.plan
    order = opened.orders[index_of(opened, details.id)]
    if not can_have_versions(opened, order):
        raise stale()
    if action.value not in _VERSIONS:
        ways = [action.model_copy(update={"value": count}) for count in _VERSIONS]
        question = (
            "How many versions of this sheet? They have the same answers, arranged differently. "
            "Change… can set a larger number afterwards."
        )
        return asking(question, [confirming(way, f"{way.value} versions") for way in ways])
    text, entry = set_apart(opened, opened.plan.items.index(order))
    opened.unwritten_locks.append(arranged(opened, opened.orders))
    return Reply(entries.changed(text, (entry,), "count", action.value)["text"], "")


def _moved(items: list[ListItem], item: ListItem, where: str) -> list[ListItem]:
    """Move an item `up` or `down` one step, which may pass a section's title, or to a number."""
    at, puzzles = items.index(item), [n for n, other in enumerate(items) if other.order]
    if where in ("up", "down"):
        to = max(0, at + (1 if where == "down" else -1))
    elif where.isdecimal() and len(where) < 6 and 1 <= int(where) <= len(puzzles):
        to = puzzles[int(where) - 1]
    else:
        raise fault(f"The book has {counted(len(puzzles), 'puzzle')}.", "Give one's number.")
    rest = [other for other in items if other is not item]
    return [*rest[:to], item, *rest[to:]]


def rearrange(action: Action, details: Details, opened: OpenSpec) -> Reply:
    index, lines = index_of(opened, details.id), PuzzleList(opened)
    item = next(item for item in lines.items if item.order is opened.orders[index])
    if action.name == "move":
        items = _moved(lines.items, item, action.value)
    else:
        items = [other for other in lines.items if other is not item]
    orders = _orders_of(items)
    done = Reply("", f"Removed puzzle {index + 1}.", chosen=min(index, len(orders) - 1))
    if item.order in orders:
        done = Reply("", "", chosen=orders.index(item.order))
    return _relist(action, details, opened, lines, items, done)


def remove_failed(action: Action, details: Details, opened: OpenSpec) -> Reply:
    """Remove what cannot be read of one entry, such as a spreadsheet that is missing."""
    assert opened.plan
    if failed_entries(opened).get(action.row) != action.word:
        raise stale()
    plan, lines = opened.plan, PuzzleList(opened)
    items = [i for i in lines.items if i.origin != action.row or not has_failed(i.planned, plan)]
    return _relist(action, details, opened, lines, items, Reply("", f"Removed “{action.word}”."))


def change_section(action: Action, details: Details, opened: OpenSpec) -> Reply:
    lines = PuzzleList(opened)
    items = lines.items
    starts = [n for n, item in enumerate(items) if isinstance(item.planned, SectionSpec)]
    section = items[starts[details.heading]].planned if 0 <= details.heading < len(starts) else None
    if not isinstance(section, SectionSpec) or section.section != action.word:
        raise stale()
    start, end = [*starts, len(items)][details.heading : details.heading + 2]
    if action.name == "rename_section":
        if not (title := " ".join(action.value.split())):
            raise fault("A section needs a title.", "Type one, or remove the heading.")
        items = [*items[:start], lines.retitled(items[start], title), *items[start + 1 :]]
        return _relist(action, details, opened, lines, items, Reply("", ""))
    items = [*items[:start], *items[end if details.with_puzzles else start + 1 :]]
    gone = len(opened.orders) - len(_orders_of(items))
    message = f"Removed “{section.section}”" + (f" and {counted(gone, 'puzzle')}." if gone else ".")
    return _relist(action, details, opened, lines, items, Reply("", message))


def _orders_of(items: list[ListItem]) -> list[Order]:
    return [item.order for item in items if item.order]


def _relist(
    action: Action,
    details: Details,
    opened: OpenSpec,
    lines: PuzzleList,
    items: list[ListItem],
    done: Reply,
) -> Reply:
    """Make the book list these items and return `done`, unless the user must first be asked."""
    if not (orders := _orders_of(items)):
        raise fault("A book needs at least one puzzle.", "Add another first.")
    after = opened.with_text(with_lines(opened, lines.written(items)))
    in_sets = [[order.in_set for order in listed] for listed in (orders, after.orders)]
    parts_a_set = action.name == "move" and in_sets[0] != in_sets[1]
    # A request stays the same when the levels of a rising difficulty shift.
    asked = [[order.request.recipe for order in listed] for listed in (orders, after.orders)]
    if parts_a_set or asked[0] != asked[1]:
        message = "That would part a class set, or boards that share one list of words."
        raise fault(
            message, "Give a number before or after them, or move their line in the Text tab."
        )
    if lines.copied_from and not details.copies_rows:
        return _ask_to_copy(action, opened, lines)
    moved = opened.orders[index_of(opened, details.id)] if action.name == "move" else None
    opened.unwritten_locks.append(arranged(opened, orders, moved, removes=True))
    return done._replace(text=with_lines(opened, lines.written(items)))


def _ask_to_copy(action: Action, opened: OpenSpec, lines: PuzzleList) -> Reply:
    """Ask whether to copy a file's puzzles into the book, and repeat the warnings about it."""
    files = some(sorted(lines.copied_from))
    question = (
        f"This comes from {files}, which stays as it is. "
        "The book will have its own copy of those puzzles, and no longer read that file."
    )
    warnings = warnings_about(lines.copied_from, opened)
    label = _ASKED_FOR[action.name]
    return asking(question, [confirming(action, label, *warnings, copies_rows=True)])


def add(action: Action, details: Details, opened: OpenSpec) -> Reply:
    """Add puzzles at the end, or after the chosen one."""
    assert opened.plan
    new = entries_for(details, action.value, opened.path)
    is_loose = opened.plan.book and opened.plan.book.loose_sheets
    if is_loose and details.key in ("topic", "bible", "words") and not details.replaces:
        new = [shared_lists.like_the_rest(entry, opened.data()) for entry in new]
    anchor = index_of(opened, details.after) if details.after and not details.replaces else None
    if details.replaces and not (details.is_agreed or details.copies_rows):
        locked = opened.plan.lock.puzzles if opened.plan.lock else {}
        if own := sum(locked[o.id].is_revised for o in opened.orders if o.id in locked):
            choice = confirming(
                action, "Replace them all", "Undo brings them back.", is_agreed=True
            )
            return asking(f"This removes {counted(own, 'puzzle')} that you corrected.", [choice])
    kept = [] if details.replaces else list(value_of(opened.data(), "puzzles") or [])
    head = [*kept, *([{"section": title}] if (title := " ".join(details.section.split())) else [])]
    # The new puzzles keep clear of the old, so those are locked first.
    with changed_locks([arranged(opened, [] if details.replaces else opened.orders)]) as changed:
        write_files(changed)
    after, remark = opened.with_text(with_lines(opened, [*head, *new])), ""
    old = 0 if details.replaces else len(opened.orders)
    errors = new_errors(opened, after)
    if (
        details.key == "from"
        and after.plan
        and (errors or details.copies_rows or details.is_pasted)
    ):
        good = GoodRows(after, len(head), action.value, errors)
        if not good.items or (errors and not details.copies_rows):
            raise good.refusal(action)
        after = opened.with_text(with_lines(opened, [*head, *good.written()]))
        errors, remark = new_errors(opened, after), good.left_out()
    if errors:
        raise CluepressError(errors)
    text, orders = after.text, after.orders
    if anchor is not None:
        text, orders = _placed_after(anchor, after, len(kept))
    opened.unwritten_locks.append(arranged(after, orders))
    if details.replaces:
        return Reply(text, f"The book now has {counted(len(orders), 'puzzle')}.{remark}", chosen=0)
    added = counted(len(orders) - old, "puzzle")
    return Reply(text, f"Added {added}.{remark}", chosen=orders.index(after.orders[old]))


def _placed_after(index: int, book: OpenSpec, first_new: int) -> tuple[str, list[Order]]:
    """Return the text and orders with the entries from `first_new` on moved to follow a puzzle.

    If its own entry is a file or a class set, which would be parted, they follow all of that.
    """
    lines, order = PuzzleList(book), book.orders[index]
    old = [item for item in lines.items if item.origin < first_new]
    at, origin = next((n, item.origin) for n, item in enumerate(old, 1) if item.order is order)
    if not lines.can_split(origin):
        at = sum(item.origin <= origin for item in old)
    items = [*old[:at], *lines.items[len(old) :], *old[at:]]
    return with_lines(book, lines.written(items)), _orders_of(items)
