"""Every kind prints the user's own instructions, however they are typed."""

import pytest

from support import built, dealt, page_texts

WORDS = ["planet", "garden", "rabbit", "silver"]
PUZZLES = [
    dealt("Two roses, one ladybug.", 4),
    {"kind": "wordgrid", "board": ["TEAS", "RINL", "OPDE"]},
    {"kind": "secret-message", "message": "Plan", "words": WORDS},
    *({"kind": k, "words": WORDS} for k in ("word-search", "crisscross", "cryptogram", "scramble")),
]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.get("kind", "acrostic"))
def test_instructions_of_two_lines_run_on(puzzle):
    spec = puzzle | {"instructions": "Work *alone.\nUse* a pencil."}
    assert "Work alone. Use a pencil." in page_texts(built(spec))[0]
    assert b"Work alone. Use a pencil." in built(spec, "txt")
