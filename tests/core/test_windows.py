"""What only Windows does: locked files, device names, code pages and drives."""

import os
import stat
import subprocess
import threading
from pathlib import PureWindowsPath

import pytest

from cluepress.core import paths
from cluepress.core.paths import windows_objection
from cluepress.core.writing import write_files
from support import COMMAND, HASTE, ON_WINDOWS, contents, run_capped

on_windows = pytest.mark.skipif(not ON_WINDOWS, reason="only Windows behaves so")


@pytest.fixture
def earlier(folder, cli):
    (folder / "spec.yaml").write_text(f"{HASTE}title: Earlier\n")
    assert cli("build", "spec.yaml", "--key", "separate").exit_code == 0
    (folder / "spec.yaml").write_text(HASTE)
    return contents(folder)


@on_windows
@pytest.mark.parametrize("name", ["spec.pdf", "spec-key.pdf"])
@pytest.mark.parametrize("sharing", [0, 1], ids=["as Excel does", "as a viewer does"])
def test_an_output_that_is_held_open_is_named_and_nothing_changes(
    name, sharing, earlier, cli, folder
):
    import _winapi as system

    held = system.CreateFile(name, system.GENERIC_READ, sharing, 0, system.OPEN_EXISTING, 0, 0)
    try:
        result = cli("build", "spec.yaml", "--key", "separate")
    finally:
        system.CloseHandle(held)
    assert result.exit_code == 1 and result.stderr.startswith(f"{name}: error: Cannot write")
    assert "Close it" in result.stderr and contents(folder) == earlier
    assert cli("build", "spec.yaml", "--key", "separate").exit_code == 0


def test_a_file_that_is_read_for_a_moment_is_still_replaced(earlier, folder):
    scanner = threading.Timer(0.1, (folder / "spec.pdf").open("rb").close)
    scanner.start()
    write_files({folder / "spec.pdf": b"new"})
    scanner.join()
    assert contents(folder) == earlier | {"spec.pdf": b"new"}


@on_windows
def test_a_read_only_output_leaves_no_temporary_file(earlier, cli, folder):
    (folder / "spec-key.pdf").chmod(stat.S_IREAD)
    with (folder / "spec-key.pdf").open("rb"):
        assert "spec-key.pdf: error" in cli("build", "spec.yaml", "--key", "separate").stderr
    assert contents(folder) == earlier


def test_the_names_that_windows_refuses():
    refused = ["CON", "nul.pdf", "Aux.key.pdf", "com1 .pdf", "LPT².txt", "a:b.pdf", "why?.pdf"]
    allowed = ["cone.pdf", "icon.pdf", "com10.pdf", "a.con", "Zoë's (2).pdf", ".."]
    assert [name for name in refused + allowed if windows_objection(name)] == refused


@on_windows
@pytest.mark.parametrize("output", ["con.pdf", "nul.pdf", "aux/a.pdf", "Week 1: birds.pdf"])
def test_an_output_that_windows_cannot_name_is_refused(output, earlier, cli, folder):
    result = cli("build", "spec.yaml", "-o", output)
    assert result.exit_code == 1 and "Cannot write this file: Windows" in result.stderr
    assert contents(folder) == earlier


def test_output_may_be_thrown_away(earlier, cli, folder):
    assert cli("build", "spec.yaml", "--format", "pdf", "-o", os.devnull).exit_code == 0
    assert contents(folder) == earlier


def test_redirected_output_is_utf8_and_results_keep_their_line_ends(folder):
    (folder / "λέξη.yaml").write_text(f"{HASTE}title: Żółw\n", "utf-8")
    command = [*COMMAND, "build", "λέξη.yaml", "-o", "-"]
    shown = subprocess.check_output(command)
    assert "Żółw".encode() in shown and b"\r" not in shown
    assert "Wrote λέξη.pdf" in run_capped("build", "λέξη.yaml", cwd=folder).stderr
    assert "“Author, Title”" in run_capped("compose", "--help", cwd=folder).stdout


def test_a_quotation_is_not_taken_for_a_pattern_or_a_variable(folder):
    quote = "The early bird catches $$ and the $PATH, but the second mouse gets the cheese."
    assert "$$ and the $PATH" in run_capped("compose", quote, cwd=folder).stdout


@on_windows
def test_patterns_are_expanded_as_a_shell_would(earlier, folder):
    assert "No errors in 1 puzzle" in run_capped("check", "*.yaml", cwd=folder).stderr


def test_a_path_on_another_computer_is_outside_without_being_looked_at(monkeypatch):
    looked_at = []
    monkeypatch.setattr(paths, "real", lambda path: looked_at.append(path) or path)
    folder = PureWindowsPath("//school/staff/Year 5")
    assert not paths.is_inside(PureWindowsPath("//elsewhere/share/words.txt"), folder)
    assert looked_at == []
    assert paths.is_inside(PureWindowsPath("//School/staff/Year 5/words.txt"), folder)
