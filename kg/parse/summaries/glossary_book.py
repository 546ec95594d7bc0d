"""A game's glossary that comes as a file of its own, and so has terms but no clauses."""

from collections.abc import Sequence

from kg.manifest import Manifest
from kg.model import Clause, Line, Rulebook
from kg.parse.cleanup.page_headers import cleared
from kg.parse.cleanup.paragraphs import Paragraphs
from kg.parse.links.glossary import glossary_terms, with_definitions
from kg.parse.links.references import Linker
from kg.parse.numbering import numbering_of
from kg.parse.wording import ends_sentence


def parse_glossary(lines: Sequence[Line], manifest: Manifest, clauses: Sequence[Clause]) -> Rulebook:
    """Its references lead to `clauses`."""
    numbering = numbering_of(manifest)
    sheet = cleared(lines, numbering)
    paragraphs = Paragraphs(sheet.lines)
    printed = [at for at, line in enumerate(sheet.lines) if line.text and line.kind != "noise"]
    title = [at for at in printed[:1] if not ends_sentence(sheet.lines[at].text)]
    terms, preface = glossary_terms(printed[len(title) :], paragraphs)
    linker = Linker(clauses, numbering, manifest.title)
    return Rulebook(
        manifest.id,
        manifest.title,
        "official",
        (),
        modules=manifest.modules,
        terms=with_definitions([linker.term(term) for term in terms], ()),
        back=linker.blocks(paragraphs.blocks([*title, *preface])),
        credits=manifest.credits,
    )
