"""Work out which bundled topics a user's `topic` means, and which of their texts are about it."""

import hashlib
import re
from functools import cache
from typing import NamedTuple

import yaml

from cluepress.core.resources import DATA
from cluepress.core.wording import nearest

_EVERY_TOPIC = ("any", "all", "mixed")
_SMALL_WORDS = frozenset("a an and at for in of on the to".split())
LISTING_TOPICS = "`cluepress topics` lists them."


class Topic(NamedTuple):
    """This is one or more whole bundled topics, a listed part of them, or the user's own words."""

    files: tuple[str, ...]  # These are the bundled topics that may hold something on it.
    names: tuple[str, ...] = ()
    is_whole: bool = True
    home: str = ""  # data/topics.yaml explains these four. `home` is its `topic`.
    cues: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    list_titles: tuple[str, ...] = ()

    def has_passage(self, file: str, subject: str, text: str) -> bool:
        """Return whether a passage from one of `files` is about this, and not just mentions it."""
        if not self.cues:
            return self._heads(subject)
        both = f"{subject}. {text}"
        has_cue = _any_of(self.cues).search(both if file == self.home else subject)
        return bool(has_cue) and not (self.without and _any_of(self.without).search(both))

    def has_list(self, title: str) -> bool:
        return title.startswith(self.list_titles) if self.cues else self._heads(title)

    def _heads(self, heading: str) -> bool:
        """Only a heading counts for the user's own words: in a text, most are said in passing."""
        if self.is_whole:
            return True
        patterns = _patterns(self.names[0])
        return bool(patterns) and all(pattern.search(heading) for pattern in patterns)


@cache
def topic_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (DATA / "passages").glob("*.tsv")))


@cache
def find_topic(typed: str) -> Topic:
    """Return what a name such as `The Sea`, `xmas`, `quilting` or `Ohio` means."""
    key = _key(typed)
    for name in topic_names():
        if _key(name) == key:
            return Topic((name,))
    if key in _EVERY_TOPIC:
        return Topic(topic_names())
    return _other_names().get(key) or Topic(topic_names(), (typed,), is_whole=False)


def did_you_mean(typed: str) -> str:
    """Return a question that offers the topic which a slip of the keys was meant for, or ""."""
    is_known = _key(typed) in _other_names() or find_topic(typed).is_whole
    known = [*topic_names(), *(n for topic in _other_names().values() for n in topic.names)]
    meant = None if is_known else nearest(typed, known)
    return f"Did you mean `{meant}`? " if meant else ""


def shuffled_place(name: str, seed: int) -> bytes:
    """Return a key to shuffle by, with which a new item leaves the others in sequence."""
    return hashlib.sha256(f"{seed} {name}".encode()).digest()


def _singular(word: str) -> str:
    return re.sub(r"(?:(?<=ch|sh|.x|.o)es|(?<=.[^s])s)$", "", re.sub(r"(?<=..)ies$", "y", word))


def _words(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", re.sub(r"['’.]", "", text.lower()))
    return [word for word in words if word not in _SMALL_WORDS]


def _key(name: str) -> str:
    """Return the same text for each way of typing a name, such as `Cars & Trains`."""
    return " ".join(re.sub("ie$", "y", _singular(word)) for word in _words(name))


@cache
def _other_names() -> dict[str, Topic]:
    table = yaml.safe_load((DATA / "topics.yaml").read_text(encoding="utf-8"))

    def split(text: str, by: str = ", ") -> tuple[str, ...]:
        return tuple(text.split(by)) if text else ()

    topics = [Topic((name,), split(names)) for name, names in table["synonyms"].items()]
    topics += [Topic(tuple(whole), split(names)) for names, whole in table["groups"].items()]
    for names, keys in table["subtopics"].items():
        cues, without = split(keys.get("cues", names)), split(keys.get("without", ""))
        home = keys.get("topic", "")
        files = split(home) + split(keys.get("also", ""))
        titles = split(keys.get("lists", ""), "; ")
        topics.append(Topic(files, split(names), False, home, cues, without, titles))
    return {_key(name): topic for topic in topics for name in topic.names}


@cache
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    """Return a pattern that finds any of these words, perhaps with a usual ending."""
    forms = "|".join(words)
    return re.compile(rf"\b(?:{forms})(?:e?s|ing|ed|ers?)?\b", re.IGNORECASE)


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    """Return a pattern for each main word of a name, which finds its singular and its plural."""
    return [_any_of((w, _singular(w), re.sub("y$", "ies", w))) for w in _words(name) if w[1:]]
