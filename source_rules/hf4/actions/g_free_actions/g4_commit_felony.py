"""Committing a Felony (G4, glossary)."""

from kg.rules import Action, Choice, fact, given, mentioned, option, rare
from source_rules.hf4.actions.m3_conflict.a_changes.a3a_felonies import Crime, commit_felony_in_conflict
from source_rules.hf4.table.factory import Colonized
from source_rules.hf4.table.modules import is_core_question
from source_rules.hf4.table.turn import FreeAction


class Deed(Choice):
    MURDER = "murder"
    SUICIDE = "suicide"
    CLAIM_JUMP = "claim-jump"
    HIJACK = option("hijack", "Factory Hijack")


class AnyFelony(Crime, Colonized, FreeAction):
    felony: Deed = fact("Which Felony is it?", "Leave it out to ask about any.", optional=True)
    factory_on_claim: bool = rare("For a Claim Jump, is a Factory on the Claim?", "A cube.")
    victim_is_colony: bool = rare("For a murder, is the victim a Colony?", "Not a card.")
    killed_this_turn: bool = rare("Has there been a murder or suicide in this Turn already?", "Of yours.")

    def is_deed(self, *deeds: Deed) -> bool:
        return given(self, "felony") and self.felony in deeds

    def needs_a_human(self) -> bool:
        return not (mentioned(self, "felony") and self.felony is Deed.SUICIDE)

    def is_by_choice(self) -> bool:
        """A hijack for factory-assist is part of the move itself."""
        return self.is_deed(Deed.MURDER, Deed.SUICIDE, Deed.CLAIM_JUMP)

    def asks_for_humans(self) -> bool:
        return is_core_question(self, "politics", "relation")


commit_felony = Action(
    "commit-felony",
    "Commit a Felony",
    AnyFelony,
    "G4 Claim Jump",
    phrases=(
        "commit a felony",
        "do I need a human there to commit a felony",
        "murder or suicide my crew",
        "use an opponent's factory without asking",
        "felony against my ally",
        "steal water from an enemy during anarchy",
        "does a felony cost a bribe",
        "hijack or murder in wartime",
    ),
    examples={"Purple against an ally": {"politics": "anarchy", "player": "purple", "opponent": "white"}},
)


@commit_felony.forbid("G4 Claim Jump")
def factory_guards_claim(m: AnyFelony) -> bool:
    """A Claim with a Factory on it cannot be jumped."""
    return (m.factory_on_claim or m.colony_on_factory) and m.is_deed(Deed.CLAIM_JUMP)


@commit_felony.forbid("N6a Felonious")
def colony_guards_factory(m: AnyFelony) -> bool:
    """A Colony is Human, so its Factory cannot be hijacked."""
    return m.colony_on_factory and m.is_deed(Deed.HIJACK)


@commit_felony.forbid("E7c Humans")
def second_killing(m: AnyFelony) -> bool:
    """Murder or suicide is allowed only once in a Turn."""
    return m.killed_this_turn and m.is_deed(Deed.MURDER, Deed.SUICIDE)


@commit_felony.forbid("G6b Colony Permanence")
def colony_murdered(m: AnyFelony) -> bool:
    """Not even a Felony removes a Colony."""
    return m.victim_is_colony


commit_felony.include(commit_felony_in_conflict)
