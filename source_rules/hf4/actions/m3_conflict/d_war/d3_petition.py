"""Petitioning a delegate, as a move of its own (3D3)."""

from kg.rules import Action, fact
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.petitions import Petitioner, Plea, lifted_by_petition, refusals
from source_rules.hf4.table.politics import war_or_anarchy


class Petition(Petitioner):
    restriction: Ideology = fact(
        "Which Ideology lists the restriction?", "See the stop signs on the assembly placard."
    )


petition = Action(
    "petition",
    "Petition a delegate to evade a war restriction",
    Petition,
    "3D3 Petition",
    phrases=(
        "petition a delegate",
        "evade the war restrictions",
        "use my ally's delegate",
        "use a corrupt delegate to get around the stop sign",
        "ask the enemy extremist for permission",
        "which delegates can I petition",
    ),
    examples={
        "An ally says no": {
            "politics": "war",
            "restriction": "unity",
            "delegates": [{"ideology": "unity", "owner": "ally", "permission": False}],
        }
    },
)


@petition.forbid("3D3 Petition", "3D4 War/Anarchy", "3D5 War/Anarchy", "3C4c Both Bring")
def restricted(m: Petition) -> bool:
    """In War or Anarchy, a restricted move needs a petition in its Ideology."""
    return war_or_anarchy(m)


lifted_by_petition(restricted, lambda m: m.restriction)
petition.apply(refusals, lambda m: [Plea(m, m.restriction)] if restricted(m) else [])


petition.explain(
    "nothing_to_evade",
    lambda m: not war_or_anarchy(m),
    "Outside War and Anarchy nothing is restricted, so no petition is needed.",
    "3D3 Petition",
)
