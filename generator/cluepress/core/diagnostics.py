"""Collect errors, warnings and notes about a user's files, each with its place and remedies.

Messages and hints put keys, values, flags and commands in backticks, so that each front end can
word them. The editor's form leaves out a line of a hint that has a flag, a command or YAML in it,
so such advice goes on a line of its own.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

from cluepress.core.paths import ALLOWED_FOLDER, is_inside, real
from cluepress.core.resources import DATA, FONTS, LAYOUTS

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    """A place says where a value was typed. Lines and columns count from 1."""

    file: str = ""
    line: int | None = None
    column: int | None = None
    text: str = ""
    folder: Path = Path()  # Paths typed here are relative to it.

    def path_to(self, name: str) -> Path:
        """Return the path of a file whose name was typed at this place."""
        if not name.isprintable():
            hint = "In double quotes a backslash begins a code: write the path with / instead."
            raise fault("This path holds a control character.", hint, self)
        path = Path(name.replace("\\", "/"))
        return self.folder / (path.expanduser() if name.startswith("~/") else path)


NOWHERE = Place()


class Remedy(NamedTuple):
    """A remedy is a way out of a fault, as data. `str` words it for a terminal."""

    label: str  # It is an imperative with no full stop, and may go on a button.
    # None removes a key, and "" asks the user for its value. A name may be a path, such as
    # `cover.art`, in which `*` stands for every item of a list.
    keys: Mapping[str, str | Mapping[str, str] | None] = {}
    command: str = ""  # It is a flag or a command, which only a terminal can offer.
    said: str = ""  # A terminal prints this in place of the label and its steps.
    is_reading: bool = False  # The keys say how to read the file at fault, and go beside `from`.
    respelling: tuple[str, str] | None = None  # The second word replaces the first in every list.

    def __str__(self) -> str:
        if self.said:
            return self.said
        steps = [f"set `{key}: {value}`" for key, value in self.keys.items() if value]
        steps += [f"add a line that begins `{k}:`" for k, value in self.keys.items() if value == ""]
        steps += [f"remove `{key}`" for key, value in self.keys.items() if value is None]
        return f"{self.label}: {' and '.join(steps) or f'`{self.command}`'}."


@dataclass(frozen=True)
class Diagnostic:
    """A diagnostic is one error, warning or note. `excerpt` is the line that it is about."""

    severity: Severity
    message: str
    hint: str = ""
    file: str = ""
    line: int | None = None
    column: int | None = None
    excerpt: str = ""
    # This is the message without its particulars, to say once when several puzzles share it.
    _generic_message: str = field(default="", compare=False, repr=False)
    # Layout names the puzzle that it speaks of, since one line may ask for many.
    _about: object = field(default=None, compare=False, repr=False)

    # The key's path starts at the mapping that was checked, and is None if no key is at fault.
    _key: tuple[str | int, ...] | None = field(default=None, compare=False, repr=False)
    _remedies: tuple[Remedy, ...] = field(default=(), compare=False, repr=False)

    def offering(self, remedies: Sequence[Remedy]) -> Diagnostic:
        """Return a copy that has these remedies, each also worded on a line of its hint."""
        hint = "\n".join(filter(None, [self.advice, *map(str, remedies)]))
        return replace(self, hint=hint, _remedies=tuple(remedies))

    @property
    def advice(self) -> str:
        """The advice is the hint without its remedies' lines, and suits any front end."""
        return self.hint.removesuffix("\n".join(map(str, self._remedies))).rstrip()

    def at(self, place: Place) -> Diagnostic:
        excerpt = place.text
        if len(excerpt) > 200:
            start = max(0, (place.column or 1) - 60)
            excerpt = ("…" if start else "") + excerpt[start : start + 160] + "…"
        return replace(self, file=place.file, line=place.line, column=place.column, excerpt=excerpt)

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        lines = [f"{where}{': ' if where else ''}{self.severity}: {self.message}"]
        if self.excerpt.strip() and self.severity != "note":
            lines.append(f"  {self.line:>4} | {self.excerpt}")
        lines += [f"  {line}" for line in self.hint.splitlines()]
        # A control character from a user's file must not drive their terminal.
        return "".join(c if c.isprintable() or c in "\n\t" else "?" for c in "\n".join(lines))


