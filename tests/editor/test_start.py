"""Starting sheets and books from what the user has, through the editor's routes."""

from pathlib import Path

import pytest
import yaml

from cluepress.editor.app import create_app
from cluepress.editor.book.add_options import topic_kinds
from cluepress.editor.spec_file import SpecFile
from cluepress.editor.start.material import Material, can_make
from cluepress.editor.start.supply import Supply
from cluepress.export.options import Options
from cluepress.kinds.registry import all_kinds
from cluepress.pipeline.run import Run
from support import letters_of, page_texts

BOOK = {"title": "Noël: #1?", "have": "topic", "text": "christmas", "count": 3}
BOOK |= {"kinds": ["scramble", "crisscross"]}
MATERIAL = {
    "words": "1. Otter: A swimmer\n2. no\n3. Heron\n4. tadpole\n5. dune: #1, with: sand",
    "quote": "No: slow and steady\nwins the race, #1!",
    "topic": "birds",
}
MADE = [(have, kind) for have in MATERIAL for kind in all_kinds() if can_make(kind, have)]


@pytest.fixture
def client(folder):
    return create_app(Path().absolute(), "t", 80).test_client()


def new(client, route, chosen):
    reply = client.post(f"/t/api/new/{route}", json=chosen)
    assert reply.status_code == 200, reply.json
    return Path(reply.json["name"])


def downloaded(client, path):
    text = path.read_text("utf-8")
    reply = client.post("/t/api/pdf", query_string={"file": path.name}, json={"text": text})
    assert reply.status_code == 200, reply.json
    return page_texts(reply.data)


@pytest.mark.parametrize(("have", "kind"), MADE, ids=lambda each: getattr(each, "name", each))
def test_a_sheet_holds_the_users_material_and_nothing_of_the_example(client, have, kind):
    chosen = {"have": have, "text": MATERIAL[have], "kinds": [kind.name]}
    path = new(client, "sheets", chosen | {"audience": "seniors", "seed": 1})
    spec, example = (yaml.safe_load(text) for text in (path.read_text("utf-8"), kind.starter()))
    assert [key for key in spec if spec[key] == example.get(key)] == ["kind"]
    assert (spec["layout"], spec["audience"]) == ("large-print", "seniors")
    printed = letters_of(" ".join(downloaded(client, path)))
    wanted = {"words": ("TADPOLE", "ASWIMMER"), "quote": ("STEADY",), "topic": ("ANSWER", "KEY")}
    assert any(text in printed for text in wanted[have])


def test_the_users_text_stays_text(client):
    words = new(
        client, "sheets", {"have": "words", "text": MATERIAL["words"], "kinds": ["scramble"]}
    )
    assert yaml.load(words.read_text("utf-8"), yaml.BaseLoader)["words"] == [
        {"Otter": "A swimmer"},
        "no",
        "Heron",
        "tadpole",
        {"dune": "#1, with: sand"},
    ]
    chosen = {"have": "quote", "text": MATERIAL["quote"], "credit": "*A*: b", "title": "[1]"}
    spec = yaml.safe_load(
        new(client, "sheets", chosen | {"kinds": ["acrostic"]}).read_text("utf-8")
    )
    assert (spec["quote"], spec["source"], spec["title"]) == (MATERIAL["quote"], "*A*: b", "[1]")


@pytest.mark.parametrize("between", [" — ", "\n— ", " - "])
def test_a_pasted_quotation_gives_up_its_author(client, between):
    chosen = {"have": "quote", "text": f"“Haste makes waste.”{between}John Heywood"}
    text = new(client, "sheets", chosen | {"kinds": ["cryptogram"]}).read_text("utf-8")
    assert "quote: Haste makes waste.\nsource: John Heywood\n" in text


def test_a_dash_within_a_sentence_cuts_nothing_off(client):
    chosen = {"have": "quote", "text": "Best friends - Tom and Jerry", "kinds": ["cryptogram"]}
    assert (
        yaml.safe_load(new(client, "sheets", chosen).read_text("utf-8"))["quote"] == chosen["text"]
    )


