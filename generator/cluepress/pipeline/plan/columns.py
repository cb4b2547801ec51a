"""Work out which spec key each column of a collection holds."""

import re
from collections.abc import Collection, Mapping

from cluepress.core.diagnostics import CluepressError, Report, fault
from cluepress.importers.collection import CREDIT, PERHAPS_CREDIT, PERHAPS_QUOTE, QUOTE
from cluepress.importers.questions import Question, reading
from cluepress.importers.roles import Columns
from cluepress.importers.table import Table
from cluepress.kinds.base import AnyKind
from cluepress.page.metrics import Fonts, family
from cluepress.pipeline.plan.characters import check_characters
from cluepress.spec.model import Role
from cluepress.spec.node import Node

_NAME = re.compile(r"(?!(?:\S+ ){4}.*[a-z]{3}[.!?]$)\W*[^\Wa-z].*")  # It is no sentence.


class KeyColumns(Columns):
    """The roles are a kind's keys, and the parts of a credit, which join to make `source`."""

    def __init__(
        self, table: Table, kind: AnyKind, given: Collection[str], named: Mapping[str, Node]
    ) -> None:
        """`given` has the keys that the spec gives every row, and `named` is its `headings`."""
        super().__init__(table)
        self.kind, self.credit = kind, list[str]()
        keys = [key for key in kind.spec.key_names() if key != "kind"]
        self.offered = sorted(keys, key=lambda key: key != "quote") + ["work"] * ("source" in keys)
        self.take_named(named, self.offered)
        self._take_keys()
        self.needs_quote = "quote" in keys and "quote" not in given
        if self.needs_quote and "quote" not in self.roles:
            material = {*kind.spec.keys_with(Role.MATERIAL)} - {"quote"}
            self._find_quote(is_sure=not material & {*self.roles})
            self.needs_quote = "quote" in self.roles or not material & {*self.roles}
        if "source" in keys:
            self._find_credit(given)

    def _take_keys(self) -> None:
        vague, never = map(self.kind.spec.keys_with, (Role.VAGUE_COLUMN, Role.NO_COLUMN))
        for key in self.offered:
            if key in self.typed or key in never or (key == "work" and "source" in self.roles):
                continue
            found = self.free(QUOTE if key == "quote" else [key])
            if key in vague and (len(found) != 1 or not self._is_valid(key, found[0])):
                continue
            if len(found) > 1:
                raise fault(f"Two columns are headed `{key}`.", "Rename one.", self.place)
            self.take(key, found)

    def _is_valid(self, key: str, column: int) -> bool:
        cells, subreport = list(dict.fromkeys(self.cells(column))), Report()
        if key in self.kind.spec.keys_with(Role.PRINTED):
            node = Node.of({key: cells}, self.place)
            check_characters(node, [key], Fonts.of(family("source-sans")), subreport)
        return not subreport.errors and all(self.kind.spec.accepts(key, cell) for cell in cells)

    def _find_quote(self, is_sure: bool) -> None:
        """Take the one column whose heading may mean it, or with no header the longest."""
        likely = [n for n in self.free(PERHAPS_QUOTE) if self.length(n) >= 3]
        if is_sure and not likely:
            unnamed = (n for n in self.of_text() if n in self.free([""]))
            likely = sorted(unnamed, key=self.length, reverse=True)[:2]
            if likely[1:] and self.length(likely[1]) > max(5, 0.6 * self.length(likely[0])):
                readings = {
                    f"“{self.cells(n)[0][:40]}”": {"headings": {"quote": self.name(n)}}
                    for n in likely
                }
                message = "This table has no headings, and two columns that may be the quotations."
                edit = "Add a row of headings, with “quote” over one of them."
                self.table.question = Question(message, self.place, readings, edit)
            likely = [n for n in likely[:1] if self.length(n) >= 2]
        self.take("quote", likely if len(likely) == 1 else [])

    def _find_credit(self, given: Collection[str]) -> None:
        # A changed source could contradict initials or answers that are given.
        is_settled = {"source", "initials", "answers"} & {*self.index, *given}
        if not is_settled and self.table.header:
            self._take_vague_credit()
        elif not is_settled:
            short = (n for n in self.of_text() if self.length(n) <= 8)
            names = [n for n in short if self.share(n, _NAME) > 0.5]
            self.take("author", names)
            self.take("work", names)
            if {"author", "work"} <= self.index.keys() - self.typed.keys():
                self.table.question = self.table.question or self._ask_for_author(names[:2])
        if "source" not in self.index:
            self.credit = [part for part in CREDIT if part in self.index]
            return
        self.drop("work")
        if "author" in self.index and "answers" not in self.index and not self._is_byline():
            self.credit = ["author", "source"]

    def _ask_for_author(self, columns: list[int]) -> Question:
        readings = {
            f"“{self.cells(a)[0][:40]}” as the author": {
                "headings": self.typed | {"author": self.name(a), "work": self.name(b)}
            }
            for a, b in (columns, columns[::-1])
        }
        message = f"This table has no headings. It is read with {next(iter(readings))}."
        edit = "To be sure, add a row of headings, with “quote”, “author” and “work”."
        return Question(message, self.place, readings, edit, stops=False)

    def _is_byline(self) -> bool:
        """Return whether the author beside a source is the puzzles' maker, to print above them."""
        if "author" in self.typed:
            return "source" not in self.typed and bool(self.table.header)
        authors, sources = (self.cells(self.index[key]) for key in ("author", "source"))
        # One name on every row is not the author of sources that name several others.
        others = {source.split(", ")[0] for source in sources if ", " in source}
        return len({*authors}) == 1 and len(others) > 1 and len(others) * 2 > len({*sources})

    def _take_vague_credit(self) -> None:
        for part, names in PERHAPS_CREDIT.items():
            found = self.free(names)
            if len(found) == 1 and self._is_valid("source", found[0]):
                is_prose = part == "verse" and self.length(found[0]) > 7
                if not is_prose and not (part == "work" and "title" in self.roles):
                    self.take(part, found)
        verses = self.cells(self.index["verse"]) if "verse" in self.roles else []
        if not verses or not all(re.fullmatch(r"[\d ,–-]+", verse) for verse in verses):
            self.drop("chapter")
        elif "work" not in self.roles:  # A verse number alone credits nothing.
            self.drop("verse", "chapter")

    def missing_column(self) -> CluepressError | None:
        """Return the error for a table in which no column says what the puzzles are made from."""
        never = self.kind.spec.keys_with(Role.NO_COLUMN)
        telling = (
            k for k in self.kind.spec.keys_with(Role.TELLING | Role.MATERIAL) if k not in never
        )
        if "quote" in self.index if self.needs_quote else self.index:
            return None
        key = "quote" if self.needs_quote else next(telling, "title")
        what = "the quotations" if self.needs_quote else f"`{key}`"
        longest = self.name(max(range(min(60, len(self.roles))), key=self.length, default=0))
        return fault(
            f"It is not plain which column holds {what}. The columns are: {self.listed()}.",
            f"Head it “{key}”.",
            self.place,
            [reading(f"Use column {longest}", "Or", {"headings": {key: longest}})],
        )
