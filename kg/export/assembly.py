"""The one filtered form of a rulebook, from which the PDF, the HTML and the Markdown are written."""

from kg.export.asides import Asides
from kg.export.book import Book, Definition, Section
from kg.export.cover import cover
from kg.export.house_rules import house_rule_list
from kg.export.selection import select
from kg.export.subjects import alphabetical, subjects
from kg.export.typesetter import Typesetter, listed, scrubbed
from kg.export.usage import words
from kg.graph.index import Index
from kg.model import Block, Clause, Term
from kg.modules import Setup

SAID_ELSEWHERE = "the rules rulebook manual table of contents glossary index"
OUR_ENTRY = "(Unofficial, model-written entry.)"


def assemble(index: Index, setup: Setup | None, editorial_notes: bool = True) -> Book:
    kept, typesetter = select(index, setup, editorial_notes), Typesetter(index, setup)
    asides = Asides(index, kept, typesetter, setup)
    terms = sorted(kept.terms, key=lambda term: alphabetical(term.name))
    return Book(
        cover=cover(index, setup, len(kept.clauses)),
        front=typesetter.body(_worth_printing(kept.front, kept.title)),
        sections=tuple(_section(clause, typesetter, asides) for clause in kept.clauses),
        glossary=tuple(_definition(term, typesetter, kept.text) for term in terms),
        back=typesetter.body(_worth_printing(kept.back, kept.title)),
        subjects=subjects(kept, typesetter.anchors),
        house_rules=house_rule_list(index, setup, typesetter),
    )


def _worth_printing(matter: tuple[Block, ...], title: str) -> list[Block]:
    """Without what the title page says again, and the headings of parts that were taken out."""
    known = set(words(f"{title} {SAID_ELSEWHERE}"))
    blocks = [b for b in matter if b.kind in ("item", "row") or not known.issuperset(words(b.text))]
    while blocks and blocks[-1].kind == "heading":
        blocks.pop()
    return blocks


def _section(clause: Clause, typesetter: Typesetter, asides: Asides) -> Section:
    return Section(
        id=clause.id,
        anchor=typesetter.anchors[clause.id],
        title=scrubbed(clause.title),
        depth=typesetter.depths[clause.id],
        modules=typesetter.label(clause.condition),
        body=typesetter.body(clause.blocks),
        asides=asides.under(clause),
        summary=typesetter.body(clause.summary.blocks if clause.summary else ()),
        questions=tuple(map(scrubbed, clause.questions)),
    )


def _definition(term: Term, typesetter: Typesetter, wording: str) -> Definition:
    cited = {link.target for block in term.blocks for link in block.links}
    uncited = (id for id in term.defined_in if id not in cited and id in typesetter.anchors)
    stand_in = (Block(OUR_ENTRY),) if term.blocks and term.source != wording else ()
    return Definition(
        name=scrubbed(term.name),
        modules=typesetter.label(term.condition),
        # A name with a comma is one turned round for an index, and would read as two.
        aliases=tuple(scrubbed(alias) for alias in term.aliases if ", " not in alias),
        body=typesetter.body((*term.blocks, *stand_in)),
        see=listed((typesetter.reference(id),) for id in uncited),
    )
