"""Columns, running heads and hyphenation are tried on whole books, in tests/parse/test_styles.py."""

import pytest

from kg.errors import BadInput
from kg.read import read
from tests.parse.printing import typeset

ENCRYPTED = b"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[]/Count 0>> endobj
3 0 obj <</Filter/Standard/V 1/R 2/P -4
/O(32 bytes that hide an owner key.)/U(32 bytes that hide a user's key.)>>
endobj
trailer <</Root 1 0 R/Encrypt 3 0 R/ID[(a)(a)]>>
"""


def test_headings_ligatures_lists_and_tables():
    source = """
= 1 Fields
*1.1 Offices.* The first official shuffles the five flags and then deals them to the other officers.
- Fly high.
#table(columns: 3, [Hex], [Foot], [Horse], [Wood], [2], [4])
"""
    lines = [line for line in read(typeset(source), "rules.pdf") if line.text]
    assert [(line.kind, line.text[:44]) for line in lines] == [
        ("heading", "1 Fields"),
        ("text", "1.1 Offices. The first official shuffles the"),
        ("item", "Fly high."),
        ("row", "Hex\tFoot\tHorse"),
        ("row", "Wood\t2\t4"),
    ]
    assert lines[1].bold == len("1.1 Offices.")


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: typeset("#rect(fill: gray)"), "looks like a scan"),
        (lambda: typeset('#set page(numbering: "1")\n' + "#rect()#pagebreak()" * 3), "looks like a scan"),
        (lambda: typeset("1.1 Go.")[:300], "damaged PDF"),
        (lambda: ENCRYPTED, "encrypted PDF"),
    ],
    ids=["scan", "numbered scan", "cut short", "encrypted"],
)
def test_a_pdf_that_cannot_be_read(make, why):
    with pytest.raises(BadInput, match=f"rules.pdf .*{why}"):
        read(make(), "rules.pdf")
