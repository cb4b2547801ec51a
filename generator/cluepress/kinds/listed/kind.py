"""This base class does what every kind that is made from a list of words does alike."""

from abc import abstractmethod
from collections.abc import Collection
from typing import Any, TypeVar

from cluepress.content.context import Context, Used
from cluepress.content.word_lists import choose_list, list_identities, list_identity, list_titled
from cluepress.kinds.capabilities import HasVersions, HasWords, TakesContent
from cluepress.kinds.listed.puzzle import ListPuzzle
from cluepress.kinds.listed.spec import ListSpec

S = TypeVar("S", bound=ListSpec)
P = TypeVar("P", bound=ListPuzzle)


class ListKind(TakesContent[S, P], HasVersions[S, P], HasWords[S, P]):
    identity_name = "word list"

    @abstractmethod
    def words_from(self, clues: dict[str, str], spec: S) -> list[Any]:
        """Return as items of `words` those of a bundled list's words that this puzzle will use."""

    def choose(self, spec: S, context: Context) -> S:
        if not spec.takes_list:
            return spec
        chosen = choose_list(spec, context)
        words = self.words_from(chosen.clues, spec)
        return spec.model_copy(update={"words": words, "list_title": chosen.title})

    def with_content_of(self, puzzle: P, spec: S) -> S:
        """Offer `words_from` the puzzle's own words first, since they may have been corrected."""
        if not spec.takes_list:
            return spec
        clues = {word.text: word.clue for word in puzzle.words}
        held = set(map(puzzle.language.fold, clues))
        for word, clue in list_titled(puzzle.list_title).clues.items():
            # The puzzle may lack its list's clues, as a hard scramble does.
            if word in clues or puzzle.language.fold(word) not in held:
                clues[word] = clue or clues.get(word, "")
        words = self.words_from(clues, spec)
        return spec.model_copy(update={"words": words, "list_title": puzzle.list_title})

    def reserves(self, spec: S) -> Collection[str]:
        return list_identities(spec.list_title)

    def identity(self, puzzle: P) -> str:
        """A book takes each bundled list once, but a teacher's own may serve several puzzles."""
        return list_identity(puzzle.list_title) if puzzle.list_title else super().identity(puzzle)

    def uses(self, puzzle: P) -> Used:
        return puzzle.used(self.identity(puzzle))

    def is_class_set(self, spec: S) -> bool:
        return not spec.takes_list
