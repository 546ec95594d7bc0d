import tomllib

import pytest
from click.testing import CliRunner

from benchmarks.lint import measure, parsed
from kg.editorial import lint
from kg.errors import NotFound
from kg.read import read
from tablejudge.cli import main
from web.app import create_app

HARBOUR = """\
Harbour

1. Pieces
1.1 Barges. A barge carries two crates and moves one space.
1.2 Lighthouse. The lamp keeps ships off the rocks at night.
1.3 Cranes. A crane lifts one crate each turn.
1.4 Tides. Roll a die at dawn, and move the water marker.

2. Play
2.1 Loading. Use a crane (1.3) to fill a barge (1.1).
2.2 Sailing. Steer by the lighthouse (1.2) after dusk.
2.3 Storms. Nobody sails in a storm. See rule 1.4, “Tides.”
2.4 Pilots. A pilot sails in any weather. This is an exception to 2.3.
2.5 Selling. Each crate ashore earns a coin.
"""


def faults(old="", new=""):
    assert old in HARBOUR
    found = lint(parsed(read(HARBOUR.replace(old, new).encode(), "harbour.txt")))
    return [(fault.at, fault.kind, fault.meant, fault.line) for fault in found]


def test_a_sound_book_has_no_faults():
    assert faults() == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("crane (1.3)", "crane (1.8)", ("2.1", "dangling", "1.3", 10)),
        ("lighthouse (1.2)", "lighthouse (1.3)", ("2.2", "wrong-target", "1.2", 11)),
        ("rule 1.4", "rule 1.1", ("2.3", "wrong-target", "1.4", 12)),
        ("2.2 Sailing", "2.1 Sailing", ("2.1", "duplicate-id", "2.2", 11)),
        ("2.5 Selling", "2.7 Selling", ("2.7", "misnumbered", None, 14)),
        ("in a storm.", "in a storm. This overrides 2.4.", ("2.4", "contradiction", "2.3", 13)),
        ("a coin", "XXX coins", ("2.5", "truncated", None, 14)),
    ],
)
def test_each_kind_of_fault_is_found_with_its_line_and_fix(old, new, fault):
    assert faults(old, new) == [fault]


def test_a_rule_that_names_its_own_exception_makes_no_cycle():
    assert faults("in a storm.", "in a storm, except as in 2.4.") == []


def test_faults_planted_in_an_outside_book_are_found(shared):
    tallies = measure(shared / "outside" / "law-of-root.txt", rounds=1, seed=1)
    assert tallies["untouched"]["alarms"] <= 2
    for kind in ("reference to nothing", "ID used twice", "ID out of sequence", "cycle of exceptions"):
        assert tallies[kind]["found"] >= tallies[kind]["planted"] - 1 > 0, kind


@pytest.mark.parametrize("game", ["hf2", "hf3", "hf4", "sc"])
@pytest.mark.parametrize("texts", ["library", "official"])
def test_the_keys_faults_are_reported(request, shared, texts, game):
    found = {(fault["at"], fault["kind"]) for fault in request.getfixturevalue(texts).lint(game)["faults"]}
    key = tomllib.loads((shared / "key" / game / "structure.toml").read_text("utf-8"))["fault"]
    assert [row for row in key if found.isdisjoint((at, row["kind"]) for at in row["at"].split("|"))] == []


def test_curated_faults_say_so_and_have_a_line_only_in_a_copy(library, official, shared):
    def misprint(library):
        (fault,) = (fault for fault in library.lint("hf3")["faults"] if fault["at"] == "B6")
        return fault

    assert (misprint(library)["origin"], misprint(library)["line"]) == ("curated", None)
    lines = (shared / "rulebooks" / "hf3.txt").read_text("utf-8").split("\n")
    assert "(B5)" in lines[misprint(official)["line"] - 1]
    assert misprint(official)["fix"] == "Cite B4."


def test_a_misprint_of_a_shipped_game_is_also_detected_unaided(shared):
    found = lint(parsed(read((shared / "rulebooks" / "hf3.txt").read_bytes(), "hf3.txt")))
    assert ("B6", "B4") in {(fault.at, fault.meant) for fault in found}


def test_only_the_command_takes_a_name_for_a_file(library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "draft").write_text(HARBOUR.replace("(1.3)", "(1.8)"), "utf-8")
    (tmp_path / "sound.txt").write_text(HARBOUR, "utf-8")
    with pytest.raises(NotFound):
        library.lint("draft")
    assert create_app(library).test_client().get("/api/v1/rulesets/draft/faults").status_code == 404
    runner = CliRunner(env={"TABLEJUDGE_HOME": str(library.home)})
    done = [runner.invoke(main, ["lint", name]) for name in ("sound.txt", "draft", "absent.txt", "hf5")]
    assert [each.exit_code for each in done] == [0, 1, 2, 2]
    assert "2.1, line 10: dangling (detected)" in done[1].stdout
    assert "Fix: Check whether 1.3 was meant." in done[1].stdout


def test_a_guess_is_worded_as_one():
    draft = HARBOUR.replace("lighthouse (1.2)", "lighthouse (1.3)")
    [fault] = lint(parsed(read(draft.encode(), "harbour.txt")))
    assert "This is a guess" in fault.detail


@pytest.mark.parametrize(
    ("book", "sound"), [("rulebooks/hf3.txt", "I10"), ("outside/wfdf-beach.pdf", "15.9.2")]
)
def test_a_pointer_to_a_part_or_to_another_case_is_no_fault(library, shared, book, sound):
    assert sound not in {fault["at"] for fault in library.lint(shared / book)["faults"]}
