"""These are the phrases that an acrostic prints."""

from cluepress.kinds.clued.phrases import QuotationPhrases
from cluepress.page.phrases import phrase
from cluepress.spec.model import OneLine, Prose


class AcrosticPhrases(QuotationPhrases):
    acrostic: OneLine = phrase("Acrostic")
    acrostic_instructions: OneLine = phrase(
        "Answer the clues, then copy each letter to the space with the same number in the "
        "quotation. Work back and forth until both are full."
    )
    acrostic_reminder: OneLine = phrase("Solve the clues, and copy each letter to its number.")
    initials_source: OneLine = phrase("The answers’ first letters spell the quotation’s source.")
    initials_surname_title: OneLine = phrase(
        "The answers’ first letters spell the author’s surname and the title of the work."
    )
    initials_title: OneLine = phrase("The answers’ first letters spell the title of the work.")
    initials_author: OneLine = phrase("The answers’ first letters spell the author’s name.")
    initials_part: OneLine = phrase("The answers’ first letters spell part of the source.")
    initials_subject: OneLine = phrase("The answers’ first letters spell the passage’s subject.")
    initials_bible_book: OneLine = phrase("The answers’ first letters spell the book of the Bible.")
    initials_bible_chapter: OneLine = phrase(
        "The answers’ first letters spell the book of the Bible and the chapter."
    )
    initials_range: OneLine = phrase("(answers {first} to {last})")
    initials_none: OneLine = phrase("These answers’ first letters spell nothing.")
    initials_message: OneLine = phrase("The answers’ first letters spell a hidden message.")
    acrostic_how_to: Prose = phrase(
        "An acrostic hides a quotation. Each of its letters is used once in the answers to the "
        "clues, and the numbers tell you where. Begin with the clues you know, and copy each "
        "letter to the space with the same number. As words of the quotation take shape, guess "
        "the rest of them: the letter beside each number names the answer to copy it back to."
        "\nThe first letters of the answers, read down from A, usually spell something too, such "
        "as the author or the subject. If you can guess it, you"
        " have a start on every answer."
        "\n“(2 wds.)” after a clue means that its answer is two words, and “(hyph.)” that it has "
        "a hyphen. Write only the letters. A question mark at the end of a clue often warns of a "
        "play on words."
    )
    acrostic_example: OneLine = phrase(
        "Here clue A gives WHEAT. Its W stands over 11, so W goes in space 11 of the quotation, "
        "and so on. With MASKS and TEASE, the quotation reads “Haste makes waste.”"
    )
