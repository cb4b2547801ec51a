"""Split a word list that has no header into cells, by what holds on most of its lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from cluepress.core.diagnostics import Place
from cluepress.core.wording import some
from cluepress.importers.questions import Question
from cluepress.importers.table import BareRows, Row, Table
from cluepress.importers.word_lines import (
    BEFORE_CLUE,
    BRACKETS,
    FIGURE,
    GRAMMAR,
    LABEL,
    NEXT_MARK,
    PLURAL,
    SCORE,
    WORD,
    clue_start,
    several_words,
    unlabelled,
    unmarked,
    without_notes,
    word_and_clue,
)

_TRAILING_FIGURES = re.compile(r"[;,\t ][\s;,.\d-]{0,40}$")
_TITLE = re.compile(r"(?i):$|\b(week|unit|lesson|list) \d|(spelling|word|vocabulary) (list|words)")
_HEADING_OF_WORDS = re.compile(r"(?i)(?:(?:\w+ ){1,3}words|(?:\w+ ){0,3}(?:spellings|vocabulary)):")
_NUMBERED_HEADING = re.compile(r"(?i)(week|unit|lesson|list|set|group|chapter) \d+:?")
_NAME_WITH_NUMBER = re.compile(r"[^\W\d_]{2}[^\d,;\t]* \d{1,4}")
_HOW_TO_TYPE = "Put a comma, colon or tab after each word or phrase: `otter: playful swimmer`."


class _Form(NamedTuple):
    """This says how a list's lines are set out."""

    read_as: str
    separator: str
    is_labelled: bool = False  # Lines begin as `a. early` or `9120 tea` does.
    is_spaced: bool = False  # Only a space stands before a clue.
    is_run_on: bool = False  # Only a space stands between words.
    has_numbered_names: bool = False  # So few lines end in a number that it is part of a name.


class _Guess(NamedTuple):
    are_words: bool
    doubtful: list[Place]  # These lines could be read the other way.
    stops: bool = False


def split_words(table: Table, has_clues: bool, read_as: str, by_position: bool) -> Table:
    """Return a list that has no header as a table of `word`, `clue` and `score`.

    A list that has columns on every line keeps them, and so does one that is read `by_position`.
    """
    rows = _without_title([row for row in table.rows if not row.cells[0].startswith("#")])
    if not rows:
        return Table(None, [])
    form, question = _form_of(rows[:400], table.separator, has_clues, read_as)
    if not read_as and _has_columns(rows[:400], form, by_position):
        return Table(None, rows, table.separator, table.more, "", None if by_position else question)
    header = Row(0, Place(rows[0].place.file), ["word", "clue", "score"])
    split = [row._replace(cells=cells) for row in rows for cells in _on_line(row.cells, form)]
    return Table(header, split, "", _split_more(table.more, form), form.read_as, question)


def subheadings(lines: Sequence[str]) -> set[int]:
    """Return the indexes of lines such as `Plants:` or `Week 2`, if a list opens with one.

    A line such as `Topic words:` is a heading in any list.
    """
    has_clues = any(": " in line for line in lines)

    def is_heading(line: str, below: str) -> bool:
        if _NUMBERED_HEADING.fullmatch(line):
            return not below[-1:].isdigit()
        # Among words with clues, `Otter:` may be a word that still lacks its clue.
        word = unmarked(below).partition(":")[0]
        stands_out = line.isupper() > word.isupper() or line[0].isupper() > word[:1].isupper()
        is_named = line[-1] == ":" and WORD.fullmatch(line[:-1]) is not None
        return is_named and (stands_out or not has_clues)

    found = {n for n, pair in enumerate(pairwise(lines)) if pair[0] and is_heading(*pair)}
    found = {n for n in found if n + 1 not in found}  # A title may stand above the first.
    if len(found) > 1 and min(found) < 2 and len(found) * 3 <= len(lines):
        return found
    return {n for n, line in enumerate(lines) if n and _HEADING_OF_WORDS.fullmatch(line)}


def _without_title(rows: list[Row]) -> list[Row]:
    if (
        len(rows) < 3
        or any(rows[0].cells[1:])
        or word_and_clue(title := rows[0].cells[0], False)[1]
    ):
        return rows
    is_marked = [unmarked(row.cells[0]) != row.cells[0] for row in rows[:400]]
    is_set_apart = not is_marked[0] and all(is_marked[1:]) and " " in title
    says_so = _TITLE.search(title) and not is_marked[0] and not rows[1].cells[0][-1:].isdigit()
    return rows[1:] if is_set_apart or says_so else rows


