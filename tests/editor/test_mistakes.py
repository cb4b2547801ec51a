"""Go through every diagnostic that the editor can show, as someone who never opens the Text tab."""

import os
import re
from itertools import product
from pathlib import Path

import openpyxl
import pytest
import yaml
from PIL import Image

import diagnostic_sites
from cluepress.core.diagnostics import Diagnostic
from cluepress.editor.app import create_app
from cluepress.editor.mistakes.listing import problems
from cluepress.kinds.registry import PACKAGES
from editor_user import Tab

CASES = yaml.load(Path(__file__).with_name("mistakes.yaml").read_bytes(), yaml.BaseLoader)
SOUND = {"kind": "wordgrid", "board": "ten/zzz/zzz"}
FOR_A_TERMINAL = re.compile(
    r"(?<![\w-])--[a-z]|`-o|cluepress (build|check|new|topics|redo|proof)\b"
)
FOR_THE_TEXT = re.compile(
    r"`|\b(?!mac_roman)[a-z]+_[a-z]+\b|[\[{]\w+[:,]|\bYAML\b(?!, JSON)|\bspecs?\b|Or a "
)

# The editor imports these files and functions, but only a command or the API meets their faults.
FOR_COMMANDS = {
    "editor/server.py",
    "editor/spec_file.py:__init__",
    "export/freeze.py",
    "export/pages.py",
    "pipeline/cover.py:prepare_cover",
    "pipeline/revision.py:__init__",
    "pipeline/plan/plan.py:find_own",
    "pipeline/run.py",
}
# The faults that these find are in the text itself, and are mended there.
FOR_TYPED_TEXT = {"spec/yaml/tree.py"}


class Page:
    """This sends what the editor's page sends, and notes what is wrong with the replies."""

    def __init__(self, folder, made):
        Path("a.yaml").touch()
        self.folder, self.client = folder, create_app(folder, "t", 80).test_client()
        self.made, self.faults, self.provoked, self.pressed = made, [], set(), 0

    def post(self, route, text, **more):
        reply = self.client.post(f"/t/api/{route}?file=a.yaml", json={"text": text} | more)
        assert reply.status_code in (200, 422), (route, text, reply.json)
        return reply.json

    def problems(self, text, route="preview"):
        return self.post(route, text, extent="whole")["problems"]

    def check(self, text, route="preview", is_typed=False):
        problems = self.problems(text, route)
        if not problems:
            self.faults.append(f"Nothing is wrong with {text!r}")
        for problem in problems:
            self.provoked |= self._sites_of(problem)
            for fault in self._faults_of(problem, text, route, is_typed):
                self.faults.append(f"{fault}: {problem['message']} | {problem['hint']} | {text!r}")
        return problems

    def _faults_of(self, problem, text, route, is_typed):
        if FOR_A_TERMINAL.search(str(problem)):
            yield "It names a flag or a command"
        labels = [remedy["label"] for remedy in problem["remedies"]]
        if not is_typed and FOR_THE_TEXT.search(
            " ".join([problem["message"], problem["hint"], *labels])
        ):
            yield "It is not in the form's words"
        is_idle = problem["severity"] == "note" and not problem["hint"]
        ways = [labels, problem["box"], problem["isInWorkbench"], problem["puzzles"], is_idle]
        if not any(ways) and not (is_typed and (problem["line"] or not text)):
            yield "It leads nowhere"
        for box in filter(None, [problem["box"], *problem["namedBoxes"]]):
            if not self._has(box, text):
                yield f"There is no box {box}"
        for remedy in problem["remedies"]:
            self.pressed += 1
            reply = self.post("act", text, action=remedy["action"])
            for choice in reply.get("choices", [])[:1]:
                reply = self.post("act", text, action=choice["action"])
            after = self.problems(reply["text"], route) if "text" in reply else [problem]
            if self._sites_of(problem) in map(self._sites_of, after):
                yield f"“{remedy['label']}” does not mend it"

    def _sites_of(self, problem):
        said = "\n".join([problem["inText"]["message"], *problem["inText"]["details"]])
        folder = f"{self.folder}{os.sep}"
        return {s for m, sites in self.made.items() if m.replace(folder, "") in said for s in sites}

    def _has(self, box, text):
        if box["entry"]:
            shown = self.post("form/entry", text, entry=box["entry"], fields=[box["name"]])
            return box["name"] in [field["name"] for field in shown["fields"]]
        values = self.post("form/show", text, kind="")["values"] | {"layout": "", "paper": ""}
        return values.get(box["name"]) is not None


def as_text(data):
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=999)


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in CASES["files"].items():
        Path(name).write_bytes(text.encode())
    Path("latin.csv").write_bytes("quote\nThe café is shut on a Monday.\n".encode("cp1252"))
    Image.new("RGB", (90, 30)).save("small.png")
    workbook = openpyxl.Workbook()
    for sheet in (workbook.active, workbook.create_sheet("Second")):
        sheet["A1"], sheet["A2"] = "quote", "Haste makes waste."
    workbook.save("sheets.xlsx")
    return Page(tmp_path, diagnostic_sites.watch(monkeypatch))


