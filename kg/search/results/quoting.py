"""Which part of a clause answers a query: its paragraph with its list, under its label."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg.model import Block, Clause, Term
from kg.search.ranking.book import Reading
from kg.search.results.snippets import phrase_in, stemmed
from kg.trimming import trimmed_blocks, trimmed_clause

# How gladly each is quoted: the rule in its own words before a summary of it, and both before a note.
OWN_WORDS, SUMMARY, NOTE = 1.0, 0.6, 0.45
# Every paragraph is about its clause's title, so those words say little of which one answers.
TITLE_WORD = 0.2
# A clause's opening states the rule, and what follows qualifies it.
OPENING = 1.3
# A clause this short is shown whole, since its last line may be the exception.
SHORT_CLAUSE = 700
MOST_CHILDREN = 12
BULLET = "• "
RUNS_ON = (":", "—")


class Quote(NamedTuple):
    label: str
    """That of a note or example, or empty."""
    text: str
    """A line for each paragraph, item and row."""
    is_ours: bool


class _Candidate(NamedTuple):
    worth: float
    version: Clause
    label: str
    blocks: Sequence[Block]


def quote(reading: Reading, clause: Clause, whole: bool) -> Quote:
    """With `whole`, a short clause is given in full, and a note comes after the rule that it is about."""
    clause = trimmed_clause(clause, reading.setup)
    candidates = list(_candidates(reading, clause))
    is_ours = reading.book.index.rulebook.source(clause) == "summary"
    if not candidates:
        return Quote("", "\n".join(_children(reading, clause)), is_ours)
    best = max(candidates, key=lambda each: each.worth)
    is_ours = is_ours or best.version is not clause
    rules = [each for each in candidates if each.version is best.version and not each.label]
    if not (whole and rules):
        return Quote(best.label, _text(reading, best.version, best.blocks), is_ours)
    is_short = len(best.version.text) <= SHORT_CLAUSE
    blocks = best.version.blocks if is_short else max(rules, key=lambda each: each.worth).blocks
    note = f"\n{best.label}: {best.blocks[0].text}" if best.label else ""
    return Quote("", _text(reading, best.version, blocks) + note, is_ours)


def quote_term(reading: Reading, term: Term) -> str:
    """A short definition in full, and of a long one the paragraph that answers."""
    blocks: Sequence[Block] = trimmed_blocks(term.blocks, reading.setup)
    if sum(len(block.text) for block in blocks) > SHORT_CLAUSE:
        named = {stem for name in (term.name, *term.aliases) for stem in stemmed(name)[0]}
        paragraphs = _paragraphs(blocks)
        is_asked = named.issuperset(reading.query.stems)
        blocks = paragraphs[0] if is_asked else max(paragraphs, key=lambda each: _worth(reading, each, named))
    return "\n".join(_line(reading, block) for block in blocks)


def _candidates(reading: Reading, clause: Clause) -> Iterator[_Candidate]:
    titled = set(stemmed(clause.title)[0])
    for version, preference in ((clause, OWN_WORDS), (clause.summary, SUMMARY)):
        if version is None:
            continue
        for at, blocks in enumerate(_paragraphs(version.blocks)):
            worth = _worth(reading, blocks, titled) * preference * (1 if at else OPENING)
            yield _Candidate(worth, version, "", blocks)
        for note in version.notes:
            worth = _worth(reading, [note.block], titled) * preference * NOTE
            yield _Candidate(worth, version, note.kind.capitalize(), [note.block])


def _paragraphs(blocks: Sequence[Block]) -> list[list[Block]]:
    """Each with its subheading, and with its list or table. Plain text marks a list only by a colon."""
    groups: list[list[Block]] = []
    listing = False
    for block in blocks:
        follows = bool(groups) and (listing or groups[-1][-1].kind == "heading")
        if groups and block.kind != "heading" and (follows or block.kind in ("item", "row")):
            groups[-1].append(block)
        else:
            groups.append([block])
        listing = block.kind == "paragraph" and (listing or block.text.endswith(RUNS_ON))
    return groups


def _worth(reading: Reading, blocks: Sequence[Block], titled: set[str]) -> float:
    """How much of the query they hold. Never 0, so that preference decides where nothing else does."""
    query = reading.query
    held = {stem for block in blocks for stem in stemmed(block.text)[0]}
    worth = 1e-3
    for part, weight in zip(query.parts, reading.match.weights, strict=True):
        presence = max((share for stems, share in part.readings.items() if held.issuperset(stems)), default=0)
        worth += presence * weight**2 * (TITLE_WORD if part.stem in titled else 1)
    is_exact = query.phrases and any(phrase_in(block.text, query.phrases[0]) for block in blocks)
    return worth + 1e6 * bool(is_exact)


def _text(reading: Reading, clause: Clause, blocks: Sequence[Block]) -> str:
    """Where a list is made of numbered clauses, an item gets its lead-in, and a lead-in its items."""
    lines = [_line(reading, block) for block in blocks]
    parent = reading.book.index.rulebook.by_id.get(clause.parent or "")
    if parent and not clause.title and blocks[0] in clause.blocks[:1] and parent.text.endswith(RUNS_ON):
        lines[:1] = [parent.blocks[-1].text, BULLET + lines[0]]
    if blocks[-1] in clause.blocks[-1:] and blocks[-1].text.endswith(RUNS_ON):
        lines += _children(reading, clause)
    return "\n".join(lines)


def _line(reading: Reading, block: Block) -> str:
    """A module's text is labelled only in the whole book. At one table it simply applies."""
    modules = f"[{reading.book.worded(block.condition)}] " if block.condition and not reading.setup else ""
    return BULLET * (block.kind == "item") + modules + block.text


def _children(reading: Reading, clause: Clause) -> Iterator[str]:
    index = reading.book.index
    ids = [id for id in index.children(clause.id) if index.in_play(id, reading.setup)]
    for id in ids[:MOST_CHILDREN]:
        child = trimmed_clause(index.rulebook.by_id[id], reading.setup)
        opening = child.blocks[0].text if child.blocks and (clause.blocks or not child.title) else ""
        yield f"{BULLET}{id} {'. '.join(filter(None, [child.title, opening]))}"
    if ids[MOST_CHILDREN:]:
        yield f"{BULLET}and {len(ids) - MOST_CHILDREN} more"
