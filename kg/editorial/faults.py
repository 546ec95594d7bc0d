"""A book's own faults."""

from kg.graph.index import Index
from kg.model import Fault

FIXES = {
    "dangling": ("Cite {meant}.", "Supply what is cited, or drop the reference."),
    "wrong-target": ("Cite {meant}.", "Cite the clause that the words describe."),
    "duplicate-id": ("Number it {meant}.", "Give it an ID of its own."),
    "misnumbered": ("Number it {meant}.", "Number the clauses in sequence."),
    "contradiction": (
        "Make it agree with {meant}, or say which of the two wins.",
        "Say which reading holds.",
    ),
    "arithmetic": ("Correct the figures.", "Correct the figures."),
    "truncated": ("Restore the missing text; see {meant}.", "Restore the missing text."),
}


def lint(index: Index) -> list[Fault]:
    return list(index.rulebook.faults)


def likely_fix(fault: Fault) -> str:
    """What an editor would do about it, in a sentence."""
    with_id, without = FIXES[fault.kind]
    return with_id.format(meant=fault.meant) if fault.meant else without
