"""A user of the editor's routes, who does what its page does."""

import json
from pathlib import Path

import cluepress
from book_user import CommandLine
from cluepress.editor.app import create_app


class Tab(CommandLine):
    """This is one open file. It is also a driver for `book_user.Session`."""

    writes_clues_in_lists = True

    def __init__(self, name="book.yaml", text=None):
        super().__init__(name)
        if text is not None:
            self.path.write_bytes(text.encode())
        self.restart()

    def restart(self):
        super().restart()
        self.client = create_app(Path.cwd(), "t", 80).test_client()
        self.text = self.version = ""
        self._take(self.get("file"))

    def _take(self, reply):
        self.text = reply.get("text", self.text)
        self.version = (reply.get("saved") or reply).get("version", self.version)
        return reply

    def get(self, route):
        return self.client.get(f"/t/api/{route}", query_string={"file": str(self.path)}).json

    def send(self, route, **more):
        body, query = {"text": self.text, "version": self.version} | more, {"file": str(self.path)}
        return self.client.post(f"/t/api/{route}", json=body, query_string=query)

    def post(self, route, **more):
        """Take the reply's text, and save it unless the server has."""
        before = self.text
        reply = self._take(self.send(route, **more).json)
        if self.text != before and "version" not in (reply.get("saved") or reply):
            self.type(self.text)
        return reply

    def type(self, text, **more):
        self.text = text
        return self._take(self.send("save", **more).json)

    def choose(self, field, value):
        return self.post("form/set", field=field, value=value)

    def view(self, number=1):
        return self.send("preview", puzzle=number - 1, extent="whole").json

    def act(self, name, number=0, value="", word="", **details):
        if number:
            puzzle = self.view(number)["collection"]["puzzle"]
            labels = {answer["answer"]: answer["label"] for answer in puzzle["answers"]}
            details |= {"id": puzzle["id"], "label": labels.get(word, "")}
        action = {"name": name, "value": value, "word": word, "details": details}
        return self.post("act", action=action)

    def agree(self, reply):
        return self.post("act", action=reply["choices"][0]["action"])

    def verdict(self):
        """Return the numbers of errors and warnings, having checked that `check` says the same."""
        shown = [problem["severity"] for problem in self.view()["problems"]]
        checked = [diagnostic.severity for diagnostic in cluepress.check(self.path)]
        assert self.path.read_text("utf-8") == self.text
        assert set(shown) - {"note"} == set(checked) - {"note"}, self.text
        return shown.count("error"), shown.count("warning")

    # A `Session` calls the rest.

    def write(self, spec):
        # A book's button writes `lock: true`, which the session's next edit may take out again.
        if self.text != json.dumps(spec):
            assert "version" in self.type(json.dumps(spec))

    def puzzles(self, drop_corrections=False):
        if drop_corrections:
            assert "saved" in self.act("drop_corrections")
        self.verdict()
        return super().puzzles()

    def _pressed(self, reply):
        """Check that Undo and Redo, with a restart between, put both files back exactly."""
        assert reply.get("saved"), reply
        files = self.files()
        assert "text" in self.post("undo")
        assert self.files() != files
        self.restart()
        assert "text" in self.post("redo")
        assert self.files() == files

    def files(self):
        lock = self.path.with_suffix(".lock.yaml")
        return self.path.read_bytes(), lock.exists() and lock.read_bytes()

    def set_clue(self, number, answer, clue):
        self._pressed(self.act("set_clue", number, clue, answer))

    def replace(self, number, answer):
        reply = self.act("replace_answer", number, word=answer)
        if not reply["choices"]:
            raise cluepress.CluepressError([cluepress.Diagnostic("error", reply["message"], "")])
        self._pressed(self.agree(reply))

    def redo(self, number):
        self._pressed(self.act("redo", number))

    def rename(self, name):
        self.path = Path(self.post("rename", name=name)["name"])
