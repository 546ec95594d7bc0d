from pathlib import Path

import pytest

from kg.errors import BadInput, NotFound
from kg.library import Library, digests, shelf_of
from kg.parse import parse_book
from kg.read import read
from tests.library.books import CORE, KITES, MOLES, OFFICIAL_FERRY, add, ids

MODULE = '\n[[module]]\nid = "gusts"\ntitle = "Gusts"\n'


def contents(home):
    return {path: path.read_bytes() for path in (home / "books").rglob("*") if path.is_file()}


def edit(path, more):
    Path(path).write_text(Path(path).read_text("utf-8") + more, "utf-8")


def edit_external(path, pattern):
    Path(path).write_text(Path(path).read_text("utf-8").replace("external = []", f"external = ['{pattern}']"))


def test_a_new_book_is_named_after_its_file_and_kept_untouched(fresh, tmp_path):
    file, steps = tmp_path / "Kïtes (v2).txt", []
    file.write_bytes(KITES.replace("\n", "\r\n").encode("utf-16"))
    report = fresh.add(file, progress=steps.append)
    assert (report["id"], report["clauses"], report["recognised"]) == ("kites-v2", 9, False)
    assert file.read_bytes() in contents(fresh.home).values()
    assert Path(report["manifest"]).is_file()
    assert steps[0] == f"Reading {file.name}"
    assert Library(fresh.home).clause("KITES-V2:2.3")["exception_to"] == ["kites-v2:2.2"]


@pytest.mark.parametrize(
    ("text", "options", "why"),
    [
        ("", {}, "empty"),
        ("Once upon a time there were no numbers.\n", {"as_": "tale"}, "(?i)number"),
        (MOLES, {"as_": "../moles"}, "not a path"),
        (MOLES, {"as_": "/moles"}, "not a path"),
        (MOLES, {"as_": "a:b"}, "cannot be a ruleset's name"),
        (MOLES, {"as_": ""}, "cannot be a ruleset's name"),
        (MOLES, {"as_": "api"}, "reserved"),
        (MOLES, {"as_": "hf3"}, "taken by a shipped game"),
        (MOLES, {"as_": "kites"}, "taken by another book"),
        (MOLES, {}, "taken by another book"),
        (MOLES, {"as_": "moles", "companion_of": "hf5"}, "no ruleset 'hf5'"),
        (KITES, {"companion_of": "kites"}, "its own companion"),
    ],
    ids=range(12),
)
def test_a_refused_book_changes_nothing(fresh, text, options, why):
    add(fresh, KITES)
    before = contents(fresh.home)
    with pytest.raises(BadInput, match=why):
        add(fresh, text, **options)
    assert contents(fresh.home) == before


@pytest.mark.parametrize("name", ["missing.txt", ".", "nul\0.txt"])
def test_a_file_that_cannot_be_read(fresh, tmp_path, name):
    with pytest.raises(BadInput, match="cannot be read"):
        fresh.add(tmp_path / name)


@pytest.mark.parametrize(("file", "name"), [("search.txt", "search-book"), ("../../规则.txt", "book")])
def test_any_files_name_gives_a_usable_one(fresh, file, name):
    assert add(fresh, KITES, file)["id"] == name
    assert Library(fresh.home).clause(f"{name}:1.1")["title"] == "Strings"


def test_an_edited_manifest_takes_effect_and_outlives_a_new_version(fresh):
    edit(add(fresh, KITES)["manifest"], MODULE)
    assert [module.id for module in shelf_of(fresh).index("kites").rulebook.modules] == ["gusts"]
    report = add(fresh, KITES.replace("three kites", "four kites"))
    assert (report["replaced"], report["kept_edits"], report["modules"]) == (True, True, ["gusts"])
    assert "four kites" in fresh.clause("kites:1.1")["text"]
    assert KITES.encode() in contents(fresh.home).values()


def test_an_unedited_manifest_is_inferred_again(fresh):
    add(fresh, KITES)
    report = add(fresh, KITES.replace("Kites\n", "Kites Deluxe\n", 1))
    assert (report["kept_edits"], report["title"]) == (False, "Kites Deluxe")
    assert "Kites Deluxe" in Path(report["manifest"]).read_text("utf-8")


def test_a_manifest_that_is_broken_and_then_deleted(fresh):
    manifest = Path(add(fresh, KITES)["manifest"])
    edit(manifest, "\n[[[")
    with pytest.raises(BadInput, match=r"kites's ruleset\.toml is not valid TOML"):
        fresh.clause("kites:1.1")
    manifest.unlink()
    assert fresh.clause("kites:1.1")["title"] == "Strings"


def test_removing(fresh):
    add(fresh, KITES)
    assert fresh.remove("Kites") == {"id": "kites", "text": None}
    assert contents(fresh.home) == {}
    assert not list(fresh.home.glob("cache/kites*"))
    with pytest.raises(NotFound):
        fresh.remove("kites")
    with pytest.raises(NotFound):
        fresh.remove("../cache")
    with pytest.raises(BadInput, match="nothing to remove"):
        fresh.remove("hf3")


