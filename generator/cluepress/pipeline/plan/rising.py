"""`difficulty: rising` becomes easy, medium or hard here, for each of the puzzles that share it."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby

from cluepress.core import limits
from cluepress.core.diagnostics import Place
from cluepress.pipeline.plan.expand import UncheckedPuzzle
from cluepress.spec.node import Node, key_name

RISING = "rising"
LEVELS = ("easy", "medium", "hard")


def _count(node: Node) -> int:
    """Return how many puzzles an item asks for. A `count` that is wrong is reported later."""
    typed = str(node.find("count").value) if "count" in node.fields() else ""
    return (
        int(typed)
        if typed.isdecimal() and len(typed) < 9 and int(typed) <= limits.BOOK_PUZZLES
        else 0
    )


def starting_easy(
    items: Mapping[int, UncheckedPuzzle], nodes: Mapping[int, Node], book: Place
) -> dict[int, Node]:
    """Return, with `difficulty: rising` added, the keys of the items that a book makes for seniors.

    A kind is left alone if any of its puzzles states a difficulty.
    """
    graded = {items[n].kind for n, node in nodes.items() if "difficulty" in node.fields()}
    rising, changed = Node(RISING, book, is_shared_default=True), {}
    for number, node in nodes.items():
        kind, keys = items[number].kind, node.fields()
        audience = keys.get("audience")
        # A puzzle that is a senior's by its own file is the same in a book as by itself.
        if not audience or audience.place.file != book.file or kind in graded:
            continue
        is_class_set = _count(node) > 1 and not {"quote", "words"}.isdisjoint(keys)
        is_given = "difficulty" in kind.spec.unused_defaults(keys, {"difficulty": rising})
        is_free = kind.spec.takes_any_difficulty(keys) and not (is_given or is_class_set)
        if is_free and key_name(str(audience.value)) == "seniors":
            changed[number] = Node(keys | {"difficulty": rising}, node.place)
    return changed


def rising_steps(nodes: Mapping[int, Node]) -> dict[int, list[Node]]:
    """Split each item that has `difficulty: rising` into one item for each level that it reaches.

    `nodes` and the result are keyed by an item's place in the book. The puzzles that take `rising`
    from one line go from easy to hard together. A single puzzle cannot rise alone, so it joins its
    neighbours, as it must when the editor has given it an entry of its own.
    """
    sharing: dict[object, list[int]] = defaultdict(list)
    for number, node in nodes.items():
        if (typed := node.fields().get("difficulty")) and key_name(str(typed.value)) == RISING:
            sharing[typed.place if typed.is_shared_default else id(typed)] += [number] * (
                _count(node) or 1
            )
    runs: list[list[int]] = []
    singles = {numbers[0] for numbers in sharing.values() if len(numbers) == 1}
    for numbers in sharing.values():
        is_next = runs and runs[-1][-1] + 1 == numbers[0]
        if is_next and singles & {numbers[0], numbers[0] - 1}:
            runs[-1] += numbers
        else:
            runs.append(numbers)
    steps: dict[int, list[Node]] = defaultdict(list)
    for run in runs:
        # The first puzzle is easy and the last is hard, however few there are.
        levels = (LEVELS[2 * n if len(run) == 2 else 3 * n // len(run)] for n in range(len(run)))
        for (number, level), alike in groupby(zip(run, levels, strict=True)):
            node = nodes[number]
            keys = {"difficulty": Node(level, node.at("difficulty"))}
            if _count(node):
                keys["count"] = Node(str(len(list(alike))), node.at("count"))
            steps[number].append(Node(node.fields() | keys, node.place))
    return steps
