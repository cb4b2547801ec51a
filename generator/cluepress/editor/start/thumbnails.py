"""Draw the small pictures that show what each choice on the start screen would make."""

from base64 import b64encode
from functools import lru_cache

from cluepress.book.document import PUZZLES_ONLY, Document
from cluepress.book.frames import frames_of
from cluepress.editor.pictures import PageImages
from cluepress.editor.start.material import Material
from cluepress.export.options import Options
from cluepress.kinds.base import AnyKind
from cluepress.pipeline.cover import cover_of
from cluepress.pipeline.run import Run, SpecInput, SpecText

_WIDTH = 520  # This is in pixels, and twice a card's width, for sharp screens.
_EXAMPLE_TOPIC = "gardens"


@lru_cache(maxsize=32)
def first_page(text: str) -> str:
    """Return the first page of a spec as a PNG, in a `data:` address."""
    run, images = Run(Options(jobs=1)), PageImages()
    document = _document(run, SpecText(text.encode()))
    with images.drawing:
        frames = frames_of(document, PUZZLES_ONLY, run.report)
        run.report.raise_errors()
        return _address(images.png(images.keep(frames[:1]), 0, _WIDTH))


def cover(material: Material, kinds: list[AnyKind]) -> str:
    """Return the cover of a book on the material's topic. The card shows only its front."""
    if not material.subject:
        return _cover("Your Puzzle Book", "topic", _EXAMPLE_TOPIC, kinds[0].name)
    title = material.title or f"{material.subject.title()} Puzzles"
    return _cover(title, material.have, material.text, kinds[0].name)


@lru_cache(maxsize=8)
def _cover(title: str, key: str, subject: str, kind: str) -> str:
    run, images = Run(Options(jobs=1)), PageImages()
    # One puzzle is enough to draw a cover for, and its count is then not printed.
    book = {"title": title, "paper": "8.5x11in", "puzzles": [{"kind": kind, key: subject}]}
    document = _document(run, book)
    with images.drawing:
        pdf = cover_of(document, "after", run.report).pdf
        return _address(images.png(images.keep(pdf), 0, 2 * _WIDTH, in_colour=True))


def _document(run: Run, spec: SpecInput) -> Document:
    documents = run.documents(run.plans([spec]))
    run.report.raise_errors()
    return documents[0]


def _address(png: bytes | None) -> str:
    assert png
    return f"data:image/png;base64,{b64encode(png).decode()}"
