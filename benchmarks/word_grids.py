"""The solver against pyggle with ENABLE2K, and the time and character of designed boards."""

import random
import sys
from itertools import pairwise
from statistics import mean, median
from typing import Any

from cluepress.wordgrid.board import Board
from cluepress.wordgrid.dice import dice_set
from cluepress.wordgrid.fast_solve import Trie
from harness import SHARED, Row, run, seconds, show

BATCH, ROUNDS, DESIGNED = 128, 9, 1000


def rolled(count: int) -> list[Board]:
    rng, dice = random.Random(0), dice_set("modern")
    # pyggle's tiles are single letters, so Qu is rolled as Q for both.
    return [
        Board(tuple(rng.choice(die)[0] for die in rng.sample(dice, 16)), 4) for _ in range(count)
    ]


def enable_words() -> list[str]:
    return [
        word for word in (SHARED / "enable2k.txt").read_text().upper().split() if len(word) >= 3
    ]


def solve_all(trie: Trie, boards: list[Board]) -> list[list[str]]:
    return [
        words for n in range(0, len(boards), BATCH) for words in trie.solve(boards[n : n + BATCH])
    ]


def against_pyggle() -> Row:
    """Both list every board's words as text. Neither is timed building its trie."""
    from pyggle import Boggle

    words, boards = enable_words(), rolled(BATCH * 16)
    trie, peer = Trie(words), Boggle("ab cd", [word.lower() for word in words])

    def with_peer() -> list[list[str]]:
        found = []
        for board in boards[:BATCH]:
            peer.board = [[tile.lower() for tile in row] for row in board.rows]
            found.append(list(peer.solve()))
        return found

    if [sorted(map(str.upper, found)) for found in with_peer()] != solve_all(trie, boards[:BATCH]):
        raise SystemExit("the two solvers disagree")
    rates = [
        (len(boards) / seconds(lambda: solve_all(trie, boards)), BATCH / seconds(with_peer))
        for _ in range(ROUNDS)
    ]
    ours, theirs = (median(column) for column in zip(*rates, strict=True))
    measured = f"{ours:,.0f} against {theirs:,.0f}, {ours / theirs:.0f} times"
    return "4x4 boards solved a second with ENABLE2K, against pyggle", measured, "25 times"


def designed(difficulty: str) -> Row:
    from cluepress.press.options import Options
    from cluepress.press.run import Run
    from cluepress.wordgrid.plant import turn
    from cluepress.wordgrid.solve import trace

    def bend(puzzle: Any) -> float:
        longest = max(sorted(puzzle.common), key=len)
        path = trace(puzzle.board, [longest])[longest]
        return mean(45 * turn(4, a, b, c) for (a, b), (_, c) in pairwise(pairwise(path)))

    job, puzzles = Run(Options("json")), list[Any]()
    plans = job.plans([{"kind": "wordgrid", "difficulty": difficulty, "count": DESIGNED}])
    taken = seconds(lambda: puzzles.extend(e.puzzle for e in job.documents(plans)[0].entries))
    short = [sum(len(word) < 5 for word in puzzle.common) for puzzle in puzzles]
    shares = [1 - count / len(p.common) for count, p in zip(short, puzzles, strict=True)]
    longest = mean(max(map(len, puzzle.common)) for puzzle in puzzles)
    return (
        f"{DESIGNED:,} {difficulty} boards in one process; their long share; and means of short "
        "common words, of the longest one's letters, and of its bend at each tile",
        f"{taken:.1f} s; {min(shares):.0%} to {max(shares):.0%}; "
        f"{mean(short):.0f}, {longest:.1f}, {mean(map(bend, puzzles)):.0f}°",
        "aim: 15 s",
    )


def measure() -> list[Row]:
    _, peak = run(sys.executable, __file__, "--solve-only")
    boards = [designed(difficulty) for difficulty in ("medium", "easy", "hard")]
    return [
        against_pyggle(),
        ("The solver's peak memory", f"{peak:.0f} MB", "under 200 MB"),
        *boards,
    ]


if __name__ == "__main__":
    if "--solve-only" in sys.argv:
        solve_all(Trie(enable_words()), rolled(BATCH * 16))
    else:
        show(measure())
