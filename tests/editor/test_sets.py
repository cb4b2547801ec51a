"""What is changed in a set of sheets reaches just the puzzles that the editor says it will."""

import pytest
import yaml

from editor_user import Tab
from support import frozen

LIST = ["believe", "receive", "weight", "ceiling", "friend", "field", "eighty", "chief"]
SET = f"mix: [word-search, crisscross, cryptogram, scramble]\naudience: children\nwords: {LIST}\n"


def puzzles(tab):
    """Return the puzzles. A frozen book may or may not spell out that one has no picture."""
    return [{"motif": "none"} | puzzle for puzzle in frozen(tab.path)["puzzles"]]


def kept():
    tab = Tab(text=SET)
    tab.agree(tab.act("make_book"))
    return tab


def change(tab, kind, field, value):
    return tab.post("form/set-in-entry", entry=[0], kind=kind, field=field, value=value)


def test_one_sheet_of_a_kept_set_is_changed_alone(folder):
    tab = kept()
    before, view = puzzles(tab), tab.view(3)["collection"]
    assert not view["hasNextVolume"]
    assert (view["puzzle"]["changedTogether"], view["puzzle"]["implied"]["difficulty"]) == (
        1,
        "easy",
    )
    boxes = {f["name"] for f in tab.send("form/entry", entry=[0], kind="cryptogram").json["fields"]}
    assert "code" in boxes and "shape" not in boxes
    change(tab, "cryptogram", "difficulty", "hard")
    assert [a == b for a, b in zip(before, puzzles(tab), strict=True)] == [True, True, False, True]
    tab.agree(change(tab, "cryptogram", "topic", "birds"))
    assert [a == b for a, b in zip(before, puzzles(tab), strict=True)] == [True, True, False, True]
    assert tab.view(3)["collection"]["puzzle"]["passage"] == puzzles(tab)[2]["quote"]


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_clue_is_written_beside_its_word_and_the_grids_stay(folder, is_kept):
    tab = kept() if is_kept else Tab(text=SET)
    if is_kept:
        tab.act("redo", 1)
        tab.act("redo", 2)
    before = puzzles(tab)
    for clue in ("A pal", "A good pal"):
        tab.act("set_clue", 2, clue, "FRIEND", index=1)
        assert f"friend: {clue}" in tab.text and clue in str(puzzles(tab)[1])
    assert [p.get("grid") for p in puzzles(tab)] == [p.get("grid") for p in before]
    assert ("puzzles" in yaml.safe_load(tab.text)) == is_kept


def test_a_clue_of_a_ready_made_list_keeps_the_puzzles(folder):
    tab = Tab(text="kind: crisscross\ntopic: birds\ncount: 2\n")
    answer = tab.view(2)["collection"]["puzzle"]["answers"][0]["answer"]
    tab.act("set_clue", 2, "My own", answer, index=1)
    assert ["My own" in str(puzzle) for puzzle in puzzles(tab)] == [False, True]
    assert tab.view()["collection"]["hasNextVolume"]


@pytest.mark.parametrize(
    ("kind", "view"), [("crisscross", "crisscross"), ("word-search", "search")]
)
def test_the_workbench_shows_the_chosen_version(folder, kind, view):
    tab = Tab(text=f"kind: {kind}\ncount: 2\nwords: {LIST}\n")
    grids = [[row.replace(" ", "") for row in puzzle["grid"]] for puzzle in puzzles(tab)]
    assert [list(map("".join, tab.view(n)[view]["rows"])) for n in (1, 2)] == grids


@pytest.mark.parametrize(
    ("kind", "view"), [("crisscross", "crisscross"), ("word-search", "search")]
)
def test_a_lists_heading_is_in_view_and_goes_with_its_words(folder, kind, view):
    tab = Tab(text=f"kind: {kind}\ntopic: gardens\n")
    first = tab.view()
    heading, (old, *rest) = first["implied"]["title"], [w["text"] for w in first[view]["words"]]
    if (reply := tab.act("set_word", value="zinnia", word=old))["choices"]:
        tab.agree(reply)
    assert tab.view()["implied"]["title"] == heading != ""
    assert [word["text"] for word in tab.view()[view]["words"]] == ["zinnia", *rest]
    edited = tab.text
    tab.choose("words", "piano\nwaltz\nbanjo")
    assert heading not in tab.text
    tab.type(edited)
    tab.agree(tab.choose("topic", "music"))
    assert tab.view()["implied"]["title"] not in ("", heading) and "zinnia" not in tab.text


def test_a_phrase_with_a_clue_is_not_taken_for_a_missing_comma(folder):
    tab = Tab(
        text="mix: [scramble, wordgrid]\nwords:\n  - sea wall: It holds back waves\n  - tide\n"
    )
    assert tab.verdict() == (0, 0)
