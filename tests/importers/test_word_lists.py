"""Lists of words, as people keep them."""

import re
from functools import cache
from pathlib import Path

import jsonschema
import openpyxl
import pytest
import spylls.hunspell

import cluepress
from cluepress.content.clues.user_lists import own_bank
from cluepress.core.diagnostics import CluepressError, Place, Report
from cluepress.editor.form.list_box import items_typed
from cluepress.export.options import Options
from cluepress.importers.dictionary import load_dictionary
from cluepress.kinds.acrostic import compose
from cluepress.language.language import ENGLISH
from cluepress.pipeline.run import Run, SpecText
from cluepress.pipeline.schema import spec_schema
from support import HASTE, THOREAU, built, can_trace, frozen, only_error, page_texts, remarks


@pytest.fixture(autouse=True)
def _in_a_folder(folder):
    pass


def planned(spec):
    run = Run(Options("json"))
    [plan] = run.plans([SpecText(spec.encode(), Path("spec.yaml"))])
    return next((order.spec for order in plan.orders), None), "\n".join(
        map(str, run.report.in_order())
    )


@cache
def validator():
    return jsonschema.Draft202012Validator(spec_schema())


def saved(text, name="week.txt", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return Path(name)


def as_hidden(path):
    spec, said = planned(f"hide: {{from: {path}}}")
    return [word.upper() for word in spec.hide] if spec else said


def as_dictionary(path, report=None):
    return sorted(load_dictionary(str(path), Place(), report or Report()).words)


def as_clues(path):
    listings = own_bank(path.absolute(), ENGLISH, Report())
    return {e.letters: [clue.text for clue in e.clues if clue.level == "own"] for e in listings}


@pytest.mark.parametrize("form", ["{from: week 1.txt}", "week 1.txt", "[week 1.txt]"])
@pytest.mark.parametrize("key", ["hide", "block", "include", "avoid"])
def test_every_list_takes_a_file(key, form):
    saved("early\nheart\n", "week 1.txt")
    start = "size: 4x4" if key in ("hide", "block") else "quote: Any"
    spec, said = planned(f"{start}\n{key}: {form}")
    assert (getattr(spec, key), said) == (["early", "heart"], "")
    kind = {"size": "4x4"} if key in ("hide", "block") else {"quote": "Any"}
    validator().validate(kind | {key: {"from": "a.txt", "encoding": "cp1250"}})


def test_a_file_that_is_missing_is_never_a_word():
    error = only_error("hide: week.txt")
    assert (error.message, error.line) == ("There is no file week.txt.", 1)


@pytest.mark.parametrize(
    "text",
    [
        "WHEAT: Grain in most bread\nMASKS: Disguises at a ball\nTEASE: Poke gentle fun at",
        "Word,Definition\nWHEAT,Grain in most bread\nMASKS,Disguises at a ball\n"
        "TEASE,Poke gentle fun at",
        "1. WHEAT - Grain in most bread\n2. MASKS\tDisguises at a ball\n"
        "3) TEASE: Poke gentle fun at",
        "WHEAT Grain in most bread\nMASKS Disguises at a ball\nTEASE Poke gentle fun at",
    ],
)
def test_answers_come_from_a_file_with_their_clues(text):
    saved(text)
    assert frozen("quote: Haste makes waste.\nanswers: {from: week.txt}") == frozen(HASTE)


def test_from_is_still_a_word_that_can_be_clued():
    assert frozen("quote: Form\nanswers: {from: Starting at}")["answers"][0]["answer"] == "from"


def test_a_list_in_a_workbook_or_another_encoding():
    book = openpyxl.Workbook()
    for row in (["Week 3"], ["Tier", "Vokabel"], [1, "early"], [2, "heart"]):
        book.active.append(row)
    book.save("w.xlsx")
    assert planned("hide: {from: w.xlsx, headings: {word: Vokabel}}")[0].hide == ["early", "heart"]
    saved("erős\n", encoding="cp1250")
    for keys in ("{from: week.txt, encoding: cp1250}", "week.txt\nencoding: cp1250"):
        spec, said = planned(f"hide: {keys}")
        assert (spec.hide, said) == (["erős"], "")
    made = frozen("board: [ER, SO]\ndictionary: week.txt\nencoding: cp1250")
    assert made["spellings"] == ["erős"]


def test_a_folder_build_takes_no_list_for_a_spec(cli):
    Path("all").mkdir()
    for name in ("a", "b"):
        saved("tea\n", f"all/{name}.txt")
    saved("board: [TE, AS]\nhide: {from: a.txt}\nblock: b.txt", "all/grid.yaml")
    result = cli("check", "all")
    assert result.exit_code == 0 and "not puzzles: a.txt, b.txt" in result.stderr


def test_an_edited_list_makes_a_locked_puzzle_again(cli):
    saved("kind: book\nlock: true\npuzzles: [{hide: {from: week.txt}}]", "book.yaml")
    for word in ("heart", "early"):
        saved(word)
        assert f"Hidden words: {word.upper()}" in cli("build", "book.yaml", "-o", "-").stdout


SCHOOL = ["BUSINESS", "BUSY", "EARLY", "EARTH", "EIGHT", "HEART", "LEARN", "NAUGHTY"]


@pytest.mark.parametrize("read", [as_hidden, as_dictionary, as_clues])
def test_a_school_list(read):
    text = "1. learn\n• heart\nbusy/business\nearly, earth, eight\n\n- naughty\n"
    assert sorted(read(saved(text))) == SCHOOL


@pytest.mark.parametrize("read", [as_hidden, as_dictionary, as_clues])
@pytest.mark.parametrize("text", ["a. early\nb) heart\nc. learn", "1 early\n2 heart\n3 learn"])
def test_a_list_that_is_lettered_or_numbered_without_stops(read, text):
    assert sorted(read(saved(text))) == ["EARLY", "HEART", "LEARN"]
    assert as_hidden(saved("E. coli\nT. rex", "b.txt")) == ["E. COLI", "T. REX"]


@pytest.mark.parametrize(
    ("text", "answers", "guess"),
    [
        ("learn, earth, two words", ["learn", "earth", "two words"], "1: the words"),
        ("eel,Long fish\notter, playful, sleek swimmer", ["eel", "otter"], "2: “otter” with"),
        ('eel,Long fish\notter,"playful, sleek swimmer"', ["eel", "otter"], ""),
        ("eel,Long, thin fish\notter,swimmer", ["eel", "otter"], ""),
        ("early, earth, eight", ["early", "earth", "eight"], ""),
    ],
)
def test_a_line_that_may_be_words_or_a_clue_is_never_read_in_silence(text, answers, guess):
    spec, said = planned(f"quote: Any\nanswers: {{from: {saved(text)}}}")
    assert [answer.answer for answer in spec.answers] == answers
    said = re.sub(r"(?s)week.txt:(\d:).* read as( \S+ \w+).*", r"\1\2", said)
    assert said == guess


@pytest.mark.parametrize(
    "text",
    [
        "otter,Playful, sleek swimmer\nheron,Bird\neel",
        "otter, playful swimmer\nheron, tall bird\neel",
        "otter Playful swimmer\nheron\neel",
    ],
)
def test_clues_are_not_hidden_though_some_words_lack_one(text):
    assert as_hidden(saved(text)) == ["OTTER", "HERON", "EEL"]


@pytest.mark.parametrize("start", ["board: [TE, AS]\ndictionary", "quote: Any\nclues"])
def test_from_under_a_key_that_takes_a_name_gets_a_line_that_works(start):
    key = start.split()[-1]
    assert only_error(f"{start}: {{from: week.txt}}").hint.endswith(f"\n{key}: week.txt")


def test_a_school_list_typed_in_the_spec():
    spec, said = planned(
        "hide:\n- 1. learn\n- • heart\n- busy/business\n- early, earth, eight\n- naughty"
    )
    assert (sorted(map(str.upper, spec.hide)), said) == (SCHOOL, "")


def test_what_follows_a_stroke_is_never_dropped_in_silence():
    spec, said = planned("hide: [walk/DGS]")
    assert spec.hide == ["walk"] and "only the part before the stroke" in said


def test_phrases_in_a_list_stay_whole():
    assert as_hidden(saved("polar bear, arctic fox, seal")) == ["POLAR BEAR", "ARCTIC FOX", "SEAL"]
    assert as_hidden(saved("New York\nTV set\nmount Everest\n", "b.txt")) == [
        "NEW YORK",
        "TV SET",
        "MOUNT EVEREST",
    ]


@pytest.mark.parametrize("gap", [" ", ": ", " - ", "\t", ",", ";"])
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
def test_a_word_followed_by_its_clue(gap, case):
    path = saved(f"{case('otter')}{gap}Playful swimmer\n{case('heron')}{gap}Tall wading bird\n")
    assert as_clues(path) == {"OTTER": ["Playful swimmer"], "HERON": ["Tall wading bird"]}
    assert sorted(as_hidden(path)) == as_dictionary(path) == ["HERON", "OTTER"]


def test_a_word_that_cannot_be_told_from_its_clue_is_an_error():
    path = saved("otter playful swimmer\nheron tall wading bird\n")
    assert "week.txt:1: error: It is not plain where the word ends" in as_hidden(path)
    with pytest.raises(CluepressError, match="Put a comma, colon or tab"):
        as_clues(path)


def test_flash_cards_lose_their_markup():
    path = saved("otter\tStar of <i>Tarka</i><br>&amp; others\n")
    assert as_clues(path) == {"OTTER": ["Star of *Tarka* & others"]}


@pytest.mark.parametrize("name", ["en.dic", "en.txt"])
def test_flags_without_their_endings_give_stems_and_a_warning(name):
    path, report = saved("walk/DGS\ntalk/S\nrun\n", name), Report()
    assert as_dictionary(path, report) == ["RUN", "TALK", "WALK"]
    assert sorted(as_hidden(path)) == sorted(as_clues(path)) == ["RUN", "TALK", "WALK"]
    assert ["only stems were read" in d.message for d in report.diagnostics] == [True]


def test_figures_after_a_word_are_dropped():
    path = saved("walk 120345\ntalk\t88\t0.25\nrun;50\n")
    assert as_dictionary(path) == sorted(as_hidden(path)) == ["RUN", "TALK", "WALK"]


@pytest.mark.parametrize(
    "text",
    [
        "otter\nheron\nTopic words:\nfern\nmoss",
        "Animals:\notter\nheron\nPlants:\nfern\nmoss",
        "Spelling words:\n\nWeek 1\n1. otter\n2. heron\n\nWeek 2\n1. fern\n2. moss",
        "ANIMALS:\nOtter: Swimmer\nHeron: Wader\nPLANTS:\nFern: It has fronds\nMoss: A carpet",
    ],
)
def test_the_headings_in_a_list_are_not_words(text):
    path, words = saved(text), ["OTTER", "HERON", "FERN", "MOSS"]
    spec, said = planned(f"kind: scramble\nwords: {path}")
    assert [word.answer.upper() for word in spec.words] == as_hidden(path) == words
    assert "taken for headings" in said and spec.title in ("", "Spelling words")
    typed = items_typed(text, None, [], True, False)
    assert [word.upper() for word in typed] == words


def test_words_that_still_lack_their_clues_are_not_headings():
    text = "otter:\nheron: Wader\nfox: Hunter\nfern:\nmoss: A carpet\nowl: Hooter"
    assert items_typed(text, None, [], True, False) == "otter heron fox fern moss owl".split()


@pytest.mark.parametrize(
    ("text", "name"),
    [("rocket\nApollo 11\nmoon", "Apollo 11"), ("Rocket 90\nApollo 11\nMoon 7", "Apollo")],
)
def test_a_number_is_part_of_a_name_unless_the_list_has_counts(text, name):
    spec, _ = planned(f"kind: scramble\nwords: {saved(text)}")
    assert spec.words[1].answer == name


def test_an_aff_file_gives_the_forms_that_a_spelling_checker_accepts():
    english = Path(spylls.hunspell.__file__).parent / "data" / "en"
    stems = (english / "en_US.dic").read_text("utf-8").split("\n")[1::150]
    saved("\n".join(["400", "walk/DGS", "try/ADS", "Paris/M", *stems]), "en.dic")
    saved((english / "en_US.aff").read_text("utf-8"), "en.aff")
    report = Report()
    words = {word.lower() for word in as_dictionary("en.dic", report)}
    assert {"walked", "walking", "walks", "retried", "tries"} <= words and not report.diagnostics
    checker = spylls.hunspell.Dictionary.from_files("en")
    assert all(map(checker.lookup, words)) and "paris" not in words
    endings = ("", "s", "es", "ed", "d", "ing", "er", "ly", "ness")
    tried = {p + w + e for w in words for p in ("", "un", "re") for e in endings}
    assert not [word for word in sorted(tried - words)[::8] if checker.lookup(word)]


def test_an_aff_file_names_the_encoding_and_may_be_damaged():
    saved("SET ISO8859-2\nNEEDAFFIX !\nSFX A Y 1\nSFX A 0 ek .\n", "hu.aff")
    path = saved("2\nerős/A\nkert/A!\n", "hu.dic", "iso8859-2")
    assert as_dictionary(path) == ["EROS", "EROSEK", "KERTEK"]
    saved("SFX A Y many\n", "hu.aff")
    with pytest.raises(CluepressError, match=r"hu\.aff: error: This \.aff file is damaged"):
        as_dictionary(path)


def test_words_with_the_same_letters_are_each_hinted_and_keyed():
    spec = "hide: [its, it's, were, we're]\nhints: words"
    sheet, key = page_texts(built(spec))
    assert "4 hidden" in sheet and "ITSIT'SWEREWE'RE" in sheet.replace(" ", "")
    assert re.search(r"ITS\b.* IT’S\b.* WERE\b.* WE’RE", key)
    assert "Hidden words: ITS, IT'S, WERE, WE'RE" in built(spec, "txt").decode()
    made = frozen(spec)
    assert made["hide"] == ["ITS", "it's", "WERE", "we're"] and frozen(made) == made
    assert can_trace(made["board"], "WERE")
    assert frozen("hide: [cat, Cat, cat]")["hide"] == ["CAT"]


def test_a_missing_comma_is_suspected():
    assert "A comma may be missing" in remarks("hide: [because, friend people]\nsize: 5x5")
    for typed in ('[because, "ice cream"]', "\n  - because\n  - ice cream"):
        assert planned(f"hide: {typed}")[1] == ""


def test_two_clues_for_one_word_are_used_in_turn():
    saved("otter,Playful swimmer\notter,Clam cracker\n", "mine.csv")
    quotes = [THOREAU, "The early bird catches the worm, but the second mouse gets the cheese."]
    defaults = {"clues": "mine.csv", "include": ["otter"]}
    made = frozen({"kind": "book", "defaults": defaults, "puzzles": [{"quote": q} for q in quotes]})
    clues = [a["clue"] for p in made["puzzles"] for a in p["answers"] if a["answer"] == "OTTER"]
    assert clues == ["Playful swimmer", "Clam cracker"]


def test_a_list_that_no_fill_can_be_made_with_does_not_make_a_quotation_fail(monkeypatch):
    saved("otter,Playful swimmer\n", "mine.csv")
    attempt = compose._Composer.attempt
    monkeypatch.setattr(
        compose._Composer,
        "attempt",
        lambda self, form: compose._Failure("") if self.spec.clues else attempt(self, form),
    )
    spec = {"quote": THOREAU, "source": "Thoreau, Walden"}
    assert frozen(spec | {"clues": "mine.csv"}) == frozen(spec)
    assert "bundled words alone" in remarks(spec | {"clues": "mine.csv"}, "note")


def test_a_book_keeps_the_forms_of_a_listed_word_apart():
    bank = own_bank(
        saved("zorb\nzorbs\nzorbing\nzorby\nzorb ball\nzorba\n").absolute(), ENGLISH, Report()
    )
    found = {bank[row].letters for row in bank.near_duplicates(["ZORBED"])}
    assert found == {"ZORB", "ZORBS", "ZORBING", "ZORBBALL"}


@pytest.mark.parametrize("read", [as_hidden, as_dictionary, as_clues])
def test_headings_are_no_words(read):
    text = "Week 3\n\nDefinition\tWord\nPlayful swimmer\totter\nWading bird\theron\n"
    assert sorted(read(saved(text))) == ["HERON", "OTTER"]
    assert sorted(read(saved("Word\notter\nheron\n", "week.csv"))) == ["HERON", "OTTER"]
    assert sorted(read(saved("word\notter\n", "plain.txt"))) == ["OTTER", "WORD"]


@pytest.mark.parametrize("word", ["RUPERT", "OTTER"])
def test_a_clue_in_include_reaches_a_locked_puzzle(word):
    for clue in ("", ": your old dog", ": our first pet"):
        saved(f"lock: true\npuzzles:\n- quote: {THOREAU}\n  include:\n  - {word}{clue}", "b.yaml")
        cluepress.build("b.yaml", "b.json")
        [puzzle] = frozen(Path("b.yaml"))["puzzles"]
        clues = {a["answer"]: a.get("clue", "") for a in puzzle["answers"]}
        assert clues[word] == clue[2:] if clue else word in clues
