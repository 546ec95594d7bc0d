"""A shipped game's glossary, as a file of its own or at the end of another book.

We know the terms, so they open the entries. The lists and tables inside an entry then stay in it.
"""

import re
from collections.abc import Iterator, Sequence

from kg.manifest import Manifest
from kg.model import Line, Rulebook, Term
from kg.parse.cleanup.page_headers import cleared
from kg.parse.cleanup.paragraphs import Paragraphs
from kg.parse.links.glossary import with_definitions
from kg.parse.links.references import Linker
from kg.parse.numbering import numbering_of
from kg.parse.wording import GLOSSARY, opens_matter, squash

ENTRY = re.compile(r"(?P<name>[^.:(\t–—]{1,60}?)(?P<bracket> ?\([^()]{1,60}\))?(?:[.:\t–—]\s*|$)")
LONGEST_NAME = 5
"""In words."""


def parse_glossary(lines: Sequence[Line], manifest: Manifest, summary: Rulebook) -> Rulebook:
    numbering = numbering_of(manifest)
    paragraphs = Paragraphs(cleared(lines, numbering).lines)
    printed = [at for at, line in enumerate(paragraphs.lines) if line.text and line.kind != "noise"]
    entries = list(_entries(printed, paragraphs, {squash(term.name): term.name for term in summary.terms}))
    starts = [*(start for start, _, _ in entries), len(printed)]
    linker, terms = Linker(summary.clauses, numbering, manifest.title), []
    for (start, name, opening), end in zip(entries, starts[1:], strict=True):
        blocks = tuple(paragraphs.blocks(printed[start:end], opening))
        terms.append(linker.term(Term(name, blocks, line=paragraphs.lines[printed[start]].number)))
    return Rulebook(
        manifest.id,
        manifest.title,
        "official",
        (),
        modules=manifest.modules,
        terms=with_definitions(terms, ()),
        back=linker.blocks(paragraphs.blocks(printed[: starts[0]])),
        credits=manifest.credits,
    )


def closing_glossary(lines: Sequence[Line], last_clause: int) -> slice | None:
    """The lines of a glossary that follows the clause on this line, from its heading to the next matter."""
    headings = [at for at, line in enumerate(lines) if line.number > last_clause and opens_matter(line)]
    start = next((at for at in headings if GLOSSARY.fullmatch(lines[at].text)), None)
    if start is None:
        return None
    ends = (at for at in headings if at > start and not GLOSSARY.fullmatch(lines[at].text))
    return slice(start, next(ends, len(lines)))


def _entries(
    printed: list[int], paragraphs: Paragraphs, known: dict[str, str]
) -> Iterator[tuple[int, str, str]]:
    """Each entry's place in `printed`, its name, and the rest of its first line.

    A name that we lack opens an entry only where it fits the alphabet, as another printing's new term does.
    """
    candidates = []
    for place, at in enumerate(printed):
        text, before = paragraphs.lines[at].text, printed[place - 1]
        if place and paragraphs.continues(before, at) and paragraphs.lines[before].text[-1] != ".":
            continue
        if (found := ENTRY.match(text)) and len(found["name"].split()) <= LONGEST_NAME:
            opening = f"{(found['bracket'] or '').strip()} {text[found.end() :]}".strip()
            candidates.append((place, found["name"].strip(), opening))
        elif name := _known_opening(text, known):
            candidates.append((place, name, text))
    ours = [squash(name) for _, name, _ in candidates if squash(name) in known]
    previous, passed, seen = "", 0, set()
    for place, name, opening in candidates:
        key, following = squash(name), next(iter(ours[passed:]), None)
        if key in known:
            passed += 1
            is_entry = key not in seen
        else:
            fits = previous < key and (following is None or key < following) and not key.startswith(previous)
            is_entry = fits and len(key) > 1 and name[0].isupper() and bool(opening)
        if is_entry:
            previous = key
            seen.add(key)
            yield place, known.get(key, name), opening


def _known_opening(text: str, known: dict[str, str]) -> str | None:
    """A term of several words that is the subject of the entry's first sentence."""
    words = text.split()[:LONGEST_NAME]
    openings = (" ".join(words[:count]) for count in range(len(words), 1, -1))
    return next((known[squash(name)] for name in openings if squash(name) in known), None)
