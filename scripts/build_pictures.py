"""Remake the README's pictures from the samples."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import cluepress

ROOT = Path(__file__).resolve().parent.parent
GAP, DESK = 14, 200


def page(sample: str, number: int, dpi: int) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        [pdf] = cluepress.build(ROOT / "samples" / sample, f"{folder}/").files
        drawn = pypdfium2.PdfDocument(pdf.read_bytes())[number - 1]
        picture: Image.Image = drawn.render(scale=dpi / 72).to_pil().convert("L")
        return picture


def save(name: str, pages: list[Image.Image], between: int) -> None:
    width, height = pages[0].size
    size = (len(pages) * (width + between) - between + 2 * GAP, height + 2 * GAP)
    desk = Image.new("L", size, DESK)
    for index, picture in enumerate(pages):
        desk.paste(picture, (GAP + index * (width + between), GAP))
    desk.quantize(16).save(ROOT / "docs" / "images" / name, optimize=True)


if __name__ == "__main__":
    sheets = [("acrostic.yaml", 1), ("birds.yaml", 1), ("birds.yaml", 2)]
    save("pages.png", [page(sample, number, 80) for sample, number in sheets], GAP)
    save("spread.png", [page("book/book.yaml", number, 100) for number in (10, 11)], 2)
