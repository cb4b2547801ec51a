"""Choose a quotation from the bundled passages or from a book, for a spec that gives none."""

import math
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from cluepress.content.bible.verses import themes, verses_on
from cluepress.content.context import KEEP_GOING, LET_IT_RUN_ON, Context
from cluepress.content.keys import PassageKeys
from cluepress.content.passages import bundled
from cluepress.content.passages.finder.passage import LETTERS
from cluepress.content.topics import LISTING_TOPICS, did_you_mean, shuffled_place
from cluepress.core.diagnostics import CluepressError, Remedy, Report, fault
from cluepress.language.letters import fold
from cluepress.language.markup import literal
from cluepress.language.names import author_and_title
from cluepress.language.sentences import sentences_of

K = TypeVar("K", bound=PassageKeys)
_DISTINCTIVE_LETTERS = 30  # A shorter sentence may be in two passages by chance.
_FEWEST_FOUND = 60  # However small the page, passages of up to this many letters are looked for.
_SHORT = 100  # A short passage has at most this many letters.


class _Candidate(NamedTuple):
    quote: str
    source: str
    letters: str


def choose_passage(
    spec: K,
    context: Context,
    misfit: Callable[[K], int | None] | None = None,
    short_first: bool = False,
) -> K:
    """Return the spec with the first passage that its book and other volumes have not used.

    `misfit` rates a spec with its passage: 0 if it suits the page limit, more if it fits at some
    cost, and None if it cannot fit. `short_first` offers the short bundled passages first.
    """
    if not spec.takes_passage:
        if spec.letters:
            message = "`letters` has no effect, because the quotation is given."
            hint = "It bounds only the passages that are chosen for you."
            without = Remedy("Do without it", {"letters": None})
            context.report.warn(context.node.at("letters"), message, hint, remedies=[without])
        return spec
    if spec.source and not spec.passages:
        message = "`source` has no effect, because each chosen passage has its own."
        without = Remedy("Do without it", {"source": None})
        hint = "It belongs with a `quote` of your own."
        context.report.warn(context.node.at("source"), message, hint, remedies=[without])
    if spec.passages:
        candidates = list(_from_books(spec, context, _lengths(spec, misfit)))
    else:
        candidates = _from_bundled(spec, context, short_first)
    used = context.in_volumes.identities | context.in_book.identities
    is_strict = bool(misfit and context.page_limit and context.page_limit.is_strict)
    second_best: list[tuple[float, K]] = []
    for candidate in candidates:
        if not _overlaps(candidate, used):
            taken = _with_passage(spec, candidate)
            if (cost := misfit(taken) if misfit else 0) == 0:
                return taken
            if cost or not is_strict:
                second_best.append((cost or math.inf, taken))
    if second_best:
        return min(second_best, key=lambda pair: pair[0])[1]
    if misfit and is_strict and not all(_overlaps(c, used) for c in candidates):
        fitting = [c for c in candidates if misfit(_with_passage(spec, c)) is not None]
        raise _too_few(fitting, spec, context, must_fit=True)
    raise _too_few(candidates, spec, context)


def bundled_count(spec: PassageKeys) -> int:
    """Return how many bundled passages or verses suit the spec, whatever their length."""
    if spec.bible:
        return len(themes().get(spec.bible, ()))
    return len(_on_topic(spec.topic, spec.audience == "children", spec.is_gentle, 0))


def _with_passage(spec: K, candidate: _Candidate) -> K:
    taken = {"quote": candidate.quote, "source": candidate.source}
    return spec.model_copy(update=taken | {"source_is_subject": not (spec.passages or spec.bible)})


