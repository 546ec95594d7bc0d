"""A game of several printed books. Orchard is invented, and so is its "official" text."""

import itertools
import json
from pathlib import Path

import pytest

from kg.errors import BadInput, NotFound
from kg.library import Library, digests, shelf_of
from kg.library.official import in_order
from kg.library.store import original_name
from tests.library.books import add, install

TREES = ("Apples", "Cherries", "Figs", "Limes", "Mangoes", "Olives", "Pears", "Plums", "Quinces")
PESTS = ("Aphids", "Blight", "Crows", "Deer", "Frost", "Hail", "Moths", "Slugs", "Wasps")
MANIFEST = """\
id = "orchard"
title = "Orchard"
series = "orchard"
numbering = { forms = ["A", "A1", "1A", "1A1"] }
book = [
    { id = "core", title = "Core", chapters = ["A"] },
    { id = "pests", title = "Pests", chapters = ["1"], shipped_first = true },
    { id = "glossary", title = "Glossary", glossary = true },
]
"""
TEXTS = {
    "core": "Orchard\n\nA. Trees\n"
    + "".join(f"A{n}. {tree}. Pick {n} baskets, but beware of 1A{n}.\n" for n, tree in enumerate(TREES, 1)),
    "pests": "Orchard Pests\n\n1A. Pests\n"
    + "".join(f"1A{n}. {pest}. Spoil one basket (A{n}).\n" for n, pest in enumerate(PESTS, 1)),
    "glossary": "Orchard Glossary\n\n"
    + "".join(f"{tree}. Sweet things in baskets (A{n}).\n\n" for n, tree in enumerate(TREES, 1)),
}
COPIES = itertools.count()


@pytest.fixture
def orchard(tmp_path, monkeypatch):
    package = f"orchard_{next(COPIES)}"
    install(tmp_path / "site", "orchard", package)
    folder = tmp_path / "site" / package
    (folder / "clauses").mkdir(parents=True)
    (folder / "__init__.py").touch()
    (folder / "ruleset.toml").write_text(MANIFEST)
    for file, chapter, title, names in (("0", "A", "Trees", TREES), ("1", "1A", "Pests", PESTS)):
        clauses = (f"## {chapter}{n} {name}\n\nOur words.\n\n" for n, name in enumerate(names, 1))
        unclear = "> Unclear: Nobody knows when.\n\n> Note: A sidebar says at dawn.\n"
        (folder / "clauses" / f"{file}.md").write_text(f"# {chapter} {title}\n\n{''.join(clauses)}{unclear}")
    terms = (f"## {tree}\n\nOur fruit.\n\n- *Defined in:* A{n}\n\n" for n, tree in enumerate(TREES, 1))
    (folder / "glossary.md").write_text("".join(terms))
    monkeypatch.syspath_prepend(folder.parent)
    return folder


def official_books(home):
    library = Library(home)
    term = shelf_of(library).index("orchard").rulebook.terms[0]
    sources = {"core": "A1", "pests": "1A1"}
    sources = {book: library.clause(f"orchard:{id}")["source"] for book, id in sources.items()}
    return {book for book, source in (sources | {"glossary": term.source}).items() if source == "official"}


def released(home, name, text, **record):
    """A book as the first release stored it."""
    original = original_name("rules.txt", text.encode())
    file = home / "books" / name / "originals" / original
    file.parent.mkdir(parents=True)
    file.write_text(text)
    record = {"original": original, "inferred": None, "companion_of": None} | record
    (home / "books" / name / "book.json").write_text(json.dumps(record))
    (home / "library.json").write_text('{"format": 1}')


@pytest.mark.parametrize("order", list(itertools.permutations(TEXTS)))
def test_each_book_is_recognised_in_any_order(orchard, fresh, order):
    summaries = fresh.clauses("orchard")
    for count, book in enumerate(order, 1):
        report = add(fresh, TEXTS[book], "scan.txt")
        assert [part["id"] for part in report["books"] if part["added"]] == [book]
        assert (report["replaced"], report["lost"], report["doubts"]) == (False, [], [])
        assert official_books(fresh.home) == set(order[:count])
        assert fresh.clauses("orchard") == summaries
    (fresh.home / "cache" / "orchard.official.index").unlink()
    assert official_books(fresh.home) == set(TEXTS)


def test_references_lead_into_the_other_books(orchard, fresh):
    add(fresh, TEXTS["pests"])
    clause = fresh.clause("orchard:1A2")
    assert (clause["references"], clause["external"]) == (["orchard:A2"], [])


def test_one_file_may_hold_two_books(orchard, fresh):
    add(fresh, TEXTS["core"] + TEXTS["glossary"].replace("Orchard ", "\n"))
    assert official_books(fresh.home) == {"core", "glossary"}


@pytest.mark.parametrize("before", ["", TEXTS["core"] + "\n"], ids=["alone", "after the rules"])
def test_a_glossarys_lists_stay_in_their_entry_and_a_new_term_is_found(orchard, fresh, before):
    more = "a. Ripe. They are soft.\n\nSummer: Pick early.\n\nGrapes. They grow on vines.\n\nLimes (A4)."
    add(fresh, before + TEXTS["glossary"].replace("Limes.", more).replace("Orchard ", ""))
    terms = {term.name: term for term in shelf_of(fresh).index("orchard").rulebook.terms}
    assert list(terms) == [*TREES, "Grapes"]
    assert "soft" in terms["Figs"].text
    assert "Pick early" in terms["Figs"].text
    assert terms["Limes"].source == "official"


