"""Starting the editor and a browser, for its tests and its benchmark."""

import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import pypdfium2
from playwright.sync_api import Browser, expect, sync_playwright

import cluepress
from cluepress.core.diagnostics import CluepressError
from cluepress.editor.editor import Editor
from cluepress.editor.form.effects import with_effect
from cluepress.editor.form.values import changed
from cluepress.editor.server import listen
from cluepress.kinds.workbench import Action

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# The same engine without the browser's own windows, which cost more than most tests do.
HEADLESS_SHELL = shutil.which("chromium-headless-shell")
CLUEPRESS = [sys.executable, "-m", "cluepress"]
_OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
_UNHINTED = "--font-render-hinting=none"  # or the shell sets text wider than the browser does
_FIREFOX_OFFLINE = {
    "network.dns.disabled": True,  # the editor's address needs no look-up
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
_FIREFOX_SAVES_PDFS = {"pdfjs.disabled": True}  # or each also opens in a tab
_download_folders: dict[Browser, Path] = {}
expect.set_options(timeout=20_000)

SMALL = """\
# A proverb.
kind: acrostic
title: A Small One   # shown at the top
quote: Haste makes waste.
answers:
  # three ways to write one
  - answer: WHEAT
    clue: Grain in most bread
    cells: [11, 1, 9, 12, 4]    # pinned
  - MASKS: Costume-ball disguises  # plural
  - TEASE  # no clue yet
"""


@contextmanager
def editing(spec: Path, cluepress=CLUEPRESS) -> Iterator[tuple[str, subprocess.Popen[str]]]:
    """`cluepress edit` in a process of its own, and the address that it printed."""
    command = [*cluepress, "edit", str(spec), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip(), process
        finally:
            process.terminate()


@contextmanager
def chromium(program: str | None = CHROMIUM or HEADLESS_SHELL) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[*_OFFLINE, _UNHINTED])


@contextmanager
def firefox(program: str) -> Iterator[Browser]:
    """An ordinary Firefox, driven over WebDriver BiDi."""
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.firefox.launch(
            downloads_path=folder,
            channel="moz-firefox",
            executable_path=program,
            firefox_user_prefs=_FIREFOX_OFFLINE | _FIREFOX_SAVES_PDFS,
            env={**os.environ, "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"},
        )
        _download_folders[browser] = Path(folder)
        yield browser


class User:
    """A user works on one spec's text through the editor, with no browser."""

    def __init__(self, text):
        self.text, self.editor = text, Editor(Path("puzzle.yaml"))

    @property
    def view(self):
        return self.editor.preview(self.text)["acrostic"]

    def column(self, name):
        return [row[name] for row in self.view["rows"]]

    def send(self, action):
        outcome = self.editor.act(self.text, Action.model_validate(action))
        self.text = outcome.text
        return outcome

    def on(self, row, name, value=""):
        return self.send(
            {"name": name, "value": value, "row": row, "word": self.column("word")[row]}
        )

    def press(self, name):
        return self.send({"name": name})

    def type_in(self, field, typed):
        """Set a box of the form, and return the reply."""
        reply = with_effect(self.editor, self.text, field, changed(self.text, field, typed))
        self.text = reply["text"]
        return reply

    @property
    def problems(self):
        return self.editor.preview(self.text)["problems"]

    def mend(self, label):
        """Press the button under a mistake whose label begins so, and agree if asked."""
        offers = [remedy for problem in self.problems for remedy in problem["remedies"]]
        [offer] = [offer for offer in offers if offer["label"].startswith(label)]
        for choice in self.send(offer["action"]).choices[:1]:
            self.send(choice["action"])

    def find(self, row, search=""):
        question = Action(name="words", value=search, row=row, word=self.column("word")[row])
        found = self.editor.ask(self.text, question)
        return found["fitting"] + found["wider"] + found["unchecked"]


class Desk:
    """A page, and a server in this process that can be restarted on its port."""

    def __init__(self, page, folder):
        self.page, self.folder, self.port, self.server = page, folder, 0, None

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
        self.server = None

    def open(self, name="", text=None):
        if text is not None:
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_text(text, encoding="utf-8")
        if not self.server:
            self._listen(self.folder)
        self.page.goto(f"{self.address}&file={name}")
        return self.page

    def start(self, spec):
        self.stop()
        self._listen(spec)
        self.page.goto(self.address)
        return self.page

    def _listen(self, spec):
        for _ in range(100):  # a passing connection may hold the port for a moment
            with suppress(CluepressError):
                self.server, self.address = listen(spec, self.port)
                break
            time.sleep(0.1)
        self.port = urlsplit(self.address).port
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.get_by_label(name, exact=True)


def downloaded(page, name="Download PDF"):
    """What pressing that button downloads."""
    if (folder := _download_folders.get(page.context.browser)) is None:
        with page.expect_download(timeout=60_000) as download:
            button(page, name).click()
        return download.value.path().read_bytes()
    # Firefox sends no event when a link is downloaded.
    before, deadline = set(folder.iterdir()), time.monotonic() + 60
    button(page, name).click()
    while time.monotonic() < deadline:
        new = list(set(folder.iterdir()) - before)
        if len(new) == 1 and new[0].suffix != ".part" and (data := new[0].read_bytes()):
            return data
        page.wait_for_timeout(100)
    raise TimeoutError("Nothing was downloaded.")


def downloaded_text(page):
    pdf = pypdfium2.PdfDocument(downloaded(page))
    return [sheet.get_textpage().get_text_range() for sheet in pdf]


def paste(page, label, text):
    field(page, label).focus()
    field(page, label).evaluate(
        """(box, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          const event = new Event("paste", { cancelable: true });
          box.dispatchEvent(Object.assign(event, { clipboardData }));
        }""",
        text,
    )


def type_at_end(page, text):
    field(page, "Spec text").press("ControlOrMeta+End")
    page.keyboard.type(text)


def replace_text(page, text):
    field(page, "Spec text").press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def settled(page):
    expect(page.locator("#editor")).to_have_attribute("aria-busy", "false")


def words(page):
    settled(page)
    return page.locator("#answers .word").evaluate_all("all => all.map(one => one.value)")


def save(page):
    page.keyboard.press("ControlOrMeta+s")
    expect(page.locator("#saved")).to_have_text("Saved")


def lost_to_a_kill(page, folder, place, seconds, kills_page=False):
    """Type without a pause, kill the server or else the page, and return the seconds lost.

    `place` is a box's label, `Spec text`, or `book` for a clue in a book.
    """
    spec, letters, times = folder / "killed.yaml", "zq", []
    book = "lock: true\npuzzles: [{quote: Haste makes waste.}]\n"
    spec.write_text(book if place == "book" else SMALL + "author: ", encoding="utf-8")
    with editing(spec) as (address, process):
        page.goto(address)
        settled(page)
        button(page, "Text" if place == "Spec text" else "Form").click()
        if place == "book":
            page.locator("#outline button").last.click()
        field(page, "Clue A" if place == "book" else place).press("ControlOrMeta+End")
        page.keyboard.type(letters)
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            letters += "abcdefgh"[len(times) % 8]
            page.keyboard.type(letters[-1], delay=80)
            times.append(time.monotonic())
        page.close() if kills_page else process.kill()
        time.sleep(0.5 * kills_page)
    cluepress.build(spec, folder / "killed.json", force=True)
    built = (folder / "killed.json").read_text("utf-8")
    lost = [at for n, at in enumerate(times, 3) if letters[:n] not in built]
    return times[-1] - lost[0] + 0.08 if lost else 0.0