def test_official_text_is_recognised_and_can_be_taken_away(ferry, fresh):
    summary = fresh.clause("ferry:A1")["text"]
    assert add(fresh, OFFICIAL_FERRY, "scan.txt")["id"] == "ferry"
    clause = fresh.clause("ferry:A1")
    assert (clause["source"], clause["text"], clause["summary"]) == (
        "official",
        "Six cubes fill the boat.",
        summary,
    )
    assert fresh.remove("ferry")["text"] == "summary"
    assert fresh.clause("ferry:A1")["text"] == summary


def test_official_text_under_a_new_name_is_a_new_book(ferry, fresh):
    assert not add(fresh, OFFICIAL_FERRY, as_="mine")["recognised"]
    assert fresh.clause("ferry:A1")["source"] == "summary"
    assert "mine" in ids(fresh)


def test_another_version_is_accepted_and_rulings_say_what_differs(ferry, fresh, tmp_path):
    (tmp_path / "ferry.txt").write_text(OFFICIAL_FERRY)
    digests.main(["ferry", str(tmp_path / "ferry.txt")])
    resaved = OFFICIAL_FERRY.replace("fill the", "FILL\u00a0the").replace("dark;", "dark —")
    assert not any(add(fresh, resaved)["differences"].values())
    other = OFFICIAL_FERRY.replace("Six", "Seven") + "A9. Fog. Ring the bell.\n"
    assert add(fresh, other)["differences"] == {"changed": ["A1"], "missing": [], "added": ["A9"]}
    assert [fresh.clause(f"ferry:{id}")["differs"] for id in ("A1", "A2")] == [True, False]
    ruling = Library(fresh.home).check({"ruleset": "ferry", "action": "cross", "facts": {"load": 7}})
    assert "A1" in ruling["warnings"][0]


@pytest.mark.parametrize("ruleset", ["hf3", "hf2", "sc"])
def test_shipped_digests_match_the_books(official, ruleset):
    """After a change to the parser, run `python -m kg.library.digests GAME FILE`."""
    added = shelf_of(official).ruleset(ruleset)
    assert added.game.text(digests.FILE) == digests.listing(parse_book(added.lines(), added.manifest))


def test_digests_see_signs_and_numbers(ferry, fresh):
    manifest = shelf_of(fresh).index("ferry").manifest
    texts = (OFFICIAL_FERRY.replace("1 coin", f"{fare} coin") for fare in ("+1", "-1", "−1", "2"))
    plus, minus, typeset, two = (
        digests.listing(parse_book(read(t.encode(), "f.txt"), manifest)) for t in texts
    )
    assert minus == typeset
    assert len({plus, minus, two}) == 3


def test_a_companion_resolves_external_references(fresh):
    edit_external(
        add(fresh, KITES + "3.2 Boats. A kite on a boat lands as H6c says.\n")["manifest"], r"H\d[a-z]?"
    )
    report = add(fresh, CORE, "core.txt", companion_of="kites")
    assert report["companion"] == {"of": "kites", "resolved": 1, "unresolved": []}
    clause = fresh.clause("kites:3.2")
    assert (clause["references"], clause["external"]) == (["core:H6c"], [])
    assert "kites:3.2" in fresh.clause("core:H6c")["referenced_by"]
    assert fresh.clause("kites:H6c")["ref"] == "core:H6c"
    assert fresh.sparql("ASK { ?external tj:resolvesTo core:H6c }")["boolean"]
    assert add(fresh, CORE, "core.txt")["companion"]["of"] == "kites"
    fresh.remove("core")
    assert fresh.clause("kites:3.2")["external"] == ["H6c"]


def test_two_companions_of_one_game_cite_each_other(fresh):
    add(fresh, KITES + "3.2 Boats. A kite on a boat lands as H6c says.\n", companion_of="sc")
    add(fresh, CORE + "H7. Sails. A torn sail falls like a kite (see 2.2).\n", "core.txt", companion_of="sc")
    assert fresh.clause("kites:3.2")["references"] == ["core:H6c"]
    assert fresh.clause("core:H7")["references"] == ["kites:2.2"]
    fresh.remove("core")
    assert fresh.clause("kites:3.2")["references"] == []


def test_a_gap_shows_the_companions_clause(ferry, fresh):
    actions = ferry / "actions.py"
    actions.write_text(actions.read_text().replace('external="tide table"', 'external="H6c"'))
    move = {
        "ruleset": "ferry",
        "action": "cross",
        "facts": {"load": 4, "coins": 9, "route": [{"water": "shoal"}]},
    }
    assert "companion" not in fresh.check(move)["citations"][0]
    add(fresh, CORE, "core.txt", companion_of="ferry")
    ruling = fresh.check(move)
    assert ruling["verdict"] == "undecidable"
    assert ruling["citations"][0]["companion"]["ref"] == "core:H6c"
    assert "jetty" in ruling["citations"][0]["companion"]["text"]
