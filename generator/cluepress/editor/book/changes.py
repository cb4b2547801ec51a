"""Carry out a book's buttons. Each goes through the lock, so that no other puzzle changes."""

from cluepress.core.diagnostics import CluepressError, fault
from cluepress.editor.actions import Reply
from cluepress.editor.book import arranging, revising
from cluepress.editor.book.handling import Details, arranged, as_book, asking
from cluepress.editor.form.entries import stale
from cluepress.editor.open_spec import OpenSpec
from cluepress.editor.saving.store import Store
from cluepress.kinds.workbench import Action, confirming, unusable, with_setting
from cluepress.pipeline.lock.corrections import DROP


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
        return _HANDLERS[action.name](action, action.details_as(Details), opened)
    except CluepressError as error:
        is_loss = all(DROP in d._remedies for d in error.diagnostics)
        if action.name not in ("redo", "refit") or not is_loss:
            raise
        question = "\n".join(d.message for d in error.diagnostics)
        return asking(question, [confirming(action, DROP.label, is_agreed=True)])


def _lock_puzzles(action: Action, details: Details, opened: OpenSpec) -> Reply:
    opened.unwritten_locks.append(arranged(opened, opened.orders))
    opened.report.raise_errors()
    return Reply(opened.text, "")


def _make_book(action: Action, details: Details, opened: OpenSpec) -> Reply:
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
        return asking("Keep these puzzles, as a book of loose sheets?", [choice])
    after = as_book(opened)
    opened.unwritten_locks.append(arranged(after, after.orders))
    return Reply(after.text, "Choose a puzzle in the list to change it.")


_HANDLERS = {
    "drop_corrections": revising.drop_corrections,
    "refit": revising.refit,
    "add": arranging.add,
    "set_clue": revising.set_clue,
    "set_word": revising.set_word,
    "set_title": arranging.set_title,
    "set_versions": arranging.set_versions,
    "set_box": revising.set_box,
    "remove_failed": arranging.remove_failed,
    "lock_puzzles": _lock_puzzles,
    "make_book": _make_book,
    **dict.fromkeys(("move", "remove"), arranging.rearrange),
    **dict.fromkeys(("rename_section", "remove_section"), arranging.change_section),
    **dict.fromkeys(("redo", "replace_answer"), revising.revise),
}
NAMES = tuple(_HANDLERS)
