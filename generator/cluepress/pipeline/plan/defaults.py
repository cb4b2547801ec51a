"""A book's `defaults` reach its puzzles here. One for a single kind is named `KIND.KEY`."""

from collections.abc import Collection
from dataclasses import replace

from cluepress.core.diagnostics import Report
from cluepress.core.wording import suggest
from cluepress.kinds.base import AnyKind
from cluepress.kinds.registry import all_kinds, kind_named, kind_names
from cluepress.spec.model import Role
from cluepress.spec.node import Node

Fields = dict[str, Node]


def read_defaults(node: Node, report: Report) -> Fields:
    """Return the defaults as one flat mapping, and report those that no puzzle could take."""
    defaults = {}
    for name, value in node.fields().items():
        if kind := kind_named(name):
            keys = [key for key in kind.spec.key_names() if key != "kind"]
            if not isinstance(value.value, dict):
                hint = f"Write them as `{kind.name}: {{difficulty: easy}}`."
                report.error(value.place, f"`{kind.name}` takes keys with values.", hint)
            for key, inner in value.fields().items():
                if key in keys:
                    defaults[f"{kind.name}.{key}"] = inner
                else:
                    message = f"`{key}` is not a key that `{kind.name}` takes."
                    report.error(inner.place, message, suggest(key, keys))
        elif any(name in kind.spec.key_names() for kind in all_kinds()):
            defaults[name] = value
        else:
            known = {*kind_names(), *(key for k in all_kinds() for key in k.spec.key_names())}
            message = f"`{name}` is not a key that any puzzle takes."
            report.error(value.place, message, suggest(name, sorted(known)))
    return defaults


def overridden(outer: Fields, inner: Fields) -> Fields:
    """Merge the defaults of a book and one that it includes, whose own always win."""
    return {k: v for k, v in outer.items() if k.rpartition(".")[2] not in inner} | inner


def defaults_for(kind: AnyKind, defaults: Fields) -> Fields:
    """Return the defaults as one kind sees them, with its own in place of the shared ones."""
    prefix, unshared = f"{kind.name}.", kind.spec.keys_with(Role.NOT_SHARED)
    shared = {
        k: replace(v, is_shared_default=True)
        for k, v in defaults.items()
        if "." not in k and k not in unshared
    }
    return shared | {k.removeprefix(prefix): v for k, v in defaults.items() if k.startswith(prefix)}


def with_defaults(kind: AnyKind, node: Node, defaults: Fields, kinds: Collection[AnyKind]) -> Node:
    """Return a puzzle's keys with the defaults that apply. `kinds` are all those in its book."""
    own, given, offered = node.without("kind").value, node.fields(), defaults_for(kind, defaults)
    assert isinstance(own, dict)
    taken = {*kind.spec.key_names()} - {"kind", *given, *kind.spec.unused_defaults(given, offered)}

    def is_for_another_kind(name: str, value: Node) -> bool:
        """Return true of `size: 15x15`, say, which suits a word search and not a word grid."""
        rivals = [k for k in kinds if k is not kind and name in k.spec.key_names()]
        is_shared = f"{kind.name}.{name}" not in defaults
        suits_rival = is_shared and any(k.spec.accepts(name, value.plain()) for k in rivals)
        return suits_rival and not kind.spec.accepts(name, value.plain())

    inherited = {k: v for k, v in offered.items() if k in taken and not is_for_another_kind(k, v)}
    inherited = {k: replace(v, is_from_book=True) for k, v in inherited.items()}
    return Node(own | inherited, node.place)
