"""The folder stays whole whatever happens to the process or the disk."""

import errno
import itertools
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kg.errors import BadInput
from kg.library import Library
from tests.library.books import KITES, MOLES, add, ids

NEWER = KITES.replace("Kites\n", "Kites Deluxe\n", 1).replace("three kites", "four kites")
CHANGES = {
    "first add": (None, lambda library: add(library, NEWER)),
    "second add": (KITES, lambda library: add(library, NEWER)),
    "remove": (KITES, lambda library: library.remove("kites")),
}


def state(home):
    library = Library(home)
    listed = library.rulesets()
    assert listed["problems"] == []
    titles = [ruleset["title"] for ruleset in listed["rulesets"] if ruleset["id"] == "kites"]
    return (titles[0], library.clause("kites:1.1")["text"]) if titles else None


@pytest.mark.parametrize("name", CHANGES)
def test_a_kill_at_any_step_leaves_the_old_library_or_the_new(fresh, tmp_path, monkeypatch, name):
    """A copy of the folder, taken as each file is about to move or go, is what a kill there would leave."""
    first, change = CHANGES[name]
    if first:
        add(fresh, first)
    before, copies = state(fresh.home), []

    def copying(operation):
        def copy_first(*arguments, **options):
            copies.append(shutil.copytree(fresh.home / "books", tmp_path / str(len(copies)) / "books").parent)
            return operation(*arguments, **options)

        return copy_first

    with monkeypatch.context() as patch:
        for operation in ("replace", "rename", "unlink"):
            patch.setattr(os, operation, copying(getattr(os, operation)))
        change(fresh)
    assert {state(copy) for copy in copies} == {before, state(fresh.home)}
    for copy in copies:
        add(Library(copy), MOLES, as_="moles")
        assert not list(copy.rglob(".partial*"))


@pytest.mark.parametrize("first", [None, KITES], ids=["first add", "second add"])
@pytest.mark.parametrize("writes", range(4))
def test_a_full_disk_is_reported_and_changes_nothing(fresh, monkeypatch, first, writes):
    if first:
        add(fresh, first)
    before, calls = state(fresh.home), itertools.count()

    def fill(descriptor):
        if next(calls) >= writes:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill)
    try:
        add(fresh, NEWER)
    except BadInput as error:
        assert "No space left" in str(error)
        assert state(fresh.home) == before
    else:
        assert state(fresh.home)[0] == "Kites Deluxe"
    assert not list(fresh.home.rglob(".partial*"))


def test_of_two_books_racing_for_a_name_one_wins(home):
    def race(text):
        try:
            return add(Library(home), text, as_="prize")["title"]
        except BadInput as error:
            return str(error)

    with ThreadPoolExecutor() as pool:
        outcomes = list(pool.map(race, [KITES, MOLES]))
    (winner,) = (ruleset for ruleset in Library(home).rulesets()["rulesets"] if ruleset["id"] == "prize")
    outcomes.remove(winner["title"])
    assert "taken by another book" in outcomes[0]


def test_books_added_at_once_all_arrive(home):
    names = [f"book-{number}" for number in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda name: add(Library(home), KITES, as_=name), names))
    assert ids(Library(home))[-6:] == names


def test_a_newer_format_is_refused_and_left_alone(fresh):
    (fresh.home / "library.json").write_text('{"format": 2}')
    for use in (fresh.rulesets, lambda: fresh.clause("hf3:H5"), lambda: add(fresh, KITES)):
        with pytest.raises(BadInput, match=r"has format 2.*Upgrade"):
            use()
    assert not (fresh.home / "books").exists()


@pytest.mark.parametrize("damage", ["", "[]", '{"original": 1}', '{"original": "../../library.json"}'])
def test_a_damaged_book_is_named_spares_the_rest_and_can_be_added_again(fresh, damage):
    add(fresh, KITES)
    add(fresh, MOLES, "moles.txt")
    (fresh.home / "books" / "kites" / "book.json").write_text(damage)
    library = Library(fresh.home)
    assert [problem["id"] for problem in library.rulesets()["problems"]] == ["kites"]
    assert library.clause("moles:1.1")["title"] == "Tunnels"
    with pytest.raises(BadInput, match="damaged"):
        library.clause("kites:1.1")
    add(library, KITES)
    assert state(library.home)[0] == "Kites"


def test_a_library_of_format_1_opens(tmp_path):
    """The fixture is never rewritten: every later version must read it as it stands."""
    library = Library(shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "home"))
    assert library.rulesets()["problems"] == []
    assert library.clause("kites:2.3")["exception_to"] == ["kites:2.2"]
    assert [module["id"] for module in library.rulesets()["rulesets"][-1]["modules"]] == ["gusts"]
    assert "jetty" in library.clause("core:H6c")["text"]
    assert library.search("jetty tonnage", ruleset="hf4")["hits"][0]["ref"] == "core:H6c"
    assert library.clause("hf4:H6c")["source"] == "summary"
    assert [each["file"] for each in library.versions("kites")["versions"]] == ["kites.txt"]
