"""The classic text form of an acrostic: the quotation, a blank line, one answer a line."""

import re
from itertools import groupby
from pathlib import Path

from cluepress.base.diagnostics import Place, fault
from cluepress.source.node import Node

_FORM = "Write the quotation, then a blank line, then one answer on each line."


def parse_classic(text: str, name: str, folder: Path) -> Node:
    lines = [Place(name, n, 1, line, folder) for n, line in enumerate(text.split("\n"), 1)]
    runs = groupby(lines, key=lambda place: bool(place.text.strip()))
    blocks = [list(block) for has_text, block in runs if has_text]
    if not blocks:
        raise fault("The file is empty.", _FORM, Place(name))
    if len(blocks) == 1:
        raise fault(
            "There is no blank line, so there are no answers.",
            f"{_FORM}\nTo have the answers found for you, use `cluepress compose`.",
            blocks[0][-1],
        )
    *stanzas, answers = blocks
    quote = "\n\n".join("\n".join(line.text.strip() for line in stanza) for stanza in stanzas)
    start = stanzas[0][0]
    listed = Node([_answer(line) for line in answers], answers[0])
    return Node.of({"kind": "acrostic", "quote": quote, "answers": listed}, start)


def _answer(line: Place) -> Node:
    answer, *clue = re.split(r":?\t|: |:$", line.text.strip(), maxsplit=1)
    return Node.of({"answer": answer, "clue": "".join(clue)}, line)
