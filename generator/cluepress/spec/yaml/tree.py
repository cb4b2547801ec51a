"""Read YAML and JSON as nodes. Every scalar stays text, and nothing typed is lost in silence."""

import re
from pathlib import Path
from typing import Any

import yaml

from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Place, Remedy, Report, fault
from cluepress.spec.model import Role
from cluepress.spec.node import Node, key_name
from cluepress.spec.yaml import hints as yaml_hints
from cluepress.spec.yaml import indents as yaml_indents
from cluepress.spec.yaml.walk import (
    KnownKeys,
    OpenCollection,
    TooDeep,
    TooLarge,
    TreeBuilder,
    has_too_many_nodes,
)

_MOST_FIXES = 40
_MERGE_CONFLICT = re.compile(r"^(<{7}|>{7})( .*)?$", re.MULTILINE)
_COLON = re.compile(" *:")
_CUT_BY_HASH = re.compile(r" *#([^\s#])| # [0-9]+$")


def parse_yaml(
    text: str, name: str, folder: Path, report: Report, keys: KnownKeys | None = None
) -> Node:
    """Parse a spec. A broken line is reported and read as meant, so later faults show too.

    `keys` are those that the file may hold. They help to find a line that is indented wrongly.
    """
    if has_too_many_nodes(text):
        raise _too_large(Place(name))
    typed = text.split("\n")
    refuse_merge_conflict(text, Place(name, folder=folder))
    is_json = text.lstrip().startswith(('{"', "{\n")) or name.lower().endswith(".json")
    lines = [line.replace("\t", " ") for line in typed] if is_json else list(typed)
    fixed: set[int] = set()
    while True:
        reader = _Reader(Place(name, folder=folder), typed, lines, is_json, keys)
        try:
            root = reader.read()
        except TooLarge as error:
            raise _too_large(reader.place_of(error.problem_mark)) from None
        except TooDeep as error:
            message = f"Nesting is over the limit of {limits.NESTING} deep."
            hint = "Only a few levels are needed: check the brackets."
            raise fault(message, hint, reader.place_of(error.problem_mark)) from None
        except yaml.YAMLError as error:
            suspects = _suspect_lines(error, len(lines))
            # Each fix costs another parse, so a large file gets fewer.
            fixable = not is_json and len(fixed) < min(_MOST_FIXES, 4e6 / (len(text) + 1))
            fresh = [index for index in suspects if index not in fixed and fixable]
            if (index := _fix_one(reader, fresh, report)) is None:
                raise _unexplained(error, reader, suspects) from None
            fixed.add(index)
        else:
            report.absorb(reader.report)
            return root


def refuse_merge_conflict(text: str, file: Place) -> None:
    """Raise an error if git has left conflict markers in a file's text."""
    if marker := _MERGE_CONFLICT.search(text):
        raise fault(
            "This file has a merge conflict: two branches changed the same lines.",
            "Keep the lines that you want, and delete those with <<<<<<<, ======= and >>>>>>>.",
            file._replace(line=text.count("\n", 0, marker.start()) + 1, text=marker[0]),
        )


def _fix_one(reader: "_Reader", suspects: list[int], report: Report) -> int | None:
    """Repair one of the lines that may have caused a syntax error, so that parsing can go on.

    Report the mistake and return that line's index, or return None if no line can be repaired.
    """
    lines = reader.lines
    for index in suspects:
        fix = yaml_hints.fix(lines[index])
        may_shift = index == suspects[0]
        if may_shift and (shift := yaml_indents.shift(lines, index, reader.keys or ())):
            for number in shift.numbers:
                lines[number] = " " * shift.indent + lines[number].lstrip()
            report.error(reader.place(shift.numbers[0]), shift.message, shift.hint)
            return shift.numbers[0]
        if fix:
            lines[index] = fix.line
            if fix.message:
                report.error(reader.place(index), fix.message, fix.hint)
            return index
    return None


