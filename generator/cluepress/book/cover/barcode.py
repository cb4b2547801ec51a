"""Draw the back cover's barcode, or the white box in which the printer puts its own."""

from cluepress.book.cover.design import Design
from cluepress.book.cover.inks import BLACK_INK
from cluepress.book.isbn import as_isbn_13
from cluepress.page.artwork import LEAST_SIZE, PAPER, rect
from cluepress.page.frame import INCH, Group, Mark, centred
from cluepress.page.metrics import Fonts, family
from cluepress.page.style import Area

_WIDTH, _HEIGHT = 2 * INCH, 1.2 * INCH  # KDP and Lulu ask for this size.
_RIM = 3.0  # This lets the printer's barcode drift a little and still lie on white.
# Lengths along the code are in modules, a module being the width of its thinnest bar.
_CODE, _QUIET_BEFORE, _QUIET_AFTER = 95, 11, 9
_GUARDS = (0, 2, 46, 48, 92, 94)  # The longer bars start here.
_DIGIT_CENTRES = (-5.0, *(6.5 + 7 * n for n in range(6)), *(53.5 + 7 * n for n in range(6)))


def barcode_marks(design: Design) -> list[Mark]:
    book, area = design.book, design.sheet.barcode
    if not book.has_barcode:
        return [_white_box(area)] if design.sheet.rules.adds_barcode else []
    width, height = min(area.width, _WIDTH), min(area.height, _HEIGHT)
    area = Area(area.x + area.width - width, area.y + area.height - height, width, height)
    return [_white_box(area), Group(area.x, area.y, _ean_13(book.isbn, width, height))]


def _white_box(area: Area) -> Mark:
    x, y = area.x - _RIM, area.y - _RIM
    return rect(x, y, area.width + 2 * _RIM, area.height + 2 * _RIM, PAPER, _RIM)


def _bars(digits: str) -> list[tuple[int, int]]:
    """Return each bar's start and width, in modules."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    widget = Ean13BarcodeWidget(digits[:12], barWidth=1, humanReadable=False, quiet=False)
    bars = [shape for shape in widget.draw().contents if shape.fillColor]
    return [(round(bar.x - bars[0].x), round(bar.width)) for bar in bars]


def _ean_13(isbn: str, width: float, height: float) -> list[Mark]:
    """Draw the bars in black ink alone, with the ISBN above them and its digits beneath."""
    isbn, face = as_isbn_13(isbn), Fonts.of(family("source-sans")).regular
    digits, module = isbn.replace("-", ""), width / (_QUIET_BEFORE + _CODE + _QUIET_AFTER)
    left, size = _QUIET_BEFORE * module, max(LEAST_SIZE, 7.5 * module)
    top, bottom = size * 1.5, height - size * 1.15
    marks: list[Mark] = [centred(width / 2, size * 1.1, f"ISBN {isbn}", face, size, BLACK_INK)]
    for start, modules in _bars(digits):
        length = bottom - top + (size * 0.6 if start in _GUARDS else 0)
        marks.append(rect(left + start * module, top, modules * module, length, BLACK_INK))
    for digit, centre in zip(digits, _DIGIT_CENTRES, strict=True):
        marks.append(
            centred(left + centre * module, bottom + size * 0.9, digit, face, size, BLACK_INK)
        )
    return marks
