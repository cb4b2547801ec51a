"""The workbench leads out of every dead end: it looks ahead, and its buttons mend mistakes."""

from collections import Counter

import pytest

from cluepress.language.letters import spell_out
from editor_support import SMALL, User
from support import frozen, letters_of

KINDNESS = "No act of kindness, no matter how small, is ever wasted on the little friends."
AESOP = f"quote: {KINDNESS}\nsource: Aesop Tale\n"


def answers(user):
    return [answer["answer"] for answer in frozen(user.text)["answers"]]


def take_first_words(user):
    while "" in (words := user.column("word")):
        assert not user.view["deadEnd"]
        user.send(user.find(words.index(""))[0]["action"])


def test_the_finders_first_words_finish_the_puzzle():
    user = User(AESOP)
    user.press("start_empty")
    take_first_words(user)
    assert Counter(letters_of("".join(answers(user)))) == Counter(letters_of(KINDNESS))


def test_a_dead_end_is_said_at_once_and_a_few_answers_are_offered_up():
    user = User(AESOP)
    user.press("start_empty")
    # These leave plenty of letters, but hardly a vowel.
    for row, word in enumerate(["aeolian", "eerie", "seaside"]):
        user.on(row, "word", word)
    user.on(0, "clue", "Mine")
    assert user.view["deadEnd"]
    user.send(user.press("unlock_few").choices[0]["action"])
    assert not user.view["deadEnd"] and user.column("clue")[0] == "Mine"
    user.press("fill")
    assert "AEOLIAN" in answers(user)


def test_a_word_can_be_included_after_another_was_clued():
    user = User(AESOP + "include: [ATLAS]\n")
    user.on(user.column("word").index("ATLAS"), "clue", "Mine")
    user.type_in("include", "ATLAS\nTOWEL")
    assert {"ATLAS", "TOWEL"} <= set(answers(user)) and "Mine" in user.column("clue")
    user.type_in("include", "ATLAS\nZEAL")
    assert user.problems[0]["message"].endswith("the quotation lacks: Z.")


@pytest.mark.parametrize("empties_quotation", [False, True])
def test_a_new_topic_offers_its_passage_after_a_clue_was_edited(empties_quotation):
    user = User("topic: birds\n")
    user.on(0, "clue", "Mine")
    if empties_quotation:
        user.type_in("quote", "")
    asked = user.type_in("topic", "cats")
    assert "Mine" in user.text
    user.send(asked["choices"][0]["action"])
    assert frozen(user.text)["quote"] == frozen("topic: cats\n")["quote"]


def test_a_word_that_the_quotation_cannot_hold_is_named_and_emptied():
    user = User(AESOP)
    user.on(0, "word", "zack")
    assert user.problems[0]["hint"].endswith("lacks: Z.")
    user.mend("Empty ZACK")
    user.mend("Find answers")
    assert not user.problems and "ZACK" not in answers(user)


def test_the_mistake_and_the_workbench_list_the_same_letters_left():
    user = User(AESOP)
    user.press("start_empty")
    assert user.view["unused"] == Counter(letters_of(KINDNESS))
    [problem] = user.problems
    assert problem["message"].endswith(f"{spell_out(Counter(user.view['unused']))}.")


def test_a_replaced_word_is_not_offered_again():
    user = User(AESOP)

    def offered(**details):
        word = user.column("word")[0]
        reply = user.send({"name": "replace", "row": 0, "word": word, "details": details})
        return reply.choices

    old = user.column("word")[0]
    user.send(offered()[0]["action"])
    assert old in str(offered()) and old not in str(offered(rejected=[old]))


def test_a_form_of_the_same_word_is_no_replacement():
    user = User("quote: Yo, sot! Ah, ire.\ninitials: none\nanswers: [SOOTY, HAIRE]")
    labels = [choice["label"] for choice in user.on(0, "replace").choices]
    assert labels and not any(label.startswith("SOOT:") for label in labels)


def test_a_source_that_cannot_be_spelled_has_buttons():
    user = User(f"quote: {KINDNESS}\nsource: Zed Aesop, Tale\ninitials: source\n")
    user.mend("Spell as much")
    assert "".join(word[0] for word in answers(user)).startswith(("AESOP", "TALE"))


@pytest.mark.parametrize(
    ("clue", "said"), [("Fun 😀", "font has no"), ("Wheat, say", "own answer")]
)
def test_a_faulty_clue_is_remarked_on_and_can_be_typed_over(clue, said):
    user = User(SMALL)
    user.on(0, "clue", clue)
    assert said in user.problems[0]["message"]
    user.on(0, "clue", "Grain")
    assert not any(said in problem["message"] for problem in user.problems)


def test_advice_on_too_few_passages_names_no_command():
    [problem] = User("topic: Ohio\ncount: 30\n").problems
    assert "another topic" in problem["hint"] and "cluepress" not in problem["hint"]


def test_a_shorter_quotation_after_an_edited_clue_can_be_started_empty():
    user = User(AESOP)
    user.on(0, "clue", "Mine")
    user.type_in("quote", "A stitch in time saves nine, so people say.")
    user.send(user.press("start_empty").choices[0]["action"])
    assert not any(user.column("word"))
    user.type_in("source", "")
    user.mend("Find answers")
    assert not user.problems
