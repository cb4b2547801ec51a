"""Shared by the tests: building specs, and checks that use none of the code they check."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys
import time
import unicodedata
from collections import Counter
from decimal import Decimal
from itertools import pairwise
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pikepdf
import pypdf
import pytest

from cluepress.book.document import Selection
from cluepress.book.frames import frames_of
from cluepress.core.diagnostics import Report
from cluepress.export.options import Options
from cluepress.page.frame import Box, Line, Text, walk
from cluepress.pipeline.make.cache import PuzzleCache
from cluepress.pipeline.run import Run, SpecText
from cluepress.pipeline.targets import Target

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "samples"
SHARED = ROOT.parent / "shared" / "data"
LAYOUTS = ["worksheet", "newspaper", "large-print", "extra-large-print", "pocket"]
COMMAND = [sys.executable, "-m", "cluepress"]
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")
_DESCENDERS = frozenset("gjpqyQ,;()_")
ON_WINDOWS = sys.platform == "win32"
if not ON_WINDOWS:
    import resource

# Given as `cache`, it has a sample made once for all tests. Not for a test of making it again.
MADE = PuzzleCache()

HASTE = """\
kind: acrostic
quote: Haste makes waste.
answers:
  - WHEAT: Grain in most bread
  - MASKS: Disguises at a ball
  - TEASE: Poke gentle fun at
"""
THOREAU = (
    "If a man does not keep pace with his companions, perhaps it is because he hears a different "
    "drummer. Let him step to the music which he hears, however measured or far away."
)


def shared(name):
    with (SHARED / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file)) if name.endswith(".csv") else json.load(file)


def _source(spec):
    if isinstance(spec, str | bytes):
        return SpecText(spec.encode() if isinstance(spec, str) else spec, Path("spec.yaml"))
    return spec


def attempt(spec, format="pdf", cache=None, **options):
    """Build YAML text, a mapping or a path in memory. Returns the output and the diagnostics."""
    run = Run(Options(format, **options), cache=cache or PuzzleCache())
    run.prepare([_source(spec)], Target(Path(f"out.{format}"), False))
    data = next(iter(run.files.values())).data if run.may_write else None
    return data, run.report.in_order()


def built(spec, format="pdf", **options):
    data, diagnostics = attempt(spec, format, **options)
    assert data is not None, "\n".join(map(str, diagnostics))
    return data


def frozen(spec, **options):
    return json.loads(built(spec, "json", **options))


def errors(spec, **options):
    data, diagnostics = attempt(spec, **options)
    assert data is None, "the spec was accepted"
    return [diagnostic for diagnostic in diagnostics if diagnostic.severity == "error"]


def only_error(spec, **options):
    [error] = errors(spec, **options)
    assert error.hint
    return error


def remarks(spec, severity="warning", **options):
    data, diagnostics = attempt(spec, "json", **options)
    assert data is not None, "\n".join(map(str, diagnostics))
    return "\n".join(str(d) for d in diagnostics if d.severity == severity)


def document(spec, cache=None, **options):
    run = Run(Options(**options), cache=cache or PuzzleCache())
    documents = run.documents(run.plans([_source(spec)]))
    run.report.raise_errors()
    return documents[0]


def frames(made, part="all"):
    return frames_of(made, Selection(part != "keys", part != "puzzles"), Report())


def letters_of(text):
    """Capitals without accents, but for Ñ."""
    plain = unicodedata.normalize("NFD", text.upper()).replace("N\u0303", "Ñ")
    return "".join(c for c in plain if c.isalpha())


def dealt(quote, count, clue="Clue"):
    """An acrostic spec whose `count` answers are nonsense cut from the quotation's letters."""
    letters = letters_of(quote)
    answers = [{"answer": letters[n::count], "clue": clue} for n in range(count)]
    return {"kind": "acrostic", "quote": quote, "answers": answers}


def can_trace(rows, word):
    """A third solver, as simple as can be."""
    tiles = {(r, c): t.upper() for r, row in enumerate(rows) for c, t in enumerate(row)}

    def follow(rest, path):
        return not rest or any(
            follow(rest[len(tile) :], [*path, (r, c)])
            for (r, c), tile in tiles.items()
            if tile.isalpha() and rest.startswith(tile) and (r, c) not in path
            if not path or max(abs(r - path[-1][0]), abs(c - path[-1][1])) == 1
        )

    return follow(word, [])


def page_texts(pdf):
    return [
        " ".join(page.extract_text().split()) for page in pypdf.PdfReader(io.BytesIO(pdf)).pages
    ]


def pages_of(pdf):
    """Each page as a PDF of its own."""
    for page in pypdf.PdfReader(io.BytesIO(pdf)).pages:
        writer, file = pypdf.PdfWriter(), io.BytesIO()
        writer.add_page(page)
        writer.write(file)
        yield file.getvalue()


class Printed(NamedTuple):
    page: int
    x: float
    y: float
    size: float
    text: str


