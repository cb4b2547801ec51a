"""Lines that were typed as lines stay lines, and text that was wrapped in a file flows."""

import textwrap

import pytest

from cluepress.page.text import split_paragraphs

STORY = (
    "Pour the cocoa and pull up a chair. These puzzles were made for long December evenings, "
    "when the tree is lit and the house is quiet. Every answer is at the back, and so are hints."
)


@pytest.mark.parametrize(
    "lines",
    [
        ["Fifty festive puzzles:", "- Acrostics", "- Word searches"],
        ["Inside:", "Acrostics", "cryptograms"],
        ["Fifty-two festive puzzles for long December evenings", "Look for Volume 2!"],
        [STORY, "Enjoy."],
    ],
)
def test_typed_lines_stay_lines(lines):
    assert split_paragraphs("Hello!\n\n" + "\n".join(lines)) == [["Hello!"], lines]


def test_wrapped_text_flows():
    for width in range(45, 101):
        text = f"{textwrap.fill(STORY, width)}\n\nInside:\n- Acrostics"
        assert split_paragraphs(text) == [[STORY], ["Inside:", "- Acrostics"]]
