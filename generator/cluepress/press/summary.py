"""A build's warnings and notes, with each kind of thing said once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cluepress.base.diagnostics import Diagnostic, Place, ranges
from cluepress.press.documents import Outcome

_DETAIL = "`cluepress check` gives the detail."


def summarised(diagnostics: Iterable[Diagnostic], outcomes: Sequence[Outcome]) -> list[Diagnostic]:
    """Errors stay whole, and so does whatever is said of one puzzle only."""
    standing_for: dict[Diagnostic, Diagnostic] = {}
    for document, _, remarks in outcomes:
        alike: dict[tuple[str, str], list[tuple[int, Diagnostic]]] = defaultdict(list)
        for number, said in enumerate(remarks, 1):
            for d in said:
                alike[d.severity, d._gist or d.message].append((number, d))
        for (_, gist), group in alike.items():
            if len({d for _, d in group}) > 1:
                first = group[0][1]
                message = f"Puzzles {ranges(n for n, _ in group)}: {gist}"
                hints = {d.hint for _, d in group}
                hint = f"{first.hint} {_DETAIL}".strip() if len(hints) == 1 else _DETAIL
                summary = replace(first, message=message, hint=hint)
                standing_for |= {d: summary.at(Place(document.node.place.file)) for _, d in group}
    return list(dict.fromkeys(standing_for.get(d, d) for d in diagnostics))
