"""Split plain text into a table of quotations and their sources."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from cluepress.core.diagnostics import Place, Report
from cluepress.core.wording import counted, some
from cluepress.importers import clippings
from cluepress.importers.questions import Question
from cluepress.importers.table import Row, Table
from cluepress.importers.word_lines import unmarked

REFERENCE = (
    r"(?:[1-3] )?[A-Z][^\W\d]+\.?(?: of [A-Z]\w+)? \d+:\d+(?:[-–,]\d+)*(?: \(?[A-Z]{3,4}\)?)?"
)
_GAP = re.compile(r"|%+|[-*_=]{3,}|\* \* \*|#+ .*")
_FORTUNES = re.compile(r"^ *%+ *$", re.MULTILINE)
_DASH = r"(?:[—–―~]|--+)"
_STOP = r"(?<=[.!?…”\"'’»)])"
_CREDIT_LINE = re.compile(rf"(?:{_DASH}|-(?= ?(?:\d )?[^\W\d_])|@)\s*(\S.*?)(?: +#[^\W\d]\S*)*")
_AFTER_SENTENCE = re.compile(rf"{_STOP}\s*(?:{_DASH}|-)\s*|(?<=[”\"]) by ")
_ANY_DASH = re.compile(rf"\s*{_DASH}\s*|\s-\s| ?[|\t]\s*")
_BARE_CREDIT = re.compile(rf"{_STOP} +(?:[(\[]([^()\[\]]+)[)\]]|({REFERENCE}))$")
_LEADING_CREDIT = re.compile(rf"({REFERENCE})[:\s—–|-]+(\S+ .+)")
_WRAPPED = re.compile(r'“([^“”]*)”|"([^"]*)"|«([^«»]*)»')
_WHOLE = re.compile(r"[.!?…][”\"'’»)]?$")
_NAMELESS = ("anon", "anonymous", "unknown", "proverb", "traditional", "attributed", "saying")
_PARTICLES = "de la le du van von der den di da del of the and bin ibn al y e. e.e.".split()
_Block = list[Place]


class _Entry(NamedTuple):
    place: Place
    text: str
    source: str = ""

    @property
    def quote(self) -> str:
        """Return the text with its line breaks, but for those before lower case: they are wraps."""
        return unwrapped(re.sub(r"\n(?=[a-z])", " ", self.text.strip()))


def unwrapped(text: str) -> str:
    """Return a text without the quotation marks around the whole of it."""
    wrapped = _WRAPPED.fullmatch(text)
    return next(filter(None, wrapped.groups()), "") if wrapped else text


def has_separators(text: str) -> bool:
    return bool(_FORTUNES.search(text) or clippings.is_clippings(text))


def is_mostly_credited(text: str) -> bool:
    """Return whether a text has several entries of several words, and most name an author."""
    entries = list(_entries_in(_blocks(_lines(text[:50_000], Path())), ""))
    lengths = ((e, len(e.quote.split()), e.text.count("\n") + 1) for e in entries if e.source)
    whole = [entry for entry, words, lines in lengths if words >= max(3, 2 * lines)]
    whole = [e for e in whole if not re.match(r"[A-Z' -]{3,}(:|\t)", e.quote)]  # It is an answer.
    return len(whole) >= 2 and len(whole) >= len(entries) * 0.6


def split_quotations(text: str, path: Path, read_as: str, report: Report, most: int) -> Table:
    """Return a table with the columns `quote` and `source`. Rows after `most` may be left out."""
    lines = most * 3 // 2
    while True:
        start = text.split("\n", lines)[:-1]
        is_whole, subreport = len(start) < lines, Report()
        table = _table(text if is_whole else "\n".join(start), path, read_as, subreport)
        if is_whole or len(table.rows) > most:
            report.absorb(subreport)
            return table
        lines = lines * most * 5 // (4 * max(len(table.rows), most // 20))


def _table(text: str, path: Path, read_as: str, report: Report) -> Table:
    lines, question = _lines(text, path), None
    if clippings.is_clippings(text):
        entries = [*map(_Entry._make, clippings.highlights(_between(lines, clippings.END), report))]
    elif _FORTUNES.search(text):
        entries = [_with_credit(block) for block in _between(lines, re.compile("%+"))]
    else:
        if re.search(r"(?m)^> ", text):
            entries = _block_quotes(lines, read_as, report)
        else:
            blocks = _blocks(lines)
            read_as, question = (read_as, None) if read_as else _lines_or_paragraphs(blocks)
            entries = _without_title(list(_entries_in(blocks, read_as)), report)
        if 0 < len(bare := [entry for entry in entries if not entry.source]) < len(entries):
            report.warn(
                bare[0].place,
                f"No author was found for {counted(len(bare), 'quotation')}: "
                f"{some(f'line {entry.place.line}' for entry in bare)}.",
                "End each with `— Author`. A blank line ends a quotation: to keep stanzas "
                "together, put a line of % between quotations.",
            )
    rows = [Row(n, e.place, [e.quote, _source(e.source)]) for n, e in enumerate(entries, 1)]
    header = Row(0, Place(str(path)), ["quote", "source"])
    return Table(header, rows, read_as=read_as or "paragraphs", question=question)


def _lines(text: str, path: Path) -> _Block:
    name, folder, lines = str(path), path.parent, enumerate(text.split("\n"), 1)
    return [Place(name, number, None, line.strip(), folder) for number, line in lines]


def _between(lines: _Block, separator: re.Pattern[str]) -> Iterator[_Block]:
    for is_separator, run in groupby(lines, lambda line: bool(separator.fullmatch(line.text))):
        block = list(run)
        filled = [index for index, line in enumerate(block) if line.text]
        if filled and not is_separator:
            yield block[filled[0] : filled[-1] + 1]


def _blocks(lines: _Block) -> list[_Block]:
    """Return the paragraphs. A credit that stands by itself joins the one above."""
    blocks: list[_Block] = []
    for block in _between(lines, _GAP):
        if blocks and len(block) == 1 and _is_credit(block[0].text):
            blocks[-1] += block
        else:
            blocks.append(block)
    # A name needs no dash if one follows the last sentence of every paragraph.
    if len(blocks) > 1 and all(_ends_in_name(block) for block in blocks):
        return [[*block[:-1], block[-1]._replace(text=f"— {block[-1].text}")] for block in blocks]
    return blocks


def _ends_in_name(block: _Block) -> bool:
    *_, before, last = ["", *(line.text for line in block)]
    is_bare = last[0].isalnum() and not _WHOLE.search(last)
    return is_bare and bool(_WHOLE.search(before)) and is_a_name(last)


def _block_quotes(lines: _Block, read_as: str, report: Report) -> list[_Entry]:
    """Return an entry for each of Markdown's block quotes. Its credit may follow it."""
    entries: list[_Entry] = []
    unused: _Block = []
    for is_quoted, run in groupby(lines, lambda line: line.text.startswith(">")):
        block = [line._replace(text=line.text.lstrip("> ")) for line in run]
        if not (block := [line for line in block if line.text]):
            continue
        if is_quoted:
            found = list(_entries_in([block], read_as))
            is_several = read_as == "lines" or sum(bool(entry.source) for entry in found) > 1
            entries += found if is_several else [_with_credit(block)]
            continue
        credit = _CREDIT_LINE.fullmatch(block[0].text[:2000])
        name = credit[1] if credit else block[0].text
        if entries and not entries[-1].source and is_a_name(name):
            entries[-1], block = entries[-1]._replace(source=name), block[1:]
        unused += [line for line in block if not re.fullmatch(r"(#\S+ *)+", line.text)]
    if unused:
        numbers = some(f"line {line.line}" for line in unused)
        message = f"Only block quotes and their credits are read, and not: {numbers}."
        report.warn(unused[0], message, "Begin each quotation with `> `.")
    return entries


