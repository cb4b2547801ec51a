"""Work out which pictures a `motif` or a topic means, and which would give a puzzle away.

A checked motif is `none`, or names of subjects and pictures with commas between them.
"""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from itertools import chain, zip_longest
from typing import Annotated, Any, NamedTuple

import yaml
from pydantic import AfterValidator, BeforeValidator, Field

from cluepress.content.pictures import picture_names
from cluepress.content.topics import find_topic, topic_names
from cluepress.core.resources import DATA
from cluepress.language.stems import stem, words_of
from cluepress.spec.model import OneLine, also_typed_as, invalid

NO_MOTIF = "none"
_BIBLE = "bible"
_SMALL_WORDS = frozenset("AND BEHIND DONE FACE IN OF ON SHOWING THE TILTED WITH WITHOUT".split())


class Subject(NamedTuple):
    colour: str
    accent: str
    ground: str  # The cover's pictures stand on this colour.
    pictures: tuple[str, ...]


@cache
def _table() -> dict[str, Any]:
    text = (DATA / "pictures" / "motifs.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(text))


@cache
def subjects() -> dict[str, Subject]:
    found = {}
    for name, (colours, pictures) in _table()["subjects"].items():
        colour, accent, ground = colours.split()
        found[name] = Subject(colour, accent, ground, tuple(pictures.split()))
    return found


def _hyphenated(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))


@cache
def motif_for_topic(typed: str) -> str:
    """Return the motif that suits a puzzle's topic, or "" if no picture does."""
    topic, name = find_topic(typed), _hyphenated(typed)
    if own := next((n for n in (name, *topic.names[:1]) if n in subjects()), None):
        return own
    if topic.is_whole:
        return "" if topic.files == topic_names() else ", ".join(topic.files)
    if topic.names[0] != typed or topic.cues:  # It is a listed sub-topic.
        return topic.home or ", ".join(topic.files[:1])
    return next((n for n in (name, name.removesuffix("s")) if n in picture_names()), "")


def motif_of_spec(spec: object) -> str:
    """Return the motif for what a puzzle's spec is about, whichever key says so."""
    if getattr(spec, "bible", None):
        return _BIBLE
    topic = getattr(spec, "topic", None) or getattr(spec, "theme", None)
    return motif_for_topic(topic) if topic else ""


def main_motif(motifs: Sequence[str]) -> str:
    """Return a book's motif from its puzzles' own: the one that most share, or else a medley."""
    counts = Counter(motif for motif in motifs if motif not in ("", NO_MOTIF))
    if 2 * counts.total() < len(motifs) or not counts:
        return ""
    [(commonest, count)] = counts.most_common(1)
    if 2 * count > counts.total():
        return commonest
    names = (name for motif, _ in counts.most_common() for name in motif.split(", "))
    return ", ".join(dict.fromkeys(names))


def _checked_name(typed: str, is_alone: bool) -> str:
    name = _hyphenated(typed)
    # Alone, `dog` is the topic. In `dog, bone` it is the picture.
    if name in picture_names() and not (is_alone and find_topic(typed).is_whole):
        return name
    if motif := motif_for_topic(typed):
        return motif
    known = sorted({*subjects(), *picture_names()})
    with_word = [other for other in known if name in other.split("-")]
    usual = [other for other in known if stem(name.upper()) in _words_for(other)]
    close = get_close_matches(name[:60], known, n=3, cutoff=0.75)
    near = [*with_word, *usual, *close] or get_close_matches(name[:60], known, n=3, cutoff=0)
    offered = " or ".join(f"`{other}`" for other in list(dict.fromkeys(near))[:3])
    raise invalid(f"`{typed[:40]}` is neither a topic nor a picture.", f"Did you mean {offered}?")


def _checked(typed: str) -> str:
    names = [name.strip() for name in typed.split(",") if name.strip()]
    if [name.lower() for name in names] == [NO_MOTIF]:
        return NO_MOTIF
    return ", ".join(dict.fromkeys(_checked_name(name, len(names) == 1) for name in names))


def _joined(value: Any) -> Any:
    is_names = isinstance(value, list) and all(isinstance(name, str) for name in value)
    return (", ".join(value) or NO_MOTIF) if is_names else value


Motif = Annotated[
    OneLine,
    BeforeValidator(_joined),
    AfterValidator(_checked),
    also_typed_as({"type": "array", "items": {"type": "string"}}),
    Field(examples=[*topic_names(), _BIBLE, NO_MOTIF]),
]


@cache
def pictures_of(motif: str) -> tuple[str, ...]:
    """Return a motif's pictures, the most telling first. Several subjects take turns."""
    if motif in ("", NO_MOTIF):
        return ()
    if motif in subjects():
        return subjects()[motif].pictures
    lists = [[n] if n in picture_names() else subjects()[n].pictures for n in motif.split(", ")]
    return tuple(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*lists)))))


def standing_pictures(motif: str) -> tuple[str, ...]:
    """Return a motif's pictures without bare heads, unless the user asked for those by name."""
    heads, named = _table()["heads"], () if motif in subjects() else motif.split(", ")
    whole = (name if name in named else heads.get(name, name) for name in pictures_of(motif))
    return tuple(dict.fromkeys(filter(None, whole)))


def subject_of(motif: str) -> Subject | None:
    """Return the subject whose colours suit a motif, which is the first that it names."""
    return subjects().get(motif.split(", ")[0]) if motif else None


@cache
def _usual_words() -> dict[str, list[str]]:
    usual: dict[str, list[str]] = {}
    for parts, words in _table()["usual_words"].items():
        for part in parts.upper().split():
            usual.setdefault(part, []).extend(words.upper().split())
    return usual


@cache
def _words_for(picture: str) -> frozenset[str]:
    """Return the stems of the words that a picture brings to mind."""
    parts = [part for part in picture.upper().split("-") if part not in _SMALL_WORDS]
    usual = (word for part in parts for word in _usual_words().get(part, ()))
    return frozenset(map(stem, (*parts, "".join(parts), *usual)))


def harmless_picture(motif: str, secrets: str, turn: int) -> str:
    """Return one, by `turn`, of the motif's pictures that show nothing named in `secrets`."""
    pictures, stems = pictures_of(motif), set(map(stem, set(words_of(secrets))))
    # A stand-in comes from the far side of the list, so that it is not the next puzzle's picture.
    count = len(pictures)
    steps = [0, *sorted(range(1, count), key=lambda step: abs(2 * step - count))]
    in_order = (pictures[(turn + step) % count] for step in steps)
    return next((name for name in in_order if stems.isdisjoint(_words_for(name))), "")
