"""`cover --front` makes a page that a desk printer can print."""

from pathlib import Path

import pypdf
import pytest

from cluepress.book.cover.styles import STYLES


@pytest.mark.parametrize("style", STYLES)
def test_the_front_is_one_page_of_the_books_paper(style, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("book.yaml").write_text(
        f"title: Owls\npaper: a4\nblurb: Sharpen a pencil.\ncover: {{style: {style}}}\n"
        "kind: book\npuzzles: [{kind: word-search, topic: birds}]\n"
    )
    assert cli("cover", "book.yaml", "--front").exit_code == 0
    [page] = pypdf.PdfReader("book-front.pdf").pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == (595, 842)
    assert "Sharpen" not in page.extract_text()
    assert "OWLS" in "".join(page.extract_text().upper().split())