def _lines_or_paragraphs(blocks: list[_Block]) -> tuple[str, Question | None]:
    """Tell sayings with a stray blank line among them from verse, where neither has credits."""
    long = [block for block in blocks if len(block) > 1]
    texts = [line.text for block in long for line in block]
    runs_on = any(text[0].islower() or text[-1] in ",;:—" for text in texts)
    if len(blocks) < 2 or not long or runs_on or any(e.source for e in _entries_in(long, "")):
        return "", None
    sizes = [len(block) for block in blocks]
    are_sentences = sum(bool(_WHOLE.search(text)) for text in texts) >= 0.8 * len(texts)
    are_stanzas = len({*sizes}) == 1 and len(sizes) > 2
    is_list = max(sizes) > 2 and len(texts) > 2 * sizes.count(1) and not are_stanzas
    if all(unmarked(text) != text for text in texts):
        return "lines", None
    if not is_list and not are_sentences:
        return "", None
    counts = {"paragraphs": len(blocks), "lines": sum(sizes)}
    has_one_gap = is_list and are_sentences and len(blocks) == 2
    ways = sorted(counts, reverse=not has_one_gap)
    readings = {f"{counts[way]:,} quotations, one a {way[:-1]}": {"read_as": way} for way in ways}
    message = "This line and the next may be one quotation or two."
    stops = is_list and not has_one_gap
    message += "" if stops else f" The file is read as {next(iter(readings))}."
    edit = "To make it plain, put a line of % between the quotations."
    return ways[0] if has_one_gap else "", Question(message, long[0][0], readings, edit, stops)


