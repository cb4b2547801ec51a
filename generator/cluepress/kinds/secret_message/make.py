"""Make a finished secret message from its spec."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from cluepress.content.clues.lookup import clues_in_context
from cluepress.content.context import Context
from cluepress.core.diagnostics import Remedy, Report, fault
from cluepress.core.wording import counted, some
from cluepress.kinds.clued.given import check_answers, miscount, read_given, warn_of_unclued
from cluepress.kinds.clued.puzzle import Answer
from cluepress.kinds.clued.spec import AnswerSpec
from cluepress.kinds.giveaways import warn_of_giveaways
from cluepress.kinds.puzzle import check_length, shared_keys
from cluepress.kinds.secret_message.model import SecretMessage
from cluepress.kinds.secret_message.numbering import numbered
from cluepress.kinds.secret_message.revealed import check_revealed
from cluepress.kinds.secret_message.spec import SecretMessageSpec
from cluepress.page.quotation import Quotation
from cluepress.spec.node import Node

_RENUMBER = Remedy(
    "Number the letters again",
    {"numbers": None, "answers.*.cells": None},
    said="Delete `numbers`, and the letters are numbered again.",
)
_ATTEMPTS_IN_ORDER = 4


def make(spec: SecretMessageSpec, context: Context) -> SecretMessage:
    if spec.words:
        spec, context = _with_words_as_answers(spec, context)
    node, report = context.node, context.report
    message, given = read_given(spec.message, spec.answers, spec.language_rules)
    check_length(message, "message", "message", "20 to 60", node)
    checks = Report()
    check_answers(given, node, checks)
    checks.raise_errors()
    warn_of_giveaways(spec.answers, node, "answers", report)
    if not set(message.letters).intersection("".join(answer.letters for answer in given)):
        hint = "List some words that do under `answers`."
        raise fault("No answer holds a letter of the message.", hint, node.at("answers"))
    if spec.numbers:
        numbers, answers = tuple(spec.numbers), tuple(given)
        _check_numbers(message, numbers, answers, node)
    else:
        rng = Random(f"{spec.seed} {context.variant}")
        numbers, answers = numbered(message, _with_clues(given, spec), rng)
    puzzle = SecretMessage(
        **shared_keys(spec),
        message=message,
        quotation=message.renumbered(numbers),
        numbers=numbers,
        answers=answers,
        list_title=spec.list_title,
        word_bank=spec.word_bank,
        show_initials=spec.show_initials,
        for_children=spec.audience == "children",
    )
    unclued = next((n for n, answer in enumerate(answers) if not answer.clue), 0)
    warn_of_unclued(answers, node.at("answers", unclued), report)
    if not spec.numbers:
        _report_on_numbers(puzzle, given, context)
    return puzzle


def _with_words_as_answers(
    spec: SecretMessageSpec, context: Context
) -> tuple[SecretMessageSpec, Context]:
    answers = [AnswerSpec(answer=word.answer, clue=word.clue) for word in spec.words]
    keys = context.node.fields()
    node = Node(
        keys | {"answers": keys.get("words") or context.node.find("topic")}, context.node.place
    )
    return spec.model_copy(update={"answers": answers}), replace(context, node=node)


def another_version(puzzle: SecretMessage, rng: Random, attempt: int) -> SecretMessage:
    shuffled = rng.sample(puzzle.answers, len(puzzle.answers))
    numbers, answers = numbered(puzzle.message, shuffled, rng)
    # Numbers that rise are easier to find, so they are mixed only when little else can change.
    if attempt >= _ATTEMPTS_IN_ORDER:
        mixed = [0, *rng.sample(range(1, max(numbers) + 1), max(numbers))]
        numbers = tuple(mixed[number] for number in numbers)
        answers = tuple(replace(a, cells=tuple(mixed[cell] for cell in a.cells)) for a in answers)
    quotation = puzzle.message.renumbered(numbers)
    return replace(puzzle, quotation=quotation, numbers=numbers, answers=answers)


def _with_clues(answers: list[Answer], spec: SecretMessageSpec) -> list[Answer]:
    """Return the answers with a bundled clue for each that has none."""
    if all(answer.clue for answer in answers) or not spec.language_rules.is_bundled:
        return answers
    found = clues_in_context([answer.text for answer in answers], spec.title)
    return [replace(a, clue=a.clue or clue) for a, clue in zip(answers, found, strict=True)]


def _report_on_numbers(puzzle: SecretMessage, given: Sequence[Answer], context: Context) -> None:
    node, report = context.node, context.report
    if pinned := [n for n, answer in enumerate(given) if answer.cells]:
        message = "There is no `numbers`, so these `cells` are passed over."
        report.note(
            node.at("answers", pinned[0], "cells"),
            message,
            _RENUMBER._replace(said="They can be deleted."),
        )
    check_revealed(puzzle, node.at("message"), report)
    if idle := [n for n, answer in enumerate(puzzle.answers) if not any(answer.cells)]:
        report.warn(
            node.at("message"),
            f"The message can be read without {some(puzzle.answers[n].spelling for n in idle)}.",
            "To make every answer needed, lengthen the message with some of their letters.",
            "The message can be read without some answers.",
        )


def _check_numbers(
    message: Quotation, numbers: Sequence[int], answers: Sequence[Answer], node: Node
) -> None:
    place = node.at("numbers")
    if len(numbers) != len(message.letters):
        has = f"{counted(len(message.letters), 'letter')} but {counted(len(numbers), 'number')}"
        raise fault(f"The message has {has}.", _RENUMBER, place)
    if not any(numbers) or not 0 <= min(numbers) <= max(numbers) <= len(numbers):
        raise fault(f"The numbers must run from 1 to {len(numbers)} at most.", _RENUMBER, place)
    held: dict[int, str] = {}
    for index, answer in enumerate(answers):
        here = node.at("answers", index, "cells")
        if problem := miscount(answer):
            raise fault(f"{answer.spelling} {problem}.", _RENUMBER, here)
        for cell, letter in zip(answer.cells, answer.letters, strict=True):
            if cell and (cell in held or cell not in numbers):
                why = "is used twice in the answers" if cell in held else "the message lacks"
                raise fault(f"{answer.spelling} has number {cell}, which {why}.", _RENUMBER, here)
            held[cell] = letter
    for number, letter in zip(numbers, message.letters, strict=True):
        if number and held.get(number) != letter:
            found = f"{held[number]} in the answers" if number in held else "in no answer"
            raise fault(
                f"Number {number} is {letter} in the message, but {found}.", _RENUMBER, place
            )
