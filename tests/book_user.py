"""A user of a book, who corrects it and then changes it at random, through any way in."""

import csv
import json
import random
from copy import deepcopy
from pathlib import Path

import cluepress
from cluepress.pipeline.lock import file as lock_file
from support import THOREAU, letters_of

EMERSON = (
    "A foolish consistency is the hobgoblin of little minds, adored by little statesmen and "
    "philosophers and divines. With consistency a great soul has simply nothing to do."
)
AUSTEN = (
    "It is a truth universally acknowledged, that a single man in possession of a good fortune, "
    "must be in want of a wife."
)
WALDEN = {"kind": "acrostic", "quote": THOREAU, "source": "Thoreau, Walden"}
RELIANCE = {"kind": "acrostic", "quote": EMERSON, "source": "Emerson, Self-Reliance"}
SECRET = {
    "kind": "secret-message",
    "message": "Well done",
    "answers": {"WOOL": "From sheep", "LEND": "Let borrow", "DEER": "Doe or stag"},
}


class CommandLine:
    """This driver calls the commands' functions. Another, such as the editor's, has its methods."""

    writes_clues_in_lists = False  # If true, a listed word's new clue goes in the spec.

    def __init__(self, name="book.yaml"):
        self.path = Path(name)

    def write(self, spec):
        """Make this data the book's spec."""
        self.path.write_text(json.dumps(spec), encoding="utf-8")

    def puzzles(self, drop_corrections=False):
        """Return the built book's frozen puzzles, or raise `CluepressError`."""
        Path("out.json").unlink(missing_ok=True)
        cluepress.build(self.path, "out.json", drop_corrections=drop_corrections)
        return json.loads(Path("out.json").read_text("utf-8"))["puzzles"]

    def set_clue(self, number, answer, clue):
        cluepress.proof(self.path, "proof.csv", force=True)
        with Path("proof.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        [row] = [row for row in rows if (row["puzzle"], row["answer"]) == (str(number), answer)]
        with Path("proof.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([row, (row | {"clue": clue}).values()])
        cluepress.proof(self.path, apply="proof.csv")

    def replace(self, number, answer):
        cluepress.redo(self.path, number, answer=answer)

    def redo(self, number):
        cluepress.redo(self.path, number)

    def rename(self, name):
        """Rename the spec alone, as in a file manager."""
        self.path = self.path.rename(name)

    def restart(self):
        lock_file._parse.cache_clear()


def clues_of(puzzle):
    return {answer["answer"]: answer["clue"] for answer in puzzle.get("answers", ())}


class Session:
    """Keep a model of what the book must hold, and check it after each random step.

    Each line of the book has a `title`, by which the model knows it. The lock is never read.
    """

    def __init__(self, driver, seed):
        self.driver, self.rng = driver, random.Random(seed)
        birds = {"kind": "acrostic", "topic": "birds", "count": 2}
        lines = deepcopy([WALDEN, birds, SECRET, {"kind": "wordgrid", "size": "3x3"}, RELIANCE])
        lines = [line | {"title": f"Line {n}"} for n, line in enumerate(lines)]
        self.spec = {"kind": "book", "title": "Mine", "lock": True, "puzzles": lines}
        self.history, self.deleted, self.log = [], [], []
        self.clues = {}  # This maps a line's title, a rank in it and an answer to the user's clue.
        self.replaced = set()  # These are triples of the same sort.
        self.driver.write(self.spec)
        self.check()

    def run(self, steps):
        for _ in range(4):
            self.write_clue()
        edits = [
            *(self.set_default, self.set_default, self.set_own_key, self.respell, self.mend_letter),
            *(self.change_source, self.change_subject, self.delete, self.restore, self.shuffle),
            self.toggle_lock,
        ]
        others = [self.write_clue, self.write_clue, self.replace, self.redo, self.undo, self.undo]
        for _ in range(steps):
            step = self.rng.choice([*edits, *others, self.rename, self.driver.restart])
            self.log.append(step.__name__)
            if step in edits:
                self.history.append(deepcopy(self.spec))
            step()
            self.driver.write(self.spec)
            self.check()

    def check(self):
        try:
            puzzles = self.driver.puzzles()
        except cluepress.CluepressError as error:
            puzzles = self.answer_refusal(error)
        titles = [puzzle["title"] for puzzle in puzzles]
        self.book = {
            (t, titles[:n].count(t)): p
            for n, (t, p) in enumerate(zip(titles, puzzles, strict=True))
        }
        for (title, rank, answer), clue in self.clues.items():
            if (title, rank) in self.book:
                assert clues_of(self.book[title, rank]).get(answer) == clue, self.log
        for title, rank, answer in self.replaced:
            assert answer not in clues_of(self.book.get((title, rank), {})), self.log
        for line in (line for line in self.spec["puzzles"] if "quote" in line):
            puzzle = self.book[line["title"], 0]
            assert (puzzle["quote"], puzzle["source"]) == (line["quote"], line["source"]), self.log
            assert sorted(letters_of("".join(clues_of(puzzle)))) == sorted(
                letters_of(line["quote"])
            )
        quotes = [puzzle["quote"] for puzzle in puzzles if "quote" in puzzle]
        assert len(set(quotes)) == len(quotes), self.log

    def answer_refusal(self, error):
        """Undo the change, or agree to drop just the corrections that the error names."""
        errors = [d.message for d in error.diagnostics if d.severity == "error"]
        assert all("would lose" in message for message in errors), (errors, self.log)
        self.log.append("refused")
        if self.log[-2] != "undo" and self.rng.random() < 0.5:
            self.undo()
            self.driver.write(self.spec)
            return self.driver.puzzles()
        said = " ".join(errors)
        self.clues = {key: clue for key, clue in self.clues.items() if f"“{clue}”" not in said}
        self.replaced = {key for key in self.replaced if f"replacement of {key[2]}" not in said}
        return self.driver.puzzles(drop_corrections=True)

    def _answer(self, having):
        """Return a random puzzle's number, and the model's key for one of its answers."""
        listed = [(n, key) for n, key in enumerate(self.book, 1) if having in self.book[key]]
        number, key = self.rng.choice(listed)
        return number, (*key, self.rng.choice(sorted(clues_of(self.book[key]))))

    def _line(self, having):
        """Return a random line that has this key, or a spare mapping if none has."""
        lines = [line for line in self.spec["puzzles"] if having in line]
        return self.rng.choice(lines or [dict(WALDEN, topic="birds")])

    def write_clue(self):
        number, key = self._answer("answers")
        self.clues[key] = f"My clue {self.rng.randrange(10**6)}"
        self.driver.set_clue(number, key[2], self.clues[key])
        # The user's later edits start from the text that the driver has changed.
        for spec in (self.spec, *self.history) if self.driver.writes_clues_in_lists else ():
            for line in spec["puzzles"]:
                if line["title"] == key[0] and "answers" in line:
                    line["answers"][key[2]] = self.clues[key]

    def replace(self):
        number, key = self._answer("quote")
        try:
            self.driver.replace(number, key[2])
        except cluepress.CluepressError as error:
            assert "cannot be replaced" in str(error)
        else:
            self.replaced.add(key)
            self.clues.pop(key, None)

    def redo(self):
        self.driver.redo(self._answer("quote")[0])

    def _setting(self):
        values = {
            "difficulty": ["easy", "medium", "hard"],
            "audience": ["general", "seniors"],
            "tone": ["any", "gentle"],
            "seed": [0, 1, 2],
        }
        name = self.rng.choice(list(values))
        return {name: self.rng.choice(values[name])}

    def set_default(self):
        defaults = self.spec.setdefault("defaults", {"acrostic": {}})
        defaults["acrostic"] |= self._setting()

    def set_own_key(self):
        self._line(self.rng.choice(["quote", "topic"])).update(self._setting())

    def respell(self):
        line, topical = self._line("quote"), self._line("topic")
        line["quote"] = line["quote"].replace(",", self.rng.choice(["", ";"]), 1)
        topical["topic"] = topical["topic"].swapcase()

    def mend_letter(self):
        line = self._line("quote")
        at = self.rng.choice([n for n, c in enumerate(line["quote"]) if c.islower()])
        new = self.rng.choice(["", "e", "s", line["quote"][at] + "s"])
        line["quote"] = " ".join((line["quote"][:at] + new + line["quote"][at + 1 :]).split())

    def change_source(self):
        line = self._line("quote")
        others = ["Anonymous, Essays", "Thoreau, Walking", line["source"].replace("-", " ")]
        line["source"] = self.rng.choice(others)

    def change_subject(self):
        if self.rng.random() < 0.5:
            self._line("topic")["topic"] = self.rng.choice(["birds", "sea"])
        elif not any("universally" in str(spec) for spec in self.history):
            self._line("quote")["quote"] = AUSTEN

    def delete(self):
        lines = self.spec["puzzles"]
        if len(lines) > 3:
            self.deleted.append(lines.pop(self.rng.randrange(len(lines))))

    def restore(self):
        lines = self.spec["puzzles"]
        if self.deleted and (line := self.deleted.pop())["title"] not in str(lines):
            lines.insert(self.rng.randrange(len(lines) + 1), line)

    def shuffle(self):
        self.rng.shuffle(self.spec["puzzles"])

    def toggle_lock(self):
        if not self.spec.pop("lock", None):
            self.spec["lock"] = True

    def undo(self):
        """Put the spec's text back as it was before its last edit."""
        self.spec = self.history.pop() if self.history else self.spec

    def rename(self):
        self.driver.rename(f"book-{len(self.log)}.yaml")
