"""An acrostic's workbench shows its answers in the editor, and carries out its buttons."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from textwrap import shorten

from pydantic import BaseModel

from cluepress.core.diagnostics import CluepressError, fault
from cluepress.core.wording import counted, some
from cluepress.kinds.acrostic.initials import NO_INITIALS
from cluepress.kinds.acrostic.make import make
from cluepress.kinds.acrostic.mend import fitted
from cluepress.kinds.acrostic.model import Acrostic
from cluepress.kinds.acrostic.spec import AcrosticSpec
from cluepress.kinds.acrostic.workbench.answers import Answers
from cluepress.kinds.acrostic.workbench.finder import Swap, dead_end, swaps, words_for
from cluepress.kinds.acrostic.workbench.finish import rows_to_empty
from cluepress.kinds.acrostic.workbench.misfits import misfits, shortage
from cluepress.kinds.acrostic.workbench.rows import Rows, letters_of
from cluepress.kinds.clued.puzzle import label
from cluepress.kinds.clued.spec import AnswerSpec
from cluepress.kinds.puzzle import fresh_seed
from cluepress.kinds.stale_credit import follow_up
from cluepress.kinds.workbench import (
    Action,
    AddOption,
    Change,
    Choice,
    FollowUp,
    Json,
    Workbench,
    confirming,
    not_offered,
    offer_to_set,
    passage_options,
    reseeded,
    unusable,
)
from cluepress.language.letters import spell_out
from cluepress.spec.editing import Data, value_of

_ON_ONE_ROW = ("clue", "lock", "unlock", "word", "word_and_compose", "replace", "take")
_SEARCHES = ("write_answers", "compose", "fill", "word_and_compose", "replace", "unlock_few")
_TRIES, _SWAPS_OFFERED, _UNLOCKS_OFFERED = 3, 5, 3
_FEW = 3  # This few answers are swapped, since a search would find the same ones again.
_REFIT = Choice(
    label="Find answers that fit",
    lines=["Your own clues and words stay, and so do locked answers."],
    action=Action(name="compose"),
)
_UNLOCK = Choice(label="Unlock a few", action=Action(name="unlock_few"))


class _Details(BaseModel):
    answers: dict[int, tuple[str, str, str]] = {}  # Each row has its old word, new word and clue.
    emptied: dict[int, str] = {}  # Each row to empty has the word that was shown there.
    rejected: list[str] = []  # The user has replaced these words, so none is offered again.
    discards_own: bool = False  # The user has agreed to lose what they wrote.
    drops_initials: bool = False


class _Ask(Exception):
    """This is raised when the user must answer a question before an action can go on."""

    def __init__(self, question: str, choices: Sequence[Choice]) -> None:
        self.question, self.choices = question, choices


def _new_passage(topic: str) -> Choice:
    old = ("quote", "source", "source_is_subject", "initials", "answers", "compose")
    lost = "The answers and clues go with the old one. Undo brings them back."
    keys = {"topic": topic} | dict.fromkeys(old, "")
    return offer_to_set(f"Take a passage on {topic}", keys, lost)


class AcrosticWorkbench(Workbench[AcrosticSpec, Acrostic]):
    name = "acrostic"
    invitation = "Answer the clues to uncover a quotation."
    usual_columns = "Quote, Author and Work"
    layout_keys = ("style", "columns")
    own_keys = ("answers",)
    making_keys = ("difficulty", "audience", "tone", "themed", "clues", "avoid", "include", "topic")

    @staticmethod
    def caption(spec: AcrosticSpec, puzzle: Acrostic | None) -> str:
        return (puzzle or spec).source or shorten(spec.quote, 40, placeholder="…") or spec.topic

    @classmethod
    def add_options(cls) -> list[AddOption]:
        return passage_options()

    @staticmethod
    def follow_up(key: str, before: Data, after: Data, starter: Data) -> FollowUp:
        topic = value_of(after, "topic")
        if key == "topic" and topic and value_of(after, "answers") and not value_of(after, "quote"):
            question = "The answers here were for the last quotation."
            return FollowUp(Change(before, question, [_new_passage(topic)]))
        return follow_up(key, before, after, starter)

    @cached_property
    def _rows(self) -> Rows:
        return Rows(self.spec, self.node, self.made)

    def view(self) -> Json:
        return self._rows.described() | {"deadEnd": dead_end(self._rows)}

    def remedies(self) -> list[Choice]:
        spec = self.spec
        if self.has_mistakes or not spec.answers:
            return []
        if spec.takes_passage:
            line = "These answers were for another quotation. Undo brings them back."
            return [offer_to_set("Drop the old answers", {"answers": "", "compose": ""}, line)]
        rows = self._rows
        if unfit := misfits(rows):
            line = shortage(rows)
            return [self._emptying(unfit).model_copy(update={"lines": [line]})]
        if not (spec.clues or spec.language_rules.is_bundled) or not self._can_include():
            return []
        if rows.is_whole and not self._is_short_of_included():
            return []
        if dead_end(rows) and rows.answers and not self._movable_answers():
            line = "No listed words fit around the answers that you kept."
            return [_UNLOCK.model_copy(update={"lines": [line]})]
        return [_REFIT]

    def _movable_answers(self) -> list[int]:
        return [n for n in self._movable() if self._rows.rows[n].answer]

    def _can_include(self) -> bool:
        included = set(map(self._rows.fold, self.spec.included))
        return Counter("".join(included)) <= self._rows.letters

    def _is_short_of_included(self) -> bool:
        present = {answer.letters for answer in self._rows.answers}
        return not present.issuperset(map(self._rows.fold, self.spec.included))

    def _emptying(self, indices: Sequence[int]) -> Choice:
        filled = self._rows.filled
        return Choice(
            label=f"Empty {some(filled[n].spelling for n in indices)}",
            action=Action(name="empty", details={"emptied": {n: filled[n].text for n in indices}}),
        )

    def ask(self, question: Action) -> Json:
        if question.name != "words":
            raise not_offered()
        self._rows.row(question.row, question.word)
        found: Json = {"fitting": [], "wider": [], "unchecked": []}
        sure, unchecked = words_for(self._rows, question.row, self._rows.fold(question.value))
        for swap in [*sure, *unchecked]:
            answer, choice = swap[question.row], self._choice(swap, question.row, lock=True)
            offer = {"word": answer.text, "clue": answer.clue, **choice.model_dump()}
            group = "unchecked" if swap in unchecked else "wider" if choice.lines else "fitting"
            found[group].append(offer)
        return found

    def another(self, data: Data) -> Change:
        if not self.spec.answers:
            return Change(reseeded(data), "Made another puzzle.")
        change = self.act(Action(name="compose"), data)
        return change._replace(data=reseeded(change.data))

    def take_effect(self, key: str, data: Data) -> Change:
        if key == "topic":
            return self._on_topic(data)
        if self.has_mistakes or not self.spec.answers or self.spec.takes_passage:
            return Change(data)
        if not self._rows.is_whole:
            return Change(data)  # The key applies to the search that is still to come.
        rows = self._rows
        if key == "avoid":
            return self._without_avoided(data)
        if key == "include" and not (self._is_short_of_included() and self._can_include()):
            return Change(data)
        movable = [rows.rows[n] for n in self._movable()]
        is_own = all(map(rows.own_text, rows.rows))
        if is_own or (movable and all(row.written is None for row in movable)):
            return Change(data, "Every answer is your own, so none has changed." if is_own else "")
        if not value_of(data, key) and len(movable) <= _FEW:
            return Change(data)
        if len(movable) <= _FEW and key != "include":
            message = "That would change nothing, as nearly every answer is locked or your own."
            raise fault(message, "Unlock some first.")
        answers = Answers(rows, data)
        kept = [n for n, row in enumerate(rows.rows) if rows.stays(row)]
        specs, holds = answers.specs(), NO_INITIALS in rows.forms and rows.form.letters
        try:
            # As in a new puzzle, a word to include may cost the initials some of the source.
            initials = rows.form.text if holds and key != "include" else None
            puzzle = self._search([specs[n] for n in kept], initials)
        except CluepressError:
            if key == "include":
                return Change(data)  # The typed word stays, and the mistake says what to do.
            message = "With that choice, no other answers fit around yours, so it was not made."
            raise fault(message, "Unlock more answers first.") from None
        answers.take(puzzle, kept)
        message = f"Found other answers to suit. Your own and locked ones stayed ({len(kept)})."
        return Change(answers.data(), message)

    def _on_topic(self, data: Data) -> Change:
        """Ask whether a new topic replaces the passage that was written in with the answers."""
        spec = self.spec
        if not (spec.answers and spec.source_is_subject and spec.topic):
            return Change(data)
        keep = offer_to_set("Keep this passage", {"topic": spec.topic})
        choices = [_new_passage(spec.topic), keep]
        return Change(data, "This passage was kept when you changed its answers.", choices)

    def _without_avoided(self, data: Data) -> Change:
        """Replace the written answers that `avoid` lists, and as few others as will do."""
        rows, avoided = self._rows, set(map(self._rows.fold, self.spec.avoid))
        unwanted = {n: r.answer for n, r in enumerate(rows.rows) if r.answer}
        unwanted = {n: answer for n, answer in unwanted.items() if answer.letters in avoided}
        if not unwanted:
            return Change(data)
        if held := [answer.spelling for n, answer in unwanted.items() if rows.stays(rows.rows[n])]:
            why = "you locked it, or wrote it or its clue. Replace it in the workbench"
            return Change(data, f"{some(held)} has stayed, because {why}.")
        answers, kept = Answers(rows, data), [n for n, r in enumerate(rows.rows) if rows.stays(r)]
        slots = [None if n in unwanted else row.answer for n, row in enumerate(rows.rows)]
        found = fitted(slots, [row.initial for row in rows.rows], kept, rows.letters, rows.scorer)
        names = some(answer.spelling for answer in unwanted.values())
        if not found:
            return Change(data, f"{names} has stayed, because no other answers fit. Unlock more.")
        changed = {n: new for n, new in enumerate(found) if new is not rows.rows[n].answer}
        for n, new in changed.items():
            answers.put(n, new.text, new.clue)
        return Change(
            answers.data(), f"Changed {counted(len(changed), 'answer')} to avoid {names}."
        )

    def act(self, action: Action, data: Data) -> Change:
        if self.has_mistakes and action.name in _SEARCHES:
            raise unusable()
        if action.name in _ON_ONE_ROW:
            self._rows.row(action.row, action.word)
        answers = Answers(self._rows, data)
        try:
            message = self._apply(action, answers)
            if action.name not in ("clue", "word"):
                self._ask_before_losing(action, answers)
        except _Ask as ask:
            return Change(data, ask.question, ask.choices)
        return Change(answers.data(), f"{message} {self._lost_initial(answers)}".strip())

    def _apply(self, action: Action, answers: Answers) -> str:
        rows, index = self._rows.rows, action.row
        match action.name:
            case "write_answers":
                return "Kept these answers."
            case "compose" | "fill":
                return self._compose(action, answers)
            case "clue":
                answers.set_clue(index, action.value)
            case "lock" | "unlock":
                answers.set_lock(index, action.name == "lock")
            case "lock_all" | "unlock_all":
                for n in (n for n, row in enumerate(rows) if row.answer):
                    answers.set_lock(n, action.name == "lock_all")
            case "clear" | "start_empty":
                for n, row in enumerate(rows):
                    if action.name == "start_empty" or (row.answer and not self._rows.stays(row)):
                        answers.empty(n)
            case "word":
                answers.set_word(index, action.value)
                if rows[index].clue and self._rows.own_text(rows[index]):
                    return "Your clue has stayed: see that it still fits."
            case "word_and_compose":
                answers.set_word(index, action.value)
                answers.set_lock(index, True)
                return self._compose(action, answers)
            case "replace":
                raise self._replacements(index, action.details_as(_Details).rejected)
            case "take":
                return self._take(action, answers)
            case "unlock_few":
                raise self._unlocking()
            case "empty":
                for n, word in action.details_as(_Details).emptied.items():
                    self._rows.row(n, word)
                    answers.empty(n)
                return "Emptied. Find other words, or have them composed."
            case _:
                raise not_offered()
        return ""

    def _ask_before_losing(self, action: Action, answers: Answers) -> None:
        left = {text.lower() for a in answers.specs() for text in (a.answer, a.clue)}
        own = filter(None, map(self._rows.own_text, self._rows.rows))
        lost = [f"“{text}”" for text in own if text.lower() not in left]
        if lost and not action.details_as(_Details).discards_own:
            choice = confirming(action, "Go ahead", discards_own=True)
            raise _Ask(f"This removes what you wrote: {some(lost, 3)}.", [choice])

    def _lost_initial(self, answers: Answers) -> str:
        rows = self._rows
        now = [rows.fold(answer.answer)[:1] for answer in answers.specs()]
        for row, first in zip(rows.rows, now, strict=False):
            was_right = row.answer is None or row.answer.letters[:1] == row.initial
            if row.initial and was_right and first != row.initial:
                return f"The initials no longer spell “{rows.form.text}”."
        return ""

    def _choice(self, swap: Swap, index: int, lock: bool = False) -> Choice:
        rows = self._rows.rows
        old = {n: answer.text if (answer := rows[n].answer) else "" for n in swap}

        def line(n: int) -> str:
            held = ", which you kept," if self._rows.stays(rows[n]) else ""
            return f"{label(n)}: {old[n]}{held} becomes {swap[n].text}"

        details = {"answers": {n: (old[n], new.text, new.clue) for n, new in swap.items()}}
        value = "lock" if lock else ""
        return Choice(
            label=f"{swap[index].text}: {swap[index].clue}",
            lines=[line(n) for n in sorted(swap) if n != index],
            action=Action(name="take", value=value, row=index, word=old[index], details=details),
        )

    def _take(self, action: Action, answers: Answers) -> str:
        changes = []
        for index, (old, word, clue) in sorted(action.details_as(_Details).answers.items()):
            self._rows.row(index, old)
            answers.put(index, word, clue)
            answers.set_lock(index, index == action.row and action.value == "lock")
            changes.append(f"{old or label(index)} is now {word}")
        return f"{'; '.join(changes)}." if changes else ""

    def _movable(self) -> list[int]:
        return [n for n, row in enumerate(self._rows.rows) if not self._rows.stays(row)]

    def _unlocking(self) -> Exception:
        """Offer to empty a few answers, so that the rest can be finished. The user's go last."""
        rows, filled = self._rows, self._rows.filled
        listed = [n for n in filled if not rows.is_users(rows.rows[n])]
        for allowed in (listed, list(filled)):
            ways = rows_to_empty(rows, allowed, self.stop_if_cancelled)
            if choices := [self._emptying(way) for way in islice(ways, _UNLOCKS_OFFERED)]:
                return _Ask("The puzzle can be finished if you give up a few answers.", choices)
        message = "No listed words use up these letters, even with every answer emptied."
        return fault(message, "Change the quotation, or what the first letters spell.")

    def _replacements(self, index: int, rejected: Sequence[str]) -> Exception:
        rows, answer = self._rows, self._rows.rows[index].answer
        present = {each.letters for each in rows.answers}
        if gone := [word for word in rejected if rows.fold(word) not in present]:
            spec = self.spec.model_copy(update={"avoid": [*self.spec.avoid, *gone]})
            rows = Rows(spec, self.node, self.made)
        if not answer or not rows.is_whole:
            return fault("Replace works once every letter is used.", "Fill the gaps first.")
        for movable in (self._movable(), range(len(rows.rows))):
            self.stop_if_cancelled()
            if found := list(islice(swaps(rows, [index], movable), _SWAPS_OFFERED)):
                choices = [self._choice(swap, index) for swap in found]
                return _Ask(f"Replace {answer.spelling} with:", choices)
        message = f"{answer.spelling} cannot be replaced by changing only a few others."
        return fault(message, "Give it another clue, or compose again.")

    def _replace_few(self, movable: list[int], answers: Answers) -> str:
        """Change some of the `movable` answers, or else offer swaps that change a kept one too."""
        rows = self._rows
        turns = [[n, *(m for m in movable if m != n)] for n in random.sample(movable, len(movable))]
        for unwanted in turns[:_FEW]:
            self.stop_if_cancelled()
            if found := list(islice(swaps(rows, unwanted, movable, enough=1), _SWAPS_OFFERED)):
                return self._take(self._choice(random.choice(found), unwanted[0]).action, answers)
        for unwanted in turns[:_FEW]:
            self.stop_if_cancelled()
            everything = range(len(rows.rows))
            if found := list(islice(swaps(rows, unwanted, everything, enough=1), _SWAPS_OFFERED)):
                old = rows.rows[unwanted[0]].answer
                question = "No other words use just the unlocked letters. "
                question += f"If a kept answer may change too, {old and old.spelling} can become:"
                raise _Ask(question, [self._choice(swap, unwanted[0]) for swap in found])
        raise fault("No other answers fit the letters that the kept ones leave.", "Unlock more.")

    def _compose(self, action: Action, answers: Answers) -> str:
        rows, details, specs = self._rows, action.details_as(_Details), answers.specs()
        filled = [n for n, row in enumerate(rows.rows) if row.answer]
        locked = [n for n, spec in enumerate(specs) if spec.locked]
        kept = sorted({*locked, *(n for n in filled if rows.stays(rows.rows[n]))})
        if action.name == "fill":
            if rows.is_whole:
                raise fault("There are no gaps to fill.", "")
            kept = filled
        elif action.value == "own_too":
            kept = locked
        movable = [n for n in filled if n not in kept]
        if action.name == "compose" and not action.value and (unfit := misfits(rows)):
            question = shortage(rows)
            raise _Ask(question, [self._emptying(unfit)])
        is_edited = action.name == "compose" and movable and not rows.is_whole
        if is_edited and (message := self._refit(kept, answers)):
            return message
        can_replace = rows.is_whole and action.name == "compose"
        can_replace = can_replace and not self._is_short_of_included()
        if can_replace and not movable:
            if len(locked) == len(filled):
                raise fault("Every answer is locked.", "Unlock those that may change.")
            again = Action(name="compose", value="own_too", details={"discards_own": True})
            question = "You wrote all the unlocked answers or their clues, so they have stayed."
            raise _Ask(question, [Choice(label="Replace them all the same", action=again)])
        if can_replace and len(movable) <= _FEW:
            return self._replace_few(movable, answers)
        holds = NO_INITIALS in rows.forms and rows.form.letters and not details.drops_initials
        try:
            puzzle = self._search([specs[n] for n in kept], rows.form.text if holds else None)
        except CluepressError as error:
            if can_replace and all(
                r.answer.letters.startswith(r.initial) for r in rows.rows if r.answer
            ):
                return self._replace_few(movable, answers)
            raise self._alternatives(action, kept, bool(holds), error) from None
        answers.take(puzzle, kept)
        around = f", keeping {len(kept)}" if kept else ""
        return f"Composed {counted(len(puzzle.answers) - len(kept), 'answer')}{around}."

    def _refit(self, kept: list[int], answers: Answers) -> str:
        """Change as few answers as make them fit the quotation. Return "" if no few will do."""
        rows = self._rows
        # The last row may be an empty one that is only there for typing in.
        listed = [row for row in rows.rows if row.answer or row.initial or row.written is not None]
        slots = [
            row.answer if row.answer and row.answer.letters.startswith(row.initial) else None
            for row in listed
        ]
        if not all(slots[n] for n in kept):
            return ""  # An answer that must stay breaks the initials, so the user has to be asked.
        found = fitted(slots, [row.initial for row in listed], kept, rows.letters, rows.scorer)
        changed = {n: new for n, new in enumerate(found or ()) if new is not listed[n].answer}
        for n, new in changed.items():
            answers.put(n, new.text, new.clue)
        return f"Changed {counted(len(changed), 'answer')}." if changed else ""

    def _alternatives(
        self, action: Action, kept: list[int], held_initials: bool, error: CluepressError
    ) -> Exception:
        rows, choices = self._rows, []
        held = {n: answer for n in kept if (answer := rows.rows[n].answer)}
        left = rows.letters - letters_of(held.values())
        wanted = {n: row.initial for n, row in enumerate(rows.rows) if row.initial}
        is_spelled = all(n in held and held[n].letters[0] == first for n, first in wanted.items())
        if held and is_spelled and letters_of(held.values()) < rows.letters:
            # The composer blames the initials, which these answers spell already.
            message = f"No listed words use up just the letters left: {spell_out(left)}."
            error, held_initials = fault(message, "Unlock more, or write a word for them."), False
        if action.name == "fill" and self._movable_answers():
            choices.append(_REFIT.model_copy(update={"label": "Compose the unlocked answers too"}))
        elif action.name == "fill" and rows.answers:
            choices.append(_UNLOCK)
        if held_initials:
            text = f"Let the initials stop spelling “{rows.form.text}”"
            choices.append(confirming(action, text, drops_initials=True))
        return _Ask(error.diagnostics[0].message, choices) if choices else error

    def _search(self, kept: list[AnswerSpec], initials: str | None) -> Acrostic:
        rows = self._rows
        before = Counter(answer.letters for answer in rows.answers)
        changes = {"answers": kept, "compose": True, "initials": initials or rows.spec.initials}
        error = fault("No other answers fit the letters that the kept ones leave.", "Unlock more.")
        for _ in range(_TRIES):
            self.stop_if_cancelled()
            try:
                spec = rows.spec.model_copy(update=changes | {"seed": fresh_seed()})
                puzzle = make(spec, rows.context())
            except CluepressError as refusal:
                error = refusal
                continue
            if Counter(answer.letters for answer in puzzle.answers) != before:
                return puzzle
        raise error
