"""An entry with `mix` stands for puzzles of several kinds, which take turns and share its keys."""

from collections.abc import Sequence
from itertools import cycle, islice

from cluepress.core import limits
from cluepress.core.diagnostics import Remedy, Report, fault
from cluepress.core.wording import some, suggest
from cluepress.kinds.base import AnyKind
from cluepress.kinds.registry import kind_named, kind_names
from cluepress.pipeline.plan.defaults import read_defaults, with_defaults
from cluepress.spec.model import Model, Role, Words, setting
from cluepress.spec.node import Node, key_name
from cluepress.spec.validate import validate


class MixSpec(Model):
    """Puzzles of several kinds in turn. Its other keys reach every kind that takes them."""

    mix: Words = setting("The kinds of puzzle.", ...)
    count: int = setting(
        "How many puzzles in all. Left out: one of each.", ge=1, le=limits.BOOK_PUZZLES
    )


def mixed_kinds(node: Node) -> list[AnyKind]:
    """Return the kind of each puzzle that a `mix` entry asks for."""
    fields, subreport = node.fields(), Report()
    own = {name: fields[name] for name in MixSpec.key_names() if name in fields}
    checked = validate(MixSpec, Node(own, node.place), subreport, own)
    subreport.raise_errors()
    assert checked
    if "kind" in fields or not checked[0].mix:
        hint = "Write it as `mix: [word-search, crisscross]`, with no `kind`."
        raise fault("`mix` takes a list of kinds, in place of `kind`.", hint, node.at("mix"))
    kinds = []
    for index, name in enumerate(checked[0].mix):
        if (kind := kind_named(name)) is None:
            hint = suggest(name, kind_names())
            raise fault(f"There is no kind `{name[:40]}`.", hint, node.at("mix", index))
        kinds.append(kind)
    return list(islice(cycle(kinds), checked[0].count or len(kinds)))


def warn_of_missing_kinds(node: Node, kinds: Sequence[AnyKind], report: Report) -> None:
    """Warn of a `count` that ends before each kind has had a turn. It may be meant for each."""
    turns, count = mixed_kinds(node.without("count")), len(kinds)
    if missing := [kind.title().lower() for kind in dict.fromkeys(turns) if kind not in kinds]:
        report.warn(
            node.at("count"),
            f"`count` is for all the kinds together, so {count} leaves these out: {some(missing)}.",
            Remedy(f"Make {count} of each kind", {"count": str(count * len(turns))}),
        )


def keys_by_kind(node: Node, kinds: Sequence[AnyKind]) -> dict[AnyKind, Node]:
    """Share out the keys of a `mix` entry, as a book's `defaults` are, among its kinds."""
    subreport, blank = Report(), Node({}, node.place)
    shared = read_defaults(node.without("mix").without("count"), subreport)
    subreport.raise_errors()
    nodes = {}
    for kind in dict.fromkeys(kinds):
        # These keys are the entry's own, so even those that a book does not share reach the kind.
        unshared = kind.spec.keys_with(Role.NOT_SHARED)
        keys = {f"{kind.name}.{name}": shared[name] for name in unshared if name in shared} | shared
        if "words" in keys and "words" not in kind.spec.keys_with(Role.LIST):
            words = without_clues(keys.pop("words"))
            hidden = (
                n
                for n in kind.spec.keys_with(Role.TELLING)
                if n in kind.spec.keys_with(Role.SINGLE_WORDS)
            )
            keys = dict.fromkeys(hidden, words) | keys
        # A key that is left empty under the kind's name keeps the shared one from it.
        own = node.find(key_name(kind.name)).value if key_name(kind.name) in node.fields() else {}
        for name, value in own.items() if isinstance(own, dict) else ():
            if not value.value:
                keys.pop(key_name(name), None)
                keys.pop(f"{kind.name}.{key_name(name)}", None)
        taken = with_defaults(kind, blank, keys, kinds).fields()
        nodes[kind] = Node({k: keys.get(f"{kind.name}.{k}") or keys[k] for k in taken}, node.place)
    for name, value in shared.items():
        if not any(name in kind.spec.key_names() or "." in name for kind in nodes):
            subreport.error(value.place, f"No kind in this `mix` takes `{name}`.", "Remove it.")
    subreport.raise_errors()
    return nodes


def without_clues(words: Node) -> Node:
    """Return a list's words alone. A file's name is left as it is."""
    items = words.value
    if isinstance(items, dict) and "from" not in items:
        items = [Node(word, clue.place) for word, clue in items.items()]
    if not isinstance(items, list):
        return words

    def word_of(item: Node) -> Node:
        if not isinstance(item.value, dict) or "from" in item.value:
            return item
        if len(item.value) == 1 and "answer" not in item.value:  # `ANSWER: Reply` clues a word.
            return Node(next(iter(item.value)), item.place)
        return item.fields().get("answer") or Node("", item.place)

    return Node(list(map(word_of, items)), words.place)
