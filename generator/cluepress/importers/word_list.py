"""Read a list of words, each with its clue or score if it has one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from cluepress.core import limits
from cluepress.core.diagnostics import Place, Report, fault
from cluepress.core.wording import some
from cluepress.importers import word_lines
from cluepress.importers.formats import InputFile, read_input
from cluepress.importers.from_file import FromFile
from cluepress.importers.hunspell import warn_of_stems
from cluepress.importers.lists import account_for_lines
from cluepress.importers.questions import reading
from cluepress.importers.roles import Columns, names_a_heading
from cluepress.importers.table import NO_SEPARATOR, Table, read_table, sample_of
from cluepress.importers.web_text import without_markup
from cluepress.importers.word_layout import rejoined, split_words, subheadings
from cluepress.importers.word_lines import GRAMMAR, SCORE
from cluepress.spec.node import Node, key_name

WORD_HEADINGS = ("answer", "answers", "word", "words", "entry", "term")
_CLUE_HEADINGS = ("clue", "clues", "definition", "hint", "meaning")
_PERHAPS_WORD = ("front", "vocabulary", "vocab", "spelling", "spelling_word", "spelling_words")
_PERHAPS_CLUE = ("back", "question", "translation", "description", "definitions", "english")
_UNUSED = (
    "part_of_speech pos tags guid deck notetype group id no. # example sentence notes category "
    "level frequency count rank".split()
)
_HEADINGS = {*WORD_HEADINGS, *_CLUE_HEADINGS, "score"}
_ROLE_OF = dict.fromkeys(WORD_HEADINGS, "word") | dict.fromkeys(_CLUE_HEADINGS, "clue")
_ROLES = ("word", "clue", "score")
_SAMPLE = 400
HOW_TO_LIST = "A line holds a word, which a comma, colon or tab may part from its clue."
# This is a line, word, clue and score. The word is empty if the line cannot be used.
Listed = tuple[int, str, str, str]


def listed_words(path: Path, encoding: str, has_clues: bool, report: Report) -> Iterator[Listed]:
    """Read a list for a key that takes only a file's name, such as `dictionary`."""
    keys = FromFile.model_construct(encoding=encoding)
    columns = read_words(InputFile(path, keys), has_clues, report)
    if question := columns.table.question:
        # One doubtful line is no reason to refuse a list that is only chosen from.
        question._replace(stops=len(question.readings) > 2).ask(report, takes_keys=False)
    return entries_of(columns, report)


def read_words(file: InputFile, has_clues: bool, report: Report) -> Columns:
    """Return a list's table and roles. If `has_clues`, `otter,swimmer` is one word and not two."""
    keys, path = file.keys, file.path
    named = {_ROLE_OF.get(key_name(k), key_name(k)): v for k, v in keys.headings.items()}
    own = {key_name(heading) for heading in named.values()}
    headings, is_named = {*_HEADINGS, *own}, any(map(names_a_heading, named.values()))
    table = read_input(file, headings, headings, report)
    if isinstance(table, str):
        table = _table_in(table, path, headings, is_named, report)
    elif table.header and table.header.number and not (is_named or _is_header(table)):
        whole = read_input(file, (), (), Report())
        table = table if isinstance(whole, str) else whole
    if not table.header:
        table = _with_vague_header(table)
    title = ""
    if not table.header and not is_named:
        table = _without_subheadings(table, report)
        first = next((row for row in table.rows if not row.cells[0].startswith("#")), None)
        table = split_words(table, has_clues, keys.read_as or "", bool(named))
        if first and table.rows and table.rows[0].number != first.number:
            title = first.cells[0]
            report.note(first.place, f"“{title[:60]}” is taken for the list’s title, and left out.")
    columns, place = Columns(table), Place(str(path))
    if table.rows:
        columns.take_named({k: Node(v, place) for k, v in named.items()}, _ROLES)
        for column in columns.free(["title"]) if columns.free(WORD_HEADINGS) else ():
            if len(titles := {*columns.cells(column)}) == 1:
                title = titles.pop()
                columns.take("title", [column])
        _find_roles(columns, has_clues, report)
    columns.title = without_markup(title).rstrip(": ")
    return columns


def _without_subheadings(table: Table, report: Report) -> Table:
    lines = [rejoined(row.cells, table.separator) for row in table.rows]
    if not (found := sorted(subheadings(lines))):
        return table
    names = some(f"“{lines[index]}”" for index in found)
    report.note(table.rows[found[0]].place, f"These are taken for headings, and left out: {names}.")
    return replace(table, rows=[row for n, row in enumerate(table.rows) if n not in found])


