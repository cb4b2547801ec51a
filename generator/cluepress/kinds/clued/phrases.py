"""These phrases are printed by every puzzle with clued answers."""

from cluepress.page.phrases import Phrases, phrase
from cluepress.spec.model import OneLine


class QuotationPhrases(Phrases):
    several_words: OneLine = phrase("{count} wds.")
    hyphenated: OneLine = phrase("hyph.")
    answer_hints: OneLine = phrase("A clue’s letter gives its answer.")
