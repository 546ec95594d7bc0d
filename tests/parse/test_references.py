"""References, exceptions, notes and terms."""

import pytest

from tests.parse.parsing import cited, parse

BOOK = """\
1. Basics
1.1 Here. {}
2. Moving
2.1 Roads. Stay on them.
(a) Walk.
(b) Ride.
(i) A mule.
(ii) A horse.
(iii) A camel.
(iv) An ox.
(c) Drive.
2.2 Rivers. Swim.
2.3 Cliffs. Climb.
4. Ships
4.1 Hulls. They float.
"""


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("See 2.1(b)(iv).", "2.1(b)(iv)"),
        ("See rule 4.1. The Naval Module adds ships.", "4.1"),
        ("Follow 2.1(a) through (c) in order.", "2.1(a) 2.1(b) 2.1(c)"),
        ("Use 2.1-2.3.", "2.1 2.2 2.3"),
        ("Use rules 2.1, 2.3 and 4.1.", "2.1 2.3 4.1"),
        ("All of chapter 4 applies, and §2.2.", "4 2.2"),
        ("Swim as it says at some length in rule\n2.2 and then dry off.", "2.2"),
        ("A jump is 2.2 metres, or 4.1% of version 2.3.", ""),
        ("Roll 2d6 and take 4 cards.", ""),
        ("Costs:\nFoot\t2.1\t2.2", ""),
    ],
)
def test_references(text, targets):
    assert " ".join(cited(parse(BOOK.format(text)).by_id["1.1"])) == targets


def test_a_miss_is_dangling_and_another_book_is_external():
    clause = parse(BOOK.format("See 2.9, and rule 2.2 of the base game.")).by_id["1.1"]
    assert (cited(clause), cited(clause, "dangling"), cited(clause, "external")) == ([], ["2.9"], ["2.2"])


def test_after_a_restart_a_clause_cites_its_own_part():
    part = "1.0 UNITS\n1.1 Walk on, see 1.2.\n1.2 Run on.\n2.0 MAPS\n2.1 Fold it.\n"
    book = parse(f"{part}PART II: ADVANCED\n{part.replace('UNITS', 'BOATS').replace(' on', ' off')}")
    assert [cited(book.by_id[id]) for id in ("1.1", "1.1~2")] == [["1.2"], ["1.2~2"]]


def test_a_lettered_chapter_cites_its_own_rules_without_the_letter():
    book = parse(
        "A. FOOT\n1.1 Walk as in B1.1 or B1.2.\n1.2 Run on.\n1.3 Rest well.\n"
        "B. HORSE\n1.1 Trot, but see 1.2.\n1.2 Gallop as in A1.2.\n1.3 Graze."
    )
    assert [cited(book.by_id[id]) for id in ("B1.1", "B1.2")] == [["B1.2"], ["A1.2"]]


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("Nobody swims. Exception: 2.2.", [("2.2", "1.1")]),
        ("Nobody swims unless 2.2 allows it.", [("2.2", "1.1")]),
        ("This overrides 2.2.", [("1.1", "2.2")]),
        ("Notwithstanding rule 2.2, wade.", [("1.1", "2.2")]),
        ("Exception: a duck need not.", [("1.1", "1")]),
        ("Swim as in 2.2.", []),
    ],
)
def test_exceptions(text, edges):
    book = parse(BOOK.format(text))
    assert [(clause.id, edge.target) for clause in book.clauses for edge in clause.exception_to] == edges


def test_a_note_is_no_rule_and_goes_to_its_anchor():
    book = parse(BOOK.format("Begin.\nDesigner's Note: It was hard.\nExample [2.2]: A duck swims."))
    assert book.by_id["1.1"].text == "Begin."
    notes = [(clause.id, note.kind) for clause in book.clauses for note in clause.notes]
    assert notes == [("1.1", "designer's note"), ("2.2", "example")]


def test_a_term_is_defined_where_it_is_said_to_mean_something():
    book = parse('1.1 "Unit" means any counter.\n1.2 "Unit" does not include leaders.')
    assert [(term.name, term.defined_in) for term in book.terms] == [("Unit", ("1.1",))]


@pytest.mark.parametrize("entries", ["Hex: A space.\nUnit: A counter.", "Hex\nA space.\n\nUnit\nA counter."])
def test_a_glossary_that_ends_the_file_keeps_its_last_entry(entries):
    book = parse(f"1.1 Go.\n1.2 Stop.\n\nGlossary\n\n{entries}")
    assert [(term.name, term.text) for term in book.terms] == [("Hex", "A space."), ("Unit", "A counter.")]
