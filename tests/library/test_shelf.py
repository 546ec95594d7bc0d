import os
import pickle
import subprocess
import sys

import pytest

from kg.errors import BadInput, NotFound
from kg.library import Library, cache, shelf_of
from kg.library.games import Game
from tests.library.books import KITES, MOLES, OFFICIAL_FERRY, add, ids, install


def test_a_warm_cache_spares_the_parse(home, monkeypatch):
    monkeypatch.setattr(Game, "summary", lambda game: pytest.fail("parsed again"))
    assert Library(home).clause("hf3:h5.4")["ref"] == "hf3:H5.4"


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"at most 6", b"at most 9")],
    ids=["empty", "cut", "altered"],
)
def test_a_damaged_cache_is_rebuilt(ferry, home, damage):
    clause, file = Library(home).clause("ferry:A1"), home / "cache" / "ferry.summary.index"
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)
    assert Library(home).clause("ferry:A1") == clause
    assert file.read_bytes() != damaged


def test_a_cache_can_name_no_code(tmp_path):
    class Mischief:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    payload, file = pickle.dumps(Mischief()), tmp_path / "entry"
    file.write_bytes(cache._digest([b"key", payload]) + payload)
    assert cache._read(file, b"key") is None
    assert not (tmp_path / "made").exists()


def test_new_summaries_make_the_cache_stale(ferry, home):
    add(Library(home), OFFICIAL_FERRY)
    chapter = ferry / "clauses" / "a.md"
    chapter.write_text(chapter.read_text().replace("at most 6", "at most 8"))
    assert "at most 8" in Library(home).clause("ferry:A1")["summary"]


def test_new_code_makes_the_cache_stale(home, monkeypatch):
    file = home / "cache" / "sc.summary.index"
    before = file.read_bytes()
    monkeypatch.setattr(cache, "_code", lambda: b"another release")
    Library(home).clauses("sc")
    assert file.read_bytes() != before


def test_a_home_that_cannot_be_written_still_reads(tmp_path):
    (tmp_path / "cache").write_text("a file where the folder would go")
    (tmp_path / "library.lock").mkdir()
    library = Library(tmp_path)
    assert library.clause("sc:3.5.1")["id"] == "3.5.1"
    with pytest.raises(BadInput, match="cannot be written"):
        add(library, KITES, as_="kites")


@pytest.mark.parametrize("settled", [True, False])
def test_a_running_library_follows_another_and_keeps_what_is_unchanged(home, settled):
    server, other = Library(home), Library(home)
    add(other, MOLES, "moles.txt")

    def settle():
        if settled:
            os.utime(home / "books", (1, 1))
        server.rulesets()

    settle()
    kept = shelf_of(server).index("moles")
    add(other, KITES)
    assert "three kites" in server.clause("kites:1.1")["text"]
    settle()
    add(other, KITES.replace("three", "seven"))
    assert "seven kites" in server.clause("kites:1.1")["text"]
    settle()
    manifest = home / "books" / "kites" / "ruleset.toml"
    manifest.write_text(manifest.read_text().replace('"Kites"', '"My kites"'))
    assert server.rulesets()["rulesets"][-2]["title"] == "My kites"
    other.remove("kites")
    with pytest.raises(NotFound):
        server.clause("kites:1.1")
    assert shelf_of(server).index("moles") is kept


@pytest.mark.parametrize(
    ("file", "text"),
    [("ruleset.toml", "[[["), ("clauses/a.md", "## A1 Twice\n\n- *Module:* ((("), ("actions.py", "1 / 0")],
)
def test_a_broken_outside_game_spares_the_rest(ferry, home, file, text):
    (ferry / file).write_text(text)
    install(ferry.parent, "ghost", "no_such_package.anywhere")
    library = Library(home)
    with pytest.raises(BadInput):
        library.actions("ferry")
    assert "ghost" in [problem["id"] for problem in library.rulesets()["problems"]]
    assert {"hf3", "sc"} <= {index.id for index in shelf_of(library).indexes()}
    assert add(library, KITES)["id"] in ids(library)


def test_a_lost_original_sends_a_shipped_game_back_to_its_summaries(ferry, home):
    add(Library(home), OFFICIAL_FERRY)
    next(home.glob("books/ferry/originals/*/*")).unlink()
    library = Library(home)
    assert library.clause("ferry:A1")["source"] == "summary"
    assert "original file is gone" in library.rulesets()["problems"][0]["detail"]


def test_showing_a_clause_imports_nothing_heavy(home):
    script = (
        "import sys; from tablejudge.cli import main; "
        "main(['show', 'hf3:H5'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"TABLEJUDGE_HOME": str(home)}
    )
    heavy = {
        "flask",
        "rdflib",
        "pydantic",
        "numpy",
        "rich",
        "pyoxigraph",
        "kg.parse",
        "kg.judge",
        "source_rules.hf3",
    }
    assert heavy.isdisjoint(loaded.decode().split())
