"""Find the line that is indented wrongly, which is seldom the one where YAML gives up."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from cluepress.core.wording import counted
from cluepress.spec.node import key_name

_SHAPE = re.compile(r"( *)((?:- +)*)(?:([\w-]+(?: [\w-]+)?):(?: +|$))?(.*)")
_BLOCK = re.compile(r"[|>][+-]?\s*(#.*)?")
_REACH = 300  # The search goes this many lines up and down.


class Line(NamedTuple):
    number: int  # It counts from 0.
    indent: int
    column: int  # Its key begins here, after any dashes.
    key: str
    rest: str

    @property
    def is_item(self) -> bool:
        return self.column > self.indent


class Reindent(NamedTuple):
    """This names lines that belong at another indentation. The first is the one to report."""

    numbers: list[int]
    indent: int
    message: str
    hint: str


def _shapes(lines: list[str], numbers: range) -> Iterator[Line]:
    for number in numbers[:_REACH]:
        match = _SHAPE.match(lines[number])
        assert match  # Every part of the pattern is optional.
        if lines[number].strip()[:1] not in ("", "#") and not lines[number].startswith("---"):
            yield Line(number, match.end(1), match.end(2), match[3] or "", match[4])


def shift(lines: list[str], number: int, keys: Container[str]) -> Reindent | None:
    """Return how to reindent so that line `number` parses. `keys` tell a key from other text."""

    def shapes(numbers: range) -> list[Line]:
        return [
            line
            if line.is_item or (key_name(line.key) in keys if keys else line.key.islower())
            else line._replace(key="")
            for line in _shapes(lines, numbers)
        ]

    above, below = shapes(range(number - 1, -1, -1)), shapes(range(number, len(lines)))
    if not above or not below or below[0].number != number or lines[number].lstrip(" ")[0] == "\t":
        return None
    return _stray_text(above, below) or _out_of_line(above, below)


def _stray_text(above: list[Line], below: list[Line]) -> Reindent | None:
    """Find lines of a long text that are not indented enough to be part of it."""
    head = next((line for line in above if line.key), None)
    if head is None or head.rest[:1] in ("[", "{", '"', "'") or below[0].key:
        return None
    text = []
    for line in [*reversed(above[: above.index(head)]), *below]:
        if line.key or (line.is_item and line.indent < head.column):
            break
        text.append(line)
    is_block = _BLOCK.fullmatch(head.rest)
    is_prose = head.rest and not below[0].is_item and " " in f"{head.rest}{below[0].rest}".strip()
    if below[0] not in text or not (is_block or is_prose):
        return None
    indent = text[0].indent if text[0].indent > head.column else head.column + 2
    stray = [line for line in text if line.indent < (indent if is_block else head.column + 1)]
    if below[0] not in stray or (not is_block and re.match(r"[a-z_]+:", below[0].rest)):
        return None
    which = "it" if len(stray) == 1 else f"lines {stray[0].number + 1} to {stray[-1].number + 1}"
    message = f"This line is not indented enough to be part of `{head.key}`."
    return Reindent(
        [s.number for s in stray], indent, message, f"Indent {which} by {counted(indent, 'space')}."
    )


def _out_of_line(above: list[Line], below: list[Line]) -> Reindent | None:
    """Find a key or list item that does not line up with its neighbours."""
    line = below[0]
    if not line.key and not line.is_item:
        return None
    peers: dict[int, list[Line]] = {}  # This has the lines at each open indentation.
    limit = line.indent + _REACH
    for other in (other for other in above if other.key or other.is_item):
        at = other.indent if line.is_item else other.column
        if at <= limit and (other.is_item if line.is_item else other.key):
            peers.setdefault(at, []).append(other)
        limit = min(limit, other.indent)
    if not peers or line.indent in peers:
        return None
    indent = min(peers, key=lambda at: (abs(at - line.indent), at))
    [peer, *others] = peers[indent]
    # If the earlier line stands alone against several, or against the margin, it is the wrong one.
    after = next((other for other in below[1:] if other.indent <= max(indent, line.indent)), None)
    has_company = after and (after.indent, after.is_item) == (line.indent, line.is_item)
    is_first_key = indent == min(peers) > line.indent and (has_company or not line.indent)
    if not others and peer.indent == indent and (has_company if line.is_item else is_first_key):
        line, peer, indent = peer, line, line.indent
    verb = "Unindent" if indent < line.indent else "Indent"
    spaces = counted(abs(indent - line.indent), "space")
    hint = f"{verb} it by {spaces}, to match line {peer.number + 1}."
    return Reindent([line.number], indent, "This line does not line up with the others.", hint)


def keys_inside_text(lines: list[str], numbers: range, keys: Container[str]) -> Iterator[Line]:
    """Yield the lines of a long text that look like spec keys, perhaps indented by mistake."""
    for line in _shapes(lines, numbers):
        if line.key and not line.is_item and key_name(line.key) in keys:
            yield line
