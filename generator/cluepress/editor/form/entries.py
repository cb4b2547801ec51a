"""Give a form of its own to each entry of a book's `puzzles`, where its mistakes can be mended."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any

from cluepress.book.spec import BookSpec, SectionSpec
from cluepress.core.diagnostics import NOWHERE, CluepressError, fault
from cluepress.core.reading import tidy
from cluepress.editor.form import topics
from cluepress.editor.form.fields import Field, sections_of
from cluepress.editor.form.values import fields_of, shown_value, typed_value, value_at, with_value
from cluepress.kinds.base import AnyKind
from cluepress.kinds.listed.editing import without_stale_heading
from cluepress.kinds.workbench import Action, Choice, Json, not_offered
from cluepress.pipeline.plan.expand import kind_in
from cluepress.pipeline.plan.mix import mixed_kinds
from cluepress.pipeline.yaml import patch as yaml_patch
from cluepress.spec.editing import Data, value_of, with_key, without_keys
from cluepress.spec.model import Model, Role
from cluepress.spec.node import Node, key_name

# These are an entry's index in `puzzles`, and so on for a book within a book. () is the whole spec.
Indices = tuple[int, ...]

FILE = Field(("file",), "File", "Its name, from the book’s folder.", "line")


class Entry:
    """An entry is the whole spec, or a puzzle, section, table or file that a book lists."""

    def __init__(self, spec: Any, indices: Indices = ()) -> None:
        self.spec, self.indices = spec, indices
        self.written, self._defaults = spec, dict[str, Node]()
        for index in indices:
            listed = value_of(self.written, "puzzles") if isinstance(self.written, dict) else None
            if not isinstance(listed, list) or index not in range(len(listed)):
                raise stale()
            self._defaults |= Node.of(value_of(self.written, "defaults"), NOWHERE).fields()
            self.written = listed[index]
        self.is_file = bool(indices) and isinstance(self.written, str)
        self.data: Data = self.written if isinstance(self.written, dict) else {}
        if self.is_file:
            self.data = {FILE.path[0]: self.written}

    @cached_property
    def kinds(self) -> list[AnyKind] | None:
        """These are the kinds of its puzzles, with none for a book, or None if that is unknown."""
        node = Node.of(self.written, NOWHERE)
        try:
            if "mix" in node.fields():
                return list(dict.fromkeys(mixed_kinds(node)))
            return list(filter(None, [kind_in(node, self._defaults)]))
        except CluepressError:
            return None

    @cached_property
    def models(self) -> list[type[Model]]:
        if self.indices and "section" in Node.of(self.written, NOWHERE).fields():
            return [SectionSpec]
        return [] if self.kinds is None else [kind.spec for kind in self.kinds] or [BookSpec]

    @cached_property
    def all_fields(self) -> Mapping[str, Field]:
        if self.is_file:
            return {FILE.path[0]: FILE}
        found: dict[str, Field] = {}
        for model in self.models:
            found |= {n: f for n, f in fields_of(model, self.data).items() if n not in found}
        return found

    @cached_property
    def fields(self) -> Mapping[str, Field]:
        """These are its boxes by name, less those whose values no control can show."""
        return {name: f for name, f in self.all_fields.items() if self.value(f) is not None}

    @cached_property
    def groups(self) -> Mapping[str, str]:
        """These are the titles of the keys that have several boxes, such as `letters`."""
        sections = (section for model in self.models for section in sections_of(model))
        return {s.fields[0].path[0]: s.title for s in sections if s.fields and s.fields[0].path[1:]}

    def value(self, field: Field) -> str | None:
        return shown_value(field, value_at(self.data, field.path))

    def as_listed(self, data: Data) -> Any:
        """Return what the book lists for this entry when its boxes hold `data`."""
        return value_of(data, FILE.path[0]) if self.is_file else data

    def spec_with(self, written: Any) -> Data:
        """Return the whole spec's data with this entry replaced."""
        if not self.indices:
            return dict(written)
        book = Entry(self.spec, self.indices[:-1])
        listed = list(value_of(book.data, "puzzles"))
        listed[self.indices[-1]] = written
        return book.spec_with(with_key(book.data, "puzzles", listed))


class KindInMix(Entry):
    """This is one kind of a `mix`. It shows the shared keys, and writes under the kind's name."""

    def __init__(self, mix: Entry, kind: AnyKind) -> None:
        super().__init__(mix.spec, mix.indices)
        self._mix, self._kind, self.kinds = mix.data, kind, [kind]
        own = own_keys(mix.data, kind)
        shared = {k: v for k, v in mix.data.items() if key_name(k) in kind.spec.key_names()}
        self._shared = without_keys(shared, "count")
        if kind.spec.keys_with(Role.LIST) and "words" not in kind.spec.keys_with(Role.LIST):
            self._shared = without_keys(self._shared, "words")  # Its `words` is no list.
        self.data = without_keys(self._shared, *map(key_name, own)) | own

    @cached_property
    def fields(self) -> Mapping[str, Field]:
        return {name: field for name, field in super().fields.items() if name != "count"}

    def as_listed(self, data: Data) -> Any:
        emptied = {key: "" for key in self._shared if not value_of(data, key_name(key))}
        own = {k: v for k, v in data.items() if v and v != value_of(self._shared, key_name(k))}
        if own := own | emptied:
            return with_own_keys(self._mix, self._kind, own)
        return without_keys(self._mix, key_name(self._kind.name))


