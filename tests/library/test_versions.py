"""Nothing that a user added is lost or mislabelled."""

import errno
import os
import stat

import pytest
from click.testing import CliRunner

from kg.errors import BadInput, NotFound
from kg.library import Library
from tablejudge.cli import books, main
from tests.library.books import KITES, MOLES, OFFICIAL_FERRY, add

EXCERPT = KITES.partition("2. Flying")[0]
GONE = ["2", "2.1", "2.2", "2.3", "3", "3.1"]


@pytest.fixture
def run(fresh, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEJUDGE_HOME", str(fresh.home))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kites.txt").write_text(EXCERPT)
    return lambda *arguments, **options: CliRunner().invoke(main, arguments, **options)


def size(library):
    return len(library.clauses("kites")["clauses"])


def test_an_excerpt_says_what_would_go_and_can_be_declined(fresh):
    add(fresh, KITES)
    report = add(fresh, EXCERPT, confirm=lambda report: not report["lost"])
    assert (report["saved"], report["lost"], report["clauses_before"]) == (False, GONE, 9)
    assert size(fresh) == 9
    assert len(fresh.versions("kites")["versions"]) == 1


def test_a_clause_that_keeps_only_its_title_counts_as_lost(fresh):
    add(fresh, KITES + "A tie goes to the longer string. " * 10)
    assert add(fresh, KITES.replace("The highest kite at dusk wins the round.", ""))["lost"] == ["3.1"]


def test_a_script_is_not_asked_and_loses_nothing(fresh, run):
    add(fresh, KITES)
    added = run("add", "kites.txt")
    assert added.exit_code == 0
    assert added.stdout.startswith("kites.txt lacks 6 of the 9 clauses")
    assert size(fresh) == 3
    assert ["(in use)" in line for line in run("versions", "kites").stdout.splitlines()] == [True, False]
    assert "Restored kites" in run("restore", "kites").stdout
    assert size(fresh) == 9


@pytest.mark.parametrize(
    ("flags", "answer", "status", "left"), [((), "\n", 2, 9), ((), "y\n", 0, 3), (("--yes",), "", 0, 3)]
)
def test_a_terminal_is_asked(fresh, run, monkeypatch, flags, answer, status, left):
    add(fresh, KITES)
    monkeypatch.setattr(books, "_is_terminal", lambda: True)
    assert run("add", "kites.txt", *flags, input=answer).exit_code == status
    assert size(fresh) == left


def test_any_version_can_be_restored_by_its_id(fresh):
    for number in ("three", "four", "five"):
        add(fresh, KITES.replace("three", number))
    first = fresh.versions("kites")["versions"][-1]["version"]
    assert fresh.restore("kites", first)["saved"]
    assert "three kites" in Library(fresh.home).clause("kites:1.1")["text"]
    assert len(fresh.versions("kites")["versions"]) == 3
    for unknown in ("", "../..", "00000000"):
        with pytest.raises(NotFound, match="has no version"):
            fresh.restore("kites", unknown)


def test_one_version_leaves_nothing_to_go_back_to(fresh):
    add(fresh, KITES)
    with pytest.raises(NotFound, match="no other version"):
        fresh.restore("kites")


def test_only_the_command_speaks_of_flags(fresh, run, tmp_path):
    add(fresh, MOLES)
    with pytest.raises(BadInput) as refusal:
        add(fresh, KITES)
    assert "--" not in str(refusal.value)
    assert "--as" in run("add", "kites.txt").stderr


@pytest.mark.parametrize("format", ["md", "html"])
def test_our_own_export_never_becomes_the_official_text(fresh, format):
    with pytest.raises(BadInput, match="own summaries of sc"):
        fresh.add(f"sc.{format}", data=fresh.export("sc", format))
    assert fresh.clause("sc:3.5.1")["source"] == "summary"


def test_our_export_is_known_without_its_title_page(fresh):
    with pytest.raises(BadInput, match="own summaries of sc"):
        fresh.add("rules.md", data=b"## " + fresh.export("sc", "md").partition(b"\n## ")[2])


def test_our_export_under_a_name_of_its_own_stays_a_summary(ferry, fresh):
    assert fresh.add("ferry.md", data=fresh.export("ferry", "md"), as_="mine")["text"] == "summary"
    assert fresh.clause("mine:A1")["source"] == "summary"
    assert fresh.rulesets()["rulesets"][-1]["text"] == "summary"


def test_an_export_that_a_released_version_took_for_the_book_is_set_aside(ferry, fresh):
    export = fresh.export("ferry", "md")
    add(fresh, OFFICIAL_FERRY, "ferry.md")
    next(fresh.home.glob("books/ferry/originals/*/*")).write_bytes(export)
    (fresh.home / "cache" / "ferry.official.index").unlink()
    library = Library(fresh.home)
    assert library.clause("ferry:A1")["source"] == "summary"
    assert "export of the summaries" in library.rulesets()["problems"][0]["detail"]


def test_a_full_disk_spares_the_previous_export(run, tmp_path, monkeypatch):
    def fill(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "rules.md").write_text("Last week's rules")
    monkeypatch.setattr(os, "fsync", fill)
    failed = run("export", "sc", "-o", "rules.md")
    assert (failed.exit_code, "No space left" in failed.stderr) == (2, True)
    assert (tmp_path / "rules.md").read_text() == "Last week's rules"
    assert not list(tmp_path.glob(".partial*"))


def test_an_export_keeps_a_link_and_its_files_permissions(run, tmp_path):
    (tmp_path / "real.md").touch(0o600)
    (tmp_path / "rules.md").symlink_to("real.md")
    assert run("export", "sc", "-o", "rules.md").exit_code == 0
    assert (tmp_path / "real.md").read_text("utf-8").startswith("# Stellar")
    assert stat.S_IMODE((tmp_path / "real.md").stat().st_mode) == 0o600
