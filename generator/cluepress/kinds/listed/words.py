"""Read and check the words that a spec lists, and find clues for those that lack one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from cluepress.content.clues.lookup import clues_in_context
from cluepress.content.context import Context
from cluepress.content.word_keys import WordKeys, WordSpec
from cluepress.core import limits
from cluepress.core.diagnostics import Report, fault
from cluepress.core.wording import some
from cluepress.kinds.listed.puzzle import Word

_Spec = TypeVar("_Spec", bound=WordKeys)


def without_repeats(spec: _Spec, context: Context) -> tuple[_Spec, Context]:
    """Keep one of each word that is listed again with no different clue, and note that.

    The context's node loses the same items, so that a later fault names the right line.
    """
    kept, repeated = dict[int, WordSpec](), list[int]()
    firsts: dict[str, int] = {}
    for index, item in enumerate(spec.words):
        first = firsts.setdefault(spec.language_rules.capitals(item.answer), index)
        old, new = (
            word.model_dump(exclude_defaults=True, exclude={"answer"})
            for word in (kept.get(first, item), item)
        )
        if first == index or any(old[key] != new[key] for key in old.keys() & new.keys()):
            kept[index] = item
        else:
            kept[first] = kept[first].model_copy(update={key: getattr(item, key) for key in new})
            repeated.append(index)
    if not repeated:
        return spec, context
    node, listed = context.node, context.node.find("words")
    names = some(dict.fromkeys(f"“{spec.words[index].answer}”" for index in repeated))
    context.report.note(
        node.at("words", repeated[0]),
        f"Listed more than once, and used once: {names}.",
        "To have both, tell them apart, as with Mary B and Mary T.",
        "Words that are listed more than once are used once.",
    )
    if isinstance(listed.value, list):
        items = replace(listed, value=[listed.find(index) for index in kept])
        node = replace(node, value=node.fields() | {"words": items})
    return spec.model_copy(update={"words": list(kept.values())}), replace(context, node=node)


def read_words(spec: WordKeys, context: Context, shortest: int = 2) -> list[Word]:
    """Return the spec's words in its own sequence. Every word that cannot be used is an error."""
    node, checks, words = context.node, Report(), dict[str, Word]()
    if len(spec.words) > limits.ANSWERS:
        message = f"There are {len(spec.words):,} words, over the limit of {limits.ANSWERS}."
        raise fault(message, "Split them between several puzzles.", node.at("words"))
    for index, item in enumerate(spec.words):
        letters, place = spec.language_rules.fold(item.answer, digits=True), node.at("words", index)
        if any(map(str.isdigit, letters)):
            checks.error(
                place, f"“{item.answer}” has a digit, which no cell can hold.", "Spell it out."
            )
        elif len(letters) < shortest:
            checks.error(place, f"“{item.answer}” has fewer than {shortest} letters.", "Remove it.")
        elif letters in words:
            message = f"“{item.answer}” has the same letters as “{words[letters].text}”."
            checks.error(place, message, "Remove one, or put it in another puzzle.")
        else:
            words[letters] = Word(text=item.answer, letters=letters, clue=item.clue)
    checks.raise_errors()
    return list(words.values())


def with_clues(words: Sequence[Word], spec: WordKeys) -> list[Word]:
    """Give a bundled clue to each of the user's words that has none, where there is one."""
    if all(word.clue for word in words) or not spec.language_rules.is_bundled:
        return list(words)
    found = clues_in_context([word.text for word in words], spec.list_title or spec.title)
    return [replace(word, clue=word.clue or clue) for word, clue in zip(words, found, strict=True)]
