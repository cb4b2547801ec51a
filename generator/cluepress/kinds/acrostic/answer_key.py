"""An acrostic's key, and the worked example that a book explains it with."""

from cluepress.kinds.acrostic.model import Acrostic
from cluepress.kinds.acrostic.phrases import AcrosticPhrases
from cluepress.kinds.clued.answer_key import answers_as_text, answers_band
from cluepress.kinds.clued.clue_rows import Arrangement, ClueRows, Measured
from cluepress.kinds.clued.puzzle import Answer
from cluepress.kinds.credited import credited_bands, credited_lines
from cluepress.page.blanks import Blanks
from cluepress.page.flow import Band
from cluepress.page.quotation import Quotation
from cluepress.page.quotation_rows import quote_band
from cluepress.page.style import Style
from cluepress.page.text import Span, prose

_EXAMPLE = Acrostic(
    quotation=Quotation.parse("Haste makes waste."),
    answers=(
        Answer("WHEAT", "WHEAT", "Grain in most bread", (11, 1, 9, 7, 4)),
        Answer("MASKS", "MASKS", "Disguises at a ball", (6, 12, 3, 8, 13)),
        Answer("TEASE", "TEASE", "Poke gentle fun at", (14, 5, 2, 10, 15)),
    ),
)


def answer_key(
    puzzle: Acrostic, style: Style, size: float, width: float, height: float
) -> list[Band]:
    fonts = style.fonts
    items = []
    for index, answer in enumerate(puzzle.answers):
        text = style.cased(answer.spelling)
        cut = next(n for n, character in enumerate(text, 1) if character.isalnum())
        if index < puzzle.spelling_answers:
            items.append([Span(text[:cut], fonts.bold), Span(text[cut:], fonts.regular)])
        else:
            items.append([Span(text, fonts.regular)])
    answers = answers_band(items, style, size, width)
    return credited_bands(puzzle, puzzle.quotation.text, style, size, width, answers)


def how_to(style: Style, size: float, width: float) -> list[Band]:
    phrases = AcrosticPhrases.of(style.phrases)
    text = Band(prose(phrases.acrostic_how_to, style.fonts, size, width), gap=size * 0.5)
    if not phrases.acrostic_example:
        return [text]
    blanks = Blanks.of(style, max(style.sizes.cell, min(22, width / 18)))
    example = Measured.of(_EXAMPLE, style.with_layout(grid_columns=None))
    solved = _EXAMPLE.answers[0].cells
    rows = ClueRows(example, blanks, width, Arrangement(3, beside=False), solved)
    if not rows.is_legible:
        rows = ClueRows(example, blanks, width, Arrangement(1, beside=False), solved)
    return [
        text,
        quote_band(example.quote, blanks, width, solved),
        rows.band(),
        Band(prose(phrases.acrostic_example, style.fonts, size, width), gap=size * 0.7),
    ]


def answer_key_text(puzzle: Acrostic, style: Style, columns: int) -> list[str]:
    answers = answers_as_text(puzzle, style, columns)
    return credited_lines(puzzle, puzzle.quotation.text, columns, "", *answers)
