import json
import os
import signal
import subprocess

import jsonschema
import pytest
import yaml
from PIL import Image

import cluepress
from support import COMMAND, HASTE, ROOT, SAMPLES, THOREAU, page_texts


@pytest.fixture
def haste(folder):
    (folder / "haste.yaml").write_text(HASTE)
    return "haste.yaml"


def listing(folder):
    return sorted(
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
    )


@pytest.mark.parametrize("kind", ["acrostic", "wordgrid", "book"])
def test_a_starter_builds_as_it_stands_and_is_never_overwritten(kind, cli, folder):
    assert cli("new", kind).exit_code == 0
    file = folder / f"{kind}.yaml"
    text = file.read_text("utf-8")
    result = cli("build", file.name)
    assert (result.exit_code, result.stdout) == (0, "")
    assert "warning" not in result.stderr
    assert len(page_texts((folder / f"{kind}.pdf").read_bytes())) >= 2
    assert yaml.safe_load(text)["seed"] > 0
    linked = json.loads((folder / text.split("$schema=")[1].split()[0]).read_text("utf-8"))
    assert linked == json.loads(cli("schema").stdout)
    assert cli("new", kind).exit_code == 1
    assert file.read_text("utf-8") == text


def test_samples_starters_layouts_and_frozen_specs_fit_the_schema(cli):
    schema = json.loads(cli("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    folders = [
        SAMPLES,
        ROOT / "layouts",
        ROOT / "generator/cluepress/data/starters",
        ROOT / "tests/format-1",
    ]
    paths = [path for folder in folders for path in folder.rglob("*.yaml")]
    paths = [path for path in paths if path.parts[-2:] != ("starters", "layout.yaml")]
    validator.validate(yaml.safe_load(cli("new", "layout", "-").stdout))
    assert len(paths) > 20
    for path in paths:
        validator.validate(yaml.safe_load(path.read_text("utf-8")))
    validator.validate(json.loads(cli("build", SAMPLES, "-o", "-", "--format", "json").stdout))
    for wrong in (
        {"kind": "acrostic"},
        {"kind": "wordgrid", "quote": "x"},
        {"kind": "wordgrid", "difficulty": "x"},
    ):
        assert not validator.is_valid(wrong)
    models = schema["$defs"].values()
    assert all("description" in key for model in models for key in model["properties"].values())


@pytest.mark.parametrize(
    ("mode", "files"),
    [
        ("after", {"haste.pdf": [False, True]}),
        ("none", {"haste.pdf": [False]}),
        ("only", {"haste.pdf": [True]}),
        ("separate", {"haste.pdf": [False], "haste-key.pdf": [True]}),
    ],
)
def test_key_modes(mode, files, cli, folder, haste):
    assert cli("build", haste, "--key", mode).exit_code == 0
    found = {
        p.name: ["WHEAT" in t for t in page_texts(p.read_bytes())] for p in folder.glob("*.pdf")
    }
    assert found == files


def test_where_output_goes(cli, folder, haste):
    (folder / "grid.yaml").write_text("title: Second\nboard: [TE, AS]")
    cli("build", haste, "grid.yaml", "-o", "out/", "--format", "txt")
    cli("build", haste, "grid.yaml", "-o", "both.pdf")
    assert listing(folder) == [
        "both.pdf",
        "grid.yaml",
        "haste.yaml",
        "out/grid.txt",
        "out/haste.txt",
    ]
    first, second, keys = page_texts((folder / "both.pdf").read_bytes())
    assert "Acrostic" in first and "Second" in second and keys.index("WHEAT") < keys.index("SEAT")
    without_checksum = (folder / "out/haste.txt").read_text().rstrip() + "\n"
    assert cli("build", haste, "-o", "-").stdout == without_checksum
    assert cli("build", "-", "-o", "-", "--format", "pdf", stdin=HASTE).stdout_bytes.startswith(
        b"%PDF"
    )


def test_png_pages(cli, folder, haste):
    cli("build", haste, "-o", "page.png", "--dpi", 50)
    cli("build", haste, "-o", "one.png", "--key", "none")
    sizes = {path.name: Image.open(path).size for path in folder.glob("*.png")}
    assert sizes == {"page-1.png": (425, 550), "page-2.png": (425, 550), "one.png": (1275, 1650)}


def test_a_folder_builds_in_natural_order_without_its_layouts_and_lists(cli, folder):
    (folder / "term").mkdir()
    for week in (10, 2):
        (folder / f"term/week{week}.yaml").write_text(
            f"title: Week {week}\nboard: [TE, AS]\ndictionary: words.txt\nlayout: mine.yaml"
        )
    (folder / "term/words.txt").write_text("tea\n")
    (folder / "term/mine.yaml").write_text("lowercase: true")
    result = cli("build", "term", "-o", "-")
    assert result.exit_code == 0
    assert result.stdout.index("Week 2") < result.stdout.index("Week 10")
    assert "same board" in result.stderr


def test_two_specs_of_one_name_do_not_overwrite_each_other(cli, folder, haste):
    (folder / "haste.json").write_text('{"board": ["TE", "AS"]}')
    assert "would both be written" in cli("build", haste, "haste.json").stderr
    assert not (folder / "haste.pdf").exists()


def test_an_input_is_overwritten_only_by_force(cli, folder, haste):
    assert cli("build", haste, "-o", f"./{haste}").exit_code == 1
    assert (folder / haste).read_text() == HASTE
    assert cli("build", haste, "-o", haste, "--force").exit_code == 0
    assert "cells:" in (folder / haste).read_text()


def test_one_bad_spec_stops_a_batch_unless_told_to_keep_going(cli, folder, haste):
    (folder / "bad.yaml").write_text(HASTE + "titel: x")
    assert cli("build", haste, "bad.yaml", "gone.yaml").exit_code == 1
    assert not list(folder.glob("*.pdf"))
    result = cli("build", haste, "bad.yaml", "gone.yaml", "--keep-going")
    assert result.exit_code == 1
    assert [path.name for path in folder.glob("*.pdf")] == ["haste.pdf"]
    assert "Left out 2 items: gone.yaml, bad.yaml line 1." in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["-o", "x.docx"],
        ["--paper", "a44"],
        ["--layout", "newspapr"],
        ["--key", "x"],
        ["--seed", "x"],
        ["--jobs", "0"],
        ["-o", "-", "--key", "separate"],
        ["-", "--watch"],
    ],
)
def test_a_wrong_call_exits_2(arguments, cli, haste):
    assert cli("build", haste, *arguments).exit_code == 2


