"""Make a finished cryptogram from its spec, or check the one that a frozen spec gives."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from cluepress.content.context import Context
from cluepress.core.diagnostics import Remedy, Report, fault
from cluepress.core.wording import some
from cluepress.kinds.cryptogram.cipher import blocked_in_code, new_cipher, signs_for
from cluepress.kinds.cryptogram.given import (
    needed_letters,
    share_given,
    unproved_letters,
    with_help,
)
from cluepress.kinds.cryptogram.model import Cryptogram
from cluepress.kinds.cryptogram.readings import other_readings, unchecked_letters
from cluepress.kinds.cryptogram.spec import CryptogramSpec
from cluepress.kinds.cryptogram.vocabulary import Vocabulary, in_common_words, in_word_bank
from cluepress.kinds.listed.words import read_words, without_repeats
from cluepress.kinds.puzzle import check_length, shared_keys
from cluepress.page.quotation import Quotation

_CHOOSE_AGAIN = Remedy(
    "Have a new code chosen",
    {"cipher": None, "given": None},
    said="Delete `cipher` and `given`, and they are chosen again.",
)
_MORE_WORDS = "Add some ordinary words to it. If it is not English, set `language`."
# A list gets a word bank if more than these shares of its blanks, or of its words, are a mystery.
_MOST_NEEDED, _MOST_UNKNOWN = 0.4, 0.34


def make(spec: CryptogramSpec, context: Context) -> Cryptogram:
    spec, context = without_repeats(spec, context)
    language = spec.language_rules
    words = tuple(replace(word, clue="") for word in read_words(spec, context, shortest=1))
    # The text is in the seed, or a book's puzzles at two difficulties would share a cipher.
    content = language.fold(spec.quote + "".join(word.letters for word in words))
    rng = Random(f"cryptogram {spec.seed} {context.variant} {content}")
    if not spec.cipher:  # A pupil may know the list's order, or have it from another sheet.
        words = tuple(rng.sample(words, len(words)))
    lines = [word.text for word in words] or [spec.quote]
    texts = tuple(Quotation.parse(line, language) for line in lines)
    if not words:
        check_length(texts[0], "quotation", "quote", "60 to 200", context.node)
    letters = "".join(text.letters for text in texts)
    given, has_bank = set(language.fold(spec.given)), bool(words and spec.word_bank)
    if spec.cipher:
        cipher = _read_cipher(spec, letters, context)
    else:
        given, has_bank = _given(spec, lines, letters, given & set(letters), context)
        cipher = new_cipher(texts, spec.code, language, rng)
    puzzle = Cryptogram(
        **shared_keys(spec),
        difficulty=spec.difficulty,
        texts=texts,
        cipher=cipher,
        given="".join(sorted(given.intersection(letters))),
        words=words,
        word_bank=has_bank,
        source=spec.source,
        source_is_subject=spec.source_is_subject,
    )
    if spec.cipher:
        _report_on_frozen(puzzle, lines, context)
    return puzzle


def another_version(puzzle: Cryptogram, rng: Random, attempt: int) -> Cryptogram:
    """Change the cipher, and the order of a list. The same given letters settle any cipher."""
    order = rng.sample(range(len(puzzle.texts)), len(puzzle.texts))
    texts = tuple(puzzle.texts[n] for n in order)
    words = tuple(puzzle.words[n] for n in order) if puzzle.words else ()
    own = Random(f"{rng.getrandbits(64)} {puzzle.letters}")
    cipher = new_cipher(texts, puzzle.code, puzzle.language, own)
    return replace(puzzle, texts=texts, words=words, cipher=cipher)


def _given(
    spec: CryptogramSpec, lines: Sequence[str], letters: str, asked: set[str], context: Context
) -> tuple[set[str], bool]:
    """Return the letters to fill in, and whether a word bank is printed."""
    language, place = spec.language_rules, context.node.at("words" if spec.words else "quote")
    vocabulary = in_common_words(lines, language)
    if language.is_bundled:
        given = needed_letters(vocabulary, letters, asked)
    else:
        given = asked | unproved_letters(vocabulary)
    is_obscure = share_given(letters, given - asked) > _MOST_NEEDED or (
        len(vocabulary.unknown) > len(vocabulary.words) * _MOST_UNKNOWN
    )
    wants_bank = is_obscure or spec.audience == "children"
    has_bank = bool(spec.words) and (wants_bank if spec.word_bank is None else spec.word_bank)
    if has_bank:
        vocabulary = in_word_bank(lines, language)
        given = needed_letters(vocabulary, letters, asked)
    elif not language.is_bundled:
        message = f"No {language.name} dictionary is bundled, so a second reading is not ruled out."
        context.report.note(place, message, "The letters that are in only one word are given.")
    if asked >= set(letters):
        raise fault("Every letter is given.", "Remove some.", context.node.at("given"))
    if given >= set(letters):
        hint = Remedy("Print a word bank", {"word_bank": "true"}) if spec.words else _MORE_WORDS
        message = (
            "The text is too short or unusual to have one solution, unless all of it is given."
        )
        raise fault(message, hint, place)
    if language.is_bundled and not spec.words and share_given(letters, given - asked) > 0.5:
        context.report.note(place, "Most of the text is given, to leave one solution.", _MORE_WORDS)
    helped = with_help(given, vocabulary.words, letters, spec.level, bool(spec.words), has_bank)
    return helped, has_bank


def _read_cipher(spec: CryptogramSpec, letters: str, context: Context) -> dict[str, str]:
    language, place, checks = spec.language_rules, context.node.at("cipher"), Report()
    typed = {language.fold(c): language.capitals(sign) for c, sign in spec.cipher.items()}
    if missing := sorted(set(letters) - typed.keys()):
        raise fault(f"The cipher has no sign for {some(missing)}.", _CHOOSE_AGAIN, place)
    cipher = {letter: sign for letter, sign in typed.items() if letter in set(letters)}
    is_numbers = sum(map(str.isdigit, cipher.values())) * 2 > len(cipher)
    code = "numbers" if is_numbers else "letters"
    if "code" in spec.model_fields_set and spec.code != code:
        message = f"`code` is `{spec.code}`, but the cipher is in {code}."
        raise fault(message, _CHOOSE_AGAIN, context.node.at("code"))
    signs, owners = signs_for(letters, code, language), dict[str, str]()
    for letter, sign in cipher.items():
        if sign not in signs:
            message = f"The sign for {letter} is not one of the {code} {signs[0]} to {signs[-1]}."
            checks.error(place, message, _CHOOSE_AGAIN)
        elif sign == letter:
            checks.error(place, f"{letter} stands for itself.", _CHOOSE_AGAIN)
        elif owners.setdefault(sign, letter) != letter:
            message = f"{sign} stands for both {owners[sign]} and {letter}."
            checks.error(place, message, _CHOOSE_AGAIN)
    checks.raise_errors()
    return cipher


def _report_on_frozen(puzzle: Cryptogram, lines: Sequence[str], context: Context) -> None:
    """Only warn, since a frozen spec must build whatever has happened to the word lists."""
    language, place = puzzle.language, context.node.at("cipher")
    if blocked_in_code(puzzle.texts, puzzle.cipher, language, language.never_readable):
        context.report.warn(place, "This cipher spells a rude word.", _CHOOSE_AGAIN)
    if puzzle.word_bank or language.is_bundled:
        vocabulary = (in_word_bank if puzzle.word_bank else in_common_words)(lines, language)
        if misreading := _misreading(vocabulary, puzzle.given):
            message = f"There is more than one solution: {misreading}."
            context.report.warn(place, message, _CHOOSE_AGAIN, "There is more than one solution.")


def _misreading(vocabulary: Vocabulary, given: str) -> str:
    """Say how a solver could go wrong, or return "" if no way is found."""
    for reading in other_readings(vocabulary, given).found:
        word = next(word for word in vocabulary.known if not reading.keys().isdisjoint(word))
        return f"{word} can be read as {''.join(reading.get(c, c) for c in word)}"
    unchecked = sorted(unchecked_letters(vocabulary).difference(given))
    return f"no common word tells what {some(unchecked)} must be" if unchecked else ""
