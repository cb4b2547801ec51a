"""Carry out a book's buttons. Each goes through the lock, so that no other puzzle changes."""

from dataclasses import replace
from typing import Any

from cluepress.book.spec import SectionSpec
from cluepress.core.diagnostics import CluepressError, Diagnostic, Report, fault
from cluepress.core.wording import counted, some
from cluepress.core.writing import write_files
from cluepress.editor.actions import Reply
from cluepress.editor.book import whole
from cluepress.editor.book.clues import lock_with_clue, with_listed_clue
from cluepress.editor.book.good_rows import GoodRows
from cluepress.editor.book.lines import ListItem, PuzzleList, failed_entries, has_failed, set_apart
from cluepress.editor.book.new_entries import Wanted, entries_for
from cluepress.editor.book.passages import with_old_credit
from cluepress.editor.book.words import WordChange
from cluepress.editor.form import entries, sheets
from cluepress.editor.form.entries import stale
from cluepress.editor.mistakes.listing import messages, warnings_about
from cluepress.editor.open_spec import OpenSpec
from cluepress.editor.saving.store import Store
from cluepress.export.options import Options
from cluepress.kinds.puzzle import CluedAnswer
from cluepress.kinds.workbench import Action, Choice, confirming, unusable, with_setting
from cluepress.pipeline.lock.corrections import DROP
from cluepress.pipeline.lock.lock import Lock, changed_locks
from cluepress.pipeline.make.documents import fill_lock
from cluepress.pipeline.plan.expand import PASSED_DOWN
from cluepress.pipeline.plan.orders import Order
from cluepress.pipeline.revision import Revision
from cluepress.pipeline.run import Run
from cluepress.spec.editing import value_of, with_key, without_keys

_WAYS_OFFERED = 5
# A button that confirms an action is labelled by what the user asked for.
_ASKED_FOR = {
    "move": "Move the puzzle",
    "remove": "Remove the puzzle",
    "remove_failed": "Remove it",
    "rename_section": "Rename the section",
    "remove_section": "Remove it",
    "set_title": "Change the title",
}


class _Details(Wanted):
    id: str = ""  # This is the puzzle's id.
    index: int = 0  # This is its place, which stands for the id in a file that is not a book.
    label: str = ""  # This is the answer's label.
    passed_over: list[str] | None = None  # These words were offered above the chosen one.
    copies_rows: bool = False  # The user has agreed to copy rows into the book.
    heading: int = 0  # This is the section's index.
    with_puzzles: bool = False  # The section's puzzles are removed with it.
    is_pasted: bool = False  # The rows to add have no file of their own, so the book takes them in.
    after: str = ""  # The added puzzles follow the one with this id, or else go at the end.
    section: str = ""  # The added puzzles go in a new section with this title.
    is_agreed: bool = False  # The user has agreed to what was asked, such as losing corrections.
    replaces: bool = False  # The added puzzles replace all that the book has.
    entry: int = 0  # This is the index in `puzzles` of the entry whose box is changed.
    item: int | None = None  # This item of the book is changed alone, in place of an `entry`.
    kind: str = ""  # Of a `mix`, only the puzzles of this kind are meant.
    keys: dict[str, Any] | None = None  # The user has chosen these keys for the entry.


def perform(action: Action, opened: OpenSpec, store: Store, run: str) -> Reply:
    """Carry out a button, and save the text and the lock that it leaves."""
    if not opened.plan:
        raise unusable()
    is_book = opened.plan.book is not None
    if not is_book and action.name not in ("make_book", "set_clue"):
        raise fault("This works only in a book.", "List this file under a book's `puzzles`.")
    text, was_locked = opened.text, opened.plan.lock is not None
    if is_book and not was_locked:
        opened = opened.with_text(opened.text_with(with_setting(opened.data(), "lock", "true")))
    before = store.begin(text)
    try:
        reply = _handled(action, opened)
        if reply.choices:
            store.follow(before)
            return reply._replace(text=text)
        saved = store.finish(before, reply.text, opened.unwritten_locks, run)
    except BaseException:
        store.follow(before)
        raise
    note = f"\nThe puzzles are now kept in {store.lock_path.name}. Keep the two files together."
    message = reply.message if was_locked or not is_book else (reply.message + note).strip()
    return reply._replace(message=message, saved=saved)


