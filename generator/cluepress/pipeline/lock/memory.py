"""Decide what an order takes from the lock: the puzzle, one to mend, or only its corrections."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property
from typing import Any

from cluepress.content.keys import PassageKeys
from cluepress.kinds.capabilities import HasWords, ReplacesAnswers, reserves, with_content_of
from cluepress.pipeline.lock.corrections import Corrections, given_clues, given_words, word_of
from cluepress.pipeline.lock.matching import SUBJECT, likeness
from cluepress.pipeline.lock.stored import LockedPuzzle, Snapshot, thaw
from cluepress.pipeline.plan.ids import as_text, wording_keys
from cluepress.pipeline.plan.orders import Order
from cluepress.pipeline.plan.rising import LEVELS
from cluepress.pipeline.result import MakeResult
from cluepress.spec.model import Role
from cluepress.spec.node import Node


class Memory:
    """This is all that a book's lock, and that of a book which it includes, hold for one order."""

    def __init__(self, order: Order, own: LockedPuzzle | None) -> None:
        self._order, self.own = order, own
        self._locked = [puzzle for puzzle in (order.included, own) if puzzle]
        mine = own.snapshots if own else ()
        theirs = order.included.snapshots[:1] if order.included else ()
        # An omnibus follows its volume, unless the user has revised the puzzle in the omnibus.
        is_copy = mine and theirs and mine[0] == replace(theirs[0], corrections={}, overruled={})
        self._snapshots = (*mine, *theirs) if own and own.is_revised else (*theirs, *mine)
        self.latest = self._snapshots[0]
        self._stored = self.latest if not theirs else mine[0] if is_copy else None

    @cached_property
    def replaced(self) -> frozenset[str]:
        """Return the letters of the answers that the user has had replaced."""
        words = frozenset().union(*(puzzle.replaced for puzzle in self._locked))
        own = self.own.latest.corrections if self.own else ()
        return words - {word_of(answer, self._order.spec) for answer in own}

    @cached_property
    def corrections(self) -> Corrections:
        """Return the user's clues, without any that they have since written anew in the spec."""
        spec, clues = self._order.spec, {}
        for snapshot in (puzzle.latest for puzzle in self._locked if puzzle.latest.corrections):
            given = {} if snapshot.keys is None else given_clues(self._order.kind, spec)
            for answer, clue in snapshot.corrections.items():
                word = word_of(answer, spec)
                is_current = given.get(word) in (None, snapshot.overruled.get(answer))
                if is_current and word not in self.replaced:
                    clues[answer] = clue
        return clues

    @property
    def has_unnamed_corrections(self) -> bool:
        return any(puzzle.corrected for puzzle in self._locked)

    @cached_property
    def unchanged(self) -> MakeResult | None:
        """Return the stored puzzle if nothing has changed, which is usual and must be quick."""
        is_merged = self.own and self.own.is_revised and self._order.included
        if is_merged or self.latest.recipe != self._order.request.recipe:
            return None
        return self.latest.result

    def is_stored(self, made: MakeResult) -> bool:
        """Return whether the book's own lock already has this result."""
        return bool(self._stored and self.unchanged and made.puzzle is self.unchanged.puzzle)

    def changed_keys(self, snapshot: Snapshot) -> set[str]:
        """Return the keys that now mean something else. They all do, if its own are unknown."""
        keys = self._order.request.keys
        if snapshot.keys is None or snapshot.kind is not self._order.kind:
            return set(self._order.kind.spec.key_names())
        changed = {name for name, _ in snapshot.keys.items() ^ keys.items()}
        # In a book for seniors, a puzzle may have a level that no key of its own gave it.
        levels = {snapshot.frozen.get("difficulty"), self._order.request.values.get("difficulty")}
        return changed | {"difficulty"} if len(levels & {*LEVELS}) > 1 else changed

    def _is_same_subject(self, snapshot: Snapshot) -> bool:
        return self.changed_keys(snapshot).isdisjoint(self._order.kind.spec.keys_with(SUBJECT))

    @cached_property
    def keeps_content(self) -> bool:
        """Return whether the puzzle stays on the passage or list that was chosen for it."""
        is_users = any(puzzle.is_revised or puzzle.moved for puzzle in self._locked)
        chooses_again = not self.changed_keys(self.latest).isdisjoint(PassageKeys.key_names())
        return self._is_same_subject(self.latest) and (is_users or not chooses_again)

    @cached_property
    def has_edited_words(self) -> bool:
        """Return whether the user changed this puzzle's list, so that its words are now theirs.

        The lock has the words that they took out under `replaced`, and the rest in the puzzle.
        """
        kind = self._order.kind
        if not (isinstance(kind, HasWords) and any(puzzle.replaced for puzzle in self._locked)):
            return False
        return self.changed_keys(self.latest).isdisjoint(kind.spec.keys_with(SUBJECT | Role.CLUES))

    def missing_word_edits(self, made: MakeResult) -> list[str]:
        """Describe each word that the user added and a result lacks, or removed and it has."""
        kind, spec = self._order.kind, self._order.spec
        if not (self.replaced and isinstance(kind, HasWords) and self.latest.kind is kind):
            return []
        before, now = (
            {word_of(word.answer, spec): word.answer for word in kind.words_of(result.puzzle)}
            for result in (self.latest.result, made)
        )
        added = {word for puzzle in self._locked for word in puzzle.added}
        gone = (before[word] for word in before if word in added and word not in now)
        back = (now[word] for word in now if word in self.replaced and word not in before)
        return [*(f"your word “{w}”" for w in gone), *(f"your removal of “{w}”" for w in back)]

    def differs_slightly(self, snapshot: Snapshot) -> bool:
        """Return whether only its wording has changed, or lists of words to use and to avoid."""
        kind, changed = self._order.kind, self.changed_keys(snapshot)
        slight = set(wording_keys(kind))
        if isinstance(kind, ReplacesAnswers) and kind.is_generated(self._order.spec):
            slight |= set(kind.spec.keys_with(Role.LIST)) - set(kind.spec.keys_with(Role.CLUES))
        if changed.isdisjoint(kind.spec.keys_with(Role.MATERIAL)):
            return changed <= slight
        return changed <= slight and bool(likeness(self._order.texts, snapshot.identity))

    def base(self, taken: Callable[[], Collection[str]]) -> Snapshot | None:
        """Return the snapshot with the order's keys, or else one whose keys differ slightly.

        `taken` returns the identities of the passages and lists that are no longer free. An
        earlier snapshot that has one of them is passed over.
        """

        def content(snapshot: Snapshot) -> set[str]:
            is_same_kind = snapshot.kind is self._order.kind
            return set(reserves(self._order.kind, self.spec_for(snapshot)) if is_same_kind else ())

        def may_return(snapshot: Snapshot) -> bool:
            if snapshot is self.latest or self._order.texts:
                return True
            if self.keeps_content and content(snapshot) != content(self.latest):
                return False
            return (snapshot.identities - self.latest.identities).isdisjoint(taken())

        exact = (s for s in self._snapshots if not self.changed_keys(s))
        near = (s for s in self._snapshots if self.differs_slightly(s))
        return next(filter(may_return, exact), None) or next(filter(may_return, near), None)

    def corrections_for(self, texts: Collection[str]) -> Corrections:
        """Return the corrections that a puzzle on this content should be made around."""
        return self.corrections if likeness(texts, self.latest.identity) else {}

    def spec_for(self, snapshot: Snapshot) -> Any:
        """Return the order's spec, with the content that was chosen for this snapshot."""
        kind, puzzle, spec = self._order.kind, snapshot.result.puzzle, self._order.spec
        is_edited = self.has_edited_words and snapshot.kind is kind
        if is_edited and isinstance(kind, HasWords) and (words := kind.words_of(puzzle)):
            return kind.with_words(puzzle, words, spec)
        return with_content_of(kind, puzzle, spec)

    def spec_to_mend(self, snapshot: Snapshot) -> Any:
        """Return `spec_for` at the snapshot's own level, since a mend keeps most of its clues."""
        spec, level = self.spec_for(snapshot), snapshot.frozen.get("difficulty")
        return spec if self._is_level_written else spec.model_copy(update={"difficulty": level})

    @property
    def _is_level_written(self) -> bool:
        """Return false if the kind has no levels, or the order's is from its place in a rise."""
        order = self._order
        return getattr(order.spec, "difficulty", "") == order.request.values.get("difficulty")

    def reworded(self, snapshot: Snapshot) -> MakeResult | None:
        """Return the snapshot's very puzzle in the order's wording, or None if that cannot be."""
        kind, request, changed = self._order.kind, self._order.request, self.changed_keys(snapshot)
        if snapshot.recipe == request.recipe:
            return snapshot.result
        spec, frozen = self.spec_for(snapshot), dict(snapshot.frozen)
        wording = {name: text for name in wording_keys(kind) if (text := getattr(spec, name))}
        if changed - (wording.keys() - set(kind.spec.keys_with(SUBJECT))):
            return None
        for name in request.values.keys() & frozen.keys() & {*kind.spec.keys_with(Role.PRINTED)}:
            respelled = as_text(request.values[name])
            if str(respelled).casefold() == str(frozen[name]).casefold():
                frozen[name] = respelled
        typed = {item.answer.casefold(): item.answer for item in given_words(kind, request.spec)}
        if typed:
            for name in frozen.keys() & {*kind.spec.keys_with(Role.CLUES)}:
                frozen[name] = [
                    item | {"answer": typed.get(item["answer"].casefold(), item["answer"])}
                    for item in frozen[name]
                ]
        # The label of a difficulty that was aimed at is true, unless a warning says that it is not.
        is_true = all(remark["severity"] == "note" for remark in snapshot.remarks)
        if self._is_level_written and "difficulty" not in request.keys and is_true:
            frozen["difficulty"] = spec.difficulty
        made = thaw(Node.of(frozen | wording, snapshot.node.place))
        return self.with_remarks(made, snapshot) if made.puzzle else None

    def with_remarks(self, made: MakeResult, snapshot: Snapshot) -> MakeResult:
        """Return a result with those of a snapshot's diagnostics whose keys have not changed."""
        changed = self.changed_keys(snapshot)
        old = (keyed for keyed in snapshot.diagnostics if changed.isdisjoint(keyed.path or ()))
        return replace(made, diagnostics=(*old, *made.diagnostics))
