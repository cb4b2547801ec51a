"""A word grid prints these phrases."""

from cluepress.page.phrases import Phrases, fill, phrase
from cluepress.spec.model import OneLine


class WordGridPhrases(Phrases):
    wordgrid: OneLine = phrase("Word Grid")
    wordgrid_instructions: OneLine = phrase(
        "Find words of {min} or more letters. Move from tile to touching tile, across, up, down "
        "or diagonally, and use no tile twice in one word."
    )
    shortest_words: OneLine = phrase("Find words of {min} or more letters.")
    long_tiles: OneLine = phrase("A tile such as {tile} counts as all its letters.")
    short_hidden: OneLine = phrase("Hidden words count even if they are shorter.")
    letters: OneLine = phrase("Letters")
    points: OneLine = phrase("Points")
    point_a_letter: OneLine = phrase("Score one point for each letter.")
    targets: OneLine = phrase("Aim for")
    good: OneLine = phrase("Good")
    great: OneLine = phrase("Great")
    expert: OneLine = phrase("Expert")
    my_score: OneLine = phrase("My score")
    find_hidden: OneLine = phrase("Find {count} hidden words")
    find_one_hidden: OneLine = phrase("Find the hidden word")
    find_category: OneLine = phrase("Find {count} {category}")
    find_one_of_category: OneLine = phrase("Find one of the {category}")
    hidden_words: OneLine = phrase("Hidden words")
    longest_word: OneLine = phrase("Longest word")
    totals: OneLine = phrase("Words: {count}. Total score: {score}.")
    common_words: OneLine = phrase("Common words, in bold: {count}, scoring {score}.")
    length_group: OneLine = phrase("{count} letters")
    one_letter: OneLine = phrase("1 letter")

    wordgrid_how_to: OneLine = phrase(
        "Start on any tile and spell a word by moving to a tile that touches it, at a side or a "
        "corner. The path may bend and cross itself, but may not use a tile twice. Names, "
        "abbreviations and hyphenated words do not count; plurals, other forms and any hidden "
        "words do. Each word scores once, and longer words score more. Add up your points and "
        "compare them with the targets."
    )
    wordgrid_example: OneLine = phrase(
        "This board holds PLANET, GREAT and LATER, among others. Each path starts at the ring. "
        "TREAT does not count, because it would use the T twice."
    )

    def length(self, count: int) -> str:
        return self.one_letter if count == 1 else fill(self.length_group, count=count)

    wordgrid_hints: OneLine = phrase(
        "Each number from 1 gives a hidden word, or else one of the three longest common words, "
        "with the row and column where it starts."
    )
