"""Any bytes give a book or a message, and the limits hold."""

import contextlib
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.errors import BadInput, TooLarge
from kg.parse.outline import numbered
from kg.read import limits, read
from tests.parse.invented import invent
from tests.parse.parsing import parse
from tests.parse.printing import FORMATS

PIECES = (
    "1.", "1.1", "1.2", "2", "2.1", "A.", "A1", "(a)", "(b)", "(i)", "a)", "IV.", "[3.0]", "~2", "§", "٣",
    "²", "Rule", "Appendix", "Part", "Title", "GLOSSARY", "Contents", "Index", "Example:", "Exception:",
    "Module", "see", "unless", "through", "word", "means", "“Unit”", "....", "-", ",", ".", ":", "(", ")",
    "•", "^[a]", "[^1]", "\n\n", "\t", "    ", "\f", "\u00ad", "\x00", "#", "**", "|", "---", "```", "<p>",
    "<ol>", "<li>", "</ol>", "<table>", "<td>", "<br>", "<h2>", "<b>", '<p style="top:1;left:1">',
    *"\n" * 12,
)  # fmt: skip


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n\t", "is empty"),
        (b"<html><script>render()</script></html>", "is empty"),
        (random.Random(0).randbytes(4000), "binary file"),
        (b"\x89PNG\r\n", "picture"),
        (b"{\\rtf1 1.1 Go}", "Rich Text"),
        (b"\xd0\xcf\x11\xe0", "old Word format"),
        (b"PK\x05\x06" + bytes(18), "compressed archive"),
        (b"Once upon a time there were 3 bears.", "No numbering was found"),
    ],
    ids=range(9),
)
def test_the_message_names_the_cause(data, why):
    with pytest.raises(BadInput, match=why):
        parse(data)


@pytest.mark.parametrize(
    ("text", "name", "why"),
    [
        ("x" * (limits.MAX_CHARACTERS + 1), "a.txt", "characters"),
        ("\n" * (limits.MAX_LINES + 1), "a.txt", "lines"),
        ("<html>" + "<div>" * 2000, "a.html", "nested"),
        ("<html><table><tr>" + "<td>1" * 200, "a.html", "columns"),
        ("> " * 200 + "# Deep", "a.md", "nested"),
        ("\n".join(f"1{'.1' * depth} Deeper still." for depth in range(1, 30)), "a.txt", "nested"),
    ],
    ids=range(6),
)
def test_past_a_limit(text, name, why):
    with pytest.raises(TooLarge, match=why):
        parse(text, name)


def test_too_many_clauses(monkeypatch):
    monkeypatch.setattr(numbered, "MAX_CLAUSES", 5)
    with pytest.raises(TooLarge, match="9 clauses, and the limit is 5"):
        parse("\n".join(f"1.{number} Take a card." for number in range(1, 10)))


def test_too_large_a_file(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE", limits.MEGABYTE)
    with pytest.raises(TooLarge, match="more than 1 MB"):
        read(b"%PDF-" + bytes(limits.MEGABYTE), "rules.pdf")


def holds_together(data, name):
    with contextlib.suppress(BadInput):
        book = parse(data, name)
        seen = set()
        for clause in book.clauses:
            assert clause.id not in seen
            assert clause.parent is None or clause.parent in seen
            seen.add(clause.id)
            assert all(link.target in book.by_id for link in clause.links() if link.kind == "clause")
            assert all(
                0 <= k.start < k.end <= len(block.text) for block in clause.blocks for k in block.links
            )


@settings(derandomize=True, max_examples=250, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(PIECES), min_size=20, max_size=120), st.sampled_from(["a.txt", "a.md", "a.html"])
)
def test_any_jumble_of_rule_like_pieces(pieces, name):
    holds_together(" ".join(pieces), name)


@pytest.mark.parametrize("name", FORMATS)
def test_a_book_with_bytes_changed_or_cut_out(name):
    chance, whole = random.Random(name), FORMATS[name](invent("wargame", chapters=2))
    for _ in range(3 if name.endswith("pdf") else 8):
        data = bytearray(whole)
        for _ in range(6):
            at = chance.randrange(len(data))
            data[at : at + chance.choice((1, 1, 40))] = chance.randbytes(1)
        holds_together(bytes(data), name)
