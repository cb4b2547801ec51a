"""A spec without a board is turned into goals for the search, and its result is reported on."""

import math
from collections.abc import Iterable

from cluepress.content.context import Context
from cluepress.core import limits
from cluepress.core.diagnostics import Report, fault
from cluepress.core.wording import some
from cluepress.kinds.wordgrid import frozen
from cluepress.kinds.wordgrid.dice import Die, dice_set
from cluepress.kinds.wordgrid.difficulty import against_label
from cluepress.kinds.wordgrid.goals import Goals
from cluepress.kinds.wordgrid.model import WordGrid
from cluepress.kinds.wordgrid.sizing import USUAL_SIDE, on_smallest_board
from cluepress.kinds.wordgrid.solution import SolvedBoard, filter_words
from cluepress.kinds.wordgrid.spec import WordGridSpec
from cluepress.kinds.wordgrid.split import group_on, split
from cluepress.kinds.wordgrid.word_rules import GridInputs
from cluepress.language.lexicon import blocked_inside


def design_board(inputs: GridInputs) -> SolvedBoard:
    from cluepress.kinds.wordgrid.search import find_board  # NumPy is slow to import.
    from cluepress.kinds.wordgrid.shortfalls import shortfalls

    spec, context, node = inputs.spec, inputs.context, inputs.context.node
    if spec.solution is not None:
        raise fault("There is a `solution` but no `board`.", frozen.REFRESH, node.at("solution"))
    goals, failure = _goals(inputs), Report()
    with failure.catching(node.at("hide" if inputs.hide else "words")):
        result = find_board(goals, f"{spec.series} {context.variant}")
    failure.raise_errors()
    _remark_on_hidden(inputs, goals)
    has_difficulty = goals.has_difficulty(result.long_share)
    if not goals.hides_words and (missed := shortfalls(goals, result)):
        message = f"The best board found falls short: {'; '.join(missed)}."
        hint = "Change `difficulty`, `size`, `min_length`, `words` or `dictionary`."
        if spec.difficulty and not has_difficulty:
            raise fault(message, hint, node.at("difficulty"))
        if not spec.words:
            context.report.warn(node.place, message, hint, "The best boards found fall short.")
    # If the book chose both the words and the level, the user has nothing to change.
    level = node.fields().get("difficulty")
    is_books_choice = spec.topic and not spec.hide and (level is None or level.is_from_book)
    if spec.difficulty and not has_difficulty and not is_books_choice:
        context.report.note(
            node.at("difficulty"),
            f"The board is not labelled {spec.difficulty}, since its hidden words come first: "
            f"{against_label(result.long_share, spec.difficulty)}.",
            "Try a larger `size`, fewer hidden words or another `seed`.",
            "Some boards are not labelled with their difficulty, since hidden words come first.",
        )
    difficulty = spec.difficulty if has_difficulty else None
    return filter_words(inputs, result.board, result.found, goals.rules.dictionary, difficulty)


def parts(spec: WordGridSpec, context: Context, locked: Iterable[WordGrid]) -> list[WordGridSpec]:
    """Return a spec for each of the boards that `split` asks for."""
    if not (spec.split and spec.hide) or spec.board is not None:
        return [spec]
    inputs = GridInputs.of(spec, context)
    groups, left = [], frozenset(inputs.hide)
    for puzzle in locked:
        if words := left.intersection(puzzle.hidden):
            groups.append(group_on(puzzle.board, words))
            left -= words
    if left:
        groups = split(inputs.hide, *_size_and_dice(inputs), inputs.untraceable, spec.seed)
    return [spec.for_group(group) for group in groups]


def _size_and_dice(inputs: GridInputs) -> tuple[tuple[int, int], tuple[Die, ...]]:
    spec = inputs.spec
    dice = dice_set(spec.dice) if spec.dice else ()
    columns, rows = spec.size or (math.isqrt(len(dice)) or USUAL_SIDE,) * 2
    if dice and columns * rows > len(dice):
        raise fault(
            f"The {spec.dice} set has {len(dice)} dice, too few for {columns}x{rows}.",
            "Remove `size`, or use `big` for 5x5 and `super-big` for 6x6.",
            inputs.context.node.at("dice"),
        )
    return (columns, rows), dice


def _goals(inputs: GridInputs) -> Goals:
    spec, context = inputs.spec, inputs.context
    (columns, rows), dice = _size_and_dice(inputs)
    preplaced = spec.preplaced
    if inputs.hide and not (spec.size or dice):
        preplaced = preplaced or on_smallest_board(inputs.hide, inputs.untraceable)
        columns = rows = math.isqrt(len(preplaced)) or limits.BOARD_SIDE
    # The user did not choose a theme's words, so CLASS is no excuse for what is inside it.
    theme = tuple(w for w in inputs.theme if not blocked_inside([w], inputs.untraceable))
    used = context.in_book.words, context.in_volumes.words
    return Goals(
        columns,
        rows,
        inputs.rules(),
        spec.min_length_on(columns * rows),
        spec.difficulty or "medium",
        (spec.words.min, spec.words.max) if spec.words else None,
        inputs.hide,
        theme,
        dice,
        preplaced,
        frozenset(word for word in theme if any(word in words for words in used)),
        bool(spec.preplaced),
    )


def _remark_on_hidden(inputs: GridInputs, goals: Goals) -> None:
    spec, report, place = inputs.spec, inputs.context.report, inputs.context.node.at("hide")
    for word in inputs.hide:
        if inside := blocked_inside([word], inputs.untraceable) & inputs.unprintable - {word}:
            report.note(
                place,
                f"{word} holds a blocked word, read forwards or backwards: {some(sorted(inside))}.",
                "It can be traced there and nowhere else, and the key does not list it by itself.",
            )
    if spec.language_rules.is_bundled:  # Planning checks the spelling of English words.
        return
    typed = [word for word in spec.hide if word.isascii() and word.isalpha()]
    listed = goals.rules.dictionary.words
    if unknown := [word for word in typed if spec.language_rules.fold(word) not in listed]:
        message = f"Not in the dictionary, but hidden all the same: {some(unknown)}."
        generic = "Some hidden words are not in the dictionary."
        report.note(place, message, "Check the spelling.", generic)
