"""Hold what the handlers of a book's buttons share: the request, and the lock that they leave."""

from typing import Any

from cluepress.core.diagnostics import Diagnostic
from cluepress.editor.actions import Reply
from cluepress.editor.book import whole
from cluepress.editor.book.new_entries import Wanted
from cluepress.editor.form.entries import stale
from cluepress.editor.open_spec import OpenSpec
from cluepress.kinds.workbench import Choice
from cluepress.pipeline.lock.lock import Lock
from cluepress.pipeline.make.documents import fill_lock
from cluepress.pipeline.plan.expand import PASSED_DOWN
from cluepress.pipeline.plan.orders import Order
from cluepress.spec.editing import value_of, with_key, without_keys


class Details(Wanted):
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
    field: str = ""  # This is the name of that box.
    item: int | None = None  # This item of the book is changed alone, in place of an `entry`.
    kind: str = ""  # Of a `mix`, only the puzzles of this kind are meant.
    keys: dict[str, Any] | None = None  # The user has chosen these keys for the entry.


def asking(question: str, choices: list[Choice]) -> Reply:
    return Reply("", question, [choice.model_dump() for choice in choices])


def index_of(opened: OpenSpec, id: str) -> int:
    for index, order in enumerate(opened.orders):
        if order.id == id:
            return index
    raise stale()


def arranged(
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


def as_book(opened: OpenSpec) -> OpenSpec:
    data = opened.data()
    shared = {name: value for name in ("version", *PASSED_DOWN) if (value := value_of(data, name))}
    book = {"kind": "book", "loose_sheets": "true", "lock": "true", **shared}
    after = opened.with_text(opened.text_with(book | {"puzzles": [without_keys(data, *shared)]}))
    after.report.raise_errors()
    return after


def with_lines(opened: OpenSpec, lines: list[Any]) -> str:
    return opened.text_with(with_key(opened.data(), "puzzles", lines))


def new_errors(before: OpenSpec, after: OpenSpec) -> list[Diagnostic]:
    if after.maker:
        whole.made(after)
    known = {d.message for d in before.report.diagnostics}
    return [d for d in after.report.in_order() if d.severity == "error" and d.message not in known]
