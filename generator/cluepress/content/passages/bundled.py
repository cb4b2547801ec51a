"""Load the bundled passages, each of which has a subject line for the initials to spell."""

from functools import cache
from typing import NamedTuple

from cluepress.content.topics import find_topic
from cluepress.core.resources import data_lines, with_curly_quotes


class BundledPassage(NamedTuple):
    topic: str
    subject: str
    text: str
    is_for_children: bool
    is_harsh: bool  # It touches on death, illness, war or drink, so `tone: gentle` skips it.


@cache
def passages_on(typed: str) -> tuple[BundledPassage, ...]:
    """Return the passages that are about a topic, by any of its names. There may be none."""
    topic = find_topic(typed)
    passages = (passage for name in topic.files for passage in _read(name))
    return tuple(p for p in passages if topic.has_passage(p.topic, p.subject, p.text))


@cache
def _read(topic: str) -> tuple[BundledPassage, ...]:
    rows = (with_curly_quotes(line).split("\t") for line in data_lines("passages", f"{topic}.tsv"))
    return tuple(
        BundledPassage(topic, subject, text, "children" in tags, "harsh" in tags)
        for subject, tags, text in rows
    )
