"""Exceptions that go round in a circle, so that no clause has the last word."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from kg.model import Fault, Rulebook
from kg.parse.links.exceptions import stated

MOST_CYCLES = 100


def cycle_faults(book: Rulebook) -> Iterator[Fault]:
    """Each is reported at its last clause, and has one edge cut so that the next can be found."""
    beats = _beats(book)
    place = {id: at for at, id in enumerate(book.by_id)}
    for _ in range(MOST_CYCLES):
        try:
            TopologicalSorter(beats).prepare()
        except CycleError as error:
            ring: list[str] = error.args[1][:0:-1]
        else:
            return
        start = ring.index(max(ring, key=place.__getitem__))
        last, *rest = ring[start:] + ring[:start]
        beats[last].remove(rest[0])
        chain = ", which overrides ".join([*rest, last])
        detail = f"The exceptions form a cycle: {last} overrides {chain}."
        yield Fault(last, "contradiction", detail, rest[0], line=book.by_id[last].line)


def _beats(book: Rulebook) -> dict[str, list[str]]:
    """As the book words them. Two clauses that each give way to the other in part are no cycle."""
    said = [(clause.id, winner, loser) for clause in book.clauses for winner, loser, _ in stated(clause)]
    claimed = {(winner, loser) for at, winner, loser in said if at == winner}
    edges = dict.fromkeys((winner, loser) for _, winner, loser in said if winner != loser)
    beats = defaultdict(list)
    for winner, loser in edges:
        if (winner, loser) in claimed or (loser, winner) not in edges:
            beats[winner].append(loser)
    return beats
