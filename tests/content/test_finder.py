"""Finding passages in whole books."""

import csv
import io
import re
import textwrap
import zipfile
from collections import Counter
from itertools import combinations

import pytest

import cluepress
from cluepress.core import limits
from support import ROOT, SHARED, frozen, letters_of, needs_shared

BOOKS = ROOT / "tests" / "books"
ALMANAC = BOOKS / "almanac.txt"
GARDEN = (
    "A garden is never finished, and no wise man would wish it so; for the best of all harvests is "
    "the hope of another spring, which costs nothing to gather and is never spoiled by the "
    "rain—or by the neighbors."
)
BOOK = (
    "Nobody ever learns the worth of a book by owning it. Books are like friends, who give nothing "
    "to the man that merely counts them, but will tell the whole truth to anyone that sits an hour "
    "in their company."
)
BIRD = (
    "Every bird sings as if the world were new, and the world is always a little newer for the "
    "song; we are never so old as when we hear a thrush at dawn and think only of the sleep that "
    "we are losing by the music."
)
GATE = (
    "Every gate is an invitation to the world, and no man is so poor that he cannot lean on one "
    "and be rich for an hour, with nothing to pay but a little time, which is always better spent "
    "than saved."
)
GOOD = {GARDEN, BOOK, BIRD}


def quotes(book, **keys):
    return {passage.quote for passage in cluepress.passages(book, **keys)}


