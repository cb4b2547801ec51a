"""Report the letters of a message that are printed, because no answer holds them."""

from collections import defaultdict
from collections.abc import Iterator

from cluepress.content.clues.lookup import is_for_children
from cluepress.core.diagnostics import Place, Report, fault
from cluepress.core.wording import some
from cluepress.kinds.secret_message.model import SecretMessage
from cluepress.language.language import ENGLISH
from cluepress.language.lexicon import bundled, somber_stems
from cluepress.language.stems import stem

_MOST_PRINTED = 1 / 3  # With a larger share of its letters printed, a message can be guessed.
_OFFERS = 3
_USUAL_LENGTH = 6


def check_revealed(puzzle: SecretMessage, place: Place, report: Report) -> None:
    """Refuse a message that is largely printed, warn of a word that is, and note single letters."""
    letters = puzzle.message.letters
    printed = [letter for letter, number in zip(letters, puzzle.numbers, strict=True) if not number]
    if not printed:
        return
    missing, words = set(printed), _words(puzzle)
    lack = f"No answer holds {' or '.join(sorted(missing))}"
    # A printed A or I gives nothing away.
    exposed = [w for w in words if len(w) > 1 and 2 * sum(c in missing for c in w) > len(w)]
    if len(printed) > _MOST_PRINTED * len(letters) or 2 * len(exposed) >= len(words):
        shown = " ".join("".join(c if c in missing else "_" for c in word) for word in words)
        message = f"{lack}, so the page would give the message away: {shown[:80]}."
        raise fault(message, _advice(puzzle, missing, words), place)
    if exposed:
        report.warn(
            place,
            f"{lack}, so the page gives away {some(dict.fromkeys(exposed))}.",
            _advice(puzzle, missing, words),
            "Words of the message are given away, since no answer holds their letters.",
        )
    else:
        report.note(
            place,
            f"{lack}, which is printed in the message.",
            _advice(puzzle, missing, words),
            "Letters that no answer holds are printed in the message.",
        )


def _words(puzzle: SecretMessage) -> list[str]:
    words: dict[int, str] = defaultdict(str)
    for word, letter in zip(puzzle.message.word_of_cell, puzzle.message.letters, strict=True):
        words[word] += letter
    return list(words.values())


def _advice(puzzle: SecretMessage, missing: set[str], words: list[str]) -> str:
    offers = list(_offers(missing, words)) if puzzle.language.is_bundled else []
    if not offers:
        return "Add answers that hold these letters, or reword the message."
    choices = "; or ".join(" and ".join(offer) for offer in offers)
    return f"To hide every letter, add these to `answers`: {choices}. They have ready-made clues."


def _offers(missing: set[str], message_words: list[str]) -> Iterator[list[str]]:
    """Yield sets of easy words that hold the missing letters, and hint at no message word."""
    stems = set(map(stem, message_words))
    telling = tuple(word for word in message_words if len(word) > 3)
    candidates = {
        word
        for word in bundled("common").everyday - ENGLISH.never_printed
        if not missing.isdisjoint(word) and not word.startswith(somber_stems() + telling)
    }
    for _ in range(_OFFERS):
        offer, left = [], set(missing)
        while left:
            useful = (word for word in candidates if not left.isdisjoint(word))
            ranked = sorted(
                useful, key=lambda w: (-len(left.intersection(w)), abs(len(w) - _USUAL_LENGTH), w)
            )
            word = next((w for w in ranked if stem(w) not in stems and is_for_children(w)), None)
            if word is None:
                return
            offer.append(word)
            stems.add(stem(word))
            left.difference_update(word)
        yield offer
