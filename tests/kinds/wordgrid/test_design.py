import re

import pytest

from cluepress.content.themes import theme, theme_names
from cluepress.kinds.wordgrid.board import parse_board
from cluepress.kinds.wordgrid.dice import dice_set
from cluepress.kinds.wordgrid.solve import trace
from cluepress.language.language import ENGLISH
from cluepress.language.lexicon import bundled
from cluepress.page.frame import Polyline, Text, walk
from support import (
    built,
    can_trace,
    document,
    frames,
    frozen,
    needs_shared,
    only_error,
    page_texts,
    remarks,
    shared,
)

SPELLING = "BECAUSE FRIEND PEOPLE WHICH THOUGHT SCHOOL LAUGH ENOUGH WRITE KNOW".split()
SEVEN_BIRDS = "EMU HERON EAGLE ROBIN FALCON CONDOR PIGEON".split()


def grid(**keys):
    return frozen({"kind": "wordgrid", **keys})


def dead_tiles(puzzle):
    """Cells that no path of a common word passes through, found by trying every path."""
    board, common = parse_board(puzzle["board"]), set(puzzle["common"])
    prefixes = {word[:n] for word in common for n in range(len(word) + 1)}
    live = set()

    def follow(text, path):
        live.update(path if text in common else ())
        for cell in board.neighbours[path[-1]] if path else range(len(board.tiles)):
            if board.tiles[cell] and cell not in path and text + board.tiles[cell] in prefixes:
                follow(text + board.tiles[cell], [*path, cell])

    follow("", [])
    return [cell for cell, tile in enumerate(board.tiles) if tile and cell not in live]


def long_share(puzzle):
    return sum(len(w) >= puzzle["min_length"] + 2 for w in puzzle["common"]) / len(puzzle["common"])


@pytest.mark.parametrize(
    ("size", "count"), [("4x4", 200), ("3x3", 20), ("5x5", 20), ("8x3", 10), ("8x8", 3)]
)
def test_designed_boards(size, count):
    shares = []
    for difficulty in ("easy", "medium", "hard"):
        puzzles = grid(size=size, count=count, difficulty=difficulty)["puzzles"]
        assert len({str(puzzle["board"]) for puzzle in puzzles}) == count
        for puzzle in puzzles:
            assert f"{len(puzzle['board'][0])}x{len(puzzle['board'])}" == size
            assert not dead_tiles(puzzle)
            assert not trace(parse_board(puzzle["board"]), ENGLISH.never_readable)
            assert not set(puzzle["solution"]) & ENGLISH.never_printed
            assert max(map(len, puzzle["common"])) >= (5 if size == "3x3" else 7)
        shares.append(list(map(long_share, puzzles)))
    easy, medium, hard = shares
    assert max(easy) < min(medium) <= max(medium) < min(hard)


def test_the_key_of_a_designed_board_is_complete():
    puzzle = grid(seed=5)
    expected = trace(
        parse_board(puzzle["board"]), bundled("standard").words - ENGLISH.never_printed
    )
    assert puzzle["solution"] == sorted(word for word in expected if len(word) >= 3)
    assert set(puzzle["common"]) == set(puzzle["solution"]) & bundled("common").words


def test_only_the_seed_changes_the_board():
    assert grid()["board"] == grid(title="Other", scoring="letters", layout="pocket")["board"]
    assert grid()["board"] != grid(seed=1)["board"]


@pytest.mark.parametrize(("least", "most"), [(80, 150), (100, 100), (1, 15), (300, 320)])
@pytest.mark.parametrize("more", [{}, {"hide": ["ZORK", "AT"]}])
def test_a_number_of_words_is_met_exactly(least, most, more):
    assert least <= len(grid(words={"min": least, "max": most}, **more)["solution"]) <= most


def test_an_impossible_number_of_words_says_what_was_reached():
    error = only_error("kind: wordgrid\nwords: {min: 5000}")
    assert 300 < int(re.search(r"nearest had (\d+)", error.message)[1]) < 5000
    assert error.line == 2


def can_roll(tiles, dice):
    """Kuhn's matching, written apart from the one that designs."""
    owner = {}

    def place(tile, seen):
        for die in set(range(len(dice))) - seen:
            if tiles[tile] in dice[die] and die not in seen:
                seen.add(die)
                if die not in owner or place(owner[die], seen):
                    owner[die] = tile
                    return True
        return False

    return all(place(tile, set()) for tile in range(len(tiles)))


@pytest.mark.parametrize("name", ["modern", "classic", "big", "super-big"])
@pytest.mark.parametrize("more", [{}, {"hide": ["HERON", "EAGLE"]}])
def test_the_dice_can_roll_the_board(name, more):
    for puzzle in grid(dice=name, count=4, **more)["puzzles"]:
        tiles = [tile.strip(".").upper() for row in puzzle["board"] for tile in row]
        assert len(tiles) == len(dice_set(name))
        assert can_roll(tiles, dice_set(name))


