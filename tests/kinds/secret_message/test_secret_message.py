"""Secret messages, solved from their pages as a pupil would."""

import json
import re
from collections import Counter, defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cluepress
from cluepress.language.lexicon import bundled
from page_solvers import solve_secret_message
from support import (
    LAYOUTS,
    SAMPLES,
    assert_tidy,
    attempt,
    built,
    document,
    frames,
    frozen,
    letters_of,
    only_error,
    page_texts,
    pages_of,
    remarks,
)

WORDS = """harvest grammar volcano mystery library weather journey kitchen whistle pyramid island
feather""".split()
MESSAGE = "Have a great summer, and read every day if you can!"
EVERYDAY = sorted(word for word in bundled("common").everyday if 3 <= len(word) <= 12)


def spec_for(words=WORDS, message=MESSAGE, **keys):
    answers = [
        {"answer": word, "clue": f"What a pupil is asked ({n + 1})"} for n, word in enumerate(words)
    ]
    return {"kind": "secret-message", "message": message, "answers": answers, **keys}


@settings(max_examples=12)
@given(st.randoms(use_true_random=True), st.integers(5, 30), st.sampled_from(LAYOUTS))
def test_any_list_and_message_is_solved_from_its_pdf(rng, count, layout):
    words, message = rng.sample(EVERYDAY, count), " ".join(rng.sample(EVERYDAY, rng.randint(2, 9)))
    spec = spec_for(words, message, layout=layout, seed=count)
    assert solve_secret_message(built(spec, key="none"), words) == letters_of(message)
    assert_tidy(frames(document(spec)), margin=18)
    puzzle = frozen(spec)
    held, wanted = Counter("".join(words)), Counter(letters_of(message))
    numbers = defaultdict(set)
    for letter, number in zip(letters_of(message), puzzle["numbers"], strict=True):
        numbers[letter] |= {number} - {0}
    for letter, count in wanted.items():
        assert bool(numbers[letter]) == bool(held[letter])
        assert len(numbers[letter]) == count or held[letter] < count


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("layout", ["worksheet", "newspaper"])
def test_twelve_words_and_forty_letters_fit_one_page(paper, layout):
    message = "Have a great summer, and read every day if we can go!"
    assert len(letters_of(message)) == 40
    spec = spec_for(WORDS, message, paper=paper, layout=layout, word_bank=True, show_initials=True)
    assert len(page_texts(built(spec, key="none"))) == 1


@pytest.mark.parametrize("seed", range(5))
def test_every_answer_is_needed_and_none_gives_a_word_away(seed):
    puzzle = frozen(spec_for(seed=seed))
    numbers = iter(puzzle["numbers"])
    words = [[next(numbers) for _ in letters_of(word)] for word in MESSAGE.split()]
    for answer in puzzle["answers"]:
        own = set(answer["cells"]) - {0}
        assert 0 < len(own) < len(answer["answer"])
        assert all(2 * len(own.intersection(word)) <= len(word) for word in words if word[1:])


def test_a_letter_that_no_answer_holds_is_given_and_a_scarce_one_is_shared():
    spec = spec_for(["cab", "nap"], "Banana zap")
    assert frozen(spec)["numbers"][6] == 0 and "No answer holds Z" in remarks(spec, "note")
    assert solve_secret_message(built(spec, key="none"), ["cab", "nap"]) == "BANANAZAP"
    assert "more than once" in page_texts(built(spec))[0]
    assert "can be read without FOX" in remarks(spec_for(["cab", "fox"], "A cab"))
    assert "No answer holds a letter" in only_error(spec_for(["fox"], "Hi")).message


def test_a_word_with_no_clue_takes_the_banks_or_a_line():
    spec = {"message": "A quiet hat", "answers": ["wheat", "quixlet"]}
    [wheat, unknown] = frozen(spec)["answers"]
    assert wheat["clue"] and not unknown["clue"] and "No clue for QUIXLET." in remarks(spec)
    assert "No clue for WHEAT, QUIXLET" in remarks(spec | {"language": "de"})


def test_answers_come_from_a_list(folder):
    (folder / "week.csv").write_text("word,clue\nHarvest,Crops come in\nGrammar,Rules\n")
    puzzle = frozen({"message": "Have a rest", "answers": {"from": "week.csv"}})
    assert [answer["clue"] for answer in puzzle["answers"]] == ["Crops come in", "Rules"]


def test_a_row_of_a_table_holds_its_answers_in_one_cell(folder):
    (folder / "week.txt").write_text("Harvest: Crops\nGrammar: Rules\n")
    (folder / "term.csv").write_text(
        'Message,Answers\nRest,"1. Harvest: Crops, at last\n\nanswer - Reply: brief"\n'
        'Heat,"wheat, ice cream"\nHave a rest,week.txt\n'
    )
    book = {"kind": "book", "title": "Term"}
    made = frozen(book | {"puzzles": [{"kind": "secret-message", "from": "term.csv"}]})
    clued, bare, listed = (
        {each["answer"].upper(): each["clue"] for each in puzzle["answers"]}
        for puzzle in made["puzzles"]
    )
    assert clued == {"HARVEST": "Crops, at last", "ANSWER": "Reply: brief"}
    assert [*bare] == ["WHEAT", "ICE CREAM"] and all(bare.values())
    assert listed == {"HARVEST": "Crops", "GRAMMAR": "Rules"}


