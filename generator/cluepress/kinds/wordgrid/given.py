"""A board that the spec gives is checked against the spec's other keys, and solved."""

import random

from cluepress.core.diagnostics import Remedy, Report
from cluepress.core.wording import some
from cluepress.kinds.wordgrid import frozen
from cluepress.kinds.wordgrid.board import Board, parse_board, split_rows
from cluepress.kinds.wordgrid.dice import assign, dice_set
from cluepress.kinds.wordgrid.difficulty import against_label, has_difficulty, long_share
from cluepress.kinds.wordgrid.solution import SolvedBoard, filter_words
from cluepress.kinds.wordgrid.solve import trace
from cluepress.kinds.wordgrid.spec import WordGridSpec
from cluepress.kinds.wordgrid.word_rules import GridInputs
from cluepress.language.lexicon import blocked_inside
from cluepress.spec.model import Role
from cluepress.spec.node import Node


def read_board(inputs: GridInputs) -> SolvedBoard:
    spec, context, board = inputs.spec, inputs.context, _checked_board(inputs)
    if spec.solution is not None:
        # A frozen spec counts every hidden word as common, whether or not its dictionary did.
        unsure = set(inputs.hide if spec.has_dictionary else ())
        return _labelled(frozen.stored_key(inputs, board), inputs, unsure)
    dictionary = inputs.rules().dictionary
    found = trace(board, dictionary.in_any_order)
    solved = filter_words(inputs, board, found, dictionary, spec.difficulty)
    # A word that the key prints is innocent in this language, or was asked for.
    printed = solved.words.union(inputs.hide)
    excused = blocked_inside(inputs.hide, inputs.untraceable)
    if offending := sorted(trace(board, inputs.untraceable).keys() - printed - excused):
        context.report.warn(
            context.node.at("board"),
            f"Blocked words can be traced on this board: {some(offending)}.",
            "The key leaves them out, but a solver may see them. Change a tile.",
            "Blocked words can be traced on boards that you gave.",
        )
    return _labelled(solved, inputs, set())


def redesign(node: Node, label: str = "Design a new board") -> Remedy:
    """Return the remedy that removes a given board, with whatever was worked out from it."""
    given = [key for key in ("board", *frozen.KEYS_OF_SOLUTION) if key in node.fields()]
    telling = {"kind", *WordGridSpec.keys_with(Role.TELLING)}.difference(given)
    kind = {"kind": "wordgrid"} if telling.isdisjoint(node.fields()) else {}
    return Remedy(label, {**kind, **dict.fromkeys(given)})


def _labelled(solved: SolvedBoard, inputs: GridInputs, unsure: set[str]) -> SolvedBoard:
    """Return the board, without its difficulty label if its words do not justify that.

    The label must hold whether or not the `unsure` words count as common.
    """
    label, shortest = solved.difficulty, inputs.spec.min_length_on(len(solved.board.tiles))
    common = {word for word in solved.common if len(word) >= shortest}
    if label is None or has_difficulty(label, common, unsure, shortest):
        return solved
    node = inputs.context.node
    inputs.context.report.warn(
        node.at("difficulty"),
        f"The board is not labelled {label}: {against_label(long_share(common, shortest), label)}.",
        "`difficulty` cannot change a given board.",
        "Some given boards are not labelled, since their `difficulty` is not true of them.",
        [Remedy("Keep the board, with no label", {"difficulty": None}), redesign(node)],
    )
    return solved._replace(difficulty=None)


def _checked_board(inputs: GridInputs) -> Board:
    spec, node = inputs.spec, inputs.context.node
    checks = Report()
    with checks.catching(node.at("board")):
        rows = split_rows(spec.board) if isinstance(spec.board, str) else spec.board
        board = parse_board(rows, spec.language_rules, lambda row: node.at("board", row))
    checks.raise_errors()
    if spec.size and spec.size != (board.columns, len(board.rows)):
        message = f"The board is {board.columns}x{len(board.rows)}, which `size` does not say."
        remedies = [Remedy("Keep the board as it is", {"size": None}), redesign(node)]
        checks.error(node.at("size"), message, "", remedies)
    if spec.count > 1:
        message = "`count` makes different boards, so it cannot go with `board`."
        remedies = [
            Remedy("Make only this one", {"count": None}),
            redesign(node, "Design them all"),
        ]
        checks.error(node.at("count"), message, "Remove one of them.", remedies)
    if spec.dice:
        dice = dice_set(spec.dice)
        if len(board.tiles) > len(dice) or not assign(board.tiles, dice, random.Random(0)):
            remedies = [Remedy("Do without the dice", {"dice": None}), redesign(node)]
            checks.error(node.at("dice"), "These dice cannot roll this board.", "", remedies)
    found = trace(board, inputs.hide)
    for word in inputs.hide:
        if word not in found:
            hint = "Words are not planted on a board that is typed or kept. Remove the word."
            hint += f"\n{frozen.REFRESH}" if spec.solution is not None else ""
            message = f"{word} cannot be traced on this board."
            checks.error(node.at("hide"), message, hint, [redesign(node)])
    checks.raise_errors()
    return board
