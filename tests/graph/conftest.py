import pytest

from kg.graph.index import Index
from kg.manifest import Manifest
from kg.model import Block, Clause, Fault, Link, Module, Note, Override, Rulebook, Term

MODULES = (Module("storms", "Storms"), Module("whales", "Whales", needs=("storms",)))


def block(text, *targets, condition=None, kind="clause"):
    return Block(text, links=tuple(Link(0, 0, target, kind) for target in targets), condition=condition)


CLAUSES = (
    Clause("A", "Sailing"),
    Clause(
        "A1",
        "Moving",
        "A",
        (block("A boat moves 2.", "B1", "A1", "B1"), block("Gales add 1.", "A2", condition="storms")),
        (Note("tip", block("Write to skipper@example.org.")),),
    ),
    Clause("A1a", "Towing", "A1", (block("See the core book.", "Z9", "Y1c", kind="external"),)),
    Clause(
        "A2", "Docking", "A", (block("Docking ends a move.", "Q7", kind="dangling"),), questions=("When?",)
    ),
    Clause("A2~2", "Docking again", "A"),
    Clause("B", "Storms", condition="storms"),
    Clause("B1", "Gales", "B", (block("No docking."),), exception_to=(Override("A2", "too rough"),)),
    Clause("B1.1", "Breaching", "B1", condition="whales", exception_to=(Override("B1", origin="detected"),)),
    Clause("C", "Calm seas", condition="not storms", changes=("A1",)),
)


@pytest.fixture(scope="session")
def boats():
    """An invented book with one of everything."""
    book = Rulebook(
        "boats",
        "Boats",
        "summary",
        CLAUSES,
        MODULES,
        terms=(Term("Gale", (block("A strong wind."),), ("B1",), ("blow",)), Term("Boat / ship")),
        faults=(Fault("A2", "dangling", "Q7 is not in the book."),),
        credits="Made up for these tests.",
    )
    return Index.of(book, Manifest("boats", "Boats", modules=MODULES))
