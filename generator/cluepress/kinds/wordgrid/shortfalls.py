"""These functions say why the goals cannot be met, or where the best board falls short of them."""

import math
import random
from collections.abc import Sequence

from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Remedy, fault
from cluepress.core.wording import some
from cluepress.kinds.wordgrid.dice import assign
from cluepress.kinds.wordgrid.difficulty import against_label
from cluepress.kinds.wordgrid.evaluate import Evaluation
from cluepress.kinds.wordgrid.goals import Goals
from cluepress.kinds.wordgrid.placing import ROUNDS_A_TRIAL, Placer, tiles_needed
from cluepress.language.letters import spell_out

_HIDE_FEWER = "Hide fewer or shorter words."
_ROOMY = 6  # This side is offered when no one board holds the words.


def check_tiles(goals: Goals) -> None:
    """Refuse, before any search, hidden words whose tiles the board cannot have."""
    needed = tiles_needed(goals.hide)
    if needed.total() > goals.cells:
        raise fault(
            f"The hidden words need {needed.total()} tiles, and a {goals.columns}x{goals.rows} "
            f"board has {goals.cells}.",
            _HIDE_FEWER,
            remedies=_more_room(goals),
        )
    if goals.dice and assign([*needed.elements()], goals.dice, random.Random(0)) is None:
        message = f"These dice cannot show the hidden words' tiles together: {spell_out(needed)}."
        raise fault(message, "Remove `dice`, or hide other words.")


def shortfalls(goals: Goals, best: Evaluation) -> list[str]:
    failed = {
        against_label(best.long_share, goals.difficulty): not goals.has_difficulty(best.long_share),
        f"{best.dead.sum()} of its tiles are in no common word": best.dead.any(),
        f"its longest common word has {best.longest} letters": best.longest < goals.long_word,
        f"it has only {best.common} common words": best.common < goals.fewest_common,
        f"its key has {best.words} words": best.words > (goals.most_words or math.inf),
    }
    return [text for text in failed if failed[text]]


def refusal(goals: Goals, best: Evaluation | None, placed: list[str]) -> CluepressError:
    size = f"{goals.columns}x{goals.rows}"
    board = f"{size} board with these dice" if goals.dice else f"{size} board"
    if best is None and goals.hide:
        left = [word for word in goals.hide if word not in placed]
        return fault(
            f"The hidden words do not fit on a {board}. "
            f"The nearest result held {len(placed)} of {len(goals.hide)}, "
            f"without {some(left)}.",
            _HIDE_FEWER,
            remedies=_more_room(goals),
        )
    if best is None or best.offending.any():
        return fault(
            f"No {board} was found that is free of blocked words.",
            "Try a larger `size`, fewer words in `hide` or `block`, or another `seed`.",
        )
    fewest, most = goals.word_range or (1, None)
    wanted = f"{fewest:,} or more" if most is None else f"{fewest:,} to {most:,}"
    return fault(
        f"No {board} was found with {wanted} words. The nearest had {best.words:,}.",
        "Change `words`, `size`, `min_length` or `dictionary`.",
    )


def larger_side(words: Sequence[str], cells: int) -> int | None:
    """Return the side of the smallest square board of over `cells` that a trial fits them on."""
    letters, rng = len("".join(words)), random.Random(0)
    sides = (
        side
        for side in range(math.isqrt(cells) + 1, limits.BOARD_SIDE + 1)
        if letters < side * side * (2.5 - side * 0.13)  # A fuller board is not worth trying.
        and Placer(side, side, rng, lambda _: True).place_all(words, ROUNDS_A_TRIAL)
    )
    return next(sides, None)


def _more_room(goals: Goals) -> list[Remedy]:
    """Return the ways to fit hidden words that are too many for the board."""
    remedies, can_split = [], len(goals.hide) > 1
    if side := None if goals.dice else larger_side(goals.hide, goals.cells):
        remedies.append(Remedy(f"Grow to {side}x{side}", {"size": f"{side}x{side}"}))
    elif can_split and not goals.dice and goals.cells < _ROOMY**2:
        keys = {"size": f"{_ROOMY}x{_ROOMY}", "split": "true"}
        remedies.append(Remedy(f"Grow to {keys['size']}, on as few boards as fit", keys))
    if can_split:
        label = f"Use several {goals.columns}x{goals.rows} boards"
        # The largest size may have been chosen unasked, and `split` alone would give 4x4.
        is_largest = goals.cells == limits.BOARD_SIDE**2
        size = {"size": f"{goals.columns}x{goals.rows}"} if is_largest else {}
        remedies.append(Remedy(label, {**size, "split": "true"}))
    return remedies
