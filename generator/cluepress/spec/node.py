"""Define the tree of text values, each with its file and line, that a spec is read into."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from cluepress.core.diagnostics import Place


@lru_cache(maxsize=512)
def key_name(key: str) -> str:
    """Return a key as the models spell it: `Min-Length` gives `min_length`."""
    return re.sub(r"[\s-]+", "_", key.strip().lower())


@dataclass(frozen=True, slots=True)
class Node:
    """A node is text, a list or a mapping. Numbers stay text until a model says what they are.

    A mapping's value has the place of its key, which is where a person looks.
    """

    value: str | list[Node] | dict[str, Node]
    place: Place
    is_shared_default: bool = False  # A book's `defaults` gave it to every kind that takes it.
    is_from_book: bool = field(default=False, compare=False)  # Any default or `rising` gave it.

    @staticmethod
    def of(data: object, place: Place) -> Node:
        """Wrap plain data in nodes that all have the same place."""
        if isinstance(data, Node):
            return data
        if isinstance(data, Mapping):
            return Node({str(key): Node.of(value, place) for key, value in data.items()}, place)
        if isinstance(data, list | tuple):
            return Node([Node.of(item, place) for item in data], place)
        return Node("" if data is None else str(data), place)

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def fields(self) -> dict[str, Node]:
        """Return a mapping's entries under their normalised keys, leaving out empty ones."""
        if not isinstance(self.value, dict):
            return {}
        return {key_name(key): node for key, node in self.value.items() if node.value != ""}

    def without(self, name: str) -> Node:
        assert isinstance(self.value, dict)
        return Node({k: v for k, v in self.value.items() if key_name(k) != name}, self.place)

    def find(self, *path: str | int) -> Node:
        """Return the node at `path`, or the deepest one along it that exists."""
        node = self
        for step in path:
            if isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
            elif isinstance(node.value, dict):
                named = {key_name(key): child for key, child in node.value.items()}
                node = named.get(key_name(str(step)), node)
        return node

    def at(self, *path: str | int) -> Place:
        return self.find(*path).place

    def steps_to(self, where: tuple[str, int | None, int | None]) -> tuple[str | int, ...] | None:
        """Return the path, for `find`, of the node that was typed at this file, line and column."""
        children: list[tuple[str | int, Node]] = [*self.fields().items()]
        if isinstance(self.value, list):
            children = [*enumerate(self.value)]
        for step, child in children:
            if (rest := child.steps_to(where)) is not None:
                return (step, *rest)
        return () if self.place[:3] == where else None

    def texts(self) -> Iterator[tuple[str, Place]]:
        """Yield every key and text value below this node, with its place."""
        if isinstance(self.value, str):
            yield self.value, self.place
        elif isinstance(self.value, list):
            for node in self.value:
                yield from node.texts()
        else:
            for key, node in self.value.items():
                yield key, node.place
                yield from node.texts()
