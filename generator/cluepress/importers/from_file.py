"""These spec keys name a list or a collection, and say how to read it."""

from typing import Annotated, Literal

from cluepress.spec.model import AnyCase, Encoding, Model, OneLine, setting

TABLES = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MARKDOWN = (".md", ".markdown")
COLLECTIONS = (*TABLES, *WORKBOOKS, ".txt", *MARKDOWN, ".json", ".jsonl", ".yaml", ".yml")
WORD_LISTS = (*COLLECTIONS, ".dic")


class FromFile(Model):
    file: OneLine = setting(
        "A table, workbook or list to read.",
        ...,
        alias="from",
        label="Spreadsheet or list file",
        files=COLLECTIONS,
    )
    headings: dict[str, OneLine] = setting(
        "Which column holds each key, by heading or position, such as {quote: Text, source: 2}.", {}
    )
    sheet: OneLine = setting(
        "Which sheet of a workbook. Left out: the first that suits.",
        "",
        label="Sheet of the workbook",
    )
    encoding: Encoding = setting(
        "The file's encoding, if it cannot be told.", "", label="Encoding of the file"
    )
    read_as: Annotated[Literal["lines", "paragraphs", "words", "words-and-clues"], AnyCase] = (
        setting("How to split plain text, if it cannot be told.", in_form=False)
    )
    leave_out: list[OneLine] = setting(
        "Rows not to use, each by its word, or by its quotation's first words and three dots.",
        [],
        in_form=False,
    )

    def leaves_out(self, text: str) -> bool:
        text = " ".join(text.split())
        starts = tuple(item[:-3] for item in self.leave_out if item.endswith("..."))
        return text in self.leave_out or text.startswith(starts)
