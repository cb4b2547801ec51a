"""How many quotations compose, and how fast, against integer programming on the same bank."""

import random
import time
from collections import Counter
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from harness import CLUEPRESS, Row, run, seconds, shared, show

BASELINE_QUOTATIONS, BASELINE_CAP = 15, 30


def composed(row: dict[str, str], earlier: list[Any], **keys: str) -> tuple[Any, float]:
    """The puzzle, or None, and the seconds for choosing its answers and dealing its letters."""
    from cluepress.acrostic.spec import AcrosticSpec
    from cluepress.base.diagnostics import Place, Report
    from cluepress.page.style import load_style
    from cluepress.press.make import make_one
    from cluepress.press.orders import Order
    from cluepress.source.node import Node

    order = Order(
        "acrostic", AcrosticSpec(**row, **keys), Node("", Place()), load_style(None, None, Report())
    )
    start = time.perf_counter()
    return make_one(order, earlier).puzzle, time.perf_counter() - start


def baseline(row: dict[str, str]) -> float:
    """Any exact fill, with no regard to quality or roots. Only the solver itself is timed."""
    import numpy as np
    from scipy.optimize import Bounds, LinearConstraint, milp

    from cluepress.acrostic.bank import bundled_bank
    from cluepress.base.letters import fold

    letters, initials = Counter(fold(row["quote"])), Counter(fold(row["source"]))
    words = [
        e.letters
        for e in bundled_bank().entries
        if e.letters[0] in initials and Counter(e.letters) <= letters
    ]
    matrix = [[word.count(letter) for word in words] for letter in letters]
    matrix += [[word[0] == letter for word in words] for letter in initials]
    totals = [*letters.values(), *initials.values()]
    ones, exact = np.ones(len(words)), LinearConstraint(np.array(matrix), totals, totals)
    options = {"time_limit": BASELINE_CAP}
    taken = seconds(
        lambda: milp(
            0 * ones, constraints=exact, integrality=ones, bounds=Bounds(0, 1), options=options
        )
    )
    return min(BASELINE_CAP, taken)


def measure() -> list[Row]:
    rows = shared("quotes.csv")
    sample = random.Random(0).sample(rows, BASELINE_QUOTATIONS)
    with TemporaryDirectory() as folder:
        cold = [
            run(
                *CLUEPRESS,
                "compose",
                "-q",
                "-o",
                f"{folder}/a.pdf",
                "--source",
                r["source"],
                "--",
                r["quote"],
            )
            for r in sample
        ]

    def count(**keys: str) -> str:
        return f"{sum(composed(row, [], **keys)[0] is not None for row in rows)} of {len(rows)}"

    book: list[Any] = []
    for row in rows[:100]:
        book.append(composed(row, book)[0])
    answers = Counter(answer.text for puzzle in book for answer in puzzle.answers)
    phrases = sum(n for text, n in answers.items() if " " in text) / answers.total()
    pairs = [(composed(row, [], initials="source")[1], baseline(row)) for row in sample]
    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    return [
        ("Quotations composed with `initials: source`", count(initials="source"), "310"),
        ("With `auto`", count(), "320"),
        ("With `auto`, from the easiest tier", count(difficulty="easy"), "300"),
        (
            "Repeated answers in a book of the first 100",
            f"{1 - len(answers) / answers.total():.1%}",
            "2% at most",
        ),
        ("Its answers that are phrases", f"{phrases:.0%}", "about a fifth"),
        (
            f"Median solve against `milp` ({len(sample)} quotations, cap {BASELINE_CAP} s)",
            f"{ours:.3f} s against {theirs:.1f} s, {theirs / ours:.0f} times as fast",
            "20 times",
        ),
        (
            "`compose` to a PDF from a cold start: median, and peak memory",
            f"{median(t for t, _ in cold):.2f} s, {max(m for _, m in cold):.0f} MB",
            "about 1 s, under 250 MB",
        ),
    ]


if __name__ == "__main__":
    show(measure())
