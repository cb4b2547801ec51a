"""Choose a list or a passage for a spec that gives no words, and take words to hide from it."""

from functools import partial
from random import Random

from cluepress.content.context import Context
from cluepress.content.familiarity import rarity
from cluepress.content.passages.bundled import passages_on
from cluepress.content.passages.choose import choose_passage
from cluepress.content.word_lists import list_titled, too_few_lists, unused_lists
from cluepress.core.diagnostics import fault
from cluepress.kinds.listed.puzzle import Word
from cluepress.kinds.word_search.passage import is_dull, main_words
from cluepress.kinds.word_search.spec import WordSearchSpec
from cluepress.language.lexicon import blocked_inside
from cluepress.language.markup import plain

_MOST_WORDS = {"easy": 14, "medium": 18, "hard": 22}
# The largest print has room to be larger only with fewer and shorter words.
_MOST_IN_LARGEST_PRINT = {"easy": 10, "medium": 12, "hard": 15}
_LONGEST_IN_LARGEST_PRINT = 10


def most_words(spec: WordSearchSpec, context: Context) -> int:
    """Return how many of the offered words are hidden, if the page has room."""
    return (_MOST_IN_LARGEST_PRINT if context.has_largest_print else _MOST_WORDS)[spec.level]


def choose(spec: WordSearchSpec, context: Context) -> WordSearchSpec:
    """Return the spec with a list's title or, once the topic's lists are used, with a passage."""
    if not spec.takes_content:
        return spec
    if spec.takes_list:
        for each in unused_lists(spec, context):
            return spec.model_copy(update={"list_title": each.title})
        if not passages_on(spec.topic):
            raise too_few_lists(spec, context)
    return choose_passage(
        spec.model_copy(update={"list_title": ""}), context, partial(_words_short, context)
    )


def _words_short(context: Context, spec: WordSearchSpec) -> int:
    """Return how many more telling words the spec's passage would need to be worth a page."""
    language = spec.language_rules
    words = main_words(plain(spec.quote), language)
    # Children and the largest print are served by shorter passages.
    wanted = 10 if spec.audience == "children" or context.has_largest_print else 13
    return max(0, wanted - sum(not is_dull(word.letters, language) for word in words))


def offered_words(spec: WordSearchSpec, context: Context, rng: Random) -> list[Word]:
    """Return the words of the spec's passage or bundled list that may be hidden, best first."""
    language = spec.language_rules
    if spec.quote:
        words = main_words(plain(spec.quote), language)
    else:
        clues = list_titled(spec.list_title).clues
        words = [Word(text=w, letters=language.fold(w), clue=clue) for w, clue in clues.items()]
        words = [word for word in words if word.clue or spec.hints != "clues"]
        rng.shuffle(words)
        if spec.level == "easy":
            words.sort(key=lambda word: rarity(word.text))
        if context.has_largest_print:
            words.sort(key=lambda word: len(word.text) > _LONGEST_IN_LARGEST_PRINT)
        words.sort(key=lambda word: word.letters not in context.corrected)
    # The user did not ask for these words, so one such as GRASS has no excuse.
    words = [w for w in words if not blocked_inside([w.letters], language.never_readable)]
    banned = set(map(language.fold, context.banned))
    words = [word for word in words if word.letters not in banned]
    if spec.quote and not words:
        hint = "Give a longer one, or list the words to hide under `words`."
        raise fault("The passage has no words to hide.", hint, context.node.at("quote"))
    if not spec.quote:
        words = _unlike(words)
    used = context.in_book.words
    return sorted(
        words,
        key=lambda w: w.letters not in context.corrected and language.capitals(w.text) in used,
    )


def _unlike(words: list[Word]) -> list[Word]:
    """Leave out each word that lies within an earlier one, or holds one."""
    kept: list[Word] = []
    for word in words:
        ways = (word.letters, word.letters[::-1])
        if not any(way in k.letters or k.letters in way for k in kept for way in ways):
            kept.append(word)
    return kept
