"""A designed board starts from its hidden words, or else from one long word."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence

from cluepress.kinds.wordgrid.clean import in_lines, is_clean
from cluepress.kinds.wordgrid.dice import assign
from cluepress.kinds.wordgrid.goals import Goals
from cluepress.kinds.wordgrid.placing import (
    ROUNDS_A_START,
    ROUNDS_A_TRIAL,
    PartialBoard,
    Placer,
    tiles_of,
    turned,
)
from cluepress.language.lexicon import blocked_inside

_WINDING = {"easy": -1.5, "medium": 0.0, "hard": 2.0}


class StartingBoards:
    def __init__(
        self, goals: Goals, featured: Mapping[int, Sequence[str]], rng: random.Random
    ) -> None:
        self.goals, self.featured, self.rng = goals, featured, rng
        self._excused = goals.unavoidable.union(goals.hide)
        self.placer = Placer(goals.columns, goals.rows, rng, self._allowed)

    def _allowed(self, partial: PartialBoard) -> bool:
        return self._is_legal(partial) and not self._has_rude_line(partial)

    def _is_legal(self, partial: PartialBoard) -> bool:
        if self.goals.dice and assign(partial, self.goals.dice, self.rng) is None:
            self.placer.steps += 200
            return False
        self.placer.steps += 60
        return is_clean(
            self.placer.board_of(partial), self.goals.rules.untraceable, self.goals.hide
        )

    def _has_rude_line(self, partial: PartialBoard) -> bool:
        """Excuse only what the user hid, since a word such as SODA can bend."""
        lines = in_lines(self.placer.board_of(partial), self.goals.rules.never_in_line)
        return any(word not in self._excused for word, _ in lines)

    def next(self) -> PartialBoard | None:
        self.placer.steps += 50
        return self._with_words() if self.goals.hides_words else self._long_word()

    def _long_word(self) -> PartialBoard | None:
        """Start from a long everyday word, so that there is one to find."""
        goals, featured = self.goals, self.featured
        length = goals.long_word + (goals.difficulty != "easy") * self.rng.randrange(2)
        fitting = [n for n in featured if n <= min(length, goals.cells)]
        if not fitting:
            return self.placer.empty()
        word = self.rng.choice(featured[max(fitting)])
        if blocked_inside([word], goals.rules.untraceable):
            return None
        return self.placer.walk(word, _WINDING[goals.difficulty])

    def _with_words(self) -> PartialBoard | None:
        goals = self.goals
        # A layout from an old lock may spell a word that is blocked now.
        known = turned(goals.preplaced, goals.columns, self.rng) if goals.preplaced else None
        known = known if known and self._is_legal(known) else None
        rounds = ROUNDS_A_TRIAL // 4 if known and goals.is_split else ROUNDS_A_START
        partial = self.placer.place_all(goals.hide, rounds) or known
        if partial is None or not goals.theme:
            return partial
        return max((self._themed(partial) for _ in range(4)), key=lambda result: result[0])[1]

    def _themed(self, partial: PartialBoard) -> tuple[int, PartialBoard]:
        """Add the theme's words and score the result. Used words only make up a fair number."""
        goals = self.goals
        words = [word for word in goals.theme if len(word) >= min(goals.min_length, 5)]
        fresh, partial = self._filled(
            partial, [w for w in words if w not in goals.already_used], len(words)
        )
        already_used = [word for word in words if word in goals.already_used]
        # Take some at random, or the same short words would make up the number every time.
        already_used = self.rng.sample(already_used, math.ceil(len(already_used) / 2))
        again, partial = self._filled(partial, already_used, goals.cells // 3 - len(fresh))
        return sum(len(word) + 2 for word in fresh) + len(again), partial

    def _filled(
        self, partial: PartialBoard, words: list[str], most: int
    ) -> tuple[list[str], PartialBoard]:
        """Add words for as long as any fits, those that need few new tiles first."""
        goals = self.goals
        # A number of words can be steered only while some cells are open.
        keep_open = goals.cells // 3 if goals.word_range else 0
        added: list[str] = []
        while words and len(added) < most:
            held = Counter(filter(None, partial))
            new = {word: (Counter(tiles_of(word)) - held).total() for word in words}
            words = [word for word in words if new[word] <= partial.count(None) - keep_open]
            words.sort(key=lambda word: new[word] / len(word) + self.rng.random() / 3, reverse=True)
            while words:
                word = words.pop()
                fuller = list(partial)
                if self.placer.add(word, fuller, [word]) and fuller.count(None) >= keep_open:
                    partial = fuller
                    added.append(word)
                    break
        return added, partial
