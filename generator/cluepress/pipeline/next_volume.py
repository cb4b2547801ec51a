"""Write the next volume of a book: the same look, the next number and colour, and its own seed."""

import re
from pathlib import Path

from cluepress.book.cover.colours import next_colour
from cluepress.book.cover.frame import cover_colour
from cluepress.book.spec import BookSpec
from cluepress.core.diagnostics import Place, Report, fault
from cluepress.core.paths import exists, real
from cluepress.core.reading import decode, read_bytes
from cluepress.core.writing import write_files
from cluepress.export.options import Options
from cluepress.kinds.workbench import reseeded
from cluepress.pipeline.lock.lock import lock_path
from cluepress.pipeline.plan.expand import kind_in, read_book
from cluepress.pipeline.plan.inputs import YAML, read_spec
from cluepress.pipeline.plan.plan import plan
from cluepress.pipeline.plan.series import following, volume_number
from cluepress.pipeline.yaml import patch
from cluepress.spec.editing import Data, value_of, with_key, without_keys

_NAMING = ("kind", "title", "subtitle", "author", "series", "volume")


def write_next_volume(book: Path, path: Path | None = None) -> Path:
    """Write the volume after `book` to `path`, or under a name like the book's, and return that."""
    report = Report()
    node = read_spec(book, report)
    if book.suffix.lower() not in YAML or kind_in(node, {}):
        raise fault(
            "This is not a book.", "Choose a book.\nIts file has `kind: book`.", Place(str(book))
        )
    spec = read_book(node, {}, report).spec
    report.raise_errors()
    if not (volume := following(spec.volume or "1")):
        hint = "Write it as `2`, `II` or `Book Two`."
        raise fault("`volume` has no number to count on from.", hint, node.at("volume"))
    path = path or _name_after(book, spec, volume)
    if real(path.parent) != real(book.parent):
        message = "The next volume goes in the book's own folder, where its files are."
        raise fault(message, f"Name a file beside {book}.", Place(str(path)))
    for taken in filter(exists, (path, lock_path(path))):
        hint = "Choose another name."
        raise fault("This file exists, so it was left alone.", hint, Place(str(taken)))
    spans = patch.read(decode(read_bytes(book), str(book), report))
    assert isinstance(spans.root.data, dict)
    colour = cover_colour(spec, plan(node, book, (), Options(), Report()).motif)
    data = _next_keys(with_key(spans.root.data, "volume", volume, _NAMING), spec, book.name, colour)
    write_files({path: patch.patched(spans, data).encode()})
    return path


def _name_after(book: Path, spec: BookSpec, volume: str) -> Path:
    """Return `birds-2.yaml` for `birds.yaml`, and `birds03.yaml` for `birds02.yaml`."""
    digits = re.search("[0-9]+$", book.stem)
    if digits and int(digits[0]) == volume_number(spec.volume or "1"):
        return book.with_stem(following(book.stem) or book.stem)
    return book.with_stem(f"{book.stem}-{volume_number(volume)}")


def _next_keys(data: Data, spec: BookSpec, name: str, colour: str) -> Data:
    # An ISBN names one volume, and a printer's spine width is for one page count.
    data = reseeded(without_keys(data, "isbn", "barcode", "spine"))
    if isinstance(defaults := value_of(data, "defaults"), dict) and value_of(defaults, "seed"):
        data = with_key(data, "defaults", reseeded(defaults))
    # Only a `series` finds its lower volumes whatever their titles become.
    if spec.follows or not (spec.series or "follows" in spec.model_fields_set):
        data = with_key(data, "follows", [*spec.follows, name], _NAMING)
    cover = value_of(data, "cover") or {}
    colour = next_colour(colour, spec.cover.accent)
    cover = with_key(cover, "colour" if value_of(cover, "colour") else "color", colour)
    return with_key(data, "cover", cover, (*_NAMING, "printer", "blurb"))
