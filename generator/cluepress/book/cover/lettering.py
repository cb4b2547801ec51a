"""Set a cover's text as large as its space allows."""

import math
import re
import textwrap
from collections.abc import Callable, Iterator
from itertools import combinations, pairwise
from statistics import geometric_mean

from cluepress.book.cover.design import Design
from cluepress.core.diagnostics import CluepressError, Place, fault
from cluepress.page.artwork import LEAST_SIZE
from cluepress.page.flow import Band, Block, stacked
from cluepress.page.frame import Ink, Mark, Text
from cluepress.page.metrics import Face, cap_height
from cluepress.page.text import Span, paragraph, wrap

_LEAST_TITLE = 12.0
_POSTER_WORDS = 8  # A title with more words than this is set all in one size.
_DESCENDERS = "Q,;()[]/@_ÇĄĘŞȘȚДЦЩ"
_POSTER_RANGE = 1.75  # One line of a title may be at most this many times as large as another.


def in_capitals(text: str, design: Design) -> str:
    capitals = design.document.style.language.capitals(text)
    return capitals if all(map(design.display.has, capitals)) else text


def title_and_tail(title: str) -> tuple[str, str]:
    """Split a long title at its colon or dash. A short title's second part is empty."""
    parts = re.fullmatch(r"(.{3,}?)(?::| [-–—]) (.+)", title) if len(title) > 30 else None
    return (parts[1], parts[2]) if parts else (title, "")


def too_long(name: str, place: Place) -> CluepressError:
    return fault(f"The {name} is too long to fit on the cover.", "Shorten it.", place)


def largest_fitting(
    make: Callable[[float], Block], most: float, height: float, least: float = LEAST_SIZE
) -> Block | None:
    """Call `make` with ever smaller type sizes, and return the first block within `height`."""
    size = max(most, least)
    while (block := make(size)).height > height:
        if size == least:
            return None
        size = max(least, size * 0.96)
    return block


def balanced(text: str, face: Face, ink: Ink, size: float, width: float, align: float) -> Block:
    """Wrap text into lines of about equal length, without adding a line."""
    spans = [Span(text, face, ink)]
    count = len(wrap(spans, size, width))
    longest_word = max(face.width(word, size) for word in text.split(" "))
    measure = width
    while measure * 0.96 > longest_word and len(wrap(spans, size, measure * 0.96)) == count:
        measure *= 0.96
    lines = paragraph(spans, size, measure, x=(width - measure) * align, align=align, leading=1.18)
    return stacked([Band(lines)])


def fit_text(
    text: str, face: Face, ink: Ink, most: float, width: float, height: float, align: float = 0.5
) -> Block | None:
    if not text:
        return Block.of(0, [])
    whole_words = 0.99 * width / max(face.width(word, 1) for word in text.split(" "))
    return largest_fitting(
        lambda size: balanced(text, face, ink, size, width, align), min(most, whole_words), height
    )


def line_breaks(words: list[str]) -> Iterator[list[str]]:
    """Yield ways to break a title into lines: all of them, or one per line length if it is long."""
    if len(words) > _POSTER_WORDS:
        for length in range(8, 60):
            yield textwrap.wrap(
                " ".join(words), length, break_long_words=False, break_on_hyphens=False
            )
        return
    for count in range(len(words)):
        for breaks in combinations(range(1, len(words)), count):
            yield [" ".join(words[a:b]) for a, b in pairwise((0, *breaks, len(words)))]


def _baselines(lines: list[str], sizes: list[float], face: Face) -> tuple[list[float], float]:
    """Return the baselines of tightly spaced title lines, and their total height."""
    baselines: list[float] = []
    y = 0.0
    has_small_letters = any(c.islower() for line in lines for c in line)
    gap = max(sizes) * (0.2 if len(lines) > 3 and not has_small_letters else 0.1)
    for line, size in zip(lines, sizes, strict=True):
        has_accents = any(c.isupper() and not c.isascii() for c in line)
        y += size * (cap_height(face) + (0.22 if has_accents else 0)) + (gap if baselines else 0)
        if has_small_letters:
            y += size * 0.06  # Ascenders are taller than capitals.
        baselines.append(y)
        if has_small_letters:
            y += size * 0.2
        elif any(c in _DESCENDERS for c in line):
            y += size * 0.12
    return baselines, y


def _poster_sizes(
    lines: list[str], face: Face, width: float, height: float, spread: float
) -> list[float]:
    filling = [width / face.width(line, 1) for line in lines]
    sizes = [min(size, min(filling) * spread) for size in filling]
    # A small word alone on a line, such as THE, must not be the loudest.
    sizes = [
        min(filling) if len(line) < 4 and line.isalpha() else size
        for line, size in zip(lines, sizes, strict=True)
    ]
    shrink = min(1, height / _baselines(lines, sizes, face)[1])
    return [size * shrink for size in sizes]


def fit_title(
    title: str, face: Face, inks: tuple[Ink, Ink], width: float, height: float, align: float
) -> Block | None:
    """Set a title as large as fits, or return None. The largest line gets the second ink.

    If the title is in capitals, each line is sized to fill the width.
    """
    if height < LEAST_SIZE:
        return None
    words = title.split(" ")
    spread = _POSTER_RANGE if title.isupper() and len(words) <= _POSTER_WORDS else 1

    def impact(lines: list[str]) -> float:
        sizes = _poster_sizes(lines, face, width, height, spread)
        widths = [face.width(line, size) for line, size in zip(lines, sizes, strict=True)]
        return geometric_mean(sizes) * math.pow(min(widths) / width, 0.25 if spread > 1 else 0.1)

    lines = max(line_breaks(words), key=impact)
    sizes = _poster_sizes(lines, face, width, height, spread)
    if min(sizes) < _LEAST_TITLE:
        return fit_text(title, face, inks[0], height / 2, width, height, align)
    baselines, depth = _baselines(lines, sizes, face)
    largest_line = max(range(len(lines)), key=lambda n: (round(sizes[n]), n))
    if len(lines) == 1 or (spread == 1 and len(lines) > 3):
        largest_line = -1
    marks: list[Mark] = [
        Text((width - face.width(line, size)) * align, y, line, face, size, inks[n == largest_line])
        for n, (line, size, y) in enumerate(zip(lines, sizes, baselines, strict=True))
    ]
    return Block.of(depth, marks)
