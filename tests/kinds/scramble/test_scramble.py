import random
import re

import pytest

from cluepress.language.language import ENGLISH
from decoding_support import anagrams, broken_rules, common_words
from page_solvers import solve_scramble
from support import (
    assert_tidy,
    built,
    document,
    frames,
    frozen,
    letters_of,
    only_error,
    page_texts,
    remarks,
)

SPELLING = """because friend listen silent too at beautiful necessary separate believe weather
through thought Wednesday library stop different environment neighbor responsibility""".split()


def scramble(**keys):
    return {"kind": "scramble", **keys}


def items(**keys):
    return {item["answer"]: item for item in frozen(scramble(**keys))["words"]}


@pytest.mark.parametrize("seed", range(9))
def test_any_list_is_solved_from_its_page(seed):
    known = sorted(w for w in common_words() - ENGLISH.never_printed if 5 <= len(w) <= 8)
    words = random.Random(seed).sample(known, 10)
    spec = scramble(
        words=words, message="Ten stories", difficulty=["easy", "medium", "hard"][seed % 3]
    )
    found, message = solve_scramble(built(spec, key="none"), anagrams)
    assert (sorted(found), message) == (sorted(words), "TENSTORIES")
    assert re.findall(r"\d\. ?([A-Z]+)", page_texts(built(spec, key="only"))[0]) == found
    assert not [fault for item in frozen(spec)["words"] for fault in broken_rules(item)]


def test_a_french_list_is_solved_from_its_page():
    words = ["chien", "niche", "école", "crayon", "règle", "léger"]
    spec = scramble(words=words, message="Génial", language="fr", difficulty="hard")
    known = sorted(map(letters_of, words))
    pdf = built(spec, key="none")
    assert (
        solve_scramble(pdf, lambda j: [w for w in known if sorted(w) == sorted(j)])[1] == "GENIAL"
    )
    assert "Lettres mêlées" in page_texts(pdf)[0]


def places_given(item):
    return [*range(1, item["given"] + 1), *item.get("also_given", ())]


def test_the_fewest_letters_tell_anagrams_apart():
    words = ["melon", "trail", "zebra", "bitter lemon", "minute"]
    made = items(words=words, difficulty="hard")
    assert [places_given(made[word]) for word in words] == [[1], [3], [], [7], [5]]
    spec = scramble(words=["centre", "minute"], audience="children")
    text = built(spec, "txt").decode()
    assert "C _ _ _ R _" in text and "M _ _ _ T _" in text
    assert built(frozen(spec), "txt").decode() == text and not remarks(frozen(spec))


def test_a_frozen_word_keeps_its_first_letters():
    spec = scramble(words=[{"answer": "centre", "scrambled": "TRCEEN", "given": 5}])
    assert "C E N T R _" in built(spec, "txt").decode() and not remarks(spec)


def test_a_lone_clue_is_printed_and_the_other_words_get_one_too():
    made = items(words=["island", {"naughty": "Badly behaved"}, "garden", "window"])
    assert all(item["clue"] for item in made.values())
    assert made["naughty"]["clue"] == "Badly behaved"
    assert not any("clue" in item for item in items(words=["island", "garden"]).values())


def test_clues_can_be_left_off_the_page_and_stay_in_the_spec():
    spec = scramble(words=[{"naughty": "Badly behaved"}, "garden"], show_clues=False)
    assert "Badly" not in page_texts(built(spec))[0] + built(spec, "txt").decode()
    assert "Badly" in str(frozen(spec)) and built(frozen(spec)) == built(spec)


def test_phrases_keep_their_breaks_and_their_short_words():
    made = items(words=["cup of cocoa", "merry-go-round", "don't"])
    assert re.fullmatch("[CUP]{3} OF [COA]{5}", made["cup of cocoa"]["scrambled"])
    assert re.fullmatch("[MERY]{5} GO [ROUND]{5}", made["merry-go-round"]["scrambled"])
    assert sorted(made["don't"]["scrambled"]) == sorted("DONT")


def test_words_with_no_good_jumble_are_kept_and_named():
    made = items(words=["on", "too"])
    assert (made["on"]["scrambled"], made["on"]["given"]) == ("NO", 1)
    assert made["too"]["scrambled"] in ("OTO", "OOT")
    assert "ON has no good jumble" in remarks(scramble(words=["on", "too"]), "note")


def test_no_version_of_a_class_set_breaks_a_rule():
    words = ["this", "grass", "flash", "sixes", "title", "parcel", "snipe", "ginger"]
    puzzles = frozen(scramble(words=words, message="Tell", count=30))["puzzles"]
    assert len({str(puzzle["words"]) for puzzle in puzzles}) == 30
    faults = [fault for p in puzzles for item in p["words"] for fault in broken_rules(item)]
    assert not faults