def _handled(action: Action, opened: OpenSpec) -> Reply:
    """Run an action's handler. If it would lose corrections, ask the user instead."""
    try:
        return _HANDLERS[action.name](action, action.details_as(_Details), opened)
    except CluepressError as error:
        is_loss = all(DROP in d._remedies for d in error.diagnostics)
        if action.name not in ("redo", "refit") or not is_loss:
            raise
        question = "\n".join(d.message for d in error.diagnostics)
        return _asking(question, [confirming(action, DROP.label, is_agreed=True)])


def _asking(question: str, choices: list[Choice]) -> Reply:
    return Reply("", question, [choice.model_dump() for choice in choices])


def _index_of(opened: OpenSpec, id: str) -> int:
    for index, order in enumerate(opened.orders):
        if order.id == id:
            return index
    raise stale()


def _revision(
    opened: OpenSpec, drops_corrections: bool = False, needs_lock: bool = True
) -> Revision:
    assert opened.plan
    run = Run(Options(jobs=None), opened.report, opened.task.show_count, cache=opened.cache)
    return Revision(run, replace(opened.plan, drops_corrections=drops_corrections), needs_lock)


def _refit(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    revision = _revision(opened, details.is_agreed)
    numbers, failures = revision.overflowing(), Report()
    for done, number in enumerate(numbers, 1):
        with failures.catching():  # The user must see every loss before agreeing to any.
            revision.refit(number)
        opened.task.show_count(done, len(numbers))
    failures.raise_errors()
    return _saved(action, revision, opened)


def _revise(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    number = _index_of(opened, details.id) + 1
    revision = _revision(opened, details.is_agreed)
    opened.task.show("Working…")
    if action.name == "redo":
        revision.redo(number)
    else:
        answers = revision.clued_answers(number)
        clued = next(
            (a for a in answers if (a.label, a.answer) == (details.label, action.word)), None
        )
        if clued is None:
            raise fault("The answers have changed since that was shown.", "Try it again.")
        if action.name == "replace_answer":
            if details.passed_over is None:
                return _replacements(action, revision, number, clued, opened)
            revision.replace_answers(number, [clued.label], details.passed_over)
        elif clue := " ".join(action.value.split()):
            revision.check_clue(number, clue)
            revision.set_clue(number, clued, clue)
        else:
            raise fault("A clue cannot be empty.", "Write one, or replace the answer.")
    return _saved(action, revision, opened)


def _set_clue(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    """Change a clue in the user's own list if that has the word, and otherwise in the lock."""
    assert opened.plan
    is_book, clue = opened.plan.book is not None, " ".join(action.value.split())
    # Without a lock a puzzle's id changes with its clues, so it is known by its place.
    index = _index_of(opened, details.id) if is_book else details.index
    if index not in range(len(opened.orders)):
        raise stale()
    order = opened.orders[index]
    data = with_listed_clue(opened, order, action.word, clue) if clue else None
    if data and not is_book:
        _revision(opened, needs_lock=False).check_clue(index + 1, clue)
        return Reply(opened.text_with(data), "")
    if not is_book:
        book = _as_book(opened)
        done = _revise(action, details.model_copy(update={"id": book.orders[index].id}), book)
        return done._replace(message=f"These puzzles are kept now.\n{done.message}".strip())
    done = _revise(action, details, opened)
    if data is None:
        return done
    after = opened.with_text(opened.text_with(data))
    opened.unwritten_locks.append(
        lock_with_clue(opened.with_text(opened.text), after, action.word, clue)
    )
    return done._replace(text=after.text)


def _set_word(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    """Change a word, or remove it if the new one is empty."""
    change = WordChange(opened, _index_of(opened, details.id), action)
    revision, text = _revision(opened), opened.text
    revision.check_clue(change.sharing[0] + 1, action.value)
    opened.task.show("Working…")
    changed = {index: words for index in change.sharing if (words := change.words(index))}
    if change.question:
        return _asking(*change.question)
    if any(map(change.is_in_text, changed)):
        text = _with_lines(opened, change.entries())
        # A refusal must come before the lock is touched. No clue is lost, as each is moved below.
        errors = _new_errors(opened, opened.with_text(text))
        if errors := [d for d in errors if DROP not in d._remedies]:
            raise CluepressError(errors)
    for index, words in changed.items():
        if not change.is_in_text(index) and index + 1 in revision.originals:
            revision.set_words(index + 1, words)
    assert revision.plan.lock
    change.move_corrections(revision.plan.lock)
    said = _saved(action, revision, opened).message
    if text != opened.text:
        after = opened.with_text(text)
        opened.unwritten_locks.append(_arranged(after, after.orders))
    done = f"“{change.old}” is now “{change.new}”" if change.new else f"Removed “{change.old}”"
    where = f", in the {len(changed)} puzzles that share the list." if len(changed) > 1 else "."
    return Reply(text, f"{done}{where}\n{said}".strip())


def _set_title(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    index, lines = _index_of(opened, details.id), PuzzleList(opened)
    title, order = " ".join(action.value.split()), opened.orders[index]
    _revision(opened).check_clue(index + 1, title)
    items = [lines.titled(item, title) if item.order is order else item for item in lines.items]
    return _relist(action, details, opened, lines, items, Reply("", ""))


def _set_box(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    """Set one of a puzzle's own boxes, in an entry of its own if it shared one."""
    assert opened.maker and opened.plan
    text, entry = opened.text, details.entry
    if details.item is not None:
        text, entry = set_apart(opened, details.item)
    reply = entries.changed(text, (entry,), action.word, action.value, details.kind, details.keys)
    if offers := [Choice.model_validate(offer) for offer in reply.get("choices", ())]:
        ways = [
            confirming(action, o.label, *o.lines, keys=o.action.details["keys"]) for o in offers
        ]
        return _asking(reply["message"], ways)
    if reply["text"] == text:
        return Reply(opened.text, "")
    if action.word == "quote" and details.index in range(len(opened.orders)):
        old = opened.made(details.index).puzzle
        reply["text"] = with_old_credit(reply["text"], entry, details.kind, old)
    # With the others locked as they stand, this puzzle cannot be mistaken for one of them.
    others = (i.order for i in PuzzleList(opened).items if i.origin != entry)
    if text != opened.text or not all(map(opened.maker.is_stored, filter(None, others))):
        opened.unwritten_locks.append(_arranged(opened, opened.orders))
    return Reply(reply["text"], "")


def _saved(action: Action, revision: Revision, opened: OpenSpec) -> Reply:
    opened.task.check()
    revision.save()
    warnings = messages((d for d in revision.report.diagnostics if d.severity == "warning"), opened)
    changes = [] if action.name == "set_clue" else revision.changes  # Typing needs no echo.
    return Reply(opened.text, "\n".join([*changes, *warnings]).replace("*", ""))


def _replacements(
    action: Action, revision: Revision, number: int, clued: CluedAnswer, opened: OpenSpec
) -> Reply:
    """Offer replacements for an answer. Each records those above it, to be found again."""
    before, choices, words = revision.clued_answers(number), list[Choice](), list[str]()
    while len(choices) < _WAYS_OFFERED:
        opened.task.check()
        try:
            after = revision.answers_without(number, [clued.label], words)
        except CluepressError:
            if not choices:
                raise
            break
        new = after[before.index(clued)]
        lines = [
            f"{old.label}: {old.answer} becomes {other.answer}"
            for old, other in zip(before, after, strict=True)
            if other is not new and old.answer != other.answer
        ]
        choices.append(confirming(action, f"{new.answer}: {new.clue}", *lines, passed_over=words))
        words = [*words, new.answer]
    return _asking(f"Replace {clued.answer} with:", choices)


def _arranged(
    opened: OpenSpec, orders: list[Order], moved: Order | None = None, removes: bool = False
) -> Lock:
    """Return the lock, unwritten, with these puzzles in order. Others wait, unless it `removes`."""
    assert opened.maker and opened.plan and opened.plan.lock
    whole.made(opened)
    fill_lock(opened.maker)
    lock = opened.plan.lock
    before = set(lock.printed())
    lock.arrange(ids := [order.id for order in orders if order.id in before])
    for id in before.difference(ids) if removes else ():
        lock.update(id, status="removed")
    if moved and moved.id in before:
        lock.update(moved.id, moved=True)
    opened.task.check()
    return lock


def _lock_puzzles(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    opened.unwritten_locks.append(_arranged(opened, opened.orders))
    opened.report.raise_errors()
    return Reply(opened.text, "")


def _make_book(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    """Make a file of several puzzles into a book of loose sheets, whose lock keeps each one."""
    if opened.kind_name == "book":
        raise stale()
    if opened.report.errors:
        raise unusable()
    if not details.is_agreed:
        lines = (
            "They print as they do now, and you can change each one by itself.",
            "Their title and words stay in the form, to change for them all.",
        )
        choice = confirming(action, "Keep them", *lines, is_agreed=True)
        return _asking("Keep these puzzles, as a book of loose sheets?", [choice])
    after = _as_book(opened)
    opened.unwritten_locks.append(_arranged(after, after.orders))
    return Reply(after.text, "Choose a puzzle in the list to change it.")


def _as_book(opened: OpenSpec) -> OpenSpec:
    data = opened.data()
    shared = {name: value for name in ("version", *PASSED_DOWN) if (value := value_of(data, name))}
    book = {"kind": "book", "loose_sheets": "true", "lock": "true", **shared}
    after = opened.with_text(opened.text_with(book | {"puzzles": [without_keys(data, *shared)]}))
    after.report.raise_errors()
    return after


def _with_lines(opened: OpenSpec, lines: list[Any]) -> str:
    return opened.text_with(with_key(opened.data(), "puzzles", lines))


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


def _rearrange(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    index, lines = _index_of(opened, details.id), PuzzleList(opened)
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


def _remove_failed(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    """Remove what cannot be read of one entry, such as a spreadsheet that is missing."""
    assert opened.plan
    if failed_entries(opened).get(action.row) != action.word:
        raise stale()
    plan, lines = opened.plan, PuzzleList(opened)
    items = [i for i in lines.items if i.origin != action.row or not has_failed(i.planned, plan)]
    return _relist(action, details, opened, lines, items, Reply("", f"Removed “{action.word}”."))


def _change_section(action: Action, details: _Details, opened: OpenSpec) -> Reply:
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
    details: _Details,
    opened: OpenSpec,
    lines: PuzzleList,
    items: list[ListItem],
    done: Reply,
) -> Reply:
    """Make the book list these items and return `done`, unless the user must first be asked."""
    if not (orders := _orders_of(items)):
        raise fault("A book needs at least one puzzle.", "Add another first.")
    after = opened.with_text(_with_lines(opened, lines.written(items)))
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
    moved = opened.orders[_index_of(opened, details.id)] if action.name == "move" else None
    opened.unwritten_locks.append(_arranged(opened, orders, moved, removes=True))
    return done._replace(text=_with_lines(opened, lines.written(items)))


def _ask_to_copy(action: Action, opened: OpenSpec, lines: PuzzleList) -> Reply:
    """Ask whether to copy a file's puzzles into the book, and repeat the warnings about it."""
    files = some(sorted(lines.copied_from))
    question = (
        f"This comes from {files}, which stays as it is. "
        "The book will have its own copy of those puzzles, and no longer read that file."
    )
    warnings = warnings_about(lines.copied_from, opened)
    label = _ASKED_FOR[action.name]
    return _asking(question, [confirming(action, label, *warnings, copies_rows=True)])


def _add(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    """Add puzzles at the end, or after the chosen one."""
    assert opened.plan
    new = entries_for(details, action.value, opened.path)
    is_loose = opened.plan.book and opened.plan.book.loose_sheets
    if is_loose and details.key in ("topic", "bible", "words") and not details.replaces:
        new = [sheets.like_the_rest(entry, opened.data()) for entry in new]
    anchor = _index_of(opened, details.after) if details.after and not details.replaces else None
    if details.replaces and not (details.is_agreed or details.copies_rows):
        locked = opened.plan.lock.puzzles if opened.plan.lock else {}
        if own := sum(locked[o.id].is_revised for o in opened.orders if o.id in locked):
            choice = confirming(
                action, "Replace them all", "Undo brings them back.", is_agreed=True
            )
            return _asking(f"This removes {counted(own, 'puzzle')} that you corrected.", [choice])
    kept = [] if details.replaces else list(value_of(opened.data(), "puzzles") or [])
    head = [*kept, *([{"section": title}] if (title := " ".join(details.section.split())) else [])]
    # The new puzzles keep clear of the old, so those are locked first.
    with changed_locks([_arranged(opened, [] if details.replaces else opened.orders)]) as changed:
        write_files(changed)
    after, remark = opened.with_text(_with_lines(opened, [*head, *new])), ""
    old = 0 if details.replaces else len(opened.orders)
    errors = _new_errors(opened, after)
    if (
        details.key == "from"
        and after.plan
        and (errors or details.copies_rows or details.is_pasted)
    ):
        good = GoodRows(after, len(head), action.value, errors)
        if not good.items or (errors and not details.copies_rows):
            raise good.refusal(action)
        after = opened.with_text(_with_lines(opened, [*head, *good.written()]))
        errors, remark = _new_errors(opened, after), good.left_out()
    if errors:
        raise CluepressError(errors)
    text, orders = after.text, after.orders
    if anchor is not None:
        text, orders = _placed_after(anchor, after, len(kept))
    opened.unwritten_locks.append(_arranged(after, orders))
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
    if not lines.can_part(origin):
        at = sum(item.origin <= origin for item in old)
    items = [*old[:at], *lines.items[len(old) :], *old[at:]]
    return _with_lines(book, lines.written(items)), _orders_of(items)


def _new_errors(before: OpenSpec, after: OpenSpec) -> list[Diagnostic]:
    if after.maker:
        whole.made(after)
    known = {d.message for d in before.report.diagnostics}
    return [d for d in after.report.in_order() if d.severity == "error" and d.message not in known]


def _drop_corrections(action: Action, details: _Details, opened: OpenSpec) -> Reply:
    """Make the book without the corrections that its text cannot keep, as the user has agreed."""
    assert opened.plan
    run = Run(Options(jobs=None), progress=opened.task.show_count, cache=opened.cache)
    run.documents([replace(opened.plan, drops_corrections=True)])
    opened.task.check()
    run.write_locks()
    return Reply(opened.text, "Dropped the corrections that no longer fit.")


_HANDLERS = {
    "drop_corrections": _drop_corrections,
    "refit": _refit,
    "add": _add,
    "set_clue": _set_clue,
    "set_word": _set_word,
    "set_title": _set_title,
    "set_box": _set_box,
    "remove_failed": _remove_failed,
    "lock_puzzles": _lock_puzzles,
    "make_book": _make_book,
    **dict.fromkeys(("move", "remove"), _rearrange),
    **dict.fromkeys(("rename_section", "remove_section"), _change_section),
    **dict.fromkeys(("redo", "replace_answer"), _revise),
}
NAMES = tuple(_HANDLERS)
