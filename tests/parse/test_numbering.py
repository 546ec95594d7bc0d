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
    "rules that go on with their parent's sentence": (
        "1.1 A kite is lost when|1.1.1 its string has been cut by the string of another kite,|"
        "1.1.2 it has come down in a tree or on the roof of a house,|1.1.3 it is wet.|1.2 Go home.",
        "1.1 1.1.1 1.1.2 1.1.3 1.2",
    ),
    "parts that count from 0": (
        "1 Kites|1.0 General|1.0.1 Fly one.|1.1 Tails|2 Wind|2.0 General|2.0.1 It blows.|2.1 Gusts",
        "1 1.0 1.0.1 1.1 2 2.0 2.0.1 2.1",
    ),
    "a bare letter with no sibling": (
        "1.1 Go.|a Walk.|b Run.|1.2 Eat.|a Chew.|b Sip.|1.3 Nap.|a Lie.|b Snore.|1.4 Wake.|a Yawn.|"
        "1.5 Then take|a Red card.",
        "1.1 1.1a 1.1b 1.2 1.2a 1.2b 1.3 1.3a 1.3b 1.4 1.4a 1.5",
    ),
    "a rule printed out of order": (
        "1.1 Go.|1.2 Stop.|1.4 Wait.|2.1 Eat.|2.2 Drink.|1.3 Turn.|(a) Left.|(b) Right.|2.3 Nap.|3.1 Win.",
        "1.1 1.2 1.4 2.1 2.2 1.3 1.3(a) 1.3(b) 2.3 3.1",
    ),
    "rules run together in a paragraph": (
        "1.1 Kites 1.1.1 Fly one. 1.1.2 Hold on. See 1.2. Then rest. 1.2 Reel it in.|2.1 Stop.",
        "1.1 1.1.1 1.1.2 1.2 2.1",
    ),
    "a space after the letter": (
        "T 1 KITES|T 1.1 Tails|T 1.1.1 Tie one.|T 1.1.2 Trim it.|T 1.2 Spars|T 1.2.1 Use cane.",
        "T1 T1.1 T1.1.1 T1.1.2 T1.2 T1.2.1",
    ),
    "marks round a number": (
        "1.1 Go.|\uf0b7 1.2 Stop.|o 1.2.1 Wait.|*1.3 Eat.|1.4* Nap.|1.5.[Rush] Run.",
        "1.1 1.2 1.2.1 1.3 1.4 1.5",
    ),
    "a keyword above its number": (
        "CHAPTER|ONE|SETUP|1.1 Sit.|1.2 Deal.|CHAPTER|TWO|PLAY|2.1 Go.",
        "1 1.1 1.2 2 2.1",
    ),
    "a comment that opens with its rule's number": (
        "1.01 Go.|1.02 Stop.|Rule 1.02 Comment: Do it gently.|1.03 Wait.",
        "1.01 1.02 1.03",
    ),
    "a reference alone above its rule": ("1.1 Stop, as in|1.2|1.2 Stop Here. Wait.|1.3 Go.", "1.1 1.2 1.3"),
    "a list under a chapter that has sections": (
        "1. Aims|We fly.|2. Who may fly|These do:|  1. the old;|  2. the young;|  3. the rest.|"
        "2.1. Ages|  1. Ask.|  2. Tell.|2.2. Fees|  1. Pay.|2.3. Days|  1. Come.|3. Ends|3.1. Dusk",
        "1 2 2.1 2.1.1 2.1.2 2.2 2.2.1 2.3 2.3.1 3 3.1",
    ),
    "letters below one style at two levels": (
        "1. CARDS|1. NAMES|a. It has one.|b. It may repeat.|2. COSTS|a. Pay it.|2. TURNS|1. ORDER|"
        "3. ENDS|1. TIES",
        "1 1.1 1.1a 1.1b 1.2 1.2a 2 2.1 3 3.1",
    ),
    "lettered chapters with rules of their own": (
        "A. FOOT|A.1 DICE: Roll two.|A.2 TIES: Roll again.|1. MEN|1.1 Walk, as in B1.2.|1.2 Run.|"
        "B. LAND|B.1 HEXES: Count them.|1. WOODS|1.1 Hide, as in A1.2.|1.2 Cut.",
        "A A.1 A.2 A1 A1.1 A1.2 B B.1 B1 B1.1 B1.2",
    ),
    "a heading whose contents list is gone": (
        "Contents|RULE 1 KITES|SECTION 1 TAILS|Tie one on.|SECTION 2 SPARS|Use cane.|RULE 2 WIND|"
        "SECTION 1 GUSTS|Hold on.",
        "1 1.1 1.2 2 2.1",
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
