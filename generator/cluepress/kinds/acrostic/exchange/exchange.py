"""Import and export acrostics. The rest of cluepress calls only this module of the package."""

from dataclasses import replace
from typing import Any

from cluepress.core.diagnostics import CluepressError, Place, Report, fault
from cluepress.core.reading import decode, within_limit
from cluepress.kinds.acrostic.exchange import apz, ipuz, jpz
from cluepress.kinds.acrostic.exchange.archive import unzipped
from cluepress.kinds.acrostic.exchange.completion import join_completion
from cluepress.kinds.acrostic.exchange.errors import not_an_acrostic
from cluepress.kinds.acrostic.exchange.extras import extras_of
from cluepress.kinds.acrostic.exchange.importing import to_spec
from cluepress.kinds.acrostic.exchange.json_tree import as_mapping
from cluepress.kinds.acrostic.exchange.model import ExchangeAnswer, ExchangePuzzle
from cluepress.kinds.acrostic.exchange.xml_tree import as_utf8, parse_xml
from cluepress.kinds.acrostic.model import Acrostic
from cluepress.language.markup import plain
from cluepress.page.phrases import Phrases, sentences

_NO_CLUE = "(no clue)"  # Readers skip an empty clue, and pair the rest with the wrong answers.
_WRITERS = {"apz": apz.write, "jpz": jpz.write, "ipuz": ipuz.write}
_XML_READERS = {
    "puzzle": apz.read,
    "crossword-compiler-applet": jpz.read,
    "crossword-compiler": jpz.read,
    "rectangular-puzzle": jpz.read,
}


def import_acrostic(data: bytes, name: str, report: Report) -> dict[str, Any]:
    """Return the spec keys of an APZ, JPZ or ipuz file, whose format is told from its content."""
    try:
        return to_spec(_read(within_limit(data, name), name, report), Place(name), report)
    except CluepressError as error:
        raise CluepressError(replace(d, file=name) for d in error.diagnostics) from None


def _read(data: bytes, name: str, report: Report) -> ExchangePuzzle:
    if data.startswith(b"PK"):
        data = unzipped(data)
    if data.startswith(b"ACROSS&DOWN", 2):
        raise not_an_acrostic("an Across Lite crossword")
    text = decode(as_utf8(data), name, report)
    if text.lstrip().startswith(("{", "ipuz(")):
        return ipuz.read(text)
    if text.lstrip().startswith("<"):
        root, extras = parse_xml(text)
        if root.name in _XML_READERS:
            return replace(_XML_READERS[root.name](root), extras=as_mapping(extras))
    raise fault(
        "This is not an APZ, JPZ or ipuz file." if text.strip() else "The file is empty.",
        "Download or export it again. Other puzzles' files end in .yaml or .txt.",
    )


def export_acrostic(puzzle: Acrostic, format: str, phrases: Phrases) -> bytes:
    added = [
        answer.phrase_mark(phrases) or ("" if answer.clue else _NO_CLUE)
        for answer in puzzle.answers
    ]
    # The usual instructions are about copying letters, which a program does for the solver.
    initials_note = plain(puzzle.about_initials(phrases))
    source, quote = plain(puzzle.source), puzzle.full_quote or puzzle.quotation.text
    exported = ExchangePuzzle(
        cells=puzzle.quotation.grid_cells(),
        entries=[
            ExchangeAnswer(sentences(answer.clue, mark), answer.cells, answer.letters)
            for answer, mark in zip(puzzle.answers, added, strict=True)
        ],
        title=puzzle.title,
        author=puzzle.author,
        copyright=puzzle.copyright,
        description=plain(puzzle.instructions) or initials_note,
        source=source,
        quote=quote,
        completion=join_completion(source, quote),
        extras=extras_of(puzzle, initials_note, added),
    )
    return _WRITERS[format](exported)
