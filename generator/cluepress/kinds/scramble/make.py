"""Make a finished scramble from its spec, keeping and checking whatever a frozen spec gives."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from cluepress.content.context import Context
from cluepress.core.diagnostics import Remedy, Report, fault
from cluepress.core.wording import counted, some
from cluepress.kinds.giveaways import warn_of_giveaways
from cluepress.kinds.listed.puzzle import Word
from cluepress.kinds.listed.words import read_words, with_clues, without_repeats
from cluepress.kinds.puzzle import check_length, shared_keys
from cluepress.kinds.scramble.anagrams import settling_places
from cluepress.kinds.scramble.jumbles import is_rude, is_word, jumbled_phrase, nearness
from cluepress.kinds.scramble.marks import with_marks
from cluepress.kinds.scramble.model import Scramble, ScrambledWord, parts_of
from cluepress.kinds.scramble.spec import ScrambleSpec
from cluepress.language.language import Language
from cluepress.page.quotation import Quotation

_LONG = 8  # A word of this many letters is hard to unscramble with no start.
_LONGEST = 45
_REMARK = Remedy(
    "Mark the letters again",
    {"words.*.marked": None},
    said="Delete `marked` from every word, and the letters are marked again.",
)
_REJUMBLE = Remedy(
    "Jumble the words again",
    dict.fromkeys(("words.*.scrambled", "words.*.given", "words.*.also_given", "words.*.marked")),
    said="Delete `scrambled`, and it is jumbled again.",
)


def _listed(words: Sequence[Word], language: Language) -> set[str]:
    return {part for word in words for part in parts_of(word.text, language)}


def helping_letters(length: int, level: str, language: Language) -> int:
    """Return how many first letters a word of this length is given, if it has no anagram."""
    is_long = length >= _LONG
    given = {"easy": 1 + is_long, "medium": int(is_long), "hard": 0}[level]
    # With no dictionary to find anagrams in, the first letter rules most of them out.
    return min(given if language.is_bundled else max(given, 1), length - 2)


def make(spec: ScrambleSpec, context: Context) -> Scramble:
    spec, context = without_repeats(spec, context)
    language = spec.language_rules
    plain, checks, words = read_words(spec, context), Report(), []
    warn_of_giveaways(spec.words, context.node, "words", context.report)
    plain = _evenly_clued(plain, spec)
    listed = _listed(plain, language)
    rng = Random(f"scramble {spec.seed} {context.variant} {sorted(listed)}")
    for index, word in enumerate(plain):
        with checks.catching(context.node.at("words", index)):
            words.append(_scrambled(word, index, spec, listed, rng, context))
    checks.raise_errors()
    message = Quotation.parse(spec.message, language)
    if spec.message:
        check_length(message, "message", "message", "10 to 40", context.node)
    if any(word.marked for word in words):
        _check_marks(words, message.letters, context)
    elif spec.message:
        words = with_marks(words, message.letters, rng)
        _report_on_message(words, message.letters, context)
    # A pupil may know the list's order, or have it from another sheet.
    if not any(item.scrambled for item in spec.words):
        rng.shuffle(words)
    return Scramble(
        **shared_keys(spec),
        difficulty=spec.difficulty,
        words=tuple(words),
        list_title=spec.list_title,
        message=spec.message,
    )


def _scrambled(
    word: Word,
    index: int,
    spec: ScrambleSpec,
    listed: Collection[str],
    rng: Random,
    context: Context,
) -> ScrambledWord:
    language, item, place = spec.language_rules, spec.words[index], context.node.at("words", index)
    parts, name, report = parts_of(word.text, language), f"“{word.text[:60]}”", context.report
    if len(word.letters) > _LONGEST:
        raise fault(f"{name} has more than {_LONGEST} letters.", "Shorten it, or split it.")
    if item.scrambled:
        jumbles = tuple(parts_of(item.scrambled, language))
        if list(map(sorted, jumbles)) != list(map(sorted, parts)):
            message = f"“{item.scrambled[:60]}” does not have the letters of {name}, word for word."
            raise fault(message, _REJUMBLE)
    else:
        jumbles = jumbled_phrase(parts, spec.level, language, listed, rng)
    changed = [
        (jumble, part) for jumble, part in zip(jumbles, parts, strict=True) if jumble != part
    ]
    if not changed:
        if item.scrambled:
            raise fault(f"{name} is not jumbled.", _REJUMBLE)
        raise fault(f"The letters of {name} have no other order that can be printed.", "Remove it.")
    if any(is_rude(jumble, language, is_given=True) for jumble, _ in changed):
        report.warn(place, f"The jumble of {name} spells a rude word.", _REJUMBLE)
    elif not item.scrambled:
        _report_on_jumbles(changed, index, language, listed, context)
    elif any(len(jumble) > 3 and is_word(jumble, language, listed) for jumble, _ in changed):
        report.warn(place, f"The jumble of {name} is a word.", _REJUMBLE)
    helping = helping_letters(len(word.letters), spec.level, language)
    made = ScrambledWord(
        **vars(word),
        jumbles=jumbles,
        given=helping if item.given is None else item.given,
        also_given=tuple(sorted(set(item.also_given))),
        marked=tuple(sorted(set(item.marked))),
    )
    if not all(1 <= n <= len(word.letters) for n in made.also_given):
        raise fault(f"{name} has no letter at some of the places that are given.", _REJUMBLE)
    if item.given is None:
        return _settled(made, language, listed)
    if len({*range(1, made.given + 1), *made.also_given}) >= len(word.letters):
        raise fault(
            f"{name} has all its letters given.",
            _REJUMBLE._replace(said="Lower `given`, or delete it."),
        )
    if not word.clue and _settled(made, language, listed).shown != made.shown:
        message = f"Another word has the letters of {name}, and the page does not tell them apart."
        report.warn(
            place, message, _REJUMBLE._replace(said="Delete `given`, and enough letters are given.")
        )
    return made


def _settled(word: ScrambledWord, language: Language, listed: Collection[str]) -> ScrambledWord:
    """Return the word with as few more letters given as will tell it from its anagrams."""
    more = settling_places(parts_of(word.text, language), word.shown, language, listed)
    places, given = more.union(word.also_given), word.given
    while given + 1 in places:
        given += 1
    return replace(word, given=given, also_given=tuple(sorted(n for n in places if n > given)))


def _evenly_clued(words: list[Word], spec: ScrambleSpec) -> list[Word]:
    """Give every word a clue if the user gave some, since a stray one looks like a slip."""
    is_frozen = any(item.scrambled for item in spec.words)
    if is_frozen or not any(word.clue for word in words):
        return words
    return with_clues(words, spec)


def _report_on_jumbles(
    pairs: Sequence[tuple[str, str]],
    index: int,
    language: Language,
    listed: Collection[str],
    context: Context,
) -> None:
    for jumble, part in pairs:
        if is_word(jumble, language, listed) or nearness(jumble, part):
            context.report.note(
                context.node.at("words", index),
                f"{part} has no good jumble, so it is printed as {jumble}.",
                "Every other order of its letters is a word, or is much like the answer.",
                "Some words have no good jumble.",
            )


def _report_on_message(words: Sequence[ScrambledWord], message: str, context: Context) -> None:
    held = {word.letters[place - 1] for word in words for place in word.marked}
    place, hint = context.node.at("message"), "Add words that hold its letters."
    printed = sorted(set(message) - held)
    if sum(letter in printed for letter in message) * 3 > len(message):
        text = f"No word hides {some(printed)}, so the page would give the message away."
        raise fault(text, hint, place)
    if printed:
        text = f"No word hides {some(printed)}, so the message has it filled in."
        context.report.note(place, text, hint, "Letters that no word hides are filled in.")


def _check_marks(words: Sequence[ScrambledWord], message: str, context: Context) -> None:
    unclaimed = Counter(message)
    for index, word in enumerate(words):
        here = context.node.at("words", index, "marked")
        for place in word.marked:
            if not 1 <= place <= len(word.letters):
                has = counted(len(word.letters), "letter")
                raise fault(f"“{word.text}” has {has}, so {place} cannot be marked.", _REMARK, here)
            letter = word.letters[place - 1]
            unclaimed[letter] -= 1
            if unclaimed[letter] < 0:
                text = f"The {letter} of “{word.text}” is marked, but the message does not need it."
                raise fault(text, _REMARK, here)
    hidden = {c for w in words for place, c in enumerate(w.letters, 1) if place not in w.shown}
    if unmarked := sorted(c for c in hidden if 0 < unclaimed[c] == message.count(c)):
        text = f"The message has {some(unmarked)}, which no word has marked."
        raise fault(text, _REMARK, context.node.at("message"))


def another_version(puzzle: Scramble, rng: Random, attempt: int) -> Scramble:
    """Put the words in another order, with other jumbles and other letters marked."""
    language, listed = puzzle.language, _listed(puzzle.words, puzzle.language)
    level, words = puzzle.difficulty or "medium", []
    for word in rng.sample(puzzle.words, len(puzzle.words)):
        parts = parts_of(word.text, language)
        jumbles = jumbled_phrase(parts, level, language, listed, rng)
        words.append(_settled(replace(word, jumbles=jumbles), language, listed))
    return replace(puzzle, words=tuple(with_marks(words, language.fold(puzzle.message), rng)))
