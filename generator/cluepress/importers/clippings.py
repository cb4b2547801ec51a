"""Read the highlights in an e-reader's clippings, in any language."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from cluepress.core.diagnostics import Place, Report
from cluepress.core.wording import counted

END = re.compile(r"={8,}")
_CLIPPINGS = re.compile(r"(?m)^ *[-–—－].*[|｜\d].*\n(?:.*\n){1,200}? *={8,} *$")
_NOTE = re.compile(
    r"(?i)\b(not[ea]?|notiz|notitie|notatka|anteckning|poznámka|заметка)\b|メモ|[笔筆][记記]|메모"
)
_HIGHLIGHT = re.compile(r"(?i)highlight|clip|mark|surlign|subray|evidenz|destaque|ハイライト|标注")
_RANGE = re.compile(r"\d[-–]\d")
_NOTICE = re.compile(r"[<＜][^<>/＜＞]{10,200}[>＞]$")
_FOOTNOTE = re.compile(
    r"(?i)(?<=[^\W\d]{2}[.,;!?”’)])(?<!\bno\.)(?<!\bpp\.)(?<!\bch\.)(?<!\bvol\.)(?<!\bfig\.)"
    r"\d{1,3}(?!\S)|(?<=[.!?][”’\"])\d{1,3}(?!\S)|(?<=[.,;!?”])[⁰¹²³⁴-⁹]+| ?\[\d{1,3}\]"
)


def is_clippings(text: str) -> bool:
    return "=" * 8 in text and bool(_CLIPPINGS.search(text[:20_000]))


def without_footnotes(highlight: str) -> str:
    return _FOOTNOTE.sub("", highlight)


def highlights(blocks: Iterable[list[Place]], report: Report) -> list[tuple[Place, str, str]]:
    """Return the place, text and source of each highlight that no other one includes."""
    clippings = [[line for line in block if line.text] for block in blocks]
    # In a language that we lack, a highlight is told by its range of locations.
    has_ranges = any(_RANGE.search(about.text) for lines in clippings for about in lines[1:2])
    passed, found = Counter[str](), dict[tuple[str, str], Place]()
    for book, *rest in clippings:
        about, *lines = rest or [book]
        is_highlight = _HIGHLIGHT.search(about.text) or _RANGE.search(about.text) or not has_ranges
        text = without_footnotes("\n".join(line.text for line in lines))
        if not lines or _NOTE.search(about.text) or not is_highlight:
            passed["note" if lines else "bookmark"] += 1
        elif _NOTICE.search(text):
            passed["withheld highlight"] += 1
        else:
            passed["repeated highlight"] += (book.text, text) in found
            found.setdefault((book.text, text), lines[0])
    texts = defaultdict[str, list[str]](list)
    for title, text in found:
        texts[title].append(text)
    joined = {title: "\0".join(each) for title, each in texts.items()}
    kept = [
        (place, text, _source(title))
        for (title, text), place in found.items()
        if joined[title].count(text) == 1
    ]
    passed["shorter highlight"] += len(found) - len(kept)
    if passed := +passed:
        counts = " and ".join(counted(count, name) for name, count in sorted(passed.items()))
        message = f"Only highlights are used. Passed over: {counts}."
        report.note(Place(clippings[0][0].file), message)
    return kept


def _source(line: str) -> str:
    named = re.fullmatch(r"(.*)[(（]([^()]*)[)）]", line)
    title, authors = named.groups() if named else (line, "")
    names = " and ".join(map(_forename_first, filter(None, authors.split(";"))))
    return ", ".join(filter(None, [names, title.strip()]))


def _forename_first(name: str) -> str:
    parts = [part.strip() for part in name.split(",")]
    is_turned = len(parts) == 2 and not re.fullmatch(r"[JS]r\.?|[IVX]+|Ph\.?D\.?", parts[1])
    return " ".join(reversed(parts)) if is_turned else name.strip()