def _split_more(rows: BareRows, form: _Form) -> Iterator[tuple[int, list[str]]]:
    has_clues = form.read_as == "words-and-clues"
    for line, cells in rows:
        if cells[0].isalpha():  # Most lines of a long list are WORD, WORD;50 or WORD;50;Its clue.
            if len(cells) == 1:
                yield line, [cells[0], "", ""]
                continue
            if len(cells[1]) < 4 and cells[1].isdecimal() and len(cells) < 3 + has_clues:
                yield line, [cells[0], cells[2] if len(cells) > 2 else "", cells[1]]
                continue
        if not cells[0].startswith("#"):
            yield from ((line, each) for each in _on_line(cells, form))


def _unnumbered(cells: list[str], form: _Form) -> list[str]:
    """Return the cells that are not empty, without the number or bullet before them."""
    filled = [cell for cell in cells if cell] or [""]
    if filled[0].isalpha():
        return filled
    if len(filled) > 1 and re.fullmatch(r"\d[\d.]*\)?|[a-z][.)]|[•*-]", filled[0]):
        filled = filled[1:] if not all(map(FIGURE.fullmatch, filled)) else filled
    if form.separator in (",", ";") and len(filled) > 1:
        # A separator is no separator in brackets, or before a noun's plural.
        text = BRACKETS.sub(
            lambda note: note[0].replace("\0", f"{form.separator} "), "\0".join(filled)
        )
        plural = PLURAL.match(text.replace("\0", ",")) if form.separator == "," else None
        filled = (plural[1] + text[plural.end() :] if plural else text).split("\0")
    first = unmarked(filled[0])
    return [unlabelled(first) if form.is_labelled and first == filled[0] else first, *filled[1:]]


def _on_line(cells: list[str], form: _Form) -> list[list[str]]:
    """Return the word, clue and score of each entry on a line."""
    first, *rest = _unnumbered(cells, form)
    if form.read_as == "lines":
        return [[rejoined([first, *rest], form.separator), "", ""]]
    items = NEXT_MARK.split(first) if not rest and unmarked(cells[0]) != cells[0] else []
    if items[1:] and all(BEFORE_CLUE.search(item) or item.count(" ") < 3 for item in items):
        return [entry for item in items for entry in _on_line([item], form)]
    if form.read_as == "words" and form.is_run_on:
        return [[word, "", ""] for word in several_words(" ".join([first, *rest]).split())]
    word, clue = first.rstrip(":"), ""
    if not rest or form.separator in (",", ";") or form.is_spaced:
        word, clue = word_and_clue(first, form.is_spaced)
    if clue and not rest and FIGURE.fullmatch(clue) and "\t" in first:
        return [[word, "", clue]]
    if clue:
        return [[word, rejoined([clue, *rest], form.separator), ""]]
    if form.read_as == "words":
        return [
            [_without_count(word, form), "", ""]
            for word in several_words([first, *rest], form.separator)
        ]
    score = rest.pop(0) if rest and SCORE.fullmatch(rest[0]) else ""
    if not score and len(rest) > 1 and SCORE.fullmatch(rest[-1]):
        score = rest.pop()
    word = word if rest or score else _without_count(word, form)
    return [[word, rejoined(rest, form.separator), score]]


def rejoined(cells: Sequence[str], separator: str) -> str:
    """Return a clue that was typed with an unquoted separator in it."""
    if len(cells) < 2:
        return "".join(cells)
    text = "\0".join(filter(None, cells))
    text = re.sub(r"\0(?=[”’])|(?<=\d)\0(?=\d{3}\b)", separator.strip() or " ", text)
    return text.replace("\0", f"{separator.strip()} ")


def _without_figures(word: str) -> str:
    return _TRAILING_FIGURES.sub("", word.strip()).strip(' "')


def _without_count(word: str, form: _Form) -> str:
    """Return `early` for `early 1204`, but leave `Apollo 11` whole in a list with no counts."""
    is_name = form.has_numbered_names and word[0:1].isupper() and not word.isupper()
    return word if is_name and _NAME_WITH_NUMBER.fullmatch(word) else _without_figures(word)