def _too_large(place: Place) -> CluepressError:
    message = f"The file is over the limit of {limits.NODES:,} nodes, aliases expanded."
    return fault(message, "Use fewer aliases, or split the file.", place)


def _suspect_lines(error: yaml.YAMLError, count: int) -> list[int]:
    """List the lines that may have caused a parser's error, likeliest first."""
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    lines = [min(mark.line, count - 1) for mark in marks if mark] or [0]
    if "quoted scalar" in (getattr(error, "context", "") or "") or "':'" in str(error):
        lines.reverse()
    # An opening quote swallows lines up to the next quote, where the error then shows.
    return [*lines, *range(lines[0] - 1, max(-1, lines[0] - 30), -1)]


def _unexplained(error: yaml.YAMLError, reader: "_Reader", suspects: list[int]) -> CluepressError:
    index = suspects[0]
    context = getattr(error, "context", "") or ""
    start = getattr(error, "context_mark", None)
    if reader.is_json:
        hint = "Check the commas, quotes and brackets on this line and the one before."
    elif "flow" in context and start:
        index = min(start.line, len(reader.lines) - 1)
        hint = "Close each [ and {, and put text that holds a comma, colon or bracket in quotes."
    elif any(line.lstrip().startswith("-") for line in reader.lines[max(0, index - 1) : index + 1]):
        hint = "Begin each item of a list with `- `, and indent them all alike."
    else:
        hint = "Write `key: value`. If the line goes on from the one above, indent it."
    language = "JSON" if reader.is_json else "YAML"
    return fault(f"This line is not valid {language}.", hint, reader.place(index))


