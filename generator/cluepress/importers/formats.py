"""Tell the format of a file or a paste, and turn it into rows of cells."""

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cluepress.core import limits
from cluepress.core.diagnostics import Place, Report, fault
from cluepress.core.reading import WEB_PAGE, decode, read_text
from cluepress.importers.from_file import MARKDOWN, TABLES, WORKBOOKS, FromFile
from cluepress.importers.table import Row, Table, read_table

# These match a JSON list, bare or under one key, or an object on each line.
_JSON = re.compile(r'\s*(?:\[\s*[{"\]]|\[\s*\[\s*"|\{\s*"[^"]*"\s*:\s*[\[{"\d])')
# This matches a YAML list of records, or any list under a key.
_YAML = re.compile(
    r"(?:(?:#.*|---)?\n)*(?:- +[\w -]{1,30}:.*\n +[\w -]{1,30}:|[\w -]{1,30}:\n *- +[\w-]+:"
    r"|- +(?i:quote|text): |- +\{|-\n +\w+:|(?i:quotes|quotations):\n *- )"
)
# These match a table's rule, a block quote and a link.
_MARKDOWN = re.compile(r"(?m)^[ :|-]{0,4}--[ :-]*\|[ :|-]*$|^ {0,3}> ?[^\s>]|\]\(https?:")
_CARD_SETTING = re.compile(r"#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)\n")
_CARD_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}


class InputFile(NamedTuple):
    """This is a user's file, or a text that was pasted, for which `path` is only a name."""

    path: Path
    keys: FromFile
    pasted: str | None = None


def format_of(text: str, suffix: str) -> str:
    """Return `json`, `yaml`, `cards` or `markdown`, or "" for CSV and plain text."""
    start = text[:20_000]
    if _CARD_SETTING.match(start):
        return "cards"
    if suffix in TABLES or re.search(r"(?m)^ *%+ *$", start):
        return ""
    if suffix in (".json", ".jsonl") or _JSON.match(start):
        return "json"
    if suffix in (".yaml", ".yml") or (suffix not in MARKDOWN and _YAML.match(start)):
        return "yaml"
    has_markup = suffix in MARKDOWN and re.search(r"[*_>|\[`\\]|[=-]{3}", text)
    return "markdown" if has_markup or (_MARKDOWN.search(start) and "=" * 8 not in start) else ""


def read_input(
    file: InputFile,
    headings: Collection[str],
    wanted: Collection[str],
    report: Report,
    most: int | None = None,
) -> Table | str:
    """Return the table in a file whose format has one, and otherwise its text.

    A header is found by `headings`. Of several tables, the one with a `wanted` heading is read.
    """
    path, keys, suffix = file.path, file.keys, file.path.suffix.lower()
    if file.pasted is not None:
        text = decode(file.pasted.encode(), str(path), report)
    else:
        if suffix in WORKBOOKS:
            from cluepress.importers.workbook import is_workbook, read_workbook

            if is_workbook(path):
                return read_workbook(path, headings, wanted, keys.sheet, report, most or 0)
        limit = limits.SPEC_BYTES if most else limits.WORD_LIST_BYTES
        text = read_text(path, report, limit, keys.encoding)
    if WEB_PAGE.match(text):
        hint = "Open it, and copy the list into a spreadsheet or a text file."
        raise fault("This is a web page or an XML file, which is not read.", hint, Place(str(path)))
    format = format_of(text, suffix)
    if format in ("json", "yaml"):
        from cluepress.importers.records import read_records

        return read_records(text, path, format, headings, report, most)
    if format == "markdown":
        from cluepress.importers.markdown import read_markdown

        return read_markdown(text, path, wanted, report)
    return _read_cards(text, path, most) if format == "cards" else text


def _read_cards(text: str, path: Path, most: int | None) -> Table:
    """Read an Anki export, whose first lines name its separator and some of its columns."""
    settings, end = {}, 0
    while found := _CARD_SETTING.match(text, end):
        settings[found[1]], end = found[2], found.end()
    named = settings.get("separator", "").strip(" \t").lower()
    separator = _CARD_SEPARATORS.get(named, named if named in (*",;|:",) else "")
    text = "\n" * text.count("\n", 0, end) + text[end:]
    table = read_table(text, path, (), most, separator)
    names = settings.get("columns", "").split(table.separator)
    names += [""] * max((len(row.cells) - len(names) for row in table.rows), default=0)
    for index in range(len(names)):
        places = (name for name, value in settings.items() if value.strip() == str(index + 1))
        names[index] = next(places, names[index]).removesuffix(" column")
    return replace(table, header=Row(0, Place(str(path)), names))