def _has_columns(rows: list[Row], form: _Form, by_position: bool) -> bool:
    """Return whether each separator in the rows stands between two columns."""
    texts = [[cell for cell in _unnumbered(row.cells, form) if WORD.search(cell)] for row in rows]
    is_typed = form.separator in (",", ";")
    if is_typed and any(word_and_clue(cells[0], form.is_spaced)[1] for cells in texts if cells):
        return False
    if by_position:
        return sum(len(row.cells) > 1 for row in rows) * 2 > len(rows)
    shapes = {(n, not WORD.search(c)) for row in rows for n, c in enumerate(row.cells) if c}
    is_even = len({len(row.cells) for row in rows}) == 1 and len(rows) > 1
    has_prose = len(rows[0].cells) > 2 and any(f"{form.separator} " in r.place.text for r in rows)
    return (
        form.read_as != "words"
        and sum(len(cells) > 1 for cells in texts) * 2 > len(rows)
        and len(shapes) == len({n for n, _ in shapes})
        and (not is_typed or (is_even and not has_prose))
    )


def _form_of(
    rows: list[Row], separator: str, has_clues: bool, read_as: str
) -> tuple[_Form, Question | None]:
    """Return what holds on most lines, and a question if that leaves two readings."""
    form = _Form(read_as, separator)
    form = form._replace(is_labelled=are_labelled([row.cells[0] for row in rows]))
    lines = [_unnumbered(row.cells, form) for row in rows]
    alone = [cells[0] for cells in lines if separator in (",", ";") or len(cells) == 1]
    starts = (BEFORE_CLUE.split(text, maxsplit=1)[0] for text in alone)
    spaced = [text for text in starts if clue_start(BRACKETS.sub("", text))]
    is_spaced = len(spaced) * 2 > len(lines) and any(len(text.split()) > 2 for text in spaced)
    counts = sum(cells[-1][-1:].isdigit() for cells in lines)
    form = form._replace(
        is_spaced=is_spaced, has_numbered_names=has_clues and counts * 2 < len(lines)
    )
    # The lines that have no clue after a mark or a space are left to explain.
    plain = {
        row.place: [without_notes(cell)[0] for cell in cells if not FIGURE.fullmatch(cell)]
        for row, cells in zip(rows, lines, strict=True)
        if len(_on_line(row.cells[:1], form)) == 1 and not word_and_clue(cells[0], is_spaced)[1]
    }
    wordy = [
        (place, words)
        for place, cells in plain.items()
        if len(cells) == 1 and len(words := _without_figures(cells[0]).split()) > 2
        if "/" not in cells[0] and not cells[0].isupper()
    ]
    is_wordy = len(wordy) > 0.6 * len(lines) and not " ".join(wordy[0][1]).istitle()
    if read_as:
        is_run_on = is_wordy or all(len(cells) == 1 for cells in lines)
        return form._replace(is_spaced=is_spaced or is_wordy, is_run_on=is_run_on), None
    if is_wordy:
        place, words = wordy[0]
        message = "It is not plain where the word ends on this line, and what follows it."
        readings = _readings(words, " ") | {f"the phrase “{' '.join(words)}”": {"read_as": "lines"}}
        form = form._replace(read_as="words", is_run_on=True)
        return form, Question(message, place, readings, _HOW_TO_TYPE)
    texts = [[cell for cell in cells if not FIGURE.fullmatch(cell)] for cells in lines]
    read_as, question = _words_or_clues(texts, plain, separator, has_clues)
    return form._replace(read_as=read_as), question


def are_labelled(lines: Sequence[str]) -> bool:
    """Return whether lines running begin with `a.` and `b.` or 1 and 2, or most with a count."""
    labels = [LABEL.match(line) for line in lines[:20]]
    names = " ".join((label[1] or label[2]).lower() if label else "-" for label in labels[:5])
    counts = sum(bool(label and label[2]) for label in labels)
    return bool(re.search(r"\b(a b|1 2)\b", names)) or counts > max(1, 0.8 * len(labels))


def _words_or_clues(
    lines: list[list[str]], plain: dict[Place, list[str]], separator: str, has_clues: bool
) -> tuple[str, Question | None]:
    """Tell whether what follows a word is its clue or more words. Return that as `read_as`."""
    several = [cells for cells in lines if cells[1:]]
    if not several:
        return "words-and-clues", None
    if all(unmarked(cell) != cell for cells in several for cell in cells[1:]):
        return "words", None
    is_tagged = len(several) > 2 and len({cells[-1] for cells in several}) * 2 <= len(several)
    if is_tagged or (several[1:] and all(GRAMMAR.fullmatch(cells[1]) for cells in several)):
        return "words-and-clues", None
    if _has_stray_rows_of_words(plain, separator):
        return "words", None
    guess = (_guess_with_clues if has_clues else _guess_without_clues)(lines, plain, separator)
    read_as = "words" if guess.are_words else "words-and-clues"
    if not guess.doubtful:
        return read_as, None
    cells = plain[place := guess.doubtful[0]]
    readings = _readings(several_words(cells) if cells[2:] else cells, ", ")
    readings = readings if guess.are_words else dict(reversed(readings.items()))
    message = "This line may be separate words, or a word and its clue."
    message += "" if guess.stops else f" It is read as {next(iter(readings))}."
    edit = "Give each word a line of its own, with a colon before its clue if it has one."
    return read_as, Question(message, place, readings, edit, guess.stops)


