"""Locks, proof sheets, `redo` and `follows`."""

import csv
import json
import random
import shutil
import subprocess
from pathlib import Path

import openpyxl
import pytest
import yaml

import cluepress
from cluepress.export.options import Options
from cluepress.pipeline.run import Run
from cluepress.pipeline.targets import Target
from support import (
    COMMAND,
    ROOT,
    SAMPLES,
    THOREAU,
    dealt,
    letters_of,
    needs_shared,
    page_texts,
    shared,
)

with (SAMPLES / "book" / "quotes.csv").open(encoding="utf-8") as file:
    QUOTES = [{"kind": "acrostic", **row} for row in csv.DictReader(file)]
LOCK = Path("book.lock.yaml")


def write(puzzles, name="book.yaml", **keys):
    Path(name).write_text(json.dumps({"kind": "book", "lock": True, "puzzles": puzzles} | keys))


def made(name="book.yaml", **options):
    """Each puzzle of a build, frozen, without its title."""
    cluepress.build(name, "out.json", **options)
    puzzles = json.loads(Path("out.json").read_text("utf-8"))["puzzles"]
    return [{key: value for key, value in p.items() if key != "title"} for p in puzzles]


def words(puzzle):
    return [answer["answer"] for answer in puzzle["answers"]]


def changed(before, after):
    return [a for a, b in zip(words(before), words(after), strict=True) if a != b]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locked")
    write([*QUOTES[:3], {"kind": "wordgrid", "count": 2}], folder / "book.yaml")
    cluepress.build(folder / "book.yaml", folder / "out.json")
    return folder


@pytest.fixture
def book(original, folder):
    """Three acrostics and two grids, locked."""
    shutil.copytree(original, folder, dirs_exist_ok=True)
    return made()


@needs_shared
def test_no_edit_of_a_locked_book_changes_another_puzzle(folder):
    rng = random.Random(10)
    spare = [{"kind": "acrostic", **row} for row in rng.sample(shared("quotes.csv"), 90)]

    def grid():
        keys = [{}, {"difficulty": "hard"}, {"seed": rng.randrange(1, 10**6)}]
        return {"kind": "wordgrid", "title": f"Grid {rng.random()}", **rng.choice(keys)}

    rows = [spare.pop() for _ in range(50)] + [grid() for _ in range(50)]
    rng.shuffle(rows)
    write(rows)
    known = list(zip(rows, made(), strict=True))
    removed = []
    for step in ["insert", "delete", "edit", "move", "retitle", "restore", "shuffle"]:
        for at in rng.sample(range(90), 3):
            row, puzzle = known[at]
            if step == "insert":
                known.insert(at, (rng.choice([spare.pop(), grid()]), None))
            elif step == "delete":
                removed.append(known.pop(at))
            elif step == "edit":
                known[at] = row | {"seed": rng.randrange(10**6, 10**7)}, None
            elif step == "move":
                known.insert(rng.randrange(90), known.pop(at))
            elif step == "retitle":
                known[at] = row | {"title": f"Renamed {rng.random()}"}, puzzle
            elif step == "restore":
                known.insert(at, removed.pop())
            else:
                rng.shuffle(known)
        write([row for row, _ in known])
        now = made()
        assert [n for n, (_, was) in enumerate(known) if was not in (None, now[n])] == [], step
        known = [(row, puzzle) for (row, _), puzzle in zip(known, now, strict=True)]
    assert len({str(p.get("board", p.get("quote"))) for p in now}) == len(now)


def test_locking_a_book_changes_none_of_it_and_its_look_is_no_part(book):
    lock = LOCK.read_bytes()
    rows = [*QUOTES[:3], {"kind": "wordgrid", "count": 2}]
    write(rows, "plain.yaml", lock=False)
    assert made("plain.yaml") == book and not Path("plain.lock.yaml").exists()
    write(rows, title="New", layout="pocket", paper="a4", defaults={"word_bank": True})
    again = made()
    assert [p["answers"] for p in again[:3]] == [p["answers"] for p in book[:3]]
    assert again[0]["word_bank"] and LOCK.read_bytes() == lock


def test_untitled_like_grids_keep_their_boards_by_their_neighbours(folder):
    grid, others = {"kind": "wordgrid"}, [{"board": [row]} for row in ("TEA", "SEA")]
    write([grid, others[0], grid, others[1], grid])
    before = made()
    write([others[0], grid, others[1], grid])
    assert made() == before[1:]


