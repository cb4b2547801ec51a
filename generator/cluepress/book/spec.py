"""The keys of a book spec."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from cluepress.base.printers import PrinterName
from cluepress.book.cover_spec import CoverSpec
from cluepress.page.paper import Length
from cluepress.puzzle import Spec
from cluepress.source.model import AnyCase, Line, Model, Prose, invalid, key


def _checked_isbn(isbn: str) -> str:
    isbn = re.sub(r"(?i)^isbn(-1[03])?:? *", "", isbn)
    digits = re.sub(r"[ ‐‑–-]", "", isbn).upper()
    values = [10 if digit == "X" else ord(digit) - ord("0") for digit in digits]
    if re.fullmatch("[0-9]{13}", digits):
        right = (sum(values[::2]) + 3 * sum(values[1::2])) % 10 == 0
    else:
        total = sum(weight * value for weight, value in enumerate(values, 1))
        right = bool(re.fullmatch("[0-9]{9}[0-9X]", digits)) and total % 11 == 0
    if not right:
        raise invalid(f"{isbn} is not a valid ISBN.", "Check each of its 13 digits.")
    return isbn


class SectionSpec(Model):
    """Opens a section of a book."""

    section: Line = Field(description="The section's title.")
    introduction: Prose = key("Printed under the title.", "")


class BookSpec(Spec):
    """Many puzzles, with front matter and keys."""

    kind: Literal["book"] = key("The kind of spec.", "book")
    subtitle: Line = key("Printed under the title.", "")
    year: Line = key("The year of the copyright notice.", "")
    isbn: Annotated[Line, AfterValidator(_checked_isbn)] = key("For the copyright page.", "")
    introduction: Prose = key("The text of an introduction page.", "")
    blurb: Prose = key("The text of the back cover.", "")
    cover: CoverSpec = key("The cover's colours and picture.", CoverSpec())
    printer: Annotated[PrinterName, AnyCase] = key(
        "Whose rules the book must meet. Left out: a home printer's."
    )
    stock: Annotated[Literal["white", "cream"], AnyCase] = key("The paper's shade.", "white")
    spine: Length = key("The spine's width, if the printer gives one.")
    loose_sheets: bool = key("Only the puzzles and keys, with no front matter or numbers.", False)
    defaults: dict[str, Any] = key("Keys for every puzzle that takes them.", {})
    puzzles: list[Any] = Field(description="Sections, files, globs and puzzles, in order.")
