"""Load fonts, and measure the width of text in them, kerning included."""

from __future__ import annotations

import string
import zlib
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import add
from pathlib import Path
from typing import Any, NamedTuple

from cluepress.core.diagnostics import CluepressError, fault
from cluepress.core.paths import real, stamp
from cluepress.core.reading import read_bytes
from cluepress.core.resources import FONTS
from cluepress.core.wording import name_character
from cluepress.page.kerning import Kerning

FAMILIES = {
    "source-sans": "SourceSans3",
    "atkinson": "AtkinsonHyperlegibleNext",
    "andika": "Andika",
}
WEIGHTS = ("regular", "bold", "italic")
_MUSIC_SIGNS = "♭♯"  # Of the bundled fonts, only Andika has these.


class FontFile(NamedTuple):
    path: str
    stamp: object = None  # This changes when the file does, so that it is loaded again.

    @lru_cache(maxsize=32)  # noqa: B019
    def load(self) -> Any:
        from reportlab.pdfbase.ttfonts import TTFont

        font = TTFont(f"{self.path}:{self.stamp}", self.path)
        if self.stamp:
            # ReportLab names a PDF's objects after the face, and two files may share that name.
            font.face.name += b"-%08X" % zlib.crc32(Path(self.path).read_bytes())
        return font

    def kerns(self, text: str) -> list[int]:
        """Return the thousandths of an em to add after each character but the last."""
        return list(map(_kerning(self).__getitem__, map(add, text, text[1:])))


@lru_cache(maxsize=32)
def _kerning(file: FontFile) -> Kerning:
    return Kerning(Path(file.path).read_bytes())


@lru_cache(maxsize=32)
def _advances(file: FontFile) -> dict[str, float]:
    metrics = file.load().face
    # Atkinson's only zero is slashed, and reads as an eight, so the fallback supplies its digits.
    is_atkinson = file in family("atkinson").values()
    return {
        chr(code): metrics.charWidths.get(code, metrics.defaultWidth)
        for code in metrics.charToGlyph
        if not (is_atkinson and chr(code) in string.digits)
    }


def load_user_font(path: Path) -> tuple[FontFile, bool]:
    """Load a user's font, or raise if it cannot be embedded. Also return whether it is variable."""
    hint = "Use a static TrueType (.ttf) file that allows embedding."
    if read_bytes(path).startswith(b"OTTO"):
        raise fault(f"{path} has PostScript outlines, which cannot be embedded.", hint)
    file = FontFile(str(real(path)), stamp(path))
    try:
        face = file.load().face
        face.makeSubset(list(range(32, 127)))
    except Exception as error:  # A damaged font can raise nearly any exception.
        cause = "forbids embedding" if "embedding" in str(error) else "is damaged, or is not a font"
        raise fault(f"{path} {cause}.", hint) from None
    return file, "fvar" in face.table


class Face(NamedTuple):
    """This is a font together with the fallback font that supplies any glyphs it lacks."""

    main: FontFile
    fallback: FontFile

    def width(self, text: str, size: float) -> float:
        return _unit_width(self, text) * size

    def has(self, character: str) -> bool:
        return character in _advances(self._file_for(character))

    def _file_for(self, character: str) -> FontFile:
        if character in _advances(self.main):
            return self.main
        return family("andika")["regular"] if character in _MUSIC_SIGNS else self.fallback

    def runs(self, text: str) -> list[tuple[FontFile, str]]:
        has = _advances(self.main).__contains__
        if all(map(has, text)):
            return [(self.main, text)] if text else []
        runs = groupby(text, self._file_for)
        return [(file, "".join(characters)) for file, characters in runs]


def missing_glyph(character: str) -> CluepressError:
    return fault(
        f"The font has no {name_character(character)}.",
        "Remove it.\nOr name a font that has it: `layout: {font: MyFont.ttf}`.",
    )


@lru_cache(maxsize=50_000)
def _unit_width(face: Face, text: str) -> float:
    width = 0.0
    for file, run in face.runs(text):
        try:
            width += sum(map(_advances(file).__getitem__, run)) + sum(file.kerns(run))
        except KeyError as error:
            raise missing_glyph(error.args[0]) from None
    return width / 1000


@dataclass(frozen=True)
class Fonts:
    regular: Face
    bold: Face
    italic: Face

    @staticmethod
    def of(files: dict[str, FontFile]) -> Fonts:
        fallback = family("source-sans")
        return Fonts(*(Face(files.get(w, files["regular"]), fallback[w]) for w in WEIGHTS))


def family(name: str) -> dict[str, FontFile]:
    return {w: FontFile(str(FONTS / f"{FAMILIES[name]}-{w.title()}.ttf")) for w in WEIGHTS}


def cap_height(face: Face) -> float:
    return float(face.main.load().face.capHeight) / 1000
