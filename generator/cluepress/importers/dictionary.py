"""Load the dictionary that a spec names: a bundled one, or the user's own."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from cluepress.core import limits
from cluepress.core.diagnostics import CluepressError, Place, Report, fault
from cluepress.core.paths import exists, stamp
from cluepress.core.reading import read_bytes
from cluepress.core.wording import suggest
from cluepress.importers import hunspell
from cluepress.importers.lists import account_for_lines, read_list
from cluepress.importers.word_list import listed_words
from cluepress.language.language import ENGLISH, Language
from cluepress.language.lexicon import DICTIONARIES, Dictionary, bundled


def load_dictionary(
    name: str,
    place: Place,
    report: Report,
    spelling: str = "us",
    language: Language = ENGLISH,
    encoding: str = "",
) -> Dictionary:
    """Return the bundled dictionary called `name`, or else read the file of that name."""
    if name.lower() in DICTIONARIES:
        if not language.is_bundled:
            message = f"The bundled dictionaries are English, not {language.name}."
            raise fault(message, "Name a file of one word a line as the `dictionary`.", place)
        return bundled(name.lower(), spelling)
    path = report.locate(name, place)
    if not exists(path) and name.isalpha():
        raise fault(f"There is no dictionary `{name}`.", suggest(name, DICTIONARIES), place)
    return read_list(_read_dictionary, path, encoding, language, report)


def too_long_for_design(place: Place) -> CluepressError:
    return fault(
        "This word list is over the limit for designing boards.",
        "Use a list of under half a million words, or give the `board` yourself.",
        place,
    )


def check_size_for_design(name: str, place: Place) -> None:
    """Refuse a word list that is too long for designing boards, before slowly reading it."""
    path = place.path_to(name)
    if name.lower() not in DICTIONARIES and (known := stamp(path)) and _is_too_long(path, known):
        raise too_long_for_design(place)


@lru_cache(maxsize=4)
def _is_too_long(path: Path, _stamp: object) -> bool:
    from cluepress.importers.prefixes import outgrows_design

    data = read_bytes(path, limits.WORD_LIST_BYTES)
    if max(data.count(b"\n"), data.count(b"\r")) > limits.DESIGN_WORDS:
        return True
    is_hunspell = path.suffix.lower() == ".dic"  # Only some of its words will be kept.
    return not is_hunspell and len(data) * 26 > limits.DESIGN_CELLS and outgrows_design(data)


def _read_dictionary(path: Path, encoding: str, language: Language, report: Report) -> Dictionary:
    unusable: list[Place] = []
    affixes = hunspell.affixes_beside(path) if path.suffix.lower() == ".dic" else None
    if affixes:
        report.inputs.add(affixes)  # `--watch` must notice if it appears later.
    if affixes and exists(affixes):
        typed = [word for word in hunspell.hunspell_words(path, report) if word.isalpha()]
        # A spelling checker knows names and abbreviations too, which no word game allows.
        has_capital_nouns = language.code == "de"
        typed = [w for w in typed if w.islower() or (has_capital_nouns and w.istitle())] or typed
    else:
        typed = []
        for line, word, _, _ in listed_words(path, encoding, False, report):
            if word.isalpha():
                typed.append(word)
            else:
                unusable.append(Place(str(path), line, None, word))
    dictionary = _dictionary_of(typed, language)
    hint = "A line holds one word, in letters only, and may end in a score: WORD;50."
    account_for_lines("word list", path, len(dictionary.words), unusable, hint, report)
    return dictionary


def _dictionary_of(typed: Iterable[str], language: Language) -> Dictionary:
    words: set[str] = set()
    spellings: dict[str, str] = {}
    is_english = language.is_bundled
    for word in typed:
        is_plain = is_english and word.isascii()
        if letters := word.upper() if is_plain else language.fold(word):
            # Of `esta` and `está`, the plain one is printed.
            if is_plain or not language.is_worth_keeping(word, letters):
                spellings.pop(letters, None)
            elif letters not in words:
                spellings[letters] = word
            words.add(letters)
    listed = frozenset(words)
    return Dictionary(listed, listed, listed, spellings)
