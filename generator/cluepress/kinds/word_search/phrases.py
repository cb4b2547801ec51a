"""A word search prints these phrases."""

from cluepress.page.phrases import Phrases, phrase
from cluepress.spec.model import OneLine


class WordSearchPhrases(Phrases):
    word_search: OneLine = phrase("Word Search")
    find_listed: OneLine = phrase("Find and circle each word.")
    find_bold: OneLine = phrase("Find and circle the words in bold.")
    find_clued: OneLine = phrase("Solve each clue, and circle its answer.")
    find_missing: OneLine = phrase("Find and circle the missing words.")
    find_counted: OneLine = phrase("Words to find: {count}.")
    runs_easy: OneLine = phrase("Words run across and down.")
    runs_medium: OneLine = phrase("Words run across, down and diagonally.")
    runs_hard: OneLine = phrase("Words run in all eight directions.")
    nested_words: OneLine = phrase("A word may lie inside another.")
    own_place: OneLine = phrase("Circle {word} by itself, and not inside a longer word.")
    unused_letters: OneLine = phrase("The unused letters, row by row, spell:")
    word_search_how_to: OneLine = phrase(
        "Each word is hidden once in the grid, in a straight line. The note above the grid says "
        "which ways the words run. Words may cross, and a phrase has no spaces. Circle each word "
        "as you find it. Where there is a passage, look for its words in bold. Where there are "
        "blanks for a message, copy the unused letters onto them, row by row."
    )
    word_search_hints: OneLine = phrase(
        "A word’s place in the list or among those in bold (1 for the first) gives the row and "
        "column where it starts."
    )
