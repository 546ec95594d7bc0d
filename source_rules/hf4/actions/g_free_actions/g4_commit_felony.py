"""Committing a Felony (G4)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a3a_felonies import Crime, commit_felony_in_conflict


class AnyFelony(Crime):
    """So far, only the facts that Module 3 reads."""


commit_felony = Action(
    "commit-felony",
    "Commit a Felony",
    AnyFelony,
    "G4 Claim Jump",
    phrases=(
        "commit a felony",
        "felony against my ally",
        "steal water from an enemy during anarchy",
        "does a felony cost a bribe",
        "hijack or murder in wartime",
        "use an opponent's factory without asking",
    ),
    examples={"Purple against an ally": {"politics": "anarchy", "player": "purple", "opponent": "white"}},
)
commit_felony.include(commit_felony_in_conflict)
