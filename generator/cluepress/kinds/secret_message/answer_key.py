"""Lay out a secret message's answer key, and its part of a book's "How to Solve"."""

from itertools import groupby

from cluepress.kinds.clued.answer_key import answers_as_text, answers_band
from cluepress.kinds.clued.puzzle import Answer
from cluepress.kinds.secret_message.model import SecretMessage
from cluepress.kinds.secret_message.phrases import SecretMessagePhrases
from cluepress.page.flow import Band
from cluepress.page.plain_text import wrapped
from cluepress.page.style import Style
from cluepress.page.text import Span, paragraph, prose


def _marked(answer: Answer, style: Style) -> list[Span]:
    """Return an answer as spans of text, with the letters that the message uses in bold."""
    cells = iter(answer.cells)
    characters = []
    for character in answer.spelling:
        numbers = [next(cells) for _ in answer.language.fold(character, digits=True)]
        characters.append((character, any(numbers)))
    faces = style.fonts.regular, style.fonts.bold
    runs = groupby(characters, lambda pair: pair[1])
    return [Span(style.cased("".join(c for c, _ in run)), faces[bold]) for bold, run in runs]


def answer_key(
    puzzle: SecretMessage, style: Style, size: float, width: float, height: float
) -> list[Band]:
    lines = puzzle.message.text.split("\n")
    spans = ([Span(line, style.fonts.regular)] for line in lines)
    message = [block for line in spans for block in paragraph(line, size * 1.1, width)]
    answers = [_marked(answer, style) for answer in puzzle.answers]
    return [Band(message, gap=size * 0.4), answers_band(answers, style, size, width)]


def answer_key_text(puzzle: SecretMessage, style: Style, columns: int) -> list[str]:
    lines = [part for line in puzzle.message.text.split("\n") for part in wrapped(line, columns)]
    return [*lines, "", *answers_as_text(puzzle, style, columns)]


def how_to(style: Style, size: float, width: float) -> list[Band]:
    text = SecretMessagePhrases.of(style.phrases).secret_message_how_to
    return [Band(prose(text, style.fonts, size, width), gap=size * 0.5)]
