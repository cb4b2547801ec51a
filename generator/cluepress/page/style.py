"""Resolve a layout and those that it extends into the style that pages are laid out with."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cluepress.core.diagnostics import Place, Report, fault
from cluepress.core.paths import exists, real, stamp
from cluepress.core.reading import read_text
from cluepress.core.resources import LAYOUTS
from cluepress.core.wording import suggest
from cluepress.language.language import ENGLISH, Language
from cluepress.page import metrics
from cluepress.page.frame import INCH
from cluepress.page.layout import PRESETS, Layout, Sizes
from cluepress.page.paper import length, paper_size
from cluepress.page.phrases import Phrases
from cluepress.page.translations import Owners, check_phrases, phrases_for
from cluepress.spec.node import Node, key_name
from cluepress.spec.validate import check_version, validate
from cluepress.spec.yaml.tree import parse_yaml

Settings = dict[str, Any]
_LARGE_WORDS, _LARGE_NUMBERS = 16, 11  # These are the least sizes of large print, in points.
_LARGEST_WORDS = 20  # Extra large print has words of this size, unless its page is very narrow.
_VERY_NARROW = 4 * INCH
_STROKE_ROOM = 1.0  # This keeps borders and overhanging glyphs out of the margin.


@dataclass(frozen=True)
class Area:
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def within(size: tuple[float, float], margins: dict[str, float]) -> Area:
        top, bottom, left, right = (
            margins[side] + _STROKE_ROOM for side in ("top", "bottom", "left", "right")
        )
        return Area(left, top, size[0] - left - right, size[1] - top - bottom)


class SharedSizes(NamedTuple):
    """These widths of a blank keep the puzzles of one book looking alike."""

    type_for: float  # Type is sized as for a blank this wide, whatever a puzzle's own width.
    widest: float
    arrangement: Hashable = None  # Puzzles arrange their clues like this, if they can.


@dataclass(frozen=True)
class Style:
    """This is a layout with its fonts and phrases loaded. `own` has the user's own settings."""

    layout: Layout
    fonts: metrics.Fonts
    phrases: Phrases
    preset: str
    own: Settings
    chosen: frozenset[str] = frozenset()  # This has `layout` and `paper` if the user set them.
    language: Language = ENGLISH  # The puzzle is in this language. Its phrases may be in another.
    bound: bool = False  # If true, the page is in a book, which explains its puzzles elsewhere.
    explained: str = ""  # The book's "How to Solve" has this `Kind.note`, so pages leave it out.
    # The page is in a book of several kinds, so it names its own and says what to do.
    is_mixed: bool = False
    shared: SharedSizes | None = None
    is_lone_key: bool = False  # If true, an answer key has its page to itself, and may fill it.

    def __hash__(self) -> int:
        """Hash a few fields, since the others hold dicts. That is enough to key a cache."""
        return hash((self.preset, self.bound, self.layout.paper))

    @property
    def sizes(self) -> Sizes:
        return self.layout.sizes

    @property
    def is_brief(self) -> bool:
        """Return whether the page leaves its usual instructions to the book's "How to Solve"."""
        return self.bound and not self.is_mixed

    @property
    def is_large_print(self) -> bool:
        sizes = self.sizes
        return min(sizes.text, sizes.clue) >= _LARGE_WORDS and sizes.number >= _LARGE_NUMBERS

    @property
    def is_largest_print(self) -> bool:
        return self.is_large_print and self.layout.has_largest_print

    @property
    def reading_size(self) -> float:
        """Return the size of running text, which extra large print raises above its least."""
        is_raised = self.is_largest_print and self.area.width >= _VERY_NARROW
        return max(self.sizes.text, _LARGEST_WORDS if is_raised else 0)

    def enlarged(self) -> Style:
        """Return the style with its text and clues at `reading_size`, if that is raised."""
        if (size := self.reading_size) == self.sizes.text:
            return self
        sizes = {"text": size, "clue": max(size, self.sizes.clue)}
        return self.with_layout(sizes=self.sizes.model_copy(update=sizes))

    @property
    def least_size(self) -> float:
        """Return the smallest type size allowed for anything but a cell's number and label."""
        return max(self.sizes.number, _LARGE_WORDS if self.is_large_print else 0)

    @property
    def page_size(self) -> tuple[float, float]:
        width, height = paper_size(self.layout.paper)
        turn = self.layout.orientation == "landscape" and width < height
        return (height, width) if turn else (width, height)

    @property
    def margins(self) -> dict[str, float]:
        return {side: length(text) for side, text in self.layout.margins}

    @property
    def area(self) -> Area:
        return Area.within(self.page_size, self.margins)

    def cased(self, capitals: str) -> str:
        return self.language.small(capitals) if self.layout.lowercase else capitals

    def letter_drop(self, size: float) -> float:
        """Return how far below a cell's middle the baseline of its letter lies."""
        return (
            size * metrics.cap_height(self.fonts.regular) * (0.4 if self.layout.lowercase else 0.5)
        )

    def with_layout(self, **settings: Any) -> Style:
        return replace(self, layout=self.layout.model_copy(update=settings))

    def for_kind(self, name: str, phrases: type[Phrases]) -> Style:
        """Return the style with one kind's own phrases beside the shared ones."""
        layout = self.layout
        return replace(self, phrases=phrases_for(name, phrases, layout.language, layout.phrases))

    def frozen(self) -> str | Settings:
        """Return the layout as a frozen spec's `layout` value, which needs no layout file."""
        return {"extends": self.preset, **self.own} if self.own else self.preset


