"""Change a YAML text so that it holds other data, while touching as little of it as possible."""

import json
import re
from bisect import bisect
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import yaml

from cluepress.core.diagnostics import fault
from cluepress.core.reading import tidy
from cluepress.pipeline.yaml.spans import Member, Span, Spans, is_bare_pair

_PLAIN = re.compile(r"[\w(](?:[^:#\n]*[^:#\s])?")
_BARE_IN_JSON = re.compile("true|false|0|[1-9][0-9]*")
_ALIGNED_COMMENT = re.compile(" {2,}(?=#)")

Item = tuple[str | None, Any]  # This is a key and its value. In a list, the key is None.


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def read(text: str) -> Spans:
    """Parse a text for patching, with spaces and accents normalised as in a build."""
    typed = text if text.endswith("\n") else text + "\n"
    try:
        return Spans(tidy(typed), typed)
    except yaml.YAMLError:
        raise fault("The text has a mistake.", "Mend the marked line first.") from None


def patched(spans: Spans, data: dict[str, Any]) -> str:
    """Return the text changed to hold `data`, with every comment that it had."""
    splices = _Patcher(spans).document(spans.root, data)
    # Sort by place alone, so that two insertions at one place keep their order.
    splices.sort(key=lambda splice: splice[:2])
    try:
        result = Spans(_spliced(spans.text, splices))
    except yaml.YAMLError:
        result = None
    if not result or result.root.data != data or len(result.comments) != len(spans.comments):
        raise fault(
            "This cannot be changed without disturbing other parts of the text.",
            "Make the change by typing it.",
        )
    return _spliced(spans.typed, [_as_typed(splice, spans) for splice in splices])


def _spliced(text: str, splices: list[_Splice]) -> str:
    for start, end, new in reversed(splices):
        text = text[:start] + new + text[end:]
    return text


def _as_typed(splice: _Splice, spans: Spans) -> _Splice:
    """Move a splice to the text as typed, so that its other no-break spaces and accents stay."""
    typed = spans.typed
    if typed == spans.text:
        return splice
    ends = range(1, len(typed) + 1)
    start, end = (bisect(ends, at, key=lambda n: len(tidy(typed[:n]))) for at in splice[:2])
    return _Splice(start, end, splice.text)


def _items(data: Any) -> list[Item]:
    return list(data.items()) if isinstance(data, dict) else [(None, value) for value in data]


def _pairs(old: list[Item], new: list[Item]) -> Iterator[tuple[int | None, Item | None]]:
    """Align two lists, and yield each old index with its new item. Either may be None."""

    def names(items: list[Item]) -> list[str]:
        return [repr(value) if key is None else key for key, value in items]

    matcher = SequenceMatcher(None, names(old), names(new), autojunk=False)
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        for step in range(max(old_end - old_start, new_end - new_start)):
            yield (
                old_start + step if old_start + step < old_end else None,
                new[new_start + step] if new_start + step < new_end else None,
            )


