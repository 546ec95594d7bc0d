"""Hazards, and what a crash does to a Bernal (17.1, 19.2)."""

from kg.rules import Action, Facts, Rules, check, define, fact, given, stated
from source_rules.hf2.actions.c17_movement.c17_0a_surface import programming_fee
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.terms import DIE, Craft


class Hazard(Facts):
    craft: Craft = fact("Which craft is at risk?", "A freighter is your big cube.")
    crashed: bool = fact("Has it failed the hazard?", "It has crashed, and all agree on that.")
    roll: int = fact("What was rolled?", "Give it only if the result is disputed.", range=DIE, optional=True)
    paid: int = stated("How many WT are paid in place of the roll?", (0, 99))
    stated_bernal_lost: bool = stated("Is the Bernal Card lost, or moved from the spot?", module="bernal")
    stated_stays_promoted: bool = stated("Does the Bernal stay promoted?", module="bernal")
    stated_cards_survive: bool = stated("Do the other cards in the Bernal Stack survive?", module="bernal")


hazard = Action(
    "hazard-roll",
    "Face a hazard, or crash a Bernal",
    Hazard,
    "17.0A Spacecraft Move Procedure",
    phrases=(
        "roll for a crash hazard",
        "pay the programming fee",
        "failure is not an option",
        "my Bernal crashes",
        "fail an aerobrake",
        "what is left of a Bernal after an accident",
    ),
    examples={"A Bernal crashes": {"craft": "bernal", "crashed": True, "stated_stays_promoted": True}},
)
wreck: Rules[Hazard] = Rules()
hazard.include(wreck, when=lambda m: m.craft is Craft.BERNAL)


check(hazard, "cost", "The fee in WT", programming_fee)


@define("19.2 Bernal Stack")
def bernal_lost(m: Hazard) -> bool:
    """A Bernal Card survives a crash, and stays on the spot."""
    return False


@define("19.2 Bernal Stack")
def unharmed(m: Hazard) -> bool:
    """A crash unpromotes a Bernal and decommissions every other card in its stack."""
    return not m.crashed


check(wreck, "bernal_lost", "Is the Bernal Card lost?", bernal_lost)
check(wreck, "stays_promoted", "Does the Bernal stay promoted?", unharmed)
check(wreck, "cards_survive", "Do the other cards survive?", unharmed)
left_to_base(
    hazard,
    "The hazard roll, and what it does to other craft,",
    "6.4E and 6.4F",
    "17.0A Spacecraft Move Procedure",
    "17.1 Factory-Assist",
    when=lambda m: not (m.craft is Craft.BERNAL and m.crashed) and (given(m, "roll") or not given(m, "paid")),
)


@hazard.allow("17.1 Factory-Assist")
def pays_the_fee(m: Hazard) -> bool:
    """A fee of 4 WT may be paid in place of a crash roll."""
    return given(m, "paid")
