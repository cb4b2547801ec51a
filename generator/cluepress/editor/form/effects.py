"""See that a choice in the form takes effect, or says why not, and loses no correction unasked."""

from contextlib import suppress

from cluepress.core.diagnostics import CluepressError
from cluepress.core.wording import counted
from cluepress.editor.editor import Editor
from cluepress.kinds.registry import all_kinds
from cluepress.kinds.workbench import Change, Json, offer_to_set, workbench_of
from cluepress.pipeline.lock.lock import Lock


def with_effect(editor: Editor, before: str, field: str, reply: Json) -> Json:
    """Return the reply to a change of `field` in the text `before`, with what must follow it."""
    if reply["choices"] or reply["text"] == before:
        return reply
    if field == "lock" and reply["value"] == "false":
        return reply | _question_about_lock(editor, before)
    if not any(field in workbench_of(kind).making_keys for kind in all_kinds()):
        return reply
    with editor.opening(reply["text"], supersedes=True) as opened:
        if not opened.orders or opened.lists_puzzles:
            return reply
        workbench, data = opened.workbench(0), opened.data()
        change = workbench.take_effect(field, data) if field in workbench.making_keys else None
        if change is None:
            return reply
        if change.choices:
            return reply | _asking(change, before)
        text = reply["text"] if change.data == data else opened.text_with(change.data)
        return reply | {"text": text, "message": change.message or reply["message"]}


def _asking(change: Change, text: str) -> Json:
    choices = [choice.model_dump() for choice in change.choices]
    return {"text": text, "message": change.message, "choices": choices}


def _question_about_lock(editor: Editor, text: str) -> Json:
    corrected = 0
    with suppress(CluepressError):  # A damaged lock is among the book's mistakes already.
        puzzles = Lock(editor.store.lock_path, {}).puzzles.values()
        corrected = sum(p.is_revised or p.moved or p.status == "removed" for p in puzzles)
    if not corrected:
        return {}
    question = (
        f"The book would be made afresh, without your changes to {counted(corrected, 'puzzle')}."
    )
    choice = offer_to_set("Go ahead", {"lock": "false"}, "Ticking the box again brings them back.")
    return _asking(Change({}, question, [choice]), text)