class CluepressError(Exception):
    """The input has faults. `diagnostics` lists them, with any warnings."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def _diagnostic(
    severity: Severity, message: str, hint: str | Remedy, remedies: Sequence[Remedy] = ()
) -> Diagnostic:
    """Return a diagnostic with no place. A remedy may stand for its whole hint."""
    if isinstance(hint, Remedy):
        return Diagnostic(severity, message).offering([hint, *remedies])
    return Diagnostic(severity, message, hint).offering(remedies)


def fault(
    message: str, hint: str | Remedy, place: Place = NOWHERE, remedies: Sequence[Remedy] = ()
) -> CluepressError:
    """Return an error to raise. With no place, it takes that of the enclosing `Report.catching`."""
    return CluepressError([_diagnostic("error", message, hint, remedies).at(place)])


@dataclass
class Report:
    """A report collects the files that a run read, and its diagnostics, to show all at once."""

    diagnostics: list[Diagnostic] = field(default_factory=list)
    inputs: set[Path] = field(default_factory=set)
    errors: int = 0

    def add(self, diagnostic: Diagnostic) -> None:
        self.diagnostics.append(diagnostic)
        self.errors += diagnostic.severity == "error"

    def error(
        self, place: Place, message: str, hint: str | Remedy, remedies: Sequence[Remedy] = ()
    ) -> None:
        self.add(_diagnostic("error", message, hint, remedies).at(place))

    def warn(
        self,
        place: Place,
        message: str,
        hint: str | Remedy = "",
        generic: str = "",
        remedies: Sequence[Remedy] = (),
    ) -> None:
        found = _diagnostic("warning", message, hint, remedies).at(place)
        self.add(replace(found, _generic_message=generic))

    def note(
        self,
        place: Place,
        message: str,
        hint: str | Remedy = "",
        generic: str = "",
        remedies: Sequence[Remedy] = (),
    ) -> None:
        found = _diagnostic("note", message, hint, remedies).at(place)
        self.add(replace(found, _generic_message=generic))

    def absorb(self, other: Report) -> None:
        for diagnostic in other.diagnostics:
            self.add(diagnostic)
        self.inputs |= other.inputs

    def locate(self, name: str, place: Place) -> Path:
        """Return the path of a file that a spec names at `place`, and record it as an input."""
        path = place.path_to(name)
        check_allowed(path, place)
        self.inputs.add(path)
        return path

    @contextmanager
    def catching(self, place: Place = NOWHERE) -> Iterator[None]:
        """Record a fault raised inside, and carry on after the block."""
        try:
            yield
        except CluepressError as error:
            self.record(error, place)

    def record(self, error: CluepressError, place: Place = NOWHERE) -> None:
        for diagnostic in error.diagnostics:
            self.add(diagnostic if diagnostic.file else diagnostic.at(place))

    def in_order(self) -> tuple[Diagnostic, ...]:
        """Return the diagnostics without repeats, sorted by file and line."""
        unique = list(dict.fromkeys(self.diagnostics))
        rank = {file: n for n, file in enumerate(dict.fromkeys(d.file for d in unique))}
        return tuple(sorted(unique, key=lambda d: (rank[d.file], d.line or 0)))

    def raise_errors(self) -> None:
        if self.errors:
            raise CluepressError(self.in_order())


def check_allowed(path: Path, place: Place = NOWHERE) -> None:
    """Refuse a file that is neither bundled nor inside `ALLOWED_FOLDER`, if that is set."""
    folder = ALLOWED_FOLDER.get()
    if folder and not any(is_inside(path, real(f)) for f in (folder, DATA, FONTS, LAYOUTS)):
        hint = "Copy it into the folder, or start the editor in a folder that holds both."
        raise fault(f"{path.name} is outside the editor's folder, so it is not read.", hint, place)
