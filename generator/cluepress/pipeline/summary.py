"""Merge the warnings and notes that several puzzles of a book share, so each is said once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cluepress.core.diagnostics import Diagnostic, Place, Remedy
from cluepress.core.wording import ranges
from cluepress.pipeline.make.documents import Outcome

_DETAIL = Remedy("See the detail", command="cluepress check")

# This maps each diagnostic to print to the originals that it stands for, by puzzle number.
Summary = dict[Diagnostic, list[tuple[int, Diagnostic]]]


def summarised(diagnostics: Sequence[Diagnostic], outcomes: Sequence[Outcome]) -> Summary:
    """Merge the diagnostics that several puzzles share into one that lists their numbers."""
    summary_of: dict[Diagnostic, Diagnostic] = {}
    origins: Summary = {}
    of_layout = [d for d in diagnostics if d._about]
    for document, _, by_puzzle in outcomes:
        alike: dict[tuple[str, str], list[tuple[int, Diagnostic]]] = defaultdict(list)
        for number, (entry, own) in enumerate(zip(document.entries, by_puzzle, strict=True), 1):
            for d in (*own, *(d for d in of_layout if d._about is entry.puzzle)):
                alike[d.severity, d._generic_message or d.message].append((number, d))
        for (_, generic), group in alike.items():
            if len({d for _, d in group}) > 1:
                first = group[0][1]
                message = f"Puzzles {ranges(n for n, _ in group)}: {generic}"
                if len({d.hint for _, d in group}) > 1:
                    first = replace(first, hint="", _remedies=())
                summary = replace(first, message=message).offering([*first._remedies, _DETAIL])
                summary_of |= {d: summary.at(Place(document.node.place.file)) for _, d in group}
            origins[summary_of.get(group[0][1], group[0][1])] = group
    merged = (summary_of.get(d, d) for d in diagnostics)
    return {d: origins.get(d, []) for d in merged}
