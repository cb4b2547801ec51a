"""A puzzle that takes two pages is still one compact picture."""

from cluepress.book.document import PUZZLES_ONLY
from cluepress.core.diagnostics import Report
from cluepress.editor.one_picture import _on_tall_paper
from cluepress.page.frame import Text, walk
from support import document, frames


def test_a_two_page_crisscross_has_one_heading_and_every_clue():
    made = document({"kind": "crisscross", "topic": "nostalgia", "layout": "large-print"})
    pages = frames(made, "puzzles")
    [picture] = _on_tall_paper(made, PUZZLES_ONLY, Report())
    text = " ".join(mark.text for *_, mark in walk(picture.marks) if isinstance(mark, Text))
    assert len(pages) == 2
    assert picture.height < 1.6 * pages[0].height
    assert "continued" not in text.lower()
    assert all(word.clue.split()[0].strip("*") in text for word in made.entries[0].puzzle.words)
