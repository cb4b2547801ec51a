"""How little a book changes when it is edited, and how quickly it is built again."""

import json
import random
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from books import book
from harness import CLUEPRESS, Row, made, quotations, run, seconds, show

INSERTIONS, REPLACEMENTS, EDITS, VOLUMES, SIZE = 20, 200, 100, 5, 50


def saved(spec: dict[str, Any], path: Path) -> Path:
    path.write_text(json.dumps(spec), encoding="utf-8")
    return path


def rebuilding(folder: Path) -> Row:
    spec, path, pdf = book(100), folder / "big.json", ["-q", "-o", folder / "big.pdf"]
    first, _ = run(*CLUEPRESS, "build", saved(spec | {"lock": True}, path), *pdf)
    spec["puzzles"][50] = {"kind": "acrostic", **quotations()[200]}
    again, _ = run(*CLUEPRESS, "build", saved(spec | {"lock": True}, path), *pdf)
    what = "Rebuilding a locked book of 200 after one edited row, against its first build"
    return what, f"{again:.1f} s against {first:.1f} s, {again / first:.0%}"


def inserting(rows: list[dict[str, str]], rng: random.Random) -> Row:
    from cluepress.export.options import Options
    from cluepress.pipeline.make.cache import PuzzleCache
    from cluepress.pipeline.run import Run

    def answers(puzzles: list[dict[str, str]]) -> list[set[str]]:
        job = Run(Options("json"), cache=cache)
        [document] = job.documents(job.plans([{"puzzles": puzzles}]))
        return [{answer.letters for answer in e.puzzle.answers} for e in document.entries]

    cache, shares = PuzzleCache(), []
    before = answers(rows[:SIZE])
    for new in rows[SIZE : SIZE + INSERTIONS]:
        at = rng.randrange(SIZE)
        after = answers([*rows[:at], new, *rows[at:SIZE]])
        del after[at]
        lost = sum(len(old - now) for old, now in zip(before, after, strict=True))
        shares.append(lost / sum(map(len, before)))
    what = f"Other answers changed by a row inserted at random in an unlocked book of {SIZE}"
    return (what, f"{mean(shares):.1%} (mean of {INSERTIONS})")


def replacing(path: Path, rng: random.Random) -> list[Row]:
    from cluepress import CluepressError
    from cluepress.export.options import Options
    from cluepress.pipeline.revision import Revision
    from cluepress.pipeline.run import Run

    def replace() -> tuple[int, float]:
        revision, number = Revision(Run(Options("json")), path), rng.randint(1, SIZE)
        label = rng.choice(revision.clued_answers(number)).label
        try:
            taken = seconds(lambda: revision.replace_answers(number, [label]))
        except CluepressError:
            return 99, 99
        return len(revision.changes) - 1, taken

    others, times = zip(*(replace() for _ in range(REPLACEMENTS)), strict=True)
    few, some = (f"{sum(n <= most for n in others) / REPLACEMENTS:.1%}" for most in (2, 5))
    return [
        (f"Of {REPLACEMENTS} random answers, replaced with at most two others changed", few),
        ("With at most five", some),
        ("Median time to replace one", f"{median(times):.2f} s"),
    ]


def mistyped(quote: str, rng: random.Random) -> str:
    """Return the quotation with one letter added, left out or changed."""
    at = rng.choice([n for n, character in enumerate(quote) if character.islower()])
    letter = rng.choice([c for c in quote if c.islower() and c != quote[at]])
    return quote[:at] + rng.choice([quote[at] + letter, "", letter]) + quote[at + 1 :]


def mending(rows: list[dict[str, str]], folder: Path, rng: random.Random) -> list[Row]:
    from cluepress.editor.editor import Editor
    from cluepress.kinds.workbench import Action

    def in_editor(row: dict[str, str], answers: list[Any]) -> set[str]:
        given = [{"answer": answer.text, "clue": answer.clue} for answer in answers]
        text = yaml.safe_dump(row | {"answers": given})
        reply = Editor(folder / "sheet.yaml").act(text, Action(name="compose"))
        after = [] if reply.choices else made(yaml.safe_load(reply.text))
        return {answer.letters for puzzle in after for answer in puzzle.answers}

    path, edited = folder / "mended.json", [r | {"quote": mistyped(r["quote"], rng)} for r in rows]
    before = made(saved({"lock": True, "puzzles": rows}, path))
    after = made(saved({"lock": True, "puzzles": edited}, path))
    results = {
        "in a locked book": [{answer.letters for answer in p.answers} for p in after],
        "by Find answers that fit": [
            in_editor(r, p.answers) for r, p in zip(edited, before, strict=True)
        ],
    }
    figures = []
    for how, mended in results.items():
        changed = [
            len({a.letters for a in p.answers} - now) for p, now in zip(before, mended, strict=True)
        ]
        what = f"Of {len(rows)} one-letter edits, mended {how} with at most four answers changed"
        figures.append((what, f"{sum(n <= 4 for n in changed)} (median {median(changed):g})"))
    return figures


def following(rows: list[dict[str, str]], folder: Path) -> Row:
    clues: list[str] = []
    for number in range(VOLUMES):
        earlier = [f"{n}.json" for n in range(number)]
        spec = {"lock": True, "follows": earlier, "puzzles": rows[number * SIZE :][:SIZE]}
        puzzles = made(saved(spec, folder / f"{number}.json"))
        clues += [answer.clue for puzzle in puzzles for answer in puzzle.answers]
    what = f"Clues repeated over {VOLUMES} volumes of {SIZE}, each following those before"
    return what, f"{1 - len(set(clues)) / len(clues):.2%}"


def measure() -> list[Row]:
    rng = random.Random(0)
    rows = quotations(VOLUMES * SIZE)
    with TemporaryDirectory() as name:
        folder = Path(name)
        return [
            rebuilding(folder),
            inserting(rows, rng),
            following(rows, folder),
            *mending(rows[:EDITS], folder, random.Random(1)),
            *replacing(folder / "0.json", rng),
        ]


if __name__ == "__main__":
    show(measure())
