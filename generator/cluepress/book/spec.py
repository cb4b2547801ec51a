"""These models validate a book's spec and its sections."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator

from cluepress.book.cover.spec import NEEDS_PRINTER, CoverSpec
from cluepress.book.isbn import checked_isbn
from cluepress.book.printers import PrinterName, Stock, printer
from cluepress.book.volume_names import volume_in, volume_number
from cluepress.content.motifs import Motif
from cluepress.core.diagnostics import Remedy
from cluepress.kinds.puzzle import DocumentSpec
from cluepress.page.paper import Length
from cluepress.page.phrases import Phrases, fill
from cluepress.spec.model import (
    TEXT_SCHEMA,
    AnyCase,
    FileNames,
    Model,
    OneLine,
    Prose,
    Role,
    also_typed_as,
    invalid,
    setting,
)


def _as_title(item: Any) -> Any:
    """Rejoin `Title: Subtitle` as one string, since YAML reads it as a key and its value."""
    if isinstance(item, dict) and len(item) == 1:
        [(title, subtitle)] = item.items()
        return f"{title}: {subtitle}" if isinstance(subtitle, str) else item
    return item


def _split_titles(value: Any) -> Any:
    lines = value.splitlines() if isinstance(value, str) else value
    if not isinstance(lines, list):
        return lines
    return [_as_title(line) for line in lines if str(line).strip()]


Titles = Annotated[list[OneLine], BeforeValidator(_split_titles), also_typed_as(TEXT_SCHEMA)]


class SectionSpec(Model):
    """This opens a section of a book."""

    section: OneLine = setting("The section's title.", ..., role=Role.PRINTED)
    introduction: Prose = setting("Printed under the title.", "")


class BookSpec(DocumentSpec):
    """A book has many puzzles, with front matter and answer keys."""

    in_front = ("title", "subtitle", "author", "printer", "stock", "blurb", "introduction", "cover")

    kind: Literal["book"] = setting("The kind of spec.", "book")
    author: OneLine = setting("Who made the book.", "", role=Role.PRINTED, help="")
    subtitle: OneLine = setting("Printed under the title.", "", role=Role.PRINTED)
    series: OneLine = setting("The set that the book belongs to.", "", role=Role.PRINTED)
    volume: OneLine = setting(
        "Its number in the set, or words such as Book Two.", "", role=Role.PRINTED
    )
    seed: int = setting(
        "Another number gives other puzzles.",
        0,
        label="Variation number",
        help="Another number replaces the puzzles throughout the book. Make again replaces one.",
    )
    year: OneLine = setting("The year of the copyright notice.", "", role=Role.PRINTED)
    isbn: Annotated[OneLine, AfterValidator(checked_isbn)] = setting(
        "For the copyright page and the barcode.", "", label="ISBN"
    )
    barcode: bool = setting(
        "Draw the ISBN's barcode on the cover. Left out: if the printer adds none.",
        label="Barcode on the cover",
        help=f"If not set: drawn if the printer adds none. {NEEDS_PRINTER}",
    )
    dedication: Prose = setting("For a page of its own, line for line.", "", role=Role.PRINTED)
    introduction: Prose = setting("The text of an introduction page.", "", role=Role.PRINTED)
    about_author: Prose = setting(
        "The text of a page after the keys.", "", role=Role.PRINTED, label="About the author"
    )
    also_by: Titles = setting(
        "Other books' titles, for a page after the keys.",
        [],
        role=Role.PRINTED,
        label="Other books",
    )
    blurb: Prose = setting(
        "The text of the back cover.", "", label="Back cover text", help=NEEDS_PRINTER
    )
    cover: CoverSpec = setting("The cover's design, colours and picture.", CoverSpec())
    motif: Motif = setting(
        "A topic, names of pictures, or `none`. Left out: the book's main topic.",
        "",
        label="Pictures",
        help="For the cover and the pages. Choose Other to name some, such as tulip, snail.",
    )
    printer: Annotated[PrinterName, AnyCase] = setting(
        "Whose rules the book must meet. Left out: a home printer's.",
        choices={"kdp": "Amazon KDP", "ingram": "IngramSpark"},
    )
    pdfx: bool = setting(
        "Write PDF/X-1a:2001. Left out: if the printer requires it.", label="PDF/X-1a"
    )
    stock: Annotated[Stock, AnyCase] = setting(
        "The paper's shade or type.", "white", label="Paper colour", help=""
    )
    spine: Length = setting(
        "The spine's width, if the printer gives one.",
        label="Spine width",
        help=f"If the printer gives one. {NEEDS_PRINTER}",
    )
    hint_pages: bool = setting(
        "Add pages on which a solver can look up one answer without seeing the others.",
        False,
        label="Hint pages",
    )
    loose_sheets: bool = setting(
        "Only the puzzles and keys, with no front matter or numbers.", False
    )
    lock: bool = setting(
        "Keep each puzzle as it was first made, in NAME.lock.yaml.",
        False,
        label="Keep puzzles as they are",
    )
    follows: FileNames = setting(
        "Earlier volumes, not to repeat. Left out: the lower ones of its series.",
        [],
        label="Earlier volumes",
        files=(".yaml", ".yml"),
    )
    defaults: dict[str, Any] = setting(
        "Keys for every puzzle that takes them.",
        {},
        label="For every puzzle",
        help="Unless a puzzle has its own.",
    )
    puzzles: list[Any] = Field(description="Sections, files, globs and puzzles, in order.")

    @field_validator("barcode")
    @classmethod
    def _has_an_isbn(cls, barcode: bool, info: ValidationInfo) -> bool:
        if barcode and info.data.get("isbn") == "":
            without = Remedy("Do without a barcode", {"barcode": None})
            raise invalid("A barcode needs the book's ISBN.", "Fill in `isbn`.", [without])
        return barcode

    @field_validator("stock")
    @classmethod
    def _is_offered(cls, stock: str, info: ValidationInfo) -> str:
        if (name := info.data.get("printer")) and stock not in (rules := printer(name)).stocks:
            hint = f"Choose {' or '.join(rules.stocks)}."
            raise invalid(f"{rules.title} has no {stock} paper.", hint)
        return stock

    @property
    def has_barcode(self) -> bool:
        is_needed = bool(self.isbn and self.printer and not printer(self.printer).adds_barcode)
        return is_needed if self.barcode is None else self.barcode

    @property
    def is_pdfx(self) -> bool:
        required = bool(self.printer and printer(self.printer).pdfx)
        return required if self.pdfx is None else self.pdfx

    @property
    def current_volume(self) -> str:
        """Return its `volume`, or else the number in a title such as `Birds, Book Two`, or 1."""
        return self.volume or str(volume_in(self.title) or volume_in(self.subtitle) or 1)

    def volume_name(self, phrases: Phrases) -> str:
        """Return the volume as it is printed, or "" if the title or subtitle says it already."""
        is_number = re.fullmatch(r"[\d.]+|[IVXLC]+", self.volume)
        name = fill(phrases.volume, number=self.volume) if is_number else self.volume
        titles = f"{self.title}\n{self.subtitle}"
        is_numbered = is_number and volume_in(titles) == (volume_number(self.volume) or 0)
        return "" if is_numbered or re.search(rf"(?i)\b{re.escape(name)}\b", titles) else name
