"""Draw a small word search as a picture for a cover."""

from collections.abc import Sequence
from random import Random

from cluepress.kinds.listed.grid import Cell
from cluepress.kinds.word_search.arranging import Hiding, arrange
from cluepress.kinds.word_search.drawing import centre, extent, stroke
from cluepress.kinds.word_search.grid import Grid, cells_of
from cluepress.kinds.word_search.model import WordSearch
from cluepress.kinds.word_search.shapes import empty_grid
from cluepress.page.artwork import LEAST_SIZE, PAPER, Figure, Palette, cell_letter, rect
from cluepress.page.frame import Group, Mark

_SIDE = 7  # A grid of this size can be read in a thumbnail.
_BORDER = 0.22
_LETTER = 0.66  # The type is this share of a cell's side.


def cover_figure(puzzle: WordSearch, palette: Palette, width: float, height: float) -> Figure:
    return _drawn(puzzle.grid, [], palette, width, height)


def specimen(
    like: WordSearch, book: Sequence[WordSearch], palette: Palette, width: float, height: float
) -> Figure:
    """Draw a small grid that is not in the book, with a few of the puzzle's words marked."""
    # Only words that the page lists anyway are shown, so that the cover gives nothing away.
    # The user's own may be a family's names, which are not for the cover.
    is_shown = like.hints == "words" and (like.list_title or like.source_is_subject)
    own = [word.letters for word in like.words if is_shown]
    # A small picture has fewer cells, so that its letters stay large enough to print.
    side = max(4, min(_SIDE, int(min(width, height) * _LETTER / LEAST_SIZE) - 1))
    usual = ["SOLVE", "SEARCH", "FIND"] if like.language.is_bundled else []
    words = [word for word in own if 4 <= len(word) <= side][: side - 3]
    words = words or [word for word in usual if len(word) <= side]
    columns = max(side, min(side + 3, int(side * width / height)))
    hiding, rng = Hiding(words, "medium", like.language), Random("".join(like.grid))
    if not words or not (made := arrange(hiding, empty_grid("", columns, side), rng)):
        return cover_figure(like, palette, width, height)
    marked = [position.cells(len(word)) for word, position in made.positions.items()]
    return _drawn(made.grid, marked, palette, width, height)


def _drawn(
    grid: Grid, marked: list[list[Cell]], palette: Palette, width: float, height: float
) -> Figure:
    across, down = extent(len(grid[0])), extent(len(grid))
    pitch = min(width / (across + 2 * _BORDER), height / (down + 2 * _BORDER))
    inner: list[Mark] = [rect(0, 0, across * pitch, down * pitch, PAPER, pitch * 0.25)]
    inner += (stroke(cells, pitch, palette.marker) for cells in marked)
    if (size := pitch * _LETTER) >= LEAST_SIZE:
        for row, column in cells_of(grid):
            inner.append(
                cell_letter(*centre((row, column), pitch), grid[row][column], palette, size)
            )
    border = _BORDER * pitch
    width, height = across * pitch + 2 * border, down * pitch + 2 * border
    ground = rect(0, 0, width, height, palette.dark, pitch * 0.25 + border)
    return Figure(width, height, [ground, Group(border, border, inner)])
