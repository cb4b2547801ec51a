"""Shared by the tests: building specs, and checks that use none of the code they check."""

import csv
import io
import json
import os
import re
import subprocess
import sys
import unicodedata
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pypdf
import pytest

from cluepress.base.diagnostics import Report
from cluepress.page.frame import Box, Line, Text, walk
from cluepress.press.options import Options
from cluepress.press.render import frames_of
from cluepress.press.run import Run, Unsaved
from cluepress.press.targets import Target

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "samples"
SHARED = ROOT.parent / "shared" / "data"
LAYOUTS = ["worksheet", "newspaper", "large-print", "extra-large-print", "pocket"]
COMMAND = [sys.executable, "-m", "cluepress"]
# In CI they run regardless, so that missing data fails them and cannot skip them unseen.
needs_shared = pytest.mark.skipif(
    not SHARED.is_dir() and not os.environ.get("CI"), reason="../shared is absent"
)
ON_WINDOWS = sys.platform == "win32"
if not ON_WINDOWS:
    import resource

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
        return Unsaved(spec.encode() if isinstance(spec, str) else spec, Path("spec.yaml"))
    return spec


def attempt(spec, format="pdf", **options):
    """Build YAML text, a mapping or a path in memory. Returns the output and the diagnostics."""
    run = Run(Options(format, **options))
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


def document(spec, **options):
    run = Run(Options(**options))
    documents = run.documents(run.plans([_source(spec)]))
    run.report.raise_errors()
    return documents[0]


def frames(made, part="all"):
    return frames_of(made, part, Report())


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
    """Every string of a PDF with its position, read with pypdf. Only ASCII is decoded."""
    found = []
    for number, page in enumerate(pypdf.PdfReader(io.BytesIO(pdf)).pages):
        contents = page.get_contents()
        for operands, operator in () if contents is None else contents.operations:
            if operator == b"Tf":
                size = float(operands[1])
            elif operator == b"Tm":
                x, y = map(float, operands[4:])
            elif operator in (b"Tj", b"TJ"):
                pieces = operands if operator == b"Tj" else operands[0]
                codes = b"".join(getattr(piece, "original_bytes", b"") for piece in pieces)
                found.append(Printed(number, x, y, size, codes.decode("latin-1")))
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
                depth = 0.22 if re.search("[gjpqyQ,;()_]", mark.text) else 0.02
                box = (x, y - mark.size * 0.72, x + mark.width, y + mark.size * depth)
                texts.append((box, mark.text))
            elif isinstance(mark, Line):
                box = (x, min(y, y + mark.dy), x + mark.dx, max(y, y + mark.dy))
                rules += [(box, "a rule")] * (not mark.dx or not mark.dy)
            elif isinstance(mark, Box):
                box = (x, y, x + mark.width, y + mark.height)
            else:
                continue
            room = min(box[0], box[1], frame.width - box[2], frame.height - box[3])
            assert room >= margin, f"page {number}: {mark} is {room:.1f} pt from the edge"
        open_boxes = []
        for box, text in sorted(texts + rules, key=lambda item: item[0][1]):
            open_boxes = [item for item in open_boxes if item[0][3] > box[1]]
            for other, other_text in open_boxes:
                apart = box[0] >= other[2] - 0.01 or other[0] >= box[2] - 0.01
                both_rules = text == other_text == "a rule"
                assert apart or both_rules, f"page {number}: {text!r} overlaps {other_text!r}"
            open_boxes.append((box, text))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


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
