"""Hostile sizes and a failing machine get a message, quickly, and lose nothing."""

import os
import signal
import subprocess
import time
from contextlib import suppress
from functools import partial

import psutil
import pytest

from cluepress.base import limits, writing
from cluepress.source.yaml_walk import has_too_many_nodes
from support import COMMAND, HASTE, ON_WINDOWS, not_on_windows, run_capped

MEGABYTE = 1 << 20


def alias_bomb():
    return "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)
    )


OVERSIZE = {
    "20 MB": lambda: {"spec.yaml": HASTE + "#" * 21 * MEGABYTE},
    "limit of 20 MB": lambda: {
        "spec.yaml": "kind: acrostic\nfrom: q.csv",
        "q.csv": "x" * 21 * MEGABYTE,
    },
    "2,000,000 nodes": lambda: {"spec.yaml": alias_bomb()},
    "limit of 2,000,000": lambda: {"spec.yaml": f"a: &a {'x' * MEGABYTE}\nb: [{'*a,' * 5000}]"},
    "32 deep": lambda: {"spec.yaml": "quote: " + "[" * 100_000 + "]" * 100_000},
    "limit of 32": lambda: {
        "spec.yaml": "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(900))
    },
    "limit of 2,000.": lambda: {"spec.yaml": "quote: " + "word " * 501},
    "limit of 200.": lambda: {"spec.yaml": f"quote: {'a' * 201}\nanswers: [{'A,' * 201}]"},
    "limit of 8x8": lambda: {"spec.yaml": f"board: [{'ABCDEFGHI,' * 9}]"},
    "3x3 to 8x8": lambda: {"spec.yaml": "size: 9x9"},
    "50 MB": lambda: {
        "spec.yaml": "board: [AB]\ndictionary: big.txt",
        "big.txt": "word\n" * 11 * MEGABYTE,
    },
    "`count` is over the limit of 2,000": lambda: {"spec.yaml": "kind: wordgrid\ncount: 2001"},
    "2,000 puzzles": lambda: {
        "spec.yaml": "puzzles: [{kind: wordgrid, count: 2000}, {kind: wordgrid}]"
    },
    "limit of 2,000 puzzles": lambda: (
        {"spec.yaml": "puzzles: [b0.yaml]", "b25.yaml": "puzzles: [section: x]"}
        | {f"b{n}.yaml": f"puzzles: [b{n + 1}.yaml, b{n + 1}.yaml]" for n in range(25)}
    ),
    "include each other": lambda: {
        "spec.yaml": "puzzles: [other.yaml]",
        "other.yaml": "puzzles: [spec.yaml]",
    },
    "for designing boards": lambda: {
        "spec.yaml": "size: 4x4\ndictionary: big.txt",
        "big.txt": "word\n" * 2_000_001,
    },
    "20,000 words": lambda: {"spec.yaml": "hide: big.txt", "big.txt": "word\n" * 20_001},
    "1,500,000 steps": lambda: {
        "spec.yaml": f"board: [AAAAAAAB, {'AAAAAAAA,' * 6} CAAAAAAA]\ndictionary: a.txt",
        "a.txt": "".join(f"{'A' * n}BABA\n{'A' * n}CAB\n" for n in range(1, 60)),
    },
    "2,000,000 paths": lambda: {
        "spec.yaml": "size: 8x8\ndictionary: a.txt",
        "a.txt": "".join("A" * n + "\n" for n in range(3, 65)),
    },
}


@pytest.mark.parametrize("limit", OVERSIZE)
def test_a_limit_is_named(limit, folder):
    for name, text in OVERSIZE[limit]().items():
        (folder / name).write_text(text)
    result = run_capped("build", "spec.yaml", cwd=folder, seconds=20)
    assert result.returncode == 1
    assert limit in result.stderr
    assert len(result.stderr) < 2000
    assert not list(folder.glob("*.pdf"))


def test_a_board_of_one_letter_with_a_list_to_match_does_not_hang(folder):
    (folder / "a.txt").write_text("".join("a" * n + "\n" for n in range(1, 80)))
    result = run_capped("solve", *"a" * 64, "--dictionary", "a.txt", cwd=folder, seconds=20)
    assert result.stdout.split() == ["A" * length for length in range(4, 65)]


@not_on_windows("Windows has no endless file")
def test_an_endless_file(folder):
    assert "20 MB" in run_capped("build", "/dev/zero", cwd=folder).stderr


def test_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*COMMAND, "solve", "teas/rinl"], stdout=writer, stderr=subprocess.PIPE, text=True
    )
    os.close(writer)
    assert result.returncode == 1
    cause = "Invalid argument" if ON_WINDOWS else "Broken pipe"
    assert result.stderr.startswith(f"error: Cannot write to standard output: {cause}.")
    assert "Exception" not in result.stderr


NO_PLACE = "//./no-such-drive/out.pdf" if ON_WINDOWS else "/proc/out.pdf"


@pytest.mark.parametrize("output", [NO_PLACE, "spec.yaml/out.pdf", "x" * 300 + ".pdf"])
def test_an_unwritable_place(output, cli, folder):
    (folder / "spec.yaml").write_text(HASTE)
    result = cli("build", "spec.yaml", "-o", output)
    assert (result.exit_code, "Cannot write" in result.stderr) == (1, True)


