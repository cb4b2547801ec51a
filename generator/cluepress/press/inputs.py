"""Finding spec files, and telling what language each is in."""

import re
from pathlib import Path

from cluepress.base.diagnostics import CluepressError, Place, Report, fault, some
from cluepress.base.reading import decode, natural_order, read_bytes
from cluepress.kinds import BY_NAME, KINDS
from cluepress.source.classic import parse_classic
from cluepress.source.node import Node, key_name
from cluepress.source.yaml_tree import parse_yaml

_YAML = (".yaml", ".yml", ".json")
_FOREIGN = (".apz", ".jpz", ".ipuz")
_TABLES = (".csv", ".tsv")
_KIND_LINE = re.compile(rf"(?im)^\W*kind\W+({'|'.join(BY_NAME)}|word.grid|book)\W*$")
_FIRST_KEY = re.compile(r"(?:[ \t]*(?:#.*|---.*)?\n)*[ \t]*(?:([\w -]{1,20}):\s|(\{))")
_FILE_KEYS = r"layout|extends|dictionary|clues|from"


def read_spec(path: Path, report: Report) -> Node:
    report.inputs.add(path)
    if path.suffix.lower() in _TABLES:
        return Node.of(
            {"kind": "acrostic", "from": path.name}, Place(str(path), folder=path.parent)
        )
    return parse_spec(read_bytes(path), str(path), path.parent, report)


def parse_spec(data: bytes, name: str, folder: Path, report: Report) -> Node:
    """A spec from YAML, JSON, classic text, or another program's file."""
    suffix = Path(name).suffix.lower()
    if suffix in _FOREIGN or (suffix not in _YAML[:2] and _is_foreign(data)):
        from cluepress.formats.exchange import read_foreign

        return Node.of(read_foreign(data, name, report), Place(name, folder=folder))
    text = decode(data, name, report)
    if suffix in _YAML or _looks_like_yaml(text):
        return parse_yaml(text, name, folder, report)
    return parse_classic(text, name, folder)


def _is_foreign(data: bytes) -> bool:
    if data.startswith(b"PK\x03\x04"):
        return b"[Content_Types].xml" not in data  # Word and Excel files are zips too
    head = data[:4096].replace(b"\0", b"")
    is_xml = re.match(rb"\W{0,8}<(\?xml|!--|puzzle|crossword-compiler)", head)
    is_json = re.match(rb"\W{0,8}(ipuz\()?\{", head)
    return bool(is_xml or (is_json and re.search(rb'"https?:\\?/\\?/ipuz\.org', data)))


def _looks_like_yaml(text: str) -> bool:
    first = _FIRST_KEY.match(text[:10_000])
    keys = {"puzzles", *(name for kind in KINDS for name in kind.spec.key_names())}
    return bool(
        _KIND_LINE.search(text[:10_000]) or (first and (first[2] or key_name(first[1]) in keys))
    )


def specs_in(folder: Path, report: Report) -> list[Path]:
    """A folder's specs in natural order, without the layouts and lists that they refer to."""
    report.inputs.add(folder)
    files = [
        path
        for path in sorted(folder.glob("*"), key=natural_order)
        if path.suffix.lower() in (*_YAML, *_FOREIGN, ".txt") and path.is_file()
    ]
    specs = without_accessories(files, report)
    if not specs:
        hint = "Put .yaml or .txt specs in it. `cluepress new acrostic` writes a starter."
        raise fault(f"The folder {folder} holds no specs.", hint)
    return specs


def without_accessories(files: list[Path], report: Report) -> list[Path]:
    files = [path for path in files if not path.name.startswith((".", "~$"))]
    texts = {path: _peek(path) for path in files if path.suffix.lower() in _YAML}
    named = re.findall(
        rf"(?i)\b(?:{_FILE_KEYS})\W*: *[\"']?([^\n\"',}}#]+)", "\n".join(texts.values())
    )
    referred = {Path(name.strip()).name for name in named}
    accessories = [
        path
        for path in files
        if path.name in referred
        or path.name.endswith(".schema.json")
        or re.search(r"(?im)^extends *:", texts.get(path, ""))
    ]
    if passed := [path.name for path in accessories if not path.name.endswith(".schema.json")]:
        report.note(
            Place(str(accessories[0].parent)),
            f"Taken as layouts or lists, not specs: {some(passed)}.",
        )
    return [path for path in files if path not in accessories]


def _peek(path: Path) -> str:
    try:
        return decode(read_bytes(path), str(path), Report())
    except CluepressError:
        return ""  # it is reported when the file is read as a spec
