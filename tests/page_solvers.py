"""Read and solve each kind of puzzle from its PDF alone, as a person with the page would."""

import io
import re
from collections import Counter, defaultdict
from itertools import pairwise

import pikepdf
import pypdf
import pypdfium2

from decoding_support import solutions
from support import letters_of, printed

WAYS = {"easy": {(0, 1), (1, 0)}, "medium": {(0, 1), (1, 0), (1, 1), (-1, 1)}}
WAYS["hard"] = WAYS["medium"] | {(-down, -across) for down, across in WAYS["medium"]}


def read_crisscross(pdf):
    """Return the first page's grid, what is printed in each cell, and the text beneath."""
    squares, path = [], []
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        for operands, operator in pikepdf.parse_content_stream(opened.pages[0], "re S B f"):
            if str(operator) == "re":
                path.append([float(number) for number in operands])
            else:
                squares += path if str(operator) == "S" else []
                path = []
    side = squares[0][2]
    left, top = min(s[0] for s in squares), max(s[1] for s in squares)
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    inside = {
        (round((top - y) / side), round((x - left) / side)): "".join(
            text.get_text_bounded(x + 1, y + 1, x + side - 1, y + side - 1).split()
        )
        for x, y, _, _ in squares
    }
    height, width = (max(cell[n] for cell in inside) + 1 for n in (0, 1))
    rows = ["".join(".?"[(r, c) in inside] for c in range(width)) for r in range(height)]
    return rows, inside, text.get_text_bounded(top=min(s[1] for s in squares) - 1)


def read_cryptogram(pdf):
    """Return the coded words and the given letters, from where the page's characters stand."""
    strings = [s for s in printed(pdf) if s.text.isalnum() and len(s.text) <= 2]
    above_strip = min(s.y for s in strings) + 45
    strings = [s for s in strings if s.y > above_strip]
    size, words, given, last = min(s.size for s in strings), [], {}, None
    for string in strings:
        if string.size > size:
            given[last.text] = string.text
            continue
        if last is None or string.y != last.y or string.x - last.x > size * 2.25:
            words.append([])
        words[-1].append(string.text)
        last = string
    return words, given


def solve_cryptogram(pdf, vocabulary=None):
    words, given = read_cryptogram(pdf)
    [table] = solutions(words, given, vocabulary)
    assert not any(sign == table[sign] for word in words for sign in word)
    return ["".join(table[sign] for sign in word) for word in words]


def solve_scramble(pdf, candidates):
    """Return the words and the message, from a page whose jumbles stand beside their boxes."""
    strings = printed(pdf)
    labels = [s for s in strings if re.fullmatch(r"\d+\.", s.text)]
    words, held = [], {}
    with_boxes = scramble_boxes(pdf)
    for label in labels:
        row = sorted(box for box in with_boxes if box[1] < label.y < box[1] + box[2])
        left, bottom, side = row[0]
        own = [s for s in strings if bottom < s.y < bottom + side and s is not label]
        jumble = "".join(s.text for s in own if s.x < left)
        given = {int((s.x - left) // side): s.text for s in own if s.x > left and s.text.isalpha()}
        [word] = [word for word in candidates(jumble) if all(word[n] == given[n] for n in given)]
        assert len(row) == len(word) and word != jumble
        words.append(word)
        held |= {s.text: word[int((s.x - left) // side)] for s in own if s.text.isdigit()}
    beneath = [s.text for s in strings if s.y < min(box[1] for box in with_boxes)]
    return words, "".join(held.get(text, text) for text in beneath)


def scramble_boxes(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        steps = pikepdf.parse_content_stream(opened.pages[0], "re")
        return [tuple(map(float, list(step.operands)[:3])) for step in steps]


def blanks_of(pdf):
    """The page, ends and height of each short level line, in the order that they are drawn."""
    for number, page in enumerate(pypdf.PdfReader(io.BytesIO(pdf)).pages):
        for (start, first), (end, second) in pairwise(page.get_contents().operations):
            if (first, second) == (b"m", b"l") and start[1] == end[1] and end[0] - start[0] < 50:
                yield number, float(start[0]), float(end[0]), float(start[1])


def solve_secret_message(pdf, words):
    """Write each word on its blanks, copy the numbered letters up, and read the message."""
    strings, letters = printed(pdf), [letters_of(word) for word in words]
    labels = [s for s in strings if re.fullmatch(r"([A-Z])\1*\.", s.text)]
    top, clues = strings[: strings.index(labels[0])], strings[strings.index(labels[0]) :]
    blanks = iter(list(blanks_of(pdf))[-len("".join(letters)) :])
    written = {}
    for label, word in zip(labels, letters, strict=True):
        for place, letter in enumerate(word):
            page, left, right, y = next(blanks)
            assert place or (page == label.page and left > label.x and -9 < label.y - y < 90)
            for s in clues:
                if (
                    s.text.isdigit()
                    and s.page == page
                    and left < s.x < right
                    and 0 < y - s.y < s.size * 1.3
                ):
                    written[s.text, label.text[:-1]] = letter
    read, texts = "", iter(s.text for s in top if re.fullmatch(r"\d+|[A-Z]|([A-Z])\1", s.text))
    for text in texts:
        read += written[text, next(texts)] if text.isdigit() else text
    return read


def read_word_search(pdf):
    """Return the first page's grid, as letters by row and column, and the text beneath it."""
    page = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    characters = []
    for n in range(page.count_chars()):
        if (text := page.get_text_range(n, 1)).strip():
            left, bottom, right, _ = page.get_charbox(n, loose=True)
            size = round(pypdfium2.raw.FPDFText_GetFontSize(page, n), 1)
            characters.append((size, (left + right) / 2, -round(bottom), text, n))
    sizes = Counter(s.size for s in printed(pdf) if s.page == 0 and len(s.text) == 1)
    cells = [c for c in characters if c[0] == round(sizes.most_common(1)[0][0], 1)]
    tops, left = sorted({c[2] for c in cells}), min(c[1] for c in cells)
    pitch = (tops[-1] - tops[0]) / (len(tops) - 1)
    grid = {(tops.index(y), round((x - left) / pitch)): text for _, x, y, text, _ in cells}
    return grid, page.get_text_range(cells[-1][4] + 1)


def solve_word_search(grid, words):
    """Return every place where each word reads, as its cells with the way that it runs."""
    found, words = defaultdict(dict), set(words)
    for row, column in grid:
        for down, across in sorted(WAYS["hard"]):
            text, cells = "", []
            while (cell := (row + down * len(text), column + across * len(text))) in grid:
                text, cells = text + grid[cell], [*cells, cell]
                # A palindrome counts once, as running forwards.
                if text in words and (text != text[::-1] or (down, across) in WAYS["medium"]):
                    found[text][frozenset(cells)] = (down, across)
    return found
