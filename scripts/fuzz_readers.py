"""Fuzz one reader. Any input must give a result or a diagnostic. `fuzz_all.py` runs this.

python scripts/fuzz_readers.py READER EMPTY_FOLDER [libFuzzer's flags, or a finding to replay]
"""

import random
import shutil
import sys
import zipfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

import atheris
from pypdf.errors import PdfReadError
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

# The modules whose branches guide each search. Watching them all would take long to set up.
WATCHED = {
    "yaml": "spec.yaml spec.validate spec.model core.reading pipeline.plan.lists "
    "kinds.wordgrid.board language.markup",
    "patcher": "pipeline.yaml spec.yaml.walk",
    "text": "kinds.acrostic.classic_text importers.word_lines pipeline.plan.inputs",
    "table": "importers pipeline.plan.columns pipeline.plan.rows",
    "workbook": "importers.workbook pipeline.plan.columns",
    "collection": "importers pipeline.plan.inputs pipeline.plan.columns pipeline.show",
    "list": "importers pipeline.plan.lists editor.form.list_box editor.form.reading",
    "prefixes": "importers.prefixes",
    "hunspell": "importers.hunspell",
    "book": "importers.books content.passages.finder",
    "epub": "importers.books",
    "lock": "pipeline.lock spec.validate",
    "proof": "pipeline.proof export.spreadsheet importers.table",
    "pdf": "export.preflight.tokens export.preflight.painting export.preflight.colour",
}
ROOT = Path(__file__).resolve().parent.parent
CODE = ROOT / "generator"
modules = [".".join(path.relative_to(CODE).with_suffix("").parts) for path in CODE.rglob("*.py")]
watched = tuple(f"cluepress.{name}" for name in WATCHED[sys.argv[1]].split())
others = [name for name in modules if not name.startswith(watched)]  # `include` takes only packages
with atheris.instrument_imports(include=["cluepress"], exclude=others):
    from cluepress.content.clues.user_lists import own_bank
    from cluepress.content.passages.finder.find import find_passages
    from cluepress.core.diagnostics import CluepressError, Place, Report
    from cluepress.core.reading import decode
    from cluepress.editor.form.list_box import items_typed
    from cluepress.editor.form.reading import puzzle_table, word_table
    from cluepress.export.options import Options
    from cluepress.export.preflight import tokens
    from cluepress.export.preflight.painting import painting_of
    from cluepress.export.spreadsheet import Column, spreadsheet_bytes
    from cluepress.importers import markdown, records  # noqa: F401 (They are imported lazily.)
    from cluepress.importers.dictionary import load_dictionary
    from cluepress.importers.hunspell import hunspell_words
    from cluepress.importers.prefixes import outgrows_design
    from cluepress.kinds.registry import kind_named
    from cluepress.language.language import Language
    from cluepress.pipeline.lock.file import read_lock
    from cluepress.pipeline.proof import apply_proof
    from cluepress.pipeline.run import Run, SpecText
    from cluepress.pipeline.show import checked_input, read_rows
    from cluepress.pipeline.targets import Target
    from cluepress.pipeline.yaml import patch

LOCKED = ROOT / "tests" / "lock-1"
ENDINGS = ("txt", "txt", "txt", "md", "json", "yaml", "csv")
SCRATCH = Path(sys.argv[2])


def spec(data: bytes, name: str) -> None:
    run = Run(Options("txt"))
    plans = run.plans([SpecText(data, SCRATCH / "empty" / name)])
    # Searching for answers and boards is slow, and reads nothing further.
    orders = [order for plan in plans for order in plan.orders]
    if not any(
        getattr(o.spec, "composes", False) or getattr(o.spec, "board", "") is None for o in orders
    ):
        Run(Options("txt")).prepare(
            [SpecText(data, SCRATCH / "empty" / name)], Target(Path("out"), False)
        )
    "".join(map(str, run.report.in_order()))


def table(data: bytes) -> None:
    path = SCRATCH / "table.csv"
    path.write_bytes(data)
    Run(Options("txt")).plans([path])


def collection(data: bytes) -> None:
    (path := SCRATCH / f"quotes.{ENDINGS[len(data) % len(ENDINGS)]}").write_bytes(data)
    Run(Options("txt")).plans([path, {"from": str(path)}])
    with suppress(CluepressError):
        read_rows(path, {}, Report())
    with suppress(CluepressError):
        puzzle_table(checked_input(path, {}), kind_named("acrostic"))


def word_list(data: bytes) -> None:
    (path := SCRATCH / f"words.{ENDINGS[len(data) % len(ENDINGS)]}").write_bytes(data)
    named = {"from": str(path)}
    Run(Options("txt")).plans([{"hide": named}, {"quote": "Any", "answers": named}])
    with suppress(CluepressError):
        own_bank(path, Language(), Report())
    with suppress(CluepressError):
        load_dictionary(str(path), Place(), Report())
    text = data.decode(errors="replace")
    Run(Options("txt")).plans([{"hide": text}, {"quote": "Any", "answers": text}])
    items_typed(text, [], (), has_clues=True, keeps_clues=True)
    for keys in ({}, {"headings": {"word": 2}}, {"read_as": "words"}, {"read_as": "lines"}):
        with suppress(CluepressError):
            word_table(checked_input(path, keys, text), has_clues=False, keeps_clues=True)


