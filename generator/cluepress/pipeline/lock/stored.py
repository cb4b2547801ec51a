"""These classes are what a lock stores for each puzzle of its book."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from cluepress.content.context import Context
from cluepress.core.diagnostics import CluepressError, Diagnostic, Report, fault
from cluepress.kinds.base import AnyKind
from cluepress.kinds.puzzle import Puzzle
from cluepress.kinds.registry import kind_named
from cluepress.pipeline.plan.ids import Request
from cluepress.pipeline.result import KeyedDiagnostic, MakeResult
from cluepress.spec.node import Node
from cluepress.spec.validate import validate

_RESTORE = (
    "The lock was left as it is. Restore it from a backup; or delete it, which makes every "
    "puzzle afresh and loses your corrections."
)

# A puzzle whose line was deleted waits for it to return. One that the user removed is not wanted.
Status = Literal["printed", "waiting", "removed"]


@dataclass(frozen=True)
class Snapshot:
    """This is a puzzle as it was made from one set of keys. Every scalar in it is text."""

    frozen: Mapping[str, Any]
    node: Node = field(compare=False)  # This has the frozen keys with their lines in the lock.
    recipe: str
    keys: Mapping[str, str] | None  # These are a `Request`'s. Version 1 stored only the recipe.
    corrections: Mapping[str, str] = field(default_factory=dict)  # This maps answers to clues.
    overruled: Mapping[str, str] = field(default_factory=dict)  # The spec gave them these clues.
    remarks: tuple[Mapping[str, str], ...] = ()

    def is_for(self, request: Request) -> bool:
        """Return whether this puzzle was made from keys that mean the same as the request's."""
        is_same = self.keys == request.keys and self.kind is request.kind
        return is_same or self.recipe == request.recipe

    @cached_property
    def result(self) -> MakeResult:
        """Return the puzzle, with the diagnostics from when it was made."""
        made = thaw(self.node)
        refuse_damage(Report([keyed.diagnostic for keyed in made.diagnostics]))
        return replace(
            made, diagnostics=(*self.diagnostics, *made.diagnostics), corrections=self.corrections
        )

    @property
    def diagnostics(self) -> tuple[KeyedDiagnostic, ...]:
        return tuple(map(_diagnostic, self.remarks))

    @cached_property
    def kind(self) -> AnyKind | None:
        return kind_named(str(self.frozen["kind"]))

    @cached_property
    def identity(self) -> str:
        puzzle = self.result.puzzle
        assert self.kind
        return self.kind.identity(puzzle)

    @cached_property
    def identities(self) -> set[str]:
        """Return the puzzle's identity with those of any content that it takes up."""
        assert self.kind
        return self.kind.uses(self.result.puzzle).identities


def _diagnostic(remark: Mapping[str, Any]) -> KeyedDiagnostic:
    hint, gist, key = (remark.get(name, "") for name in ("hint", "gist", "key"))
    diagnostic = Diagnostic(remark["severity"], remark["message"], hint, _generic_message=gist)
    return KeyedDiagnostic(diagnostic, (key,) if key else ())


@dataclass(frozen=True)
class LockedPuzzle:
    """This is one puzzle of a book, through every change of its keys."""

    snapshots: tuple[Snapshot, ...]  # The newest is first.
    place: int = 0  # The book's puzzles have rising places, with gaps for new ones.
    status: Status = "printed"
    title: str = ""
    replaced: tuple[str, ...] = ()  # The user had these answers replaced.
    added: tuple[str, ...] = ()  # The user put words with these letters into its list.
    discarded: tuple[str, ...] = ()  # `redo` threw out the puzzles with these identities.
    redone: int = 0
    moved: bool = False
    corrected: bool = False  # Version 1 recorded that there were corrections, but not which.

    @property
    def latest(self) -> Snapshot:
        return self.snapshots[0]

    @property
    def is_revised(self) -> bool:
        return bool(self.latest.corrections or self.replaced or self.redone or self.corrected)


def thaw(frozen: Node) -> MakeResult:
    """Make the puzzle that frozen keys describe. It is an error if they leave anything open."""

    def making(report: Report) -> Puzzle:
        kind = kind_named(str(frozen.find("kind").value))
        checked = kind and validate(kind.spec, frozen.without("kind"), report)
        if not kind or not checked or report.errors or kind.is_generated(checked[0]):
            raise fault("A puzzle is not whole.", "")
        puzzle: Puzzle = kind.make(checked[0], Context(frozen, report))
        return puzzle

    return MakeResult.by(making, frozen)


def refuse_damage(report: Report) -> None:
    """Raise the report's first error as damage to the lock."""
    for first in (d for d in report.diagnostics if d.severity == "error"):
        message = f"This lock is damaged: {first.message}"
        raise CluepressError([replace(first, message=message, hint=_RESTORE, _remedies=())])
