"""Rearrange a book's `puzzles` one puzzle at a time, although one entry may ask for many."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, groupby, islice
from pathlib import Path
from typing import Any, NamedTuple

from cluepress.book.spec import SectionSpec
from cluepress.core.diagnostics import fault
from cluepress.core.paths import exists, real
from cluepress.editor.form.entries import is_mix, stale
from cluepress.editor.open_spec import OpenSpec
from cluepress.kinds.capabilities import HasVersions
from cluepress.kinds.registry import all_kinds
from cluepress.kinds.workbench import with_settings
from cluepress.pipeline.plan.orders import Failure, Item, Order, Plan, order_in
from cluepress.spec.editing import Data, value_of, with_key, without_keys
from cluepress.spec.model import Role
from cluepress.spec.node import Node, key_name


class ListItem(NamedTuple):
    """An item is one section or one puzzle of the book."""

    planned: Item
    origin: int  # This is the index of its entry in `puzzles`.
    rank: int  # This is its index among the items of that entry.

    @property
    def order(self) -> Order | None:
        return order_in(self.planned)


def has_failed(item: Item, plan: Plan) -> bool:
    """Return whether nothing could be read of an item, through a fault of its own."""
    if not isinstance(item, Failure) or item.recovered:
        return False
    # A mistake in the book's own keys fails every item, and gives none a line.
    return bool(item.place.line) or item.place.file != plan.node.place.file


def failed_entries(book: OpenSpec) -> dict[int, str]:
    """Return a name for what has failed in each entry of `puzzles`, by the entry's index."""
    assert book.plan
    plan, names = book.plan, {}
    pairs = list(zip(plan.items, plan.origins, strict=True))
    partly_good = {origin for item, origin in pairs if not has_failed(item, plan)}
    entries = plan.node.find("puzzles").value
    assert isinstance(entries, list)
    for origin in {origin for item, origin in pairs if has_failed(item, plan)}:
        entry = entries[origin]
        texts = (entry, *map(entry.find, ("from", "title", "section", "words", "kind")))
        name = next((n.value for n in texts if n.value and isinstance(n.value, str)), "An entry")
        names[origin] = f"Part of {name}" if origin in partly_good else name
    return names


def set_apart(book: OpenSpec, at: int) -> tuple[str, int]:
    """Return the text in which the item at this index has its own entry, and that entry's index."""
    lines = PuzzleList(book)
    if at not in range(len(lines.items)):
        raise stale()
    before, item, after = lines.items[:at], lines.items[at], lines.items[at + 1 :]
    if not lines.can_set_apart(item.origin):
        return book.text, item.origin
    head = lines.written(before)
    entries = [*head, *lines.spelled_out([item]), *lines.written(after)]
    return book.text_with(with_key(book.data(), "puzzles", entries)), len(head)


def can_have_versions(book: OpenSpec, order: Order) -> bool:
    """Return whether this is a lone loose sheet whose entry could ask for a class set of it."""
    plan, kind = book.plan, order.kind
    if not (plan and plan.book and plan.book.loose_sheets and book.is_yaml and order in plan.items):
        return False
    is_own = isinstance(kind, HasVersions) and kind.is_class_set(order.spec)
    return is_own and PuzzleList(book).can_split(plan.origins[plan.items.index(order)])