def prefixes(data: bytes) -> None:
    assert not outgrows_design(data)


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


def changed(data: Any, rng: random.Random, texts: list[str]) -> Any:
    """With some entries dropped, added, moved or replaced."""
    if isinstance(data, str) or rng.random() < 0.05:
        text = rng.choice(texts)
        return rng.choice([data] * 12 + [text, [text], {text: text}])
    items = list(data.items() if isinstance(data, dict) else enumerate(data))
    items = [(key, changed(value, rng, texts)) for key, value in items if rng.random() > 0.1]
    if rng.random() < 0.3:
        items.insert(rng.randint(0, len(items)), (rng.choice(texts), rng.choice(texts)))
    if rng.random() < 0.1:
        rng.shuffle(items)
    return dict(items) if isinstance(data, dict) else [value for _, value in items]


def patcher(data: bytes) -> None:
    """An edit is refused, or else the text holds just what was asked for."""
    with suppress(CluepressError):
        text = decode(data, "spec.yaml", Report())
        spans, rng = patch.read(text), random.Random(data)
        wanted = changed(spans.root.data, rng, [*text.split("\n"), *text.split(), text[:40]])
        if isinstance(spans.root.data, dict) and isinstance(wanted, dict):
            assert patch.read(patch.patched(spans, wanted)).root.data == wanted


def locked_book(lock: bytes) -> Path:
    (SCRATCH / "book.lock.yaml").write_bytes(lock)
    return Path(shutil.copy(LOCKED / "book.yaml", SCRATCH))


def lock(data: bytes) -> None:
    book = locked_book(data)
    with suppress(CluepressError):
        contents = read_lock(book.with_suffix(".lock.yaml"))
        for puzzle in contents.puzzles.values():
            assert all(snapshot.result.puzzle for snapshot in puzzle.snapshots)
        Run(Options("txt")).plans([book])


def proof(data: bytes) -> None:
    """As a CSV, and with its cells in a workbook."""
    book = locked_book((LOCKED / "book.lock.yaml").read_bytes())
    (SCRATCH / "proof.csv").write_bytes(data)
    with suppress(CluepressError):
        apply_proof(Run(Options()), book, SCRATCH / "proof.csv")
        if len(data) % 8 == 0:  # a workbook takes far longer
            rows = [line.split(",") for line in decode(data, "", Report()).split("\n")]
            columns = [Column(heading, 9) for heading in rows[0]]
            rows = [row for row in rows[1:] if len(row) == len(columns)]
            (SCRATCH / "proof.xlsx").write_bytes(spreadsheet_bytes(columns, rows, ".xlsx"))
            apply_proof(Run(Options()), book, SCRATCH / "proof.xlsx")


def pdf(data: bytes) -> None:
    """The data is a page's drawing operations."""
    (stream := DecodedStreamObject()).set_data(data)
    with suppress(PdfReadError, CluepressError):
        for _, operands in tokens.operations(data):
            tokens.names(operands)
            tokens.numbers(operands)
        painting_of(DictionaryObject({NameObject("/Contents"): stream}), 1)


READERS = {
    "patcher": (patcher, ["samples/*.yaml", "tests/format-1/*.yaml", "tests/lists/*.json"]),
    "lock": (lock, ["tests/lock-*/*.lock.yaml"]),
    "proof": (proof, ["scripts/fuzz_seeds/proof.csv"]),
    "pdf": (pdf, ["scripts/fuzz_seeds/page.txt"]),
    "prefixes": (prefixes, ["tests/format-1/words.txt"]),
    "book": (book, ["tests/books/*.txt", "scripts/fuzz_seeds/play.txt"]),
    "epub": (epub, ["tests/books/*.opf", "tests/books/*.xhtml"]),
    "yaml": (
        lambda data: spec(data, "spec.yaml"),
        ["samples/young*", "samples/secret*", "tests/format-1/*.yaml", "scripts/fuzz_seeds/*.yaml"],
    ),
    "text": (
        lambda data: spec(data, "spec.txt"),
        ["samples/*.txt", "scripts/fuzz_seeds/classic.txt"],
    ),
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
        (corpus / f"{seed.parent.name}-{seed.name}").write_bytes(seed.read_bytes()[:1200])
    flags = ["-max_len=1200", "-timeout=20", *sys.argv[3:]]
    is_replay = not all(flag.startswith("-") for flag in flags)
    atheris.Setup([sys.argv[0], *flags, *([] if is_replay else [str(corpus)])], reader)
    atheris.Fuzz()
