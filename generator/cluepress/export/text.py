"""Documents are written as plain text here, wrapped to the terminal's width."""

import shutil

from cluepress.book.document import Entry
from cluepress.export.render import Export, Rendered
from cluepress.page.plain_text import wrapped

_LEAST_COLUMNS = 16


def write(export: Export) -> list[Rendered]:
    columns = max(_LEAST_COLUMNS, shutil.get_terminal_size().columns)

    def titled(title: str, body: list[str], rule: str = "=") -> str:
        lines = wrapped(title, columns)
        return "\n".join([*lines, rule * max(map(len, lines)), *body]).rstrip()

    puzzles, answer_keys = [], []
    for document in export.documents:
        if document.is_bound and document.book and document.book.title:
            puzzles.append(titled(document.book.title, [], "#"))
        titles = iter(document.titles())
        for item in document.items:
            if not isinstance(item, Entry):
                puzzles.append(titled(item.section, [], "#"))
                continue
            title, kind, style = next(titles), item.kind, item.style
            aside = wrapped(item.heading(title).aside, columns)
            body = [*filter(None, aside), "", *kind.as_text(item.puzzle, style, columns)]
            puzzles.append(titled(title, body))
            body = kind.answer_key_text(item.puzzle, style, columns)
            answer_keys.append(titled(f"{title}: {style.phrases.key}", body))
    parts = puzzles if export.selection.puzzles else []
    parts += answer_keys if export.selection.answer_keys else []
    return [Rendered(("\n\n\n".join(parts) + "\n").encode())]
