"""Carry out the buttons that change one of a book's puzzles."""

from dataclasses import replace

from cluepress.core.diagnostics import CluepressError, Report, fault
from cluepress.editor.actions import Reply
from cluepress.editor.book.clues import lock_with_clue, with_listed_clue
from cluepress.editor.book.handling import (
    Details,
    arranged,
    as_book,
    asking,
    index_of,
    new_errors,
    with_lines,
)
from cluepress.editor.book.lines import PuzzleList, set_apart
from cluepress.editor.book.passages import with_old_credit
from cluepress.editor.book.words import WordChange
from cluepress.editor.form import entries
from cluepress.editor.form.entries import stale
from cluepress.editor.form.shared_lists import REARRANGED
from cluepress.editor.mistakes.listing import messages
from cluepress.editor.open_spec import OpenSpec
from cluepress.export.options import Options
from cluepress.kinds.puzzle import CluedAnswer
from cluepress.kinds.workbench import Action, Choice, confirming
from cluepress.pipeline.lock.corrections import DROP
from cluepress.pipeline.revision import Revision
from cluepress.pipeline.run import Run

_WAYS_OFFERED = 5


def revision_of(
    opened: OpenSpec, drops_corrections: bool = False, needs_lock: bool = True
) -> Revision:
    assert opened.plan
    run = Run(Options(jobs=None), opened.report, opened.task.show_count, cache=opened.cache)
    return Revision(run, replace(opened.plan, drops_corrections=drops_corrections), needs_lock)


def refit(action: Action, details: Details, opened: OpenSpec) -> Reply:
    revision = revision_of(opened, details.is_agreed)
    numbers, failures = revision.overflowing(), Report()
    for done, number in enumerate(numbers, 1):
        with failures.catching():  # The user must see every loss before agreeing to any.
            revision.refit(number)
        opened.task.show_count(done, len(numbers))
    failures.raise_errors()
    return _saved(action, revision, opened)


def revise(action: Action, details: Details, opened: OpenSpec) -> Reply:
    number = index_of(opened, details.id) + 1
    revision = revision_of(opened, details.is_agreed)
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


def set_clue(action: Action, details: Details, opened: OpenSpec) -> Reply:
    """Change a clue in the user's own list if that has the word, and otherwise in the lock."""
    assert opened.plan
    is_book, clue = opened.plan.book is not None, " ".join(action.value.split())
    # Without a lock a puzzle's id changes with its clues, so it is known by its place.
    index = index_of(opened, details.id) if is_book else details.index
    if index not in range(len(opened.orders)):
        raise stale()
    order = opened.orders[index]
    data = with_listed_clue(opened, order, action.word, clue) if clue else None
    if data and not is_book:
        revision_of(opened, needs_lock=False).check_clue(index + 1, clue)
        return Reply(opened.text_with(data), "")
    if not is_book:
        book = as_book(opened)
        done = revise(action, details.model_copy(update={"id": book.orders[index].id}), book)
        return done._replace(message=f"These puzzles are kept now.\n{done.message}".strip())
    done = revise(action, details, opened)
    if data is None:
        return done
    after = opened.with_text(opened.text_with(data))
    opened.unwritten_locks.append(
        lock_with_clue(opened.with_text(opened.text), after, action.word, clue)
    )
    return done._replace(text=after.text)


def set_word(action: Action, details: Details, opened: OpenSpec) -> Reply:
    """Change a word, or remove it if the new one is empty."""
    change = WordChange(opened, index_of(opened, details.id), action)
    revision, text = revision_of(opened), opened.text
    revision.check_clue(change.sharing[0] + 1, action.value)
    opened.task.show("Working…")
    changed = {index: words for index in change.sharing if (words := change.words(index))}
    if change.question:
        return asking(*change.question)
    if any(map(change.is_in_text, changed)):
        text = with_lines(opened, change.entries())
        # A refusal must come before the lock is touched. No clue is lost, as each is moved below.
        errors = new_errors(opened, opened.with_text(text))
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
        opened.unwritten_locks.append(arranged(after, after.orders))
    done = f"“{change.old}” is now “{change.new}”" if change.new else f"Removed “{change.old}”"
    where = f", in the {len(changed)} puzzles that share the list." if len(changed) > 1 else "."
    return Reply(text, f"{done}{where} {REARRANGED}\n{said}".strip())


def set_box(action: Action, details: Details, opened: OpenSpec) -> Reply:
    """Set one of a puzzle's own boxes, in an entry of its own if it shared one."""
    assert opened.maker and opened.plan
    text, entry = opened.text, details.entry
    if details.item is not None:
        text, entry = set_apart(opened, details.item)
    reply = entries.changed(text, (entry,), details.field, action.value, details.kind, details.keys)
    if offers := [Choice.model_validate(offer) for offer in reply.get("choices", ())]:
        ways = [
            confirming(action, o.label, *o.lines, keys=o.action.details["keys"]) for o in offers
        ]
        return asking(reply["message"], ways)
    if reply["text"] == text:
        return Reply(opened.text, "")
    if details.field == "quote" and details.index in range(len(opened.orders)):
        old = opened.made(details.index).puzzle
        reply["text"] = with_old_credit(reply["text"], entry, details.kind, old)
    # With the others locked as they stand, this puzzle cannot be mistaken for one of them.
    others = (i.order for i in PuzzleList(opened).items if i.origin != entry)
    if text != opened.text or not all(map(opened.maker.is_stored, filter(None, others))):
        opened.unwritten_locks.append(arranged(opened, opened.orders))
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
    return asking(f"Replace {clued.answer} with:", choices)


def drop_corrections(action: Action, details: Details, opened: OpenSpec) -> Reply:
    """Make the book without the corrections that its text cannot keep, as the user has agreed."""
    assert opened.plan
    run = Run(Options(jobs=None), progress=opened.task.show_count, cache=opened.cache)
    run.documents([replace(opened.plan, drops_corrections=True)])
    opened.task.check()
    run.write_locks()
    return Reply(opened.text, "Dropped the corrections that no longer fit.")
