"""Read a spec from YAML, classic text, a collection of quotations or another program's file."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cluepress.core.diagnostics import CluepressError, Place, Report
from cluepress.core.reading import ZIP, decode, read_bytes
from cluepress.importers.from_file import TABLES, WORKBOOKS
from cluepress.kinds.registry import DEFAULT_KIND, kind_names
from cluepress.language.letters import fold
from cluepress.pipeline.plan.known_keys import KNOWN_KEYS
from cluepress.spec.node import Node, key_name
from cluepress.spec.yaml.tree import parse_yaml

YAML = (".yaml", ".yml", ".json")
EXCHANGE = (".apz", ".jpz", ".ipuz")
_FIRST_KEY = re.compile(r"(?:[ \t]*(?:#.*|---.*)?\n)*[ \t]*(?:([\w -]{1,20}):\s|(\{))")
_JSON_SPEC = re.compile(rb'\s*\{\s*"kind"\s*:')
# This matches the start of a list, at the top of a file or under a key.
_YAML_LIST = re.compile(r"(?:[ \t]*(?:#.*|---)?\r?\n)*(?:[\w -]{1,20}:\s+)?-\s+[^\s:]")


def read_spec(path: Path, report: Report, **reading: Any) -> Node:
    """Read a file as a spec. A collection becomes `{from: FILE}`, with the keys in `reading`."""
    report.inputs.add(path)
    suffix, place = path.suffix.lower(), Place(str(path), folder=path.parent)
    if suffix not in (*TABLES, *WORKBOOKS, ".jsonl"):
        data = read_bytes(path)
        if suffix in EXCHANGE or not _is_collection(data, path, reading):
            return parse_spec(data, str(path), path.parent, report)
    return Node.of({"kind": DEFAULT_KIND, "from": path.name, **reading}, place)


def _is_collection(data: bytes, path: Path, reading: Mapping[str, Any]) -> bool:
    """Return whether a file is plainly a collection of quotations, and not a single spec."""
    suffix = path.suffix.lower()
    if suffix in YAML[:2]:
        text = data[:100_000].decode("utf-8-sig", "replace")
        keys = (key_name(key[1]) for key in re.finditer(r"(?m)^(\w[\w -]{0,20}):", text))
        if not _YAML_LIST.match(text) or re.search(r"(?im)^[ -]*kind *:", text):
            return False
        return not any(key in KNOWN_KEYS for key in keys)
    if _JSON_SPEC.match(data) and not re.match(rb'.*\}\r?\n\s*\{"', data):
        return False  # The readers of collections are slow to import.
    from cluepress.importers.collection import is_collection
    from cluepress.importers.formats import format_of

    try:
        text = decode(data, str(path), Report(), reading.get("encoding", ""))
    except CluepressError:
        return False
    if _is_exchange_file(data):
        return False
    if (format := format_of(text, "")) == "json":
        first = re.match(r'\s*\{\s*"([^"]*)"\s*:\s*(\[\s*\{)?', text)
        has_lines = re.match(r'\s*\{".*\}\n\s*\{"', text)
        is_list = first and first[2] and key_name(first[1]) not in KNOWN_KEYS
        return bool(not first or has_lines or (is_list and not re.search(r'"kind"\s*:', text)))
    if suffix == ".json" or (_looks_like_yaml(text) and not (format and suffix == ".md")):
        return False
    is_told = reading.keys() & {"headings", "read_as"}
    return bool(is_told or ((format or is_collection(text, path)) and not _letters_match(text)))


def _parse_classic(text: str, name: str, folder: Path) -> Node:
    from cluepress.kinds.acrostic.classic_text import parse_classic

    return parse_classic(text, name, folder)


def _letters_match(text: str) -> bool:
    try:
        spec = _parse_classic(text, "", Path()).plain()
    except CluepressError:
        return False
    answers = "".join(answer["answer"] for answer in spec["answers"])
    return Counter(fold(spec["quote"])) == Counter(fold(answers))


def parse_spec(data: bytes, name: str, folder: Path, report: Report) -> Node:
    """Parse a spec from the bytes of YAML, JSON, classic text, or another program's file."""
    suffix = Path(name).suffix.lower()
    if suffix in EXCHANGE or (suffix not in YAML[:2] and _is_exchange_file(data)):
        from cluepress.kinds.acrostic.exchange.exchange import import_acrostic

        return Node.of(import_acrostic(data, name, report), Place(name, folder=folder))
    text = decode(data, name, report)
    if suffix in YAML or _looks_like_yaml(text):
        return parse_yaml(text, name, folder, report, KNOWN_KEYS)
    return _parse_classic(text, name, folder)


def _is_exchange_file(data: bytes) -> bool:
    if data.startswith(ZIP):
        return b"[Content_Types].xml" not in data  # Word and Excel files are zips too.
    head = data[:4096].replace(b"\0", b"")
    is_xml = re.match(rb"\W{0,8}<(\?xml|!--|puzzle|crossword-compiler)", head)
    is_json = re.match(rb"\W{0,8}(ipuz\()?\{", head)
    return bool(is_xml or (is_json and re.search(rb'"https?:\\?/\\?/ipuz\.org', data)))


def _looks_like_yaml(text: str) -> bool:
    first = _FIRST_KEY.match(text[:10_000])
    kind_line = rf"(?im)^[^\w\n]*kind\W+({'|'.join(kind_names())}|word.grid|book)\W*$"
    return bool(
        re.search(kind_line, text[:10_000])
        or (first and (first[2] or key_name(first[1]) in KNOWN_KEYS))
    )
