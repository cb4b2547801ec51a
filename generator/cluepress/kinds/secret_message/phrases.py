"""A secret message prints these phrases."""

from cluepress.kinds.clued.phrases import QuotationPhrases
from cluepress.page.phrases import phrase
from cluepress.spec.model import OneLine, Prose


class SecretMessagePhrases(QuotationPhrases):
    secret_message: OneLine = phrase("Secret Message")
    secret_message_instructions: OneLine = phrase(
        "Answer the clues. Then copy each numbered letter to the space with the same number, and "
        "read the message. The small letter beside a number only says which clue it is from."
    )
    repeated_numbers: OneLine = phrase("Some numbers are used more than once.")
    secret_message_how_to: Prose = phrase(
        "Write each answer on the blanks by its clue. Some of the blanks have a number: copy those "
        "letters to the spaces with the same number in the message. If you are stuck, guess a word "
        "of the message and work backwards: the letter beside each number names the answer that "
        "it belongs to."
        "\n“(2 wds.)” after a clue means that its answer is two words, and “(hyph.)” that it has "
        "a hyphen. Write only the letters."
    )
