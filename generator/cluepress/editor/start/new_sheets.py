"""Write the spec of a new sheet, or of one sheet of each of several kinds."""

from collections.abc import Sequence

from cluepress.editor.start.material import Material, can_make
from cluepress.kinds.base import AnyKind
from cluepress.kinds.registry import all_kinds
from cluepress.kinds.workbench import with_settings, workbench_of
from cluepress.pipeline.yaml import patch as yaml_patch
from cluepress.spec.editing import Data
from cluepress.spec.model import Role


def kinds_in_a_set(material: Material) -> list[AnyKind]:
    """Return the kinds that need nothing more than the material, and so can share its keys."""
    kinds = [
        kind
        for kind in all_kinds()
        if can_make(kind, material.have) and not workbench_of(kind).needed_keys([])
    ]
    # The editor shows a set in the form of its first kind, and a `mix` takes its list as `words`.
    return sorted(kinds, key=lambda kind: "words" not in kind.spec.keys_with(Role.LIST))


def sheets_text(material: Material, kinds: Sequence[AnyKind], repeats_clues: bool = False) -> str:
    """Return the spec. It holds nothing of the kind's example, unless the user gave nothing.

    One sheet's clues give away the next's answers, so a set has them twice only on request.
    """
    first = kinds[0]
    spans = yaml_patch.read(first.starter())
    chosen = {"title": material.title, "seed": str(material.seed), "paper": material.paper}
    if "audience" in first.spec.key_names():
        chosen |= material.audience_key
    if material.audience == "seniors" and "difficulty" in first.spec.key_names():
        chosen["difficulty"] = "easy"
    chosen |= material.layout_key
    if not material.is_given:
        example = {key: value for key, value in chosen.items() if value}
        return yaml_patch.patched(spans, with_settings(spans.root.data, example))
    head: Data = {"mix": [kind.name for kind in kinds]} if kinds[1:] else {"kind": first.name}
    data = head | {"title": "", "layout": "worksheet"} | chosen | material.keys_for(first)
    if kinds[1:] and material.have == "words" and not repeats_clues:
        data |= {kind.name: workbench_of(kind).keys_without_clues for kind in kinds}
    bare = yaml_patch.read(f"kind: {first.name}\n")
    return yaml_patch.patched(bare, {key: value for key, value in data.items() if value})
