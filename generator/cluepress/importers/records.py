"""Turn a JSON or YAML list into a table."""

import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from cluepress.core.diagnostics import Place, Report, fault
from cluepress.core.reading import tidy
from cluepress.importers.table import Row, Table, table_of
from cluepress.spec.node import key_name
from cluepress.spec.yaml.tree import parse_yaml

_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
_SPACE = re.compile(r"\s*")
_MOST_KEYS = 100


def read_records(
    text: str, path: Path, format: str, headings: Collection[str], report: Report, most: int | None
) -> Table:
    """Return a row for each item. The items' keys, if they have any, are the headings."""
    if format == "json":
        values = _json_values(text, path)
    else:
        subreport = Report()
        values = [parse_yaml(text, str(path), path.parent, subreport).plain()]
        subreport.raise_errors()
        report.absorb(subreport)
    items = [item for value in values for item in _items(value, headings, len(values) > 1)][:most]
    keys = list(dict.fromkeys(key for item in items for key in item))
    if len(keys) > _MOST_KEYS:
        message = f"The items have over {_MOST_KEYS} different keys."
        raise fault(message, "Give each item the same few keys.", Place(str(path)))
    rows, position, line = [], 0, 1
    for number, item in enumerate(items, 1):
        cells = [_cell(item.get(key)) for key in keys]
        # The JSON parser tells no lines, so an item is found by the start of its longest text.
        start = re.search(r"[A-Za-z ,.]{1,40}", max(cells, key=len, default=""))
        found = text.find(start[0], position, position + 20_000) if start else -1
        line += text.count("\n", position, max(found, position))
        position = max(found + 1, position)
        rows.append(Row(number, Place(str(path), line, None, "", path.parent), cells))
    names = ["" if isinstance(key, int) else _heading(key) for key in keys]
    if any(names):
        return Table(Row(0, Place(str(path)), names), rows)
    return table_of(rows, headings if len(keys) > 1 else ())


def _items(value: Any, headings: Collection[str], is_record: bool) -> Iterator[dict[Any, Any]]:
    """Yield each item as a mapping. A cell with no name has its position as its key."""
    if isinstance(value, list):
        # `- otter: Playful swimmer` is a word and its clue, unless its key is a heading.
        maps = [item for item in value if isinstance(item, dict)]
        names = {key_name(key) for item in maps for key in item}
        are_pairs = all(len(item) == 1 for item in maps) and not names <= {*headings}
        are_pairs = are_pairs and (len(names) > 1 or len(maps) == 1)
        for item in value:
            if isinstance(item, dict) and not are_pairs:
                yield item
            else:
                pair = next(iter(item.items())) if isinstance(item, dict) else [item]
                yield dict(enumerate(item if isinstance(item, list) else pair))
    elif not isinstance(value, dict):
        yield {0: value}
    elif is_record:
        yield value
    else:
        yield from _items_under_keys(value, headings)


def _items_under_keys(data: dict[str, Any], headings: Collection[str]) -> Iterator[dict[Any, Any]]:
    lists = {key: value for key, value in data.items() if isinstance(value, list) and value}
    known = [key for key, value in data.items() if key_name(key) in headings and key not in lists]
    records = {key: value for key, value in lists.items() if isinstance(value[0], dict)}
    if not records and len(known) > max(len(lists), len(data) // 10, len(data) > 2):
        yield data
    elif lists and (records or len(lists) * 3 >= len(data)):
        for key, value in (records or lists).items():
            group = {"group": key} if len(lists) > 1 and not records else {}
            yield from (item | group for item in _items(value, headings, False))
    else:
        for key, value in data.items():
            yield {0: key} | (value if isinstance(value, dict) else {1: value})


def _json_values(text: str, path: Path) -> list[Any]:
    values, position = [], 0
    hint = "Check the commas, quotes and brackets on this line and the one before."
    try:
        while (space := _SPACE.match(text, position)) and space.end() < len(text):
            value, position = _DECODER.raw_decode(text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        place = Place(str(path), error.lineno, error.colno, text.split("\n")[error.lineno - 1])
        raise fault(f"This is not valid JSON: {error.msg}.", hint, place) from None
    except RecursionError:
        raise fault("Nesting is over the limit.", hint, Place(str(path))) from None
    return values


def _heading(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _cell(key))


def _cell(value: Any, depth: int = 0) -> str:
    if isinstance(value, list | dict):
        inner = value if isinstance(value, list) else [value.get("name")]
        return "\n".join(_cell(item, depth + 1) for item in inner) if depth < 2 else ""
    return "" if value is None else tidy(str(value)).strip()
