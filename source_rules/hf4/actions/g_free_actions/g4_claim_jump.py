"""Jumping a Claim (G4)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a3a_felonies import Jump, claim_jump_in_conflict


class ClaimJump(Jump):
    """So far, only the facts that Module 3 reads."""


claim_jump = Action(
    "claim-jump",
    "Claim Jump, or land a Mobile Factory on another's Claim",
    ClaimJump,
    "3Da Combat & Felonies",
    phrases=(
        "claim jump an enemy",
        "take over an opponent's claim during the war",
        "land my mobile factory on an enemy claim",
        "land a promoted freighter on my ally's claim",
        "jump my ally's claim",
        "replace his claim disk with mine",
    ),
    examples={"A Mobile Factory": {"politics": "war", "relation": "enemy", "mobile_factory": True}},
    assumes={"permission": False},
)
claim_jump.include(claim_jump_in_conflict)
