"""Committing a felony, apart from the move that it serves (B6)."""

from enum import StrEnum

from kg.rules import Action, fact, rare
from source_rules.hf3.table.felonies import Felony, allows_felonies, felony_rules
from source_rules.hf3.table.site import Markings


class Crime(StrEnum):
    MURDER = "murder"
    CLAIM_JUMP = "claim-jump"
    ASSISTANCE = "hijack-to-land-or-lift-off"
    REFUEL = "hijack-to-refuel"
    PROMOTION = "hijack-to-promote"
    OTHER_HIJACK = "hijack-for-anything-else"


class Offense(Felony):
    felony: Crime = fact(
        "Which felony is it?",
        "Murder is decommissioning your own human card away from LEO and Space Colonies. A hijack uses "
        "an opponent's factory without consent.",
    )
    factory_on_claim: bool = Markings.factory_on_claim
    owner_defends: bool = rare(
        "For a claim jump, does the claim's owner have a human there?", "That always stops it."
    )
    victim_is_figure: bool = rare(
        "For a murder, is the victim a Bernal or a Space Colony?", "Not a Crew or Colonist card."
    )


commit_felony = Action(
    "commit-felony",
    "Commit a felony",
    Offense,
    "B6 Felony",
    phrases=(
        "commit a felony",
        "am I allowed felonies",
        "hijack an opponent's factory",
        "can another player's human stop my felony",
        "crimes during anarchy or war",
        "do I need a human there for a felony",
    ),
    examples={"A hijack in peacetime": {"felony": "hijack-to-refuel", "politics": "start"}},
    asks=("politics",),
    scope="Only the felony was checked, and not the rest of the move that it serves.",
)
commit_felony.include(felony_rules("This"), when=lambda m: m.felony is not Crime.MURDER)
murder = commit_felony.only(lambda m: m.felony is Crime.MURDER)


@murder.forbid("B6 Felony", "C3.9 Restrictions on Voluntary Human Decommission")
def murder_barred(m: Offense) -> bool:
    """Murder needs the ability to commit felonies, and never takes a Bernal or a Space Colony."""
    return m.victim_is_figure or not allows_felonies(m)


@murder.allow("B6 Felony", "B6.1 Humans Required", "B6.2 Humans Prevent")
def murder_unhindered(m: Offense) -> bool:
    """A felon's Murder needs no second human, and nobody can stop it."""
    return not murder_barred(m)


@commit_felony.forbid("B6 Felony", "G6 Claim Jump")
def factory_jumped(m: Offense) -> bool:
    """A claim cannot be jumped with a factory on it, or with a human of its owner there."""
    return (m.factory_on_claim or m.owner_defends) and m.felony is Crime.CLAIM_JUMP


@commit_felony.forbid("B6 Felony")
def hijacked_for_more(m: Offense) -> bool:
    """A factory can be hijacked only to land, lift off, refuel or promote."""
    return m.felony is Crime.OTHER_HIJACK
