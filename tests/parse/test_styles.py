"""Invented books in each style of numbering, printed in each format, give just their rules."""

import pytest

from kg.read import read
from tests.parse.invented import STYLES, invent
from tests.parse.parsing import lost_words, misses, parse
from tests.parse.printing import FORMATS

# Each style as copied pages, which hide the most, and in one more format in turn.
OTHERS = [name for name in FORMATS if name != "pages.txt"]
PRINTINGS = [
    (style, name) for at, style in enumerate(STYLES) for name in ("pages.txt", OTHERS[at % len(OTHERS)])
]


@pytest.mark.parametrize(("style", "name"), PRINTINGS)
def test_every_rule_is_found_with_its_title_text_and_links(style, name):
    invented = invent(style, chapters=6)
    data = FORMATS[name](invented)
    book = parse(data, name)
    assert list(misses(invented, book)) == []
    assert (book.title, book.doubts) == (invented.title, ())
    assert not lost_words(read(data, name), book)