def preset_named(typed: str) -> str | None:
    name = key_name(typed).replace("_", "-")
    return name if name in PRESETS else None


def load_style(
    owners: Owners,
    layout: Node | None,
    paper: str | None,
    report: Report,
    language: Language = ENGLISH,
) -> Style:
    """Return the style for a spec's `layout` value. Faulty parts are reported and skipped."""
    layers: list[Settings] = []
    preset = PRESETS[0]
    seen: set[Path] = set()
    place = layout.place if layout else Place()
    chosen = frozenset(name for name, given in (("layout", layout), ("paper", paper)) if given)
    with report.catching(place):
        while layout is not None:
            if isinstance(layout.value, str):
                if name := preset_named(layout.value):
                    preset = name
                    break
                layout = _read_layout_file(layout, seen, report)
            settings, layout = _layer(layout, owners, report)
            layers.append(settings)
    own: Settings = {}
    for settings in reversed(layers):
        own = _merged(own, settings)
    style = _style(preset, own, own.get("language", language.code))
    style = replace(style, chosen=chosen, language=language)
    style = style.with_layout(paper=paper) if paper else style
    if min(style.area.width, style.area.height) < 2 * INCH:
        message = f"On {style.layout.paper} paper, the margins leave under 2 inches to print on."
        report.error(
            place, message, "Choose larger `paper`.\nOr give the layout smaller `margins`."
        )
    return style


def _style(preset: str, own: Settings, language: str) -> Style:
    settings = _merged(_preset(preset) | {"language": language}, own)
    font = settings.pop("font", "source-sans")
    if isinstance(font, str):
        files = metrics.family(font)
    else:
        files = {w: metrics.FontFile(str(path), stamp(path)) for w, path in font.items()}
    layout = Layout.model_validate(settings)
    fonts = metrics.Fonts.of(files)
    fonts = fonts if layout.italics else replace(fonts, italic=fonts.regular)
    return Style(layout, fonts, phrases_for("", Phrases, language, layout.phrases), preset, own)


@cache
def _preset(name: str) -> Settings:
    report = Report()
    settings, base = _layer(_parse(LAYOUTS / f"{name}.yaml", report), list, report)
    report.raise_errors()
    return _merged(_preset(str(base.value)), settings) if base else settings


def _parse(path: Path, report: Report) -> Node:
    return parse_yaml(read_text(path, report), str(path), path.parent, report)


def _read_layout_file(name: Node, seen: set[Path], report: Report) -> Node:
    typed = str(name.value)
    path = report.locate(typed, name.place)
    if not exists(path) and not path.suffix:
        raise fault(f"There is no layout `{typed}`.", suggest(typed, PRESETS), name.place)
    if real(path) in seen:
        raise fault(
            f"Layouts extend each other in a circle through {path}.",
            "Let one of them extend a bundled layout.",
            name.place,
        )
    seen.add(real(path))
    return _parse(path, report)


def _layer(node: Node, owners: Owners, report: Report) -> tuple[Settings, Node | None]:
    """Validate one layout. Return its settings, and the node that names the layout it extends."""
    check_version(node)
    checked = validate(Layout, node, report)
    if checked is None:
        return {}, None
    layout, node = checked
    settings = layout.model_dump(exclude_unset=True, exclude={"extends", "version", "font"})
    if layout.phrases:
        settings["phrases"] = check_phrases(node.find("phrases"), owners, report)
    if "font" in layout.model_fields_set:
        with report.catching(node.at("font")):
            settings["font"] = _font(layout, node.at("font"), report)
    return settings, node.find("extends") if layout.extends else None


def _font(layout: Layout, place: Place, report: Report) -> str | dict[str, Path]:
    name = key_name(layout.font.regular).replace("_", "-")
    if name in metrics.FAMILIES:
        return name
    if "." not in name:
        hint = f"{suggest(name, metrics.FAMILIES)} Or give the path of a .ttf file."
        raise fault(f"There is no font `{layout.font.regular}`.", hint)
    paths = {}
    for weight, typed in layout.font:
        if typed:
            file, variable = metrics.load_user_font(report.locate(typed, place))
            paths[weight] = Path(file.path)
            if variable:
                message = f"{typed} is a variable font, and prints at its default weight."
                report.warn(place, message, "Use the static file of the weight you want.")
    return paths


def _merged(base: Settings, changes: Settings) -> Settings:
    merged = {**base, **changes}
    for group in ("margins", "sizes", "phrases"):
        if group in base and group in changes:
            merged[group] = {**base[group], **changes[group]}
    return merged
