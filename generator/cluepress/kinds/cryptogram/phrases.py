"""A cryptogram prints these phrases."""

from cluepress.page.phrases import Phrases, phrase
from cluepress.spec.model import OneLine


class CryptogramPhrases(Phrases):
    cryptogram: OneLine = phrase("Cryptogram")
    code_letters: OneLine = phrase(
        "Each letter stands for another, the same one all the way through, and never for itself."
    )
    code_numbers: OneLine = phrase(
        "Each number stands for a letter, the same one all the way through."
    )
    decode_passage: OneLine = phrase("Crack the code to read the message.")
    decode_words: OneLine = phrase("Crack the code to read the words.")
    cryptogram_how_to: OneLine = phrase(
        "A cryptogram is written in code. The letter or number under each blank stands for a "
        "letter, the same one all the way through, and no letter stands for itself. Each puzzle "
        "has its own code. Any letters that are filled in are correct. Start with the shortest "
        "words, and look for doubled letters and apostrophes. When you find a letter, write it "
        "wherever its sign appears, and note it in the strip beneath the puzzle. A dash in the "
        "strip marks a sign that is not used."
    )
    cryptogram_example: OneLine = phrase(
        "Here E and T are given. A three-letter word that begins with T and ends with E is almost "
        "always THE, so K stands for H. With a few more guesses it reads “The tea is in the "
        "teapot.”"
    )
    cryptogram_hints: OneLine = phrase(
        "A letter or number of the code gives the letter that it stands for."
    )
