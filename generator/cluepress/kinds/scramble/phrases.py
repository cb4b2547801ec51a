"""A scramble prints these phrases."""

from cluepress.page.phrases import Phrases, phrase
from cluepress.spec.model import OneLine


class ScramblePhrases(Phrases):
    scramble: OneLine = phrase("Word Scramble")
    scramble_instructions: OneLine = phrase("Unscramble the letters, and write one in each box.")
    scramble_message: OneLine = phrase(
        "Then copy the numbered letters to their blanks to read the message."
    )
    scramble_how_to: OneLine = phrase(
        "Put each set of letters in order to make a word, and write it in the boxes. In a phrase, "
        "each word is scrambled by itself. Any letters that are filled in are correct: where the "
        "same letters make two words, they show which is meant. If some boxes have numbers, copy "
        "their letters to the blanks with the same numbers to read a message."
    )
    scramble_example: OneLine = phrase(
        "These letters make both LEMON and MELON. The M is given, so the answer is MELON."
    )
    scramble_hints: OneLine = phrase("A word’s number gives the word.")
