"""Find the sizes of grid that suit some words and their page."""

import math
from collections.abc import Iterator, Sequence

from cluepress.content.context import Room
from cluepress.kinds.listed.grid import Size
from cluepress.kinds.listed.puzzle import Word
from cluepress.kinds.word_search.arranging import Hiding
from cluepress.kinds.word_search.grid import LARGEST_SIDE, SMALLEST_SIDE
from cluepress.kinds.word_search.shapes import EMPTY, empty_grid, rows_for
from cluepress.kinds.word_search.spec import WordSearchSpec

# These are the least distances between letters, in points. The second leaves room for 20 pt type.
LEAST_PITCH, LEAST_LARGE_PITCH = 13.0, 24.0
TIGHTEST_LARGE_PITCH = 21.2  # Large letters come this close sooner than leave their list.
RIM = 0.2  # The frame is this many cells away from the grid.
_COMFORTABLE_PITCH = 18.0
_LETTERS_A_CELL = {"easy": 0.66, "medium": 0.62, "hard": 0.54}
_MOST_LETTERS_A_CELL = 0.82  # A page that is short of room is filled up to this.
_FULLEST = 1.25  # No search could fit more letters than this to a cell.
_LEAST_CHOSEN_SIDE = 8
_CROSSINGS_A_WORD, _MOST_CROSSINGS_A_WORD = 0.4, 0.9


def cell_count(shape: str, size: Size) -> int:
    return "".join(empty_grid(shape, *size)).count(EMPTY)


def largest_alone(room: Room) -> Size:
    """Return the largest grid that a page holds with nothing beneath it."""
    return _largest(room, 0, LEAST_LARGE_PITCH if room.is_large_print else LEAST_PITCH)


def largest_with(words: Sequence[Word], spec: WordSearchSpec, room: Room, is_tight: bool) -> Size:
    """Return the largest grid that shares a page with its list. Widths of type are estimates."""
    size = max(room.text_size, 10)
    ems = room.width / size
    if spec.quote:
        gaps = 0 if spec.hints == "words" else sum(len(word.letters) for word in words) * 0.4
        wide = 0.58 if room.is_large_print else 0.52  # Large print has the words in capitals.
        lines = sum(math.ceil(len(line) * wide / ems) for line in spec.quote.split("\n"))
        height = (lines + math.ceil(gaps / ems) + bool(spec.source)) * 1.4
    elif spec.hints == "clues":
        height = sum(math.ceil((len(word.clue) + 9) * 0.5 / ems) for word in words) * 1.3
    elif spec.hints == "count":
        height = math.ceil(len(words) / max(1, min(4, int(ems / 9)))) * 2.3 + 1
    else:
        longest = max(len(word.text) for word in words) * (0.68 if spec.hints == "words" else 0.8)
        height = math.ceil(len(words) / max(1, min(5, int((ems + 1) / (longest + 1))))) * 1.3
    if spec.message:
        height += 1.5 + math.ceil(len(spec.message) * 1.9 / ems) * 2.6
    pitch = LEAST_LARGE_PITCH if room.is_large_print else _COMFORTABLE_PITCH
    if is_tight:
        pitch = TIGHTEST_LARGE_PITCH if room.is_large_print else LEAST_PITCH
    return Size(*map(min, _largest(room, (height + 1) * size, pitch), largest_alone(room)))


def _largest(room: Room, beneath: float, pitch: float) -> Size:
    # A sheet has instructions, and a book's page has a running head and a wider inner margin.
    instructions = math.ceil(80 * room.text_size / room.width) * 1.22
    height = room.height - 50 - room.text_size * max(4, instructions) - beneath
    columns, rows = (int(length / pitch - 2 * RIM) for length in (room.width - 18, height))
    return Size(min(columns, LARGEST_SIDE), min(rows, LARGEST_SIDE))


def sizes_for(hiding: Hiding, shape: str, most: Size, may_crowd: bool) -> Iterator[Size]:
    """Yield the sizes up to `most` that are worth trying, best first."""
    longest = max(map(len, hiding.words))
    if hiding.message:
        yield from _for_message(hiding, shape, most, longest)
        return
    roomy = hiding.letter_count / _LETTERS_A_CELL[hiding.level]
    tightest = hiding.letter_count / (_FULLEST if may_crowd else _MOST_LETTERS_A_CELL)
    growing = [size for size in _growing(shape, most) if max(size) >= longest]
    for size in growing:
        is_ample = cell_count(shape, size) >= roomy and min(size) >= _LEAST_CHOSEN_SIDE
        # A word as long as the grid is wide could lie only along a whole line.
        if (is_ample and max(size) > longest) or (
            size == growing[-1] and cell_count(shape, size) >= tightest
        ):
            yield size


def _growing(shape: str, most: Size) -> list[Size]:
    """Return ever larger sizes. A rectangle grows oblong once it can grow only one way."""
    sides = range(SMALLEST_SIDE, LARGEST_SIDE + 1)
    if shape:
        sizes = [Size(side, rows_for(shape, side)) for side in sides[5:]]
    else:
        sizes = [Size(min(side, most.columns), min(side, most.rows)) for side in sides]
    return [
        size
        for size in dict.fromkeys(sizes)
        if size.fits(most) and min(size) >= SMALLEST_SIDE and max(size) <= 1.8 * min(size)
    ]


def crossing_range(hiding: Hiding) -> range:
    """Return the numbers of crossings that a search can hope to make exactly."""
    return range(int((len(hiding.separate) - 1) * _MOST_CROSSINGS_A_WORD) + 1)


def _for_message(hiding: Hiding, shape: str, most: Size, longest: int) -> list[Size]:
    """Return the sizes whose cells the words and message can fill exactly, best first."""
    cells, possible = hiding.crossings_in(0), crossing_range(hiding)
    stretch = 2 if shape else max(6, longest - SMALLEST_SIDE)
    sizes = (
        Size(columns, rows_for(shape, columns) + more)
        for columns in range(11 if shape else SMALLEST_SIDE, most.columns + 1)
        for more in range(-stretch, stretch + 1)
    )

    def awkwardness(size: Size) -> float:
        oblong = abs(size.rows - rows_for(shape, size.columns)) + 0.1 * (size.rows > size.columns)
        usual = _CROSSINGS_A_WORD * len(hiding.separate)
        return (
            oblong + abs(cells - cell_count(shape, size) - usual) * 0.5 + 2 * (min(size) < longest)
        )

    suiting = (
        size
        for size in sizes
        if size.fits(most) and size.rows >= SMALLEST_SIDE and max(size) >= longest
        if size.columns * size.rows <= 3 * cells and cells - cell_count(shape, size) in possible
    )
    return sorted(suiting, key=awkwardness)


def could_hold(hiding: Hiding, shape: str, size: Size, may_crowd: bool) -> bool:
    """Return whether a size that the user gave is worth trying."""
    cells = cell_count(shape, size)
    if hiding.message:
        return hiding.crossings_in(cells) in crossing_range(hiding)
    density = _FULLEST if may_crowd else _LETTERS_A_CELL[hiding.level] + 0.06
    return hiding.letter_count <= cells * density
