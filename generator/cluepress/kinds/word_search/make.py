"""Make a word search from its spec."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from cluepress.content.context import Context
from cluepress.core.diagnostics import fault
from cluepress.core.wording import some
from cluepress.kinds.giveaways import warn_of_giveaways
from cluepress.kinds.listed.grid import NO_CELL, Size
from cluepress.kinds.listed.puzzle import Word
from cluepress.kinds.listed.words import read_words, with_clues, without_repeats
from cluepress.kinds.puzzle import shared_keys
from cluepress.kinds.word_search import sizing
from cluepress.kinds.word_search.arranging import Arrangement, Hiding, arrange
from cluepress.kinds.word_search.given import read_grid
from cluepress.kinds.word_search.model import PlacedWord, WordSearch
from cluepress.kinds.word_search.shapes import EMPTY, empty_grid
from cluepress.kinds.word_search.shortfalls import check_size, no_room
from cluepress.kinds.word_search.spec import WordSearchSpec
from cluepress.kinds.word_search.supply import most_words, offered_words

_MOST_SIZES = 4  # This many are tried for a set of words, until there is no other choice.
_MOST_SEARCHES = 18
_FEWEST_WORDS = 6


def make(spec: WordSearchSpec, context: Context) -> WordSearch:
    spec, context = without_repeats(spec, context)
    rng = Random(f"word search {spec.seed} {context.variant}")
    message = _message(spec, context)
    words = _own_words(spec, context) if spec.words else offered_words(spec, context, rng)
    if spec.grid:
        arrangement = read_grid(spec, words, message, context)
    else:
        check_size(spec, context)
        words, arrangement = _arranged(spec, words, message, context, rng)
    keeps_clues = spec.hints == "clues" or spec.words
    return WordSearch(
        **shared_keys(spec),
        words=tuple(
            PlacedWord(
                text=word.text,
                letters=word.letters,
                clue=word.clue if keeps_clues else "",
                position=arrangement.positions[word.letters],
            )
            for word in words
        ),
        grid=arrangement.grid,
        difficulty=spec.difficulty,
        shape=spec.shape,
        hints=spec.hints,
        message=spec.message,
        list_title=spec.list_title,
        quote=spec.quote,
        source=spec.source if spec.quote else "",
        source_is_subject=spec.source_is_subject and bool(spec.quote),
    )


def _message(spec: WordSearchSpec, context: Context) -> str:
    """Return the message's letters. Its digits and punctuation are printed among the blanks."""
    letters = spec.language_rules.fold(spec.message)
    if spec.message and not letters:
        place = context.node.at("message")
        raise fault("The message has no letters.", "Write it in words, or remove it.", place)
    return letters


def _own_words(spec: WordSearchSpec, context: Context) -> list[Word]:
    words = read_words(spec, context)
    if spec.hints != "clues" or spec.quote:
        return words
    warn_of_giveaways(spec.words, context.node, "words", context.report)
    words = words if spec.grid else with_clues(words, spec)
    if lacking := [word.text for word in words if not word.clue]:
        hint = "Write each as `WORD: its clue`, or set `hints: words`."
        raise fault(f"There is no clue for {some(lacking)}.", hint, context.node.at("words"))
    return words


def _arranged(
    spec: WordSearchSpec, words: list[Word], message: str, context: Context, rng: Random
) -> tuple[list[Word], Arrangement]:
    searches = islice(_searches(spec, words, message, context), _MOST_SEARCHES)
    for chosen, hiding, size in searches:
        if arrangement := arrange(hiding, empty_grid(spec.shape, *size), rng):
            return chosen, arrangement
    chosen = words if spec.words or spec.size else words[: most_words(spec, context)]
    raise no_room(spec, _hiding(spec, chosen, message), context)


def _hiding(spec: WordSearchSpec, words: Sequence[Word], message: str) -> Hiding:
    return Hiding([word.letters for word in words], spec.level, spec.language_rules, message)


def _searches(
    spec: WordSearchSpec, words: list[Word], message: str, context: Context
) -> Iterator[tuple[list[Word], Hiding, Size]]:
    """Yield words with a size to try. One page is preferred, even at the cost of offered words."""
    alone = sizing.largest_alone(context.room)
    # The grid is packed tightly before its list is let go to another page.
    for page in ("roomy", "tight", "alone"):
        may_crowd = page != "roomy" and bool(spec.words)
        limit = None if may_crowd and page == "alone" else _MOST_SIZES
        for chosen in [words] if spec.words else _selections(spec, words, alone, context):
            shared = sizing.largest_with(chosen, spec, context.room, is_tight=page == "tight")
            most = alone if page == "alone" else shared
            for hiding in _hidings(spec, chosen, message):
                sizes = _sizes(spec, hiding, most, may_crowd)
                yield from ((chosen, hiding, size) for size in islice(sizes, limit))


def _hidings(spec: WordSearchSpec, words: Sequence[Word], message: str) -> list[Hiding]:
    """Return the ways to hide the words, first the one that no circling can spoil."""
    safe = _hiding(spec, words, message)
    fuller = replace(safe, may_decoy=True)
    return [safe] if fuller.nests == safe.nests else [safe, fuller]


def _sizes(spec: WordSearchSpec, hiding: Hiding, most: Size, may_crowd: bool) -> Iterable[Size]:
    if not spec.size:
        return sizing.sizes_for(hiding, spec.shape, most, may_crowd)
    size = Size(*spec.size)
    is_possible = sizing.could_hold(hiding, spec.shape, size, may_crowd)
    fits = size.fits(most) and max(size) >= max(map(len, hiding.words))
    return [size] if is_possible and fits else []


def _selections(
    spec: WordSearchSpec, words: list[Word], alone: Size, context: Context
) -> Iterator[list[Word]]:
    """Yield ever fewer of the offered words. Very long ones go first, and corrected ones last.

    `alone` is the largest grid that fits a page with nothing else on it.
    """
    side = max(spec.size) if spec.size else min(alone) - 1
    longest = min(side * 2 // 3, 10) if spec.shape else side
    chosen = [word for word in words if len(word.letters) <= longest]
    chosen = chosen if spec.size else chosen[: most_words(spec, context)]
    is_cramped = spec.shape or spec.message
    fewest = max(1, min(len(chosen), 3 if spec.size else 4 if is_cramped else _FEWEST_WORDS))
    while len(chosen) >= fewest:
        yield chosen
        spare = [word for word in chosen if word.letters not in context.corrected] or chosen
        last = max(spare, key=lambda word: len(word.letters))
        chosen = [w for w in chosen if w is not (last if len(last.letters) > 10 else spare[-1])]


def another_version(puzzle: WordSearch, rng: Random, attempt: int) -> WordSearch:
    """Return the same words in the same outline, arranged anew if that can be done."""
    language = puzzle.language
    letters = [word.letters for word in puzzle.words]
    hiding = Hiding(letters, puzzle.level, language, language.fold(puzzle.message))
    hiding = replace(hiding, may_decoy=bool(puzzle.words_with_decoys))
    empty = tuple("".join(x if x == NO_CELL else EMPTY for x in row) for row in puzzle.grid)
    if (arrangement := arrange(hiding, empty, rng)) is None:
        return puzzle
    words = (replace(w, position=arrangement.positions[w.letters]) for w in puzzle.words)
    return replace(puzzle, grid=arrangement.grid, words=tuple(words))