def _table_in(text: str, path: Path, headings: set[str], is_named: bool, report: Report) -> Table:
    if path.suffix.lower() == ".dic" or re.match(r"\d+\n(?:.*\n){0,50}?\S+/", text):
        if "/" in text:
            warn_of_stems(path, report)
        stems = re.sub(r"(?m)\A\d+$|(?<=\S)[/ \t].*|^#.*", "", text)
        return read_table(stems, path, (), _SAMPLE, NO_SEPARATOR)
    if text.startswith("> ") or "\n> " in text[:20_000]:  # Markdown's block quotes are remarks.
        text = re.sub(r"(?m)^> .*" if re.search(r"(?m)^[^>\n]", text) else r"(?m)^> ", "", text)
    if headings == _HEADINGS and re.match(
        r"(?:(?:\d{1,4}[.)]?|•)\t[^\t\n]*\n+)+$", f"{text[:20_000]}\n"
    ):
        text = re.sub(r"(?m)^\S+\t", "• ", text)  # A word processor's tab parts no columns.
    sample = sample_of(text, path, headings)
    # In a plain text file, a line that says only `word` is one.
    is_table = len(sample.columns) > 1 or path.suffix.lower() == ".csv"
    is_headed = is_named or (is_table and _is_header(sample))
    if is_headed:
        return read_table(text, path, headings, _SAMPLE)
    # After `otter: `, commas and quotation marks belong to the clue.
    clued = [row for row in sample.rows if word_lines.word_and_clue(row.cells[0], False)[1]]
    is_prose = all(row in clued or len(row.cells) < 2 for row in sample.rows) and bool(clued)
    is_quoted = is_prose and sample.separator in ",;" and re.search(r'(?m)^[^"\n]+[,;] "', text)
    return read_table(text, path, (), _SAMPLE, NO_SEPARATOR if is_quoted else "")


def _is_header(table: Table) -> bool:
    """Return whether the row found is a header. `WORD;50` and `term,A third of a year` are not."""
    names = table.columns
    if not table.header or not {*names} & {*WORD_HEADINGS}:
        # Columns that are headed by numbers can be named by them.
        return len(names) > 1 and names[0] not in _HEADINGS and all(map(str.isdecimal, names[1:]))
    is_bare = table.header.number == 1 and not any(re.search(r"\d|_.*_", name) for name in names)
    is_bare = is_bare and (len(names) == 1 or names[0] not in WORD_HEADINGS)
    return is_bare or bool({*names} & {*_CLUE_HEADINGS, "score"})


def _with_vague_header(table: Table) -> Table:
    """Take a first row such as `Front,Back` for the header, if it stands out from the rest."""
    at = next((n for n, row in enumerate(table.rows[:3]) if sum(map(bool, row.cells)) > 1), 0)
    if not (below := table.rows[at + 1 :]):
        return table
    cells = table.rows[at].cells
    names, known = (
        {*map(key_name, cells)} - {""},
        {*_HEADINGS, *_PERHAPS_WORD, *_PERHAPS_CLUE, *_UNUSED},
    )
    has_word = len(names) > 1 and len(names & {*WORD_HEADINGS, *_PERHAPS_WORD}) == 1
    is_capitalised = all(cell[:1].isupper() for cell in cells if cell)
    stands_out = is_capitalised and all(row.cells[0].islower() for row in below[:40])
    is_known = names <= known and (is_capitalised or names & {*WORD_HEADINGS})
    is_header = has_word and (stands_out or is_known)
    return replace(table, header=table.rows[at], rows=below) if is_header else table


