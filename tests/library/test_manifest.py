"""A mistake in a manifest is named, and breaks only its own book."""

from pathlib import Path

import pytest

from kg.errors import BadInput
from kg.library import ruleset
from kg.manifest import read_manifest
from kg.parse import timed_patterns
from tests.library.books import KITES, MOLES, add, ids

HEAD = 'id = "kites"\ntitle = "Kites"\n'


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('[[module]]\nid = "gusts"\nclause = ["2"]', "no setting 'clause'. Did you mean clauses"),
        ('[[module]]\nid = "gusts"\ndefualt = false', "no setting 'defualt'. Did you mean default"),
        ('[[modules]]\nid = "gusts"', "no setting 'modules'. Did you mean module"),
        ('[module]\nid = "gusts"', r"as a \[\[module\]\] table"),
        ("[Numbering]\ndotted = true", "Did you mean numbering"),
        ('[[expansion]]\nid = "gusts"', "no setting 'expansion'. It takes"),
        ('[[module]]\nid = "gusts"\nstrip = ["Draft"]', "no setting 'strip'. It takes"),
        ('credit = "Us"', "Did you mean credits"),
    ],
)
def test_a_typo_is_named(text, says):
    with pytest.raises(BadInput, match=says):
        read_manifest(HEAD + text, is_users=True)


def test_a_remark_of_the_users_own_is_no_typo():
    assert read_manifest(HEAD + 'bought = "last spring"', is_users=True).title == "Kites"


def rewrite(report, old, new):
    manifest = Path(report["manifest"])
    manifest.write_text(manifest.read_text("utf-8").replace(old, new), "utf-8")


def test_a_book_that_fails_to_load_is_listed_as_broken_until_it_is_mended(fresh):
    report = add(fresh, KITES)
    rewrite(report, "strip =", "stirp =")
    assert "kites" not in ids(fresh)
    assert "no setting 'stirp'" in fresh.rulesets()["problems"][0]["detail"]
    rewrite(report, "stirp =", "strip =")
    assert "kites" in ids(fresh)


def test_a_users_pattern_works(fresh):
    rewrite(add(fresh, KITES), "strip = []", r"strip = [' at \w+']")
    assert fresh.clause("kites:3.1")["text"] == "The highest kite wins the round."


@pytest.mark.parametrize("setting", ["strip", "not_references"])
def test_a_slow_pattern_refuses_its_book_alone_and_once(fresh, monkeypatch, setting):
    monkeypatch.setattr(timed_patterns, "FIRST_ALLOWANCE", 0.05)
    add(fresh, MOLES, "moles.txt")
    report = add(fresh, KITES + "3.2 Noise. " + "a" * 60 + "! Edition\n")
    rewrite(report, f"{setting} = []", f"{setting} = ['(a|aa)+ Edition$']")
    assert f"in {setting} takes too long" in fresh.rulesets()["problems"][0]["detail"]
    assert fresh.clause("moles:1.1")["title"] == "Tunnels"
    monkeypatch.setattr(ruleset, "own_index", lambda *_: pytest.fail("tried again"))
    with pytest.raises(BadInput, match="takes too long"):
        fresh.clause("kites:1.1")
