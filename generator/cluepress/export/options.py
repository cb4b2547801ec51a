"""A caller sets these options for a whole run, and each overrides the specs."""

from dataclasses import dataclass
from typing import Literal, get_args

from cluepress.export.formats import FORMATS

KeyMode = Literal["after", "none", "only", "separate"]
KEY_MODES: tuple[str, ...] = get_args(KeyMode)


@dataclass(frozen=True)
class Options:
    format: str = "pdf"
    layout: str | None = None
    paper: str | None = None
    key: KeyMode = "after"
    seed: int | None = None
    jobs: int | None = 1  # None starts as many processes as are worth starting.
    keep_going: bool = False
    force: bool = False
    drop_corrections: bool = False
    dpi: int = 150
    crop: bool = False
    # These apply to a collection that is given in place of a spec.
    headings: tuple[tuple[str, str], ...] = ()
    encoding: str | None = None
    sheet: str | None = None
    read_as: str | None = None

    def __post_init__(self) -> None:
        if self.crop and not self.has_pages:
            raise ValueError(f"Only a PDF, PNG or SVG can be cropped, and this is {self.format}.")

    @property
    def reading(self) -> dict[str, object]:
        keys = {"headings": dict(self.headings), "encoding": self.encoding}
        keys |= {"sheet": self.sheet, "read_as": self.read_as}
        return {name: value for name, value in keys.items() if value}

    @property
    def has_pages(self) -> bool:
        return FORMATS[self.format].has_pages


def checked_paper(paper: str | None) -> str | None:
    """Return a paper size's name in normal form, or raise ValueError if it is not one."""
    from cluepress.page.paper import paper_name

    try:
        return None if paper is None else paper_name(paper)
    except ValueError as error:
        raise ValueError(f"{error} {getattr(error, 'context', {}).get('hint')}") from None
