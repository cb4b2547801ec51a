"""Remake the pictures in the README and the docs. The editor's needs Chromium."""

import importlib
import io
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageOps

import cluepress

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
GAP, DESK = 14, 200
KINDS = {
    "acrostic": "acrostic.yaml",
    "word-search": "word-search.yaml",
    "crisscross": "crisscross.yaml",
    "cryptogram": "cryptogram.yaml",
    "scramble": "scramble.yaml",
    "wordgrid": "birds.yaml",
    "secret-message": "secret-message.yaml",
}
GRIDS = {"puzzles": [{"kind": "wordgrid"}]}
ACROSTICS = {"puzzles": [str(ROOT / "samples" / "acrostic.yaml")]}
IN_GRIDS = {**ACROSTICS, "layout": "newspaper"}
PLANETS = "Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune"
COVERS: dict[str, dict[str, Any]] = {
    "poster": {
        **GRIDS,
        "title": "Garden Puzzles",
        "subtitle": "For rainy days",
        "motif": "gardens",
    },
    "newsstand": {**IN_GRIDS, "title": "Road Trip Acrostics", "motif": "cars"},
    "classic": {**IN_GRIDS, "title": "Christmas Acrostics", "volume": 2, "motif": "christmas"},
    "tiles": {**ACROSTICS, "title": "Bird Words", "layout": "large-print", "motif": "birds"},
    "sunburst": {
        **GRIDS,
        "seed": 2,
        "motif": "space",
        "title": "Word Hunt for Kids",
        "subtitle": "Ages 7 to 10",
        "layout": {"font": "andika", "lowercase": True},
    },
    "mosaic": {
        "puzzles": [{"kind": "wordgrid", "size": "5x5"}],
        "title": "Coffee Break Words",
        "motif": "baking",
        "subtitle": "Ten minutes a puzzle",
    },
}


def page(sample: str, number: int, dpi: int, crop: bool = False) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        [pdf] = cluepress.build(ROOT / "samples" / sample, f"{folder}/", crop=crop).files
        drawn = pypdfium2.PdfDocument(pdf.read_bytes())[number - 1]
        picture: Image.Image = drawn.render(scale=dpi / 72).to_pil().convert("L")
        return picture


def save(name: str, pictures: list[Image.Image], across: int, between: int = GAP) -> None:
    """Lay pictures of one size on a grey desk, and save that with few colours to keep it small."""
    width, height = (side + between for side in pictures[0].size)
    rows = -(-len(pictures) // across)
    size = (across * width - between + 2 * GAP, rows * height - between + 2 * GAP)
    desk = Image.new("RGB", size, (DESK,) * 3)
    for index, picture in enumerate(pictures):
        desk.paste(picture, (GAP + index % across * width, GAP + index // across * height))
    desk.quantize(16 if pictures[0].mode == "L" else 256).save(IMAGES / name, optimize=True)


def save_kinds() -> None:
    """Save a picture of each kind, and one of them all with an answer key to fill the last row."""
    for kind, sample in KINDS.items():
        save(f"{kind}.png", [ImageOps.expand(page(sample, 1, 64, crop=True), GAP, "white")], 1)
    pages = [page(sample, 1, 44) for sample in KINDS.values()]
    save("kinds.png", [*pages, page(KINDS["word-search"], 2, 44)], 4)


def front(style: str, keys: dict[str, Any], dpi: int) -> Image.Image:
    """The trimmed front of a small book's cover."""
    book = {"kind": "book", "author": "Pen Name", "paper": "8.5x11in", **keys}
    # With a sticker of its own, the book need not be made at full length.
    book["cover"] = {"style": style, "sticker": "100 puzzles"}
    book["puzzles"] = book["puzzles"] * 7  # The specimens of very short books are all alike.
    with tempfile.TemporaryDirectory() as folder:
        spec, pdf = Path(folder, "book.json"), Path(folder, "cover.pdf")
        spec.write_text(json.dumps(book), encoding="utf-8")
        command = [sys.executable, "-m", "cluepress", "cover", str(spec), "-o", str(pdf)]
        subprocess.run(command, check=True, capture_output=True)
        drawn = pypdfium2.PdfDocument(pdf.read_bytes())[0]
        crop = (drawn.get_width() - 8.625 * 72, 9, 9, 9)
        picture: Image.Image = drawn.render(scale=dpi / 24, crop=crop).to_pil().convert("RGB")
        return picture.reduce(3)


def save_editor() -> None:
    sys.path.insert(0, str(ROOT / "tests"))
    support = importlib.import_module("editor_support")
    with tempfile.TemporaryDirectory() as folder:
        spec = Path(folder, "Walden.yaml")
        text = (ROOT / "generator/cluepress/kinds/acrostic/starter.yaml").read_text("utf-8")
        spec.write_text(
            text.replace("My Acrostic", "A Different Drummer\ntone: gentle"), encoding="utf-8"
        )
        with support.editing(spec) as (address, _), support.chromium() as browser:
            tab = browser.new_page(viewport={"width": 1366, "height": 768})
            tab.goto(address)
            tab.get_by_alt_text("Page 1").evaluate("image => image.decode()")
            shots = {"editor.png": tab.screenshot()}
            tab.locator("#home").click()
            tab.get_by_label("Your words", exact=True).fill(PLANETS)
            tab.get_by_label("Heading").fill("The Planets")
            tab.wait_for_timeout(1000)  # The cards wait for a pause in the typing.
            tab.locator("#cards[aria-busy=false]").wait_for()
            # The folder's path means nothing to a reader.
            tab.locator("#folder").evaluate("text => text.remove()")
            shots["start.png"] = tab.screenshot(full_page=True)
    for name, shot in shots.items():
        picture = Image.open(io.BytesIO(shot)).convert("RGB")
        picture.quantize(256).save(IMAGES / name, optimize=True)


if __name__ == "__main__":
    save_kinds()
    save("spread.png", [page("book/book.yaml", number, 100) for number in (10, 11)], 2, between=2)
    save("covers.png", [front(style, keys, 44) for style, keys in COVERS.items()], 3)
    save_editor()