def test_a_damaged_pdf(cli, folder):
    (folder / "bad.pdf").write_bytes(b"%PDF-1.4\nnot really")
    result = cli("preflight", "bad.pdf", "--printer", "kdp")
    assert (result.exit_code, "error" in result.stderr) == (1, True)


def test_a_full_disk_leaves_both_earlier_files_whole(cli, folder, monkeypatch):
    (folder / "spec.yaml").write_text(HASTE)
    for name in ("spec.pdf", "spec-key.pdf"):
        (folder / name).write_text("earlier")
    synced = []

    def room_for_one(descriptor):
        if synced:
            raise OSError(28, "No space left on device")
        synced.append(descriptor)

    monkeypatch.setattr(writing.os, "fsync", room_for_one)
    assert "No space left" in cli("build", "spec.yaml", "--key", "separate").stderr
    assert {p.name: p.read_text() for p in folder.iterdir()} == {
        "spec.yaml": HASTE,
        "spec.pdf": "earlier",
        "spec-key.pdf": "earlier",
    }


# Windows sends Ctrl+C to all that share a console, so a third process joins the command's.
PRESS_CTRL_C = """
import ctypes, sys
system = ctypes.windll.kernel32
system.FreeConsole()
assert system.AttachConsole(int(sys.argv[1]))
system.SetConsoleCtrlHandler(None, True)
assert system.GenerateConsoleCtrlEvent(0, 0)
"""


def in_its_own_terminal():
    if ON_WINDOWS:
        return {"creationflags": subprocess.CREATE_NO_WINDOW}
    # A shell's background job ignores Ctrl-C, and so would its children.
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return {"start_new_session": True, "preexec_fn": hear}


def press_ctrl_c(process):
    if ON_WINDOWS:
        helper = [COMMAND[0], "-c", PRESS_CTRL_C, str(process.pid)]
        subprocess.run(helper, capture_output=True, check=True)
    else:
        os.killpg(process.pid, signal.SIGINT)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.timeout(120)
@pytest.mark.parametrize(
    ("blow", "status", "message"),
    [("ctrl-c", 130, "Stopped"), ("worker", 1, "worker process was killed"), ("parent", None, "")],
)
def test_an_interrupted_run_leaves_the_earlier_output_and_no_process(blow, status, message, folder):
    (folder / "spec.yaml").write_text("kind: wordgrid\nsize: 8x8\ncount: 2000")
    (folder / "spec.pdf").write_text("earlier")
    command = [*COMMAND, "build", "spec.yaml", "--jobs", "2"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, **in_its_own_terminal()
    ) as process:
        workers = []
        while len(workers) < 2:
            assert process.poll() is None
            time.sleep(0.05)
            family = psutil.Process(process.pid).children(recursive=True)
            with suppress(psutil.Error):  # one that is just starting
                workers = [one for one in family if "spawn_main" in "".join(one.cmdline())]
        if blow == "ctrl-c":
            press_ctrl_c(process)
        else:
            (workers[0] if blow == "worker" else workers[0].parent()).kill()
        stderr = process.stderr.read()
    if blow != "parent":
        assert process.returncode == status
        assert message in stderr and "Traceback" not in stderr
    while any(map(is_alive, family)):
        time.sleep(0.05)
    assert sorted(path.name for path in folder.iterdir()) == ["spec.pdf", "spec.yaml"]
    assert (folder / "spec.pdf").read_text() == "earlier"


@pytest.mark.parametrize("count", [1, 3])
def test_ctrl_c_while_starting_or_again_and_again_gives_no_traceback(count, folder):
    # The signals come as `click` is imported, and as each message is written after that.
    program = f"""
import os, signal, sys
from cluepress.__main__ import run
signal.signal(signal.SIGINT, signal.default_int_handler)
class Impatient:
    def find_spec(self, name, *_):
        if name == "click":
            signal.raise_signal(signal.SIGINT)
    def write(self, text):
        for _ in range({count - 1}):
            signal.raise_signal(signal.SIGINT)
        os.write(2, text.encode())
    def flush(self): pass
sys.stderr = Impatient()
sys.meta_path.insert(0, sys.stderr)
run()
"""
    result = subprocess.run([COMMAND[0], "-c", program], capture_output=True, text=True)
    assert (result.returncode, result.stderr.strip()) == (130, "Stopped.")


@pytest.mark.parametrize("start", ["size: 4x4", "puzzles: [size: 4x4]"])
def test_paper_that_is_too_small_is_refused_on_its_line(start, cli, folder):
    (folder / "spec.yaml").write_text(f"{start}\npaper: 3x3in")
    assert cli("check", "spec.yaml").stderr.startswith("spec.yaml:2:1: error: On 3x3in paper")


@pytest.mark.parametrize(
    ("item", "nodes"), [("- a\n", 1), ("- a: b\n", 3), ("-\n  - [a]\n", 3), ("- a:\n    b: c\n", 5)]
)
def test_the_quick_count_of_nodes_refuses_only_what_is_over(item, nodes, monkeypatch):
    monkeypatch.setattr(limits, "NODES", 300)
    assert not has_too_many_nodes(item * (299 // nodes))
    assert has_too_many_nodes(item * (300 // nodes + 1))