def test_another_editions_glossary_is_not_taken_for_ours(orchard, fresh):
    other = "Grove\n\n1. Terms\n1.1 Use. Read these.\n1.2 Again. Read them twice.\n\n"
    assert not add(fresh, other + TEXTS["glossary"].replace("(A", "(K"))["recognised"]


def test_the_official_text_keeps_our_notes(orchard, fresh):
    add(fresh, TEXTS["core"])
    clause = fresh.clause("orchard:A9")
    assert clause["source"] == "official"
    assert clause["notes"] == [
        {"kind": "unclear", "text": "Nobody knows when."},
        {"kind": "unofficial note", "text": "A sidebar says at dawn."},
    ]


def test_what_no_file_holds_is_labelled_a_summary(orchard, fresh):
    add(fresh, TEXTS["core"].rpartition("\nA9.")[0])
    sources = [fresh.compare(f"orchard:{id}")["source"] for id in ("A1", "A9", "1A1")]
    assert sources == ["official", "summary", "summary"]
    export = fresh.export("orchard", "md")
    assert b"Official text in part" in export
    with pytest.raises(BadInput, match="own summaries"):
        fresh.add("orchard.md", data=export)


def test_one_book_is_replaced_restored_and_removed_by_itself(orchard, fresh):
    add(fresh, TEXTS["core"])
    add(fresh, TEXTS["pests"])
    assert add(fresh, TEXTS["core"].rpartition("\nA9.")[0])["lost"] == ["A9"]
    assert [each["books"] for each in fresh.versions("orchard")["versions"]] == [["core"], ["pests"], []]
    fresh.restore("orchard")
    assert fresh.clause("orchard:A9")["source"] == "official"
    with pytest.raises(NotFound, match="no book 'glossary'"):
        fresh.remove("orchard", book="glossary")
    assert fresh.remove("orchard", book="core")["text"] == "official"
    assert official_books(fresh.home) == {"pests"}
    assert fresh.remove("orchard", book="pests")["text"] == "summary"


def test_a_lost_file_spares_the_other_books(orchard, fresh):
    add(fresh, TEXTS["core"], "core.txt")
    add(fresh, TEXTS["pests"])
    next(fresh.home.glob("books/orchard/originals/*/core.txt")).unlink()
    assert official_books(fresh.home) == {"pests"}
    assert "is gone" in Library(fresh.home).rulesets()["problems"][0]["detail"]


def test_digests_and_diff_take_each_book_by_itself(orchard, fresh, tmp_path):
    for book, text in TEXTS.items():
        (tmp_path / book).write_text(text)
    with pytest.raises(SystemExit, match="a file for Core too"):
        digests.main(["orchard", str(tmp_path / "pests")])
    digests.main(["orchard", str(tmp_path / "pests"), str(tmp_path / "core")])
    assert not any(add(fresh, TEXTS["pests"])["differences"].values())
    report = add(fresh, TEXTS["core"].replace("3 baskets", "7 baskets"))
    assert report["differences"] == {"changed": ["A3"], "missing": [], "added": []}
    assert [change["new"] for change in fresh.diff("orchard", tmp_path / "core")["changes"]] == ["A3"]


def test_lint_of_one_file_leaves_out_the_faults_of_the_other_books(orchard, fresh, tmp_path):
    for chapter in (orchard / "clauses").iterdir():
        chapter.write_text(chapter.read_text() + "\n- *Fault:* truncated It breaks off.\n")
    (tmp_path / "pests.txt").write_text(TEXTS["pests"])
    assert [fault["at"] for fault in fresh.lint(tmp_path / "pests.txt")["faults"]] == ["1A9"]


def test_a_released_library_holds_the_book_that_shipped_first(orchard, home):
    released(home, "orchard", TEXTS["pests"])
    assert official_books(home) == {"pests"}
    add(Library(home), TEXTS["core"])
    assert official_books(home) == {"core", "pests"}


def test_a_core_book_that_was_added_as_a_companion_stays_and_is_laid_over_too(orchard, home):
    released(home, "base", TEXTS["core"], inferred='id = "base"\ntitle = "Base"', companion_of="orchard")
    library = Library(home)
    assert library.rulesets()["problems"] == []
    assert library.clause("base:A3")["text"] == library.clause("orchard:A3")["text"]
    assert official_books(home) == {"core"}
    assert [hit["ref"] for hit in library.search("figs", ruleset="orchard")["hits"]].count("base:A3") == 0
    with pytest.raises(BadInput, match="from its companion base"):
        library.remove("orchard")
    library.remove("base")
    assert library.clause("orchard:A3")["source"] == "summary"


def test_the_fourth_edition_comes_in_whole(shared, fresh):
    """After a change to the parser, write hf4's digests again from these files."""
    released(fresh.home, "hf4", (shared / "rulebooks" / "hf4.txt").read_text("utf-8"))
    assert [fresh.clause(f"hf4:{id}")["source"] for id in ("3D4c", "H6c")] == ["official", "summary"]
    for book in ("module-2", "glossary", "core", "module-1"):
        report = fresh.add(Path(shared, "fourth-edition", f"{book}.txt"))
        assert [part["id"] for part in report["books"] if part["added"]] == [book]
    ruleset = shelf_of(fresh).ruleset("hf4")
    assert (ruleset.index().rulebook.stand_ins, ruleset.index().rulebook.doubts) == (frozenset(), ())
    assert [fault for fault in fresh.lint("hf4")["faults"] if fault["origin"] == "detected"] == []
    texts = (copy.text for copy in in_order(ruleset.game, list(ruleset.copies())))
    assert ruleset.game.text(digests.FILE) == digests.listing(*texts)
