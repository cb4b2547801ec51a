"""Write the next volume of a book: the same look, the next number and colour, and its own seed."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cluepress.book.cover.colours import next_colour
from cluepress.book.cover.frame import cover_colour
from cluepress.book.spec import BookSpec
from cluepress.book.volume_names import following, renumbered, volume_number
from cluepress.content.context import Used
from cluepress.core.diagnostics import CluepressError, Place, Report, fault
from cluepress.core.paths import exists, real
from cluepress.core.reading import decode, read_bytes
from cluepress.core.writing import write_files
from cluepress.export.options import Options
from cluepress.kinds.base import AnyKind
from cluepress.kinds.registry import kind_named
from cluepress.kinds.workbench import reseeded
from cluepress.pipeline.lock.lock import LOCK_ENDING, lock_path
from cluepress.pipeline.make.cache import PuzzleCache
from cluepress.pipeline.make.jobs import Job
from cluepress.pipeline.make.maker import Maker
from cluepress.pipeline.make.volumes import maker_for
from cluepress.pipeline.next_puzzles import NextPuzzles
from cluepress.pipeline.plan.expand import kind_in, read_book
from cluepress.pipeline.plan.given import GIVING_KEYS
from cluepress.pipeline.plan.inputs import YAML, read_spec
from cluepress.pipeline.plan.orders import Failure
from cluepress.pipeline.plan.plan import plan
from cluepress.pipeline.plan.series import lower_volumes
from cluepress.pipeline.yaml import patch
from cluepress.spec.editing import Data, value_of, with_key, without_keys
from cluepress.spec.model import Role
from cluepress.spec.node import Node

_NAMING = ("kind", "title", "subtitle", "author", "series", "volume")


class NextVolume(NamedTuple):
    path: Path
    written: tuple[Path, ...]  # This also has the first volume, if that was given its number.
    notes: list[str]  # These sentences tell the user what was left out or changed.


def write_next_volume(book: Path, path: Path | None = None) -> NextVolume:
    """Write the volume after `book` to `path`, or under a name like the book's."""
    report = Report()
    node = read_spec(book, report)
    if book.suffix.lower() not in YAML or kind_in(node, {}):
        raise fault(
            "This is not a book.", "Choose a book.\nIts file has `kind: book`.", Place(str(book))
        )
    checked = read_book(node, {}, report)
    spec = checked.spec
    report.raise_errors()
    if not (volume := following(spec.current_volume)):
        hint = "Write it as `2`, `II` or `Book Two`."
        raise fault("`volume` has no number to count on from.", hint, node.at("volume"))
    if path is None and (sequel := sequel_of(book)):
        hint = f'Open it, or write the one after it.\nRun `cluepress new volume "{sequel}"`.'
        raise fault("The next volume exists, so it was left alone.", hint, Place(str(sequel)))
    path = path or _free_name(_name_after(book, spec, volume))
    if real(path.parent) != real(book.parent):
        message = "The next volume goes in the book's own folder, where its files are."
        raise fault(message, f"Name a file beside {book}.", Place(str(path)))
    for taken in filter(exists, (path, lock_path(path))):
        hint = "Choose another name."
        raise fault("This file exists, so it was left alone.", hint, Place(str(taken)))
    spans = patch.read(decode(read_bytes(book), str(book), report))
    assert isinstance(spans.root.data, dict)
    first, planned = spans.root.data, plan(node, book, (), Options(), report)
    if planned.orders:
        report.raise_errors()  # An entry that cannot be read may hold the user's own puzzles.
    colour = cover_colour(spec, planned.motif)
    data = _next_keys(with_key(first, "volume", volume, _NAMING), spec, book.name, colour)
    titles = {"title": spec.title, "subtitle": spec.subtitle}
    is_in_title, notes = False, []
    for key, old in titles.items():
        if (new := renumbered(old, spec.current_volume)) != old:
            data = with_key(data, key, new)
            notes.append(f"Its {key} is “{new}”.")
            is_in_title = is_in_title or "week" not in old.lower()
    puzzles = NextPuzzles(checked, planned, value_of(first, "puzzles") or [])
    entries = [_retitled(e, spec) for e in puzzles.entries(_Trial(data, book, path).lacking)]
    files = {path: patch.patched(spans, with_key(data, "puzzles", entries)).encode()}
    notes += puzzles.notes()
    if not spec.loose_sheets:
        notes.append(
            "Its cover has the next colour. "
            "Any dedication, introduction and cover text are as before."
        )
    if not (spec.volume or is_in_title or spec.loose_sheets):
        files[book] = patch.patched(spans, with_key(first, "volume", "1", _NAMING)).encode()
        notes.append(f"{book.name} now says “Volume 1” to match, so you need new PDFs of it.")
    write_files(files)
    return NextVolume(path, tuple(files), notes)


