"""An acrostic's spec is checked and made into a finished puzzle."""

from collections import Counter
from collections.abc import Collection

from cluepress.content.context import Context
from cluepress.core.diagnostics import Remedy, Report, fault
from cluepress.core.wording import counted
from cluepress.kinds.acrostic.allocate import allocate
from cluepress.kinds.acrostic.gaps import is_gap
from cluepress.kinds.acrostic.initials import NO_INITIALS, Form, wanted_forms
from cluepress.kinds.acrostic.model import Acrostic
from cluepress.kinds.acrostic.spec import AcrosticSpec
from cluepress.kinds.clued.given import check_answers, miscount, read_given, warn_of_unclued
from cluepress.kinds.clued.puzzle import Answer, label
from cluepress.kinds.giveaways import warn_of_giveaways
from cluepress.kinds.puzzle import check_length, shared_keys
from cluepress.language.letters import spell_out
from cluepress.page.quotation import Quotation
from cluepress.spec.node import Node

_NEARLY = 0.75
_SPELL_NOTHING = Remedy("Let the initials spell nothing", {"initials": "none"})
_FAR_APART = 0.2  # If this share of the letters is wrong, it is more than a typing slip.


def read_answers(spec: AcrosticSpec) -> tuple[Quotation, list[Answer]]:
    """Return the quotation's cells and the given answers, without checking them."""
    return read_given(spec.quote, spec.answers, spec.language_rules)


def make(spec: AcrosticSpec, context: Context, fitting: Collection[Form] = ()) -> Acrostic:
    """Make the puzzle. If any forms of the initials are `fitting`, it is composed to spell one."""
    node = context.node
    quotation, answers = read_answers(spec)
    check_length(quotation, "quotation", "quote", "100 to 250", node)
    checks = Report()
    gaps = [answer for answer in answers if is_gap(answer.text)]
    check_answers(answers, node, checks, gaps)
    _check_letters(spec, quotation, answers, node, checks)
    _check_pins(quotation, answers, node, checks)
    checks.raise_errors()
    context.report.absorb(checks)

    digits = any(answer.letters[0].isdigit() for answer in answers)
    forms = wanted_forms(spec, digits)
    if not forms:
        raise fault(
            "There are no letters for the initials to spell.",
            "Fill in `source`.",
            node.at("initials"),
            [_SPELL_NOTHING],
        )
    initials = spec.initials
    if spec.composes:
        if not (spec.clues or spec.language_rules.is_bundled):
            raise fault(
                f"The bundled answers and clues are English, not {spec.language_rules.name}.",
                "Give all the `answers`, or name a file of your own words and clues with `clues`.",
                node.at("language"),
            )
        from cluepress.kinds.acrostic.compose import compose  # NumPy is slow to import.

        answers, form = compose(spec, quotation, answers, forms, context, fitting)
        if _matching_form(answers, forms) != form:  # A frozen spec must name the same form.
            initials = form.text or "none"
    else:
        form = _spelled_form(answers, forms, context)
    if "ñ" in spec.quote.lower() and spec.language_rules.fold("ñ") == "N":
        hint = Remedy(
            "Keep it apart",
            {"keep_letters": "Ñ"},
            said="To keep it apart, as Spanish does, add `keep_letters: Ñ` or `language: es`.",
        )
        context.report.note(node.at("quote"), "Ñ shares its cells with N.", hint)
    warn_of_giveaways(spec.answers, node, "answers", context.report)
    given = [n for n, answer in enumerate(spec.answers) if not answer.clue]
    warn_of_unclued(
        answers, node.at("answers", given[0]) if given else node.at("include"), context.report
    )
    return Acrostic(
        **shared_keys(spec),
        difficulty=spec.difficulty,
        quotation=quotation,
        answers=allocate(quotation, answers, spec.seed),
        source=spec.source,
        source_is_subject=spec.source_is_subject,
        full_quote=spec.full_quote,
        copyright=spec.copyright,
        initials=initials,
        spelled=form.spells,
        spelling_answers=len(form.letters),
        word_bank=spec.word_bank,
        show_initials=spec.show_initials,
        for_children=spec.audience == "children",
    )