def test_a_stored_lock_opens(folder):
    """Never edit the fixture: it pins the ids as well as the format."""
    shutil.copytree(ROOT / "tests" / "lock-1", folder, dirs_exist_ok=True)
    acrostic, *grids = made()
    assert words(acrostic) == ["WHEAT", "MASKS", "TEASE"]
    assert acrostic["answers"][0]["clue"] == "Corrected by the proofreader"
    assert [grid["board"] for grid in grids] == [[list("TEA")], [list("SEA")]]


def test_check_and_a_failed_build_write_no_lock(folder, cli):
    write([{"kind": "wordgrid"}])
    assert cli("check", "book.yaml").exit_code == 0
    write([{"kind": "wordgrid"}, {"kind": "maze"}])
    assert cli("build", "book.yaml").exit_code == 1
    assert [path.name for path in folder.iterdir()] == ["book.yaml"]


def test_a_folder_build_passes_over_locks_and_tables(book, cli, folder):
    Path("out.json").unlink()
    Path("rows.txt").write_text("board\nTEA\n")
    write([{"kind": "wordgrid", "from": "rows.txt"}], "table.yaml")
    assert cli("build", ".", "--format", "txt", "-o", "out/").exit_code == 0
    assert sorted(path.name for path in (folder / "out").iterdir()) == ["book.txt", "table.txt"]
    assert "lock, not the book itself" in cli("build", LOCK).stderr


DAMAGE = {
    "empty": lambda text: "",
    "cut short": lambda text: text[: text.rindex("    puzzle:")],
    "cut in its list": lambda text: text.removesuffix("end: true\n"),
    "a wrong answer": lambda text: text.replace("- answer: ", "- answer: X", 1),
    "no board": lambda text: text.replace("board:\n", "bored:\n"),
    "no place": lambda text: text.replace("place: 1000", "place: first"),
    "newer": lambda text: text.replace("version: 2", "version: 3"),
}


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_or_newer_lock_is_refused_and_kept(how, book, cli):
    LOCK.write_text(damaged := DAMAGE[how](LOCK.read_text("utf-8")), "utf-8")
    for command in (["build", "book.yaml", "--keep-going"], ["redo", "book.yaml", 4]):
        result = cli(*command)
        assert result.exit_code == 1 and str(LOCK) in result.stderr
        assert ("Upgrade" if how == "newer" else "damaged") in result.stderr
    assert LOCK.read_text("utf-8") == damaged


def test_a_build_that_overlaps_a_redo_loses_nothing(book):
    write([*QUOTES[:3], {"kind": "wordgrid", "count": 3}])
    slow = Run(Options("json"))
    slow.prepare([Path("book.yaml")], Target(Path("slow.json"), False))
    write([*QUOTES[:3], {"kind": "wordgrid", "count": 2}])
    cluepress.redo("book.yaml", 4)
    redone = made()[3]
    assert slow.write() and len(yaml.safe_load(LOCK.read_text("utf-8"))["puzzles"]) == 6
    assert made()[3] == redone != book[3]


def test_two_processes_at_once_lose_nothing(book):
    runs = [subprocess.Popen([*COMMAND, "redo", "book.yaml", "-q", n]) for n in "45"]
    assert [run.wait() for run in runs] == [0, 0]
    assert [a == b for a, b in zip(book, made(), strict=True)] == [True] * 3 + [False] * 2


def test_redo_changes_the_named_puzzles_each_time_and_no_other(book, cli):
    seen = [book]
    for _ in range(2):
        assert "Puzzle 5 was made again" in cli("redo", "book.yaml", 2, 5).stdout
        seen.append(made())
    assert [len({str(build[n]) for build in seen}) for n in range(5)] == [1, 3, 1, 1, 3]
    assert seen[1][1]["quote"] == book[1]["quote"]


