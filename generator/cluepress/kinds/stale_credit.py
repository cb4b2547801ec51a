"""In the editor, clear or question a source when the quotation that it credits is replaced."""

import re
from difflib import SequenceMatcher
from typing import Any

from cluepress.kinds.workbench import Change, FollowUp, StaleKey, offer_to_set
from cluepress.spec.editing import Data, value_of, without_keys

_SUPPLIES = {"passages": "book", "bible": "Bible", "from": "file"}
_CREDIT = ("source", "source_is_subject", "full_quote", "copyright")
_OWN_PUZZLE = ("quote", "answers", "initials")
_MOSTLY = 0.7


def follow_up(key: str, before: Data, after: Data, starter: Data) -> FollowUp:
    if key == "quote":
        return _after_quote(before, after, starter)
    if key in _SUPPLIES and value_of(after, key) not in ("", value_of(before, key)):
        return _after_supply(key, before, after, starter)
    return FollowUp(Change(after))


def _is_from(text: Any, original: Any) -> bool:
    """Return whether the text is still the same quotation, although cut or corrected."""
    new, old = (re.findall(r"\w+", str(each).lower())[:1000] for each in (text, original))
    kept = sum(block.size for block in SequenceMatcher(None, new, old, False).get_matching_blocks())
    return bool(new) and kept >= _MOSTLY * len(new)


def _stale_source(data: Data, about: str) -> StaleKey | None:
    source = value_of(data, "source")
    return StaleKey("source", f"Is “{source}” still right? {about}") if source else None


def _after_quote(before: Data, after: Data, starter: Data) -> FollowUp:
    old, new = value_of(before, "quote"), value_of(after, "quote")
    if new and not old and value_of(after, "bible"):
        message = "Your quotation is used now, and not the Bible’s text."
        return FollowUp(Change(without_keys(after, "bible", "letters"), message))
    if new and value_of(after, "passages"):
        message = "Your quotation is used now, and not the book."
        stale = _stale_source(after, "It was given for the book.")
        return FollowUp(Change(without_keys(after, "passages", "letters"), message), stale)
    if _is_from(old, value_of(starter, "quote")):
        # Any other credit beside the sample was typed for the quotation that was to come.
        if value_of(after, "source") != value_of(starter, "source") or _is_from(
            new, value_of(starter, "quote")
        ):
            return FollowUp(Change(after))
        message = "“Who said it” was the example’s, so it has been emptied."
        return FollowUp(Change(without_keys(after, "source"), message))
    if not old or _is_from(new, old) or _is_from(old, new):
        return FollowUp(Change(after))
    if value_of(after, "source_is_subject"):
        return FollowUp(
            Change(without_keys(after, *_CREDIT), "The old passage’s subject went too.")
        )
    return FollowUp(Change(after), _stale_source(after, "It was given for the last quotation."))


def _after_supply(key: str, before: Data, after: Data, starter: Data) -> FollowUp:
    noun = _SUPPLIES[key]
    if value_of(before, key):
        return FollowUp(
            Change(after), _stale_source(after, f"It is printed in place of the {noun}’s credit.")
        )
    samples = [
        name for name in ("quote", "source") if value_of(after, name) == value_of(starter, name)
    ]
    data = without_keys(after, *samples)
    if not any(value_of(data, name) for name in (*_OWN_PUZZLE, *_CREDIT)):
        return FollowUp(Change(data, f"The quotation and its credit now come from the {noun}."))
    keys = {key: value_of(after, key)} | dict.fromkeys((*samples, *_OWN_PUZZLE), "")
    source = value_of(data, "source")
    lost = [
        f"Removes the {what} that you have now."
        for name, what in (("quote", "quotation"), ("answers", "answers"))
        if value_of(data, name)
    ]
    choices = [
        offer_to_set(f"Credit them as the {noun} does", keys | dict.fromkeys(_CREDIT, ""), *lost)
    ]
    if source and not value_of(data, "source_is_subject"):
        choices.append(offer_to_set(f"Credit them all to “{source}”", keys, *lost))
    return FollowUp(Change(before, f"Quotations will come from the {noun}.", choices))
