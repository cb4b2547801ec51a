"""YAML as people really type it."""

import unicodedata

import pytest

from support import HASTE, attempt, built, errors, frozen, only_error, remarks


def with_clue(clue):
    return HASTE.replace("Grain in most bread", clue)


def test_words_that_yaml_would_convert_stay_text():
    spec = """
quote: no off on yes null true
answers:
  - NO: 1984
  - OFF: 007
  - ON: 12:30
  - YES: 2024-02-30
  - NULL: null
  - answer: TRUE
    clue: 1e3
"""
    assert [(a["answer"], a["clue"]) for a in frozen(spec)["answers"]] == [
        ("NO", "1984"),
        ("OFF", "007"),
        ("ON", "12:30"),
        ("YES", "2024-02-30"),
        ("NULL", "null"),
        ("TRUE", "1e3"),
    ]
    assert frozen("board: [NO, ON]")["board"] == [["N", "O"], ["O", "N"]]


@pytest.mark.parametrize(
    "clue",
    [
        "The #1 hit",
        "#1 hit",
        "Tag such as #bread",
        "tag #bread",
        "Part # 1",
        "[sigh]",
        '"Hamlet" author',
        "*NSYNC hit",
        "Star Wars: A New Hope",
        "'Tis the season",
        "&c. and so on",
        "!wow factor",
        "@ sign",
        "% of a whole",
        "[sigh] sound",
        "- sign",
        "> or <",
        "Ends with:",
    ],
)
def test_a_clue_that_yaml_would_mangle_is_rewritten_with_quotes(clue):
    error = only_error(with_clue(clue))
    assert (error.file, error.line, error.excerpt) == ("spec.yaml", 4, f"  - WHEAT: {clue}")
    mended = HASTE.replace("- WHEAT: Grain in most bread", error.hint.splitlines()[1])
    assert frozen(mended)["answers"][0]["clue"] == clue


def test_comments():
    assert not remarks(with_clue("Grain # a comment"))
    assert 'WHEAT: "Grain  #check"' in remarks(with_clue("Grain  #check"))
    assert "For a comment" in remarks(f"paper: A4 #europe\n{HASTE}")
    assert not remarks(f"seed: 3 # 4\n{HASTE}")


@pytest.mark.parametrize(
    "line",
    [
        "title: Week # 12",
        "title: Always #blessed",
        "source: A post tagged #wisdom",
        "layout:\n  phrases:\n    name: Your #handle",
    ],
)
def test_printed_text_is_never_cut_at_a_hash(line):
    spec = f"quote: Haste makes waste.\nanswers: [WHEAT, MASKS, TEASE]\n{line}"
    assert f'"{line.rpartition(": ")[2]}"' in only_error(spec).hint


def test_a_section_and_a_listed_quotation_are_never_cut_at_a_hash(folder):
    assert '"Go #team"' in only_error("puzzles:\n- section: Go #team\n- board: TEA/RIN/OPD").hint
    (folder / "list.yaml").write_text("- quote: Haste makes #waste\n  author: Anon\n")
    assert '"Haste makes #waste"' in only_error({"from": "list.yaml"}).hint


@pytest.mark.parametrize("line", ["source: Star Wars: A New Hope", "quote: 'Tis the season"])
def test_a_top_level_line_is_rewritten_too(line):
    key, text = line.split(": ", 1)
    error = only_error(
        f"{line}\nanswers:\n- TIS THE SEASON: Carol's line\n"
        + "quote: Tis the season" * (key != "quote")
    )
    assert error.line == 1
    assert f'{key}: "{text}"' in error.hint


def test_a_comma_inside_braces():
    error = only_error("quote: flag\nanswers:\n  - {answer: FLAG, clue: Red, white and blue}\n")
    assert '{answer: FLAG, clue: "Red, white and blue"}' in error.hint


def test_the_words_answer_and_clue_are_answers():
    answers = frozen("quote: answer clue\nanswers:\n- ANSWER: Reply\n- CLUE: Hint")["answers"]
    assert [(a["answer"], a["clue"]) for a in answers] == [("ANSWER", "Reply"), ("CLUE", "Hint")]


@pytest.mark.parametrize("again", ["quote", "Quote"])
def test_a_key_twice_names_both_lines(again):
    assert "lines 2 and 7" in only_error(f"{HASTE}{again}: Other").message


