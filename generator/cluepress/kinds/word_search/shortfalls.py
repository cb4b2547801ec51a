"""Say why words cannot be hidden as a spec asks, and what to change."""

from dataclasses import replace

from cluepress.content.context import Context
from cluepress.core.diagnostics import CluepressError, Remedy, fault
from cluepress.core.wording import counted
from cluepress.kinds.listed.grid import Size
from cluepress.kinds.word_search import sizing
from cluepress.kinds.word_search.arranging import Hiding
from cluepress.kinds.word_search.spec import WordSearchSpec

_MOST_LACKING = 150
_ANY_SIZE = Remedy("Have the size chosen", {"size": None})
_NO_SHAPE = Remedy("Use a plain grid", {"shape": None})


def check_size(spec: WordSearchSpec, context: Context) -> None:
    """Refuse a `size` whose letters would be too small for the layout."""
    most = sizing.largest_alone(context.room)
    if spec.size and not (size := Size(*spec.size)).fits(most):
        letters = "large-print" if context.room.is_large_print else "readable"
        message = f"A grid of {size} does not fit this page in {letters} letters."
        hint = f"The most is {most}. Lower `size`, or use larger `paper`."
        raise fault(message, hint, context.node.at("size"), [_ANY_SIZE])


def _letters_lacking(hiding: Hiding, shape: str, most: Size) -> int:
    """Return how many more letters the message needs before any size has just enough cells."""
    for more in range(_MOST_LACKING):
        longer = replace(hiding, message=hiding.message + "X" * more)
        if any(sizing.sizes_for(longer, shape, most, may_crowd=True)):
            return more
    return 0


def no_room(spec: WordSearchSpec, hiding: Hiding, context: Context) -> CluepressError:
    size = Size(*spec.size) if spec.size else sizing.largest_alone(context.room)
    grid = f"{spec.shape or 'grid'} " + (f"of {size}" if spec.size else "on this page")
    remedies = [_ANY_SIZE] if spec.size else [_NO_SHAPE] * bool(spec.shape)
    place, longest = context.node.at("size" if spec.size else "words"), max(hiding.words, key=len)
    if len(longest) > max(size):
        message = f"{longest[:60]} has {len(longest)} letters, which is too long for a {grid}."
        hint = f"Shorten it to {max(size)} letters or fewer, or remove it."
        return fault(message, hint, place, [_ANY_SIZE] * bool(spec.size))
    needed, cells = hiding.crossings_in(0), sizing.cell_count(spec.shape, size)
    if hiding.message and (spec.size or needed <= cells):
        message = f"The words and the message cannot exactly fill a {grid}."
        hint = "Lengthen the message, add or remove a word, or try another `seed`."
        usual = len(sizing.crossing_range(hiding)) // 2
        if spec.size and (more := cells + usual - needed):
            change = "Add" if more > 0 else "Remove"
            hint = f"{change} about {counted(abs(more), 'letter')}, in the message or the words."
        elif more := _letters_lacking(hiding, spec.shape, size):
            hint = f"Add {counted(more, 'letter')} to the message."
        most, shape = sizing.largest_alone(context.room), spec.shape if spec.size else ""
        can_fill = any(sizing.sizes_for(hiding, shape, most, may_crowd=True))
        return fault(message, hint, context.node.at("message"), remedies * can_fill)
    if not spec.words:
        hint = "Use larger `paper`, or a larger `size`." if spec.size else "Use larger `paper`."
        return fault(f"A {grid} holds too few words.", hint, place, remedies)
    what = counted(len(hiding.words), "word") + (" and the message" if hiding.message else "")
    hint = "Remove some of the longest, or split them between several puzzles."
    return fault(f"There is no room for {what} in a {grid}.", hint, place, remedies)