def _lengths(spec: K, misfit: Callable[[K], int | None] | None) -> tuple[int, int]:
    """Return the fewest and the most letters to look for in books: fewer if the page is small."""
    if spec.letters:
        return spec.letters.min, spec.letters.max

    def is_too_long(letters: int) -> bool:
        sample = _Candidate("word " * (letters // 4), "", "")
        return misfit is not None and misfit(_with_passage(plain, sample)) is None

    plain = spec.model_copy(update={"answers": [], "initials": "none"})
    steps = range(_FEWEST_FOUND, LETTERS[1] + 1, 4)
    most = steps[max(0, bisect_left(steps, True, key=is_too_long) - 1)]
    return min(LETTERS[0], most * 7 // 10), most


def _overlaps(candidate: _Candidate, used: Collection[str]) -> bool:
    """Return whether a passage is already used, or shares a long sentence with one that is."""
    if candidate.letters in used:
        return True
    text = " ".join(used)
    return any(sentence in text for sentence in _long_sentences(candidate.quote))


@lru_cache(maxsize=4096)
def _long_sentences(quote: str) -> list[str]:
    sentences = (fold(sentence.text) for sentence in sentences_of(quote))
    return [letters for letters in sentences if len(letters) >= _DISTINCTIVE_LETTERS]


def _too_few(
    candidates: Sequence[_Candidate], spec: PassageKeys, context: Context, must_fit: bool = False
) -> CluepressError:
    is_narrowed = bool(spec.passages or spec.bible or bundled.passages_on(spec.topic))
    limits = " and ".join(
        f"`{name}`"
        for name in ("letters", "audience", "tone")
        if is_narrowed and name in spec.model_fields_set
    )
    number = f"only {len(candidates):,}" if candidates else "no"
    passages = ("passage" if len(candidates) == 1 else "passages") + (
        f" within {limits}" if limits else ""
    )
    passages += " short enough for one spread" if must_fit else ""
    if spec.passages:
        message, slip, other = f"The books hold {number} good {passages}", "", "another book."
    elif spec.bible:
        message, slip = f"On `{spec.bible}` the Bible's index has {number} {passages}", ""
        other = f"another theme, or references of your own.\n{LISTING_TOPICS}"
    else:
        message = f"On `{spec.topic[:60]}` the stock has {number} {passages}"
        slip = did_you_mean(spec.topic)
        other = (
            f"another topic.\n{LISTING_TOPICS}\n"
            "To bring your own, give a `quote`, a table of quotations in `from`, or a book to "
            "find them in under `passages`. For Scripture, choose `bible: any`."
        )
    if must_fit:
        slip, other = "", f"{other.splitlines()[0]}\nOr use larger `paper`."
    remedies = [LET_IT_RUN_ON] * must_fit
    if not candidates:
        hint = f"Loosen {limits}, or try {other}" if limits else f"{slip}Try {other}"
        return fault(
            f"{message}.", hint, context.node.at("letters" if limits else "topic"), remedies
        )
    if earlier := sum(_overlaps(c, context.in_volumes.identities) for c in candidates):
        message += f", and other volumes used {earlier}"
    hint = f"Lower `count`, or add {other}"
    return fault(
        f"{message}, which is too few.", hint, context.node.at("count"), [KEEP_GOING, *remedies]
    )


def _from_bundled(spec: PassageKeys, context: Context, short_first: bool) -> list[_Candidate]:
    """Return the passages that suit the spec, with those of the length that it prefers first."""
    if not spec.language_rules.is_bundled:
        place = context.node.at("bible" if spec.bible else "topic")
        raise fault("The stock's passages are in English.", "Give a `quote` of your own.", place)
    if spec.bible:
        subreport = Report()
        with subreport.catching(context.node.at("bible")):
            found = _on_theme(spec.bible, spec.seed)
        subreport.raise_errors()
    else:
        found = _on_topic(spec.topic, spec.audience == "children", spec.is_gentle, spec.seed)
    if bounds := spec.letters:
        return [c for c in found if bounds.min <= len(c.letters) <= bounds.max]
    if short_first or spec.audience == "children" or context.has_largest_print:
        return sorted(found, key=lambda c: len(c.letters) > _SHORT)
    # Many of the best-loved verses are short, so those keep their turn.
    return found if spec.bible else sorted(found, key=lambda c: len(c.letters) <= _SHORT)


@lru_cache(maxsize=64)
def _on_theme(theme: str, seed: int) -> list[_Candidate]:
    verses = sorted(verses_on(theme), key=lambda verse: shuffled_place(verse.source, seed))
    return [_Candidate(verse.text, verse.source, fold(verse.text)) for verse in verses]


@lru_cache(maxsize=64)
def _on_topic(topic: str, for_children: bool, is_gentle: bool, seed: int) -> list[_Candidate]:
    suiting = (
        _Candidate(passage.text, passage.subject, fold(passage.text))
        for passage in bundled.passages_on(topic)
        if (passage.is_for_children or not for_children) and not (is_gentle and passage.is_harsh)
    )
    return sorted(suiting, key=lambda candidate: shuffled_place(candidate.source, seed))


def _from_books(
    spec: PassageKeys, context: Context, letters: tuple[int, int]
) -> Iterator[_Candidate]:
    from cluepress.content.passages.finder.find import find_passages

    node, subreport = context.node, Report(inputs=context.report.inputs)
    paths = [subreport.locate(name, node.at("passages", n)) for n, name in enumerate(spec.passages)]
    author, work = author_and_title(spec.source) if "," in spec.source else (spec.source, "")
    found = find_passages(
        paths,
        subreport,
        letters,
        topic=spec.topic,
        author=author,
        work=work,
        encoding=spec.encoding,
    )
    if subreport.errors:
        raise CluepressError(
            d if d.file else d.at(node.at("passages")) for d in subreport.diagnostics
        )
    context.report.absorb(subreport)
    for passage in found:
        title = f"*{literal(passage.work)}*" if passage.work else ""
        credit = spec.source if work else ", ".join(filter(None, [literal(passage.author), title]))
        yield _Candidate(passage.quote, credit, fold(passage.quote))
