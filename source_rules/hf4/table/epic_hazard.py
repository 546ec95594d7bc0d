"""The roll of an epic hazard operation (1A6a)."""

from kg.rules import Facts, fact, rare


class EpicRoll(Facts):
    roll: int = fact(
        "What does the epic hazard roll show?",
        "Leave it out if it is not yet made.",
        range=(1, 6),
        optional=True,
        words=("roll",),
    )
    failed: bool = rare("Has the epic hazard roll failed?", "Say so to ask only what the failure costs.")
