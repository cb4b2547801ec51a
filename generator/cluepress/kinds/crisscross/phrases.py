"""A crisscross prints these phrases."""

from cluepress.page.phrases import Phrases, phrase
from cluepress.spec.model import OneLine, Prose


class CrisscrossPhrases(Phrases):
    crisscross: OneLine = phrase("Crisscross")
    crisscross_instructions: OneLine = phrase(
        "Solve the clues, and write the answers in the grid, one letter in each square."
    )
    fill_in_instructions: OneLine = phrase("Fit all the words into the grid. Use each one once.")
    across: OneLine = phrase("Across")
    down: OneLine = phrase("Down")
    from_the_bank: OneLine = phrase("A word from the word bank")
    of_length: OneLine = phrase("{count} letters")
    in_words: OneLine = phrase("{count} words")
    crisscross_how_to: Prose = phrase(
        "Each answer starts in the square that has its clue’s number, and runs across or down, "
        "with one letter in each square and no spaces. Where two words cross they share a letter, "
        "so every answer helps with another. If a puzzle lists words in place of clues, fit them "
        "all into the grid. Start with a length that few words have: there is only one solution."
        "\nA question mark at the end of a clue often warns of a play on words."
    )
    crisscross_hints: OneLine = phrase(
        "A clue’s number and direction give its answer. With no clues, a word’s place in the list"
        " (1 for the first) gives the row and column where it starts."
    )
    crisscross_example: OneLine = phrase(
        "Here 1 Across, “Evening twinkler”, is STAR. That gives 1 Down, “It rises in the east”, "
        "its S, and 2 Down, “Color of a ruby”, its R."
    )
