import re
from collections import Counter

import pytest
from click.testing import CliRunner

from tablejudge.cli import main

OLD = """\
1. Pieces
1.1 Barges. A barge carries two crates and moves one space.
1.2 Cranes. A crane lifts the harbour's crates.
Example: Ann lifts a crate.
1.3 Gulls. Birds steal any fish left out overnight.
2. Play
2.1 Selling. Each crate ashore earns a coin.
"""
NEW = """\
1. Pieces
1.1 Barges. A barge carries three crates and moves one space.
1.2 Tugs. One small boat can push up to four others.
1.3 Cranes. A crane lifts the harbour’s crates.
Example: Bo lifts a crate.
2. Play
2.1 Selling. Each crate ashore earns a coin.
"""
MAGIC_RULE = re.compile(r"^\s*(\d{3}\.\d+[a-z]?)\.? (.*?)\s*$", re.MULTILINE)


@pytest.fixture
def versions(tmp_path):
    for name, text in (("old.txt", OLD), ("new.txt", NEW)):
        (tmp_path / name).write_text(text.replace("\n", "\n\n"), "utf-8")
    return tmp_path / "old.txt", tmp_path / "new.txt"


def test_clauses_are_added_removed_reworded_and_moved(library, versions):
    changes = library.diff(*versions)["changes"]
    assert [(change["kind"], change["part"], change["old"], change["new"]) for change in changes] == [
        ("reworded", "clause", "1.1", "1.1"),
        ("added", "clause", None, "1.2"),
        ("moved", "clause", "1.2", "1.3"),
        ("reworded", "notes", "1.2", "1.3"),
        ("removed", "clause", "1.3", None),
    ]


def test_a_book_does_not_differ_from_itself(library, versions):
    found = library.diff(versions[0], versions[0])
    assert (found["changes"], found["counts"]["unchanged"]) == ([], 6)


def test_the_command_marks_each_changed_word(library, versions):
    runner = CliRunner(env={"TABLEJUDGE_HOME": str(library.home)})
    assert "carries [-two-] {+three+} crates" in runner.invoke(main, ["diff", *map(str, versions)]).stdout
    done = runner.invoke(main, ["diff", "sc", str(versions[1])])
    assert (done.exit_code, done.stderr) == (2, "Error: No text of sc has been added.\n")


def test_the_magic_rules_that_only_changed_number_are_moved(library, shared):
    def unique_rules(path):
        rules = MAGIC_RULE.findall(path.read_text("utf-8-sig", errors="replace"))
        uses = Counter(text for _, text in rules)
        return {text: id for id, text in rules if uses[text] == 1}

    paths = [shared / "outside" / name for name in ("magic-cr-older.txt", "magic-cr.txt")]
    old, new = map(unique_rules, paths)
    renumbered = {(id, new[text]) for text, id in old.items() if new.get(text, id) != id}
    moved = {(c["old"], c["new"]) for c in library.diff(*paths)["changes"] if c["kind"] == "moved"}
    assert len(renumbered) == 181
    assert renumbered <= moved
