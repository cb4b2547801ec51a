"""The commented specs that `cluepress new` writes."""

import secrets
from pathlib import Path

from cluepress.base.diagnostics import Place, fault
from cluepress.base.reading import stamp
from cluepress.base.resources import DATA
from cluepress.base.writing import write_files
from cluepress.output.spec_text import to_json
from cluepress.page.phrases import Phrases
from cluepress.press.schema import spec_schema
from cluepress.source.yaml_hints import quoted

STARTERS = ("acrostic", "wordgrid", "book")
SCHEMA_FILE = ".cluepress.schema.json"


def fresh_seed() -> int:
    return 1 + secrets.randbelow(999_999)


def starter_text(kind: str) -> str:
    text = (DATA / "starters" / f"{kind}.yaml").read_text(encoding="utf-8")
    if kind == "layout":
        return text + "".join(f"  {name}: {quoted(phrase)}\n" for name, phrase in Phrases())
    return text.replace("seed: 0", f"seed: {fresh_seed()}")


def write_starter(kind: str, path: Path) -> None:
    """Write a starter, and beside it the schema that lets editors complete it offline."""
    if stamp(path) is not None:
        raise fault(
            "This file exists, so it was left alone.", "Choose another name.", Place(str(path))
        )
    text = f"# yaml-language-server: $schema=./{SCHEMA_FILE}\n{starter_text(kind)}"
    write_files({path.with_name(SCHEMA_FILE): to_json(spec_schema()).encode(), path: text.encode()})
