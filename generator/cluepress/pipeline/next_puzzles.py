"""List the puzzles of a book's next volume, with new ones in place of those that the user gave."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from cluepress.book.spec import SectionSpec
from cluepress.core.diagnostics import CluepressError, Report
from cluepress.core.wording import counted, some
from cluepress.kinds.registry import kind_named
from cluepress.pipeline.plan.defaults import defaults_for
from cluepress.pipeline.plan.expand import Book
from cluepress.pipeline.plan.given import is_given
from cluepress.pipeline.plan.orders import Order, Plan, orders_in
from cluepress.pipeline.plan.rising import RISING
from cluepress.pipeline.plan.rows import table_rows
from cluepress.spec.editing import Data, value_of, with_key, without_keys
from cluepress.spec.node import Node

_SUPPLY_KEYS = ("bible", "passages", "topic", "theme")
_KEPT_KEYS = ("difficulty", "audience", "tone", "per_page")
_OPENING_WORDS = 5  # `leave_out` names a row by at least this many words.


class _Gap(NamedTuple):
    """This stands among the entries for some alike puzzles that cannot be used again."""

    choices: list[Data]  # These entries could take their place, the best first.
    puzzles: int


class NextPuzzles:
    def __init__(self, book: Book, plan: Plan, entries: list[Any]) -> None:
        """`entries` is the book's `puzzles`, as it is written."""
        self._book, self._plan = book, plan
        self._lines: list[Any] = []
        self._left_out: list[str] = []
        self._continued: list[str] = []
        self._filled = 0
        chosen = [order for order in plan.orders if not is_given(order)]
        self._usual_kinds = [k for k, _ in Counter(o.kind.name for o in chosen).most_common(1)]
        supplies = list(filter(None, map(self._supply_of, chosen)))
        motif = {"topic": plan.motif} if plan.motif else {}
        self._usual_supply = max(supplies, key=supplies.count, default=motif)
        titles = [order.spec.title for order in chosen if book.spec.loose_sheets]
        shared = max(titles, key=titles.count, default="")
        self._pack_title = shared if titles.count(shared) > 1 else ""
        for index, entry in enumerate(entries):
            self._add(index, entry)

    def entries(self, lacking: Callable[[list[Any]], int]) -> list[Any]:
        """Return the new `puzzles`. `lacking` counts those of a list that could not be made."""
        parts = [[] if isinstance(line, _Gap) else [line] for line in self._lines]
        gaps = {n: line for n, line in enumerate(self._lines) if isinstance(line, _Gap)}

        def lacking_with(more: dict[int, list[Any]]) -> int:
            lines = [line for n, part in enumerate(parts) for line in part + more.get(n, [])]
            return lacking(lines) if lines else 0

        best = {n: _times(gap.choices[0], gap.puzzles) for n, gap in gaps.items()}
        before = lacking_with({}) if gaps else 0
        is_plentiful = not gaps or lacking_with(best) <= before
        exhausted: list[Data] = []
        for n, gap in gaps.items():
            wanted = gap.puzzles
            for choice in gap.choices:
                if not wanted or choice in exhausted:
                    continue
                short = 0 if is_plentiful else lacking_with({n: _times(choice, wanted)}) - before
                taken = wanted - min(wanted, max(0, short))
                exhausted += [choice] * (taken < wanted)
                parts[n] += _times(choice, taken)
                wanted -= taken
            self._filled += gap.puzzles - wanted
        lines = [line for part in parts for line in part]
        pairs = zip(lines, [*lines[1:], None], strict=False)
        return [a for a, b in pairs if not _is_section(a) or not (b is None or _is_section(b))]

    def notes(self) -> list[str]:
        """Say what `entries` has left out, and what stands in its place."""
        said = [f"It goes on with the next rows of {name}." for name in self._continued]
        if not (total := len(self._left_out)):
            return said
        names = some(dict.fromkeys(self._left_out))
        said.append(f"It leaves out {counted(total, 'puzzle')} of your own: {names}.")
        if self._filled:
            said.append(f"It has {counted(self._filled, 'new puzzle')} instead.")
        if self._filled < total:
            said.append(f"Add {counted(total - self._filled, 'puzzle')} to make it as long.")
        return said

    def _add(self, index: int, entry: Any) -> None:
        pairs = zip(self._plan.items, self._plan.origins, strict=True)
        items = [item for item, origin in pairs if origin == index]
        orders = orders_in(items)
        if not any(map(is_given, orders)):
            # One puzzle's title, or its step out of the book's rising levels, was for it alone.
            is_one = isinstance(entry, dict) and len(orders) == 1 and self._supply_of(orders[0])
            level = self._book.inherited.get("difficulty")
            own = ["difficulty"] if level and level.value == RISING else []
            own += ["title"] if is_one and orders[0].spec.title != self._pack_title else []
            self._lines.append(without_keys(entry, *own) if is_one else _without_titles(entry))
            return
        gone = orders[self._continue_table(index, entry, orders) :]
        for item in items:
            if isinstance(item, SectionSpec):
                self._lines.append(item.model_dump(exclude_defaults=True))
            for order in orders_in([item]):
                if order in gone:
                    self._add_gap(order)

    def _continue_table(self, index: int, entry: Any, orders: list[Order]) -> int:
        """Add an entry for the rows of a table that its `count` left, and return how many."""
        if not (isinstance(entry, dict) and value_of(entry, "from") and value_of(entry, "count")):
            return 0
        nodes, kind, rows = self._book.node.find("puzzles").value, orders[0].kind, []
        assert isinstance(nodes, list)
        whole = nodes[index].without("count").without("mix")
        with suppress(CluepressError):
            rows = list(table_rows(kind, whole, defaults_for(kind, self._book.inherited), Report()))
        numbers = {order.row for order in orders}
        used = [row.name for row in rows if row.number in numbers]
        rest = [row.name for row in rows if row.name not in used]
        if taken := min(len(orders), len(rest)):
            left_out = [*(value_of(entry, "leave_out") or ()), *(_opening(n, rest) for n in used)]
            entry = with_key(entry, "count", str(taken))
            self._lines.append(with_key(entry, "leave_out", left_out))
            self._continued.append(value_of(entry, "from"))
        return taken

    def _add_gap(self, order: Order) -> None:
        self._left_out.append(_name_of(order))
        kept = self._own_keys(order, _KEPT_KEYS)
        kept |= {"title": self._pack_title} if self._pack_title else {}
        supply = self._supply_of(order) or self._usual_supply
        kinds = dict.fromkeys([order.kind.name, *self._usual_kinds])
        supplies = [supply] if supply == self._usual_supply else [supply, self._usual_supply]
        choices = [{"kind": kind} | each | kept for each in supplies for kind in kinds]
        last = self._lines[-1] if self._lines else None
        if isinstance(last, _Gap) and last.choices == choices:
            self._lines[-1] = _Gap(choices, last.puzzles + 1)
        else:
            self._lines.append(_Gap(choices, 1))

    def _supply_of(self, order: Order) -> Data:
        """Return the keys that say where the order's content is chosen from."""
        nodes = order.node.fields()
        supply = {key: nodes[key].plain() for key in _SUPPLY_KEYS if key in nodes}
        # A Bible reference gives one text, and only a theme has more.
        return without_keys(supply, "bible") if getattr(order.spec, "quote", "") else supply

    def _own_keys(self, order: Order, names: tuple[str, ...]) -> Data:
        """Return those of these keys that the order does not take from the book's defaults."""
        shared: dict[str, Node] = defaults_for(order.kind, self._book.inherited)
        nodes = order.node.fields()
        return {
            name: nodes[name].plain()
            for name in names
            if name in nodes and (name not in shared or shared[name].place != nodes[name].place)
        }


