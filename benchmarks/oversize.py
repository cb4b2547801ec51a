"""An input past each limit in docs/limits.md, with the words that must refuse it."""

import random
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

MEGABYTE = 1 << 20
Writer = Callable[[Path], object]


class Case(NamedTuple):
    said: str
    files: dict[str, str | Writer]
    command: str = ""  # left out: build the first of the files


def random_words(count: int, ending: str = "") -> Writer:
    def lines() -> Iterator[str]:
        rng = random.Random(0)
        letters = bytes(97 + n % 26 for n in range(256))
        for _ in range(count):
            yield f"{rng.randbytes(rng.randint(4, 19)).translate(letters).decode()}{ending}\n"

    return lambda path: _write(path, lines())


def _write(path: Path, pieces: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(pieces)


def _repeated(text: str, count: int, start: str = "", end: str = "") -> Writer:
    return lambda path: _write(path, [start, *[text * 1000] * (count // 1000), end])


def _filler(megabytes: int) -> Writer:
    return _repeated("word\n", megabytes * MEGABYTE // 5)


def _zipped(name: str, megabytes: int) -> Writer:
    def write(path: Path) -> None:
        archive = zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED)
        with archive, archive.open(name, "w") as file:
            file.writelines([b" " * MEGABYTE] * megabytes)

    return write


def _workbook(rows: int, stray: str = "") -> Writer:
    def write(path: Path) -> None:
        from openpyxl import Workbook

        book = Workbook()
        for text in ["quote", *["Haste makes waste."] * rows]:
            book.active.append([text])
        if stray:
            book.active[stray] = "x"
        book.save(path)

    return write


def _wide_picture(path: Path) -> None:
    def chunk(name: bytes, data: bytes) -> bytes:
        return struct.pack(f">I4s{len(data)}sI", len(data), name, data, zlib.crc32(name + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 10_100, 10_000, 1, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes(1264 * 10_000)))
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + head + pixels + chunk(b"IEND", b""))


def _spec(said: str, text: str | Writer, **others: str | Writer) -> Case:
    """The other files' names have `_` for their dot."""
    return Case(said, {"a.yaml": text} | {n.replace("_", "."): f for n, f in others.items()})


def _books(count: int, each: str) -> dict[str, str | Writer]:
    books = {f"b{n}.yaml": f"puzzles: [{each.format(n + 1)}]" for n in range(count)}
    return {**books, f"b{count}.yaml": "puzzles: [section: x]"}


_ALIASES = "a0: &a0 [x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)
)
_IPUZ = '{"kind": ["http://ipuz.org/acrostic#1"], "puzzle": '
_HASTE = "{quote: Haste makes waste., answers: [WHEAT: a, MASKS: b, TEASE: c]}"
_LOCKED = f"lock: true\npuzzles: [{_HASTE}]"
_COVERED = f"title: A\nprinter: kdp\ncover: {{art: a.png}}\npuzzles: [{f'{_HASTE},' * 24}]"
_DESIGNED = "size: 4x4\ndictionary: a.txt"
_NODES, _PUZZLES = "2,000,000 nodes", "2,000 puzzles"

CASES = {
    "a spec's size": _spec("20 MB", _filler(21)),
    "a table's size": Case("20 MB", {"a.csv": _filler(21)}),
    "a font's size": _spec("20 MB", "board: tea\nlayout: {font: a.ttf}", a_ttf=_filler(21)),
    "an imported file's size": Case("20 MB", {"a.ipuz": _filler(21)}),
    "an imported file, unzipped": Case("20 MB", {"a.jpz": _zipped("a.xml", 200)}),
    "nesting in YAML": _spec("32 deep", _repeated("[", 100_000, "quote: ")),
    "nesting in XML": Case("limit of 32", {"a.apz": _repeated("<puzzle>", 100_000)}),
    "nesting in ipuz": Case("limit of 32", {"a.ipuz": _repeated("[", 100_000, _IPUZ)}),
    "nesting in a collection": Case("Nesting", {"a.json": _repeated('[{"a":', 100_000)}),
    "nodes on one line": _spec(_NODES, _repeated("a,", 2_001_000, "hide: [", "]")),
    "nodes on many lines": _spec(_NODES, _repeated("- a\n", 2_001_000, "hide:\n")),
    "nodes through aliases": _spec(_NODES, _ALIASES),
    "nodes in XML": Case(_NODES, {"a.jpz": _repeated("<a/>", 2_001_000, "<puzzle>")}),
    "nodes in ipuz": Case(_NODES, {"a.ipuz": _repeated("[],", 2_001_000, f"{_IPUZ}[")}),
    "XML entities": Case(
        "entities", {"a.apz": '<!DOCTYPE p [<!ENTITY e "a">]><puzzle>&e;</puzzle>'}
    ),
    "an imported grid": Case("50,000 squares", {"a.ipuz": f"{_IPUZ}[{[0] * 60_000}]}}"}),
    "a quotation's letters": _spec("limit of 2,000.", _repeated("word ", 1000, "quote: ")),
    "answers": _spec("limit of 200.", f"quote: {'a' * 201}\nanswers: [{'A,' * 201}]"),
    "answers in classic text": Case(
        "over the limit", {"a.txt": _repeated("word\n", 4_000_000, "A\n\n")}
    ),
    "a title": _spec("2,000 characters", _repeated("a", 3000, "board: tea\ntitle: ")),
    "other text": _spec("100,000 characters", _repeated("a ", 9_000_000, "quote: ")),
    "a board's size": _spec("3x3 to 8x8", "size: 9x9"),
    "a given board": _spec("limit of 8x8", f"board: [{'ABCDEFGHI,' * 9}]"),
    "a tile": _spec("5 letters", "board: [A BCDEFG, H I]"),
    "a search's steps": _spec(
        "1,500,000 steps",
        f"board: [AAAAAAAB, {'AAAAAAAA,' * 6} CAAAAAAA]\ndictionary: a.txt",
        a_txt="".join(f"{'A' * n}BABA\n{'A' * n}CAB\n" for n in range(1, 60)),
    ),
    "a search's paths": _spec(
        "2,000,000 paths",
        "size: 8x8\ndictionary: a.txt",
        a_txt="".join("A" * n + "\n" for n in range(3, 65)),
    ),
    "a dictionary's size": _spec("50 MB", "board: tea\ndictionary: a.txt", a_txt=_filler(51)),
    "a clue list's size": _spec(
        "50 MB", "quote: Haste makes waste\nclues: a.txt", a_txt=_filler(51)
    ),
    "a million words for designing": _spec("designing", _DESIGNED, a_txt=random_words(10**6)),
    "the same with scores": _spec("designing", _DESIGNED, a_txt=random_words(10**6, ";50")),
    "50 MB of words for designing": _spec("designing", _DESIGNED, a_txt=_filler(49)),
    "words to hide": _spec("20,000 words", "hide: a.txt", a_txt=_filler(49)),
    "words to avoid": _spec("20,000 words", "quote: Any\navoid: a.txt", a_txt=_filler(1)),
    "a lock": _spec("50 MB", _LOCKED, a_lock_yaml=_filler(51)),
    "a proof sheet": Case(
        "50 MB", {"a.yaml": _LOCKED, "a.csv": _filler(51)}, "proof a.yaml --apply a.csv"
    ),
    "a proof sheet, unzipped": Case(
        "50 MB", {"a.yaml": _LOCKED, "a.xlsx": _zipped("a.xml", 200)}, "proof a.yaml --apply a.xlsx"
    ),
    "a book for passages": _spec("50 MB", "passages: a.txt", a_txt=_filler(51)),
    "an EPUB, unzipped": _spec(
        "50 MB", "passages: a.epub", a_epub=_zipped("META-INF/container.xml", 200)
    ),
    "a workbook, unzipped": Case("50 MB", {"a.xlsx": _zipped("a.xml", 200)}),
    "a workbook's cells": Case("10,000,000 cells", {"a.xlsx": _workbook(1, "Z400000")}),
    "a workbook's memory": Case("stray cell", {"a.xlsx": _workbook(1, "XFD1048576")}),
    "a picture's pixels": Case(
        "100 megapixels", {"a.yaml": _COVERED, "a.png": _wide_picture}, "cover a.yaml -o a.pdf"
    ),
    "a picture's size": Case(
        "100 MB", {"a.yaml": _COVERED, "a.png": _filler(101)}, "cover a.yaml -o a.pdf"
    ),
    "puzzles by count": _spec(_PUZZLES, "puzzles: [{size: 4, count: 2000}, {size: 4}]"),
    "puzzles in a table": Case(
        _PUZZLES, {"a.csv": _repeated("Haste makes waste.,Proverb\n", 700_000, "quote,source\n")}
    ),
    "puzzles in a workbook": Case(_PUZZLES, {"a.xlsx": _workbook(100_000)}),
    "puzzles in JSON": Case(
        _PUZZLES, {"a.json": _repeated('{"text": "Haste makes waste."},', 600_000, "[", "{}]")}
    ),
    "puzzles in text": Case(
        _PUZZLES, {"a.txt": _repeated("Haste makes waste. -- Proverb\n", 600_000)}
    ),
    "puzzles through other books": Case(_PUZZLES, _books(25, "b{0}.yaml, b{0}.yaml")),
    "books within books": Case("32 deep", _books(40, "b{0}.yaml")),
    "books that include each other": _spec(
        "each other", "puzzles: [b.yaml]", b_yaml="puzzles: [a.yaml]"
    ),
    "small paper": _spec("3 to 50 inches", "size: 4x4\npaper: 2x2in"),
    "large paper": _spec("3 to 50 inches", "size: 4x4\npaper: 51x51in"),
    "paper with no room": _spec("3x3in", "size: 4x4\npaper: 3x3in"),
}