@needs_shared
def test_the_bundled_dice_are_the_published_ones():
    for name, dice in shared("dice.json").items():
        assert [[face.lower() for face in die] for die in dice_set(name)] == dice


@pytest.mark.parametrize(
    ("size", "words"),
    [
        ("4x4", ["HERON", "EAGLE", "ROBIN", "RAVEN", "CRANE"]),
        ("6x6", SPELLING),
        ("5x5", SEVEN_BIRDS),
        ("4x4", ["XYZZY", "QUUX"]),
    ],
)
def test_hidden_words_are_planted_and_in_the_key(size, words):
    for puzzle in grid(size=size, hide=words, count=6)["puzzles"]:
        assert all(can_trace(puzzle["board"], word) for word in words)
        assert set(words) <= set(puzzle["solution"])
        assert not trace(parse_board(puzzle["board"]), ENGLISH.never_readable)


def test_hidden_words_that_cannot_fit():
    assert "need 18 tiles" in only_error({"size": "4x4", "hide": SEVEN_BIRDS}).message
    every_pair = [a + b for a in "ABCDEFGHI" for b in "ABCDEFGHI" if a < b]
    message = only_error({"size": "3x3", "hide": every_pair}).message
    assert re.search(r"nearest result held \d+ of 36", message)


def test_with_a_board_hidden_words_are_only_checked():
    assert frozen({"board": ["TE", "AS"], "hide": "seat"})["hide"] == ["SEAT"]
    assert "MOOSE cannot be traced" in only_error({"board": ["TE", "AS"], "hide": "moose"}).message


@pytest.mark.parametrize("name", theme_names())
def test_a_theme_plants_several_words_and_lists_all_that_the_board_holds(name):
    puzzle = grid(theme=name)
    assert set(puzzle["hide"]) == {w for w in theme(name).words if can_trace(puzzle["board"], w)}
    assert len(puzzle["hide"]) >= 4
    assert not trace(parse_board(puzzle["board"]), ENGLISH.never_readable)


def test_the_page_hints_and_the_key_draws_each_path():
    spec = {"kind": "wordgrid", "theme": "birds"}
    hidden = frozen(spec)["hide"]
    page = page_texts(built(spec))[0]
    assert f"Find {len(hidden)} birds {' '.join(word[0] for word in hidden)}" in page
    marks = list(walk(frames(document(spec), "keys")[0].marks))
    letters = [
        (x + m.width / 2, y, m.text) for x, y, m in marks if isinstance(m, Text) and len(m.text) < 3
    ]

    def letter_at(x, y):
        return min(letters, key=lambda item: abs(item[0] - x) + abs(item[1] - y))[2].upper()

    trails = [(x, y, m) for x, y, m in marks if isinstance(m, Polyline)]
    assert [
        "".join(letter_at(x + dx, y + dy) for dx, dy in m.points) for x, y, m in trails
    ] == hidden


def test_common_words_are_bold_and_set_the_targets():
    spec = {"kind": "wordgrid", "scoring": "letters"}
    puzzle = frozen(spec)
    texts = [m for *_, m in walk(frames(document(spec), "keys")[0].marks) if isinstance(m, Text)]
    bold = {w for m in texts if "Bold" in m.face.main.path for w in re.findall("[A-Z]{3,}", m.text)}
    longest = max(map(len, puzzle["solution"]))  # its caption is bold, common or not
    assert {w for w in puzzle["common"] if len(w) < longest} == {
        w for w in bold if len(w) < longest
    }
    good, great, expert = puzzle["targets"].values()
    assert 0 < good < great < expert < sum(map(len, puzzle["common"]))


def test_a_blocked_word_inside_a_hidden_one_is_noted_and_builds():
    spec = {"kind": "wordgrid", "hide": ["GRAPE"]}
    assert "GRAPE holds a blocked word" in remarks(spec, "note")
    puzzle = frozen(spec)
    assert not set(puzzle["solution"]) & ENGLISH.never_printed
    assert all(
        word in "GRAPE" for word in trace(parse_board(puzzle["board"]), ENGLISH.never_readable)
    )


@pytest.mark.parametrize(
    "word", ["GUNSHOT", "ABUSER", "UTERUS", "OPIATES", "BEHEAD", "SEPPUKU", "CARNAL"]
)
def test_a_key_leaves_out_what_is_unfit_for_a_class(word, cli):
    spec = {"board": [word], "dictionary": "full"}
    assert word in frozen(spec | {"family_safe": False})["solution"]
    assert word not in frozen(spec)["solution"]
    assert word not in cli("solve", f"{word}/{'Z' * len(word)}", "--dictionary", "full").stdout


def test_everyday_words_stay_in_the_key():
    words = {"WAR", "DIE", "GUN", "HIT", "KILL", "SHOT"}
    assert words <= set(frozen({"board": ["WARDIE", "GUNHIT", "KILLZZ", "SHOTZZ"]})["solution"])