def test_a_class_set_has_no_two_sheets_alike_and_each_matches_its_key():
    spec = spec_for(count=30)
    data, said = attempt(spec, "json")
    assert not [d for d in said if d.severity != "note"]
    puzzles = json.loads(data)["puzzles"]
    for part in (lambda a: a["answer"], lambda a: a["cells"]):
        assert len({str([part(a) for a in p["answers"]]) for p in puzzles}) == 30
    spec["count"] = 6
    keys = page_texts(built(spec, key="only"))
    assert len(keys) == 1
    for sheet in pages_of(built(spec, key="none")):
        mark = re.search(r"Version \d+", page_texts(sheet)[0])[0]
        key = keys[0].split(mark)[1].split("Secret")[0]
        words = re.split(r"[A-L]\.", key.replace(" ", ""))[1:]
        assert solve_secret_message(sheet, words) == letters_of(MESSAGE)


def test_even_two_words_make_a_class_set():
    assert not remarks(spec_for(["cat", "dog"], "Go act", count=25))


def test_a_frozen_message_builds_the_same_and_its_numbers_are_checked():
    spec = spec_for(["cab", "nap"], "Ban a cap")
    puzzle = frozen(spec)
    assert built(puzzle) == built(spec)
    numbers, (cab, nap) = puzzle["numbers"], puzzle["answers"]
    for change, words in [
        ({"message": "Ban a nap"}, "in the message, but C in the answers"),
        ({"message": "Ban a caps"}, "8 letters but 7 numbers"),
        ({"numbers": [-1, *numbers[1:]]}, "must run from 1"),
        ({"answers": [cab | {"cells": [1]}, nap]}, "3 letters but 1 cell"),
        ({"answers": [cab, nap, nap]}, "used twice"),
        ({"answers": [cab]}, "in no answer"),
    ]:
        assert words in only_error(puzzle | change).message
    assert "passed over" in remarks(puzzle | {"numbers": "", "message": "A pan"}, "note")


def test_the_key_keeps_spellings_in_another_language():
    spec = spec_for(["Straße", "Bär", "Eis-Tee"], "Äste, Säße!", language="de")
    sheet, key = page_texts(built(spec))
    assert "Geheimbotschaft" in sheet and "mit Bindestrich" in sheet
    assert "A.STRAẞEB.BÄRC.EIS-TEE" in key.replace(" ", "")
    assert built(frozen(spec)) == built(spec)


def test_text_output_has_no_number_under_an_unnumbered_blank():
    spec = spec_for(["cab", "nap"], "Zap", layout={"lowercase": True})
    text = built(spec, "txt", key="none").decode()
    assert not re.search(r"\b0\b", text) and re.search(r"(?m)^z _", text)


def test_an_acrostic_whose_letters_are_far_apart_points_here():
    assert "secret-message" in only_error({"quote": MESSAGE, "answers": WORDS}).hint
    assert "secret" not in only_error({"quote": "Haste makes", "answers": ["hats", "masker"]}).hint


def test_in_a_locked_book_with_a_cover_and_a_proof(cli, folder):
    puzzles = [spec_for(), spec_for(WORDS[:8]), {"size": 4}]
    book = {"title": "Term", "lock": True, "defaults": {"count": 2}}
    (folder / "b.json").write_text(json.dumps(book | {"puzzles": puzzles}))
    cluepress.build("b.json", "b.pdf")
    text = " ".join(page_texts((folder / "b.pdf").read_bytes()))
    assert "2. Secret Message" in text and "3. Secret Message" not in text and "backwards" in text
    assert cli("cover", "b.json", "-o", "cover.pdf").exit_code == 0
    cluepress.proof("b.json", "p.csv")
    sheet = (folder / "p.csv").read_text("utf-8")
    (folder / "p.csv").write_text(sheet.replace("What a pupil is asked (1)", "Crops", 1), "utf-8")
    cluepress.proof("b.json", apply="p.csv")
    assert frozen(folder / "b.json")["puzzles"][0]["answers"][0]["clue"] == "Crops"


def test_the_starter_and_the_sample(cli, folder):
    assert cli("new", "secret-message").exit_code == 0
    for path in (folder / "secret-message.yaml", SAMPLES / "secret-message.yaml"):
        puzzle = frozen(path)
        words = [answer["answer"] for answer in puzzle["answers"]]
        assert not attempt(path)[1]
        assert solve_secret_message(built(path, key="none"), words) == letters_of(puzzle["message"])