def _retitled(entry: Any, book: BookSpec) -> Any:
    """Count on the number in the title of loose sheets, which is in their entry."""
    title = value_of(entry, "title") if book.loose_sheets and isinstance(entry, dict) else ""
    return with_key(entry, "title", renumbered(title, book.current_volume)) if title else entry


def sequel_of(book: Path) -> Path | None:
    """Return the volume that comes straight after a book, if its folder has one."""
    spec = read_book(read_spec(book, Report()), {}, Report()).spec
    number = (volume_number(spec.current_volume) or 0) + 1
    for other in sorted(p for p in book.parent.glob("*") if p.suffix.lower() in YAML):
        if other.name.endswith(LOCK_ENDING) or other.name.startswith("."):
            continue
        with suppress(CluepressError):
            node = read_spec(other, Report())
            if volume_number(str(node.find("volume").value)) == number:
                later = read_book(node, {}, Report()).spec
                is_free = "follows" in later.model_fields_set
                if book.name in later.follows or (
                    not is_free and book in lower_volumes(later, other)
                ):
                    return other
    return None


class _Trial:
    """Plan the next volume with one list of puzzles after another, and make none of them."""

    def __init__(self, data: Data, book: Path, path: Path) -> None:
        self._path, self._cache = path, PuzzleCache()
        self._data = without_keys(data, "lock")
        if not value_of(data, "follows"):
            self._data = with_key(self._data, "follows", [book.name])
        self._used: Used | None = None

    def lacking(self, entries: list[Any]) -> int:
        """Count the puzzles for which the keys are wrong, or no passage or list is left."""
        place = Place(str(self._path), folder=self._path.parent)
        node = Node.of(with_key(self._data, "puzzles", entries), place)
        planned = plan(node, self._path, (), Options(), Report())
        used = self._used = self._used or maker_for(planned, self._cache, Report()).in_volumes()
        maker = Maker(planned, self._cache, lambda: used, Job.run)
        pairs = zip(planned.items, planned.origins, strict=True)
        failed = {origin for item, origin in pairs if isinstance(item, Failure)}
        counts = (value_of(e, "count") if isinstance(e := entries[n], dict) else "" for n in failed)
        return sum(int(count or 1) for count in counts) + len(maker.without_content())


def _free_name(path: Path) -> Path:
    """Return the path, or one like it if some other file has taken that name."""
    others = (path.with_stem(f"{path.stem} ({number})") for number in range(2, 1000))
    return next((p for p in (path, *others) if not exists(p) and not exists(lock_path(p))), path)


def _name_after(book: Path, spec: BookSpec, volume: str) -> Path:
    """Return `birds-2.yaml` for `birds.yaml`, and count on the number in `birds02` or `Week 1`."""
    if (stem := renumbered(book.stem, spec.current_volume)) != book.stem:
        return book.with_stem(stem)
    digits = re.search("[0-9]+$", book.stem)
    if digits and int(digits[0]) == volume_number(spec.current_volume):
        return book.with_stem(following(book.stem) or book.stem)
    return book.with_stem(f"{book.stem}-{volume_number(volume)}")


def _without_given(defaults: Data, kind: AnyKind | None = None) -> Data:
    """Return a book's defaults, or those for one kind, without any words or text of the user's."""
    printed = kind.spec.keys_with(Role.PRINTED) if kind else GIVING_KEYS
    kept = without_keys(defaults, *(key for key in GIVING_KEYS if key in printed))
    return {
        key: _without_given(value, own)
        if isinstance(value, dict) and (own := kind_named(key))
        else value
        for key, value in kept.items()
    }


def _next_keys(data: Data, spec: BookSpec, name: str, colour: str) -> Data:
    # An ISBN names one volume, and a printer's spine width is for one page count.
    data = reseeded(without_keys(data, "isbn", "barcode", "spine"))
    if isinstance(defaults := value_of(data, "defaults"), dict):
        defaults = _without_given(reseeded(defaults) if value_of(defaults, "seed") else defaults)
        data = with_key(data, "defaults", defaults) if defaults else without_keys(data, "defaults")
    # Only a `series` finds its lower volumes whatever their titles become.
    if spec.follows or not (spec.series or "follows" in spec.model_fields_set):
        data = with_key(data, "follows", [*spec.follows, name], _NAMING)
    cover = value_of(data, "cover") or {}
    colour = next_colour(colour, spec.cover.accent)
    cover = with_key(cover, "colour" if value_of(cover, "colour") else "color", colour)
    return with_key(data, "cover", cover, (*_NAMING, "printer", "blurb"))
