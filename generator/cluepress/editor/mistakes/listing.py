"""List diagnostics for the page, worded both for the form and for the Text tab."""

import os
from collections.abc import Container, Iterable, Sequence
from pathlib import Path

from cluepress.core.diagnostics import Diagnostic, Remedy
from cluepress.editor.mistakes import mending
from cluepress.editor.mistakes.places import Box, Places, Spot, places_for
from cluepress.editor.mistakes.respelling import misspells
from cluepress.editor.mistakes.wording import Worded, for_terminal, worded
from cluepress.editor.open_spec import OpenSpec
from cluepress.kinds.workbench import Choice, Json
from cluepress.pipeline.plan.orders import Order
from cluepress.pipeline.summary import Summary

_MOST_PROBLEMS = 200


def problems(
    found: Summary | Iterable[Diagnostic],
    text: str,
    path: Path,
    own: Sequence[Choice] = (),
    orders: Sequence[Order] = (),
) -> list[Json]:
    """Return the page's list for this text of the spec at `path`, errors first.

    `own` are a workbench's buttons, which replace the remedies of the first error in its puzzle.
    `orders` are a book's, for telling which puzzles have a misspelled word.
    """
    summary = found if isinstance(found, dict) else {d: [] for d in found}
    places, listed = places_for(text, path), []
    for d in sorted(summary, key=lambda d: d.severity != "error")[:_MOST_PROBLEMS]:
        problem = _Problem(d, summary[d][:_MOST_PROBLEMS], places, path)
        if own and d.severity == "error" and d._key is not None:
            problem.offer(own)
            own = ()
        puzzles = [number - 1 for number, _ in summary[d]]
        puzzles = puzzles or [n for n, order in enumerate(orders) if misspells(order, d)]
        listed.append(problem.shown() | {"puzzles": puzzles})
    return listed


def messages(found: Iterable[Diagnostic], opened: OpenSpec) -> list[str]:
    """Return only the messages, in the form's words, for a place that has no room for more."""
    return [problem["message"] for problem in problems(found, opened.text, opened.path)]


def warnings_about(files: Container[str], opened: OpenSpec) -> list[str]:
    """Return the first few warnings about the files that have these names."""
    warnings = (d for d in opened.report.in_order() if d.severity == "warning")
    return messages([d for d in warnings if Path(d.file).name in files][:3], opened)


class _Problem:
    """This is one diagnostic, which may stand for those of several puzzles, its `originals`."""

    def __init__(
        self, d: Diagnostic, originals: Sequence[tuple[int, Diagnostic]], places: Places, path: Path
    ) -> None:
        self._d, self._path = d, path
        self._others = [(number, one, places.spot_of(one)) for number, one in originals if one != d]
        spots = [spot for _, _, spot in self._others]
        is_shared = spots and all(s and spots[0] and s.entry is spots[0].entry for s in spots)
        self._spot = spots[0] if is_shared else places.spot_of(d)
        self._buttons: list[Choice] = []
        self._advice = d.advice.splitlines()
        for remedy in d._remedies:
            self._take(remedy)

    def _take(self, remedy: Remedy) -> None:
        if action := mending.action_for(remedy, self._spot):
            self._buttons.append(Choice(label=_said(remedy.label, self._spot).text, action=action))
        elif "" in remedy.keys.values():
            self._advice.append(f"{remedy.label}.")
        elif remedy.keys:
            self._advice.append(str(remedy._replace(said="") if remedy.is_reading else remedy))

    def offer(self, own: Sequence[Choice]) -> None:
        self._buttons = list(own)
        self._advice = [" ".join(line for choice in own for line in choice.lines)]

    def shown(self) -> Json:
        d, spot = self._d, self._spot
        file = "" if d.file == str(self._path) else Path(d.file).name
        advice = [line for line in self._advice if line and not for_terminal(line)]
        in_text = {"message": d.message, "hint": "\n".join(advice), "details": self._details(False)}
        box = self._box(advice)
        is_in_workbench = bool(spot and spot.steps and spot.is_in_workbench(spot.steps[0]))
        # A key that only the text has is mended there, so it keeps the text's words.
        if spot and spot.steps and not (box or is_in_workbench or self._buttons):
            spot = None
        message, lines = _said(d.message, spot), [_said(line, spot) for line in advice]
        for_form = [line for line in lines if line.audience == "form"]
        for_text = [raw for raw, line in zip(advice, lines, strict=True) if line.audience == "text"]
        named = dict.fromkeys(box for line in (message, *for_form) for box in line.boxes)
        in_form = {
            "message": message.text,
            "hint": "\n".join(line.text for line in for_form),
            "details": self._details(True)
            + [f"In {file or 'the Text tab'}: {line}" for line in for_text],
        }
        return self._without_folder(in_form) | {
            "inText": self._without_folder(in_text),
            "severity": d.severity,
            "remedies": [choice.model_dump() for choice in self._buttons],
            "box": box and box._asdict(),
            "namedBoxes": [box._asdict() for box in named],
            "isInWorkbench": is_in_workbench and not box,
            "row": spot.steps[1] if spot and is_in_workbench and spot.steps[1:] else 0,
            "file": file,
            "line": d.line,
            "column": d.column,
        }

    def _box(self, advice: Sequence[str]) -> Box | None:
        """Return the box at fault, or else the first that is named, if no one key is at fault."""
        spot = self._spot
        if spot is None or spot.box or (spot.steps and not self._is_known(spot)):
            return spot.box if spot else None
        if spot.steps and spot.is_in_workbench(spot.steps[0]):
            return None
        lines = (worded(line, spot) for line in (self._d.message, *advice))
        return next((box for line in lines if line.audience == "form" for box in line.boxes), None)

    @staticmethod
    def _is_known(spot: Spot) -> bool:
        """Return whether the key is one that the form does without, and not a slip in the text."""
        keys = {key for model in spot.entry.models for key in model.key_names()}
        has_boxes = any(spot.steps[0] == name.split(".")[0] for name in spot.entry.all_fields)
        return spot.steps[0] in keys and not has_boxes

    def _details(self, for_form: bool) -> list[str]:
        details = []
        for number, one, spot in self._others:
            advice = [] if one.advice in self._d.hint else one.advice.splitlines()
            lines = (line for line in (one.message, *advice) if not for_terminal(line))
            said = (_said(line, spot if for_form else None) for line in lines)
            texts = [one.text for n, one in enumerate(said) if not n or one.audience == "form"]
            details.append(f"Puzzle {number}: {' '.join(texts)}")
        return details

    def _without_folder(self, words: Json) -> Json:
        folder = f"{self._path.parent}{os.sep}" if self._path.parent.name else ""
        short = {name: words[name].replace(folder, "") for name in ("message", "hint")}
        return short | {"details": [detail.replace(folder, "") for detail in words["details"]]}


def _said(line: str, spot: Spot | None) -> Worded:
    return worded(line, spot) if spot else Worded(line, [], "form")
