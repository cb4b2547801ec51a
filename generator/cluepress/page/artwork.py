"""A kind uses these shapes and inks to draw its puzzle as a picture on a cover."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from cluepress.page.frame import Box, Ink, Mark, Text, centred
from cluepress.page.metrics import Face, cap_height
from cluepress.page.style import Style

_T = TypeVar("_T")
LEAST_SIZE = 7.0  # Printers accept no smaller type.
PAPER: Ink = (0.0, 0.0, 0.0, 0.0)


class Palette(NamedTuple):
    dark: Ink  # This is readable on white.
    marker: Ink  # This is pale enough for `dark` to be readable on it.
    display: Face
    small: Face
    style: Style  # This is the style of the puzzle's own pages.


class Figure(NamedTuple):
    """This is a drawing with its size. Its first mark must be the box that the rest lie on."""

    width: float
    height: float
    marks: list[Mark]


def rect(x: float, y: float, width: float, height: float, ink: Ink, radius: float = 0) -> Box:
    return Box(x, y, width, height, fill=ink, stroke=None, radius=radius)


def disc(x: float, y: float, radius: float, ink: Ink) -> Box:
    return rect(x - radius, y - radius, 2 * radius, 2 * radius, ink, radius)


def centred_caps(x: float, y: float, text: str, face: Face, size: float, ink: Ink) -> Text:
    """Return text placed so that its capital letters are centred on (x, y)."""
    return centred(x, y + size * cap_height(face) / 2, text, face, size, ink)


def cell_letter(x: float, y: float, text: str, palette: Palette, size: float) -> Text:
    """Return a letter centred on (x, y), in the same case as on the book's pages."""
    if palette.style.layout.lowercase:
        text, y = palette.style.cased(text), y - size * 0.05
    return centred_caps(x, y, text, palette.display, size, palette.dark)


def in_turn(choices: Sequence[_T], like: object, book: Sequence[object]) -> list[_T]:
    """Return `choices` rotated by the index of `like` in `book`, so that covers' specimens vary."""
    start = next((n for n, puzzle in enumerate(book) if puzzle is like), 0) % len(choices)
    return [*choices[start:], *choices[:start]]


def question_mark(palette: Palette, width: float, height: float) -> Figure:
    side = min(width, height) * 0.8
    marks: list[Mark] = [
        rect(0, 0, side, side, palette.dark, side * 0.18),
        centred_caps(side / 2, side / 2, "?", palette.display, side * 0.9, palette.marker),
    ]
    return Figure(side, side, marks)
