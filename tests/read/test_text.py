"""Plain text, as people save it."""

import textwrap

import pytest

from kg.read import read
from tests.parse.parsing import parse

BOOK = """\
1. Setting Up
1.1 Strings. Each flyer takes one “lucky” string and three kites from the café – never more than that.
1.2 Wind. Roll a die for the wind at the start of each round, and then find its effect on a kite in 2.1.

2. Flying
2.1 Launching. A kite rises one space for each point of wind, if its flyer’s string is long enough for it.
2.2 Tangles. Two kites in one space are tangled, and both of them fall to the field in the following round.
"""
WRAPPED = "\n".join(textwrap.fill(line, 40) for line in BOOK.splitlines())
SAVED = {
    **{name: BOOK.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    **{name: BOOK.encode(name) for name in ("cp1252", "mac_roman")},
    "CRLF": BOOK.replace("\n", "\r\n").encode(),
    "CR": BOOK.replace("\n", "\r").encode(),
    "no last line break": BOOK.rstrip().encode(),
    "non-breaking spaces": BOOK.replace(" ", "\xa0").encode(),
    "ligatures": BOOK.replace("fl", "ﬂ").replace("fi", "ﬁ").encode(),
    "invisible marks": BOOK.replace("kite", "ki\u00adte\u200b").encode(),
    "terminal colours": BOOK.replace("1.2 Wind.", "\x1b[1m1.2 Wind.\x1b[0m").encode(),
    "tabs after numbers": BOOK.replace("1.1 ", "1.1\t").replace("2. ", "2.\t").encode(),
    "hard wraps": WRAPPED.encode(),
    "hard wraps with soft hyphens": WRAPPED.replace("three ", "th\u00ad\nree ").encode(),
    "indented": textwrap.indent(WRAPPED, "    ").encode(),
    "a title": f"Kites\nSecond edition, 2024\n\n{BOOK}".encode(),
    "contents": f"Contents\n1. Setting Up\n1.1 Strings\n1.2 Wind\n2. Flying\n\n{BOOK}".encode(),
    "dotted contents": f"1. Setting Up ..... 1\n2. Flying ..... 2\n\n{BOOK}".encode(),
}


def clauses(data):
    return [(clause.id, clause.title, clause.parent, clause.text) for clause in parse(data).clauses]


@pytest.mark.parametrize("way", SAVED)
def test_the_same_clauses_as_from_a_clean_file(way):
    assert clauses(SAVED[way]) == clauses(BOOK)
    assert len(clauses(BOOK)) == 6


def test_another_script_in_an_old_encoding():
    text = "1.1 Каждый игрок берёт одну карту из колоды и кладёт её перед собой на стол.\n" * 5
    assert read(text.encode("cp1251"), "rules.txt")[0].text == text.partition("\n")[0]


def test_a_table_that_is_set_with_spaces():
    lines = read(b"1.1   Costs are these.\nHex     Foot   Horse\nWood    2      4\n", "rules.txt")
    assert [(line.kind, line.text) for line in lines] == [
        ("text", "1.1 Costs are these."),
        ("row", "Hex\tFoot\tHorse"),
        ("row", "Wood\t2\t4"),
    ]


def test_two_columns_side_by_side():
    lines = WRAPPED.splitlines()
    half = len(lines) // 2 + 1
    page = "\n".join(
        f"{left:46}{right}" for left, right in zip(lines[:half], [*lines[half:], "", ""], strict=False)
    )
    assert clauses(page) == clauses(BOOK)
