"""Load the bundled pictures, each of which is drawn in colour and in black."""

import json
from functools import cache
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from cluepress.core.resources import DATA

DRAWINGS = DATA / "pictures" / "drawings.zip"


class Outlines(NamedTuple):
    """This is a picture's filled paths. They start at the top left of a square, and span it."""

    aspect: float  # This is the picture's width divided by its height.
    shapes: list[tuple[str, str, bool]]  # Each has SVG path data, a hex colour and `even_odd`.


class BundledPicture(NamedTuple):
    colour: Outlines
    black: Outlines
    main: str  # This hex colour covers most of the coloured picture.


@cache
def _archive() -> ZipFile:
    # It is read whole, so that no file stays open.
    return ZipFile(BytesIO(DRAWINGS.read_bytes()))


@cache
def picture_names() -> frozenset[str]:
    return frozenset(_archive().namelist())


@cache
def load_picture(name: str) -> BundledPicture:
    data = json.loads(_archive().read(name))
    return BundledPicture(Outlines(**data["colour"]), Outlines(**data["black"]), data["main"])
