"""The form: which fields a schema gives, and what each change does to the text."""

import io
import json
import re
import unicodedata
from pathlib import Path

import pytest
import yaml
from PIL import Image

import cluepress
from cluepress.editor import uploads
from cluepress.editor.app import create_app
from cluepress.editor.editor import Editor
from cluepress.editor.form import values as form
from cluepress.editor.form.values import shown
from cluepress.kinds.registry import all_kinds
from cluepress.kinds.workbench import Action
from cluepress.pipeline.starters import starter_text
from cluepress.spec.model import Role
from editor_support import SMALL
from support import ROOT, THOREAU, frozen

EDITOR = ROOT / "generator/cluepress/editor"
TYPED = {
    "line": 'No: #1, "it’s" [x]',
    "number": "3",
    "prose": "One: a\n\n- two # b",
    "words": "NO\nice cream",
    "lines": "a, b\nc",
    "pairs": "CAT: Pet: #1\nDOG",
    "tick": "false",
}


def read(text):
    return yaml.load(text, yaml.BaseLoader)


def changed(text, name, typed):
    """Any question gets its first answer."""
    outcome = form.changed(text, name, typed)
    for choice in outcome["choices"][:1]:
        return Editor(Path("a.yaml")).act(text, Action(**choice["action"])).text
    return outcome["text"]


def fields(text):
    return [field for section in shown(text)["sections"] for field in section["fields"]]


@pytest.mark.parametrize("kind", [*(kind.name for kind in all_kinds()), "book"])
def test_every_field_holds_what_is_typed_and_keeps_the_comments(kind):
    text = starter_text(kind)
    comments = [line.strip() for line in text.splitlines() if line.lstrip().startswith("#")]
    labels = [field["label"] for field in fields(text)]
    assert len(set(labels)) == len(labels)
    for field in fields(text):
        name = ".".join(field["path"])
        assert field["label"] and "_" not in field["label"] and "`" not in field["help"]
        assert "frozen" not in field["help"]
        typed = field["choices"][-1][0] if field["choices"] else TYPED[field["control"]]
        text = changed(text, name, typed)
        assert shown(text, kind)["values"][name] == typed
    assert all(comment in text for comment in comments)


@pytest.mark.parametrize(
    "pasted",
    ["1. early\n2. heart\n\n3) busy\n", "• early\r\n• heart\r\n• busy", "early, heart,\nbusy"],
)
def test_a_pasted_list_becomes_words(pasted):
    assert read(changed("kind: wordgrid", "hide", pasted))["hide"] == ["early", "heart", "busy"]


def test_pasted_words_and_clues_keep_what_else_an_answer_had():
    text = "message: Hi\nanswers:\n- {answer: HAT, clue: Cap, locked: true}\n"
    text = changed(text, "answers", "HAT: Cap\nice\tCold: very\nanswer - Reply")
    assert read(text)["answers"] == [
        {"answer": "HAT", "clue": "Cap", "locked": "true"},
        {"ice": "Cold: very"},
        {"ANSWER": "Reply"},
    ]


@pytest.mark.parametrize(
    ("typed", "answer", "clue"),
    [("Aunt May", "AUNT MAY", ""), ("Rupert: your old dog", "RUPERT", "your old dog")],
)
def test_a_name_or_a_clued_word_is_one_answer_to_use(typed, answer, clue):
    text = changed(f"quote: {THOREAU}", "include", typed)
    assert read(text)["include"] == [typed] and shown(text)["values"]["include"] == typed
    for spec in (text, f"quote: {THOREAU}\ninclude:\n- {typed}"):
        clues = {item["answer"]: item.get("clue", "") for item in frozen(spec)["answers"]}
        assert clues[answer] == clue


def test_the_keys_for_reading_a_file_go_with_it():
    text = form.with_file("kind: acrostic", "from", "a.csv", {"headings": {"quote": "2"}})["text"]
    assert read(text) == {"kind": "acrostic", "from": "a.csv", "headings": {"quote": "2"}}
    assert read(changed(text, "from", "")) == {"kind": "acrostic"}


def test_a_half_typed_line_loses_nothing():
    text = changed("message: Hi", "answers", 'cat, "A pet\ndog: Barker')
    assert "cat" in text and "A pet" in text and {"dog": "Barker"} in read(text)["answers"]


def test_an_answer_whose_keys_have_capitals_is_shown_as_its_word_and_clue():
    text = "message: Hi\nanswers:\n- {Answer: HAT, Clue: Cap}\n- Answer: Reply\n"
    assert shown(text)["values"]["answers"] == "HAT: Cap\nAnswer: Reply"


