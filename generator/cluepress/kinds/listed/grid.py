"""The word search and the crisscross both put their words in a grid of cells."""

from typing import NamedTuple

Cell = tuple[int, int]  # This is a row and a column, counted from 0.
NO_CELL = "."


class Size(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    def fits(self, most: "Size") -> bool:
        return self.columns <= most.columns and self.rows <= most.rows
