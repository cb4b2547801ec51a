"""Make a crisscross from its spec, and make it again for a class set or a book."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from cluepress.content.context import Context
from cluepress.core.diagnostics import CluepressError, Report, fault
from cluepress.core.wording import counted, some
from cluepress.kinds.crisscross.backtracking import join_all
from cluepress.kinds.crisscross.clues import is_from_a_list, listed_words, own_words
from cluepress.kinds.crisscross.frozen import check_given, given_cells, given_slots, refuse_places
from cluepress.kinds.crisscross.grid import Slot, pieces_of
from cluepress.kinds.crisscross.model import Crisscross, PlacedWord
from cluepress.kinds.crisscross.search import interlock
from cluepress.kinds.crisscross.sizing import boxes_for, fitting_the_page, growing, largest_box
from cluepress.kinds.crisscross.solver import FillIn
from cluepress.kinds.crisscross.spec import LONGEST_SIDE, CrisscrossSpec
from cluepress.kinds.giveaways import warn_of_giveaways
from cluepress.kinds.listed.grid import Cell, Size
from cluepress.kinds.listed.puzzle import Word
from cluepress.kinds.listed.words import read_words, without_repeats
from cluepress.kinds.puzzle import shared_keys

_HARD_TRIES = 3  # A hard fill-in is the hardest of this many grids.
_SHORT_LIST = 90  # For a list of up to this many letters, every way to join them is tried.
_FEWEST_WORDS = 14  # A list gives up words that its book has used only down to this many.


def make(spec: CrisscrossSpec, context: Context) -> Crisscross:
    spec, context = without_repeats(spec, context)
    if not spec.fill_in:
        warn_of_giveaways(spec.words, context.node, "words", context.report)
    if spec.grid:
        words = read_words(spec, context)
        puzzle = _puzzle(words, given_slots(words, spec, context), spec)
        if spec.given is None:
            return _with_letters_given(puzzle, spec.level == "easy")
        return check_given(replace(puzzle, given=given_cells(puzzle, spec, context)), context)
    refuse_places(spec, context)
    if is_from_a_list(spec, context):
        return _from_a_list(listed_words(spec, context), spec, context)
    words = own_words(spec, context)
    _check_crossable(words, context)
    boxes = boxes_for([word.letters for word in words], context.room, _is_fill_in(words, spec))
    slots = _interlocked(words, boxes, spec, context)
    if len(slots) < len(words):
        slots = _with_every_word(words, slots, spec, context)
    return _with_letters_given(_puzzle(words, slots, spec), spec.level == "easy")


def _from_a_list(words: Sequence[Word], spec: CrisscrossSpec, context: Context) -> Crisscross:
    words, boxes = fitting_the_page(words, context.room, spec.fill_in)
    if len(words) < 2 or len(slots := _interlocked(words, boxes, spec, context)) < 2:
        raise fault(
            "The page is too small for a crisscross.", "Use larger `paper` or smaller cells."
        )
    return _with_letters_given(_puzzle(words, slots, spec), spec.level == "easy")


def _is_fill_in(words: Sequence[Word], spec: CrisscrossSpec) -> bool:
    return spec.fill_in or not any(word.clue for word in words)


def _random(spec: CrisscrossSpec, context: Context) -> Random:
    return Random(f"crisscross {spec.seed} {context.variant}")


def _interlocked(
    words: Sequence[Word], boxes: Sequence[Size], spec: CrisscrossSpec, context: Context
) -> list[Slot]:
    rng, letters = _random(spec, context), [w.letters for w in words]
    tries = _HARD_TRIES if spec.level == "hard" and _is_fill_in(words, spec) else 1
    blocked = spec.language_rules.never_readable
    grids = [interlock(letters, boxes, blocked, rng) for _ in range(tries)]
    return max(grids, key=lambda slots: (len(slots), FillIn(slots).effort()))


def _placed(words: Sequence[Word], slots: Sequence[Slot]) -> tuple[PlacedWord, ...]:
    by_letters = {word.letters: word for word in words}
    pairs = ((by_letters[slot.letters], slot) for slot in slots)
    return tuple(PlacedWord(text=w.text, letters=w.letters, clue=w.clue, slot=s) for w, s in pairs)


def _puzzle(words: Sequence[Word], slots: Sequence[Slot], spec: CrisscrossSpec) -> Crisscross:
    return Crisscross(
        **shared_keys(spec),
        difficulty=spec.difficulty,
        list_title=spec.list_title,
        words=_placed(words, slots),
        fill_in=_is_fill_in(words, spec),
        word_bank=spec.word_bank,
        show_lengths=spec.level != "hard" if spec.show_lengths is None else spec.show_lengths,
    )


def _with_letters_given(puzzle: Crisscross, is_easy: bool) -> Crisscross:
    """Give the letters that one solution needs, and in an easy puzzle some to start from."""
    helping = _helping_cells(puzzle) if is_easy else ()
    return replace(puzzle, given=tuple(helping)).with_one_solution()


def _helping_cells(puzzle: Crisscross) -> list[Cell]:
    """Return each word's first cell, or in a fill-in a whole word of the commonest length."""
    if puzzle.fill_in:
        lengths = Counter(len(word.letters) for word in puzzle.words)
        return max(puzzle.words, key=lambda word: lengths[len(word.letters)]).slot.cells
    return list(puzzle.numbers)


