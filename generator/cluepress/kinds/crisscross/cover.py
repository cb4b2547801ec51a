"""Draw a crisscross as a picture for a cover."""

from collections.abc import Collection, Sequence

from cluepress.kinds.crisscross.grid import Slot, letters_in, numbers_of, size_of
from cluepress.kinds.crisscross.model import Crisscross
from cluepress.kinds.listed.grid import Cell
from cluepress.page.artwork import LEAST_SIZE, PAPER, Figure, Palette, cell_letter, in_turn, rect
from cluepress.page.frame import Mark, Text

_RIM, _RULE = 0.35, 0.07  # These are shares of a cell's side.
# In each specimen the first word is highlighted, and the last two are still to be solved.
_SPECIMENS = (
    (
        Slot(2, 0, False, "PUZZLES"),
        Slot(0, 1, True, "CLUES"),
        Slot(0, 4, True, "SOLVE"),
        Slot(2, 6, True, "SPARK"),
        Slot(4, 0, False, "ASIDE"),
        Slot(6, 2, False, "THINK"),
    ),
    (
        Slot(2, 0, False, "LETTERS"),
        Slot(0, 1, True, "IDEAS"),
        Slot(0, 5, True, "WORDS"),
        Slot(2, 3, True, "THINK"),
        Slot(6, 0, False, "LOOKING"),
        Slot(0, 0, False, "WIT"),
    ),
)


def cover_figure(puzzle: Crisscross, palette: Palette, width: float, height: float) -> Figure:
    slots = [word.slot for word in puzzle.words]
    longest = max(slots, key=lambda slot: len(slot.letters))
    return _drawn(slots, (), longest.cells, not puzzle.fill_in, palette, width, height)


def specimen(
    like: Crisscross, book: Sequence[Crisscross], palette: Palette, width: float, height: float
) -> Figure:
    """Draw a small grid of our own, partly solved. Its words are English, so others get none."""
    if not like.language.is_bundled:
        return cover_figure(like, palette, width, height)
    slots = in_turn(_SPECIMENS, like, book)[0]
    solved = letters_in(slots[:-2])
    return _drawn(slots, solved, slots[0].cells, not like.fill_in, palette, width, height)


def _drawn(
    slots: Sequence[Slot],
    solved: Collection[Cell],
    marked: Collection[Cell],
    is_numbered: bool,
    palette: Palette,
    width: float,
    height: float,
) -> Figure:
    letters, numbers = letters_in(slots), numbers_of(slots) if is_numbered else {}
    across, down = (side + 2 * _RIM for side in size_of(letters))
    pitch = min(width / across, height / down)
    side, small = pitch * (1 - _RULE), pitch * 0.22
    marks: list[Mark] = [rect(0, 0, across * pitch, down * pitch, palette.dark, pitch * _RIM)]
    for cell, letter in sorted(letters.items()):
        y, x = ((n + _RIM + _RULE / 2) * pitch for n in cell)
        marks.append(rect(x, y, side, side, palette.marker if cell in marked else PAPER))
        if cell in numbers and small >= LEAST_SIZE:
            number = str(numbers[cell])
            marks.append(
                Text(x + small * 0.2, y + small * 0.9, number, palette.small, small, palette.dark)
            )
        if cell in solved and side * 0.62 >= LEAST_SIZE:
            marks.append(cell_letter(x + side / 2, y + side * 0.54, letter, palette, side * 0.62))
    return Figure(across * pitch, down * pitch, marks)