def is_mix(entry: Any) -> bool:
    """Return whether an entry is a `mix` that has its keys in the book, and not in a table."""
    return isinstance(entry, dict) and bool(value_of(entry, "mix")) and not value_of(entry, "from")


def own_keys(mix: Data, kind: AnyKind) -> Data:
    """Return the keys that a `mix` has under a kind's name."""
    own = value_of(mix, key_name(kind.name))
    return own if isinstance(own, dict) else {}


def with_own_keys(mix: Data, kind: AnyKind, own: Data) -> Data:
    name = key_name(kind.name)
    return with_key(mix, name, own) if own_keys(mix, kind) else mix | {kind.name: own}


def entry_at(spec: Any, indices: Indices, kind_name: str = "") -> Entry:
    """Return an entry, or only its part for the named kind if that can be changed alone."""
    entry = Entry(spec, indices)
    kind = next((kind for kind in entry.kinds or () if kind.name == kind_name), None)
    return KindInMix(entry, kind) if kind and is_mix(entry.data) else entry


def stale() -> CluepressError:
    return fault("The book has changed since that was shown.", "Try it again.")


def left_empty() -> CluepressError:
    return fault("This cannot be left empty.", "Type something in its place.")


def shown(text: str, indices: Indices, wanted: Collection[str], kind: str = "") -> Json:
    """Return the boxes that an entry has filled in, and those `wanted`, or else its usual ones.

    A chosen puzzle, which has a `kind`, always has its usual ones.
    """
    entry = entry_at(yaml_patch.read(text).root.data, indices, kind)
    usual = [f.path[0] for model in entry.models[:1] for f in sections_of(model)[0].fields]
    wanted = [*wanted, *usual] if kind or not wanted else wanted
    fields = {n: f for n, f in entry.fields.items() if n in wanted or value_at(entry.data, f.path)}
    # A file is chosen, and pasted puzzles reviewed, only in the main form and under Add puzzles.
    plain = {
        name: replace(field, suffixes=[], reads="words" if field.control == "pairs" else "")
        for name, field in fields.items()
    }
    return {
        "fields": [
            asdict(f) | {"name": n, "value": entry.value(fields[n])} for n, f in plain.items()
        ]
    }


def changed(
    text: str, indices: Indices, name: str, typed: str, kind: str = "", chosen: Data | None = None
) -> Json:
    """Set one of an entry's boxes, and return the new text, or else a question to ask first.

    `chosen` has the entry's keys from the answer to that question.
    """
    spans = yaml_patch.read(text)
    entry, typed = entry_at(spans.root.data, indices, kind), tidy(typed).strip()
    if (field := entry.fields.get(name)) is None:
        raise not_offered()
    if not typed and (entry.is_file or name == "section"):
        raise left_empty()
    written: Data = {FILE.path[0]: typed}
    if not entry.is_file:
        model = next(model for model in entry.models if name in fields_of(model, entry.data))
        value = typed_value(field, model, typed, value_at(entry.data, field.path), ())
        written = with_value(entry.data, field.path, value)
        written = without_stale_heading(written) if name == "words" else written
    if (
        chosen is None
        and entry.kinds
        and (gone := topics.in_the_way(entry.kinds[0], name, entry.data, written))
    ):
        ways = [(topics.replacing(written), without_keys(written, *gone)), (topics.KEEP, written)]
        choices = [_offer(entry, label, note, keys) for (label, note), keys in ways]
        return {"text": text, "message": topics.QUESTION, "choices": choices}
    data = keeping_kind(entry, entry.as_listed(written) if chosen is None else chosen)
    return {
        "text": yaml_patch.patched(spans, data),
        "value": entry_at(data, indices, kind).value(field),
        "message": "",
    }


def _offer(entry: Entry, label: str, note: str, keys: Data) -> Json:
    details = {"entry": entry.indices, "keys": entry.as_listed(keys)}
    action = Action(name="set_entry", details=details)
    return Choice(label=label, lines=[note], action=action).model_dump()


def keeping_kind(entry: Entry, written: Any) -> Data:
    """Return the spec with a changed entry, naming its kind if the key that told it has gone."""
    data = entry.spec_with(written)
    if entry.kinds and Entry(data, entry.indices).kinds != entry.kinds and "mix" not in written:
        return entry.spec_with({"kind": entry.kinds[0].name} | written)
    return data
