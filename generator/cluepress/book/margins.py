"""Work out a bound book's margins, and draw the running heads that stand inside them."""

from dataclasses import dataclass

from cluepress.book.printers import Printer
from cluepress.page.frame import DARK, Mark, Text, flush_right
from cluepress.page.style import Style
from cluepress.page.text import BASELINE, shortened

_SAFETY = 2.0  # Margins are this many points wider than the printer's, as glyphs may overhang.


def margins_for(style: Style, rules: Printer | None, pages: int) -> dict[str, float]:
    """Return the layout's margins, widened to what the printer needs for so many pages."""
    margins = style.margins
    if rules is None:
        return margins
    least = dict.fromkeys(margins, rules.outside_margin) | {"left": rules.inside_margin(pages)}
    return {side: max(margin, least[side] + _SAFETY) for side, margin in margins.items()}


@dataclass(frozen=True)
class RunningHeads:
    """Draw the line at the top of a book's page, which has its number and its part's name."""

    style: Style
    width: float

    @property
    def size(self) -> float:
        return max(self.style.least_size, self.style.sizes.text * 0.9)

    @property
    def height(self) -> float:
        return min(self.size * 2.1, self.size + 12)

    @property
    def foot(self) -> float:
        """Return the height of the line under a puzzle that names its key's page, or the next."""
        return self.height * 0.8

    def marks(self, text: str, number: int, on_right: bool) -> list[Mark]:
        """Draw the page number at the page's outer edge, with `text` beside it."""
        fonts, size = self.style.fonts, self.size
        y, inset = size * BASELINE, fonts.bold.width(str(number), size) + size
        text = shortened(text, fonts.regular, size, self.width - inset)
        if on_right:
            return [
                flush_right(self.width - inset, y, text, fonts.regular, size, DARK),
                flush_right(self.width, y, str(number), fonts.bold, size),
            ]
        return [
            Text(0, y, str(number), fonts.bold, size),
            Text(inset, y, text, fonts.regular, size, DARK),
        ]
