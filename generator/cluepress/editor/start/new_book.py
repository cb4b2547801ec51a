"""Write a new book's spec from the user's choices, so that it holds none of the example's."""

from typing import Literal

from pydantic import Field

from cluepress.book.printers import PrinterName
from cluepress.core import limits
from cluepress.core.diagnostics import fault
from cluepress.core.wording import counted
from cluepress.editor.book.add_options import ticked_kinds
from cluepress.editor.start.material import Material, OneLine, can_make
from cluepress.editor.start.supply import Mix, Supply
from cluepress.kinds.base import AnyKind
from cluepress.kinds.workbench import with_settings
from cluepress.pipeline.starters import starter_text
from cluepress.pipeline.yaml import patch as yaml_patch
from cluepress.spec.editing import Data

_MANY_VOLUMES = 5


class NewBook(Material):
    """With no topic or theme, the book starts empty, for the user's own files to be added."""

    have: Literal["", "topic", "bible"] = ""
    author: OneLine = ""
    printer: PrinterName | Literal[""] = ""
    difficulty: Literal["rising", "easy", "medium", "hard"] = "medium"
    kinds: tuple[str, ...] = ()
    count: int = Field(default=1, ge=1, le=limits.BOOK_PUZZLES)

    def _kinds(self) -> list[AnyKind]:
        return ticked_kinds(self.kinds, lambda kind: can_make(kind, self.have))

    def checked_mix(self) -> tuple[Mix, str]:
        """Return the kinds' turns, and a sentence on how far the topic goes. It must fill one."""
        supply, kinds = Supply(self), self._kinds()
        mix, volumes = supply.best_mix(kinds, self.count)
        if volumes > 1:
            many = f"over {_MANY_VOLUMES}" if volumes > _MANY_VOLUMES else volumes
            how = (
                "For one that repeats no puzzle of a book, open that and choose File, Next volume."
            )
            return mix, f"There is enough for {many} volumes like this. {how}"
        if volumes:
            most = supply.most_puzzles(kinds, 2)
            two = f" Two volumes could have {counted(most, 'puzzle')} each." if most else ""
            return mix, f"There is enough for one volume like this.{two}"
        if most := supply.most_puzzles(kinds, 1):
            hint = "Ask for fewer, and add another topic once the book is open."
            raise fault(f"There is enough for only {counted(most, 'puzzle')} of these kinds.", hint)
        raise fault(f"cluepress has nothing on “{self.text[:60]}” for these kinds.", "Try another.")

    def spec_text(self) -> str:
        puzzles: list[Data] = []
        defaults = self.audience_key
        if self.is_given:
            keys = self.checked_mix()[0].keys()
            puzzles.append(keys | self.keys_for(self._kinds()[0]) | {"count": str(self.count)})
            defaults |= {"difficulty": self.difficulty}
        spans = yaml_patch.read(starter_text("book"))
        keys = {
            "title": self.title,
            "author": self.author,
            "printer": self.printer,
            "cover": {"style": "poster"},  # The topic brings its own colour.
            "defaults": defaults,
        }
        if not self.printer:  # A booklet from the office's printer is thin, with no back cover.
            keys |= {"paper": self.paper, "hint_pages": "", "blurb": ""}
        data = with_settings(spans.root.data, keys | self.layout_key)
        return yaml_patch.patched(spans, data | {"puzzles": puzzles})
