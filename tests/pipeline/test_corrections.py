"""A book remembers its corrections, whatever becomes of its keys."""

import shutil
from pathlib import Path

import pytest

import cluepress
from book_user import AUSTEN, RELIANCE, SECRET, WALDEN, CommandLine, Session, clues_of
from cluepress.pipeline.plan.checks import Checks
from support import THOREAU

BIRDS = {"kind": "acrostic", "topic": "birds", "count": 2}
GRID = {"kind": "wordgrid", "hide": ["cat"]}
LINES = [WALDEN, RELIANCE, BIRDS, GRID, SECRET]


class Book(CommandLine):
    def built(self, lines=LINES, **keys):
        self.write({"kind": "book", "title": "Mine", "lock": True, "puzzles": lines} | keys)
        return self.puzzles()

    def correct(self, number, clue, index=0):
        answer = self.puzzles()[number - 1]["answers"][index]["answer"]
        self.set_clue(number, answer, clue)
        return answer


def edited(index, **keys):
    return [line | keys if n == index else line for n, line in enumerate(LINES)]


def own_clues(puzzles):
    return {c for puzzle in puzzles for c in clues_of(puzzle).values() if c.startswith("Mine")}


def solved(puzzles):
    return [puzzle.get("answers") or puzzle["board"] for puzzle in puzzles]


def changed(before, after):
    return len(clues_of(after).keys() - clues_of(before).keys())


def initials(puzzle):
    return "".join(answer[0] for answer in clues_of(puzzle))


ALL = {"Mine 1", "Mine 2", "Mine 3", "Mine 6"}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("corrected"))
        book = Book()
        book.built()
        for number in (1, 2, 3, 6):
            book.correct(number, f"Mine {number}")
    return folder


@pytest.fixture
def book(original, folder):
    """Return a locked book in which puzzles 1, 2, 3 and 6 each have a clue of the user's."""
    shutil.copytree(original, folder, dirs_exist_ok=True)
    return Book()


@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_changes_loses_a_correction(seed, folder):
    Session(CommandLine(), seed).run(steps=20)


@pytest.mark.parametrize(
    ("index", "keys"),
    [
        (0, {"quote": THOREAU.replace(",", "", 1).upper()}),
        (0, {"source": "Henry David Thoreau, *Walden*"}),
        (0, {"difficulty": "medium"}),
        (1, {"source": "Emerson, Self Reliance"}),
        (2, {"topic": "Birds", "initials": "Auto"}),
        (3, {"hide": ["CAT"], "size": "4x4", "min_length": 3, "category": "pets"}),
        (4, {"message": "Well, done!"}),
    ],
)
def test_a_respelled_key_gives_the_same_puzzle_in_the_new_words(index, keys, book):
    before, after = book.puzzles(), book.built(edited(index, **keys))
    assert solved(after) == solved(before)
    puzzle = after[index + (index > 2)]
    for name in keys.keys() & {"quote", "source", "difficulty", "message", "category"}:
        assert puzzle[name] == keys[name]
    assert book.built() == before


def test_mended_letters_change_few_answers_and_none_of_the_users(book):
    before = book.puzzles()
    after = book.built(edited(0, quote=THOREAU.replace("drummer", "drummers")))
    assert 1 <= changed(before[0], after[0]) <= 4 and initials(after[0])[:13] == "THOREAUWALDEN"
    assert own_clues(after) == ALL and after[1:] == before[1:]
    assert book.built() == before


def test_initials_are_mended_to_spell_a_corrected_source(book):
    before, after = book.puzzles(), book.built(edited(0, source="Thoreau, Walder"))
    assert initials(after[0]).startswith("THOREAUWALDER") and own_clues(after) == ALL
    assert changed(before[0], after[0]) <= 4


def test_words_to_avoid_and_to_include_take_effect_with_few_changes(book):
    before = book.puzzles()
    word = list(clues_of(before[0]))[5]
    after = book.built(edited(0, avoid=[word], include=["tapestry"]))
    assert word not in clues_of(after[0]) and "TAPESTRY" in clues_of(after[0])
    assert own_clues(after) == ALL and changed(before[0], after[0]) < len(clues_of(before[0])) / 2


@pytest.mark.parametrize(
    "setting", [{"difficulty": "hard"}, {"audience": "children"}, {"tone": "gentle"}, {"seed": 7}]
)
def test_a_setting_remakes_around_the_users_clues_and_changing_back_keeps_later_ones(setting, book):
    before, after = book.puzzles(), book.built(defaults=setting)
    assert own_clues(after) == ALL and after[2]["quote"] == before[2]["quote"]
    assert clues_of(after[0]) != clues_of(before[0])
    assert book.built() == before and book.built(defaults=setting) == after
    new = [n for n, answer in enumerate(clues_of(after[0])) if answer not in clues_of(before[0])]
    book.correct(1, "Mine later", new[0] if new else 1)
    back = book.built()
    assert own_clues(back) == {*ALL, "Mine later"} and back[1:] == before[1:]
    assert changed(before[0], back[0]) < len(clues_of(before[0])) / 2


