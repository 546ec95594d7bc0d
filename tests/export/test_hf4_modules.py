"""The 4th edition's export, for each choice of its modules."""

import re
from itertools import product

import pytest

from kg.export.selection import select
from kg.library import shelf_of
from kg.library.reading import setup_of

CHOICES = [("", "module-1"), ("", "module-2"), ("", "module-3")]
LEFT_OUT = [["futures"], *([id for id in choice if id] for choice in product(*CHOICES) if any(choice))]
WORDS = {
    "module-1": "Freighter|Mobile Factor",
    "module-2": "Bernal|Colonist|Dirtside|xomigrat",
    "module-3": "bribe|dropstone|propaganda",
}
# These speak of a card or a table as it is printed, or of a rule that is borrowed from the module.
NAME_A_MODULE = {"2C3", "2C4m", "2X5c", "3E2"}


@pytest.mark.parametrize("without", LEFT_OUT, ids="+".join)
def test_no_link_is_dead_and_no_removed_module_is_named(library, without):
    page = library.export("hf4", "html", without=without).decode()
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r' id="([^"]+)"', page))
    index = shelf_of(library).index("hf4")
    book = select(index, setup_of(index, [], without))
    texts = {
        clause.id: " ".join([clause.text, *(n.block.text for n in clause.notes)]) for clause in book.clauses
    }
    texts |= {term.name: term.text for term in book.terms}
    gone = [WORDS[id] for id in without if id in WORDS]
    assert {
        id for id, text in texts.items() if any(re.search(words, text) for words in gone)
    } <= NAME_A_MODULE