def test_check_reports_as_json_and_writes_nothing(cli, folder, haste):
    (folder / "bad.yaml").write_text(HASTE + "titel: x")
    assert (cli("check", haste).exit_code, cli("check", haste, "--json").stdout) == (0, "[]\n")
    result = cli("check", haste, "bad.yaml", "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout) == [
        {
            "severity": "error",
            "file": "bad.yaml",
            "line": 7,
            "column": 1,
            "excerpt": "titel: x",
            "message": "`titel` is not a key that is known here.",
            "hint": "Did you mean `title`?",
        }
    ]
    assert listing(folder) == ["bad.yaml", "haste.yaml"]


def test_quiet_shows_only_errors(cli):
    assert (
        cli("build", "-", "--quiet", stdin=HASTE.replace(": Poke gentle fun at", "")).stderr == ""
    )
    assert "error" in cli("build", "-", "--quiet", stdin="kind: x").stderr


def test_a_random_seed_is_reported_and_repeats(cli):
    first = cli("build", "-", "-o", "-", "--seed", "random", stdin="kind: wordgrid")
    seed = first.stderr.split()[1]
    assert (
        cli("build", "-", "-o", "-", stdin=f"kind: wordgrid\nseed: {seed}").stdout == first.stdout
    )


def test_compose_prints_a_frozen_spec_that_builds_the_same(cli, folder):
    arguments = [
        "compose",
        THOREAU,
        "--source",
        "Henry David Thoreau, Walden",
        "--include",
        "hammer",
    ]
    (folder / "frozen.yaml").write_text(cli(*arguments).stdout, "utf-8")
    cli("build", "frozen.yaml")
    cli(*arguments, "-o", "direct.pdf")
    assert (folder / "frozen.pdf").read_bytes() == (folder / "direct.pdf").read_bytes()
    assert "A. HAMMER" in page_texts((folder / "direct.pdf").read_bytes())[1]