def _times(entry: Data, number: int) -> list[Any]:
    return [entry | {"count": str(number)}] if number > 1 else [entry] * number


def _without_titles(entry: Any) -> Any:
    """Return a `mix` without the titles that are under its kinds' names."""
    if not (isinstance(entry, dict) and value_of(entry, "mix")):
        return entry
    own = {k: v for k, v in entry.items() if kind_named(k) and isinstance(v, dict)}
    bare = entry | {name: without_keys(keys, "title") for name, keys in own.items()}
    return {key: value for key, value in bare.items() if value != {}}


def _is_section(line: Any) -> bool:
    return isinstance(line, dict) and bool(value_of(line, "section"))


def _opening(name: str, others: list[str]) -> str:
    """Return what `leave_out` calls a row: its first words, if none of `others` begins so."""
    words = name.split()
    starts = (" ".join(words[:length]) for length in range(_OPENING_WORDS, len(words)))
    unique = (f"{s}..." for s in starts if not any(other.startswith(s) for other in others))
    return next(unique, " ".join(words))


def _name_of(order: Order) -> str:
    spec = order.spec
    words = (getattr(spec, "quote", "") or getattr(spec, "message", "")).split()
    opening = " ".join(words[:_OPENING_WORDS]) + "…" * (len(words) > _OPENING_WORDS)
    name = spec.title or opening or getattr(spec, "list_title", "")
    return f"“{name.strip('“”')}”" if name else f"the {order.kind.title().lower()}"
