"""Keep the credit of a passage that was chosen for a book's puzzle, when the user corrects it."""

from difflib import SequenceMatcher

from cluepress.editor.form.entries import entry_at
from cluepress.kinds.credited import CreditedPuzzle
from cluepress.kinds.puzzle import Puzzle
from cluepress.pipeline.yaml import patch as yaml_patch
from cluepress.spec.editing import value_of, without_keys

_ALIKE = 0.6  # A quotation that shares this much of its words with the old one is a correction.


def with_old_credit(text: str, index: int, kind: str, old: Puzzle | None) -> str:
    """Return the text in which the entry at this index has the credit of the puzzle that it had."""
    spans = yaml_patch.read(text)
    entry = entry_at(spans.root.data, (index,), kind)
    if not isinstance(old, CreditedPuzzle) or value_of(entry.data, "source"):
        return text
    words = old.passage.split(), value_of(entry.data, "quote").split()
    if SequenceMatcher(None, *words).ratio() < _ALIKE:
        return text
    credit = {key: "true" if v is True else v for key, v in old.credit_keys().items() if v}
    written = entry.as_listed(entry.data | without_keys(credit, "full_quote"))
    return yaml_patch.patched(spans, entry.spec_with(written))
