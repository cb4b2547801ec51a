"""Serve the Layout and Paper controls. A book may set either at its top, in `defaults`, or both."""

from cluepress.core.diagnostics import NOWHERE, CluepressError, Report
from cluepress.core.wording import counted
from cluepress.editor.open_spec import OpenSpec
from cluepress.kinds.workbench import Change, Json, with_setting
from cluepress.page.layout import PRESETS, Layout
from cluepress.page.style import Style
from cluepress.pipeline.plan.orders import Order, Plan
from cluepress.spec.editing import Data, value_of, with_key, without_keys
from cluepress.spec.node import Node, key_name
from cluepress.spec.validate import validate

NAMES = ("layout", "paper")


def shown(opened: OpenSpec) -> Json | None:
    plan = opened.plan
    if plan is None:
        return None
    layout = _shared(plan, "layout")
    file = layout.find("extends").value if layout else ""
    used = {
        "layout": file if isinstance(file, str) and "." in file else _style(plan, "layout").preset,
        "paper": _style(plan, "paper").layout.paper if _shared(plan, "paper") else "",
    }
    if not (plan.book or plan.orders):  # A puzzle with a mistake has no style of its own.
        typed = {"layout": file, "paper": plan.node.find("paper").value}
        used |= {name: text for name, text in typed.items() if text and isinstance(text, str)}
    refused = _refused(opened) if opened.report.errors and opened.is_yaml else {}
    return (used | refused | {"refused": list(refused)}) if refused else used


def _refused(opened: OpenSpec) -> dict[str, str]:
    """Return the invalid layout or paper that was typed, for which the plan has used a default."""
    try:
        data = opened.data()
    except CluepressError:
        return {}
    defaults = value_of(data, "defaults")
    defaults = defaults if isinstance(defaults, dict) else {}
    layout, paper = (value_of(defaults, name) or value_of(data, name) for name in NAMES)
    layout = value_of(layout, "extends") if isinstance(layout, dict) else layout
    refused = {}
    if layout and "." not in str(layout) and key_name(str(layout)) not in map(key_name, PRESETS):
        refused["layout"] = str(layout)
    if paper and not validate(Layout, Node.of({"paper": paper}, NOWHERE), Report(), ["paper"]):
        refused["paper"] = str(paper)
    return refused


def _shared(plan: Plan, name: str) -> Node | None:
    """Return the value of a key that puzzles inherit unless they have their own."""
    fields = plan.node.fields()
    return (fields | (fields["defaults"].fields() if "defaults" in fields else {})).get(name)


def _has_its_own(order: Order, plan: Plan, name: str) -> bool:
    own, shared = order.node.fields().get(name), _shared(plan, name)
    return own is not None and (shared is None or own.place != shared.place)


def _style(plan: Plan, name: str) -> Style:
    return next((o.style for o in plan.orders if not _has_its_own(o, plan, name)), plan.style)


def change(opened: OpenSpec, data: Data, name: str, value: str) -> Change:
    defaults = value_of(data, "defaults")
    is_default = isinstance(defaults, dict) and value_of(defaults, name)
    if is_default:
        defaults = _with_value(defaults, name, value)
        data = with_key(data, "defaults", defaults) if defaults else without_keys(data, "defaults")
    if value_of(data, name) or not is_default:
        data = _with_value(data, name, value)
    plan = opened.plan
    others = sum(_has_its_own(order, plan, name) for order in plan.orders) if plan else 0
    message = f"That leaves out {counted(others, 'puzzle')} with a {name} of its own."
    return Change(data, message if others else "")


def _with_value(data: Data, name: str, value: str) -> Data:
    """Set the layout or paper, or remove it if `value` is empty. A layout's other keys stay."""
    if not value:
        return without_keys(data, name)
    old = value_of(data, name)
    is_keys = name == "layout" and isinstance(old, dict)
    return with_setting(data, name, with_key(old, "extends", value) if is_keys else value)
