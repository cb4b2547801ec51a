"""One server for a folder's specs, which reads and writes only inside it."""

import re
import socket
from contextlib import suppress

import pytest

from cluepress.editor import server
from cluepress.editor.app import create_app
from cluepress.editor.spec_file import SpecFile
from cluepress.pipeline.make import pool
from editor_support import SMALL

GRID = "board: [TE, AS]\n"
OUTSIDE = r"(outside|link|\*)\.\w+ is outside the editor's folder"


@pytest.fixture
def home(tmp_path):
    for name, text in {
        "outside.yaml": "title: Private\n" + GRID,
        "outside.txt": "tea\n",
        "home/week10.yaml": GRID + "dictionary: words.txt\n",
        "home/week2/puzzle.yaml": SMALL.replace("A Small One", "<b>Bold</b>"),
        "home/words.txt": "tea\nsea\n",
        "home/look.yaml": "ink_saver: true\n",
        "home/package.json": '{"name": "other"}',
        "home/.hidden/puzzle.yaml": GRID,
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    with suppress(OSError):
        (tmp_path / "home/link.yaml").symlink_to(tmp_path / "outside.yaml")
        (tmp_path / "home/up").symlink_to(tmp_path)
    return tmp_path / "home"


def skip_if_it_lacks_its_link(case, home):
    if re.search(r"link|l\*k|up/", str(case)) and not (home / "up").is_symlink():
        pytest.skip("no links can be made: Windows needs Developer Mode, and Wine 8 has none")


@pytest.fixture
def client(home):
    return create_app(home, "secret", 80).test_client()


def test_the_start_screen_lists_only_specs_and_names_its_folder(client, home):
    page = client.get("/?token=secret").text
    listed = re.findall(r"<strong>(\S+\.\w+)</strong>", page)
    assert listed == ["week2/puzzle.yaml", "week10.yaml"]
    assert str(home) in page and "&lt;b&gt;Bold" in page


def test_every_route_has_all_three_guards(client):
    rules = [rule for rule in client.application.url_map.iter_rules() if rule.rule != "/"]
    assert any("/new/" in rule.rule for rule in rules)
    for rule in rules:
        path = re.sub("<[^>]*>", "book", rule.rule) + "?file=week10.yaml"
        method = "POST" if "POST" in rule.methods else "GET"
        for address, headers in [
            (path.replace("secret", "wrong"), {}),
            (path, {"Host": "other.test"}),
            (path, {"Origin": "http://other.test"}),
        ]:
            assert client.open(address, method=method, headers=headers).status_code == 403


def test_a_stale_address_gets_a_page_that_does_not_hold_the_token(client):
    refusal = client.get("/?token=old&file=week10.yaml")
    assert (refusal.status_code, refusal.mimetype) == (403, "text/html")
    assert "secret" not in refusal.text


def test_each_request_is_about_the_file_that_it_names(client, home):
    for name in ("week10.yaml", "week2/puzzle.yaml"):
        loaded = client.get(f"/secret/api/file?file={name}").json
        client.post(f"/secret/api/save?file={name}", json=loaded | {"text": f"# {name}"})
        assert (home / name).read_text(encoding="utf-8") == f"# {name}"
    assert client.get("/secret/api/file").status_code == 404


@pytest.mark.parametrize(
    "name",
    ["../outside.yaml", "{top}/outside.yaml", "link.yaml", "up/new.yaml", "a\0.yaml", "run.sh"],
)
def test_no_other_file_is_opened_or_saved(client, home, name):
    skip_if_it_lacks_its_link(name, home)
    query = {"file": name.format(top=home.parent)}
    assert client.get("/secret/api/file", query_string=query).status_code == 422
    saving = {"text": "changed", "version": None}
    assert client.post("/secret/api/save", query_string=query, json=saving).status_code == 422


@pytest.mark.parametrize(
    "text",
    [
        GRID + "dictionary: ../outside.txt",
        GRID + "layout: up/outside.yaml",
        "puzzles: [link.yaml]",
        "puzzles: ['l*k.yaml']",
        "puzzles: ['../*.yaml']",
    ],
)
def test_a_spec_cannot_read_outside_the_folder(client, home, text):
    skip_if_it_lacks_its_link(text, home)
    preview = client.post("/secret/api/preview?file=week10.yaml", json={"text": text}).json
    assert preview["pdf"] is None
    assert any(re.match(OUTSIDE, problem["message"]) for problem in preview["problems"])


def test_a_spec_reads_what_is_bundled_and_what_is_in_the_folder(client):
    text = "puzzles: [week10.yaml, week2, {kind: acrostic, topic: birds}]\nlayout: look.yaml"
    assert client.post("/secret/api/pdf?file=book.yaml", json={"text": text}).data[:4] == b"%PDF"


def test_nor_can_the_workers_that_make_a_download(client, monkeypatch):
    monkeypatch.setattr(pool, "_DRAFTS_A_PROCESS", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    text = "kind: wordgrid\ncount: 2\ndictionary: ../outside.txt"
    refusal = client.post("/secret/api/pdf?file=week10.yaml", json={"text": text})
    assert re.match(OUTSIDE, refusal.json["message"])


def test_a_spec_that_the_command_named_still_reads_any_file(home):
    client = create_app(SpecFile(home / "week10.yaml"), "secret", 80).test_client()
    text = GRID + "dictionary: ../outside.txt"
    assert client.post("/secret/api/preview", json={"text": text}).json["pdf"]
    assert "week2/puzzle.yaml" in client.get("/?token=secret&file=").text


@pytest.mark.parametrize(
    "title", ["", "week10", "link", "../new", "a/b", ".a", "a.lock", "nul", "Con.2"]
)
def test_a_new_spec_gets_a_plain_name_that_is_free_whatever_its_title(client, home, title):
    skip_if_it_lacks_its_link(title, home)
    outside, inside = sorted(home.parent.glob("*")), {*home.glob("*")}
    name = client.post("/secret/api/new/book", json={"title": title}).json["name"]
    assert re.fullmatch(r"[\w ]+\.yaml", name) and name.lower() not in ("nul.yaml", "con.yaml")
    assert sorted(home.parent.glob("*")) == outside and {*home.glob("*")} - inside == {home / name}


def test_it_comes_back_on_its_usual_port_unless_that_is_taken(home, monkeypatch):
    def port():
        started, _ = server.listen(home, None)
        with started:
            return started.socket.getsockname()[1]

    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = taken.getsockname()[1]
        monkeypatch.setattr(server, "_USUAL_PORTS", [usual])
        assert port() != usual
    assert port() == usual
