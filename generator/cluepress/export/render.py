"""Documents become the bytes of their files here, by way of the format's writer."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from cluepress.book.document import KEYS_ONLY, PUZZLES_ONLY, WHOLE, Document, Selection
from cluepress.core.diagnostics import Report
from cluepress.core.parallel import Map
from cluepress.export.formats import FORMATS
from cluepress.export.options import Options

# Each `--key` mode writes these files, which are told apart by the endings of their names.
_FILES = {
    "after": {"": WHOLE},
    "none": {"": PUZZLES_ONLY},
    "only": {"": KEYS_ONLY},
    "separate": {"": PUZZLES_ONLY, "-key": KEYS_ONLY},
}


class Export(NamedTuple):
    """A format's writer is asked for these documents, joined in order."""

    documents: Sequence[Document]
    selection: Selection
    options: Options
    folder: Path  # The files will be put here.
    report: Report
    map_fn: Map


class Rendered(NamedTuple):
    data: bytes
    pages: int = 0
    ending: str = ""  # It goes between the file's name and its extension.
    number: int = 0  # This is the number in `ending`, if it has one.


def render(
    documents: Sequence[Document], options: Options, folder: Path, report: Report, map_fn: Map = map
) -> list[Rendered]:
    """Return the files to put in `folder` for these documents, joined in order."""
    format, rendered = FORMATS[options.format], []
    if options.crop:
        # Front matter, running heads and a printer's rules have no place on a trimmed page.
        documents = [replace(document, book=None) for document in documents]
    for ending, selection in _FILES[options.key if format.has_answers else "after"].items():
        export = Export(_joined(documents), selection, options, folder, report, map_fn)
        files: list[Rendered] = resolve_name(format.writer)(export)
        for number, file in enumerate(files, 1):
            if len(files) > 1:
                numbering = f"-{number:0{len(str(len(files)))}}"
                rendered.append(file._replace(ending=ending + numbering, number=number))
            else:
                rendered.append(file._replace(ending=ending))
    return rendered


def main_selection(key_mode: str) -> Selection:
    """Return what the main file holds in this `--key` mode."""
    return _FILES[key_mode][""]


def _joined(documents: Sequence[Document]) -> list[Document]:
    """Join neighbouring loose sheets into one document, so that all their keys come after them."""
    joined: list[Document] = []
    for is_bound, group in groupby(documents, lambda document: document.is_bound):
        alike = list(group)
        if is_bound or len(alike) == 1:
            joined += alike
        else:
            items = [item for document in alike for item in document.items]
            # Of the books of loose sheets that are joined, only a wish for PDF/X still holds.
            pdfx = next((d.book for d in alike if d.book and d.book.is_pdfx), None)
            joined.append(replace(alike[0], items=items, book=pdfx))
    # Anchors are named after their document.
    return [replace(document, name=str(number)) for number, document in enumerate(joined)]
