"""`tablejudge site`: what goes into the folder, what stays out, and what it refuses."""

import gzip
import json
import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from click.testing import CliRunner

from kg.library import Library
from tablejudge.cli import main
from web.static_site import folders, runtime
from web.static_site.app import create_app
from web.static_site.contents import gathered

KITES = "\n\n".join(
    f"{number}. Kite rule {number}\n\nA zebrawood kite climbs {number} spaces when the wind is behind it."
    for number in range(1, 9)
)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    Library(home).add("kites.txt", as_="kites", data=KITES.encode())
    return home


def site(home, *arguments, **environment):
    return CliRunner().invoke(
        main, ["site", *map(str, arguments)], env={"TABLEJUDGE_HOME": str(home), **environment}
    )


@pytest.fixture(scope="module")
def folder(home, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "new folder"
    result = site(home, folder, "--ruleset", "SC")
    assert result.exit_code == 0, result.output
    assert "Warning" not in result.output
    return folder


def unpacked(folder):
    [pack] = folder.glob("static/*/python.bin")
    listing, _, data = gzip.decompress(pack.read_bytes()).partition(b"\n")
    return dict(json.loads(listing)), data


def test_one_game_is_within_ten_megabytes_and_holds_no_dead_weight(folder):
    fetched = [file for file in (folder / "static").rglob("*") if file.is_file()]
    assert sum(len(gzip.compress(file.read_bytes(), 1)) for file in fetched) <= 10_000_000
    sizes, _ = unpacked(folder)
    assert {"code/source_rules/sc/ruleset.toml", "library/cache/sc.summary.index"} <= set(sizes)
    assert [path for path in sizes if re.search(r"/hf\d/|bigram|french|\.(so|pyc)$|kites", path)] == []
    [licenses] = folder.glob("static/*/licenses.txt")
    assert "Pallets" in licenses.read_text("utf-8")


def test_every_link_of_a_reading_page_is_relative_and_has_a_file(folder):
    for path in ("", "sc/", "sc/3.5.1/", "sc/glossary/", "sc/check/", "search/"):
        html = (folder / path / "index.html").read_text("utf-8")
        links = set(re.findall(r'(?:href|src|action)="([^"#][^"]*)"', html))
        targets = {unquote(urlsplit(urljoin(f"/under/{path}", link)).path) for link in links}
        assert [target for target in targets if not target.startswith("/under/")] == []
        lacking = [target for target in targets if not (folder / target.removeprefix("/under/")).exists()]
        assert [target for target in lacking if "/glossary/" not in target] == []
    assert "Unofficial summary" in (folder / "sc/3.5.1/index.html").read_text("utf-8")


def test_own_books_go_in_only_when_asked_for_and_with_a_warning(home, tmp_path):
    refused = site(home, tmp_path, "--ruleset", "kites")
    assert (refused.exit_code, "--own-books" in refused.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []
    built = site(home, tmp_path, "--ruleset", "kites", "--own-books")
    assert "not yours to publish" in built.stderr
    assert "zebrawood" in (tmp_path / "kites/index.html").read_text("utf-8")
    assert [size for path, size in unpacked(tmp_path)[0].items() if "/originals/" in path] == [0]


def test_an_official_text_stays_out_by_default(shared, tmp_path):
    ours = Library(tmp_path / "home")
    ours.add(shared / "rulebooks" / "sc.txt")
    held = gathered(ours, ["sc"], False, tmp_path / "held")
    assert [ruleset["text"] for ruleset in held.rulesets()["rulesets"]] == ["summary"]
    assert [file.name for file in held.home.rglob("*.*")] == ["sc.summary.index"]


def test_a_new_site_replaces_the_earlier_one_and_nothing_else(tmp_path):
    (tmp_path / "CNAME").write_text("ours")
    folders.check(tmp_path)
    folders.write(tmp_path, {"index.html": b"1", "hf3/index.html": b"1"})
    (tmp_path / "notes.txt").write_text("ours")
    folders.check(tmp_path)
    folders.write(tmp_path, {"index.html": b"2", "sc/index.html": b"2"})
    names = {file.name for file in tmp_path.iterdir()}
    assert names == {"CNAME", "notes.txt", "index.html", "sc", folders.MARKER}
    assert (tmp_path / "index.html").read_text() == "2"


def test_a_folder_of_other_files_and_an_unknown_game_are_refused(home, tmp_path):
    (tmp_path / "index.html").write_text("ours")
    for arguments, cause in (
        ([tmp_path], "holds other files"),
        ([tmp_path / "index.html"], "is a file"),
        ([tmp_path / "new", "--ruleset", "hf9"], "no ruleset 'hf9'"),
    ):
        result = site(home, *arguments)
        assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["ours"]


def test_the_runtime_comes_from_a_named_folder_only_if_its_hashes_hold(home, tmp_path):
    files = runtime.runtime()
    (named := tmp_path / "pyodide").mkdir()
    arguments = (tmp_path / "site", "--ruleset", "sc", "--runtime", named)
    assert "it lacks pyodide.mjs" in site(home, *arguments).stderr
    for name, data in files.items():
        (named / name).write_bytes(data)
    assert runtime.runtime(named) == files
    (named / "pyodide.asm.wasm").write_bytes(files["pyodide.asm.wasm"][:-1])
    result = site(home, *arguments)
    assert (result.exit_code, "pyodide.asm.wasm" in result.stderr, "hash" in result.stderr) == (2, True, True)
    assert not (tmp_path / "site").exists()


def test_with_no_npm_and_no_folder_it_names_both_ways(home, tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
    result = site(home, tmp_path / "site", "--ruleset", "sc", PATH=str(tmp_path))
    assert result.exit_code == 2
    assert "Install Node.js" in result.stderr and "--runtime" in result.stderr


@pytest.mark.parametrize(
    "path",
    ["/query", "/sparql", "/upload", "/api/v1/rulesets", "/sc/export?file=pdf-letter", "/sc/1.1?format=ttl"],
)
def test_what_needs_a_server_says_so(library, path):
    response = create_app(library, "static/1").test_client().get(path)
    assert (response.status_code, "cannot run in a browser" in response.text) == (501, True)


def test_what_needs_a_server_is_in_no_menu(library):
    client = create_app(library, "static/1").test_client()
    pages = client.get("/sc/export").text + client.get("/sc/3.5.1").text
    assert re.findall(r'(?:href|value)="[^"]*(?:/query|/api|/upload|\bpdf|\bttl|jsonld)', pages) == []
    assert 'value="html"' in pages