def test_difficulty_changes_what_is_given_and_chosen():
    levels = ("easy", "medium", "hard")
    given = [sum(i["given"] for i in items(words=SPELLING, difficulty=d).values()) for d in levels]
    assert given[0] > given[1] > given[2]
    easy, _, hard = (items(topic="gardens", difficulty=level) for level in levels)
    assert all("clue" in item for item in easy.values())
    assert not any("clue" in item for item in hard.values())
    assert len("".join(easy)) < len("".join(hard))


def test_a_topic_gives_words_that_spell_the_message():
    made = items(topic="birds", message="Quick, jump over!").values()
    marked = {letters_of(i["answer"])[n - 1] for i in made for n in i.get("marked", ())}
    assert len(set("QUICKJUMPOVER") - marked) <= 1


def test_a_book_prefers_words_that_it_has_not_used():
    puzzles = frozen({"kind": "book", "puzzles": [scramble(topic="birds", count=12)]})["puzzles"]
    words = [item["answer"] for puzzle in puzzles for item in puzzle["words"]]
    assert len({puzzle["list_title"] for puzzle in puzzles}) == 12
    assert len(words) == len(set(words)) == 120


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_twenty_words_with_clues_and_a_message_take_one_sheet(paper):
    words = [{word: "A clue of the usual length for it"} for word in SPELLING]
    spec = scramble(words=words, message="Well done, you are a star!", paper=paper)
    [page] = page_texts(built(spec, key="none"))
    assert page.count("A clue of the usual length") == 20


def test_short_ones_share_a_page():
    assert len(frames(document(scramble(topic="birds", count=4)), "puzzles")) <= 2


@pytest.mark.parametrize("layout", ["worksheet", "large-print", "extra-large-print", "pocket"])
def test_pages_are_tidy(layout):
    odd = ["pneumonoultramicroscopicsilicovolcanoconiosis", "the early bird catches the worm"]
    entries = [
        scramble(words=[*odd, "jack-o’-lantern"], word_bank=True),
        scramble(words=SPELLING, message="Well done, you are a star!"),
    ]
    look = {"extends": layout, "lowercase": layout == "pocket"}
    assert_tidy(frames(document({"kind": "book", "layout": look, "puzzles": entries})))


@pytest.mark.parametrize(
    "keys",
    [
        {"topic": "birds", "message": "Fly away", "difficulty": "easy"},
        {"words": [*SPELLING, "cup of tea"], "count": 2, "message": "Bravo", "word_bank": True},
        {"words": ["Straße", "Größe", "Äpfel"], "language": "de", "message": "Los"},
    ],
)
def test_a_frozen_spec_rebuilds_the_same_bytes(keys):
    assert built(frozen(scramble(**keys))) == built(scramble(**keys))


def test_a_frozen_spec_is_checked():
    def edited(message="", **keys):
        word = {"answer": "melon", "scrambled": "NOMLE", "given": 1} | keys
        return scramble(words=[word], message=message)

    assert "does not tell them apart" in remarks(edited(given=0))
    assert "is a word" in remarks(edited(scrambled="LEMON"))
    for spec, message in [
        (edited(answer="melons"), "does not have the letters"),
        (edited(scrambled="MELON"), "is not jumbled"),
        (edited(given=5), "all its letters given"),
        (edited("no", marked=[4, 9]), "9 cannot be marked"),
        (edited("no", marked=[3, 4, 5]), "does not need it"),
        (edited("one", marked=[4, 5]), "has E, which no word has marked"),
    ]:
        assert message in only_error(spec).message


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "no words"),
        ({"words": ["zzz"]}, "no other order"),
        ({"words": ["cat"], "message": "123"}, "no letters"),
        ({"words": ["horse"], "message": "Quick zap"}, "give the message away"),
    ],
)
def test_bad_input_is_explained(keys, message):
    assert message in only_error(scramble(**keys)).message


def test_text_has_the_jumbles_and_the_key():
    puzzle = frozen(scramble(words=[{"melon": "A *big* fruit"}], message="No"))
    text = built(puzzle, "txt").decode()
    assert f"1. {puzzle['words'][0]['scrambled']}\n    A big fruit\n    M _ _ _ _\n" in text
    assert "\n          1 2\n\n_ _\n2 1\n" in text and "1. MELON" in text


def test_one_letter_settles_a_phrases_later_word():
    [word] = frozen({"kind": "scramble", "words": ["rolling pin"], "difficulty": "hard"})["words"]
    assert places_given(word) == [8]


def test_the_given_letters_are_never_a_rude_word():
    words = items(words=["titled", "pool", "tardier", "brake"])
    shown = {"".join(word[n - 1] for n in places_given(item)) for word, item in words.items()}
    assert shown.isdisjoint({"tit", "poo", "tard", "bra"})
    assert not remarks(scramble(words=list(words.values())))