def _has_stray_rows_of_words(plain: dict[Place, list[str]], separator: str) -> bool:
    """Return whether a list has a word on most lines, and a few words on each of the others."""
    several = {place: cells for place, cells in plain.items() if cells[1:]}
    # A spreadsheet ends a line with its separator where a word has no clue.
    ended = sum(place.text.endswith(separator) for place in plain.keys() - several.keys())
    return 0 < len(several) * 3 < len(plain) - ended * 3 and all(
        (separator == "\t" or f"{separator} " in place.text)
        and (_may_be_words(cells) or (cells[2:] and _may_be_words([c.lower() for c in cells])))
        for place, cells in several.items()
    )


def _guess_with_clues(
    lines: list[list[str]], plain: dict[Place, list[str]], separator: str
) -> _Guess:
    """Where clues are wanted, a pair is a word and its clue, and longer lines may be words."""
    several = [cells for cells in lines if cells[1:]]
    either = [place for place, cells in plain.items() if _may_be_words(cells)]
    has_pairs = any(len(cells) == 2 for cells in lines[:-1])
    if any(cells[2:] for cells in lines) and not has_pairs and all(map(_may_be_words, several)):
        return _Guess(True, [p for p in either if " " in "".join(several_words(plain[p])[1:])])
    if separator not in (",", ";"):
        return _Guess(False, [])
    has_other_clues = len(plain) < len(lines) or len(either) < len(several)
    if has_other_clues or (lines[1:] and len(either) * 2 >= len(lines)):
        return _Guess(False, [place for place in either if plain[place][2:]])
    if all(f"{separator} " in place.text for place in either):  # No spreadsheet wrote this.
        return _Guess(True, either, stops=True)
    return _Guess(False, either if lines[1:] else [])


def _guess_without_clues(
    lines: list[list[str]], plain: dict[Place, list[str]], separator: str
) -> _Guess:
    """Where only words are wanted, every cell is one, unless a column looks like clues."""
    several = [cells for cells in lines if cells[1:]]
    clued = [c for c in several if not _is_alike(c[:2]) or (" " in c[1] and not c[2:])]
    are_pairs = all(len(cells) == 2 for cells in lines)
    # A spreadsheet ends a line with its separator where a word has no clue.
    bare = (place.text for place, cells in plain.items() if len(cells) == 1)
    are_columns = are_pairs or any(text.endswith(separator or "\n") for text in bare)
    are_clued = lines[1:] and clued and (are_columns or len(clued) * 2 > len(lines))
    if are_clued or median(len(cell.split()) for cells in several for cell in cells[1:]) >= 3:
        return _Guess(False, [])
    has_gaps = any(len(cells) < 2 for cells in lines[:-1])
    is_tabbed = separator == "\t" and max(map(len, lines)) == 2 and (are_pairs or has_gaps)
    if len(lines) == 1 or not (are_pairs or is_tabbed):
        return _Guess(True, [])
    return _Guess(not is_tabbed, [place for place, cells in plain.items() if _may_be_words(cells)])


def _readings(parts: list[str], joint: str) -> dict[str, dict[str, str]]:
    return {
        f"the words {some((f'“{part}”' for part in parts), 4)}": {"read_as": "words"},
        f"“{parts[0]}” with the clue “{joint.join(parts[1:])}”": {"read_as": "words-and-clues"},
    }


def _is_alike(cells: list[str]) -> bool:
    return all(cell[:1].isupper() <= cells[0][:1].isupper() for cell in cells[1:])


def _may_be_words(cells: list[str]) -> bool:
    """Return whether the cells after the first are short, and at least half are single words."""
    lengths = [len(word.split()) for word in several_words(cells)[1:]] if cells[1:] else []
    return _is_alike(cells) and 0 < len(lengths) <= 2 * lengths.count(1) and max(lengths) < 3