def _find_roles(columns: Columns, has_clues: bool, report: Report) -> None:
    columns.take("word", columns.free(WORD_HEADINGS) or columns.free(_PERHAPS_WORD))
    columns.take("clue", columns.free(_CLUE_HEADINGS) or columns.free(_PERHAPS_CLUE))
    columns.take("score", columns.free(["score"]))
    unused = columns.free(_UNUSED)
    texts = [n for n in columns.of_text() if n not in unused]
    texts = [n for n in texts if n == texts[0] or columns.share(n, GRAMMAR) < 0.8]
    is_guessed = columns.lacks("word") or not columns.table.header
    if columns.lacks("word") and len(texts) > 1 and columns.length(texts[1]) == 1:
        is_sentence = columns.share(texts[0], re.compile(r"[A-Z]\S* [a-z].*")) > 0.5
        if columns.length(texts[0]) >= (2 if is_sentence else 4):  # The clues come first.
            texts[:2] = texts[1], texts[0]
    columns.take("word", texts)
    if "word" not in columns.roles:
        naming = reading("", "Or to name one", {"headings": {"word": columns.name(0)}})
        hint = f"Put the words in a column headed “word”.\n{naming}"
        raise fault("This list has no column of words.", hint, columns.place)
    if is_guessed:
        columns.take("clue", texts)
        after = range(columns.roles.index("word"), min(60, len(columns.roles)))
        columns.take(
            "score", [n for n in after if columns.cells(n) and columns.share(n, SCORE) == 1]
        )
    if has_clues and (left := [n for n in texts if not columns.roles[n]]) and not columns.typed:
        name = columns.name(left[0])
        say = report.note if "clue" in columns.roles else report.warn
        take = reading(
            "Take the clues from it", "To take the clues from it", {"headings": {"clue": name}}
        )
        say(columns.place, f"Column {name} of this list is not used.", take)


def usable_words(
    file: InputFile, columns: Columns, has_clues: bool, report: Report
) -> list[tuple[Place, str, str]]:
    """Return the place, word and clue of each entry in a list whose every word is to be used."""
    path, usable, unusable = file.path, [], []
    for line, word, clue, _ in entries_of(columns, report):
        place = Place(str(path), line, None, f"{word}: {clue}" if clue else word, path.parent)
        if not is_usable(word, has_clues):
            unusable.append(place)
        elif not file.keys.leaves_out(word):
            usable.append((place, word, clue))
        if len(usable) > limits.LISTED_WORDS:
            message = (
                f"{path} is over the limit of {limits.LISTED_WORDS:,} words to use in a puzzle."
            )
            raise fault(
                message,
                "Use a shorter list.\n"
                "A list to choose words from goes under `dictionary` or `clues`.",
            )
    account_for_lines("list", path, len(usable), unusable, HOW_TO_LIST, report)
    return usable


def is_usable(word: str, has_clues: bool) -> bool:
    return bool(re.search(r"[^\W\d_]", word)) and (has_clues or not re.search(r"[\d:]", word))


def entries_of(columns: Columns, report: Report) -> Iterator[Listed]:
    """Yield every word of a list that has been given its roles."""
    table, roles = columns.table, columns.roles
    word_at, clue_at, score_at = (columns.index.get(role, -1) for role in _ROLES)
    width = len(roles) if roles.count("word") == 1 else -1
    header, has_flags = None if table.read_as else columns.headings, False
    for line, cells in chain(((row.place.line or 0, row.cells) for row in table.rows), table.more):
        if cells == header:
            continue
        if len(cells) == width and cells[word_at].isalpha():  # Long lists are mostly so.
            clue = cells[clue_at] if clue_at >= 0 else ""
            score = cells[score_at] if score_at >= 0 else ""
            if not score or (len(score) < 4 and score.isdecimal()):
                yield line, cells[word_at], clue and _clue(clue), score
                continue
        yield from entries_in(line, cells, columns)
        if "/" in cells[0] and not any(cells[1:]):
            has_flags = has_flags or word_lines.has_flags(without_markup(cells[0]))
    if has_flags:
        warn_of_stems(Path(columns.place.file), report)


def entries_in(line: int, cells: list[str], columns: Columns) -> list[Listed]:
    """Return the words in one row, without the markup and notes around them."""
    roles = columns.roles
    found = dict(zip(roles, cells, strict=False))
    words = [cell for role, cell in zip(roles, cells, strict=False) if role == "word" and cell]
    clue, score = found.get("clue", ""), found.get("score", "")
    if any(extra := cells[len(roles) :]):  # A clue was typed with an unquoted separator in it.
        if roles[-1] != "clue":
            return [(line, "", "", "")]
        clue = rejoined([clue, *extra], columns.table.separator)
    clue = _clue(clue)
    score = score.replace(",", ".") if SCORE.fullmatch(score) else ""
    entries = []
    for typed in words or [""]:
        word, note = word_lines.without_notes(word_lines.unmarked(without_markup(typed)))
        forms = word_lines.word_forms(word)
        forms = forms if not clue and not score else [word if "/" in word else forms[0]]
        entries += [(line, " ".join(form.split()), clue or note, score) for form in forms]
    return [entry for entry in entries if not entry[1].startswith("#")]


def _clue(cell: str) -> str:
    return " ".join(without_markup(cell, italics=True).split())
