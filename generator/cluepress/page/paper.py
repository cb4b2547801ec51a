"""Parse paper sizes and lengths as people write them."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from cluepress.core.wording import nearest
from cluepress.page.frame import INCH
from cluepress.spec.model import invalid

_MM = INCH / 25.4
_UNITS = {"in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "mm": _MM, "cm": 10 * _MM, "pt": 1.0}
PAPERS = {
    "letter": (8.5 * INCH, 11 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
    "a3": (297 * _MM, 420 * _MM),
    "a4": (210 * _MM, 297 * _MM),
    "a5": (148 * _MM, 210 * _MM),
}
_NUMBER = r"(\d{1,5}(?:[.,]\d*)?|\.\d+)"
_UNIT = f"({'|'.join(_UNITS)})"


def _squeezed(text: str) -> str:
    return re.sub("[”″]", '"', "".join(text.lower().split()))


def length(text: str) -> float:
    match = re.fullmatch(f"{_NUMBER}{_UNIT}|0", _squeezed(text))
    if not match:
        raise invalid(f"`{text[:40]}` is not a length.", "Give its unit: 0.5in, 12mm or 36pt.")
    return float(match[1].replace(",", ".")) * _UNITS[match[2]] if match[1] else 0.0


def paper_size(text: str) -> tuple[float, float]:
    name = _squeezed(text).removeprefix("us").lstrip("-")
    if name in PAPERS:
        return PAPERS[name]
    match = re.fullmatch(f"{_NUMBER}{_UNIT}?[x×]{_NUMBER}{_UNIT}?", name)
    sides = [float(side.replace(",", ".")) for side in match.group(1, 3)] if match else []
    # With no unit, only sizes that make no sense in centimetres are taken as inches.
    if not match or not (match[4] or max(sides) <= 14):
        meant = nearest(name, PAPERS)
        sizes = f"Use {', '.join(PAPERS)}, or a size such as 6x9in or 170x240mm."
        hint = f"Did you mean `{meant}`?" if meant else sizes
        raise invalid(f"`{text[:40]}` is not a paper size.", hint)
    unit = match[4] or "in"
    width, height = sides[0] * _UNITS[match[2] or unit], sides[1] * _UNITS[unit]
    if not 3 * INCH <= min(width, height) <= max(width, height) <= 50 * INCH:
        raise invalid(f"Paper cannot be {text}.", "Each side is from 3 to 50 inches.")
    return width, height


def _checked_length(text: str) -> str:
    length(text)
    return text


def paper_name(text: str) -> str:
    """Return a paper size in normal form, once it is known to be one."""
    paper_size(text)
    return _squeezed(text)


Length = Annotated[str, AfterValidator(_checked_length), Field(examples=["0.5in", "12mm"])]
Paper = Annotated[str, AfterValidator(paper_name), Field(examples=[*PAPERS, "6x9in", "8.5x11in"])]