def printed(pdf):
    """Every string of a PDF with its position, read with qpdf. Only ASCII is decoded."""
    found = []
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        for number, page in enumerate(opened.pages):
            for step in pikepdf.parse_content_stream(page, "Tf Tm Tj TJ"):
                operands, operator = step.operands, step.operator.unparse()
                if operator == b"Tf":
                    size = float(operands[1])
                elif operator == b"Tm":
                    x, y, is_new = float(operands[4]), float(operands[5]), True
                else:
                    pieces = operands if operator == b"Tj" else operands[0]
                    codes = b"".join(bytes(p) for p in pieces if not isinstance(p, int | Decimal))
                    # A string goes on in another font, if its own lacks a character.
                    text = ("" if is_new else found.pop().text) + codes.decode("latin-1")
                    found.append(Printed(number, x, y, size, text))
                    is_new = False
    return found


def read_acrostic(pdf):
    """From the puzzle's pages alone: each quotation cell's label, and each answer's numbers.

    `pdf` may be the strings of those pages.
    """
    strings = printed(pdf) if isinstance(pdf, bytes) else pdf
    first_clue = next(n for n, s in enumerate(strings) if s.text == "A.")
    captions = []
    for this, following in pairwise(strings[: first_clue + 1]):
        if this.text.isdigit() and re.fullmatch("[A-Z]+", following.text):
            captions.append((this, int(this.text), following.text))
    captions.sort(key=lambda item: (item[0].page, -item[0].y, item[0].x))
    numbers = {}
    for string in strings[first_clue:]:
        if re.fullmatch(r"([A-Z])\1*\.", string.text):
            current = numbers[string.text[:-1]] = []
        elif string.text.isdigit():
            current.append(int(string.text))
    return [(number, label) for _, number, label in captions], numbers


def solve_from_page(pdf, answers):
    """Write the answers on the page's blanks, copy them up, and read off the quotation."""
    cells, numbers = read_acrostic(pdf)
    assert [number for number, _ in cells] == list(range(1, len(cells) + 1))
    assert Counter(n for row in numbers.values() for n in row) == Counter(n for n, _ in cells)
    written = {}
    for (label, row), answer in zip(numbers.items(), answers, strict=True):
        for number, letter in zip(row, letters_of(answer), strict=True):
            written[number, label] = letter
    return "".join(written[cell] for cell in cells)


def assert_tidy(pages, margin=36):
    """Nothing is past the margin, no text overlaps other text, and no rule runs through text."""
    assert pages
    for number, frame in enumerate(pages, 1):
        texts, rules = [], []
        for x, y, mark in walk(frame.marks):
            if isinstance(mark, Text) and mark.text.strip():
                depth = 0.02 if _DESCENDERS.isdisjoint(mark.text) else 0.22
                top, bottom, right = y - mark.size * 0.72, y + mark.size * depth, x + mark.width
                texts.append((top, bottom, x, right, mark.text))
            elif isinstance(mark, Line):
                top, bottom = (y + mark.dy, y) if mark.dy < 0 else (y, y + mark.dy)
                right = x + mark.dx
                if not mark.dx or not mark.dy:
                    rules.append((top, bottom, x, right, None))
            elif isinstance(mark, Box):
                top, bottom, right = y, y + mark.height, x + mark.width
            else:
                continue
            room = min(x, top, frame.width - right, frame.height - bottom)
            assert room >= margin, f"page {number}: {mark} is {room:.1f} pt from the edge"
        boxes = sorted(texts + rules, key=itemgetter(0))
        top, bottom, left, right = np.array([box[:4] for box in boxes]).reshape(-1, 4).T
        is_text = np.array([box[4] is not None for box in boxes], bool)
        # Each box is paired with the later ones that start above its foot.
        following = np.arange(1, len(boxes) + 1)
        counts = np.maximum(np.searchsorted(top, bottom) - following, 0)
        one = np.repeat(following - 1, counts)
        other = np.arange(len(one)) + np.repeat(following - (counts.cumsum() - counts), counts)
        apart = (left[other] >= right[one] - 0.01) | (left[one] >= right[other] - 0.01)
        clashes = np.flatnonzero(~apart & (is_text[one] | is_text[other]))
        overlaps = [[boxes[side[n]][4] or "a rule" for side in (one, other)] for n in clashes[:3]]
        assert not overlaps, f"page {number}: these overlap: {overlaps}"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not on PATH")


def not_on_windows(reason):
    return pytest.mark.skipif(ON_WINDOWS, reason=reason)


def run_capped(*arguments, cwd, megabytes=1500, seconds=40, memory="RLIMIT_AS", **options):
    """The real command. Linux also caps its memory and processor time."""

    def cap():
        resource.setrlimit(getattr(resource, memory), (megabytes << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        preexec_fn=cap if sys.platform == "linux" else None,
        capture_output=True,
        encoding="utf-8",
        **options,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result


def process_of(parent):
    time.sleep(0.05 if os.getpid() == parent else 0)  # lets the worker start
    return os.getpid()