def test_a_replaced_answer_stays_out_of_the_book(book, cli):
    word = words(book[1])[2]
    assert f"{word} is now" in cli("redo", "book.yaml", 2, "--answer", word.lower()).stdout
    after = made()
    assert word in changed(book[1], after[1]) and len(changed(book[1], after[1])) <= 4
    assert [w[0] for w in words(after[1])[:13]] == [w[0] for w in words(book[1])[:13]]
    assert after[0] == book[0] and after[2:] == book[2:]
    # With every puzzle forgotten and only the ban left, chance alone would bring it back.
    lock = yaml.safe_load(LOCK.read_text("utf-8"))
    [banned] = [puzzle["replaced"] for puzzle in lock["puzzles"].values() if "replaced" in puzzle]
    LOCK.write_text(yaml.safe_dump(lock | {"puzzles": {}, "book": {"banned": banned}}))
    assert banned == [letters_of(word)] and word not in words(made()[1])


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([9], "no puzzle 9"),
        ([1, "--answer", "zzz"], "no answer ZZZ"),
        ([4, "--answer", "a"], "Make the whole puzzle again"),
    ],
)
def test_a_redo_that_cannot_be_done_changes_nothing(arguments, said, book, cli):
    lock = LOCK.read_bytes()
    result = cli("redo", "book.yaml", *arguments)
    assert result.exit_code == 1 and said in result.stderr and LOCK.read_bytes() == lock


@pytest.mark.parametrize(
    ("language", "said"), [("en", "ZQX cannot be replaced"), ("es", "English, not Spanish")]
)
def test_an_answer_with_no_word_to_take_its_place_is_refused(language, said, folder):
    answers = {"ZQX": "One", "ZXK": "Two"}
    write([{"quote": "Zzq xxk", "answers": answers, "language": language}])
    with pytest.raises(cluepress.CluepressError, match=said):
        cluepress.redo("book.yaml", 1, answer="ZQX")


def test_revising_needs_a_lock(folder, cli):
    write(QUOTES[:1], lock=False)
    assert cli("proof", "book.yaml", "-o", "p.csv").exit_code == 0
    for command in (["proof", "book.yaml", "--apply", "p.csv"], ["redo", "book.yaml", 1]):
        assert "`lock: true`" in cli(*command).stderr
    assert not LOCK.exists()


def edit_sheet(name, change):
    """As a spreadsheet program would: sorted by answer, and for CSV with semicolons."""
    if name.endswith(".csv"):
        with Path(name).open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        change(rows)
        with Path(name).open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, rows[0], delimiter=";")
            writer.writeheader()
            writer.writerows(sorted(rows, key=lambda row: row["answer"]))
        return
    headings, *cells = openpyxl.load_workbook(name).active.values
    rows = [dict(zip(headings, row, strict=True)) for row in cells]
    change(rows)
    workbook = openpyxl.Workbook()
    for row in [headings, *sorted(([*row.values()] for row in rows), key=lambda row: row[2])]:
        workbook.active.append(row)
    workbook.save(name)


@pytest.mark.parametrize("name", ["p.csv", "p.xlsx"])
def test_a_proof_sheet_goes_out_and_comes_back(name, book, cli):
    clues = ["=1+1 is “two”, isn't it", "007", "*Café*; 12:30"]
    cluepress.proof("book.yaml", name)
    edit_sheet(name, lambda rows: None)
    assert cluepress.proof("book.yaml", apply=name).changes == ()
    cluepress.proof("book.yaml", name)

    def change(rows):
        assert len(rows) == sum(len(puzzle["answers"]) for puzzle in book[:3])
        assert rows[0]["answer"] == words(book[0])[0]
        for row, clue in zip(rows, clues, strict=False):
            row["clue"] = clue
        rows[3]["replace"] = "x"
        del rows[10:]  # filtered out

    edit_sheet(name, change)
    assert "not in the book yet" in cli("proof", "book.yaml", "-o", name).stderr
    result = cli("proof", "book.yaml", "--apply", name)
    after = made()
    assert [answer["clue"] for answer in after[0]["answers"][:3]] == clues
    assert words(book[0])[3] in changed(book[0], after[0]) and after[1:] == book[1:]
    assert len(result.stdout.splitlines()) == 3 + len(changed(book[0], after[0]))

    cluepress.proof("book.yaml", name)
    if name.endswith(".xlsx"):
        sheet = openpyxl.load_workbook(name).active
        assert (sheet["D2"].value, sheet["D2"].data_type, sheet.freeze_panes) == (
            clues[0],
            "s",
            "A2",
        )
    else:
        assert "'=1+1" in Path(name).read_text("utf-8")
    assert cluepress.proof("book.yaml", apply=name).changes == ()

    cluepress.redo("book.yaml", 1)
    write([*QUOTES[1:3]])
    made()
    write([QUOTES[2], QUOTES[0]])
    assert set(clues) <= {answer["clue"] for answer in made()[1]["answers"]}
    cluepress.build("book.yaml", "book.pdf")
    assert "=1+1 is “two”" in " ".join(page_texts(Path("book.pdf").read_bytes()))


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("answer", "OTHER"),
        ("id", "zzz"),
        ("label", "Q9"),
        ("clue", ""),
        ("clue", "#NAME?"),
        ("clue", "😀"),
    ],
)
def test_a_row_that_does_not_match_is_named_and_nothing_is_applied(column, value, book, cli):
    def change(rows):
        rows[0].update(clue="A sound edit")
        rows[1].update({column: value})

    cluepress.proof("book.yaml", "p.csv")
    edit_sheet("p.csv", change)
    lock = LOCK.read_bytes()
    result = cli("proof", "book.yaml", "--apply", "p.csv")
    assert result.exit_code == 1 and result.stderr.count("error: Row ") == 1
    assert LOCK.read_bytes() == lock