@pytest.mark.parametrize(
    ("spec", "meant"),
    [
        (HASTE.replace("answers", "anwsers"), "answers"),
        (HASTE + "layout: newspapr", "newspaper"),
        (HASTE + "layout: {lowercas: true}", "lowercase"),
        (HASTE + "layout: {sizes: {titel: 12}}", "title"),
        (HASTE + "paper: leter", "letter"),
        (HASTE.replace("acrostic", "acrostik"), "acrostic"),
        (HASTE.replace("- WHEAT:", "- answer: WHEAT\n    cleu:"), "clue"),
        ("kind: wordgrid\ndictionary: comon", "common"),
        ("kind: wordgrid\ntheme: bird", "birds"),
        ("kind: wordgrid\ndifficulty: eazy", "easy"),
        ("kind: book\ndefaults: {dificulty: easy}\npuzzles: [{kind: wordgrid}]", "difficulty"),
    ],
)
def test_a_misspelt_name_gets_the_nearest(spec, meant):
    assert f"Did you mean `{meant}`?" in only_error(spec).hint


def test_case_and_spacing_are_read_as_meant():
    loose = frozen("Kind: Word Grid\nPaper: A4\nsize: 4 x 4\nmin-length: 4\nLayout: Large Print")
    assert loose == frozen("kind: boggle\npaper: a4\nsize: 4x4\nmin_length: 4\nlayout: large-print")
    assert frozen(HASTE.replace("kind: acrostic", "Kind: Acrostic")) == frozen(HASTE)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (HASTE.replace("  - MASKS", "\t- MASKS"), "tab"),
        ("", "empty"),
        ("# only a comment\n", "empty"),
        (b"%PDF-1.4\n\xe2\xe3", "a PDF"),
        (b"PK\x03\x04\x14\x00", "Word or Excel"),
        (b"{\\rtf1 kind: acrostic}", "rich text"),
        ("- just\n- a list\n", "key: value"),
        (HASTE + "---\n" + HASTE, "second document"),
        (HASTE.replace("quote: ", "quote:"), "space must follow"),
        ("title: Alone", "`kind` is missing"),
        ("kind: acrostic", "`quote` is missing"),
        (HASTE + "seed: soon", "whole number"),
        (HASTE + "word_bank: perhaps", "true or false"),
        (HASTE + 'title: "bell \\a"', "control character"),
        ("kind: wordgrid\nboard: [TEAS, RINL\ntitle: x", "not valid YAML"),
    ],
)
def test_the_cause_is_named(spec, cause):
    assert cause in only_error(spec).message


CLEAN = """\
kind: acrostic
title: "Café: Noir"
quote: Naïve café
answers:
  - CAVE: Grotto
  - NAIFE: Née
"""


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        f"```yaml\n{CLEAN}```\n".encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(" ", "\xa0").encode(),
        CLEAN.replace('"Café: Noir"', "“Café: Noir”").replace("acrostic", "‘acrostic’").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
    ],
)
def test_however_it_was_saved_it_is_the_same_puzzle(saved):
    assert built(saved) == built(CLEAN)


def test_every_fault_shows_in_one_run():
    spec = """\
kind: acrostic
titel: Faults
source: Star Wars: A New Hope
paper: a44
quote: Haste makes waste.
answers:
  - WHEAT: "Hamlet" author
  - MASKS: The #1 hit
  - TEASED: Poked fun at
layout: newspapr
"""
    assert [error.line for error in errors(spec)] == [2, 3, 4, 6, 7, 8, 10]


def test_anchors_and_merge_keys_work():
    spec = "puzzles:\n- &grid {kind: wordgrid, size: 3x3}\n- {<<: *grid, title: Two}\n"
    assert [len(puzzle["board"]) for puzzle in frozen(spec)["puzzles"]] == [3, 3]


@pytest.mark.parametrize("keys", ["Size: 4x4, <<: *grid", "<<: *grid, Size: 4x4"])
def test_a_key_overrules_a_merged_one_however_it_is_spelled(keys):
    spec = f"puzzles:\n- &grid {{kind: wordgrid, size: 3x3}}\n- {{{keys}}}\n"
    assert [len(puzzle["board"]) for puzzle in frozen(spec)["puzzles"]] == [3, 4]


def test_an_answer_without_a_clue_warns_and_builds():
    pdf, [warning] = attempt(HASTE.replace(": Poke gentle fun at", ""))
    assert pdf
    assert (warning.severity, warning.line) == ("warning", 6)
    assert "TEASE" in warning.message


POEM = "kind: acrostic\nquote: >\n  Haste\n{}\nsource: Proverb\nanswers: [WHEAT, MASKS, TEASE]\n"