def provoke(page):
    """Send every case, and press every button that comes back."""
    for puzzle in CASES["puzzles"]:
        alone = page.check(as_text(puzzle))
        in_book = page.check(as_text({"loose_sheets": "true", "puzzles": [SOUND, puzzle]}))
        for one, other in zip(alone, in_book, strict=False):
            box = one["message"] == other["message"] and one["box"]
            if box and box["name"] != "paper" and other["box"] != box | {"entry": [1]}:
                page.faults.append(f"In a book, {other['box']} is the box for {one}")
    for route, books in (("preview", CASES["books"]), ("book/cover", CASES["covers"])):
        for book in books:
            page.check(as_text({"kind": "book", "puzzles": [SOUND]} | book), route)
    for text in CASES["typed"]:
        page.check(text, is_typed=True)
    provoke_with_a_lock(page)


def provoke_with_a_lock(page):
    """Correct a clue in one book and then unlock it, change its topic, and damage its lock."""
    tab = Tab("one.yaml", "puzzles: [{kind: crisscross, topic: birds}]\n")
    answer = tab.view()["collection"]["puzzle"]["answers"][0]["answer"]
    tab.act("set_clue", 1, "My own", answer)
    Path("a.lock.yaml").write_bytes(Path("one.lock.yaml").read_bytes())
    page.check(tab.text.replace("lock: true", "lock: false"))
    Path("a.yaml").write_text(changed := tab.text.replace("birds", "sea"))
    page.client = create_app(Path.cwd(), "t", 80).test_client()
    page.check(changed)
    Path("a.lock.yaml").write_text("kind: lock\nversion: 2\npuzzles: [")
    assert page.check(tab.text, is_typed=True)[0]["box"]["name"] == "lock"


def is_named(site, names):
    return site.file in names or f"{site.file}:{site.function}" in names


def static_faults(site):
    """Word all that a site can say, for the form of each kind that could show it."""
    kinds = [k for k, package in PACKAGES.items() if f"/{package.split('.')[-1]}/" in site.file]
    for message, hint in product(site.messages, site.hints):
        d = Diagnostic("error", message, hint)
        texts = (f"kind: {kind}" for kind in kinds or [*PACKAGES, "book"])
        shown = [problems([d], text, Path("a.yaml"))[0] for text in texts]
        if FOR_A_TERMINAL.search(str(shown)):
            yield f"It names a flag or a command: {site}"
        elif is_named(site, FOR_TYPED_TEXT):
            continue
        elif all(FOR_THE_TEXT.search(f"{one['message']} {one['hint']}") for one in shown):
            yield f"It is not in the form's words: {site} {hint}"
        elif hint and not site.has_remedy and not any(one["hint"] for one in shown):
            yield f"None of its advice suits the form: {site} {hint}"


def test_every_diagnostic_is_in_the_forms_words_and_can_be_acted_on(page):
    """Each site is provoked, or else has its words read. A button must be pressed by a case."""
    provoke(page)
    every, provoked = diagnostic_sites.sites(), page.provoked
    files = diagnostic_sites.imported_by_editor()
    reachable = [s for s in every if s.file in files and not is_named(s, FOR_COMMANDS)]
    assert provoked <= set(reachable)
    rest = [site for site in reachable if site not in provoked]
    faults = [*page.faults, *(fault for site in rest for fault in static_faults(site))]
    faults += [f"No case presses its button: {site}" for site in rest if site.has_button]
    unused = (n for n in FOR_COMMANDS | FOR_TYPED_TEXT if not any(is_named(s, [n]) for s in every))
    faults += [f"No diagnostic is made in {name}" for name in unused]
    print(f"Of {len(every)} sites, {len(provoked)} were provoked and {len(rest)} only read.")
    print(f"{page.pressed} buttons were pressed.")
    assert not faults, "\n".join(dict.fromkeys(faults))


BOOK = "puzzles:\n  - {kind: scramble, words: [planet]}\n  - %s\n"


def test_a_button_changes_only_its_own_entry_and_only_once(page):
    text = BOOK % "{kind: scramble, topic: bees, count: 9}  # too many"
    [problem] = page.problems(text)
    action = problem["remedies"][0]["action"]
    mended = page.post("act", text, action=action)["text"]
    assert mended == text.replace("count: 9", "count: 4")
    assert "has changed" in page.post("act", mended, action=action)["message"]


def test_an_entrys_box_mends_it(page):
    text = BOOK % "{hide: [cat], count: lots}"
    [problem] = page.problems(text)
    assert problem["box"] == {"label": "How many puzzles", "name": "count", "entry": [1]}
    text = page.post("form/set-in-entry", text, entry=[1], field="count", value="2")["text"]
    assert text == BOOK % "{hide: [cat], count: 2}"
    text = page.post("form/set-in-entry", text, entry=[1], field="hide", value="")["text"]
    assert yaml.safe_load(text)["puzzles"][1] == {"kind": "wordgrid", "count": 2}


def test_a_users_word_is_not_taken_for_a_key(page):
    [problem] = page.problems("kind: wordgrid\ndictionary: title\n")
    assert problem["message"] == "There is no dictionary “title”."
    [problem] = page.problems("kind: wordgrid\ntitel: Owls\n")
    assert (problem["hint"], problem["box"]) == ("Did you mean `title`?", None)