def test_an_old_sheet_does_not_undo_a_later_correction(book):
    for name in ("old.csv", "new.csv"):
        cluepress.proof("book.yaml", name)
    edit_sheet("new.csv", lambda rows: rows[0].update(clue="Corrected"))
    cluepress.proof("book.yaml", apply="new.csv")
    [warning] = cluepress.proof("book.yaml", apply="old.csv").diagnostics
    assert "stays: Corrected" in warning.message
    assert made()[0]["answers"][0]["clue"] == "Corrected"


def test_a_damaged_workbook(book, cli):
    Path("p.xlsx").write_bytes(b"PK\x03\x04 and no more")
    assert "damaged or locked" in cli("proof", "book.yaml", "--apply", "p.xlsx").stderr


def test_a_volume_keeps_clear_of_those_it_follows(book):
    write([*QUOTES[:3], {"kind": "wordgrid", "count": 2}], "two.yaml", follows="book.yaml")
    said = cluepress.check("two.yaml")
    assert sum("earlier volume has the same quotation" in d.message for d in said) == 3
    two = made("two.yaml")
    assert not {w for p in book[:3] for w in words(p)} & {w for p in two[:3] for w in words(p)}
    assert not [p for p in two[3:] if p in book]
    assert "follows" not in Path("out.json").read_text("utf-8")


@pytest.mark.parametrize(("follows", "said"), [("gone.yaml", "no file"), ("two.yaml", "circle")])
def test_a_volume_that_cannot_be_followed(follows, said, folder, cli):
    write([{"kind": "wordgrid"}], follows=[follows])
    write([{"kind": "wordgrid"}], "two.yaml", follows=["book.yaml"])
    result = cli("build", "book.yaml")
    assert result.exit_code == 1 and said in result.stderr and "book.yaml:1" in result.stderr


def test_an_included_book_keeps_its_corrections(book):
    cluepress.redo("book.yaml", [1, 4])
    write(["book.yaml"], "omnibus.yaml", lock=False)
    assert made("omnibus.yaml") == made() != book


def test_volumes_with_like_specs_each_keep_their_puzzles_in_an_omnibus(folder):
    grids = [{"kind": "wordgrid", "count": 2}]
    write(grids, "one.yaml")
    write(grids, "two.yaml", follows=["one.yaml"])
    one, two = made("one.yaml"), made("two.yaml")
    write([*grids, "two.yaml", "one.yaml"], "omnibus.yaml", lock=False)
    assert made("omnibus.yaml")[2:] == two + one


def test_an_omnibus_warns_if_its_keys_pass_over_an_included_lock(book, cli):
    write(["book.yaml"], "omnibus.yaml", lock=False)
    assert "lacks" not in cli("build", "omnibus.yaml", "-o", "out.json").stderr
    write(["book.yaml"], "omnibus.yaml", lock=False, defaults={"min_length": 4})
    assert "lock lacks 2 puzzles" in cli("build", "omnibus.yaml", "-o", "out.json").stderr