def test_short_forms_are_shown_and_opened_out():
    text = "Kind: wordgrid\nWords: 80-150\nlayout: pocket\nfamily-safe: No\nscoring: {3: 1}\n"
    values = shown(text)["values"]
    assert (values["words.min"], values["family_safe"], values["scoring"]) == ("80", "false", None)
    assert read(changed(text, "words.max", "90"))["Words"] == {"min": "80", "max": "90"}
    opened = changed(text, "layout.font", "andika")
    assert read(opened)["layout"] == {"extends": "pocket", "font": "andika"}
    assert changed(opened, "layout.font", "") == text


def test_a_books_layout_is_changed_where_its_puzzles_take_it_from():
    text = changed("kind: book\ndefaults: {layout: pocket}", "layout.font", "andika")
    assert read(text)["defaults"] == {"layout": {"extends": "pocket", "font": "andika"}}


def test_emptying_the_key_that_told_the_kind_keeps_the_kind():
    assert read(changed("quote: Hi\ntitle: A", "quote", " ")) == {"kind": "acrostic", "title": "A"}


@pytest.mark.parametrize("text", ["", "[", "- a", "kind: other", "title: Alone"])
def test_text_that_is_no_spec_has_no_form(text):
    assert shown(text) == {}


def test_a_change_leaves_no_break_spaces_and_accents_elsewhere_alone(spec):
    odd = unicodedata.normalize("NFD", "author:\xa0Zoë\xa0B\u200b.\npaper: a5 #\xa0café\xa0!\n")
    text = SMALL.replace("answers:", odd + "answers:")
    assert Editor(spec).act(text, Action(name="paper", value="a4")).text == text.replace("a5", "a4")
    assert changed(text, "author", "Me") == text.replace(odd[8:16], "Me")


def test_the_editor_names_no_kind():
    names = re.compile("|".join(kind.name.replace("-", ".") for kind in all_kinds()), re.IGNORECASE)
    files = (p for p in EDITOR.rglob("*") if p.suffix in (".py", ".js", ".css", ".html"))
    assert [path.name for path in files if names.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("line", "name", "typed"),
    [
        ("paper: a44", "paper", "a44"),
        ("layout: poket", "layout", "poket"),
        ("layout: {extends: huge}", "layout", "huge"),
    ],
)
@pytest.mark.parametrize("rest", ["board: [TE, AS]", "puzzles: [{board: [TE, AS]}]"])
def test_a_control_shows_a_wrong_value_as_it_was_typed(spec, rest, line, name, typed):
    settings = Editor(spec).preview(f"{line}\n{rest}")["settings"]
    assert (settings[name], settings["refused"]) == (typed, [name])


def test_no_field_shows_its_default_for_a_wrong_value():
    values = shown("puzzles: []\nstock: pink\nlock: maybe\ncover: blue")["values"]
    assert (values["stock"], values["lock"], values["cover.style"]) == ("pink", "maybe", None)


def test_messages_do_without_the_word_spec(spec):
    [problem] = Editor(spec).preview("- a")["problems"]
    assert problem["message"].startswith("A puzzle's file is made of")


def test_a_remedy_is_words_in_a_terminal_and_a_button_in_the_form(spec):
    keys = "{quote: Tea, answers: [{ate: Dined}], avoid: [eat]}"
    spec.write_text(keys)
    [warning] = cluepress.check(spec)
    words = "Do without it: remove `avoid`.\nHave answers composed: set `compose: true`."
    assert (warning.hint, warning._key) == (words, ("avoid",))
    editor = Editor(spec)
    [problem] = editor.preview(keys)["problems"]
    assert problem["hint"] == "" and len(problem["remedies"]) == 2
    mended = editor.act(keys, Action(**problem["remedies"][0]["action"])).text
    assert "avoid" not in mended and editor.preview(mended)["problems"] == []


def test_a_flag_is_offered_only_in_a_terminal(spec):
    spec.write_text("")
    assert "`cluepress new acrostic`" in cluepress.check(spec)[0].hint
    assert Editor(spec).preview("")["problems"][0]["hint"] == ""


PROVERB = "Slow and steady wins the race."


def test_the_starters_credit_goes_with_its_quotation():
    starter = starter_text("acrostic")
    assert "source" not in read(changed(starter, "quote", PROVERB))
    assert "Thoreau" in changed(starter, "quote", "Let him step to the music which he hears.")
    typed_first = form.changed(changed(starter, "source", "Aesop"), "quote", PROVERB)
    assert read(typed_first["text"])["source"] == "Aesop" and not typed_first["doubt"]


def test_the_users_own_credit_stays_and_is_doubted():
    text = f"quote: {PROVERB}\nsource: Aesop\n"
    assert not form.changed(text, "quote", "Slow but steady wins the race!")["doubt"]
    other = form.changed(text, "quote", "To be, or not to be.")
    assert "source: Aesop" in other["text"] and "Aesop" in other["doubt"]["message"]