def _check_crossable(words: Sequence[Word], context: Context) -> None:
    """Refuse the words that no search could place, each on its own line of the spec."""
    if len(words) < 2:
        hint = "Add more, so that they can cross."
        raise fault("A crisscross needs two words or more.", hint, context.node.at("words"))
    checks, longest = Report(), max(largest_box(context.room))
    joined, *apart = pieces_of(words, lambda word: word.letters)
    for index, word in enumerate(words):
        place = context.node.at("words", index)
        if len(word.letters) > longest:
            message = (
                f"“{word.text}” has {len(word.letters)} letters, and this page holds {longest}."
            )
            checks.error(place, message, "Shorten it, or use larger `paper` or a smaller `layout`.")
        elif word not in joined:
            others = "any other word" if [word] in apart else "the rest of the grid"
            message = f"“{word.text}” shares no letter with {others}, so it cannot be joined on."
            checks.error(place, message, "Remove it, or add a word that can link it to the others.")
    checks.raise_errors()


def _with_every_word(
    words: Sequence[Word], partial: Sequence[Slot], spec: CrisscrossSpec, context: Context
) -> list[Slot]:
    """Return a whole grid in place of one that lacks some words, or raise an error naming them."""
    is_impossible = False
    if sum(len(word.letters) for word in words) <= _SHORT_LIST:
        letters, blocked = [word.letters for word in words], spec.language_rules.never_readable
        box, rng = largest_box(context.room), _random(spec, context)
        slots, is_impossible = join_all(letters, box, blocked, rng)
        if slots:
            return slots
    raise _left_out(words, partial, is_impossible, context)


def _left_out(
    words: Sequence[Word], slots: Sequence[Slot], is_impossible: bool, context: Context
) -> CluepressError:
    """Say which words have no place, and whether that is for lack of room or of shared letters."""
    placed, letters = {slot.letters for slot in slots}, [word.letters for word in words]
    indexes = [n for n, word in enumerate(words) if word.letters not in placed]
    names, place = some(f"“{words[n].text}”" for n in indexes), context.node.at("words", indexes[0])
    if is_impossible:
        them = "them" if indexes[1:] else "it"
        message = f"No grid can hold every word: there is no place for {names} to cross the rest."
        hint = f"Short words have few letters to share. Remove {them}, or add a long word or two."
        return fault(message, hint, place)
    side = min(LONGEST_SIDE, 2 * max(largest_box(context.room)))
    if len(interlock(letters, [Size(side, side)], frozenset(), Random(0))) > len(slots):
        message = f"The page has room for {len(slots)} of the {counted(len(words), 'word')}"
        hint = "Split them between two puzzles, or use larger `paper` or a smaller `layout`."
        return fault(f"{message}, and not for {names}.", hint, place)
    hint = "Short words have few letters to share. Add a long word or two, or try another `seed`."
    return fault(f"No place was found for {names} to cross another word.", hint, place)


def another_version(puzzle: Crisscross, rng: Random, attempt: int) -> Crisscross:
    """Arrange the words anew. The grid grows only if it must, so that it fits the page."""
    columns, rows = puzzle.size
    boxes = growing(puzzle.size, Size(columns + attempt // 4, rows + attempt // 2))
    letters = [word.letters for word in puzzle.words]
    slots = interlock(letters, boxes, puzzle.language.never_readable, rng)
    if len(slots) < len(letters):
        return puzzle
    is_easy = set(_helping_cells(puzzle)) <= set(puzzle.given)
    return _with_letters_given(replace(puzzle, words=_placed(puzzle.words, slots)), is_easy)


def without_used_words(puzzle: Crisscross, spec: CrisscrossSpec, context: Context) -> Crisscross:
    """Take out of a list's puzzle words that its book has, but none whose clue the user wrote."""
    used = [
        word
        for word in puzzle.words
        if word.letters not in context.corrected and puzzle.spelling(word) in context.in_book.words
    ][: max(0, len(puzzle.words) - _FEWEST_WORDS)]
    if not used:
        return puzzle
    kept = [word.letters for word in puzzle.words if word not in used]
    start, blocked = [word.slot for word in puzzle.words], puzzle.language.never_readable
    slots = interlock(kept, [puzzle.size], blocked, _random(spec, context), start)
    if len(slots) < len(kept):
        return puzzle
    mended = replace(puzzle, words=_placed(puzzle.words, slots))
    return _with_letters_given(mended, spec.level == "easy")
