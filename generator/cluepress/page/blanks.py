"""Draw a blank, which is a short line to write one letter on, with its number beneath."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cluepress.page.frame import Line, Mark, Text, centred
from cluepress.page.style import Style

# These gaps are in ems. A label is nearer its own number than the next, and touches neither.
LABEL_GAP = 0.2
NUMBER_GAP = 0.4
LARGE_NUMBER_GAP = 0.6  # In large print, numbers stand at least a digit's width apart.
CAPTION_GAP = 0.5


@dataclass(frozen=True)
class Blanks:
    """These are the sizes for blanks that are `pitch` apart. Type grows with them, more slowly."""

    style: Style
    pitch: float
    clue_size: float
    number_size: float
    letter_size: float
    writing: float  # This is the height for handwriting above the line.

    @staticmethod
    def of(style: Style, pitch: float) -> Blanks:
        sizes = style.sizes
        growth = min((style.shared.type_for if style.shared else pitch) / sizes.cell - 1, 1.0)
        # Clues that must keep to a spread stay as they are, or a locked book might not fit.
        clue = (style if style.layout.facing else style.enlarged()).sizes.clue
        return Blanks(
            style,
            pitch,
            clue_size=round(clue * (1 + growth * 0.5), 1),
            number_size=round(sizes.number * (1 + max(0, growth - 0.25) * 0.4), 1),
            letter_size=max(sizes.clue, pitch * 0.66),
            writing=max(sizes.clue * 1.1, pitch * 0.75),
        )

    @property
    def height(self) -> float:
        return self.writing + self.number_size * 1.15 + 0.5

    def at_least(self, pitch: float) -> Blanks:
        return self if self.pitch >= pitch else replace(self, pitch=pitch)

    def one(self, x: float, y: float, number: int, label: str = "", letter: str = "") -> list[Mark]:
        fonts, size = self.style.fonts, self.number_size
        middle, rule, inset = x + self.pitch / 2, y + self.writing, self.pitch * 0.075
        digits, below = str(number), rule + size * 0.9 + 0.7
        length = fonts.regular.width(digits, size)
        after = fonts.bold.width(label, size) + size * LABEL_GAP if label else 0
        left = middle - (length + after) / 2
        marks: list[Mark] = [Line(x + inset, rule, self.pitch - 2 * inset)]
        if number:
            marks.append(Text(left, below, digits, fonts.regular, size))
        if label:
            marks.append(Text(left + length + size * LABEL_GAP, below, label, fonts.bold, size))
        if letter:
            baseline = rule - self.letter_size * 0.2
            marks.append(
                centred(middle, baseline, self.style.cased(letter), fonts.bold, self.letter_size)
            )
        return marks