def test_a_seed_on_one_of_five_like_grids_changes_only_that_one(folder):
    grids = [{"kind": "wordgrid"}] * 5
    write(grids, lock=False)
    before = made()
    write([grids[0], grids[1] | {"seed": 7}, *grids[2:]], lock=False)
    assert [a == b for a, b in zip(before, made(), strict=True)] == [True, False, True, True, True]
    write([grids[0], *before], lock=False)
    new, *frozen = made()
    assert frozen == before and new not in before


def test_a_seed_that_is_no_number_is_refused(folder):
    with pytest.raises(ValueError, match="seed"):
        cluepress.build({"kind": "wordgrid"}, "out.yaml", seed="abc")
    assert not list(folder.iterdir())


def test_a_build_says_each_kind_of_thing_once_and_check_gives_the_detail(folder, cli):
    write([{"size": 4}, *({"kind": "scramble", "words": [word]} for word in ("on", "am", "eh"))])
    built = cli("build", "book.yaml", "-o", "out.json").stderr
    assert built.count("note:") == 1 and "Puzzles 2-4: Some words have no good" in built
    # Now from the lock, which remembers what was said.
    checked = cli("check", "book.yaml").stderr
    assert checked.count("note:") == 3 and "AM has" in checked


def first_clues(count):
    return [answer["clue"] for answer in made()[0]["answers"][:count]]


def give_clues(clues):
    def change(rows):
        for row, clue in zip(rows, clues, strict=False):
            row["clue"] = clue

    cluepress.proof("book.yaml", "p.csv")
    edit_sheet("p.csv", change)
    return cluepress.proof("book.yaml", apply="p.csv")


def test_what_a_spreadsheet_would_reinterpret_is_guarded_through_any_format(book):
    clues = ["True", "12:30 pm", "Jan-24", "May 4, 1970", "3 May", "€5", "1e5", "=1+1", "'76"]
    give_clues([f"'{clue}" for clue in clues])
    assert first_clues(9) == clues
    cluepress.proof("book.yaml", "p.csv")
    with Path("p.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert [row[3] for row in rows[1:10]] == [f"'{clue}" for clue in clues]
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.save("from-csv.xlsx")
    workbook.save("other.xlsm")
    cluepress.proof("book.yaml", "p.xlsx")
    for name in ("from-csv.xlsx", "other.xlsm", "p.xlsx"):
        assert cluepress.proof("book.yaml", apply=name).changes == (), name


def test_an_apostrophe_that_excel_keeps_as_a_style_is_part_of_the_clue(book):
    cluepress.proof("book.yaml", "p.xlsx")
    workbook = openpyxl.load_workbook("p.xlsx")
    for row, value in enumerate(["50s craze", "'Tis the season", "=1+1", "'76"], 2):
        cell = workbook.active.cell(row, 4, value)
        cell.data_type, cell.quotePrefix = "s", True
    workbook.save("p.xlsx")
    cluepress.proof("book.yaml", apply="p.xlsx")
    assert first_clues(4) == ["'50s craze", "'Tis the season", "=1+1", "'76"]


@pytest.mark.parametrize(("point", "own", "other"), [(".", ",", ";"), (",", ";", ",")])
def test_a_csv_has_the_local_separator_and_survives_the_other(book, point, own, other, monkeypatch):
    give_clues(['Red, "white"; and blue', "Old"])
    monkeypatch.setattr("locale.localeconv", lambda: {"decimal_point": point})
    cluepress.proof("book.yaml", "p.csv")
    lines = (
        Path("p.csv")
        .read_text("utf-8-sig")
        .replace(f"{own}Old{own}", f"{own}New{own}")
        .splitlines()
    )
    assert lines[0].count(own) > 5
    rows = list(csv.reader(lines, delimiter=other))
    with Path("p.csv").open("w", encoding="utf-8-sig", newline="") as file:
        width = max(map(len, rows))
        csv.writer(file, delimiter=other).writerows(row + [""] * (width - len(row)) for row in rows)
    assert len(cluepress.proof("book.yaml", apply="p.csv").changes) == 1
    assert first_clues(2) == ['Red, "white"; and blue', "New"]


def test_a_row_is_as_tall_as_its_wrapped_clue(book):
    give_clues(["Rather long, " * 20])
    cluepress.proof("book.yaml", "p.xlsx")
    assert openpyxl.load_workbook("p.xlsx").active.row_dimensions[2].height >= 5 * 14


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text.encode().decode("cp1252", "ignore"),
        lambda text: text.encode().decode("mac_roman"),
        lambda text: text.encode("cp1252", "replace").decode("cp1252"),
    ],
)
def test_a_wrong_encoding_is_not_taken_for_an_edit(spoil, book):
    give_clues(clues := ["Dvořák’s café", "€5", "Émile", "£10 note"])
    result = give_clues(list(map(spoil, clues)))
    assert (result.changes, result.diagnostics) == ((), ()) and first_clues(4) == clues


