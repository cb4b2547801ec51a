"""The editor's actions as edits of YAML text."""

import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cluepress.core.diagnostics import CluepressError
from cluepress.editor.editor import Editor
from cluepress.kinds.workbench import Action
from cluepress.pipeline.starters import starter_text
from cluepress.pipeline.yaml import patch as yaml_patch
from editor_support import SMALL

TEXT = st.text("aB1 :#,-?'\"\\[]{}&*!|>%“”é", max_size=8)
KEYS = st.sampled_from(["a", "b", "c", "d e", "f: g", "#h"])
VALUES = st.recursive(
    TEXT | st.just("two\nlines\n"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=10,
)
QUICK_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
SPECS = st.dictionaries(KEYS, VALUES, min_size=1)


def data_of(text):
    return yaml.load(text, yaml.BaseLoader)


def comments_of(text):
    return sorted(re.findall(r"# note \d+", text))


@st.composite
def commented(draw):
    """A document in any style, with a comment wherever one changes nothing."""
    data = draw(SPECS)
    text = yaml.safe_dump(
        data,
        sort_keys=False,
        default_flow_style=draw(st.sampled_from([None, False, True])),
        default_style=draw(st.sampled_from([None, None, '"', "|"])),
        indent=draw(st.sampled_from([2, 4])),
        width=draw(st.sampled_from([20, 200])),
    )
    lines = text.splitlines()
    for number, line in enumerate(lines):
        before = draw(st.sampled_from([None, "  ", "\n", "\n      "]))
        if before is None:
            continue
        lines[number] = f"{line}{before}# note {number}"
        try:
            is_harmless = yaml.load("\n".join(lines) + "\n", QUICK_LOADER) == data
        except yaml.YAMLError:
            is_harmless = False
        lines[number] = lines[number] if is_harmless else line
    return "\n".join(lines) + "\n", data


@st.composite
def changed(draw, data):
    if isinstance(data, str) or not draw(st.integers(0, 5)):
        return draw(st.just(data) | VALUES)
    items = list(data.items() if isinstance(data, dict) else enumerate(data))
    items = [(key, draw(changed(value))) for key, value in items if draw(st.integers(0, 3))]
    for item in draw(st.lists(st.tuples(KEYS, VALUES), max_size=2)):
        items.insert(draw(st.integers(0, len(items))), item)
    return dict(items) if isinstance(data, dict) else [value for _, value in items]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(commented(), st.data())
def test_a_patch_gives_the_data_and_keeps_every_comment(document, choices):
    text, data = document
    wanted = choices.draw(changed(data).filter(lambda new: isinstance(new, dict) and new))
    result = yaml_patch.patched(yaml_patch.read(text), wanted)
    assert data_of(result) == wanted
    assert comments_of(result) == comments_of(text)
    assert yaml_patch.patched(yaml_patch.read(text), data) == text


def act(text, name, value="", row=0, file="puzzle.yaml"):
    editor = Editor(Path(file))
    rows = editor.preview(text).get("acrostic", {}).get("rows")
    action = Action(name=name, value=value, row=row, word=rows[row]["word"] if rows else "")
    return editor.act(text, action).text


def view(text):
    return Editor(Path("puzzle.yaml")).preview(text)


def answers(text, *columns):
    return [[row[name] for name in columns] for row in view(text)["acrostic"]["rows"]]


QUOTE = "quote: Haste makes waste. # note 1\n"
WAYS = [
    QUOTE + "answers:\n- answer: WHEAT # note 2\n  clue: > # note 3\n    Grain\n"
    "  cells: [11, 1, 9, 12, 4]\n- MASKS: Guises # note 4\n- TEASE # note 5",
    QUOTE + "answers: [WHEAT, MASKS: Guises, # note 2\n  {answer: TEASE, clue: Rib}] # note 3\n",
    QUOTE + "Answers:\n  WHEAT: Grain # note 2\n  # note 3\n  MASKS:\n  TEASE: Rib\ntitle: T\n",
    json.dumps({"quote": "Haste makes waste.", "answers": ["WHEAT", "MASKS", "TEASE"]}, indent=1),
]
STEPS = st.tuples(st.sampled_from(["clue", "lock", "unlock"]), st.integers(0, 2), TEXT)


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.sampled_from(WAYS), st.lists(STEPS, min_size=1, max_size=3))
def test_clues_and_locks_change_however_the_answers_are_written(start, steps):
    text, expected = start, answers(start, "word", "clue", "locked")
    for name, row, clue in steps:
        text = act(text, name, clue, row)
        if name == "clue":
            expected[row][1] = " ".join(clue.split())
        else:
            expected[row][2] = name == "lock"
    assert answers(text, "word", "clue", "locked") == expected
    assert comments_of(text) == comments_of(start)
    assert ("cells: [11, 1, 9, 12, 4]" in text) == ("cells" in start)
    assert not start.startswith("{") or json.loads(text)


