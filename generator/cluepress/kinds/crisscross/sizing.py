"""Choose the shape of a grid, and how large it may grow, to suit its words and its page."""

import math
from collections.abc import Sequence

from cluepress.content.context import Room
from cluepress.kinds.crisscross.spec import LONGEST_SIDE
from cluepress.kinds.listed.grid import Size
from cluepress.kinds.listed.puzzle import Word

_CELLS_A_WORD, _CELLS_A_LETTER = 9, 0.7  # A grid with less room than this has fewer crossings.
_USUAL_CLUE = 36
_BINDING = 20  # A printer's inside margin may take this many points more than the layout's.
_HEADING_LINES = 8  # A page's heading, or a book's running head and page number, take these.


def largest_box(room: Room) -> Size:
    """Return the most cells that the page holds at the layout's least size."""
    height = room.height - _HEADING_LINES * room.text_size - 30
    sides = (int(length // room.cell) for length in (room.width - _BINDING, height))
    return Size(*(max(2, min(LONGEST_SIDE, side)) for side in sides))


def _height_beside(lengths: Sequence[int], room: Room, fill_in: bool) -> float:
    """Estimate the height that clues of these lengths, or a fill-in's words, leave for the grid."""
    size, width = room.text_size, room.width - _BINDING
    page = room.height - _HEADING_LINES * size - 20
    if fill_in:
        columns = max(1, min(6, int(width // (size * 7.5))))
        return page - ((len(lengths) + 14) / columns + 1) * size * 1.3
    columns = max(1, int(width // (size * 14)))
    characters = (width / columns - 3 * size) / (size * 0.53)
    lines = sum(math.ceil((length + 4) / characters) + 0.25 for length in lengths)
    return page * (1 + room.is_large_print) - (lines / columns + 4) * size * 1.22


def _first_box(words: Sequence[str], room: Room, fill_in: bool) -> Size:
    # The clues are not measured, so that rewording one leaves the grid as it was.
    largest, area = largest_box(room), _area(words)
    height = _height_beside([_USUAL_CLUE] * len(words), room, fill_in)
    shape = max(1, min(1.6, room.width / max(height, 1)))
    columns = max(round(math.sqrt(area * shape)), *map(len, words))
    columns = min(max(columns, math.ceil(area / largest.rows)), largest.columns)
    return Size(columns, max(2, min(round(area / columns), largest.rows)))


def _area(words: Sequence[str]) -> float:
    return sum(_CELLS_A_WORD + _CELLS_A_LETTER * len(word) for word in words)


def growing(first: Size, largest: Size) -> list[Size]:
    """Return boxes from `first` to `largest`. The steps lengthen, so that failure comes quickly."""
    boxes = [first]
    while (box := boxes[-1]) != largest:
        step = 1 + len(boxes) // 5
        is_narrow = box.columns * first.rows < box.rows * first.columns
        if box.rows == largest.rows or (is_narrow and box.columns < largest.columns):
            boxes.append(Size(min(box.columns + step, largest.columns), box.rows))
        else:
            boxes.append(Size(box.columns, min(box.rows + step, largest.rows)))
    return boxes


def boxes_for(words: Sequence[str], room: Room, fill_in: bool) -> list[Size]:
    """Return the boxes to try for words that must all go in."""
    return growing(_first_box(words, room, fill_in), largest_box(room))


def fitting_the_page(
    words: Sequence[Word], room: Room, fill_in: bool
) -> tuple[list[Word], list[Size]]:
    """Return as many of a bundled list's words as fit one page or spread, and the boxes to try."""
    largest = largest_box(room)
    kept = [word for word in words if len(word.letters) <= max(largest)]
    while True:
        letters = [word.letters for word in kept]
        # In large print a fill-in's words can always go on the facing page.
        height = _height_beside([len(word.clue) for word in kept], room, fill_in)
        rows = largest.rows if fill_in and room.is_large_print else int(height // room.cell)
        limit = Size(largest.columns, max(2, min(largest.rows, rows)))
        if len(kept) <= 4 or limit.columns * limit.rows >= _area(letters) * 0.9:
            break
        kept.pop()
    first = _first_box(letters or [""], room, fill_in)
    return kept, growing(Size(first.columns, min(first.rows, limit.rows)), limit)
