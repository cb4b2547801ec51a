"""Making a puzzle gives a result, whose diagnostics are tied to keys and not to lines."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from cluepress.core.diagnostics import Diagnostic, Report
from cluepress.core.paths import stamp
from cluepress.kinds.puzzle import Puzzle
from cluepress.spec.node import Node


class KeyedDiagnostic(NamedTuple):
    """This is a diagnostic tied to a spec key and not to a line, since edits move lines."""

    diagnostic: Diagnostic
    path: tuple[str | int, ...] | None  # This is None if it is about another file.

    def at_key(self, node: Node) -> Diagnostic:
        if self.path is None:
            return self.diagnostic
        return replace(self.diagnostic.at(node.at(*self.path)), _key=self.path)


@dataclass(frozen=True)
class MakeResult:
    """This is the result of making one puzzle. If `puzzle` is None, a diagnostic says why."""

    puzzle: Puzzle | None
    diagnostics: tuple[KeyedDiagnostic, ...] = ()
    inputs: dict[Path, object] = field(default_factory=dict)  # This stamps each file that was read.
    corrections: Mapping[str, str] = field(default_factory=dict)  # The user chose these clues.

    @staticmethod
    def by(making: Callable[[Report], Puzzle], node: Node) -> MakeResult:
        report, puzzle = Report(), None
        with report.catching(node.place):
            puzzle = making(report)
        return MakeResult.of(puzzle, report, node)

    @staticmethod
    def of(puzzle: Puzzle | None, report: Report, node: Node) -> MakeResult:
        paths = (node.steps_to((d.file, d.line, d.column)) for d in report.diagnostics)
        diagnostics = tuple(map(KeyedDiagnostic, report.diagnostics, paths))
        return MakeResult(puzzle, diagnostics, {path: stamp(path) for path in report.inputs})
