"""Tell the puzzles whose words or text the user gave from those whose content is chosen."""

from cluepress.pipeline.plan.orders import Order
from cluepress.spec.model import Role

GIVING_KEYS = ("quote", "message", "words", "answers", "hide", "board", "list_title")


def is_given(order: Order) -> bool:
    """Return whether the order has the same words or text in whichever book it stands."""
    keys = {*GIVING_KEYS} & {*order.kind.spec.keys_with(Role.PRINTED)}
    is_fixed = order.included is not None or not order.kind.is_generated(order.spec)
    return is_fixed or any(getattr(order.spec, key) for key in keys)


def own_list(order: Order) -> str:
    """Return an identity for the order's own word list that is the same in any order or kind."""
    spec, lists = order.spec, order.kind.spec.keys_with(Role.LIST)
    if getattr(spec, "quote", ""):
        return ""  # The quotation is its identity.
    items = (i for key in GIVING_KEYS if key in lists for i in getattr(spec, key) or ())
    words = {spec.language_rules.fold(getattr(item, "answer", item)) for item in items}
    return f"words: {','.join(sorted(words))}" if words else ""