def test_an_uncorrected_passage_stays_for_a_difficulty_but_not_for_a_seed(book):
    quote = book.puzzles()[3]["quote"]
    assert book.built(defaults={"difficulty": "easy"})[3]["quote"] == quote
    assert book.built(seed=7)[3]["quote"] != quote


@pytest.mark.parametrize(
    ("index", "keys", "lost"),
    [
        (0, {"quote": AUSTEN}, "Mine 1"),
        (2, {"topic": "sea"}, "Mine 3"),
        (4, {"answers": {"LEND": "Let borrow", "OWED": "Was in debt"}}, "Mine 6"),
    ],
)
def test_a_correction_that_cannot_survive_is_dropped_only_on_request(index, keys, lost, book, cli):
    before, lock = book.puzzles(), Path("book.lock.yaml").read_bytes()
    book.write({"lock": True, "puzzles": edited(index, **keys)})
    for command in (["build", "-q"], ["check"], ["cover"], ["proof"], ["redo", 5]):
        result = cli(command[0], "book.yaml", *command[1:])
        assert result.exit_code == 1 and lost in result.stderr
        assert "--drop-corrections" in result.stderr
    assert cli("check", "book.yaml", "--drop-corrections").exit_code == 0
    assert Path("book.lock.yaml").read_bytes() == lock
    assert lost in cli("build", "book.yaml", "--drop-corrections", "-o", "a.txt").stderr
    assert own_clues(book.puzzles()) == ALL - {lost}
    assert book.built() == before


def test_only_the_correction_that_is_in_the_way_is_dropped(book):
    word = book.correct(1, "Mine too", 3)
    with pytest.raises(
        cluepress.CluepressError, match=rf"lose your clue for {word} \(“Mine too”\)\."
    ):
        book.built(edited(0, avoid=[word]))
    assert own_clues(book.puzzles(drop_corrections=True)) == ALL


def test_a_clue_that_is_written_anew_in_the_spec_overrules_its_correction(book):
    def with_clue(word):
        return edited(4, answers=SECRET["answers"] | {word: "Typed"})

    assert "Mine 6" in own_clues(book.built(with_clue("DEER")))
    assert clues_of(book.built(with_clue("WOOL"))[5])["WOOL"] == "Typed"


def test_a_replaced_answer_stays_out_when_an_edit_is_undone(book):
    before, after = book.puzzles(), book.built(edited(0, quote=THOREAU + " So."))
    word = [answer for answer in clues_of(before[0]) if answer in clues_of(after[0])][-1]
    book.replace(1, word)
    assert word not in clues_of(book.built()[0])


def test_a_deleted_puzzle_waits_and_its_passage_goes_to_no_other(book):
    before = book.puzzles()
    assert book.built([WALDEN, GRID]) == [before[0], before[4]]
    other = book.built([WALDEN, GRID, BIRDS | {"topic": "any", "count": 1}, SECRET])[2]
    assert other["quote"] not in (before[2]["quote"], before[3]["quote"])
    assert book.built() == before


def test_a_puzzle_that_is_moved_and_edited_at_once_is_known(book):
    lines = edited(0, quote=THOREAU.replace("drummer", "drummers"))
    lines[4] = SECRET | {"answers": SECRET["answers"] | {"OWL": "It hoots"}}
    assert own_clues(book.built(lines[::-1], seed=3)) == ALL


def test_a_renamed_book_adopts_its_lock(book, cli):
    before = book.puzzles()
    book.rename("new.yaml")
    assert cli("check", "new.yaml").exit_code == 0 and Path("book.lock.yaml").exists()
    assert own_clues(Book("other.yaml").built([BIRDS], seed=5, title="Other")) == set()
    assert own_clues(Book("next.yaml").built(volume=2, follows=[])) == set()
    assert book.puzzles() == before
    assert Path("new.lock.yaml").exists() and not Path("book.lock.yaml").exists()
    book.rename("newer.yaml")
    assert own_clues(book.built(defaults={"seed": 2})) == ALL


def test_a_copy_takes_no_lock_and_two_orphans_are_not_guessed_between(book):
    assert own_clues(Book("copy.yaml").built()) == set()
    Path("copy.yaml").unlink()
    book.rename("new.yaml")
    with pytest.raises(cluepress.CluepressError, match="Several locks"):
        book.puzzles()


@pytest.mark.parametrize("name", ["book.json", "book.JSON"])
def test_a_frozen_book_neither_uses_nor_claims_its_originals_lock(book, name):
    lock = Path("book.lock.yaml").read_bytes()
    cluepress.build("book.yaml", name)
    cluepress.build(name, "a.txt")
    book.rename("new.yaml")
    cluepress.build("out.json", "b.txt")
    assert Path("book.lock.yaml").read_bytes() == lock
    assert own_clues(book.puzzles()) == ALL


def test_a_lock_is_used_unless_the_book_says_not_to(book):
    book.write({"puzzles": LINES})
    assert own_clues(book.puzzles()) == ALL
    assert own_clues(book.built(lock=False)) == set()
    assert any("passes over" in d.message for d in cluepress.check("book.yaml"))
    assert own_clues(book.built()) == ALL