def saved(folder, text, name="book.txt"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / name


def epub(more="", **files):
    chapter = (BOOKS / "chapter.xhtml").read_text("utf-8").replace("<!-- more -->", more)
    parts = {
        "META-INF/container.xml": '<container><rootfile full-path="text/p.opf"/></container>',
        "text/p.opf": (BOOKS / "package.opf").read_text("utf-8"),
        "text/chapter.xhtml": chapter,
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (parts | files).items():
            if content is not None:
                archive.writestr(name, content)
    return file.getvalue()


def test_text_and_epub_give_the_authors_prose_and_names(folder):
    for book in (ALMANAC, saved(folder, epub(), "book.epub")):
        found = cluepress.passages(book)
        assert {(p.quote, p.author, p.work) for p in found} == {
            (quote, "Nora Théale", "A Small Almanac") for quote in GOOD
        }


@pytest.mark.parametrize(
    "markup",
    [
        "<figure><figcaption>{}</figcaption></figure>",
        '<aside epub:type="footnote"><p>{}</p></aside>',
        '<div class="footnote"><div><p>Note.</p></div><p>{}</p></div>',
        "<blockquote><p>{}</p></blockquote>",
        "<h3>{}</h3>",
        "<h2>Transcriber’s Note</h2><p>{}</p>",
        "<p>*** END OF THE PROJECT GUTENBERG EBOOK ***</p><p>{}</p>",
    ],
)
def test_an_epubs_apparatus_stays_out(folder, markup):
    assert quotes(saved(folder, epub(f"<p>{GATE}</p>"), "with.epub")) == GOOD | {GATE}
    assert quotes(saved(folder, epub(markup.format(GATE)), "without.epub")) == GOOD


@pytest.mark.parametrize(
    "shape",
    [
        lambda texts: "\n".join(texts),
        lambda texts: "\r\n\r\n".join(texts),
        lambda texts: "\n".join(textwrap.fill(t, 60, initial_indent="   ") for t in texts),
        lambda texts: textwrap.indent("\n\n".join(textwrap.fill(t, 60) for t in texts), "    "),
        lambda texts: "\n\n".join(textwrap.fill(t, 40) for t in texts * 2).replace("\n", "\n\n"),
    ],
    ids=["lines", "blank lines", "indents", "margin", "double spaced"],
)
def test_paragraphs_are_found_however_they_are_parted(folder, shape):
    assert quotes(saved(folder, shape(sorted(GOOD)))) == GOOD


@pytest.mark.parametrize(
    ("front", "author", "work"),
    [
        ("THE LAST OF THE GATES\n\n\nby\n\nNORA TEAL (1903)", "Nora Teal", "The Last of the Gates"),
        ("Gates; or, The Way In, by Nora Teal", "Nora Teal", "Gates"),
        ("Title: Gates\n   A Study\n\nAuthor: Nora Teal, Jr.", "Nora Teal, Jr.", "Gates"),
        ("We went by road.", "", ""),
    ],
)
def test_names_come_from_the_front_of_the_book(folder, front, author, work):
    [passage] = cluepress.passages(saved(folder, f"{front}\n\n{GATE}"))
    assert (passage.author, passage.work) == (author, work)


def test_works_bound_together_keep_their_own_titles(folder):
    text = f"Title: Gates, and Birds\n\nGATES\n\n{GATE}\n\nBIRDS\n\n{BIRD}"
    found = cluepress.passages(saved(folder, text))
    assert {p.quote: p.work for p in found} == {GATE: "Gates", BIRD: "Birds"}


@pytest.mark.parametrize(
    "text",
    [
        GATE.replace("Every gate", "And every gate"),
        GATE.replace("Every gate", "This gate"),
        GATE.replace("Every gate is", "To her a gate is").replace("he cannot", "they cannot"),
        GATE.replace("an hour", "60 minutes"),
        GATE.replace("saved.", "saved:"),
        GATE.replace("invitation", "invi-\ntation"),
        f'"{GATE[:40]}" said Tom, "{GATE[41:]}"',
        GATE.replace("no man", "no darky"),
        GATE.replace("no man", "no savage"),
        GATE.replace("no man", "no Irishman"),
        GATE.replace("no man", "no red-man"),
        GATE.replace("no man", "no woman"),
        GATE.replace("so poor", "so crippled"),
        GATE.replace("Every gate", "Every gallows"),
        GATE.replace("that he", "dat he"),
        GATE.replace(
            "an invitation to the world", 'as a poet says "an invitation to all the wide world"'
        ),
        f"We met some Hindoos. It was noon. We sat down. The day was hot. {GATE}",
        f"{GATE} So much for the Hindoos, of whom we had seen more than enough by then.",
    ],
)
def test_what_leans_on_its_neighbours_or_may_offend_is_passed_over(folder, text):
    assert quotes(saved(folder, f"{BIRD}\n\n{GATE}", "control.txt")) == {BIRD, GATE}
    assert quotes(saved(folder, f"{BIRD}\n\n{text}")) == {BIRD}


def test_passages_that_spell_the_author_come_first():
    for author, first in (("Ann Kemp", BOOK), ("Ann Fiffef", GARDEN)):
        found = cluepress.passages(ALMANAC, author=author)
        assert found[0].quote == first
        for passage in found:
            missing = Counter(letters_of(author[4:])) - Counter(letters_of(passage.quote))
            assert passage.spells_author == (not missing)


def test_topic_letters_and_a_book_given_twice(folder):
    assert quotes(ALMANAC, topic="birds") == {BIRD}
    assert quotes(ALMANAC, topic="locomotives") == set()
    assert quotes(ALMANAC, letters=(100, 130)) <= {BOOK.partition(". ")[2]}
    assert len(cluepress.passages([ALMANAC, saved(folder, epub(), "same.epub")])) == 3
    with pytest.raises(ValueError, match="letters"):
        cluepress.passages(ALMANAC, letters=(200, 100))


def test_a_changed_book_is_read_again(folder):
    assert quotes(saved(folder, GATE)) == {GATE}
    assert quotes(saved(folder, BIRD)) == {BIRD}


def test_a_named_encoding_is_used(folder, cli):
    book = saved(folder, f"Author: Karel Čapek\n\n{GATE}".encode("cp1250"))
    assert cluepress.passages(book, encoding="cp1250")[0].author == "Karel Čapek"
    assert "no encoding `klingon`" in cli("passages", book, "--encoding", "klingon").stderr


@pytest.mark.parametrize("work", ['=SUM(1,"2")', "1984", "-30-"])
def test_the_table_is_safe_in_a_spreadsheet_and_builds(cli, folder, work):
    result = cli("passages", ALMANAC, "--count", 1, "--work", work, "-o", "found.csv")
    assert result.exit_code == 0
    [row] = csv.DictReader(io.StringIO((folder / "found.csv").read_text("utf-8-sig")))
    assert row["quote"] in GOOD
    assert row["work"][0] not in "=+-@"
    spec = {"kind": "book", "puzzles": [{"kind": "acrostic", "from": "found.csv"}]}
    [puzzle] = frozen(spec)["puzzles"]
    assert puzzle["quote"] == row["quote"]
    assert puzzle["source"].replace("*", "") == f"Nora Théale, {work}"


def test_a_table_that_was_weeded_is_kept(cli, folder):
    command, table = ["passages", ALMANAC, "-o", "found.csv"], folder / "found.csv"
    assert [cli(*command, "--count", count).exit_code for count in (2, 1, 3)] == [0, 0, 0]
    headings, _, *rest = table.read_bytes().splitlines(keepends=True)
    table.write_bytes(weeded := b"".join([headings, *rest]))
    assert "--force" in cli(*command).stderr and table.read_bytes() == weeded
    assert cli(*command, "--force").exit_code == 0 and table.read_bytes() != weeded


def test_a_shortfall_is_reported_and_never_padded(cli, folder):
    result = cli("passages", ALMANAC, "--count", 30)
    assert {row["quote"] for row in csv.DictReader(io.StringIO(result.stdout))} == GOOD
    assert "only 3 good passages, of the 30" in result.stderr
    result = cli("passages", ALMANAC, "--letters", "900-999", "-o", "none.csv")
    assert (result.exit_code, list(folder.iterdir())) == (1, [])


LOCK = '<encryption><CipherReference URI="text/{}"/></encryption>'


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("cut.epub", epub()[:500], "damaged"),
        ("text.epub", GATE, "damaged"),
        ("part.epub", epub(**{"text/chapter.xhtml": None}), "chapter.xhtml is missing"),
        ("list.epub", epub(**{"text/p.opf": "<package"}), "p.opf cannot be read"),
        ("drm.epub", epub(**{"META-INF/encryption.xml": LOCK.format("chapter.xhtml")}), "locked"),
        ("big.epub", epub(" " * limits.MEGABYTE), "over the limit"),
        ("word.docx", epub(**{"META-INF/container.xml": None}), "not an EPUB"),
        ("scan.txt", b"%PDF-1.4", "a PDF"),
        ("page.txt", f"<html><p>{GATE}", "web page"),
        ("empty.txt", "", "no prose"),
        ("french.txt", "Chaque jardin est un monde, et personne ne le finit. " * 9, "English"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_book_that_cannot_be_read_is_named(cli, folder, monkeypatch, name, data, message):
    monkeypatch.setattr(limits, "LARGE_FILE_BYTES", limits.MEGABYTE)
    result = cli("passages", ALMANAC, saved(folder, data, name).name, "-o", "found.csv")
    assert result.exit_code == 1
    assert re.search(f"{name}: error: .*{message}", result.stderr)
    assert not (folder / "found.csv").exists()


def test_scrambled_fonts_do_not_lock_a_book(folder):
    data = epub(**{"META-INF/encryption.xml": LOCK.format("font.otf")})
    assert quotes(saved(folder, data, "fonts.epub")) == GOOD


@needs_shared
def test_a_real_books_passages_are_unchanged_apart_and_spread():
    path = SHARED / "books" / "sierra.txt"
    text = re.sub(r" ?-- ?", "—", " ".join(path.read_text("latin-1").replace("_", "").split()))
    found = cluepress.passages(path)
    spans = [(start := text.index(p.quote), start + len(p.quote)) for p in found]
    assert all(a[1] <= b[0] or b[1] <= a[0] for a, b in combinations(spans, 2))
    assert text.index("In the great Central Valley") < min(spans)[0]
    assert max(spans)[1] < text.rindex("INDEX")
    assert len({start * 10 // len(text) for start, _ in spans[:30]}) >= 8
    for passage in found[:30]:
        assert 150 <= len(letters_of(passage.quote)) <= 220
        assert set("MUIR") <= set(letters_of(passage.quote))
    assert any("hitched to everything else" in passage.quote for passage in found[:30])