class _Reader(TreeBuilder[Node]):
    def __init__(
        self, file: Place, typed: list[str], lines: list[str], is_json: bool, keys: KnownKeys | None
    ) -> None:
        super().__init__("\n".join(lines), keys)
        self.file, self.typed, self.lines = file, typed, lines
        self.is_json = is_json
        self.report = Report()
        self._unused_anchors: dict[str, Place] = {}
        self._seen: list[dict[str, Place]] = []  # This has each open mapping's keys.
        self._after_colon = False  # If true, a colon follows the last key.

    def place(self, index: int, column: int = 0) -> Place:
        index = min(index, len(self.typed) - 1)
        return Place(self.file.file, index + 1, column + 1, self.typed[index], self.file.folder)

    def place_of(self, mark: Any) -> Place:
        return self.place(mark.line, mark.column)

    def read(self) -> Node:
        roots = [node for node in self.documents() if node.value]
        if len(roots) > 1:
            raise fault(
                "A second document begins after `---`.",
                "Keep one puzzle in each file, or list the puzzles in a book.",
                roots[1].place,
            )
        for place in self._unused_anchors.values():
            self._needs_quotes(place, "YAML drops a first word that begins with &.")
        if not roots:
            starter = Remedy("Write a starter", command="cluepress new acrostic")
            raise fault("The file is empty.", "", self.file, [starter])
        return roots[0]

    def _needs_quotes(self, place: Place, message: str) -> None:
        self.report.error(place, message, yaml_hints.quote_hint(place.text))

    def begin(self, event: Any, empty: Any) -> Node:
        self._seen.append({})
        return Node(empty, self.place_of(event.start_mark))

    def end(self, event: Any, value: Node) -> None:
        self._seen.pop()

    def scalar(self, event: Any, text: str) -> Node:
        place, end = self.place_of(event.start_mark), event.end_mark
        if not event.style:
            text = "" if self.is_json and text == "null" else text
            self._check_hash(event, place)
        if event.style == '"' and not self.is_json and not text.isprintable():
            text = self._as_path(text, place)
        if end.line > event.start_mark.line:
            self._check_lines(event)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            self._needs_quotes(place, "YAML drops a first word that begins with !.")
        if event.anchor:
            self._unused_anchors[event.anchor] = place
        if self.stack and self.stack[-1].is_flow and self.stack[-1].key is None:
            line = self.lines[min(end.line, len(self.lines) - 1)]
            self._after_colon = bool(_COLON.match(line, end.column))
        return Node(text, place)

    def _as_path(self, text: str, place: Place) -> str:
        """Report a Windows path in double quotes, and return it as meant to avoid more errors."""
        if not (fix := yaml_hints.fix_path(place.text)):
            return text
        self.report.error(place, fix.message, fix.hint)
        meant = re.match(r'"([^"]*)"', fix.line[(place.column or 1) - 1 :])
        return meant[1] if meant else text

    def _check_lines(self, event: Any) -> None:
        """Warn if a text of several lines has taken in a key or item indented beneath it."""
        end = event.end_mark
        numbers = range(
            event.start_mark.line + 1, min(end.line + bool(end.column), len(self.lines))
        )
        for line in yaml_indents.keys_inside_text(self.lines, numbers, self.keys or ()):
            self.report.warn(
                self.place(line.number, line.indent),
                "This line is indented, so it is read as part of the text above.",
                f"If it is the key `{key_name(line.key)}`, unindent it.",
            )
        if not event.style and self.stack and not self.stack[-1].is_mapping:
            for number in (n for n in numbers if self.lines[n].lstrip().startswith("- ")):
                message = "This line is indented, so it is read as part of the item above."
                self.report.warn(self.place(number), message, "Unindent it to match that one.")

    def _check_hash(self, event: Any, place: Place) -> None:
        """Report a # that may be part of the text. In printed text it is an error."""
        end = event.end_mark
        cut = end.line < len(self.lines) and _CUT_BY_HASH.match(self.lines[end.line], end.column)
        if not cut:
            return
        is_printed = self._is_printed(event.value)
        if not (cut[1] or is_printed):
            return
        place = self.place(end.line, end.column)
        message = "YAML reads # as the start of a comment, and drops the rest of this line."
        cure = "a space after" if cut[1] else "two spaces before"
        hint = f"{yaml_hints.quote_hint(place.text)}\nFor a comment, put {cure} the #."
        is_set_apart = cut[0].startswith("  ")
        if (cut[1] or "").isdigit() or not event.value or (is_printed and not is_set_apart):
            self.report.error(place, message, hint)
        else:
            self.report.warn(place, message, hint)

    def _is_printed(self, text: str) -> bool:
        """Return whether a value is text for the page, and not a setting such as `hard` or `A4`."""
        if self._is_under(Role.PRINTED, len(self.stack)) or len(text.split()) > 2:
            return True
        names = [key_name(parent.key_text) for parent in self.stack if parent.is_mapping]
        is_known = bool(names and self.keys and names[-1] in self.keys)
        return not is_known and text != text.lower()

    def alias(self, event: Any, anchored: Node) -> Node:
        self._unused_anchors.pop(event.anchor, None)
        return anchored

    def add(self, parent: OpenCollection[Node], key: Node | None, node: Node) -> None:
        if key is None:
            assert isinstance(parent.value.value, list)
            parent.value.value.append(node)
            return
        entries, seen = parent.value.value, self._seen[-1]
        assert isinstance(entries, dict)
        if not isinstance(key.value, str):
            self._needs_quotes(key.place, "YAML reads the brackets here as a list.")
        elif key.value == "<<":
            for merged in node.value if isinstance(node.value, list) else [node]:
                for name, value in merged.fields().items():
                    if name not in seen:
                        entries.setdefault(name, value)
        elif parent.is_flow and entries and node.value == "" and not self._after_colon:
            self._needs_quotes(key.place, "Between { and }, a comma ends the text.")
        elif first := seen.get(key_name(key.value)):
            self.report.error(
                key.place,
                f"`{key.value}` is given twice, on lines {first.line} and {key.place.line}.",
                f"Keep one of them. Line {first.line} reads: {first.text.strip()[:100]}",
            )
        else:
            seen[key_name(key.value)] = key.place
            entries[key.value] = Node(node.value, key.place)
