"""The workbenches of the list kinds edit a row alike."""

from contextlib import suppress

import pytest
import yaml

from cluepress import CluepressError
from cluepress.editor.editor import Editor
from cluepress.kinds.workbench import Action
from editor_support import User
from support import frozen

CLUES = {"planit": "A world", "rocket": "It flies", "comet": "It has a tail", "row": "A line"}
SPECS = [{"kind": "word-search", "hints": "clues"}, {"kind": "crisscross"}, {"kind": "scramble"}]


@pytest.mark.parametrize("is_frozen", [False, True])
@pytest.mark.parametrize("keys", SPECS, ids=lambda keys: keys["kind"])
def test_a_mended_word_keeps_its_clue_and_a_clue_can_be_set(keys, is_frozen, folder):
    spec = keys | {"words": [{word: clue} for word, clue in CLUES.items()]}
    spec = frozen(spec) if is_frozen else spec
    words = [item.get("answer") or next(iter(item)) for item in spec["words"]]
    text = yaml.safe_dump(spec, sort_keys=False)
    (folder / "one.yaml").write_text(text)
    editor = Editor(folder / "one.yaml")
    for name, word, value in ("set_clue", "comet", "Halley's"), ("set_word", "planit", "planet"):
        text = editor.act(
            text, Action(name=name, row=words.index(word), word=word, value=value)
        ).text
    assert {item["answer"]: item["clue"] for item in frozen(text)["words"]} == {
        "planet": "A world",
        "rocket": "It flies",
        "comet": "Halley's",
        "row": "A line",
    }


@pytest.mark.parametrize("source", [{"topic": "birds"}, {"words": CLUES}], ids=["bundled", "own"])
@pytest.mark.parametrize("keys", SPECS, ids=lambda keys: keys["kind"])
def test_the_user_chooses_whether_a_replaced_word_keeps_its_clue(keys, source):
    text = yaml.safe_dump(keys | source | {"difficulty": "easy"})
    words = frozen(text)["words"]
    first = User(text).editor.preview(text)[keys["kind"].removeprefix("word-")]["words"][0]["text"]
    [old] = [item for item in words if item["answer"] == first]
    asked = User(text).send({"name": "set_word", "word": first, "value": "piano"})
    assert asked.text == text and asked.choices[0]["lines"] == [old["clue"]]
    for choice, is_kept in zip(asked.choices, (True, False), strict=True):
        after = frozen(User(text).send(choice["action"]).text)["words"]
        clues = {item["answer"]: item.get("clue") for item in after}
        assert first not in clues and (clues["piano"] == old["clue"]) == is_kept


@pytest.mark.parametrize("keys", SPECS[:2], ids=lambda keys: keys["kind"])
def test_a_changed_word_says_that_a_kept_grid_has_gone(keys):
    user = User(yaml.safe_dump(keys | {"words": [{word: clue} for word, clue in CLUES.items()]}))
    user.press("keep_grid")
    said = user.send({"name": "set_word", "word": "planit", "value": "planet"}).message
    assert "grid that you kept" in said and "grid" not in user.text and "column" not in user.text
    assert user.send({"name": "set_word", "word": "planet", "value": "planets"}).message == (
        "Changed the word."
    )


def test_the_user_is_asked_about_the_clue_of_a_replaced_name():
    user = User("kind: crisscross\nwords: [Arthur: Her husband, Peggy: Herself, party: Today]")
    assert user.send({"name": "set_word", "word": "Arthur", "value": "Yorkshire"}).choices


def test_a_scramble_warns_of_a_word_that_alone_has_no_clue():
    user = User(yaml.safe_dump({"kind": "scramble", "words": CLUES}))
    asked = user.send({"name": "set_word", "word": "comet", "value": "ladybird"})
    user.send(asked.choices[1]["action"])
    warnings = [p["message"] for p in user.problems if p["severity"] == "warning"]
    assert "There is no clue for ladybird, though the other words have one." in warnings
    user.type_in("show_clues", "false")
    assert not [p for p in user.problems if "no clue" in p["message"]]


@pytest.mark.parametrize(
    ("name", "value"),
    [("set_word", "z" * 35), ("set_word", "~"), ("set_word", "gone.csv"), ("set_clue", "Fun 😀")],
)
@pytest.mark.parametrize("keys", SPECS, ids=lambda keys: keys["kind"])
def test_a_bad_word_or_clue_is_refused_or_can_be_typed_over(keys, name, value, folder):
    text = yaml.safe_dump(keys | {"words": [{word: clue} for word, clue in CLUES.items()]})
    editor, good, keep = Editor(folder / "one.yaml"), frozen(text), {"keeps_clue": True}
    with suppress(CluepressError):
        text = editor.act(text, Action(name=name, word="planit", value=value, details=keep)).text
    shown = editor.preview(text)
    word = shown[keys["kind"].removeprefix("word-")]["words"][0]["text"]
    mended = "planit" if name == "set_word" else CLUES["planit"]
    action = Action(name=name, word=word, value=mended, details=keep)
    assert frozen(editor.act(text, action).text) == good


@pytest.mark.parametrize("keys", SPECS[:2], ids=lambda keys: keys["kind"])
def test_another_grid_replaces_a_kept_one_only_once_the_user_agrees(keys):
    user = User(yaml.safe_dump(keys | {"words": [{word: clue} for word, clue in CLUES.items()]}))
    kept = user.press("keep_grid").text
    asked = user.press("another")
    assert user.text == kept and "grid:" not in user.send(asked.choices[0]["action"]).text


@pytest.mark.parametrize(
    "keys", [*SPECS, {"kind": "secret-message", "message": "Core"}], ids=lambda keys: keys["kind"]
)
def test_a_clue_that_holds_its_answer_is_remarked_on(keys):
    words = [{"comet": "Halley's comet"}, {"rocket": "It flies"}]
    said = [p["message"] for p in User(yaml.safe_dump(keys | {"words": words})).problems]
    assert [m for m in said if "own answer" in m] == ["The clue for comet holds its own answer."]
