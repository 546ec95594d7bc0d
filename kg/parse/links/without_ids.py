"""References that print no whole ID: by title, by position, or by an item's own letter."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kg.model import Block, Clause, Link
from kg.parse import ids
from kg.parse.links.by_heading import Titles
from kg.parse.links.references import Linker
from kg.parse.wording import squash

BY_TITLE = re.compile(
    r"\b(?:[Ss]ee(?: also)?|in|under|per)(?: the)? "
    r"(?:(?P<capitals>[A-Z]{2}[A-Z/'’&-]{0,20}(?: [A-Z/'’&-]{1,20}\b){0,7})\b"
    r"|[\"“](?P<quoted>[^\"“”]{3,60})[\"”])"
    r"|\b[Ss]ee(?: also)?(?: the)? "
    r"(?P<plain>[A-Z][a-z'’-]{2,20}(?: (?:(?:of|and|to|the) ){0,2}[A-Z][a-z'’-]{1,20}){0,5})"
    r"(?=[.,;)]| (?:section|chapter|rules?|above|below|for)\b)"
)
BY_POSITION = re.compile(
    r"\b(?P<way>next|following|previous|preceding) (?P<unit>section|chapter|rule|clause|article)\b(?! \d)"
)
BY_ITEM = re.compile(
    r"\b(?:(?:[Ss]ub-?)?(?:[Pp]aragraph|[Ss]ection|[Cc]lause|[Rr]ule)|[Ii]tem|[Pp]oint|[Ss]ee|under|in)s? "
    r"(?P<parts>(?:\((?:[a-z]{1,4}|\d{1,2}|[A-Z])\)){1,4})(?! of (?!this))"
    r"|(?<![\w)])(?P<placed>\((?:[a-z]{1,4}|\d{1,2})\))(?= (?:above|below))"
)
NEXT_ITEM = re.compile(r"(?:,? (?:and/or|and|or)|,) ((?:\((?:[a-z]{1,4}|\d{1,2}|[A-Z])\)){1,4})")
SHORTEST_TITLE = 5


def with_mentions(clauses: Sequence[Clause], linker: Linker) -> list[Clause]:
    headings = Titles(clauses)
    numbered = [clause for clause in clauses if not ids.is_named(clause.id)]
    uses = Counter(squash(clause.title) for clause in numbered)
    titles = {
        name: c.id for c in numbered if len(name := squash(c.title)) >= SHORTEST_TITLE and uses[name] == 1
    }

    def linked(block: Block, clause: Clause) -> Block:
        mentions = (*_mentions(block.text, clause, titles, linker), *headings.cited(block.text, clause))
        found = [
            Link(start, end, target, origin="detected")
            for start, end, target in mentions
            if target and target != clause.id
        ]
        if not found:
            return block
        taken = {at for link in block.links for at in range(link.start, link.end)}
        free = []
        for link in (link for link in found if taken.isdisjoint(range(link.start, link.end))):
            free.append(link)
            taken.update(range(link.start, link.end))
        return replace(block, links=tuple(sorted((*block.links, *free), key=lambda link: link.start)))

    return [replace(c, blocks=tuple(linked(block, c) for block in c.blocks)) for c in clauses]


def _mentions(
    text: str, clause: Clause, titles: dict[str, str], linker: Linker
) -> Iterator[tuple[int, int, str | None]]:
    for match in BY_TITLE.finditer(text):
        group = match.lastgroup or 0
        yield *match.span(group), titles.get(squash(match[group]))
    for match in BY_POSITION.finditer(text):
        yield *match.span(), _neighbour(clause, match["unit"], match["way"] in ("next", "following"), linker)
    for match in BY_ITEM.finditer(text):
        group = match.lastgroup or 0
        parts, end = ids.key(match[group]), match.end()
        yield *match.span(group), _item(clause, parts, linker)
        while more := NEXT_ITEM.match(text, end):
            # The (b) of "(1)(a) or (b)" replaces the last part, and the (2) of "(1)(a) or (2)" all of them.
            own, end = ids.key(more[1]), more.end()
            alike = [at for at, part in enumerate(parts) if ids.kind(part) == ids.kind(own[0])]
            parts = (*parts[: alike[-1] if alike else 0], *own)
            yield *more.span(1), _item(clause, parts, linker)


def _lineage(clause: Clause, linker: Linker) -> list[Clause]:
    lineage = [clause]
    while (parent := lineage[-1].parent) is not None:
        lineage.append(linker.clauses[parent])
    return lineage


def _neighbour(clause: Clause, unit: str, is_later: bool, linker: Linker) -> str | None:
    lineage = _lineage(clause, linker)
    titled = next((above for above in lineage if above.title), clause)
    own = lineage[-1] if unit == "chapter" else titled if unit in ("section", "article") else clause
    siblings, place = linker.children[own.parent], linker.place[own.id] + (1 if is_later else -1)
    return siblings[place] if 0 <= place < len(siblings) else None


def _item(clause: Clause, parts: ids.Key, linker: Linker) -> str | None:
    """The nearest item with these last parts: under this clause, else beside it, else beside its parent."""
    keys = ((*ids.PART.findall(ids.printed(above.id)), *parts) for above in _lineage(clause, linker))
    return next((linker.by_key[key] for key in keys if key in linker.by_key), None)
