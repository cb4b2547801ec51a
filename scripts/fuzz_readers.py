"""Fuzz the readers of specs, classic text, tables, lists and books. Needs `pip install atheris`.

    python scripts/fuzz_readers.py yaml -max_total_time=180

Any input must give a result or a diagnostic. A finding is saved as crash-* in a temporary
folder, whose name is printed: make it a test.
"""

import sys
import tempfile
import zipfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import atheris

with atheris.instrument_imports(
    include=[
        "cluepress.source",
        "cluepress.base",
        "cluepress.excerpts",
        "cluepress.press",
        "cluepress.wordgrid.board",
        "cluepress.acrostic.quotation",
    ]
):
    from cluepress.acrostic.clue_lists import own_bank
    from cluepress.base.diagnostics import CluepressError, Place, Report
    from cluepress.base.hunspell import hunspell_words
    from cluepress.base.language import Language
    from cluepress.excerpts.finder import find_passages
    from cluepress.output.spreadsheet import Column, spreadsheet_bytes
    from cluepress.press.options import Options
    from cluepress.press.run import Run, Unsaved
    from cluepress.press.targets import Target
    from cluepress.source.dictionary import load_dictionary

ROOT = Path(__file__).resolve().parent.parent
SCRATCH = Path(tempfile.mkdtemp(prefix="cluepress-fuzz-"))


def spec(data: bytes, name: str) -> None:
    run = Run(Options("txt"))
    plans = run.plans([Unsaved(data, SCRATCH / "empty" / name)])
    # Searching for answers and boards is slow, and reads nothing further.
    orders = [order for plan in plans for order in plan.orders]
    if not any(getattr(o.spec, "composes", False) or o.kind.series(o.spec) for o in orders):
        Run(Options("txt")).prepare(
            [Unsaved(data, SCRATCH / "empty" / name)], Target(Path("out"), False)
        )
    "".join(map(str, run.report.in_order()))


def table(data: bytes) -> None:
    path = SCRATCH / "table.csv"
    path.write_bytes(data)
    Run(Options("txt")).plans([path])


def collection(data: bytes) -> None:
    for name in ("quotes.txt", "quotes.json"):
        (path := SCRATCH / name).write_bytes(data)
        Run(Options("txt")).plans([path, {"from": str(path)}])


def word_list(data: bytes) -> None:
    (path := SCRATCH / "words.txt").write_bytes(data)
    named = {"from": str(path)}
    Run(Options("txt")).plans([{"hide": named}, {"quote": "Any", "answers": named}])
    with suppress(CluepressError):
        own_bank(path, Language(), Report())
    with suppress(CluepressError):
        load_dictionary(str(path), Place(), Report())


def hunspell(data: bytes) -> None:
    """The affixes, a line of three dashes, and the stems."""
    affixes, _, stems = data.partition(b"---\n")
    (SCRATCH / "any.aff").write_bytes(affixes)
    (SCRATCH / "any.dic").write_bytes(stems)
    with suppress(CluepressError):
        hunspell_words(SCRATCH / "any.dic", Report())


def workbook(data: bytes) -> None:
    """The data is a sheet's XML."""
    path = SCRATCH / "book.xlsx"
    sound = zipfile.ZipFile(BytesIO(spreadsheet_bytes([Column("quote", 9)], [["Any"]], ".xlsx")))
    with zipfile.ZipFile(path, "w") as archive:
        for name in sound.namelist():
            archive.writestr(name, data if "sheet1" in name else sound.read(name))
    Run(Options("txt")).plans([path])


def book(data: bytes) -> None:
    path = SCRATCH / "book"
    path.write_bytes(data)
    for passage in find_passages([path], Report(), (20, 200), author=str(hash(data))):
        assert 20 <= len(Language().fold(passage.quote)) <= 200


def epub(data: bytes) -> None:
    """The data is the package, the chapter and the zip itself, in turn."""
    parts = {
        "META-INF/container.xml": b'<container><rootfile full-path="p.opf"/></container>',
        "p.opf": (ROOT / "tests/books/package.opf").read_bytes(),
        "chapter.xhtml": (ROOT / "tests/books/chapter.xhtml").read_bytes(),
    }
    for changed in ({"p.opf": data}, {"chapter.xhtml": data}, {}):
        with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in (parts | changed).items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        zipped = bytearray(file.getvalue())
        for at in () if changed else range(0, len(data[:12]) - 2, 3):
            zipped[int.from_bytes(data[at : at + 2], "big") % len(zipped)] = data[at + 2]
        book(bytes(zipped))


READERS = {
    "book": (book, ["tests/books/*.txt"]),
    "epub": (epub, ["tests/books/*.opf", "tests/books/*.xhtml"]),
    "yaml": (lambda data: spec(data, "spec.yaml"), ["samples/young*", "tests/format-1/*.yaml"]),
    "text": (lambda data: spec(data, "spec.txt"), ["samples/*.txt"]),
    "collection": (collection, ["tests/lists/quotes*"]),
    "list": (word_list, ["tests/lists/words*", "tests/format-1/*.csv"]),
    "hunspell": (hunspell, ["tests/lists/hunspell.txt"]),
    "workbook": (workbook, ["tests/lists/sheet.xml"]),
    "table": (table, ["samples/book/*.csv", "tests/lists/*.csv"]),
}

if __name__ == "__main__":
    reader, patterns = READERS[sys.argv[1]]
    corpus = SCRATCH / "corpus"
    corpus.mkdir()
    for seed in (path for pattern in patterns for path in ROOT.glob(pattern)):
        (corpus / seed.name).write_bytes(seed.read_bytes()[:1000])
    print(f"Findings go to {SCRATCH}", file=sys.stderr)
    flags = [f"-artifact_prefix={SCRATCH}/", "-max_len=1000", "-timeout=20", *sys.argv[2:]]
    atheris.Setup([sys.argv[0], *flags, str(corpus)], reader)
    atheris.Fuzz()
