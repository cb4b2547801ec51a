"""Choose the sign that stands for each letter."""

from collections.abc import Mapping, Sequence
from random import Random

from cluepress.core.diagnostics import fault
from cluepress.language.language import Language
from cluepress.page.quotation import Quotation

_MOST_TRIES = 5_000


def alphabet_for(letters: str, language: Language) -> list[str]:
    """Return the language's alphabet if the text uses it, and then the text's other letters."""
    order = "".join(dict.fromkeys(language.fold(language.alphabet.order)))
    own = set(letters)
    return [*(order if own.intersection(order) else ""), *sorted(own.difference(order))]


def signs_for(letters: str, code: str, language: Language) -> list[str]:
    alphabet = alphabet_for(letters, language)
    return [str(n + 1) for n in range(len(alphabet))] if code == "numbers" else alphabet


def blocked_in_code(
    texts: Sequence[Quotation],
    cipher: Mapping[str, str],
    language: Language,
    blocked: frozenset[str],
) -> list[str]:
    """Return the `blocked` words that the signs spell, even across spaces, or the strip does."""
    words = [
        "".join(cipher[s.text] for s in word.symbols if s.number)
        for text in texts
        for word in text.words
    ]
    # A solver who fills in the strip writes the plain letters in the order of their signs.
    plain = {sign: letter for letter, sign in cipher.items()}
    code = "numbers" if next(iter(plain)).isdigit() else "letters"
    strip = "".join(plain.get(sign, "") for sign in signs_for("".join(cipher), code, language))
    readable = f"{''.join(words)} {strip}"
    inside = (word for word in blocked if word in readable)
    return sorted({*inside, *language.never_printed.intersection(words)})


def new_cipher(
    texts: Sequence[Quotation], code: str, language: Language, rng: Random
) -> dict[str, str]:
    """Return a cipher in which no letter has itself, or its place in the alphabet, as its sign."""
    letters = "".join(text.letters for text in texts)
    signs = signs_for(letters, code, language)
    own = dict(zip(alphabet_for(letters, language), signs, strict=True))
    used = [letter for letter in own if letter in letters]
    for _ in range(_MOST_TRIES):
        cipher = dict(zip(used, rng.sample(signs, len(used)), strict=True))
        is_mixed = all(cipher[letter] != own[letter] for letter in used)
        if is_mixed and not blocked_in_code(texts, cipher, language, language.never_in_line):
            return cipher
    raise fault("No code was found that spells nothing rude.", "Shorten the text.")