@pytest.mark.parametrize("key", ["passages", "from"])
def test_a_file_of_quotations_brings_its_own_credit(key):
    own = f"quote: {PROVERB}\nsource: Aesop\n"
    assert form.changed(own, key, "emma.txt")["text"] == own  # until the user has been asked
    assert not form.changed(starter_text("acrostic"), key, "emma.txt")["choices"]
    for text in (own, starter_text("acrostic")):
        assert read(changed(text, key, "emma.txt")).keys() & {"quote", "source", key} == {key}


@pytest.mark.parametrize(
    ("keys", "offered"),
    [
        (
            "size: 4x4\nhide: [jumping, quickly, fox, brown, vest]",
            ["Grow to 5x5", "Use several 4x4 boards"],
        ),
        ("size: 3x3\nsplit: true\nhide: [cat, blacksmith]", ["Grow to 4x4"]),
        ("board: [TE, AS]\nhide: [fox]", ["Design a new board"]),
        ("hide: [fox, r2d2]", []),
    ],
)
def test_each_offer_for_words_that_do_not_fit_gives_pages(spec, keys, offered):
    editor = Editor(spec)
    remedies = editor.preview(keys, extent="quick")["problems"][0].get("remedies", [])
    assert [remedy["label"] for remedy in remedies] == offered
    for remedy in remedies:
        preview = editor.preview(editor.act(keys, Action(**remedy["action"])).text, extent="whole")
        assert preview["pdf"] and "error" not in {p["severity"] for p in preview["problems"]}


@pytest.mark.parametrize("kind", [*all_kinds()], ids=lambda kind: kind.name)
def test_every_key_that_names_a_file_offers_files(kind):
    suffixes = {field["path"][0]: field["suffixes"] for field in fields(kind.starter())}
    assert all(
        suffixes[key]
        for key in {*kind.spec.keys_with(Role.FILE), *kind.spec.keys_with(Role.LIST), "from"}
        & {*suffixes}
    )


def test_a_field_lists_the_files_that_fit_and_takes_an_upload(tmp_path, monkeypatch):
    folder = tmp_path / "work"
    (folder / "art").mkdir(parents=True)
    for name in ("art/b.JPG", "a.png", "notes.txt", "one.yaml", "one.lock.yaml", "../out.png"):
        (folder / name).write_bytes(b"old")
    client = create_app(folder, "t", 80).test_client()

    def post(route, field, **parts):
        body, address = {"text": "puzzles: []", "field": field}, f"/t/api/form/{route}?file=b.yaml"
        if not parts:
            return client.post(address, json=body)
        parts["request"] = (io.BytesIO(json.dumps(body).encode()), "blob")
        return client.post(address, data=parts)

    assert post("files", "cover.art").json["files"] == ["a.png", "art/b.JPG"]
    assert post("files", "follows").json["files"] == ["one.yaml"]
    Image.new("RGB", (1, 1)).save(picture := io.BytesIO(), "PNG")
    new = picture.getvalue()
    text = post("upload", "cover.art", file=(io.BytesIO(new), "../a.png")).json["text"]
    assert (folder / read(text)["cover"]["art"]).read_bytes() == new
    assert (folder / "a.png").read_bytes() == b"old"
    monkeypatch.setattr(uploads, "MOST_UPLOAD_BYTES", 2)
    before = sorted(tmp_path.rglob("*"))
    for field, name, data in [
        ("cover.art", "big.png", b"big"),
        ("cover.art", "run.py", b""),
        ("title", "a.png", b""),
        ("follows", "two.yaml", b""),
    ]:
        assert post("upload", field, file=(io.BytesIO(data), name)).status_code == 422
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    ("text", "field", "name"),
    [
        ("puzzles: []", "cover.picture", "a.jpg"),
        ("size: 4x4", "layout.font", "a.ttf"),
        ("size: 4x4", "hide", "a.xlsx"),
        ("size: 4x4", "hide", "a.txt"),
        ("quote: Hi", "passages", "a.epub"),
    ],
)
def test_an_upload_that_cannot_be_read_is_not_kept(tmp_path, text, field, name):
    body = json.dumps({"text": text, "field": field}).encode()
    parts = {"request": (io.BytesIO(body), "blob"), "file": (io.BytesIO(b"%PDF-1.4\0"), name)}
    client = create_app(tmp_path, "t", 80).test_client()
    refusal = client.post("/t/api/form/upload?file=b.yaml", data=parts)
    assert refusal.status_code == 422 and not list(tmp_path.iterdir())
    assert name in json.dumps(refusal.json)
