"""Draw a cryptogram as a picture for a cover."""

from collections.abc import Sequence
from random import Random

from cluepress.kinds.cryptogram.cipher import new_cipher
from cluepress.kinds.cryptogram.model import Cryptogram
from cluepress.language.language import ENGLISH
from cluepress.page.artwork import Figure, Palette, in_turn
from cluepress.page.blanks_figure import Blank, blanks_figure
from cluepress.page.quotation import Quotation

# Each saying has the letters that are left for the buyer to guess. Its first word is picked out.
_SPECIMENS = (("Crack the secret code", "HOS"), ("Every letter tells", "LS"))
_BLANKS_SHOWN = 20
_SIGN_SIZE = 0.55


def cover_figure(puzzle: Cryptogram, palette: Palette, width: float, height: float) -> Figure:
    """Draw the puzzle's first words, with only its given letters filled in."""
    words: list[list[Blank]] = []
    for word in (word for text in puzzle.texts for word in text.words):
        letters = [symbol.text for symbol in word.symbols if symbol.number][:_BLANKS_SHOWN]
        if letters and sum(map(len, words)) < _BLANKS_SHOWN * 0.8:
            signs = (palette.style.cased(puzzle.cipher[letter]) for letter in letters)
            shown = (letter if letter in puzzle.given else "" for letter in letters)
            words.append(list(map(Blank, shown, signs)))
    return blanks_figure(words, palette, width, height, _SIGN_SIZE)


def specimen(
    like: Cryptogram, book: Sequence[Cryptogram], palette: Palette, width: float, height: float
) -> Figure:
    """Draw a partly solved saying that is not in the book, so that the cover spoils nothing."""
    if not like.language.is_bundled:
        return cover_figure(like, palette, width, height)
    for saying, hidden in in_turn(_SPECIMENS, like, book):
        text = Quotation.parse(saying)
        if not any(text.letters in puzzle.letters for puzzle in book):
            cipher = new_cipher([text], like.code, ENGLISH, Random(saying))
            words = [
                [Blank("" if c in hidden else c, palette.style.cased(cipher[c]), not n) for c in w]
                for n, w in enumerate(saying.upper().split())
            ]
            return blanks_figure(words, palette, width, height, _SIGN_SIZE)
    return cover_figure(like, palette, width, height)
