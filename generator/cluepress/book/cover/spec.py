"""This model validates the keys under a book's `cover`."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from cluepress.book.cover.colours import PALETTE, checked_colour
from cluepress.spec.model import AnyCase, Model, OneLine, invalid, setting
from cluepress.spec.node import key_name

NOTHING = "none"  # This value leaves a phrase off the cover.
# The editor's form says this at each box that is only for the back or the spine.
NEEDS_PRINTER = "Printed only if you choose a Printer. Without one, the cover is the front alone."
FILE_KEYS = ("picture", "art")
_PICTURES = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".gif", ".bmp", ".avif")
_COLOUR_KEYS = ("color", "accent", "text_color")
_PHRASE_KEYS = ("badge", "sticker", "headline")

StyleName = Literal["poster", "newsstand", "classic", "tiles", "sunburst", "mosaic"]
Colour = Annotated[OneLine, AfterValidator(checked_colour), Field(examples=[*PALETTE, "#1d3557"])]


class CoverSpec(Model):
    """These keys set how the cover looks. In its phrases, {count} is the number of puzzles."""

    style: Annotated[StyleName, AnyCase] = setting("The design.", "poster", label="Design", help="")
    color: Colour = setting(
        "The background: a name, or hex in quotes. Left out: the design's.",
        label="Colour",
        help="Choose Other for one such as #1d3557.",
    )
    accent: Colour = setting(
        "For the highlights. Left out: one that suits `color`.", label="Accent colour"
    )
    text_color: Colour = setting(
        "For the title and author. Left out: one that reads well.", label="Text colour"
    )
    picture: OneLine = setting(
        "A picture for the front, in place of a puzzle.", "", label="Picture file", files=_PICTURES
    )
    art: OneLine = setting(
        "A picture for the whole front, out to the bleed.",
        "",
        label="Full-page picture file",
        files=_PICTURES,
    )
    lettering: bool = setting(
        "Whether the title and the rest are printed over `art`.",
        True,
        label="Print the title over it",
    )
    puzzle: int = setting(
        "A puzzle to show unsolved, by number. Left out: a specimen.", label="Puzzle to show", ge=1
    )
    badge: OneLine = setting("On the front, or `none`. Left out: Large print, if the book is.")
    sticker: OneLine = setting("Beside the puzzle, or `none`. Left out: how many puzzles.")
    headline: OneLine = setting(
        "At the top of the back, or `none`. Left out: the title.",
        help=f"At the top of the back, or “none”. If not set: the title. {NEEDS_PRINTER}",
    )
    highlights: list[OneLine] = setting(
        "Selling points for the back; [] for none.",
        label="Selling points",
        help=f"For the back. {NEEDS_PRINTER}",
        max_length=8,
    )

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = {key_name(name).replace("colour", "color"): value for name, value in data.items()}
        for name in _COLOUR_KEYS:
            if keys.get(name) == "":
                hint = f'Put a hex colour in quotes, or # begins a comment: {name}: "#1d3557"'
                raise invalid(f"`{name}` is empty.", hint)
        return keys | {name: NOTHING for name in _PHRASE_KEYS if keys.get(name) == ""}
