"""Straight quotation marks and apostrophes are curled for printing."""

import pytest

from cluepress.language.quotes import curled, curled_pieces


@pytest.mark.parametrize(
    "printed",
    [
        "Nana’s “famous” fudge",
        "“She said, ‘It’s the boys’ turn.’”",
        "’Twas the ’90s, and rock ’n’ roll",
        "“Apollo 13” and the 1970’s",
        "He is 5'10\" and has a 12\" record and a 6' pole",
        "“He is 5'10\" tall”",
        "“Wait—” she said (“twice”)",
        "‘Route 66’ goin’ west",
    ],
)
def test_typed_marks_become_those_that_a_typesetter_would_use(printed):
    assert curled(printed.translate(str.maketrans("“”‘’", "\"\"''"))) == printed
    assert curled(printed.replace("5'10\" tall", "")) == printed.replace("5'10\" tall", "")


def test_a_mark_sees_its_neighbour_in_another_piece():
    assert curled_pieces(['"', "Emma", "'s\" end"]) == ["“", "Emma", "’s” end"]
