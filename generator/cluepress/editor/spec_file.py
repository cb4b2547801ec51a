"""Turn a spec's file into the editor's text, and back."""

import codecs
import re
from pathlib import Path

from cluepress.core.diagnostics import Place, Report, fault
from cluepress.core.paths import exists, is_directory
from cluepress.core.reading import decode, read_bytes, within_limit
from cluepress.importers.from_file import TABLES, WORKBOOKS
from cluepress.pipeline.plan.inputs import EXCHANGE

_LINE_END = re.compile("\r\n|\r|\n")


class SpecFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        place = Place(str(path))
        if is_directory(path):
            raise fault("This is a folder.", "Name one file, such as puzzle.yaml.", place)
        if path.suffix.lower() in (*TABLES, *WORKBOOKS, *EXCHANGE):
            hint = f"Convert it first: cluepress build {path} -o {path.stem}.yaml"
            raise fault("The editor opens only YAML, JSON and text files.", hint, place)

    def read(self) -> bytes | None:
        return read_bytes(self.path) if exists(self.path) else None


def text_of(data: bytes | None, path: Path) -> str:
    """Return a spec's text, in which every line ends in \\n."""
    # `decode` also tidies spaces and accents, which a save should leave as they were typed.
    text = _as_utf8(data or b"")
    if text is None or text.startswith(("%PDF", "{\\rtf")):
        text = decode(data or b"", str(path), Report())
    return _LINE_END.sub("\n", text)


def _as_utf8(data: bytes) -> str | None:
    try:
        return None if b"\0" in data else data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return None


def encoded_like(text: str, before: bytes | None, path: Path) -> bytes:
    """Encode text as UTF-8, with the line ends and the byte order mark that the file had."""
    before = before or b""
    line_end = _LINE_END.search(before.replace(b"\0", b"").decode("latin-1"))
    mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
    data = mark + _LINE_END.sub(line_end.group() if line_end else "\n", text).encode()
    return within_limit(data, str(path))
