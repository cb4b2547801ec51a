import random
from itertools import groupby
from string import ascii_uppercase

import pytest

from cluepress.language.language import ENGLISH
from decoding_support import blocked, common_words, has_one_solution, solutions
from page_solvers import solve_cryptogram
from support import (
    assert_tidy,
    built,
    document,
    frames,
    frozen,
    letters_of,
    only_error,
    page_texts,
    printed,
    remarks,
)

QUOTE = "The quick brown dog will jump, if you ask him kindly."
SPELLING = """because friend listen silent too at beautiful necessary separate believe weather
through thought Wednesday library stop different environment neighbor government""".split()


def cryptogram(**keys):
    return {"kind": "cryptogram", **keys}


@pytest.mark.parametrize("seed", range(9))
def test_any_text_is_solved_from_its_page(seed):
    rng = random.Random(seed)
    known = sorted(w for w in common_words() - ENGLISH.never_printed if len(w) <= 7)
    words = rng.sample(known, rng.choice([2, 5, 14]))
    spec = cryptogram(
        quote=" ".join(words).lower(),
        difficulty=["easy", "medium", "hard"][seed % 3],
        code=rng.choice(["letters", "numbers"]),
    )
    assert solve_cryptogram(built(spec, key="none")) == words
    assert spec["quote"] in page_texts(built(spec, key="only"))[0]


def test_a_french_list_is_solved_from_its_page_and_word_bank():
    words = ["école", "élève", "cahier", "crayon", "gomme", "pomme", "règle", "livre"]
    spec = cryptogram(words=words, language="fr", difficulty="hard")
    [page] = page_texts(built(spec, key="none"))
    assert "Cryptogramme" in page
    bank = frozenset(map(letters_of, page.split("Banque de mots")[1].split()))
    # The bank and the strip are beneath the words, so they are left out of what is read.
    strings = [s for s in printed(built(spec, key="none")) if s.text.isalpha() and len(s.text) == 1]
    strip = min(s.y for s in strings) + 45
    signs = [s for s in strings if s.y > strip]
    size = min(s.size for s in signs)
    coded = [
        [s.text for s in row]
        for _, row in groupby(signs, lambda s: s.y if s.size == size else None)
    ]
    [table] = solutions(coded, {}, bank)
    key = page_texts(built(spec, key="only"))[0]
    assert "".join(table[sign] for word in coded for sign in word) == letters_of(
        key[key.index("1.") :]
    )


def test_bundled_passages_have_one_solution_and_ciphers_of_their_own():
    levels = ("easy", "medium", "hard")
    entries = [cryptogram(topic="gardens", count=3, difficulty=level) for level in levels]
    puzzles = frozen({"kind": "book", "puzzles": entries})["puzzles"]
    assert all(map(has_one_solution, puzzles))
    assert len({puzzle["quote"] for puzzle in puzzles}) == 9
    assert len({"".join(p["cipher"][c] for c in "AE") for p in puzzles}) >= 8


@pytest.mark.parametrize(
    "quote", ["I love you", "Don't feed the cat's dinner to Max.", "Xerxes saw a quokka", "go on"]
)
def test_short_texts_and_names_have_one_solution(quote):
    puzzle = frozen(cryptogram(quote=quote, difficulty="hard"))
    assert has_one_solution(puzzle)
    assert not has_one_solution(puzzle | {"given": ""})


def test_a_name_that_is_also_a_word_is_not_left_to_be_guessed():
    text = "Everything that happened afterwards surprised {} enormously."
    assert "Z" not in frozen(cryptogram(quote=text.format("zebras"), difficulty="hard")).get(
        "given", ""
    )
    assert "Z" in frozen(cryptogram(quote=text.format("Zebras"), difficulty="hard"))["given"]


def test_easier_puzzles_give_more():
    easy, medium, hard = (
        set(frozen(cryptogram(topic="birds", difficulty=level)).get("given", ""))
        for level in ("easy", "medium", "hard")
    )
    assert hard < medium < easy
    for_children = frozen(cryptogram(quote=QUOTE, audience="children"))
    assert for_children["given"] == frozen(cryptogram(quote=QUOTE, difficulty="easy"))["given"]
    assert "difficulty" not in for_children


def test_a_class_set_has_different_clean_ciphers():
    quote = " ".join(SPELLING * 3)
    puzzles = frozen(cryptogram(quote=quote, count=40))["puzzles"]
    coded = {"".join(p["cipher"][c] for c in letters_of(quote)) for p in puzzles}
    assert len(coded) == 40
    assert not [word for text in coded for word in blocked("strict", "swearing") if word in text]
    assert not [c for puzzle in puzzles for c, sign in puzzle["cipher"].items() if c == sign]


