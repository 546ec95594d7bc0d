"""Using a privilege, a Law or an Ability (B6a)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.c_outbreak.c4_abilities import Use, use_ability_in_conflict


class AbilityUse(Use):
    """So far, only the facts that Module 3 reads."""


use_ability = Action(
    "use-ability",
    "Use a faction privilege, faction weapon, Law or Home Ability",
    AbilityUse,
    "3C4 What Is the Difference",
    phrases=(
        "use my faction privilege during the war",
        "is my faction weapon locked without a home bernal",
        "does the active law still work in anarchy",
        "my card says during anarchy, does it work in war",
        "collect the profit of my ET home bernal",
        "use my home bernal ability",
    ),
    examples={"A privilege in War": {"ability": "faction-privilege", "politics": "war"}},
)
use_ability.include(use_ability_in_conflict)
