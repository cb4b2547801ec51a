"""Read the word lists in a puzzle's keys from their files, and tidy them as they were meant.

The readers are imported only when they are needed, so that a plain build starts quickly.
"""

import re

from cluepress.core.diagnostics import Place, Report
from cluepress.core.paths import exists
from cluepress.core.wording import some
from cluepress.importers.from_file import FromFile
from cluepress.kinds.base import AnyKind
from cluepress.kinds.puzzle import Spec
from cluepress.page.metrics import Fonts, family
from cluepress.pipeline.plan.characters import check_characters
from cluepress.pipeline.plan.given import GIVING_KEYS
from cluepress.spec.model import Role, split_words
from cluepress.spec.node import Node, key_name
from cluepress.spec.validate import validate

_FILE_NAME = re.compile(
    r"[^,;\n]*\.(txt|text|csv|tsv|dic|dict|lst|jsonl?|md|markdown|ya?ml|xlsx?|ods|docx?|rtf|pdf)",
    re.IGNORECASE,
)


def is_file_name(node: Node) -> bool:
    return isinstance(node.value, str) and bool(_FILE_NAME.fullmatch(node.value.strip()))


def with_lists(kind: AnyKind, node: Node, report: Report) -> Node:
    """Return a puzzle's keys with each word list's file replaced by the words in it."""
    fields = node.fields()
    if not isinstance(node.value, dict) or fields.keys() & kind.spec.keys_with(Role.FROZEN):
        return node
    keys = dict(node.value)
    for typed, child in node.value.items():
        if (name := key_name(typed)) in kind.spec.keys_with(Role.LIST) and child.value:
            with report.catching(child.place):
                keys[typed], titles = _listed(kind, name, child, fields, report)
                if name in GIVING_KEYS and len(titles) == 1 and "title" not in fields:
                    keys |= _title_key(titles[0])
        elif name in kind.spec.keys_with(Role.FILE) and (file := child.fields().get("from")):
            message = f"`{name}` takes just the file's name, without `from`."
            report.error(child.place, message, f"Write:\n{typed}: {file.plain()}")
    return Node(keys, node.place)


def _title_key(title: Node) -> dict[str, Node]:
    """Return a list's title as a puzzle's key, unless it would stop the puzzle being printed."""
    keys, report = {"title": title}, Report()
    check_characters(Node(keys, title.place), ["title"], Fonts.of(family("source-sans")), report)
    return (
        keys
        if title.value and not report.errors and Spec.accepts("title", str(title.value))
        else {}
    )


def _listed(
    kind: AnyKind, name: str, node: Node, beside: dict[str, Node], report: Report
) -> tuple[Node, list[Node]]:
    """Return a list's items, and the title, if only an empty one, of each file that it names."""
    is_words = name in kind.spec.keys_with(Role.SINGLE_WORDS)
    has_clues = name in kind.spec.keys_with(Role.CLUES)
    is_inline = name in kind.spec.keys_with(Role.INLINE_CLUES)
    if isinstance(node.value, list):
        items = node.value
    elif names_file(has_clues, node):
        items = [node]
    elif isinstance(node.value, dict):
        return node, []
    else:
        entries = _entries(node.value, has_clues or (is_inline and ": " in node.value))
        items = [_item(word, clue, node.place, has_clues) for word, clue in entries]
    listed: list[Node] = []
    titles = []
    for item in items:
        if names_file(has_clues, item):
            words, title = _from_file(name, has_clues, item, beside, report)
            listed += words
            titles.append(Node(title, item.place))
        elif isinstance(item.value, str) and not has_clues:
            listed += [Node(word, item.place) for word in _words(item, is_words, report)]
        elif is_inline and isinstance(item.value, dict) and len(item.value) == 1:
            listed += [_item(w, str(c.plain()), item.place, False) for w, c in item.value.items()]
        else:
            listed.append(item)
    if is_words:
        _warn_of_missing_commas(name, [i for i in items if not names_file(has_clues, i)], report)
    return Node(listed, node.place), titles


def _entries(text: str, has_clues: bool) -> list[tuple[str, str]]:
    """Return the words and clues of a list that is typed as one text."""
    from cluepress.importers.word_lines import several_words, typed_entries

    if has_clues:
        return typed_entries(text)
    words = several_words([text]) if re.search(r"[,;\n]", text.strip()) else split_words(text)
    return [(word, "") for word in words]


def _item(word: str, clue: str, place: Place, has_clues: bool) -> Node:
    inline = f"{word}: {clue}" if clue else word
    return Node.of({"answer": word, "clue": clue} if has_clues else inline, place)


def _words(item: Node, is_single: bool, report: Report) -> list[str]:
    """Return an item without its bullet. In a list of single words, it may hold several."""
    from cluepress.importers.word_lines import has_flags, unmarked, without_notes, word_forms

    typed = unmarked(str(item.value))
    if not is_single:
        return [typed]
    if has_flags(typed) and "," not in typed:
        message = f"Of “{typed}”, only the part before the stroke is used."
        report.warn(item.place, message, "Put a comma between separate words.")
    words = (without_notes(word.strip())[0] for word in typed.split(","))
    return [form for word in words for form in word_forms(word) if form]


def names_file(has_clues: bool, node: Node) -> bool:
    file = node.fields().get("from")
    if file is None or not has_clues:
        return file is not None or is_file_name(node)
    # `from: Starting at` clues the word FROM.
    is_path = re.fullmatch(r"\S+\.\w{1,5}", str(file.value)) or is_file_name(file)
    is_file = is_path or exists(file.place.folder / str(file.value))
    return bool(is_file) and node.fields().keys() <= {*FromFile.key_names()}


def _from_file(
    name: str, has_clues: bool, node: Node, beside: dict[str, Node], report: Report
) -> tuple[list[Node], str]:
    """Return the items in a list's file, and its title."""
    from cluepress.importers.formats import InputFile
    from cluepress.importers.word_list import read_words, usable_words

    keys = {key: beside[key] for key in ("encoding",) if key in beside}
    keys |= node.fields() or {"from": node}
    checked = validate(FromFile, Node(keys, node.place), report, keys)
    if checked is None:
        return [], ""
    file = InputFile(report.locate(checked[0].file, node.place), checked[0])
    columns = read_words(file, has_clues, report)
    if question := columns.table.question:
        braces = f"\n`from` goes in braces: `{name}: {{from: {checked[0].file}}}`."
        question._replace(edit=question.edit + braces * (not node.fields())).ask(report)
    return [
        _item(word, clue if has_clues else "", place, has_clues)
        for place, word, clue in usable_words(file, columns, has_clues, report)
    ], columns.title


def _warn_of_missing_commas(name: str, items: list[Node], report: Report) -> None:
    """Warn of items with spaces in them, unless they are in quotes or on a line of their own."""
    doubtful = [
        item
        for item in items
        if isinstance(item.value, str)
        and re.fullmatch(r"[^\W\d]+( [^\W\d]+)+", item.value.replace("'", ""))
        and f"{item.value}:" not in item.place.text  # It has a clue, and so is one phrase.
        and not re.search(rf"""(["'“‘]|^\s*- ){re.escape(item.value)}(["'”’]|$)""", item.place.text)
    ]
    if doubtful:
        first = str(doubtful[0].value)
        report.warn(
            doubtful[0].place,
            f"A comma may be missing in `{name}`: {some(f'“{item.value}”' for item in doubtful)}.",
            f"For separate words, write {', '.join(first.split())}. For one phrase, put it in "
            f'quotes: "{first}".',
        )