def _check_letters(
    spec: AcrosticSpec, quotation: Quotation, answers: list[Answer], node: Node, report: Report
) -> None:
    have = Counter(quotation.letters)
    used = Counter("".join(answer.letters for answer in answers))
    left, excess = Counter[str]() if spec.composes else have - used, used - have
    gaps = [answer for answer in answers if is_gap(answer.text)]
    written = used - Counter("".join(gap.letters for gap in gaps))
    is_unfinished = left or excess or not all(gap.letters for gap in gaps)
    if gaps and is_unfinished and written <= have:
        message = f"There is no word yet for {counted(len(gaps), 'answer')}."
        if unused := have - written:
            message += f" Left over in the quotation: {spell_out(unused)}."
        report.error(node.at("answers"), message, "Write a word in place of each `...`.")
    elif left or excess:
        if gaps:
            left, excess = have - written, written - have
        details = [f"Left over in the quotation: {spell_out(left)}."] if left else []
        details += [f"In excess in the answers: {spell_out(excess)}."] if excess else []
        hint = "Change the answers or the quotation until their letters match."
        afresh = Remedy("Drop these answers, and have others found", {"answers": None})
        compose = Remedy("Have answers found for the letters left", {"compose": "true"})
        if left.total() + excess.total() > _FAR_APART * max(have.total(), 25):
            hint += "\nFor any words with any message, write `kind: secret-message`, "
            hint += "and `message:` in place of `quote:`."
        message = "The answers' letters do not match the quotation's."
        report.error(
            node.at("answers"), " ".join([message, *details]), hint, [afresh if excess else compose]
        )
    for name in ("include", "avoid", "clues", "topic"):
        if getattr(spec, name) and not spec.composes:
            message = f"`{name}` has no effect, because no answers are being composed."
            remove = Remedy("Do without it", {name: None})
            compose = Remedy("Have answers composed", {"compose": "true"})
            report.warn(node.at(name), message, remedies=[remove, compose])


def _check_pins(quotation: Quotation, answers: list[Answer], node: Node, report: Report) -> None:
    taken: dict[int, Answer] = {}
    for index, answer in enumerate(answers):
        if answer.cells and (problem := _pin(answer, quotation.letters, taken)):
            report.error(
                node.at("answers", index, "cells"),
                f"{answer.spelling} {problem}.",
                Remedy(
                    "Deal the numbers again",
                    {"answers.*.cells": None},
                    said="Correct the numbers, or delete this `cells` to have them dealt again.",
                ),
            )


def _pin(answer: Answer, letters: str, taken: dict[int, Answer]) -> str:
    """Record the answer's cells in `taken`, and describe the first wrong one if there is any."""
    if problem := miscount(answer):
        return problem
    for cell, letter in zip(answer.cells, answer.letters, strict=True):
        if not 1 <= cell <= len(letters):
            return f"has cell {cell}, but the cells run from 1 to {len(letters)}"
        if letters[cell - 1] != letter:
            return f"puts {letter} in cell {cell}, which holds {letters[cell - 1]}"
        if cell in taken:
            return f"has cell {cell}, which {taken[cell].spelling} already has"
        taken[cell] = answer
    return ""


def _matching_form(answers: list[Answer], forms: list[Form]) -> Form | None:
    """Return the form that the initials spell or begin with, or None if they nearly spell one."""
    initials = "".join(answer.letters[0] for answer in answers)
    for form in forms:
        if form.letters == initials:
            return form
    others = [form for form in forms if not initials.startswith(form.letters)]
    # PSALM and some free initials are often nearly PSALMS, by chance.
    if any(form.likeness(initials) >= _NEARLY for form in others if not form.names_verse):
        return None
    # When any form will do, one or two letters may well match by chance.
    least = 3 if NO_INITIALS in forms else 1
    begun = [f for f in forms if f not in others and not 0 < len(f.letters) < least]
    return max(begun, key=lambda form: len(form.letters), default=None)


def _spelled_form(answers: list[Answer], forms: list[Form], context: Context) -> Form:
    """Return the form that the given answers' initials spell, and report a near miss."""
    if form := _matching_form(answers, forms):
        return form
    initials = "".join(answer.letters[0] for answer in answers)
    closest, optional = max(forms, key=lambda form: form.likeness(initials)), not forms[-1].letters
    pairs = zip(initials, closest.letters, strict=False)
    index = next((n for n, (a, b) in enumerate(pairs) if a != b), len(closest.letters))
    index = min(index, len(answers) - 1)
    place = context.node.at("answers", index)
    message = f"The initials spell {initials}, not {closest.letters} (“{closest.text}”)."
    hint = f"Look at answer {label(index)}."
    remedies = [_SPELL_NOTHING]
    if not optional:
        raise fault(message, hint, place, remedies)
    generic = "The initials nearly spell the source, but not quite."
    context.report.warn(
        place, message, f"The page will not mention them. {hint}", generic, remedies
    )
    return forms[-1]
