"""The keys of a layout file. Their defaults are the `worksheet` layout."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from cluepress.base.limits import FORMAT_VERSION
from cluepress.page.metrics import FAMILIES
from cluepress.page.paper import Length, Paper
from cluepress.page.phrases import Phrases
from cluepress.source.model import TEXT_SCHEMA, AnyCase, Line, Model, also_typed_as, invalid, key

PRESETS = ("worksheet", "newspaper", "large-print", "pocket")


def _one_two_or_four(count: int) -> int:
    if count not in (1, 2, 4):
        raise invalid(f"A page cannot hold {count} word grids.", "Use 1, 2 or 4.")
    return count


PerPage = Annotated[int, AfterValidator(_one_two_or_four), Field(examples=[1, 2, 4])]
Version = Annotated[int, Field(ge=1, le=FORMAT_VERSION)]


class Margins(Model):
    top: Length = key("The top margin.", "0.5in")
    bottom: Length = key("The bottom margin.", "0.5in")
    left: Length = key("The left margin; in a book, the inside one.", "0.5in")
    right: Length = key("The right margin; in a book, the outside one.", "0.5in")

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return dict.fromkeys(cls.model_fields, data) if isinstance(data, str) else data


class Font(Model):
    regular: Line = Field(description="A TrueType file, or a bundled family.")
    bold: Line = key("The bold TrueType file.", "")
    italic: Line = key("The italic TrueType file.", "")

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"regular": data} if isinstance(data, str) else data


def _points(description: str, default: float, most: float = 72) -> Any:
    return key(f"{description}, in points.", default, ge=4, le=most, allow_inf_nan=False)


class Sizes(Model):
    title: float = _points("Titles", 20)
    text: float = _points("Instructions, rules and keys", 9.5)
    clue: float = _points("The smallest clues; they grow with the blanks", 9)
    number: float = _points("The smallest cell numbers and labels", 7)
    cell: float = _points("The narrowest blank", 16)
    max_cell: float = _points("The widest blank", 34, most=144)


class Layout(Model):
    """How puzzles look on the page."""

    version: Version = key("The format version.", 1)
    extends: Line = key("The layout to start from: a name or a file.", "", examples=list(PRESETS))
    paper: Paper = key("The paper size.", "letter")
    orientation: Annotated[Literal["portrait", "landscape"], AnyCase] = key(
        "`landscape` puts the paper's long side across.", "portrait"
    )
    margins: Annotated[Margins, also_typed_as(TEXT_SCHEMA)] = key(
        "One length for all four margins, or each by name.", Margins()
    )
    font: Annotated[Font, also_typed_as({**TEXT_SCHEMA, "examples": list(FAMILIES)})] = key(
        "A bundled family, a TrueType file, or a file for each weight.", Font(regular="source-sans")
    )
    sizes: Sizes = key("Sizes of type and blanks.", Sizes())
    style: Annotated[Literal["blanks", "grid"], AnyCase] = key(
        "An acrostic's quotation as flowed blanks, or as a newspaper's grid.", "blanks"
    )
    columns: int | None = key("Columns of clues. Left out: whatever fits best.", ge=1, le=4)
    per_page: PerPage = key("Word grids on each page.", 1)
    lowercase: bool = key("Print tiles, answers and keys in lower case.", False)
    italics: bool = key("Whether *starred* text is set in italics.", True)
    ink_saver: bool = key("Use no dark or tinted fills.", False)
    name_line: bool = key("Print lines for a name and a date.", True)
    phrases: Phrases = key("Printed phrases to replace.", Phrases())