@pytest.mark.parametrize("more", [{"min_length": 4}, {"min_length": 2}, {"dice": "modern"}])
def test_easy_boards_under_other_rules(more):
    for puzzle in grid(difficulty="easy", count=5, **more)["puzzles"]:
        long = max(3, puzzle["min_length"]) + 2
        assert sum(len(w) >= long for w in puzzle["common"]) <= 0.15 * len(puzzle["common"])
        assert not dead_tiles(puzzle)


def test_easy_boards_are_rich_in_words_and_vary():
    puzzles = grid(difficulty="easy", count=60)["puzzles"]
    assert min(len(puzzle["common"]) for puzzle in puzzles) >= 67
    assert len({max(puzzle["common"], key=len) for puzzle in puzzles}) >= 52


def test_an_easy_board_may_have_no_open_cell():
    assert can_trace(grid(difficulty="easy", size="3x3", hide=["DUPLICATE"])["board"], "DUPLICATE")


def test_users_can_block_more_words():
    first = grid()
    block = first["common"][:5]
    assert not any(can_trace(grid(block=block)["board"], word) for word in block)


def test_designing_from_a_list_in_another_alphabet(folder):
    words = "кот ток рот тор сон нос сорт трос рост крот сто корт стон"
    words += " стол лот слон сок скот кол контроль"
    (folder / "ru.txt").write_text("\n".join(words.split()), "utf-8")
    puzzle = grid(dictionary="ru.txt", size="3x3")
    assert puzzle["solution"] == sorted(
        w for w in words.upper().split() if can_trace(puzzle["board"], w)
    )
    assert len(puzzle["solution"]) >= 10


def test_a_frozen_grid_needs_no_dictionary_and_notices_an_edit(folder):
    (folder / "own.txt").write_text("tea\nate\n")
    puzzle = frozen({"board": ["TEZ", "AXZ"], "dictionary": "own.txt"})
    (folder / "own.txt").unlink()
    assert frozen(puzzle) == puzzle
    for board in (["TOZ", "AXZ"], ["TES", "AXZ"]):
        assert "Delete `solution`" in only_error(puzzle | {"board": board}).hint


@pytest.mark.parametrize("edit", [{"min_length": 2}, {"min_length": 4}, {"family_safe": True}])
def test_an_edit_that_makes_a_frozen_key_wrong_is_refused(edit):
    puzzle = frozen({"board": ["TE", "AS"], "family_safe": False}) | edit
    assert "Delete `solution`" in only_error(puzzle).hint
    del puzzle["solution"]
    assert frozen(puzzle) == frozen({"board": ["TE", "AS"], "family_safe": False} | edit)


@pytest.mark.parametrize(
    "edit", [{"scoring": "letters"}, {"dictionary": "full"}, {"hide": ["TEA"]}]
)
def test_other_edits_to_a_frozen_grid_warn(edit):
    assert "has changed since" in remarks(frozen({"board": ["TE", "AS"]}) | edit)


def test_hidden_words_keep_their_spelling():
    words = ["can't", "February", "café", "ice age"]
    spec = {"size": "6x6", "hide": words, "hints": "words", "layout": {"lowercase": True}}
    page, key = page_texts(built(spec))
    assert "".join(words).replace(" ", "") in page.replace(" ", "")
    assert all(key.count(word.replace("'", "’")) >= 2 for word in words)
    assert built(frozen(spec)) == built(spec)
    assert "Did you mean “friend”?" in remarks({"hide": ["freind"]})


def test_words_that_the_dice_cannot_roll_are_refused():
    assert "dice cannot show" in only_error({"hide": ["jazz"], "dice": "modern"}).message


def test_the_size_that_is_suggested_holds_the_words():
    size = re.search(r"size: (\dx\d)", only_error({"size": "4x4", "hide": SPELLING}).hint)[1]
    assert grid(size=size, hide=SPELLING)["hide"] == SPELLING


def test_days_and_months_are_not_taken_for_misspellings():
    said = remarks({"kind": "wordgrid", "size": "5x5", "hide": ["Wednesday", "april", "frend"]})
    assert said.count("dictionary") == 1 and "“frend” is not" in said


def test_boards_of_a_title_that_ends_in_a_number_are_told_apart():
    first, second, *_ = page_texts(built({"kind": "wordgrid", "title": "Week 3", "count": 2}))
    assert "Week 3 (1)" in first and "Week 3 (2)" in second


def test_a_gentle_key_leaves_out_grim_words():
    board = {"board": ["KIL", "DEL", "SAT"]}
    usual, gentle = (set(frozen(board | keys)["solution"]) for keys in ({}, {"tone": "gentle"}))
    assert {"KILL", "KILLED", "DIE"} <= usual - gentle and "SALE" in gentle


def test_a_key_for_seniors_leaves_out_illnesses():
    board = {"board": ["ANG", "ANI", "TER"], "dictionary": "full"}
    usual, gentle = (set(frozen(board | k)["solution"]) for k in ({}, {"audience": "seniors"}))
    assert "ANGINA" in usual - gentle
