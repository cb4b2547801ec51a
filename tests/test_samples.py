import io
import re

import pypdf
import pypdfium2
import pytest

from support import (
    MADE,
    SAMPLES,
    assert_tidy,
    attempt,
    built,
    can_trace,
    document,
    frames,
    frozen,
    letters_of,
    page_texts,
    printed,
    solve_from_page,
)

SPECS = [p for p in sorted(SAMPLES.glob("*.*")) if "layout" not in p.name and p.name[0] != "."]
TEXTS = {path: path.read_text(encoding="utf-8") for path in SPECS}
ACROSTICS = [path for path in SPECS if not re.search("kind: (?!acrostic)|mix:", TEXTS[path])]
# test_language.py reads the keys of those in other languages.
WORD_GRIDS = [p for p in SPECS if "kind: wordgrid" in TEXTS[p] and "language:" not in TEXTS[p]]


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


@each(ACROSTICS)
def test_an_acrostic_is_solved_from_its_pdf(path):
    key = page_texts(built(path, cache=MADE, key="only"))[0]
    answers = re.split(r"(?:^| )[A-Z]\. ?", key[key.rindex(" A. ") :])[1:]
    solved = solve_from_page(built(path, cache=MADE, key="none"), answers)
    assert solved == letters_of(frozen(path, cache=MADE)["quote"])
    assert solved in letters_of(key)


@each(WORD_GRIDS)
def test_every_word_of_the_printed_key_is_on_the_printed_board(path):
    strings = printed(built(path, cache=MADE, key="none"))
    tiles = [s.text for s in strings if s.size > 17 and len(s.text) <= 2]
    keys = re.split("Answer key", " ".join(page_texts(built(path, cache=MADE, key="only"))))[1:]
    side = round((len(tiles) / len(keys)) ** 0.5)
    for number, key in enumerate(keys):
        board = tiles[number * side * side :]
        rows = [board[n * side : (n + 1) * side] for n in range(side)]
        groups = re.findall(r"(\d+) letters ?((?:[A-Za-z]+, ?)*[A-Za-z]+)", key)
        words = [(int(n), word.strip()) for n, group in groups for word in group.split(",")]
        assert len(words) == int(re.search(r"Words: (\d+)", key)[1]) > 20
        assert all(len(word) == n and can_trace(rows, word.upper()) for n, word in words)


@each(SPECS)
def test_a_sample_is_tidy_and_has_no_warnings(path):
    pdf, diagnostics = attempt(path, cache=MADE)
    # A list with no clues of its own is always told to read the bundled ones.
    assert [d for d in diagnostics if "given a bundled one" not in d.message] == []
    assert_tidy(frames(document(path, cache=MADE)))
    for page in pypdfium2.PdfDocument(pdf):
        picture = page.render(scale=1).to_pil().convert("RGB")
        red, green, blue = picture.split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()
        left, top, right, bottom = red.point(lambda value: 255 - value).getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) >= 36
    for page in pypdf.PdfReader(io.BytesIO(pdf)).pages:
        assert all(
            "/FontFile2" in f["/FontDescriptor"] for f in page["/Resources"]["/Font"].values()
        )
        assert not re.search(rb"\d (rg|RG|k|K)\s", page.get_contents().get_data())


@each(SPECS)
@pytest.mark.parametrize("format", ["yaml", "json"])
def test_a_frozen_sample_builds_the_same_pdf(path, format, folder):
    file = folder / f"frozen.{format}"
    file.write_bytes(built(path, format, cache=MADE))
    assert built(file) == built(path, cache=MADE)
    assert built(file, format) == file.read_bytes()