def test_an_edit_touches_only_its_own_line():
    assert act(SMALL, "clue", "Rib: gently", 2) == SMALL.replace(
        "TEASE  #", 'TEASE: "Rib: gently"  #'
    )
    starter = starter_text("acrostic").replace("layout:", "paper: letter  # or a4\nlayout:")
    assert act(starter, "paper", "a4") == starter.replace("paper: letter", "paper: a4    ")


def test_choosing_a_layout_keeps_its_other_keys():
    text = act(SMALL + "layout: {lowercase: true}\n", "layout", "pocket")
    assert data_of(text)["layout"] == {"lowercase": "true", "extends": "pocket"}
    assert view(text)["settings"]["layout"] == "pocket"


def test_a_new_word_drops_the_old_pins_and_the_letters_stay_live():
    text = act(SMALL, "word", "zebra", 0)
    letters = view(text)["acrostic"]
    assert "cells" not in text and "# pinned" in text
    assert letters["unused"] == {"H": 1, "T": 1, "W": 1}
    assert letters["overused"] == {"B": 1, "R": 1, "Z": 1}
    assert letters["rows"][0]["clue"] == "Grain in most bread"
    assert view(act(text, "word", "zebra", 2))["acrostic"]["rows"][2]["clue"]


def test_a_gap_shows_its_initial_and_bank_words_fill_it():
    text = act("quote: Haste makes waste.\ninitials: WMT\nanswers: [WHEAT, MASKS, TEASE]", "word")
    assert answers(text, "initial", "word") == [["W", ""], ["M", "MASKS"], ["T", "TEASE"]]
    found = Editor(Path("puzzle.yaml")).ask(text, Action(name="words"))
    assert found["fitting"][0]["word"] == "WHEAT"
    assert answers(act(text, "fill"), "word") == [["WHEAT"], ["MASKS"], ["TEASE"]]


@pytest.mark.parametrize(
    ("kind", "keep"), [("acrostic", "write_answers"), ("wordgrid", "keep_board")]
)
def test_writing_a_puzzle_in_keeps_it_and_another_replaces_it(kind, keep):
    def puzzle(text):
        return answers(text, "word") if kind == "acrostic" else view(text)["grid"]["rows"]

    starter = starter_text(kind)
    kept = act(starter, keep)
    assert kept != starter and view(kept)["pdf"] == view(starter)["pdf"]
    other = act(kept, "roll" if "wordgrid" in kept else "another")
    assert view(other)["pdf"] and puzzle(other) != puzzle(kept)


def test_a_locked_answer_keeps_its_place_among_others_with_its_initial():
    starter = starter_text("acrostic")
    last = len(answers(starter, "word")) - 1
    locked = act(starter, "lock", row=last)
    assert answers(act(locked, "compose"), "word")[last] == answers(locked, "word")[last]


@pytest.mark.parametrize(
    ("text", "name", "file", "message"),
    [
        ("quote: [", "paper", "a.yaml", "The text has a mistake"),
        ("Haste makes waste.\n\nWHEAT\nMASKS\nTEASE\n", "another", "a.txt", "classic"),
        ("quote: Eat\nanswers: [{answer: TEA, locked: true}]", "another", "a.yaml", "locked"),
        ("quote: Eat\npaper: &p a5\ntitle: *p\n", "paper", "a.yaml", "disturbing"),
        ("kind: wordgrid\ncount: 2\n", "keep_board", "a.yaml", "single puzzle"),
    ],
)
def test_an_action_that_cannot_be_done_says_why(text, name, file, message):
    with pytest.raises(CluepressError, match=message):
        act(text, name, "a4", file=file)


@pytest.mark.parametrize(
    ("text", "keep"),
    [
        ("kind: wordgrid\ntopic: cats\n", "keep_board"),
        ("bible: hope\n", "write_answers"),
        ("bible: Psalm 23:1-2\n", "write_answers"),
    ],
)
def test_a_puzzle_from_bundled_content_is_written_in_unchanged(text, keep):
    kept = act(text, keep)
    assert kept != text and view(kept)["pdf"] == view(text)["pdf"]
    assert view(act(kept, "roll" if "wordgrid" in kept else "another"))["pdf"] not in (
        None,
        view(text)["pdf"],
    )
