"""The workbench offers words for one row, with the changes that each would need in other rows."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

import numpy as np

from cluepress.content.clues.bank import BankEntry
from cluepress.core.wording import counted
from cluepress.kinds.acrostic.candidates import Candidates, Vectors
from cluepress.kinds.acrostic.replace import Replacer
from cluepress.kinds.acrostic.scoring import Usage
from cluepress.kinds.acrostic.workbench.finish import LONGEST, SHORTEST, USUAL, finish
from cluepress.kinds.acrostic.workbench.rows import Rows, letters_of
from cluepress.kinds.clued.puzzle import Answer
from cluepress.language.letters import spell_out
from cluepress.language.stems import stem

Swap = dict[int, Answer]  # It holds the new answer for each row that changes.

_MOST_WORDS, _MOST_TRIED = 60, 600
_MOST_FINISHED = 6  # Each word that is checked costs a search or two.


def words_for(rows: Rows, index: int, search: str) -> tuple[list[Swap], list[Swap]]:
    """Return words for a row that hold the letters of `search`.

    The puzzle can be finished after those in the first list. The second's only fit the letters.
    """
    if _is_last(rows, index):
        movable = [n for n, row in enumerate(rows.rows) if not rows.stays(row)]
        found = list(islice(swaps(rows, [index], movable, search), _MOST_WORDS))
        if found or rows.is_whole:
            return found, []
    fitting = list(islice(_fitting(rows, index, search), _MOST_WORDS))
    others = {n: answer for n, answer in rows.filled.items() if n != index}
    # A word from a finished puzzle is far likelier to lead to one than a word that merely fits.
    hopeful = [] if search or not fitting else _from_finishes(rows, index, others)
    tried = [*hopeful, *(swap for swap in fitting if swap not in hopeful)][:_MOST_FINISHED]
    sure = [swap for swap in tried if finish(rows, others | swap) is not None] or hopeful
    return sure, [swap for swap in fitting if swap not in tried and swap not in sure]


def _from_finishes(rows: Rows, index: int, others: dict[int, Answer]) -> list[Swap]:
    """Return words that this row has, or could have, in several ways to finish the puzzle."""
    initial, found = rows.rows[index].initial, list[BankEntry]()
    seen = {answer.letters for n, answer in rows.filled.items() if n == index}
    while len(found) < _MOST_FINISHED and (words := finish(rows, others, seen)):
        initials = {n: row.initial for n, row in enumerate(rows.rows)}
        if not (new := [word for n, word in words.items() if initials.get(n, "") == initial]):
            break
        found += new
        seen.update(word.letters for word in new)
    return [{index: rows.scorer.clued([entry], [])[0]} for entry in found]


def _left_for(rows: Rows, index: int) -> tuple[Counter[str], list[Answer]]:
    others = [row.answer for n, row in enumerate(rows.rows) if row.answer and n != index]
    return rows.letters - letters_of(others), others


def _is_last(rows: Rows, index: int) -> bool:
    """Return whether one word in this row could finish the puzzle."""
    left, others = _left_for(rows, index)
    is_waited_for = any(r.initial and not r.answer for n, r in enumerate(rows.rows) if n != index)
    is_short = left.total() <= LONGEST or not rows.takes_any_number or rows.is_whole
    return bool(left) and is_short and not is_waited_for and letters_of(others) <= rows.letters


def swaps(
    rows: Rows, unwanted: Sequence[int], movable: Collection[int], search: str = "", enough: int = 3
) -> Iterator[Swap]:
    """Yield swaps for the first `unwanted` row that use every letter. `movable` rows may change."""
    index = unwanted[0]
    if not rows.scorer.banks or not _is_last(rows, index):
        return
    answers = rows.filled
    if not rows.is_whole:
        answers[index] = Answer("", "".join(_left_for(rows, index)[0].elements()))
    places = [n for n in sorted(answers) if n in movable or n in unwanted]
    kept = [answer for n, answer in answers.items() if n not in places]
    candidates = Candidates(rows.scorer, letters_of(answers[n] for n in places), kept)
    if not len(candidates.counts):
        return
    wanted = Counter(search)

    def suits(entry: BankEntry) -> bool:
        is_new = all(entry.letters != answer.letters for answer in rows.answers)
        is_alike = rows.is_whole and _is_alike(entry.letters, answers[index].letters)
        return is_new and not is_alike and wanted <= Counter(entry.letters)

    initials = [rows.rows[n].initial for n in places]
    replacer = Replacer(candidates, [answers[n] for n in places], initials)
    replacer.allow_usage(Usage.UNUSED)
    slots = [places.index(n) for n in unwanted]
    for swap in replacer.choices(slots[0], slots, suits, enough):
        new = {places[slot]: candidates.entry(word) for slot, word in swap.items()}
        rest = [answer for n, answer in answers.items() if n not in new]
        yield dict(zip(new, rows.scorer.clued([*new.values()], rest), strict=True))


def _is_alike(one: str, other: str) -> bool:
    """Return whether two words are forms of one, as SOOT and SOOTY are."""
    return stem(one) == stem(other) or one.startswith(other) or other.startswith(one)


def _fitting(rows: Rows, index: int, search: str) -> Iterator[Swap]:
    """Yield words that fit the letters left, while other gaps are still to be filled."""
    left, others = _left_for(rows, index)
    if not left or not rows.scorer.banks:
        return
    gaps = [r.initial for n, r in enumerate(rows.rows) if r.initial and not r.answer and n != index]
    candidates, wanted = Candidates(rows.scorer, left, others), Counter(search)
    ideal = min(left.total(), USUAL) if rows.takes_any_number else left.total() / (len(gaps) + 1)
    taken = {answer.letters for answer in rows.answers}

    def rank(word: int) -> float:
        return abs(len(candidates.entry(word).letters) - ideal) - float(candidates.score[word])

    ranked = sorted(candidates.starting(rows.rows[index].initial).tolist(), key=rank)
    holding = (word for word in ranked if wanted <= Counter(candidates.entry(word).letters))
    for word in islice(holding, _MOST_TRIED):
        entry, rest = candidates.entry(word), candidates.target - candidates.counts[word]
        if (
            entry.letters not in taken
            and candidates.conflicts(word)
            and not _obstacle(candidates, rest, gaps, rows.takes_any_number)
        ):
            yield {index: rows.scorer.clued([entry], [])[0]}


def dead_end(rows: Rows) -> str:
    """Say why the unused letters cannot fill the gaps, or return "" if they can."""
    gaps = [row.initial for row in rows.rows if row.initial and not row.answer]
    if rows.overused or not (rows.unused or gaps):
        return ""
    if lacking := Counter(gaps) - rows.unused:
        return f"the initials still need {spell_out(lacking)}"
    if not rows.scorer.banks:
        return ""
    candidates = Candidates(rows.scorer, rows.unused, rows.answers)
    if obstacle := _obstacle(candidates, candidates.target, gaps, rows.takes_any_number):
        return obstacle
    is_stuck = rows.answers and finish(rows, rows.filled) is None
    return "no listed words were found that use them up" if is_stuck else ""


def _obstacle(candidates: Candidates, left: Vectors, gaps: list[str], any_number: bool) -> str:
    """Say why `left` cannot make words with the initials in `gaps`, or return "" if it may."""
    total, spare = int(left.sum()), left - candidates.vector(Counter(gaps))
    if not total and not gaps:
        return ""
    if not gaps and not any_number:
        return "every answer is filled"
    if (spare < 0).any() or total < SHORTEST * len(gaps):
        return f"they are too few for {counted(len(gaps), 'answer')}"
    if not any_number and total > LONGEST * len(gaps):
        return f"they are too many for {counted(len(gaps), 'answer')}"
    pools = {}
    for initial in dict.fromkeys([*gaps, ""] if any_number else gaps):
        counts = candidates.counts[candidates.starting(initial)]
        pools[initial] = counts[(counts <= spare + candidates.vector(Counter(initial))).all(axis=1)]
        if initial and not len(pools[initial]):
            return f"no listed word that begins with {initial} fits them"
    held = np.concatenate([*pools.values()]).sum(axis=0)
    if stray := [c for c, n, h in zip(candidates.alphabet, left, held, strict=True) if n and not h]:
        return f"no listed word that fits them has {' or '.join(stray)}"
    # One or two words are few enough to try them all.
    is_few = total < 3 * SHORTEST if any_number else len(gaps) <= 2
    if is_few:
        first, second = (pools.get(initial) for initial in [*gaps, "", ""][:2])
        assert first is not None
        ends = set() if second is None else {row.tobytes() for row in second}
        if len(gaps) < 2:
            ends.add(np.zeros_like(left).tobytes())
        if ends.isdisjoint(row.tobytes() for row in left - first):
            return "no listed words use them up exactly"
    return ""