def _entries_in(blocks: list[_Block], read_as: str) -> Iterator[_Entry]:
    """Yield the quotations. One ends at its credit, or else with its paragraph."""
    for block in blocks:
        ends = [n > 0 and _is_credit(line.text) for n, line in enumerate(block)]
        inline = sum(bool(split_credit(line.text)[1]) for line in block)
        is_list = not any(ends) and (len(blocks) == 1 or (inline > 1 and inline * 2 >= len(block)))
        if read_as == "lines" or (is_list and read_as != "paragraphs"):
            ends = [not is_credit for is_credit in (*ends[1:], False)]
        start = 0
        for index, is_end in enumerate(ends, 1):
            if is_end or index == len(block):
                first = block[start]._replace(text=unmarked(block[start].text))
                yield _with_credit([first, *block[start + 1 : index]])
                start = index


def _with_credit(block: _Block) -> _Entry:
    texts = [line.text for line in block]
    is_dialogue = sum(text.startswith("--") for text in texts) > 1
    # A long credit may run on to a second line.
    for start in (len(texts) - 1, len(texts) - 2):
        is_short = start > 0 and len(texts[start]) < 2000
        credit = _CREDIT_LINE.fullmatch(texts[start]) if is_short else None
        if credit and (_is_credit(texts[start]) or (credit[0][:2] == "--" and not is_dialogue)):
            source = " ".join([credit[1], *texts[start + 1 :]])
            return _Entry(block[0], "\n".join(texts[:start]), source)
    last, source = split_credit(texts[-1])
    return _Entry(block[0], "\n".join([*texts[:-1], last]), source)


def _is_credit(text: str) -> bool:
    is_item = text.startswith("- ") and re.search(r" [a-z]+ [a-z]+[.!?]$", text[-60:])
    credit = None if is_item else _CREDIT_LINE.fullmatch(text[:2000])
    return bool(credit and is_a_name(credit[1]) and not split_credit(credit[1])[1])


def split_credit(text: str) -> tuple[str, str]:
    """Return a line without its credit, and the credit, which is empty if there is none."""
    start = max(1, len(text) - 250)
    for dash in (*_AFTER_SENTENCE.finditer(text, start), *_ANY_DASH.finditer(text, start)):
        if is_a_name(text[dash.end() :]):
            return text[: dash.start()], text[dash.end() :]
    if (bare := _BARE_CREDIT.search(text, start)) and is_a_name(name := bare[1] or bare[2]):
        return text[: bare.start()], name
    leading = _LEADING_CREDIT.fullmatch(text)
    return (leading[2], leading[1]) if leading and not leading[2][0].islower() else (text, "")


def is_a_name(text: str) -> bool:
    """Return whether a text begins as `Mark Twain`, `Old English proverb` or `John 3:16` does."""
    name = re.split(r"[,(\[]| [“\"]| in ", re.sub("</?i>", "", text[:300]))[0].strip(' "“”*')
    words = name.split()
    if not 0 < len(words) <= 8 or re.search(r"[!?—]|--", name):
        return False
    if {words[0].lower().rstrip("."), words[-1].lower().rstrip(".")} & {*_NAMELESS}:
        return True
    small = [word for word in words if word[0].islower() and word not in _PARTICLES]
    if small:  # It may be `e. e. cummings` or `Irish blessing`.
        is_begun = words[0][0].isupper() or "." in words[0]
        return is_begun and len(small) == 1 and len(words) <= 3 and name[-1] != "."
    return not words[-1].islower()


def _without_title(entries: list[_Entry], report: Report) -> list[_Entry]:
    if len(entries) < 2 or entries[0].source or re.search(r"[.!?”\"]$", title := entries[0].quote):
        return entries
    are_whole = len(entries) > 2 and all(_WHOLE.search(entry.text) for entry in entries[1:])
    if len(title.split()) > (8 if entries[1].source else 4 if are_whole else 0):
        return entries
    report.note(entries[0].place, f"“{title}” is taken for a title, and makes no puzzle.")
    return entries[1:]


def _source(credit: str) -> str:
    """Return `Author, "Work"` as `Author, Work`."""
    return re.sub(r',? +[“"]([^“”"]*)[”"]', r", \1", " ".join(credit.split()))