def test_the_source_is_only_in_the_key():
    page, key = page_texts(built(cryptogram(quote=QUOTE, source="Ann Other")))
    assert "Ann Other" in key and "Other" not in page


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_twenty_words_take_one_sheet(paper):
    spec = cryptogram(words=SPELLING, paper=paper)
    assert len(frames(document(spec), "puzzles")) == 1
    assert has_one_solution(frozen(spec))


def test_a_list_of_names_gets_a_word_bank():
    spec = cryptogram(words=["Texas", "Ohio", "Iowa", "Utah", "New York"])
    assert "Word bank IOWA NEW YORK OHIO" in page_texts(built(spec))[0]
    assert "word_bank" in only_error(cryptogram(words=["Ohio", "Iowa"], word_bank=False)).hint


@pytest.mark.parametrize("keys", [{}, {"word_bank": False}])
def test_each_word_of_a_childs_list_leaves_something_to_work_out(keys):
    words = """believe receive neighbor weight ceiling friend field eighty piece achieve chief weird
    height sleigh shield their niece they're mischievous foreign""".split()
    puzzle = frozen(cryptogram(words=words, audience="children", **keys))
    assert puzzle.get("word_bank", False) == (not keys)
    assert puzzle["given"]
    assert all(len(set(letters_of(word)) - set(puzzle["given"])) >= 2 for word in words)


def test_two_share_a_page():
    assert len(frames(document(cryptogram(topic="birds", count=4)), "puzzles")) == 2


@pytest.mark.parametrize("layout", ["worksheet", "large-print", "extra-large-print", "pocket"])
def test_pages_are_tidy(layout):
    odd = "“Pneumonoultramicroscopicsilicovolcanoconiosis,” said Zoë—in 1935 (or so)."
    entries = [cryptogram(quote=odd, code="numbers"), cryptogram(words=SPELLING, word_bank=True)]
    look = {"extends": layout, "lowercase": layout == "pocket"}
    assert_tidy(frames(document({"kind": "book", "layout": look, "puzzles": entries})))


@pytest.mark.parametrize(
    "keys",
    [
        {"topic": "birds", "code": "numbers", "difficulty": "hard"},
        {"words": SPELLING, "count": 2},
        {"quote": "El niño sueña con el año nuevo, y el sol no sale.", "language": "es"},
    ],
)
def test_a_frozen_spec_rebuilds_the_same_bytes(keys):
    assert built(frozen(cryptogram(**keys))) == built(cryptogram(**keys))
    assert not remarks(frozen(cryptogram(**keys)))


def test_a_frozen_spec_is_checked():
    shifted = dict(zip(ascii_uppercase, ascii_uppercase[1:] + "A", strict=True))
    spec = cryptogram(quote="The cat sat.", cipher=shifted, given="THECS")
    assert "more than one solution" in remarks(spec | {"given": "THE"})
    assert "rude" in remarks(spec | {"quote": "Rdw"})
    for changes, message in [
        ({"C": "C"}, "C stands for itself"),
        ({"C": "B"}, "B stands for both A and C"),
        ({"C": "7"}, "not one of the letters"),
    ]:
        assert message in only_error(spec | {"cipher": shifted | changes}).message
    assert "no sign for C" in only_error(spec | {"cipher": {"T": "A"}, "quote": "tc"}).message


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "nothing to put in code"),
        ({"quote": "1984!"}, "no letters"),
        ({"quote": "Xerxes"}, "too short or unusual"),
        ({"quote": "a cat", "words": ["dog"]}, "both `words` and `quote`"),
        ({"quote": "a cat", "given": "cat"}, "Every letter is given"),
    ],
)
def test_bad_input_is_explained(keys, message):
    assert message in only_error(cryptogram(**keys)).message


def test_text_has_each_sign_beneath_its_blank():
    puzzle = frozen(cryptogram(quote=QUOTE))
    lines = built(puzzle, "txt", key="none").decode().splitlines()
    pairs = [
        (line, lines[n + 1]) for n, line in enumerate(lines) if "_ " in line and "=" not in line
    ]
    cells = [cell for pair in pairs for cell in zip(*pair, strict=False) if cell[1] != " "]
    given = puzzle["given"]
    assert cells == [(c if c in given else "_", puzzle["cipher"][c]) for c in letters_of(QUOTE)]
