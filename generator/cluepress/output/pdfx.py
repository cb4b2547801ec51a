"""What PDF/X-1a:2001 adds to a PDF, and the black that a press wants for small type."""

from collections.abc import Callable, Sequence

from cluepress.page.frame import Group, Ink, Mark, Text, Turned

INFO = {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
# A printing condition in the ICC's registry needs no embedded profile.
OUTPUT_INTENT = {
    "OutputConditionIdentifier": "CGATS TR 001",
    "RegistryName": "http://www.color.org",
    "OutputCondition": "SWOP",
    "Info": "U.S. Web Coated (SWOP)",
}
_LEAST_BLACK = 0.8  # with less black ink than this, a mixture is a dark colour


def is_rich_black(ink: Ink | Sequence[float]) -> bool:
    """Black with other inks under it, which fringe small type if the plates are out of line."""
    return isinstance(ink, Sequence) and ink[3] >= _LEAST_BLACK and max(ink[:3]) > 0


def with_plain_black(
    marks: Sequence[Mark], largest: float, is_black: Callable[[Ink], bool] = is_rich_black
) -> list[Mark]:
    """The marks, with black type up to that size in black ink alone."""

    def plain(mark: Mark) -> Mark:
        if isinstance(mark, Group | Turned):
            return mark._replace(marks=list(map(plain, mark.marks)))
        # Sizes are written to a hundredth of a point.
        if isinstance(mark, Text) and round(mark.size, 2) <= largest and is_black(mark.ink):
            return mark._replace(ink=(0.0, 0.0, 0.0, 1.0))
        return mark

    return list(map(plain, marks))
