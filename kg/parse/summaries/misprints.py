"""Apply a game's curated misprints to its official text. The words stay; the link goes to what was meant."""

import re
from dataclasses import replace

from kg.model import Block, Clause, Fault, Link, Note, Rulebook


def corrected(official: Rulebook, summary: Rulebook) -> tuple[Rulebook, list[str]]:
    """The book with its links corrected, and a sentence for each correction that no longer matches."""
    clauses, back, doubts = dict(official.by_id), official.back, []
    for fault in summary.faults:
        if not (fault.printed and fault.meant and fault.at in clauses):
            continue
        link = Link(
            0,
            0,
            fault.meant,
            "clause" if fault.meant in summary.by_id else "external",
            "curated",
            fault.printed,
        )
        _move_anchored_notes(clauses, fault)
        clause = _clause(clauses[fault.at], link)
        if clause != clauses[fault.at]:
            clauses[fault.at] = clause
        elif (mended := _in_matter(back, link, fault.at, official)) != back:
            back = mended
        else:
            doubts.append(f"{fault.at} no longer prints {fault.printed}, which we correct to {fault.meant}.")
    return replace(official, clauses=tuple(clauses.values()), back=back), doubts


def _move_anchored_notes(clauses: dict[str, Clause], fault: Fault) -> None:
    """A note whose anchor is the misprint went to the wrong clause."""
    holder = clauses.get(fault.printed or "")
    if holder is None or fault.meant != fault.at:
        return
    own = clauses[fault.at]
    later = min((clause.line for clause in clauses.values() if clause.line > own.line), default=own.line + 99)
    strays = [note for note in holder.notes if own.line <= note.block.line < later]
    clauses[holder.id] = replace(holder, notes=tuple(note for note in holder.notes if note not in strays))
    clauses[own.id] = replace(own, notes=(*own.notes, *strays))


def _clause(clause: Clause, link: Link) -> Clause:
    return replace(
        clause,
        blocks=tuple(_block(block, link) for block in clause.blocks),
        notes=tuple(n if n.kind == "footnote" else Note(n.kind, _block(n.block, link)) for n in clause.notes),
        cites=tuple(link if cite.target == link.misprint else cite for cite in clause.cites),
    )


def _in_matter(blocks: tuple[Block, ...], link: Link, at: str, book: Rulebook) -> tuple[Block, ...]:
    """Back matter follows the last clause, and an entry there may name the clause that it repeats."""
    is_last = at == book.clauses[-1].id
    return tuple(_block(b, link) if is_last or any(k.target == at for k in b.links) else b for b in blocks)


def _block(block: Block, link: Link) -> Block:
    spelled = re.finditer(rf"(?<![\w.]){re.escape(link.misprint or '')}(?!\w|\.\d)", block.text)
    spans = {match.span() for match in spelled}
    kept = []
    for old in block.links:
        inside = {span for span in spans if old.start <= span[0] and span[1] <= old.end}
        if old.target == link.misprint and old.origin != "curated":
            spans -= inside
            kept.append(replace(link, start=old.start, end=old.end))
        elif inside or not any(start < old.end and old.start < end for start, end in spans):
            spans -= inside
            kept.append(old)
    kept += (replace(link, start=start, end=end) for start, end in spans)
    return replace(block, links=tuple(sorted(kept, key=lambda each: each.start)))
