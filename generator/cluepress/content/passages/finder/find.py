"""Find the good passages of several books, and rank them together."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from cluepress.content.passages.finder.passage import LETTERS, Passage
from cluepress.content.passages.finder.search import ScoredPassage, search
from cluepress.content.passages.finder.topics import on_topic
from cluepress.core import limits
from cluepress.core.diagnostics import NOWHERE, Place, Report, fault
from cluepress.core.paths import stamp
from cluepress.core.reading import WEB_PAGE, ZIP, decode, read_bytes
from cluepress.core.wording import counted
from cluepress.importers.books.book import Book, author_name
from cluepress.importers.books.epub import read_epub
from cluepress.importers.books.own_words import own_paragraphs
from cluepress.importers.books.plain_text import read_plain_text
from cluepress.language.letters import fold

# Passages that spell the author come first, down to this score. Then the rest compete with them.
_SOLID = 5.5
# A passage loses these for each better one in its book, sixth, fortieth and paragraph.
_CROWDING = (0.02, 0.02, 0.06, 0.2)
_ENGLISH = re.compile(r"\b(?:the|and|of|to|that|is|was|it|with|you)\b", re.IGNORECASE)


@dataclass(frozen=True)
class _Searched:
    scored: list[ScoredPassage]
    author: str
    paragraphs: int
    book_report: Report


def find_passages(
    paths: Sequence[Path],
    report: Report,
    letters: tuple[int, int] = LETTERS,
    *,
    topic: str = "",
    author: str = "",
    work: str = "",
    encoding: str = "",
) -> list[Passage]:
    """Return the books' good passages, best first, with no overlaps and the first few spread out.

    A book that cannot be read is an error in `report`.
    """
    books = []
    for path in dict.fromkeys(paths):
        report.inputs.add(path)
        with report.catching():
            names = " ".join(author.split()), " ".join(work.split())
            books.append(_searched(path.absolute(), stamp(path), path, letters, *names, encoding))
            report.absorb(books[-1].book_report)
    ranked = []
    for book in books:
        scored = on_topic(book.scored, topic) if topic.strip() else book.scored
        ranked += [
            (rank, Passage(item.quote, book.author, item.work, item.spells_author))
            for rank, item in _with_ranks(_without_overlaps(scored), book.paragraphs)
        ]
    passages: dict[str, Passage] = {}
    for _, passage in sorted(ranked, key=lambda pair: pair[0], reverse=True):
        passages.setdefault(fold(passage.quote), passage)
    return list(passages.values())


def first_passages(
    passages: Sequence[Passage], count: int | None, report: Report, place: Place = NOWHERE
) -> list[Passage]:
    """Return the first `count` passages. Warn if there are too few, and raise if there are none."""
    hint = "Widen `letters`, add a book, or do without a topic."
    if not passages:
        raise fault("No passage was found that stands alone and is worth solving.", hint, place)
    if count is not None and len(passages) < count:
        found = counted(len(passages), "good passage")
        report.warn(place, f"Found only {found}, of the {count:,} asked for.", hint)
    taken = list(passages[:count])
    if lacking := sum(bool(passage.author) and not passage.spells_author for passage in taken):
        report.note(
            place,
            f"The letters of the author's name are missing from {counted(lacking, 'passage')}.",
            "There the initials will spell the title, if they can.",
        )
    return taken


@lru_cache(maxsize=16)
def _searched(
    _whole_path: Path,
    _stamp: object,
    path: Path,
    letters: tuple[int, int],
    author: str,
    work: str,
    encoding: str,
) -> _Searched:
    book_report, place = Report(), Place(str(path))
    book = read_book(path, encoding, book_report)
    paragraphs = [p._replace(work=work or p.work) for p in own_paragraphs(book)]
    _check_is_english([p.text for p in paragraphs], place)
    author = author or author_name(book.author)
    for key, value in (("author", author), ("work", paragraphs[0].work)):
        if not value:
            what = "title" if key == "work" else key
            hint = f"Give it in `source`, as “Author, Title”.\nOr give it with `--{key}`."
            book_report.warn(place, f"The book does not give its {what}.", hint)
    return _Searched(search(paragraphs, author, *letters), author, len(paragraphs), book_report)


def read_book(path: Path, encoding: str, report: Report) -> Book:
    data = read_bytes(path, limits.LARGE_FILE_BYTES)
    if data.startswith(ZIP) or path.suffix.lower() == ".epub":
        return read_epub(data, str(path), report)
    text = decode(data, str(path), report, encoding)
    if WEB_PAGE.match(text):
        hint = "Use the book's EPUB or plain text."
        raise fault("This is a web page or XML, not plain text.", hint, Place(str(path)))
    return read_plain_text(text)


def _check_is_english(paragraphs: list[str], place: Place) -> None:
    if not paragraphs:
        hint = "Passages are found in paragraphs and stanzas, not in tables or pictures of pages."
        raise fault("This book has no prose or verse.", hint, place)
    sample = " ".join(text[:2000] for text in paragraphs[:: 1 + len(paragraphs) // 200])
    if len(_ENGLISH.findall(sample)) < len(sample) // 120:
        hint = "Only English can be ranked and screened. Put your own choice in a table for `from`."
        raise fault("This book does not seem to be in English.", hint, place)


def _rank(item: ScoredPassage, crowding: float = 0) -> tuple[bool, float]:
    return item.spells_author and item.score >= _SOLID, item.score - crowding


def _without_overlaps(scored: list[ScoredPassage]) -> list[ScoredPassage]:
    """Return the passages best first, without any that shares a sentence with a better one."""
    kept, taken = [], set[tuple[int, int]]()
    for item in sorted(scored, key=_rank, reverse=True):
        sentences = {(item.paragraph, number) for number in item.sentences}
        if taken.isdisjoint(sentences):
            taken |= sentences
            kept.append(item)
    return kept


def _with_ranks(
    scored: list[ScoredPassage], paragraphs: int
) -> list[tuple[tuple[bool, float], ScoredPassage]]:
    ranked, better = [], Counter[tuple[int, int]]()
    for item in scored:
        parts = list(enumerate(item.paragraph * n // paragraphs for n in (1, 6, 40, paragraphs)))
        ranked.append((_rank(item, sum(_CROWDING[part[0]] * better[part] for part in parts)), item))
        better.update(parts)
    return ranked