def test_an_edited_clue_that_is_garbled_is_refused(book):
    with pytest.raises(cluepress.CluepressError, match="garbled"):
        give_clues(["A bakerâ€™s dozen"])


@pytest.mark.parametrize("name", ["p.csv", "p.xlsx"])
def test_empty_tick_boxes_replace_nothing(name, book):
    def add_boxes(rows):
        for row in rows:
            row["replace"] = False
        rows[0]["clue"] = "Corrected"

    cluepress.proof("book.yaml", name)
    edit_sheet(name, add_boxes)
    cluepress.proof("book.yaml", apply=name)
    after = made()
    assert [words(p) for p in after[:3]] == [words(p) for p in book[:3]]
    assert after[0]["answers"][0]["clue"] == "Corrected"


@pytest.mark.parametrize("edit", [{"clue": "An hour's work"}, {"replace": "x"}])
def test_edits_to_a_puzzle_that_has_changed_are_not_overwritten(edit, book, cli):
    cluepress.proof("book.yaml", "p.csv")
    edit_sheet("p.csv", lambda rows: rows[0].update(edit))
    write([*QUOTES[1:3]])
    said = cli("proof", "book.yaml", "--apply", "p.csv").stderr
    assert said.count("error: Row ") == 1 and "Its other rows: " in said
    sheet = Path("p.csv").read_bytes()
    assert "not overwritten" in cli("proof", "book.yaml", "-o", "p.csv").stderr
    assert Path("p.csv").read_bytes() == sheet


def test_a_class_set_is_revised_as_one(folder):
    def sheets():
        versions = made()
        assert [version["class_version"] for version in versions] == [1, 2, 3]
        assert len({str(version["answers"]) for version in versions}) == 3
        [same] = {frozenset((a["answer"], a["clue"]) for a in v["answers"]) for v in versions}
        return dict(same)

    write([QUOTES[0] | {"count": 3}])
    give_clues(["Corrected"])
    before = sheets()
    assert len(Path("p.csv").read_text("utf-8").splitlines()) == 1 + len(before)
    word = words(made()[0])[2]
    cluepress.redo("book.yaml", 3, answer=word)
    replaced = sheets()
    cluepress.redo("book.yaml", 2)
    assert word not in replaced and replaced != sheets() and "Corrected" in sheets().values()


def test_a_replaced_word_stays_out_although_the_spec_includes_it(folder):
    write([{"quote": THOREAU, "include": ["music"]}])
    cluepress.redo("book.yaml", 1, answer="music")
    cluepress.redo("book.yaml", 1)
    assert "MUSIC" not in words(made()[0])


def test_a_passage_that_shares_a_sentence_with_an_earlier_volume_is_passed_over(folder):
    write([{"topic": "birds"}], "two.yaml", lock=False)
    [first] = made("two.yaml")
    sentence = max(first["quote"].split(". "), key=len)
    write([dealt(f"{sentence}. And so on.", 8)])
    write([{"topic": "birds"}], "two.yaml", follows="book.yaml")
    assert made("two.yaml")[0]["source"] != first["source"]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"topic": "birds", "source": "Me"}, "`source` has no effect"),
        ({"quote": THOREAU, "letters": "100-120"}, "`letters` has no effect"),
        ({"topic": "birds", "letters": "20-30"}, "has no passages within `letters`."),
    ],
)
def test_a_key_that_does_nothing_or_leaves_nothing_is_named(keys, said):
    assert any(said in d.message for d in cluepress.check(keys))


def test_a_whole_number_of_any_type_is_a_seed(folder):
    write([{"kind": "wordgrid"}], lock=False)
    assert made(seed=1.0, jobs=1.0) == made(seed=True) == made(seed=1) != made()
