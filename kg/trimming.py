"""Text without the modules that are out. Pages, exports and the graph all trim it here."""

from collections.abc import Iterable
from dataclasses import replace

from kg.model import Block, Clause, Note
from kg.modules import Setup


def allows(setup: Setup | None, condition: str | None) -> bool:
    return setup is None or setup.allows(condition)


def trimmed_blocks(blocks: Iterable[Block], setup: Setup | None) -> tuple[Block, ...]:
    if setup is None:
        return tuple(blocks)
    return tuple(_reworded(block, setup) for block in blocks if setup.allows(block.condition))


def trimmed_clause(clause: Clause, setup: Setup | None) -> Clause:
    if setup is None or not _has_conditions(clause):
        return clause
    return replace(
        clause,
        blocks=trimmed_blocks(clause.blocks, setup),
        notes=tuple(Note(n.kind, block) for n in clause.notes for block in trimmed_blocks([n.block], setup)),
        summary=clause.summary and trimmed_clause(clause.summary, setup),
    )


def changed_blocks(blocks: Iterable[Block], setup: Setup | None) -> tuple[Block, ...]:
    """Those that the setup removes or shortens, as the whole book has them."""
    return tuple(
        block for block in blocks if [kept.text for kept in trimmed_blocks([block], setup)] != [block.text]
    )


def _has_conditions(clause: Clause) -> bool:
    blocks = (*clause.blocks, *(note.block for note in clause.notes))
    own = any(block.condition or block.phrases for block in blocks)
    return own or (clause.summary is not None and _has_conditions(clause.summary))


def _reworded(block: Block, setup: Setup) -> Block:
    """Without the phrases that are out. Its links move with the words that stay."""
    if not block.phrases:
        return block
    pieces = list(block.text)
    # A phrase comes before one that holds it, so that the outer one has the last word.
    out = [phrase for phrase in block.phrases if not setup.allows(phrase.condition)]
    for phrase in out:
        pieces[phrase.start : phrase.end] = [phrase.otherwise, *[""] * (phrase.end - phrase.start - 1)]
    for phrase in out:
        _open_sentence(block.text, pieces, phrase.start)
    links = (
        replace(link, start=len("".join(pieces[: link.start])), end=len("".join(pieces[: link.end])))
        for link in block.links
        if "".join(pieces[link.start : link.end]) == block.text[link.start : link.end]
    )
    return replace(block, text="".join(pieces), links=tuple(links), phrases=())


def _open_sentence(text: str, pieces: list[str], at: int) -> None:
    """Where the words that went opened a sentence, the next word takes their capital."""
    if text[at].isupper() and (at == 0 or text[:at].endswith(". ")):
        first = next((place for place in range(at, len(pieces)) if pieces[place]), at)
        pieces[first] = pieces[first][:1].upper() + pieces[first][1:]
