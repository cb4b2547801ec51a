"""Load the bundled word lists, each with its title, and choose one for a spec that gives none."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from cluepress.content.context import KEEP_GOING, Context
from cluepress.content.familiarity import is_mostly_familiar
from cluepress.content.keys import TopicKeys
from cluepress.content.topics import (
    LISTING_TOPICS,
    did_you_mean,
    find_topic,
    shuffled_place,
    topic_names,
)
from cluepress.core.diagnostics import CluepressError, fault
from cluepress.core.resources import DATA, with_curly_quotes
from cluepress.core.wording import counted
from cluepress.spec.model import Role


class WordList(NamedTuple):
    title: str
    tags: frozenset[str]  # These are `children` or `general`, and perhaps `pop` or `harsh`.
    clues: dict[str, str]  # Each word has its clue, in the sense that the list means, or "".

    def suits(self, spec: TopicKeys) -> bool:
        unwanted = {"harsh": spec.is_gentle, "pop": spec.audience == "seniors"}
        unwanted["general"] = spec.audience == "children"
        return not any(unwanted.get(tag) for tag in self.tags)


def list_identity(title: str) -> str:
    """Return what stands for a bundled list among the things that a book has used."""
    return f"list: {title}"


def list_identities(title: str) -> list[str]:
    """Return `list_identity` for a puzzle's `list_title`, or nothing if that is empty."""
    return [list_identity(title)] if title else []


@cache
def read_lists(*path: str) -> tuple[WordList, ...]:
    """Read a bundled file in which `= Title | tags` opens a list, and `word: clue` lines follow."""
    text, lists = with_curly_quotes(DATA.joinpath(*path).read_text(encoding="utf-8")), []
    for block in f"\n{text}".split("\n= ")[1:]:
        head, *lines = filter(None, block.splitlines())
        title, _, tags = head.partition(" | ")
        clues = {word: clue for word, _, clue in (line.partition(": ") for line in lines)}
        lists.append(WordList(title, frozenset(tags.split()), clues))
    return tuple(lists)


@cache
def lists_on(typed: str) -> tuple[WordList, ...]:
    """Return the lists that are about a topic, by any of its names. There may be none."""
    topic = find_topic(typed)
    files = topic.files if topic.is_whole else topic_names()
    lists = (each for name in files for each in read_lists("lists", f"{name}.txt"))
    return tuple(each for each in lists if topic.has_list(each.title))


def list_titled(title: str) -> WordList:
    """Return the bundled list with this title. It is empty if this release has no such list."""
    found = (each for each in lists_on("any") if each.title == title)
    return next(found, WordList(title, frozenset(), {}))


def offered_lists(spec: TopicKeys, context: Context) -> Sequence[WordList]:
    """Return the lists on the spec's topic that suit it, in the sequence that its seed gives.

    An easy puzzle is first offered those whose words are mostly familiar.
    """
    if not spec.language_rules.is_bundled:
        place = context.node.at("topic")
        raise fault("The bundled word lists are in English.", "Give words of your own.", place)
    suiting = (each for each in lists_on(spec.topic) if each.suits(spec))
    lists = sorted(suiting, key=lambda each: shuffled_place(each.title, spec.seed))
    if spec.level == "easy":
        lists.sort(key=lambda each: not is_mostly_familiar(each.clues))
    return lists


def unused_lists(spec: TopicKeys, context: Context) -> list[WordList]:
    """Return those of `offered_lists` that the book and its other volumes have not used."""
    used = context.in_book.identities | context.in_volumes.identities
    return [each for each in offered_lists(spec, context) if list_identity(each.title) not in used]


def choose_list(spec: TopicKeys, context: Context) -> WordList:
    """Return the first unused list on the spec's topic, or say in an error how few there are."""
    for each in unused_lists(spec, context):
        return each
    raise too_few_lists(spec, context)


def too_few_lists(
    spec: TopicKeys, context: Context, is_usable: Callable[[WordList], bool] = bool
) -> CluepressError:
    offered, topic = list(filter(is_usable, offered_lists(spec, context))), spec.topic[:60]
    audience = (
        f" for {spec.audience}" if spec.audience != "general" and lists_on(spec.topic) else ""
    )
    key = next(k for k in ("answers", "words", "hide") if k in spec.keys_with(Role.LIST))
    other = f"another topic.\n{LISTING_TOPICS}\n"
    other += f"To bring your own, list them under `{key}`.\n"
    other += f"A file of them is named as `{key}: {{from: FILE}}`."
    if not offered:
        message, hint = f"There are no word lists on `{topic}`{audience}.", f"Try {other}"
        return fault(message, did_you_mean(spec.topic) + hint, context.node.at("topic"))
    message = f"On `{topic}` the stock has only {counted(len(offered), 'word list')}{audience}"
    if earlier := sum(list_identity(e.title) in context.in_volumes.identities for e in offered):
        message += f", and other volumes used {earlier}"
    hint = f"Lower `count`, or add {other}"
    return fault(f"{message}, which is too few.", hint, context.node.at("count"), [KEEP_GOING])
