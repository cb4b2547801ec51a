"""A page's phrases come from its class, then `translated/CODE.yaml` beside it, then the layout."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

from cluepress.core.diagnostics import Report
from cluepress.core.wording import suggest
from cluepress.page.phrases import Phrases
from cluepress.spec.node import Node, key_name
from cluepress.spec.validate import validate
from cluepress.spec.yaml.tree import parse_yaml

# This yields each kind's name with its phrases, and first "" with those that all kinds share.
Owners = Callable[[], Iterable[tuple[str, type[Phrases]]]]


@cache
def translated(phrases: type[Phrases], code: str) -> dict[str, str]:
    """Return the bundled translations, which are none for most languages."""
    found: dict[str, str] = {}
    parts = (part for part in reversed(phrases.__mro__) if issubclass(part, Phrases))
    for folder in dict.fromkeys(Path(inspect.getfile(part)).parent for part in parts):
        if (path := folder / "translated" / f"{code}.yaml").exists():
            found |= parse_yaml(path.read_text("utf-8"), str(path), folder, Report()).plain()
    return found


def check_phrases(node: Node, owners: Owners, report: Report) -> dict[str, str]:
    """Return the valid phrases of a layout. A name such as `wordgrid.letters` is for one kind."""
    valid = {}
    assert isinstance(node.value, dict)
    for typed, text in node.value.items():
        scope, _, name = key_name(typed).rpartition(".")
        classes = (cls for owner, cls in owners() if scope in ("", key_name(owner)))
        if cls := next((cls for cls in classes if name in cls.model_fields), None):
            errors = report.errors
            kept = text if text.value else Node(" ", text.place)
            validate(cls, Node({name: kept}, node.place), report)
            if report.errors == errors:
                valid[key_name(typed)] = str(text.value)
        else:
            known = dict.fromkeys(name for _, cls in owners() for name in cls.key_names())
            message = f"`{typed[:60]}` is not a key that is known here."
            report.error(text.place, message, suggest(name, known))
    return valid


def phrases_for(owner: str, cls: type[Phrases], code: str, own: Mapping[str, str]) -> Phrases:
    """Return one kind's phrases in a language, with those that the user replaced."""
    scoped = {name: f"{key_name(owner)}.{name}" for name in cls.model_fields}
    # Two kinds may give one name to phrases with different blanks to fill.
    chosen = {name: own[name] for name in scoped if name in own and cls.can_fill(name, own[name])}
    chosen |= {name: own[full] for name, full in scoped.items() if full in own}
    return cls.model_validate(translated(cls, code) | chosen)