def test_an_omnibus_gets_later_corrections_and_keeps_its_own(book):
    omnibus = Book("omnibus.yaml")
    assert omnibus.built(["book.yaml"], printer="kdp") == book.puzzles()
    omnibus.correct(1, "Mine in the omnibus", 1)
    book.correct(1, "Mine again")
    book.redo(4)
    book.correct(4, "Mine 4")
    wanted = ALL - {"Mine 1"} | {"Mine again", "Mine 4"}
    assert own_clues(book.puzzles()) == wanted
    assert own_clues(omnibus.puzzles()) == {*wanted, "Mine in the omnibus"}
    assert own_clues(omnibus.built(["book.yaml"], seed=9)) == {*wanted, "Mine in the omnibus"}


def test_a_clue_that_is_corrected_in_a_clues_file_reaches_the_book(folder):
    def built(shadow, whistle):
        Path("own.csv").write_text(f"word,clue\nshadow,{shadow}\nwhistle,{whistle}\n", "utf-8")
        return clues_of(
            book.built([WALDEN | {"clues": "own.csv", "include": "shadow, whistle"}])[0]
        )

    book = Book()
    before = built("Dark shpe", "Blow it")
    book.set_clue(1, "WHISTLE", "Mine")
    after = before | {"SHADOW": "Dark shape", "WHISTLE": "Mine"}
    assert built("Dark shape", "Toot") == after
    Path("own.csv").unlink()
    assert clues_of(book.puzzles()[0]) == after


def test_a_class_set_keeps_its_correction_in_every_version(folder):
    book, line = Book(), WALDEN | {"count": 3}
    book.built([line])
    book.correct(1, "Mine")
    before = book.puzzles()
    assert solved(book.built([line | {"quote": THOREAU.replace(",", "")}])) == solved(before)
    for keys in ({"quote": THOREAU + " So."}, {"difficulty": "hard", "count": 4}, {}):
        first, *others = map(clues_of, book.built([line | keys]))
        assert "Mine" in first.values() and all(other == first for other in others)
    assert book.puzzles() == before


def test_a_printers_book_has_a_seed_of_its_own_and_keeps_it(folder):
    def boards(name, **keys):
        return solved(Book(name).built([{"kind": "wordgrid"}], **keys))

    sold = {"printer": "kdp", "author": "A. Setter"}
    first = boards("a.yaml", **sold)
    assert first == boards("b.yaml", **sold, lock=False) == boards("a.yaml", **sold, title="New")
    assert first != boards("c.yaml", **sold, title="New") != boards("d.yaml", **sold, seed=0)
    assert boards("e.yaml") == boards("e.yaml", **sold) == boards("d.yaml", **sold, seed=0)


def test_repeats_of_an_earlier_volume_are_remade_only_on_request(folder, cli):
    one, two, lines = Book("one.yaml"), Book("two.yaml"), [BIRDS, {"kind": "wordgrid"}]
    first = one.built(lines, series="Set", volume=1)
    before = two.built([*lines, {"kind": "wordgrid", "size": 3}], volume=2, follows=[])
    two.correct(2, "Mine")
    assert (
        solved(two.built([*lines, {"kind": "wordgrid", "size": 3}], series="Set", volume=2))[0]
        == solved(first)[0]
    )
    assert "Mine" in cli("redo", "two.yaml", "--repeats").stderr
    cluepress.redo("two.yaml", repeats=True, drop_corrections=True)
    after = two.puzzles()
    assert after[3] == before[3] and after[2]["board"] != first[2]["board"]
    assert not {p["quote"] for p in after[:2]} & {p["quote"] for p in first[:2]}
    assert cluepress.redo("two.yaml", repeats=True).changes == ()


def test_a_key_that_is_recorded_as_written_may_change_without_changing_the_puzzle(
    folder, monkeypatch
):
    check = Checks._puzzle
    monkeypatch.setattr(
        Checks,
        "_puzzle",
        lambda self, keys, locks: check(
            self, keys._replace(as_written={"difficulty": "rising"}), locks
        ),
    )
    line = BIRDS | {"count": 1}
    before = Book().built([line | {"difficulty": level} for level in ("easy", "hard")])
    after = Book().built([line | {"difficulty": level} for level in ("easy", "medium", "hard")])
    assert after[:2] == before and after[2]["difficulty"] == "hard"


def test_a_written_tone_is_a_change_only_if_the_audience_implies_another(book):
    gentle = book.built(defaults={"audience": "seniors"})
    assert book.built(defaults={"audience": "seniors", "tone": "gentle"}) == gentle
    book.built(defaults={"audience": "seniors", "tone": "any"})
    assert "tone: any" in Path("book.lock.yaml").read_text("utf-8")


def test_a_grid_keeps_its_list_and_gets_its_board_back(folder):
    book, line = Book(), {"kind": "wordgrid", "topic": "birds", "count": 2}
    _, second = before = book.built([line])
    assert book.built([line | {"difficulty": "hard"}])[1]["list_title"] == second["list_title"]
    assert book.built([line]) == before
