"""Check nodes against a model, and explain its errors in a user's words."""

import re
import typing
from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from cluepress.core.diagnostics import Diagnostic, Remedy, Report, fault
from cluepress.core.limits import FORMAT_VERSION
from cluepress.core.wording import nearest, suggest
from cluepress.spec.model import Model
from cluepress.spec.node import Node, key_name
from cluepress.spec.yaml.hints import quote_hint

M = TypeVar("M", bound=Model)

_WANTED = {
    "int": ("a whole number", "Write it in digits, such as 4."),
    "float": ("a number", "Write it in digits, such as 10.5."),
    "finite": ("a number", "Write it in digits, such as 10.5."),
    "bool": ("true or false", "Write `true` or `false`."),
    "list": ("a list", "Put each item on a line of its own, beginning with `- `."),
    "dict": ("keys with values", "Put each `key: value` on an indented line of its own."),
    "model": ("keys with values", "Put each `key: value` on an indented line of its own."),
}


def check_version(node: Node, newest: int = FORMAT_VERSION) -> None:
    """Refuse a spec of a later format. Call this first, since it may have unknown keys."""
    version = node.fields().get("version")
    number = version and re.match("[0-9]{1,9}", str(version.value))
    if version and number and int(number[0]) > newest:
        raise fault(
            f"This is format version {number[0]}, and this cluepress reads up to {newest}.",
            "Upgrade cluepress to open it.",
            version.place,
        )


def validate(
    model: type[M], node: Node, report: Report, essential: Collection[str] = ()
) -> tuple[M, Node] | None:
    """Report every fault, and return the model and node of the valid keys, for further checks.

    Return None if an `essential` key is at fault, since checks without it would mislead.
    """
    if not isinstance(node.value, dict):
        report.error(node.place, "Keys with values are expected here.", _WANTED["dict"][1])
        return None
    known = model.key_names()
    fields = node.fields()
    for typed, child in node.value.items():
        if key_name(typed) not in known:
            report.add(
                Diagnostic("error", *_unknown_key(typed, model), _key=(typed,)).at(child.place)
            )
            fields.pop(key_name(typed), None)
            if (meant := nearest(key_name(typed), known)) in essential and meant and child.value:
                fields.setdefault(meant, child)
    while True:
        tidied = Node(fields, node.place)
        try:
            return model.model_validate(tidied.plain()), tidied
        except ValidationError as error:
            faults = error.errors(include_url=False)
        for details in faults:
            place = tidied.at(*details["loc"])
            found = Diagnostic("error", *_explain(details, model, place.text), _key=details["loc"])
            remedies = details.get("ctx", {}).get("remedies", ())
            if details["type"] == "missing":
                key = str(details["loc"][-1])
                remedies = [Remedy(f"Fill in `{key}`", {key: ""})]
            report.add(found.offering(remedies).at(place))
        faulty = {str(details["loc"][0]) if details["loc"] else "" for details in faults}
        if not faulty <= fields.keys() or faulty & set(essential):
            return None
        fields = {name: child for name, child in fields.items() if name not in faulty}


def _unknown_key(name: str, model: type[Model]) -> tuple[str, str]:
    message = f"`{name[:60]}` is not a key that is known here."
    for parent, field in model.model_fields.items():
        if any(key_name(name) in inner.key_names() for inner in _models_in(field.annotation)):
            return message, f"It belongs inside `{parent}`, indented beneath it."
    if len(name.split()) > 2:
        return message, "If this line is part of the text above, indent it."
    return message, suggest(key_name(name), model.key_names())


def _models_in(annotation: Any) -> Iterator[type[Model]]:
    if typing.get_origin(annotation) is None and isinstance(annotation, type):
        if issubclass(annotation, Model):
            yield annotation
        return
    for argument in typing.get_args(annotation):
        yield from _models_in(argument)


def _explain(details: ErrorDetails, model: type[Model], line: str) -> tuple[str, str]:
    kind, value, context = details["type"], details["input"], details.get("ctx", {})
    names = [step for step in details["loc"] if isinstance(step, str) and step != "[key]"]
    name = names[-1] if names else "this"
    if kind == "explained":
        return context["message"], context["hint"]
    if kind == "extra_forbidden":
        for step in names[:-1]:
            model = next(_models_in(model.model_fields[step].annotation), model)
        return _unknown_key(name, model)
    if kind == "missing":
        return f"`{name}` is missing.", ""
    if kind == "string_type":
        found = "a list" if isinstance(value, list) else "keys with values"
        return f"`{name}` takes text, but YAML reads this as {found}.", quote_hint(line)
    shown = f"`{str(value)[:60]}`" if isinstance(value, str | int | float) else "this"
    if kind == "literal_error":
        choices = re.findall(r"[\w-]+", context["expected"].replace(" or ", " "))
        return f"`{name}` cannot be {shown}.", suggest(str(value), choices)
    if wanted := _WANTED.get(kind.split("_")[0]):
        return f"`{name}` takes {wanted[0]}, not {shown}.", wanted[1]
    if "ge" in context:
        return f"`{name}` cannot be {shown}.", f"The least it can be is {context['ge']:,g}."
    if "le" in context:
        return f"`{name}` is over the limit of {context['le']:,g}.", "Use a smaller number."
    return f"`{name}` cannot be {shown}.", f"{details['msg']}."