@pytest.mark.parametrize(
    ("spec", "line", "cure"),
    [
        (POEM.format("makes\nwaste."), 4, "Indent lines 4 to 5 by 2 spaces"),
        (POEM.format("makes waste."), 4, "Indent it by 2 spaces"),
        (POEM.format("makes:\n\n'waste.'"), 4, "Indent lines 4 to 6 by 2 spaces"),
        (POEM.format(" makes waste."), 4, "Indent it by 2 spaces"),
        (POEM.format("makes waste.").replace("  Haste", "Haste"), 3, "Indent lines 3 to 4"),
        (POEM.format("makes waste.").replace(">\n  ", ""), 3, "Indent it by 2 spaces"),
        (POEM.format("  makes waste.\n title: Stray"), 5, "Unindent it by 1 space"),
        (" title: Stray\n" + HASTE, 1, "Unindent it by 1 space"),
        (HASTE.replace("quote:", " title: Stray\nquote:"), 2, "Unindent it by 1 space"),
        (HASTE.replace("answers:", "  source: Me\nanswers:"), 3, "Unindent it by 2 spaces"),
        (HASTE + " title: Stray\n", 7, "Unindent it by 1 space"),
        (HASTE.replace("- MASKS", " - MASKS"), 5, "Unindent it by 1 space"),
        (HASTE.replace(" - MASKS", "- MASKS"), 5, "Indent it by 1 space"),
        (HASTE.replace("- WHEAT", " - WHEAT"), 4, "Unindent it by 1 space"),
        (HASTE.replace(" - WHEAT", "- WHEAT"), 4, "Indent it by 1 space"),
        (HASTE.replace("  - MASKS", "- MASKS"), 5, "Indent it by 2 spaces"),
        (HASTE.replace("- WHEAT:", "- answer: WHEAT\n   clue:"), 5, "Indent it by 1 space"),
    ],
)
def test_a_line_that_is_indented_wrongly_is_the_one_named(spec, line, cure):
    error = only_error(spec)
    assert error.line == line and cure in error.hint
    assert not any(word in error.message + error.hint for word in ("expected", "mapping", "list"))


def test_an_unindented_line_that_reads_as_a_key_is_told_to_indent():
    error = errors("quote: >\n  The time has come\nThe Walrus said to me: talk\n")[0]
    assert error.line == 3 and "indent it" in error.hint


@pytest.mark.parametrize("line", ["source: Thoreau", "Author: Me"])
@pytest.mark.parametrize("end", ["", "\n", "\nseed: 1\n"])
def test_a_key_indented_under_the_quotation_is_remarked_on(line, end):
    _, found = attempt(f"answers: [WHEAT]\nquote: >\n  Haste makes waste.\n  {line}{end}")
    assert [d.line for d in found if "unindent it" in d.hint] == [4]


def test_an_item_indented_under_another_is_remarked_on():
    _, found = attempt("kind: wordgrid\nhide:\n  - cat\n   - dog\n")
    assert [d.line for d in found if "Unindent it" in d.hint] == [4]


@pytest.mark.parametrize("name", ["words.txt", "new.txt", "animals.txt"])
def test_a_windows_path_in_double_quotes_gets_a_line_that_works(folder, name):
    (folder / "lists").mkdir()
    (folder / "lists" / name).write_text("tea\n", encoding="utf-8")
    board = "board: [TE, AS]\n"
    hints = [error.hint for error in errors(f'{board}dictionary: "lists\\{name}"')]
    [mended] = [hint.splitlines()[1] for hint in hints if "\n" in hint]
    assert (
        frozen(board + mended)["solution"]
        == frozen(board + f"dictionary: lists/{name}")["solution"]
    )


def test_a_mended_line_keeps_a_number_after_a_hash():
    assert 'WHEAT: "Giraffe: part # 1"' in only_error(with_clue("Giraffe: part # 1")).hint
    assert not remarks(with_clue("Giraffe part  # 1"))


@pytest.mark.parametrize("start", ["board:", "board: >", "Board: |"])
@pytest.mark.parametrize(
    "rows", [["TEASRINL", "OPEDMATS"], ["TEA", "RIN", "OPE", "DMA"], ["TEAS", "RINL", "OPED"]]
)
@pytest.mark.parametrize("gap", ["", " "])
def test_each_indented_line_of_a_board_is_a_row(start, rows, gap):
    typed = "".join(f"\n  {gap.join(row)}" for row in rows)
    spec = f"{start}{typed}\nsolution: []\n"
    assert frozen(spec)["board"] == [[*row] for row in rows]
