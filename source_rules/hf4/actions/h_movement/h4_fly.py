"""Moving a Spacecraft (H4)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a3d_movement import Flight, fly_in_conflict
from source_rules.hf4.table.blocs import Relation


class Fly(Flight):
    """So far, only the facts that Module 3 reads."""


fly = Action(
    "fly",
    "Move into LEO or past another player",
    Fly,
    "3A3d Intercept",
    phrases=(
        "fly my rocket into LEO during the war",
        "move through a space with an enemy rocket",
        "do I have to stop when intercepted",
        "fly past an enemy outpost",
        "keep moving after attacking",
        "jettison cargo in the middle of combat",
        "return to low earth orbit in anarchy",
    ),
    examples={"Intercepted": {"politics": "war", "space": "freighter"}},
    assumes={"relation": Relation.ENEMY},
)
fly.include(fly_in_conflict)