def test_the_same_bytes_in_every_process(folder):
    def run(hash_seed):
        command = [*COMMAND, "build", SAMPLES, "-o", "-", "--format", "pdf"]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed})

    assert run("1") == run("2")


def test_shell_completion(cli):
    words = {
        "COMP_WORDS": "cluepress build --ke",
        "COMP_CWORD": "2",
        "_MAIN_COMPLETE": "bash_complete",
    }
    assert "--keep-going" in cli(**words).stdout


@pytest.mark.timeout(120)
def test_watch_lives_through_errors_and_saves_by_renaming(folder):
    spec, layout, output = folder / "haste.yaml", folder / "mine.yaml", folder / "out.txt"
    spec.write_text(HASTE + "layout: mine.yaml\n")
    layout.write_text("lowercase: false")
    with subprocess.Popen(
        [*COMMAND, "build", spec, "-o", output, "--watch"], stderr=subprocess.PIPE, text=True
    ) as process:

        def next_build():
            return "".join(
                iter(
                    lambda: process.stderr.readline().replace(
                        "Watching for changes. Ctrl-C stops.\n", ""
                    ),
                    "",
                )
            )

        try:
            assert "Wrote" in next_build()
            spec.write_text("kind: nonsense")
            assert "error" in next_build()
            assert "WHEAT" in output.read_text()
            spec.unlink()
            assert "no file" in next_build()
            (folder / "draft").write_text(HASTE + "layout: mine.yaml\ntitle: Again\n")
            (folder / "draft").replace(spec)
            assert "Wrote" in next_build()
            assert "Again" in output.read_text()
            layout.write_text("lowercase: true")
            assert "Wrote" in next_build()
            assert "wheat" in output.read_text()
        finally:
            process.send_signal(signal.SIGTERM)
        assert "Traceback" not in process.stderr.read()


def test_the_python_api(folder):
    spec = cluepress.compose(THOREAU, "Henry David Thoreau, Walden", difficulty="easy")
    result = cluepress.build(
        [spec, SAMPLES / "wordgrid.yaml"], "two.pdf", key="separate", paper="A4"
    )
    assert [path.name for path in result.files] == ["two.pdf", "two-key.pdf"]
    assert cluepress.check(spec) == result.diagnostics == ()
    assert cluepress.check({"kind": "acrostic"})[0].severity == "error"
    with pytest.raises(cluepress.CluepressError) as raised:
        cluepress.build({"kind": "acrostic"}, "bad.pdf")
    assert "`quote` is missing" in raised.value.diagnostics[0].message
    with pytest.raises(ValueError, match="format"):
        cluepress.build(spec, "two.docx")
    assert all(getattr(cluepress, name).__doc__ for name in cluepress.__all__)


def test_a_comment_or_a_like_name_drops_no_spec_from_a_folder(cli, folder):
    (folder / "looks").mkdir()
    (folder / "looks/one.yaml").write_text("lowercase: true")
    (folder / "one.yaml").write_text("title: One\nboard: [TE, AS]\nlayout: looks/one.yaml")
    (folder / "two.yaml").write_text("# layout: one.yaml\ntitle: Two\nboard: [TE, AX]")
    cli("new", "layout")
    assert cli("build", ".", "--layout", "layout.yaml").exit_code == 0
    assert sorted(path.name for path in folder.glob("*.pdf")) == ["one.pdf", "two.pdf"]