class _Patcher:
    def __init__(self, spans: Spans) -> None:
        self.text, self.comments = spans.text, spans.comments
        self.is_json = bool(re.match(r'\s*\{\s*"', self.text))

    def document(self, root: Span, data: dict[str, Any]) -> list[_Splice]:
        if (splices := self._entries(root, data)) is not None:
            return splices
        return [self._replace(root.start, root.end, self._flow(data), 0, in_flow=False)]

    def _entries(self, span: Span, data: Any) -> list[_Splice] | None:
        """Return the splices that change a collection in place, or None if it must be rewritten."""
        if not span.entries or not data or type(data) is not type(span.data):
            return None
        pairs = list(_pairs(_items(span.data), _items(data)))
        if is_bare_pair(span) and len(pairs) > 1:
            return None
        first = span.entries[0].start
        owns_line = not span.is_flow and not self.text[first - self._column(first) : first].strip()
        if None in pairs[0] and not owns_line:
            return None
        splices: list[_Splice] = []
        previous: Member | None = None
        for index, item in pairs:
            if index is None:
                assert item is not None
                splices.append(self._insert(span, previous, item))
                continue
            entry = span.entries[index]
            if item is None:
                splices.append(self._remove(span, previous, entry))
            else:
                splices += self._change(span, entry, item)
            previous = entry
        return splices

    def _change(self, parent: Span, entry: Member, item: Item) -> list[_Splice]:
        (key, data), old = item, entry.value
        splices = []
        if entry.key and entry.key.data != key:
            name = self._scalar(str(key), parent.is_flow, is_key=True)
            splices.append(_Splice(entry.key.start, entry.key.end, name))
        if old.data == data:
            return splices
        if (inner := self._entries(old, data)) is not None:
            return splices + inner
        column = self._column(entry.start)
        start = entry.key.end if entry.key else entry.start + (not parent.is_flow)
        if isinstance(data, str) and isinstance(old.data, str) and old.data:
            start, new = old.start, self._scalar(data, parent.is_flow)
        elif parent.is_flow or (old.is_flow and old.entries):
            new = (": " if entry.key else "" if parent.is_flow else " ") + self._flow(data)
        else:
            new = self._block((key, data), column, with_head=False)
        return [*splices, self._replace(start, old.end, new, column, parent.is_flow)]

    def _replace(self, start: int, end: int, new: str, column: int, in_flow: bool) -> _Splice:
        """Return a splice that replaces a range, and moves its comments to lines after it."""
        old, new_line = self.text[start:end], "\n" + " " * column
        if comments := self._comments_in(start, end):
            new += "".join(new_line + comment for comment in comments)
            if in_flow or self.text[end : self.text.index("\n", end)].strip():
                new += new_line
        elif (gap := _ALIGNED_COMMENT.match(self.text, end)) and "\n" not in new + old:
            new, end = f"{new}  ".ljust(gap.end() - start), gap.end()
        return _Splice(start, end, new)

    def _insert(self, parent: Span, previous: Member | None, item: Item) -> _Splice:
        first = parent.entries[0].start
        indent = " " * self._column(first)
        if parent.is_flow:
            assert previous is not None
            has_lines = "\n" in self.text[parent.start : parent.entries[-1].start]
            at, gap = previous.value.end, f"\n{indent}" if has_lines else " "
            return _Splice(at, at, f",{gap}{self._flow_item(item)}")
        at = self._after(previous) if previous else first - len(indent)
        return _Splice(at, at, f"{indent}{self._block(item, len(indent))}\n")

    def _remove(self, parent: Span, previous: Member | None, entry: Member) -> _Splice:
        column = self._column(entry.start)
        if parent.is_flow:
            assert previous is not None
            comments = self._comments_in(previous.value.end, entry.value.end)
            kept = "".join(f"  {comment}\n{' ' * column}" for comment in comments)
            return _Splice(previous.value.end, entry.value.end, kept)
        # Comments indented under it move out too, or a block of text above would swallow them.
        end = self._after(entry)
        kept = "".join(f"{' ' * column}{c}\n" for c in self._comments_in(entry.start, end))
        return _Splice(entry.start - column, end, kept)

    def _after(self, entry: Member) -> int:
        """Return the start of the first line past a block entry and its indented comments."""
        pattern = re.compile(rf".*\n(?: {{{self._column(entry.start) + 1},}}#.*\n)*")
        rest = pattern.match(self.text, entry.value.end)
        assert rest  # The text ends with a line break.
        return rest.end()

    def _comments_in(self, start: int, end: int) -> list[str]:
        return [comment for at, comment in self.comments.items() if start <= at < end]

    def _column(self, at: int) -> int:
        return at - self.text.rfind("\n", 0, at) - 1

    def _scalar(self, text: str, in_flow: bool, is_key: bool = False) -> str:
        needs_quotes = is_key if self.is_json else in_flow and re.search(r"[,?\[\]{}]", text)
        is_bare = (_BARE_IN_JSON if self.is_json else _PLAIN).fullmatch(text) and not needs_quotes
        return text if is_bare else json.dumps(text, ensure_ascii=False)

    def _flow(self, data: Any) -> str:
        if isinstance(data, str):
            return self._scalar(data, True)
        inside = ", ".join(map(self._flow_item, _items(data)))
        return f"{{{inside}}}" if isinstance(data, dict) else f"[{inside}]"

    def _flow_item(self, item: Item) -> str:
        key, data = item
        return ("" if key is None else f"{self._scalar(key, True, True)}: ") + self._flow(data)

    def _block(self, item: Item, column: int, with_head: bool = True) -> str:
        """Write an entry in block style, indented by `column`. Its head is its key or its dash."""
        key, data = item
        head = "" if not with_head else "-" if key is None else self._scalar(key, False, True)
        head += "" if key is None else ":"
        if isinstance(data, str):
            return f"{head} {self._scalar(data, False)}"
        if not data or (isinstance(data, list) and all(str(n).isdigit() for n in data)):
            return f"{head} {self._flow(data)}"
        new_line = "\n" + " " * (column + 2)
        lines = new_line.join(self._block(inner, column + 2) for inner in _items(data))
        return head + (" " if key is None else new_line) + lines
