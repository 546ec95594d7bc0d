"""Colonists in War: exomigration and desertion (3A3g, 3C3f, 3D5a, 3D5d)."""

from kg.rules import (
    Action,
    Rules,
    fact,
    rare,
)
from source_rules.hf4.actions.m2_colonization.ca_housing import Housing
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.blocs import Chit, hostile
from source_rules.hf4.table.modules import MODULE_3
from source_rules.hf4.table.petitions import Petitioner, restrict
from source_rules.hf4.table.politics import war_or_anarchy


class Exomigration(Housing):
    arrivals: int = fact("How many Colonists exomigrate?", "Drawn from the queue.", range=(1, 4), usually=1)
    deserted_this_turn: bool = rare(
        "Does it replace one who deserted in this Turn?", "An enemy Colonist.", module=MODULE_3
    )


exomigrate_in_conflict: Rules[Exomigration] = Rules()


@restrict(exomigrate_in_conflict, Ideology.FREEDOM, "3D5a No Exomigration", "3A3g War/Anarchy Colonist Limit")
def borders_closed(m: Exomigration) -> bool:
    """In War or Anarchy, exomigration needs a petition in freedom."""
    return war_or_anarchy(m)


@exomigrate_in_conflict.forbid("3C3f Desertion")
def too_soon(m: Exomigration) -> bool:
    """A Colonist who deserts in your Turn is replaced only in your next."""
    return m.deserted_this_turn


class Loyalty(Chit, Petitioner):
    crew: bool = rare("Is the card your Crew?", "Not a Colonist.")


keep_colonist = Action(
    "keep-colonist",
    "Keep a Colonist who may side with the enemy",
    Loyalty,
    "3D5d No Enemy Colonists",
    phrases=(
        "does my colonist desert",
        "keep an enemy colonist at the end of my turn",
        "my colonist's ideology is in the other bloc",
        "hold on to a loyalist colonist as an independent",
        "can my crew desert",
        "discard a colonist after the propaganda flips",
    ),
    examples={"A deserter": {"politics": "war", "player": "red", "ideology": "unity", "delegates": []}},
)


@restrict(keep_colonist, Ideology.HONOR, "3D5d No Enemy Colonists", "3C3f Desertion")
def deserts(m: Loyalty) -> bool:
    """A Colonist of the enemy bloc is Discarded as your Turn ends, unless you petition honor that Turn."""
    return war_or_anarchy(m) and hostile(m, m)


@deserts.unless("3Cc Allies and Enemies")
def loyal_crew(m: Loyalty) -> bool:
    """Your Crew never deserts."""
    return m.crew


keep_colonist.explain(
    "loyal_colonist",
    lambda m: not m.crew and war_or_anarchy(m) and not hostile(m, m),
    "A Colonist stays while its Ideology's propaganda shows your bloc.",
    "3C3f Desertion",
    "3D5d No Enemy Colonists",
)