class PuzzleList:
    def __init__(self, book: OpenSpec) -> None:
        assert book.plan
        self._plan = plan = book.plan
        self._written: list[Any] = list(value_of(book.data(), "puzzles"))
        self._sizes = Counter[int]()
        self.items: list[ListItem] = []
        for planned, origin in zip(plan.items, plan.origins, strict=True):
            self.items.append(ListItem(planned, origin, self._sizes[origin]))
            self._sizes[origin] += 1
        self._in_file = Counter(o.node.place.file for o in plan.orders)
        self.copied_from: set[str] = set()  # Puzzles had to be copied from these files.

    def retitled(self, item: ListItem, title: str) -> ListItem:
        """Return a section with a new title. An included book's section is copied into this one."""
        assert isinstance(item.planned, SectionSpec)
        line = self._written[item.origin]
        if isinstance(line, dict) and value_of(line, "section"):
            self._written[item.origin] = with_key(line, "section", title)
            return item
        return ListItem(item.planned.model_copy(update={"section": title}), item.origin, -1)

    def titled(self, item: ListItem, title: str) -> ListItem:
        """Return a puzzle with a new title, in an entry of its own if it shared one."""
        line, order = self._written[item.origin], item.order
        assert order
        if _is_inline(line) and (order.in_set or not value_of(line, "count")):
            self._written[item.origin] = with_settings(line, {"title": title})
        elif title and is_mix(line) and self._is_lone(item):
            own = with_key(value_of(line, order.kind.name) or {}, "title", title)
            self._written[item.origin] = line | {order.kind.name: own}
        else:
            self._written.append(with_settings(self._copied(item), {"title": title}))
            self._sizes[len(self._written) - 1] = 1
            return ListItem(item.planned, len(self._written) - 1, 0)
        return item

    def can_split(self, origin: int) -> bool:
        """Return whether other puzzles can stand among an entry's without its being copied."""
        line, orders = self._written[origin], [i.order for i in self.items if i.origin == origin]
        is_own = isinstance(line, dict) and not (
            value_of(line, "from") or value_of(line, "puzzles")
        )
        return is_own and all(o and not o.in_set for o in orders) and not value_of(line, "split")

    def can_set_apart(self, origin: int) -> bool:
        """Return whether an entry has several puzzles, each of which could have its own."""
        planned = [item.planned for item in self.items if item.origin == origin]
        is_sound = all(isinstance(item, Order) for item in planned)
        return len(planned) > 1 and is_sound and self.can_split(origin)

    def _is_lone(self, item: ListItem) -> bool:
        """Return whether a puzzle is the only one of its kind in its entry."""
        orders = (other.order for other in self.items if other.origin == item.origin)
        return sum(bool(o and item.order and o.kind is item.order.kind) for o in orders) == 1

    def written(self, items: list[ListItem]) -> list[Any]:
        """Return the entries that list these items. An entry whose items stay together is kept."""
        lines: list[Any] = []
        for origin, group in groupby(items, lambda item: item.origin):
            run, line = list(group), self._written[origin]
            is_intact = [item.rank for item in run] == list(range(self._sizes[origin]))
            for new in [line] if is_intact else self._parts(run, line):
                if lines and _are_alike(lines[-1], new):
                    total = int(value_of(lines[-1], "count")) + int(value_of(new, "count"))
                    lines[-1] = with_key(lines[-1], "count", str(total))
                else:
                    lines.append(new)
        return lines

    def spelled_out(self, items: list[ListItem]) -> list[Any]:
        """Return a separate entry for each item."""
        return list(map(self._copied, items))

    def _parts(self, run: list[ListItem], line: Any) -> Iterator[Any]:
        recipes = {
            item.order and item.order.request.recipe
            for item in self.items
            if item.origin == run[0].origin
        }
        if _is_inline(line) and len(recipes) == 1:
            yield with_key(line, "count", str(len(run)))
        elif is_mix(line) and all(item.order for item in run) and (smaller := _mix_of(run, line)):
            yield smaller
        else:
            yield from map(self._alone, run)

    def _alone(self, item: ListItem) -> Any:
        """Return an entry for one item, which is its file's name if it has a file to itself."""
        if (order := item.order) and order.row is None:
            book, file = self._plan.node.place, order.node.place.file
            if file != book.file and self._in_file[file] == 1:
                with suppress(ValueError):  # On another drive it keeps its whole path.
                    file = os.path.relpath(file, book.folder)
                return Path(file).as_posix()
        return self._copied(item)

    def _copied(self, item: ListItem) -> Any:
        if isinstance(item.planned, SectionSpec):
            return item.planned.model_dump(exclude_defaults=True)
        if (order := item.order) is None:
            message = "This is listed with something that cannot be used, so it cannot be copied."
            raise fault(message, "Mend that first, or remove it from the list.")
        book, file = self._plan.node, order.node.place.file
        if file != book.place.file:
            self.copied_from.add(Path(file).name)
        # What the book gives is not copied, so that the puzzle follows later changes to it.
        defaults = book.find("defaults").fields().values()
        for_kinds = (node for default in defaults for node in default.fields().values())
        shared = {node.place for node in (*book.fields().values(), *defaults, *for_kinds)}
        nodes = {name: n for name, n in order.node.fields().items() if n.place not in shared}
        for name in ("layout", *order.kind.spec.keys_with(Role.FILE)):
            if name in nodes:
                _check_can_be_copied(nodes[name], book.place.folder)
        own = {name: node.plain() for name, node in nodes.items()}
        return {"kind": order.kind.name} | without_keys(own, "count")


def _mix_of(run: list[ListItem], line: Data) -> Data | None:
    """Return a `mix` of only these puzzles, which still share its keys, if they take them all."""
    kinds = [item.order.kind for item in run if item.order]
    names = [kind.name for kind in kinds]
    gone = (key_name(kind.name) for kind in all_kinds() if kind not in kinds)
    line = without_keys(line, "count", *gone)
    taken = {"mix", *map(key_name, names)}.union(*(kind.spec.key_names() for kind in kinds))
    turns = list(dict.fromkeys(names))
    if not (turns[1:] and {*map(key_name, line)} <= taken):
        return None
    if names == turns or names != list(islice(cycle(turns), len(names))):
        return with_key(line, "mix", names)
    return with_key(with_key(line, "mix", turns), "count", str(len(names)))


def _check_can_be_copied(node: Node, folder: Path) -> None:
    """Refuse to copy a key that names a file which the book's folder would resolve differently."""
    for text, place in node.texts():
        if text and exists(there := place.folder / text) and real(there) != real(folder / text):
            origin = Path(place.file).name
            raise fault(
                f"{origin} names {text} in its own folder, so its puzzles cannot be copied in.",
                f"Make the change in {origin}.",
            )


def _is_inline(line: Any) -> bool:
    return isinstance(line, dict) and not any(
        value_of(line, n) for n in ("from", "section", "puzzles", "mix")
    )


def _are_alike(first: Any, second: Any) -> bool:
    """Return whether two entries differ only in their `count`, and so can be merged."""
    are_counted = all(_is_inline(x) and value_of(x, "count").isdecimal() for x in (first, second))
    return are_counted and without_keys(first, "count") == without_keys(second, "count")