def test_a_secret_message_starts_with_one_that_the_words_can_hide(client):
    chosen = {"have": "words", "text": "lemon, wild", "kinds": ["secret-message"]}
    spec = yaml.safe_load(new(client, "sheets", chosen).read_text("utf-8"))
    assert spec["message"] == "Well done!"


def test_a_picture_that_cannot_be_made_says_why_and_writes_nothing(client):
    chosen = {"have": "words", "text": "otter, quip", "kinds": ["crisscross"]}
    reply = client.post("/t/api/new/sheets/picture", json=chosen)
    assert reply.status_code == 422 and "quip" in reply.json["message"].lower()
    assert not list(Path().iterdir())


def test_a_cards_advice_names_no_key(client):
    words = ", ".join(pair * 12 for pair in ("ab", "cd", "ef"))  # No board has so many tiles.
    chosen = {"have": "words", "text": words, "kinds": ["wordgrid"]}
    message = client.post("/t/api/new/sheets/picture", json=chosen).json["message"]
    assert message.endswith("Open it for ways to mend this.") and "`" not in message


@pytest.mark.parametrize("author", ["", "No: Body"])
def test_a_new_book_holds_nothing_of_the_example(client, author):
    path = new(client, "book", BOOK | {"author": author})
    assert yaml.safe_load(path.read_text("utf-8"))["puzzles"] == [
        {"mix": ["scramble", "crisscross"], "topic": "christmas", "count": 3}
    ]
    pages = downloaded(client, path)
    assert "Noël: #1?" in pages[0] and author in pages[0]
    assert "Your Name" not in "".join(pages) and "My Puzzle Book" not in "".join(pages)


def test_a_second_book_with_one_title_gets_its_own_file(client):
    assert [new(client, "book", BOOK).name for _ in "ab"] == ["Noël 1.yaml", "Noël 1 2.yaml"]


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"kinds": []}, "Tick at least one"),
        ({"count": 31}, "enough for only 30 puzzles"),
        ({"text": "zymurgy"}, "nothing on “zymurgy”"),
        ({"have": "bible", "text": "hope"}, "Tick at least one"),
    ],
)
def test_a_book_that_cannot_be_made_is_refused_before_it_has_a_file(client, changed, said):
    assert said in client.post("/t/api/new/book", json=BOOK | changed).json["message"]
    assert not list(Path().glob("*.yaml"))


def test_an_empty_file_is_filled_but_no_other(folder):
    client = create_app(SpecFile(Path("a.yaml").absolute()), "t", 80).test_client()
    text = new(client, "book", BOOK | {"kinds": ["scramble"]}).read_text("utf-8")
    assert yaml.safe_load(text)["puzzles"] == [
        {"kind": "scramble", "topic": "christmas", "count": 3}
    ]
    assert client.post("/t/api/new/sheets", json={"kinds": ["acrostic"]}).status_code == 422
    assert Path("a.yaml").read_text("utf-8") == text


@pytest.mark.parametrize(
    ("topic", "audience"), [("christmas", "general"), ("cats", "children"), ("1950s", "seniors")]
)
def test_as_many_puzzles_as_are_promised_for_two_volumes_can_be_chosen(topic, audience):
    """The pipeline chooses the content of both volumes here, and makes none of the puzzles."""
    supply = Supply(Material(have="topic", text=topic, audience=audience))
    most = supply.most_puzzles(topic_kinds(), 2)
    mix, volumes = supply.best_mix(topic_kinds(), most)
    assert volumes == 2 and supply.best_mix(topic_kinds(), most + 1)[1] < 2
    entry, run = mix.keys() | {"topic": topic, "count": most}, Run(Options())
    [maker] = run.makers_for(
        run.plans([{"defaults": {"audience": audience}, "puzzles": [entry] * 2}])
    )
    assert len(maker.jobs()) == 2 * most and not run.report.diagnostics
