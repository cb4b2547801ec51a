"""Starting the editor and a browser, for its tests and its benchmark."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
CLUEPRESS = [sys.executable, "-m", "cluepress"]
_OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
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
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.get_by_label(name, exact=True)


def type_at_end(page, text):
    field(page, "Spec text").press("ControlOrMeta+End")
    page.keyboard.type(text)


def settled(page):
    expect(page.locator("#editor")).to_have_attribute("aria-busy", "false")


def words(page):
    settled(page)
    return page.locator("#answers .word").evaluate_all("all => all.map(one => one.value)")


def save(page):
    page.keyboard.press("ControlOrMeta+s")
    expect(page.locator("#saved")).to_have_text("Saved")
