"""A misspelled word is warned of in every kind, and a name or a British spelling is not."""

from pathlib import Path

import pytest
import yaml

from cluepress.editor.app import create_app
from cluepress.pipeline.plan.spelling import misspelling

WORDS = ["favourite", "centre", "seperate", "neighbor", "February"]
WARNING = "“seperate” is not in the dictionary. Did you mean “separate”?"


@pytest.mark.parametrize(
    "pair",
    "mosiac mosaic, "
    "seperate separate, freind friend, Febuary February, libary library, calender calendar, "
    "tommorow tomorrow, RECIEVE RECEIVE, Definately Definitely, untill until".split(", "),
)
def test_a_misspelling_is_mended_in_its_own_case(pair):
    wrong, right = pair.split()
    assert misspelling(wrong) == right


def test_names_brands_and_terms_are_left_alone():
    words = "Bovril Brian Walter doris harold weetabix trigraph subitise mitochondria colour color"
    assert [word for word in words.split() if misspelling(word)] == []


@pytest.fixture
def post(tmp_path):
    Path(tmp_path, "a.yaml").touch()
    client = create_app(tmp_path, "t", 80).test_client()
    return lambda route, **json: client.post(f"/t/api/{route}?file=a.yaml", json=json).json


def doubts(post, text):
    problems = post("preview", text=text, extent="whole")["problems"]
    return [problem for problem in problems if "dictionary" in problem["message"]]


@pytest.mark.parametrize(
    "keys",
    [
        *({"kind": k, "words": WORDS} for k in ("word-search", "crisscross", "cryptogram")),
        {"kind": "scramble", "words": [{word: "A clue"} for word in WORDS]},
        {"kind": "secret-message", "message": "Fine art", "answers": WORDS, "count": 2},
        {"kind": "wordgrid", "hide": WORDS[1:3]},
        {"mix": ["scramble", "cryptogram"], "words": WORDS},
        {"puzzles": [{"kind": k, "words": [*WORDS]} for k in ("scramble", "cryptogram")]},
    ],
)
def test_each_kind_warns_once_and_its_button_mends_every_list(post, keys):
    text = yaml.safe_dump(keys, sort_keys=False)
    [problem] = doubts(post, text)
    assert (problem["message"], problem["severity"]) == (WARNING, "warning")
    assert "seperate" in text.splitlines()[problem["line"] - 1]
    [button] = problem["remedies"]
    mended = post("act", text=text, action=button["action"])["text"]
    assert yaml.safe_load(mended) == yaml.safe_load(text.replace("seperate", "separate"))


def test_a_list_of_names_or_of_another_language_is_not_doubted(post):
    assert not doubts(post, "kind: scramble\nwords: [doris, edna, brian, harold, mavis]")
    assert not doubts(post, "kind: scramble\nlanguage: fr\nwords: [exemple, adresse]")
