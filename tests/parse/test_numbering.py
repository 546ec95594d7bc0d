"""Which lines open clauses, and what a manifest can say about it. A `|` is a line break."""

import pytest

from kg.errors import BadInput
from tests.parse.parsing import parse

BOOKS = {
    "a wrapped reference": ("1.1 Follow 2.1(a) through|(c) in order.", "1.1"),
    "a style that comes back": (
        "1.1 Terrain|(a) Move.|(1) Land.|(i) Roads.|(a) Bridges.",
        "1.1 1.1(a) 1.1(a)(1) 1.1(a)(1)(i) 1.1(a)(1)(i)(a)",
    ),
    "two labels on a line": ("1.1 (a) Walk.|(b) Run.|1.2 Stop.", "1.1 1.1(a) 1.1(b) 1.2"),
    "numbers on their own lines": ("1.1.|Walk there.|1.2.|Run back.|2.1.|Stop now.", "1.1 1.2 2.1"),
    "a measure at a wrap": ("1.1 A hex is about|1.5 miles across.|1.2 A turn is a day.", "1.1 1.2"),
    "a reference in brackets at a wrap": (
        "1.1 Rest.|1.2 Walk.|1.3 Run.|1.4 Ride.|2.1 A horse tires|(2.2) Quickly.|2.2 Feed it.",
        "1.1 1.2 1.3 1.4 2.1 2.2",
    ),
    "a list of parts": ("1.0 Parts|1 Map|2 Dice|1.1 Map|It is flat.|2.0 Play|2.1 Go on.", "1.0 1.1 2.0 2.1"),
    "a chart with a cell on each line": (
        "1.1 Roll here.|1|2.1|2|2.2|3|1.2 Then rest.|2.1 Stop.",
        "1.1 1.2 2.1",
    ),
    "steps inside one of many rules": (
        "1.1 Go.|1.2 Fight so:|1. Add up.|2. Roll.|1.3 Rest.|1.4 Eat.|1.5 Sleep.",
        "1.1 1.2 1.3 1.4 1.5",
    ),
    "one style at three levels": (
        "1. CARDS|1. NAMES|1. A card has one.|2. It may repeat.|2. COSTS|1. Pay it.|2. TURNS|1. ORDER|"
        "1. Go left.",
        "1 1.1 1.1.1 1.1.2 1.2 1.2.1 2 2.1 2.1.1",
    ),
    "a series that runs through another": (
        "7.1 Safety|G101 Keep off.|G102 Use the gate.|7.2 Conduct|G201 Be kind.|8.1 Robots|R101 Be light.|"
        "R102 Be small.",
        "7.1 G101 G102 7.2 G201 8.1 R101 R102",
    ),
    "series named for their subjects": (
        "<S1> Be safe.|<S2> Look out.|<G1> Be kind.|<G2> Think.",
        "S1 S2 G1 G2",
    ),
    "additions marked with a plus": (
        "1a) Sit.|1a+) Gently.|1a++) Slowly.|1c3+) Stay.|2d1b+) Stand.|2e) Go.",
        "1a 1a+ 1a++ 1c3+ 2d1b+ 2e",
    ),
    "chapters in words": ("CHAPTER ONE|SETUP|1.1 Sit.|1.2 Deal.|CHAPTER TWO|PLAY|2.1 Go.", "1 1.1 1.2 2 2.1"),
    "parts above articles": (
        "Part I Kit|Article 1 – Teams|Two play.|Article 2 – Balls|Use steel.|"
        "Part II Play|Article 3 – Start|Toss.",
        "I 1 2 II 3",
    ),
    "appendices": ("1.1 Go.|1.2 Stop.|Appendix A. Blitz|A.1 Hurry.|A.2 Run.", "1.1 1.2 A A.1 A.2"),
    "a restart": (
        "1.0 UNITS|1.1 Walk on.|1.2 Run on.|2.0 MAPS|2.1 Fold it.|PART II: ADVANCED|1.0 BOATS|1.1 Row on.",
        "1.0 1.1 1.2 2.0 2.1 II 1.0~2 1.1~2",
    ),
    "errata": (
        "1.1 Go.|1.2 Stop.|1.3 Wait.|2.1 Eat.|2.2 Drink.|2.3 Nap.|3.1 Win.|Changes|1.1 Go fast.|"
        "1.3 Wait long.|2.3 Nap less.",
        "1.1 1.2 1.3 2.1 2.2 2.3 3.1",
    ),
    "a heading that is continued": (
        "1.1 Supply|Trace it.|1.1 Supply (continued)|Far.|1.2 Raids|No.",
        "1.1 1.2",
    ),
    "a misprinted number": (
        "12.1 Wind|Blows.|12.2 Rain|Falls.|2.3 Snow|Lies.|12.4 Fog|Hides.",
        "12.1 12.2 12.3 12.4",
    ),
}
KITES = (
    "1.1 Wind. It blows, as H6 says.|a. From the west.|b. Hard.|1.2 Rain. It falls.|2.1 Naval Module|Sail."
)


def book(text, edit=lambda manifest: manifest):
    return parse(text.replace("|", "\n"), edit=edit)


@pytest.mark.parametrize("name", BOOKS)
def test_the_clauses_that_are_found(name):
    text, ids = BOOKS[name]
    assert " ".join(book(text).by_id) == ids


def test_items_nest_under_the_one_before():
    clauses = book(BOOKS["a style that comes back"][0]).clauses
    assert [clause.parent for clause in clauses[1:]] == [clause.id for clause in clauses[:-1]]


@pytest.mark.parametrize(
    ("name", "doubt"), [("a misprinted number", "2.3 was read as 12.3"), ("a restart", "used again: 1.0~2")]
)
def test_doubts_are_said(name, doubt):
    assert doubt in " ".join(book(BOOKS[name][0]).doubts)


@pytest.mark.parametrize(
    ("old", "new", "ids"),
    [
        ('items = ["a."]', "items = []", "1.1 1.2 2.1"),
        ('forms = ["1.1", "1.1a"]', 'forms = ["1.1"]', "1.1 1.2 2.1"),
        ("not_clauses = []", 'not_clauses = ["1.2"]', "1.1 1.1a 1.1b 2.1"),
        ("dotted = false", "dotted = true", "1.1 1.1.a 1.1.b 1.2 2.1"),
    ],
)
def test_a_manifest_corrects_the_numbering(old, new, ids):
    assert " ".join(book(KITES, lambda manifest: manifest.replace(old, new)).by_id) == ids


def test_a_manifest_names_another_books_ids():
    edited = book(KITES, lambda manifest: manifest.replace("external = []", "external = ['H\\d']"))
    assert [(link.target, link.kind) for link in edited.clauses[0].links()] == [("H6", "external")]


def test_a_heading_names_a_module():
    assert [(module.id, module.clauses) for module in book(KITES).modules] == [("naval", ("2.1",))]
    assert book(KITES).by_id["2.1"].condition == "naval"


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("dotted =", "doted =", "no setting 'doted'. Did you mean dotted"),
        ('levels = "parts"', 'levels = "deep"', "levels must be"),
        ("strip = []", 'strip = ["("]', "no regular expression"),
        ("not_clauses = []", "not_clauses = 4", "list of texts"),
    ],
)
def test_a_mistake_in_a_manifest_is_named(old, new, why):
    with pytest.raises(BadInput, match=why):
        book(KITES, lambda manifest: manifest.replace(old, new))
